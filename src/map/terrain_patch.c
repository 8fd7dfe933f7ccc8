/* Patches of land, for undoing. */
#include "map/terrain.h"

#include <string.h>

static size_t corner_count(kilim_area cells)
{
    return (size_t)(cells.width + 1) * (size_t)(cells.height + 1);
}

size_t kl_land_patch_size(kilim_area cells)
{
    return corner_count(cells) + (size_t)cells.width * (size_t)cells.height;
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
