#include "base/sort.h"

static size_t end_of_rise(const kl_sort_key *keys, size_t start, size_t count)
{
    size_t end = start + (start < count);
    while (end < count && !kl_sorts_before(&keys[end], &keys[end - 1])) end++;
    return end;
}

/* Merges each two neighbouring stretches that are in order already, and returns how many are left. */
static size_t merge_pairs(kl_sort_key *to, const kl_sort_key *from, size_t count)
{
    size_t stretches = 0;
    for (size_t a = 0; a < count; stretches++) {
        size_t middle = end_of_rise(from, a, count), end = end_of_rise(from, middle, count), b = middle;
        while (a < middle && b < end) *to++ = kl_sorts_before(&from[b], &from[a]) ? from[b++] : from[a++];
        while (a < middle) *to++ = from[a++];
        while (b < end) *to++ = from[b++];
        a = end;
    }
    return stretches;
}

bool kl_sort(kl_sort_keys *keys, const kilim_allocator *allocator)
{
    size_t count = keys->count;
    if (!KL_RESERVE(allocator, *keys, 2 * count)) return false;
    if (end_of_rise(keys->items, 0, count) == count) return true;
    kl_sort_key *sorted = keys->items + count, *spare = keys->items;
    while (merge_pairs(sorted, spare, count) > 1) {
        kl_sort_key *swapped = sorted;
        sorted = spare;
        spare = swapped;
    }
    if (sorted != keys->items) memcpy(keys->items, sorted, count * sizeof *sorted);
    return true;
}
