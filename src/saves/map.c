/* The sections about a map itself: what it must be like, and its size, background and properties. */
#include "map/rules.h"
#include "map/terrain.h"
#include "saves/changes.h"

#include <limits.h>

static kilim_grid baseline_grid(const kilim_map *map)
{
    kilim_grid grid = map->info.grid;
    grid.width = map->baseline.width;
    grid.height = map->baseline.height;
    grid.tile_width = map->baseline.tile_width;
    grid.tile_height = map->baseline.tile_height;
    grid.stagger_even = map->baseline.stagger_even;
    return grid;
}

static bool have_same_size(const kilim_grid *a, const kilim_grid *b)
{
    return a->width == b->width && a->height == b->height && a->tile_width == b->tile_width &&
           a->tile_height == b->tile_height && a->stagger_even == b->stagger_even;
}

static void put_size(kl_encoder *out, const kilim_grid *grid)
{
    const int numbers[] = {grid->width, grid->height, grid->tile_width, grid->tile_height, grid->stagger_even};
    for (size_t i = 0; i < KL_COUNT(numbers); i++) kl_encode_unsigned(out, (uint64_t)numbers[i]);
}

static kilim_grid get_size(kl_change_reader *reader)
{
    kilim_grid grid = reader->map->info.grid;
    int *const numbers[] = {&grid.width, &grid.height, &grid.tile_width, &grid.tile_height};
    for (size_t i = 0; i < KL_COUNT(numbers); i++) *numbers[i] = (int)kl_decode_unsigned(reader->in, INT_MAX);
    grid.stagger_even = kl_decode_bool(reader->in);
    return grid;
}

static unsigned kind_of(const kilim_map *map)
{
    return (unsigned)map->info.grid.orientation << 3 | (unsigned)map->info.grid.stagger_x << 2 |
           (unsigned)map->info.infinite << 1 | map->info.world;
}

void kl_write_base(kl_change_writer *writer)
{
    const kilim_map *map = writer->map;
    kilim_grid grid = baseline_grid(map);
    kl_encode_unsigned(writer->out, kind_of(map));
    put_size(writer->out, &grid);
    const int ids[] = {map->baseline.next_layer_id, map->next_layer_id, map->baseline.next_object_id,
                       map->next_object_id};
    for (size_t i = 0; i < KL_COUNT(ids); i++) kl_encode_unsigned(writer->out, (uint64_t)ids[i]);
    kl_encode_unsigned(writer->out, map->baseline.likeness);
    kl_encode_unsigned(writer->out, map->baseline.is_whole);
}

/* All that a map may lose on the way, other than by a step of its own. */
typedef struct map_step {
    kl_step step;
    int next_layer_id, next_object_id;
    kilim_color background;
    size_t tileset_count, noted_layers;
    bool is_whole;
} map_step;

static void finish_map(kl_step *step, bool keep)
{
    const map_step *self = (const map_step *)step;
    kilim_map *map = step->map;
    kl_map_read_wrap(map);
    kl_map_touch(map);
    if (keep) {
        map->numbering = ++map->last_numbering;
        map->baseline.is_whole |= self->is_whole;
        return;
    }
    map->next_layer_id = self->next_layer_id;
    map->next_object_id = self->next_object_id;
    map->info.background = self->background;
    map->baseline.is_whole = false; /* a note that found no memory was of a change that has been taken back */
    kl_map_drop_chunk_notes(map);   /* no chunk differs from the baseline, or nothing would have been applied */
    if (map->baseline.notes) map->baseline.notes->layers.count = self->noted_layers;
    while (map->tilesets.count > self->tileset_count) kl_map_unlist_tileset(map, map->tilesets.count - 1);
}

static kl_id_shift read_ids(kl_decoder *in, int *next)
{
    int first = (int)kl_decode_unsigned(in, INT_MAX), saved_next = (int)kl_decode_unsigned(in, INT_MAX);
    kl_id_shift shift = {first, kl_max(*next - first, 0)};
    *next = kl_max(*next, saved_next > INT_MAX - shift.by ? INT_MAX : saved_next + shift.by);
    return shift;
}

void kl_apply_base(kl_change_reader *reader, bool has_same_name)
{
    kilim_map *map = reader->map;
    map_step *step = kl_add_step(reader->all, map, sizeof *step, finish_map);
    if (!step) return;
    step->next_layer_id = map->next_layer_id;
    step->next_object_id = map->next_object_id;
    step->background = map->info.background;
    step->tileset_count = map->tilesets.count;
    step->noted_layers = map->baseline.notes ? map->baseline.notes->layers.count : 0;

    uint64_t kind = kl_decode_unsigned(reader->in, UINT64_MAX);
    kilim_grid saved = get_size(reader), grid = map->info.grid;
    reader->layer_ids = read_ids(reader->in, &map->next_layer_id);
    reader->object_ids = read_ids(reader->in, &map->next_object_id);
    bool is_alike = kl_decode_unsigned(reader->in, UINT32_MAX) == map->baseline.likeness;
    step->is_whole = reader->is_whole = kl_decode_bool(reader->in);

    if (map->info.infinite) { /* its stated size means nothing */
        saved.width = grid.width;
        saved.height = grid.height;
    }
    if (!has_same_name && !is_alike) KL_MISFIT(reader, "it is for another map than \"%s\"", map->info.name);
    if (kind != kind_of(map) || saved.stagger_even != grid.stagger_even)
        KL_MISFIT(reader, "\"%s\" has another kind of grid now", map->info.name);
    if (!have_same_size(&saved, &grid))
        KL_MISFIT(reader, "\"%s\" had %dx%d cells of %dx%d pixels, and now has %dx%d of %dx%d", map->info.name,
                  saved.width, saved.height, saved.tile_width, saved.tile_height, grid.width, grid.height,
                  grid.tile_width, grid.tile_height);
}

void kl_write_grid(kl_change_writer *writer)
{
    kilim_grid old = baseline_grid(writer->map);
    if (!have_same_size(&old, &writer->map->info.grid)) put_size(writer->out, &writer->map->info.grid);
}

typedef struct grid_step {
    kl_step step;
    kilim_grid grid;
    const kilim_image *marker;
    kl_terrain *land;
} grid_step;

static void swap_grid(grid_step *self)
{
    kilim_map *map = self->step.map;
    kl_swap(&map->info.grid, &self->grid, sizeof self->grid);
    kl_swap(&map->marker, &self->marker, sizeof self->marker);
    kl_swap(&map->terrain, &self->land, sizeof self->land);
    kl_map_touch(map);
    kl_map_place_objects(map); /* again, so it cannot fail */
}

static void finish_grid(kl_step *step, bool keep)
{
    grid_step *self = (grid_step *)step;
    if (!self->marker) return;
    if (!keep) swap_grid(self);
    kl_terrain_destroy(self->land, &step->map->store->allocator);
    kl_image_release(step->map->store, self->marker);
}

/* The sections that follow hold all cells and land, so none has to be moved here. */
void kl_apply_grid(kl_change_reader *reader)
{
    kilim_map *map = reader->map;
    kilim_grid grid = get_size(reader);
    if (map->info.infinite) {
        grid.width = map->info.grid.width;
        grid.height = map->info.grid.height;
    }
    kl_expect(reader->in, reader->is_whole && !map->info.world && kl_map_check_grid(map, &grid, 0, NULL), "a grid");
    if (map->origin.rules) KL_MISFIT(reader, "\"%s\" has rules now, and cannot be resized", map->info.name);
    grid_step *step = kl_add_step(reader->all, map, sizeof *step, finish_grid);
    if (!step) return;
    step->grid = grid;
    step->marker = kl_map_create_marker(map, &grid, reader->in->error);
    if (step->marker) swap_grid(step);
}

void kl_write_background(kl_change_writer *writer)
{
    const kilim_map *map = writer->map;
    if (memcmp(&map->info.background, &map->baseline.background, sizeof(kilim_color)) != 0)
        kl_encode_color(writer->out, map->info.background);
}

void kl_apply_background(kl_change_reader *reader)
{
    reader->map->info.background = kl_decode_color(reader->in);
}

void kl_write_map_properties(kl_change_writer *writer)
{
    const kilim_properties *set = writer->map->info.properties, *baseline = kl_properties_baseline(set);
    if (kl_properties_differ(set, baseline)) kl_encode_property_changes(writer, set, baseline);
}

void kl_apply_map_properties(kl_change_reader *reader)
{
    kl_decode_property_changes(reader, (kl_property_owner){.map = reader->map});
}
