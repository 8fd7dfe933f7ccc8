/* The compression and checksums of a PNG: by ISA-L, which is faster, where the build has it, and otherwise by zlib. */
#ifndef KL_IMAGE_PNG_DEFLATE_H
#define KL_IMAGE_PNG_DEFLATE_H

#include <stddef.h>
#include <stdint.h>

/* Working memory, which needs no setting up. With it, compressing allocates nothing. */
#if KILIM_WITH_ISAL
#include <isa-l/igzip_lib.h>
typedef struct kl_png_deflater {
    struct isal_zstream stream;
    _Alignas(16) uint8_t tables[ISAL_DEF_LVL2_DEFAULT];
} kl_png_deflater;
#else
typedef struct kl_png_deflater {
    size_t used;
    _Alignas(16) uint8_t memory[384 * 1024]; /* zlib takes 262 KB, and zlib-ng some more */
} kl_png_deflater;
#endif

/* Writes raw deflate blocks that end on a byte, of which none is marked as the last. Their size, or 0 on failure. */
size_t kl_png_deflate(kl_png_deflater *deflater, uint8_t *bytes, size_t size, uint8_t *packed, size_t capacity);

uint32_t kl_adler32(const uint8_t *bytes, size_t size);

/* Goes on from `crc`, which is 0 at first. */
uint32_t kl_crc32(uint32_t crc, const uint8_t *bytes, size_t size);

#endif
