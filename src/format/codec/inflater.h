/* One interface to the compressions of layer data, in pieces of any length. */
#ifndef KL_FORMAT_CODEC_INFLATER_H
#define KL_FORMAT_CODEC_INFLATER_H

#include "base/budget.h"
#include "base/features.h"

#define ZLIB_CONST
#include <zlib.h>

typedef enum kl_compression {
    KL_UNCOMPRESSED,
    KL_ZLIB,
    KL_GZIP,
    KL_ZSTD
} kl_compression;

/* Without that option, callers refuse KL_ZSTD with this message. */
#define KL_NO_ZSTD KL_LEFT_OUT("zstd compression", "KILIM_WITH_ZSTD")

typedef struct kl_inflater {
    kl_compression compression;
    const kilim_allocator *allocator;
    bool complete; /* what it was given so far ends where the data may end */
    z_stream zlib;
    void *zstd; /* a ZSTD_DStream */
    /* For zstd, set these two after the start: the bytes that the data should give, and what pays for its window. */
    uint64_t size;
    kl_budget *budget;
    uint64_t window;         /* the bytes that it has paid for */
    unsigned char header[6]; /* of the frame at hand, as far as its window's size */
    size_t header_count;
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
 * Gives KILIM_OK, KILIM_ERROR_MEMORY, KILIM_ERROR_LIMIT past the budget's memory, or
 * KILIM_ERROR_FORMAT for damaged data. */
kilim_error_code kl_inflate(kl_inflater *inflater, kl_inflation *job);

/* A zeroed inflater is fine. */
void kl_inflater_clear(kl_inflater *inflater);

#endif
