#include "map/map.h"

#include <string.h>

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

static const kilim_property *find_own(const kilim_properties *properties, const char *name)
{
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
