#include "format/codec/deflater.h"

#include "base/geometry.h"
#include "base/memory.h"

#if KILIM_WITH_ZSTD
#include <zstd.h>
#endif

enum {
    PIECE_SIZE = 4096,
    GZIP_WRAPPER = 16, /* added to zlib's window bits */
    MEMORY_LEVEL = 8   /* zlib's default */
};

static void *allocate(void *context, unsigned count, unsigned size)
{
    const kl_deflater *deflater = context;
    return kl_allocate(deflater->allocator, count, size);
}

static void release(void *context, void *block)
{
    const kl_deflater *deflater = context;
    kl_free(deflater->allocator, block);
}

bool kl_deflater_start(kl_deflater *deflater, int level, size_t size)
{
    if (deflater->compression == KL_UNCOMPRESSED) return true;
#if KILIM_WITH_ZSTD
    if (deflater->compression == KL_ZSTD) {
        ZSTD_CStream *zstd = deflater->zstd = ZSTD_createCStream();
        return zstd && !ZSTD_isError(ZSTD_CCtx_setParameter(zstd, ZSTD_c_compressionLevel, kl_max(level, 0))) &&
               !ZSTD_isError(ZSTD_CCtx_setPledgedSrcSize(zstd, size));
    }
#else
    (void)size;
#endif
    deflater->zlib = (z_stream){.zalloc = allocate, .zfree = release, .opaque = deflater};
    int window_bits = MAX_WBITS + (deflater->compression == KL_GZIP ? GZIP_WRAPPER : 0);
    return deflateInit2(&deflater->zlib, kl_min(level, Z_BEST_COMPRESSION), Z_DEFLATED, window_bits, MEMORY_LEVEL,
                        Z_DEFAULT_STRATEGY) == Z_OK;
}

static void run_zlib(kl_deflater *deflater, const void *bytes, size_t count, bool last)
{
    unsigned char piece[PIECE_SIZE];
    z_stream *zlib = &deflater->zlib;
    zlib->next_in = bytes;
    zlib->avail_in = (unsigned)count;
    do {
        zlib->next_out = piece;
        zlib->avail_out = sizeof piece;
        deflate(zlib, last ? Z_FINISH : Z_NO_FLUSH); /* once started, it cannot fail */
        deflater->take(deflater->context, piece, sizeof piece - zlib->avail_out);
    } while (!zlib->avail_out);
    zlib->next_out = NULL;
}

#if KILIM_WITH_ZSTD
static bool run_zstd(kl_deflater *deflater, const void *bytes, size_t count, bool last)
{
    unsigned char piece[PIECE_SIZE];
    ZSTD_inBuffer input = {bytes, count, 0};
    size_t left;
    do {
        ZSTD_outBuffer output = {piece, sizeof piece, 0};
        left = ZSTD_compressStream2(deflater->zstd, &output, &input, last ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(left)) return false;
        deflater->take(deflater->context, piece, output.pos);
    } while (input.pos < count || (last && left));
    return true;
}
#endif

bool kl_deflate(kl_deflater *deflater, const void *bytes, size_t count, bool last)
{
#if KILIM_WITH_ZSTD
    if (deflater->compression == KL_ZSTD) return run_zstd(deflater, bytes, count, last);
#endif
    if (deflater->compression == KL_UNCOMPRESSED)
        deflater->take(deflater->context, bytes, count);
    else
        run_zlib(deflater, bytes, count, last);
    return true;
}

void kl_deflater_clear(kl_deflater *deflater)
{
    if (deflater->zlib.state) deflateEnd(&deflater->zlib);
#if KILIM_WITH_ZSTD
    ZSTD_freeCStream(deflater->zstd);
#endif
}
