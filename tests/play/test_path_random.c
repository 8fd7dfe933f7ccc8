/* Every kind of search against a plain one that asks the collider about each step, on random maps that change. */
#include "grid/axes.h"
#include "grid/lattice.h"
#include "play/collider.h"
#include "support/built_maps.h"
#include "support/dice.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONG_SIDE = 70, /* past one sector of bitmaps */
    MOST_CELLS = LONG_SIDE * LONG_SIDE,
    WALL = 1, /* tiles */
    POST,
    FENCE,
    GROUND
};

typedef struct scene {
    dice *dice;
    kilim_map *map;
    kilim_layer *tiles, *objects;
    kilim_pathfinder *finder;
    kilim_grid grid; /* the finder's */
    bool has_own_grid, has_shapes, has_filter;
    int count;
    kilim_path_desc desc;
    kilim_body body;
    kl_lattice lattice;
    bool blocked[MOST_CELLS];
    double prices[MOST_CELLS];
    signed char in_solid[MOST_CELLS];              /* -1 until it is known */
    double steps[MOST_CELLS][KILIM_NEIGHBORS_MAX]; /* their costs */
} scene;

static int seed_count(int usual)
{
    const char *given = getenv("KILIM_SEEDS");
    return given ? (int)strtol(given, NULL, 10) : usual;
}

static bool same_cell(kilim_coord a, kilim_coord b)
{
    return a.x == b.x && a.y == b.y;
}

static bool is_on_map(const scene *s, kilim_coord cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < s->grid.width && cell.y < s->grid.height;
}

static int index_of(const scene *s, kilim_coord cell)
{
    assert_true(is_on_map(s, cell));
    return cell.y * s->grid.width + cell.x;
}

static kilim_coord cell_of(const scene *s, int index)
{
    int width = s->grid.width > 0 ? s->grid.width : 1; /* the analyzer cannot tell that it is */
    return (kilim_coord){index % width, index / width};
}

static kilim_coord any_cell(const scene *s)
{
    return cell_of(s, dice_below(s->dice, s->count));
}

/* The rules, as path.h states them. */

static kilim_coord part_of(const scene *s, kilim_coord first, int index)
{
    return kl_step(&s->grid, first, (kilim_coord){index % s->desc.size, index / s->desc.size});
}

static int part_count(const scene *s)
{
    return s->desc.size * s->desc.size;
}

static kilim_point middle_of_part(const scene *s, kilim_coord first, int index)
{
    return kilim_grid_cell_center(&s->grid, part_of(s, first, index));
}

static kilim_point middle_of_unit(const scene *s, kilim_coord first)
{
    kilim_point a = middle_of_part(s, first, 0), b = middle_of_part(s, first, part_count(s) - 1);
    return (kilim_point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static bool unit_is_on_map(const scene *s, kilim_coord first)
{
    for (int i = 0; i < part_count(s); i++)
        if (!is_on_map(s, part_of(s, first, i))) return false;
    return true;
}

static bool overlaps_solid(const scene *s, kilim_coord first)
{
    kilim_collider *collider = s->desc.collider;
    if (!collider || s->desc.body) return collider && kl_collider_blocks(collider, &s->body, middle_of_unit(s, first));
    for (int i = 0, size = s->desc.size; i < part_count(s); i++) {
        kilim_point point = middle_of_part(s, first, i);
        if (kl_collider_blocks(collider, NULL, point) ||
            (i % size && kl_collider_blocks_way(collider, NULL, middle_of_part(s, first, i - 1), point)) ||
            (i / size && kl_collider_blocks_way(collider, NULL, middle_of_part(s, first, i - size), point)))
            return true;
    }
    return false;
}

static bool is_in_solid(scene *s, kilim_coord first)
{
    signed char *known = &s->in_solid[index_of(s, first)];
    if (*known < 0) *known = (signed char)overlaps_solid(s, first);
    return *known;
}

static bool can_stand(scene *s, kilim_coord first)
{
    if (!unit_is_on_map(s, first) || is_in_solid(s, first)) return false;
    for (int i = 0; i < part_count(s); i++)
        if (s->blocked[index_of(s, part_of(s, first, i))]) return false;
    return true;
}

static bool hits_solid(scene *s, kilim_coord from, kilim_coord to)
{
    kilim_collider *collider = s->desc.collider;
    if (!collider || is_in_solid(s, from)) return false;
    if (s->desc.body) return kl_collider_blocks_way(collider, &s->body, middle_of_unit(s, from), middle_of_unit(s, to));
    for (int i = 0; i < part_count(s); i++)
        if (kl_collider_blocks_way(collider, NULL, middle_of_part(s, from, i), middle_of_part(s, to, i))) return true;
    return false;
}

/* One way only through some cells. */
static double price_of(void *user, kilim_coord from, kilim_coord to)
{
    const scene *s = user;
    double price = s->prices[index_of(s, to)];
    return index_of(s, from) % 13 == 0 && to.x < from.x ? 0 : price;
}

static double price_for_unit(scene *s, kilim_coord from, kilim_coord to)
{
    if (!can_stand(s, to)) return INFINITY;
    double dearest = s->desc.least_cost;
    for (int i = 0; i < part_count(s); i++) {
        double price = s->desc.cost ? price_of(s, part_of(s, from, i), part_of(s, to, i)) : 1;
        if (price == 0) return INFINITY;
        dearest = fmax(dearest, price);
    }
    return dearest;
}

static double cost_of_step(scene *s, kilim_coord from, int direction)
{
    kilim_coord step = s->lattice.steps[direction], to = kl_step(&s->grid, from, step);
    double price = unit_is_on_map(s, from) ? price_for_unit(s, from, to) : INFINITY;
    if (isinf(price) || hits_solid(s, from, to)) return INFINITY;
    if (direction < s->lattice.edge_count) return price;
    for (int i = 0; i < 2; i++) {
        kilim_coord side = kl_step(&s->grid, from, (kilim_coord){i ? step.x : 0, i ? 0 : step.y});
        if (isinf(price_for_unit(s, from, side)) || isinf(price_for_unit(s, side, to))) return INFINITY;
    }
    return price * KL_DIAGONAL_LENGTH;
}

static void cost_all_steps(scene *s)
{
    s->lattice = kl_lattice_of(&s->grid, s->desc.diagonals);
    memset(s->in_solid, -1, sizeof s->in_solid);
    for (int i = 0; i < s->count; i++)
        for (int d = 0; d < s->lattice.step_count; d++) s->steps[i][d] = cost_of_step(s, cell_of(s, i), d);
}

static double cost_between(const scene *s, kilim_coord from, kilim_coord to)
{
    for (int d = 0; d < s->lattice.step_count; d++)
        if (same_cell(kl_step(&s->grid, from, s->lattice.steps[d]), to)) return s->steps[index_of(s, from)][d];
    return INFINITY;
}

/* Dijkstra's algorithm, from the cells whose cost is 0 or, going backward, to them. */
static void dijkstra(const scene *s, bool backward, double *best)
{
    static int open[MOST_CELLS];
    int open_count = 0;
    for (int i = 0; i < s->count; i++)
        if (best[i] == 0) open[open_count++] = i;
    while (open_count) {
        int pick = 0;
        for (int i = 1; i < open_count; i++) pick = best[open[i]] < best[open[pick]] ? i : pick;
        int at = open[pick];
        open[pick] = open[--open_count];
        for (int d = 0; d < s->lattice.step_count; d++) {
            kilim_coord cell = cell_of(s, at), other = kl_step(&s->grid, cell, s->lattice.steps[d]);
            if (!is_on_map(s, other)) continue;
            int next = index_of(s, other);
            double cost = best[at] + (backward ? cost_between(s, other, cell) : s->steps[at][d]);
            if (cost < best[next] && isinf(best[next])) open[open_count++] = next;
            best[next] = fmin(best[next], cost);
        }
    }
}

/* Random maps. */

static void set_tile(scene *s, kilim_coord cell, kilim_cell tile)
{
    const kilim_grid *grid = &kilim_map_get_info(s->map)->grid;
    kilim_cell flips = s->has_shapes ? (kilim_cell)dice_below(s->dice, 8) << 29 : 0;
    int parts = grid->width / s->grid.width; /* of the finder's cell, which may all be set or not */
    for (int i = dice_below(s->dice, 3) ? 0 : parts - 1; i < parts; i++)
        assert_true(kilim_layer_set_cell(s->tiles, cell.x * parts + i, cell.y, tile | flips, NULL));
}

/* Of the game, of the callback or of the map. */
static void set_wall(scene *s, kilim_coord cell, int kind, bool is_wall)
{
    if (!is_on_map(s, cell)) return;
    if (kind == 0) {
        s->blocked[index_of(s, cell)] = is_wall;
        assert_true(kilim_pathfinder_set_blocked(s->finder, (kilim_area){cell.x, cell.y, 1, 1}, is_wall, NULL));
    } else if (kind == 1) {
        s->prices[index_of(s, cell)] = is_wall ? 0 : dice_between(s->dice, 0.5, 4);
    } else {
        set_tile(s, cell,
                 !is_wall                     ? GROUND
                 : kind == 2 && s->has_shapes ? POST + (kilim_cell)dice_below(s->dice, 2)
                                              : WALL);
    }
}

/* A rock, a pen, or a clearing. */
static void draw_rectangle(scene *s)
{
    kilim_coord corner = any_cell(s);
    int largest = dice_below(s->dice, 6) ? 7 : 40, width = dice_below(s->dice, largest),
        height = dice_below(s->dice, 9);
    int kind = dice_below(s->dice, 5), look = dice_below(s->dice, 4);
    for (int y = 0; y <= height; y++)
        for (int x = 0; x <= width; x++)
            if (look < 2 || x == 0 || y == 0 || x == width || y == height)
                set_wall(s, (kilim_coord){corner.x + x, corner.y + y}, kind, look > 0);
}

static void change_objects(scene *s)
{
    kilim_point at = kilim_grid_cell_center(&s->grid, any_cell(s));
    kilim_object *object = kilim_layer_object_at(s->objects, (size_t)dice_below(s->dice, 6));
    if (object) {
        assert_true(dice_below(s->dice, 3) ? kilim_object_move_to(object, at.x, at.y) : kilim_object_remove(object));
        return;
    }
    kilim_rect box = {at.x + 3.3, at.y - 7.1, dice_between(s->dice, 1, 150), dice_between(s->dice, 1, 90)};
    object = kilim_layer_add_shape(s->objects, dice_below(s->dice, 2) ? KILIM_SHAPE_RECTANGLE : KILIM_SHAPE_ELLIPSE,
                                   box, NULL);
    kilim_property solid = {.name = "solid", .type = KILIM_PROPERTY_BOOL, .integer = 1};
    assert_true(kilim_object_set_property(object, &solid, NULL));
}

static void change_scene(scene *s)
{
    int what = dice_below(s->dice, 12);
    if (what == 11 && dice_below(s->dice, 3) == 0) /* by whole cells */
        kilim_layer_set_offset(s->tiles, s->grid.tile_width * dice_below(s->dice, 3),
                               s->grid.tile_height * dice_below(s->dice, 3));
    else if (what == 0 && s->has_shapes)
        kilim_layer_set_offset(s->tiles, dice_between(s->dice, -40, 40), dice_between(s->dice, -40, 40));
    else if (what < 4 && s->has_shapes)
        change_objects(s);
    else if (what < 8)
        set_wall(s, any_cell(s), dice_below(s->dice, 5), dice_below(s->dice, 2));
    else
        draw_rectangle(s);
}

static void choose_unit(scene *s)
{
    dice *d = s->dice;
    const kilim_body bodies[] = {
        {.radius = dice_between(d, 1, 8)},
        {.radius = dice_between(d, 8, 36)},
        {.box = {-16, -16, 32, 32}},
        {.box = {-dice_between(d, 0, 20), -dice_between(d, 0, 40), dice_between(d, 0, 50), dice_between(d, 0, 50)}}};
    s->body = bodies[dice_below(d, 4)];
    s->desc.body = dice_below(d, 2) ? &s->body : NULL;
    s->desc.size = s->grid.orientation != KILIM_HEXAGONAL && dice_below(d, 4) == 0 ? 2 + dice_below(d, 2) : 1;
    s->desc.diagonals = dice_below(d, 3);
    s->desc.cost = dice_below(d, 4) ? NULL : price_of;
    s->desc.user = s;
    s->desc.least_cost = dice_below(d, 3) ? 1 : 0.25 * (2 + dice_below(d, 6));
}

static bool is_kept(void *user, const kilim_hit *thing)
{
    (void)user;
    return thing->object || (thing->cell.x + thing->cell.y) % 5;
}

static kilim_collider *make_collider(const scene *s)
{
    kilim_collider_desc desc = {.property = "solid", .shapes = s->has_shapes, .filter = s->has_filter ? is_kept : NULL};
    return kilim_collider_create(s->map, &desc, NULL);
}

static kilim_pathfinder *make_finder(const scene *s)
{
    kilim_pathfinder *finder = kilim_pathfinder_create(s->map, NULL);
    assert_true(kilim_pathfinder_set_grid(finder, s->has_own_grid ? &s->grid : NULL, NULL));
    for (int i = 0; i < s->count; i++) {
        kilim_area cell = {cell_of(s, i).x, cell_of(s, i).y, 1, 1};
        if (s->blocked[i]) assert_true(kilim_pathfinder_set_blocked(finder, cell, true, NULL));
    }
    return finder;
}

static void open_scene(scene *s, dice *d, int seed)
{
    int other_side = seed % 16 ? 10 + dice_below(d, 12) : LONG_SIDE, kind = seed % (SAMPLE_GRID_COUNT + 6);
    int width = seed & 1 ? LONG_SIDE : other_side, height = seed & 1 ? other_side : LONG_SIDE;
    *s = (scene){.dice = d, .has_own_grid = kind == SAMPLE_GRID_COUNT, .has_shapes = dice_below(d, 3) == 0};
    s->grid = sample_grid(kind < SAMPLE_GRID_COUNT ? kind : 0, width, height);
    s->count = width * height;
    s->has_filter = seed % 5 == 4;
    s->map = build_map((kilim_map_desc){
        .grid = s->has_own_grid ? (kilim_grid){KILIM_ORTHOGONAL, 2 * width, height, .tile_width = 16, .tile_height = 32}
                                : s->grid});
    s->tiles = build_layer(s->map, KILIM_LAYER_TILES);
    s->objects = build_layer(s->map, KILIM_LAYER_OBJECTS);
    build_tiles(s->map, GROUND, 32, 32);
    const kilim_point post[] = {{20, 20}, {27, 21}, {23, 28}}, fence[] = {{0, 1}, {32, 1}, {32, 3}, {0, 3}};
    assert_true(kilim_map_add_tile_shape(s->map, POST, post, 3, NULL));
    assert_true(kilim_map_add_tile_shape(s->map, FENCE, fence, 4, NULL));
    for (kilim_cell tile = WALL; tile < GROUND; tile++) build_tile_flag(s->map, tile, "solid");
    s->finder = make_finder(s);
    s->desc.collider = seed % 7 ? make_collider(s) : NULL;

    int noise = dice_below(d, 3) ? dice_below(d, 8) : dice_below(d, 45);
    for (int i = 0; i < s->count; i++) s->prices[i] = dice_below(d, 2) ? 1 : dice_between(d, 0.5, 4);
    for (int i = 0; i < s->count * noise / 100; i++) set_wall(s, any_cell(s), dice_below(d, 5), true);
    for (int i = dice_below(d, 24); i > 0; i--) change_scene(s);
}

static void close_scene(scene *s)
{
    kilim_pathfinder_destroy(s->finder);
    kilim_collider_destroy(s->desc.collider);
    kilim_map_destroy(s->map);
}

/* The checks. */

static void check_path(scene *s, const kilim_path *path, const double *best)
{
    assert_non_null(path);
    double nearest = INFINITY, cheapest = INFINITY, sum = 0;
    for (int i = 0; i < s->count; i++) {
        if (isinf(best[i])) continue;
        double distance = kilim_grid_distance(&s->grid, cell_of(s, i), s->desc.to, s->desc.diagonals);
        if (distance <= nearest) cheapest = distance < nearest ? best[i] : fmin(cheapest, best[i]);
        nearest = fmin(nearest, distance);
    }
    assert_int_equal(path->outcome, nearest == 0 ? KILIM_PATH_FOUND : KILIM_PATH_BLOCKED);
    assert_true(same_cell(path->cells[0], s->desc.from));
    kilim_coord end = path->cells[path->cell_count - 1];
    assert_near(kilim_grid_distance(&s->grid, end, s->desc.to, s->desc.diagonals), nearest, 0);
    for (size_t i = 1; i < path->cell_count; i++) sum += cost_between(s, path->cells[i - 1], path->cells[i]);
    assert_near(sum, cheapest, 1e-9);
    assert_near(path->cost, cheapest, 1e-9);
}

/* They are some of the path's cells, in order. A leg is a run of like steps, or a shortcut that meets no wall. */
static void check_points(scene *s, const kilim_path *path)
{
    size_t from = 0;
    for (size_t i = 0; i < path->point_count; i++) {
        size_t to = from;
        while (hypot(middle_of_unit(s, path->cells[to]).x - path->points[i].x,
                     middle_of_unit(s, path->cells[to]).y - path->points[i].y) > 1e-9)
            assert_in_range(++to, 0, path->cell_count - 1);
        assert_true(i ? to > from : to == 0);
        kilim_coord way = kl_step_between(&s->grid, path->cells[from], path->cells[to]);
        kilim_coord step = kl_step_between(&s->grid, path->cells[from], path->cells[from + (to > from)]);
        if (!same_cell(way, (kilim_coord){step.x * (int)(to - from), step.y * (int)(to - from)})) {
            assert_true(s->desc.straighten);
            if (s->desc.size == 1 || s->desc.body) assert_false(hits_solid(s, path->cells[from], path->cells[to]));
            for (int k = 1; k < 100 && s->desc.size == 1; k++) {
                kilim_point a = path->points[i - 1], b = path->points[i];
                kilim_point on = {a.x + (b.x - a.x) * k / 100.3, a.y + (b.y - a.y) * k / 100.3};
                kilim_coord cell = kilim_grid_cell_at(&s->grid, on);
                if (s->lattice.edge_count == 4 && !same_cell(cell, path->cells[from]))
                    assert_true(!s->blocked[index_of(s, cell)] && (!s->desc.cost || s->prices[index_of(s, cell)] > 0));
            }
        }
        from = to;
    }
    assert_int_equal(from, path->cell_count - 1);
}

static void check_reach(scene *s, const double *best)
{
    double budget = dice_below(s->dice, 2) ? dice_between(s->dice, 0, 30) : INFINITY;
    const kilim_reach *reach = kilim_pathfinder_find_reach(s->finder, &s->desc, budget, NULL);
    bool seen[MOST_CELLS] = {0};
    size_t expected = 0;
    for (int i = 0; i < s->count; i++) expected += isfinite(best[i]) && best[i] <= budget;
    assert_int_equal(reach->cell_count, expected);
    for (size_t i = 0; i < reach->cell_count; i++) {
        int index = index_of(s, reach->cells[i]);
        assert_false(seen[index]);
        seen[index] = true;
        assert_near(reach->costs[i], best[index], 1e-9);
        assert_true(reach->costs[i] <= budget && reach->costs[i] >= (i ? reach->costs[i - 1] : 0));
    }
}

/* A cell is entered only from one where the unit can stand. */
static bool has_way_in(scene *s, kilim_coord cell)
{
    for (int d = 0; d < s->lattice.step_count; d++) {
        kilim_coord from = kl_step(&s->grid, cell, s->lattice.steps[d]);
        if (can_stand(s, from) && isfinite(cost_between(s, from, cell))) return true;
    }
    return false;
}

static void mark_goal(scene *s, kilim_coord goal, double *best)
{
    double nearest = 8;
    best[index_of(s, goal)] = 0;
    for (int i = 0; i < 2 * s->count; i++) {
        kilim_coord cell = cell_of(s, i % s->count);
        double distance = kilim_grid_distance(&s->grid, cell, goal, s->desc.diagonals);
        if (distance > nearest || !has_way_in(s, cell)) continue;
        nearest = distance;
        if (i >= s->count) best[i - s->count] = 0;
    }
}

static void check_flow_field(scene *s)
{
    static double best[MOST_CELLS];
    kilim_coord goals[] = {s->desc.from, any_cell(s), any_cell(s)};
    size_t goal_count = dice_below(s->dice, 2) ? 1 : 3;
    double budget = dice_below(s->dice, 2) ? dice_between(s->dice, 0, 30) : INFINITY;
    for (int i = 0; i < s->count; i++) best[i] = INFINITY;
    for (size_t i = 0; i < goal_count; i++) mark_goal(s, goals[i], best);
    dijkstra(s, true, best);

    kilim_flow_field *field = kilim_flow_field_create(s->finder, NULL);
    assert_true(kilim_flow_field_update(field, &s->desc, goals, goal_count, budget, NULL));
    for (int i = 0; i < s->count; i++) {
        kilim_flow flow;
        bool is_in_field = kilim_flow_field_get(field, cell_of(s, i), &flow);
        assert_int_equal(is_in_field, isfinite(best[i]) && best[i] <= budget);
        if (!is_in_field) continue;
        assert_near(flow.cost, best[i], 1e-9);
        assert_near(flow.target.x, middle_of_unit(s, flow.next).x, 1e-9);
        if (best[i] == 0)
            assert_true(same_cell(flow.next, cell_of(s, i)));
        else
            assert_near(cost_between(s, cell_of(s, i), flow.next) + best[index_of(s, flow.next)], best[i], 1e-9);
    }
    kilim_flow_field_destroy(field);
}

static void choose_ends(scene *s)
{
    do s->desc.from = any_cell(s);
    while (!unit_is_on_map(s, s->desc.from));
    s->desc.to = any_cell(s);
}

static void check_searches_from_one_cell(scene *s)
{
    static double best[MOST_CELLS];
    choose_ends(s);
    for (int i = 0; i < s->count; i++) best[i] = i == index_of(s, s->desc.from) ? 0 : INFINITY;
    dijkstra(s, false, best);
    for (int i = 0; i < 8; i++) {
        s->desc.to = any_cell(s);
        s->desc.straighten = i & 1;
        const kilim_path *path = kilim_pathfinder_find(s->finder, &s->desc, NULL);
        check_path(s, path, best);
        check_points(s, path);
    }
    check_reach(s, best);
}

TEST(every_search_equals_dijkstra)
{
    static scene s;
    for (int seed = 0; seed < seed_count(38); seed++) {
        dice d = {(uint64_t)seed};
        open_scene(&s, &d, seed);
        for (int round = 0; round < 2; round++) {
            choose_unit(&s);
            cost_all_steps(&s);
            for (int i = 0; i < 3; i++) check_searches_from_one_cell(&s);
            check_flow_field(&s);
            change_scene(&s);
        }
        close_scene(&s);
    }
}

TEST(after_edits_a_search_gives_the_very_cells_of_a_fresh_one)
{
    static scene s;
    for (int seed = 0; seed < seed_count(38); seed++) {
        dice d = {(uint64_t)seed + 1000};
        open_scene(&s, &d, seed);
        for (int round = 0; round < 16; round++) {
            if (round % 8 == 0) choose_unit(&s);
            if (round % 4 == 0) choose_ends(&s);
            kilim_path_desc fresh = s.desc;
            fresh.collider = s.desc.collider ? make_collider(&s) : NULL;
            kilim_pathfinder *finder = make_finder(&s);
            const kilim_path *path = kilim_pathfinder_find(s.finder, &s.desc, NULL);
            const kilim_path *expected = kilim_pathfinder_find(finder, &fresh, NULL);
            assert_int_equal(path->outcome, expected->outcome);
            assert_int_equal(path->cell_count, expected->cell_count);
            assert_memory_equal(path->cells, expected->cells, path->cell_count * sizeof *path->cells);
            set_wall(&s, path->cells[dice_below(&d, (int)path->cell_count)], dice_below(&d, 5), true);
            change_scene(&s);
            kilim_pathfinder_destroy(finder);
            kilim_collider_destroy(fresh.collider);
        }
        close_scene(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_search_equals_dijkstra),
        cmocka_unit_test(after_edits_a_search_gives_the_very_cells_of_a_fresh_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
