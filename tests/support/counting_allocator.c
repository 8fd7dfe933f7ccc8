#include "support/counting_allocator.h"

#include "support/check.h"

#include <stdlib.h>

/* Lies before each block, so that freeing one with plain free() is caught too. */
typedef union header {
    size_t size;
    max_align_t alignment;
} header;

static void *reallocate(void *user, void *block, size_t size)
{
    allocation_counts *counts = user;
    header *old = block ? (header *)block - 1 : NULL, *made = NULL;
    size_t old_size = old ? old->size : 0;
    if (size) {
        made = ++counts->requests == counts->fail_at ? NULL : realloc(old, sizeof *made + size);
        if (!made) return NULL;
        made->size = size;
    } else {
        free(old);
    }
    counts->live_blocks = counts->live_blocks + (size != 0) - (old_size != 0);
    counts->live_bytes = counts->live_bytes + size - old_size;
    if (counts->live_bytes > counts->peak_bytes) counts->peak_bytes = counts->live_bytes;
    return made ? made + 1 : NULL;
}

kilim_allocator counting_allocator(allocation_counts *counts)
{
    return (kilim_allocator){.reallocate = reallocate, .user = counts};
}

void report_refusals(size_t count)
{
    print_message("allocations refused: %zu\n", count);
}

size_t fail_each_allocation(bool (*job)(const kilim_allocator *allocator, void *context, kilim_error *error),
                            void *context)
{
    for (size_t fail_at = 1;; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        kilim_allocator allocator = counting_allocator(&counts);
        kilim_error error = {0};
        bool succeeded = job(&allocator, context, &error);
        if (counts.live_blocks) fail_msg("refusing request %zu leaks %zu blocks", fail_at, counts.live_blocks);
        if (counts.requests < fail_at) {
            if (!succeeded) fail_msg("the job fails by itself: %s", error.message);
            report_refusals(counts.requests);
            return counts.requests;
        }
        if (succeeded) fail_msg("refusing request %zu goes unnoticed", fail_at);
        if (error.code != KILIM_ERROR_MEMORY) fail_msg("refusing request %zu gives: %s", fail_at, error.message);
    }
}
