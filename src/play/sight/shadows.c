/* A field of view on flat ground, by shadow casting: each row splits a beam into one for each gap between its opaque
 * cells. The rows are read from bitmaps, and up to 64 of their cells are dealt with at once. */
#include "play/sight/sight.h"

/* Some cells of a row. Each mask has a bit for each, the lowest for the column `first`. */
typedef struct piece {
    int depth, first, last;
    kilim_coord start; /* the cell of that column */
    uint64_t all, opaque, outside;
} piece;

/* It ends at `last`, or sooner. */
static inline piece read_piece(kilim_sight *sight, const kl_wedge *wedge, int depth, int first, int last)
{
    kilim_coord cell = kl_wedge_cell(sight, wedge, depth, first), along = wedge->along;
    piece p = {depth, first, kl_min(last, first + KL_SECTOR_MASK), .start = cell};
    if (sight->desc.is_opaque || (along.x && along.y)) {
        for (int i = 0; i <= p.last - first; i++, cell = kl_coord_sum(cell, along)) {
            p.opaque |= (uint64_t)kl_sight_is_opaque(sight, cell) << i;
            p.outside |= (uint64_t)kl_sight_is_outside(sight, cell) << i;
        }
    } else {
        const kl_sight_sector *sector = kl_sight_sector_at(sight, cell);
        kl_line_kind kind = along.x ? KL_ROWS : KL_COLUMNS;
        int line = (along.x ? cell.y : cell.x) & KL_SECTOR_MASK, shift = (along.x ? cell.x : cell.y) & KL_SECTOR_MASK;
        p.outside = sector->outside->lines[kind][line] >> shift;
        p.opaque = sector->opaque->lines[kind][line] >> shift | p.outside;
        p.last = kl_min(p.last, first + KL_SECTOR_MASK - shift);
    }
    p.all = UINT64_MAX >> (KL_SECTOR_MASK - (p.last - first));
    return p;
}

static inline uint64_t bit_if(bool holds, const piece *p, int column)
{
    return (uint64_t)holds << ((column - p->first) & KL_SECTOR_MASK);
}

/* Only the outermost cells of a beam can be sealed, and only where the next cell inwards is opaque. */
static inline uint64_t find_sealed(kilim_sight *sight, const kl_wedge *wedge, const piece *p)
{
    uint64_t sealed = 0, clear = p->all & ~p->opaque;
    if (p->first < 0 && !(clear & 2)) sealed = kl_sight_is_sealed(sight, wedge, p->depth, p->first);
    if (p->last > 0 && !(clear << 1 & bit_if(true, p, p->last)))
        sealed |= bit_if(kl_sight_is_sealed(sight, wedge, p->depth, p->last), p, p->last);
    return sealed;
}

static inline void list_cells(kl_coords *list, const piece *p, kilim_coord along, uint64_t bits)
{
    kilim_coord *next = list->items + list->count;
    for (; bits; bits &= bits - 1) {
        int i = kl_first_bit(bits);
        *next++ = (kilim_coord){p->start.x + i * along.x, p->start.y + i * along.y};
    }
    list->count = (size_t)(next - list->items);
}

/* Sends a beam on through each gap. `joins` says that the last beam went through the cell before the piece. */
static inline void go_through(kl_beams *beams, const kl_beam *beam, const piece *p, uint64_t clear, bool joins)
{
    uint64_t starts = clear & ~(clear << 1), ends = clear & ~(clear >> 1);
    for (joins &= clear & 1; starts; starts &= starts - 1, ends &= ends - 1, joins = false) {
        kl_ratio low = kl_edge_before(p->depth, p->first + kl_first_bit(starts));
        kl_ratio high = kl_edge_before(p->depth, p->first + kl_first_bit(ends) + 1);
        beams->count += !joins;
        kl_beam *next = &beams->items[beams->count - 1];
        if (!joins) next->low = kl_ratio_is_less(beam->low, low) ? low : beam->low;
        next->high = kl_ratio_is_less(high, beam->high) ? high : beam->high;
    }
}

static inline void advance(kilim_sight *sight, const kl_wedge *wedge, const kl_beam *beam, int depth, int half_row)
{
    int first = kl_max(kl_column_above(beam->low, depth), -half_row);
    int last = kl_min(kl_column_below(beam->high, depth), half_row), borrowed = wedge->borrowed * depth;
    for (bool joins = false; first <= last;) {
        piece p = read_piece(sight, wedge, depth, first, last);
        uint64_t sealed = find_sealed(sight, wedge, &p), clear = p.all & ~p.opaque & ~sealed;
        uint64_t missed = sealed | !kl_beam_holds_middle(beam, depth, first) |
                          bit_if(!kl_beam_holds_middle(beam, depth, p.last), &p, p.last);
        uint64_t own = p.all & ~p.outside & ~bit_if(borrowed == first || borrowed == p.last, &p, borrowed);
        list_cells(&sight->cells, &p, wedge->along, own & ~missed);
        list_cells(&sight->glimpsed, &p, wedge->along, own & missed & p.opaque);
        go_through(&sight->next_beams, beam, &p, clear, joins);
        joins = clear & bit_if(true, &p, p.last);
        first = p.last + 1;
    }
}

void kl_sight_cast_shadows(kilim_sight *sight, const kl_wedge *wedge)
{
    const kilim_allocator *allocator = sight->allocator;
    sight->beams.count = 0;
    sight->failed |= !KL_APPEND(allocator, sight->beams, (kl_beam){.low = {wedge->lowest_slope, 1}, .high = {1, 1}});
    for (int depth = 1; depth <= sight->radius && sight->beams.count; depth++) {
        size_t most = 2 * (size_t)depth + 1; /* each cell of the row is met by one beam at most */
        sight->failed |= !KL_RESERVE(allocator, sight->cells, sight->cells.count + most) ||
                         !KL_RESERVE(allocator, sight->glimpsed, sight->glimpsed.count + most) ||
                         !KL_RESERVE(allocator, sight->next_beams, most);
        if (sight->failed) return;
        sight->next_beams.count = 0;
        int half_row = kl_sight_half_row(sight, depth);
        for (size_t i = 0; i < sight->beams.count; i++) advance(sight, wedge, &sight->beams.items[i], depth, half_row);
        kl_sight_swap_beams(sight);
    }
}
