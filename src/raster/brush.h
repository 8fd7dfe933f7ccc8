/* A brush is a stamp that has been made ready for one lens and pixel order. It draws the part of a quad that lies in
 * one band. */
#ifndef KL_RASTER_BRUSH_H
#define KL_RASTER_BRUSH_H

#include "list/list.h"
#include "raster/kernels.h"

typedef enum kl_brush_kind {
    KL_BRUSH_NONE,   /* there is nothing to see */
    KL_BRUSH_DIRECT, /* a texel to a pixel */
    KL_BRUSH_STRETCHED,
    KL_BRUSH_TURNED,
    KL_BRUSH_DYNAMIC /* see dynamic.h */
} kl_brush_kind;

typedef struct kl_brush {
    kl_piece piece;      /* what its pieces share; for a DIRECT one, the edges are those in its texture */
    kl_fixed_box bounds; /* around all that is not clear, relative to the position */
    kl_brush_kind kind;
    kl_sampling sampling;
    void (*compose)(const kl_block *block); /* NULL for a blend mode */
    kl_pixel factors;                       /* that its colours are multiplied by */
    const kl_texture *full; /* the art at full size, where that is needed to close the gaps between diamonds */
} kl_brush;

/* At zoom 1, a shift finds the first pixel past an edge. `corner` is the point that the window's first pixel shows. */
static inline int64_t kl_direct_pixel(kl_fixed edge, kl_fixed corner)
{
    return (edge - corner + KL_FIXED_ONE - 1) >> KL_FIXED_SHIFT;
}

enum {
    KL_SCRATCH_WIDTH = 128
};

/* Where the brushes of one draw paint. */
typedef struct kl_canvas {
    const kl_kernels *kernels;
    const kl_list *list;
    kl_pixel *pixels;
    kilim_pixel_order order;
    ptrdiff_t stride;
    const kl_fixed *columns, *rows; /* the points that the window's pixels show */
    kl_pixel scratch[2][KL_BAND * KL_SCRATCH_WIDTH];
} kl_canvas;

/* False without memory. */
bool kl_brush_prepare(kl_brush *brush, const kl_stamp *stamp, const kl_lens *lens, kilim_pixel_order order,
                      const kl_kernels *kernels, kl_textures *textures, const kilim_allocator *allocator);

/* Draws a strip of the band that starts at `top`. */
void kl_brush_draw(kl_canvas *canvas, const kl_brush *brush, const kl_strip *strip, int top);

#endif
