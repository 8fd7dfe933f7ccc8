/* A field of view on flat ground, by shadow casting: each row splits a beam into one for each gap between its opaque
 * cells. The rows are read from bitmaps, so a gap of any width is found at once. */
#include "play/sight/sight.h"

/* Up to 64 cells of a row, as a bit for each that is opaque. */
typedef struct piece {
    uint64_t opaque;
    int count;
} piece;

/* Of the `most` cells from one on, it gives at least the first. */
static inline piece read_piece(kilim_sight *sight, kilim_coord cell, kilim_coord along, int most)
{
    if (sight->desc.is_opaque || (along.x && along.y)) {
        piece result = {0, kl_min(most, KL_SECTOR_SIDE)};
        for (int i = 0; i < result.count; i++, cell = kl_coord_sum(cell, along))
            result.opaque |= (uint64_t)kl_sight_is_opaque(sight, cell) << i;
        return result;
    }
    const kl_sight_sector *sector = kl_sight_sector_at(sight, cell);
    kl_line_kind kind = along.x ? KL_ROWS : KL_COLUMNS;
    int line = (along.x ? cell.y : cell.x) & KL_SECTOR_MASK, start = (along.x ? cell.x : cell.y) & KL_SECTOR_MASK;
    return (piece){(sector->opaque->lines[kind][line] | sector->outside->lines[kind][line]) >> start,
                   kl_min(most, KL_SECTOR_SIDE - start)};
}

/* One row of a beam. Both ends of each range of columns count. */
typedef struct row {
    kilim_sight *sight;
    const kl_wedge *wedge;
    kl_beam beam;
    int first, last;               /* that its rays meet */
    int first_mutual, last_mutual; /* whose middles they meet */
    int first_own, last_own;       /* that this wedge lists */
} row;

static inline void list_gap(const row *r, int first, int last)
{
    first = kl_max(first, kl_max(r->first_mutual, r->first_own));
    last = kl_min(last, kl_min(r->last_mutual, r->last_own));
    kl_coords *cells = &r->sight->cells;
    kilim_coord cell = kl_wedge_cell(r->sight, r->wedge, r->beam.depth, first), along = r->wedge->along;
    kilim_coord *next = cells->items + cells->count;
    for (int column = first; column <= last; column++, cell = kl_coord_sum(cell, along)) *next++ = cell;
    cells->count = (size_t)(next - cells->items);
}

static inline void list_walls(const row *r, int first, int last)
{
    for (int column = kl_max(first, r->first_own); column <= kl_min(last, r->last_own); column++) {
        kilim_coord cell = kl_wedge_cell(r->sight, r->wedge, r->beam.depth, column);
        if (kl_sight_is_outside(r->sight, cell)) continue;
        kl_coords *list =
            column >= r->first_mutual && column <= r->last_mutual ? &r->sight->cells : &r->sight->glimpsed;
        list->items[list->count++] = cell;
    }
}

static inline void go_through_gap(const row *r, int first, int last)
{
    list_gap(r, first, last);
    kl_beam beam = r->beam;
    if (beam.depth == r->sight->radius) return;
    kl_ratio low = kl_edge_before(beam.depth, first), high = kl_edge_before(beam.depth, last + 1);
    if (kl_ratio_is_less(beam.low, low)) beam.low = low;
    if (kl_ratio_is_less(high, beam.high)) beam.high = high;
    beam.depth++;
    r->sight->beams.items[r->sight->beams.count++] = beam;
}

/* Only a beam's outermost cells can be sealed. Such a cell is seen if it is the corner of a room. */
static bool drops_sealed(row *r, int column)
{
    int depth = r->beam.depth;
    if (!kl_sight_is_sealed(r->sight, r->wedge, depth, column)) return false;
    if (column < 0) r->first_mutual = kl_max(r->first_mutual, column + 1);
    if (column > 0) r->last_mutual = kl_min(r->last_mutual, column - 1);
    if (kl_sight_is_opaque(r->sight, kl_wedge_cell(r->sight, r->wedge, depth, column))) list_walls(r, column, column);
    return true;
}

static inline void take_run(row *r, int first, int last, bool is_opaque)
{
    if (last == r->last && last > 0 && (is_opaque || first == last) && drops_sealed(r, last)) last--;
    if (first == r->first && first < 0 && (is_opaque || first == last) && drops_sealed(r, first)) first++;
    if (first > last) return;
    if (is_opaque)
        list_walls(r, first, last);
    else
        go_through_gap(r, first, last);
}

/* Cuts the row into runs of cells that are all opaque or all clear. */
static inline void scan(row *r)
{
    int start = r->first;
    bool is_opaque = false;
    for (int column = r->first; column <= r->last;) {
        kilim_coord cell = kl_wedge_cell(r->sight, r->wedge, r->beam.depth, column);
        piece p = read_piece(r->sight, cell, r->wedge->along, r->last - column + 1);
        uint64_t changes = (p.opaque ^ (p.opaque << 1 | is_opaque)) & UINT64_MAX >> (KL_SECTOR_SIDE - p.count);
        for (; changes; changes &= changes - 1, is_opaque = !is_opaque) {
            int end = column + kl_first_bit(changes);
            if (end > start) take_run(r, start, end - 1, is_opaque);
            start = end;
        }
        column += p.count;
    }
    take_run(r, start, r->last, is_opaque);
}

static inline bool make_room(kilim_sight *sight, size_t count)
{
    sight->failed |= !KL_RESERVE(sight->allocator, sight->cells, sight->cells.count + count) ||
                     !KL_RESERVE(sight->allocator, sight->glimpsed, sight->glimpsed.count + count) ||
                     !KL_RESERVE(sight->allocator, sight->beams, sight->beams.count + count);
    return !sight->failed;
}

void kl_cast_shadows(kilim_sight *sight, const kl_wedge *wedge)
{
    sight->beams.count = 0;
    if (!make_room(sight, 1)) return;
    sight->beams.items[sight->beams.count++] = (kl_beam){{wedge->lowest_slope, 1}, {1, 1}, .depth = 1};
    row r = {.sight = sight, .wedge = wedge};
    while (sight->beams.count) {
        r.beam = sight->beams.items[--sight->beams.count];
        int depth = r.beam.depth, half_row = kl_sight_half_row(sight, depth);
        r.first = kl_max(kl_column_above(r.beam.low, depth), -half_row);
        r.last = kl_min(kl_column_below(r.beam.high, depth), half_row);
        if (r.first > r.last) continue;
        if (!make_room(sight, (size_t)(r.last - r.first) + 1)) return;
        r.first_mutual = r.first + !kl_beam_holds_middle(&r.beam, depth, r.first);
        r.last_mutual = r.last - !kl_beam_holds_middle(&r.beam, depth, r.last);
        r.first_own = wedge->lowest_slope * depth + (wedge->borrowed != 1);
        r.last_own = depth - (wedge->borrowed == 1);
        scan(&r);
    }
}
