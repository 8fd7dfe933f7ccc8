/* Most maps begin with grids of plain square-cornered tiles that fill their cells exactly. Those are stacked cell by
 * cell: an opaque tile drops all below it, and each cell is written once. That is far quicker than culling pixel by
 * pixel. */
#ifndef KL_RASTER_STACKS_H
#define KL_RASTER_STACKS_H

#include "raster/brush.h"

struct kl_raster;
struct kl_raster_job;

/* Zeroed is empty. */
typedef struct kl_stacks {
    int left, top; /* of the first cell, in the window */
    int cell_width, cell_height, columns, rows;
    int next_row;                    /* to be drawn */
    KL_ARRAY(kl_stacked_tile) tiles; /* for each brush */
    KL_ARRAY(uint32_t) stamps;       /* level by level, one for each cell */
    KL_ARRAY(uint8_t) tops;          /* for each cell, the level of its highest tile */
} kl_stacks;

kl_stacked_tile kl_stacked_tile_of(const kl_brush *brush);

/* Stacks the job's first grids in `raster->stacks`, up to the first tile that does not fit, and moves the job past
 * them. The rest of that tile's grid is left in `rest`. Nothing is stacked unless it fills much of the window. False
 * without memory. */
bool kl_stacks_build(struct kl_raster *raster, struct kl_raster_job *job, kl_quad_range *rest);

/* Draws the background and the tiles, in the rows of cells that start above `bottom` and are not yet drawn. */
void kl_stacks_draw(kl_stacks *stacks, const kl_canvas *canvas, const struct kl_raster_job *job, int bottom);

#endif
