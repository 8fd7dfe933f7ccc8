/* A hash table with linear probing, at most half full. Entries are structs that start with their key, and stay until
 * the whole table is cleared. shaders/cells.glsl searches a copy of one, so the two share their hash. */
#ifndef KL_GL_TABLE_H
#define KL_GL_TABLE_H

#include "device.h"

/* Set the sizes of a zeroed one. A key is whole 32-bit words, with no padding. */
typedef struct kl_gl_table {
    size_t key_size, entry_size;
    size_t count, capacity;
    uint8_t *memory; /* the entries, and then a byte for each that says whether it is used */
} kl_gl_table;

/* The entry with that key. One that was not there is added, with the rest of it zeroed, which may move the others.
 * NULL without memory. */
void *kl_gl_table_get(kl_gl_table *table, const kl_gl_device *device, const void *key, bool *is_new);

/* Makes room for so many entries in all. False without memory. */
bool kl_gl_table_reserve(kl_gl_table *table, const kl_gl_device *device, size_t count);

/* NULL where there is none. */
void *kl_gl_table_find(const kl_gl_table *table, const void *key);
void *kl_gl_table_at(const kl_gl_table *table, size_t slot);

size_t kl_gl_table_slot_of(const kl_gl_table *table, const void *entry);

/* Frees its memory; it can be used again. */
void kl_gl_table_clear(kl_gl_table *table, const kl_gl_device *device);

#endif
