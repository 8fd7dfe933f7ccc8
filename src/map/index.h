/* Finds the objects and sprites of a layer that lie in a box, at a cost that follows the box and not the layer. */
#ifndef KL_MAP_INDEX_H
#define KL_MAP_INDEX_H

#include "base/geometry.h"

/* What an object or sprite starts with. Zeroed, it is in no index. */
typedef struct kl_spot {
    kl_box box;       /* in the layer's map pixels */
    kilim_point feet; /* the point of it that land lifts and a view turns */
    double lift;      /* by the land, as of `land_version` */
    uint64_t land_version;
    struct kl_spot *next, **link;
    uint64_t serial; /* rises in the order of adding */
    int32_t x, y;    /* the square that holds its top-left corner */
    uint8_t level;   /* of the squares, which double in size with each: the first that are as large as the box */
    bool is_sprite, is_airborne;
} kl_spot;

/* Zeroed is empty. */
typedef struct kl_index {
    kl_spot **buckets;
    size_t count, capacity;
    kl_box reach;    /* holds every box that it has had, relative to the feet */
    kl_box extent;   /* the same where they were, if `levels` */
    uint64_t levels; /* a bit for each that has been used */
} kl_index;

/* Makes room for one more. False without memory. */
bool kl_index_reserve(kl_index *index, const kilim_allocator *allocator);

/* Moves a spot, or adds it in room that was reserved. */
void kl_index_put(kl_index *index, kl_spot *spot, kl_box box);

void kl_index_remove(kl_index *index, kl_spot *spot);

/* Visits the spots that touch a box, in no order, until `visit` returns false; then so does this.
 * `visit` may remove the spot that it is given. */
bool kl_index_search(const kl_index *index, kl_box box, bool (*visit)(void *user, kl_spot *spot), void *user);

#endif
