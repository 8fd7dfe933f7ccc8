/* Paths as a game uses them: large units, straight legs, walking, and budgets. */
#include "support/built_maps.h"
#include "support/dice.h"

typedef struct level {
    kilim_map *map;
    kilim_layer *walls;
    kilim_collider *collider;
    kilim_pathfinder *finder;
    kilim_follower *follower;
} level;

static level open_level(int grid, int width, int height)
{
    level l = {.map = build_sample_map(grid, width, height)};
    l.walls = build_layer(l.map, KILIM_LAYER_TILES);
    l.collider = kilim_collider_create(l.map, &(kilim_collider_desc){.layer = l.walls}, NULL);
    l.finder = kilim_pathfinder_create(l.map, NULL);
    l.follower = kilim_follower_create(l.map, NULL);
    return l;
}

static void close_level(const level *l)
{
    kilim_follower_destroy(l->follower);
    kilim_pathfinder_destroy(l->finder);
    kilim_collider_destroy(l->collider);
    kilim_map_destroy(l->map);
}

/* Gives the number of frames. */
static int walk_to_the_end(const level *l, kilim_body *body, kilim_collider *collider, double stride)
{
    int frames = 1;
    for (kilim_follower_state state;
         (state = kilim_follower_move(l->follower, body, collider, stride * 60, 1 / 60.0));) {
        assert_int_equal(state, KILIM_FOLLOWER_WALKING);
        assert_in_range(++frames, 0, 10000);
    }
    return frames;
}

TEST(a_unit_of_two_cells_passes_a_gap_of_two_and_not_one_of_one)
{
    level l = open_level(0, 9, 12);
    build_fill(l.walls, (kilim_area){4, 0, 1, 12}, 1);
    build_fill(l.walls, (kilim_area){4, 1, 1, 1}, 0);
    build_fill(l.walls, (kilim_area){4, 8, 1, 2}, 0);
    kilim_body bodies[] = {{.box = {-32, -32, 64, 64}}, {.radius = 32}, {.radius = 20}};
    for (int i = 0; i < 4; i++) {
        kilim_path_desc desc = {.to = {7, 0}, .collider = l.collider, .body = i < 3 ? &bodies[i] : NULL, .size = 2};
        const kilim_path *path = kilim_pathfinder_find(l.finder, &desc, NULL);
        assert_int_equal(path->outcome, KILIM_PATH_FOUND);
        assert_near(path->cost, 8 + 7 + 8, 0);
        if (i == 3) break;
        bodies[i].position = (kilim_point){32, 32};
        assert_true(kilim_follower_set_path(l.follower, path, NULL));
        assert_in_range(walk_to_the_end(&l, &bodies[i], l.collider, 5), 140, 148);
        assert_near(bodies[i].position.x, 8 * 32, 0.01);
        assert_near(bodies[i].position.y, 32, 0.01);
    }
    close_level(&l);
}

static double price_with_swamp(void *user, kilim_coord from, kilim_coord to)
{
    (void)user, (void)from;
    return to.x >= 8 && to.x <= 12 && to.y <= 6 ? 30 : 1;
}

TEST(a_straightened_path_is_one_leg_on_open_ground_and_goes_round_a_swamp)
{
    for (int kind = 0; kind < 2 * SAMPLE_GRID_COUNT; kind++) {
        level l = open_level(kind / 2, 40, 40);
        kilim_path_desc desc = {.from = {3, 3}, .to = {33, 14}, .diagonals = kind & 1, .straighten = true};
        assert_int_equal(kilim_pathfinder_find(l.finder, &desc, NULL)->point_count, 2);

        desc.to = (kilim_coord){18, 3};
        desc.cost = price_with_swamp;
        const kilim_path *path = kilim_pathfinder_find(l.finder, &desc, NULL);
        assert_in_range(path->point_count, 3, 9);
        kilim_grid grid = kilim_pathfinder_get_grid(l.finder);
        kilim_body body = {.position = path->points[0]};
        assert_true(kilim_follower_set_path(l.follower, path, NULL));
        while (kilim_follower_move(l.follower, &body, NULL, 3, 1))
            assert_near(price_with_swamp(NULL, desc.from, kilim_grid_cell_at(&grid, body.position)), 1, 0);
        close_level(&l);
    }
}

TEST(a_follower_arrives_from_anywhere_in_its_first_cell_at_any_frame_rate)
{
    dice d = {11};
    for (int round = 0; round < 20 * SAMPLE_GRID_COUNT; round++) {
        level l = open_level(round % SAMPLE_GRID_COUNT, 16, 16);
        for (int i = 0; i < 50; i++) build_fill(l.walls, (kilim_area){dice_below(&d, 16), dice_below(&d, 16), 1, 1}, 1);
        kilim_grid grid = kilim_pathfinder_get_grid(l.finder);
        kilim_body body =
            round & 1 ? (kilim_body){.radius = dice_between(&d, 2, 16)} : (kilim_body){.box = {-8, -8, 16, 16}};
        kilim_path_desc desc = {.diagonals = round & 2, .straighten = round & 4, .collider = l.collider, .body = &body};
        do {
            desc.from = (kilim_coord){dice_below(&d, 16), dice_below(&d, 16)};
            body.position = kilim_grid_cell_center(&grid, desc.from);
            if (!kilim_body_fits(&body, l.collider)) continue;
            body.position.x += dice_between(&d, -7, 7);
            body.position.y += dice_between(&d, -7, 7);
        } while (!kilim_body_fits(&body, l.collider));
        desc.to = (kilim_coord){dice_below(&d, 16), dice_below(&d, 16)};
        const kilim_path *path = kilim_pathfinder_find(l.finder, &desc, NULL);
        kilim_point end = path->points[path->point_count - 1];
        double length = 0, stride = dice_between(&d, 1, 90);
        for (size_t i = 1; i < path->point_count; i++)
            length += hypot(path->points[i].x - path->points[i - 1].x, path->points[i].y - path->points[i - 1].y);

        assert_true(kilim_follower_set_path(l.follower, path, NULL));
        kilim_pathfinder_find(l.finder, &(kilim_path_desc){0}, NULL); /* another unit's */
        assert_near(walk_to_the_end(&l, &body, l.collider, stride) * stride, length, stride + 20);
        assert_near(hypot(body.position.x - end.x, body.position.y - end.y), 0, 0.01);
        assert_near(hypot(body.velocity.x, body.velocity.y), 0, 0);
        close_level(&l);
    }
}

TEST(a_follower_that_gets_a_new_path_each_frame_never_turns_back)
{
    level l = open_level(0, 12, 1);
    kilim_grid grid = kilim_pathfinder_get_grid(l.finder);
    for (int i = 0; i < 2; i++) {
        kilim_body body = {.position = {16, 16}, .radius = 6};
        for (int frame = 1; frame <= 88; frame++) {
            kilim_path_desc desc = {.from = kilim_grid_cell_at(&grid, body.position), .to = {11, 0}};
            assert_true(kilim_follower_set_path(l.follower, kilim_pathfinder_find(l.finder, &desc, NULL), NULL));
            kilim_follower_move(l.follower, &body, i ? l.collider : NULL, 4, 1);
            assert_near(body.position.x, 16 + 4 * frame, 1e-6);
        }
    }
    close_level(&l);
}

TEST(a_follower_is_stuck_at_a_door_that_shuts_and_goes_on_when_it_opens)
{
    level l = open_level(0, 9, 1);
    kilim_body body = {.position = {16, 16}, .radius = 6};
    kilim_path_desc desc = {.to = {8, 0}, .collider = l.collider};
    assert_true(kilim_follower_set_path(l.follower, kilim_pathfinder_find(l.finder, &desc, NULL), NULL));
    build_fill(l.walls, (kilim_area){4, 0, 1, 1}, 1);
    assert_int_equal(kilim_follower_move(l.follower, &body, l.collider, 200, 1), KILIM_FOLLOWER_WALKING);
    assert_int_equal(kilim_follower_move(l.follower, &body, l.collider, 200, 1), KILIM_FOLLOWER_STUCK);
    assert_int_equal(kilim_follower_move(l.follower, &body, l.collider, 200, 0), KILIM_FOLLOWER_WALKING);
    build_fill(l.walls, (kilim_area){4, 0, 1, 1}, 0);
    assert_int_equal(kilim_follower_move(l.follower, &body, l.collider, 200, 1), KILIM_FOLLOWER_IDLE);
    assert_near(body.position.x, 8 * 32 + 16, 0.01);
    close_level(&l);
}

TEST(budgets_and_limits_hold_to_the_cell)
{
    level l = open_level(0, 20, 20);
    kilim_path_desc desc = {.from = {9, 9}};
    assert_int_equal(kilim_pathfinder_find_reach(l.finder, &desc, 0, NULL)->cell_count, 1);
    const kilim_reach *reach = kilim_pathfinder_find_reach(l.finder, &desc, 3, NULL);
    kilim_pathfinder_find(l.finder, &desc, NULL);
    assert_int_equal(reach->cell_count, 25);
    assert_int_equal(reach->outcome, KILIM_PATH_FOUND);
    desc.most_cells = 13;
    reach = kilim_pathfinder_find_reach(l.finder, &desc, 3, NULL);
    assert_int_equal(reach->cell_count, 13);
    assert_int_equal(reach->outcome, KILIM_PATH_GAVE_UP);

    kilim_flow_field *field = kilim_flow_field_create(l.finder, NULL);
    assert_false(kilim_flow_field_get(field, desc.from, NULL));
    assert_true(kilim_flow_field_update(field, &desc, &desc.from, 1, INFINITY, NULL));
    assert_true(kilim_flow_field_get(field, (kilim_coord){11, 9}, NULL));
    assert_false(kilim_flow_field_get(field, (kilim_coord){12, 9}, NULL));
    assert_true(kilim_flow_field_update(field, &desc, NULL, 0, INFINITY, NULL));
    assert_false(kilim_flow_field_get(field, desc.from, NULL));
    kilim_flow_field_destroy(field);
    close_level(&l);
}

TEST(a_body_far_larger_than_a_cell_still_finds_its_way)
{
    level l = open_level(0, 200, 200);
    build_fill(l.walls, (kilim_area){100, 100, 1, 1}, 1);
    kilim_body body = {.box = {-32 * 40, -8, 32 * 80, 16}};
    kilim_path_desc desc = {.from = {100, 98}, .to = {100, 102}, .collider = l.collider, .body = &body};
    assert_near(kilim_pathfinder_find(l.finder, &desc, NULL)->cost, 41 + 4 + 41, 0);
    body.box = (kilim_rect){1e10, -1e10, 32767, 32767};
    assert_near(kilim_pathfinder_find(l.finder, &desc, NULL)->cost, 4, 0);
    close_level(&l);
}

TEST(nonsense_is_refused_and_changes_nothing)
{
    level l = open_level(0, 4, 4);
    kilim_flow_field *field = kilim_flow_field_create(l.finder, NULL);
    kilim_path_desc desc = {.to = {3, 3}};
    assert_true(kilim_flow_field_update(field, &desc, &desc.to, 1, INFINITY, NULL));
    const kilim_path *path = kilim_pathfinder_find(l.finder, &desc, NULL);
    assert_true(kilim_follower_set_path(l.follower, path, NULL));

    const kilim_path_desc bad[] = {{.size = -1}, {.size = 17}, {.size = INT32_MAX}, {.climb_cost = NAN}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_refused(kilim_pathfinder_find(l.finder, &bad[i], &error));
        assert_refused(kilim_pathfinder_find_reach(l.finder, &bad[i], 1, &error));
        assert_refused(kilim_flow_field_update(field, &bad[i], &desc.to, 1, 1, &error));
    }
    assert_refused(kilim_pathfinder_find(l.finder, &(kilim_path_desc){.from = {3, 0}, .size = 2}, &error));
    assert_refused(kilim_pathfinder_find_reach(l.finder, &desc, NAN, &error));
    assert_refused(kilim_flow_field_update(field, &desc, &desc.to, 1, -1, &error));
    assert_refused(kilim_flow_field_update(field, &desc, &(kilim_coord){INT32_MIN, 0}, 1, 1, &error));
    const kilim_area areas[] = {{0, 0, -1, 1}, {0, 0, 1, 16385}, {INT32_MAX, 0, 9, 9}, {0, INT32_MIN, 9, 9}};
    for (size_t i = 0; i < sizeof areas / sizeof *areas; i++)
        assert_refused(kilim_pathfinder_set_blocked(l.finder, areas[i], true, &error));
    const kilim_grid grids[] = {{.tile_width = 0, .tile_height = 8},
                                {.tile_width = 8, .tile_height = INT32_MAX},
                                {KILIM_OBLIQUE, .tile_width = 8, .tile_height = 8, .skew_x = 8, .skew_y = 8}};
    for (size_t i = 0; i < sizeof grids / sizeof *grids; i++)
        assert_refused(kilim_pathfinder_set_grid(l.finder, &grids[i], &error));
    assert_refused(
        kilim_follower_set_path(l.follower, &(kilim_path){.points = &(kilim_point){NAN, 0}, .point_count = 1}, &error));

    kilim_body body = {.position = {16, 16}};
    const double numbers[] = {NAN, INFINITY, -1, 1e12};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        assert_int_equal(kilim_follower_move(l.follower, &body, NULL, numbers[i], 1), KILIM_FOLLOWER_IDLE);
        assert_int_equal(kilim_follower_move(l.follower, &body, NULL, 1, numbers[i]), KILIM_FOLLOWER_IDLE);
    }
    assert_near(body.position.x + body.position.y, 32, 0);
    assert_int_equal(kilim_follower_move(l.follower, &body, NULL, 1, 1), KILIM_FOLLOWER_WALKING);
    assert_int_equal(path->cell_count, 7);
    assert_true(kilim_flow_field_get(field, desc.from, NULL));
    assert_false(kilim_flow_field_get(field, (kilim_coord){INT32_MAX, INT32_MIN}, NULL));
    kilim_flow_field_destroy(field);
    close_level(&l);

    l = open_level(SAMPLE_GRID_COUNT - 1, 9, 9);
    assert_refused(kilim_pathfinder_find(l.finder, &(kilim_path_desc){.from = {4, 4}, .size = 2}, &error));
    close_level(&l);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_of_two_cells_passes_a_gap_of_two_and_not_one_of_one),
        cmocka_unit_test(a_straightened_path_is_one_leg_on_open_ground_and_goes_round_a_swamp),
        cmocka_unit_test(a_follower_arrives_from_anywhere_in_its_first_cell_at_any_frame_rate),
        cmocka_unit_test(a_follower_that_gets_a_new_path_each_frame_never_turns_back),
        cmocka_unit_test(a_follower_is_stuck_at_a_door_that_shuts_and_goes_on_when_it_opens),
        cmocka_unit_test(budgets_and_limits_hold_to_the_cell),
        cmocka_unit_test(a_body_far_larger_than_a_cell_still_finds_its_way),
        cmocka_unit_test(nonsense_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
