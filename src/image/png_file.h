/* Writing a PNG file from packed bands. libpng takes only rows, which it packs on one thread. */
#ifndef KL_IMAGE_PNG_FILE_H
#define KL_IMAGE_PNG_FILE_H

#include "base/system.h"
#include "image/png_band.h"

typedef struct kl_png_file {
    kl_output *output;
    kilim_error *error;
    uint32_t adler; /* of the bands so far */
} kl_png_file;

/* Begin, add the bands from the top down, and end. */
bool kl_png_begin(kl_png_file *file, const kl_png_format *format);
bool kl_png_add(kl_png_file *file, const kl_png_band *band);
bool kl_png_end(kl_png_file *file);

#endif
