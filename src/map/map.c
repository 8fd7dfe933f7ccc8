#include "map/map.h"

#include "base/geometry.h"
#include "base/limits.h"
#include "base/system_threads.h"
#include "image/image.h"
#include "map/build.h"
#include "map/fog.h"
#include "map/rules.h"
#include "map/terrain.h"

#include <string.h>

enum {
    LARGEST_MARKER = 128 /* larger cells stretch it */
};

static kilim_map *create_in(kl_store *store)
{
    kilim_map *map = kl_allocate(&store->allocator, 1, sizeof *map);
    kl_pool *pool = map ? kl_pool_create(store) : NULL;
    if (!pool) {
        kl_free(&store->allocator, map);
        return NULL;
    }
    kilim_layer group = {.info.kind = KILIM_LAYER_GROUP, .map = map};
    *map = (kilim_map){
        .info = {.path = "", .class_name = "", .name = "", .grid = {.tile_width = 1, .tile_height = 1}},
        .store = store,
        .pool = pool,
        .references = 1,
        .root = group,
        .collision_layers = group,
    };
    return map;
}

static bool release_image(void *store, void *image)
{
    kl_image_release(store, image);
    return false;
}

/* A tileset that something else in the world still shows outlives its member, so the world takes its shapes. */
static void clear_collision_layers(kilim_map *map)
{
    for (kilim_layer *layer; (layer = kilim_layer_child_at(&map->collision_layers, 0));) {
        if (!map->world || !layer->references) {
            kl_layer_destroy(layer);
            continue;
        }
        kl_sequence_remove(&map->collision_layers.children, &layer->link);
        kl_sequence_insert(&map->world->collision_layers.children, SIZE_MAX, &layer->link);
        layer->map = map->world;
    }
}

/* Releases all that counts references. The map can still be touched afterwards. */
static void destroy_contents(kilim_map *map)
{
    kl_store *store = map->store;
    map->baseline.is_set = map->asks_wrap[0] = map->asks_wrap[1] = false;
    while (map->members.count) kilim_map_remove_member(map->members.items[map->members.count - 1]);
    if (map->origin.rules) map->origin.rules->destroy(map->origin.rules, store);
    kl_map_destroy_layers(map);
    while (map->tilesets.count) kl_tileset_release(store, map->tilesets.items[--map->tilesets.count]);
    clear_collision_layers(map);
    kl_properties_destroy(store, map->info.properties);
    while (map->drawers.count) kl_block_release(store, map->drawers.items[--map->drawers.count].class_name);
    kl_table_filter(&map->images, &store->allocator, release_image, store);
    kl_image_release(store, map->marker);
}

static void free_map(kilim_map *map)
{
    const kilim_allocator *allocator = &map->store->allocator;
    kl_table_clear(&map->images, allocator);
    kl_lights_clear(&map->lights, allocator);
    kl_map_clear_baseline(map);
    kl_map_clear_fogs(map);
    kl_terrain_destroy(map->terrain, allocator);
    kl_catalog_clear(&map->catalog, allocator);
    kl_free(allocator, map->changes.ring);
    kl_free(allocator, map->moves);
    kl_free(allocator, map->drawers.items);
    kl_free(allocator, map->sprites.items);
    kl_free(allocator, map->members.items);
    kl_free(allocator, map->tilesets.items);
    kl_pool_release(map->pool);
    kl_free(allocator, map);
}

kilim_map *kl_map_create(const kilim_allocator *allocator)
{
    kl_store *store = kl_store_create(allocator);
    kilim_map *map = store ? create_in(store) : NULL;
    if (map)
        store->top = map;
    else
        kl_store_destroy(store);
    return map;
}

static bool retain_tileset(void *unused, void *tileset)
{
    (void)unused;
    kl_tileset_retain(tileset);
    return true;
}

static bool destroy_tileset(void *store, void *tileset)
{
    kl_tileset_destroy(store, tileset);
    return false;
}

void kilim_map_destroy(kilim_map *map)
{
    if (!map || map->world || kl_atomic_add(&map->references, -1)) return;
    kl_store *store = map->store;
    if (map->stream) map->stream->destroy(map->stream);
    /* Tilesets can refer to each other in a circle, through their collision objects. So all wait for the end. */
    kl_table_filter(&store->tilesets, &store->allocator, retain_tileset, NULL);
    destroy_contents(map);
    kl_table_filter(&store->tilesets, &store->allocator, destroy_tileset, store);
    free_map(map);
    kl_store_destroy(store);
}

kilim_map *kl_map_retain(const kilim_map *map)
{
    /* A map that serves as another's image is briefly a member of that one, which may itself be a member. */
    for (kilim_map *holder = kl_unconst(map); holder; holder = holder->world) kl_atomic_add(&holder->references, 1);
    return kl_unconst(map);
}

void kl_map_release(kilim_map *map)
{
    for (kilim_map *world; (world = map->world); map = world) {
        if (kl_atomic_add(&map->references, -1)) continue;
        destroy_contents(map); /* it was removed from its world meanwhile */
        free_map(map);
        kl_map_note_freeing(world);
    }
    kilim_map_destroy(map);
}

kilim_map *kl_map_add_member(kilim_map *world)
{
    if (!KL_RESERVE(&world->store->allocator, world->members, world->members.count + 1)) return NULL;
    kilim_map *member = create_in(world->store);
    if (!member) return NULL;
    member->world = world;
    kl_map_touch(member);
    return world->members.items[world->members.count++] = member;
}

void kl_map_drop_last_member(kilim_map *world)
{
    kilim_map *member = world->members.items[world->members.count - 1];
    kl_map_count_references(member);
    kl_store_finish_tilesets(world->store, member->pool);
    kilim_map_remove_member(member);
}

bool kilim_map_remove_member(kilim_map *member)
{
    kilim_map *world = member ? member->world : NULL;
    if (!world) return false;
    bool is_last = !kl_atomic_add(&member->references, -1);
    if (is_last) destroy_contents(member);
    size_t index = --world->members.count;
    while (world->members.items[index] != member) index--;
    memmove(&world->members.items[index], &world->members.items[index + 1],
            (world->members.count - index) * sizeof *world->members.items);
    if (member->entry) {
        member->entry->level.map = NULL;
        kl_catalog_release(world, member->entry);
    }
    member->entry = NULL;
    if (is_last) free_map(member);
    kl_map_note_freeing(world);
    return true;
}

static bool check_range(const kilim_map *map, const char *what, int value, int low, int high, int line,
                        kilim_error *error)
{
    if (value >= low && value <= high) return true;
    return KL_FAIL_AT(error, value < low && low >= 0 ? KILIM_ERROR_FORMAT : KILIM_ERROR_LIMIT, map->info.path, line,
                      "the map's %s is %d; it must be from %d to %d", what, value, low, high);
}

bool kl_map_check_grid(const kilim_map *map, const kilim_grid *grid, int line, kilim_error *error)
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
    return true;
}

const kilim_image *kl_map_create_marker(kilim_map *map, const kilim_grid *grid, kilim_error *error)
{
    kilim_image *marker = kl_image_create_marker(&map->store->allocator, kl_min(grid->tile_width, LARGEST_MARKER),
                                                 kl_min(grid->tile_height, LARGEST_MARKER), error);
    if (marker && kl_store_keep_image(map->store, marker)) return marker;
    kl_fail_memory(error);
    return NULL;
}

bool kl_map_set_grid(kilim_map *map, const kilim_grid *grid, int line, kilim_error *error)
{
    const kilim_image *marker =
        kl_map_check_grid(map, grid, line, error) ? kl_map_create_marker(map, grid, error) : NULL;
    if (!marker) return false;
    if (map->store->pool) kl_image_retain(marker); /* its first reference is the load's */
    kl_image_release(map->store, map->marker);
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
