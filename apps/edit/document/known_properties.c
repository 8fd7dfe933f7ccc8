#include "edit/document/known_properties.h"

#include <glib.h>

#define FLAG(name)                                         \
    {                                                      \
        name, .type = KILIM_PROPERTY_BOOL, .integer = true \
    }
#define INTEGER(name, value)                                 \
    {                                                        \
        name, .type = KILIM_PROPERTY_INT, .integer = (value) \
    }
#define NUMBER(name, value)                                   \
    {                                                         \
        name, .type = KILIM_PROPERTY_FLOAT, .number = (value) \
    }
#define COLOR(name, r, g, b)                                          \
    {                                                                 \
        name, .type = KILIM_PROPERTY_COLOR, .color = { r, g, b, 255 } \
    }

/* Land and sorting are not here: loading takes them out of the properties, and tools/settings.c has their fields. */
const app_known_property KNOWN_PROPERTIES[] = {
    {"Solid", ON_LAYER | ON_OBJECT | ON_TILE, FLAG("solid"), "It stops the walking figure"},
    {"One way", ON_LAYER | ON_OBJECT | ON_TILE, FLAG("one_way"), "A platform, which only stops what comes from above"},
    {"Opaque", ON_LAYER | ON_OBJECT | ON_TILE, FLAG(KILIM_OPAQUE_PROPERTY), "It blocks light and sight"},

    {"Ambient light", ON_MAP, COLOR(AMBIENT_PROPERTY, 70, 80, 130), "The light where no lamp shines"},
    {"Light", ON_OBJECT | ON_TILE, COLOR(LIGHT_PROPERTY, 255, 200, 120), "It shines in this colour"},
    {"Light radius", ON_OBJECT | ON_TILE, NUMBER(LIGHT_RADIUS_PROPERTY, 128), "How far it shines, in pixels"},

    {"Wrap in x", ON_MAP, FLAG("kilim:wrap_x"), "The last column is joined to the first"},
    {"Wrap in y", ON_MAP, FLAG("kilim:wrap_y"), "The last row is joined to the first"},

    {"Feet", ON_TILE, NUMBER("kilim:feet", 0), "The pixels by which it stands lower, for sorting"},
    {"Building", ON_TILE, FLAG(BUILDING_PROPERTY), "On a slope, the editor gives it a foundation"},
    {"Ground", ON_TILE, FLAG("kilim:ground"), "It lies on a slope, and does not stand on it"},
    {"Drawn slopes", ON_TILE, FLAG("kilim:slopes"), "The next 18 tiles show it on each slope"},
    {"Turned tile", ON_TILE, INTEGER("kilim:turned", 0), "The id of the tile that shows it after a quarter turn"},
    {"Extent in x", ON_TILE, NUMBER("kilim:extent_x", 1), "Its footprint, in cells back from its own"},
    {"Extent in y", ON_TILE, NUMBER("kilim:extent_y", 1), "Its footprint, in cells back from its own"},
    {"Box height", ON_TILE, NUMBER("kilim:height", 32), "The height of its box in pixels, for sorting"},
    {0},
};

const app_known_property *find_known_property(const char *name, app_owner_kind owner)
{
    for (const app_known_property *known = KNOWN_PROPERTIES; known->label; known++)
        if (known->owners & owner && g_str_equal(known->first.name, name)) return known;
    return NULL;
}

bool is_kilims_name(const char *name)
{
    return g_str_has_prefix(name, "kilim:");
}
