/* Image files to pixels. */
#ifndef KL_IMAGE_DECODE_H
#define KL_IMAGE_DECODE_H

#include "base/budget.h"
#include "image/image.h"

typedef struct kl_image_file {
    const void *bytes;
    size_t size;
    const char *path;  /* names it in errors; may be NULL */
    kl_budget *budget; /* that pays for its pixels; NULL for none */
    bool png_only;
} kl_image_file;

/* A PNG, JPEG, BMP, GIF or TGA, told apart by content. Free the result with kl_free. */
kilim_image *kl_image_decode(const kilim_allocator *allocator, const kl_image_file *file, kilim_error *error);

/* Clears the opaque pixels of that red, green and blue. */
void kl_image_clear_color(kilim_image *image, kilim_color color);

/* For the decoders: an image of the size that the file states, if the budget allows. */
kilim_image *kl_image_create_for(const kilim_allocator *allocator, const kl_image_file *file, int64_t width,
                                 int64_t height, kilim_error *error);

/* The decoders behind kl_image_decode. Their pixels are not yet premultiplied. */
kilim_image *kl_png_decode(const kilim_allocator *allocator, const kl_image_file *file, kilim_error *error);
kilim_image *kl_stb_decode(const kilim_allocator *allocator, const kl_image_file *file, kilim_error *error);

#endif
