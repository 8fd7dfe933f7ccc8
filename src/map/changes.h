/* The record of what has changed in a map. Views and colliders each read it on their own and redo only that part, so a
 * map need not know of them. Once a map is loaded, every change to it goes through a function here.
 *
 * There are two grades. A change of structure, after which pointers into the map may dangle, raises the map's revision.
 * Any other change goes into a ring, with the place that it touches. */
#ifndef KL_MAP_CHANGES_H
#define KL_MAP_CHANGES_H

#include "map/index.h"
#include <kilim/tileset.h>

enum {
    KL_CHANGES_KEPT = 16384
};

/* The heights that some cells' surfaces lie between. */
typedef struct kl_levels {
    int lowest, highest;
} kl_levels;

typedef enum kl_change_kind {
    KL_CHANGE_CELLS,
    KL_CHANGE_LAND, /* under the cells of all layers: `layer` is the map's root */
    KL_CHANGE_SPRITE,
    KL_CHANGE_TILE_OBJECT,
    KL_CHANGE_SHAPE,
    KL_CHANGE_LAYER, /* a value of the layer or group itself, such as its offset */
    /* What kinds of things the layer holds: its first or last cell, object or turned tile, or the tilesets in use.
     * The cell or object that caused it has a record of its own. For the map's root: the map's properties. */
    KL_CHANGE_CONTENTS,
    KL_CHANGE_IMAGE, /* `layer` is NULL */
    KL_CHANGE_KINDS
} kl_change_kind;

/* What it points to may have been freed, if the revision of the map or its world has risen since. */
typedef struct kl_change {
    const kilim_map *map;
    const kilim_layer *layer;
    kl_change_kind kind;
    union {
        struct { /* CELLS, LAND */
            kilim_area cells;
            kl_levels levels;
        };
        struct {        /* SPRITE, TILE_OBJECT, SHAPE */
            kl_box box; /* in the layer's map pixels */
            kilim_point feet;
            double lift;
        };
        struct { /* IMAGE */
            const kilim_image *image;
            kilim_area pixels;
        };
    };
} kl_change;

/* Zeroed is empty. A reader keeps the `count` that it has read up to. If that is more than KL_CHANGES_KEPT behind,
 * it must assume that anything has changed. */
typedef struct kl_changes {
    kl_change *ring;
    uint64_t count, count_of[KL_CHANGE_KINDS];
} kl_changes;

static inline const kl_change *kl_change_at(const kl_changes *changes, uint64_t number)
{
    return &changes->ring[number % KL_CHANGES_KEPT];
}

/* Of the following, those that can fail lack only memory. */

/* Raises the revision, and has views repaint all of the map. For a change to its grid, its land or its tiles' looks. */
void kl_map_touch(kilim_map *map);

/* Raises the revision, but views repaint only the layers that they then find different. For a layer that is added,
 * moved or removed, and for a change to the map that does not show. */
void kl_map_touch_structure(kilim_map *map);

/* Raises the revision and no more: for a member, or for an image or tileset that nothing shows any longer. */
void kl_map_note_freeing(kilim_map *top);

/* For a change to a layer's own values. */
void kl_layer_touch(kilim_layer *layer);

/* Records KL_CHANGE_CONTENTS. */
void kl_layer_touch_contents(kilim_layer *layer);

/* The same where it may change what the layer's contents are to a collider: its name, class or properties, or its
 * offset other than by a move. */
void kl_layer_redefine(kilim_layer *layer);

/* For a change to some pixels of an image. */
void kl_map_touch_image(kilim_map *map, const kilim_image *image, kilim_area pixels);

/* For a change that leaves an object or sprite where it is. */
void kl_layer_touch_actor(kilim_layer *layer, kl_actor *actor);

/* Rows are `stride` cells apart, and the area is within KL_MAX_CELL_COORD. On failure, no cell has changed. */
bool kl_layer_write_cells(kilim_layer *layer, kilim_area area, const kilim_cell *cells, size_t stride);

/* The same for a cell that the map's rules work out, which a saved game need not hold. */
bool kl_layer_write_ruled_cell(kilim_layer *layer, kilim_coord at, kilim_cell cell);

/* Puts an object or sprite into the layer's index, in room that was reserved, or moves it; and takes it out. */
bool kl_layer_reserve_actor(kilim_layer *layer);
void kl_layer_place(kilim_layer *layer, kl_actor *actor, kl_box box);
void kl_layer_remove_actor(kilim_layer *layer, kl_actor *actor);

/* Call it after making or changing an object: only placed objects are drawn. It can fail only the first time. */
bool kl_object_place(kilim_object *object);

/* Places all objects, also of a world's members: after loading, and after a change to tiles that they may show. */
bool kl_map_place_objects(kilim_map *map);

/* Moves the objects and sprites that are placed, after a change to how a map that is no member wraps. */
void kl_map_place_actors_again(kilim_map *map);

#endif
