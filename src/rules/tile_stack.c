/* The order of a stack's tiles. Each square has a list of the tiles that cover it, from the top down. Depths never rise
 * down such a list, so a tile's depth follows from the tiles right below it. */
#include "rules/tile_stack.h"

#include "base/sort.h"

static const kilim_allocator *allocator_of(const kl_tile_stack *stack)
{
    return &stack->map->store->allocator;
}

void kl_stack_begin(kl_tile_stack *stack)
{
    stack->map = stack->group->map;
    stack->side = stack->tileset ? stack->tileset->info.tile_width : stack->grid;
    kl_layer_retain(stack->group);
    kl_tileset_retain(stack->tileset);
}

void kl_stack_clear(kl_tile_stack *stack)
{
    if (!stack->map) return;
    kl_store *store = stack->map->store;
    for (size_t i = 1; i < stack->tiles.count; i++) {
        kl_object_release(store, stack->tiles.items[i].object);
        kl_tile_release(store, stack->tiles.items[i].tile);
    }
    for (int depth = 0; depth < KL_DEPTH_COUNT; depth++) kl_layer_release(store, stack->layers[depth]);
    kl_layer_release(store, stack->group);
    kl_tileset_release(store, stack->tileset);
    kl_cells_clear(&stack->tops, &store->allocator);
    kl_free(&store->allocator, stack->tiles.items);
    kl_free(&store->allocator, stack->queue.items);
    *stack = (kl_tile_stack){0};
}

/* By a quarter, where other arrays double: this one is most of a large level's memory. */
static bool grow_tiles(kl_tile_stack *stack)
{
    size_t capacity = stack->tiles.capacity + stack->tiles.capacity / 4 + 64;
    kl_stacked_tile *items = kl_reallocate(allocator_of(stack), stack->tiles.items, capacity, sizeof *items);
    if (!items) return false;
    stack->tiles.items = items;
    stack->tiles.capacity = capacity;
    return true;
}

uint32_t kl_stack_create_tile(kl_tile_stack *stack, const kl_stacked_tile *tile, kilim_error *error)
{
    uint32_t number = stack->first_free;
    if (number) {
        stack->first_free = stack->tiles.items[number].next;
    } else {
        number = stack->tiles.count ? (uint32_t)stack->tiles.count : 1;
        if (number > KILIM_CELL_GID || (number >= stack->tiles.capacity && !grow_tiles(stack))) {
            kl_fail_memory(error);
            return 0;
        }
        stack->tiles.count = number + 1;
    }
    stack->tiles.items[number] = *tile;
    stack->tiles.items[number].depth = KL_NOT_SHOWN;
    kl_tile_retain(tile->tile);
    return number;
}

void kl_stack_destroy_tile(kl_tile_stack *stack, uint32_t number)
{
    kl_tile_release(stack->map->store, stack->tiles.items[number].tile);
    stack->tiles.items[number] = (kl_stacked_tile){.next = stack->first_free};
    stack->first_free = number;
}

/* Makes room for all that one step queues: a tile, and two more for each of its squares. */
static bool reserve_queue(kl_tile_stack *stack, kilim_error *error)
{
    return KL_RESERVE(allocator_of(stack), stack->queue, stack->queue.count + 9) || kl_fail_memory(error);
}

static void enqueue(kl_tile_stack *stack, uint32_t number)
{
    if (!number) return;
    kl_queued_tile *heap = stack->queue.items, added = {stack->tiles.items[number].order, number};
    size_t at = stack->queue.count++;
    for (; at && heap[(at - 1) / 2].order > added.order; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

static void dequeue(kl_tile_stack *stack)
{
    size_t count = --stack->queue.count, at = 0;
    kl_queued_tile *heap = stack->queue.items, last = heap[count];
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap[child + 1].order < heap[child].order;
        if (last.order <= heap[child].order) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

/* No tile is larger than a square, so it covers at most two by two. One outside the level covers none. */
typedef struct squares {
    kilim_coord at[4];
    int count;
} squares;

static int square_at(const kl_tile_stack *stack, double pixel)
{
    return (int)kl_clamp(floor(pixel / stack->side), 1 - KL_MAX_CELL_COORD, KL_MAX_CELL_COORD - 2);
}

static squares squares_under(const kl_tile_stack *stack, const kl_stacked_tile *tile)
{
    squares under = {0};
    kl_box box = kl_stack_box(stack, tile);
    if (!kl_boxes_overlap(box, stack->inside)) return under;
    int left = square_at(stack, box.left), right = kl_min(square_at(stack, ceil(box.right) - 1), left + 1);
    int top = square_at(stack, box.top), bottom = kl_min(square_at(stack, ceil(box.bottom) - 1), top + 1);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) under.at[under.count++] = (kilim_coord){x, y};
    return under;
}

static uint32_t *below(const kl_tile_stack *stack, uint32_t number, kilim_coord square)
{
    return &stack->tiles.items[number].below[(square.x & 1) + (square.y & 1) * 2];
}

/* The tile that lies right above a tile in a square, or would if that were inserted. */
static uint32_t find_above(const kl_tile_stack *stack, uint32_t number, kilim_coord square)
{
    const kl_stacked_tile *tiles = stack->tiles.items;
    uint32_t above = 0, next = kl_cells_get(&stack->tops, square.x, square.y);
    for (; next && next != number && tiles[next].order >= tiles[number].order; next = *below(stack, next, square))
        above = next;
    return above;
}

/* Fails only for a square's first tile. */
static bool put_under(kl_tile_stack *stack, uint32_t above, kilim_coord square, uint32_t number)
{
    if (!above) return kl_cells_set(&stack->tops, allocator_of(stack), square.x, square.y, number);
    *below(stack, above, square) = number;
    enqueue(stack, above);
    return true;
}

static void unlink_tile(kl_tile_stack *stack, uint32_t number, kilim_coord square)
{
    put_under(stack, find_above(stack, number, square), square, *below(stack, number, square));
}

bool kl_stack_insert(kl_tile_stack *stack, uint32_t number, kilim_error *error)
{
    kl_stacked_tile *tile = &stack->tiles.items[number];
    if (tile->is_inserted) return true;
    if (!reserve_queue(stack, error)) return false;
    squares under = squares_under(stack, tile);
    for (int i = 0; i < under.count; i++) {
        kilim_coord square = under.at[i];
        uint32_t above = find_above(stack, number, square);
        *below(stack, number, square) =
            above ? *below(stack, above, square) : kl_cells_get(&stack->tops, square.x, square.y);
        if (put_under(stack, above, square, number)) continue;
        while (i--) unlink_tile(stack, number, under.at[i]);
        return kl_fail_memory(error);
    }
    tile->is_inserted = true;
    enqueue(stack, number);
    return true;
}

bool kl_stack_remove(kl_tile_stack *stack, uint32_t number, kilim_error *error)
{
    kl_stacked_tile *tile = &stack->tiles.items[number];
    if (!tile->is_inserted) return true;
    if (!reserve_queue(stack, error)) return false;
    squares under = squares_under(stack, tile);
    kl_stack_hide(stack, tile);
    for (int i = 0; i < under.count; i++) unlink_tile(stack, number, under.at[i]);
    tile->is_inserted = false;
    return true;
}

static int choose_depth(const kl_tile_stack *stack, uint32_t number, const squares *under)
{
    if (!under->count) return KL_DEPTH_OUTSIDE;
    int highest = -1;
    for (int i = 0; i < under->count; i++) {
        uint32_t covered = *below(stack, number, under->at[i]);
        if (covered) highest = kl_max(highest, stack->tiles.items[covered].depth);
    }
    kilim_coord cell;
    if (kl_stack_find_cell(stack, &stack->tiles.items[number], &cell)) return kl_min((highest + 2) & ~1, KL_LAST_DEPTH);
    return kl_max(highest, 0) | 1;
}

/* A tile that rises into a cell takes it from one above, which then has to rise too. */
static void free_cell(kl_tile_stack *stack, uint32_t number, int depth, kilim_coord square)
{
    kl_stacked_tile *tiles = stack->tiles.items;
    kilim_coord wanted, held;
    if (depth % 2 || !kl_stack_find_cell(stack, &tiles[number], &wanted)) return;
    for (uint32_t n = kl_cells_get(&stack->tops, square.x, square.y); n != number; n = *below(stack, n, square)) {
        if (tiles[n].depth != depth || !kl_stack_find_cell(stack, &tiles[n], &held) || held.x != wanted.x ||
            held.y != wanted.y)
            continue;
        kl_stack_hide(stack, &tiles[n]);
        enqueue(stack, n);
        return;
    }
}

static bool settle_tile(kl_tile_stack *stack, uint32_t number, kilim_error *error)
{
    kl_stacked_tile *tile = &stack->tiles.items[number];
    squares under = squares_under(stack, tile);
    int depth = choose_depth(stack, number, &under);
    if (depth == tile->depth) return true;
    for (int i = 0; i < under.count; i++) {
        enqueue(stack, find_above(stack, number, under.at[i]));
        free_cell(stack, number, depth, under.at[i]);
    }
    kl_stack_hide(stack, tile);
    return kl_stack_show(stack, tile, depth, error);
}

bool kl_stack_settle(kl_tile_stack *stack, kilim_error *error)
{
    while (stack->queue.count) {
        if (!reserve_queue(stack, error)) return false;
        kl_queued_tile first = stack->queue.items[0];
        const kl_stacked_tile *tile = &stack->tiles.items[first.number];
        dequeue(stack);
        /* It may have been removed since it was queued, and its number given to another. */
        if (!tile->is_inserted || tile->order != first.order || settle_tile(stack, first.number, error)) continue;
        enqueue(stack, first.number);
        return false;
    }
    if (stack->queue.capacity < 4096) return true;
    kl_free(allocator_of(stack), stack->queue.items);
    stack->queue.items = NULL;
    stack->queue.capacity = 0;
    return true;
}

bool kl_stack_show_all(kl_tile_stack *stack, kilim_error *error)
{
    kl_sort_keys keys = {0};
    bool done = KL_RESERVE(allocator_of(stack), keys, stack->tiles.count);
    for (uint32_t number = 1; done && number < stack->tiles.count; number++) {
        uint64_t order = stack->tiles.items[number].order; /* 0 for a free number */
        if (order) keys.items[keys.count++] = (kl_sort_key){(int64_t)order, number, number};
    }
    done = (done && kl_sort(&keys, allocator_of(stack))) || kl_fail_memory(error);
    for (size_t i = 0; done && i < keys.count; i++)
        done = kl_stack_insert(stack, keys.items[i].index, error) && kl_stack_settle(stack, error);
    kl_free(allocator_of(stack), keys.items);
    return done;
}
