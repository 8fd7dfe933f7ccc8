/* From a draw list to pixels. */
#ifndef KL_RASTER_RASTER_H
#define KL_RASTER_RASTER_H

#include "raster/mosaic.h"

/* Some of a list's quads, and where to draw them. */
struct kl_raster_job {
    const kl_list *list;
    size_t first, end;
    const kl_lens *lens;
    kl_window window;
    kilim_pixels target; /* of the window's size */
    bool clears;         /* the background comes first; else the quads go over what is there */
    kl_pixel background; /* in the target's order */
};

/* Set the allocator, kernels and pictures of a zeroed one. A window is less than 32768 pixels a side. */
typedef struct kl_raster {
    const kilim_allocator *allocator;
    kl_easel easel;
    kl_pictures *pictures;
    KL_ARRAY(kl_brush) brushes; /* for the list's first stamps */
    kl_mosaic mosaic;
    KL_ARRAY(kl_piece) pieces;
    KL_ARRAY(uint32_t) binned; /* pieces, band by band */
    KL_ARRAY(struct kl_bin) bins;
    KL_ARRAY(kl_strip) strips;
    KL_ARRAY(uint32_t) covered; /* for each column of a band */
    KL_ARRAY(kl_fixed) samples;
} kl_raster;

/* Call it whenever the list's stamps were replaced, or the lens or pixel order changed. Adding stamps is fine. */
static inline void kl_raster_forget_stamps(kl_raster *raster)
{
    raster->brushes.count = 0;
}

/* False without memory. */
bool kl_raster_draw(kl_raster *raster, const kl_raster_job *job);

/* The same bytes, from every pixel of every quad in turn. */
void kl_raster_draw_reference(const kl_raster_job *job);

void kl_raster_clear(kl_raster *raster);

#endif
