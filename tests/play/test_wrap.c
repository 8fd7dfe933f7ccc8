/* Bodies, rays and paths on a map that wraps do what they would on the same map laid out several times. */
#include "support/wrapped.h"

static kilim_collider *collider_of(kilim_map *map, const char *layer)
{
    return kilim_collider_create(map, &(kilim_collider_desc){.layer_name = layer, .walled = true}, NULL);
}

static kilim_point middle_of(const wrapped *w, kilim_coord cell)
{
    return kilim_grid_cell_center(&kilim_map_get_info(w->map)->grid, cell);
}

static kilim_point in_plain(const wrapped *w, kilim_point point)
{
    return (kilim_point){point.x + w->offset.x, point.y + w->offset.y};
}

static void assert_same_place(const wrapped *w, kilim_point point, kilim_point plain, double tolerance)
{
    plain = kilim_map_nearest_repeat(w->map, (kilim_point){plain.x - w->offset.x, plain.y - w->offset.y}, point);
    assert_near(point.x, plain.x, tolerance);
    assert_near(point.y, plain.y, tolerance);
}

static kilim_coord open_cell(wrapped *w)
{
    kilim_coord cell = some_wrapped_cell(w);
    set_wrapped_cell(w, "walls", cell, 0);
    return cell;
}

static void check_rays(wrapped *w)
{
    for (int i = 0; i < 2; i++) {
        kilim_collider *own = collider_of(w->map, i ? "things" : "walls"),
                       *plain = collider_of(w->plain, i ? "things" : "walls");
        for (int ray = 0; ray < 30; ray++) {
            kilim_point from = middle_of(w, some_wrapped_cell(w));
            from.x += 0.3;
            kilim_point to = {from.x + dice_between(&w->dice, -150, 150), from.y + dice_between(&w->dice, -110, 110)};
            kilim_hit a, b;
            bool hits = kilim_collider_cast_ray(own, from, to, &a);
            assert_int_equal(hits, kilim_collider_cast_ray(plain, in_plain(w, from), in_plain(w, to), &b));
            if (hits) assert_same_place(w, a.position, b.position, 1e-6);
            kilim_body probe = {.position = to, .radius = 20}, other = {.position = in_plain(w, to), .radius = 20};
            assert_int_equal(kilim_body_find_overlaps(&probe, own, NULL, 0),
                             kilim_body_find_overlaps(&other, plain, NULL, 0));
        }
        kilim_collider_destroy(own);
        kilim_collider_destroy(plain);
    }
    const kilim_object_filter all = {.area = &(kilim_rect){-1000, -1000, 2000, 2000}};
    assert_int_equal(kilim_map_find_objects(w->map, &all, NULL, 0), 3);
}

TEST(rays_and_queries_reach_over_the_seam)
{
    for_each_wrapped(check_rays);
}

static double cost_of_cell(void *map, kilim_coord from, kilim_coord to)
{
    (void)from;
    kilim_cell ground = kilim_layer_get_cell(kilim_map_find_layer(map, "ground"), to.x, to.y);
    assert_int_not_equal(ground, 0); /* so it is within the map */
    return ground;
}

/* The cheapest way to any repeat of the goal. */
static double plain_cost(wrapped *w, kilim_pathfinder *finder, kilim_path_desc desc)
{
    kilim_coord goal = desc.to;
    desc.from = (kilim_coord){desc.from.x + w->first.x, desc.from.y + w->first.y};
    const kilim_reach *reach = kilim_pathfinder_find_reach(finder, &desc, 45, NULL);
    for (size_t i = 0; i < reach->cell_count; i++)
        if (reach->cells[i].x % WRAPPED_COLUMNS == goal.x && reach->cells[i].y % WRAPPED_ROWS == goal.y)
            return reach->costs[i];
    return INFINITY;
}

static void walk(const wrapped *w, const kilim_path *path, kilim_collider *collider)
{
    kilim_follower *follower = kilim_follower_create(w->map, NULL);
    kilim_body body = {.position = path->points[0], .radius = 2};
    assert_true(kilim_follower_set_path(follower, path, NULL));
    for (int i = 0; kilim_follower_move(follower, &body, collider, 100, 0.3) != KILIM_FOLLOWER_IDLE; i++)
        assert_true(i < 4 * (int)path->cell_count);
    kilim_point goal = middle_of(w, path->cells[path->cell_count - 1]);
    assert_near(body.position.x, goal.x, 0.1);
    assert_near(body.position.y, goal.y, 0.1);
    kilim_follower_destroy(follower);
}

static void check_paths(wrapped *w)
{
    kilim_collider *own = collider_of(w->map, "walls"), *plain = collider_of(w->plain, "walls");
    kilim_pathfinder *finder = kilim_pathfinder_create(w->map, NULL), *other = kilim_pathfinder_create(w->plain, NULL);
    kilim_flow_field *field = kilim_flow_field_create(finder, NULL);
    for (int i = 0; i < 6; i++) {
        set_wrapped_cell(w, "walls", some_wrapped_cell(w), 3);
        kilim_path_desc desc = {.from = open_cell(w), .diagonals = i % 2, .straighten = i % 3, .collider = own};
        desc.to = open_cell(w);
        desc.cost = i > 3 ? cost_of_cell : NULL;
        desc.user = w->map;
        const kilim_path *path = kilim_pathfinder_find(finder, &desc, NULL);
        if (path->outcome == KILIM_PATH_FOUND) walk(w, path, i % 2 ? own : NULL);
        double cost = path->outcome == KILIM_PATH_FOUND ? path->cost : INFINITY;
        kilim_flow flow;
        assert_true(kilim_flow_field_update(field, &desc, &desc.to, 1, INFINITY, NULL));
        if (cost < INFINITY) {
            assert_true(kilim_flow_field_get(field, desc.from, &flow));
            assert_near(flow.cost, cost, 1e-9);
            kilim_point here = middle_of(w, desc.from);
            assert_true(hypot(flow.target.x - here.x, flow.target.y - here.y) < 80);
            assert_same_place(w, middle_of(w, flow.next), in_plain(w, flow.target), 1e-9);
        }
        desc.collider = plain;
        desc.user = w->plain;
        assert_near(fmin(cost, 45), fmin(plain_cost(w, other, desc), 45), 1e-9);
    }
    kilim_flow_field_destroy(field);
    kilim_pathfinder_destroy(finder);
    kilim_pathfinder_destroy(other);
    kilim_collider_destroy(own);
    kilim_collider_destroy(plain);
}

TEST(paths_and_flow_fields_go_the_short_way_round)
{
    for_each_wrapped(check_paths);
}

TEST(the_games_walls_and_grids_wrap_too)
{
    kilim_map *map = build_sample_map(0, 70, 2);
    assert_true(kilim_map_set_wrap(map, true, false, NULL));
    kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
    kilim_path_desc desc = {.from = {2, 0}, .to = {66, 0}, .size = 2};
    assert_near(kilim_pathfinder_find(finder, &desc, NULL)->cost, 6, 0);
    assert_true(kilim_pathfinder_set_blocked(finder, (kilim_area){-1, 1, 1, 1}, true, NULL));
    assert_true(kilim_pathfinder_is_blocked(finder, (kilim_coord){69, 1}));
    assert_near(kilim_pathfinder_find(finder, &desc, NULL)->cost, 64, 0);

    desc = (kilim_path_desc){.to = {34, 0}};
    assert_true(kilim_pathfinder_set_grid(finder, &(kilim_grid){.tile_width = 64, .tile_height = 64}, NULL));
    assert_near(kilim_pathfinder_find(finder, &desc, NULL)->cost, 1, 0);
    assert_true(kilim_pathfinder_set_grid(finder, &(kilim_grid){.tile_width = 48, .tile_height = 48}, NULL));
    assert_refused(kilim_pathfinder_find(finder, &desc, &error));
    kilim_pathfinder_destroy(finder);
    kilim_map_destroy(map);
}

TEST(a_runner_stays_on_the_ground_over_the_seam_and_meets_a_body_beyond_it)
{
    kilim_map *map = build_sample_map(0, 10, 4);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 3, 10, 1}, build_tiles(map, 1, 32, 32));
    assert_true(kilim_map_set_wrap(map, true, false, NULL));
    kilim_collider *collider = collider_of(map, NULL);
    kilim_body hero = {.position = {100, 96}, .box = {-8, -16, 16, 16}, .gravity = 900, .mask = 1};
    for (int i = 1; i <= 100; i++) {
        hero.velocity.x = 100;
        assert_true(kilim_body_move(&hero, collider, 0.1));
        assert_true(hero.on_ground && !hero.on_wall && hero.position.x >= 0 && hero.position.x <= 320);
        kilim_point expected = {100 + i * 10, 96};
        assert_near(kilim_map_nearest_repeat(map, hero.position, expected).x, expected.x, 0.1);
    }
    kilim_body crate = {.position = {4, 96}, .box = hero.box, .groups = 1};
    assert_true(kilim_collider_add_body(collider, &crate, NULL));
    for (int i = 0; i < 30; i++) {
        hero.velocity.x = 100;
        assert_true(kilim_body_move(&hero, collider, 0.1));
    }
    assert_ptr_equal(hero.wall.body, &crate);
    assert_near(hero.position.x, 308, 0.1);
    assert_false(kilim_collider_cast_ray(collider, (kilim_point){0, 40}, (kilim_point){1e11, 40}, NULL));
    kilim_collider_destroy(collider);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_and_queries_reach_over_the_seam),
        cmocka_unit_test(paths_and_flow_fields_go_the_short_way_round),
        cmocka_unit_test(the_games_walls_and_grids_wrap_too),
        cmocka_unit_test(a_runner_stays_on_the_ground_over_the_seam_and_meets_a_body_beyond_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
