#include "raster/kernels.h"

const kl_kernels *kl_kernels_at(size_t index)
{
    const kl_kernels *usable[4];
    size_t count = 0;
#if defined(KL_HAS_X86_KERNELS)
    bool has_bmi = __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    if (has_bmi && __builtin_cpu_supports("avx512bw")) usable[count++] = &kl_avx512_kernels;
    if (has_bmi && __builtin_cpu_supports("avx2")) usable[count++] = &kl_avx2_kernels;
    usable[count++] = &kl_sse2_kernels;
#elif defined(KL_HAS_NEON_KERNELS)
    usable[count++] = &kl_neon_kernels;
#elif defined(KL_HAS_WASM_KERNELS)
    usable[count++] = &kl_wasm_kernels;
#endif
    usable[count++] = &kl_scalar_kernels;
    return index < count ? usable[index] : NULL;
}

bool kl_streams_quickly(void)
{
#ifdef KL_HAS_X86_KERNELS
    /* Streaming stores bypass the caches. They are slower on a Xeon, where memory has a long latency and one core can
     * have only a few stores pending. */
    return !(__builtin_cpu_is("intel") && __builtin_cpu_supports("avx512bw"));
#else
    return false;
#endif
}
