#include "rules/ldtk_level.h"

#include <string.h>

/* The map's cells that one cell of an input covers. */
static kilim_area square_of(const kl_rule_input *input, int x, int y)
{
    return kl_clip_to_room(input->layer->map, kl_area_scaled((kilim_area){x, y, 1, 1}, input->span));
}

/* Any cell that is none of the IntGrid's values counts as empty. */
static uint16_t value_of(const kl_rule_input *input, kilim_cell cell)
{
    uint32_t id = (cell & KILIM_CELL_GID) - input->palette->info.first_gid;
    return id < (uint32_t)input->now.value_count && input->now.groups[id] != KL_LDTK_NO_VALUE ? (uint16_t)id : 0;
}

static uint16_t find_tiles(const kl_rule_input *input, kilim_area square)
{
    for (const kilim_layer *layer = kilim_layer_child_at(input->layer, 0); layer; layer = kl_layer_next(layer))
        for (int y = square.y; y < square.y + square.height; y++)
            for (int x = square.x; x < square.x + square.width; x++)
                if (kilim_layer_get_cell(layer, x, y)) return KL_HAS_TILE;
    return 0;
}

/* Where an IntGrid's cells are larger than the map's, a value fills all of its square. */
static bool spread(kilim_layer *layer, kilim_area square, kilim_cell cell)
{
    bool done = true;
    for (int y = square.y; y < square.y + square.height; y++)
        for (int x = square.x; x < square.x + square.width; x++)
            if (kl_cells_get(&layer->cells, x, y) != cell)
                done &= kl_layer_write_cells(layer, (kilim_area){x, y, 1, 1}, &cell, 1);
    return done;
}

/* Of the cells that were written in a square, the first that differs from its value gives it a new one. */
static bool read_value(const kl_rule_input *input, kilim_area square, kilim_area written, uint16_t *value)
{
    written = kl_area_intersection(written, square);
    for (int y = written.y; y < written.y + written.height; y++) {
        for (int x = written.x; x < written.x + written.width; x++) {
            kilim_cell cell = kl_cells_get(&input->layer->cells, x, y);
            if (value_of(input, cell) == *value) continue;
            *value = value_of(input, cell);
            return spread(input->layer, square, cell);
        }
    }
    return true;
}

static bool read_changes(kl_level_rules *level, kl_rule_input *input, kilim_area written)
{
    int right = kl_min((written.x + written.width - 1) / input->span, input->now.columns - 1);
    int bottom = kl_min((written.y + written.height - 1) / input->span, input->now.rows - 1);
    uint16_t *values = kl_unconst(input->now.values);
    kilim_area changed = {0};
    bool done = true;
    for (int y = kl_max(written.y, 0) / input->span; y <= bottom; y++) {
        for (int x = kl_max(written.x, 0) / input->span; x <= right; x++) {
            uint16_t *value = &values[(ptrdiff_t)y * input->now.columns + x], old = *value;
            if (input->palette)
                done &= read_value(input, square_of(input, x, y), written, value);
            else if (!(old & KL_IS_FIXED))
                *value = find_tiles(input, square_of(input, x, y));
            if (*value != old) changed = kl_area_union(changed, (kilim_area){x, y, 1, 1});
        }
    }
    for (kl_auto_layer *layer = level->layers; layer; layer = layer->next) kl_auto_layer_outdate(layer, input, changed);
    return done;
}

static bool follow(kl_map_rules *rules, kilim_layer *layer, kilim_area area)
{
    kl_level_rules *level = (kl_level_rules *)rules;
    kl_rule_input *input = level->inputs;
    while (input && input->layer != (input->palette ? layer : layer->info.parent)) input = input->next;
    if (!input) return true;
    bool done = read_changes(level, input, area);
    for (kl_auto_layer *ruled = level->layers; ruled; ruled = ruled->next) done &= kl_auto_layer_update(ruled);
    return done;
}

static void destroy(kl_map_rules *rules, kl_store *store)
{
    kl_level_rules *level = (kl_level_rules *)rules;
    for (kl_auto_layer *layer = level->layers; layer; layer = layer->next) {
        kl_stack_clear(&layer->stack);
        kl_free(&store->allocator, layer->found.items);
    }
    for (kl_rule_input *input = level->inputs; input; input = input->next) {
        kl_layer_release(store, input->layer);
        kl_tileset_release(store, input->palette);
    }
}

/* NULL past the last slot. */
static kl_tile_stack *stack_of(const kl_map_rules *rules, size_t slot)
{
    kl_auto_layer *layer = ((const kl_level_rules *)rules)->layers;
    for (; layer && slot >= KL_DEPTH_COUNT; slot -= KL_DEPTH_COUNT) layer = layer->next;
    return layer ? &layer->stack : NULL;
}

static bool read_slot(const kl_map_rules *rules, size_t slot, kilim_layer **layer, uint32_t *key)
{
    const kl_tile_stack *stack = stack_of(rules, slot);
    if (!stack) return false;
    *layer = stack->layers[slot % KL_DEPTH_COUNT];
    *key = kl_ruled_layer_key(stack->ruled_name, (int)(slot % KL_DEPTH_COUNT));
    return true;
}

static bool fill_slot(kl_map_rules *rules, size_t slot)
{
    return kl_stack_add_layer(stack_of(rules, slot), (int)(slot % KL_DEPTH_COUNT), NULL);
}

static void clear_slot(kl_map_rules *rules, size_t slot)
{
    kl_stack_drop_layer(stack_of(rules, slot), (int)(slot % KL_DEPTH_COUNT));
}

kl_level_rules *kl_level_rules_of(kilim_map *map)
{
    if (map->origin.rules) return (kl_level_rules *)map->origin.rules;
    kl_level_rules *level = kl_arena_allocate(&map->pool->arena, 1, sizeof *level);
    if (!level) return NULL;
    level->base = (kl_map_rules){
        follow, destroy, read_slot, fill_slot, clear_slot, kl_level_begin_checkpoint, kl_level_end_checkpoint, 0};
    map->origin.rules = &level->base;
    return level;
}

static void read_values(const kl_rule_input *input, uint16_t *value)
{
    for (int y = 0; y < input->now.rows; y++)
        for (int x = 0; x < input->now.columns; x++)
            *value++ = value_of(input, kl_cells_get(&input->layer->cells, x * input->span, y * input->span));
}

static void read_tiles(const kl_rule_input *input, const kl_tile_stack *tiles, uint16_t *values)
{
    int columns = input->now.columns, count = columns * input->now.rows;
    for (size_t i = 1; i < tiles->tiles.count; i++)
        if (tiles->tiles.items[i].cell < count) values[tiles->tiles.items[i].cell] = KL_HAS_TILE;
    for (int n = 0; n < count; n++)
        if (values[n] != find_tiles(input, square_of(input, n % columns, n / columns))) values[n] |= KL_IS_FIXED;
}

bool kl_level_add_input(kl_level_rules *level, kl_rule_input *input, const kl_tile_stack *tiles)
{
    size_t count = (size_t)input->now.columns * (size_t)input->now.rows;
    uint16_t *values = kl_arena_allocate(&input->layer->map->pool->arena, 2 * count, sizeof *values);
    if (!values) return false;
    if (input->palette)
        read_values(input, values);
    else
        read_tiles(input, tiles, values);
    input->now.values = values;
    input->loaded = input->now;
    input->loaded.values = memcpy(values + count, values, count * sizeof *values);

    kl_layer_retain(input->layer);
    kl_tileset_retain(input->palette);
    input->next = level->inputs;
    level->inputs = input;
    return true;
}

/* It goes by names and properties, so that it also serves a level that was converted to one of Tiled's formats. */
kilim_cell kilim_layer_find_value_cell(const kilim_layer *values, int value)
{
    const kilim_layer *group = values ? values->info.parent : NULL;
    for (size_t i = 0; group && value > 0 && i < values->map->tilesets.count; i++) {
        const kilim_tileset *tileset = values->map->tilesets.items[i];
        const kilim_tile *tile = kilim_tileset_find_tile(tileset, (uint32_t)value);
        if (tile && kilim_properties_get_int(tile->properties, "ldtk:value", 0) == value &&
            strcmp(tileset->info.name, group->info.name) == 0)
            return tileset->info.first_gid + tile->id;
    }
    return 0;
}
