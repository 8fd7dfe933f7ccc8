/* Changing a map in steps that can be undone: for editors, and for games in which the player builds.
 *
 * An edit that fails changes nothing, and one that changes nothing leaves no step. Text and arrays are copied.
 * While a map has a history, change its layers, cells, objects, tilesets and heights through that history alone.
 */
#ifndef KILIM_EDIT_H
#define KILIM_EDIT_H

#include <kilim/build.h>
#include <kilim/object.h>
#include <kilim/terrain.h>

KILIM_BEGIN_DECLS

typedef struct kilim_history kilim_history;

/* Fails for a world. The caller destroys it before the map, which stays as it is; destroying NULL is fine. */
KILIM_API kilim_history *kilim_history_create(kilim_map *map, kilim_error *error);
KILIM_API void kilim_history_destroy(kilim_history *history);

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
 * Keep it when saving, to know later whether anything is unsaved. */
KILIM_API uint64_t kilim_history_get_state(const kilim_history *history);

/* Cells. What lies outside a finite map is left out. One edit covers at most 2^26 cells. */

/* 0 empties it. */
KILIM_API bool kilim_edit_set_cell(kilim_history *history, kilim_layer *layer, kilim_coord at, kilim_cell cell,
                                   kilim_error *error);

/* A block of cells, row by row. Its empty cells are holes, through which the layer stays as it is. */
typedef struct kilim_pattern {
    /* With kilim_layer_read_cells, the area that was copied. Where it lay matters only on staggered and hexagonal
     * maps, on which a pattern keeps its shape wherever it goes. */
    kilim_area area;
    const kilim_cell *cells;
} kilim_pattern;

/* Stamps or pastes a pattern, with its first cell at `at`. */
KILIM_API bool kilim_edit_stamp(kilim_history *history, kilim_layer *layer, kilim_coord at,
                                const kilim_pattern *pattern, kilim_error *error);

/* Repeats a pattern over a rectangle, from its first cell. */
KILIM_API bool kilim_edit_fill_rectangle(kilim_history *history, kilim_layer *layer, kilim_area area,
                                         const kilim_pattern *pattern, kilim_error *error);

KILIM_API bool kilim_edit_erase(kilim_history *history, kilim_layer *layer, kilim_area area, kilim_error *error);

/* Repeats a pattern over the cells that equal `start` and are joined to it by their sides, within an area.
 * All zero means the map, or on an infinite map the layer's used cells. */
KILIM_API bool kilim_edit_flood_fill(kilim_history *history, kilim_layer *layer, kilim_coord start, kilim_area within,
                                     const kilim_pattern *pattern, kilim_error *error);

/* The map. */

/* Gives a finite map another size in cells, with what was at cell (0, 0) at `offset`. Cells and heights that no
 * longer fit are dropped; objects and image layers move along, and are all kept. An odd offset along a stagger axis
 * flips `stagger_even`, so that the same cells stay the shifted ones. */
KILIM_API bool kilim_edit_resize(kilim_history *history, int width, int height, kilim_coord offset, kilim_error *error);

/* Changes the size of the cells. Objects keep the coordinates that they are stored in. */
KILIM_API bool kilim_edit_set_tile_size(kilim_history *history, int width, int height, kilim_error *error);

KILIM_API bool kilim_edit_set_background(kilim_history *history, kilim_color background, kilim_error *error);

/* As kilim_map_add_tileset and kilim_map_load_tileset. */
KILIM_API const kilim_tileset *kilim_edit_add_tileset(kilim_history *history, const kilim_tileset_desc *desc,
                                                      kilim_error *error);
KILIM_API const kilim_tileset *kilim_edit_load_tileset(kilim_history *history, const char *path, kilim_error *error);

/* Land, as with the functions of like names in terrain.h. */

KILIM_API bool kilim_edit_set_terrain(kilim_history *history, const kilim_terrain_desc *desc, kilim_error *error);
KILIM_API bool kilim_edit_raise_land(kilim_history *history, kilim_area corners, kilim_error *error);
KILIM_API bool kilim_edit_lower_land(kilim_history *history, kilim_area corners, kilim_error *error);
KILIM_API bool kilim_edit_level_land(kilim_history *history, kilim_area corners, int height, kilim_error *error);
KILIM_API bool kilim_edit_add_foundation(kilim_history *history, kilim_area cells, kilim_error *error);
KILIM_API bool kilim_edit_remove_foundation(kilim_history *history, kilim_area cells, kilim_error *error);

/* Layers and objects. Undoing a removal brings back the very same pointer, though not a layer's sprites. What an
 * undone or cancelled step added may be freed by the next edit, so look for kept pointers in the map first. */

/* `group` and `index` are as for kilim_layer_move. */
KILIM_API kilim_layer *kilim_edit_add_layer(kilim_history *history, kilim_layer_kind kind, const char *name,
                                            kilim_layer *group, size_t index, kilim_error *error);
KILIM_API bool kilim_edit_move_layer(kilim_history *history, kilim_layer *layer, kilim_layer *group, size_t index,
                                     kilim_error *error);
KILIM_API bool kilim_edit_remove_layer(kilim_history *history, kilim_layer *layer, kilim_error *error);

/* What can be changed of a layer: get them, change some, and set them. */
typedef struct kilim_layer_values {
    const char *name, *class_name;
    kilim_point offset, parallax;
    double opacity;
    const kilim_image *image; /* IMAGE */
    kilim_blend blend;
    kilim_sorting sorting;
    kilim_color tint;
    bool visible, locked;
    bool repeat_x, repeat_y; /* IMAGE */
} kilim_layer_values;

KILIM_API kilim_layer_values kilim_layer_get_values(const kilim_layer *layer);
KILIM_API bool kilim_edit_set_layer(kilim_history *history, kilim_layer *layer, const kilim_layer_values *values,
                                    kilim_error *error);

/* As kilim_layer_add_tile_object. */
KILIM_API kilim_object *kilim_edit_add_tile_object(kilim_history *history, kilim_layer *layer, kilim_cell tile,
                                                   kilim_point position, kilim_error *error);

/* As kilim_layer_add_shape. */
KILIM_API kilim_object *kilim_edit_add_shape(kilim_history *history, kilim_layer *layer, kilim_shape shape,
                                             kilim_rect box, kilim_error *error);

/* A copy with an id of its own, last in `layer`. The original is of the same map, and may have been removed. */
KILIM_API kilim_object *kilim_edit_copy_object(kilim_history *history, const kilim_object *original, kilim_layer *layer,
                                               kilim_error *error);

/* Makes it the last of another layer, or of its own. */
KILIM_API bool kilim_edit_transfer_object(kilim_history *history, kilim_object *object, kilim_layer *layer,
                                          kilim_error *error);
KILIM_API bool kilim_edit_remove_object(kilim_history *history, kilim_object *object, kilim_error *error);

typedef struct kilim_object_values {
    const char *name, *class_name;
    kilim_point position; /* in the layer's map pixels */
    double width, height, rotation;
    uint32_t flips; /* TILE: KILIM_CELL_FLIP_X and KILIM_CELL_FLIP_Y */
    bool visible;
} kilim_object_values;

KILIM_API kilim_object_values kilim_object_get_values(const kilim_object *object);
KILIM_API bool kilim_edit_set_object(kilim_history *history, kilim_object *object, const kilim_object_values *values,
                                     kilim_error *error);

/* Properties, as for kilim_map_set_property. */

/* The object if there is one, else the layer, else the map. */
typedef struct kilim_property_owner {
    kilim_layer *layer;
    kilim_object *object;
} kilim_property_owner;

KILIM_API bool kilim_edit_set_property(kilim_history *history, kilim_property_owner owner,
                                       const kilim_property *property, kilim_error *error);

/* An inherited property of that name shows again. */
KILIM_API bool kilim_edit_remove_property(kilim_history *history, kilim_property_owner owner, const char *name,
                                          kilim_error *error);

/* Autotiling. Painting colours the corners and sides of cells, and each cell then shows a tile of the Wang set with
 * its colours. Where the set has none it shows the nearest, and the history remembers what was wanted. So the result
 * depends on what was painted where, and never on the order. */

/* A cell's places, as bits in the order of kilim_wang_tile's colours. On isometric, staggered and hexagonal maps,
 * "top" is the side at the upper right. */
typedef enum kilim_wang_place {
    KILIM_WANG_TOP = 1,
    KILIM_WANG_TOP_RIGHT = 2,
    KILIM_WANG_RIGHT = 4,
    KILIM_WANG_BOTTOM_RIGHT = 8,
    KILIM_WANG_BOTTOM = 16,
    KILIM_WANG_BOTTOM_LEFT = 32,
    KILIM_WANG_LEFT = 64,
    KILIM_WANG_TOP_LEFT = 128,
    KILIM_WANG_WHOLE_CELL = 255
} kilim_wang_place;

typedef struct kilim_wang_brush {
    const kilim_tileset *tileset;
    const kilim_wang_set *set; /* one of the tileset's */
    int color;                 /* from 1; 0 erases */
} kilim_wang_brush;

/* Colours places of a cell, also in the neighbours that share them. Those that the set has no use for are skipped. */
KILIM_API bool kilim_edit_paint_wang(kilim_history *history, kilim_layer *layer, kilim_coord cell, unsigned places,
                                     const kilim_wang_brush *brush, kilim_error *error);

/* A cell whose combination of colours the set lacks. */
typedef struct kilim_wang_gap {
    kilim_coord cell;
    const kilim_wang_set *set;
    uint8_t colors[8];
} kilim_wang_gap;

/* How many gaps painting has left in a layer. The first `capacity` of them are written to `gaps`. */
KILIM_API size_t kilim_history_find_wang_gaps(const kilim_history *history, const kilim_layer *layer,
                                              kilim_wang_gap *gaps, size_t capacity);

KILIM_END_DECLS

#endif
