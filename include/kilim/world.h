/* Worlds: where their maps lie, and layers of their own. A world is a kilim_map; stream.h has those that load in parts.
 * "World pixels" are the map pixels of the world, which its views, colliders and own layers use. */
#ifndef KILIM_WORLD_H
#define KILIM_WORLD_H

#include <kilim/build.h>

KILIM_BEGIN_DECLS

/* A world without maps. The grid and `infinite` are not used. The caller destroys it with kilim_map_destroy. */
KILIM_API kilim_map *kilim_world_create(const kilim_map_desc *desc, kilim_error *error);

/* An empty, finite map in front of the world's others, with its (0, 0) at `position`. `name` may be NULL. */
KILIM_API kilim_map *kilim_world_add_map(kilim_map *world, const char *name, const kilim_grid *grid,
                                         kilim_point position, kilim_error *error);

typedef enum kilim_layer_place {
    KILIM_PLACE_IN_FRONT,
    KILIM_PLACE_BEHIND,
    KILIM_PLACE_AMONG /* sorted by feet with that layer of all the maps, and with what they sort together with it */
} kilim_layer_place;

/* Says where a top layer of a world is drawn, relative to the layer or group called `name` in each of its maps.
 * With NULL it is in front of, or behind, all their layers; a new layer is in front. A map without the name is behind.
 * The layer moves in front of those that were placed by a name before, so place them from back to front.
 * Fails for a name that none of the maps has, unless the world is streamed or has no maps yet. */
KILIM_API bool kilim_world_place_layer(kilim_layer *layer, kilim_layer_place place, const char *name,
                                       kilim_error *error);

/* Between a map's pixels and its world's. They also serve a map that was loaded alone from a world. */
KILIM_API kilim_point kilim_map_to_world(const kilim_map *map, kilim_point map_point);
KILIM_API kilim_point kilim_map_from_world(const kilim_map *map, kilim_point world_point);

/* The frontmost loaded map that has a cell at a point, or NULL. */
KILIM_API kilim_map *kilim_world_map_at(const kilim_map *world, kilim_point world_point);

/* What a world knows of one of its maps, loaded or not. One from a file lasts as long as the world, and any other as
 * long as its map. A map that was loaded alone from a world (the option `level`) knows all the levels too, and can be
 * given as `world` to the functions of this header that only read. */
typedef struct kilim_level {
    const char *name;
    const char *iid; /* LDtk's, else empty */
    kilim_rect area; /* in world pixels */
    int depth;       /* LDtk's floor, else 0 */
    kilim_map *map;  /* NULL while it is not loaded */
} kilim_level;

/* NULL for a map that is of no world. */
KILIM_API const kilim_level *kilim_map_get_level(const kilim_map *map);

/* The first with that name or iid, or NULL. */
KILIM_API const kilim_level *kilim_world_find_level(const kilim_map *world, const char *name);

/* These two write at most `capacity` levels, from back to front, and return how many. With NULL for `levels`, they
 * count them all. */

/* The levels that overlap or touch an area; with NULL, all. */
KILIM_API size_t kilim_world_find_levels(const kilim_map *world, const kilim_rect *area, const kilim_level **levels,
                                         size_t capacity);

/* The levels that touch a map, also at a corner, and those that overlap it at its depth or the next up or down. */
KILIM_API size_t kilim_map_find_neighbors(const kilim_map *map, const kilim_level **levels, size_t capacity);

typedef struct kilim_reference {
    const kilim_level *level; /* NULL where it leads nowhere, or the map is of no world */
    kilim_object *object;     /* NULL also while that level is not loaded, and once the object has been removed */
} kilim_reference;

/* Where an LDtk entity reference or a Tiled object property leads. `map` is the one that the property is of. */
KILIM_API kilim_reference kilim_map_follow_reference(const kilim_map *map, const kilim_property *property);

KILIM_END_DECLS

#endif
