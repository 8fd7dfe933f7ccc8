/* Making a collider, and keeping what it has measured up to date. search.c does the searching. */
#include "play/collider.h"

#include "map/build.h"
#include "play/cells/solids.h"

#include <kilim/terrain.h>
#include <string.h>

static void measure_tile(kilim_collider *collider, const kilim_map *map, const kilim_tile *tile)
{
    kl_outline outline;
    kl_box shapes = KL_NO_BOX;
    for (const kilim_object *shape = kilim_layer_object_at(tile->collision, 0); shape; shape = kl_object_next(shape))
        if (kl_outline_tile_shape(&outline, tile, shape)) shapes = kl_box_union(shapes, kl_outline_bounds(&outline));
    if (shapes.left > shapes.right) return;

    kl_outline_picture(&outline, map, tile);
    kl_box picture = kl_outline_bounds(&outline);
    double overhang =
        fmax(fmax(-shapes.left, -shapes.top), fmax(shapes.right - picture.right, shapes.bottom - picture.bottom));
    collider->overhang = fmax(collider->overhang, overhang);
    for (kilim_cell flags = 0; flags < 16; flags++) {
        kilim_transform in_cell = kl_tile_in_cell(map, tile, flags << 28);
        collider->reach = kl_box_union(collider->reach, kl_transform_box(&in_cell, shapes));
    }
}

static void measure_map(kilim_collider *collider, const kilim_map *map)
{
    for (size_t i = 0; i < map->members.count; i++) measure_map(collider, map->members.items[i]);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        for (size_t j = 0; j < tileset->tile_count; j++)
            if (tileset->tiles[j].collision) measure_tile(collider, map, &tileset->tiles[j]);
    }
}

static void measure(kilim_collider *collider)
{
    collider->reach = KL_NO_BOX;
    collider->overhang = 0;
    collider->revision = collider->map->revision;
    if (collider->desc.shapes) measure_map(collider, collider->map);
    kl_members_refresh(collider, true);
}

void kl_collider_refresh(kilim_collider *collider)
{
    if (collider->revision != collider->map->revision)
        measure(collider);
    else
        kl_members_refresh(collider, false);
}

static bool check_desc(const kilim_map *map, const kilim_collider_desc *desc, kilim_error *error)
{
    const kilim_layer *layer = desc ? desc->layer : NULL;
    if (!map || !desc || (layer && !(kl_layer_is_listed(layer) && (layer->map == map || layer->map->world == map))))
        return KL_REFUSE(error, "a collider needs a map, and a desc with no other's layer");
    if (layer && desc->layer_name) return KL_REFUSE(error, "a collider takes a layer or a layer's name, not both");
    if (!(desc->deep_water >= 0 && desc->deep_water <= KILIM_HEIGHT_MAX))
        return KL_REFUSE(error, "the depth of deep water must be from 0 to %d levels", KILIM_HEIGHT_MAX);
    return kl_check_names(map, desc, error);
}

/* Gives a world's layer by its name, and moves the values to the front. */
static kilim_collider_desc settled(const kilim_map *map, kilim_collider_desc desc)
{
    if (map->info.world && desc.layer && *desc.layer->info.name) {
        desc.layer_name = desc.layer->info.name;
        desc.layer = NULL;
    }
    for (size_t from = 0, to = 0; from < KL_COUNT(desc.values); from++) {
        int value = desc.values[from];
        desc.values[from] = 0;
        if (value) desc.values[to++] = value;
    }
    return desc;
}

/* A zeroed collider with a copy of the desc, and of its names. */
static kilim_collider *allocate_with(const kilim_allocator *allocator, kilim_collider_desc desc)
{
    const char **names[] = {&desc.property, &desc.one_way, &desc.layer_name, &desc.class_name, &desc.ladder};
    size_t size = sizeof(kilim_collider);
    for (size_t i = 0; i < KL_COUNT(names); i++) size += *names[i] ? strlen(*names[i]) + 1 : 0;
    kilim_collider *collider = kl_allocate_zeroed(allocator, 1, size);
    if (!collider) return NULL;
    char *text = (char *)(collider + 1);
    for (size_t i = 0; i < KL_COUNT(names); i++) {
        if (!*names[i]) continue;
        size_t name_size = strlen(*names[i]) + 1;
        *names[i] = memcpy(text, *names[i], name_size);
        text += name_size;
    }
    collider->desc = desc;
    return collider;
}

kilim_collider *kilim_collider_create(const kilim_map *map, const kilim_collider_desc *desc, kilim_error *error)
{
    if (!check_desc(map, desc, error)) return NULL;
    kilim_collider *collider = allocate_with(&map->store->allocator, settled(map, *desc));
    if (!collider) {
        kl_fail_memory(error);
        return NULL;
    }
    collider->map = collider->retained = kl_map_retain(map);
    bool takes_all = !desc->property && !desc->class_name && !collider->desc.values[0];
    bool has_layers = desc->layer || desc->layer_name, has_water = desc->deep_water > 0;
    collider->all_tiles = takes_all && (has_layers || desc->shapes || !has_water);
    collider->all_objects = takes_all && (has_layers || (desc->filter && !has_water));
    collider->moves_seen = kl_map_const_top(map)->move_count;
    measure(collider);
    if (!collider->members.is_incomplete) return collider;
    kilim_collider_destroy(collider);
    kl_fail_memory(error);
    return NULL;
}

void kilim_collider_destroy(kilim_collider *collider)
{
    if (!collider) return;
    const kilim_allocator *allocator = kl_collider_allocator(collider);
    kl_solids_destroy(collider->cell_solids);
    kl_members_clear(&collider->members, allocator);
    kl_crowd_clear(&collider->crowd, allocator);
    kl_free(allocator, collider->points.items);
    kl_free(allocator, collider->outlines.items);
    kilim_map *map = collider->retained;
    kl_free(allocator, collider);
    kl_map_release(map);
}
