#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/dice.h"

#include <stdlib.h>

enum {
    WIDTH = 9,
    HEIGHT = 11,
    CELLS = WIDTH * HEIGHT
};

typedef struct land {
    kilim_grid grid;
    double costs[CELLS]; /* of entering; 0 where that is barred */
    bool touches[CELLS][CELLS], meets_at_corner[CELLS][CELLS];
} land;

static int index_of(kilim_coord cell)
{
    assert_true(cell.x >= 0 && cell.x < WIDTH && cell.y >= 0 && cell.y < HEIGHT);
    return cell.y * WIDTH + cell.x;
}

static kilim_coord cell_of(int index)
{
    return (kilim_coord){index % WIDTH, index / WIDTH};
}

/* A step to the east costs more, as up a slope. */
static double cost_of(void *user, kilim_coord from, kilim_coord to)
{
    return ((const land *)user)->costs[index_of(to)] * (to.x > from.x ? 1.5 : 1);
}

/* From the picture alone: how many of four points about the middle between two cells lie in one of them. */
static int shared_points(const kilim_grid *grid, int a, int b)
{
    kilim_point p = kilim_grid_cell_center(grid, cell_of(a)), q = kilim_grid_cell_center(grid, cell_of(b));
    kilim_point ahead = {(q.x - p.x) / 100, (q.y - p.y) / 100};
    const kilim_point offsets[] = {ahead, {-ahead.x, -ahead.y}, {-ahead.y, ahead.x}, {ahead.y, -ahead.x}};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        kilim_coord cell =
            kilim_grid_cell_at(grid, (kilim_point){(p.x + q.x) / 2 + offsets[i].x, (p.y + q.y) / 2 + offsets[i].y});
        count += cell.x >= 0 && cell.x < WIDTH && (cell.y * WIDTH + cell.x == a || cell.y * WIDTH + cell.x == b);
    }
    return count;
}

static void find_neighbours(land *l)
{
    for (int a = 0; a < CELLS; a++) {
        for (int b = 0; b < CELLS; b++) {
            int shared = a == b ? 0 : shared_points(&l->grid, a, b);
            l->touches[a][b] = shared == 4;
            l->meets_at_corner[a][b] = shared == 2;
        }
    }
}

/* 0 where there is no such step. */
static double step_cost(land *l, int a, int b, bool diagonals)
{
    if (l->touches[a][b]) return cost_of(l, cell_of(a), cell_of(b));
    if (!diagonals || !l->meets_at_corner[a][b]) return 0;
    int ways_round = 0;
    for (int side = 0; side < CELLS; side++)
        ways_round += l->touches[a][side] && l->touches[side][b] && l->costs[side] > 0;
    return ways_round == 2 ? sqrt(2) * cost_of(l, cell_of(a), cell_of(b)) : 0;
}

static void dijkstra(land *l, int start, bool diagonals, double best[CELLS])
{
    bool done[CELLS] = {0};
    for (int i = 0; i < CELLS; i++) best[i] = i == start ? 0 : INFINITY;
    for (int round = 0; round < CELLS; round++) {
        int a = -1;
        for (int i = 0; i < CELLS; i++)
            if (!done[i] && (a < 0 || best[i] < best[a])) a = i;
        done[a] = true;
        for (int b = 0; b < CELLS; b++) {
            double cost = step_cost(l, a, b, diagonals);
            if (cost > 0) best[b] = fmin(best[b], best[a] + cost);
        }
    }
}

static void check_paths_from(land *l, kilim_pathfinder *finder, int start, bool diagonals)
{
    double best[CELLS];
    dijkstra(l, start, diagonals, best);
    for (int goal = 0; goal < CELLS; goal++) {
        kilim_path_desc desc = {cell_of(start), cell_of(goal), diagonals, cost_of, l, .least_cost = 0.5};
        const kilim_path *path = kilim_pathfinder_find(finder, &desc, NULL);
        int end = index_of(path->cells[path->cell_count - 1]);
        assert_int_equal(path->outcome, isfinite(best[goal]) ? KILIM_PATH_FOUND : KILIM_PATH_BLOCKED);
        assert_int_equal(index_of(path->cells[0]), start);
        assert_int_equal(end == goal, isfinite(best[goal]) != 0);
        double sum = 0;
        for (size_t i = 1; i < path->cell_count; i++) {
            double cost = step_cost(l, index_of(path->cells[i - 1]), index_of(path->cells[i]), diagonals);
            assert_true(cost > 0);
            sum += cost;
        }
        assert_near(sum, best[end], 1e-5);
        assert_near(path->cost, sum, 1e-5);
    }
}

static void check_neighbours_of(land *l, int a, bool diagonals)
{
    kilim_coord found[KILIM_NEIGHBORS_MAX];
    size_t count = kilim_grid_neighbors(&l->grid, cell_of(a), diagonals, found);
    size_t edges = l->grid.orientation == KILIM_HEXAGONAL ? 6 : 4;
    assert_int_equal(count, edges == 4 && diagonals ? 8 : edges);
    for (size_t i = 0; i < count; i++) {
        assert_true((i < edges ? l->touches : l->meets_at_corner)[a][index_of(found[i])]);
        for (size_t other = 0; other < i; other++) assert_int_not_equal(index_of(found[other]), index_of(found[i]));
    }
}

/* No cell is nearer than the nearest of its neighbours allows, which by induction makes each distance the shortest. */
static void check_distances_from(const kilim_grid *grid, kilim_coord start, bool diagonals)
{
    for (int b = 0; b < CELLS; b++) {
        kilim_coord cell = {cell_of(b).x - WIDTH / 2, cell_of(b).y - HEIGHT / 2}, found[KILIM_NEIGHBORS_MAX];
        double best = cell.x == start.x && cell.y == start.y ? 0 : INFINITY;
        size_t count = kilim_grid_neighbors(grid, cell, diagonals, found);
        for (size_t i = 0; i < count; i++)
            best = fmin(best,
                        kilim_grid_distance(grid, start, found[i], diagonals) + (count == 8 && i >= 4 ? sqrt(2) : 1));
        assert_near(kilim_grid_distance(grid, start, cell, diagonals), best, 1e-5);
    }
}

TEST(neighbours_are_those_of_the_picture_and_distances_count_their_steps)
{
    static land l;
    for (int grid = 0; grid < SAMPLE_GRID_COUNT; grid++) {
        l.grid = sample_grid(grid, WIDTH, HEIGHT);
        find_neighbours(&l);
        for (int i = 0; i < 8; i++) {
            check_neighbours_of(&l, index_of((kilim_coord){4 + i % 2, 4 + i / 2 % 2}), i / 4);
            check_distances_from(&l.grid, (kilim_coord){-(i % 2), -(i / 2 % 2)}, i / 4);
        }
        kilim_coord far = {INT32_MIN, INT32_MAX}, found[KILIM_NEIGHBORS_MAX];
        assert_int_equal(kilim_grid_neighbors(&l.grid, far, true, found), 0);
        assert_true(isinf(kilim_grid_distance(&l.grid, (kilim_coord){0}, far, true)));
    }
}

TEST(every_path_is_as_cheap_as_dijkstra_finds)
{
    static land l;
    dice d = {6};
    for (int grid = 0; grid < SAMPLE_GRID_COUNT; grid++) {
        l.grid = sample_grid(grid, WIDTH, HEIGHT);
        find_neighbours(&l);
        kilim_map *map = build_sample_map(grid, WIDTH, HEIGHT);
        kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
        for (int trial = 0; trial < 12; trial++) {
            for (int i = 0; i < CELLS; i++)
                l.costs[i] = dice_below(&d, 24) < trial ? 0 : trial & 2 ? dice_between(&d, 0.5, 4) : 0.5;
            check_paths_from(&l, finder, dice_below(&d, CELLS), trial & 1);
        }
        kilim_pathfinder_destroy(finder);
        kilim_map_destroy(map);
    }
}

TEST(open_ground_costs_what_the_path_does_and_a_second_search_nothing)
{
    for (int kind = 0; kind < 2 * SAMPLE_GRID_COUNT; kind++) {
        allocation_counts counts = {0};
        kilim_map *map = build_map((kilim_map_desc){
            .grid = sample_grid(kind / 2, 0, 0), .infinite = true, .allocator = counting_allocator(&counts)});
        size_t bytes_of_map = counts.live_bytes;
        kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
        kilim_path_desc desc = {.from = {-(1 << 28), 77}, .to = {200 - (1 << 28), -54}, .diagonals = kind & 1};
        const kilim_path *path = kilim_pathfinder_find(finder, &desc, NULL);
        assert_int_equal(path->outcome, KILIM_PATH_FOUND);
        assert_in_range(path->visited, path->cell_count - 1, 2 * path->cell_count);
        assert_in_range(counts.peak_bytes - bytes_of_map, 0, 700 * path->cell_count);
        size_t requests = counts.requests;
        assert_non_null(kilim_pathfinder_find(finder, &desc, NULL));
        assert_int_equal(counts.requests, requests);
        kilim_pathfinder_destroy(finder);
        kilim_map_destroy(map);
    }
}

static double cost_round_a_keep(void *user, kilim_coord from, kilim_coord to)
{
    (void)from;
    return abs(to.x) <= 2 && abs(to.y) <= 2 ? *(const double *)user : 1;
}

TEST(a_goal_that_the_callback_bars_is_blocked_on_an_infinite_map_too)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, 0, 0), .infinite = true});
    kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
    double bars[] = {0, -1, NAN, INFINITY};
    for (int i = 0; i < 4; i++) {
        kilim_path_desc desc = {.from = {9, 0}, .cost = cost_round_a_keep, .user = &bars[i]};
        const kilim_path *path = kilim_pathfinder_find(finder, &desc, NULL);
        assert_int_equal(path->outcome, KILIM_PATH_BLOCKED);
        assert_in_range(path->visited, 1, 1000);
        assert_int_equal(path->cells[path->cell_count - 1].x, 3);
    }
    kilim_pathfinder_destroy(finder);
    kilim_map_destroy(map);
}

TEST(a_search_for_a_far_goal_gives_up_on_the_way)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, 0, 0), .infinite = true});
    kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
    for (int i = 0; i < 2; i++) {
        kilim_path_desc desc = {.to = {1 << 27, 0}, .most_cells = i ? 500 : 0};
        const kilim_path *path = kilim_pathfinder_find(finder, &desc, NULL);
        assert_int_equal(path->outcome, KILIM_PATH_GAVE_UP);
        assert_int_equal(path->visited, i ? 500 : 1 << 20);
        assert_int_equal(path->cells[path->cell_count - 1].x, path->visited);
    }
    kilim_pathfinder_destroy(finder);
    kilim_map_destroy(map);
}

TEST(a_collider_bars_thin_fences_and_gaps_too_narrow_for_the_body)
{
    kilim_map *map = build_sample_map(0, 9, 3);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    const kilim_point along_the_top[] = {{0, 0}, {32, 0}, {32, 1}, {0, 1}};
    assert_true(kilim_map_add_tile_shape(map, build_tiles(map, 1, 32, 32), along_the_top, 4, NULL));
    build_fill(layer, (kilim_area){0, 1, 2, 1}, 1);
    build_fill(layer, (kilim_area){3, 1, 3, 1}, 1);
    kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
    kilim_path_desc desc = {.to = {0, 2},
                            .collider = kilim_collider_create(map, &(kilim_collider_desc){.shapes = true}, NULL)};
    assert_near(kilim_pathfinder_find(finder, &desc, NULL)->cost, 6, 0);
    desc.body = &(kilim_body){.box = {-20, -4, 40, 8}};
    assert_near(kilim_pathfinder_find(finder, &desc, NULL)->cost, 16, 0);
    desc.body = &(kilim_body){.radius = NAN};
    assert_refused(kilim_pathfinder_find(finder, &desc, &error));
    kilim_collider_destroy(desc.collider);
    kilim_pathfinder_destroy(finder);
    kilim_map_destroy(map);
}

TEST(nonsense_is_refused)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
    const kilim_path_desc bad[] = {{.from = {-1, 0}}, {.to = {0, INT32_MAX}}, {.least_cost = NAN}, {.least_cost = -1}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_refused(kilim_pathfinder_find(finder, &bad[i], &error));
    assert_refused(kilim_pathfinder_find(finder, NULL, &error));
    assert_refused(kilim_pathfinder_create(NULL, &error));
    kilim_pathfinder_destroy(finder);
    kilim_map_destroy(map);
}

static bool find_a_path(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    (void)context;
    kilim_map *map =
        kilim_map_create(&(kilim_map_desc){.grid = sample_grid(0, 99, 99), .allocator = *allocator}, error);
    kilim_collider *collider = map ? kilim_collider_create(map, &(kilim_collider_desc){.property = "x"}, error) : NULL;
    kilim_pathfinder *finder = collider ? kilim_pathfinder_create(map, error) : NULL;
    bool found =
        finder && kilim_pathfinder_find(finder, &(kilim_path_desc){.to = {90, 90}, .collider = collider}, error);
    kilim_pathfinder_destroy(finder);
    kilim_collider_destroy(collider);
    kilim_map_destroy(map);
    return found;
}

TEST(a_search_survives_any_failed_allocation)
{
    assert_true(fail_each_allocation(find_a_path, NULL) > 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_are_those_of_the_picture_and_distances_count_their_steps),
        cmocka_unit_test(every_path_is_as_cheap_as_dijkstra_finds),
        cmocka_unit_test(open_ground_costs_what_the_path_does_and_a_second_search_nothing),
        cmocka_unit_test(a_goal_that_the_callback_bars_is_blocked_on_an_infinite_map_too),
        cmocka_unit_test(a_search_for_a_far_goal_gives_up_on_the_way),
        cmocka_unit_test(a_collider_bars_thin_fences_and_gaps_too_narrow_for_the_body),
        cmocka_unit_test(nonsense_is_refused),
        cmocka_unit_test(a_search_survives_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
