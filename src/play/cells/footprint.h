/* Which cells a body touches while its position is in the middle of one. */
#ifndef KL_PLAY_CELLS_FOOTPRINT_H
#define KL_PLAY_CELLS_FOOTPRINT_H

#include "play/sweep.h"
#include <kilim/grid.h>

typedef struct kl_footprint {
    kilim_area cells; /* relative to that cell: holds all that it touches */
    /* The body touches each of them. Among whole solid cells, it can then also take every step between two places
     * where it fits, as long as the step cuts no corner. */
    bool is_exact;
} kl_footprint;

/* `offset` is from the cell's middle to the body's position. */
kl_footprint kl_footprint_of(const kilim_grid *grid, const kl_probe *body, kilim_point offset);

/* Takes pixels to cells along the straight axes, with cell (0, 0)'s middle at (0, 0). */
kilim_transform kl_pixels_to_axes(const kilim_grid *grid);

/* Holds a box of the grid's pixels, in cells along the axes. The cells' middles lie at whole numbers. */
kl_box kl_box_to_axes(const kilim_grid *grid, kl_box pixels);

#endif
