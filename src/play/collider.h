/* Finds the solids near a place or along a way. Nothing is copied out of the map, so its changes need no upkeep. */
#ifndef KL_PLAY_COLLIDER_H
#define KL_PLAY_COLLIDER_H

#include "play/outline.h"
#include <kilim/motion.h>

struct kilim_collider {
    const kilim_map *map;
    kilim_collider_desc desc; /* its names lie behind the struct */
    kl_box reach;             /* holds the collision shapes of any cell, relative to its anchor */
    double overhang;          /* how far a tile's shapes stick out of its picture, at most */
    uint64_t revision;        /* the map's, when those two were measured */
};

typedef struct kl_obstacle {
    kl_outline outline; /* relative to the query's origin */
    kilim_hit owner;    /* without position and normal */
    bool one_way;
} kl_obstacle;

/* A box that starts about `origin` and travels by `motion`. */
typedef struct kl_query {
    kilim_point origin, half_size, motion;
    double limit; /* the part of the way that matters, from 1 down; `visit` lowers it, and ends the search below 0 */
    void (*visit)(struct kl_query *query, const kl_obstacle *solid);
} kl_query;

/* Visits each solid that the box may touch, some more than once. */
void kl_collider_search(kilim_collider *collider, kl_query *query);

#endif
