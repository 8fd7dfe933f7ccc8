/* Making a world in code, and placing a world's own layers. */
#include "map/build.h"

kilim_map *kilim_world_create(const kilim_map_desc *desc, kilim_error *error)
{
    kilim_map_desc plain = desc ? *desc : (kilim_map_desc){0};
    plain.grid = (kilim_grid){.tile_width = 1, .tile_height = 1};
    plain.infinite = false;
    kilim_map *world = kilim_map_create(&plain, error);
    if (world) world->info.world = true;
    return world;
}

kilim_map *kl_world_make_map(kilim_map *world, kl_entry *entry, const kilim_grid *grid, kilim_error *error)
{
    kilim_map *map = kl_map_add_member(world);
    if (!map) {
        kl_fail_memory(error);
        return NULL;
    }
    if (!kl_map_set_given_grid(map, grid, error)) {
        kilim_map_remove_member(map);
        return NULL;
    }
    map->info.name = entry->level.name;
    kl_catalog_attach(entry, map);
    kl_catalog_measure(map);
    return map;
}

kilim_map *kilim_world_add_map(kilim_map *world, const char *name, const kilim_grid *grid, kilim_point position,
                               kilim_error *error)
{
    if (!world || !world->info.world || !grid || !kl_is_in_range(position)) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a member needs a world, a grid and a place within %g of 0",
                     KL_MAX_COORD);
        return NULL;
    }
    const uint64_t first_order = (uint64_t)1 << 63; /* above those of the maps that a file or a stream gives */
    kl_entry *entry = kl_catalog_add_made(world, name ? name : "", (kilim_rect){position.x, position.y, 0, 0},
                                          first_order + world->revision);
    kilim_map *map = entry ? kl_world_make_map(world, entry, grid, error) : NULL;
    if (entry)
        kl_catalog_release(world, entry);
    else
        kl_fail_memory(error);
    return map;
}

/* 0 for a layer behind all of the maps' layers, 2 for one in front of them all, and 1 for one that is between. */
static int band_of(const kilim_layer *layer)
{
    return layer->beside ? 1 : layer->place == KILIM_PLACE_BEHIND ? 0 : 2;
}

/* False only where it is sure that no map of the world has a layer of that name. */
static bool may_have_layer(const kilim_map *world, const char *name)
{
    for (size_t i = 0; i < world->members.count; i++)
        if (kilim_map_find_layer(world->members.items[i], name)) return true;
    return !world->members.count || world->stream;
}

bool kilim_world_place_layer(kilim_layer *layer, kilim_layer_place place, const char *name, kilim_error *error)
{
    if (!kl_layer_is_listed(layer) || !layer->map->info.world || layer->info.parent)
        return KL_REFUSE(error, "only a world's own top layers can be placed among those of its maps");
    if ((unsigned)place > KILIM_PLACE_AMONG) return KL_REFUSE(error, "%d is no place for a layer", (int)place);
    if (name ? !*name : place == KILIM_PLACE_AMONG) return KL_REFUSE(error, "that place needs the name of a layer");
    kilim_map *world = layer->map;
    if (name && !may_have_layer(world, name)) return KL_REFUSE(error, "no map of the world has a layer \"%s\"", name);
    const char *beside = name ? kl_text_create(world->store, name) : NULL;
    if (name && !beside) return kl_fail_memory(error);
    kl_block_release(world->store, layer->beside);
    layer->beside = beside;
    layer->place = (uint8_t)place;
    layer->marks |= KL_NEW_VALUES;

    size_t index = 0;
    for (const kilim_layer *other = kilim_map_layer_at(world, 0); other; other = kl_layer_next(other))
        index += other != layer && band_of(other) <= band_of(layer);
    kl_layer_put(layer, NULL, index);
    return true;
}
