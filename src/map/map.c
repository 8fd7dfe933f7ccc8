#include "map/map.h"

#include "base/geometry.h"
#include "base/limits.h"
#include "image/image.h"
#include "map/terrain.h"

enum {
    LARGEST_MARKER = 128 /* larger cells stretch it */
};

static kilim_map *create_in(kl_store *store)
{
    kilim_map *map = kl_allocate(&store->allocator, 1, sizeof *map);
    if (!map) return NULL;
    kilim_layer group = {.info.kind = KILIM_LAYER_GROUP, .map = map};
    *map = (kilim_map){
        .info = {.path = "", .class_name = "", .name = "", .grid = {.tile_width = 1, .tile_height = 1}},
        .store = store,
        .root = group,
        .unseen = group,
    };
    return map;
}

static void destroy_contents(kilim_map *map)
{
    const kilim_allocator *allocator = &map->store->allocator;
    while (map->members.count) kl_map_drop_last_member(map);
    kl_layer_clear(&map->root);
    kl_layer_clear(&map->unseen);
    kl_names_clear(&map->scenery_tiles, allocator);
    kl_terrain_destroy(map->terrain, allocator);
    kl_free(allocator, map->changes);
    kl_free(allocator, map->drawers.items);
    kl_free(allocator, map->sprites.items);
    kl_free(allocator, map->members.items);
    kl_free(allocator, map->tilesets.items);
    kl_free(allocator, map);
}

kilim_map *kl_map_create(const kilim_allocator *allocator)
{
    kl_store *store = kl_store_create(allocator);
    kilim_map *map = store ? create_in(store) : NULL;
    if (!map) kl_store_destroy(store);
    return map;
}

void kilim_map_destroy(kilim_map *map)
{
    if (!map || map->world) return;
    kl_store *store = map->store;
    destroy_contents(map);
    kl_store_destroy(store);
}

kilim_map *kl_map_add_member(kilim_map *world)
{
    if (!KL_RESERVE(&world->store->allocator, world->members, world->members.count + 1)) return NULL;
    kilim_map *member = create_in(world->store);
    if (!member) return NULL;
    member->world = world;
    return world->members.items[world->members.count++] = member;
}

void kl_map_drop_last_member(kilim_map *world)
{
    destroy_contents(world->members.items[--world->members.count]);
}

static bool check_range(const kilim_map *map, const char *what, int value, int low, int high, int line,
                        kilim_error *error)
{
    if (value >= low && value <= high) return true;
    return KL_FAIL_AT(error, value < low && low >= 0 ? KILIM_ERROR_FORMAT : KILIM_ERROR_LIMIT, map->info.path, line,
                      "the map's %s is %d; it must be from %d to %d", what, value, low, high);
}

bool kl_map_set_grid(kilim_map *map, const kilim_grid *grid, int line, kilim_error *error)
{
    int smallest_tile = grid->orientation == KILIM_ORTHOGONAL || grid->orientation == KILIM_OBLIQUE ? 1 : 2;
    if (!check_range(map, "width", grid->width, 0, KL_MAX_CELL_COORD, line, error) ||
        !check_range(map, "height", grid->height, 0, KL_MAX_CELL_COORD, line, error) ||
        !check_range(map, "tile width", grid->tile_width, smallest_tile, KL_MAX_TILE_SIDE, line, error) ||
        !check_range(map, "tile height", grid->tile_height, smallest_tile, KL_MAX_TILE_SIDE, line, error) ||
        !check_range(map, "skew in x", grid->skew_x, -KL_MAX_TILE_SIDE, KL_MAX_TILE_SIDE, line, error) ||
        !check_range(map, "skew in y", grid->skew_y, -KL_MAX_TILE_SIDE, KL_MAX_TILE_SIDE, line, error))
        return false;
    if (grid->orientation == KILIM_HEXAGONAL &&
        !check_range(map, "hexagon side", grid->hex_side, 0, KL_MAX_TILE_SIDE, line, error))
        return false;
    if (grid->orientation == KILIM_OBLIQUE && grid->skew_x * grid->skew_y == grid->tile_width * grid->tile_height)
        return KL_FAIL_AT(error, KILIM_ERROR_FORMAT, map->info.path, line,
                          "the map's skew flattens its cells to a line");

    kilim_image *marker = kl_image_create_marker(&map->store->allocator, kl_min(grid->tile_width, LARGEST_MARKER),
                                                 kl_min(grid->tile_height, LARGEST_MARKER), error);
    if (!marker || !kl_store_keep_image(map->store, marker)) return kl_fail_memory(error);
    map->marker = marker;
    map->info.grid = *grid;
    return true;
}

const kilim_map_info *kilim_map_get_info(const kilim_map *map)
{
    return map ? &map->info : NULL;
}

size_t kilim_map_member_count(const kilim_map *world)
{
    return world ? world->members.count : 0;
}

kilim_map *kilim_map_member_at(const kilim_map *world, size_t index)
{
    return world ? KL_AT(world->members, index) : NULL;
}

size_t kilim_map_warning_count(const kilim_map *map)
{
    return map ? map->store->warnings.count : 0;
}

const kilim_warning *kilim_map_warning_at(const kilim_map *map, size_t index)
{
    return map ? KL_AT(map->store->warnings, index) : NULL;
}

size_t kilim_map_file_count(const kilim_map *map)
{
    return map ? map->store->files.count : 0;
}

const char *kilim_map_file_at(const kilim_map *map, size_t index)
{
    return map ? KL_AT(map->store->files, index) : NULL;
}
