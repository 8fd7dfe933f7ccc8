/* The model: the structs behind the public handles, and how to build them. What creates gives NULL without memory. */
#ifndef KL_MAP_MAP_H
#define KL_MAP_MAP_H

#include "base/sequence.h"
#include "grid/cells.h"
#include "image/stamp.h"
#include "map/assets.h"
#include "map/baseline.h"
#include "map/catalog.h"
#include "map/changes.h"
#include "map/index.h"
#include "map/lights.h"
#include "map/origin.h"
#include "map/properties.h"
#include "map/wang_notes.h"
#include "map/wrap.h"
#include <kilim/layer.h>
#include <kilim/object.h>
#include <kilim/property.h>
#include <kilim/site.h>

/* The extra state of a tileset whose tiles are made on demand for scenery. */
typedef struct kl_scenery {
    kl_table tiles;     /* by image and source */
    uint32_t next_free; /* the id that the next picture gets */
    uint32_t uses[];    /* by id: the objects and sprites that show a tile; for an emptied one, the next free id */
} kl_scenery;

struct kilim_tileset {
    kilim_tileset_info info;
    kilim_tile *tiles; /* by rising id */
    size_t tile_count;
    size_t tile_capacity; /* for scenery: how many tiles and gids are reserved; else 0 */
    kilim_wang_set *wang_sets;
    size_t wang_set_count;
    bool missing; /* its file or its sheet could not be loaded, so not all of its tiles are known */
    bool is_in_baseline;
    /* Each change gives it a version that it has never had, and undoing brings the one before back. A saved map must
     * embed a tileset whose version is not that of its file. */
    uint64_t version, saved_version, last_version;
    kl_tileset_origin origin;
    kl_pool *pool; /* holds what was loaded; NULL for one made in code, whose tiles are an allocation of their own */
    size_t references;
    kl_scenery *scenery; /* NULL for other tilesets */
};

#define KL_NO_VERSION UINT64_MAX

/* Whether it only stands in for a file that could not be read. */
static inline bool kl_tileset_is_unread(const kilim_tileset *tileset)
{
    return tileset->missing && *tileset->info.path && !tileset->origin.is_file;
}

/* As in Tiled, the margin counts once. */
static inline int kl_tiles_along(const kilim_tileset_info *info, int image_side, int tile_side)
{
    int room = image_side - info->margin + info->spacing;
    return room > 0 ? room / (tile_side + info->spacing) : 0;
}

/* The id of the same row and column in a sheet of another width. */
static inline uint32_t kl_id_in_columns(uint32_t id, int columns, int new_columns)
{
    return id / (uint32_t)columns * (uint32_t)new_columns + id % (uint32_t)columns;
}

/* Where a layer or object is. lifetime.c says when each is freed. */
typedef enum kl_presence {
    KL_ATTACHED, /* to its layer or group, or to the map's root */
    KL_IN_TILE,  /* a tile's collision layer */
    KL_DETACHED, /* removed through a history, which may bring it back */
    KL_DESTROYED
} kl_presence;

struct kilim_object {
    kl_actor actor; /* its serial rises with its place in the layer */
    kl_link link;   /* among its layer's objects */
    kilim_object_info info;
    kl_object_origin origin;
    uint32_t references;
    uint8_t presence;   /* a kl_presence */
    uint8_t marks;      /* see map/baseline.h */
    uint64_t last_move; /* see map/moves.h */
};

typedef struct kl_sprite {
    kl_actor actor;
    kilim_sprite_desc desc;
    kl_stamp stamp;     /* without the clear margins of its source, so that a move has less to repaint */
    kilim_layer *layer; /* NULL in a free slot */
    struct kl_sprite *next_free;
    kilim_sprite id;
    double opacity;
    kilim_color color;
} kl_sprite;

typedef struct kl_class_drawer {
    const char *class_name;
    kilim_drawer drawer;
} kl_class_drawer;

struct kilim_layer {
    kilim_layer_info info;
    kilim_map *map;
    uint64_t serial;  /* no other layer of the map or its world ever has it */
    uint64_t version; /* rises with each kl_layer_touch */
    kl_index *actors; /* its objects and sprites; NULL until it has had one */
    kl_link link;     /* among its siblings */
    uint32_t references;
    uint8_t presence;   /* a kl_presence */
    uint8_t marks;      /* see map/baseline.h */
    uint8_t place;      /* of a world's top layer: a kilim_layer_place, relative to `beside` */
    bool image_missing; /* IMAGE: it names a file that could not be loaded */
    union {
        kl_cells cells;
        struct {
            union {
                kl_sequence objects, children; /* read them with kilim_layer_object_at and kilim_layer_child_at */
            };
            const char *beside; /* a counted block that names layers of the world's maps, or NULL for all of them */
            uint64_t last_object_move; /* of any of its objects */
        };
    };
    kl_table *wang_notes;
    kl_layer_origin origin;
    uint64_t last_move; /* of its offset: see map/moves.h */
};

/* Streaming lies above the map, in src/load, so a world knows only this much of it. */
typedef struct kl_world_stream {
    void (*destroy)(struct kl_world_stream *stream);
} kl_world_stream;

struct kilim_map {
    kilim_map_info info;
    kl_store *store;
    kl_pool *pool;                      /* what was loaded for it */
    kilim_map *world;                   /* NULL unless it is a member */
    kl_entry *entry;                    /* in the catalog of its world, or in its own; may be NULL */
    long references;                    /* its owner or world, and each kl_map_retain */
    kilim_layer root;                   /* the group of the top layers */
    kilim_layer collision_layers;       /* the group of the tiles' collision layers */
    KL_ARRAY(kilim_tileset *) tilesets; /* by rising first_gid */
    KL_ARRAY(kilim_map *) members;
    kl_table images;                   /* those that it keeps, by address */
    int next_layer_id, next_object_id; /* 0 until they are needed */
    uint64_t numbering; /* changes when cells or gids come to mean something else, which outdates a history */
    uint64_t last_numbering;
    const kilim_image *marker;
    kl_map_origin origin;
    kl_baseline baseline;
    kl_wrap wrap;
    bool asks_wrap[2]; /* its properties do, along x and y */
    KL_ARRAY(kl_class_drawer) drawers;
    kl_lights lights;
    struct kl_terrain *terrain; /* NULL without land */
    uint64_t revision;     /* rises with each change of structure, also a member's. No two members share a value. */
    uint64_t own_revision; /* what that was after the last kl_map_touch of the map itself */
    bool is_loading;       /* a stream is filling it and will touch it afterwards, so its changes need no record */

    /* A world holds these for its members. */
    kl_catalog catalog;      /* also of a map that was loaded alone from a world */
    kl_world_stream *stream; /* NULL unless it is streamed */
    kl_changes changes;
    uint64_t actor_count, layer_count; /* that have been made, for their serials */
    KL_ARRAY(kl_sprite *) sprites;     /* in the store's arena */
    kl_sprite *free_sprites;
    struct kl_move *moves; /* see map/moves.h */
    uint64_t move_count;
    uint64_t redefinitions; /* see kl_layer_redefine */
    KL_ARRAY(struct kilim_fog *) fogs;
    uint64_t fog_count; /* that have been made, for their serials */
};

/* The next in the same layer or group, or NULL. A walk with these is quicker than one by index. */
static inline kilim_object *kl_object_next(const kilim_object *object)
{
    return KL_ITEM(kilim_object, kl_link_next(&object->link));
}

static inline kilim_layer *kl_layer_next(const kilim_layer *layer)
{
    return KL_ITEM(kilim_layer, kl_link_next(&layer->link));
}

static inline kilim_map *kl_map_top(kilim_map *map)
{
    return map->world ? map->world : map;
}

static inline const kilim_map *kl_map_const_top(const kilim_map *map)
{
    return map->world ? map->world : map;
}

/* The grid of searches and fog: a map's own, or that of a world's first map, laid over the whole world. */
static inline const kilim_grid *kl_map_common_grid(const kilim_map *map)
{
    return &(map->members.count ? map->members.items[0] : map)->info.grid;
}

/* An empty map with 1x1 tiles and a store of its own. `allocator` may be NULL. */
kilim_map *kl_map_create(const kilim_allocator *allocator);

/* What is made for a map, such as a view, keeps that map and its world alive, so they can be destroyed in any order.
 * Several threads may do so at once. The last release frees the map, and with it the allocator. */
kilim_map *kl_map_retain(const kilim_map *map);
void kl_map_release(kilim_map *map);

/* An empty map that shares the world's store, in front of the other members. */
kilim_map *kl_map_add_member(kilim_map *world);

/* Destroys the member that the running load added last. */
void kl_map_drop_last_member(kilim_map *world);

/* The same as kl_map_add_member, but with a grid and as the map of an entry. */
kilim_map *kl_world_make_map(kilim_map *world, kl_entry *entry, const kilim_grid *grid, kilim_error *error);

/* A finite map's grid, or the cells that an infinite map uses, which are at least one. */
kilim_area kl_map_used_cells(const kilim_map *map);

/* Call it once the grid is known, before the map is drawn. Checks the grid against the limits, and makes the marker. */
bool kl_map_set_grid(kilim_map *map, const kilim_grid *grid, int line, kilim_error *error);
bool kl_map_check_grid(const kilim_map *map, const kilim_grid *grid, int line, kilim_error *error);

/* The image that stands in for missing art on a grid, with one reference. NULL without memory. */
const kilim_image *kl_map_create_marker(kilim_map *map, const kilim_grid *grid, kilim_error *error);

/* Lists it last. Where that may be out of its place by first_gid, sort them afterwards. False without memory. */
bool kl_map_add_tileset(kilim_map *map, kilim_tileset *tileset);
bool kl_map_sort_tilesets(kilim_map *map);

/* The index of the last tileset whose first_gid is at most `gid`; tilesets.count where there is none. */
size_t kl_map_tileset_index(const kilim_map *map, uint32_t gid);

/* NULL where the class has none. */
const kilim_drawer *kl_map_find_drawer(const kilim_map *map, const char *class_name);

/* Checks a sprite's desc, and fills in the defaults. */
bool kl_sprite_settle(const kilim_map *map, kilim_sprite_desc *desc, kilim_error *error);

/* Trims the sprites of an image anew, after its pixels or the animation of one of its tiles have changed. */
void kl_map_refit_sprites(kilim_map *top, const kilim_image *image);

/* A time up to which a tile surely shows the frame that it shows at `seconds`. */
double kl_tile_still_until(const kilim_tile *tile, double seconds);

/* A layer with default values, in front of the others in `group`: a layer, map->root or map->collision_layers. */
kilim_layer *kl_layer_add(kilim_layer *group, kilim_layer_kind kind);

#define KL_BLANK_OBJECT \
    ((kilim_object_info){.name = "", .class_name = "", .template_path = "", .opacity = 1, .visible = true})

/* One counted block with the struct and both of its strings. NULL without memory. */
const kilim_text *kl_copy_object_text(kl_store *store, const kilim_text *text);

/* A visible rectangle at the end of an object layer. */
kilim_object *kl_object_add(kilim_layer *layer);

#endif
