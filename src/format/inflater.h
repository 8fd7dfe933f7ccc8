/* One interface to the compressions of layer data, in pieces of any length. */
#ifndef KL_FORMAT_INFLATER_H
#define KL_FORMAT_INFLATER_H

#include <kilim/base.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

typedef enum kl_compression {
    KL_UNCOMPRESSED,
    KL_ZLIB,
    KL_GZIP,
    KL_ZSTD
} kl_compression;

typedef struct kl_inflater {
    kl_compression compression;
    const kilim_allocator *allocator;
    bool complete; /* what it was given so far ends where the data may end */
    z_stream zlib;
    ZSTD_DStream *zstd;
} kl_inflater;

typedef struct kl_inflation {
    const unsigned char *input;
    size_t input_left;
    unsigned char *output;
    size_t output_left;
} kl_inflation;

/* False without memory. The inflater must not move until it is cleared. */
bool kl_inflater_start(kl_inflater *inflater, kl_compression compression, const kilim_allocator *allocator);

/* Moves both sides of `job` on, until the input is used up or the output is full.
 * Gives KILIM_OK, KILIM_ERROR_MEMORY, or KILIM_ERROR_FORMAT for damaged data. */
kilim_error_code kl_inflate(kl_inflater *inflater, kl_inflation *job);

/* A zeroed inflater is fine. */
void kl_inflater_clear(kl_inflater *inflater);

#endif
