/* Single cells, stamps, rectangles and erasing. */
#include "edit/cells.h"
#include "grid/axes.h"

bool kl_check_pattern(const kilim_pattern *pattern, kilim_error *error)
{
    if (!pattern || !pattern->cells || kl_area_is_empty(pattern->area))
        return KL_REFUSE(error, "a pattern needs at least one cell");
    kilim_area area = pattern->area;
    if ((int64_t)area.width * area.height > KL_MAX_EDIT_CELLS || !kl_cell_is_in_range((kilim_coord){area.x, area.y}))
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "a pattern has at most %d cells, from within %d of (0, 0)",
                       KL_MAX_EDIT_CELLS, KL_MAX_CELL_COORD);
    return true;
}

static kilim_cell cell_over(const kilim_pattern *pattern, int column, int row, kilim_cell old)
{
    kilim_cell cell = pattern->cells[row * pattern->area.width + column];
    return cell & KILIM_CELL_GID ? cell : old;
}

typedef struct stamp {
    const kilim_grid *grid;
    const kilim_pattern *pattern;
    kilim_coord to_source;
} stamp;

static kilim_cell stamp_rule(const void *user, kilim_coord cell, kilim_cell old)
{
    const stamp *self = user;
    kilim_area area = self->pattern->area;
    kilim_coord source = kl_step(self->grid, cell, self->to_source);
    return kl_area_has(area, source) ? cell_over(self->pattern, source.x - area.x, source.y - area.y, old) : old;
}

static bool put_stamp(kilim_history *history, kilim_layer *layer, kilim_coord at, const kilim_pattern *pattern,
                      kilim_error *error)
{
    if (!kl_edit_check_kind(history, layer, KILIM_LAYER_TILES, error) || !kl_check_pattern(pattern, error))
        return false;
    if (!kl_cell_is_in_range(at))
        return KL_REFUSE(error, "a stamp must lie within %d cells of (0, 0)", KL_MAX_CELL_COORD);
    const kilim_grid *grid = &history->map->info.grid;
    kilim_area source = pattern->area;
    stamp self = {grid, pattern, kl_step_between(grid, at, (kilim_coord){source.x, source.y})};
    int slack = kl_zigzags(grid); /* every other line may shift by a cell */
    kilim_area area = {at.x - slack, at.y - slack, source.width + 2 * slack, source.height + 2 * slack};
    return kl_edit_cells(history, layer, kl_clip_to_room(history->map, area), stamp_rule, &self, error);
}

bool kilim_edit_stamp(kilim_history *history, kilim_layer *layer, kilim_coord at, const kilim_pattern *pattern,
                      kilim_error *error)
{
    return kl_edit_end(history, "Stamp", put_stamp(history, layer, at, pattern, error));
}

static int wrap(int position, int start, int period)
{
    if (period == 1) return 0; /* spares the usual fill a division for each cell */
    int rest = (int)(((int64_t)position - start) % period);
    return rest < 0 ? rest + period : rest;
}

kilim_cell kl_repeat_rule(const void *repeat, kilim_coord cell, kilim_cell old)
{
    const kl_repeat *self = repeat;
    kilim_area area = self->pattern->area;
    return cell_over(self->pattern, wrap(cell.x, self->start.x, area.width), wrap(cell.y, self->start.y, area.height),
                     old);
}

bool kilim_edit_fill_rectangle(kilim_history *history, kilim_layer *layer, kilim_area area,
                               const kilim_pattern *pattern, kilim_error *error)
{
    kl_repeat repeat = {pattern, {area.x, area.y}};
    bool done = kl_edit_check_kind(history, layer, KILIM_LAYER_TILES, error) && kl_check_pattern(pattern, error) &&
                kl_edit_cells(history, layer, kl_clip_to_room(history->map, area), kl_repeat_rule, &repeat, error);
    return kl_edit_end(history, "Rectangle", done);
}

kilim_cell kl_constant_rule(const void *wanted, kilim_coord cell, kilim_cell old)
{
    (void)cell, (void)old;
    return *(const kilim_cell *)wanted;
}

bool kilim_edit_set_cell(kilim_history *history, kilim_layer *layer, kilim_coord at, kilim_cell cell,
                         kilim_error *error)
{
    if (!(cell & KILIM_CELL_GID)) cell = 0;
    kilim_area area = {at.x, at.y, 1, 1};
    bool done = kl_edit_check_kind(history, layer, KILIM_LAYER_TILES, error) &&
                kl_edit_cells(history, layer, kl_clip_to_room(history->map, area), kl_constant_rule, &cell, error);
    return kl_edit_end(history, "Set Cell", done);
}

bool kilim_edit_erase(kilim_history *history, kilim_layer *layer, kilim_area area, kilim_error *error)
{
    bool done =
        kl_edit_check_kind(history, layer, KILIM_LAYER_TILES, error) &&
        kl_edit_cells(history, layer, kl_area_intersection(kl_clip_to_room(history->map, area), layer->cells.used),
                      kl_constant_rule, &(kilim_cell){0}, error);
    return kl_edit_end(history, "Erase", done);
}
