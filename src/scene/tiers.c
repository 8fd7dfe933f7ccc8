/* Where a world's own layers are drawn among those of its maps.
 *
 * Without such layers, a world draws one map after another. Each of them cuts the picture into *tiers*: first all maps
 * draw what is behind it, then it is drawn, and then all maps draw the rest. The world's layers have the odd tiers and
 * the maps' have the even ones, except those that are sorted together with a layer of the world. */
#include "scene/plan.h"

static bool have_same_place(const kilim_layer *a, const kilim_layer *b)
{
    return a->place == b->place && strcmp(a->beside ? a->beside : "", b->beside ? b->beside : "") == 0;
}

bool kl_plan_find_dividers(kl_plan *plan)
{
    plan->dividers.count = 0;
    const kilim_layer *previous = NULL;
    for (const kilim_layer *layer = plan->map->info.world ? kilim_map_layer_at(plan->map, 0) : NULL; layer;
         layer = kl_layer_next(layer)) {
        bool is_new = !previous || !have_same_place(previous, layer);
        if (is_new && plan->dividers.count < KL_MOST_TIERS / 2 - 1 &&
            !KL_APPEND(kl_plan_allocator(plan), plan->dividers, layer))
            return false;
        previous = layer;
    }
    return true;
}

static uint32_t tier_of_divider(size_t index)
{
    return 2 * (uint32_t)index + 1;
}

static kl_tier tier_at(const kl_plan *plan, uint32_t number, uint32_t next)
{
    const kilim_layer *divider = number % 2 ? plan->dividers.items[number / 2] : NULL;
    return (kl_tier){number, next, divider && divider->place == KILIM_PLACE_AMONG ? divider : NULL};
}

kl_tier kl_world_layer_tier(const kl_plan *plan, const kilim_layer *layer, uint32_t lowest)
{
    size_t index = lowest / 2;
    if (KL_AT(plan->dividers, index + 1) == layer) index++;
    return tier_at(plan, tier_of_divider(index), tier_of_divider(index));
}

static bool holds_name(const kilim_layer *layer, const char *name, bool looks_inside)
{
    if (strcmp(layer->info.name, name) == 0) return true;
    for (const kilim_layer *child = kilim_layer_child_at(layer, 0); looks_inside && child; child = kl_layer_next(child))
        if (holds_name(child, name, true)) return true;
    return false;
}

/* A sorted run cannot be split, so a name anywhere in it stands for all of it. */
static bool run_holds_name(const kilim_layer *first, bool is_sorted, const char *name)
{
    const kilim_layer *layer = first;
    do {
        if (holds_name(layer, name, is_sorted)) return true;
        layer = kl_layer_next(layer);
    } while (layer && layer->info.sorting == KILIM_SORT_WITH_PREVIOUS);
    return false;
}

kl_tier kl_run_tier(const kl_plan *plan, const kilim_layer *first, bool is_sorted, uint32_t lowest)
{
    uint32_t number = lowest, next = lowest;
    for (size_t i = lowest / 2; i < plan->dividers.count; i++) {
        const kilim_layer *divider = plan->dividers.items[i];
        bool applies =
            divider->beside ? run_holds_name(first, is_sorted, divider->beside) : divider->place == KILIM_PLACE_BEHIND;
        if (!applies) continue;
        uint32_t own = tier_of_divider(i);
        /* A run can be named by several. Once it has a place that it must stay behind or in, it keeps that. */
        bool is_settled = number != next;
        if (!is_settled && divider->place == KILIM_PLACE_BEHIND) number = own + 1;
        if (!is_settled && divider->place == KILIM_PLACE_AMONG) number = own;
        if (!is_settled && divider->place == KILIM_PLACE_IN_FRONT) number = own - 1;
        next = own + 1;
    }
    return tier_at(plan, number, next);
}
