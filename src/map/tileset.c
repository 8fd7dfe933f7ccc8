#include "base/sort.h"
#include "map/map.h"

#include <math.h>
#include <string.h>

bool kl_map_add_tileset(kilim_map *map, kilim_tileset *tileset)
{
    if (!KL_APPEND(&map->store->allocator, map->tilesets, tileset)) return false;
    kl_tileset_retain(tileset);
    kl_map_touch(map);
    return true;
}

bool kl_map_sort_tilesets(kilim_map *map)
{
    const kilim_allocator *allocator = &map->store->allocator;
    size_t count = map->tilesets.count;
    if (count < 2) return true;
    kl_sort_keys keys = {0};
    kilim_tileset **sorted = kl_allocate(allocator, map->tilesets.capacity, sizeof *sorted);
    bool done = sorted && KL_RESERVE(allocator, keys, count);
    for (uint32_t i = 0; done && i < count; i++)
        keys.items[keys.count++] = (kl_sort_key){map->tilesets.items[i]->info.first_gid, i, i};
    done = done && kl_sort(&keys, allocator);
    for (size_t i = 0; done && i < count; i++) sorted[i] = map->tilesets.items[keys.items[i].index];
    kl_free(allocator, keys.items);
    kl_free(allocator, done ? map->tilesets.items : sorted);
    if (done) map->tilesets.items = sorted;
    return done;
}

size_t kl_map_tileset_index(const kilim_map *map, uint32_t gid)
{
    size_t low = 0, high = map->tilesets.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (map->tilesets.items[middle]->info.first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? low - 1 : map->tilesets.count;
}

size_t kilim_map_tileset_count(const kilim_map *map)
{
    return map ? map->tilesets.count : 0;
}

const kilim_tileset *kilim_map_tileset_at(const kilim_map *map, size_t index)
{
    return map ? KL_AT(map->tilesets, index) : NULL;
}

const kilim_tile *kilim_map_find_tile(const kilim_map *map, kilim_cell cell)
{
    uint32_t gid = cell & KILIM_CELL_GID;
    const kilim_tileset *tileset = map && gid ? kilim_map_tileset_at(map, kl_map_tileset_index(map, gid)) : NULL;
    return tileset ? kilim_tileset_find_tile(tileset, gid - tileset->info.first_gid) : NULL;
}

const kilim_tile *kilim_map_find_tile_by_class(const kilim_map *map, const char *class_name)
{
    for (size_t i = 0; class_name && i < kilim_map_tileset_count(map); i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        for (size_t n = 0; n < tileset->tile_count; n++)
            if (strcmp(tileset->tiles[n].class_name, class_name) == 0) return &tileset->tiles[n];
    }
    return NULL;
}

kilim_cell kilim_map_cell_of(const kilim_map *map, const kilim_tile *tile)
{
    kilim_cell cell = tile ? tile->tileset->info.first_gid + tile->id : 0;
    return kilim_map_find_tile(map, cell) == tile ? cell : 0;
}

const kilim_tileset_info *kilim_tileset_get_info(const kilim_tileset *tileset)
{
    return tileset ? &tileset->info : NULL;
}

static bool is_missing(const kl_image_origin *use)
{
    return use && !use->image && *use->path;
}

const char *kilim_tileset_find_missing_file(const kilim_tileset *tileset)
{
    if (!tileset) return NULL;
    const kl_tileset_origin *origin = &tileset->origin;
    if (kl_tileset_is_unread(tileset)) return tileset->info.path;
    if (is_missing(origin->image)) return origin->image->path;
    for (size_t i = 0; i < origin->tile_count; i++)
        if (is_missing(origin->tiles[i].image)) return origin->tiles[i].image->path;
    return NULL;
}

size_t kilim_tileset_tile_count(const kilim_tileset *tileset)
{
    return tileset ? tileset->tile_count : 0;
}

const kilim_tile *kilim_tileset_tile_at(const kilim_tileset *tileset, size_t index)
{
    return tileset && index < tileset->tile_count ? &tileset->tiles[index] : NULL;
}

const kilim_tile *kilim_tileset_find_tile(const kilim_tileset *tileset, uint32_t id)
{
    if (!tileset) return NULL;
    if (id < tileset->tile_count && tileset->tiles[id].id == id) return &tileset->tiles[id]; /* a sheet has no gaps */
    size_t low = 0, high = tileset->tile_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (tileset->tiles[middle].id == id) return &tileset->tiles[middle];
        if (tileset->tiles[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

size_t kilim_tileset_wang_set_count(const kilim_tileset *tileset)
{
    return tileset ? tileset->wang_set_count : 0;
}

const kilim_wang_set *kilim_tileset_wang_set_at(const kilim_tileset *tileset, size_t index)
{
    return tileset && index < tileset->wang_set_count ? &tileset->wang_sets[index] : NULL;
}

/* The frame that shows, and the milliseconds that it has left. */
static size_t frame_at(const kilim_tile *tile, double seconds, double *left)
{
    /* A frame that lasts no time stops the animation for good. */
    double period = 0;
    size_t last = 0;
    for (; last < tile->frame_count && tile->frames[last].milliseconds > 0; last++)
        period += tile->frames[last].milliseconds;
    bool loops = last == tile->frame_count;

    /* Less 1, because in Tiled a frame still shows at the moment that its time is up. */
    double elapsed = round(seconds * 1000) - 1;
    if (!(elapsed > 0 && isfinite(elapsed))) elapsed = 0;
    if (loops) elapsed = fmod(elapsed, period);
    size_t shown = 0;
    for (; shown < last && elapsed >= tile->frames[shown].milliseconds; shown++)
        elapsed -= tile->frames[shown].milliseconds;
    *left = shown < last ? tile->frames[shown].milliseconds - elapsed : INFINITY;
    return shown;
}

const kilim_tile *kilim_tile_animate(const kilim_tile *tile, double seconds)
{
    double left;
    if (!tile || !tile->frame_count) return tile;
    return kilim_tileset_find_tile(tile->tileset, tile->frames[frame_at(tile, seconds, &left)].tile_id);
}

double kl_tile_still_until(const kilim_tile *tile, double seconds)
{
    double left = INFINITY;
    if (tile->frame_count) frame_at(tile, seconds, &left);
    return seconds + (left - 1) / 1000; /* less 1, since the clock rounds to milliseconds */
}
