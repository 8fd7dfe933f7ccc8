#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *kl_reallocate(const kilim_allocator *allocator, void *block, size_t count, size_t size)
{
    if (size && count > PTRDIFF_MAX / size) return NULL;
    size_t bytes = count * size;
    if (bytes == 0) bytes = 1; /* 0 would free */
    return allocator->reallocate ? allocator->reallocate(allocator->user, block, bytes) : realloc(block, bytes);
}

void *kl_allocate(const kilim_allocator *allocator, size_t count, size_t size)
{
    return kl_reallocate(allocator, NULL, count, size);
}

void *kl_allocate_zeroed(const kilim_allocator *allocator, size_t count, size_t size)
{
    void *block = kl_allocate(allocator, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void kl_free(const kilim_allocator *allocator, void *block)
{
    if (!block) return;
    if (allocator->reallocate)
        allocator->reallocate(allocator->user, block, 0);
    else
        free(block);
}

void kl_swap(void *first, void *second, size_t size)
{
    for (unsigned char *a = first, *b = second; size; size--, a++, b++) {
        unsigned char byte = *a;
        *a = *b;
        *b = byte;
    }
}

void kl_free_each(const kilim_allocator *allocator, void *const *blocks, size_t count)
{
    for (size_t i = 0; i < count; i++) kl_free(allocator, blocks[i]);
}

bool kl_grow(const kilim_allocator *allocator, void *address_of_items, size_t *capacity, size_t wanted, size_t size)
{
    size_t grown = wanted > *capacity * 2 ? wanted : *capacity * 2;
    void *items;
    memcpy(&items, address_of_items, sizeof items); /* a cast to void ** would break the aliasing rules */
    items = kl_reallocate(allocator, items, grown, size);
    if (!items) return false;
    memcpy(address_of_items, &items, sizeof items);
    *capacity = grown;
    return true;
}
