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
    {"Solid", ON_LAYER | ON_OBJECT | ON_TILE, FLAG("solid"), .help = "It stops the walking figure"},
    {"One way", ON_LAYER | ON_OBJECT | ON_TILE, FLAG("one_way"),
     .help = "A platform, which only stops what comes from above"},
    {"Opaque", ON_LAYER | ON_OBJECT | ON_TILE, FLAG(KILIM_OPAQUE_PROPERTY), .help = "It blocks light and sight"},

    {"Ambient light", ON_MAP, COLOR(KILIM_AMBIENT_PROPERTY, 70, 80, 130), .help = "The light where no lamp shines"},
    {"Sunlight", ON_MAP, COLOR(KILIM_SUN_PROPERTY, 105, 95, 70),
     .help = "It is added to the ambient light, and hills cast shadows in it"},
    {"Sun direction", ON_MAP, NUMBER(KILIM_SUN_DIRECTION_PROPERTY, 135),
     .help = "Towards the sun, in degrees clockwise from the right"},
    {"Sun elevation", ON_MAP, NUMBER(KILIM_SUN_ELEVATION_PROPERTY, 30), .help = "In degrees above the horizon",
     .most = 90},
    {"Glows", ON_LAYER | ON_OBJECT | ON_TILE, FLAG(KILIM_GLOW_PROPERTY), .help = "The dark leaves it alone"},
    {"Light", ON_OBJECT | ON_TILE, COLOR(KILIM_LIGHT_PROPERTY, 255, 200, 120), .help = "It shines in this colour"},
    {"Light radius", ON_OBJECT | ON_TILE, NUMBER(LIGHT_RADIUS_PROPERTY, 128), "How far it shines, in pixels",
     KILIM_LIGHT_PROPERTY, KILIM_LIGHT_RADIUS_MAX},
    {"Brightness", ON_OBJECT | ON_TILE, NUMBER("kilim:light_brightness", 1), "It multiplies the light's colour",
     KILIM_LIGHT_PROPERTY, KILIM_LIGHT_BRIGHTNESS_MAX},
    {"Cone width", ON_OBJECT | ON_TILE, NUMBER("kilim:light_spread", 60), "In degrees; 0 shines all round",
     KILIM_LIGHT_PROPERTY, 360},
    {"Cone direction", ON_OBJECT | ON_TILE, NUMBER("kilim:light_direction", 90),
     .help = "In degrees clockwise from the right", .needs = "kilim:light_spread"},
    {"Light's x", ON_OBJECT | ON_TILE, NUMBER("kilim:light_x", 0), .help = "Pixels from the middle",
     .needs = KILIM_LIGHT_PROPERTY},
    {"Light's y", ON_OBJECT | ON_TILE, NUMBER("kilim:light_y", 0), .help = "Pixels from the middle",
     .needs = KILIM_LIGHT_PROPERTY},
    {"Shadows", ON_OBJECT | ON_TILE, FLAG("kilim:light_shadows"), .help = "What is opaque casts shadows in its light",
     .needs = KILIM_LIGHT_PROPERTY},

    {"Wrap in x", ON_MAP, FLAG("kilim:wrap_x"), .help = "The last column is joined to the first"},
    {"Wrap in y", ON_MAP, FLAG("kilim:wrap_y"), .help = "The last row is joined to the first"},

    {"Feet", ON_TILE, NUMBER("kilim:feet", 0), .help = "The pixels by which it stands lower, for sorting"},
    {"Building", ON_TILE, FLAG(BUILDING_PROPERTY), .help = "On a slope, the editor gives it a foundation"},
    {"Ground", ON_TILE, FLAG("kilim:ground"), .help = "It lies on a slope, and does not stand on it"},
    {"Drawn slopes", ON_TILE, FLAG("kilim:slopes"), .help = "The next 18 tiles show it on each slope"},
    {"Turned tile", ON_TILE, INTEGER("kilim:turned", 0),
     .help = "The id of the tile that shows it after a quarter turn"},
    {"Extent in x", ON_TILE, NUMBER("kilim:extent_x", 1), .help = "Its footprint, in cells back from its own"},
    {"Extent in y", ON_TILE, NUMBER("kilim:extent_y", 1), .help = "Its footprint, in cells back from its own"},
    {"Box height", ON_TILE, NUMBER("kilim:height", 32), .help = "The height of its box in pixels, for sorting"},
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
