/* Walks a query through the maps, layers, cells and objects near it. */
#include "grid/grid.h"
#include "map/build.h"
#include "map/look.h"
#include "map/moves.h"
#include "map/terrain.h"
#include "play/selection.h"
#include "play/sweep.h"

enum {
    MOST_REPEATS = 256, /* of a map that wraps, along each axis of a box and along a way */
    LONGEST_STRETCH = 4 /* in cells: a longer way is searched in halves, so that its cost follows its length */
};

typedef struct search {
    const kilim_collider *collider;
    kl_query *query;
    uint64_t since;
    const kilim_map *map;
    kl_outline cell; /* of that map */
    kl_box cell_box;
    kilim_point repeat; /* the shift of the repeat that is being searched, if the map wraps */

    /* Of the layer, wall or water that is being searched. */
    const kl_scope *scope;
    void (*search_cell)(struct search *s, kilim_coord at);
    kilim_point origin; /* the query's, in its pixels */
    kl_box reach;       /* holds all that is solid of a cell, relative to its anchor */
    kl_obstacle solid;
} search;

/* Says what the next solid is, and whether the collider takes it. `by_default` holds where no flag says. */
static bool is_taken(search *s, kl_flags flags, bool by_default)
{
    const kilim_collider_desc *desc = &s->collider->desc;
    s->solid.ladder = flags.ladder;
    s->solid.owner.one_way = flags.one_way || flags.ladder;
    return (by_default || flags.solid || flags.named || s->solid.owner.one_way) &&
           (!desc->filter || desc->filter(desc->user, &s->solid.owner));
}

/* Whether the query wants what has moved by so much. */
static bool is_wanted(search *s, kilim_point shift)
{
    const kl_wanted *wanted = &s->query->wanted;
    bool moved = !kl_is_zero(shift) && fabs(shift.x) <= wanted->furthest && fabs(shift.y) <= wanted->furthest;
    s->solid.shift = moved ? shift : (kilim_point){0};
    return moved == (wanted->movement == KL_MOVED_SOLIDS);
}

/* Visits the solid's outline once it is placed. `position` is in the layer's pixels. */
static void offer(search *s, kilim_transform placing, kilim_point position)
{
    placing.x0 += position.x - s->origin.x - s->solid.shift.x;
    placing.y0 += position.y - s->origin.y - s->solid.shift.y;
    s->solid.outline.transform = kl_transform_chain(s->solid.outline.transform, placing);
    s->query->visit(s->query, &s->solid);
}

static void offer_cell(search *s, kilim_coord at)
{
    const kilim_grid *grid = &s->map->info.grid;
    s->solid.whole_cell = true;
    kl_outline_borrow(&s->solid.outline, &s->cell);
    offer(s, kl_translation((kilim_point){0}), kl_orientation_of(grid)->anchor(grid, at));
}

static void offer_tile_shapes(search *s, kl_flags flags, kilim_transform placing, kilim_point position)
{
    const kilim_tile *tile = s->solid.owner.tile;
    s->solid.whole_cell = false;
    for (const kilim_object *shape = kilim_layer_object_at(tile->collision, 0); shape; shape = kl_object_next(shape)) {
        s->solid.owner.shape = shape;
        kl_flags own = kl_flags_within(s->collider, flags, shape->info.properties, shape->info.class_name);
        if (is_taken(s, own, s->collider->all_tiles) && kl_outline_tile_shape(&s->solid.outline, tile, shape))
            offer(s, placing, position);
    }
}

static bool goes_by_shapes(const search *s, const kilim_tile *tile)
{
    return s->collider->desc.shapes && tile && kilim_layer_object_count(tile->collision);
}

static bool are_whole_tiles_solid(const search *s)
{
    return s->collider->all_tiles && !s->collider->desc.shapes;
}

static void search_tile(search *s, kilim_coord at)
{
    const kilim_grid *grid = &s->map->info.grid;
    kilim_cell cell = kl_cells_get(&s->scope->layer->cells, at.x, at.y);
    if (!cell) return;
    const kilim_tile *tile = kilim_map_find_tile(s->map, cell);
    kl_flags flags = s->scope->flags;
    if (tile) flags = kl_flags_within(s->collider, flags, tile->properties, tile->class_name);
    s->solid.owner = (kilim_hit){.layer = s->scope->layer, .tile = tile, .cell = at};
    if (goes_by_shapes(s, tile))
        offer_tile_shapes(s, flags, kl_tile_in_cell(s->map, tile, cell), kl_orientation_of(grid)->anchor(grid, at));
    else if (is_taken(s, flags, are_whole_tiles_solid(s)))
        offer_cell(s, at);
}

static void search_wall(search *s, kilim_coord at)
{
    s->solid.owner = (kilim_hit){.cell = at};
    s->solid.ladder = false;
    offer_cell(s, at);
}

static void search_water(search *s, kilim_coord at)
{
    const kl_terrain *terrain = s->map->terrain;
    kl_facet bed = kl_terrain_facet(terrain, at.x, at.y, 0);
    double depth = terrain->desc.water_level - (bed.height + kl_slope_height(bed.slope, 0.5, 0.5));
    if (depth < s->collider->desc.deep_water || kl_terrain_foundation(terrain, at.x, at.y, bed)) return;
    s->solid.owner = (kilim_hit){.cell = at};
    if (is_taken(s, (kl_flags){0}, true)) offer_cell(s, at);
}

/* What a query's box passes over between two parts of its way, where it starts about `origin`. */
static kl_box swept_box(const kl_query *query, kilim_point origin, double from, double to)
{
    kl_box box = kl_box_around(kl_box_around(KL_NO_BOX, kl_scaled(query->motion, from)), kl_scaled(query->motion, to));
    return kl_box_moved(kl_box_grown(box, query->half_size.x, query->half_size.y), origin.x, origin.y);
}

static void search_cells(search *s, kilim_area cells, double from, double to)
{
    if (from > s->query->limit) return;
    const kilim_grid *grid = &s->map->info.grid;
    kl_box box = swept_box(s->query, s->origin, from, to), reach = s->reach;
    kl_walk walk = {{box.left - reach.right, box.top - reach.bottom, box.right - reach.left, box.bottom - reach.top},
                    cells};
    kilim_point motion = s->query->motion, half = s->query->half_size;
    /* Halves that are shorter than the box or than a cell reaches would search the same cells again. */
    if (fabs(motion.x) * (to - from) > fmax(LONGEST_STRETCH * grid->tile_width, reach.right - reach.left) + half.x ||
        fabs(motion.y) * (to - from) > fmax(LONGEST_STRETCH * grid->tile_height, reach.bottom - reach.top) + half.y) {
        if (!kl_boxes_overlap(walk.anchors, kl_box_grown(kl_grid_anchors(grid, cells), 1, 1))) return;
        search_cells(s, cells, from, (from + to) / 2);
        search_cells(s, cells, (from + to) / 2, to);
        return;
    }
    const kl_orientation *orientation = kl_orientation_of(grid);
    kl_lines lines = orientation->lines(grid, &walk);
    for (int64_t line = lines.first; line <= lines.last && s->query->limit >= 0; line++) {
        kl_run run = orientation->run(grid, &walk, line);
        for (int i = 0; i < run.count; i++)
            s->search_cell(s, (kilim_coord){run.first.x + i * run.step.x, run.first.y + i * run.step.y});
    }
}

static void visit_tile(void *user, kilim_coord at)
{
    search_tile(user, at);
}

static void search_tiles(search *s)
{
    const kilim_grid *grid = &s->map->info.grid;
    const kl_cells *cells = &s->scope->layer->cells;
    if (!cells->count || !is_wanted(s, s->scope->shift)) return;
    kl_tile_walk walk = {s->scope->layer, kl_plus(s->scope->offset, s->repeat), visit_tile, s};
    if (s->query->wanted.walk_tiles && s->query->wanted.walk_tiles(s->query, &walk)) return;
    s->search_cell = search_tile;
    s->reach = kl_box_union(s->cell_box, s->collider->reach);
    s->reach = kl_box_union(s->reach, kl_box_moved(s->reach, -s->solid.shift.x, -s->solid.shift.y));

    /* Where the box, or one huge shape, spans more cells than the layer has, its blocks are the shorter search. */
    kl_box span = kl_box_grown(s->reach, s->query->half_size.x, s->query->half_size.y);
    double spanned = (span.right - span.left) / grid->tile_width * (span.bottom - span.top) / grid->tile_height;
    if (spanned <= (double)cells->count * KL_CHUNK_CELLS) {
        search_cells(s, cells->used, 0, 1);
        return;
    }
    kilim_area block;
    for (size_t cursor = 0; kilim_layer_next_block(s->scope->layer, &cursor, &block);) search_cells(s, block, 0, 1);
}

static void offer_plain_shape(search *s, const kilim_object *object)
{
    const kilim_object_info *info = &object->info;
    kilim_point position = object->actor.feet;
    if (kl_outline_shape(&s->solid.outline, info)) {
        s->solid.outline.transform = kl_translation((kilim_point){0}); /* the map's own rules turn and project it */
        offer(s, kl_object_transform(object, false), position);
    } else if (s->query->wanted.markers && info->shape == KILIM_SHAPE_TEXT) {
        kl_outline_box(&s->solid.outline, (kl_box){0, 0, info->width, info->height});
        offer(s, kl_object_transform(object, true), position);
    } else if (s->query->wanted.markers) {
        kl_outline_box(&s->solid.outline, (kl_box){0});
        offer(s, kl_translation((kilim_point){KL_POINT_BIAS, KL_POINT_BIAS}), position);
    }
}

static bool search_object(void *user, kl_actor *actor)
{
    if (actor->is_sprite) return true;
    search *s = user;
    kilim_object *object = (kilim_object *)actor;
    const kilim_object_info *info = &object->info;
    kilim_point position = actor->feet,
                moved = kl_map_moved_since(s->map, object->last_move, kl_object_position(object), s->since);
    if (kl_wraps(&s->map->wrap)) moved = kilim_map_nearest_repeat(s->map, moved, (kilim_point){0});
    kilim_point shift = kl_plus(s->scope->shift, moved);
    if (!info->visible || !is_wanted(s, shift)) return true;
    kl_box swept = kl_box_union(actor->box, kl_box_moved(actor->box, -s->solid.shift.x, -s->solid.shift.y));
    double margin = s->collider->overhang + KL_POINT_BIAS;
    if (!kl_boxes_overlap(kl_box_grown(swept, margin, margin), swept_box(s->query, s->origin, 0, 1))) return true;

    kl_flags flags = kl_flags_within(s->collider, s->scope->flags, info->properties, info->class_name);
    s->solid.owner = (kilim_hit){.layer = info->layer, .tile = info->tile, .object = object};
    s->solid.whole_cell = false;
    if (goes_by_shapes(s, info->tile)) {
        offer_tile_shapes(s, flags, kl_tile_in_object(object), position);
    } else if (!info->tile) {
        if (is_taken(s, flags, s->collider->all_objects)) offer_plain_shape(s, object);
    } else if (is_taken(s, flags, are_whole_tiles_solid(s))) {
        kl_outline_picture(&s->solid.outline, s->map, info->tile);
        offer(s, kl_tile_in_object(object), position);
    }
    return s->query->limit >= 0;
}

/* How much further than its box a query must look, to find what was in the box before it moved. */
static double margin_for_moves(const kl_query *query)
{
    return query->wanted.movement == KL_MOVED_SOLIDS ? query->wanted.furthest : 0;
}

static void search_layer(void *user, const kl_scope *scope)
{
    search *s = user;
    const kilim_layer *layer = scope->layer;
    if (s->query->limit < 0) return;
    s->scope = scope;
    s->origin = kl_minus(kl_minus(s->query->origin, s->repeat), scope->offset);
    if (layer->info.kind == KILIM_LAYER_TILES) {
        search_tiles(s);
    } else if (layer->actors && (layer->last_object_move > s->since || is_wanted(s, scope->shift))) {
        double margin = s->collider->overhang + margin_for_moves(s->query);
        kl_index_search(layer->actors, kl_box_grown(swept_box(s->query, s->origin, 0, s->query->limit), margin, margin),
                        search_object, s);
    }
}

static void search_wall_and_water(search *s)
{
    const kilim_map *map = s->map;
    int width = map->info.grid.width, height = map->info.grid.height;
    if (!is_wanted(s, (kilim_point){0})) return;
    s->origin = kl_minus(kl_minus(s->query->origin, s->repeat), kl_map_offset(s->collider, map));
    s->reach = s->cell_box;
    if (s->collider->desc.walled && map == s->collider->map && !map->info.infinite && !map->info.world) {
        int across = !map->wrap.cells.x, down = !map->wrap.cells.y; /* how thick the walls are */
        const kilim_area sides[] = {{-across, -1, width + 2 * across, down},
                                    {-1, 0, across, height},
                                    {width, 0, across, height},
                                    {-across, height, width + 2 * across, down}};
        s->search_cell = search_wall;
        for (size_t i = 0; i < KL_COUNT(sides); i++)
            if (!kl_area_is_empty(sides[i])) search_cells(s, sides[i], 0, 1);
    }
    if (s->collider->desc.deep_water > 0 && map->terrain) {
        s->search_cell = search_water;
        search_cells(s, kl_terrain_cells(map->terrain), 0, 1);
    }
}

static bool search_map(void *user, const kilim_map *map)
{
    search *s = user;
    s->map = map;
    kl_outline_cell(&s->cell, &map->info.grid);
    s->cell_box = kl_outline_bounds(&s->cell);
    search_wall_and_water(s);
    kl_visit_layers(s->collider, &map->root, s->since, search_layer, s);
    return s->query->limit >= 0;
}

static bool holds(kl_box box, kilim_point point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}

/* Searches each repeat that the query touches. A long way goes a lap at a time, so that a near hit ends it. */
static void search_repeats(search *s)
{
    const kilim_map *map = s->collider->map;
    const kl_crowd *crowd = &s->collider->crowd;
    kl_query *query = s->query;
    kl_box solids = kl_map_extent(s->collider, map), passed = KL_NO_BOX, home = kl_wrap_home(map);
    if (query->wanted.mask) solids = kl_box_union(solids, kl_crowd_extent(crowd));
    solids = kl_box_grown(kl_wrap_bounded(map, solids), margin_for_moves(query) + 1, margin_for_moves(query) + 1);
    double lap = fmax(home.right - home.left, home.bottom - home.top);
    double stretch = lap / fmax(kl_length(query->motion), lap);
    for (int i = 0; i < MOST_REPEATS && i * stretch < 1 && i * stretch <= query->limit; i++) {
        kl_box box = swept_box(query, query->origin, i * stretch, fmin((i + 1) * stretch, 1));
        kl_repeats r = kl_repeats_of(&map->wrap, solids, box, MOST_REPEATS);
        while (query->limit >= 0 && kl_next_repeat(&r)) {
            if (holds(passed, r.shift)) continue; /* the last stretch has searched it, for the whole way */
            s->repeat = r.shift;
            if (search_map(s, map) && query->wanted.mask)
                kl_crowd_search(crowd, query, swept_box(query, query->origin, 0, 1), r.shift);
        }
        passed = r.shifts;
    }
}

void kl_collider_search(kilim_collider *collider, kl_query *query)
{
    kl_collider_refresh(collider);
    search s; /* too large to be worth zeroing for every sweep */
    s.collider = collider;
    s.query = query;
    s.since = query->wanted.movement == KL_ALL_SOLIDS ? KL_NO_MOVES : query->wanted.since;
    s.solid.round = false;
    s.repeat = (kilim_point){0};
    if (kl_wraps(&collider->map->wrap)) {
        search_repeats(&s);
        return;
    }
    kl_box box = swept_box(query, query->origin, 0, 1);
    if (collider->map->info.world)
        kl_members_search(collider, kl_box_grown(box, margin_for_moves(query), margin_for_moves(query)), search_map,
                          &s);
    else
        search_map(&s, collider->map);
    if (query->wanted.mask && query->limit >= 0) kl_crowd_search(&collider->crowd, query, box, s.repeat);
}
