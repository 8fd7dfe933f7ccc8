#include "raster/kernels.h"

#ifdef KL_HAS_WASM_KERNELS
#include <wasm_simd128.h>

#define LANES 4
#define KERNEL
#define HAS_PERMUTE
#define HAS_OVER
typedef uint32_t vec __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));

static inline vec permute(vec a, vec indices)
{
    vec bytes = (indices & 3) * 0x04040404U + 0x03020100U;
    return (vec)wasm_i8x16_swizzle((v128_t)a, (v128_t)bytes);
}

static inline vec times(vec a, vec b)
{
    return (vec)wasm_i16x8_mul((v128_t)a, (v128_t)b);
}

static inline vec scale_halves(vec a, vec b)
{
    v128_t rounded = (v128_t)(times(a, b) + 0x00800080U);
    return (vec)wasm_u16x8_shr(wasm_i16x8_add(rounded, wasm_u16x8_shr(rounded, 8)), 8);
}

/* Fewer instructions than the general one, in the loop where isometric maps spend their time. */
static inline vec over(vec source, vec backdrop)
{
    const vec alpha_bytes = {0x80038003, 0x80078007, 0x800B800B, 0x800F800F}; /* 0x80 gives a zero */
    v128_t left = wasm_i8x16_swizzle((v128_t)~source, (v128_t)alpha_bytes), half = wasm_i16x8_splat(128);
    v128_t even = wasm_i16x8_add(wasm_i16x8_mul((v128_t)(backdrop & 0x00FF00FFU), left), half);
    v128_t odd = wasm_i16x8_add(wasm_i16x8_mul(wasm_u16x8_shr((v128_t)backdrop, 8), left), half);
    even = wasm_u16x8_shr(wasm_i16x8_add(even, wasm_u16x8_shr(even, 8)), 8);
    odd = wasm_i16x8_add(odd, wasm_u16x8_shr(odd, 8));
    return source + ((vec)even | ((vec)odd & 0xFF00FF00U));
}

static inline vec opaque_else(vec a, vec b)
{
    return (vec)wasm_v128_bitselect((v128_t)a, (v128_t)b, (v128_t)(a >> 24 == 255));
}

static inline bool all_opaque(vec a)
{
    return wasm_i32x4_all_true((v128_t)(a >> 24 == 255));
}

static inline floats square_roots(floats a)
{
    return (floats)wasm_f32x4_sqrt((v128_t)a);
}

static inline uint32_t or_lanes(vec a)
{
    return a[0] | a[1] | a[2] | a[3];
}

#include "raster/kernels.inc"

const kl_kernels kl_wasm_kernels = {"simd128", KERNELS};
#endif
