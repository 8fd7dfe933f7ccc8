/* Plain C: a vector of one pixel. */
#include "raster/kernels.h"

#define LANES 1
#define KERNEL
typedef uint32_t vec;

/* The kernels give both halves of `b` the same value. */
static inline vec times(vec a, vec b)
{
    return a * (b & 0xFFFF);
}

static inline vec scale_halves(vec a, vec b)
{
    vec products = ((a & 0xFFFF) * (b & 0xFFFF) | (a & 0xFFFF0000U) * (b >> 16)) + 0x00800080U;
    return (products + (products >> 8 & 0x00FF00FFU)) >> 8 & 0x00FF00FFU;
}

static inline bool all_opaque(vec a)
{
    return kl_alpha(a) == 255;
}

static inline vec opaque_else(vec a, vec b)
{
    return all_opaque(a) ? a : b;
}

static inline uint32_t or_lanes(vec a)
{
    return a;
}

#include "raster/kernels.inc"

const kl_kernels kl_scalar_kernels = {"scalar", KERNELS};
