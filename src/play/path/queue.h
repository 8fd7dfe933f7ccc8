/* The cells that a search has yet to visit, cheapest first.
 *
 * It is a radix heap, which relies on no key being lower than the last one taken. A key waits in the bucket of the
 * highest bit in which it differs from that one. When the lowest bucket runs dry, the next is dealt out among those
 * below it. That takes no comparisons whose outcome a processor cannot predict, unlike a binary heap. */
#ifndef KL_PLAY_PATH_QUEUE_H
#define KL_PLAY_PATH_QUEUE_H

#include "base/memory.h"
#include "play/cells/bitmap.h"

#include <string.h>

typedef struct kl_queued {
    uint64_t key; /* the bits of a double that is not negative, which sort as it does */
    kilim_coord cell;
} kl_queued;

typedef KL_ARRAY(kl_queued) kl_bucket;

/* Zeroed but for the allocator, it is empty. */
typedef struct kl_queue {
    const kilim_allocator *allocator;
    kl_bucket buckets[64]; /* the first holds the keys that equal `last` */
    uint64_t last;
    uint64_t filled; /* a bit for each bucket that has entries */
    bool failed;     /* an entry was lost for lack of memory */
} kl_queue;

/* Empties it, and keeps its memory. */
void kl_queue_reset(kl_queue *queue);
void kl_queue_clear(kl_queue *queue);

/* For the functions below. */
bool kl_queue_grow(kl_queue *queue, kl_bucket *bucket);
void kl_queue_refill(kl_queue *queue);

static inline void kl_queue_put(kl_queue *queue, kl_queued entry)
{
    int index = kl_last_bit((entry.key ^ queue->last) << 1 | 1);
    kl_bucket *bucket = &queue->buckets[index];
    if (bucket->count == bucket->capacity && !kl_queue_grow(queue, bucket)) return;
    bucket->items[bucket->count++] = entry;
    queue->filled |= kl_bit(index);
}

/* A key that rounding has made lower than the last counts as the last. */
static inline void kl_queue_push(kl_queue *queue, kilim_coord cell, double key)
{
    uint64_t bits;
    memcpy(&bits, &key, sizeof bits);
    kl_queue_put(queue, (kl_queued){bits > queue->last ? bits : queue->last, cell});
}

/* Of equal keys it takes the newest, so that a search across open ground runs straight to its goal.
 * False once the queue is empty or has failed. */
static inline bool kl_queue_pop(kl_queue *queue, kilim_coord *cell)
{
    kl_bucket *lowest = &queue->buckets[0];
    if (!lowest->count) kl_queue_refill(queue);
    if (!lowest->count || queue->failed) return false;
    *cell = lowest->items[--lowest->count].cell;
    return true;
}

#endif
