/* Allocation through the caller's allocator, and arrays that grow. */
#ifndef KL_BASE_MEMORY_H
#define KL_BASE_MEMORY_H

#include <kilim/base.h>

#define KL_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#if defined(__GNUC__)
#define KL_PREFETCH(address) __builtin_prefetch(address)
#define KL_PREFETCH_FAR(address) __builtin_prefetch(address, 0, 2) /* not as far as the smallest cache */
#else
#define KL_PREFETCH(address) ((void)(address))
#define KL_PREFETCH_FAR(address) ((void)(address))
#endif

/* A type that is aligned as malloc's blocks are. Microsoft's C library lacks the standard one. */
#if defined(_MSC_VER)
typedef double kl_max_align;
#else
typedef max_align_t kl_max_align;
#endif

/* NULL without memory, and where count * size overflows. kl_allocate leaves the bytes as they are. */
void *kl_allocate(const kilim_allocator *allocator, size_t count, size_t size);
void *kl_allocate_zeroed(const kilim_allocator *allocator, size_t count, size_t size);
void *kl_reallocate(const kilim_allocator *allocator, void *block, size_t count, size_t size);
void kl_free(const kilim_allocator *allocator, void *block);

/* Exchanges the bytes of two things that do not overlap. */
void kl_swap(void *first, void *second, size_t size);

/* For the owner of something that it has handed out as const. */
static inline void *kl_unconst(const void *pointer)
{
    union {
        const void *given;
        void *owned;
    } cast = {pointer};
    return cast.owned;
}

/* Frees each of the blocks that follow the allocator. */
#define KL_FREE_ALL(allocator, ...) \
    kl_free_each(allocator, (void *[]){__VA_ARGS__}, sizeof((void *[]){__VA_ARGS__}) / sizeof(void *))
void kl_free_each(const kilim_allocator *allocator, void *const *blocks, size_t count);

/* Zeroed is empty. Free it with kl_free(allocator, array.items). */
#define KL_ARRAY(type)                                                \
    struct {                                                          \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */ \
        size_t count, capacity;                                       \
    }

/* Makes room for `wanted` items in all. False without memory, with the array unchanged. */
#define KL_RESERVE(allocator, array, wanted) \
    ((wanted) <= (array).capacity ||         \
     kl_grow(allocator, &(array).items, &(array).capacity, wanted, sizeof *(array).items))

#define KL_APPEND(allocator, array, ...) \
    (KL_RESERVE(allocator, array, (array).count + 1) && ((array).items[(array).count++] = (__VA_ARGS__), true))

/* The item of an array of pointers, or NULL past its end. */
#define KL_AT(array, index) ((index) < (array).count ? (array).items[index] : NULL)

bool kl_grow(const kilim_allocator *allocator, void *address_of_items, size_t *capacity, size_t wanted, size_t size);

#endif
