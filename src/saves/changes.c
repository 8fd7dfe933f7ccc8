/* The order of a map's sections, and how applying ends. */
#include "saves/changes.h"

#include "base/sort.h"
#include "map/rules.h"

size_t kl_number_of(kl_change_writer *writer, kl_table *numbers, kl_key key, bool *is_new)
{
    size_t *number = kl_table_get(numbers, key);
    *is_new = false;
    if (number) return *number;
    number = kl_arena_allocate(&writer->out->arena, 1, sizeof *number);
    *is_new = kl_encoder_check(writer->out, number && kl_table_put(numbers, writer->out->arena.allocator, key, number));
    return *is_new ? (*number = numbers->count) : 0;
}

bool kl_encode_number_of(kl_change_writer *writer, kl_table *numbers, kl_key key)
{
    bool is_new;
    kl_encode_unsigned(writer->out, kl_number_of(writer, numbers, key, &is_new));
    return is_new;
}

void *kl_add_step(kl_application *all, kilim_map *map, size_t size, void (*finish)(kl_step *step, bool keep))
{
    kl_step *step = kl_decoder_ok(&all->in) ? kl_arena_allocate(&all->arena, 1, size) : NULL;
    if (!kl_decoder_check(&all->in, step != NULL)) return NULL;
    *step = (kl_step){all->last_step, map, finish};
    return all->last_step = step;
}

bool kl_spend(kl_change_reader *reader, kl_limit limit, uint64_t amount)
{
    return kl_decoder_ok(reader->in) &&
           kl_budget_spend(&reader->all->budget, limit, amount, reader->in->file, 0, reader->in->error);
}

/* In the order of the file. A map that is saved whole has those that are `always` read, even where they are empty. */
static const struct {
    char tag[5];
    bool always;
    void (*write)(kl_change_writer *writer);
    void (*read)(kl_change_reader *reader);
} sections[] = {
    {"GRID", false, kl_write_grid, kl_apply_grid},
    {"BACK", false, kl_write_background, kl_apply_background},
    {"PROP", false, kl_write_map_properties, kl_apply_map_properties},
    {"TREE", false, kl_write_layer_places, kl_apply_layer_places},
    {"LAYR", false, kl_write_layer_values, kl_apply_layer_values},
    {"OBJS", true, kl_write_objects, kl_apply_objects},
    {"LAND", false, kl_write_land, kl_apply_land},
    {"CELL", false, kl_write_cells, kl_apply_cells},
    {"wang", false, kl_write_wang_notes, kl_apply_wang_notes},
    {"GONE", true, kl_write_removed_layers, kl_apply_removed_layers},
};

bool kl_check_savable(const kilim_map *map, kilim_error *error)
{
    if (!map->baseline.is_set)
        return KL_REFUSE(error, "the map was made in code: call kilim_map_set_baseline where its changes start");
    return !map->origin.rules || !map->origin.rules->grid_changes ||
           KL_REFUSE(error, "\"%s\" has been resized, and its rules fit only the size that it had", map->info.name);
}

static bool list_chunk(void *user, void *note)
{
    kl_change_writer *writer = user;
    writer->chunks.items[writer->chunks.count++] = note;
    return true;
}

/* The same changes always give the same bytes, so the notes are sorted. */
static bool list_chunks(kl_change_writer *writer)
{
    const kilim_allocator *allocator = writer->out->arena.allocator;
    size_t count = writer->notes->chunks.count;
    kl_sort_keys keys = {0};
    if (!count) return true;
    if (!KL_RESERVE(allocator, writer->chunks, 2 * count) || !KL_RESERVE(allocator, keys, count)) return false;
    writer->chunks.count = count;
    kl_table_filter(kl_unconst(&writer->notes->chunks), allocator, list_chunk, writer);
    const kl_chunk_note **unsorted = writer->chunks.items + count;
    for (uint32_t i = 0; i < count; i++)
        keys.items[keys.count++] =
            (kl_sort_key){unsorted[i]->layer_key, kl_row_order(unsorted[i]->x, unsorted[i]->y), i};
    bool sorted = kl_sort(&keys, allocator);
    writer->chunks.count = sorted ? count : 0;
    for (size_t i = 0; i < writer->chunks.count; i++) writer->chunks.items[i] = unsorted[keys.items[i].index];
    kl_free(allocator, keys.items);
    return sorted;
}

kl_change_summary kl_write_changes(kl_encoder *out, const kilim_map *map)
{
    static const kl_notes no_notes;
    bool has_notes = map->baseline.notes && !map->baseline.is_whole;
    kl_change_writer writer = {out, map, has_notes ? map->baseline.notes : &no_notes,
                               .is_played = map->baseline.is_whole};
    if (has_notes) kl_encoder_check(out, list_chunks(&writer) && kl_index_layers(map, &writer.layers_by_key));
    size_t start = kl_begin_section(out, "BASE");
    kl_write_base(&writer);
    kl_end_section(out, start);

    size_t end_of_base = out->bytes.count;
    for (size_t i = 0; i < KL_COUNT(sections) && !out->lacks_memory; i++) {
        start = kl_begin_section(out, sections[i].tag);
        sections[i].write(&writer);
        kl_end_section(out, start);
    }
    kl_table *const tables[] = {&writer.layers_by_key, &writer.layer_numbers, &writer.tileset_numbers,
                                &writer.image_numbers, &writer.tile_numbers};
    for (size_t i = 0; i < KL_COUNT(tables); i++) kl_table_clear(tables[i], out->arena.allocator);
    kl_free(out->arena.allocator, writer.chunks.items);
    bool has_changes =
        out->bytes.count > end_of_base || map->baseline.is_whole || map->next_object_id != map->baseline.next_object_id;
    return (kl_change_summary){has_changes, writer.is_played, writer.needs_new_assets};
}

/* Reads those sections from `next` to `end` that the file has left out as empty. */
static void read_empty_sections(kl_change_reader *reader, size_t next, size_t end)
{
    kl_cursor cursor = reader->in->cursor;
    for (; next < end && kl_decoder_ok(reader->in); next++) {
        reader->in->cursor = (kl_cursor){0};
        if (reader->is_whole && sections[next].always) sections[next].read(reader);
    }
    reader->in->cursor = cursor;
}

void kl_apply_changes(kl_application *all, kilim_map *map, bool has_same_name)
{
    kl_decoder *in = &all->in;
    kl_change_reader reader = {all, in, map, .allocator = all->arena.allocator};
    kl_cursor rest = in->cursor;
    char tag[5];
    if (kl_expect(in, kl_next_section(in, &rest, tag) && strcmp(tag, "BASE") == 0, "the start of a map"))
        kl_apply_base(&reader, has_same_name);
    kl_decoder_check(in, kl_index_layers(map, &reader.layers_by_key));
    size_t next = 0;
    while (kl_next_section(in, &rest, tag)) {
        size_t found = 0;
        while (found < KL_COUNT(sections) && strcmp(sections[found].tag, tag) != 0) found++;
        if (found == KL_COUNT(sections)) {
            kl_skip_section(in, tag);
            continue;
        }
        read_empty_sections(&reader, next, found);
        if (kl_expect(in, found >= next, "the order of the sections")) sections[found].read(&reader);
        next = found + 1;
    }
    read_empty_sections(&reader, next, KL_COUNT(sections));
    kl_table_clear(&reader.layers_by_key, reader.allocator);
    KL_FREE_ALL(reader.allocator, reader.layers.items, reader.tilesets.items, reader.images.items, reader.gids.items);
}

void kl_application_begin(kl_application *all, kilim_map *map, const char *file, kilim_error *error)
{
    error->code = KILIM_OK;
    *all = (kl_application){
        .in = {.arena = &all->arena, .file = file, .error = error},
        .arena.allocator = &map->store->allocator,
        .budget = kl_budget_create(&map->store->limits),
        .last_cells = &all->first_cells,
    };
}

/* A damaged file may name something twice, or within what has gone already, so each is retained until the end. */
static void remove_what_is_gone(kl_application *all, kl_store *store)
{
    for (size_t i = 0; i < all->objects_to_remove.count; i++) kl_object_retain(all->objects_to_remove.items[i]);
    for (size_t i = 0; i < all->layers_to_remove.count; i++) kl_layer_retain(all->layers_to_remove.items[i]);
    for (size_t i = 0; i < all->objects_to_remove.count; i++) {
        kilim_object_remove(all->objects_to_remove.items[i]);
        kl_object_release(store, all->objects_to_remove.items[i]);
    }
    for (size_t i = 0; i < all->layers_to_remove.count; i++) {
        kl_layer_destroy(all->layers_to_remove.items[i]);
        kl_layer_release(store, all->layers_to_remove.items[i]);
    }
}

bool kl_application_end(kl_application *all)
{
    kl_commit_cells(all);
    bool keep = kl_decoder_ok(&all->in);
    for (kl_step *step = all->last_step; step; step = step->earlier) step->finish(step, keep);
    if (keep && all->last_step) remove_what_is_gone(all, all->last_step->map->store);
    KL_FREE_ALL(all->arena.allocator, all->objects_to_remove.items, all->layers_to_remove.items);
    kl_arena_clear(&all->arena);
    return keep;
}
