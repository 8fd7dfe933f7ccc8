/* Land, as the light map needs it. Lights are worked out on the flat map, and hills lift the ground up the screen. So
 * for each texel of the picture, this finds the ground that shows there, and how much sun that gets. */
#ifndef KL_LIGHT_GROUND_H
#define KL_LIGHT_GROUND_H

#include "light/texels.h"
#include "scene/plan.h"

enum {
    KL_LIFT_ONE = 256, /* a texel */
    KL_SUN_ONE = 256   /* what level ground gets */
};

typedef struct kl_ground_texel {
    int32_t lift; /* how far below it the ground that it shows lies on the flat map */
    uint32_t sun;
} kl_ground_texel;

/* Zeroed has no land. */
typedef struct kl_ground {
    KL_ARRAY(const kilim_map *) maps; /* that have land */
    const kilim_map *viewed;
    double side;          /* of a texel */
    kilim_transform back; /* from the turned map to the map */
    int highest;          /* the most that any texel is lifted, in texels */
    kilim_sun sun;
    struct kl_sun_corner *corners; /* a cache */
} kl_ground;

/* Call it first, and when the land or any of the arguments may have changed. False without memory. */
bool kl_ground_begin(kl_ground *ground, const kl_plan *plan, double side, const kilim_sun *sun);

/* Fills in some texels. Without `finds_lifts` it takes those as they are, and finds only the sun. */
void kl_ground_survey(kl_ground *ground, kl_window texels, kl_ground_texel *to, ptrdiff_t stride, bool finds_lifts);

void kl_ground_clear(kl_ground *ground, const kilim_allocator *allocator);

#endif
