/* A white floor in the dark, so that a pixel shows the light itself. */
#ifndef KL_LIGHT_NIGHT_H
#define KL_LIGHT_NIGHT_H

#include "support/lit_jumble.h"

#define WHITE PIXEL(255, 255, 255)
#define BLACK PIXEL(0, 0, 0)

typedef struct night {
    kilim_map *map;
    kilim_layer *walls, *objects; /* both are opaque, and neither shows */
    screen screen;
} night;

static inline void set_map_color(kilim_map *map, const char *name, kilim_color color)
{
    kilim_property property = color_property(name, color);
    assert_true(kilim_map_set_property(map, &property, NULL));
}

static inline void set_layer_flag(kilim_layer *layer, const char *name)
{
    kilim_property property = flag_property(name, true);
    assert_true(kilim_layer_set_property(layer, &property, NULL));
}

static inline screen open_white_screen(const kilim_map *map, int width, int height)
{
    screen s = open_screen(map, (kilim_view_desc){.width = width, .height = height, .keeps_frame = true});
    kilim_view_set_background(s.view, (kilim_color){255, 255, 255, 255});
    return s;
}

/* It takes the map over. The walls' tile is 1. */
static inline night begin_night(kilim_map *map, int width, int height)
{
    night n = {map, build_layer(map, KILIM_LAYER_TILES), .screen = open_white_screen(map, width, height)};
    n.objects = build_layer(map, KILIM_LAYER_OBJECTS);
    build_tiles(map, 1, 8, 8);
    set_layer_flag(n.walls, KILIM_OPAQUE_PROPERTY);
    set_layer_flag(n.objects, KILIM_OPAQUE_PROPERTY);
    set_map_color(map, KILIM_AMBIENT_PROPERTY, (kilim_color){0, 0, 0, 255});
    return n;
}

static inline void end_night(night *n)
{
    close_screen(&n->screen);
    kilim_map_destroy(n->map);
}

static inline kilim_light build_light(kilim_map *map, kilim_light_desc desc)
{
    kilim_light light = kilim_map_add_light(map, &desc, NULL);
    assert_true(light);
    return light;
}

/* The red of the last frame. */
static inline int light_at(const screen *s, double x, double y)
{
    return (int)(pixel_showing(s, (kilim_point){x, y}) & 255);
}

#endif
