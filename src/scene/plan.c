/* Keeping the plan up to date with the map. */
#include "scene/plan.h"

enum {
    CHANGES_PER_LAYER = 8 /* past this many, planning all layers anew is quicker than reading the changes */
};

/* `keys` are sorted addresses. */
static const kl_sort_key *find_address(const kl_sort_keys *keys, const void *address)
{
    for (size_t low = 0, high = keys->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (keys->items[middle].minor == (uintptr_t)address) return &keys->items[middle];
        if (keys->items[middle].minor < (uintptr_t)address)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

kl_map_plan *kl_plan_find_map(const kl_plan *plan, const kilim_map *map)
{
    const kl_sort_key *key = find_address(&plan->by_map, map);
    return key ? &plan->maps.items[key->index] : NULL;
}

kl_pass *kl_map_plan_find_pass(const kl_map_plan *own, const kilim_layer *layer)
{
    const kl_sort_key *key = find_address(&own->by_layer, layer);
    return key ? &own->passes.items[key->index] : NULL;
}

static void free_map_plans(kl_plan *plan)
{
    for (size_t i = 0; i < plan->maps.count; i++) {
        kl_map_plan *own = &plan->maps.items[i];
        kl_plan_drop_passes(plan, own);
        KL_FREE_ALL(kl_plan_allocator(plan), own->passes.items, own->by_layer.items, own->tilesets.items);
    }
    kl_free(kl_plan_allocator(plan), plan->maps.items);
}

/* After the revision has risen: keeps the plans of the maps that were not touched, and starts the others anew. */
static bool list_maps(kl_plan *plan, bool keeps_any)
{
    size_t count = 1 + kilim_map_member_count(plan->map);
    kl_map_plan *maps = kl_allocate(kl_plan_allocator(plan), count, sizeof *maps);
    if (!maps) return false;
    for (size_t i = 0; i < count; i++) {
        const kilim_map *map = i ? plan->map->members.items[i - 1] : plan->map;
        kl_map_plan *old = keeps_any ? kl_plan_find_map(plan, map) : NULL;
        maps[i] =
            (kl_map_plan){.map = map, .own_revision = map->own_revision, .revision = map->revision, .is_stale = true};
        if (!old || old->own_revision != map->own_revision) continue;
        old->is_stale |= old->revision != map->revision;
        old->revision = map->revision;
        maps[i] = *old;
        *old = (kl_map_plan){0};
        for (size_t j = 0; j < maps[i].passes.count; j++) {
            kl_pass *pass = &maps[i].passes.items[j];
            pass->order = kl_order(kl_tier_of(pass->order), i, (uint32_t)pass->order);
        }
    }
    free_map_plans(plan);
    plan->maps.items = maps;
    plan->maps.count = plan->maps.capacity = count;
    plan->first_stale = 0;
    plan->end_stale = count;
    plan->listings++;
    plan->by_map.count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (!KL_APPEND(kl_plan_allocator(plan), plan->by_map, (kl_sort_key){0, (uintptr_t)maps[i].map, i}))
            return false;
    return kl_sort(&plan->by_map, kl_plan_allocator(plan));
}

void kl_plan_mark_stale(kl_plan *plan, kl_map_plan *own)
{
    size_t index = (size_t)(own - plan->maps.items);
    own->is_stale = true;
    if (!plan->end_stale || index < plan->first_stale) plan->first_stale = index;
    if (index >= plan->end_stale) plan->end_stale = index + 1;
}

static void follow_change(kl_plan *plan, const kl_change *change)
{
    kl_map_plan *own = change->kind == KL_CHANGE_IMAGE ? NULL : kl_plan_find_map(plan, change->map);
    if (!own || own->is_stale) return;
    kl_pass *pass = kl_map_plan_find_pass(own, change->layer);
    if (change->kind == KL_CHANGE_LAYER || change->kind == KL_CHANGE_CONTENTS || (pass && pass->drifts)) {
        kl_plan_mark_stale(plan, own);
    } else if (pass) {
        kl_pass_grow(pass);
        own->extent = kl_box_union(own->extent, pass->extent);
    }
}

static void follow_changes(kl_plan *plan)
{
    const kl_changes *changes = &kl_map_const_top(plan->map)->changes;
    uint64_t count = changes->count - plan->change_count;
    if (count > KL_CHANGES_KEPT || count > CHANGES_PER_LAYER * plan->layer_count) {
        for (size_t i = 0; i < plan->maps.count; i++) kl_plan_mark_stale(plan, &plan->maps.items[i]);
    } else {
        for (uint64_t i = plan->change_count; i < changes->count; i++) follow_change(plan, kl_change_at(changes, i));
    }
    plan->change_count = changes->count;
    plan->serial += plan->image_changes != changes->count_of[KL_CHANGE_IMAGE];
    plan->image_changes = changes->count_of[KL_CHANGE_IMAGE];
}

/* Runs span maps, so this numbers the passes of all. The world's own come last, and so win among equal feet. */
static void number_passes(kl_plan *plan)
{
    uint32_t index = 0;
    for (size_t i = 1; i <= plan->maps.count; i++) {
        kl_map_plan *own = &plan->maps.items[i % plan->maps.count];
        for (size_t j = 0; j < own->passes.count; j++) own->passes.items[j].index = index++;
    }
}

static void lower_to(uint64_t *order, uint64_t in_map, size_t map)
{
    uint64_t other = in_map | kl_order(0, map, 0);
    if (other < *order) *order = other;
}

/* Combines the values of all maps into the plan's. */
static void sum_up_maps(kl_plan *plan)
{
    kilim_point cell = {INFINITY, INFINITY};
    uint64_t first_drawn = UINT64_MAX, aligned_end = UINT64_MAX;
    bool has_parallax = false;
    plan->layer_count = 0;
    for (size_t i = 0; i < plan->maps.count; i++) {
        const kl_map_plan *own = &plan->maps.items[i];
        if (own->smallest_cell.x < cell.x) cell.x = own->smallest_cell.x;
        if (own->smallest_cell.y < cell.y) cell.y = own->smallest_cell.y;
        lower_to(&first_drawn, own->first_drawn, i);
        lower_to(&aligned_end, own->aligned_end, i);
        has_parallax |= own->has_parallax;
        plan->layer_count += own->layer_count;
    }
    if (plan->dividers.count) number_passes(plan);
    plan->aligned_end = first_drawn < aligned_end ? aligned_end : 0;
    plan->smallest_cell = cell;
    plan->has_parallax = has_parallax && !plan->like_tmxrasterizer;
}

static bool sum_up_alike(const kl_map_plan *a, const kl_map_plan *b)
{
    return a->smallest_cell.x == b->smallest_cell.x && a->smallest_cell.y == b->smallest_cell.y &&
           a->first_drawn == b->first_drawn && a->aligned_end == b->aligned_end && a->has_parallax == b->has_parallax;
}

/* Most changes leave the sums as they are, and then no other map is visited. */
static bool plan_stale_maps(kl_plan *plan, bool layers_moved)
{
    bool needs_sums = layers_moved;
    for (size_t i = plan->first_stale; i < plan->end_stale; i++) {
        kl_map_plan *own = &plan->maps.items[i];
        if (!own->is_stale) continue;
        kl_map_plan before = *own;
        if (!kl_plan_map(plan, own)) return false;
        needs_sums |= plan->dividers.count || !sum_up_alike(&before, own);
    }
    plan->end_stale = 0;
    if (needs_sums) sum_up_maps(plan);
    return true;
}

bool kl_plan_update(kl_plan *plan, int quarters)
{
    const kilim_map *map = plan->map;
    bool is_new = !plan->is_made || plan->own_revision != map->own_revision || plan->quarters != quarters;
    uint64_t revision = kl_map_const_top(map)->revision; /* a member's stamps may name an image that its world freed */
    bool layers_moved = is_new || plan->revision != revision;
    plan->is_made = false;
    if (is_new) {
        plan->all_changed = true;
        plan->quarters = quarters;
        plan->turn_margin = (kilim_point){0};
        if (!kl_plan_find_dividers(plan)) return false;
    }
    if (layers_moved) {
        plan->serial++;
        plan->revision = revision;
        plan->own_revision = map->own_revision;
        if (!list_maps(plan, !is_new)) return false;
    }
    follow_changes(plan);
    if (!plan_stale_maps(plan, layers_moved)) return false;
    kl_plan_locate_range(plan, layers_moved);
    plan->is_made = true;
    return true;
}

/* A counting sort. Within each tier, the passes are in order already. */
static bool sort_by_tier(const kl_plan *plan, kl_pass_refs *passes)
{
    size_t count = passes->count, starts[KL_MOST_TIERS + 1] = {0};
    if (!count) return true;
    if (!KL_RESERVE(kl_plan_allocator(plan), *passes, 2 * count)) return false;
    const kl_pass **unsorted = memcpy(passes->items + count, passes->items, count * sizeof *unsorted);
    for (size_t i = 0; i < count; i++) starts[kl_tier_of(unsorted[i]->order) + 1]++;
    for (size_t tier = 0; tier < 2 * plan->dividers.count; tier++) starts[tier + 1] += starts[tier];
    for (size_t i = 0; i < count; i++) passes->items[starts[kl_tier_of(unsorted[i]->order)]++] = unsorted[i];
    return true;
}

bool kl_plan_gather(const kl_plan *plan, kl_box box, kl_pass_refs *passes)
{
    passes->count = 0;
    for (const kl_map_plan *own = plan->maps.items; own < plan->maps.items + plan->maps.count; own++) {
        if (!kl_boxes_overlap(own->extent, box)) continue;
        for (size_t i = 0; i < own->passes.count; i++) {
            const kl_pass *pass = &own->passes.items[i];
            bool draws = pass->order >= plan->first_order && pass->order < plan->end_order &&
                         kl_boxes_overlap(pass->extent, box);
            if (draws && !KL_APPEND(kl_plan_allocator(plan), *passes, pass)) return false;
        }
    }
    return !plan->dividers.count || sort_by_tier(plan, passes);
}

void kl_plan_clear(kl_plan *plan)
{
    plan->all_changed = true; /* so that dropping the passes allocates nothing */
    free_map_plans(plan);
    kl_table_clear(&plan->hidden, kl_plan_allocator(plan));
    KL_FREE_ALL(kl_plan_allocator(plan), plan->by_map.items, plan->dividers.items, plan->changed_passes.items,
                plan->scratch.items);
}
