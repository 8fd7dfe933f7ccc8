/* Polygons, text and whole sets of heights: changed, undone, and kept in a saved game. */
#include "support/check.h"

#include <kilim/kilim.h>
#include <kilim/saved_game.h>

#include <math.h>
#include <string.h>

static const kilim_point TRIANGLE[] = {{0, 0}, {30, 0}, {0, 20}};

static kilim_map *create_map(void)
{
    kilim_grid grid = {KILIM_ISOMETRIC, .width = 2, .height = 1, .tile_width = 64, .tile_height = 32};
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = grid}, NULL);
    kilim_layer *layer = kilim_map_add_layer(map, KILIM_LAYER_OBJECTS, "", NULL);
    assert_non_null(kilim_layer_add_shape(layer, KILIM_SHAPE_POLYGON, (kilim_rect){0, 0, 8, 6}, NULL));
    assert_non_null(kilim_layer_add_shape(layer, KILIM_SHAPE_TEXT, (kilim_rect){0, 0, 80, 20}, NULL));
    return map;
}

static const kilim_object_info *info_of(const kilim_map *map, int id)
{
    return kilim_object_get_info(kilim_map_find_object_by_id(map, id));
}

static void reshape(kilim_map *map, kilim_history *history)
{
    kilim_object *polygon = kilim_map_find_object_by_id(map, 1), *sign = kilim_map_find_object_by_id(map, 2);
    kilim_object_values values = kilim_object_get_values(polygon);
    values.points = TRIANGLE;
    values.point_count = 3;
    assert_true(kilim_edit_set_object(history, polygon, &values, NULL));
    values = kilim_object_get_values(sign);
    kilim_text text = *values.text;
    text.text = "Inn\nRooms";
    values.text = &text;
    assert_true(kilim_edit_set_object(history, sign, &values, NULL));
}

static void assert_reshaped(const kilim_map *map)
{
    assert_int_equal(info_of(map, 1)->point_count, 3);
    assert_memory_equal(info_of(map, 1)->points, TRIANGLE, sizeof TRIANGLE);
    assert_string_equal(info_of(map, 2)->text->text, "Inn\nRooms");
}

TEST(points_and_text_are_changed_and_undone)
{
    kilim_map *map = create_map();
    kilim_history *history = kilim_history_create(map, NULL);
    reshape(map, history);
    assert_reshaped(map);
    uint64_t reshaped = kilim_history_get_state(history);
    reshape(map, history);
    assert_int_equal(kilim_history_get_state(history), reshaped);

    assert_true(kilim_history_undo(history, NULL) && kilim_history_undo(history, NULL));
    assert_int_equal(info_of(map, 1)->point_count, 4);
    assert_true(info_of(map, 1)->points[2].x == 8 && info_of(map, 1)->points[2].y == 6);
    assert_string_equal(info_of(map, 2)->text->text, "");
    assert_true(kilim_history_redo(history, NULL) && kilim_history_redo(history, NULL));
    assert_reshaped(map);
    kilim_history_destroy(history);
    kilim_map_destroy(map);
}

TEST(wrong_points_and_text_change_nothing)
{
    kilim_map *map = create_map();
    kilim_object *polygon = kilim_map_find_object_by_id(map, 1), *sign = kilim_map_find_object_by_id(map, 2);
    const kilim_point lost[] = {{0, 0}, {NAN, 0}};
    const kilim_text tiny = {"a", "serif", .pixel_size = 0};
    assert_false(kilim_object_set_values(polygon, &(kilim_object_values){"a", .points = lost, .point_count = 2}, NULL));
    assert_false(kilim_object_set_values(polygon, &(kilim_object_values){"a", .points = lost, .point_count = 1}, NULL));
    assert_false(kilim_object_set_values(polygon, &(kilim_object_values){"a", .text = info_of(map, 2)->text}, NULL));
    assert_false(kilim_object_set_values(sign, &(kilim_object_values){"a", .text = &tiny}, NULL));
    assert_null(kilim_map_find_object(map, "a"));
    assert_true(kilim_object_set_values(polygon, &(kilim_object_values){.name = "a"}, NULL));
    assert_int_equal(info_of(map, 1)->point_count, 4);
    kilim_map_destroy(map);
}

TEST(a_saved_game_keeps_points_and_text)
{
    kilim_map *played = create_map(), *fresh = create_map();
    assert_true(kilim_map_set_baseline(played, NULL) && kilim_map_set_baseline(fresh, NULL));
    kilim_history *history = kilim_history_create(played, NULL);
    reshape(played, history);
    kilim_saved_game *game = kilim_saved_game_create(played, NULL, 0, NULL);
    assert_true(kilim_saved_game_apply(game, fresh, NULL));
    assert_reshaped(fresh);
    kilim_saved_game_destroy(game);
    kilim_history_destroy(history);
    kilim_map_destroy(played);
    kilim_map_destroy(fresh);
}

static void assert_heights(const kilim_map *map, const uint8_t *expected)
{
    uint8_t heights[6];
    assert_true(kilim_map_read_heights(map, heights, NULL));
    assert_memory_equal(heights, expected, sizeof heights);
}

TEST(heights_are_written_lifted_and_undone)
{
    kilim_map *map = create_map();
    kilim_history *history = kilim_history_create(map, NULL);
    const uint8_t ramp[] = {0, 1, 2, 0, 1, 2}, cliff[] = {0, 9, 9, 0, 9, 9};
    assert_false(kilim_edit_write_heights(history, cliff, NULL, NULL));
    assert_false(kilim_edit_load_heights(history, "no such picture.png", 9, NULL, NULL));
    assert_null(kilim_map_get_terrain(map));
    assert_true(kilim_edit_write_heights(history, ramp, NULL, NULL));
    assert_true(kilim_edit_add_foundation(history, (kilim_area){1, 0, 1, 1}, NULL));
    assert_true(kilim_edit_set_terrain(history, &(kilim_terrain_desc){.water_level = 1}, NULL));

    assert_false(kilim_edit_lift_land(history, 254, NULL));
    assert_true(kilim_edit_lift_land(history, 3, NULL));
    assert_heights(map, (uint8_t[]){3, 4, 5, 3, 4, 5});
    assert_false(kilim_map_get_land(map, 0, 0).has_foundation);
    assert_int_equal(kilim_map_get_land(map, 1, 0).foundation_height, 5);
    assert_int_equal(kilim_map_get_terrain(map)->water_level, 4);

    assert_true(kilim_history_undo(history, NULL));
    assert_heights(map, ramp);
    assert_int_equal(kilim_map_get_land(map, 1, 0).foundation_height, 2);
    assert_int_equal(kilim_map_get_terrain(map)->water_level, 1);
    while (kilim_history_undo(history, NULL)) continue;
    assert_null(kilim_map_get_terrain(map));
    kilim_history_destroy(history);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_and_text_are_changed_and_undone),
        cmocka_unit_test(wrong_points_and_text_change_nothing),
        cmocka_unit_test(a_saved_game_keeps_points_and_text),
        cmocka_unit_test(heights_are_written_lifted_and_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
