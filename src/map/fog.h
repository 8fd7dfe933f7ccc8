/* A fog of war. Its cells lie in blocks that exist only where something has been seen. Views follow it through a record
 * of changes of its own, since the map's other readers have no use for those. */
#ifndef KL_MAP_FOG_H
#define KL_MAP_FOG_H

#include "grid/sectors.h"
#include "map/map.h"
#include <kilim/fog.h>

enum {
    KL_MOST_FOGS = 1024,
    KL_FOG_SHIFT = 5,
    KL_FOG_SIDE = 1 << KL_FOG_SHIFT,
    KL_FOG_MASK = KL_FOG_SIDE - 1,
    KL_FOG_CHANGES_KEPT = 2048
};

typedef struct kl_fog_block {
    kl_sector sector;
    uint32_t seen[KL_FOG_SIDE];    /* rows, with a bit for each cell that is remembered or visible */
    uint32_t visible[KL_FOG_SIDE]; /* the same for those whose count is above 0 */
    uint32_t *counts;              /* of each cell's viewers, row by row; NULL while none is visible */

    /* During one call: */
    bool is_touched;
    kilim_area changed; /* relative to the block */
    struct kl_fog_block *next_touched;
} kl_fog_block;

struct kilim_fog {
    kilim_map *map;
    uint64_t serial; /* no other fog of the map ever has it */
    kl_sectors blocks;
    kl_table viewers;
    kl_fog_block *touched;
    KL_ARRAY(uint32_t *) spare_counts; /* all zero */
    bool is_being_applied;             /* from a saved game */

    /* A ring. A reader that has fallen more than its length behind must assume that anything has changed. */
    kilim_area changes[KL_FOG_CHANGES_KEPT];
    uint64_t change_count;
    char name[];
};

/* NULL where the map has none. */
kilim_fog *kl_map_find_fog(const kilim_map *map, const char *name);
void kl_map_clear_fogs(kilim_map *map);

/* The cell has been wrapped already. */
static inline kilim_fog_state kl_fog_block_state(const kl_fog_block *block, kilim_coord cell)
{
    int x = cell.x & KL_FOG_MASK, y = cell.y & KL_FOG_MASK;
    return block ? (kilim_fog_state)((block->seen[y] >> x & 1) + (block->visible[y] >> x & 1)) : KILIM_FOG_UNSEEN;
}

/* The cells that may be seen: those of a finite map, or else all. */
kilim_area kl_fog_room(const kilim_fog *fog);

/* A change has three steps, so that a failure leaves nothing half done. First each block is touched, which makes it if
 * need be, and gives NULL without memory. Then bits are set. Settling records the changes, and frees what is empty. */
kl_fog_block *kl_fog_touch(kilim_fog *fog, int x, int y);
void kl_fog_set_seen(kl_fog_block *block, int row, uint32_t bits);
void kl_fog_settle(kilim_fog *fog);

#endif
