/* One map's coming and going. */
#include "load/stream.h"
#include "map/terrain.h"
#include "saves/members.h"

static size_t bytes_of_layers(const kilim_layer *group)
{
    size_t bytes = 0;
    for (const kilim_layer *layer = kilim_layer_child_at(group, 0); layer; layer = kl_layer_next(layer)) {
        bytes += sizeof *layer + kilim_layer_object_count(layer) * sizeof(kilim_object) + bytes_of_layers(layer);
        if (layer->info.kind == KILIM_LAYER_TILES)
            bytes += layer->cells.count * sizeof(kilim_cell[KL_CHUNK_CELLS]) + layer->cells.capacity * sizeof(kl_chunk);
    }
    return bytes;
}

/* All but its images, which maps share. */
static size_t bytes_of(const kilim_map *map)
{
    size_t bytes = sizeof *map + map->pool->arena.total + bytes_of_layers(&map->root);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        if (!tileset->pool)
            bytes += (tileset->scenery ? tileset->tile_capacity : tileset->tile_count) * sizeof(kilim_tile);
        else if (tileset->pool != map->pool && tileset->pool != map->world->pool)
            bytes += tileset->pool->arena.total;
    }
    if (map->terrain) bytes += (size_t)map->terrain->width * (size_t)map->terrain->height;
    return bytes + bytes_of_layers(&map->collision_layers);
}

static void notify(const kl_stream *stream, kilim_stream_event_kind kind, const kl_entry *entry,
                   const kilim_error *error)
{
    if (stream->options.notify)
        stream->options.notify(stream->options.user, &(kilim_stream_event){kind, &entry->level, error});
}

static bool generate(kl_stream *stream, kl_entry *entry, kilim_error *error)
{
    kilim_map *map = kl_world_make_map(stream->world, entry, &stream->grid, error);
    if (!map) return false;
    int column = (int)(uint32_t)entry->actor.serial - KL_MOST_COLUMN,
        row = (int)(entry->actor.serial >> 32) - KL_MOST_COLUMN;
    map->is_loading = true;
    kilim_error cause = {.code = KILIM_ERROR_CANCELLED, .message = "the generator gave no map"};
    if (stream->generator(stream->options.user, map, column, row, &cause) && entry->level.map) return true;
    return KL_FAIL(error, cause.code ? cause.code : KILIM_ERROR_CANCELLED, "the map %s: %s", entry->level.name,
                   cause.message);
}

static bool read_file(kl_stream *stream, kl_entry *entry, kilim_error *error)
{
    if (entry == stream->reader.ahead) kl_fetcher_wait(&stream->fetcher);
    kilim_map *map = kl_level_reader_load(&stream->reader, entry, error);
    if (!map) return false;
    map->is_loading = true;
    return kl_map_place_objects(map) || kl_fail_memory(error);
}

static bool report_failure(kl_stream *stream, kl_entry *entry, const kilim_error *fault, kilim_error *error)
{
    kilim_warning_kind kind = fault->code == KILIM_ERROR_FILE ? KILIM_WARNING_MISSING_FILE : KILIM_WARNING_BAD_FILE;
    kilim_error warning;
    kl_error_set(&warning, fault->code, stream->world->info.path, 0, "left out a map: %s", fault->message);
    if (fault->code == KILIM_ERROR_MEMORY ||
        !kl_store_warn(stream->world->store, kind, &warning, entry->path ? entry->path : ""))
        return kl_fail_memory(error);
    entry->has_failed = true;
    notify(stream, KILIM_STREAM_FAILED, entry, fault);
    return true;
}

static bool bring_back_changes(kilim_map *map, kilim_error *error)
{
    return (kl_map_set_baseline(map) || kl_fail_memory(error)) && kl_member_restore_changes(map, error);
}

bool kl_stream_load(kl_stream *stream, kl_entry *entry, kilim_error *error)
{
    kilim_error fault;
    if (!(stream->generator ? generate : read_file)(stream, entry, &fault) ||
        !bring_back_changes(entry->level.map, &fault)) {
        kilim_map_remove_member(entry->level.map);
        return report_failure(stream, entry, &fault, error);
    }
    kilim_map *map = entry->level.map;
    map->is_loading = false;
    kl_map_touch(map);
    entry->bytes = bytes_of(map);
    notify(stream, KILIM_STREAM_LOADED, entry, NULL);
    if (entry->level.map) map->baseline.has_new_tiles = false; /* the game sets those up whenever the map comes */
    return true;
}

bool kl_stream_unload(kl_stream *stream, kl_entry *entry)
{
    kl_leave answer = kl_member_store_changes(entry->level.map, true);
    if (answer == KL_MAY_LEAVE) {
        notify(stream, KILIM_STREAM_LEAVING, entry, NULL); /* which may make last changes */
        if (entry->level.map) answer = kl_member_store_changes(entry->level.map, false);
        if (answer == KL_MAY_LEAVE)
            kilim_map_remove_member(entry->level.map);
        else
            notify(stream, KILIM_STREAM_LOADED, entry, NULL);
    }
    entry->must_stay = answer == KL_MUST_STAY;
    return answer != KL_LEAVE_LACKS_MEMORY;
}
