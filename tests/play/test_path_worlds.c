/* Paths on cells that are not those of one map. */
#include "support/loading.h"

#include <math.h>

#define ROOM(cells)                                                                            \
    "<map orientation='orthogonal' width='4' height='3' tilewidth='8' tileheight='8'>"         \
    "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>" \
    "<layer width='4' height='3'><data encoding='csv'>" cells "</data></layer></map>"

/* Two rooms that only a third, below them, joins; and one apart from all. */
static kilim_map *load_world(loading *test)
{
    add_file(test, "open.tmx", ROOM("0,0,0,0, 0,0,0,0, 0,0,0,0"));
    add_file(test, "walled.tmx", ROOM("1,0,0,0, 1,0,0,0, 1,0,0,0"));
    return load_text(test, "{'maps':[{'fileName':'open.tmx', 'x':-32, 'y':0}, {'fileName':'walled.tmx', 'x':0, 'y':0},"
                           "{'fileName':'open.tmx', 'x':-16, 'y':24}, {'fileName':'open.tmx', 'x':803, 'y':2}]}");
}

static void assert_path(kilim_pathfinder *finder, kilim_path_desc desc, kilim_path_outcome outcome, int cost)
{
    const kilim_path *path = kilim_pathfinder_find(finder, &desc, NULL);
    assert_non_null(path);
    assert_int_equal(path->outcome, outcome);
    assert_true(path->cost == cost);
}

LOADING_TEST(a_path_crosses_the_maps_of_a_world_and_not_the_void_between_them)
{
    kilim_map *world = load_world(test);
    kilim_pathfinder *finder = kilim_pathfinder_create(world, NULL);
    kilim_collider *collider = kilim_collider_create(world, &(kilim_collider_desc){0}, NULL);
    assert_int_equal(kilim_pathfinder_get_grid(finder).tile_width, 8);
    kilim_path_desc desc = {.from = {-4, 0}, .to = {3, 0}};
    assert_path(finder, desc, KILIM_PATH_FOUND, 7);
    desc.collider = collider;
    assert_path(finder, desc, KILIM_PATH_FOUND, 3 + 7 + 3);
    assert_int_equal(kilim_pathfinder_find_reach(finder, &desc, INFINITY, NULL)->cell_count, 12 + 9 + 12);

    assert_path(finder, (kilim_path_desc){.from = {1, 0}, .to = {103, 0}}, KILIM_PATH_BLOCKED, 2);
    kilim_error error;
    assert_null(kilim_pathfinder_find(finder, &(kilim_path_desc){.to = {104, 0}}, &error));
    assert_int_equal(error.code, KILIM_ERROR_ARGUMENT);

    kilim_layer *below = kilim_map_layer_at(kilim_map_member_at(world, 2), 0);
    assert_true(kilim_layer_set_cell(below, 2, 0, 1, NULL));
    assert_path(finder, desc, KILIM_PATH_FOUND, 4 + 7 + 4);
    assert_true(kilim_map_remove_member(kilim_map_member_at(world, 2)));
    assert_path(finder, desc, KILIM_PATH_BLOCKED, 3);
    kilim_collider_destroy(collider);
    kilim_pathfinder_destroy(finder);
}

LOADING_TEST(a_finder_of_one_map_takes_the_collider_of_its_world)
{
    kilim_map *world = load_world(test), *apart = kilim_map_member_at(world, 3);
    kilim_pathfinder *finder = kilim_pathfinder_create(apart, NULL);
    kilim_collider *collider = kilim_collider_create(world, &(kilim_collider_desc){0}, NULL);
    kilim_path_desc desc = {.to = {2, 0}, .collider = collider, .body = &(kilim_body){.box = {-4, -4, 8, 8}}};
    assert_path(finder, desc, KILIM_PATH_FOUND, 2);
    assert_true(kilim_layer_set_cell(kilim_map_layer_at(apart, 0), 1, 0, 1, NULL));
    assert_path(finder, desc, KILIM_PATH_FOUND, 4);
    kilim_collider_destroy(collider);
    kilim_pathfinder_destroy(finder);
}

LOADING_TEST(a_chosen_grid_has_the_cells_whose_middles_are_on_the_map)
{
    kilim_map *world = load_world(test), *map = kilim_map_member_at(world, 1);
    kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
    const kilim_grid grids[] = {{.tile_width = 16, .tile_height = 12},
                                {.tile_width = 3, .tile_height = 5},
                                {KILIM_HEXAGONAL, .tile_width = 6, .tile_height = 6, .hex_side = 2},
                                {KILIM_ISOMETRIC, .tile_width = 6, .tile_height = 4}};
    for (size_t i = 0; i < sizeof grids / sizeof *grids; i++) {
        assert_true(kilim_pathfinder_set_grid(finder, &grids[i], NULL));
        size_t expected = 0;
        for (int k = 0; k < 40 * 40; k++) {
            kilim_point middle = kilim_grid_cell_center(&grids[i], (kilim_coord){k % 40 - 20, k / 40 - 20});
            expected += middle.x >= 0 && middle.x < 32 && middle.y >= 0 && middle.y < 24;
        }
        kilim_path_desc desc = {.from = kilim_grid_cell_at(&grids[i], (kilim_point){15, 11})};
        assert_int_equal(kilim_pathfinder_find_reach(finder, &desc, INFINITY, NULL)->cell_count, expected);
        assert_false(kilim_pathfinder_is_blocked(finder, (kilim_coord){1, 1}));
        assert_true(kilim_pathfinder_set_blocked(finder, (kilim_area){1, 1, 1, 1}, true, NULL));
    }
    assert_true(kilim_pathfinder_set_grid(finder, NULL, NULL));
    assert_int_equal(kilim_pathfinder_get_grid(finder).width, 4);
    kilim_pathfinder_destroy(finder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_path_crosses_the_maps_of_a_world_and_not_the_void_between_them),
        loading_test(a_finder_of_one_map_takes_the_collider_of_its_world),
        loading_test(a_chosen_grid_has_the_cells_whose_middles_are_on_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
