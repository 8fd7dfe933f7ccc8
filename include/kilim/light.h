/* Light and shadow. A view multiplies its picture by the sum of the ambient colour, the sun and the lights.
 * The ambient colour is white until something sets it, and only then can a light show. See docs/light.md. */
#ifndef KILIM_LIGHT_H
#define KILIM_LIGHT_H

#include <kilim/motion.h>
#include <kilim/view.h>

KILIM_BEGIN_DECLS

/* Properties of a map: two colours, and two floats. They are those of kilim_view_set_ambient and kilim_sun. */
#define KILIM_AMBIENT_PROPERTY "kilim:ambient"
#define KILIM_SUN_PROPERTY "kilim:sun"
#define KILIM_SUN_DIRECTION_PROPERTY "kilim:sun_direction"
#define KILIM_SUN_ELEVATION_PROPERTY "kilim:sun_elevation"

/* The colour that makes an object or a tile a light. Each other field of kilim_light_desc has a property too, such as
 * "kilim:light_radius". */
#define KILIM_LIGHT_PROPERTY "kilim:light"

/* A bool of a tile, a tile object, a layer or a group: the dark leaves it alone. A sprite has `glows` for that. */
#define KILIM_GLOW_PROPERTY "kilim:glow"

#define KILIM_LIGHT_RADIUS_MAX 4096
#define KILIM_LIGHT_BRIGHTNESS_MAX 8

/* A light that code has added. 0 is none, and a stale id is safe: it finds nothing and changes nothing. */
typedef uint64_t kilim_light;

typedef struct kilim_light_desc {
    kilim_point position; /* on the ground, in map pixels, as a sprite's feet */
    double radius;        /* in map pixels across the screen; on an isometric map, the pool of light is an ellipse */
    kilim_color color;    /* its alpha dims it; all zero means white */
    bool no_shadows;      /* it shines through what is opaque */
    double brightness;    /* multiplies the colour; 0 means 1 */
    double spread;        /* the width of a cone, in degrees; 0 shines all round */
    double direction;     /* of that cone on the unturned map, in degrees clockwise from the right */
} kilim_light_desc;

/* Every view of the map shows it, and it is never saved. Gives 0 for a number that is not finite or is negative where
 * that makes no sense, for a radius or brightness past the limits above, or without memory. */
KILIM_API kilim_light kilim_map_add_light(kilim_map *map, const kilim_light_desc *desc, kilim_error *error);

/* NULL for a stale id. As it was given, but with the defaults filled in. Good until the light is removed. */
KILIM_API const kilim_light_desc *kilim_light_get_desc(const kilim_map *map, kilim_light light);

/* These are false, and change nothing, for a stale id or for values that kilim_map_add_light refuses. */
KILIM_API bool kilim_light_set_desc(kilim_map *map, kilim_light light, const kilim_light_desc *desc);
KILIM_API bool kilim_light_move_to(kilim_map *map, kilim_light light, double x, double y);
KILIM_API bool kilim_light_remove(kilim_map *map, kilim_light light);

/* A view shows light from the start, unless it is `like_tmxrasterizer`. */
KILIM_API bool kilim_view_show_lights(kilim_view *view, bool shown);
KILIM_API bool kilim_view_shows_lights(const kilim_view *view);

/* The colour of all that no light reaches, in this view alone. Its alpha does not count. NULL: the map's own. */
KILIM_API bool kilim_view_set_ambient(kilim_view *view, const kilim_color *color);

/* Level ground gets its colour. On land, slopes get more or less of it, and hills cast shadows. */
typedef struct kilim_sun {
    kilim_color color; /* its alpha dims it; all zero for no sun */
    double direction;  /* towards it on the unturned map, in degrees clockwise from the right */
    double elevation;  /* above the horizon, in degrees up to 90; 0 means 30 */
} kilim_sun;

/* For this view alone. NULL: the map's own. */
KILIM_API bool kilim_view_set_sun(kilim_view *view, const kilim_sun *sun);

/* Sets the ambient colour and the sun to those of a time of day. The sun rises at 6 on the right, and sets at 18 on the
 * left. Hours past 24 are those of the next day. */
KILIM_API bool kilim_view_set_hour(kilim_view *view, double hour);

/* Gives those two, such as to keep in a map's properties. False for an hour that is not finite. */
KILIM_API bool kilim_daylight_at(double hour, kilim_color *ambient, kilim_sun *sun);

/* Shadows are cast by the solids of this collider, which is of the view's map and must stay until it is replaced or the
 * view is destroyed. Drawing then uses it. NULL, the default, takes what has KILIM_OPAQUE_PROPERTY. */
KILIM_API bool kilim_view_set_occluders(kilim_view *view, kilim_collider *collider);

KILIM_END_DECLS

#endif
