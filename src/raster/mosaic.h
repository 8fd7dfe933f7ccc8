/* Most maps begin with layers of plain tiles that are all of one size and on one grid. What hides what is then a matter
 * of whole cells, which is far quicker to settle than one of pixels. */
#ifndef KL_RASTER_MOSAIC_H
#define KL_RASTER_MOSAIC_H

#include "raster/brush.h"

typedef struct kl_raster_job kl_raster_job;

/* Zeroed is empty. */
typedef struct kl_mosaic {
    int left, top; /* of the first cell, in the window */
    int cell_width, cell_height, columns, rows;
    int next_row;                /* to be drawn */
    KL_ARRAY(kl_tessera) stacks; /* one for each cell, and then those that they lead to */
    KL_ARRAY(uint32_t) tops;     /* of each cell's stack */
} kl_mosaic;

/* Stacks up the job's first quads, and moves its `first` past them; none, unless they fill much of the window.
 * False without memory. */
bool kl_mosaic_lay(kl_mosaic *mosaic, const kilim_allocator *allocator, kl_raster_job *job, const kl_brush *brushes);

/* Draws the background and the tiles, in the rows of cells that start above `bottom` and are not yet drawn. */
void kl_mosaic_draw(kl_mosaic *mosaic, const kl_easel *easel, const kl_raster_job *job, int bottom);

void kl_mosaic_clear(kl_mosaic *mosaic, const kilim_allocator *allocator);

#endif
