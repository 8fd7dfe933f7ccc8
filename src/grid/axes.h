/* Staggered and hexagonal maps number their cells in zigzags. Along two straight axes, which run down to the right
 * and down to the left as on an isometric map, a step means the same everywhere. Other maps have straight axes. */
#ifndef KL_GRID_AXES_H
#define KL_GRID_AXES_H

#include "base/geometry.h"
#include "base/limits.h"
#include <kilim/grid.h>

/* Only such cells can be taken to the axes without overflow. */
static inline bool kl_cell_is_in_range(kilim_coord cell)
{
    return cell.x >= -KL_MAX_CELL_COORD && cell.x <= KL_MAX_CELL_COORD && cell.y >= -KL_MAX_CELL_COORD &&
           cell.y <= KL_MAX_CELL_COORD;
}

static inline bool kl_zigzags(const kilim_grid *grid)
{
    return grid->orientation == KILIM_STAGGERED || grid->orientation == KILIM_HEXAGONAL;
}

static inline kilim_coord kl_to_axes(const kilim_grid *grid, kilim_coord cell)
{
    if (!kl_zigzags(grid)) return cell;
    int line = grid->stagger_x ? cell.x : cell.y, place = grid->stagger_x ? cell.y : cell.x;
    int u = place + ((line + !grid->stagger_even) >> 1);
    return (kilim_coord){u, grid->stagger_x ? u - line : line - u};
}

static inline kilim_coord kl_from_axes(const kilim_grid *grid, kilim_coord axes)
{
    if (!kl_zigzags(grid)) return axes;
    int line = grid->stagger_x ? axes.x - axes.y : axes.x + axes.y;
    int place = axes.x - ((line + !grid->stagger_even) >> 1);
    return grid->stagger_x ? (kilim_coord){line, place} : (kilim_coord){place, line};
}

/* The cells of a map's own numbers that hold an area along the axes. */
static inline kilim_area kl_area_from_axes(const kilim_grid *grid, kilim_area axes)
{
    kilim_area cells = {0};
    for (int i = 0; i < 4; i++) {
        kilim_coord corner = {axes.x + (i & 1 ? axes.width - 1 : 0), axes.y + (i & 2 ? axes.height - 1 : 0)};
        corner = kl_from_axes(grid, corner);
        cells = kl_area_union(cells, (kilim_area){corner.x, corner.y, 1, 1});
    }
    return cells;
}

static inline kilim_coord kl_step(const kilim_grid *grid, kilim_coord cell, kilim_coord step)
{
    kilim_coord axes = kl_to_axes(grid, cell);
    return kl_from_axes(grid, (kilim_coord){axes.x + step.x, axes.y + step.y});
}

static inline kilim_coord kl_step_between(const kilim_grid *grid, kilim_coord from, kilim_coord to)
{
    kilim_coord start = kl_to_axes(grid, from), end = kl_to_axes(grid, to);
    return (kilim_coord){end.x - start.x, end.y - start.y};
}

#endif
