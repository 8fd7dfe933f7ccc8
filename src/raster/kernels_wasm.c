#include "raster/kernels.h"

#ifdef KL_HAS_WASM_KERNELS
#include <wasm_simd128.h>

#define LANES 4
#define KERNEL
#define HAS_PERMUTE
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
