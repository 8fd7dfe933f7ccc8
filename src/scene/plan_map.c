/* Flattening one map's layers into passes. What it decides must follow from the map's state alone, and never from how
 * the map came to be in that state, or an edited map would look different once saved and loaded again. */
#include "grid/grid.h"
#include "map/clip.h"
#include "scene/plan.h"

enum {
    MOST_CHANGED_PASSES = 1024 /* past that, views repaint everything */
};

typedef struct planner {
    kl_plan *plan;
    kl_map_plan *own;
    uint32_t number;        /* of the next layer */
    kl_tier tier;           /* of the run that is being planned */
    const kilim_layer *run; /* that is being planned */
    kl_box clip;
    bool is_clipped, has_ground_layer;
} planner;

static bool measure_tilesets(kl_plan *plan, kl_map_plan *own)
{
    const kilim_map *map = own->map;
    for (size_t i = own->tilesets.count; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        kl_tileset_measures measures = {kl_tileset_reach(map, tileset, 0),
                                        kl_tileset_reach(map, tileset, ~KILIM_CELL_GID),
                                        .keeps_size = kl_tileset_keeps_size(map, tileset)};
        for (size_t j = 0; j < tileset->tile_count; j++) {
            const kilim_properties *properties = tileset->tiles[j].properties;
            if (properties) measures.light_reach = fmax(measures.light_reach, kl_light_reach(properties));
            measures.has_glow |= kl_glows(properties);
        }
        if (!KL_APPEND(kl_plan_allocator(plan), own->tilesets, measures)) return false;
        for (size_t j = 0; plan->quarters && j < tileset->tile_count; j++) {
            kilim_point margin = kl_turn_margin(map, &tileset->tiles[j]);
            plan->turn_margin = (kilim_point){fmax(plan->turn_margin.x, margin.x), fmax(plan->turn_margin.y, margin.y)};
        }
    }
    return true;
}

/* Of all the tilesets in a layer's range of gids. */
static kl_tileset_measures measure_cells(const kl_map_plan *own, const kl_cells *cells)
{
    const kilim_map *map = own->map;
    kl_tileset_measures all = {.reach = kl_cell_stamp(map, NULL, 0, 0).box, .keeps_size = true};
    size_t first = kl_map_tileset_index(map, cells->lowest_gid);
    for (size_t i = first < own->tilesets.count ? first : 0; i < own->tilesets.count; i++) {
        if (map->tilesets.items[i]->info.first_gid > cells->highest_gid) break;
        const kl_tileset_measures *one = &own->tilesets.items[i];
        all.keeps_size &= one->keeps_size;
        all.light_reach = fmax(all.light_reach, one->light_reach);
        all.has_glow |= one->has_glow;
        all.reach = kl_box_union(all.reach, cells->turned_chunks ? one->turned_reach : one->reach);
    }
    return all;
}

static kl_box reach_on_land(const kl_plan *plan, const kl_pass *pass)
{
    const kilim_map *map = pass->layer->map;
    kl_box reach = kl_tile_reach_turned(plan, map, pass->reach);
    for (size_t i = 0; i < map->drawers.count; i++)
        reach = kl_box_union(reach, kl_drawer_reach(map, &map->drawers.items[i].drawer));
    if (pass->is_ground_layer && map->terrain) reach = kl_box_union(reach, kl_water_reach(map));
    return kl_land_reach(map, reach);
}

static bool is_whole(kilim_point point)
{
    return point.x == floor(point.x) && point.y == floor(point.y);
}

static bool has_aligned_cells(const kilim_layer *layer)
{
    const kilim_grid *grid = &layer->map->info.grid;
    for (int i = 0; i < 4; i++)
        if (!is_whole(kl_orientation_of(grid)->anchor(grid, (kilim_coord){i & 1, i >> 1}))) return false;
    return !layer->map->drawers.count && !(grid->orientation == KILIM_HEXAGONAL && layer->cells.turned_chunks);
}

static void plan_cells(planner *p, kl_pass *pass)
{
    const kilim_layer *layer = pass->layer;
    const kilim_grid *grid = &layer->map->info.grid;
    kl_tileset_measures measures = measure_cells(p->own, &layer->cells);
    pass->reach = measures.reach;
    pass->light_reach = measures.light_reach;
    pass->has_glowing_tiles = measures.has_glow;
    pass->is_aligned &= measures.keeps_size && has_aligned_cells(layer);
    pass->is_ground_layer = pass->on_land && !p->has_ground_layer;
    p->has_ground_layer = true;
    if (pass->on_land) pass->reach = reach_on_land(p->plan, pass);
    pass->drifts = !pass->on_land && p->plan->like_tmxrasterizer && grid->orientation == KILIM_ISOMETRIC &&
                   (grid->tile_width | grid->tile_height) & 1;
    pass->is_clipped = p->is_clipped;
    kilim_point offset = kl_pass_of(layer->map, layer).offset; /* the clip stays where it is on the map */
    pass->clip = kl_box_moved(p->clip, -offset.x, -offset.y);
}

static bool add_pass(planner *p, kilim_layer *layer, uint64_t order, kilim_sorting sorting)
{
    kl_pass pass = kl_pass_of(p->plan->map, layer);
    pass.layer = layer;
    pass.serial = layer->serial;
    /* A drawer may look at a tile layer's name or properties. Nothing else does. */
    pass.version = layer->info.kind != KILIM_LAYER_TILES || layer->map->drawers.count ? layer->version : 0;
    pass.order = order;
    pass.index = (uint32_t)p->plan->scratch.count;
    pass.run = p->tier.run ? p->tier.run : p->run;
    if (p->tier.run) pass.feet_offset = layer->map->info.position.y;
    bool has_boxes = layer->map->info.grid.orientation == KILIM_ISOMETRIC;
    pass.sorting = sorting == KILIM_SORT_BOXES && !has_boxes ? KILIM_SORT_FEET : sorting;
    pass.repeats = kl_wraps(&layer->map->wrap) && !p->plan->like_tmxrasterizer && !p->plan->quarters;
    pass.on_land = kl_is_drawn_as_land(layer->map, p->plan->quarters);
    pass.is_aligned = kl_layer_has_static_art(layer) && !pass.sorting && !pass.paint.own_filter &&
                      !kl_pass_has_parallax(&pass) && is_whole(pass.offset);
    pass.bounds = pass.reach = KL_NO_BOX;
    if (kl_layer_has_cells(layer)) plan_cells(p, &pass);
    return KL_APPEND(kl_plan_allocator(p->plan), p->plan->scratch, pass);
}

/* Moves on to the tier of the run that starts with a layer. */
static void enter_tier(planner *p, const kilim_layer *layer, bool is_sorted)
{
    if (!p->plan->dividers.count) return;
    if (layer->map != p->plan->map)
        p->tier = kl_run_tier(p->plan, layer, is_sorted, p->tier.next);
    else if (!layer->info.parent)
        p->tier = kl_world_layer_tier(p->plan, layer, p->tier.next);
}

static bool starts_run(const planner *p, const kilim_layer *layer)
{
    return layer->info.sorting != KILIM_SORT_WITH_PREVIOUS || layer == KL_AT(p->plan->dividers, p->tier.number / 2 + 1);
}

/* A view's range of layers may end at a layer that has no pass, so its tier is noted here. */
static void note_range_end(const planner *p, const kilim_layer *layer)
{
    for (int i = 0; i < 2; i++)
        if (p->plan->range[i].serial == layer->serial) p->plan->range[i].tier = p->tier.number;
}

/* Inside a sorted group, `sorting` is the group's. */
static bool plan_group(planner *p, const kilim_layer *group, kilim_sorting sorting, bool is_shown)
{
    kilim_sorting current = sorting;
    uint32_t tier_after_group = p->tier.next;
    if (!sorting) p->tier.next = p->tier.number;
    for (kilim_layer *first = kilim_layer_child_at(group, 0), *layer = first, *next; layer; layer = next) {
        next = kl_layer_next(layer);
        if (!sorting && (layer == first || starts_run(p, layer))) {
            p->run = layer;
            current = layer->info.sorting;
            bool is_joined = next && next->info.sorting == KILIM_SORT_WITH_PREVIOUS;
            if (current == KILIM_SORT_WITH_PREVIOUS || (!current && is_joined)) current = KILIM_SORT_FEET;
            enter_tier(p, layer, current != KILIM_SORT_NONE);
            if (p->tier.run) current = KILIM_SORT_FEET;
        }
        note_range_end(p, layer);
        uint64_t order = kl_order(p->tier.number, (size_t)(p->own - p->plan->maps.items), p->number++);
        bool shows = is_shown && layer->info.visible && !kl_plan_hides(p->plan, layer);
        /* A layer that has lost its last sprite keeps its pass, so that the next sprite changes no plan. */
        bool has_pass = shows && (layer->actors || kl_layer_has_static_art(layer));
        if (layer->info.kind == KILIM_LAYER_GROUP ? !plan_group(p, layer, current, shows)
                                                  : has_pass && !add_pass(p, layer, order, current))
            return false;
    }
    if (p->tier.next < tier_after_group) p->tier.next = tier_after_group;
    return true;
}

static bool is_empty(const kl_pass *pass)
{
    return !kl_layer_has_actors(pass->layer) && !kl_layer_has_static_art(pass->layer);
}

/* Foundations are sorted with the first sorted run from the ground layer on, and carry the ground of all layers up to
 * that run's end. Without such a run, they just follow the ground layer. */
static void plan_foundations(kl_pass *passes, size_t count)
{
    size_t ground = 0;
    while (!passes[ground].is_ground_layer) ground++;
    size_t last = ground;
    while (last < count && (!passes[last].sorting || is_empty(&passes[last]))) last++;
    while (last + 1 < count && passes[last + 1].run == passes[last].run) last++;
    if (last == count) last = ground;
    for (size_t i = ground; i <= last; i++) passes[i].is_carried = true;
    passes[last].carried_count = (uint32_t)(last - ground + 1);
}

static void note_change(kl_plan *plan, const kl_pass *pass)
{
    plan->serial++;
    plan->all_changed = plan->all_changed || plan->changed_passes.count == MOST_CHANGED_PASSES ||
                        !KL_APPEND(kl_plan_allocator(plan), plan->changed_passes, *pass);
}

void kl_plan_drop_passes(kl_plan *plan, kl_map_plan *own)
{
    while (own->passes.count) note_change(plan, &own->passes.items[--own->passes.count]);
}

static bool has_same_style(const kl_pass *a, const kl_pass *b)
{
    return a->sorting == b->sorting && a->is_ground_layer == b->is_ground_layer && a->paint.blend == b->paint.blend &&
           a->paint.own_filter == b->paint.own_filter && a->opacity == b->opacity && a->glows == b->glows &&
           memcmp(&a->paint.tint, &b->paint.tint, sizeof a->paint.tint) == 0;
}

static bool points_equal(kilim_point a, kilim_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Of two passes of one layer. */
static bool looks_the_same(const kl_pass *a, const kl_pass *b)
{
    return a->version == b->version && has_same_style(a, b) && points_equal(a->offset, b->offset) &&
           points_equal(a->parallax, b->parallax) && a->run == b->run && kl_tier_of(a->order) == kl_tier_of(b->order) &&
           a->is_carried == b->is_carried && a->carried_count == b->carried_count && a->is_clipped == b->is_clipped &&
           a->clip.right == b->clip.right && a->clip.bottom == b->clip.bottom &&
           points_equal(a->drift_corner, b->drift_corner);
}

/* Finishes a new pass, given the one before it and the layer's old one. Either may be NULL. */
static void finish_pass(kl_plan *plan, kl_pass *pass, const kl_pass *previous, const kl_pass *old)
{
    if (pass->drifts && old) {
        pass->drift_corner = old->drift_corner;
        pass->drift_version = old->drift_version;
    }
    if (pass->drifts) kl_pass_find_drift(pass);
    if (old && looks_the_same(pass, old)) {
        /* Cells that have just been erased were drawn with the old reach, and are yet to be repainted. */
        pass->reach = kl_box_union(pass->reach, old->reach);
        pass->bounds = old->bounds;
        pass->style = old->style;
        kl_pass_grow(pass);
        return;
    }
    pass->style = previous && has_same_style(pass, previous) ? previous->style : ++plan->style_count;
    kl_pass_grow(pass);
    if (old) note_change(plan, old);
    note_change(plan, pass);
}

/* Pairs each new pass with its layer's old one. A layer that has moved behind another counts as removed and added. */
static bool replace_passes(kl_plan *plan, kl_map_plan *own)
{
    const kilim_allocator *allocator = kl_plan_allocator(plan);
    const kl_pass *old = own->passes.items;
    kl_pass *passes = plan->scratch.items;
    size_t next_old = 0, old_count = own->passes.count, count = plan->scratch.count;
    for (size_t i = 0; i < count; i++) {
        const kl_pass *same = kl_map_plan_find_pass(own, passes[i].layer);
        bool has_old = same && same->serial == passes[i].serial && same >= old + next_old;
        while (has_old && old + next_old < same) note_change(plan, &old[next_old++]);
        finish_pass(plan, &passes[i], i ? &passes[i - 1] : NULL, has_old ? &old[next_old++] : NULL);
    }
    while (next_old < old_count) note_change(plan, &old[next_old++]);

    own->passes.count = own->by_layer.count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (!KL_APPEND(allocator, own->passes, passes[i]) ||
            !KL_APPEND(allocator, own->by_layer, (kl_sort_key){0, (uintptr_t)passes[i].layer, i}))
            return false;
    return kl_sort(&own->by_layer, allocator);
}

static void sum_up(kl_map_plan *own)
{
    const kilim_grid *grid = &own->map->info.grid;
    own->extent = KL_NO_BOX;
    own->smallest_cell = (kilim_point){INFINITY, INFINITY};
    own->first_drawn = own->aligned_end = UINT64_MAX;
    own->has_parallax = false;
    for (size_t i = 0; i < own->passes.count; i++) {
        const kl_pass *pass = &own->passes.items[i];
        own->extent = kl_box_union(own->extent, pass->extent);
        own->has_parallax |= kl_pass_has_parallax(pass);
        if (is_empty(pass)) continue;
        if (kl_layer_has_cells(pass->layer)) own->smallest_cell = (kilim_point){grid->tile_width, grid->tile_height};
        uint64_t order = kl_order(kl_tier_of(pass->order), 0, (uint32_t)pass->order);
        if (own->first_drawn == UINT64_MAX) own->first_drawn = order;
        if (own->aligned_end == UINT64_MAX && (!pass->is_aligned || kl_layer_has_actors(pass->layer)))
            own->aligned_end = order + pass->is_aligned;
    }
}

bool kl_plan_map(kl_plan *plan, kl_map_plan *own)
{
    planner p = {.plan = plan, .own = own};
    p.is_clipped = kl_map_clip(own->map, &p.clip);
    plan->scratch.count = 0;
    if (!measure_tilesets(plan, own) || !plan_group(&p, &own->map->root, KILIM_SORT_NONE, true)) return false;
    if (own->map->terrain && p.has_ground_layer) plan_foundations(plan->scratch.items, plan->scratch.count);
    if (!replace_passes(plan, own)) return false;
    sum_up(own);
    own->layer_count = p.number;
    own->is_stale = false;
    return true;
}
