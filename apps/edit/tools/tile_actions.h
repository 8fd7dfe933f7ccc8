/* What is done to a tile in its tileset: its flags, its collision shapes and its animation. */
#ifndef APPS_EDIT_TOOLS_TILE_ACTIONS_H
#define APPS_EDIT_TOOLS_TILE_ACTIONS_H

#include "edit/tools/editor.h"

/* The palette's editors work on the first of the brush's tiles, or NULL. */
const kilim_tile *chosen_tile(const app_editor *editor);

/* All of them, each once, as an array of kilim_property_owner that the caller unrefs. */
GArray *chosen_tiles(const app_editor *editor);

/* Within the open step: has a bool property be true, or else false or absent. */
bool tile_set_flag(app_editor *editor, const kilim_tile *tile, const char *name, bool value);

/* The corners of a collision shape in the tile's pixels, or points along it if it is round. The caller unrefs them. */
GArray *tile_shape_points(const kilim_tile *tile, size_t index);

/* Whether nothing is lost by making it anew with other corners: it has those, and no name, class or properties. */
bool tile_shape_is_plain(const kilim_tile *tile, size_t index);

/* The last shape that holds or touches a point, or SIZE_MAX. */
size_t tile_shape_at(const kilim_tile *tile, kilim_point point, double reach);

/* How a tileset says which of its tiles are solid. */
typedef enum app_solidity {
    SOLID_UNSAID,
    SOLID_BY_SHAPES, /* some have collision shapes, and none has the flag */
    SOLID_BY_FLAG
} app_solidity;

app_solidity tileset_solidity(const kilim_tileset *tileset);

/* Each of the rest is a step, on the chosen tile. */

/* These two change all the chosen tiles. */
void tiles_set_class(app_editor *editor, const char *class_name);
void tiles_set_probability(app_editor *editor, double probability);

/* Removes the shape of that index, if there is one, and adds a polygon, if there are points. A tile's first shape
 * also marks it solid, unless its tileset goes by shapes alone. */
void tile_replace_shape(app_editor *editor, size_t index, const kilim_point *points, size_t count);
void tile_clear_shapes(app_editor *editor);

enum {
    USUAL_FRAME_MILLISECONDS = 150
};

/* Makes the chosen tiles of its tileset its frames. */
void tile_animate_chosen(app_editor *editor);
void tile_add_frame(app_editor *editor, const kilim_tile *frame);

/* With SIZE_MAX, these are about all frames. */
void tile_remove_frame(app_editor *editor, size_t index);
void tile_time_frame(app_editor *editor, size_t index, int milliseconds);

#endif
