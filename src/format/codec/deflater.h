/* The way back from the inflater: one interface that compresses layer data, in pieces of any length. */
#ifndef KL_FORMAT_CODEC_DEFLATER_H
#define KL_FORMAT_CODEC_DEFLATER_H

#include "format/codec/inflater.h"

/* Set the first four fields. It must not move between its start and being cleared. */
typedef struct kl_deflater {
    kl_compression compression;
    const kilim_allocator *allocator;
    void (*take)(void *context, const unsigned char *bytes, size_t count);
    void *context;
    z_stream zlib;
    void *zstd; /* a ZSTD_CStream */
} kl_deflater;

/* Both are false only without memory. */

/* A level below 0 is the default. `size` is how many bytes will come. */
bool kl_deflater_start(kl_deflater *deflater, int level, size_t size);
bool kl_deflate(kl_deflater *deflater, const void *bytes, size_t count, bool last);

/* Also after a start that failed. */
void kl_deflater_clear(kl_deflater *deflater);

#endif
