/* From a cell to its tiles.
 *
 * Kilim's noise is not LDtk's. But where a rule got as far as its noise in the loaded level, the baked tiles tell how
 * that came out, and that answer is kept. Only a cell that the rule reaches for the first time uses Kilim's noise. */
#include "rules/auto_layer.h"
#include "rules/ldtk_random.h"

bool kl_auto_layer_spend_steps(kl_auto_layer *layer, kilim_error *error)
{
    uint64_t steps = layer->steps;
    layer->steps = 0;
    return kl_budget_spend(layer->stack.budget, KL_LIMIT_RULE_STEPS, steps, layer->stack.map->info.path, 0, error);
}

static int number_of(const kl_auto_layer *layer, kilim_coord cell)
{
    return cell.y * layer->columns + cell.x;
}

static bool is_killed(const kl_ldtk_values *tiles, kilim_coord cell)
{
    return cell.x < tiles->columns && cell.y < tiles->rows &&
           tiles->values[(ptrdiff_t)cell.y * tiles->columns + cell.x] & KL_HAS_TILE;
}

static bool was_baked(kl_auto_layer *layer, const kl_ldtk_rule *rule, kilim_coord cell)
{
    const kl_stacked_tile *tiles = layer->stack.tiles.items;
    for (uint32_t n = layer->baked[number_of(layer, cell)]; n; n = tiles[n].next, layer->steps++)
        if (tiles[n].rule == rule->uid) return true;
    return false;
}

/* How many of the rules LDtk tried at a cell of the loaded level. */
static int count_tried(kl_auto_layer *layer, kilim_coord cell)
{
    if (layer->is_new || (layer->killer && is_killed(&layer->killer->loaded, cell))) return 0;
    for (int i = 0; i < layer->rule_count; i++) {
        const kl_ldtk_rule *rule = layer->rules[i].rule;
        unsigned variants = kl_ldtk_match(&layer->context, rule, &layer->source->loaded, cell, &layer->steps);
        if (variants && kl_ldtk_closes_cell(&layer->context, rule, cell, variants) && was_baked(layer, rule, cell))
            return i + 1;
    }
    return layer->rule_count;
}

/* `tried` is count_tried's result for the cell, or -1 until that is needed. */
static bool passes_noise(kl_auto_layer *layer, int index, kilim_coord cell, int *tried)
{
    const kl_ldtk_rule *rule = layer->rules[index].rule;
    const kl_ldtk_values *loaded = &layer->source->loaded;
    if (was_baked(layer, rule, cell)) return true;
    if (*tried < 0) *tried = count_tried(layer, cell);
    if (index < *tried && kl_ldtk_match(&layer->context, rule, loaded, cell, &layer->steps) &&
        !kl_ldtk_editor_skips(&layer->context, rule, loaded, cell, &layer->steps))
        return false;
    layer->steps += 16 * (uint64_t)rule->noise_octaves;
    kilim_point at = {cell.x * rule->noise_scale, cell.y * rule->noise_scale};
    return kl_ldtk_noise((int64_t)layer->context.seed + rule->noise_seed, at, rule->noise_octaves) >= 0;
}

/* LDtk redoes only the cells near an edit, so a file may hold a tile that it would skip by now. That one stays. */
static bool is_skipped(kl_auto_layer *layer, const kl_ldtk_rule *rule, kilim_coord cell)
{
    if (!layer->can_skip || !kl_ldtk_editor_skips(&layer->context, rule, &layer->source->now, cell, &layer->steps))
        return false;
    return !was_baked(layer, rule, cell) ||
           !kl_ldtk_editor_skips(&layer->context, rule, &layer->source->loaded, cell, &layer->steps);
}

static kilim_coord pixel_in_sheet(const kl_auto_layer *layer, int id)
{
    const kilim_tileset_info *sheet = &layer->stack.tileset->info;
    int64_t pitch = sheet->tile_width + sheet->spacing, columns = layer->context.sheet_columns;
    int64_t x = sheet->margin + id % columns * pitch, y = sheet->margin + id / columns * pitch;
    return (kilim_coord){(int)fmin((double)x, KL_MAX_CELL_COORD), (int)fmin((double)y, KL_MAX_CELL_COORD)};
}

static bool add_tiles(kl_auto_layer *layer, const kl_ranked_rule *ranked, kilim_coord cell, int variant,
                      kilim_error *error)
{
    const kl_ldtk_rule *rule = ranked->rule;
    kl_ldtk_stamp stamp = kl_ldtk_choose(&layer->context, rule, cell, variant);
    kl_stacked_tile tile = {.opacity = rule->opacity, .rule = rule->uid, .cell = number_of(layer, cell)};
    tile.flips =
        (variant & KL_LDTK_FLIP_X ? KILIM_CELL_FLIP_X : 0) | (variant & KL_LDTK_FLIP_Y ? KILIM_CELL_FLIP_Y : 0);
    for (int i = stamp.choice->count - 1; i >= 0; i--) {
        int id = stamp.choice->ids[i];
        tile.order = kl_auto_layer_order(ranked, tile.cell) + (uint64_t)(variant * rule->most_tiles + i);
        tile.at = kl_ldtk_place(&layer->context, rule, &stamp, id);
        layer->steps += 16;
        if (!kl_stack_find_tile(&layer->stack, pixel_in_sheet(layer, id), &tile.tile, error)) return false;
        if (!KL_APPEND(&layer->stack.map->store->allocator, layer->found, tile)) return kl_fail_memory(error);
    }
    return true;
}

static bool add_variants(kl_auto_layer *layer, const kl_ranked_rule *ranked, kilim_coord cell, unsigned variants,
                         kilim_error *error)
{
    for (int variant = KL_LDTK_VARIANTS - 1; variant >= 0; variant--)
        if (variants >> variant & 1 && !add_tiles(layer, ranked, cell, variant, error)) return false;
    return true;
}

bool kl_auto_layer_find_tiles(kl_auto_layer *layer, kilim_coord cell, kilim_error *error)
{
    const kl_ldtk_context *context = &layer->context;
    const kl_ldtk_values *values = &layer->source->now;
    layer->found.count = 0;
    if (layer->killer && is_killed(&layer->killer->now, cell)) return true;
    for (int i = 0, tried = -1; i < layer->rule_count; i++) {
        const kl_ldtk_rule *rule = layer->rules[i].rule;
        unsigned variants = kl_ldtk_match(context, rule, values, cell, &layer->steps);
        if (!variants || is_skipped(layer, rule, cell) || (rule->has_noise && !passes_noise(layer, i, cell, &tried)))
            continue;
        if (!add_variants(layer, &layer->rules[i], cell, variants, error)) return false;
        if (kl_ldtk_closes_cell(context, rule, cell, variants)) break;
    }
    return true;
}

/* Tiles that each cover a part of the next soon use up all tile layers. */
static bool may_be_object(const kl_tile_stack *stack, const kl_stacked_tile *tile)
{
    kilim_coord cell;
    return stack->side != stack->grid || tile->at.x % stack->grid || tile->at.y % stack->grid ||
           !kl_stack_find_cell(stack, tile, &cell);
}

/* Cuts the objects that a rule would give a cell, whatever the values there. */
static bool cut_tiles_at(kl_auto_layer *layer, const kl_ranked_rule *ranked, kilim_coord cell, kilim_error *error)
{
    static const unsigned variants_by_flips[] = {0x1, 0x3, 0x5, 0xF};
    layer->found.count = 0;
    layer->steps++;
    if (kl_ldtk_allows_cell(&layer->context, ranked->rule, cell) &&
        !add_variants(layer, ranked, cell, variants_by_flips[ranked->rule->flips], error))
        return false;
    for (size_t i = 0; i < layer->found.count; i++) {
        const kl_stacked_tile *tile = &layer->found.items[i];
        const kilim_tile *part;
        kl_box box;
        if (may_be_object(&layer->stack, tile) && !kl_stack_cut(&layer->stack, tile, &part, &box, error)) return false;
    }
    return kl_auto_layer_spend_steps(layer, error);
}

/* Visits the cells from which a rule's tiles can cross the level's edge. */
static bool cut_tiles_of(kl_auto_layer *layer, const kl_ranked_rule *ranked, kilim_error *error)
{
    const kl_tile_stack *stack = &layer->stack;
    double reach = kl_ldtk_reach(&layer->context, ranked->rule) + fabs((double)stack->side - stack->grid);
    kl_box safe = kl_box_grown(stack->inside, -reach, -reach);
    int left = (int)kl_clamp(ceil(safe.left / stack->grid), 0, layer->columns);
    int right = (int)kl_clamp(floor(safe.right / stack->grid), left, layer->columns);
    for (int y = 0; y < layer->rows; y++) {
        bool is_safe_row = (double)y * stack->grid >= safe.top && (y + 1.0) * stack->grid <= safe.bottom;
        for (int x = 0; x < layer->columns; x++) {
            if (is_safe_row && x == left) x = right;
            if (x < layer->columns && !cut_tiles_at(layer, ranked, (kilim_coord){x, y}, error)) return false;
        }
    }
    return true;
}

bool kl_auto_layer_make_scenery(kl_auto_layer *layer, kilim_error *error)
{
    for (const kl_ranked_rule *ranked = layer->rules; ranked < layer->rules + layer->rule_count; ranked++) {
        const kl_ldtk_rule *rule = ranked->rule;
        const kilim_tile *tile;
        for (const kl_ldtk_choice *choice = rule->choices; choice < rule->choices + rule->choice_count; choice++)
            for (int i = 0; i < choice->count; i++, layer->steps += 16)
                if (!kl_stack_find_tile(&layer->stack, pixel_in_sheet(layer, choice->ids[i]), &tile, error))
                    return false;
        layer->steps += (uint64_t)layer->rows;
        if (!kl_auto_layer_spend_steps(layer, error) || !cut_tiles_of(layer, ranked, error)) return false;
    }
    return true;
}
