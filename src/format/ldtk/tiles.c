/* The tiles that a layer lists, on their way into a stack, which spreads them over the map's layers. */
#include "format/ldtk/ldtk.h"

#include <stdlib.h>

static const kilim_tile *find_tile(kl_ldtk_layer *layer, const kl_node *node, kilim_coord pixel)
{
    kl_loader *loader = layer->level->loader;
    const kilim_tile *tile = NULL;
    if (!kl_loader_ok(loader) || !kl_stack_find_tile(&layer->stack, pixel, &tile, &loader->error)) return NULL;
    if (tile || layer->has_unknown_tile || (layer->tileset && layer->tileset->missing)) return tile;
    layer->has_unknown_tile = true;
    kl_loader_flag(loader, node, KILIM_WARNING_UNKNOWN_TILE, "layer \"%s\" uses the tile at %d,%d, %s",
                   layer->group->info.name, pixel.x, pixel.y,
                   layer->tileset ? "which is outside its image" : "but has no tileset");
    return NULL;
}

/* "d" holds the rule and the cell of an auto-layer's tile. Any other tile belongs to the cell that it lies in. */
static void read_origin(const kl_ldtk_layer *layer, const kl_node *node, kl_stacked_tile *tile)
{
    const kl_node *list = layer->type == KL_LDTK_TILES ? NULL : kl_node_child(node, "d");
    const kl_node *rule = list ? list->first : NULL, *cell = rule ? rule->next : NULL;
    int column = kl_max(kl_min(tile->at.x / layer->grid, layer->columns - 1), 0);
    int row = kl_max(kl_min(tile->at.y / layer->grid, layer->rows - 1), 0);
    double number = (double)row * layer->columns + column;
    tile->rule = -1;
    if (cell && rule->kind == KL_NODE_NUMBER && cell->kind == KL_NODE_NUMBER) {
        tile->rule = (int)kl_clamp((double)strtoll(rule->text, NULL, 10), -1, INT_MAX);
        number = (double)strtoll(cell->text, NULL, 10);
    }
    tile->cell = (int)kl_clamp(fmin(number, (double)layer->columns * layer->rows - 1), 0, INT_MAX);
}

static kl_stacked_tile read_tile(kl_ldtk_layer *layer, const kl_node *node)
{
    double at[] = {0, 0}, source[] = {0, 0};
    if (!kl_node_child(node, "px") || !kl_node_child(node, "src"))
        kl_node_fail(node, KILIM_ERROR_FORMAT, "a tile needs \"px\" and \"src\"; save the project with a newer LDtk");
    kl_ldtk_read_numbers(node, "px", at, 2);
    kl_ldtk_read_numbers(node, "src", source, 2);
    int flips = kl_node_int(node, "f", 0, 0, 3);
    kl_stacked_tile tile = {.opacity = kl_clamp(kl_node_double(node, "a", 1, DBL_MAX), 0, 1),
                            .at = {(int)at[0], (int)at[1]},
                            .flips = (flips & 1 ? KILIM_CELL_FLIP_X : 0) | (flips & 2 ? KILIM_CELL_FLIP_Y : 0),
                            .is_baked = true};
    tile.tile = find_tile(layer, node, (kilim_coord){(int)source[0], (int)source[1]});
    read_origin(layer, node, &tile);
    return tile;
}

void kl_ldtk_read_tiles(kl_ldtk_layer *layer, const char *list, bool visible)
{
    kl_loader *loader = layer->level->loader;
    kl_tile_stack *stack = &layer->stack;
    *stack = (kl_tile_stack){.group = layer->group,
                             .tileset = layer->tileset,
                             .grid = layer->grid,
                             .inside = layer->inside,
                             .scaling = layer->scaling,
                             .visible = visible,
                             .budget = &loader->budget,
                             .last_object_id = &layer->level->last_object_id};
    stack->pivot.x = kl_node_double(layer->definition, "tilePivotX", 0, 1);
    stack->pivot.y = kl_node_double(layer->definition, "tilePivotY", 0, 1);
    kl_stack_begin(stack);
    if (kl_loader_ok(loader) && kl_node_value(layer->node, "__tilesetDefUid"))
        kl_stack_add_layer(stack, 0, &loader->error);

    uint64_t order = 0;
    for (const kl_node *node = kl_node_first_item(layer->node, list, ""); node && kl_node_ok(node); node = node->next) {
        kl_stacked_tile tile = read_tile(layer, node);
        tile.order = ++order;
        if (kl_loader_ok(loader)) kl_stack_create_tile(stack, &tile, &loader->error);
    }
    kl_ldtk_reserve_serials(layer->level, order);
}

void kl_ldtk_reserve_serials(const kl_ldtk_level *level, uint64_t highest_order)
{
    kilim_map *top = kl_map_top(level->map);
    if (top->actor_count < highest_order) top->actor_count = highest_order;
}

void kl_ldtk_show_tiles(kl_loader *loader, kl_tile_stack *stack)
{
    if (kl_loader_ok(loader)) kl_stack_show_all(stack, &loader->error);
}
