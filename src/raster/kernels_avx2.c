#include "raster/kernels.h"

#ifdef KL_HAS_X86_KERNELS
#include <immintrin.h>

#define LANES 8
#define KERNEL __attribute__((target("avx2,bmi,bmi2")))
#define HAS_ALPHAS
#define HAS_PARTS
#define HAS_PERMUTE
#define HAS_IF_NEGATIVE
#define END_STREAM _mm_sfence
typedef uint32_t vec __attribute__((vector_size(32)));
typedef float floats __attribute__((vector_size(32)));

KERNEL static inline __m256i first_lanes(int count)
{
    return _mm256_cmpgt_epi32(_mm256_set1_epi32(count), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}

KERNEL static inline vec load_part(const uint32_t *from, int count)
{
    return (vec)_mm256_maskload_epi32((const int *)from, first_lanes(count));
}

KERNEL static inline void store_part(uint32_t *to, vec v, int count)
{
    _mm256_maskstore_epi32((int *)to, first_lanes(count), (__m256i)v);
}

KERNEL static inline vec permute(vec a, vec indices)
{
    return (vec)_mm256_permutevar8x32_epi32((__m256i)a, (__m256i)indices);
}

KERNEL static inline vec alphas(vec pixels)
{
    const vec bytes = (vec){0, 1, 2, 3, 0, 1, 2, 3} * 0x00040004U + 0x80038003U; /* 0x80 takes none */
    return (vec)_mm256_shuffle_epi8((__m256i)pixels, (__m256i)bytes);
}

KERNEL static inline vec times(vec a, vec b)
{
    return (vec)_mm256_mullo_epi16((__m256i)a, (__m256i)b);
}

KERNEL static inline vec scale_halves(vec a, vec b)
{
    return (vec)_mm256_mulhi_epu16((__m256i)(times(a, b) + 0x00800080U), _mm256_set1_epi16(257));
}

KERNEL static inline vec opaque_else(vec a, vec b)
{
    __m256i opaque = _mm256_cmpeq_epi8((__m256i)a, _mm256_set1_epi8(-1)); /* alpha gives each lane its sign */
    return (vec)_mm256_blendv_ps((__m256)b, (__m256)a, (__m256)opaque);
}

KERNEL static inline bool all_opaque(vec a)
{
    return _mm256_testc_si256((__m256i)a, _mm256_set1_epi32((int)0xFF000000U));
}

KERNEL static inline floats if_negative(floats test, floats then, floats otherwise)
{
    return _mm256_blendv_ps(otherwise, then, test);
}

KERNEL static inline floats square_roots(floats a)
{
    return _mm256_sqrt_ps(a);
}

KERNEL static inline uint32_t or_lanes(vec a)
{
    __m128i half = _mm256_castsi256_si128((__m256i)a) | _mm256_extracti128_si256((__m256i)a, 1);
    uint64_t quarter = (uint64_t)(half[0] | half[1]);
    return (uint32_t)(quarter | quarter >> 32);
}

KERNEL static inline void stream(uint32_t *to, vec v)
{
    _mm256_stream_si256((__m256i *)to, (__m256i)v);
}

#include "raster/kernels.inc"

const kl_kernels kl_avx2_kernels = {"avx2", KERNELS};
#endif
