/* From a command list to pixels. */
#ifndef KL_RASTER_RASTER_H
#define KL_RASTER_RASTER_H

#include "raster/dynamic.h"
#include "raster/small_cells.h"
#include "raster/stacks.h"

/* Some of a list's commands, and where to draw them. Grids and quads are drawn, and other commands are passed over. */
typedef struct kl_raster_job {
    kl_list *list; /* drawing a grid adds stamps and quads to it */
    size_t first, end;
    const kl_lens *lens;
    kl_window window;
    kilim_pixels target; /* of the window's size */
    bool clears;         /* the background comes first; else the commands go over what is there */
    kl_pixel background; /* in the target's order */
} kl_raster_job;

/* Set the allocator, kernels and textures of a zeroed one. A window is less than 32768 pixels a side.
 * While a list keeps its stamps, it must be drawn with the same zoom and filter. */
typedef struct kl_raster {
    const kilim_allocator *allocator;
    kl_canvas canvas;
    kl_textures *textures;
    KL_ARRAY(kl_brush) brushes; /* for the list's first stamps */
    uint64_t generation;        /* of those stamps */
    kilim_pixel_order order;
    kl_stacks stacks;
    kl_small_cells small_cells;
    KL_ARRAY(kl_piece) pieces;
    kl_dynamic_taps dynamic_taps;
    KL_ARRAY(uint32_t) binned; /* pieces, band by band */
    KL_ARRAY(struct kl_bin) bins;
    KL_ARRAY(kl_strip) strips;
    KL_ARRAY(uint32_t) covered; /* for each column of a band */
    KL_ARRAY(kl_fixed) samples;
} kl_raster;

/* Each is false only without memory. */

bool kl_raster_draw(kl_raster *raster, const kl_raster_job *job);

/* The same bytes, from every pixel of every quad in turn. */
bool kl_raster_draw_reference(const kl_raster_job *job);

/* Makes a brush for each stamp that has none yet. */
bool kl_raster_prepare_brushes(kl_raster *raster, const kl_raster_job *job);

void kl_raster_clear(kl_raster *raster);

#endif
