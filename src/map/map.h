/* The model: the structs behind the public handles, and how to build them. Makers give NULL without memory. */
#ifndef KL_MAP_MAP_H
#define KL_MAP_MAP_H

#include "map/cells.h"
#include "map/store.h"
#include <kilim/layer.h>
#include <kilim/object.h>
#include <kilim/property.h>

enum {
    KL_MAX_INHERITED = 3
};

struct kilim_properties {
    kilim_property *items;
    size_t count;
    /* Nearest first; any may be NULL. Only their own items are searched, not what they inherit in turn. */
    const kilim_properties *inherited[KL_MAX_INHERITED];
};

/* It lives in the store's arena, with its arrays. */
struct kilim_tileset {
    kilim_tileset_info info;
    kilim_tile *tiles; /* by rising id */
    size_t tile_count;
    kilim_wang_set *wang_sets;
    size_t wang_set_count;
};

struct kilim_object {
    kilim_object_info info;
};

struct kilim_layer {
    kilim_layer_info info;
    kilim_map *map;
    uint32_t index;     /* among its siblings */
    bool image_missing; /* IMAGE: it names a file that could not be loaded */
    union {
        kl_cells cells;
        KL_ARRAY(kilim_object *) objects;
        KL_ARRAY(kilim_layer *) children;
    };
};

struct kilim_map {
    kilim_map_info info;
    kl_store *store;
    kilim_map *world;                   /* of a member */
    kilim_layer root;                   /* the group of the top layers */
    kilim_layer unseen;                 /* the group of the tiles' collision layers */
    KL_ARRAY(kilim_tileset *) tilesets; /* by rising first_gid */
    KL_ARRAY(kilim_map *) members;
    const kilim_image *marker;
    uint64_t revision; /* rises when a layer of it or of a member changes, so that views can keep what they derive */
};

/* An empty map with 1x1 tiles and a store of its own. `allocator` may be NULL. */
kilim_map *kl_map_create(const kilim_allocator *allocator);

/* An empty map that shares the world's store, in front of the other members. */
kilim_map *kl_map_add_member(kilim_map *world);

/* Destroys the member that was added last. */
void kl_map_drop_last_member(kilim_map *world);

/* Call it once the grid is known, before the map is drawn. Checks the grid against the limits, and makes the marker. */
bool kl_map_set_grid(kilim_map *map, const kilim_grid *grid, int line, kilim_error *error);

/* Tells the map's views that a layer has changed. */
void kl_map_touch(kilim_map *map);

/* A tileset with default values that no map lists yet. */
kilim_tileset *kl_tileset_create(kl_store *store);

/* Lists it, in its place by first_gid. False without memory. */
bool kl_map_add_tileset(kilim_map *map, kilim_tileset *tileset);

/* The index of the tileset whose range starts last at or below `gid`; tilesets.count where there is none. */
size_t kl_map_tileset_index(const kilim_map *map, uint32_t gid);

/* A layer with default values, in front of the others in `group`: a layer, map->root or map->unseen. */
kilim_layer *kl_layer_add(kilim_layer *group, kilim_layer_kind kind);

/* Frees what a layer holds. */
void kl_layer_clear(kilim_layer *layer);

/* A visible rectangle at the end of an object layer. */
kilim_object *kl_object_add(kilim_layer *layer);

#endif
