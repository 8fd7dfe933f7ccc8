/* Changing a map in steps that can be undone: for editors, and for games in which the player builds.
 *
 * An edit that fails changes nothing, and one that changes nothing leaves no step. Text and arrays are copied.
 *
 * The map may also be changed directly, with build.h. That makes no step, and undoing restores only what its own step
 * changed. It passes over layers and objects that have been removed directly, and land that no longer fits. A direct
 * change to the map's size or tile size, or renumbering or removing tilesets, makes the history forget all its steps.
 */
#ifndef KILIM_EDIT_H
#define KILIM_EDIT_H

#include <kilim/automap.h>
#include <kilim/build.h>
#include <kilim/object.h>
#include <kilim/terrain.h>
#include <kilim/wang.h>

KILIM_BEGIN_DECLS

typedef struct kilim_history kilim_history;

/* Fails for a world. The caller destroys it, which leaves the map as it is; destroying NULL is fine. */
KILIM_API kilim_history *kilim_history_create(kilim_map *map, kilim_error *error);
KILIM_API void kilim_history_destroy(kilim_history *history);

/* Bounds the steps that can be undone, by their number and by the bytes that they hold. 0 is no bound, as at first.
 * The oldest steps are freed whenever a new one ends, but never the newest. */
KILIM_API void kilim_history_set_limits(kilim_history *history, size_t steps, size_t bytes);

/* Ends an open step, and frees all steps. The map and the history's state stay as they are. */
KILIM_API void kilim_history_clear(kilim_history *history);

/* Each edit is a step, but those from begin to end are one. `name` is not copied. Beginning, undoing and redoing
 * first end an open step. */
KILIM_API void kilim_history_begin(kilim_history *history, const char *name);
KILIM_API void kilim_history_end(kilim_history *history);

/* Takes the open step back and keeps all that could be redone: begin, edit, draw and cancel make a preview.
 * Without memory it is false, and what is left of the step stays as a step. */
KILIM_API bool kilim_history_cancel(kilim_history *history, kilim_error *error);

/* Both fail where there is no such step. Without memory they stop within the step, and the next call goes on. */
KILIM_API bool kilim_history_undo(kilim_history *history, kilim_error *error);
KILIM_API bool kilim_history_redo(kilim_history *history, kilim_error *error);

/* The name of the step that would be undone or redone, or NULL. */
KILIM_API const char *kilim_history_get_undo_name(const kilim_history *history);
KILIM_API const char *kilim_history_get_redo_name(const kilim_history *history);

/* A number for the map's present state: 0 at first, and the same again when undoing or redoing leads back to it.
 * Keep it when saving, to know later whether anything is unsaved. Direct changes do not count. */
KILIM_API uint64_t kilim_history_get_state(const kilim_history *history);

/* Cells, as with the functions of like names in build.h. What lies outside a finite map is left out. */

/* 0 empties it. */
KILIM_API bool kilim_edit_set_cell(kilim_history *history, kilim_layer *layer, kilim_coord at, kilim_cell cell,
                                   kilim_error *error);

KILIM_API bool kilim_edit_stamp(kilim_history *history, kilim_layer *layer, kilim_coord at,
                                const kilim_pattern *pattern, kilim_error *error);

KILIM_API bool kilim_edit_fill_rectangle(kilim_history *history, kilim_layer *layer, kilim_area area,
                                         const kilim_pattern *pattern, kilim_error *error);

KILIM_API bool kilim_edit_erase(kilim_history *history, kilim_layer *layer, kilim_area area, kilim_error *error);

KILIM_API bool kilim_edit_flood_fill(kilim_history *history, kilim_layer *layer, kilim_coord start, kilim_area within,
                                     const kilim_pattern *pattern, kilim_error *error);

/* The map, as with the functions of like names in build.h. */

KILIM_API bool kilim_edit_resize(kilim_history *history, int width, int height, kilim_coord offset, kilim_error *error);
KILIM_API bool kilim_edit_set_tile_size(kilim_history *history, int width, int height, kilim_error *error);

KILIM_API bool kilim_edit_set_background(kilim_history *history, kilim_color background, kilim_error *error);

/* As kilim_map_add_tileset and kilim_map_load_tileset. Undoing leaves a tileset that direct changes have put to use. */
KILIM_API const kilim_tileset *kilim_edit_add_tileset(kilim_history *history, const kilim_tileset_desc *desc,
                                                      kilim_error *error);
KILIM_API const kilim_tileset *kilim_edit_load_tileset(kilim_history *history, const char *path, kilim_error *error);

/* As kilim_map_remove_tileset. */
KILIM_API bool kilim_edit_remove_tileset(kilim_history *history, const kilim_tileset *tileset, kilim_error *error);

/* The next two put a new tileset in the place of one, which may be missing, and return it. Cells and objects then show
 * its tiles. Where it needs more ids, later tilesets move up with their cells. Both fail for an LDtk level. */

/* The new one is read from the TSX or JSON file `path`; or, unless `data` is NULL, from bytes that are yet to be saved
 * there, as kilim_map_write_tileset gives them. */
KILIM_API const kilim_tileset *kilim_edit_replace_tileset(kilim_history *history, const kilim_tileset *tileset,
                                                          const char *path, const void *data, size_t size,
                                                          kilim_error *error);

/* The new one is a copy whose sheet is `image`, which came from a file. Tiles keep their ids; but where the sheet of a
 * tileset inside the map has more columns, they keep their places in it. With NULL, the copy has the same files as they
 * are now: those that were missing, and what kilim_map_reload_image has read. */
KILIM_API const kilim_tileset *kilim_edit_set_tileset_image(kilim_history *history, const kilim_tileset *tileset,
                                                            const kilim_image *image, kilim_error *error);

/* Replaces all of a tileset's Wang sets; pointers to the old ones are void from then on. A set's or colour's
 * `properties` are NULL, or those of one that the tileset has. */
KILIM_API bool kilim_edit_set_wang_sets(kilim_history *history, const kilim_tileset *tileset,
                                        const kilim_wang_set *sets, size_t count, kilim_error *error);

/* Tiles, as with the functions of like names in build.h. Editing shapes gives the tile another `collision` layer. */

KILIM_API bool kilim_edit_set_tile_class(kilim_history *history, kilim_cell tile, const char *class_name,
                                         kilim_error *error);
KILIM_API bool kilim_edit_set_tile_animation(kilim_history *history, kilim_cell tile,
                                             const kilim_animation_frame *frames, size_t frame_count,
                                             kilim_error *error);
KILIM_API bool kilim_edit_add_tile_shape(kilim_history *history, kilim_cell tile, const kilim_point *points,
                                         size_t point_count, kilim_error *error);

/* The object at that index in the tile's `collision` layer. */
KILIM_API bool kilim_edit_remove_tile_shape(kilim_history *history, kilim_cell tile, size_t index, kilim_error *error);

/* Its weight among the tiles that a random choice is made from: 0 or more. */
KILIM_API bool kilim_edit_set_tile_probability(kilim_history *history, kilim_cell tile, double probability,
                                               kilim_error *error);

/* Land, as with the functions of like names in terrain.h. */

KILIM_API bool kilim_edit_set_terrain(kilim_history *history, const kilim_terrain_desc *desc, kilim_error *error);
KILIM_API bool kilim_edit_place_heights(kilim_history *history, kilim_coord offset, kilim_error *error);
KILIM_API bool kilim_edit_write_heights(kilim_history *history, const uint8_t *heights, size_t *smoothed,
                                        kilim_error *error);
KILIM_API bool kilim_edit_load_heights(kilim_history *history, const char *path, int highest, size_t *smoothed,
                                       kilim_error *error);
KILIM_API bool kilim_edit_raise_land(kilim_history *history, kilim_area corners, kilim_error *error);
KILIM_API bool kilim_edit_lower_land(kilim_history *history, kilim_area corners, kilim_error *error);
KILIM_API bool kilim_edit_level_land(kilim_history *history, kilim_area corners, int height, kilim_error *error);
KILIM_API bool kilim_edit_add_foundation(kilim_history *history, kilim_area cells, kilim_error *error);
KILIM_API bool kilim_edit_remove_foundation(kilim_history *history, kilim_area cells, kilim_error *error);

/* Moves all land up, with its foundations and its water, which makes room to dig below what was height 0.
 * Fails for fewer than 0 levels, and where a height would pass KILIM_HEIGHT_MAX. */
KILIM_API bool kilim_edit_lift_land(kilim_history *history, int levels, kilim_error *error);

/* Layers and objects. Undoing a removal brings back the very same pointer, and a layer's sprites with it. What an
 * undone or cancelled step added may be freed by the next edit, so look for kept pointers in the map first. What a step
 * removed is freed with that step. */

/* `group` and `index` are as for kilim_layer_move. */
KILIM_API kilim_layer *kilim_edit_add_layer(kilim_history *history, kilim_layer_kind kind, const char *name,
                                            kilim_layer *group, size_t index, kilim_error *error);
KILIM_API bool kilim_edit_move_layer(kilim_history *history, kilim_layer *layer, kilim_layer *group, size_t index,
                                     kilim_error *error);
KILIM_API bool kilim_edit_remove_layer(kilim_history *history, kilim_layer *layer, kilim_error *error);

/* A copy just in front of the original, with its cells, objects and children but no sprites. All get ids of their own.
 */
KILIM_API kilim_layer *kilim_edit_copy_layer(kilim_history *history, const kilim_layer *original, kilim_error *error);

/* As kilim_layer_set_values. Undoing restores only the values that this changed. */
KILIM_API bool kilim_edit_set_layer(kilim_history *history, kilim_layer *layer, const kilim_layer_values *values,
                                    kilim_error *error);

/* As kilim_layer_add_tile_object. */
KILIM_API kilim_object *kilim_edit_add_tile_object(kilim_history *history, kilim_layer *layer, kilim_cell tile,
                                                   kilim_point position, kilim_error *error);

/* As kilim_layer_add_shape. */
KILIM_API kilim_object *kilim_edit_add_shape(kilim_history *history, kilim_layer *layer, kilim_shape shape,
                                             kilim_rect box, kilim_error *error);

/* As kilim_object_copy. The original may have been removed by a step that the history still has. */
KILIM_API kilim_object *kilim_edit_copy_object(kilim_history *history, const kilim_object *original, kilim_layer *layer,
                                               kilim_error *error);

/* As kilim_object_transfer. */
KILIM_API bool kilim_edit_transfer_object(kilim_history *history, kilim_object *object, kilim_layer *layer,
                                          kilim_error *error);
KILIM_API bool kilim_edit_remove_object(kilim_history *history, kilim_object *object, kilim_error *error);

/* As kilim_object_set_values. Undoing restores only the values that this changed. */
KILIM_API bool kilim_edit_set_object(kilim_history *history, kilim_object *object, const kilim_object_values *values,
                                     kilim_error *error);

/* Properties, as for kilim_map_set_property. */

/* The object if there is one, else the layer, else the tile, else the map. */
typedef struct kilim_property_owner {
    kilim_layer *layer;
    kilim_object *object;
    kilim_cell tile;
} kilim_property_owner;

KILIM_API bool kilim_edit_set_property(kilim_history *history, kilim_property_owner owner,
                                       const kilim_property *property, kilim_error *error);

KILIM_API bool kilim_edit_remove_property(kilim_history *history, kilim_property_owner owner, const char *name,
                                          kilim_error *error);

/* Rules, as in automap.h and wang.h. */

KILIM_API bool kilim_edit_automap(kilim_history *history, const kilim_automap *rules,
                                  const kilim_automap_options *options, kilim_error *error);

KILIM_API bool kilim_edit_paint_wang(kilim_history *history, kilim_layer *layer, kilim_coord cell, unsigned places,
                                     const kilim_wang_brush *brush, kilim_error *error);

KILIM_API bool kilim_edit_paint_wang_corners(kilim_history *history, kilim_layer *layer, kilim_area corners,
                                             const bool *painted, const kilim_wang_brush *brush, kilim_error *error);

KILIM_API bool kilim_edit_close_wang_gaps(kilim_history *history, kilim_layer *layer, const kilim_wang_brush *brush,
                                          kilim_error *error);

KILIM_API size_t kilim_history_find_wang_gaps(const kilim_history *history, const kilim_layer *layer,
                                              kilim_wang_gap *gaps, size_t capacity);

KILIM_END_DECLS

#endif
