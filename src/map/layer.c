#include "map/map.h"

#include <string.h>

kilim_layer *kl_layer_add(kilim_layer *group, kilim_layer_kind kind)
{
    kilim_map *map = group->map;
    const kilim_allocator *allocator = &map->store->allocator;
    if (!KL_RESERVE(allocator, group->children, group->children.count + 1)) return NULL;
    kilim_layer *layer = kl_allocate_zeroed(allocator, 1, sizeof *layer);
    if (!layer) return NULL;
    layer->info = (kilim_layer_info){
        .name = "",
        .class_name = "",
        .parent = group == &map->root || group == &map->unseen ? NULL : group,
        .parallax = {1, 1},
        .opacity = 1,
        .kind = kind,
        .tint = {255, 255, 255, 255},
        .visible = true,
    };
    layer->map = map;
    layer->index = (uint32_t)group->children.count;
    kl_map_touch(map);
    return group->children.items[group->children.count++] = layer;
}

void kl_layer_clear(kilim_layer *layer)
{
    const kilim_allocator *allocator = &layer->map->store->allocator;
    if (layer->spots) kl_free(allocator, layer->spots->buckets);
    kl_free(allocator, layer->spots);
    switch (layer->info.kind) {
    case KILIM_LAYER_TILES: kl_cells_clear(&layer->cells, allocator); break;
    case KILIM_LAYER_OBJECTS:
        for (size_t i = 0; i < layer->objects.count; i++) kl_free(allocator, layer->objects.items[i]);
        kl_free(allocator, layer->objects.items);
        break;
    case KILIM_LAYER_GROUP:
        for (size_t i = 0; i < layer->children.count; i++) {
            kl_layer_clear(layer->children.items[i]);
            kl_free(allocator, layer->children.items[i]);
        }
        kl_free(allocator, layer->children.items);
        break;
    case KILIM_LAYER_IMAGE: break;
    }
}

size_t kilim_layer_child_count(const kilim_layer *group)
{
    return group && group->info.kind == KILIM_LAYER_GROUP ? group->children.count : 0;
}

kilim_layer *kilim_layer_child_at(const kilim_layer *group, size_t index)
{
    return index < kilim_layer_child_count(group) ? group->children.items[index] : NULL;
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
        next = kilim_layer_child_at(previous->info.parent ? previous->info.parent : &map->root, previous->index + 1);
    return next;
}

kilim_layer *kilim_map_find_layer(const kilim_map *map, const char *name)
{
    if (!name) return NULL;
    kilim_layer *layer = kilim_map_next_layer(map, NULL);
    while (layer && strcmp(layer->info.name, name) != 0) layer = kilim_map_next_layer(map, layer);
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
