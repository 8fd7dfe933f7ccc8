#include "play/frontier.h"

#include "map/cells.h"

#include <math.h>

enum {
    SMALLEST_TABLE = 64
};

void kl_frontier_reset(kl_frontier *frontier)
{
    frontier->nodes.count = frontier->table.count = frontier->queue.count = 0;
}

void kl_frontier_clear(kl_frontier *frontier)
{
    kl_free(frontier->allocator, frontier->nodes.items);
    kl_free(frontier->allocator, frontier->table.items);
    kl_free(frontier->allocator, frontier->queue.items);
    *frontier = (kl_frontier){.allocator = frontier->allocator};
}

static uint32_t *find_slot(const kl_frontier *frontier, kilim_coord cell)
{
    for (uint32_t i = kl_hash_coord(cell.x, cell.y);; i++) {
        uint32_t *slot = &frontier->table.items[i & (frontier->table.count - 1)];
        if (*slot == KL_NO_NODE || kl_same_cell(frontier->nodes.items[*slot].cell, cell)) return slot;
    }
}

bool kl_frontier_reserve(kl_frontier *frontier, size_t more)
{
    size_t wanted = frontier->nodes.count + more;
    if (wanted > INT32_MAX || !KL_RESERVE(frontier->allocator, frontier->nodes, wanted) ||
        !KL_RESERVE(frontier->allocator, frontier->queue, frontier->queue.count + more))
        return false;
    if (wanted * 2 <= frontier->table.count) return true;

    size_t slots = SMALLEST_TABLE;
    while (slots < wanted * 2) slots *= 2;
    if (!KL_RESERVE(frontier->allocator, frontier->table, slots)) return false;
    frontier->table.count = slots;
    for (size_t i = 0; i < slots; i++) frontier->table.items[i] = KL_NO_NODE;
    for (uint32_t i = 0; i < frontier->nodes.count; i++) *find_slot(frontier, frontier->nodes.items[i].cell) = i;
    return true;
}

kl_path_node *kl_frontier_node(kl_frontier *frontier, kilim_coord cell)
{
    uint32_t *slot = find_slot(frontier, cell);
    if (*slot == KL_NO_NODE) {
        *slot = (uint32_t)frontier->nodes.count++;
        frontier->nodes.items[*slot] = (kl_path_node){.cell = cell, .cost = INFINITY, .parent = KL_NO_NODE};
    }
    return &frontier->nodes.items[*slot];
}

static bool comes_before(kl_queued a, kl_queued b)
{
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.remaining < b.remaining;
}

void kl_frontier_push(kl_frontier *frontier, const kl_path_node *node, double remaining)
{
    kl_queued *heap = frontier->queue.items;
    kl_queued added = {node->cost + remaining, remaining, (uint32_t)(node - frontier->nodes.items)};
    size_t gap = frontier->queue.count++;
    for (; gap > 0 && comes_before(added, heap[(gap - 1) / 2]); gap = (gap - 1) / 2) heap[gap] = heap[(gap - 1) / 2];
    heap[gap] = added;
}

static uint32_t take_first(kl_frontier *frontier)
{
    kl_queued *heap = frontier->queue.items;
    uint32_t first = heap[0].node;
    size_t count = --frontier->queue.count, gap = 0;
    for (size_t child; (child = 2 * gap + 1) < count; gap = child) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], heap[count])) break;
        heap[gap] = heap[child];
    }
    heap[gap] = heap[count];
    return first;
}

uint32_t kl_frontier_pop(kl_frontier *frontier)
{
    while (frontier->queue.count) {
        uint32_t node = take_first(frontier);
        if (!frontier->nodes.items[node].visited) return node;
    }
    return KL_NO_NODE;
}
