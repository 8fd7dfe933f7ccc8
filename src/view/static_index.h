/* Where many small parts of one frame are repainted, walking the map for each would cost more than drawing them.
 * So the frame's static art (all but objects and sprites) is listed once, binned by its place, and then looked up.
 *
 * The floor is the static art that is drawn before any object, sprite or sorted tile. Moving sprites leave it alone. */
#ifndef KL_VIEW_STATIC_INDEX_H
#define KL_VIEW_STATIC_INDEX_H

#include "scene/scene.h"

typedef enum kl_index_part {
    KL_NOT_INDEXED,
    KL_FLOOR = 1,
    KL_ABOVE_FLOOR = 2,
    KL_FLOOR_AND_ABOVE = 3
} kl_index_part;

/* Zeroed is empty. */
typedef struct kl_static_index {
    uint64_t generation; /* of the stamps that it refers to; 0 once it is out of date */
    uint64_t floor_end;
    kl_fixed_box region;
    KL_ARRAY(struct kl_static_entry) entries; /* in drawing order */
    KL_ARRAY(kl_item) items;                  /* those of the entries that are to be sorted */
    kl_sort_keys item_keys;
    KL_ARRAY(kl_child) children;
    KL_ARRAY(kl_fixed_box) clips;

    KL_ARRAY(uint32_t) bin_ends, binned; /* a bin has two ends: of its floor, and of what is above */
    kilim_coord bin_shift;               /* from a distance to a number of bins */
    int columns;
    kl_sort_keys found;
} kl_static_index;

/* Of the passes that the scene has begun with: the order from which their unsorted art is above the floor. Never 0. */
uint64_t kl_floor_end(const kl_scene *scene);

/* Call it when the camera has moved, or static art has changed in the region. */
static inline void kl_static_index_forget(kl_static_index *index)
{
    index->generation = 0;
}

static inline void kl_static_index_set_floor(kl_static_index *index, uint64_t floor_end)
{
    if (index->floor_end != floor_end) kl_static_index_forget(index);
    index->floor_end = floor_end;
}

/* Each is false only without memory. */

/* Lists the static art of a region, unless it has that already. */
bool kl_static_index_update(kl_static_index *index, kl_scene *scene, kl_fixed_box region);

/* As kl_scene_build, for a region within the indexed one. */
bool kl_static_index_build(kl_static_index *index, kl_scene *scene, kl_fixed_box region, kl_index_part part);

void kl_static_index_clear(kl_static_index *index, const kilim_allocator *allocator);

#endif
