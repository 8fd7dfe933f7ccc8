/* Resizing a map, and moving all that is on it. */
#include "edit/cells.h"
#include "edit/land.h"
#include "grid/axes.h"
#include "map/rules.h"

/* All the cells of a layer. */
typedef struct contents_record {
    kl_record record;
    kilim_layer *layer;
    kl_cells cells;
    kl_table *wang_notes;
} contents_record;

static bool flip_contents(kl_record *record, kilim_history *history)
{
    contents_record *self = (contents_record *)record;
    if (self->layer->presence == KL_DESTROYED) return true;
    kl_swap(&self->layer->cells, &self->cells, sizeof self->cells);
    kl_swap(&self->layer->wang_notes, &self->wang_notes, sizeof self->wang_notes);
    kl_map_touch(history->map);
    return true;
}

static void release_contents(kl_record *record, kl_store *store)
{
    contents_record *self = (contents_record *)record;
    kl_cells_clear(&self->cells, &store->allocator);
    kl_wang_notes_clear(&self->wang_notes, &store->allocator);
    kl_layer_release(store, self->layer);
}

static bool copy_chunk(const kilim_map *map, kl_chunk chunk, kilim_coord step, kl_cells *target)
{
    kilim_coord to = {chunk.x * KL_CHUNK_SIDE + step.x, chunk.y * KL_CHUNK_SIDE + step.y};
    kilim_area kept = kl_clip_to_room(map, (kilim_area){to.x, to.y, KL_CHUNK_SIDE, KL_CHUNK_SIDE});
    return kl_cells_write(target, &map->store->allocator, kept,
                          chunk.cells + kl_index_in_chunk(kept.x - to.x, kept.y - to.y), KL_CHUNK_SIDE);
}

/* Copies those cells that are within the map after a step. False, with `target` empty, without memory. */
static bool copy_cells(const kilim_map *map, const kl_cells *cells, kilim_coord step, kl_cells *target)
{
    for (uint32_t i = 0; i < cells->capacity; i++) {
        if (!cells->slots[i].cells || copy_chunk(map, cells->slots[i], step, target)) continue;
        kl_cells_clear(target, &map->store->allocator);
        return false;
    }
    return true;
}

static bool move_cells(kilim_history *history, kilim_layer *layer, kilim_coord step, kilim_error *error)
{
    static const kl_record_kind kind = {flip_contents, release_contents};
    contents_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    kl_layer_retain(self->layer = layer);
    self->record.bytes += kl_layer_bytes(layer);
    kl_record_apply(history, &self->record, error); /* the layer is empty now, and the record has its cells */
    return copy_cells(history->map, &self->cells, step, &layer->cells) || kl_fail_memory(error);
}

static bool has_cells_outside(const kilim_layer *layer)
{
    kilim_area room = kl_map_room(layer->map), block;
    for (size_t cursor = 0; kilim_layer_next_block(layer, &cursor, &block);) {
        for (int i = 0; i < KL_CHUNK_CELLS && !kl_area_holds(room, block); i++) {
            kilim_coord at = {block.x + i % KL_CHUNK_SIDE, block.y + i / KL_CHUNK_SIDE};
            if (!kl_area_has(room, at) && kl_cells_get(&layer->cells, at.x, at.y)) return true;
        }
    }
    return false;
}

/* A layer that was added directly has no record, and may have cells beyond the size that undoing or redoing brings
 * back. So a resize has one of these records at each end. Whichever is flipped last, in an undo or a redo, cuts such
 * cells off. */
typedef struct crop_record {
    kl_record record;
    bool flips_last;
} crop_record;

static bool flip_crop(kl_record *record, kilim_history *history)
{
    crop_record *self = (crop_record *)record;
    kilim_map *map = history->map;
    for (kilim_layer *layer = NULL; self->flips_last && (layer = kilim_map_next_layer(map, layer));) {
        if (layer->info.kind != KILIM_LAYER_TILES || !has_cells_outside(layer)) continue;
        kl_cells cropped = {0};
        if (!copy_cells(map, &layer->cells, (kilim_coord){0}, &cropped)) return false;
        kl_cells_clear(&layer->cells, history->allocator);
        layer->cells = cropped;
        kl_map_touch(map);
    }
    self->flips_last = !self->flips_last;
    return true;
}

static bool keep_crop(kilim_history *history, bool is_first, kilim_error *error)
{
    static const kl_record_kind kind = {.flip = flip_crop};
    crop_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    self->flips_last = is_first;
    kl_record_keep(history, &self->record);
    return true;
}

/* `shift` is in the coordinates that objects are stored in. */
static bool move_objects(kilim_history *history, kilim_layer *layer, kilim_point shift, kilim_error *error)
{
    for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object)) {
        kilim_point moved = {object->info.x + shift.x, object->info.y + shift.y};
        if (!kl_is_in_range(moved)) return KL_REFUSE(error, "an object would move past %g", KL_MAX_COORD);
        kl_record *record = kl_values_begin(history, NULL, object, error);
        if (!record) return false;
        object->info.x = moved.x;
        object->info.y = moved.y;
        kl_values_end(history, record, kl_object_place(object));
    }
    return true;
}

static bool move_image(kilim_history *history, kilim_layer *layer, kilim_point shift, kilim_error *error)
{
    kilim_point offset = {layer->info.offset.x + shift.x, layer->info.offset.y + shift.y};
    if (!kl_is_in_range(offset)) return KL_REFUSE(error, "an image would move past %g", KL_MAX_COORD);
    kl_record *record = kl_values_begin(history, layer, NULL, error);
    return record && kl_values_end(history, record, kilim_layer_set_offset(layer, offset.x, offset.y));
}

static kilim_point between(kilim_point from, kilim_point to)
{
    return (kilim_point){to.x - from.x, to.y - from.y};
}

static kilim_point object_shift(const kilim_grid *grid, kilim_coord offset, kilim_point on_screen)
{
    if (kl_zigzags(grid)) return on_screen;
    double across = grid->orientation == KILIM_ISOMETRIC ? grid->tile_height : grid->tile_width;
    return (kilim_point){offset.x * across, (double)offset.y * grid->tile_height};
}

typedef struct grid_record {
    kl_record record;
    kilim_grid grid;
    uint64_t numbering;
    kl_terrain *land;          /* where the size in cells changes, so that the map never has land of another size */
    const kilim_image *marker; /* where the size of the cells changes; else NULL */
    bool is_in_force;
} grid_record;

static bool flip_grid(kl_record *record, kilim_history *history)
{
    grid_record *self = (grid_record *)record;
    kilim_map *map = history->map;
    kl_swap(&map->info.grid, &self->grid, sizeof self->grid);
    kl_swap(&map->numbering, &self->numbering, sizeof self->numbering);
    history->numbering = map->numbering;
    map->baseline.is_whole = true;
    self->is_in_force = !self->is_in_force;
    if (map->origin.rules) map->origin.rules->grid_changes += self->is_in_force ? 1 : -1;
    if (self->marker)
        kl_swap(&map->marker, &self->marker, sizeof self->marker);
    else
        kl_swap(&map->terrain, &self->land, sizeof self->land);
    if (map->terrain) /* a direct change may have made its levels too high for this grid */
        map->terrain->desc.level_height = kl_min(map->terrain->desc.level_height, map->info.grid.tile_height / 2);
    kl_map_touch(map);
    kl_catalog_measure(map);
    kl_map_place_objects(map); /* an isometric grid says where they lie; all are placed already, so this cannot fail */
    return true;
}

static void release_grid(kl_record *record, kl_store *store)
{
    kl_terrain_destroy(((grid_record *)record)->land, &store->allocator);
    kl_image_release(store, ((grid_record *)record)->marker);
}

/* Takes the marker over. */
static bool set_grid(kilim_history *history, kilim_grid grid, const kilim_image *marker, kilim_error *error)
{
    static const kl_record_kind kind = {flip_grid, release_grid};
    grid_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) {
        kl_image_release(history->map->store, marker);
        return false;
    }
    *self = (grid_record){self->record, grid, ++history->map->last_numbering, NULL, marker, false};
    if (!marker) self->record.bytes += kl_land_bytes(history->map->terrain);
    return kl_record_apply(history, &self->record, error);
}

static bool resize(kilim_history *history, int width, int height, kilim_coord offset, kilim_error *error)
{
    if (!kl_edit_check(history, error)) return false;
    kilim_map *map = history->map;
    if (map->info.infinite) return KL_REFUSE(error, "an infinite map has no size to change");
    if (width < 1 || height < 1 || kl_max(width, height) > KL_MAX_CELL_COORD || !kl_cell_is_in_range(offset))
        return KL_REFUSE(error, "a map's size must be from 1 to %d, and its offset no larger", KL_MAX_CELL_COORD);
    const kilim_grid old = map->info.grid, *grid = &map->info.grid;
    if (width == old.width && height == old.height && !offset.x && !offset.y) return true;

    kilim_grid resized = old;
    resized.width = width;
    resized.height = height;
    if (kl_zigzags(&old) && (old.stagger_x ? offset.x : offset.y) & 1) resized.stagger_even = !old.stagger_even;
    const kl_terrain *land = map->terrain;
    bool done = keep_crop(history, true, error) && set_grid(history, resized, NULL, error) &&
                (!land || kl_edit_fit_land(history, land, offset, error));

    kilim_point shift = between(kilim_grid_cell_center(&old, (kilim_coord){0}), kilim_grid_cell_center(grid, offset));
    for (kilim_layer *layer = NULL; done && (layer = kilim_map_next_layer(map, layer));) {
        switch (layer->info.kind) {
        case KILIM_LAYER_TILES: done = move_cells(history, layer, offset, error); break;
        case KILIM_LAYER_OBJECTS: done = move_objects(history, layer, object_shift(grid, offset, shift), error); break;
        case KILIM_LAYER_IMAGE: done = move_image(history, layer, shift, error); break;
        case KILIM_LAYER_GROUP: break;
        }
    }
    return done && keep_crop(history, false, error);
}

bool kilim_edit_resize(kilim_history *history, int width, int height, kilim_coord offset, kilim_error *error)
{
    return kl_edit_end(history, "Resize Map", resize(history, width, height, offset, error));
}

static bool set_tile_size(kilim_history *history, int width, int height, kilim_error *error)
{
    if (!kl_edit_check(history, error)) return false;
    kilim_map *map = history->map;
    kilim_grid old = map->info.grid, grid = old;
    if (width == old.tile_width && height == old.tile_height) return true;
    if (map->terrain && map->terrain->desc.level_height > height / 2)
        return KL_REFUSE(error, "a cell must be twice as high as a level of the land");
    grid.tile_width = width;
    grid.tile_height = height;
    const kilim_image *marker =
        kl_map_check_grid(map, &grid, 0, error) ? kl_map_create_marker(map, &grid, error) : NULL;
    if (!marker && error && error->code == KILIM_ERROR_FORMAT)
        error->code = KILIM_ERROR_ARGUMENT; /* no file is at fault */
    return marker && set_grid(history, grid, marker, error);
}

bool kilim_edit_set_tile_size(kilim_history *history, int width, int height, kilim_error *error)
{
    return kl_edit_end(history, "Change Tile Size", set_tile_size(history, width, height, error));
}
