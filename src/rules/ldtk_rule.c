#include "rules/ldtk_rule.h"

#include "base/geometry.h"
#include "base/limits.h"
#include "rules/ldtk_random.h"

#include <limits.h>
#include <stdlib.h>

static bool is_on_lattice(const kl_ldtk_axis *axis, int along, const kl_ldtk_axis *other, int across)
{
    if (axis->modulo == 1) return true;
    return (axis->is_checkered ? along + across / other->modulo % 2 : along - axis->phase) % axis->modulo == 0;
}

bool kl_ldtk_allows_cell(const kl_ldtk_context *context, const kl_ldtk_rule *rule, kilim_coord cell)
{
    return is_on_lattice(&rule->x, cell.x, &rule->y, cell.y) && is_on_lattice(&rule->y, cell.y, &rule->x, cell.x) &&
           (rule->chance >= 1 || kl_ldtk_random((int64_t)context->seed + rule->uid, cell, 100) < rule->chance * 100);
}

static bool is_wanted(const kl_ldtk_values *grid, int value, int wanted)
{
    if (wanted < KL_LDTK_FIRST_GROUP) return value == wanted;
    if (wanted == KL_LDTK_ANYTHING) return value != 0;
    return value < grid->value_count && grid->groups[value] == wanted / KL_LDTK_FIRST_GROUP - 1;
}

static int sign(int variant, int flip)
{
    return variant & flip ? -1 : 1;
}

static bool fits(const kl_ldtk_rule *rule, const kl_ldtk_values *grid, kilim_coord cell, int variant, uint64_t *steps)
{
    for (const kl_ldtk_test *test = rule->tests; test < rule->tests + rule->test_count; test++) {
        int x = cell.x + sign(variant, KL_LDTK_FLIP_X) * test->step.x;
        int y = cell.y + sign(variant, KL_LDTK_FLIP_Y) * test->step.y;
        bool is_inside = x >= 0 && y >= 0 && x < grid->columns && y < grid->rows;
        int value = is_inside ? grid->values[(ptrdiff_t)y * grid->columns + x] : rule->outside_value;
        ++*steps;
        if (value == KL_LDTK_NO_VALUE || is_wanted(grid, value, abs(test->wanted)) != (test->wanted > 0)) return false;
    }
    return true;
}

unsigned kl_ldtk_match(const kl_ldtk_context *context, const kl_ldtk_rule *rule, const kl_ldtk_values *grid,
                       kilim_coord cell, uint64_t *steps)
{
    unsigned variants = 0;
    ++*steps;
    for (int variant = 0; variant <= rule->flips; variant++) {
        if (variant & ~rule->flips || !fits(rule, grid, cell, variant, steps)) continue;
        variants |= 1U << variant;
        if (rule->breaks || context->one_variant) break;
    }
    return variants && kl_ldtk_allows_cell(context, rule, cell) ? variants : 0;
}

kilim_area kl_ldtk_blocks_around(const kl_ldtk_values *grid, kilim_area cells)
{
    enum {
        SIDE = KL_LDTK_BLOCK_SIDE
    };
    int left = cells.x / SIDE * SIDE, right = (cells.x + cells.width + SIDE - 1) / SIDE * SIDE;
    int top = cells.y / SIDE * SIDE, bottom = (cells.y + cells.height + SIDE - 1) / SIDE * SIDE;
    return kl_area_intersection((kilim_area){left, top, right - left, bottom - top},
                                (kilim_area){0, 0, grid->columns, grid->rows});
}

static bool asks_for_outside_value(const kl_ldtk_rule *rule, const kl_ldtk_values *grid, int wanted)
{
    return wanted > 0 && wanted != KL_LDTK_ANYTHING && is_wanted(grid, rule->outside_value, wanted);
}

bool kl_ldtk_can_be_skipped(const kl_ldtk_context *context, const kl_ldtk_rule *rule, const kl_ldtk_values *grid)
{
    for (int i = 0; context->skips_by_block && rule->outside_value > 0 && i < rule->test_count; i++)
        if (asks_for_outside_value(rule, grid, rule->tests[i].wanted)) return true;
    return false;
}

static bool area_has_value(const kl_ldtk_values *grid, kilim_area area, int wanted, uint64_t *steps)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++, ++*steps)
            if (is_wanted(grid, grid->values[(ptrdiff_t)y * grid->columns + x], wanted)) return true;
    return false;
}

bool kl_ldtk_editor_skips(const kl_ldtk_context *context, const kl_ldtk_rule *rule, const kl_ldtk_values *grid,
                          kilim_coord cell, uint64_t *steps)
{
    int radius = rule->radius;
    if (!context->skips_by_block || rule->outside_value <= 0 ||
        (cell.x >= radius && cell.y >= radius && cell.x + radius < grid->columns && cell.y + radius < grid->rows))
        return false;
    kilim_area blocks =
        kl_ldtk_blocks_around(grid, (kilim_area){cell.x - radius, cell.y - radius, 2 * radius + 1, 2 * radius + 1});
    for (const kl_ldtk_test *test = rule->tests; test < rule->tests + rule->test_count; test++)
        if (asks_for_outside_value(rule, grid, test->wanted) && !area_has_value(grid, blocks, test->wanted, steps))
            return true;
    return false;
}

bool kl_ldtk_is_shifted(const kl_ldtk_rule *rule)
{
    return rule->x.shift || rule->x.least || rule->x.most || rule->y.shift || rule->y.least || rule->y.most;
}

static int64_t seed_of(const kl_ldtk_context *context, const kl_ldtk_rule *rule, int variant)
{
    return (int64_t)context->seed + rule->uid + (context->same_chance ? 0 : variant);
}

static const kl_ldtk_choice *choice_at(const kl_ldtk_context *context, const kl_ldtk_rule *rule, kilim_coord cell,
                                       int variant)
{
    return &rule->choices[kl_ldtk_random(seed_of(context, rule, variant), cell, rule->choice_count)];
}

bool kl_ldtk_closes_cell(const kl_ldtk_context *context, const kl_ldtk_rule *rule, kilim_coord cell, unsigned variants)
{
    if (rule->breaks) return true;
    if (rule->opacity < 1 || kl_ldtk_is_shifted(rule)) return false;
    for (int variant = 0; variant < KL_LDTK_VARIANTS; variant++) {
        const kl_ldtk_choice *choice = variants >> variant & 1 ? choice_at(context, rule, cell, variant) : NULL;
        for (int i = 0; choice && i < choice->count; i++)
            if ((size_t)choice->ids[i] < context->opaque_count && context->opaque[choice->ids[i]] == '1') return true;
    }
    return false;
}

static kilim_area span_in_sheet(const kl_ldtk_context *context, const kl_ldtk_choice *choice)
{
    kilim_coord first = {INT_MAX, INT_MAX}, last = {0};
    for (int i = 0; i < choice->count; i++) {
        kilim_coord at = {choice->ids[i] % context->sheet_columns, choice->ids[i] / context->sheet_columns};
        first = (kilim_coord){kl_min(first.x, at.x), kl_min(first.y, at.y)};
        last = (kilim_coord){kl_max(last.x, at.x), kl_max(last.y, at.y)};
    }
    return choice->count ? (kilim_area){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1} : (kilim_area){0};
}

static int shift_along(const kl_ldtk_axis *axis, int64_t seed, kilim_coord cell)
{
    return axis->shift + axis->least + kl_ldtk_random(seed, cell, axis->most - axis->least + 1);
}

kl_ldtk_stamp kl_ldtk_choose(const kl_ldtk_context *context, const kl_ldtk_rule *rule, kilim_coord cell, int variant)
{
    kl_ldtk_stamp stamp = {choice_at(context, rule, cell, variant), .cell = cell, .variant = variant};
    if (rule->is_stamp) stamp.in_sheet = span_in_sheet(context, stamp.choice);
    stamp.shift.x = shift_along(&rule->x, seed_of(context, rule, variant), cell);
    stamp.shift.y = shift_along(&rule->y, seed_of(context, rule, 0) + 1, cell);
    return stamp;
}

/* A product that is fused with the sum would round otherwise than in LDtk, and the result is truncated. */
static double place_in_stamp(int index, int count, double pivot, double tile_pivot, int grid)
{
    volatile double before_pivot = pivot * (count - 1);
    return trunc((index - before_pivot + tile_pivot) * grid);
}

kilim_coord kl_ldtk_place(const kl_ldtk_context *context, const kl_ldtk_rule *rule, const kl_ldtk_stamp *stamp, int id)
{
    double x = stamp->shift.x, y = stamp->shift.y, grid = context->grid;
    if (rule->is_stamp) {
        kilim_area all = stamp->in_sheet;
        x += place_in_stamp(id % context->sheet_columns - all.x, all.width, rule->x.pivot, context->tile_pivot.x,
                            context->grid);
        y += place_in_stamp(id / context->sheet_columns - all.y, all.height, rule->y.pivot, context->tile_pivot.y,
                            context->grid);
    }
    x = stamp->cell.x * grid + sign(stamp->variant, KL_LDTK_FLIP_X) * x;
    y = stamp->cell.y * grid + sign(stamp->variant, KL_LDTK_FLIP_Y) * y;
    return (kilim_coord){(int)kl_clamp(x, -INT_MAX, INT_MAX), (int)kl_clamp(y, -INT_MAX, INT_MAX)};
}

static int longest_shift(const kl_ldtk_axis *axis)
{
    return abs(axis->shift) + abs(axis->least) + abs(axis->most - axis->least);
}

double kl_ldtk_reach(const kl_ldtk_context *context, const kl_ldtk_rule *rule)
{
    int cells = 0;
    for (int i = 0; rule->is_stamp && i < rule->choice_count; i++) {
        kilim_area span = span_in_sheet(context, &rule->choices[i]);
        cells = kl_max(cells, kl_max(span.width, span.height));
    }
    return (double)cells * context->grid + kl_max(longest_shift(&rule->x), longest_shift(&rule->y));
}
