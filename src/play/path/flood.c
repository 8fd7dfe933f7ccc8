#include "play/path/flood.h"

#include <stdlib.h>
#include <string.h>

/* As `work` counts it. */
enum {
    PRICES_TO_A_UNIT = 4,
    WORK_FOR_A_CELL = 4,
    WORK_FOR_A_SECTOR = 32
};

void kl_flood_reset(kl_flood *flood, bool backward, kilim_coord toward)
{
    const kl_sectors *sectors = &flood->graph->sectors;
    for (size_t i = 0; i < sectors->count; i++) ((kl_wall_sector *)sectors->all.items[i])->is_flooded = false;
    flood->pending.count = flood->work = 0;
    flood->backward = backward;
    flood->toward = toward;
}

uint64_t *kl_flood_marks(kl_wall_sector *sector)
{
    if (!sector->is_flooded) memset(sector->flooded, 0, sizeof sector->flooded);
    sector->is_flooded = true;
    return sector->flooded;
}

static void mark(kl_flood *flood, kl_span span)
{
    kl_flood_marks(kl_graph_sector_at(flood->graph, span.first))[span.first.y & KL_SECTOR_MASK] |= span.cells;
    if (!KL_APPEND(flood->graph->sectors.allocator, flood->pending, span)) flood->graph->failed = true;
}

void kl_flood_seed(kl_flood *flood, kilim_coord cell)
{
    mark(flood, kl_span_of(cell));
}

/* Those of its cells that are neither walls nor marked. */
static uint64_t dry_cells(const kl_flood *flood, kl_span span)
{
    kl_wall_sector *sector = kl_graph_sector_at(flood->graph, span.first);
    int row = span.first.y & KL_SECTOR_MASK;
    return span.cells & ~(sector->walls->lines[KL_ROWS][row] | kl_flood_marks(sector)[row]);
}

/* Whether the price of the step between a marked cell and its neighbour lets the flood through. */
static inline bool price_allows(const kl_flood *flood, kilim_coord marked, kilim_coord next)
{
    return flood->backward ? kl_graph_allows(flood->graph, next, marked) : kl_graph_allows(flood->graph, marked, next);
}

/* Grows one cell both ways along its row, as far as `room` and the prices allow. */
static uint64_t priced_run(const kl_flood *flood, kilim_coord cell, uint64_t room, size_t *asked)
{
    uint64_t run = kl_bit(cell.x);
    int left = cell.x, right = cell.x, y = cell.y;
    for (uint64_t bit = kl_bit(cell.x) << 1;
         bit & room && price_allows(flood, (kilim_coord){right, y}, (kilim_coord){right + 1, y}); bit <<= 1, right++)
        run |= bit;
    for (uint64_t bit = kl_bit(cell.x) >> 1;
         bit & room && price_allows(flood, (kilim_coord){left, y}, (kilim_coord){left - 1, y}); bit >>= 1, left--)
        run |= bit;
    *asked += (size_t)(right - left) + 2;
    return run;
}

/* Those of a span's dry cells that the prices let the flood enter by `step`, each with the run that it lies in.
 * Most cells are thus asked about once, and not once from each side. */
static uint64_t priced_cells(kl_flood *flood, kl_span span, kilim_coord step)
{
    const kl_bitmap *irregular = kl_graph_sector_at(flood->graph, span.first)->irregular;
    uint64_t room = dry_cells(flood, (kl_span){span.first, ~irregular->lines[KL_ROWS][span.first.y & KL_SECTOR_MASK]});
    uint64_t entered = 0;
    size_t asked = 0;
    for (uint64_t left = span.cells; left; left &= (left - 1) & ~entered, asked++) {
        kilim_coord cell = {span.first.x + kl_first_bit(left), span.first.y};
        if (price_allows(flood, kl_coord_difference(cell, step), cell))
            entered |= priced_run(flood, cell, room & ~entered, &asked);
    }
    flood->work += (asked + PRICES_TO_A_UNIT - 1) / PRICES_TO_A_UNIT;
    return entered;
}

/* `cells` are a step away from regular ones that are marked. */
static void wet(kl_flood *flood, kilim_coord first, uint64_t cells, kilim_coord step)
{
    if (cells) cells = dry_cells(flood, (kl_span){first, cells});
    if (cells && !flood->graph->is_uniform) cells = priced_cells(flood, (kl_span){first, cells}, step);
    if (cells) mark(flood, (kl_span){first, cells});
}

/* Grows the seeds both ways, as far as the bits of `room` run on without a gap. */
static uint64_t fill_runs(uint64_t seeds, uint64_t room)
{
    room |= seeds;
    seeds |= ((room + seeds) ^ room) & room; /* a carry runs upwards by itself */
    for (int distance = 1; distance < KL_SECTOR_SIDE; distance *= 2) {
        seeds |= seeds >> distance & room;
        room &= room >> distance;
    }
    return seeds;
}

/* Between a regular cell and a neighbour that is no wall, only the price can bar a step. */
static void spread_from_regular(kl_flood *flood, kl_span span)
{
    const kl_lattice *lattice = &flood->graph->lattice;
    for (int i = 0; i < lattice->edge_count; i++) {
        kilim_coord step = lattice->steps[i], first = {span.first.x, span.first.y + step.y};
        wet(flood, first, step.x > 0 ? span.cells << 1 : step.x < 0 ? span.cells >> 1 : span.cells, step);
        first.x += step.x * KL_SECTOR_SIDE;
        if (step.x) wet(flood, first, step.x > 0 ? span.cells >> KL_SECTOR_MASK : span.cells << KL_SECTOR_MASK, step);
    }
}

static void spread_from_irregular(kl_flood *flood, kilim_coord cell)
{
    kl_graph *graph = flood->graph;
    flood->work += WORK_FOR_A_CELL;
    for (int i = 0; i < kl_graph_joining_steps(graph); i++) {
        kilim_coord next = kl_coord_sum(cell, graph->lattice.steps[i]);
        if (!dry_cells(flood, kl_span_of(next))) continue;
        double cost = flood->backward ? kl_graph_step(graph, next, graph->opposites[i]) : kl_graph_step(graph, cell, i);
        if (cost < INFINITY) kl_flood_seed(flood, next);
    }
}

static int64_t distance_to(kl_span span, kilim_coord cell)
{
    int x = kl_min(kl_max(cell.x, span.first.x + kl_first_bit(span.cells)), span.first.x + kl_last_bit(span.cells));
    int64_t across = abs(x - cell.x), down = abs(span.first.y - cell.y);
    return across * across + down * down;
}

/* Among the spans from `first` on. */
static void bring_nearest_to_top(kl_flood *flood, size_t first)
{
    kl_span *spans = flood->pending.items;
    for (size_t i = first, top = flood->pending.count - 1; i + 1 < flood->pending.count; i++) {
        if (distance_to(spans[i], flood->toward) >= distance_to(spans[top], flood->toward)) continue;
        kl_span nearer = spans[i];
        spans[i] = spans[top];
        spans[top] = nearer;
    }
}

bool kl_flood_spread(kl_flood *flood, kl_span *span)
{
    kl_graph *graph = flood->graph;
    if (!flood->pending.count || graph->failed) return false;
    *span = flood->pending.items[--flood->pending.count];
    size_t first_new = flood->pending.count, sector_count = graph->sectors.count;
    kl_wall_sector *sector = kl_graph_sector_at(graph, span->first);
    int row = span->first.y & KL_SECTOR_MASK;
    /* A seed may be a wall that the unit is let out of. */
    uint64_t irregular = sector->irregular->lines[KL_ROWS][row] | sector->walls->lines[KL_ROWS][row];

    if (span->cells & ~irregular) {
        uint64_t *marks = &kl_flood_marks(sector)[row];
        uint64_t filled = fill_runs(span->cells & ~irregular, graph->is_uniform ? ~(irregular | *marks) : 0);
        *marks |= filled;
        span->cells |= filled;
        spread_from_regular(flood, (kl_span){span->first, filled});
    }
    for (uint64_t left = span->cells & irregular; left; left &= left - 1)
        spread_from_irregular(flood, (kilim_coord){span->first.x + kl_first_bit(left), span->first.y});
    bring_nearest_to_top(flood, first_new);
    flood->work += 1 + WORK_FOR_A_SECTOR * (graph->sectors.count - sector_count);
    return true;
}
