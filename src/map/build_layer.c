/* Adding, moving and removing layers, and setting their values. */
#include "map/build.h"
#include "map/moves.h"

#include <string.h>

bool kl_layer_is_listed(const kilim_layer *layer)
{
    return layer && layer->presence == KL_ATTACHED;
}

kilim_layer *kilim_map_add_layer(kilim_map *map, kilim_layer_kind kind, const char *name, kilim_error *error)
{
    if (!map) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a layer needs a map");
        return NULL;
    }
    if (kind == KILIM_LAYER_TILES && !kl_check_map(map, "a tile layer", error)) return NULL;
    if ((unsigned)kind > KILIM_LAYER_GROUP) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "%d is no kind of layer", (int)kind);
        return NULL;
    }
    const char *kept_name = kl_text_create(map->store, name);
    kilim_layer *layer = kept_name ? kl_layer_add(&map->root, kind) : NULL;
    if (!layer) {
        kl_block_release(map->store, kept_name);
        kl_fail_memory(error);
        return NULL;
    }
    layer->info.name = kept_name;
    layer->info.id = kl_map_take_layer_id(map);
    return layer;
}

bool kl_layer_copy_values(kilim_layer *layer, const kilim_layer *original)
{
    kl_store *store = layer->map->store;
    const kilim_properties *given = original->info.properties;
    const kilim_properties *properties = given && given->editable ? kl_properties_copy(store, given) : given;
    if (given && !properties) return false;
    kilim_layer_info own = layer->info;
    kl_layer_retain_values(store, original);
    kl_layer_release_values(store, layer);
    layer->info = original->info;
    layer->info.id = own.id;
    layer->info.parent = own.parent;
    layer->info.properties = properties;
    layer->image_missing = original->image_missing;
    layer->origin = original->origin;
    layer->origin.key = 0;
    layer->origin.is_spare = false;
    kl_layer_redefine(layer);
    return true;
}

static int levels_in(const kilim_layer *layer)
{
    int below = 0;
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++)
        below = kl_max(below, levels_in(kilim_layer_child_at(layer, i)));
    return below + 1;
}

bool kl_check_group(const kilim_layer *layer, const kilim_layer *group, kilim_error *error)
{
    if (!group || (group == layer->info.parent && kl_layer_is_listed(layer))) return true;
    if (!kl_layer_is_listed(group) || group->info.kind != KILIM_LAYER_GROUP || group->map != layer->map)
        return KL_REFUSE(error, "a layer can only move into a group of its own map");
    int levels = levels_in(layer);
    for (; group; group = group->info.parent, levels++)
        if (group == layer) return KL_REFUSE(error, "a group cannot move into itself");
    return levels <= KL_MAX_NESTING || KL_FAIL(error, KILIM_ERROR_LIMIT, "layers nest at most %d deep", KL_MAX_NESTING);
}

bool kilim_layer_move(kilim_layer *layer, kilim_layer *group, size_t index, kilim_error *error)
{
    if (!kl_layer_is_listed(layer)) return KL_REFUSE(error, "only a map's layers can move");
    if (!kl_check_group(layer, group, error)) return false;
    kl_layer_put(layer, group, index);
    return true;
}

bool kilim_layer_remove(kilim_layer *layer)
{
    if (!kl_layer_is_listed(layer)) return false;
    kl_layer_destroy(layer);
    return true;
}

/* A game may set a value each frame, and views repaint the layer for a change, so the same value is no change. */
static bool set_value(kilim_layer *layer, void *field, const void *value, size_t size)
{
    if (memcmp(field, value, size) == 0) return true;
    memcpy(field, value, size);
    kl_layer_touch(layer);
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
    if (!kl_text_set(layer->map->store, &layer->info.name, name)) return kl_fail_memory(error);
    kl_layer_redefine(layer);
    return true;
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
    if (!layer || !kl_is_in_range(offset)) return false;
    if (x != layer->info.offset.x || y != layer->info.offset.y)
        kl_map_note_move(layer->map, &layer->last_move, layer->info.offset);
    return set_value(layer, &layer->info.offset, &offset, sizeof offset);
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

bool kilim_layer_set_filter(kilim_layer *layer, kilim_own_filter filter)
{
    return layer && (unsigned)filter <= KILIM_OWN_FILTER_SHARP &&
           set_value(layer, &layer->info.filter, &filter, sizeof filter);
}

bool kl_layer_takes_blend(const kilim_layer *layer, kilim_blend blend)
{
    return layer->info.kind != KILIM_LAYER_GROUP || blend == KILIM_BLEND_NORMAL || blend == layer->info.blend;
}

bool kilim_layer_set_blend(kilim_layer *layer, kilim_blend blend)
{
    return layer && (unsigned)blend <= KILIM_BLEND_EXCLUSION && kl_layer_takes_blend(layer, blend) &&
           set_value(layer, &layer->info.blend, &blend, sizeof blend);
}

bool kilim_layer_set_image(kilim_layer *layer, const kilim_image *image)
{
    if (!is_kind(layer, KILIM_LAYER_IMAGE) || (image && !kl_store_check_image(layer->map->store, image, NULL)))
        return false;
    const kilim_image *old = layer->info.image;
    if (image != old || layer->image_missing) layer->marks |= KL_NEW_IMAGE;
    kl_image_retain(image);
    set_value(layer, &layer->image_missing, &(bool){false}, sizeof(bool));
    set_value(layer, &layer->info.image, &image, sizeof image);
    kl_image_release(layer->map->store, old);
    return true;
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
