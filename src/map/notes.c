/* Taking notes of how a map comes to differ from its baseline. */
#include "map/build.h"
#include "map/terrain.h"

#include <string.h>

static bool free_value(void *allocator, void *value)
{
    kl_free(allocator, value);
    return false;
}

void kl_map_drop_chunk_notes(kilim_map *map)
{
    kilim_allocator *allocator = &map->store->allocator;
    if (!map->baseline.notes) return;
    kl_table_filter(&map->baseline.notes->chunks, allocator, free_value, allocator);
    kl_table_clear(&map->baseline.notes->chunks, allocator);
}

void kl_map_clear_baseline(kilim_map *map)
{
    kilim_allocator *allocator = &map->store->allocator;
    kl_notes *notes = map->baseline.notes;
    kl_map_drop_chunk_notes(map);
    map->baseline = (kl_baseline){0};
    if (!notes) return;
    kl_table_filter(&notes->absent_members, allocator, free_value, allocator);
    kl_table_clear(&notes->absent_members, allocator);
    KL_FREE_ALL(allocator, notes->objects.items, notes->layers.items, notes);
}

kl_notes *kl_map_need_notes(kilim_map *map)
{
    if (!map->baseline.notes) map->baseline.notes = kl_allocate_zeroed(&map->store->allocator, 1, sizeof(kl_notes));
    return map->baseline.notes;
}

/* NULL for a map that takes none. */
static kl_notes *notes_of(kilim_map *map)
{
    if (!map->baseline.is_set || map->baseline.is_whole) return NULL;
    map->baseline.is_whole = !kl_map_need_notes(map);
    return map->baseline.notes;
}

static kl_key key_of(const kl_chunk_note *note)
{
    return (kl_key){note, offsetof(kl_chunk_note, is_empty)};
}

/* A note with room for `size` bytes; NULL if the chunk has one, or if the map takes none. */
static kl_chunk_note *add_chunk_note(kilim_map *map, uint32_t layer_key, int x, int y, size_t size)
{
    kl_notes *notes = notes_of(map);
    const kl_chunk_note head = {layer_key, x, y, size == 0};
    if (!notes || kl_table_get(&notes->chunks, key_of(&head))) return NULL;
    const kilim_allocator *allocator = &map->store->allocator;
    kl_chunk_note *note = kl_allocate(allocator, 1, sizeof *note + size);
    if (note && kl_table_put(&notes->chunks, allocator, key_of(&head), note)) return memcpy(note, &head, sizeof head);
    kl_free(allocator, note);
    map->baseline.is_whole = true;
    return NULL;
}

void kl_note_cells(kilim_layer *layer, kilim_area cells)
{
    if (!(layer->marks & (KL_IN_BASELINE | KL_RULED))) return;
    static const size_t size = sizeof(kilim_cell[KL_CHUNK_CELLS]);
    kilim_area chunks = kl_regions_of(cells);
    for (int y = chunks.y; y < chunks.y + chunks.height; y++) {
        for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
            const kilim_cell *chunk = kl_cells_find_chunk(&layer->cells, x, y);
            bool needs_room = chunk || layer->marks & KL_RULED;
            kl_chunk_note *note = add_chunk_note(layer->map, layer->origin.key, x, y, needs_room ? size : 0);
            if (note && chunk) memcpy(note->cells, chunk, size);
            if (note && !chunk && needs_room) memset(note->cells, 0, size);
        }
    }
}

void kl_note_ruled_cell(kilim_layer *layer, kilim_coord at, kilim_cell cell)
{
    const kl_notes *notes = layer->map->baseline.notes;
    const kl_chunk_note head = {layer->origin.key, at.x >> KL_CHUNK_SHIFT, at.y >> KL_CHUNK_SHIFT, false};
    kl_chunk_note *note = notes ? kl_table_get(&notes->chunks, key_of(&head)) : NULL;
    if (note && !note->is_empty) note->cells[kl_index_in_chunk(at.x, at.y)] = cell;
}

void kl_note_land(kilim_map *map, kilim_area cells)
{
    if (!map->terrain || !map->terrain->has_notes) return;
    kilim_area chunks = kl_regions_of(kl_area_intersection(cells, kl_terrain_cells(map->terrain)));
    for (int y = chunks.y; y < chunks.y + chunks.height; y++) {
        for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
            kilim_area part = kl_terrain_region_cells(map->terrain, x, y);
            kl_chunk_note *note = add_chunk_note(map, 0, x, y, kl_land_patch_size(part));
            if (note) kl_map_read_land(map, part, (uint8_t *)note->cells);
        }
    }
}

void kl_note_layer_move(kilim_layer *layer)
{
    kilim_map *map = layer->map;
    kl_notes *notes = layer->marks & (KL_IN_BASELINE | KL_RULED) && !(layer->marks & KL_NOTED) ? notes_of(map) : NULL;
    if (!notes) return;
    if (KL_APPEND(&map->store->allocator, notes->layers, layer->origin.key))
        layer->marks |= KL_NOTED;
    else
        map->baseline.is_whole = true;
}

void kl_note_object(kilim_object *object, unsigned marks)
{
    object->marks |= (uint8_t)marks;
    if ((object->marks & (KL_IN_BASELINE | KL_NOTED)) != KL_IN_BASELINE) return;
    const kilim_layer *layer = object->info.layer;
    kl_notes *notes = notes_of(layer->map);
    if (!notes) return;
    kl_object_note note = {object->actor.key, layer->origin.key, object->actor.serial};
    if (KL_APPEND(&layer->map->store->allocator, notes->objects, note))
        object->marks |= KL_NOTED;
    else
        layer->map->baseline.is_whole = true;
}
