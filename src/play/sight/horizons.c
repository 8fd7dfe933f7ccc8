/* A field of view on land. Each beam carries its horizon, and a cell is seen if eyes there would not be below it.
 * Neighbours with the same horizon are joined again, or each row of a hillside would split them all. */
#include "play/sight/sight.h"

enum {
    BELOW_ALL = -4 * KILIM_HEIGHT_MAX * KL_STEPS_PER_LEVEL /* as a rise in one step */
};

/* The beams come to a row's cells in order, and several may meet the same one. */
typedef struct row {
    kilim_sight *sight;
    const kl_wedge *wedge;
    int depth, eyes;

    /* Of the cell that they have come to: */
    int column, rise; /* from the viewer's eyes to its ground */
    bool is_opaque, is_sealed;
    kl_coords *list; /* that it belongs in, as far as is known; NULL if it is not seen */
} row;

static void leave_cell(row *r)
{
    kilim_coord cell = kl_wedge_cell(r->sight, r->wedge, r->depth, r->column);
    if (r->list && r->column != r->wedge->borrowed * r->depth && !kl_sight_is_outside(r->sight, cell))
        r->sight->failed |= !KL_APPEND(r->sight->allocator, *r->list, cell);
    r->list = NULL;
}

static void go_to_cell(row *r, int column)
{
    if (r->list) leave_cell(r);
    kilim_coord cell = kl_wedge_cell(r->sight, r->wedge, r->depth, column);
    r->column = column;
    r->rise = kl_sight_height(r->sight, cell) - r->eyes;
    r->is_opaque = kl_sight_is_opaque(r->sight, cell);
    r->is_sealed = kl_sight_is_sealed(r->sight, r->wedge, r->depth, column);
}

static bool are_equal(kl_ratio a, kl_ratio b)
{
    return !kl_ratio_is_less(a, b) && !kl_ratio_is_less(b, a);
}

/* Passes on the rays of a beam that meet the cell. */
static void pass_on(const row *r, kl_beam beam)
{
    kl_ratio low = kl_edge_before(r->depth, r->column), high = kl_edge_before(r->depth, r->column + 1);
    kl_ratio rise = {r->rise, r->depth};
    if (kl_ratio_is_less(beam.low, low)) beam.low = low;
    if (kl_ratio_is_less(high, beam.high)) beam.high = high;
    if (kl_ratio_is_less(beam.horizon, rise)) beam.horizon = rise;
    kl_beams *beams = &r->sight->next_beams;
    kl_beam *last = beams->count ? &beams->items[beams->count - 1] : NULL;
    if (last && are_equal(last->high, beam.low) && are_equal(last->horizon, beam.horizon))
        last->high = beam.high;
    else
        r->sight->failed |= !KL_APPEND(r->sight->allocator, *beams, beam);
}

static void advance(row *r, const kl_beam *beam, int half_row)
{
    kilim_sight *sight = r->sight;
    int last = kl_min(kl_column_below(beam->high, r->depth), half_row);
    for (int column = kl_max(kl_column_above(beam->low, r->depth), -half_row); column <= last; column++) {
        if (column != r->column) go_to_cell(r, column);
        if (!kl_ratio_is_less((kl_ratio){r->rise + sight->eye_height, r->depth}, beam->horizon)) {
            if (!r->is_sealed && kl_beam_holds_middle(beam, r->depth, column))
                r->list = &sight->cells;
            else if (r->is_opaque && !r->list)
                r->list = &sight->glimpsed;
        }
        if (!r->is_opaque && !r->is_sealed) pass_on(r, *beam);
    }
}

void kl_sight_trace_horizons(kilim_sight *sight, const kl_wedge *wedge)
{
    row r = {sight, wedge, .eyes = kl_sight_height(sight, sight->from) + sight->eye_height};
    sight->beams.count = 0;
    kl_beam all = {{wedge->lowest_slope, 1}, {1, 1}, .horizon = {BELOW_ALL, 1}};
    sight->failed |= !KL_APPEND(sight->allocator, sight->beams, all);
    for (r.depth = 1; r.depth <= sight->radius && sight->beams.count && !sight->failed; r.depth++) {
        sight->next_beams.count = 0;
        r.column = r.depth + 1; /* none of the row's */
        int half_row = kl_sight_half_row(sight, r.depth);
        for (size_t i = 0; i < sight->beams.count; i++) advance(&r, &sight->beams.items[i], half_row);
        if (r.list) leave_cell(&r);
        kl_sight_swap_beams(sight);
    }
}
