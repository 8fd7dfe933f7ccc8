/* Where cells and objects lie on the canvas. */
#ifndef APPS_EDIT_TOOLS_GEOMETRY_H
#define APPS_EDIT_TOOLS_GEOMETRY_H

#include <kilim/kilim.h>

enum {
    MOST_OUTLINE_POINTS = 6
};

typedef struct app_outline {
    kilim_point points[MOST_OUTLINE_POINTS];
    int count;
} app_outline;

static inline bool grid_zigzags(const kilim_grid *grid)
{
    return grid->orientation == KILIM_STAGGERED || grid->orientation == KILIM_HEXAGONAL;
}

/* A cell's middle, moved by so many cells along the grid's two straight axes, in map pixels. */
kilim_point point_in_cell(const kilim_grid *grid, kilim_coord cell, double across, double down);

/* Those two numbers for a point. */
kilim_point place_in_cell(const kilim_grid *grid, kilim_coord cell, kilim_point point);

/* Clockwise, in map pixels. */
app_outline cell_outline(const kilim_grid *grid, kilim_coord cell);

/* Relative to its position, before it is turned. */
kilim_rect tile_object_box(const kilim_grid *grid, const kilim_object_info *object);

/* The box of an object, in frame pixels. */
app_outline object_outline(const kilim_view *view, const kilim_grid *grid, const kilim_object *object);

kilim_rect outline_bounds(const app_outline *outline);

/* From a distance in map pixels to one in the coordinates that objects are stored in. */
kilim_point object_distance(const kilim_grid *grid, kilim_point distance);

/* These take `layer` NULL for the map's own plane. */
kilim_point to_frame(const kilim_view *view, const kilim_layer *layer, kilim_point point);
kilim_point from_frame(const kilim_view *view, const kilim_layer *layer, kilim_point point);

/* Holds all cells that show, within a finite map. */
kilim_area visible_cells(const kilim_view *view, const kilim_map *map, const kilim_layer *layer);

kilim_area area_between(kilim_coord a, kilim_coord b);
kilim_area area_within(kilim_area a, kilim_area b);
kilim_rect rect_between(kilim_point a, kilim_point b);

#endif
