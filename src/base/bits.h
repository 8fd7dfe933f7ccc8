/* Finding the set bits of a word. */
#ifndef KL_BASE_BITS_H
#define KL_BASE_BITS_H

#include <stdint.h>

/* The index of the lowest bit that is set, and of the highest. `bits` is not 0. */
static inline int kl_first_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    int index = 0;
    for (int half = 32; half; half /= 2) index += bits << (64 - index - half) ? 0 : half;
    return index;
#endif
}

static inline int kl_last_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return 63 ^ __builtin_clzll(bits);
#else
    int index = 0;
    for (int half = 32; half; half /= 2) index += bits >> (index + half) ? half : 0;
    return index;
#endif
}

#endif
