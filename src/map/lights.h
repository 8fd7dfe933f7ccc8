/* A map's lights: those that code has added, and those that properties describe. src/light works out their light. */
#ifndef KL_MAP_LIGHTS_H
#define KL_MAP_LIGHTS_H

#include "base/table.h"
#include "map/index.h"
#include <kilim/light.h>
#include <kilim/property.h>

typedef struct kl_light {
    kl_actor actor; /* its box holds all that it lights, and its feet are its place within a map that wraps */
    kilim_light_desc desc;
} kl_light;

/* The lights of code. Zeroed is empty. */
typedef struct kl_lights {
    kl_table by_id;
    kl_index index;
    uint64_t version; /* rises with each change; a world holds it for its members */
} kl_lights;

void kl_lights_clear(kl_lights *lights, const kilim_allocator *allocator);

/* After a change to how the map wraps. */
void kl_map_place_lights_again(kilim_map *map);

/* The light of a tile or object, with its position relative to that thing's middle. False where it has none, or one
 * that kilim_map_add_light would refuse. */
bool kl_light_of(const kilim_properties *properties, kilim_light_desc *desc);

/* How far from the thing's middle that light reaches; 0 without one. */
double kl_light_reach(const kilim_properties *properties);

/* All zero where the property is unset or is no colour. */
kilim_color kl_properties_get_color(const kilim_properties *properties, const char *name);

static inline bool kl_glows(const kilim_properties *properties)
{
    return properties && kilim_properties_get_bool(properties, KILIM_GLOW_PROPERTY, false);
}

static inline bool kl_color_is_set(kilim_color color)
{
    return color.r | color.g | color.b | color.a;
}

#endif
