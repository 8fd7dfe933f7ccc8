#include "play/selection.h"

#include "grid/grid.h"
#include "map/moves.h"
#include "play/vector.h"

#include <string.h>

static bool has_value(const kilim_collider_desc *desc, const kilim_properties *properties)
{
    int64_t value = 0;
    for (size_t i = 0; i < KL_COUNT(desc->values) && desc->values[i]; i++) {
        if (i == 0) value = kilim_properties_get_int(properties, KL_VALUE_PROPERTY, 0);
        if (desc->values[i] == value) return true;
    }
    return false;
}

kl_flags kl_flags_within(const kilim_collider *collider, kl_flags outer, const kilim_properties *properties,
                         const char *class_name)
{
    const kilim_collider_desc *desc = &collider->desc;
    outer.named = outer.named || (desc->class_name && strcmp(class_name, desc->class_name) == 0);
    if (!properties) return outer;
    return (kl_flags){kilim_properties_get_bool(properties, desc->property, outer.solid),
                      kilim_properties_get_bool(properties, desc->one_way, outer.one_way),
                      kilim_properties_get_bool(properties, desc->ladder, outer.ladder),
                      outer.named || has_value(desc, properties)};
}

static kl_scope enter(const kilim_collider *collider, kl_scope scope, const kilim_layer *layer, uint64_t since)
{
    const kilim_layer_info *info = &layer->info;
    const char *name = collider->desc.layer_name;
    scope.layer = layer;
    scope.chosen = scope.chosen || layer == collider->desc.layer || (name && strcmp(info->name, name) == 0);
    scope.flags = kl_flags_within(collider, scope.flags, info->properties, info->class_name);
    scope.offset = kl_plus(scope.offset, info->offset);
    if (layer->last_move > since)
        scope.shift = kl_plus(scope.shift, kl_map_moved_since(layer->map, layer->last_move, info->offset, since));
    return scope;
}

kl_scope kl_scope_of(const kilim_collider *collider, const kilim_layer *layer, uint64_t since)
{
    const kilim_layer *root = &layer->map->root;
    if (layer != root)
        return enter(collider, kl_scope_of(collider, layer->info.parent ? layer->info.parent : root, since), layer,
                     since);
    return (kl_scope){root, !collider->desc.layer && !collider->desc.layer_name,
                      .offset = kl_map_offset(collider, layer->map)};
}

static void visit_scope(const kilim_collider *collider, const kl_scope *scope, uint64_t since,
                        void (*visit)(void *user, const kl_scope *scope), void *user)
{
    kilim_layer_kind kind = scope->layer->info.kind;
    if (scope->chosen && (kind == KILIM_LAYER_TILES || kind == KILIM_LAYER_OBJECTS)) visit(user, scope);
    for (const kilim_layer *child = kilim_layer_child_at(scope->layer, 0); child; child = kl_layer_next(child)) {
        kl_scope inner = enter(collider, *scope, child, since);
        visit_scope(collider, &inner, since, visit, user);
    }
}

void kl_visit_layers(const kilim_collider *collider, const kilim_layer *layer, uint64_t since,
                     void (*visit)(void *user, const kl_scope *scope), void *user)
{
    const kilim_layer *only = collider->desc.layer;
    bool skips_ahead = only && layer == &only->map->root;
    kl_scope scope = kl_scope_of(collider, skips_ahead ? only : layer, since);
    visit_scope(collider, &scope, since, visit, user);
}

kl_box kl_cells_extent(const kilim_collider *collider, const kilim_map *map, kilim_area cells)
{
    if (kl_area_is_empty(cells)) return KL_NO_BOX;
    kl_outline cell;
    kl_outline_cell(&cell, &map->info.grid);
    return kl_box_sum(kl_grid_anchors(&map->info.grid, cells), kl_box_union(kl_outline_bounds(&cell), collider->reach));
}

typedef struct extent {
    const kilim_collider *collider;
    kl_box box;
} extent;

static void add_extent(void *user, const kl_scope *scope)
{
    extent *e = user;
    const kilim_layer *layer = scope->layer;
    kl_box box = KL_NO_BOX;
    if (layer->info.kind == KILIM_LAYER_TILES)
        box = kl_cells_extent(e->collider, layer->map, layer->cells.used);
    else if (layer->actors && layer->actors->levels)
        box = kl_box_grown(layer->actors->extent, e->collider->overhang, e->collider->overhang);
    box = kl_box_moved(box, scope->offset.x, scope->offset.y);
    e->box = kl_box_union(e->box, kl_box_union(box, kl_box_moved(box, -scope->shift.x, -scope->shift.y)));
}

kl_box kl_layer_extent(const kilim_collider *collider, const kilim_layer *layer, uint64_t since)
{
    extent e = {collider, KL_NO_BOX};
    kl_visit_layers(collider, layer, since, add_extent, &e);
    return e.box;
}

kl_box kl_map_extent(const kilim_collider *collider, const kilim_map *map)
{
    kl_box box = kl_layer_extent(collider, &map->root, KL_NO_MOVES);
    for (size_t i = 0; i < map->members.count; i++)
        box = kl_box_union(box, kl_map_extent(collider, map->members.items[i]));
    if (map->info.world || !(collider->desc.walled || collider->desc.deep_water > 0)) return box;
    const kilim_grid *grid = &map->info.grid;
    kl_box around = kl_cells_extent(collider, map, (kilim_area){-1, -1, grid->width + 2, grid->height + 2});
    kilim_point offset = kl_map_offset(collider, map);
    return kl_box_union(box, kl_box_moved(around, offset.x, offset.y));
}
