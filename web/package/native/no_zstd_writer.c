/* zstd's compressor would add a quarter to the download. These stand in for it at the link, and always fail.
 * map.write then asks whether that was the cause. Reading zstd works. */
#include <emscripten/emscripten.h>
#include <stdbool.h>
#include <zstd.h>

static bool was_wanted;

bool glue_wanted_zstd(void);
EMSCRIPTEN_KEEPALIVE bool glue_wanted_zstd(void)
{
    bool result = was_wanted;
    was_wanted = false;
    return result;
}

ZSTD_CStream *ZSTD_createCStream(void)
{
    was_wanted = true;
    return NULL;
}

size_t ZSTD_freeCStream(ZSTD_CStream *stream)
{
    (void)stream;
    return 0;
}

size_t ZSTD_CCtx_setParameter(ZSTD_CCtx *stream, ZSTD_cParameter parameter, int value)
{
    (void)stream, (void)parameter, (void)value;
    return (size_t)-1;
}

size_t ZSTD_CCtx_setPledgedSrcSize(ZSTD_CCtx *stream, unsigned long long size)
{
    (void)stream, (void)size;
    return (size_t)-1;
}

size_t ZSTD_compressStream2(ZSTD_CCtx *stream, ZSTD_outBuffer *output, ZSTD_inBuffer *input, ZSTD_EndDirective end)
{
    (void)stream, (void)output, (void)input, (void)end;
    return (size_t)-1;
}
