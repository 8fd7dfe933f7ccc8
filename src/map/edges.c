#include "map/edges.h"

static int outwardness(const kl_ranked *chunk, int side)
{
    int coordinate = side == KL_LEFT_SIDE || side == KL_RIGHT_SIDE ? chunk->at.x : chunk->at.y;
    return side < KL_RIGHT_SIDE ? -coordinate : coordinate;
}

static void put(kl_edges *heaps, int side, uint32_t place, kl_ranked *chunk)
{
    heaps[place].sides[side] = chunk;
    chunk->places[side] = place;
}

/* Moves a gap up or down a heap until the chunk belongs in it. */
static void settle(kl_edges *heaps, uint32_t count, int side, uint32_t gap, kl_ranked *chunk)
{
    int own = outwardness(chunk, side);
    for (; gap > 0 && outwardness(heaps[(gap - 1) / 2].sides[side], side) < own; gap = (gap - 1) / 2)
        put(heaps, side, gap, heaps[(gap - 1) / 2].sides[side]);
    for (uint32_t child; (child = 2 * gap + 1) < count; gap = child) {
        child += child + 1 < count &&
                 outwardness(heaps[child + 1].sides[side], side) > outwardness(heaps[child].sides[side], side);
        if (outwardness(heaps[child].sides[side], side) <= own) break;
        put(heaps, side, gap, heaps[child].sides[side]);
    }
    put(heaps, side, gap, chunk);
}

void kl_edges_add(kl_edges *heaps, uint32_t count, kl_ranked *chunk)
{
    for (int side = 0; side < KL_SIDES; side++) settle(heaps, count + 1, side, count, chunk);
}

void kl_edges_remove(kl_edges *heaps, uint32_t count, const kl_ranked *chunk)
{
    for (int side = 0; side < KL_SIDES; side++) {
        kl_ranked *last = heaps[count - 1].sides[side];
        if (last != chunk) settle(heaps, count - 1, side, chunk->places[side], last);
    }
}

kilim_area kl_edges_area(const kl_edges *heaps, uint32_t count)
{
    if (!count) return (kilim_area){0};
    kl_ranked *const *outermost = heaps[0].sides;
    int x = outermost[KL_LEFT_SIDE]->at.x, y = outermost[KL_TOP_SIDE]->at.y;
    return (kilim_area){x, y, outermost[KL_RIGHT_SIDE]->at.x - x + 1, outermost[KL_BOTTOM_SIDE]->at.y - y + 1};
}
