#include "play/cells/footprint.h"

#include "grid/axes.h"
#include "grid/grid.h"
#include "play/outline.h"

#define MARGIN (KL_SKIN / 16) /* in pixels: what is this near to touching is left to the collider to decide */

kilim_transform kl_pixels_to_axes(const kilim_grid *grid)
{
    kilim_point origin = kilim_grid_cell_center(grid, kl_from_axes(grid, (kilim_coord){0, 0}));
    kilim_point u = kl_along(kilim_grid_cell_center(grid, kl_from_axes(grid, (kilim_coord){1, 0})), origin, -1);
    kilim_point v = kl_along(kilim_grid_cell_center(grid, kl_from_axes(grid, (kilim_coord){0, 1})), origin, -1);
    double area = u.x * v.y - u.y * v.x;
    kilim_transform inverse = {.xx = v.y / area, .yx = -u.y / area, .xy = -v.x / area, .yy = u.x / area};
    return kl_transform_chain(kl_translation(kl_scaled(origin, -1)), inverse);
}

kl_box kl_box_to_axes(const kilim_grid *grid, kl_box pixels)
{
    kilim_transform to_axes = kl_pixels_to_axes(grid);
    return kl_transform_box(&to_axes, pixels);
}

/* Of a shape along an axis, in cells from the middle of the cell. */
typedef struct extent {
    double low, high;
} extent;

static extent extent_of_body(const kl_probe *body, kilim_point offset, kilim_point axis, double margin)
{
    double middle = kl_dot(kl_along(body->middle, offset, 1), axis);
    double half = body->round
                      ? (body->half_size.x + margin) * hypot(axis.x, axis.y)
                      : (body->half_size.x + margin) * fabs(axis.x) + (body->half_size.y + margin) * fabs(axis.y);
    return (extent){middle - half, middle + half};
}

/* How far the nearest and the farthest of a cell's corners are from its middle, along an axis. */
static extent extent_of_corners(const kilim_grid *grid, kilim_point axis)
{
    kl_outline cell;
    kl_outline_cell(&cell, grid);
    kilim_coord any = {0, 0};
    kilim_point middle = kl_along(kilim_grid_cell_center(grid, any), kl_orientation_of(grid)->anchor(grid, any), -1);
    extent corners = {INFINITY, 0};
    for (size_t i = 0; i < cell.count; i++) {
        double distance = fabs(kl_dot(kl_along(kl_outline_point(&cell, i), middle, -1), axis));
        corners = (extent){fmin(corners.low, distance), fmax(corners.high, distance)};
    }
    return corners;
}

/* The cells that overlap the body when both are seen along each axis. */
static kilim_area cells_in_line(const kilim_grid *grid, const kl_probe *body, kilim_point offset,
                                const kilim_point axes[2], double margin)
{
    int first[2], count[2];
    for (int i = 0; i < 2; i++) {
        extent span = extent_of_body(body, offset, axes[i], margin);
        double reach = extent_of_corners(grid, axes[i]).high;
        first[i] = kl_floor_cell(kl_clamp(span.low - reach, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD)) + 1;
        count[i] = kl_floor_cell(kl_clamp(span.high + reach, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD)) + 1 - first[i];
    }
    return (kilim_area){first[0], first[1], count[0], count[1]};
}

/* Between two hexagons, a body must pass the corners at both ends of their common side. */
static bool passes_between_hexagons(const kilim_grid *grid, const kl_probe *body, kilim_point offset,
                                    const kilim_point axes[2])
{
    const kilim_point sideways[] = {axes[0], axes[1], kl_along(axes[0], axes[1], grid->stagger_x ? -1 : 1)};
    for (size_t i = 0; i < KL_COUNT(sideways); i++) {
        extent span = extent_of_body(body, offset, sideways[i], MARGIN);
        if (fmax(-span.low, span.high) >= extent_of_corners(grid, sideways[i]).low) return false;
    }
    return true;
}

/* On an orthogonal grid: whether a circle reaches the farthest corner cell of those around it. */
static bool reaches_corner_cells(const kilim_grid *grid, const kl_probe *body, kilim_point offset, kilim_area cells)
{
    double x = fmax(-(cells.x + 0.5) * grid->tile_width + offset.x,
                    (cells.x + cells.width - 1.5) * grid->tile_width - offset.x);
    double y = fmax(-(cells.y + 0.5) * grid->tile_height + offset.y,
                    (cells.y + cells.height - 1.5) * grid->tile_height - offset.y);
    return hypot(fmax(x, 0), fmax(y, 0)) < body->half_size.x - MARGIN;
}

kl_footprint kl_footprint_of(const kilim_grid *grid, const kl_probe *body, kilim_point offset)
{
    kilim_transform to_axes = kl_pixels_to_axes(grid);
    const kilim_point axes[] = {{to_axes.xx, to_axes.xy}, {to_axes.yx, to_axes.yy}};
    kilim_area cells = cells_in_line(grid, body, offset, axes, MARGIN);
    if (grid->orientation == KILIM_HEXAGONAL)
        return passes_between_hexagons(grid, body, offset, axes) ? (kl_footprint){{0, 0, 1, 1}, true}
                                                                 : (kl_footprint){cells, false};

    /* A solid cell that is grown by the body is at least as wide as a step is long, so no step can leap over it. */
    if (cells.width == 1 && cells.height == 1) return (kl_footprint){cells, true};
    bool is_exact = grid->orientation == KILIM_ORTHOGONAL &&
                    kl_areas_equal(cells, cells_in_line(grid, body, offset, axes, -MARGIN)) &&
                    (!body->round || reaches_corner_cells(grid, body, offset, cells));
    return (kl_footprint){cells, is_exact};
}
