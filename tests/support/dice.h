/* Seeded random numbers that are the same on every machine. */
#ifndef KL_SUPPORT_DICE_H
#define KL_SUPPORT_DICE_H

#include <stdint.h>

typedef struct dice {
    uint64_t state; /* any seed */
} dice;

/* From `low`, and below `high`. */
static inline double dice_between(dice *d, double low, double high)
{
    d->state = d->state * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(d->state >> 32) / 4294967296.0;
}

/* From 0, and below `count`. */
static inline int dice_below(dice *d, int count)
{
    return (int)dice_between(d, 0, count);
}

#endif
