#include "support/built_land.h"

#include "map/terrain.h"
#include "support/check.h"

#include <stdlib.h>

kilim_map_desc land_desc(int width, int height)
{
    return (kilim_map_desc){
        .grid = {
            .orientation = KILIM_ISOMETRIC, .width = width, .height = height, .tile_width = 64, .tile_height = 32}};
}

static size_t count_corners(const kilim_map *map)
{
    return (size_t)(map->info.grid.width + 1) * (size_t)(map->info.grid.height + 1);
}

static uint8_t *copy_heights(const kilim_map *map)
{
    uint8_t *heights = malloc(count_corners(map));
    assert_true(kilim_map_read_heights(map, heights, NULL));
    return heights;
}

void build_random_land(kilim_map *map, dice *d, int base)
{
    uint8_t *heights = copy_heights(map);
    for (size_t i = 0; i < count_corners(map); i++)
        heights[i] = (uint8_t)(base + (dice_below(d, 12) ? 4 + dice_below(d, 5) : dice_below(d, 13)));
    size_t smoothed;
    assert_true(kilim_map_write_heights(map, heights, &smoothed, NULL));
    free(heights);
}

kilim_point point_along_axes(const kilim_map *map, double x, double y)
{
    kilim_transform transform = kilim_grid_object_transform(&map->info.grid);
    return kl_transform_point(&transform,
                              (kilim_point){x * map->info.grid.tile_height, y * map->info.grid.tile_height});
}

static void assert_region_is_sound(const kilim_map *map, int left, int top, int *lowest, int *highest)
{
    int low = KILIM_HEIGHT_MAX, high = 0, foundations = 0;
    for (int y = top; y < kl_min(top + KL_CHUNK_SIDE, map->info.grid.height); y++)
        for (int x = left; x < kl_min(left + KL_CHUNK_SIDE, map->info.grid.width); x++) {
            kilim_land land = kilim_map_get_land(map, x, y);
            uint8_t stored;
            kl_terrain_read_foundations(map->terrain, (kilim_area){x, y, 1, 1}, &stored);
            low = kl_min(low, land.height);
            high = kl_max(high, kl_max(land.height + kl_slope_rise(land.slope), stored));
            foundations += land.has_foundation;
        }
    const kl_region *region = kl_terrain_region(map->terrain, left, top);
    assert_int_equal(region->lowest, low);
    assert_int_equal(region->highest, high);
    assert_int_equal(region->foundations != NULL, foundations != 0);
    *lowest = kl_min(*lowest, low);
    *highest = kl_max(*highest, high);
}

void assert_land_is_sound(const kilim_map *map)
{
    const kilim_grid *grid = &map->info.grid;
    for (int y = 0; y <= grid->height; y++)
        for (int x = 0; x <= grid->width; x++) {
            int height = kilim_map_get_corner_height(map, x, y);
            assert_true(abs(height - kilim_map_get_corner_height(map, x + 1, y)) <= 1);
            assert_true(abs(height - kilim_map_get_corner_height(map, x, y + 1)) <= 1);
        }
    int lowest = KILIM_HEIGHT_MAX, highest = 0;
    for (int y = 0; y < grid->height; y += KL_CHUNK_SIDE)
        for (int x = 0; x < grid->width; x += KL_CHUNK_SIDE) assert_region_is_sound(map, x, y, &lowest, &highest);
    assert_int_equal(map->terrain->lowest, lowest);
    assert_int_equal(map->terrain->highest, highest);
}

void assert_same_land(const kilim_map *actual, const kilim_map *expected)
{
    assert_int_equal(!actual->terrain, !expected->terrain);
    if (!actual->terrain || !expected->terrain) return;
    assert_memory_equal(&actual->terrain->desc, &expected->terrain->desc, sizeof(kilim_terrain_desc));
    kilim_area cells = kl_terrain_cells(expected->terrain);
    assert_true(kl_areas_equal(kl_terrain_cells(actual->terrain), cells));
    size_t size = kl_land_patch_size(cells);
    uint8_t *patches = malloc(2 * size);
    kl_map_read_land(actual, cells, patches);
    kl_map_read_land(expected, cells, patches + size);
    assert_memory_equal(patches, patches + size, size);
    free(patches);
}
