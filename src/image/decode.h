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

/* A PNG, JPEG, GIF, WebP, BMP, TGA or Aseprite file, told apart by content. Of an animation it gives the first frame.
 * Free the result with kl_free. */
kilim_image *kl_image_decode(const kilim_allocator *allocator, const kl_image_file *file, kilim_error *error);

/* Whether it starts as one of those does. */
bool kl_is_image(const kl_image_file *file);

/* Clears the opaque pixels of that red, green and blue. */
void kl_image_clear_color(kilim_image *image, kilim_color color);

#endif
