/* What a search takes in time, as counted, and in memory. */
#include "support/built_maps.h"
#include "support/counting_allocator.h"

#include <stdlib.h>

typedef struct field {
    allocation_counts counts;
    kilim_map *map;
    kilim_layer *walls;
    kilim_collider *collider;
    kilim_pathfinder *finder;
    size_t calls; /* of the cost callback */
} field;

/* A side of 0 makes it infinite. */
static void open_field(field *f, int grid, int side)
{
    *f = (field){0};
    f->map = build_map((kilim_map_desc){
        .grid = sample_grid(grid, side, side), .infinite = !side, .allocator = counting_allocator(&f->counts)});
    f->walls = build_layer(f->map, KILIM_LAYER_TILES);
    f->collider = kilim_collider_create(f->map, &(kilim_collider_desc){.layer = f->walls}, NULL);
    f->finder = kilim_pathfinder_create(f->map, NULL);
}

static void close_field(field *f)
{
    kilim_pathfinder_destroy(f->finder);
    kilim_collider_destroy(f->collider);
    kilim_map_destroy(f->map);
    assert_int_equal(f->counts.live_bytes, 0);
}

static double price_of(void *user, kilim_coord from, kilim_coord to)
{
    (void)from;
    field *f = user;
    f->calls++;
    return !kilim_layer_get_cell(f->walls, to.x, to.y);
}

TEST(a_goal_out_of_reach_costs_the_same_on_a_map_of_any_size)
{
    const int sides[] = {1024, 1 << 28, 0};
    for (int kind = 0; kind < 4 * SAMPLE_GRID_COUNT; kind++) {
        size_t first_visited = 0;
        for (int i = 0; i < 3; i++) {
            field f;
            open_field(&f, kind / 4, sides[i]);
            build_fill(f.walls, (kilim_area){505, 505, 11, 11}, 1);
            if (kind & 1) build_fill(f.walls, (kilim_area){507, 507, 7, 7}, 0);
            kilim_path_desc desc = {.from = {480, 490}, .to = {510, 510}, .diagonals = true, .user = &f};
            if (kind & 2)
                desc.cost = price_of;
            else
                desc.collider = f.collider;
            size_t bytes = f.counts.peak_bytes = f.counts.live_bytes;
            const kilim_path *path = kilim_pathfinder_find(f.finder, &desc, NULL);
            assert_int_equal(path->outcome, KILIM_PATH_BLOCKED);
            assert_in_range(path->visited, 1, 5000);
            assert_in_range(f.calls, 0, 30000);
            assert_in_range(f.counts.peak_bytes - bytes, 0, 500000);
            if (i == 0) first_visited = path->visited;
            assert_int_equal(path->visited, first_visited);
            close_field(&f);
        }
    }
}

TEST(a_large_pen_costs_a_few_prices_for_each_of_its_cells)
{
    for (int grid = 0; grid < SAMPLE_GRID_COUNT; grid++) {
        field f;
        open_field(&f, grid, 1024);
        build_fill(f.walls, (kilim_area){398, 398, 104, 104}, 1);
        build_fill(f.walls, (kilim_area){400, 400, 100, 100}, 0);
        kilim_path_desc desc = {.from = {450, 390}, .to = {450, 420}, .cost = price_of, .user = &f};
        const kilim_path *path = kilim_pathfinder_find(f.finder, &desc, NULL);
        assert_int_equal(path->outcome, KILIM_PATH_BLOCKED);
        assert_in_range(path->visited, 1, 100 * 100 / 2);
        assert_in_range(f.calls, 1, 4 * 100 * 100);
        close_field(&f);
    }
}

TEST(a_search_from_afar_heads_for_the_side_of_a_pen)
{
    field f;
    open_field(&f, 0, 1024);
    build_fill(f.walls, (kilim_area){750, 750, 101, 101}, 1);
    build_fill(f.walls, (kilim_area){751, 751, 99, 99}, 0);
    kilim_path_desc desc = {.to = {800, 800}, .diagonals = true, .cost = price_of, .user = &f};
    const kilim_path *path = kilim_pathfinder_find(f.finder, &desc, NULL);
    assert_int_equal(path->outcome, KILIM_PATH_BLOCKED);
    assert_near(path->cost, 749 * sqrt(2) + 51, 1e-3);
    assert_in_range(f.calls, 1, 250000);
    close_field(&f);
}

TEST(a_start_that_is_walled_in_costs_nothing_for_the_distance_to_the_goal)
{
    field f;
    open_field(&f, 0, 0);
    build_fill(f.walls, (kilim_area){-3, -3, 7, 7}, 1);
    build_fill(f.walls, (kilim_area){-2, -2, 5, 5}, 0);
    kilim_path_desc desc = {.to = {(1 << 28) - 1, -(1 << 28)}, .diagonals = true, .collider = f.collider};
    size_t bytes = f.counts.live_bytes;
    const kilim_path *path = kilim_pathfinder_find(f.finder, &desc, NULL);
    assert_int_equal(path->outcome, KILIM_PATH_BLOCKED);
    assert_int_equal(path->cells[path->cell_count - 1].x, 2);
    assert_int_equal(path->cells[path->cell_count - 1].y, -2);
    assert_in_range(f.counts.peak_bytes - bytes, 0, 200000);
    close_field(&f);
}

static bool finds_with(size_t *requests, field *f, const kilim_path_desc *desc)
{
    size_t before = f->counts.requests;
    bool found = kilim_pathfinder_find(f->finder, desc, NULL)->outcome == KILIM_PATH_FOUND;
    *requests = f->counts.requests - before;
    return found;
}

TEST(a_short_search_makes_only_the_bitmaps_that_it_crosses)
{
    field f;
    open_field(&f, 0, 1024);
    kilim_path_desc desc = {.from = {530, 530}, .to = {540, 535}, .diagonals = true, .collider = f.collider};
    size_t requests = 0;
    assert_true(finds_with(&requests, &f, &desc));
    assert_in_range(requests, 1, 50);
    close_field(&f);
}

TEST(an_edit_renews_only_the_bitmaps_near_it)
{
    field f;
    open_field(&f, 0, 1024);
    build_fill(f.walls, (kilim_area){0, 1000, 1024, 1}, 1);
    kilim_path_desc desc = {.to = {990, 990}, .diagonals = true, .collider = f.collider};
    size_t first = 0, again = 0, after_edit = 0;
    assert_true(finds_with(&first, &f, &desc) && finds_with(&again, &f, &desc));
    build_fill(f.walls, (kilim_area){530, 540, 1, 1}, 1);
    assert_true(finds_with(&after_edit, &f, &desc));
    assert_true(first > 100);
    assert_int_equal(again, 0);
    assert_in_range(after_edit, 1, 20);
    close_field(&f);
}

TEST(memory_stays_flat_while_a_unit_roams_an_infinite_map)
{
    field f;
    open_field(&f, 0, 0);
    size_t early_peak = 0;
    for (int i = 0; i < 3000; i++) {
        kilim_path_desc desc = {.from = {i * 500, 0}, .to = {i * 500 + 5, 5}, .collider = f.collider};
        assert_non_null(kilim_pathfinder_find(f.finder, &desc, NULL));
        if (i == 1000) early_peak = f.counts.peak_bytes;
    }
    assert_in_range(f.counts.peak_bytes, 0, early_peak + early_peak / 10);
    close_field(&f);
}

TEST(bodies_of_many_sizes_and_walls_that_come_and_go_leave_nothing_behind)
{
    field f;
    open_field(&f, 0, 300);
    size_t bytes = f.counts.live_bytes;
    assert_true(kilim_pathfinder_set_blocked(f.finder, (kilim_area){-99, -99, 400, 400}, true, NULL));
    assert_true(f.counts.live_bytes > bytes);
    assert_true(kilim_pathfinder_set_blocked(f.finder, (kilim_area){-99, -99, 400, 400}, false, NULL));
    assert_int_equal(f.counts.live_bytes, bytes);
    for (int i = 0; i < 200; i++) {
        kilim_path_desc desc = {.to = {9, 9}, .collider = f.collider, .body = &(kilim_body){.radius = 1 + i / 20.0}};
        assert_non_null(kilim_pathfinder_find(f.finder, &desc, NULL));
        if (i == 50) bytes = f.counts.live_bytes;
    }
    assert_int_equal(f.counts.live_bytes, bytes);
    close_field(&f);
}

static double price_within(void *user, kilim_coord from, kilim_coord to)
{
    (void)user;
    assert_true(from.x >= 0 && from.y >= 0 && from.x < 90 && from.y < 90);
    assert_true(to.x >= 0 && to.y >= 0 && to.x < 90 && to.y < 90);
    return 1;
}

/* The walls must be all there or not at all. */
static bool block_a_pen(kilim_pathfinder *finder, kilim_error *error)
{
    bool blocked = kilim_pathfinder_set_blocked(finder, (kilim_area){60, 60, 9, 9}, true, error);
    assert_int_equal(kilim_pathfinder_is_blocked(finder, (kilim_coord){60, 60}), blocked);
    assert_int_equal(kilim_pathfinder_is_blocked(finder, (kilim_coord){68, 68}), blocked);
    return blocked && kilim_pathfinder_set_blocked(finder, (kilim_area){62, 62, 5, 5}, false, error);
}

static bool search_in_every_way(kilim_map *map, kilim_pathfinder *finder, kilim_path_desc desc, kilim_error *error)
{
    kilim_flow_field *flow = kilim_flow_field_create(finder, error);
    kilim_follower *follower = flow ? kilim_follower_create(map, error) : NULL;
    const kilim_path *path = follower ? kilim_pathfinder_find(finder, &desc, error) : NULL;
    if (path) assert_int_equal(path->outcome, KILIM_PATH_BLOCKED);
    bool done = path && kilim_follower_set_path(follower, path, error) &&
                kilim_pathfinder_find_reach(finder, &desc, 8, error) &&
                kilim_flow_field_update(flow, &desc, &desc.from, 1, 8, error);
    assert_int_equal(kilim_flow_field_get(flow, desc.from, NULL), done);
    kilim_follower_destroy(follower);
    kilim_flow_field_destroy(flow);
    return done;
}

/* Refuses one of the requests that come after the map is made. False once there are not that many. */
static bool survives_refusal(kilim_path_desc desc, size_t request)
{
    field f;
    open_field(&f, 0, 90);
    build_fill(f.walls, (kilim_area){56, 56, 1, 1}, 1);
    kilim_layer_set_offset(f.walls, 5, 5); /* which makes the cells around it irregular */
    desc.collider = f.collider;
    f.counts.fail_at = f.counts.requests + request;
    kilim_error error = {0};
    bool is_blocked = block_a_pen(f.finder, &error);
    bool done = is_blocked && search_in_every_way(f.map, f.finder, desc, &error);
    assert_int_equal(done, f.counts.requests < f.counts.fail_at);
    if (!done) {
        assert_int_equal(error.code, KILIM_ERROR_MEMORY);
        assert_true((is_blocked || block_a_pen(f.finder, NULL)) && search_in_every_way(f.map, f.finder, desc, NULL));
    }
    close_field(&f);
    return !done;
}

TEST(a_failed_allocation_spoils_no_later_search)
{
    kilim_path_desc descs[] = {{.from = {50, 52}, .to = {64, 64}, .diagonals = true, .straighten = true},
                               {.from = {50, 52}, .to = {64, 64}, .size = 2},
                               {.from = {64, 64}, .to = {0, 0}},
                               {.from = {80, 89}, .to = {64, 64}, .cost = price_within}};
    for (size_t i = 0; i < sizeof descs / sizeof *descs; i++) {
        size_t refusals = 0;
        while (survives_refusal(descs[i], refusals + 1)) refusals++;
        assert_true(refusals > 40);
        report_refusals(refusals);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_out_of_reach_costs_the_same_on_a_map_of_any_size),
        cmocka_unit_test(a_large_pen_costs_a_few_prices_for_each_of_its_cells),
        cmocka_unit_test(a_search_from_afar_heads_for_the_side_of_a_pen),
        cmocka_unit_test(a_start_that_is_walled_in_costs_nothing_for_the_distance_to_the_goal),
        cmocka_unit_test(a_short_search_makes_only_the_bitmaps_that_it_crosses),
        cmocka_unit_test(an_edit_renews_only_the_bitmaps_near_it),
        cmocka_unit_test(memory_stays_flat_while_a_unit_roams_an_infinite_map),
        cmocka_unit_test(bodies_of_many_sizes_and_walls_that_come_and_go_leave_nothing_behind),
        cmocka_unit_test(a_failed_allocation_spoils_no_later_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
