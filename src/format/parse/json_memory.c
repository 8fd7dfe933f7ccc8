#include "format/parse/json_memory.h"

static void *reallocate(void *context, void *block, size_t size)
{
    kl_json_memory *memory = context;
    size_t i = 0;
    while (i < memory->blocks.count && memory->blocks.items[i] != block) i++;
    if (i == memory->blocks.count && !KL_APPEND(memory->allocator, memory->blocks, NULL))
        longjmp(memory->on_failure, 1);
    block = kl_reallocate(memory->allocator, block, size, 1);
    if (!block) longjmp(memory->on_failure, 1);
    return memory->blocks.items[i] = block;
}

static void *allocate(void *context, size_t size)
{
    return reallocate(context, NULL, size);
}

static void release_later(void *context, void *block)
{
    (void)context, (void)block;
}

yajl_alloc_funcs kl_json_memory_hooks(kl_json_memory *memory)
{
    return (yajl_alloc_funcs){allocate, reallocate, release_later, memory};
}

void kl_json_memory_clear(kl_json_memory *memory)
{
    for (size_t i = 0; i < memory->blocks.count; i++) kl_free(memory->allocator, memory->blocks.items[i]);
    kl_free(memory->allocator, memory->blocks.items);
}
