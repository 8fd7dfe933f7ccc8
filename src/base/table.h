/* The library's general hash table, from keys of any bytes to pointers. It keeps its own copy of each key.
 * The few lookups that run for every cell or sprite of a frame have tables of their own, beside their users. */
#ifndef KL_BASE_TABLE_H
#define KL_BASE_TABLE_H

#include <kilim/base.h>
#include <string.h>

/* Zeroed is empty. */
typedef struct kl_table {
    struct kl_table_entry **buckets;
    size_t count, capacity;
} kl_table;

typedef struct kl_key {
    const void *bytes;
    size_t size;
} kl_key;

/* The bytes of a variable as a key. Its type must have no padding. */
#define KL_KEY(variable) ((kl_key){&(variable), sizeof(variable)})

static inline kl_key kl_text_key(const char *text)
{
    return (kl_key){text, strlen(text)};
}

/* 32 bits, the same on every machine. */
size_t kl_hash(kl_key key);

/* NULL for an unknown key. */
void *kl_table_get(const kl_table *table, kl_key key);

/* Adds or replaces. Only adding can fail, for lack of memory. */
bool kl_table_put(kl_table *table, const kilim_allocator *allocator, kl_key key, void *value);

/* Gives the value that the key had, or NULL. */
void *kl_table_remove(kl_table *table, const kilim_allocator *allocator, kl_key key);

/* Visits each value, in no order. The entries for which `keep` returns false are removed. */
void kl_table_filter(kl_table *table, const kilim_allocator *allocator, bool (*keep)(void *user, void *value),
                     void *user);

/* Frees the table's own memory, and leaves it empty. */
void kl_table_clear(kl_table *table, const kilim_allocator *allocator);

#endif
