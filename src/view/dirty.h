/* A grid of squares that are marked dirty, and then taken out as rectangles. */
#ifndef KL_VIEW_DIRTY_H
#define KL_VIEW_DIRTY_H

#include "base/geometry.h"
#include "base/memory.h"

/* Zeroed is empty. Free it with kl_free(allocator, dirty.squares.items). */
typedef struct kl_dirty {
    KL_ARRAY(uint8_t) squares;
    int columns, rows;
    size_t count; /* that are marked */
} kl_dirty;

/* Sizes it, with nothing marked. False without memory. */
bool kl_dirty_reset(kl_dirty *dirty, const kilim_allocator *allocator, int columns, int rows);

/* In squares, within the grid. */
void kl_dirty_add(kl_dirty *dirty, kilim_area area);

/* Unmarks the next rectangle, and leaves it in `area`, which starts zeroed. False when none is left. */
bool kl_dirty_take(kl_dirty *dirty, kilim_area *area);

#endif
