/* A hash table from names to pointers. */
#ifndef KL_BASE_NAMES_H
#define KL_BASE_NAMES_H

#include <kilim/base.h>

/* Zeroed is empty. Names are not copied. */
typedef struct kl_names {
    struct kl_name_slot *slots;
    size_t count, capacity;
} kl_names;

/* NULL for an unknown name. */
void *kl_names_get(const kl_names *names, const char *name);

/* Adds or replaces. False without memory. */
bool kl_names_put(kl_names *names, const kilim_allocator *allocator, const char *name, void *value);

void kl_names_clear(kl_names *names, const kilim_allocator *allocator);

#endif
