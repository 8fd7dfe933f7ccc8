/* Giving a map land, and keeping the bounds of its heights. */
#include "map/terrain.h"

#include "map/build.h"

static const kilim_color grey_stone = {150, 146, 138, 255};

static size_t region_count(const kl_terrain *terrain)
{
    return (size_t)terrain->region_columns * (size_t)((terrain->height + KL_CHUNK_MASK) >> KL_CHUNK_SHIFT);
}

static kilim_terrain_desc with_defaults(kilim_terrain_desc desc, const kilim_grid *grid)
{
    kilim_color walls = desc.foundation_color;
    if (!desc.level_height) desc.level_height = kl_max(grid->tile_height / 4, 1);
    if (!(walls.r | walls.g | walls.b | walls.a)) desc.foundation_color = grey_stone;
    return desc;
}

kilim_terrain_desc kl_terrain_defaults(const kilim_grid *grid)
{
    return with_defaults((kilim_terrain_desc){0}, grid);
}

bool kl_check_land(const kilim_map *map, kilim_error *error)
{
    if (!map || map->info.world) return KL_REFUSE(error, "land needs a map that is no world");
    const kilim_grid *grid = &map->info.grid;
    if (grid->orientation != KILIM_ISOMETRIC || map->info.infinite || grid->width < 1 || grid->height < 1)
        return KL_REFUSE(error, "land needs a finite isometric map with at least one cell");
    if (kl_wraps(&map->wrap)) return KL_REFUSE(error, "a map that wraps cannot have land");
    if (grid->width > KL_MAX_LAND_SIDE || grid->height > KL_MAX_LAND_SIDE)
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "the map is %dx%d, and land is at most %d cells a side", grid->width,
                       grid->height, KL_MAX_LAND_SIDE);
    return true;
}

kl_terrain *kl_terrain_create(int width, int height, const kilim_allocator *allocator)
{
    kl_terrain *terrain = kl_allocate_zeroed(allocator, 1, sizeof *terrain);
    if (!terrain) return NULL;
    terrain->width = width;
    terrain->height = height;
    terrain->region_columns = (width + KL_CHUNK_MASK) >> KL_CHUNK_SHIFT;
    terrain->bound_counts[0] = 2 * (uint32_t)region_count(terrain);
    terrain->heights = kl_allocate_zeroed(allocator, kl_terrain_corner_count(terrain), 1);
    terrain->regions = kl_allocate_zeroed(allocator, region_count(terrain), sizeof *terrain->regions);
    if (terrain->heights && terrain->regions) return terrain;
    kl_terrain_destroy(terrain, allocator);
    return NULL;
}

/* Level land of the map's size, which the map does not hold yet. */
static kl_terrain *create_terrain(const kilim_map *map, kilim_error *error)
{
    if (!kl_check_land(map, error)) return NULL;
    const kilim_grid *grid = &map->info.grid;
    kl_terrain *terrain = kl_terrain_create(grid->width, grid->height, &map->store->allocator);
    if (terrain)
        terrain->desc = kl_terrain_defaults(grid);
    else
        kl_fail_memory(error);
    return terrain;
}

void kl_terrain_destroy(kl_terrain *terrain, const kilim_allocator *allocator)
{
    if (!terrain) return;
    for (size_t i = 0; terrain->regions && i < region_count(terrain); i++)
        kl_free(allocator, terrain->regions[i].foundations);
    kl_terrain_destroy(terrain->unplaced, allocator);
    kl_free(allocator, terrain->regions);
    kl_free(allocator, terrain->heights);
    kl_free(allocator, terrain);
}

kl_terrain *kl_terrain_to_change(const kilim_map *map, kilim_error *error)
{
    return map && map->terrain ? map->terrain : create_terrain(map, error);
}

bool kl_map_keep_terrain(kilim_map *map, kl_terrain *terrain, bool keep)
{
    if (terrain == map->terrain) return keep;
    if (keep) {
        map->terrain = terrain;
        kl_map_touch(map);
    } else {
        kl_terrain_destroy(terrain, &map->store->allocator);
    }
    return keep;
}

static void measure_region(kl_terrain *terrain, int column, int row)
{
    kl_region *region = &terrain->regions[(ptrdiff_t)row * terrain->region_columns + column];
    kilim_area cells = kl_terrain_region_cells(terrain, column, row);
    int lowest = KILIM_HEIGHT_MAX, highest = 0;
    for (int y = 0; y <= cells.height; y++) {
        const uint8_t *corners = kl_terrain_corner(terrain, cells.x, cells.y + y);
        for (int x = 0; x <= cells.width; x++) {
            lowest = kl_min(lowest, corners[x]);
            highest = kl_max(highest, corners[x]);
        }
    }
    for (int i = 0; region->foundations && i < KL_CHUNK_CELLS; i++) highest = kl_max(highest, region->foundations[i]);

    terrain->bound_counts[region->lowest]--;
    terrain->bound_counts[region->highest]--;
    terrain->bound_counts[region->lowest = (uint8_t)lowest]++;
    terrain->bound_counts[region->highest = (uint8_t)highest]++;
}

void kl_terrain_measure(kl_terrain *terrain, kilim_area cells)
{
    kilim_area regions = kl_regions_of(cells);
    for (int row = regions.y; row < regions.y + regions.height; row++)
        for (int column = regions.x; column < regions.x + regions.width; column++) measure_region(terrain, column, row);
    terrain->lowest = 0;
    terrain->highest = KILIM_HEIGHT_MAX;
    while (!terrain->bound_counts[terrain->lowest]) terrain->lowest++;
    while (!terrain->bound_counts[terrain->highest]) terrain->highest--;
}

static bool check_desc(const kilim_map *map, const kilim_terrain_desc *desc, kilim_error *error)
{
    int tallest = map->info.grid.tile_height / 2;
    if (desc->level_height < 0 || desc->level_height > tallest)
        return KL_REFUSE(error, "the level height is %d; it must be from 1 to %d, half the tile height",
                         desc->level_height, tallest);
    if (desc->water_level < 0 || desc->water_level > KILIM_HEIGHT_MAX)
        return KL_REFUSE(error, "the water level is %d; it must be from 0 to %d", desc->water_level, KILIM_HEIGHT_MAX);
    if (desc->water_tile & ~KILIM_CELL_GID) return KL_REFUSE(error, "the water tile cannot be flipped");
    if (desc->water_tile && !kilim_map_find_tile(map, desc->water_tile))
        return KL_REFUSE(error, "the map has no tile %u for the water", desc->water_tile);
    return true;
}

bool kilim_map_set_terrain(kilim_map *map, const kilim_terrain_desc *desc, kilim_error *error)
{
    kilim_terrain_desc wanted = desc ? *desc : (kilim_terrain_desc){0};
    if (!kl_check_land(map, error) || !check_desc(map, &wanted, error)) return false;
    if (!map->terrain) map->terrain = create_terrain(map, error);
    if (!map->terrain) return false;
    map->terrain->desc = with_defaults(wanted, &map->info.grid);
    kl_map_touch(map);
    return true;
}

const kilim_terrain_desc *kilim_map_get_terrain(const kilim_map *map)
{
    return map && map->terrain ? &map->terrain->desc : NULL;
}

bool kilim_map_remove_terrain(kilim_map *map)
{
    if (!map || !map->terrain) return false;
    kl_terrain_destroy(map->terrain, &map->store->allocator);
    map->terrain = NULL;
    kl_map_touch(map);
    return true;
}
