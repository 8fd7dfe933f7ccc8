#include "raster/kernels.h"

#ifdef KL_HAS_X86_KERNELS
#include <emmintrin.h>

#define LANES 4
#define KERNEL
#define END_STREAM _mm_sfence
typedef uint32_t vec __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));

static inline vec times(vec a, vec b)
{
    return (vec)_mm_mullo_epi16((__m128i)a, (__m128i)b);
}

static inline vec scale_halves(vec a, vec b)
{
    return (vec)_mm_mulhi_epu16((__m128i)(times(a, b) + 0x00800080U), _mm_set1_epi16(257));
}

static inline vec opaque_else(vec a, vec b)
{
    vec opaque = (vec)(a >> 24 == 255);
    return (a & opaque) | (b & ~opaque);
}

static inline bool all_opaque(vec a)
{
    return _mm_movemask_epi8((__m128i)(a >> 24 == 255)) == 0xFFFF;
}

static inline floats square_roots(floats a)
{
    return _mm_sqrt_ps(a);
}

static inline uint32_t or_lanes(vec a)
{
    return a[0] | a[1] | a[2] | a[3];
}

KERNEL static inline void stream(uint32_t *to, vec v)
{
    _mm_stream_si128((__m128i *)to, (__m128i)v);
}

#include "raster/kernels.inc"

const kl_kernels kl_sse2_kernels = {"sse2", KERNELS};
#endif
