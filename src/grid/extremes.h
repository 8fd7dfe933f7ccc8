/* The least and greatest x, y and gid among a changing set of chunks. A heap for each keeps the most extreme chunk on
 * top, so adding, changing and removing a chunk take logarithmic time. */
#ifndef KL_GRID_EXTREMES_H
#define KL_GRID_EXTREMES_H

#include <kilim/base.h>

typedef enum kl_extreme {
    KL_MIN_X,
    KL_MAX_X,
    KL_MIN_Y,
    KL_MAX_Y,
    KL_MIN_GID,
    KL_MAX_GID,
    KL_EXTREME_COUNT
} kl_extreme;

/* A chunk's values, and its place in each heap. */
typedef struct kl_heap_entry {
    int x, y, lowest_gid, highest_gid;
    uint32_t places[KL_EXTREME_COUNT];
} kl_heap_entry;

/* Index i of every heap. The heaps share one array of these, which has room for every chunk. */
typedef struct kl_heap_row {
    kl_heap_entry *entries[KL_EXTREME_COUNT];
} kl_heap_row;

/* `count` is how many chunks the heaps hold before the call. */
void kl_extremes_add(kl_heap_row *heaps, uint32_t count, kl_heap_entry *entry);
void kl_extremes_remove(kl_heap_row *heaps, uint32_t count, const kl_heap_entry *entry);

/* Call it after changing the gids of an entry that is in the heaps. */
void kl_extremes_update(kl_heap_row *heaps, uint32_t count, kl_heap_entry *entry);

/* The heaps must not be empty. */
static inline const kl_heap_entry *kl_extremes_top(const kl_heap_row *heaps, kl_extreme which)
{
    return heaps[0].entries[which];
}

#endif
