/* Resizing a map, and moving all that is on it. */
#include "edit/cells.h"
#include "edit/land.h"
#include "grid/axes.h"

/* All the cells of a layer. */
typedef struct contents_record {
    kl_record record;
    kilim_layer *layer;
    kl_cells cells;
} contents_record;

static bool flip_contents(kl_record *record, kilim_map *map)
{
    contents_record *self = (contents_record *)record;
    kl_cells cells = self->layer->cells;
    self->layer->cells = self->cells;
    self->cells = cells;
    kl_map_touch(map);
    return true;
}

static void release_contents(kl_record *record, kilim_map *map)
{
    kl_cells_clear(&((contents_record *)record)->cells, &map->store->allocator);
}

static bool copy_chunk(const kilim_map *map, kl_chunk chunk, kilim_coord step, kl_cells *target)
{
    for (int row = 0; row < KL_CHUNK_SIDE; row++) {
        kilim_coord to = {chunk.x * KL_CHUNK_SIDE + step.x, chunk.y * KL_CHUNK_SIDE + row + step.y};
        kilim_area kept = kl_clip_to_room(map, (kilim_area){to.x, to.y, KL_CHUNK_SIDE, 1});
        if (kept.width && !kl_cells_write_row(target, &map->store->allocator, kept.x, kept.y,
                                              chunk.cells + kl_index_in_chunk(kept.x - to.x, row), kept.width))
            return false;
    }
    return true;
}

static bool move_cells(kilim_history *history, kilim_layer *layer, kilim_coord step, kilim_error *error)
{
    static const kl_record_kind kind = {flip_contents, release_contents};
    contents_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    self->layer = layer;
    kl_record_apply(history, &self->record, error); /* the layer is empty now, and the record has its cells */
    for (uint32_t i = 0; i < self->cells.capacity; i++) {
        kl_chunk chunk = self->cells.slots[i];
        if (chunk.cells && !copy_chunk(history->map, chunk, step, &layer->cells)) return kl_fail_memory(error);
    }
    return true;
}

/* `shift` is in the coordinates that objects are stored in. */
static bool move_objects(kilim_history *history, kilim_layer *layer, kilim_point shift, kilim_error *error)
{
    for (size_t i = 0; i < layer->objects.count; i++) {
        kilim_object *object = layer->objects.items[i];
        kilim_point moved = {object->info.x + shift.x, object->info.y + shift.y};
        if (!kl_is_in_range(moved)) return KL_REFUSE(error, "an object would move past %g", KL_MAX_COORD);
        if (!kl_edit_remember_position(history, object, error)) return false;
        object->info.x = moved.x;
        object->info.y = moved.y;
        kl_object_place(object);
    }
    return true;
}

static bool move_image(kilim_history *history, kilim_layer *layer, kilim_point shift, kilim_error *error)
{
    kilim_point offset = {layer->info.offset.x + shift.x, layer->info.offset.y + shift.y};
    if (!kl_is_in_range(offset)) return KL_REFUSE(error, "an image would move past %g", KL_MAX_COORD);
    return kl_edit_write(history, &layer->info.offset, &offset, sizeof offset, (kl_audience){.views = true}, error);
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
} grid_record;

/* An isometric map's grid says where its objects lie. */
static bool flip_grid(kl_record *record, kilim_map *map)
{
    grid_record *self = (grid_record *)record;
    kilim_grid grid = map->info.grid;
    map->info.grid = self->grid;
    self->grid = grid;
    kl_map_touch(map);
    kl_map_place_objects(map); /* all are placed already, so this cannot fail */
    return true;
}

static bool set_grid(kilim_history *history, kilim_grid grid, kilim_error *error)
{
    static const kl_record_kind kind = {.flip = flip_grid};
    grid_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    self->grid = grid;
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
    const kl_terrain *land = map->terrain; /* it is away meanwhile, so that the map never has land of another size */
    bool done = kl_edit_replace_land(history, NULL, error) && set_grid(history, resized, error) &&
                (!land || kl_edit_fit_land(history, land, offset, error)) && kl_edit_drop_wishes(history, error);

    kilim_point shift = between(kilim_grid_cell_center(&old, (kilim_coord){0}), kilim_grid_cell_center(grid, offset));
    for (kilim_layer *layer = NULL; done && (layer = kilim_map_next_layer(map, layer));) {
        switch (layer->info.kind) {
        case KILIM_LAYER_TILES: done = move_cells(history, layer, offset, error); break;
        case KILIM_LAYER_OBJECTS: done = move_objects(history, layer, object_shift(grid, offset, shift), error); break;
        case KILIM_LAYER_IMAGE: done = move_image(history, layer, shift, error); break;
        case KILIM_LAYER_GROUP: break;
        }
    }
    return done;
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
    if (!kl_edit_remember(history, &map->marker, sizeof map->marker, (kl_audience){0}, error)) return false;
    if (!kl_map_set_grid(map, &grid, 0, error)) {
        if (error && error->code == KILIM_ERROR_FORMAT) error->code = KILIM_ERROR_ARGUMENT; /* no file is at fault */
        return false;
    }
    map->info.grid = old; /* that was for the checks and the marker */
    return set_grid(history, grid, error);
}

bool kilim_edit_set_tile_size(kilim_history *history, int width, int height, kilim_error *error)
{
    return kl_edit_end(history, "Change Tile Size", set_tile_size(history, width, height, error));
}
