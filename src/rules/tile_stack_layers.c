/* How a stack's tiles become cells and objects. A game may remove any of the layers, and what would go there is then
 * left out. While a load runs, it is the load that counts references and records changes. */
#include "image/image.h"
#include "rules/tile_stack.h"

#include <stdio.h>
#include <string.h>

static bool is_loading(const kl_tile_stack *stack)
{
    return stack->budget != NULL;
}

static bool spend(const kl_tile_stack *stack, kl_limit limit, kilim_error *error)
{
    return !is_loading(stack) || kl_budget_spend(stack->budget, limit, 1, stack->map->info.path, 0, error);
}

bool kl_stack_find_tile(const kl_tile_stack *stack, kilim_coord pixel, const kilim_tile **tile, kilim_error *error)
{
    *tile = NULL;
    if (!stack->tileset) return true;
    const kilim_tileset_info *info = &stack->tileset->info;
    int pitch = info->tile_width + info->spacing, x = pixel.x - info->margin, y = pixel.y - info->margin;
    if (x >= 0 && y >= 0 && x % pitch == 0 && y % pitch == 0 && x / pitch < info->columns)
        *tile =
            kilim_tileset_tile_at(stack->tileset, (size_t)(y / pitch) * (size_t)info->columns + (size_t)(x / pitch));
    if (*tile || !info->image) return true;
    kilim_area source = kl_area_intersection((kilim_area){pixel.x, pixel.y, stack->side, stack->side},
                                             (kilim_area){0, 0, info->image->info.width, info->image->info.height});
    if (kl_area_is_empty(source)) return true;
    *tile = kl_map_scenery_tile(stack->map, info->image, source, error);
    return *tile != NULL;
}

/* Where art of that size starts, in a square that starts at 0. */
static double start_in_square(const kl_tile_stack *stack, double pivot, int size, bool flipped)
{
    double start = pivot * (stack->grid - stack->side);
    return flipped ? stack->grid - start - size : start;
}

kl_box kl_stack_box(const kl_tile_stack *stack, const kl_stacked_tile *tile)
{
    kilim_area size = tile->tile ? tile->tile->source : (kilim_area){0, 0, stack->side, stack->side};
    return kl_box_moved(
        (kl_box){0, 0, size.width, size.height},
        tile->at.x + start_in_square(stack, stack->pivot.x, size.width, tile->flips & KILIM_CELL_FLIP_X),
        tile->at.y + start_in_square(stack, stack->pivot.y, size.height, tile->flips & KILIM_CELL_FLIP_Y));
}

/* A tile stands on the bottom-left corner of its cell. */
bool kl_stack_find_cell(const kl_tile_stack *stack, const kl_stacked_tile *tile, kilim_coord *cell)
{
    const kilim_grid *grid = &stack->map->info.grid;
    kl_box box = kl_stack_box(stack, tile);
    double x = box.left / grid->tile_width, y = box.bottom / grid->tile_height - 1;
    *cell = (kilim_coord){(int)kl_clamp(x, 0, grid->width), (int)kl_clamp(y, 0, grid->height)};
    return tile->tile && !tile->tile->tileset->info.fit_to_grid && tile->opacity == 1 && stack->scaling.xx == 1 &&
           cell->x == x && cell->y == y && x < grid->width && y < grid->height;
}

bool kl_stack_cut(const kl_tile_stack *stack, const kl_stacked_tile *tile, const kilim_tile **part, kl_box *box,
                  kilim_error *error)
{
    kl_box whole = *box = kl_stack_box(stack, tile), shown = kl_box_intersection(whole, stack->inside);
    *part = tile->tile;
    if (!tile->tile || !tile->tile->image || !kl_boxes_overlap(whole, stack->inside)) return true;
    int left = (int)(shown.left - whole.left), right = (int)(whole.right - shown.right);
    int top = (int)(shown.top - whole.top), bottom = (int)(whole.bottom - shown.bottom);
    kilim_area from = tile->tile->source;
    kilim_area source = {from.x + (tile->flips & KILIM_CELL_FLIP_X ? right : left),
                         from.y + (tile->flips & KILIM_CELL_FLIP_Y ? bottom : top), from.width - left - right,
                         from.height - top - bottom};
    if (kl_areas_equal(source, from) || kl_area_is_empty(source)) return true;
    *box = (kl_box){whole.left + left, whole.top + top, whole.right - right, whole.bottom - bottom};
    *part = kl_map_scenery_tile(stack->map, tile->tile->image, source, error);
    return *part != NULL;
}

static bool holds_cells(int depth)
{
    return depth % 2 == 0 && depth != KL_DEPTH_OUTSIDE;
}

static const char *make_name(const kl_tile_stack *stack, int depth)
{
    char part[32] = "outside";
    if (depth != KL_DEPTH_OUTSIDE)
        snprintf(part, sizeof part, "%s%d", holds_cells(depth) ? "tiles" : "loose", depth / 2 + 1);
    const char *group_name = stack->ruled_name ? stack->ruled_name : stack->group->info.name;
    size_t size = strlen(group_name) + strlen(part) + 2;
    char *name = kl_arena_allocate(&stack->map->pool->arena, size, 1);
    if (name) snprintf(name, size, "%s.%s", group_name, part);
    return name;
}

/* The nearest of the stack's layers that is still in the group, looking up or down from a depth. */
static const kilim_layer *find_neighbour(const kl_tile_stack *stack, int depth, int step)
{
    for (depth += step; depth >= 0 && depth < KL_DEPTH_COUNT; depth += step)
        if (kl_layer_is_listed(stack->layers[depth]) && stack->layers[depth]->info.parent == stack->group)
            return stack->layers[depth];
    return NULL;
}

static void mark_if_ruled(const kl_tile_stack *stack, int depth)
{
    kilim_layer *layer = stack->layers[depth];
    if (!layer || !stack->ruled_name) return;
    layer->marks = KL_RULED;
    layer->origin.key = kl_ruled_layer_key(stack->ruled_name, depth);
}

void kl_stack_give_to_rules(kl_tile_stack *stack)
{
    stack->ruled_name = stack->group->info.name;
    for (int depth = 0; depth < KL_DEPTH_COUNT; depth++) mark_if_ruled(stack, depth);
}

bool kl_stack_add_layer(kl_tile_stack *stack, int depth, kilim_error *error)
{
    if (stack->layers[depth] || stack->group->presence == KL_DESTROYED) return true;
    if (!spend(stack, KL_LIMIT_LAYERS, error)) return false;
    const char *name = make_name(stack, depth);
    kilim_layer_kind kind = holds_cells(depth) ? KILIM_LAYER_TILES : KILIM_LAYER_OBJECTS;
    kilim_layer *layer = name ? kl_layer_add(stack->group, kind) : NULL;
    if (!layer) return kl_fail_memory(error);
    layer->info.name = name;
    layer->info.index_order = kind == KILIM_LAYER_OBJECTS;
    layer->info.visible = stack->visible && depth != KL_DEPTH_OUTSIDE;
    layer->origin.is_spare = !is_loading(stack);

    const kilim_layer *behind = find_neighbour(stack, depth, -1), *in_front = find_neighbour(stack, depth, 1);
    if (behind || in_front)
        kl_layer_put(layer, stack->group, behind ? kl_link_index(&behind->link) + 1 : kl_link_index(&in_front->link));
    kl_layer_retain(stack->layers[depth] = layer);
    mark_if_ruled(stack, depth);
    return true;
}

void kl_stack_drop_layer(kl_tile_stack *stack, int depth)
{
    kilim_layer *layer = stack->layers[depth];
    if (!layer) return;
    layer->marks = 0; /* so that it does not count as one that the game has removed */
    kl_layer_destroy(layer);
    kl_layer_release(stack->map->store, layer);
    stack->layers[depth] = NULL;
}

static bool write_cell(const kl_tile_stack *stack, kilim_layer *layer, const kl_stacked_tile *tile, kilim_cell cell)
{
    kilim_coord at;
    kl_stack_find_cell(stack, tile, &at);
    if (is_loading(stack)) return kl_cells_set(&layer->cells, &stack->map->store->allocator, at.x, at.y, cell);
    return kl_layer_write_ruled_cell(layer, at, cell);
}

static kilim_object_info describe(const kl_stacked_tile *tile, const kilim_tile *part, kl_box box, kilim_layer *layer)
{
    kilim_object_info info = KL_BLANK_OBJECT;
    bool is_centred = part && part->tileset->info.object_alignment == KILIM_ALIGN_BOTTOM;
    info.layer = layer;
    info.id = tile->object_id;
    info.shape = KILIM_SHAPE_TILE;
    info.tile = part;
    info.x = is_centred ? (box.left + box.right) / 2 : box.left;
    info.y = box.bottom;
    info.width = box.right - box.left;
    info.height = box.bottom - box.top;
    info.opacity = tile->opacity;
    info.flips = tile->flips;
    return info;
}

/* The object of a cut tile does not inherit from the whole one, so it has that one's properties as its own. */
static bool give_properties(kilim_object *object, const kilim_tile *whole)
{
    if (!whole || !whole->properties) return true;
    if (object->info.tile == whole) return kl_object_inherit(object, whole->properties);
    object->info.properties = kl_properties_copy(object->info.layer->map->store, whole->properties);
    return object->info.properties != NULL;
}

static bool add_object(kl_tile_stack *stack, kl_stacked_tile *tile, kilim_layer *layer, kilim_error *error)
{
    const kilim_tile *part;
    kl_box box;
    if (!spend(stack, KL_LIMIT_OBJECTS, error) || !kl_stack_cut(stack, tile, &part, &box, error)) return false;
    kilim_object *object = kl_object_add(layer);
    if (!object) return kl_fail_memory(error);
    if (is_loading(stack)) tile->object_id = ++*stack->last_object_id;
    object->info = describe(tile, part, kl_transform_box(&stack->scaling, box), layer);
    object->actor.serial = tile->order;
    if (!is_loading(stack)) kl_object_retain_values(stack->map->store, object);

    if (!give_properties(object, tile->tile) || !(is_loading(stack) || kl_object_put(object, layer, tile->order))) {
        if (!is_loading(stack)) {
            kl_object_retain(object);
            kl_object_detach(object); /* destroying would shrink the index, which a checkpoint needs */
            kl_object_release(stack->map->store, object);
        }
        return kl_fail_memory(error);
    }
    kl_object_retain(tile->object = object);
    return true;
}

/* A tileset that the game has removed from the map has no gids there. */
static bool can_show(const kl_tile_stack *stack, const kilim_layer *layer, const kilim_tile *tile)
{
    if (!layer || layer->presence == KL_DESTROYED) return false;
    return !tile || is_loading(stack) || kl_map_find_tileset(stack->map, tile->tileset) < stack->map->tilesets.count;
}

bool kl_stack_show(kl_tile_stack *stack, kl_stacked_tile *tile, int depth, kilim_error *error)
{
    if (!kl_stack_add_layer(stack, depth, error)) return false;
    kilim_layer *layer = stack->layers[depth];
    bool is_shown = can_show(stack, layer, tile->tile);
    if (is_shown && holds_cells(depth)) {
        kilim_cell cell = (tile->tile->tileset->info.first_gid + tile->tile->id) | tile->flips;
        if (!spend(stack, KL_LIMIT_CELLS, error)) return false;
        if (!write_cell(stack, layer, tile, cell)) return kl_fail_memory(error);
    } else if (is_shown && !add_object(stack, tile, layer, error)) {
        return false;
    }
    tile->depth = (int16_t)depth;
    return true;
}

void kl_stack_hide(kl_tile_stack *stack, kl_stacked_tile *tile)
{
    if (tile->depth == KL_NOT_SHOWN) return;
    kilim_layer *layer = stack->layers[tile->depth];
    if (holds_cells(tile->depth) && can_show(stack, layer, NULL))
        write_cell(stack, layer, tile, 0); /* emptying a cell cannot fail */
    if (tile->object && tile->object->presence == KL_ATTACHED)
        (stack->keeps_objects ? kl_object_detach : kl_object_destroy)(tile->object);
    kl_object_release(stack->map->store, tile->object);
    tile->object = NULL;
    tile->depth = KL_NOT_SHOWN;
}
