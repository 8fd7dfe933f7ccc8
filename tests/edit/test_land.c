/* Land is reshaped, moved and restored corner for corner. */
#include "support/built_maps.h"

static kilim_map *map;
static kilim_history *history;

static int set_up(void **state)
{
    (void)state;
    map = build_map((kilim_map_desc){
        .grid = {.orientation = KILIM_ISOMETRIC, .width = 20, .height = 20, .tile_width = 32, .tile_height = 16}});
    history = kilim_history_create(map, NULL);
    return !history;
}

static int tear_down(void **state)
{
    (void)state;
    kilim_history_destroy(history);
    kilim_map_destroy(map);
    return 0;
}

TEST(a_hill_is_undone_with_its_slopes_and_the_first_one_with_the_land)
{
    assert_refused(kilim_edit_lower_land(history, (kilim_area){5, 5, 1, 1}, &error));
    assert_null(kilim_map_get_terrain(map));
    assert_true(kilim_edit_raise_land(history, (kilim_area){5, 5, 1, 1}, NULL));
    assert_true(kilim_edit_level_land(history, (kilim_area){15, 5, 1, 1}, 12, NULL));
    assert_true(kilim_edit_level_land(history, (kilim_area){15, 5, 1, 1}, 12, NULL));
    assert_int_equal(kilim_map_get_corner_height(map, 5, 5), 2);
    assert_true(kilim_history_undo(history, NULL));
    assert_int_equal(kilim_map_get_corner_height(map, 5, 5), 1);
    assert_int_equal(kilim_map_get_corner_height(map, 20, 5), 0);
    assert_true(kilim_history_undo(history, NULL));
    assert_null(kilim_map_get_terrain(map));
}

TEST(resizing_moves_heights_foundations_and_water)
{
    assert_true(kilim_edit_level_land(history, (kilim_area){0, 5, 1, 1}, 3, NULL));
    assert_true(kilim_edit_add_foundation(history, (kilim_area){1, 5, 1, 1}, NULL));
    assert_true(kilim_edit_set_terrain(history, &(kilim_terrain_desc){.water_level = 1}, NULL));
    assert_true(kilim_edit_resize(history, 40, 8, (kilim_coord){17, -2}, NULL));
    assert_int_equal(kilim_map_get_corner_height(map, 18, 3), 2);
    assert_int_equal(kilim_map_get_corner_height(map, 0, 3), 3);
    assert_int_equal(kilim_map_get_land(map, 18, 3).foundation_height, 2);
    assert_int_equal(kilim_map_get_terrain(map)->water_level, 1);

    assert_true(kilim_edit_remove_foundation(history, (kilim_area){-9, -9, 99, 99}, NULL));
    assert_false(kilim_map_get_land(map, 18, 3).has_foundation);
    for (int i = 0; i < 3; i++) assert_true(kilim_history_undo(history, NULL));
    assert_true(kilim_map_get_land(map, 1, 5).has_foundation);
    assert_int_equal(kilim_map_get_terrain(map)->water_level, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_hill_is_undone_with_its_slopes_and_the_first_one_with_the_land, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(resizing_moves_heights_foundations_and_water, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
