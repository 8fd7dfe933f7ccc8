/* Zoomed far out, a tile covers only a few pixels, or none. Then it is quicker to look up the cell under each pixel
 * than to draw tile after tile. That works for a list's first grids, as long as their tiles fill their cells exactly.
 */
#ifndef KL_RASTER_SMALL_CELLS_H
#define KL_RASTER_SMALL_CELLS_H

#include "base/memory.h"
#include "image/image.h"

struct kl_raster;
struct kl_raster_job;

/* What a column or a row of pixels shows. */
typedef struct kl_lookup {
    int64_t cell;
    int texel; /* its offset in a tile's texture */
} kl_lookup;

/* Those of a window's columns, or of its rows. Neighbours that show the same share one. */
typedef struct kl_lookups {
    KL_ARRAY(kl_lookup) all;
    KL_ARRAY(int) ends; /* up to which pixel each reaches */
} kl_lookups;

/* Working memory. Zeroed is empty. */
typedef struct kl_small_cells {
    kl_lookups columns, rows;
    KL_ARRAY(kl_pixel) colors;             /* for each pair of those */
    KL_ARRAY(kl_pixel) texels;             /* likewise, of one grid and one row of its chunks */
    KL_ARRAY(struct kl_tile_cache) caches; /* one for each grid */
} kl_small_cells;

/* Draws the background and the job's first grids, if their cells are small, and moves the job past them. False without
 * memory. */
bool kl_small_cells_draw(struct kl_raster *raster, struct kl_raster_job *job);

/* For a job whose pixels are samples: writes their means without drawing them. False, with nothing written, unless all
 * its commands are such grids. */
bool kl_small_cells_average(struct kl_raster *raster, const struct kl_raster_job *job, const kilim_pixels *means);

void kl_small_cells_clear(kl_small_cells *small, const kilim_allocator *allocator);

#endif
