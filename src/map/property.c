#include "map/map.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGE_SET = 32
};

size_t kilim_properties_count(const kilim_properties *properties)
{
    return properties ? properties->count : 0;
}

const kilim_property *kilim_properties_at(const kilim_properties *properties, size_t index)
{
    return index < kilim_properties_count(properties) ? &properties->items[index] : NULL;
}

const kilim_properties *kilim_properties_inherited_at(const kilim_properties *properties, size_t index)
{
    for (int i = 0; properties && i < KL_MAX_INHERITED; i++)
        if (properties->inherited[i] && index-- == 0) return properties->inherited[i];
    return NULL;
}

static int compare_names(const void *a, const void *b)
{
    const kilim_property *first = *(const kilim_property *const *)a, *second = *(const kilim_property *const *)b;
    int order = strcmp(first->name, second->name);
    return order ? order : (first > second) - (first < second);
}

bool kl_properties_index(kilim_properties *set, kl_arena *arena)
{
    if (set->count < LARGE_SET) return true;
    set->by_name = kl_arena_allocate(arena, set->count, sizeof *set->by_name);
    if (!set->by_name) return false;
    for (size_t i = 0; i < set->count; i++) set->by_name[i] = &set->items[i];
    qsort(set->by_name, set->count, sizeof *set->by_name, compare_names);
    return true;
}

static const kilim_property *find_indexed(const kilim_properties *set, const char *name)
{
    size_t low = 0, high = set->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(set->by_name[middle]->name, name) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low && strcmp(set->by_name[low - 1]->name, name) == 0 ? set->by_name[low - 1] : NULL;
}

static const kilim_property *find_own(const kilim_properties *properties, const char *name)
{
    if (properties && properties->by_name && !properties->editable) return find_indexed(properties, name);
    /* Backwards, because of two with one name Tiled keeps the later. */
    for (size_t i = kilim_properties_count(properties); i-- > 0;)
        if (strcmp(properties->items[i].name, name) == 0) return &properties->items[i];
    return NULL;
}

const kilim_property *kilim_properties_find(const kilim_properties *properties, const char *name)
{
    if (!properties || !name) return NULL;
    const kilim_property *found = find_own(properties, name);
    for (int i = 0; !found && i < KL_MAX_INHERITED; i++) found = find_own(properties->inherited[i], name);
    return found;
}

static const kilim_property *find_typed(const kilim_properties *properties, const char *name, kilim_property_type type,
                                        kilim_property_type also)
{
    const kilim_property *found = kilim_properties_find(properties, name);
    return found && (found->type == type || found->type == also) ? found : NULL;
}

const char *kilim_properties_get_string(const kilim_properties *properties, const char *name, const char *fallback)
{
    const kilim_property *found = find_typed(properties, name, KILIM_PROPERTY_STRING, KILIM_PROPERTY_FILE);
    return found ? found->text : fallback;
}

int64_t kilim_properties_get_int(const kilim_properties *properties, const char *name, int64_t fallback)
{
    const kilim_property *found = find_typed(properties, name, KILIM_PROPERTY_INT, KILIM_PROPERTY_OBJECT);
    return found ? found->integer : fallback;
}

double kilim_properties_get_float(const kilim_properties *properties, const char *name, double fallback)
{
    const kilim_property *found = find_typed(properties, name, KILIM_PROPERTY_FLOAT, KILIM_PROPERTY_INT);
    return found ? found->number : fallback;
}

bool kilim_properties_get_bool(const kilim_properties *properties, const char *name, bool fallback)
{
    const kilim_property *found = find_typed(properties, name, KILIM_PROPERTY_BOOL, KILIM_PROPERTY_BOOL);
    return found ? found->integer != 0 : fallback;
}
