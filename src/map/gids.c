/* The ranges of gids that a map's tilesets take. */
#include "map/build.h"
#include "map/terrain.h"

uint64_t kl_tileset_id_span(const kilim_tileset *tileset)
{
    if (tileset->tile_capacity) return tileset->tile_capacity;
    return tileset->tile_count ? (uint64_t)tileset->tiles[tileset->tile_count - 1].id + 1 : 1;
}

static uint32_t highest_used_gid(const kilim_map *map)
{
    uint32_t highest = map->terrain ? map->terrain->desc.water_tile & KILIM_CELL_GID : 0;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        if (layer->info.kind == KILIM_LAYER_TILES && layer->cells.highest_gid > highest)
            highest = layer->cells.highest_gid;
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            if (kilim_layer_object_at(layer, i)->origin.gid > highest)
                highest = kilim_layer_object_at(layer, i)->origin.gid;
    }
    return highest;
}

static bool check_gid(uint64_t gid, kilim_error *error)
{
    return gid <= KILIM_CELL_GID ||
           KL_FAIL(error, KILIM_ERROR_LIMIT, "the map's tile ids would pass %u", KILIM_CELL_GID);
}

static uint64_t next_gid(const kilim_map *map)
{
    if (!map->tilesets.count) return 1;
    const kilim_tileset *last = map->tilesets.items[map->tilesets.count - 1];
    uint64_t next = last->info.first_gid + kl_tileset_id_span(last);
    if (!last->missing) return next;
    uint64_t highest = highest_used_gid(map); /* its tile count is unknown, so go by the gids in use */
    return highest >= next ? highest + 1 : next;
}

bool kl_map_append_tileset(kilim_map *map, kilim_tileset *tileset, kilim_error *error)
{
    uint64_t first = next_gid(map);
    if (!check_gid(first + kl_tileset_id_span(tileset) - 1, error)) return false;
    tileset->info.first_gid = (uint32_t)first;
    return kl_map_add_tileset(map, tileset) || kl_fail_memory(error);
}

bool kl_check_gid_shift(const kilim_map *map, uint64_t shift, kilim_error *error)
{
    return check_gid(next_gid(map) - 1 + shift, error) && check_gid(highest_used_gid(map) + shift, error);
}

static void rewrite_layer(kilim_layer *layer, kl_gid_rule *rule, const void *user)
{
    for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
        object->origin.gid = rule(user, object->origin.gid);
    kilim_area block;
    for (size_t cursor = 0; kilim_layer_next_block(layer, &cursor, &block);) {
        kilim_cell cells[KL_CHUNK_CELLS];
        kilim_layer_read_cells(layer, block, cells, NULL);
        for (int i = 0; i < KL_CHUNK_CELLS; i++) cells[i] = rule(user, cells[i]);
        kl_layer_write_cells(layer, block, cells, KL_CHUNK_SIDE); /* no block comes or goes, so this cannot fail */
    }
}

void kl_map_rewrite_gids(kilim_map *map, kl_gid_rule *rule, const void *user)
{
    map->baseline.is_whole = true;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) rewrite_layer(layer, rule, user);
    if (map->terrain) map->terrain->desc.water_tile = rule(user, map->terrain->desc.water_tile);
}

typedef struct renumbering {
    const kilim_map *map;
    const uint32_t *shifts; /* how far each tileset moves */
} renumbering;

static kilim_cell shifted(const void *user, kilim_cell cell)
{
    const renumbering *self = user;
    size_t index = kl_map_tileset_index(self->map, cell & KILIM_CELL_GID);
    return cell & KILIM_CELL_GID && index < self->map->tilesets.count ? cell + self->shifts[index] : cell;
}

bool kilim_map_renumber_tilesets(kilim_map *map, kilim_error *error)
{
    if (!kl_check_map(map, "renumbering", error)) return false;
    if (map->tilesets.count < 2) return true;
    uint32_t *shifts = kl_allocate(&map->store->allocator, map->tilesets.count, sizeof *shifts);
    if (!shifts) return kl_fail_memory(error);
    uint64_t shift = 0, next = 0;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        if (tileset->info.first_gid + shift < next) shift = next - tileset->info.first_gid;
        next = tileset->info.first_gid + shift + kl_tileset_id_span(tileset);
        shifts[i] = (uint32_t)shift;
    }
    bool fits = !shift || (check_gid(next - 1, error) && check_gid(highest_used_gid(map) + shift, error));
    if (shift && fits) {
        kl_map_rewrite_gids(map, shifted, &(renumbering){map, shifts});
        for (size_t i = 0; i < map->tilesets.count; i++) map->tilesets.items[i]->info.first_gid += shifts[i];
        map->numbering = ++map->last_numbering;
        kl_map_touch(map);
    }
    kl_free(&map->store->allocator, shifts);
    return fits;
}
