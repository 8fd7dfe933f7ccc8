/* The drawing order of things that take up room on an isometric map. */
#ifndef KL_SCENE_BOX_ORDER_H
#define KL_SCENE_BOX_ORDER_H

#include "base/sort.h"
#include "list/list.h"

typedef struct kl_volume {
    /* Down-right, down-left and up, in units in which a step of one along all three stays in place on screen. */
    double low[3], high[3];
    kl_fixed_box screen; /* around its art */
} kl_volume;

/* Zeroed, it is ready. It keeps its memory from one use to the next. */
typedef struct kl_box_order {
    KL_ARRAY(struct kl_box_member) members;
    KL_ARRAY(struct kl_box_node) nodes;
    KL_ARRAY(uint32_t) bin_ends;
    KL_ARRAY(uint32_t) binned;
} kl_box_order;

/* `clip` is NULL for all of a volume. */
typedef bool kl_box_emitter(void *user, uint32_t volume, const kl_fixed_box *clip);

/* Emits the volumes from back to front. Where geometry does not decide between two, the one with the lower index is
 * behind. The order at a point depends only on the volumes whose `screen` holds that point, so any part of a picture
 * can be sorted alone. To that end, volumes that lie in a cycle are emitted in pieces. False without memory. */
bool kl_order_boxes(kl_box_order *order, const kilim_allocator *allocator, const kl_volume *volumes, uint32_t count,
                    kl_box_emitter *emit, void *user);

void kl_box_order_clear(kl_box_order *order, const kilim_allocator *allocator);

#endif
