/* An allocator that wraps another, and refuses requests past a budget's memory limit. Counting cells or objects alone
 * is not enough: one cell may need a whole chunk, and a small file may be read many times over. For one thread at a
 * time. */
#ifndef KL_BASE_METER_H
#define KL_BASE_METER_H

#include "base/budget.h"

typedef struct kl_meter {
    kilim_allocator inner;
    kl_budget *budget;
    bool has_refused;
    /* Sizes by address, in a hash table. They cannot go in a header before each block, since the blocks outlive the
     * meter. */
    struct kl_metered_block *blocks;
    size_t count, capacity;
} kl_meter;

/* Puts the meter in the place of `*allocator`, and takes it out again. A block from either may be freed through the
 * other. */
void kl_meter_attach(kl_meter *meter, kilim_allocator *allocator, kl_budget *budget);
void kl_meter_detach(kl_meter *meter, kilim_allocator *allocator);

#endif
