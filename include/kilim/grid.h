/* The geometry of a map's cells. These functions are pure: they need no map, and any thread may call them. */
#ifndef KILIM_GRID_H
#define KILIM_GRID_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

typedef enum kilim_orientation {
    KILIM_ORTHOGONAL,
    KILIM_ISOMETRIC,
    KILIM_STAGGERED,
    KILIM_HEXAGONAL,
    KILIM_OBLIQUE
} kilim_orientation;

typedef enum kilim_render_order {
    KILIM_ORDER_RIGHT_DOWN,
    KILIM_ORDER_RIGHT_UP,
    KILIM_ORDER_LEFT_DOWN,
    KILIM_ORDER_LEFT_UP
} kilim_render_order;

typedef struct kilim_grid {
    kilim_orientation orientation;
    int width, height;               /* in cells */
    int tile_width, tile_height;     /* in map pixels, at least 1 */
    kilim_render_order render_order; /* orthogonal and oblique */
    bool stagger_x;                  /* staggered and hexagonal: every other column is shifted, not every other row */
    bool stagger_even;               /* staggered and hexagonal: the even lines are the shifted ones */
    int hex_side;                    /* hexagonal: the length of the sides that lie along the stagger axis */
    int skew_x, skew_y;              /* oblique: pixels of shift per row and per column */
} kilim_grid;

/* The cell that holds a point in map pixels. It may lie outside the map. */
KILIM_API kilim_coord kilim_grid_cell_at(const kilim_grid *grid, kilim_point point);

/* The middle of a cell, in map pixels. */
KILIM_API kilim_point kilim_grid_cell_center(const kilim_grid *grid, kilim_coord cell);

#define KILIM_NEIGHBORS_MAX 8

/* Writes the cells across a cell's edges, then with `diagonals` those across its corners, and gives their number: 4 or
 * 8, and always 6 for a hexagon. They may lie outside the map. 0 for a cell past 2^28. */
KILIM_API size_t kilim_grid_neighbors(const kilim_grid *grid, kilim_coord cell, bool diagonals, kilim_coord *neighbors);

/* The length of the shortest way through such neighbours: 1 for each edge, and the root of 2 for each corner.
 * INFINITY for a cell past 2^28. */
KILIM_API double kilim_grid_distance(const kilim_grid *grid, kilim_coord from, kilim_coord to, bool diagonals);

/* From the coordinates that Tiled stores objects in to map pixels. They differ on isometric and oblique maps. */
KILIM_API kilim_transform kilim_grid_object_transform(const kilim_grid *grid);

KILIM_END_DECLS

#endif
