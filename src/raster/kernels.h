/* The inner loops, in one table for each instruction set. All tables give the same bytes. */
#ifndef KL_RASTER_KERNELS_H
#define KL_RASTER_KERNELS_H

#include "raster/blend.h"

enum {
    KL_BAND = 32, /* rows that are drawn together, so that a uint32_t has a bit for each */
    KL_MOST_LANES = 16
};

/* The columns of a row outside of which it is clear. */
typedef struct kl_span {
    uint16_t start, end;
} kl_span;

/* Some of up to KL_BAND rows. */
typedef struct kl_block {
    kl_pixel *to;
    const kl_pixel *from;
    ptrdiff_t to_stride, from_stride; /* in pixels */
    const kl_span *spans;             /* of `from`'s rows, or NULL */
    int span_x;                       /* the column, as the spans count, that `from` points at */
    int width;
    uint32_t rows; /* a bit for each row to touch */
} kl_block;

/* For each column or row of a block: the texel that it shows, and the share of the next one.
 * The indices never fall, and there are at least KL_MOST_LANES of them. */
typedef struct kl_taps {
    const int32_t *index;
    const uint32_t *weight;
} kl_taps;

/* A picture's masks as one band sees them: from bit `shift` of a strip on into the next, `stride` later. */
typedef struct kl_masks {
    const uint32_t *ink, *solid;
    ptrdiff_t stride;
    int shift;
} kl_masks;

typedef struct kl_kernels {
    const char *name;

    void (*copy)(const kl_block *block);
    void (*cut_out)(const kl_block *block); /* `from` is clear or opaque */
    void (*over)(const kl_block *block);
    void (*close_gaps)(const kl_block *block); /* puts the opaque pixels of `from` behind `to` */
    void (*fill)(const kl_block *block, kl_pixel pixel);
    void (*ink)(const kl_block *block, kl_ink ink); /* copies, too */

    /* `from` is a whole picture. */
    void (*stretch)(const kl_block *block, kl_taps columns, kl_taps rows);
    void (*stretch_smoothly)(const kl_block *block, kl_taps columns, kl_taps rows);

    /* `covered` has a bit for each pixel that something nearer hides. These return which of `rows` still show
     * anywhere, and add what is `hiding`: all of a rectangle, or the solid part of a picture. */
    uint32_t (*cover_box)(uint32_t *covered, int width, uint32_t rows, uint32_t hiding);
    uint32_t (*cover_picture)(uint32_t *covered, int width, uint32_t rows, uint32_t hiding, const kl_masks *masks);
} kl_kernels;

/* The tables that this processor runs, fastest first; then NULL. The last is kl_scalar_kernels. */
const kl_kernels *kl_kernels_at(size_t index);

extern const kl_kernels kl_scalar_kernels, kl_sse2_kernels, kl_avx2_kernels, kl_avx512_kernels, kl_neon_kernels;

#if defined(__GNUC__) && defined(__x86_64__)
#define KL_HAS_X86_KERNELS
#elif defined(__GNUC__) && defined(__aarch64__)
#define KL_HAS_NEON_KERNELS
#endif

/* `bits` is not 0. */
static inline int kl_lowest_bit(uint32_t bits)
{
#if defined(__GNUC__)
    return __builtin_ctz(bits);
#else
    int index = 0;
    while (!(bits >> index & 1)) index++;
    return index;
#endif
}

/* The bits from `first` up to `end`, which is above it. */
static inline uint32_t kl_row_bits(int first, int end)
{
    return UINT32_MAX >> (KL_BAND - (end - first)) << first;
}

#endif
