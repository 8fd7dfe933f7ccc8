/* Writing a picture of any size as a PNG, a few rows at a time. Every PNG that Kilim saves comes from here. */
#ifndef KL_IMAGE_PNG_WRITER_H
#define KL_IMAGE_PNG_WRITER_H

#include "base/system.h"
#include "base/workers.h"
#include <kilim/image.h>

typedef struct kl_png_source {
    int width, height;
    /* Fills `rows`, in RGBA order, with the picture from its row `top` down. It may be asked twice for the same. */
    bool (*draw)(void *user, int top, const kilim_pixels *rows, kilim_error *error);
    void *user;
    bool is_slow; /* drawing twice would cost more than a palette saves */

    const kilim_allocator *allocator;
    kl_workers *workers;                                /* NULL for none */
    int thread_count;                                   /* of those, with the caller's */
    bool (*progress)(void *progress_user, double done); /* may be NULL; false cancels */
    void *progress_user;
} kl_png_source;

/* Commits the output, or aborts it on failure. It may be NULL, after a failure to open it. `path` is for messages. */
bool kl_png_write(const kl_png_source *source, kl_output *output, const char *path, kilim_error *error);

/* The same for pixels in memory. */
bool kl_png_write_pixels(const kilim_pixels *pixels, const kilim_allocator *allocator, kl_output *output,
                         const char *path, kilim_error *error);

#endif
