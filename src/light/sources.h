/* Finds the lights that reach some ground, wherever they come from: code, objects and tiles, in each map of a world and
 * each repeat of a map that wraps. They are found anew and never edited, so they cannot fall out of step with the map.
 */
#ifndef KL_LIGHT_SOURCES_H
#define KL_LIGHT_SOURCES_H

#include "light/patch.h"
#include "scene/plan.h"

enum {
    KL_LIGHT_ONE = 4 * 255 /* white, in the sums of light, which have two bits more than a pixel */
};

typedef struct kl_light_source {
    kl_light_shape shape;
    uint16_t color[3]; /* what a patch's 256 adds to a sum */
    bool is_stale;     /* its patch has yet to be made */
    kl_patch patch;    /* the light map gives it the values */
} kl_light_source;

typedef KL_ARRAY(kl_light_source) kl_light_sources;

typedef struct kl_source_search {
    const kl_plan *plan;
    kl_window ground; /* texels of the flat, turned map */
    double side;      /* of a texel */
    int64_t budget;   /* the texels that may yet be worked out; the search fails once this is below 0 */
    kl_light_sources *found;
} kl_source_search;

/* Each appends to `found`. False without memory, or past the budget. */
bool kl_find_placed_lights(kl_source_search *search);
bool kl_find_added_lights(kl_source_search *search);

/* How much flatter than wide a circle on the ground is drawn. */
static inline double kl_ground_squash(const kilim_grid *grid)
{
    bool is_tilted = grid->orientation == KILIM_ISOMETRIC || grid->orientation == KILIM_STAGGERED;
    return is_tilted ? kl_clamp((double)grid->tile_height / grid->tile_width, 1.0 / 16, 1) : 1;
}

#endif
