/* Enlarging a picture that was drawn at zoom 1. That is far less work than enlarging each tile, and lets a filter mix
 * across the edges between tiles. */
#ifndef KL_RASTER_MAGNIFY_H
#define KL_RASTER_MAGNIFY_H

#include "base/memory.h"
#include "raster/kernels.h"

/* What the taps were last made for: the stripes of a frame share them. */
typedef struct kl_column_taps {
    int64_t first;
    double zoom;
    int count;
    kilim_filter filter;
    bool mixes;
} kl_column_taps;

/* Zeroed, it is ready. It keeps its memory from one use to the next. */
typedef struct kl_magnifier {
    KL_ARRAY(kl_pixel) texels, lines;
    KL_ARRAY(int32_t) indices;
    KL_ARRAY(uint32_t) weights;
    kl_column_taps columns;
    kl_window source; /* at zoom 1, from the map's (0, 0) */
} kl_magnifier;

/* Sets `source` to what a window needs, and gives the pixels to draw that into. False without memory. */
bool kl_magnifier_prepare(kl_magnifier *magnifier, const kilim_allocator *allocator, const kl_lens *lens,
                          kl_window window, kilim_pixels *texels);

void kl_magnify(kl_magnifier *magnifier, const kl_kernels *kernels, const kl_lens *lens, kl_window window,
                const kilim_pixels *target);

void kl_magnifier_clear(kl_magnifier *magnifier, const kilim_allocator *allocator);

#endif
