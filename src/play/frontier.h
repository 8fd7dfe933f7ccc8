/* The cells that a search has met, and the queue of those that it has yet to visit. */
#ifndef KL_PLAY_FRONTIER_H
#define KL_PLAY_FRONTIER_H

#include "base/memory.h"

#define KL_NO_NODE UINT32_MAX

typedef struct kl_path_node {
    kilim_coord cell;
    double cost; /* of the best way to it so far */
    uint32_t parent;
    bool visited;
    bool probed, solid; /* the second is known once the first is set */
} kl_path_node;

typedef struct kl_queued {
    double estimate, remaining;
    uint32_t node;
} kl_queued;

/* Zeroed but for the allocator, it is empty. */
typedef struct kl_frontier {
    const kilim_allocator *allocator;
    KL_ARRAY(kl_path_node) nodes;
    KL_ARRAY(uint32_t) table;  /* a hash table of nodes, with `count` slots */
    KL_ARRAY(kl_queued) queue; /* a heap; a node whose cost falls is added again */
} kl_frontier;

static inline bool kl_same_cell(kilim_coord a, kilim_coord b)
{
    return a.x == b.x && a.y == b.y;
}

/* Empties it in constant time, and keeps its memory. */
void kl_frontier_reset(kl_frontier *frontier);
void kl_frontier_clear(kl_frontier *frontier);

/* Makes room for that many more nodes, and as many entries of the queue. False without memory. */
bool kl_frontier_reserve(kl_frontier *frontier, size_t more);

/* A cell's node, which is added with no way to it if it is new. It stays in place until the next reserve. */
kl_path_node *kl_frontier_node(kl_frontier *frontier, kilim_coord cell);

void kl_frontier_push(kl_frontier *frontier, const kl_path_node *node, double remaining);

/* The unvisited node with the lowest estimate, and of those the nearest to the goal; else KL_NO_NODE. */
uint32_t kl_frontier_pop(kl_frontier *frontier);

#endif
