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

/* The cells that may hold tiles. */
kilim_area kl_map_room(const kilim_map *map);

/* The part of any area that lies among those. */
kilim_area kl_clip_to_room(const kilim_map *map, kilim_area area);

/* Fails for NULL and for a world, saying that `what` needs a map. */
bool kl_check_map(const kilim_map *map, const char *what, kilim_error *error);

/* False for NULL and for a tile's collision layer. */
bool kl_layer_is_listed(const kilim_layer *layer);

/* Takes a layer out of its group and frees nothing; and puts it into a group, or NULL, whose array has room. */
void kl_layer_detach(kilim_layer *layer);
void kl_layer_attach(kilim_layer *layer, kilim_layer *group, size_t index);

/* Removes the sprites of a layer and of all within it. */
void kl_layer_release_sprites(kilim_layer *layer);

/* Takes an object out of its layer and frees nothing; and puts it back by its serial, which fails without memory. */
void kl_object_detach(kilim_object *object);
bool kl_object_attach(kilim_object *object);

/* Gives out an id that no layer, or no object, of the map has; 0 once they have run out. */
int kl_map_take_layer_id(kilim_map *map);
int kl_map_take_object_id(kilim_map *map);

/* Gives a tileset the gids after those in use, and lists it. */
bool kl_map_append_tileset(kilim_map *map, kilim_tileset *tileset, kilim_error *error);

/* The tile that a cell shows, to be changed. Fails where the map has none. */
kilim_tile *kl_map_edit_tile(kilim_map *map, kilim_cell cell, kilim_error *error);

/* Notes that a tile of the map is no longer as its tileset's file has it. */
void kl_map_note_tile_change(kilim_map *map, kilim_cell cell);

/* The scenery tile that shows a part of an image, which is made the first time. NULL on failure. */
const kilim_tile *kl_map_scenery_tile(kilim_map *map, const kilim_image *image, kilim_area source, kilim_error *error);

/* Has a tile object inherit from the set that its tile has now. */
void kl_object_inherit(kilim_object *object);

#endif
