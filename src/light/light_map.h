/* A view's light map: a coarse image of the light around the frame, which the picture is multiplied by.
 *
 *   sources.c: the lights near the frame -> patch.c, shadows.c: the light of each -> sum.c: the image
 *                                              ^ occluders.c                           ^ sky.c, ground.c
 *
 * light_map.c compares each frame's lights with the last frame's, and redoes only the blocks of the image that have
 * changed or come into view. A texel depends on its place, its size and the map's state alone. */
#ifndef KL_LIGHT_LIGHT_MAP_H
#define KL_LIGHT_LIGHT_MAP_H

#include "light/ground.h"
#include "light/sky.h"
#include "light/sources.h"
#include "scene/overlay.h"

enum {
    KL_LIGHT_BLOCK = KL_LANES, /* texels a side */
    KL_LONGEST_RUN = 512       /* texels that are summed at once */
};

/* Each of these rises with some kind of change. */
typedef struct kl_light_versions {
    uint64_t sky, land, placed, added;
} kl_light_versions;

typedef struct kl_light_map {
    kl_overlay overlay;
    const kilim_allocator *allocator;

    /* The view's settings. Raise `choices` after a change to the second. */
    bool is_shown;
    kl_sky_choice choice;
    uint64_t choices;

    /* What the image shows, unless `is_valid` is false. */
    bool is_valid;
    bool sky_changed; /* since then */
    kl_light_versions versions;
    double side; /* of a texel, in map pixels */
    int quarters;
    kl_window window;   /* in whole blocks */
    kl_window searched; /* the flat ground that may show in it */
    kilim_image *image;
    uint64_t image_version;
    KL_ARRAY(bool) dirty; /* for each block */

    /* Texels are larger than the zoom asks for where the lights would otherwise be past the budget. */
    bool is_crowded;         /* the last search was */
    double finest_side;      /* what the zoom asks for, */
    kl_window finest_texels; /* and the last region in those */

    kl_sky sky;
    kl_ground ground;
    KL_ARRAY(kl_ground_texel) land, old_land; /* for each texel of the window, if there is land */
    kl_occluders occluders;

    kl_light_sources placed;               /* as they were found, with no values */
    int64_t placed_cost;                   /* in texels */
    kl_light_sources sources, old_sources; /* all, with their patches */
    kl_sort_keys order, old_order;         /* of those, by the hash of their shapes */
    KL_ARRAY(kl_patch) spare_patches;
    kl_patch_maker maker;
    uint64_t patches_made;                    /* in all, for tests */
    KL_ARRAY(const kl_light_source *) nearby; /* sum.c */
} kl_light_map;

/* Its overlay's `destroy` frees it. NULL without memory. */
kl_light_map *kl_light_map_create(const kilim_map *map);

/* Says whether the next update will give an image. False without memory. */
bool kl_light_map_find_dark(kl_light_map *lights, const kl_plan *plan, bool *is_dark);

/* The part of an update that only a dark picture needs. It has a name of its own so that the npm package can leave it
 * out of its first download. False without memory. */
bool kl_light_map_update_image(kl_light_map *lights, const kl_frame_params *params, kl_fixed_box region,
                               kl_light_versions now, bool sky_changed);

/* sum.c: works out some texels of the window, in whole blocks and up to KL_LONGEST_RUN wide. False without memory. */
bool kl_light_map_sum(kl_light_map *lights, kl_window run);

/* The texels of the picture that some ground may show in. */
static inline kl_window kl_lifted(const kl_light_map *lights, kl_window ground)
{
    int highest = lights->ground.maps.count ? lights->ground.highest + 1 : 0;
    return (kl_window){ground.x, ground.y - highest, ground.width, ground.height + highest};
}

#endif
