/* Where cells lie and in which order they are drawn. Each orientation has a file, and this is what they share. */
#ifndef KL_GRID_GRID_H
#define KL_GRID_GRID_H

#include "base/geometry.h"
#include <kilim/grid.h>

/* Cells on a straight line, in drawing order. A cell's anchor is the bottom-left corner of the box around it. */
typedef struct kl_run {
    kilim_coord first, step;
    int count;
} kl_run;

/* The lines of a walk, numbered in drawing order; both ends count. */
typedef struct kl_lines {
    int64_t first, last;
} kl_lines;

/* What a walk visits: the cells of `cells` whose anchors may lie in `anchors`. */
typedef struct kl_walk {
    kl_box anchors;
    kilim_area cells;
} kl_walk;

typedef struct kl_orientation {
    kilim_point (*anchor)(const kilim_grid *grid, kilim_coord cell);
    kilim_point (*center)(const kilim_grid *grid, kilim_coord cell);
    kilim_coord (*cell_at)(const kilim_grid *grid, kilim_point point);
    kl_box (*box)(const kilim_grid *grid, kilim_area cells); /* as Tiled measures it */
    kl_lines (*lines)(const kilim_grid *grid, const kl_walk *walk);
    kl_run (*run)(const kilim_grid *grid, const kl_walk *walk, int64_t line);
} kl_orientation;

extern const kl_orientation kl_orthogonal, kl_isometric, kl_hexagonal;

const kl_orientation *kl_orientation_of(const kilim_grid *grid);

/* Holds the anchors of all of these cells. */
kl_box kl_grid_anchors(const kilim_grid *grid, kilim_area cells);

/* With odd tile sizes, tmxrasterizer's isometric anchors depend on the top-left corner of what it repaints.
 * This is what it adds to the true anchor of a cell. */
kilim_point kl_isometric_drift(const kilim_grid *grid, kilim_point corner, kilim_coord cell);

/* Rounds down to a cell number that cannot overflow. */
static inline int kl_floor_cell(double value)
{
    return (int)floor(kl_clamp(value, -(1 << 30), 1 << 30));
}

/* The whole numbers from `low` to `high` that are also among the `count` from `start`. */
static inline kl_lines kl_lines_within(double low, double high, int64_t start, int64_t count)
{
    double end = (double)(start + count);
    return (kl_lines){(int64_t)ceil(kl_clamp(low, (double)start, end)),
                      (int64_t)floor(kl_clamp(high, (double)start - 1, end - 1))};
}

static inline int kl_line_count(kl_lines lines)
{
    return lines.last < lines.first ? 0 : (int)(lines.last - lines.first + 1);
}

#endif
