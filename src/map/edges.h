/* The rectangle around a changing set of chunks. A heap for each side keeps the outermost chunk on top,
 * so adding and removing take logarithmic time. */
#ifndef KL_MAP_EDGES_H
#define KL_MAP_EDGES_H

#include <kilim/base.h>

enum {
    KL_LEFT_SIDE,
    KL_TOP_SIDE,
    KL_RIGHT_SIDE,
    KL_BOTTOM_SIDE,
    KL_SIDES
};

typedef struct kl_ranked {
    kilim_coord at;
    uint32_t places[KL_SIDES]; /* in each heap */
} kl_ranked;

/* One place of all four heaps. */
typedef struct kl_edges {
    kl_ranked *sides[KL_SIDES];
} kl_edges;

/* `count` is how many the heaps hold before the call. */
void kl_edges_add(kl_edges *heaps, uint32_t count, kl_ranked *chunk);
void kl_edges_remove(kl_edges *heaps, uint32_t count, const kl_ranked *chunk);

kilim_area kl_edges_area(const kl_edges *heaps, uint32_t count);

#endif
