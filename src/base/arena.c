#include "base/arena.h"

#include "base/memory.h"

#include <string.h>

enum {
    SMALLEST_BLOCK = 1024,
    LARGEST_BLOCK = 1 << 20
};

typedef struct kl_arena_block {
    struct kl_arena_block *previous;
    kl_max_align bytes[];
} kl_arena_block;

static char *add_block(kl_arena *arena, size_t bytes)
{
    kl_arena_block *block = kl_allocate(arena->allocator, 1, sizeof *block + bytes);
    if (!block) return NULL;
    block->previous = arena->blocks;
    arena->blocks = block;
    arena->total += bytes;
    return (char *)block->bytes;
}

static char *take(kl_arena *arena, size_t bytes)
{
    bytes =
        (bytes / _Alignof(kl_max_align) + (bytes % _Alignof(kl_max_align) != 0 || bytes == 0)) * _Alignof(kl_max_align);
    if (bytes > arena->left) {
        size_t block_size = arena->total < LARGEST_BLOCK ? arena->total + SMALLEST_BLOCK : LARGEST_BLOCK;
        if (bytes > block_size / 4) return add_block(arena, bytes); /* keeps the open block for small ones */
        char *block = add_block(arena, block_size);
        if (!block) return NULL;
        arena->next = block;
        arena->left = block_size;
    }
    arena->next += bytes;
    arena->left -= bytes;
    return arena->next - bytes;
}

void *kl_arena_allocate(kl_arena *arena, size_t count, size_t size)
{
    if (size && count > PTRDIFF_MAX / size) return NULL;
    char *bytes = take(arena, count * size);
    return bytes ? memset(bytes, 0, count * size) : NULL;
}

char *kl_arena_copy(kl_arena *arena, const char *text, size_t length)
{
    char *copy = kl_arena_allocate(arena, length + 1, 1);
    if (copy && length) memcpy(copy, text, length);
    return copy;
}

char *kl_arena_copy_string(kl_arena *arena, const char *text)
{
    return kl_arena_copy(arena, text, strlen(text));
}

void kl_arena_clear(kl_arena *arena)
{
    while (arena->blocks) {
        kl_arena_block *block = arena->blocks;
        arena->blocks = block->previous;
        kl_free(arena->allocator, block);
    }
    *arena = (kl_arena){.allocator = arena->allocator};
}
