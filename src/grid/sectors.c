#include "grid/sectors.h"

enum {
    FIRST_HASH_SHIFT = 26,
    LAST_HASH_SHIFT = 2,
    BUCKETS_PER_SECTOR = 4
};

static void add_to_bucket(kl_sectors *table, kl_sector *sector)
{
    kl_sector **bucket = kl_sectors_bucket(table, sector->x, sector->y);
    sector->next = *bucket;
    *bucket = sector;
}

static bool reserve_buckets(kl_sectors *table)
{
    if (table->buckets && table->count * BUCKETS_PER_SECTOR < (size_t)1 << (32 - table->hash_shift)) return true;
    int shift = table->buckets ? table->hash_shift - 1 : FIRST_HASH_SHIFT;
    if (shift < LAST_HASH_SHIFT) return false;
    kl_sector **buckets = kl_allocate_zeroed(table->allocator, (size_t)1 << (32 - shift), sizeof(kl_sector *));
    if (!buckets) return false;
    kl_free(table->allocator, table->buckets);
    table->buckets = buckets;
    table->hash_shift = shift;
    for (size_t i = 0; i < table->count; i++) add_to_bucket(table, table->all.items[i]);
    return true;
}

static bool reserve_sector(kl_sectors *table)
{
    if (table->count < table->all.count) return true;
    kl_sector *sector = kl_allocate(table->allocator, 1, table->sector_size);
    if (sector && KL_APPEND(table->allocator, table->all, sector)) return true;
    kl_free(table->allocator, sector);
    return false;
}

void *kl_sectors_add(kl_sectors *table, int x, int y)
{
    if (!reserve_buckets(table) || !reserve_sector(table)) return NULL;
    kl_sector *sector = table->all.items[table->count];
    *sector = (kl_sector){.x = x, .y = y, .index = table->count++};
    add_to_bucket(table, sector);
    return sector;
}

void kl_sectors_remove(kl_sectors *table, kl_sector *sector)
{
    kl_sector **link = kl_sectors_bucket(table, sector->x, sector->y);
    while (*link != sector) link = &(*link)->next;
    *link = sector->next;

    /* The last sector in use takes its place, and the last spare one takes that sector's. */
    kl_sector **all = table->all.items, *last = all[--table->count];
    last->index = sector->index;
    all[last->index] = last;
    all[table->count] = all[--table->all.count];
    kl_free(table->allocator, sector);
    if (!table->count) kl_sectors_clear(table);
}

void kl_sectors_reset(kl_sectors *table)
{
    for (size_t i = 0; i < table->count; i++)
        *kl_sectors_bucket(table, table->all.items[i]->x, table->all.items[i]->y) = NULL;
    table->count = 0;
}

void kl_sectors_clear(kl_sectors *table)
{
    for (size_t i = 0; i < table->all.count; i++) kl_free(table->allocator, table->all.items[i]);
    kl_free(table->allocator, table->all.items);
    kl_free(table->allocator, table->buckets);
    *table = (kl_sectors){.allocator = table->allocator, .sector_size = table->sector_size};
}
