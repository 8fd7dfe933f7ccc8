/* Making a map's land anew, from a seed or from a picture. */
#ifndef APPS_EDIT_TOOLS_LAND_MAKER_H
#define APPS_EDIT_TOOLS_LAND_MAKER_H

#include "edit/tools/editor.h"

typedef enum app_land_shape {
    LAND_HILLS,
    LAND_VALLEY, /* low in the middle */
    LAND_ISLAND
} app_land_shape;

typedef struct app_land_plan {
    const char *picture; /* a height map's path; NULL to use the next three */
    int seed;
    app_land_shape shape;
    int hill_width; /* in cells */
    int highest, water_level;
    unsigned zones; /* that get a terrain; see land_cover.h */
} app_land_plan;

/* Within the open step. Bare ground that gets no terrain is filled with one tile. */
bool make_land(app_editor *editor, const app_land_plan *plan);

/* Gives the map's water that level, and if it has had none, a tile that seems to be water. */
bool set_water_level(app_editor *editor, int level);
bool set_water_tile(app_editor *editor, kilim_cell tile);

#endif
