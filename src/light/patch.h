/* A patch is the light of one source on the ground around it: a byte for each texel, with falloff, cone and shadows,
 * but no colour. It is kept for as long as the light and the walls near it stay as they are. */
#ifndef KL_LIGHT_PATCH_H
#define KL_LIGHT_PATCH_H

#include "light/occluders.h"
#include "light/shadows.h"

/* All that a patch depends on, besides the occluders. Lengths are in texels. It has no padding, to be compared whole.
 */
typedef struct kl_light_shape {
    kilim_point position;
    double radius, squash; /* the radius down the screen is the product of these */
    kilim_point direction; /* of a cone, with length 1 on the unsquashed ground */
    double spread;         /* 0 for all round */
    int64_t wall_depth;    /* see kl_shadow_job; 0 for a light that casts no shadows */
} kl_light_shape;

/* Zeroed is empty. */
typedef struct kl_patch {
    kl_window texels;
    KL_ARRAY(uint8_t) values; /* each row is filled up to whole lanes with zeros */
} kl_patch;

/* Scratch memory. Zeroed is empty. */
typedef struct kl_patch_maker {
    KL_ARRAY(uint8_t) bitmaps;
    KL_ARRAY(int16_t) columns;
    kl_shadow_lines lines;
} kl_patch_maker;

/* The texels that a light may reach. */
kl_window kl_light_texels(const kl_light_shape *shape);

/* Those whose occluders a patch depends on. */
kl_window kl_patch_inputs(const kl_light_shape *shape, kl_window texels);

/* Fills in the values for the patch's `texels`, which are the same whatever those are. False without memory. */
bool kl_patch_make(kl_patch *patch, const kl_light_shape *shape, kl_occluders *occluders, kl_patch_maker *maker);

void kl_patch_maker_clear(kl_patch_maker *maker, const kilim_allocator *allocator);

static inline uint8_t *kl_patch_row(const kl_patch *patch, int64_t y)
{
    return patch->values.items + (y - patch->texels.y) * kl_whole_lanes(patch->texels.width);
}

#endif
