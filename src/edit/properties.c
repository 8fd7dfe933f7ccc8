/* Changing properties. Each change gives the owner a new set, so that the record needs only the old pointer. */
#include "edit/history.h"

#include <string.h>

const kilim_properties *kl_copy_properties(kilim_history *history, const kilim_properties *original,
                                           const char *without, kilim_error *error)
{
    kl_arena *arena = &history->map->store->arena;
    size_t count = original ? original->count : 0;
    kilim_properties *copy = kl_arena_allocate(arena, 1, sizeof *copy);
    kilim_property *items = copy ? kl_arena_allocate(arena, count + 1, sizeof *items) : NULL;
    if (!items) {
        kl_fail_memory(error);
        return NULL;
    }
    if (original) *copy = *original;
    copy->items = items;
    copy->count = 0;
    copy->capacity = count + 1;
    copy->editable = copy;
    for (size_t i = 0; i < count; i++)
        if (!without || strcmp(original->items[i].name, without) != 0) items[copy->count++] = original->items[i];
    return copy;
}

/* NULL for an owner that is not in the map. */
static const kilim_properties **field_of(kilim_history *history, kilim_property_owner owner, kilim_error *error)
{
    if (owner.object) return kl_edit_check_object(history, owner.object, error) ? &owner.object->info.properties : NULL;
    if (owner.layer) return kl_edit_check_layer(history, owner.layer, error) ? &owner.layer->info.properties : NULL;
    return kl_edit_check(history, error) ? &history->map->info.properties : NULL;
}

static const kilim_property *find_own(const kilim_properties *properties, const char *name)
{
    for (size_t i = kilim_properties_count(properties); name && i-- > 0;)
        if (strcmp(properties->items[i].name, name) == 0) return &properties->items[i];
    return NULL;
}

static bool has_value(const kilim_property *old, const kilim_property *given)
{
    if (!old || old->type != given->type) return false;
    switch (old->type) {
    case KILIM_PROPERTY_STRING:
    case KILIM_PROPERTY_FILE: return given->text && strcmp(old->text, given->text) == 0;
    case KILIM_PROPERTY_INT:
    case KILIM_PROPERTY_OBJECT: return old->integer == given->integer;
    case KILIM_PROPERTY_BOOL: return !old->integer == !given->integer;
    case KILIM_PROPERTY_FLOAT: return old->number == given->number;
    case KILIM_PROPERTY_COLOR: return memcmp(&old->color, &given->color, sizeof old->color) == 0;
    default: return false;
    }
}

static bool replace_set(kilim_history *history, const kilim_properties **field, const char *without, kilim_error *error)
{
    const kilim_properties *copy = kl_copy_properties(history, *field, without, error);
    return copy && kl_edit_write(history, field, &copy, sizeof copy, (kl_audience){.views = true}, error);
}

static bool set_property(kilim_history *history, kilim_property_owner owner, const kilim_property *property,
                         kilim_error *error)
{
    const kilim_properties **field = field_of(history, owner, error);
    if (!field) return false;
    if (property && has_value(find_own(*field, property->name), property)) return true;
    if (!replace_set(history, field, NULL, error)) return false;
    if (owner.object) return kilim_object_set_property(owner.object, property, error);
    if (owner.layer) return kilim_layer_set_property(owner.layer, property, error);
    return kilim_map_set_property(history->map, property, error);
}

bool kilim_edit_set_property(kilim_history *history, kilim_property_owner owner, const kilim_property *property,
                             kilim_error *error)
{
    return kl_edit_end(history, "Set Property", set_property(history, owner, property, error));
}

bool kilim_edit_remove_property(kilim_history *history, kilim_property_owner owner, const char *name,
                                kilim_error *error)
{
    const kilim_properties **field = field_of(history, owner, error);
    bool done = field && (!find_own(*field, name) || replace_set(history, field, name, error));
    return kl_edit_end(history, "Remove Property", done);
}
