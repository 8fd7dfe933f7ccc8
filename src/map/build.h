/* What the files behind <kilim/build.h> share. */
#ifndef KL_MAP_BUILD_H
#define KL_MAP_BUILD_H

#include "base/limits.h"
#include "map/map.h"
#include <kilim/build.h>

#define KL_REFUSE(error, ...) KL_FAIL(error, KILIM_ERROR_ARGUMENT, __VA_ARGS__)

/* False for NaN too. */
static inline bool kl_is_in_range(kilim_point point)
{
    return fabs(point.x) <= KL_MAX_COORD && fabs(point.y) <= KL_MAX_COORD;
}

static inline bool kl_area_holds(kilim_area outer, kilim_area inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && (int64_t)inner.x + inner.width <= outer.x + outer.width &&
           (int64_t)inner.y + inner.height <= outer.y + outer.height;
}

static inline bool kl_area_has(kilim_area area, kilim_coord cell)
{
    return kl_area_holds(area, (kilim_area){cell.x, cell.y, 1, 1});
}

/* The cells that may hold tiles: a finite map's grid, or all within KL_MAX_CELL_COORD. */
kilim_area kl_map_room(const kilim_map *map);

/* The part of an area that lies within kl_map_room. */
kilim_area kl_clip_to_room(const kilim_map *map, kilim_area area);

/* kl_map_set_grid, for a grid that a caller has given. */
bool kl_map_set_given_grid(kilim_map *map, const kilim_grid *grid, kilim_error *error);

/* Fails for NULL and for a world, saying that `what` needs a map. */
bool kl_check_map(const kilim_map *map, const char *what, kilim_error *error);

/* Whether it is in a group or at a map's top level. False for NULL, a removed layer and a tile's collision layer. */
bool kl_layer_is_listed(const kilim_layer *layer);

/* Fails where a layer cannot move into a group, which may be NULL. */
bool kl_check_group(const kilim_layer *layer, const kilim_layer *group, kilim_error *error);

/* One of the three, or else the map. */
typedef struct kl_property_owner {
    kilim_map *map;
    kilim_layer *layer;
    kilim_object *object;
    kilim_tile *tile;
} kl_property_owner;

const kilim_properties **kl_owner_properties(kl_property_owner owner);

/* As kl_property_prepare and kl_properties_swap, for an owner's set. The second records the change. */
bool kl_owner_prepare_property(kl_property_owner owner, const kilim_property *given, kl_loose_property *copy,
                               kilim_error *error);
bool kl_owner_swap_property(kl_property_owner owner, const char *name, kl_loose_property *other);

/* The lives of layers and objects, as lifetime.c describes them. Retaining and releasing do nothing for NULL. */

void kl_layer_retain(kilim_layer *layer);
void kl_layer_release(kl_store *store, kilim_layer *layer);
void kl_object_retain(kilim_object *object);
void kl_object_release(kl_store *store, kilim_object *object);

/* Takes one that is attached out of its group or layer. The caller has a reference to it. */
void kl_layer_detach(kilim_layer *layer);
void kl_object_detach(kilim_object *object);

/* Put a layer into a group (NULL for the top level), and an object into a layer at the place that `serial` gives.
 * Either may be attached or detached. When out of memory, the second returns false and changes nothing. */
void kl_layer_put(kilim_layer *layer, kilim_layer *group, size_t index);
bool kl_object_put(kilim_object *object, kilim_layer *layer, uint64_t serial);

void kl_layer_destroy(kilim_layer *layer);
void kl_object_destroy(kilim_object *object); /* an attached one */
void kl_map_destroy_layers(kilim_map *map);

/* Retain and release the text, image and tile that a layer's or object's struct, or a copy of it, points to. */
void kl_layer_retain_values(kl_store *store, const kilim_layer *layer);
void kl_layer_release_values(kl_store *store, const kilim_layer *layer);
void kl_object_retain_values(kl_store *store, const kilim_object *object);
void kl_object_release_values(kl_store *store, const kilim_object *object);

/* Retains those of a layer that has been loaded, and of its objects. */
void kl_layer_count_references(kilim_layer *layer);

/* Makes the counters of ids valid, if this is their first use. */
void kl_map_find_next_ids(kilim_map *map);

/* Gives out an id that no layer, or no object, of the map has; 0 once they have run out. */
int kl_map_take_layer_id(kilim_map *map);
int kl_map_take_object_id(kilim_map *map);
int kl_take_id(int *next);

/* How many gids a tileset takes. */
uint64_t kl_tileset_id_span(const kilim_tileset *tileset);

/* The index of a tileset in the map's list; tilesets.count where it is not listed. */
size_t kl_map_find_tileset(const kilim_map *map, const kilim_tileset *tileset);
void kl_map_unlist_tileset(kilim_map *map, size_t index);

/* Fails, naming the place, where a cell, an object or the water shows a tile of a listed tileset. */
bool kl_check_tileset_unused(const kilim_map *map, const kilim_tileset *tileset, kilim_error *error);

static inline kilim_tile kl_plain_tile(const kilim_tileset *tileset, size_t id, const kilim_image *image,
                                       kilim_area source)
{
    return (kilim_tile){
        .tileset = tileset, .id = (uint32_t)id, .class_name = "", .image = image, .source = source, .probability = 1};
}

/* Release all that a tile refers to, or only its collision shapes, and leave it without. */
void kl_tile_clear(kl_store *store, kilim_tile *tile);
void kl_tile_clear_shapes(kl_store *store, kilim_tile *tile);

static inline const kilim_image *kl_image_of(const kl_image_origin *origin)
{
    return origin ? origin->image : NULL;
}

/* Gives a tileset the gids after those in use, and lists it. */
bool kl_map_append_tileset(kilim_map *map, kilim_tileset *tileset, kilim_error *error);

/* The tile that a cell shows, to be changed. Fails where the map has none. */
kilim_tile *kl_map_edit_tile(kilim_map *map, kilim_cell cell, kilim_error *error);

/* The same, with an editable set of properties that its objects inherit from. */
kilim_tile *kl_map_edit_tile_properties(kilim_map *map, kilim_cell cell, kilim_error *error);

/* Note that a tileset or tile of the map is no longer as its file has it. */
void kl_map_note_tileset_change(kilim_map *map, const kilim_tileset *tileset, bool changes_look);

static inline void kl_map_note_tile_change(kilim_map *map, const kilim_tile *tile, bool changes_look)
{
    kl_map_note_tileset_change(map, tile->tileset, changes_look);
}

/* The same for a tile's frames. False without memory. */
bool kl_map_note_animation(kilim_map *map, const kilim_tile *tile);

bool kl_check_frames(const kilim_tile *tile, const kilim_animation_frame *frames, size_t count, kilim_error *error);

/* Rewrites every gid that the map holds: in cells, objects and the water. The rule keeps 0, and gives it for no other.
 */
typedef kilim_cell kl_gid_rule(const void *user, kilim_cell cell);
void kl_map_rewrite_gids(kilim_map *map, kl_gid_rule *rule, const void *user);

/* Fails where the gids of the map's tilesets, or those in use, would be too high if they rose by `shift`. */
bool kl_check_gid_shift(const kilim_map *map, uint64_t shift, kilim_error *error);

/* Fails unless the tileset is one of the map's. */
bool kl_check_tileset_listed(const kilim_map *map, const kilim_tileset *tileset, kilim_error *error);

/* Gives a new layer the values and properties of another of its kind, but not its id. False without memory. */
bool kl_layer_copy_values(kilim_layer *layer, const kilim_layer *original);

/* The scenery tile that shows a part of an image, which is made the first time. NULL on failure. */
const kilim_tile *kl_map_scenery_tile(kilim_map *map, const kilim_image *image, kilim_area source, kilim_error *error);

/* Has a tile object inherit from its tile's set, which may be NULL. False without memory. */
bool kl_object_inherit(kilim_object *object, const kilim_properties *of_tile);

/* A group takes no blend mode, but keeps one that its file gave it. */
bool kl_layer_takes_blend(const kilim_layer *layer, kilim_blend blend);

#endif
