/* An index of where each map of a world has its solids, so that a search costs the same in a world of any size. */
#ifndef KL_PLAY_MEMBERS_H
#define KL_PLAY_MEMBERS_H

#include "map/map.h"
#include <kilim/motion.h>

typedef struct kl_member {
    kl_actor actor;
    const kilim_map *map;
} kl_member;

/* Zeroed is empty. */
typedef struct kl_members {
    KL_ARRAY(kl_member) items;
    bool is_incomplete; /* for lack of memory; searches then go through all maps */
    kl_table by_map;
    kl_index index;
    uint64_t changes_seen;
} kl_members;

void kl_members_clear(kl_members *members, const kilim_allocator *allocator);

/* Follows the world's record of changes, or with `all` lists and measures its maps anew. */
void kl_members_refresh(kilim_collider *collider, bool all);

/* Visits the world, if it has layers, and the maps whose solids may touch a box, until `visit` returns false. */
void kl_members_search(const kilim_collider *collider, kl_box box, bool (*visit)(void *user, const kilim_map *map),
                       void *user);

#endif
