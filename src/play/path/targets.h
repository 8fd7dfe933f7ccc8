/* Where a path is to end: at its goal or, if that cannot be reached, as near to it as can be.
 *
 * A search alone learns that a goal is walled in only by visiting all the rest of the map. So a flood spreads backward
 * from the goal while the search runs. If it dries up without meeting the start, none of its cells can be reached.
 * The nearest cells outside it then become the targets, and are put to the same test. */
#ifndef KL_PLAY_PATH_TARGETS_H
#define KL_PLAY_PATH_TARGETS_H

#include "play/path/flood.h"

/* Zeroed but for the flood's graph, it is empty. Without memory, the graph is marked as failed. */
typedef struct kl_targets {
    double distance;             /* no cell that is nearer to the goal can be reached */
    KL_ARRAY(kilim_coord) cells; /* at that distance, but only some among hexagons; empty while looked for */
    bool is_settled;             /* one of them can be reached */
    size_t tested;               /* how many of them have been flooded from */
    int radius;                  /* of the square around the goal in which to look next */
    kl_flood flood;
} kl_targets;

void kl_targets_clear(kl_targets *targets);

/* Starts with the goal of the graph's desc. */
void kl_targets_begin(kl_targets *targets);

/* Goes on until the flood's `work` has reached that much. True if the cells have changed. */
bool kl_targets_refine(kl_targets *targets, size_t work);

/* Settles it by a flood from the start, for when that is known to be the smaller. */
void kl_targets_settle(kl_targets *targets);

#endif
