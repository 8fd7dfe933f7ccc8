#include "play/path/queue.h"

enum {
    SMALLEST_BUCKET = 16
};

void kl_queue_reset(kl_queue *queue)
{
    for (; queue->filled; queue->filled &= queue->filled - 1) queue->buckets[kl_first_bit(queue->filled)].count = 0;
    queue->last = 0;
    queue->failed = false;
}

void kl_queue_clear(kl_queue *queue)
{
    for (size_t i = 0; i < KL_COUNT(queue->buckets); i++) kl_free(queue->allocator, queue->buckets[i].items);
    *queue = (kl_queue){.allocator = queue->allocator};
}

bool kl_queue_grow(kl_queue *queue, kl_bucket *bucket)
{
    if (!KL_RESERVE(queue->allocator, *bucket, bucket->count + SMALLEST_BUCKET)) queue->failed = true;
    return !queue->failed;
}

void kl_queue_refill(kl_queue *queue)
{
    queue->filled &= ~kl_bit(0);
    if (!queue->filled) return;
    kl_bucket *bucket = &queue->buckets[kl_first_bit(queue->filled)];
    const kl_queued *entries = bucket->items;
    size_t count = bucket->count;
    bucket->count = 0;
    queue->filled &= queue->filled - 1;

    uint64_t lowest = UINT64_MAX;
    for (size_t i = 0; i < count; i++) lowest = entries[i].key < lowest ? entries[i].key : lowest;
    queue->last = lowest;
    for (size_t i = 0; i < count; i++) kl_queue_put(queue, entries[i]);
}
