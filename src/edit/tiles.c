/* Changing a tile's class, probability, animation and shapes. A record holds the other value of one of those. */
#include "edit/history.h"

#include <float.h>
#include <string.h>

typedef enum tile_part {
    CLASS,
    PROBABILITY,
    ANIMATION,
    SHAPES
} tile_part;

typedef struct tile_record {
    kl_record record;
    kilim_tile *tile;
    tile_part part;
    kilim_tile other; /* has only that part, and a reference to it */
    kl_versions versions;
} tile_record;

#define SWAP(self, field) kl_swap(&(self)->tile->field, &(self)->other.field, sizeof((self)->other.field))

static bool flip_tile(kl_record *record, kilim_history *history)
{
    tile_record *self = (tile_record *)record;
    uint64_t version = self->tile->tileset->version;
    if (self->part == CLASS) SWAP(self, class_name);
    if (self->part == PROBABILITY) SWAP(self, probability);
    if (self->part == SHAPES) SWAP(self, collision); /* NOLINT(bugprone-sizeof-expression): it swaps the pointers */
    if (self->part == ANIMATION) {
        SWAP(self, frames); /* NOLINT(bugprone-sizeof-expression) */
        SWAP(self, frame_count);
        kl_map_note_animation(history->map, self->tile); /* objects are placed again, so it cannot fail */
    } else {
        kl_map_note_tile_change(history->map, self->tile, false);
    }
    kl_flip_version(self->tile->tileset, version, &self->versions);
    return true;
}

static void release_tile(kl_record *record, kl_store *store)
{
    tile_record *self = (tile_record *)record;
    kl_tile_clear(store, &self->other);
    kl_tile_release(store, self->tile);
}

static kilim_tile *find_tile(kilim_history *history, kilim_cell cell, kilim_error *error)
{
    return kl_edit_check(history, error) ? kl_map_edit_tile(history->map, cell, error) : NULL;
}

/* Fill in `other`, and apply it. */
static tile_record *create_record(kilim_history *history, kilim_tile *tile, tile_part part, kilim_error *error)
{
    static const kl_record_kind kind = {flip_tile, release_tile};
    tile_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return NULL;
    kl_tile_retain(self->tile = tile);
    self->part = part;
    self->versions = KL_NEW_VERSIONS;
    return self;
}

static bool apply(kilim_history *history, tile_record *self, bool is_filled, kilim_error *error)
{
    if (is_filled) return kl_record_apply(history, &self->record, error);
    kl_record_destroy(history, &self->record);
    return kl_fail_memory(error);
}

static bool set_class(kilim_history *history, kilim_tile *tile, const char *class_name, kilim_error *error)
{
    if (strcmp(tile->class_name, class_name ? class_name : "") == 0) return true;
    tile_record *self = create_record(history, tile, CLASS, error);
    if (self) self->other.class_name = kl_text_create(history->map->store, class_name);
    return self && apply(history, self, self->other.class_name != NULL, error);
}

bool kilim_edit_set_tile_class(kilim_history *history, kilim_cell tile, const char *class_name, kilim_error *error)
{
    kilim_tile *found = find_tile(history, tile, error);
    return kl_edit_end(history, "Change Tile", found && set_class(history, found, class_name, error));
}

static bool set_probability(kilim_history *history, kilim_tile *tile, double probability, kilim_error *error)
{
    if (!(probability >= 0 && probability <= DBL_MAX)) return KL_REFUSE(error, "a probability must be 0 or more");
    if (probability == tile->probability) return true;
    tile_record *self = create_record(history, tile, PROBABILITY, error);
    if (self) self->other.probability = probability;
    return self && apply(history, self, true, error);
}

bool kilim_edit_set_tile_probability(kilim_history *history, kilim_cell tile, double probability, kilim_error *error)
{
    kilim_tile *found = find_tile(history, tile, error);
    return kl_edit_end(history, "Change Tile", found && set_probability(history, found, probability, error));
}

static bool set_animation(kilim_history *history, kilim_tile *tile, const kilim_animation_frame *frames, size_t count,
                          kilim_error *error)
{
    if (!kl_check_frames(tile, frames, count, error)) return false;
    if (count == tile->frame_count && (!count || memcmp(frames, tile->frames, count * sizeof *frames) == 0))
        return true;
    tile_record *self = create_record(history, tile, ANIMATION, error);
    if (!self) return false;
    self->other.frames = count ? kl_block_create(history->map->store, frames, count, sizeof *frames) : NULL;
    self->other.frame_count = count;
    self->record.bytes += tile->frame_count * sizeof *frames;
    return apply(history, self, !count || self->other.frames, error);
}

bool kilim_edit_set_tile_animation(kilim_history *history, kilim_cell tile, const kilim_animation_frame *frames,
                                   size_t frame_count, kilim_error *error)
{
    kilim_tile *found = find_tile(history, tile, error);
    return kl_edit_end(history, "Change Animation", found && set_animation(history, found, frames, frame_count, error));
}

static bool copy_shape(kilim_layer *layer, const kilim_object *original)
{
    kl_store *store = layer->map->store;
    kilim_object *shape = kl_object_add(layer);
    if (!shape) return false;
    shape->info = original->info;
    shape->info.layer = layer;
    shape->origin = original->origin;
    kl_object_retain_values(store, shape);
    const kilim_properties *given = original->info.properties;
    if (given && given->editable) shape->info.properties = kl_properties_copy(store, given);
    return !given || shape->info.properties;
}

/* Gives `target` a layer of its own with all shapes but one, unless that leaves none. False without memory. */
static bool copy_shapes(kilim_map *map, kilim_tile *target, const kilim_layer *original, const kilim_object *left_out)
{
    if (!original || (left_out && original->objects.count == 1)) return true;
    kilim_layer *layer = kl_layer_add(&map->collision_layers, KILIM_LAYER_OBJECTS);
    kl_layer_retain(layer);
    target->collision = layer;
    if (!layer || !kl_layer_copy_values(layer, original)) return false;
    layer->info.id = original->info.id;
    for (const kilim_object *shape = kilim_layer_object_at(original, 0); shape; shape = kl_object_next(shape))
        if (shape != left_out && !copy_shape(layer, shape)) return false;
    return true;
}

/* The record keeps the tile's shapes, and the tile gets copies. */
static tile_record *keep_shapes(kilim_history *history, kilim_tile *tile, const kilim_object *left_out,
                                kilim_error *error)
{
    tile_record *self = create_record(history, tile, SHAPES, error);
    if (!self) return NULL;
    if (tile->collision) self->record.bytes += kl_layer_bytes(tile->collision);
    return apply(history, self, copy_shapes(history->map, &self->other, tile->collision, left_out), error) ? self
                                                                                                           : NULL;
}

bool kilim_edit_add_tile_shape(kilim_history *history, kilim_cell tile, const kilim_point *points, size_t point_count,
                               kilim_error *error)
{
    kilim_tile *found = find_tile(history, tile, error);
    tile_record *self = found ? keep_shapes(history, found, NULL, error) : NULL;
    bool done = self && kilim_map_add_tile_shape(history->map, tile, points, point_count, error);
    if (self) self->versions.expected = found->tileset->version;
    return kl_edit_end(history, "Add Shape", done);
}

static bool remove_shape(kilim_history *history, kilim_tile *tile, size_t index, kilim_error *error)
{
    const kilim_object *shape = kilim_layer_object_at(tile->collision, index);
    if (!shape) return KL_REFUSE(error, "tile %u has no shape %zu", tile->id, index);
    return keep_shapes(history, tile, shape, error) != NULL;
}

bool kilim_edit_remove_tile_shape(kilim_history *history, kilim_cell tile, size_t index, kilim_error *error)
{
    kilim_tile *found = find_tile(history, tile, error);
    return kl_edit_end(history, "Remove Shape", found && remove_shape(history, found, index, error));
}
