/* Between the flat map and the picture of a view, which may be turned and have land. */
#ifndef KL_SCENE_PROJECTION_H
#define KL_SCENE_PROJECTION_H

#include "grid/turn.h"
#include "map/terrain.h"

/* A cell as a view sees it. */
typedef struct kl_plot {
    kilim_coord cell, seen; /* on the map, and on the turned grid */
    kl_facet surface;       /* what things lie on: the land, the water or a foundation's top */
    kl_facet below;         /* the same without the foundation */
    bool has_walls;
} kl_plot;

/* The cell may lie outside the map. */
kl_plot kl_plot_of(const kilim_map *map, kilim_coord cell, int quarters);

/* Where a point of the map is, once turned and lifted by `lift` pixels. */
kilim_point kl_project(const kilim_map *map, int quarters, kilim_point point, double lift);

/* The point of the map whose surface shows at a point of the picture. On a wall, it is the one at the top. */
kilim_point kl_unproject(const kilim_map *map, int quarters, kilim_point seen);

/* The cell whose ground or walls cover a point of the picture, to the pixel. */
kilim_coord kl_cell_seen_at(const kilim_map *map, int quarters, kilim_point seen);

/* Holds the anchors of these cells in the picture, for surfaces within `levels`. */
kl_box kl_anchors_seen(const kilim_map *map, int quarters, kilim_area cells, kl_levels levels);

#endif
