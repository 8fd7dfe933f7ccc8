/* Covering land with terrains by its height: a bed under the water, a shore round it, and so on up to the peaks. */
#ifndef APPS_EDIT_TOOLS_LAND_COVER_H
#define APPS_EDIT_TOOLS_LAND_COVER_H

#include "edit/tools/tool.h"

#include <glib.h>
#include <kilim/kilim.h>

/* In the order that they are painted, so that a later one wins. */
typedef enum app_zone {
    ZONE_LAND,
    ZONE_PEAKS,
    ZONE_SHORE,
    ZONE_SHALLOWS,
    ZONE_DEEPS,
    ZONE_COUNT
} app_zone;

#define WATER_ZONES (1U << ZONE_SHORE | 1U << ZONE_SHALLOWS | 1U << ZONE_DEEPS)

/* What the user has chosen. Terrains are kept by name, which outlasts changes to their tileset. */
typedef struct app_cover {
    GQuark terrains[ZONE_COUNT]; /* 0 to guess one, and that of "" for none */
    kilim_cell shore_tile;       /* serves where the map has no terrains */
} app_cover;

/* Zeroed where the zone is left as it is. */
kilim_wang_brush cover_terrain(const app_editor *editor, app_zone zone);

/* The map's first tile layer, which lies under the water; or NULL. */
kilim_layer *ground_layer(const kilim_map *map);

typedef struct app_cover_plan {
    kilim_area corners;
    unsigned zones; /* a bit for each */
    int peak_height;
    bool is_round; /* only the corners in the circle that fits the area */
} app_cover_plan;

/* Within the open step. It leaves ground alone that is hidden or locked. */
bool cover_land(app_editor *editor, app_cover_plan plan);

/* How far a corner lies from the middle of an area of corners. */
double distance_from_middle(kilim_area corners, kilim_coord corner);

#endif
