/* Steps, and what they do to layers, objects and properties. */
#include "support/built_maps.h"

static kilim_map *map;
static kilim_history *history;
static kilim_layer *tiles, *objects;

static int set_up(void **state)
{
    (void)state;
    map = build_sample_map(0, 4, 4);
    build_tiles(map, 4, 8, 8);
    tiles = build_layer(map, KILIM_LAYER_TILES);
    objects = build_layer(map, KILIM_LAYER_OBJECTS);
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

static void paint(int x, kilim_cell cell)
{
    assert_true(kilim_edit_stamp(history, tiles, (kilim_coord){x, 0}, &(kilim_pattern){{0, 0, 1, 1}, &cell}, NULL));
}

TEST(a_stroke_is_one_step_and_a_state_comes_back)
{
    kilim_history_begin(history, "Stroke");
    paint(0, 1);
    paint(1, 2);
    assert_refused(kilim_edit_erase(history, objects, (kilim_area){0, 0, 1, 1}, &error));
    kilim_history_end(history);
    uint64_t saved = kilim_history_get_state(history);
    paint(1, 2);
    assert_int_equal(kilim_history_get_state(history), saved);
    assert_string_equal(kilim_history_get_undo_name(history), "Stroke");

    assert_true(kilim_history_undo(history, NULL));
    assert_int_equal(kilim_layer_get_cell(tiles, 0, 0) + kilim_layer_get_cell(tiles, 1, 0), 0);
    assert_int_equal(kilim_history_get_state(history), 0);
    assert_refused(kilim_history_undo(history, &error));
    assert_true(kilim_history_redo(history, NULL));
    assert_int_equal(kilim_history_get_state(history), saved);

    assert_true(kilim_history_undo(history, NULL));
    paint(0, 3);
    assert_int_not_equal(kilim_history_get_state(history), saved);
    assert_refused(kilim_history_redo(history, &error));
}

TEST(a_preview_keeps_what_can_be_redone)
{
    paint(0, 1);
    assert_true(kilim_history_undo(history, NULL));
    kilim_history_begin(history, "Preview");
    paint(0, 2);
    assert_non_null(kilim_edit_add_layer(history, KILIM_LAYER_OBJECTS, "new", NULL, 0, NULL));
    assert_true(kilim_history_cancel(history, NULL));
    assert_int_equal(kilim_map_layer_count(map), 2);
    assert_int_equal(kilim_layer_get_cell(tiles, 0, 0), 0);
    assert_true(kilim_history_redo(history, NULL));
    assert_int_equal(kilim_layer_get_cell(tiles, 0, 0), 1);
}

TEST(what_was_removed_comes_back_in_its_place_and_cannot_be_edited_meanwhile)
{
    kilim_object *added[3];
    for (int i = 0; i < 3; i++) added[i] = kilim_edit_add_tile_object(history, objects, 1, (kilim_point){i, 0}, NULL);
    kilim_layer *group = kilim_edit_add_layer(history, KILIM_LAYER_GROUP, "group", NULL, 0, NULL);
    assert_true(kilim_edit_move_layer(history, objects, group, 0, NULL));
    assert_true(kilim_edit_remove_object(history, added[1], NULL));
    assert_refused(kilim_edit_remove_object(history, added[1], &error));
    assert_true(kilim_edit_remove_layer(history, group, NULL));
    assert_refused(kilim_edit_remove_object(history, added[0], &error));
    assert_refused(kilim_edit_move_layer(history, tiles, group, 0, &error));

    for (int i = 0; i < 2; i++) assert_true(kilim_history_undo(history, NULL));
    assert_ptr_equal(kilim_map_layer_at(map, 0), group);
    for (size_t i = 0; i < 3; i++) assert_ptr_equal(kilim_layer_object_at(objects, i), added[i]);
}

TEST(a_copy_has_its_own_id_and_properties)
{
    kilim_object *original = kilim_edit_add_shape(history, objects, KILIM_SHAPE_POINT, (kilim_rect){3, 4, 0, 0}, NULL);
    kilim_property coins = {.name = "coins", .type = KILIM_PROPERTY_INT, .integer = 5};
    assert_true(kilim_edit_set_property(history, (kilim_property_owner){.object = original}, &coins, NULL));
    kilim_object *copy = kilim_edit_copy_object(history, original, objects, NULL);
    const kilim_object_info *first = kilim_object_get_info(original), *second = kilim_object_get_info(copy);
    assert_int_equal(second->id, first->id + 1);
    assert_near(second->y, 4, 0);
    assert_true(kilim_edit_remove_property(history, (kilim_property_owner){.object = original}, "coins", NULL));
    assert_int_equal(kilim_properties_get_int(first->properties, "coins", 0), 0);
    assert_int_equal(kilim_properties_get_int(second->properties, "coins", 0), 5);

    assert_true(kilim_edit_transfer_object(history, original, objects, NULL));
    assert_ptr_equal(kilim_layer_object_at(objects, 1), original);

    kilim_map *other = build_sample_map(0, 4, 4);
    kilim_object *foreign =
        kilim_layer_add_tile_object(build_layer(other, KILIM_LAYER_OBJECTS), build_tiles(other, 1, 8, 8), 0, 0, NULL);
    assert_refused(kilim_edit_copy_object(history, foreign, objects, &error));
    kilim_map_destroy(other);
}

TEST(values_are_checked_before_any_is_set)
{
    kilim_layer_values values = kilim_layer_get_values(tiles);
    assert_true(kilim_edit_set_layer(history, tiles, &values, NULL));
    values.name = "roofs";
    values.opacity = NAN;
    assert_refused(kilim_edit_set_layer(history, tiles, &values, &error));
    assert_refused(kilim_edit_set_property(history, (kilim_property_owner){0}, &(kilim_property){0}, &error));
    assert_refused(kilim_edit_add_layer(history, KILIM_LAYER_TILES, "", tiles, 0, &error));
    assert_refused(kilim_edit_set_layer(NULL, tiles, &values, &error));
    assert_null(kilim_history_get_undo_name(history));

    values.opacity = 0.5;
    assert_true(kilim_edit_set_layer(history, tiles, &values, NULL));
    assert_ptr_equal(kilim_map_find_layer(map, "roofs"), tiles);
    assert_near(kilim_layer_get_info(tiles)->opacity, 0.5, 0);
}

TEST(loading_a_tileset_is_one_step_however_often_it_is_done)
{
    const char *path = KILIM_ASSETS "/side/tiles.tsx";
    const kilim_tileset *tileset = kilim_edit_load_tileset(history, path, NULL);
    assert_non_null(tileset);
    assert_ptr_equal(kilim_edit_load_tileset(history, path, NULL), tileset);
    assert_true(kilim_history_undo(history, NULL));
    assert_int_equal(kilim_history_get_state(history), 0);
    assert_null(kilim_map_find_tile(map, 5));
    assert_true(kilim_history_redo(history, NULL));
    assert_ptr_equal(kilim_map_find_tile(map, 5)->tileset, tileset);
}

#define step_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        step_test(a_stroke_is_one_step_and_a_state_comes_back),
        step_test(a_preview_keeps_what_can_be_redone),
        step_test(what_was_removed_comes_back_in_its_place_and_cannot_be_edited_meanwhile),
        step_test(a_copy_has_its_own_id_and_properties),
        step_test(values_are_checked_before_any_is_set),
        step_test(loading_a_tileset_is_one_step_however_often_it_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
