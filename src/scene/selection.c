/* A view's own choice of layers: those that it hides, and the range that it draws.
 * Layers are remembered by their serials, since the game may remove one and a new one may get its address. */
#include "scene/plan.h"

enum {
    FEW_HIDDEN = 64
};

/* The viewed map, and then its members. NULL past those. */
static const kilim_map *map_at(const kl_plan *plan, size_t index)
{
    return index ? KL_AT(plan->map->members, index - 1) : plan->map;
}

/* Forgets the hidden layers that have been removed since. Without memory, it keeps them. */
static void forget_removed(kl_plan *plan)
{
    const kilim_allocator *allocator = kl_plan_allocator(plan);
    kl_table kept = {0};
    bool is_whole = true;
    for (size_t i = 0; map_at(plan, i); i++)
        for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map_at(plan, i), layer));)
            if (kl_plan_hides(plan, layer)) is_whole &= kl_table_put(&kept, allocator, KL_KEY(layer->serial), plan);
    kl_table_clear(is_whole ? &plan->hidden : &kept, allocator);
    if (is_whole) plan->hidden = kept;
    plan->hidden_after_pruning = plan->hidden.count;
}

bool kl_plan_hide(kl_plan *plan, const kilim_layer *layer, bool hidden)
{
    if (kl_plan_hides(plan, layer) == hidden) return true;
    if (plan->hidden.count > 2 * plan->hidden_after_pruning + FEW_HIDDEN) forget_removed(plan);
    if (!hidden)
        kl_table_remove(&plan->hidden, kl_plan_allocator(plan), KL_KEY(layer->serial));
    else if (!kl_table_put(&plan->hidden, kl_plan_allocator(plan), KL_KEY(layer->serial), plan))
        return false;
    kl_map_plan *own = kl_plan_find_map(plan, layer->map);
    if (own) kl_plan_mark_stale(plan, own);
    return true;
}

/* Layers are numbered in drawing order, with each group before its children. */
static bool find_in(const kilim_map *map, kl_range_end *end)
{
    uint32_t number = 0;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer)); number++) {
        if (layer->serial != end->serial) continue;
        *end = (kl_range_end){end->serial, map, number, end->tier};
        return true;
    }
    return false;
}

void kl_plan_set_range(kl_plan *plan, const kilim_layer *first, const kilim_layer *end)
{
    const kilim_layer *layers[] = {first, end};
    for (int i = 0; i < 2; i++) {
        uint64_t serial = layers[i] ? layers[i]->serial : 0;
        if (serial == plan->range[i].serial) continue;
        plan->range[i] = (kl_range_end){.serial = serial};
        if (!layers[i]) continue;
        find_in(layers[i]->map, &plan->range[i]);
        kl_map_plan *own = plan->dividers.count ? kl_plan_find_map(plan, layers[i]->map) : NULL;
        if (own) kl_plan_mark_stale(plan, own); /* planning finds the layer's tier */
    }
}

static uint64_t order_of(kl_plan *plan, kl_range_end *end, bool layers_moved, uint64_t open)
{
    if (end->serial && layers_moved) {
        plan->all_changed = true; /* the same orders may now enclose other layers */
        end->map = NULL;
        for (size_t i = 0; map_at(plan, i) && !find_in(map_at(plan, i), end);) i++;
    }
    const kl_map_plan *own = end->map ? kl_plan_find_map(plan, end->map) : NULL;
    return own ? kl_order(end->tier, (size_t)(own - plan->maps.items), end->number) : open;
}

void kl_plan_locate_range(kl_plan *plan, bool layers_moved)
{
    plan->first_order = order_of(plan, &plan->range[0], layers_moved, 0);
    plan->end_order = order_of(plan, &plan->range[1], layers_moved, UINT64_MAX);
}
