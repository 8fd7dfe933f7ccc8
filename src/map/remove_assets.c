/* Removing images and tilesets from a map. */
#include "image/image.h"
#include "map/build.h"
#include "map/terrain.h"

#include <string.h>

/* Gives up what refers to an image though nothing shows it. True if the map or a member kept it. */
static bool let_go_of_image(kilim_map *map, const kilim_image *image)
{
    kl_store *store = map->store;
    bool was_kept = kl_table_remove(&map->images, &store->allocator, KL_KEY(image));
    if (was_kept) {
        ((kilim_image *)kl_unconst(image))->is_removed = true;
        kl_image_release(store, image);
    }
    for (size_t i = 0; i < map->members.count; i++) was_kept |= let_go_of_image(map->members.items[i], image);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        for (size_t id = 0; tileset->scenery && id < tileset->tile_count; id++)
            if (tileset->tiles[id].image == image) kl_scenery_recycle(store, &tileset->tiles[id]);
    }
    for (kilim_layer *layer = NULL; was_kept && (layer = kilim_map_next_layer(map, layer));) {
        if (kl_image_of(layer->origin.image) != image || layer->info.image == image) continue;
        layer->origin.image = NULL; /* the layer was loaded with this image, and has had another since */
        kl_image_release(store, image);
    }
    return was_kept;
}

bool kilim_map_remove_image(kilim_map *map, const kilim_image *image)
{
    if (!map || !kl_store_check_image(map->store, image, NULL)) return false;
    kl_image_retain(image);
    bool was_kept = let_go_of_image(map, image);
    kl_image_release(map->store, image);
    return was_kept;
}

static bool is_in_tileset(const kilim_map *map, kilim_cell cell, const kilim_tileset *tileset)
{
    uint32_t gid = cell & KILIM_CELL_GID;
    return gid && gid >= tileset->info.first_gid &&
           kilim_map_tileset_at(map, kl_map_tileset_index(map, gid)) == tileset;
}

static bool shows_tileset(const kilim_layer *layer, const kilim_tileset *tileset)
{
    for (const kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
        if (is_in_tileset(layer->map, kilim_object_get_cell(object), tileset)) return true;
    if (layer->info.kind != KILIM_LAYER_TILES || layer->cells.highest_gid < tileset->info.first_gid) return false;
    for (uint32_t slot = 0; slot < layer->cells.capacity; slot++)
        for (int i = 0; layer->cells.slots[slot].cells && i < KL_CHUNK_CELLS; i++)
            if (is_in_tileset(layer->map, layer->cells.slots[slot].cells[i], tileset)) return true;
    return false;
}

bool kl_check_tileset_unused(const kilim_map *map, const kilim_tileset *tileset, kilim_error *error)
{
    if (map->terrain && is_in_tileset(map, map->terrain->desc.water_tile, tileset))
        return KL_REFUSE(error, "the water still shows tileset \"%s\"", tileset->info.name);
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        if (shows_tileset(layer, tileset))
            return KL_REFUSE(error, "layer \"%s\" still shows tileset \"%s\"", layer->info.name, tileset->info.name);
    return true;
}

size_t kl_map_find_tileset(const kilim_map *map, const kilim_tileset *tileset)
{
    size_t index = 0;
    while (index < map->tilesets.count && map->tilesets.items[index] != tileset) index++;
    return index;
}

void kl_map_unlist_tileset(kilim_map *map, size_t index)
{
    kilim_tileset **place = &map->tilesets.items[index], *tileset = *place;
    memmove(place, place + 1, (--map->tilesets.count - index) * sizeof *place);
    kl_tileset_release(map->store, tileset);
    kl_map_touch(map);
}

bool kl_check_tileset_listed(const kilim_map *map, const kilim_tileset *tileset, kilim_error *error)
{
    return kl_map_find_tileset(map, tileset) < map->tilesets.count ||
           KL_REFUSE(error, "the tileset is not one of the map's");
}

bool kilim_map_remove_tileset(kilim_map *map, const kilim_tileset *tileset, kilim_error *error)
{
    if (!kl_check_map(map, "removing a tileset", error) || !kl_check_tileset_listed(map, tileset, error) ||
        !kl_check_tileset_unused(map, tileset, error))
        return false;
    if (tileset->is_in_baseline) map->baseline.is_whole = true; /* the notes may hold its gids */
    kl_map_unlist_tileset(map, kl_map_find_tileset(map, tileset));
    map->numbering = ++map->last_numbering;
    return true;
}
