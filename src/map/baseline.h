/* How a map differs from its baseline, the state that it was loaded in. A saved game holds that difference.
 *
 * Setting the baseline copies nothing. It gives each layer and object a key, by which a later load finds it again.
 * From then on, the first change to a chunk of cells or land keeps a copy of it, and the first change to an object
 * lists it. So a load pays almost nothing, and a save visits only what has changed.
 *
 * Taking a note never fails. Without memory, and where all cells change their meaning, as in a resize, the map gives
 * up its notes, and is saved whole from then on. */
#ifndef KL_MAP_BASELINE_H
#define KL_MAP_BASELINE_H

#include "base/memory.h"
#include "base/table.h"
#include <kilim/grid.h>
#include <kilim/tileset.h>

/* The `marks` of a layer or an object. */
enum {
    KL_IN_BASELINE = 1 << 0,
    KL_NOTED = 1 << 1,      /* it is listed in the notes. A layer is once it has been moved or removed. */
    KL_NEW_VALUES = 1 << 2, /* such as its name or position */
    KL_NEW_IMAGE = 1 << 3,
    KL_RULED = 1 << 4 /* a layer that the map's rules fill */
};

/* A chunk as the baseline has it. That of a ruled layer is kept as the rules alone would have it now. */
typedef struct kl_chunk_note {
    uint32_t layer_key; /* 0 for land, where `cells` holds the bytes of a patch (map/terrain.h) */
    int x, y;           /* in chunks */
    bool is_empty;      /* `cells` has no room then */
    kilim_cell cells[];
} kl_chunk_note;

/* Where an object lies in the baseline. */
typedef struct kl_object_note {
    uint32_t key, layer_key;
    uint64_t serial;
} kl_object_note;

typedef struct kl_notes {
    kl_table chunks; /* by their first three members */
    KL_ARRAY(kl_object_note) objects;
    KL_ARRAY(uint32_t) layers;
    kl_table absent_members; /* a world's: the changes of maps that are not loaded, each one allocation */
} kl_notes;

/* Zeroed, for a map that was made in code, there is none, and no notes are taken. */
typedef struct kl_baseline {
    kl_notes *notes;      /* NULL before the first */
    uint64_t last_serial; /* an object with a higher one has been added or transferred since */
    int width, height, tile_width, tile_height;
    int next_layer_id, next_object_id;
    uint32_t likeness; /* a hash of a few cells, by which a map is known when its file has been renamed */
    kilim_color background;
    bool stagger_even, has_land;
    bool is_set, is_whole;
    bool has_new_images, has_new_tiles; /* which no saved game holds */
} kl_baseline;

/* Makes the present state the baseline, also of a world's members. The objects must have been placed. Without memory
 * it is false, and the map has no baseline. */
bool kl_map_set_baseline(kilim_map *map);

/* Frees the notes, and leaves the map without a baseline. */
void kl_map_clear_baseline(kilim_map *map);

void kl_map_drop_chunk_notes(kilim_map *map);

/* The key of a layer that rules fill. It is the same whether the layer was loaded or they added it later. */
uint32_t kl_ruled_layer_key(const char *group_name, int depth);

/* NULL without memory. */
kl_notes *kl_map_need_notes(kilim_map *map);

/* Call these two before the change. */
void kl_note_cells(kilim_layer *layer, kilim_area cells);
void kl_note_land(kilim_map *map, kilim_area cells);

/* Call it after rules have written a cell. */
void kl_note_ruled_cell(kilim_layer *layer, kilim_coord at, kilim_cell cell);

/* Call it before a layer leaves its place. */
void kl_note_layer_move(kilim_layer *layer);

/* Call it for any change to an object, and before it leaves its place. `marks` is KL_NEW_VALUES or 0. */
void kl_note_object(kilim_object *object, unsigned marks);

#endif
