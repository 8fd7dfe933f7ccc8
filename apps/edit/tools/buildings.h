/* Buildings: tiles in cells whose base is too wide to stand on a slope, and the foundations that follow them. */
#ifndef APPS_EDIT_TOOLS_BUILDINGS_H
#define APPS_EDIT_TOOLS_BUILDINGS_H

#include "edit/tools/editor.h"

/* By its bool property "building"; else by its footprint, its class or its art. False for NULL. */
bool tile_is_building(const kilim_grid *grid, const kilim_tile *tile);

/* The current layer if it is a tile layer above the ground; else a sorted one, which is added if need be. NULL on
 * failure. */
kilim_layer *layer_for_buildings(app_editor *editor);

/* The current layer; but where the brush would lay a house or a tree flat on the land, that for buildings. */
kilim_layer *layer_for_brush(app_editor *editor);

/* The layer of the building whose art is in front at a point of the frame, with its cell; else NULL. */
kilim_layer *building_at(const app_editor *editor, kilim_point frame_point, kilim_coord *cell);

/* Within the open step, on the current layer. It stays where it is if the other cell is taken or outside the map.
 * Selects its cell. */
bool building_move(app_editor *editor, kilim_coord from, kilim_coord to);

/* The buildings in some cells, and the land under each. */
typedef struct app_survey app_survey;

/* Take one before an edit. NULL on a map that cannot have land. */
app_survey *survey_buildings(const app_editor *editor, kilim_area cells);

/* After that edit, within its step: a building that is new, or whose land has changed, gets the foundation that it
 * needs, and one that has gone takes its own along. Frees the survey, which may be NULL. */
bool foundations_follow(app_editor *editor, app_survey *before);

void survey_destroy(app_survey *survey);

/* Within the open step: gives each building in those cells the foundation that it needs. */
bool foundations_lay(app_editor *editor, kilim_area cells);

#endif
