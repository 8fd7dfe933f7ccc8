#include "map/build.h"

#include <string.h>

kilim_layer *kl_layer_add(kilim_layer *group, kilim_layer_kind kind)
{
    kilim_map *map = group->map;
    const kilim_allocator *allocator = &map->store->allocator;
    kilim_layer *layer = kl_allocate_zeroed(allocator, 1, sizeof *layer);
    if (!layer) return NULL;
    layer->info = (kilim_layer_info){
        .name = "",
        .class_name = "",
        .parent = group == &map->root || group == &map->collision_layers ? NULL : group,
        .parallax = {1, 1},
        .opacity = 1,
        .kind = kind,
        .tint = {255, 255, 255, 255},
        .visible = true,
    };
    layer->map = map;
    layer->serial = ++kl_map_top(map)->layer_count;
    layer->presence = group == &map->collision_layers ? KL_IN_TILE : KL_ATTACHED;
    kl_sequence_insert(&group->children, SIZE_MAX, &layer->link);
    kl_map_touch_structure(map);
    return layer;
}

size_t kilim_layer_child_count(const kilim_layer *group)
{
    return group && group->info.kind == KILIM_LAYER_GROUP ? group->children.count : 0;
}

kilim_layer *kilim_layer_child_at(const kilim_layer *group, size_t index)
{
    return index < kilim_layer_child_count(group) ? KL_ITEM(kilim_layer, kl_sequence_at(&group->children, index))
                                                  : NULL;
}

size_t kilim_map_layer_count(const kilim_map *map)
{
    return map ? kilim_layer_child_count(&map->root) : 0;
}

kilim_layer *kilim_map_layer_at(const kilim_map *map, size_t index)
{
    return map ? kilim_layer_child_at(&map->root, index) : NULL;
}

kilim_layer *kilim_map_next_layer(const kilim_map *map, const kilim_layer *previous)
{
    if (!map) return NULL;
    kilim_layer *next = kilim_layer_child_at(previous ? previous : &map->root, 0);
    for (; !next && previous; previous = previous->info.parent)
        next = previous->presence == KL_ATTACHED ? kl_layer_next(previous) : NULL;
    return next;
}

kilim_layer *kilim_map_find_layer(const kilim_map *map, const char *name)
{
    if (!name) return NULL;
    kilim_layer *layer = kilim_map_next_layer(map, NULL);
    while (layer && strcmp(layer->info.name, name) != 0) layer = kilim_map_next_layer(map, layer);
    for (size_t i = 0; !layer && i < kilim_map_member_count(map); i++)
        layer = kilim_map_find_layer(kilim_map_member_at(map, i), name);
    return layer;
}

const kilim_layer_info *kilim_layer_get_info(const kilim_layer *layer)
{
    return layer ? &layer->info : NULL;
}

kilim_cell kilim_layer_get_cell(const kilim_layer *layer, int x, int y)
{
    return layer && layer->info.kind == KILIM_LAYER_TILES ? kl_cells_get(&layer->cells, x, y) : 0;
}

kilim_area kilim_layer_get_used_cells(const kilim_layer *layer)
{
    return layer && layer->info.kind == KILIM_LAYER_TILES ? layer->cells.used : (kilim_area){0};
}

bool kilim_layer_next_block(const kilim_layer *layer, size_t *cursor, kilim_area *block)
{
    if (!layer || !cursor || !block) return false;
    while (layer->info.kind == KILIM_LAYER_TILES && *cursor < layer->cells.capacity) {
        const kl_chunk *chunk = &layer->cells.slots[(*cursor)++];
        if (!chunk->cells) continue;
        *block = (kilim_area){chunk->x * KL_CHUNK_SIDE, chunk->y * KL_CHUNK_SIDE, KL_CHUNK_SIDE, KL_CHUNK_SIDE};
        return true;
    }
    return false;
}
