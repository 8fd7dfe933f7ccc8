/* The frame is drawn in bands of rows, and art in strips of columns. */
#ifndef KL_RASTER_BAND_H
#define KL_RASTER_BAND_H

#include <stdint.h>

enum {
    KL_BAND = 32, /* rows that are drawn together, so that a uint32_t has a bit for each */
    KL_STRIP = 16 /* columns that are drawn together: a cache line, and the widest vector */
};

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
