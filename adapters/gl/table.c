#include "table.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 16
};

static uint8_t *used_flags(const kl_gl_table *table)
{
    return table->memory + table->capacity * table->entry_size;
}

/* The slot that has the key, or the free one that would. */
static size_t probe(const kl_gl_table *table, const void *key)
{
    uint32_t hash = 0, word;
    for (size_t i = 0; i < table->key_size; i += sizeof word) {
        memcpy(&word, (const uint8_t *)key + i, sizeof word);
        hash = (hash + word) * 0x9E3779B1U;
        hash ^= hash >> 15;
    }
    for (;; hash++) {
        size_t slot = hash & (table->capacity - 1);
        const void *entry = kl_gl_table_at(table, slot);
        if (!entry || memcmp(entry, key, table->key_size) == 0) return slot;
    }
}

static void *add(kl_gl_table *table, const void *start, size_t size)
{
    size_t slot = probe(table, start);
    used_flags(table)[slot] = 1;
    table->count++;
    return memcpy(table->memory + slot * table->entry_size, start, size);
}

bool kl_gl_table_reserve(kl_gl_table *table, const kl_gl_device *device, size_t count)
{
    if (2 * count <= table->capacity) return true;
    kl_gl_table larger = {table->key_size, table->entry_size, .capacity = FIRST_CAPACITY};
    while (larger.capacity < 2 * count) larger.capacity *= 2;
    if (!(larger.memory = kl_gl_resize(device, NULL, larger.capacity, table->entry_size + 1))) return false;
    memset(larger.memory, 0, larger.capacity * (table->entry_size + 1));
    for (size_t slot = 0; slot < table->capacity; slot++) {
        const void *entry = kl_gl_table_at(table, slot);
        if (entry) add(&larger, entry, table->entry_size);
    }
    kl_gl_free(device, table->memory);
    *table = larger;
    return true;
}

void *kl_gl_table_get(kl_gl_table *table, const kl_gl_device *device, const void *key, bool *is_new)
{
    void *entry = kl_gl_table_find(table, key);
    *is_new = !entry;
    if (entry) return entry;
    return kl_gl_table_reserve(table, device, table->count + 1) ? add(table, key, table->key_size) : NULL;
}

void *kl_gl_table_find(const kl_gl_table *table, const void *key)
{
    return table->count ? kl_gl_table_at(table, probe(table, key)) : NULL;
}

void *kl_gl_table_at(const kl_gl_table *table, size_t slot)
{
    return used_flags(table)[slot] ? table->memory + slot * table->entry_size : NULL;
}

size_t kl_gl_table_slot_of(const kl_gl_table *table, const void *entry)
{
    return (size_t)((const uint8_t *)entry - table->memory) / table->entry_size;
}

void kl_gl_table_clear(kl_gl_table *table, const kl_gl_device *device)
{
    kl_gl_free(device, table->memory);
    *table = (kl_gl_table){.key_size = table->key_size, .entry_size = table->entry_size};
}
