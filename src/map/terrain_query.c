/* Reading the land, at any cell or point. */
#include "map/build.h"
#include "map/terrain.h"

#include <string.h>

static int corner_height(const kl_terrain *terrain, int x, int y, int floor)
{
    x = kl_min(kl_max(x, 0), terrain->width);
    y = kl_min(kl_max(y, 0), terrain->height);
    return kl_max(*kl_terrain_corner(terrain, x, y), floor);
}

static kl_facet facet_anywhere(const kl_terrain *terrain, int x, int y, int floor)
{
    x = kl_min(x, terrain->width);
    y = kl_min(y, terrain->height);
    return kl_facet_of(corner_height(terrain, x, y, floor), corner_height(terrain, x + 1, y, floor),
                       corner_height(terrain, x + 1, y + 1, floor), corner_height(terrain, x, y + 1, floor));
}

static int foundation_anywhere(const kl_terrain *terrain, int x, int y)
{
    if (x < 0 || y < 0 || x >= terrain->width || y >= terrain->height) return 0;
    return kl_terrain_foundation(terrain, x, y, kl_terrain_facet(terrain, x, y, terrain->desc.water_level));
}

int kilim_map_get_corner_height(const kilim_map *map, int x, int y)
{
    return map && map->terrain ? corner_height(map->terrain, x, y, 0) : 0;
}

kilim_land kilim_map_get_land(const kilim_map *map, int x, int y)
{
    if (!map || !map->terrain) return (kilim_land){0};
    kl_facet facet = facet_anywhere(map->terrain, x, y, 0);
    int top = foundation_anywhere(map->terrain, x, y);
    return (kilim_land){.height = facet.height,
                        .slope = facet.slope,
                        .under_water = facet.height < map->terrain->desc.water_level,
                        .has_foundation = top != 0,
                        .foundation_height = top};
}

/* In cells, and no further than one outside the map. It divides as kilim_grid_cell_at does, to agree on edges. */
static kilim_point along_axes(const kilim_grid *grid, kilim_point point)
{
    double across = (point.x - kilim_grid_object_transform(grid).x0) * grid->tile_height;
    double down = point.y * grid->tile_width, area = (double)grid->tile_width * grid->tile_height;
    return (kilim_point){kl_clamp((down + across) / area, -1, grid->width),
                         kl_clamp((down - across) / area, -1, grid->height)};
}

static double height_at(const kilim_map *map, kilim_point point, bool of_surface)
{
    if (!map || !map->terrain) return 0;
    const kl_terrain *terrain = map->terrain;
    kilim_point at = along_axes(&map->info.grid, point);
    int x = (int)floor(at.x), y = (int)floor(at.y);
    int top = of_surface ? foundation_anywhere(terrain, x, y) : 0;
    if (top) return top;
    kl_facet facet = facet_anywhere(terrain, x, y, of_surface ? terrain->desc.water_level : 0);
    return facet.height + kl_slope_height(facet.slope, at.x - x, at.y - y);
}

double kilim_map_height_at(const kilim_map *map, kilim_point point)
{
    return height_at(map, point, false);
}

double kilim_map_surface_at(const kilim_map *map, kilim_point point)
{
    return height_at(map, point, true);
}

bool kilim_map_read_heights(const kilim_map *map, uint8_t *heights, kilim_error *error)
{
    if (!kl_check_land(map, error)) return false;
    if (!heights) return KL_REFUSE(error, "the array of heights is NULL");
    if (map->terrain)
        memcpy(heights, map->terrain->heights, kl_terrain_corner_count(map->terrain));
    else
        memset(heights, 0, (size_t)(map->info.grid.width + 1) * (size_t)(map->info.grid.height + 1));
    return true;
}
