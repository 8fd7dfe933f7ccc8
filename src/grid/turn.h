/* An isometric map that has turned clockwise by 0 to 3 quarters is laid out as another isometric map. */
#ifndef KL_GRID_TURN_H
#define KL_GRID_TURN_H

#include "grid/grid.h"
#include <kilim/sprite.h>

static inline kilim_grid kl_grid_turned(const kilim_grid *grid, int quarters)
{
    kilim_grid turned = *grid;
    turned.width = quarters & 1 ? grid->height : grid->width;
    turned.height = quarters & 1 ? grid->width : grid->height;
    return turned;
}

/* The turn that undoes this one, on the turned grid. */
static inline int kl_turn_back(int quarters)
{
    return -quarters & 3;
}

static inline kilim_coord kl_cell_turned(const kilim_grid *grid, kilim_coord cell, int quarters)
{
    switch (quarters) {
    case 1: return (kilim_coord){grid->height - 1 - cell.y, cell.x};
    case 2: return (kilim_coord){grid->width - 1 - cell.x, grid->height - 1 - cell.y};
    case 3: return (kilim_coord){cell.y, grid->width - 1 - cell.x};
    default: return cell;
    }
}

/* A step along the map's axes. */
static inline kilim_point kl_step_turned(kilim_point step, int quarters)
{
    for (int i = 0; i < quarters; i++) step = (kilim_point){-step.y, step.x};
    return step;
}

static inline kilim_extent kl_extent_turned(kilim_extent extent, int quarters)
{
    return quarters & 1 ? (kilim_extent){extent.y, extent.x, extent.height} : extent;
}

/* From a step in cells to one in map pixels. */
static inline kilim_point kl_step_in_pixels(const kilim_grid *grid, kilim_point step)
{
    return (kilim_point){(step.x - step.y) * grid->tile_width / 2, (step.x + step.y) * grid->tile_height / 2};
}

/* From map pixels to cells, with the top corner of cell (0, 0) at (0, 0). */
kilim_point kl_point_in_cells(const kilim_grid *grid, kilim_point point);

/* The area is not empty. */
kilim_area kl_area_turned(const kilim_grid *grid, kilim_area cells, int quarters);

/* From the grid's map pixels to the turned grid's. */
kilim_transform kl_turn_transform(const kilim_grid *grid, int quarters);

/* Where a footprint that reaches back from (0, 0) by `size` has its front corner after the turn, in cells. */
kilim_point kl_front_turned(kilim_point size, int quarters);

#endif
