#include "base/table.h"

#include "base/memory.h"

typedef struct kl_table_entry {
    struct kl_table_entry *next; /* in its bucket */
    void *value;
    size_t hash, size;
    unsigned char key[];
} entry;

size_t kl_hash(kl_key key)
{
    const unsigned char *bytes = key.bytes;
    uint64_t hash = key.size;
    for (size_t done = 0; done < key.size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        if (key.size - done >= sizeof word)
            memcpy(&word, bytes + done, sizeof word);
        else
            memcpy(&word, bytes + done, key.size - done);
        hash = ((hash ^ hash >> 29) + word) * 0x9E3779B97F4A7C15U;
    }
    return (size_t)((hash ^ hash >> 32) * 0x9E3779B97F4A7C15U >> 32);
}

/* The link that points to the key's entry, or the NULL at the end of its bucket. The table must have buckets. */
static entry **find_link(const kl_table *table, kl_key key, size_t hash)
{
    entry **link = &table->buckets[hash & (table->capacity - 1)];
    while (*link &&
           ((*link)->hash != hash || (*link)->size != key.size || memcmp((*link)->key, key.bytes, key.size) != 0))
        link = &(*link)->next;
    return link;
}

static bool grow(kl_table *table, const kilim_allocator *allocator)
{
    size_t capacity = table->capacity ? table->capacity * 2 : 16;
    entry **buckets = kl_allocate_zeroed(allocator, capacity, sizeof *buckets);
    if (!buckets) return false;
    for (size_t i = 0; i < table->capacity; i++) {
        for (entry *next, *moved = table->buckets[i]; moved; moved = next) {
            next = moved->next;
            moved->next = buckets[moved->hash & (capacity - 1)];
            buckets[moved->hash & (capacity - 1)] = moved;
        }
    }
    kl_free(allocator, table->buckets);
    *table = (kl_table){buckets, table->count, capacity};
    return true;
}

static void *unlink_entry(kl_table *table, const kilim_allocator *allocator, entry **link)
{
    entry *removed = *link;
    void *value = removed->value;
    *link = removed->next;
    table->count--;
    kl_free(allocator, removed);
    return value;
}

void *kl_table_get(const kl_table *table, kl_key key)
{
    const entry *found = table->count ? *find_link(table, key, kl_hash(key)) : NULL;
    return found ? found->value : NULL;
}

bool kl_table_put(kl_table *table, const kilim_allocator *allocator, kl_key key, void *value)
{
    size_t hash = kl_hash(key);
    entry *found = table->count ? *find_link(table, key, hash) : NULL;
    if (!found) {
        if (table->count == table->capacity && !grow(table, allocator)) return false;
        if (!(found = kl_allocate(allocator, 1, sizeof *found + key.size))) return false;
        entry **bucket = &table->buckets[hash & (table->capacity - 1)];
        *found = (entry){.next = *bucket, .hash = hash, .size = key.size};
        memcpy(found->key, key.bytes, key.size);
        *bucket = found;
        table->count++;
    }
    found->value = value;
    return true;
}

void *kl_table_remove(kl_table *table, const kilim_allocator *allocator, kl_key key)
{
    entry **link = table->count ? find_link(table, key, kl_hash(key)) : NULL;
    return link && *link ? unlink_entry(table, allocator, link) : NULL;
}

void kl_table_filter(kl_table *table, const kilim_allocator *allocator, bool (*keep)(void *user, void *value),
                     void *user)
{
    for (size_t i = 0; i < table->capacity; i++) {
        for (entry **link = &table->buckets[i]; *link;) {
            if (keep(user, (*link)->value))
                link = &(*link)->next;
            else
                unlink_entry(table, allocator, link);
        }
    }
}

void kl_table_clear(kl_table *table, const kilim_allocator *allocator)
{
    for (size_t i = 0; i < table->capacity; i++)
        while (table->buckets[i]) unlink_entry(table, allocator, &table->buckets[i]);
    kl_free(allocator, table->buckets);
    *table = (kl_table){0};
}
