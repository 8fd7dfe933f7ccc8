/* Where cells and objects lie on the canvas. */
#ifndef APPS_EDIT_TOOLS_GEOMETRY_H
#define APPS_EDIT_TOOLS_GEOMETRY_H

#include <kilim/kilim.h>

#include <math.h>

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

/* An object's box in its own coordinates, and the way from those to the frame. */
typedef struct app_placement {
    kilim_rect box;
    kilim_transform to_frame;
} app_placement;

/* For an object that would have those values, and that position in its layer's map pixels. */
app_placement object_placement(const kilim_view *view, const kilim_grid *grid, const kilim_object_info *info,
                               kilim_point position);

/* The box of an object, in frame pixels. */
app_outline object_outline(const kilim_view *view, const kilim_grid *grid, const kilim_object *object);

kilim_rect outline_bounds(const app_outline *outline);

/* From a distance in map pixels to one in the coordinates that objects are stored in. */
kilim_point object_distance(const kilim_grid *grid, kilim_point distance);

/* From a distance in the frame to one in map pixels, on level ground. */
kilim_point map_distance(const kilim_view *view, const kilim_grid *grid, kilim_point distance);

/* These take `layer` NULL for the map's own plane. */
kilim_point to_frame(const kilim_view *view, const kilim_layer *layer, kilim_point point);
kilim_point from_frame(const kilim_view *view, const kilim_layer *layer, kilim_point point);

/* Holds all cells that show, within a finite map. */
kilim_area visible_cells(const kilim_view *view, const kilim_map *map, const kilim_layer *layer);

kilim_area area_between(kilim_coord a, kilim_coord b);
kilim_area area_within(kilim_area a, kilim_area b);
kilim_rect rect_between(kilim_point a, kilim_point b);
bool rects_overlap(kilim_rect a, kilim_rect b);

kilim_transform rotation_by(double degrees);
kilim_point transformed(kilim_transform transform, kilim_point point);
kilim_point untransformed(kilim_transform transform, kilim_point point);

/* Held to what cairo's coordinates can hold, which have 24 bits. */
kilim_point within_cairo(kilim_point point);

static inline double distance_between(kilim_point a, kilim_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

#endif
