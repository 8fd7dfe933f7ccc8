#include "support/built_land.h"
#include "support/built_maps.h"

enum {
    SIDE = 14
};

typedef struct prices {
    const kilim_map *map;
    double climb, descent;
} prices;

static double surface_of(const kilim_map *map, kilim_coord cell)
{
    return kilim_map_surface_at(map, point_along_axes(map, cell.x + 0.5, cell.y + 0.5));
}

static double price_of_step(void *user, kilim_coord from, kilim_coord to)
{
    const prices *given = user;
    double rise = surface_of(given->map, to) - surface_of(given->map, from);
    return 1 + (rise > 0 ? rise * given->climb : -rise * given->descent);
}

TEST(slopes_cost_what_a_cost_function_over_the_surface_gives)
{
    dice d = {5};
    kilim_map *map = build_map(land_desc(SIDE, SIDE));
    kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
    assert_true(kilim_map_set_terrain(map, &(kilim_terrain_desc){.water_level = 5}, NULL));
    for (int round = 0; round < 40; round++) {
        build_random_land(map, &d, 0);
        assert_true(kilim_map_add_foundation(map, (kilim_area){dice_below(&d, 12), dice_below(&d, 12), 2, 2}, NULL));
        prices given = {map, dice_between(&d, 0, 9), dice_between(&d, 0, 3)};
        kilim_path_desc desc = {.from = {0, dice_below(&d, SIDE)}, .to = {SIDE - 1, dice_below(&d, SIDE)}};
        kilim_path_desc by_hand = desc;
        by_hand.cost = price_of_step;
        by_hand.user = &given;
        double expected = kilim_pathfinder_find(finder, &by_hand, NULL)->cost;
        desc.climb_cost = given.climb;
        desc.descent_cost = given.descent;
        assert_near(kilim_pathfinder_find(finder, &desc, NULL)->cost, expected, 1e-9);
    }
    kilim_pathfinder_destroy(finder);
    kilim_map_destroy(map);
}

TEST(a_walker_that_cannot_climb_goes_round_a_hill_and_can_still_come_down)
{
    kilim_map *map = build_map(land_desc(SIDE, SIDE));
    kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
    assert_true(kilim_map_level_land(map, (kilim_area){7, 7, 2, 2}, 3, NULL, NULL));
    kilim_coord west = {0, 7}, east = {SIDE - 1, 7}, summit = {7, 7};
    kilim_path_desc desc = {.from = west, .to = east, .climb_cost = INFINITY, .diagonals = true};
    const kilim_path *path = kilim_pathfinder_find(finder, &desc, NULL);
    assert_int_equal(path->outcome, KILIM_PATH_FOUND);
    for (size_t i = 0; i < path->cell_count; i++) assert_near(surface_of(map, path->cells[i]), 0, 0);

    desc.to = summit;
    assert_int_equal(kilim_pathfinder_find(finder, &desc, NULL)->outcome, KILIM_PATH_BLOCKED);
    desc.from = summit;
    desc.to = west;
    assert_near(kilim_pathfinder_find(finder, &desc, NULL)->cost, 7, 0);

    desc.descent_cost = -1;
    assert_refused(kilim_pathfinder_find(finder, &desc, &error));
    desc.descent_cost = NAN;
    assert_refused(kilim_pathfinder_find(finder, &desc, &error));
    kilim_pathfinder_destroy(finder);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slopes_cost_what_a_cost_function_over_the_surface_gives),
        cmocka_unit_test(a_walker_that_cannot_climb_goes_round_a_hill_and_can_still_come_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
