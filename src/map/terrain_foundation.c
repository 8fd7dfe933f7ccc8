/* Foundations. Only a region that has a foundation takes memory for them. */
#include "map/build.h"
#include "map/terrain.h"

#include <string.h>

/* The tops for some cells: an array, row by row, or without one the same for all. */
typedef struct top_plan {
    kilim_area cells;
    const uint8_t *each;
    uint8_t all;
} top_plan;

static uint8_t top_at(const top_plan *tops, int x, int y)
{
    return tops->each ? tops->each[(ptrdiff_t)(y - tops->cells.y) * tops->cells.width + x - tops->cells.x] : tops->all;
}

static uint8_t **array_at(kl_terrain *terrain, int column, int row)
{
    return &terrain->regions[(ptrdiff_t)row * terrain->region_columns + column].foundations;
}

static void free_empty_arrays(kl_terrain *terrain, const kilim_allocator *allocator, kilim_area cells)
{
    static const uint8_t none[KL_CHUNK_CELLS];
    kilim_area regions = kl_regions_of(cells);
    for (int row = regions.y; row < regions.y + regions.height; row++)
        for (int column = regions.x; column < regions.x + regions.width; column++) {
            uint8_t **array = array_at(terrain, column, row);
            if (!*array || memcmp(*array, none, sizeof none) != 0) continue;
            kl_free(allocator, *array);
            *array = NULL;
        }
}

static bool reserve_arrays(kl_terrain *terrain, const kilim_allocator *allocator, const top_plan *tops)
{
    kilim_area cells = tops->cells;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            uint8_t **array = array_at(terrain, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT);
            if (*array || !top_at(tops, x, y)) continue;
            *array = kl_allocate_zeroed(allocator, KL_CHUNK_CELLS, 1);
            if (*array) continue;
            free_empty_arrays(terrain, allocator, cells);
            return false;
        }
    return true;
}

static void write_tops(kl_terrain *terrain, const kilim_allocator *allocator, const top_plan *tops)
{
    kilim_area cells = tops->cells;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            uint8_t *array = *array_at(terrain, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT);
            if (array) array[kl_index_in_chunk(x, y)] = top_at(tops, x, y);
        }
    free_empty_arrays(terrain, allocator, cells);
}

bool kl_terrain_write_foundations(kl_terrain *terrain, const kilim_allocator *allocator, kilim_area cells,
                                  const uint8_t *tops)
{
    top_plan given = {cells, tops, 0};
    if (!reserve_arrays(terrain, allocator, &given)) return false;
    write_tops(terrain, allocator, &given);
    return true;
}

void kl_terrain_read_foundations(const kl_terrain *terrain, kilim_area cells, uint8_t *tops)
{
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const uint8_t *array = kl_terrain_region(terrain, x, y)->foundations;
            *tops++ = array ? array[kl_index_in_chunk(x, y)] : 0;
        }
}

static void change_tops(kilim_map *map, const top_plan *tops)
{
    if (kl_area_is_empty(tops->cells)) return;
    kl_map_touch_land(map, tops->cells);
    write_tops(map->terrain, &map->store->allocator, tops);
    kl_terrain_measure(map->terrain, tops->cells);
    kl_map_touch_land(map, tops->cells);
}

static uint8_t level_above(const kl_terrain *terrain, kilim_area cells)
{
    int top = terrain->desc.water_level;
    for (int y = cells.y; y <= cells.y + cells.height; y++)
        for (int x = cells.x; x <= cells.x + cells.width; x++) top = kl_max(top, *kl_terrain_corner(terrain, x, y));
    return (uint8_t)top;
}

bool kilim_map_add_foundation(kilim_map *map, kilim_area cells, kilim_error *error)
{
    if (!kl_check_land(map, error)) return false;
    kilim_area room = kl_map_room(map);
    if (cells.width < 0 || cells.height < 0 || !kl_area_holds(room, cells))
        return KL_REFUSE(error, "%dx%d cells at (%d, %d) are not within the map's %dx%d", cells.width, cells.height,
                         cells.x, cells.y, room.width, room.height);
    kl_terrain *terrain = kl_terrain_to_change(map, error);
    if (!terrain) return false;
    top_plan tops = {.cells = cells, .all = level_above(terrain, cells)};
    if (!kl_map_keep_terrain(map, terrain, reserve_arrays(terrain, &map->store->allocator, &tops)))
        return kl_fail_memory(error);
    change_tops(map, &tops);
    return true;
}

bool kilim_map_remove_foundation(kilim_map *map, kilim_area cells)
{
    if (!map || !map->terrain) return false;
    change_tops(map, &(top_plan){.cells = kl_clip_to_room(map, cells)});
    return true;
}
