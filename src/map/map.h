/* The model: the structs behind the public handles, and how to build them. Makers give NULL without memory. */
#ifndef KL_MAP_MAP_H
#define KL_MAP_MAP_H

#include "image/stamp.h"
#include "map/cells.h"
#include "map/index.h"
#include "map/origin.h"
#include "map/store.h"
#include <kilim/layer.h>
#include <kilim/object.h>
#include <kilim/property.h>
#include <kilim/site.h>

enum {
    KL_MAX_INHERITED = 3,
    KL_CHANGES_KEPT = 16384
};

#define KL_SORTING_PROPERTY "kilim:sorting" /* what a file holds a layer's sorting in */

struct kilim_properties {
    kilim_property *items;
    size_t count;
    /* Nearest first; any may be NULL. Only their own items are searched, not what they inherit in turn. */
    const kilim_properties *inherited[KL_MAX_INHERITED];
    /* Loaded sets may be shared, so the first change copies one. The copy points to itself here. */
    kilim_properties *editable;
    size_t capacity;
    const kilim_property **by_name; /* of a large set that is not editable: its items by name, then by place */
};

/* It lives in the store's arena, with its arrays. */
struct kilim_tileset {
    kilim_tileset_info info;
    kilim_tile *tiles; /* by rising id */
    size_t tile_count;
    size_t tile_capacity; /* of one that grows: the tiles and gids that are set aside for it */
    kilim_wang_set *wang_sets;
    size_t wang_set_count;
    bool missing; /* its file or its sheet could not be loaded, so not all of its tiles are known */
    bool changed; /* in code, so that its file no longer says all */
    kl_tileset_origin origin;
};

struct kilim_object {
    kl_spot spot; /* its serial rises with its place in the layer */
    kilim_object_info info;
    kilim_properties heir; /* what info.properties points to where code has given it a tile to inherit from */
    kl_object_origin origin;
};

typedef struct kl_sprite {
    kl_spot spot;
    kilim_sprite_desc desc;
    kl_stamp stamp;     /* without the clear margins of its source, so that a move has less to repaint */
    kilim_layer *layer; /* NULL in a free slot */
    struct kl_sprite *next_free;
    kilim_sprite id;
    double opacity;
    kilim_color color;
} kl_sprite;

/* The heights that some cells' surfaces lie between. */
typedef struct kl_levels {
    int lowest, highest;
} kl_levels;

typedef enum kl_change_kind {
    KL_CHANGE_CELLS,
    KL_CHANGE_LAND, /* under the cells of all layers: `layer` is the map's root */
    KL_CHANGE_SPRITE,
    KL_CHANGE_TILE_OBJECT,
    KL_CHANGE_SHAPE
} kl_change_kind;

/* A part of a layer that looks different now. */
typedef struct kl_change {
    const kilim_layer *layer; /* it may be gone, if the map's revision has risen */
    kl_change_kind kind;
    union {
        struct {
            kilim_area cells;
            kl_levels levels;
        };
        struct {
            kl_box box; /* in the layer's map pixels */
            kilim_point feet;
            double lift;
        };
    };
} kl_change;

typedef struct kl_class_drawer {
    const char *class_name;
    kilim_drawer drawer;
} kl_class_drawer;

struct kilim_layer {
    kilim_layer_info info;
    kilim_map *map;
    kl_index *spots;    /* its objects and sprites; NULL until it has had one */
    uint32_t index;     /* among its siblings */
    bool image_missing; /* IMAGE: it names a file that could not be loaded */
    union {
        kl_cells cells;
        KL_ARRAY(kilim_object *) objects;
        KL_ARRAY(kilim_layer *) children;
    };
    kl_layer_origin origin;
};

struct kilim_map {
    kilim_map_info info;
    kl_store *store;
    kilim_map *world;                   /* of a member */
    kilim_layer root;                   /* the group of the top layers */
    kilim_layer unseen;                 /* the group of the tiles' collision layers */
    KL_ARRAY(kilim_tileset *) tilesets; /* by rising first_gid */
    KL_ARRAY(kilim_map *) members;
    kilim_tileset *scenery;            /* the one that takes the next new picture, or NULL */
    kl_names scenery_tiles;            /* by image and source */
    int next_layer_id, next_object_id; /* 0 until they are needed */
    const kilim_image *marker;
    kl_map_origin origin;
    KL_ARRAY(kl_class_drawer) drawers;
    struct kl_terrain *terrain; /* NULL without land */
    uint64_t revision; /* rises when a layer of it or of a member changes, so that views can keep what they derive */

    /* A world holds these for its members. */
    kl_change *changes; /* the last KL_CHANGES_KEPT that were too small to raise the revision, in a ring */
    uint64_t change_count, spot_count;
    uint64_t fixture_changes;      /* those of them that were to cells or land */
    KL_ARRAY(kl_sprite *) sprites; /* in the store's arena */
    kl_sprite *free_sprites;
};

static inline kilim_map *kl_map_top(kilim_map *map)
{
    return map->world ? map->world : map;
}

static inline const kilim_map *kl_map_const_top(const kilim_map *map)
{
    return map->world ? map->world : map;
}

/* An empty map with 1x1 tiles and a store of its own. `allocator` may be NULL. */
kilim_map *kl_map_create(const kilim_allocator *allocator);

/* An empty map that shares the world's store, in front of the other members. */
kilim_map *kl_map_add_member(kilim_map *world);

/* Destroys the member that was added last. */
void kl_map_drop_last_member(kilim_map *world);

/* Call it once the grid is known, before the map is drawn. Checks the grid against the limits, and makes the marker. */
bool kl_map_set_grid(kilim_map *map, const kilim_grid *grid, int line, kilim_error *error);

/* A tileset with default values that no map lists yet. */
kilim_tileset *kl_tileset_create(kl_store *store);

/* Lists it last. Where that may be out of its place by first_gid, sort them afterwards. False without memory. */
bool kl_map_add_tileset(kilim_map *map, kilim_tileset *tileset);
bool kl_map_sort_tilesets(kilim_map *map);

/* The index of the tileset whose range starts last at or below `gid`; tilesets.count where there is none. */
size_t kl_map_tileset_index(const kilim_map *map, uint32_t gid);

/* Makes a large set quick to search, once it has all of its names. False without memory. */
bool kl_properties_index(kilim_properties *set, kl_arena *arena);

/* NULL where the class has none. */
const kilim_drawer *kl_map_find_drawer(const kilim_map *map, const char *class_name);

/* Checks a sprite's desc, and fills in the defaults. */
bool kl_sprite_settle(const kilim_map *map, kilim_sprite_desc *desc, kilim_error *error);

/* After an image's pixels have changed, or the animation of a tile in it. */
void kl_map_refit_sprites(kilim_map *top, const kilim_image *image);

/* A time up to which a tile surely shows the frame that it shows at `seconds`. */
double kl_tile_still_until(const kilim_tile *tile, double seconds);

/* A layer with default values, in front of the others in `group`: a layer, map->root or map->unseen. */
kilim_layer *kl_layer_add(kilim_layer *group, kilim_layer_kind kind);

/* Frees what a layer holds. */
void kl_layer_clear(kilim_layer *layer);

/* A visible rectangle at the end of an object layer. */
kilim_object *kl_object_add(kilim_layer *layer);

/* Once a map may have views, every change goes through one of the following. Those that can fail lack only memory. */

/* Tells the views that anything may have changed: a layer's values or place, a tileset, an image. */
void kl_map_touch(kilim_map *map);

/* For a change that leaves an object or sprite where it is. */
void kl_layer_touch_spot(kilim_layer *layer, const kl_spot *spot);

/* Rows are `stride` cells apart, and the area is within KL_MAX_CELL_COORD. On failure, some may have been written. */
bool kl_layer_write_cells(kilim_layer *layer, kilim_area area, const kilim_cell *cells, size_t stride);

/* Puts an object or sprite into the layer's index, in room that was reserved, or moves it; and takes it out. */
bool kl_layer_reserve_spot(kilim_layer *layer);
void kl_layer_place(kilim_layer *layer, kl_spot *spot, kl_box box);
void kl_layer_displace(kilim_layer *layer, kl_spot *spot);

/* Call it after making or changing an object: only placed objects are drawn. It can fail only the first time. */
bool kl_object_place(kilim_object *object);

/* Places all objects, also of a world's members: after loading, and after a change to tiles that they may show. */
bool kl_map_place_objects(kilim_map *map);

#endif
