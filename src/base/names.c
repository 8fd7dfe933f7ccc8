#include "base/names.h"

#include "base/memory.h"

#include <string.h>

typedef struct kl_name_slot {
    const char *name;
    void *value;
} kl_name_slot;

static kl_name_slot *find_slot(const kl_names *names, const char *name)
{
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (const char *c = name; *c; c++) hash = (hash ^ (unsigned char)*c) * 0x100000001B3U;
    for (size_t i = (size_t)(hash ^ hash >> 32);; i++) {
        kl_name_slot *slot = &names->slots[i & (names->capacity - 1)];
        if (!slot->name || strcmp(slot->name, name) == 0) return slot;
    }
}

void *kl_names_get(const kl_names *names, const char *name)
{
    return names->count ? find_slot(names, name)->value : NULL;
}

bool kl_names_put(kl_names *names, const kilim_allocator *allocator, const char *name, void *value)
{
    if (names->count * 2 >= names->capacity) {
        kl_names grown = {.count = names->count, .capacity = names->capacity ? names->capacity * 2 : 16};
        grown.slots = kl_allocate_zeroed(allocator, grown.capacity, sizeof *grown.slots);
        if (!grown.slots) return false;
        for (size_t i = 0; i < names->capacity; i++)
            if (names->slots[i].name) *find_slot(&grown, names->slots[i].name) = names->slots[i];
        kl_free(allocator, names->slots);
        *names = grown;
    }
    kl_name_slot *slot = find_slot(names, name);
    names->count += !slot->name;
    *slot = (kl_name_slot){name, value};
    return true;
}

void kl_names_clear(kl_names *names, const kilim_allocator *allocator)
{
    kl_free(allocator, names->slots);
    *names = (kl_names){0};
}
