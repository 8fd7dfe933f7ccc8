/* A flood fill that can be paused. It says which cells are connected, and not at what cost, so it can take up to 64
 * cells of a row at once. It leaves its marks in the graph's sectors. */
#ifndef KL_PLAY_PATH_FLOOD_H
#define KL_PLAY_PATH_FLOOD_H

#include "play/path/graph.h"

/* Some cells of one row of a sector. */
typedef struct kl_span {
    kilim_coord first; /* the cell of the lowest bit, whether that is set or not */
    uint64_t cells;
} kl_span;

/* Zeroed but for the graph, it is empty. Without memory, the graph is marked as failed. */
typedef struct kl_flood {
    kl_graph *graph;
    KL_ARRAY(kl_span) pending; /* a stack of cells that are marked, and have yet to spread */
    bool backward;             /* it marks the cells from which the seeds can be reached */
    kilim_coord toward;        /* it spreads this way first */
    size_t work;               /* done so far, in about the time that one span takes */
} kl_flood;

/* Removes all marks. */
void kl_flood_reset(kl_flood *flood, bool backward, kilim_coord toward);

void kl_flood_seed(kl_flood *flood, kilim_coord cell);

/* Spreads a little further, and gives the cells from which it did. False once it is complete. */
bool kl_flood_spread(kl_flood *flood, kl_span *span);

/* The marks of a sector's rows. */
uint64_t *kl_flood_marks(kl_wall_sector *sector);

static inline kl_span kl_span_of(kilim_coord cell)
{
    return (kl_span){{cell.x & ~KL_SECTOR_MASK, cell.y}, kl_bit(cell.x)};
}

#endif
