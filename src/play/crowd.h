/* The bodies that have been added to a collider, in a spatial index. */
#ifndef KL_PLAY_CROWD_H
#define KL_PLAY_CROWD_H

#include "base/table.h"
#include "map/index.h"
#include <kilim/motion.h>

/* A body as it was when it was last added or moved. */
typedef struct kl_crowd_entry {
    kl_actor actor;
    kilim_body *body;
    kilim_point position;
    kl_box box; /* relative to the position */
    bool round;
} kl_crowd_entry;

/* Zeroed is empty. */
typedef struct kl_crowd {
    kl_table entries; /* by the address of the body */
    kl_index index;
} kl_crowd;

struct kl_query;

/* NULL for a body that has not been added. `body` is only compared, so it may be gone. */
kl_crowd_entry *kl_crowd_find(const kl_crowd *crowd, const kilim_body *body);

/* Notes where a body is now, if it has been added. */
void kl_crowd_update(kl_crowd *crowd, const kilim_map *map, const kilim_body *body);

/* Visits the bodies that the query wants, of those that touch a box. */
void kl_crowd_search(const kl_crowd *crowd, struct kl_query *query, kl_box box, kilim_point repeat);

/* Holds all bodies. */
kl_box kl_crowd_extent(const kl_crowd *crowd);

void kl_crowd_clear(kl_crowd *crowd, const kilim_allocator *allocator);

#endif
