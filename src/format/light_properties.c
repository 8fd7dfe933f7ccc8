#include "format/light_properties.h"

#include "format/parse/tiled_names.h"
#include "map/map.h"

#include <float.h>

typedef struct known_property {
    const char *name;
    kilim_property_type type;
    double least, most;
} known_property;

static const known_property KNOWN[] = {
    {KILIM_AMBIENT_PROPERTY, KILIM_PROPERTY_COLOR, 0, 0},
    {KILIM_SUN_PROPERTY, KILIM_PROPERTY_COLOR, 0, 0},
    {KILIM_SUN_DIRECTION_PROPERTY, KILIM_PROPERTY_FLOAT, -DBL_MAX, DBL_MAX},
    {KILIM_SUN_ELEVATION_PROPERTY, KILIM_PROPERTY_FLOAT, 0, 90},
    {KILIM_LIGHT_PROPERTY, KILIM_PROPERTY_COLOR, 0, 0},
    {KILIM_LIGHT_PROPERTY "_radius", KILIM_PROPERTY_FLOAT, 0, KILIM_LIGHT_RADIUS_MAX},
    {KILIM_LIGHT_PROPERTY "_brightness", KILIM_PROPERTY_FLOAT, 0, KILIM_LIGHT_BRIGHTNESS_MAX},
    {KILIM_LIGHT_PROPERTY "_spread", KILIM_PROPERTY_FLOAT, 0, 360},
    {KILIM_LIGHT_PROPERTY "_direction", KILIM_PROPERTY_FLOAT, -DBL_MAX, DBL_MAX},
    {KILIM_LIGHT_PROPERTY "_x", KILIM_PROPERTY_FLOAT, -KILIM_LIGHT_RADIUS_MAX, KILIM_LIGHT_RADIUS_MAX},
    {KILIM_LIGHT_PROPERTY "_y", KILIM_PROPERTY_FLOAT, -KILIM_LIGHT_RADIUS_MAX, KILIM_LIGHT_RADIUS_MAX},
    {KILIM_LIGHT_PROPERTY "_shadows", KILIM_PROPERTY_BOOL, 0, 0},
    {KILIM_GLOW_PROPERTY, KILIM_PROPERTY_BOOL, 0, 0},
    {KILIM_OPAQUE_PROPERTY, KILIM_PROPERTY_BOOL, 0, 0},
};

/* It asks the getters, since they also read numbers and bools from strings. */
static void check(kl_loader *loader, const kl_node *node, const kilim_properties *set, const kilim_property *found,
                  const known_property *known)
{
    const char *name = known->name;
    bool is_number = known->type == KILIM_PROPERTY_FLOAT, is_read = found->type == known->type;
    double number = is_number ? kilim_properties_get_float(set, name, NAN) : 0;
    if (is_number) is_read = is_read || !isnan(number);
    if (known->type == KILIM_PROPERTY_BOOL)
        is_read = kilim_properties_get_bool(set, name, false) == kilim_properties_get_bool(set, name, true);
    if (!is_read)
        kl_loader_flag(loader, node, KILIM_WARNING_BAD_VALUE, "ignored %s, which is of type %s; it must be %s", name,
                       kl_property_type_names[found->type], kl_property_type_names[known->type]);
    else if (!(number >= known->least && number <= known->most))
        kl_loader_flag(loader, node, KILIM_WARNING_BAD_VALUE, "ignored a light whose %s is not from %g to %g", name,
                       known->least, known->most);
}

void kl_check_light_properties(kl_loader *loader, const kl_node *node, const kilim_properties *set)
{
    for (size_t i = 0; i < kilim_properties_count(set); i++) {
        const kilim_property *found = kilim_properties_at(set, i);
        for (size_t j = 0; strncmp(found->name, "kilim:", strlen("kilim:")) == 0 && j < KL_COUNT(KNOWN); j++)
            if (strcmp(found->name, KNOWN[j].name) == 0) check(loader, node, set, found, &KNOWN[j]);
    }
}
