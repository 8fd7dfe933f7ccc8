#include "raster/kernels.h"

#ifdef KL_HAS_X86_KERNELS
#include <immintrin.h>

#define LANES 16
#define KERNEL __attribute__((target("avx512f,avx512bw,bmi,bmi2")))
#define HAS_PARTS
#define HAS_PERMUTE
#define END_STREAM _mm_sfence
typedef uint32_t vec __attribute__((vector_size(64)));
typedef float floats __attribute__((vector_size(64)));

KERNEL static inline vec load_part(const uint32_t *from, int count)
{
    return (vec)_mm512_maskz_loadu_epi32((__mmask16)((1U << count) - 1), from);
}

KERNEL static inline void store_part(uint32_t *to, vec v, int count)
{
    _mm512_mask_storeu_epi32(to, (__mmask16)((1U << count) - 1), (__m512i)v);
}

KERNEL static inline vec permute(vec a, vec indices)
{
    return (vec)_mm512_permutexvar_epi32((__m512i)indices, (__m512i)a);
}

KERNEL static inline vec times(vec a, vec b)
{
    return (vec)_mm512_mullo_epi16((__m512i)a, (__m512i)b);
}

KERNEL static inline vec scale_halves(vec a, vec b)
{
    return (vec)_mm512_mulhi_epu16((__m512i)(times(a, b) + 0x00800080U), _mm512_set1_epi16(257));
}

KERNEL static inline __mmask16 opaque_lanes(vec a)
{
    return _mm512_cmpge_epu32_mask((__m512i)a, _mm512_set1_epi32((int)0xFF000000U));
}

KERNEL static inline vec opaque_else(vec a, vec b)
{
    return (vec)_mm512_mask_blend_epi32(opaque_lanes(a), (__m512i)b, (__m512i)a);
}

KERNEL static inline bool all_opaque(vec a)
{
    return opaque_lanes(a) == 0xFFFF;
}

KERNEL static inline floats square_roots(floats a)
{
    return _mm512_sqrt_ps(a);
}

KERNEL static inline uint32_t or_lanes(vec a)
{
    return (uint32_t)_mm512_reduce_or_epi32((__m512i)a);
}

KERNEL static inline void stream(uint32_t *to, vec v)
{
    _mm512_stream_si512((__m512i *)to, (__m512i)v);
}

#include "raster/kernels.inc"

const kl_kernels kl_avx512_kernels = {"avx512", KERNELS};
#endif
