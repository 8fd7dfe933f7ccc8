/* Image files to pixels. */
#ifndef KL_IMAGE_DECODE_H
#define KL_IMAGE_DECODE_H

#include "image/image.h"

/* A PNG, JPEG, BMP, GIF or TGA, told apart by content. `file` names it in errors. Free the result with kl_free. */
kilim_image *kl_image_decode(const kilim_allocator *allocator, const void *bytes, size_t size, const char *file,
                             kilim_error *error);

/* Clears the opaque pixels of that red, green and blue. */
void kl_image_clear_color(kilim_image *image, kilim_color color);

/* The decoders behind kl_image_decode. Their pixels are not yet premultiplied. */
kilim_image *kl_png_decode(const kilim_allocator *allocator, const void *bytes, size_t size, const char *file,
                           kilim_error *error);
kilim_image *kl_stb_decode(const kilim_allocator *allocator, const void *bytes, size_t size, const char *file,
                           kilim_error *error);

#endif
