/* Patches of land, for undoing. */
#include "map/terrain.h"

#include <stdlib.h>
#include <string.h>

static size_t corner_count(kilim_area cells)
{
    return (size_t)(cells.width + 1) * (size_t)(cells.height + 1);
}

size_t kl_land_patch_size(kilim_area cells)
{
    return corner_count(cells) + (size_t)cells.width * (size_t)cells.height;
}

/* Whether a corner, which may lie outside the map, is at most a level from `height`. */
static bool is_near(const kl_terrain *terrain, int x, int y, int height)
{
    if (x < 0 || y < 0 || x > terrain->width || y > terrain->height) return true;
    return abs(*kl_terrain_corner(terrain, x, y) - height) <= 1;
}

bool kl_land_patch_fits(const kl_terrain *terrain, kilim_area cells, const uint8_t *patch)
{
    const uint8_t *last_row = patch + (ptrdiff_t)cells.height * (cells.width + 1);
    for (int x = 0; x <= cells.width; x++)
        if (!is_near(terrain, cells.x + x, cells.y - 1, patch[x]) ||
            !is_near(terrain, cells.x + x, cells.y + cells.height + 1, last_row[x]))
            return false;
    for (int y = 0; y <= cells.height; y++, patch += cells.width + 1)
        if (!is_near(terrain, cells.x - 1, cells.y + y, patch[0]) ||
            !is_near(terrain, cells.x + cells.width + 1, cells.y + y, patch[cells.width]))
            return false;
    return true;
}

void kl_map_read_land(const kilim_map *map, kilim_area cells, uint8_t *patch)
{
    size_t columns = (size_t)cells.width + 1;
    for (int y = 0; y <= cells.height; y++, patch += columns)
        memcpy(patch, kl_terrain_corner(map->terrain, cells.x, cells.y + y), columns);
    kl_terrain_read_foundations(map->terrain, cells, patch);
}

bool kl_map_restore_land(kilim_map *map, kilim_area cells, const uint8_t *patch)
{
    kl_terrain *terrain = map->terrain;
    /* The cells around it share its outer corners. */
    kilim_area reach = {cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2};
    reach = kl_area_intersection(reach, kl_terrain_cells(terrain));
    kl_map_touch_land(map, reach);
    if (!kl_terrain_write_foundations(terrain, &map->store->allocator, cells, patch + corner_count(cells)))
        return false;
    size_t columns = (size_t)cells.width + 1;
    for (int y = 0; y <= cells.height; y++, patch += columns)
        memcpy(kl_terrain_corner(terrain, cells.x, cells.y + y), patch, columns);
    kl_terrain_measure(terrain, reach);
    kl_map_touch_land(map, reach);
    return true;
}
