#include "scene/plan.h"

#include "grid/grid.h"

kl_pass kl_pass_of(const kilim_map *viewed, const kilim_layer *layer)
{
    const kilim_map *map = layer->map;
    kilim_point place = map == viewed ? (kilim_point){0} : map->info.position;
    kl_pass pass = {.offset = place,
                    .parallax = {1, 1},
                    .parallax_origin = {map->info.parallax_origin.x - place.x, map->info.parallax_origin.y - place.y},
                    .opacity = 1,
                    .paint = {KL_WHITE, KL_WHITE, layer->info.blend},
                    .visible = true};
    for (const kilim_layer *above = layer; above; above = above->info.parent) {
        const kilim_layer_info *info = &above->info;
        pass.offset = (kilim_point){pass.offset.x + info->offset.x, pass.offset.y + info->offset.y};
        pass.parallax = (kilim_point){pass.parallax.x * info->parallax.x, pass.parallax.y * info->parallax.y};
        pass.opacity *= info->opacity;
        pass.paint.tint = kl_color_product(pass.paint.tint, info->tint);
        pass.visible = pass.visible && info->visible;
    }
    pass.paint.color.a = kl_opacity_byte(pass.opacity);
    return pass;
}

/* A far view's lens is that of its samples, of which a frame pixel has several. */
static kl_fixed parallax_shift(const kl_lens *lens, double zoom, double factor, double center)
{
    kl_axis frame = kl_axis_of(zoom / (1 << lens->coarseness), 0);
    return kl_axis_snap(&frame, kl_to_fixed((1 - factor) * center));
}

kl_shift kl_pass_shift(const kl_pass *pass, const kl_shot *shot)
{
    kl_shift shift = {kl_to_fixed(pass->offset.x), kl_to_fixed(pass->offset.y)};
    if (shot->like_tmxrasterizer) return shift;
    const kl_lens *lens = &shot->lens;
    if (pass->parallax.x != 1)
        shift.x += parallax_shift(lens, lens->x.zoom, pass->parallax.x, shot->center.x + pass->parallax_origin.x);
    if (pass->parallax.y != 1)
        shift.y += parallax_shift(lens, lens->y.zoom, pass->parallax.y, shot->center.y + pass->parallax_origin.y);
    return shift;
}

/* A tileset's reach with plain cells, and with turned ones. */
typedef struct reaches {
    kl_box plain, turned;
    bool keeps_size;
} reaches;

typedef struct planner {
    kl_plan *plan;
    const kilim_map *viewed;
    const kilim_allocator *allocator;
    bool like_tmxrasterizer;
    KL_ARRAY(reaches) tilesets; /* of the map that is being planned */
    bool has_bed;
    size_t run_start; /* the first of the passes that the next may be sorted with */
} planner;

static void measure_footprints(kl_plan *plan, const kilim_map *map, const kilim_tileset *tileset)
{
    for (size_t i = 0; i < tileset->tile_count; i++) {
        kilim_point margin = kl_turn_margin(map, &tileset->tiles[i]);
        plan->turn_margin = (kilim_point){fmax(plan->turn_margin.x, margin.x), fmax(plan->turn_margin.y, margin.y)};
    }
}

static bool measure_tilesets(planner *p, const kilim_map *map)
{
    p->tilesets.count = 0;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        reaches both = {kl_tileset_reach(map, tileset, 0), kl_tileset_reach(map, tileset, ~KILIM_CELL_GID),
                        kl_tileset_keeps_size(map, tileset)};
        if (!KL_APPEND(p->allocator, p->tilesets, both)) return false;
        if (p->plan->quarters) measure_footprints(p->plan, map, tileset);
    }
    return true;
}

static kl_box reach_of(const planner *p, const kilim_layer *layer, bool *keeps_size)
{
    const kilim_map *map = layer->map;
    kl_box reach = kl_cell_stamp(map, NULL, 0, 0).box;
    size_t first = kl_map_tileset_index(map, layer->cells.lowest_gid);
    for (size_t i = first < p->tilesets.count ? first : 0; i < p->tilesets.count; i++) {
        if (map->tilesets.items[i]->info.first_gid > layer->cells.highest_gid) break;
        *keeps_size = *keeps_size && p->tilesets.items[i].keeps_size;
        reach = kl_box_union(reach, layer->cells.flags ? p->tilesets.items[i].turned : p->tilesets.items[i].plain);
    }
    return reach;
}

static kl_box reach_on_land(const planner *p, const kl_pass *pass)
{
    const kilim_map *map = pass->layer->map;
    kl_box reach = kl_tile_reach_turned(p->plan, map, pass->reach);
    for (size_t i = 0; i < map->drawers.count; i++)
        reach = kl_box_union(reach, kl_drawer_reach(map, &map->drawers.items[i].drawer));
    if (pass->is_bed && map->terrain) reach = kl_box_union(reach, kl_water_reach(map));
    return kl_land_reach(map, reach);
}

/* tmxrasterizer repaints the layer's box, widened by what its tilesets may add. */
static kilim_point repainted_corner(const kilim_layer *layer)
{
    const kilim_map *map = layer->map;
    int longest_side = 0, offset_x = 0, offset_y = 0;
    for (uint32_t slot = 0; slot < layer->cells.capacity; slot++) {
        const kilim_cell *cells = layer->cells.slots[slot].cells;
        for (int i = 0; cells && i < KL_CHUNK_CELLS; i++) {
            const kilim_tile *tile = kilim_map_find_tile(map, cells[i]);
            if (!tile) continue;
            const kilim_tileset_info *tileset = &tile->tileset->info;
            if (!tileset->fit_to_grid)
                longest_side = kl_max(longest_side, kl_max(tileset->tile_width, tileset->tile_height));
            offset_x = kl_max(offset_x, tileset->tile_offset.x);
            offset_y = kl_max(offset_y, tileset->tile_offset.y);
        }
    }
    kl_box box = kl_isometric.box(&map->info.grid, layer->cells.used);
    return (kilim_point){box.left - kl_max(0, longest_side + offset_x - map->info.grid.tile_width), box.top - offset_y};
}

static bool is_empty(const kilim_layer *layer)
{
    if (layer->spots) return false;
    if (layer->info.kind == KILIM_LAYER_IMAGE) return !layer->info.image && !layer->image_missing;
    return layer->info.kind != KILIM_LAYER_TILES || !layer->cells.count;
}

static bool paints_alike(const kl_pass *a, const kl_pass *b)
{
    return a->layer->map == b->layer->map && a->sorting == b->sorting && a->is_bed == b->is_bed &&
           a->paint.blend == b->paint.blend && a->paint.color.a == b->paint.color.a &&
           memcmp(&a->paint.tint, &b->paint.tint, sizeof a->paint.tint) == 0;
}

static bool is_whole(kilim_point point)
{
    return point.x == floor(point.x) && point.y == floor(point.y);
}

static bool lies_on_pixels(const kl_pass *pass)
{
    const kilim_layer *layer = pass->layer;
    const kilim_grid *grid = &layer->map->info.grid;
    if (pass->sorting || pass->parallax.x != 1 || pass->parallax.y != 1 || !is_whole(pass->offset)) return false;
    if (layer->info.kind != KILIM_LAYER_TILES) return layer->info.kind == KILIM_LAYER_IMAGE;
    for (int i = 0; i < 4; i++)
        if (!is_whole(kl_orientation_of(grid)->anchor(grid, (kilim_coord){i & 1, i >> 1}))) return false;
    return !layer->map->drawers.count && !(grid->orientation == KILIM_HEXAGONAL && layer->cells.flags);
}

static bool add_pass(planner *p, kilim_layer *layer, kilim_sorting sorting)
{
    kl_plan *plan = p->plan;
    const kilim_grid *grid = &layer->map->info.grid;
    kl_pass pass = kl_pass_of(p->viewed, layer);
    pass.layer = layer;
    pass.sorting = sorting == KILIM_SORT_BOXES && grid->orientation != KILIM_ISOMETRIC ? KILIM_SORT_FEET : sorting;
    bool keeps_size = true;
    pass.on_land = kl_is_drawn_as_land(layer->map, plan->quarters);
    if (layer->info.kind == KILIM_LAYER_TILES) {
        pass.reach = reach_of(p, layer, &keeps_size);
        pass.is_bed = pass.on_land && !p->has_bed;
        p->has_bed = true;
        if (pass.on_land) pass.reach = reach_on_land(p, &pass);
        pass.drifts = !pass.on_land && p->like_tmxrasterizer && grid->orientation == KILIM_ISOMETRIC &&
                      (grid->tile_width | grid->tile_height) & 1;
        if (pass.drifts) pass.drift_corner = repainted_corner(layer);
        plan->smallest_cell.x = fmin(plan->smallest_cell.x, grid->tile_width);
        plan->smallest_cell.y = fmin(plan->smallest_cell.y, grid->tile_height);
    }
    size_t index = plan->passes.count;
    bool follows_base = plan->base_count == index && !(index && plan->passes.items[index - 1].layer->spots);
    plan->base_count += follows_base && keeps_size && lies_on_pixels(&pass);
    if (!index || !paints_alike(&pass, &plan->passes.items[index - 1])) plan->look_count++;
    pass.look = plan->look_count - 1;
    plan->has_parallax |= !p->like_tmxrasterizer && (pass.parallax.x != 1 || pass.parallax.y != 1);
    if (p->run_start < index) {
        kl_pass *first = &plan->passes.items[p->run_start];
        first->sorted_with++;
        first->sorting = pass.sorting;
    }
    return KL_APPEND(p->allocator, plan->passes, pass) &&
           KL_APPEND(p->allocator, plan->by_layer, (kl_sort_key){0, (uintptr_t)layer, (uint32_t)index});
}

/* Inside a sorted group, `sorting` is the group's. */
static bool plan_group(planner *p, const kilim_layer *group, kilim_sorting sorting)
{
    kilim_sorting current = sorting;
    for (size_t i = 0; i < group->children.count; i++) {
        kilim_layer *layer = group->children.items[i];
        bool is_joined =
            i + 1 < group->children.count && group->children.items[i + 1]->info.sorting == KILIM_SORT_WITH_PREVIOUS;
        if (!sorting && (layer->info.sorting != KILIM_SORT_WITH_PREVIOUS || i == 0)) {
            p->run_start = p->plan->passes.count;
            current = layer->info.sorting;
            if (current == KILIM_SORT_WITH_PREVIOUS || (!current && is_joined)) current = KILIM_SORT_FEET;
        }
        if (!layer->info.visible) continue;
        bool planned = layer->info.kind == KILIM_LAYER_GROUP ? plan_group(p, layer, current)
                                                             : is_empty(layer) || add_pass(p, layer, current);
        if (!planned) return false;
    }
    return true;
}

/* Foundations are sorted with the first sorted run from the bed on. Without one, they just follow the bed. */
static void plan_foundations(kl_pass *passes, size_t count)
{
    size_t bed = 0, end = 0;
    while (bed < count && !passes[bed].is_bed) bed++;
    for (size_t first = 0; first < count && !end; first += passes[first].sorted_with + 1)
        if (passes[first].sorting && first + passes[first].sorted_with >= bed)
            end = first + passes[first].sorted_with + 1;
    for (size_t i = bed; i < count && (i < end || i == bed); i++) {
        passes[i].is_carried = true;
        passes[bed].carried_count++;
    }
}

static bool plan_map(planner *p, const kilim_map *map)
{
    size_t first = p->plan->passes.count;
    p->has_bed = false;
    if (!measure_tilesets(p, map) || !plan_group(p, &map->root, KILIM_SORT_NONE)) return false;
    if (map->terrain && p->has_bed) plan_foundations(p->plan->passes.items + first, p->plan->passes.count - first);
    for (size_t i = 0; i < map->members.count; i++)
        if (!plan_map(p, map->members.items[i])) return false;
    return true;
}

static uint32_t count_floor(const kl_plan *plan)
{
    for (uint32_t i = 0; i < plan->passes.count; i++) {
        const kl_pass *pass = &plan->passes.items[i];
        if (pass->sorting || pass->layer->spots) return i + pass->sorted_with + 1;
    }
    return (uint32_t)plan->passes.count;
}

bool kl_plan_update(kl_plan *plan, const kilim_map *map, bool like_tmxrasterizer, int quarters)
{
    if (plan->is_made && plan->revision == map->revision && plan->quarters == quarters) {
        kl_plan_measure(plan, map, false);
        return true;
    }
    *plan = (kl_plan){.passes = plan->passes,
                      .by_layer = plan->by_layer,
                      .extents = plan->extents,
                      .revision = map->revision,
                      .serial = plan->serial + 1,
                      .quarters = quarters,
                      .smallest_cell = {INFINITY, INFINITY}};
    plan->passes.count = plan->by_layer.count = 0;
    planner p = {plan, map, &map->store->allocator, like_tmxrasterizer, {0}, false, 0};
    plan->is_made = plan_map(&p, map) && kl_sort(&plan->by_layer, p.allocator) &&
                    KL_RESERVE(p.allocator, plan->extents, plan->passes.count);
    kl_free(p.allocator, p.tilesets.items);
    if (!plan->is_made) return false;
    for (size_t i = 1; i < plan->passes.count; i++)
        if (plan->passes.items[i - 1].sorted_with)
            plan->passes.items[i].sorted_with = plan->passes.items[i - 1].sorted_with - 1;
    plan->floor_count = count_floor(plan);
    kl_plan_measure(plan, map, true);
    return true;
}

const kl_pass *kl_plan_find(const kl_plan *plan, const kilim_layer *layer)
{
    size_t low = 0, high = plan->by_layer.count;
    while (low < high) {
        const kl_sort_key *key = &plan->by_layer.items[(low + high) / 2];
        if (key->minor == (uintptr_t)layer) return &plan->passes.items[key->index];
        if (key->minor < (uintptr_t)layer)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return NULL;
}

void kl_plan_clear(kl_plan *plan, const kilim_allocator *allocator)
{
    kl_free(allocator, plan->passes.items);
    kl_free(allocator, plan->by_layer.items);
    kl_free(allocator, plan->extents.items);
    *plan = (kl_plan){0};
}
