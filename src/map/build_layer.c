/* Adding, moving and removing layers, and setting their values. */
#include "map/build.h"

#include <string.h>

static kilim_layer *group_of(const kilim_layer *layer)
{
    return layer->info.parent ? layer->info.parent : &layer->map->root;
}

bool kl_layer_is_listed(const kilim_layer *layer)
{
    return layer && kilim_layer_child_at(group_of(layer), layer->index) == layer;
}

static const char *keep_name(kilim_map *map, const char *name)
{
    return name && *name ? kl_arena_copy_string(&map->store->arena, name) : "";
}

kilim_layer *kilim_map_add_layer(kilim_map *map, kilim_layer_kind kind, const char *name, kilim_error *error)
{
    if (!kl_check_map(map, "a layer", error)) return NULL;
    if ((unsigned)kind > KILIM_LAYER_GROUP) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "%d is no kind of layer", (int)kind);
        return NULL;
    }
    const char *kept_name = keep_name(map, name);
    kilim_layer *layer = kept_name ? kl_layer_add(&map->root, kind) : NULL;
    if (!layer) {
        kl_fail_memory(error);
        return NULL;
    }
    layer->info.name = kept_name;
    layer->info.id = kl_map_take_layer_id(map);
    return layer;
}

static void put_child(kilim_layer *group, size_t index, kilim_layer *child)
{
    group->children.items[index] = child;
    child->index = (uint32_t)index;
}

/* Shifts only the siblings between its old place and its new one. */
static void move_among_siblings(kilim_layer *layer, size_t index)
{
    kilim_layer *group = group_of(layer);
    size_t gap = layer->index;
    for (; gap < index && gap + 1 < group->children.count; gap++) put_child(group, gap, group->children.items[gap + 1]);
    for (; gap > index; gap--) put_child(group, gap, group->children.items[gap - 1]);
    put_child(group, gap, layer);
}

void kl_layer_detach(kilim_layer *layer)
{
    move_among_siblings(layer, SIZE_MAX);
    group_of(layer)->children.count--;
    kl_map_touch(layer->map);
}

void kl_layer_attach(kilim_layer *layer, kilim_layer *group, size_t index)
{
    layer->info.parent = group;
    put_child(group_of(layer), group_of(layer)->children.count++, layer);
    move_among_siblings(layer, index);
    kl_map_touch(layer->map);
}

static int levels_in(const kilim_layer *layer)
{
    int below = 0;
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++)
        below = kl_max(below, levels_in(layer->children.items[i]));
    return below + 1;
}

static bool check_group(const kilim_layer *layer, const kilim_layer *group, kilim_error *error)
{
    if (group->info.kind != KILIM_LAYER_GROUP || group->map != layer->map)
        return KL_REFUSE(error, "a layer can only move into a group of its own map");
    int levels = levels_in(layer);
    for (; group; group = group->info.parent, levels++)
        if (group == layer) return KL_REFUSE(error, "a group cannot move into itself");
    return levels <= KL_MAX_NESTING || KL_FAIL(error, KILIM_ERROR_LIMIT, "layers nest at most %d deep", KL_MAX_NESTING);
}

bool kilim_layer_move(kilim_layer *layer, kilim_layer *group, size_t index, kilim_error *error)
{
    if (!kl_layer_is_listed(layer)) return KL_REFUSE(error, "only a map's layers can move");
    if (group != layer->info.parent) {
        if (group && !check_group(layer, group, error)) return false;
        kilim_layer *target = group ? group : &layer->map->root;
        if (!KL_RESERVE(&layer->map->store->allocator, target->children, target->children.count + 1))
            return kl_fail_memory(error);
        kl_layer_detach(layer);
        kl_layer_attach(layer, group, SIZE_MAX);
    }
    move_among_siblings(layer, index);
    kl_map_touch(layer->map);
    return true;
}

void kl_layer_release_sprites(kilim_layer *layer)
{
    kilim_layer_clear_sprites(layer);
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++) kl_layer_release_sprites(layer->children.items[i]);
}

bool kilim_layer_remove(kilim_layer *layer)
{
    if (!kl_layer_is_listed(layer)) return false;
    kilim_map *map = layer->map;
    kl_layer_release_sprites(layer);
    kl_layer_detach(layer);
    kl_layer_clear(layer);
    kl_free(&map->store->allocator, layer);
    return true;
}

/* A game may set a value each frame, and views repaint all for a change, so the same value is no change. */
static bool set_value(kilim_layer *layer, void *field, const void *value, size_t size)
{
    if (memcmp(field, value, size) == 0) return true;
    memcpy(field, value, size);
    kl_map_touch(layer->map);
    return true;
}

static bool is_kind(const kilim_layer *layer, kilim_layer_kind kind)
{
    return layer && layer->info.kind == kind;
}

bool kilim_layer_set_name(kilim_layer *layer, const char *name, kilim_error *error)
{
    if (!layer || !name) return KL_REFUSE(error, "renaming needs a layer and a name");
    if (strcmp(layer->info.name, name) == 0) return true;
    const char *kept_name = keep_name(layer->map, name);
    return kept_name ? set_value(layer, &layer->info.name, &kept_name, sizeof kept_name) : kl_fail_memory(error);
}

bool kilim_layer_set_visible(kilim_layer *layer, bool visible)
{
    return layer && set_value(layer, &layer->info.visible, &visible, sizeof visible);
}

bool kilim_layer_set_sorting(kilim_layer *layer, kilim_sorting sorting)
{
    return layer && (unsigned)sorting <= KILIM_SORT_WITH_PREVIOUS &&
           set_value(layer, &layer->info.sorting, &sorting, sizeof sorting);
}

bool kilim_layer_set_offset(kilim_layer *layer, double x, double y)
{
    kilim_point offset = {x, y};
    return layer && kl_is_in_range(offset) && set_value(layer, &layer->info.offset, &offset, sizeof offset);
}

bool kilim_layer_set_parallax(kilim_layer *layer, double x, double y)
{
    kilim_point parallax = {x, y};
    return layer && kl_is_in_range(parallax) && set_value(layer, &layer->info.parallax, &parallax, sizeof parallax);
}

bool kilim_layer_set_opacity(kilim_layer *layer, double opacity)
{
    double held = kl_clamp(opacity, 0, 1);
    return layer && fabs(opacity) <= KL_MAX_COORD && set_value(layer, &layer->info.opacity, &held, sizeof held);
}

bool kilim_layer_set_tint(kilim_layer *layer, kilim_color tint)
{
    return layer && set_value(layer, &layer->info.tint, &tint, sizeof tint);
}

bool kilim_layer_set_blend(kilim_layer *layer, kilim_blend blend)
{
    return layer && (unsigned)blend <= KILIM_BLEND_EXCLUSION &&
           set_value(layer, &layer->info.blend, &blend, sizeof blend);
}

bool kilim_layer_set_image(kilim_layer *layer, const kilim_image *image)
{
    if (!is_kind(layer, KILIM_LAYER_IMAGE) || (image && !kl_store_check_image(layer->map->store, image, NULL)))
        return false;
    return set_value(layer, &layer->image_missing, &(bool){false}, sizeof(bool)) &&
           set_value(layer, &layer->info.image, &image, sizeof image);
}

bool kilim_layer_set_repeat(kilim_layer *layer, bool repeat_x, bool repeat_y)
{
    return is_kind(layer, KILIM_LAYER_IMAGE) && set_value(layer, &layer->info.repeat_x, &repeat_x, sizeof repeat_x) &&
           set_value(layer, &layer->info.repeat_y, &repeat_y, sizeof repeat_y);
}

bool kilim_layer_set_index_order(kilim_layer *layer, bool index_order)
{
    return is_kind(layer, KILIM_LAYER_OBJECTS) &&
           set_value(layer, &layer->info.index_order, &index_order, sizeof index_order);
}
