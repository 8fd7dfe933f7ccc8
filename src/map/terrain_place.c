/* Moving land, and fitting it to a map of another size. */
#include "map/build.h"
#include "map/terrain.h"

static bool copy_foundations(kl_terrain *land, const kl_terrain *old, kilim_coord offset,
                             const kilim_allocator *allocator)
{
    kilim_area kept =
        kl_area_intersection(kl_terrain_cells(land), (kilim_area){offset.x, offset.y, old->width, old->height});
    if (kl_area_is_empty(kept)) return true;
    uint8_t *tops = kl_allocate(allocator, (size_t)kept.width, (size_t)kept.height);
    if (tops)
        kl_terrain_read_foundations(old, (kilim_area){kept.x - offset.x, kept.y - offset.y, kept.width, kept.height},
                                    tops);
    bool copied = tops && kl_terrain_write_foundations(land, allocator, kept, tops);
    kl_free(allocator, tops);
    return copied;
}

kl_terrain *kl_terrain_fit(const kilim_map *map, const kl_terrain *old, kilim_coord offset, kilim_error *error)
{
    if (!kl_check_land(map, error)) return NULL;
    const kilim_allocator *allocator = &map->store->allocator;
    kl_terrain *land = kl_terrain_create(map->info.grid.width, map->info.grid.height, allocator);
    if (!land || !copy_foundations(land, old, offset, allocator)) {
        kl_terrain_destroy(land, allocator);
        kl_fail_memory(error);
        return NULL;
    }
    land->desc = old->desc;
    for (int y = 0; y <= land->height; y++) {
        const uint8_t *row = kl_terrain_corner(old, 0, kl_min(kl_max(y - offset.y, 0), old->height));
        for (int x = 0; x <= land->width; x++)
            *kl_terrain_corner(land, x, y) = row[kl_min(kl_max(x - offset.x, 0), old->width)];
    }
    kl_terrain_measure(land, kl_terrain_cells(land));
    return land;
}

static bool check_placing(const kilim_map *map, kilim_coord offset, kilim_error *error)
{
    if (!map || !map->terrain) return KL_REFUSE(error, "placing heights needs a map with land");
    return fmax(fabs((double)offset.x), fabs((double)offset.y)) <= KL_MAX_CELL_COORD ||
           KL_REFUSE(error, "the offset of the heights must be within %d of 0", KL_MAX_CELL_COORD);
}

kl_terrain *kl_terrain_placed(const kilim_map *map, kilim_coord offset, kilim_error *error)
{
    if (!check_placing(map, offset, error)) return NULL;
    const kl_terrain *old = map->terrain;
    kl_terrain *land = kl_terrain_fit(map, old->unplaced ? old->unplaced : old, offset, error);
    if (land) land->desc = old->desc;
    return land;
}

bool kilim_map_place_heights(kilim_map *map, kilim_coord offset, kilim_error *error)
{
    kl_terrain *land = kl_terrain_placed(map, offset, error);
    if (!land) return false;
    kilim_map_remove_terrain(map);
    return kl_map_keep_terrain(map, land, true);
}

kilim_area kilim_map_get_unplaced_heights(const kilim_map *map)
{
    const kl_terrain *land = map ? map->terrain : NULL;
    if (!land || !land->unplaced) return (kilim_area){0};
    return (kilim_area){land->guess.x, land->guess.y, land->unplaced->width, land->unplaced->height};
}
