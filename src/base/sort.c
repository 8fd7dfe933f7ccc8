#include "base/sort.h"

enum {
    MOST_PILES = 512
};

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

static void merge_sort(kl_sort_key *keys, kl_sort_key *spare, size_t count)
{
    if (end_of_rise(keys, 0, count) == count) return;
    kl_sort_key *to = spare, *from = keys;
    while (merge_pairs(to, from, count) > 1) {
        kl_sort_key *swapped = to;
        to = from;
        from = swapped;
    }
    if (to != keys) memcpy(keys, to, count * sizeof *keys);
}

/* Piles that follow each other in the order, and each hold an equal range of majors. */
typedef struct piles {
    uint64_t lowest;
    int shift;
    size_t count, ends[MOST_PILES + 1];
} piles;

static size_t pile_of(const piles *p, const kl_sort_key *key)
{
    return (size_t)(((uint64_t)key->major - p->lowest) >> p->shift);
}

static void deal(piles *p, kl_sort_key *to, const kl_sort_key *from, size_t count)
{
    int64_t low = INT64_MAX, high = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        low = from[i].major < low ? from[i].major : low;
        high = from[i].major > high ? from[i].major : high;
    }
    uint64_t range = (uint64_t)high - (uint64_t)low, most = 2 * count < MOST_PILES ? 2 * count : MOST_PILES;
    p->lowest = (uint64_t)low;
    for (p->shift = 0; range >> p->shift >= most;) p->shift++;
    p->count = (size_t)(range >> p->shift) + 1;
    memset(p->ends, 0, (p->count + 1) * sizeof *p->ends);
    for (size_t i = 0; i < count; i++) p->ends[pile_of(p, &from[i]) + 1]++;
    for (size_t i = 1; i < p->count; i++) p->ends[i] += p->ends[i - 1]; /* its start, until it has been filled */
    for (size_t i = 0; i < count; i++) to[p->ends[pile_of(p, &from[i])]++] = from[i];
}

/* Each comparison in a merge is a coin toss to the processor. Dealing the keys into piles first leaves few to make. */
bool kl_sort(kl_sort_keys *keys, const kilim_allocator *allocator)
{
    size_t count = keys->count;
    if (!KL_RESERVE(allocator, *keys, 2 * count)) return false;
    if (end_of_rise(keys->items, 0, count) == count) return true;
    kl_sort_key *spare = memcpy(keys->items + count, keys->items, count * sizeof *spare);
    piles p;
    deal(&p, keys->items, spare, count);
    for (size_t i = 0, start = 0; i < p.count; start = p.ends[i++])
        if (p.ends[i] - start > 1) merge_sort(keys->items + start, spare, p.ends[i] - start);
    return true;
}
