#include "play/path/targets.h"

#include <stdlib.h>

static void add_target(kl_targets *targets, kilim_coord cell)
{
    kl_graph *graph = targets->flood.graph;
    if (!KL_APPEND(graph->sectors.allocator, targets->cells, cell)) graph->failed = true;
}

void kl_targets_clear(kl_targets *targets)
{
    const kilim_allocator *allocator = targets->flood.graph->sectors.allocator;
    kl_free(allocator, targets->cells.items);
    kl_free(allocator, targets->flood.pending.items);
    *targets = (kl_targets){.flood.graph = targets->flood.graph};
}

void kl_targets_begin(kl_targets *targets)
{
    const kilim_path_desc *desc = &targets->flood.graph->desc;
    targets->distance = 0;
    targets->cells.count = targets->tested = 0;
    targets->is_settled = false;
    targets->radius = 1;
    kl_flood_reset(&targets->flood, true, desc->from);
    add_target(targets, desc->to);
}

/* Looking for the nearest cells. `best` is the distance of those found so far. */

static void consider(kl_targets *targets, kilim_coord cell, double *best)
{
    const kl_graph *graph = targets->flood.graph;
    double distance = kl_graph_distance(graph, cell, graph->desc.to);
    if (distance > *best) return;
    if (distance < *best) targets->cells.count = 0;
    *best = distance;
    add_target(targets, cell);
}

/* Along a row, the distance never falls on the way out from the goal's column. So only the cell of a span that is
 * nearest to that column on each side matters. This gives those two. */
static uint64_t innermost_cells(kl_span span, kilim_coord goal)
{
    int column = goal.x - span.first.x;
    uint64_t leftwards = column <= 0 ? 0 : column > KL_SECTOR_MASK ? UINT64_MAX : kl_bit(column) - 1;
    uint64_t left = span.cells & leftwards, right = span.cells & ~leftwards;
    return (left ? kl_bit(kl_last_bit(left)) : 0) | (right ? kl_bit(kl_first_bit(right)) : 0);
}

static bool may_be_entered(kl_graph *graph, kilim_coord cell)
{
    for (int i = 0; i < graph->lattice.step_count; i++)
        if (kl_same_cell(kl_coord_sum(graph->desc.from, graph->lattice.steps[i]), cell))
            return true; /* maybe from a wall */
    return kl_graph_has_way_in(graph, cell);
}

/* Among the cells of a sector's row that are not known to be out of reach. A cell that no step leads to is marked here
 * and now: a large rock would take a flood and a new look for each of its cells. */
static void consider_dry_cells(kl_targets *targets, kilim_coord first, double *best)
{
    kl_graph *graph = targets->flood.graph;
    kl_wall_sector *sector = kl_graph_sector_at(graph, first);
    int row = first.y & KL_SECTOR_MASK;
    uint64_t *marks = &kl_flood_marks(sector)[row], seen = sector->walls->lines[KL_ROWS][row];
    for (uint64_t inner; (inner = innermost_cells((kl_span){first, ~(*marks | seen)}, graph->desc.to));) {
        int index = kl_first_bit(inner);
        kilim_coord cell = {first.x + index, first.y};
        bool is_near = kl_graph_distance(graph, cell, graph->desc.to) <= *best;
        targets->flood.work++;
        if (is_near && !may_be_entered(graph, cell)) {
            *marks |= kl_bit(index);
            continue;
        }
        if (is_near) consider(targets, cell, best);
        seen |= cell.x < graph->desc.to.x ? UINT64_MAX >> (KL_SECTOR_MASK - index) : UINT64_MAX << index;
    }
}

static void look_around_goal(kl_targets *targets)
{
    const kl_graph *graph = targets->flood.graph;
    kilim_coord goal = graph->desc.to;
    double best = targets->radius;
    targets->cells.count = targets->tested = 0;
    consider(targets, graph->desc.from, &best);
    for (int i = 0; (i + 1) >> 1 <= best && !graph->failed; i++) {
        int y = goal.y + (i % 2 ? (i + 1) / 2 : -i / 2); /* the rows in turn, outwards */
        for (int x = (goal.x - (int)best) & ~KL_SECTOR_MASK; x <= goal.x + best; x += KL_SECTOR_SIDE) {
            targets->flood.work++;
            consider_dry_cells(targets, (kilim_coord){x, y}, &best);
        }
    }
    targets->distance = best;
    if (!targets->cells.count) targets->radius *= 2;
}

/* Testing them. */

static bool is_flooded(kl_graph *graph, kilim_coord cell)
{
    return kl_rows_have(kl_flood_marks(kl_graph_sector_at(graph, cell)), cell);
}

/* The flood enters no wall, and the start may be in one. */
static bool has_met_start(kl_graph *graph)
{
    kilim_coord start = graph->desc.from;
    for (int i = 0; i < graph->lattice.step_count; i++)
        if (is_flooded(graph, kl_coord_sum(start, graph->lattice.steps[i])) &&
            kl_graph_step(graph, start, i) < INFINITY)
            return true;
    return false;
}

static bool holds(kl_span span, kilim_coord cell)
{
    return kl_same_cell(span.first, kl_span_of(cell).first) && span.cells & kl_bit(cell.x);
}

bool kl_targets_refine(kl_targets *targets, size_t work)
{
    kl_flood *flood = &targets->flood;
    kl_graph *graph = flood->graph;
    bool changed = false;
    while (!targets->is_settled && flood->work < work && !graph->failed) {
        kl_span span;
        if (kl_flood_spread(flood, &span)) {
            targets->is_settled = holds(span, graph->desc.from) || (!flood->pending.count && has_met_start(graph));
        } else if (targets->tested < targets->cells.count) {
            kilim_coord cell = targets->cells.items[targets->tested++];
            targets->is_settled = kl_same_cell(cell, graph->desc.from);
            if (!kl_graph_is_wall(graph, cell) && !is_flooded(graph, cell)) kl_flood_seed(flood, cell);
        } else {
            look_around_goal(targets);
            changed = true;
        }
    }
    return changed;
}

void kl_targets_settle(kl_targets *targets)
{
    kl_flood *flood = &targets->flood;
    const kilim_path_desc *desc = &flood->graph->desc;
    kl_flood_reset(flood, false, desc->from);
    kl_flood_seed(flood, desc->from);
    targets->distance = INFINITY;
    for (kl_span span; kl_flood_spread(flood, &span);)
        for (uint64_t inner = innermost_cells(span, desc->to); inner; inner &= inner - 1)
            consider(targets, (kilim_coord){span.first.x + kl_first_bit(inner), span.first.y}, &targets->distance);
    targets->is_settled = true;
}
