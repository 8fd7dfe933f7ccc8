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

/* NULL without memory, and where count * size overflows. kl_allocate leaves the bytes as they are. */
void *kl_allocate(const kilim_allocator *allocator, size_t count, size_t size);
void *kl_allocate_zeroed(const kilim_allocator *allocator, size_t count, size_t size);
void *kl_reallocate(const kilim_allocator *allocator, void *block, size_t count, size_t size);
void kl_free(const kilim_allocator *allocator, void *block);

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
