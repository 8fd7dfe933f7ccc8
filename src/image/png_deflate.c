#include "image/png_deflate.h"

#if KILIM_WITH_ISAL
#include <isa-l/crc.h>

size_t kl_png_deflate(kl_png_deflater *deflater, uint8_t *bytes, size_t size, uint8_t *packed, size_t capacity)
{
    struct isal_zstream *stream = &deflater->stream;
    isal_deflate_stateless_init(stream);
    stream->level = 2;
    stream->level_buf = deflater->tables;
    stream->level_buf_size = sizeof deflater->tables;
    stream->flush = FULL_FLUSH;
    stream->next_in = bytes;
    stream->avail_in = (uint32_t)size;
    stream->next_out = packed;
    stream->avail_out = (uint32_t)capacity;
    return isal_deflate_stateless(stream) == COMP_OK ? stream->total_out : 0;
}

uint32_t kl_adler32(const uint8_t *bytes, size_t size)
{
    return isal_adler32(1, bytes, size);
}

uint32_t kl_crc32(uint32_t crc, const uint8_t *bytes, size_t size)
{
    return crc32_gzip_refl(crc, bytes, size);
}

#else
#include <zlib.h>

enum {
    LEVEL = 2,       /* of 9: the higher ones take several times as long */
    MEMORY_LEVEL = 8 /* zlib's default */
};

static void *take_memory(void *context, uInt count, uInt size)
{
    kl_png_deflater *deflater = context;
    size_t wanted = ((size_t)count * size + 15) / 16 * 16;
    if (wanted > sizeof deflater->memory - deflater->used) return NULL;
    deflater->used += wanted;
    return deflater->memory + deflater->used - wanted;
}

static void leave_memory(void *context, void *block)
{
    (void)context, (void)block;
}

size_t kl_png_deflate(kl_png_deflater *deflater, uint8_t *bytes, size_t size, uint8_t *packed, size_t capacity)
{
    deflater->used = 0;
    z_stream stream = {.zalloc = take_memory, .zfree = leave_memory, .opaque = deflater};
    if (deflateInit2(&stream, LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) return 0;
    stream.next_in = bytes;
    stream.avail_in = (uInt)size;
    stream.next_out = packed;
    stream.avail_out = (uInt)capacity;
    size_t packed_size = deflate(&stream, Z_FULL_FLUSH) == Z_OK && stream.avail_out ? stream.total_out : 0;
    deflateEnd(&stream);
    return packed_size;
}

uint32_t kl_adler32(const uint8_t *bytes, size_t size)
{
    return (uint32_t)adler32_z(1, bytes, size);
}

uint32_t kl_crc32(uint32_t crc, const uint8_t *bytes, size_t size)
{
    return size ? (uint32_t)crc32_z(crc, bytes, size) : crc; /* given NULL, zlib would start again */
}
#endif
