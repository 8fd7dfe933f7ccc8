/* A copy of all that a level's rules keep and have put into its layers. Running the rules backwards would need memory,
 * and going back to a checkpoint needs none. */
#include "rules/ldtk_level.h"

#include <string.h>

typedef struct saved_layer {
    struct saved_layer *next;
    kl_auto_layer *layer;
    kl_stacked_tile *tiles; /* with a reference to each one's tile and object, once the checkpoint is complete */
    kl_queued_tile *queue;
    uint32_t *shown;
    size_t tile_count, queue_count;
    uint32_t first_free;
    kilim_area outdated;
    kl_cells tops, cells[KL_DEPTH_COUNT];
    bool had_layer[KL_DEPTH_COUNT];
} saved_layer;

typedef struct saved_input {
    struct saved_input *next;
    kl_rule_input *input;
    uint16_t *values;
} saved_input;

typedef struct kl_rules_checkpoint {
    kl_arena arena;
    kl_store *store;
    saved_layer *layers;
    saved_input *inputs;
} checkpoint;

static void *copy_of(checkpoint *self, const void *bytes, size_t size)
{
    void *copy = kl_arena_allocate(&self->arena, size + 1, 1);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

static size_t size_of_values(const kl_rule_input *input)
{
    return (size_t)input->now.columns * (size_t)input->now.rows * sizeof(uint16_t);
}

static size_t size_of_shown(const kl_auto_layer *layer)
{
    return (size_t)layer->columns * (size_t)layer->rows * sizeof *layer->shown;
}

static bool has_cells(const kilim_layer *layer)
{
    return layer && layer->presence != KL_DESTROYED && layer->info.kind == KILIM_LAYER_TILES;
}

static bool save_layer(checkpoint *self, kl_auto_layer *layer)
{
    kl_tile_stack *stack = &layer->stack;
    saved_layer *saved = kl_arena_allocate(&self->arena, 1, sizeof *saved);
    if (!saved) return false;
    *saved = (saved_layer){self->layers, layer, .queue_count = stack->queue.count, .first_free = stack->first_free,
                           .outdated = layer->outdated};
    self->layers = saved;
    saved->tiles = copy_of(self, stack->tiles.items, stack->tiles.count * sizeof *saved->tiles);
    saved->queue = copy_of(self, stack->queue.items, stack->queue.count * sizeof *saved->queue);
    saved->shown = copy_of(self, layer->shown, size_of_shown(layer));
    bool done = saved->tiles && saved->queue && saved->shown &&
                kl_cells_copy(&saved->tops, &stack->tops, self->arena.allocator);
    for (int depth = 0; done && depth < KL_DEPTH_COUNT; depth++) {
        const kilim_layer *part = stack->layers[depth];
        saved->had_layer[depth] = part != NULL;
        done = !has_cells(part) || kl_cells_copy(&saved->cells[depth], &part->cells, self->arena.allocator);
    }
    if (!done) return false;
    saved->tile_count = stack->tiles.count;
    for (size_t i = 1; i < saved->tile_count; i++) {
        kl_tile_retain(saved->tiles[i].tile);
        kl_object_retain(saved->tiles[i].object);
    }
    stack->keeps_objects = true;
    return true;
}

static bool save_input(checkpoint *self, kl_rule_input *input)
{
    saved_input *saved = kl_arena_allocate(&self->arena, 1, sizeof *saved);
    uint16_t *values = saved ? copy_of(self, input->now.values, size_of_values(input)) : NULL;
    if (!values) return false;
    *saved = (saved_input){self->inputs, input, values};
    self->inputs = saved;
    return true;
}

checkpoint *kl_level_begin_checkpoint(kl_map_rules *rules, kl_store *store)
{
    const kl_level_rules *level = (const kl_level_rules *)rules;
    checkpoint *self = kl_allocate(&store->allocator, 1, sizeof *self);
    if (!self) return NULL;
    *self = (checkpoint){.arena.allocator = &store->allocator, .store = store};
    bool done = true;
    for (kl_auto_layer *layer = level->layers; done && layer; layer = layer->next) done = save_layer(self, layer);
    for (kl_rule_input *input = level->inputs; done && input; input = input->next) done = save_input(self, input);
    if (done) return self;
    kl_level_end_checkpoint(self, false);
    return NULL;
}

static void release_tiles(kl_store *store, const kl_stacked_tile *tiles, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        kl_object_release(store, tiles[i].object);
        kl_tile_release(store, tiles[i].tile);
    }
}

/* A stack's arrays and its layers' indexes have only grown since the checkpoint, so there is room for all. */
static void restore_tiles(kl_store *store, saved_layer *saved)
{
    kl_tile_stack *stack = &saved->layer->stack;
    for (size_t i = 1; i < stack->tiles.count; i++) {
        kilim_object *object = stack->tiles.items[i].object;
        if (object && object->presence == KL_ATTACHED) kl_object_detach(object);
    }
    release_tiles(store, stack->tiles.items, stack->tiles.count);
    stack->tiles.count = saved->tile_count;
    for (size_t i = 0; i < saved->tile_count; i++) {
        kilim_object *object = (stack->tiles.items[i] = saved->tiles[i]).object;
        if (i && object && object->presence == KL_DETACHED)
            kl_object_put(object, object->info.layer, object->actor.serial);
    }
    saved->tile_count = 0; /* the stack has taken their references over */
    stack->first_free = saved->first_free;
    stack->queue.count = saved->queue_count;
    for (size_t i = 0; i < saved->queue_count; i++) stack->queue.items[i] = saved->queue[i];
    kl_cells_swap(&stack->tops, &saved->tops);
}

static void restore_layer(kl_store *store, saved_layer *saved)
{
    kl_auto_layer *layer = saved->layer;
    restore_tiles(store, saved);
    memcpy(layer->shown, saved->shown, size_of_shown(layer));
    layer->outdated = saved->outdated;
    for (int depth = 0; depth < KL_DEPTH_COUNT; depth++) {
        if (!saved->had_layer[depth])
            kl_stack_drop_layer(&layer->stack, depth);
        else if (has_cells(layer->stack.layers[depth]))
            kl_cells_swap(&layer->stack.layers[depth]->cells, &saved->cells[depth]);
    }
    kl_map_touch(layer->stack.map);
}

void kl_level_end_checkpoint(checkpoint *self, bool goes_back)
{
    const kilim_allocator *allocator = self->arena.allocator;
    for (saved_input *saved = self->inputs; goes_back && saved; saved = saved->next)
        memcpy(kl_unconst(saved->input->now.values), saved->values, size_of_values(saved->input));
    for (saved_layer *saved = self->layers; saved; saved = saved->next) {
        if (goes_back) restore_layer(self->store, saved);
        saved->layer->stack.keeps_objects = false;
        release_tiles(self->store, saved->tiles, saved->tile_count);
        kl_cells_clear(&saved->tops, allocator);
        for (int depth = 0; depth < KL_DEPTH_COUNT; depth++) kl_cells_clear(&saved->cells[depth], allocator);
    }
    kl_arena_clear(&self->arena);
    kl_free(allocator, self);
}
