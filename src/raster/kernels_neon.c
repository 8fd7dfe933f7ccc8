#include "raster/kernels.h"

#ifdef KL_HAS_NEON_KERNELS
#include <arm_neon.h>

#define LANES 4
#define KERNEL
#define HAS_PERMUTE
typedef uint32_t vec __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));

static inline vec permute(vec a, vec indices)
{
    vec bytes = (indices & 3) * 0x04040404U + 0x03020100U;
    return (vec)vqtbl1q_u8((uint8x16_t)a, (uint8x16_t)bytes);
}

static inline vec times(vec a, vec b)
{
    return (vec)vmulq_u16((uint16x8_t)a, (uint16x8_t)b);
}

static inline vec scale_halves(vec a, vec b)
{
    uint16x8_t products = (uint16x8_t)times(a, b);
    return (vec)vrshrq_n_u16(vrsraq_n_u16(products, products, 8), 8);
}

static inline vec opaque_else(vec a, vec b)
{
    return (vec)vbslq_u32((uint32x4_t)(a >= 0xFF000000U), (uint32x4_t)a, (uint32x4_t)b);
}

static inline bool all_opaque(vec a)
{
    return vminvq_u32((uint32x4_t)a) >= 0xFF000000U;
}

static inline floats square_roots(floats a)
{
    return (floats)vsqrtq_f32((float32x4_t)a);
}

static inline uint32_t or_lanes(vec a)
{
    return a[0] | a[1] | a[2] | a[3];
}

#include "raster/kernels.inc"

const kl_kernels kl_neon_kernels = {"neon", KERNELS};
#endif
