#include "map/moves.h"

void kl_map_note_move(kilim_map *map, uint64_t *last_move, kilim_point from)
{
    kilim_map *top = kl_map_top(map);
    if (!top->moves) top->moves = kl_allocate(&top->store->allocator, KL_MOVES_KEPT, sizeof *top->moves);
    if (!top->moves) {
        kl_map_touch(map);
        return;
    }
    top->moves[++top->move_count % KL_MOVES_KEPT] = (kl_move){from, *last_move};
    *last_move = top->move_count;
}

kilim_point kl_map_moved_since(const kilim_map *map, uint64_t last_move, kilim_point now, uint64_t since)
{
    const kilim_map *top = kl_map_const_top(map);
    kilim_point then = now;
    for (uint64_t number = last_move; number > since && top->move_count - number < KL_MOVES_KEPT;) {
        const kl_move *move = &top->moves[number % KL_MOVES_KEPT];
        then = move->from;
        number = move->previous;
    }
    return (kilim_point){now.x - then.x, now.y - then.y};
}
