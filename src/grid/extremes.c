#include "grid/extremes.h"

/* Wide heaps are shallow. That suits loading, where each new row of chunks rises to the top of one. */
#define CHILDREN 8u

static int priority(const kl_heap_entry *entry, int heap)
{
    switch (heap) {
    case KL_MIN_X: return -entry->x;
    case KL_MAX_X: return entry->x;
    case KL_MIN_Y: return -entry->y;
    case KL_MAX_Y: return entry->y;
    case KL_MIN_GID: return -entry->lowest_gid;
    default: return entry->highest_gid;
    }
}

static void put(kl_heap_row *heaps, int heap, uint32_t place, kl_heap_entry *entry)
{
    heaps[place].entries[heap] = entry;
    entry->places[heap] = place;
}

/* Moves a gap up one heap, or else down, until the entry belongs in it. */
static void sift(kl_heap_row *heaps, uint32_t count, int heap, uint32_t gap, kl_heap_entry *entry)
{
    int own = priority(entry, heap);
    uint32_t start = gap;
    while (gap > 0) {
        uint32_t parent = (gap - 1) / CHILDREN;
        if (priority(heaps[parent].entries[heap], heap) >= own) break;
        put(heaps, heap, gap, heaps[parent].entries[heap]);
        gap = parent;
    }
    for (uint64_t first; gap >= start && (first = (uint64_t)gap * CHILDREN + 1) < count;) {
        uint32_t best = (uint32_t)first;
        for (uint32_t child = best + 1; child < count && child < first + CHILDREN; child++)
            if (priority(heaps[child].entries[heap], heap) > priority(heaps[best].entries[heap], heap)) best = child;
        if (priority(heaps[best].entries[heap], heap) <= own) break;
        put(heaps, heap, gap, heaps[best].entries[heap]);
        gap = best;
    }
    put(heaps, heap, gap, entry);
}

void kl_extremes_add(kl_heap_row *heaps, uint32_t count, kl_heap_entry *entry)
{
    for (int heap = 0; heap < KL_EXTREME_COUNT; heap++) sift(heaps, count + 1, heap, count, entry);
}

void kl_extremes_remove(kl_heap_row *heaps, uint32_t count, const kl_heap_entry *entry)
{
    for (int heap = 0; heap < KL_EXTREME_COUNT; heap++) {
        kl_heap_entry *last = heaps[count - 1].entries[heap];
        if (last != entry) sift(heaps, count - 1, heap, entry->places[heap], last);
    }
}

void kl_extremes_update(kl_heap_row *heaps, uint32_t count, kl_heap_entry *entry)
{
    for (int heap = KL_MIN_GID; heap <= KL_MAX_GID; heap++) sift(heaps, count, heap, entry->places[heap], entry);
}
