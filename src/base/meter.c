#include "base/meter.h"

#include "base/memory.h"

enum {
    FIRST_CAPACITY = 128,
    BLOCK_OVERHEAD = 64 /* about what the table and the C library need for each */
};

typedef struct kl_metered_block {
    uintptr_t address; /* 0 in a free slot */
    size_t cost;
} kl_metered_block;

static size_t home_of(uintptr_t address)
{
    return (size_t)((uint64_t)address * 0x9E3779B97F4A7C15U >> 32);
}

static kl_metered_block *find_slot(const kl_meter *meter, uintptr_t address)
{
    for (size_t i = home_of(address);; i++) {
        kl_metered_block *slot = &meter->blocks[i & (meter->capacity - 1)];
        if (!slot->address || slot->address == address) return slot;
    }
}

static bool reserve_slot(kl_meter *meter)
{
    if (meter->count * 4 < meter->capacity * 3) return true;
    kl_meter grown = *meter;
    grown.capacity = meter->capacity ? meter->capacity * 2 : FIRST_CAPACITY;
    grown.blocks = kl_allocate_zeroed(&meter->inner, grown.capacity, sizeof *grown.blocks);
    if (!grown.blocks) return false;
    for (size_t i = 0; i < meter->capacity; i++)
        if (meter->blocks[i].address) *find_slot(&grown, meter->blocks[i].address) = meter->blocks[i];
    kl_free(&meter->inner, meter->blocks);
    *meter = grown;
    return true;
}

/* Takes a block out of the table and returns its cost, which is 0 for one that is older than the meter. */
static size_t forget(kl_meter *meter, uintptr_t address)
{
    kl_metered_block *slot = address && meter->count ? find_slot(meter, address) : NULL;
    if (!slot || !slot->address) return 0;
    size_t cost = slot->cost, mask = meter->capacity - 1;
    slot->address = 0;
    meter->count--;
    /* A search for those behind it would now end at the gap. */
    for (size_t i = (size_t)(slot + 1 - meter->blocks) & mask; meter->blocks[i].address; i = (i + 1) & mask) {
        kl_metered_block moved = meter->blocks[i];
        meter->blocks[i].address = 0;
        *find_slot(meter, moved.address) = moved;
    }
    return cost;
}

static void *reallocate(void *user, void *block, size_t size)
{
    kl_meter *meter = user;
    if (size && !reserve_slot(meter)) return NULL;
    /* A request that fails is the end of the load, so its block need not be counted again. */
    kl_budget_give_back(meter->budget, KL_LIMIT_MEMORY, forget(meter, (uintptr_t)block));
    if (!size) {
        kl_free(&meter->inner, block);
        return NULL;
    }
    size_t cost = size + BLOCK_OVERHEAD;
    if (!kl_budget_take(meter->budget, KL_LIMIT_MEMORY, cost)) {
        meter->has_refused = true;
        return NULL;
    }
    block = kl_reallocate(&meter->inner, block, size, 1);
    if (!block) return NULL;
    *find_slot(meter, (uintptr_t)block) = (kl_metered_block){(uintptr_t)block, cost};
    meter->count++;
    return block;
}

void kl_meter_attach(kl_meter *meter, kilim_allocator *allocator, kl_budget *budget)
{
    *meter = (kl_meter){.inner = *allocator, .budget = budget};
    *allocator = (kilim_allocator){reallocate, meter};
}

void kl_meter_detach(kl_meter *meter, kilim_allocator *allocator)
{
    *allocator = meter->inner;
    kl_free(allocator, meter->blocks);
}
