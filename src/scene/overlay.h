/* An overlay is a small image that is stretched over the finished picture, as light and fog are. Its owner keeps it up
 * to date and says where it has changed. view/overlays.c takes it from there to the list and the damage tracker. */
#ifndef KL_SCENE_OVERLAY_H
#define KL_SCENE_OVERLAY_H

#include "scene/pass.h"

/* In drawing order. */
typedef enum kl_overlay_kind {
    KL_OVERLAY_LIGHT,
    KL_OVERLAY_FOG,
    KL_OVERLAY_KINDS
} kl_overlay_kind;

enum {
    KL_MOST_OVERLAY_CHANGES = 1024
};

/* The first member of its owner. Set the two functions of a zeroed one. */
typedef struct kl_overlay {
    /* Called on the caller's thread before a region of the picture is drawn or listed, with the frame's own lens.
     * It fails only without memory, unless it sets `refusal`. */
    bool (*update)(struct kl_overlay *overlay, const kl_frame_params *params, kl_fixed_box region);
    void (*destroy)(struct kl_overlay *overlay); /* also frees `changes` */

    /* What `update` sets: */
    const kilim_image *image; /* NULL where there is nothing to draw; see kl_scene_add_dynamic_image */
    kl_fixed_box box;         /* that the image is stretched over */
    kilim_blend blend;
    const char *refusal; /* the limit that it has run into */

    /* Where the picture is different now, and where the image has newly come to lie. The damage tracker empties it. */
    KL_ARRAY(kl_fixed_box) changes;
    bool all_changed;
} kl_overlay;

/* Notes a change. The box must hold what the filter spreads it over, which is half a texel more on each side. */
static inline void kl_overlay_touch(kl_overlay *overlay, const kilim_allocator *allocator, kl_fixed_box box)
{
    overlay->all_changed = overlay->all_changed || overlay->changes.count == KL_MOST_OVERLAY_CHANGES ||
                           !KL_APPEND(allocator, overlay->changes, box);
}

#endif
