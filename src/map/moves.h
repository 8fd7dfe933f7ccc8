/* Where objects and layers were before their latest moves. Bodies read this to ride on them and be pushed by them.
 *
 * A map or world numbers its moves from 1, and keeps the last KL_MOVES_KEPT in a ring. Each object and layer holds the
 * number of its own last move, and each move that of the one before, so the ring points to nothing that can be freed.
 */
#ifndef KL_MAP_MOVES_H
#define KL_MAP_MOVES_H

#include "map/map.h"

enum {
    KL_MOVES_KEPT = 16384
};

typedef struct kl_move {
    kilim_point from;
    uint64_t previous; /* 0 for none */
} kl_move;

/* Notes that the owner of `last_move` is leaving a place. Without memory the move counts as a jump, which pushes none.
 */
void kl_map_note_move(kilim_map *map, uint64_t *last_move, kilim_point from);

/* How far something that is at `now` has come in the moves after number `since`. */
kilim_point kl_map_moved_since(const kilim_map *map, uint64_t last_move, kilim_point now, uint64_t since);

#endif
