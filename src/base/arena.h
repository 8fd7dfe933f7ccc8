/* Many small allocations that are freed together. */
#ifndef KL_BASE_ARENA_H
#define KL_BASE_ARENA_H

#include <kilim/base.h>

typedef struct kl_arena {
    const kilim_allocator *allocator; /* the one field to set; it must outlive the arena */
    struct kl_arena_block *blocks;
    char *next;
    size_t left, total;
} kl_arena;

/* Zeroed and aligned for any type; NULL without memory. */
void *kl_arena_allocate(kl_arena *arena, size_t count, size_t size);

/* Copies with a terminator added. */
char *kl_arena_copy(kl_arena *arena, const char *text, size_t length);
char *kl_arena_copy_string(kl_arena *arena, const char *text);

/* Frees everything; the arena can be used again. */
void kl_arena_clear(kl_arena *arena);

#endif
