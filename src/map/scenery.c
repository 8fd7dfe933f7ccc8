/* Scenery: tile objects that show any part of an image. Their tiles are made on demand, in tilesets of their own. */
#include "image/image.h"
#include "map/build.h"

enum {
    FIRST_CAPACITY = 256,
    LARGEST_CAPACITY = 1 << 16
};

typedef struct picture {
    const kilim_image *image;
    kilim_area source;
} picture;

/* Tiles never move and gids are never renumbered, so a full tileset is followed by a larger one. */
static kilim_tileset *add_tileset(kilim_map *map, size_t capacity, kilim_error *error)
{
    kl_store *store = map->store;
    kl_pool *pool = store->pool;
    store->pool = NULL; /* even during a load it counts as made in code, since it goes on growing */
    kilim_tileset *tileset = kl_tileset_create(store);
    store->pool = pool;
    if (tileset) {
        tileset->info.name = "scenery";
        tileset->info.object_alignment = KILIM_ALIGN_BOTTOM;
        tileset->tile_capacity = capacity;
        tileset->tiles = kl_allocate(&store->allocator, capacity, sizeof *tileset->tiles);
        tileset->scenery = kl_allocate_zeroed(&store->allocator, 1, sizeof(kl_scenery) + capacity * sizeof(uint32_t));
    }
    bool added = tileset && tileset->tiles && tileset->scenery ? kl_map_append_tileset(map, tileset, error)
                                                               : kl_fail_memory(error);
    kl_tileset_release(store, tileset);
    return added ? tileset : NULL;
}

static const kilim_tile *add_tile(kl_store *store, kilim_tileset *tileset, picture shown, kilim_error *error)
{
    kl_scenery *scenery = tileset->scenery;
    uint32_t id = scenery->next_free;
    kilim_tile *tile = &tileset->tiles[id];
    if (!kl_table_put(&scenery->tiles, &store->allocator, KL_KEY(shown), tile)) {
        kl_fail_memory(error);
        return NULL;
    }
    scenery->next_free = id < tileset->tile_count ? scenery->uses[id] : (uint32_t)++tileset->tile_count;
    scenery->uses[id] = 0;
    *tile = kl_plain_tile(tileset, id, shown.image, shown.source);
    kl_image_retain(shown.image);
    tileset->info.tile_width = kl_max(tileset->info.tile_width, shown.source.width);
    tileset->info.tile_height = kl_max(tileset->info.tile_height, shown.source.height);
    return tile;
}

const kilim_tile *kl_map_scenery_tile(kilim_map *map, const kilim_image *image, kilim_area source, kilim_error *error)
{
    picture shown = {image, source};
    kilim_tileset *with_room = NULL;
    size_t capacity = FIRST_CAPACITY;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        kilim_tileset *tileset = map->tilesets.items[i];
        if (!tileset->scenery) continue;
        const kilim_tile *known = kl_table_get(&tileset->scenery->tiles, KL_KEY(shown));
        if (known) return known;
        if (!with_room && tileset->scenery->next_free < tileset->tile_capacity) with_room = tileset;
        if (capacity < LARGEST_CAPACITY) capacity *= 2;
    }
    if (!with_room) with_room = add_tileset(map, capacity, error);
    kl_map_touch(map);
    return with_room ? add_tile(map->store, with_room, shown, error) : NULL;
}

void kl_scenery_take_back(kilim_map *map, const kilim_tile *tile)
{
    kilim_tileset *tileset = kl_unconst(tile->tileset);
    kl_scenery *scenery = tileset->scenery;
    picture shown = {tile->image, tile->source};
    kl_table_remove(&scenery->tiles, &map->store->allocator, KL_KEY(shown));
    if (scenery->next_free == tileset->tile_count && tile->id + 1 == tileset->tile_count) tileset->tile_count--;
    scenery->uses[tile->id] = scenery->next_free;
    scenery->next_free = tile->id;
    kl_tile_clear(map->store, kl_unconst(tile));
    tileset->info.tile_width = tileset->info.tile_height = 0;
    for (size_t i = 0; i < tileset->tile_count; i++) {
        tileset->info.tile_width = kl_max(tileset->info.tile_width, tileset->tiles[i].source.width);
        tileset->info.tile_height = kl_max(tileset->info.tile_height, tileset->tiles[i].source.height);
    }
    kl_map_touch(map);
}

void kl_scenery_recycle(kl_store *store, const kilim_tile *tile)
{
    kl_scenery *scenery = tile->tileset->scenery;
    if (!tile->image || !tile->image->is_removed || scenery->uses[tile->id]) return;
    picture shown = {tile->image, tile->source};
    kl_table_remove(&scenery->tiles, &store->allocator, KL_KEY(shown));
    scenery->uses[tile->id] = scenery->next_free;
    scenery->next_free = tile->id;
    kl_tile_clear(store, kl_unconst(tile));
    kl_map_touch(store->top);
}
