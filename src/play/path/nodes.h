/* What a search knows of each cell that it has met: the cheapest way there so far. */
#ifndef KL_PLAY_PATH_NODES_H
#define KL_PLAY_PATH_NODES_H

#include "grid/sectors.h"
#include "play/cells/bitmap.h"

/* These sectors are smaller than those of the bitmaps, so that a narrow search takes little memory. */
enum {
    KL_NODE_SHIFT = 3,
    KL_NODE_SIDE = 1 << KL_NODE_SHIFT,
    KL_NODE_MASK = KL_NODE_SIDE - 1
};

/* From the cell before, which is a neighbour or a short jump away. Zero where the search began. */
typedef struct kl_arrival {
    int16_t x, y;
} kl_arrival;

typedef struct kl_node_sector {
    kl_sector sector;
    uint64_t closed;                           /* a bit for each cell whose cost is final */
    double costs[KL_NODE_SIDE * KL_NODE_SIDE]; /* INFINITY until a way is found */
    kl_arrival arrivals[KL_NODE_SIDE * KL_NODE_SIDE];
} kl_node_sector;

typedef struct kl_nodes {
    kl_sectors sectors;
    bool failed;          /* for lack of memory; the search need only look at this now and then */
    kl_node_sector spare; /* stands in for a sector that could not be made */
} kl_nodes;

typedef struct kl_node {
    kl_node_sector *sector;
    int index;
} kl_node;

void kl_nodes_init(kl_nodes *nodes, const kilim_allocator *allocator);
void kl_nodes_reset(kl_nodes *nodes);
kl_node_sector *kl_nodes_add_sector(kl_nodes *nodes, int x, int y);

/* Its sector is NULL where the search has not been. */
static inline kl_node kl_nodes_find(const kl_nodes *nodes, kilim_coord cell)
{
    return (kl_node){kl_sectors_find(&nodes->sectors, cell.x >> KL_NODE_SHIFT, cell.y >> KL_NODE_SHIFT),
                     (cell.y & KL_NODE_MASK) * KL_NODE_SIDE + (cell.x & KL_NODE_MASK)};
}

/* Adds the node if it is new. */
static inline kl_node kl_nodes_get(kl_nodes *nodes, kilim_coord cell)
{
    kl_node node = kl_nodes_find(nodes, cell);
    if (!node.sector) node.sector = kl_nodes_add_sector(nodes, cell.x >> KL_NODE_SHIFT, cell.y >> KL_NODE_SHIFT);
    return node;
}

static inline double kl_node_cost(kl_node node)
{
    return node.sector->costs[node.index];
}

static inline kilim_coord kl_node_arrival(kl_node node)
{
    return (kilim_coord){node.sector->arrivals[node.index].x, node.sector->arrivals[node.index].y};
}

static inline void kl_node_set(kl_node node, double cost, kilim_coord arrival)
{
    node.sector->costs[node.index] = cost;
    node.sector->arrivals[node.index] = (kl_arrival){(int16_t)arrival.x, (int16_t)arrival.y};
}

static inline bool kl_node_is_closed(kl_node node)
{
    return node.sector->closed >> node.index & 1;
}

static inline void kl_node_close(kl_node node)
{
    node.sector->closed |= kl_bit(node.index);
}

static inline void kl_node_reopen(kl_node node)
{
    node.sector->closed &= ~kl_bit(node.index);
}

#endif
