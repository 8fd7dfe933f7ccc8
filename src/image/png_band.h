/* Packing some rows of a PNG. A band depends on no other, so several threads can pack one each. */
#ifndef KL_IMAGE_PNG_BAND_H
#define KL_IMAGE_PNG_BAND_H

#include "image/palette.h"

/* The numbers are the file's. */
typedef enum kl_png_kind {
    KL_PNG_RGB = 2,
    KL_PNG_PALETTE = 3,
    KL_PNG_RGBA = 6
} kl_png_kind;

typedef struct kl_png_format {
    int width, height;
    kl_png_kind kind;
    const kl_palette *palette; /* only for that kind */
} kl_png_format;

/* Deflate blocks that end on a byte, of which none is marked as the last. */
typedef struct kl_png_band {
    const uint8_t *bytes;
    size_t size;
    size_t unpacked_size;
    uint32_t adler; /* of the unpacked bytes */
} kl_png_band;

typedef struct kl_png_packer kl_png_packer;

/* For bands of up to `rows`, and under 2 GB. NULL without memory. Free it with kl_free. */
kl_png_packer *kl_png_packer_create(const kilim_allocator *allocator, const kl_png_format *format, int rows);

/* Overwrites the pixels, which are in RGBA order. The band's bytes belong to the packer, and are NULL if packing
 * failed. */
kl_png_band kl_png_pack(kl_png_packer *packer, const kilim_pixels *pixels);

/* From premultiplied to straight alpha, as a PNG has it. */
void kl_unpremultiply(kl_pixel *pixels, size_t count);

#endif
