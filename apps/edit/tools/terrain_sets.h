/* Making terrains: the colours of a tileset's Wang sets, and where its tiles have them. */
#ifndef APPS_EDIT_TOOLS_TERRAIN_SETS_H
#define APPS_EDIT_TOOLS_TERRAIN_SETS_H

#include "edit/tools/editor.h"

/* From the middle of a square of side 1 to each of its Wang places. */
extern const kilim_point WANG_PLACES[8];

/* The one nearest to a point of that square, among those that such a set uses. */
int nearest_wang_place(kilim_wang_type type, kilim_point point);

/* From that square to a tile's pixels: the whole tile, or on a map of diamonds the diamond at its foot. */
cairo_matrix_t terrain_square(const kilim_grid *grid, const kilim_tile *tile);

/* The eight colours of a tile, or NULL where the set does not list it. */
const uint8_t *terrain_colors_of(const kilim_wang_set *set, uint32_t tile_id);

/* Each of the next three is a step. This one adds a terrain to the set of that index, or else to a new one of `type`,
 * and makes it the editor's. */
void terrain_add(app_editor *editor, const kilim_tileset *tileset, size_t set_index, kilim_wang_type type,
                 const char *name, kilim_color color);

/* These are about the editor's terrain. A set goes with its last one. */
void terrain_change(app_editor *editor, const char *name, kilim_color color);
void terrain_remove(app_editor *editor);

/* Within the open step: gives a tile's places a colour of the editor's set, or 0 for none. */
bool terrain_mark(app_editor *editor, uint32_t tile_id, unsigned places, int color);

#endif
