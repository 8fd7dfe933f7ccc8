/* Keeping an auto-layer's stack in step with its values. */
#include "rules/auto_layer.h"

#include <string.h>

uint64_t kl_auto_layer_order(const kl_ranked_rule *ranked, int cell)
{
    return ranked->first_order + (uint64_t)cell * KL_LDTK_VARIANTS * (uint64_t)ranked->rule->most_tiles;
}

uint64_t kl_auto_layer_rank(kl_auto_layer *layer)
{
    uint64_t order = 1;
    for (int i = layer->rule_count - 1; i >= 0; i--) {
        kl_ranked_rule *ranked = &layer->rules[i];
        ranked->first_order = order;
        order = kl_auto_layer_order(ranked, layer->columns * layer->rows);
        layer->radius = kl_max(layer->radius, ranked->rule->radius);
        layer->can_skip |= kl_ldtk_can_be_skipped(&layer->context, ranked->rule, &layer->source->now);
    }
    return order;
}

/* Empties a list of tiles. A baked one is kept, since its values may come back. */
static bool clear_list(kl_auto_layer *layer, uint32_t *first, bool keeps_baked, kilim_error *error)
{
    for (uint32_t number = *first, next; number; number = next) {
        const kl_stacked_tile *tile = &layer->stack.tiles.items[number];
        next = tile->next;
        if (!kl_stack_remove(&layer->stack, number, error)) return false;
        if (tile->is_baked && keeps_baked) continue;
        kl_stack_destroy_tile(&layer->stack, number);
        *first = next;
    }
    *first = 0;
    return true;
}

/* Fills an empty list with the tiles that were found. */
static bool fill_list(kl_auto_layer *layer, uint32_t *first, bool as_baked, kilim_error *error)
{
    for (size_t i = layer->found.count; i-- > 0;) {
        kl_stacked_tile tile = layer->found.items[i];
        tile.next = *first;
        tile.is_baked = as_baked;
        uint32_t number = kl_stack_create_tile(&layer->stack, &tile, error);
        if (!number) return false;
        *first = number;
    }
    return true;
}

bool kl_auto_layer_bake(kl_auto_layer *layer, kilim_error *error)
{
    for (int n = 0; n < layer->columns * layer->rows; n++) {
        if (!kl_auto_layer_find_tiles(layer, (kilim_coord){n % layer->columns, n / layer->columns}, error) ||
            !kl_auto_layer_spend_steps(layer, error) || !clear_list(layer, &layer->baked[n], false, error) ||
            !fill_list(layer, &layer->baked[n], true, error))
            return false;
        layer->shown[n] = layer->baked[n];
    }
    layer->is_new = false;
    return true;
}

static kilim_area grown(kilim_area area, int by)
{
    return (kilim_area){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

static bool leaves_grid(const kl_ldtk_values *grid, kilim_area area)
{
    return !kl_area_holds((kilim_area){0, 0, grid->columns, grid->rows}, area);
}

void kl_auto_layer_outdate(kl_auto_layer *layer, const kl_rule_input *input, kilim_area cells)
{
    if (kl_area_is_empty(cells) || (input != layer->source && input != layer->killer)) return;
    if (input == layer->source) {
        kilim_area blocks = kl_ldtk_blocks_around(&input->now, cells);
        if (layer->can_skip && leaves_grid(&input->now, grown(blocks, 2 * layer->radius))) cells = blocks;
        cells = grown(cells, layer->radius);
    }
    cells = kl_area_intersection(cells, (kilim_area){0, 0, layer->columns, layer->rows});
    layer->outdated = kl_area_union(layer->outdated, cells);
}

static bool is_as_loaded(const kl_rule_input *input, kilim_area area)
{
    area = kl_area_intersection(area, (kilim_area){0, 0, input->now.columns, input->now.rows});
    for (int y = area.y; !kl_area_is_empty(area) && y < area.y + area.height; y++) {
        ptrdiff_t first = (ptrdiff_t)y * input->now.columns + area.x;
        if (memcmp(input->now.values + first, input->loaded.values + first, (size_t)area.width * sizeof(uint16_t)) != 0)
            return false;
    }
    return true;
}

static bool reads_what_was_loaded(const kl_auto_layer *layer, kilim_coord cell)
{
    kilim_area own = {cell.x, cell.y, 1, 1}, read = grown(own, layer->radius);
    if (layer->can_skip && leaves_grid(&layer->source->now, read))
        read = kl_ldtk_blocks_around(&layer->source->now, read);
    return is_as_loaded(layer->source, read) && (!layer->killer || is_as_loaded(layer->killer, own));
}

static bool holds_what_was_found(const kl_auto_layer *layer, uint32_t number)
{
    const kl_stacked_tile *tiles = layer->stack.tiles.items;
    for (size_t i = 0; i < layer->found.count; i++, number = tiles[number].next) {
        if (!number) return false;
        const kl_stacked_tile *held = &tiles[number], *found = &layer->found.items[i];
        if (held->rule != found->rule || held->tile != found->tile || held->flips != found->flips ||
            held->at.x != found->at.x || held->at.y != found->at.y || held->opacity != found->opacity)
            return false;
    }
    return !number;
}

static bool redo_cell(kl_auto_layer *layer, kilim_coord cell)
{
    ptrdiff_t n = (ptrdiff_t)cell.y * layer->columns + cell.x;
    uint32_t *shown = &layer->shown[n], baked = layer->baked[n];
    bool is_untouched = reads_what_was_loaded(layer, cell);
    if (!is_untouched && !kl_auto_layer_find_tiles(layer, cell, NULL)) return false;
    if (is_untouched || holds_what_was_found(layer, baked)) {
        if (*shown != baked && !clear_list(layer, shown, true, NULL)) return false;
        *shown = baked;
    } else if (!holds_what_was_found(layer, *shown)) {
        if (!clear_list(layer, shown, true, NULL) || !fill_list(layer, shown, false, NULL)) return false;
    }
    for (uint32_t number = *shown; number; number = layer->stack.tiles.items[number].next)
        if (!kl_stack_insert(&layer->stack, number, NULL)) return false;
    return true;
}

bool kl_auto_layer_update(kl_auto_layer *layer)
{
    kilim_area area = layer->outdated;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (!redo_cell(layer, (kilim_coord){x, y})) return false;
    layer->outdated = (kilim_area){0};
    return kl_stack_settle(&layer->stack, NULL);
}
