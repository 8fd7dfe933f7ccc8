/* A plane without bounds, cut into squares called sectors that exist only where they are needed. It is a hash table of
 * its own, since a search looks into it at every step. */
#ifndef KL_GRID_SECTORS_H
#define KL_GRID_SECTORS_H

#include "base/memory.h"

/* The first member of the struct that a table holds. */
typedef struct kl_sector {
    int x, y;               /* in sectors */
    struct kl_sector *next; /* in its bucket */
    size_t index;           /* in `all` */
} kl_sector;

/* Zeroed but for the first two fields, it is empty. A sector never moves. */
typedef struct kl_sectors {
    const kilim_allocator *allocator;
    size_t sector_size;
    KL_ARRAY(kl_sector *) all; /* the first `count` are in the table, and the rest wait to be used again */
    size_t count;
    kl_sector **buckets;
    int hash_shift; /* there are 2^(32 - hash_shift) buckets */
} kl_sectors;

/* The factors are those of the R2 sequence, which spreads any rectangle of sectors almost without collisions. */
static inline kl_sector **kl_sectors_bucket(const kl_sectors *table, int x, int y)
{
    return &table->buckets[((uint32_t)x * 0xC13FA9A9U + (uint32_t)y * 0x91E10DA5U) >> table->hash_shift];
}

/* NULL where there is none. */
static inline void *kl_sectors_find(const kl_sectors *table, int x, int y)
{
    kl_sector *sector = table->buckets ? *kl_sectors_bucket(table, x, y) : NULL;
    while (sector && (sector->x != x || sector->y != y)) sector = sector->next;
    return sector;
}

/* Adds one that is not there yet, for the caller to fill in. NULL without memory. */
void *kl_sectors_add(kl_sectors *table, int x, int y);

/* Frees one sector. */
void kl_sectors_remove(kl_sectors *table, kl_sector *sector);

/* Empties the table, and keeps its memory. */
void kl_sectors_reset(kl_sectors *table);

/* Empties the table, and frees its memory. */
void kl_sectors_clear(kl_sectors *table);

/* For a table that serves as a cache: whether it has outgrown a search of `used` sectors so far that it had better be
 * cleared. A hero who roams an endless map would otherwise fill memory. */
static inline bool kl_sectors_have_outgrown(const kl_sectors *table, size_t used)
{
    return table->count > 4096 + 4 * used;
}

#endif
