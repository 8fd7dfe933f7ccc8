/* An actor is an object or a sprite. This index finds those in a box, at a cost that follows the box and not the layer.
 * It is a hashed grid with several levels, whose squares double in size with each. An actor is listed once: at the
 * first level whose squares are as large as its box, under the square that holds its top-left corner. */
#ifndef KL_MAP_INDEX_H
#define KL_MAP_INDEX_H

#include "base/geometry.h"

/* The first member of every object and sprite: its entry in the index. Zeroed, it is in no index. */
typedef struct kl_actor {
    kl_box box;       /* in the layer's map pixels */
    kilim_point feet; /* where it stands; hills raise it, and a turned view moves it, by this point */
    double lift;      /* by the land, as of `land_version` */
    uint64_t land_version;
    struct kl_actor *next, **link;
    uint64_t serial;  /* rises in the order of adding */
    uint64_t version; /* rises with each change */
    int32_t x, y;     /* the square that holds its top-left corner */
    uint8_t level;    /* of that square */
    bool is_sprite, is_airborne;
    uint32_t
        key; /* an object's in the baseline, or that of the one that it is a copy of; else 0. It fills padding here. */
} kl_actor;

/* Zeroed is empty. */
typedef struct kl_index {
    kl_actor **buckets;
    size_t count, capacity;
    kl_box reach;       /* the union of all boxes that it has ever had, each relative to its feet */
    kl_box extent;      /* the same in map pixels; valid unless `levels` is 0 */
    uint64_t levels;    /* a bit for each level that has been used */
    double light_reach; /* the furthest that the light of any of its objects has ever reached */
} kl_index;

/* Makes room for one more. False without memory. */
bool kl_index_reserve(kl_index *index, const kilim_allocator *allocator);

/* Gives memory back if the index is mostly empty. */
void kl_index_shrink(kl_index *index, const kilim_allocator *allocator);

/* Moves an actor, or adds it in room that was reserved. */
void kl_index_put(kl_index *index, kl_actor *actor, kl_box box);

void kl_index_remove(kl_index *index, kl_actor *actor);

/* Visits the actors that touch a box, in no order, until `visit` returns false; then so does this.
 * `visit` may remove the actor that it is given. */
bool kl_index_search(const kl_index *index, kl_box box, bool (*visit)(void *user, kl_actor *actor), void *user);

#endif
