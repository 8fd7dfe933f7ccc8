/* An allocator that counts, and that can refuse one request. Not for several threads at once. */
#ifndef KL_SUPPORT_COUNTING_ALLOCATOR_H
#define KL_SUPPORT_COUNTING_ALLOCATOR_H

#include <kilim/base.h>

/* Zeroed never fails. */
typedef struct allocation_counts {
    size_t fail_at;  /* the request to refuse, from 1; 0 for none */
    size_t requests; /* to allocate or resize, refused or not */
    size_t live_blocks, live_bytes, peak_bytes;
} allocation_counts;

kilim_allocator counting_allocator(allocation_counts *counts);

/* Runs `job` with its first request refused, then its second, and so on, until it needs no more. The job frees what
 * it made and says whether it succeeded. Each refusal must end in KILIM_ERROR_MEMORY and leak nothing, and the last
 * run must succeed. Returns how many requests the job makes. */
size_t fail_each_allocation(bool (*job)(const kilim_allocator *allocator, void *context, kilim_error *error),
                            void *context);

/* Prints how many requests a test has refused in turn, as a line that can be summed over all tests. */
void report_refusals(size_t count);

#endif
