/* The light that comes from no place: the ambient colour and the sun. */
#ifndef KL_LIGHT_SKY_H
#define KL_LIGHT_SKY_H

#include "scene/plan.h"

/* What a view has set in place of its map's own. */
typedef struct kl_sky_choice {
    bool has_ambient, has_sun;
    kilim_color ambient;
    kilim_sun sun;
} kl_sky_choice;

/* A map of a world with an ambient colour of its own. */
typedef struct kl_ambient_zone {
    kl_box box;
    kilim_color color;
} kl_ambient_zone;

/* Zeroed is yet to be updated. */
typedef struct kl_sky {
    kilim_color ambient; /* outside the zones; opaque */
    KL_ARRAY(kl_ambient_zone) zones;
    kilim_sun sun;
} kl_sky;

/* Reads the map's properties. It sets `changed` if the ambient colours differ from before. False without memory. */
bool kl_sky_update(kl_sky *sky, const kl_plan *plan, const kl_sky_choice *choice, bool *changed);

/* Fills in the default elevation. False for numbers that make no sense. */
bool kl_sun_settle(kilim_sun *sun);

/* Any finite hour. */
kl_sky_choice kl_sky_at_hour(double hour);

#endif
