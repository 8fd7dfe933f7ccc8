/* A stable sort that allocates through the caller's allocator, and not at all once it has room. */
#ifndef KL_BASE_SORT_H
#define KL_BASE_SORT_H

#include "base/memory.h"
#include <string.h>

/* Stands for the item at `index` of some array. Sorted by major, then minor. */
typedef struct kl_sort_key {
    int64_t major;
    uint64_t minor;
    uint32_t index;
} kl_sort_key;

typedef KL_ARRAY(kl_sort_key) kl_sort_keys;

/* Sorts in time that is linear where the keys are nearly in order, or few and evenly spread. It uses the array's spare
 * room, and fails only where it cannot make that. */
bool kl_sort(kl_sort_keys *keys, const kilim_allocator *allocator);

static inline bool kl_sorts_before(const kl_sort_key *a, const kl_sort_key *b)
{
    return a->major != b->major ? a->major < b->major : a->minor < b->minor;
}

/* Maps a number to an integer key that sorts in the same order. */
static inline int64_t kl_sort_number(double number)
{
    int64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits < 0 ? -(bits & INT64_MAX) : bits;
}

#endif
