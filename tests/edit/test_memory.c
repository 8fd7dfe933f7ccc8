/* What a history holds, its limits, and direct changes beside it. */
#include "support/built_maps.h"
#include "support/counting_allocator.h"

#include <stdio.h>

static allocation_counts counts;
static kilim_map *map;
static kilim_history *history;
static kilim_layer *tiles, *objects;

static int set_up(void **state)
{
    (void)state;
    counts = (allocation_counts){0};
    kilim_grid grid = {KILIM_ISOMETRIC, .width = 64, .height = 64, .tile_width = 32, .tile_height = 16};
    map = build_map((kilim_map_desc){.grid = grid, .allocator = counting_allocator(&counts)});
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
    return counts.live_blocks != 0;
}

static void set_number(int name, int value)
{
    char text[16];
    snprintf(text, sizeof text, "p%d", name);
    kilim_property property = {text, .type = KILIM_PROPERTY_INT, .integer = value};
    assert_true(kilim_edit_set_property(history, (kilim_property_owner){0}, &property, NULL));
}

static int undo_all(void)
{
    int steps = 0;
    while (kilim_history_undo(history, NULL)) steps++;
    return steps;
}

static kilim_object *add_point(void)
{
    return kilim_edit_add_shape(history, objects, KILIM_SHAPE_POINT, (kilim_rect){0}, NULL);
}

TEST(properties_take_memory_in_proportion_and_give_it_back)
{
    const int count = 5000;
    assert_true(kilim_layer_set_cell(tiles, 0, 0, 1, NULL)); /* the first change allocates the ring of changes */
    size_t empty = counts.live_bytes;
    for (int i = 0; i < count; i++) set_number(i, i);
    assert_in_range(counts.peak_bytes - empty, 0, 600 * count);
    assert_in_range(counts.requests, 0, 6 * count);

    size_t full = counts.live_bytes;
    for (int i = 0; i < 100; i++) {
        kilim_history_begin(history, "Preview");
        set_number(i, -1);
        set_number(count + i, -1);
        assert_true(kilim_history_cancel(history, NULL));
    }
    assert_int_equal(counts.live_bytes, full);
    assert_int_equal(undo_all(), count);
    kilim_history_clear(history);
    assert_in_range(counts.live_bytes - empty, 0, 32 * count); /* two hash tables keep their buckets */
}

TEST(a_limit_on_steps_frees_the_oldest)
{
    kilim_history_set_limits(history, 3, 0);
    size_t settled = 0;
    uint64_t states[50];
    for (int i = 0; i < 50; i++) {
        kilim_history_begin(history, "Two edits");
        set_number(0, i);
        assert_true(kilim_edit_remove_object(history, add_point(), NULL));
        kilim_history_end(history);
        states[i] = kilim_history_get_state(history);
        if (i == 9) settled = counts.live_bytes;
    }
    assert_int_equal(counts.live_bytes, settled);
    assert_int_equal(undo_all(), 3);
    assert_int_equal(kilim_properties_get_int(kilim_map_get_info(map)->properties, "p0", 0), 46);
    assert_int_equal(kilim_history_get_state(history), states[46]);

    kilim_history_set_limits(history, 1, 0); /* the steps to redo are not the oldest */
    for (int i = 0; i < 3; i++) assert_true(kilim_history_redo(history, NULL));
    kilim_history_clear(history);
    assert_int_equal(kilim_history_get_state(history), states[49]);
    assert_null(kilim_history_get_undo_name(history));
}

TEST(a_limit_on_bytes_counts_cells_and_removed_layers)
{
    const kilim_area all = {0, 0, 64, 64};
    const size_t limit = 100000;
    build_fill(tiles, all, 1);
    size_t before = counts.live_bytes;
    kilim_history_set_limits(history, 0, limit);
    for (kilim_cell i = 0; i < 40; i++) {
        kilim_pattern pattern = {{0, 0, 2, 1}, (kilim_cell[]){1 + i % 2, 3}};
        assert_true(kilim_edit_fill_rectangle(history, tiles, all, &pattern, NULL));
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        build_fill(layer, all, 1);
        assert_true(kilim_edit_remove_layer(history, layer, NULL));
    }
    assert_in_range(counts.live_bytes - before, limit / 2, limit + limit / 10);
    kilim_history_set_limits(history, 0, 1);
    assert_int_equal(undo_all(), 1);
}

TEST(undoing_passes_over_what_was_removed_directly)
{
    kilim_layer *group = kilim_edit_add_layer(history, KILIM_LAYER_GROUP, "", NULL, 0, NULL);
    assert_true(kilim_edit_move_layer(history, objects, group, 0, NULL));
    kilim_object *doomed = add_point(), *kept = add_point();
    kilim_property_owner owner = {.object = doomed};
    assert_true(kilim_edit_set_property(history, owner, &(kilim_property){"a", .text = "b"}, NULL));
    assert_true(kilim_edit_set_cell(history, tiles, (kilim_coord){0}, 1, NULL));
    assert_true(kilim_edit_remove_layer(history, objects, NULL));
    assert_false(kilim_layer_remove(objects));
    assert_true(kilim_layer_remove(group) && kilim_layer_remove(tiles));

    assert_true(kilim_history_undo(history, NULL));
    assert_ptr_equal(kilim_map_layer_at(map, 0), objects);
    assert_true(kilim_object_remove(doomed));
    assert_int_equal(undo_all(), 6);
    assert_int_equal(kilim_layer_object_count(objects), 0);
    for (int i = 0; i < 4; i++) assert_true(kilim_history_redo(history, NULL));
    assert_int_equal(kilim_layer_object_count(objects), 1);
    assert_ptr_equal(kilim_layer_object_at(objects, 0), kept);
}

TEST(undoing_leaves_direct_changes_alone_and_ids_apart)
{
    kilim_object *object = add_point();
    kilim_object_values values = kilim_object_get_values(object);
    values.name = "guard";
    assert_true(kilim_edit_set_object(history, object, &values, NULL));
    assert_true(kilim_object_move_to(object, 32, 64) && kilim_history_undo(history, NULL));
    assert_string_equal(kilim_object_get_info(object)->name, "");
    assert_near(kilim_object_get_position(object).y, 64, 1e-9);

    assert_true(kilim_history_undo(history, NULL));
    assert_false(kilim_object_remove(object));
    kilim_object *direct = kilim_layer_add_shape(objects, KILIM_SHAPE_POINT, (kilim_rect){0}, NULL);
    assert_true(kilim_history_redo(history, NULL));
    assert_int_not_equal(kilim_object_get_info(object)->id, kilim_object_get_info(direct)->id);
}

TEST(undoing_leaves_a_tileset_and_land_that_direct_changes_rest_on)
{
    kilim_tileset_desc desc = {.image = build_blank_image(map, 32, 16)};
    const kilim_tileset *tileset = kilim_edit_add_tileset(history, &desc, NULL);
    const kilim_area corner = {9, 9, 1, 1};
    assert_true(kilim_map_set_terrain(map, NULL, NULL) && kilim_edit_raise_land(history, corner, NULL));
    assert_true(kilim_layer_set_cell(tiles, 0, 0, 5, NULL) && kilim_map_level_land(map, corner, 6, NULL, NULL));
    assert_int_equal(undo_all(), 2);
    assert_ptr_equal(kilim_map_find_tile(map, 5)->tileset, tileset);
    assert_int_equal(kilim_map_get_corner_height(map, 9, 9), 6);
}

TEST(a_direct_change_of_numbering_ends_the_history)
{
    assert_true(kilim_edit_set_cell(history, tiles, (kilim_coord){63, 63}, 1, NULL));
    assert_refused(kilim_map_resize(map, 0, 0, (kilim_coord){0}, &error));
    assert_non_null(kilim_history_get_undo_name(history));
    uint64_t saved = kilim_history_get_state(history);
    assert_true(kilim_map_resize(map, 8, 8, (kilim_coord){-60, -60}, NULL));
    assert_int_equal(kilim_layer_get_cell(tiles, 3, 3), 1);
    assert_null(kilim_history_get_undo_name(history));
    uint64_t resized = kilim_history_get_state(history);
    assert_true(resized != saved && resized != 0);
    assert_int_equal(undo_all(), 0);
    assert_int_equal(kilim_history_get_state(history), resized);

    kilim_tileset_desc desc = {.image = build_blank_image(map, 32, 16)};
    assert_true(kilim_edit_add_tileset(history, &desc, NULL) && kilim_history_undo(history, NULL));
    assert_non_null(kilim_map_add_tileset(map, &desc, NULL));
    assert_refused(kilim_history_redo(history, &error));
    assert_int_equal(kilim_map_tileset_count(map), 2);
}

TEST(undoing_a_resize_crops_layers_that_were_added_directly)
{
    assert_true(kilim_edit_resize(history, 70, 70, (kilim_coord){0}, NULL));
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){60, 60, 10, 10}, 2);
    assert_true(kilim_history_undo(history, NULL));
    assert_int_equal(kilim_layer_get_cell(layer, 63, 63), 2);
    assert_int_equal(kilim_layer_get_cell(layer, 64, 63), 0);
}

#define memory_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        memory_test(properties_take_memory_in_proportion_and_give_it_back),
        memory_test(a_limit_on_steps_frees_the_oldest),
        memory_test(a_limit_on_bytes_counts_cells_and_removed_layers),
        memory_test(undoing_passes_over_what_was_removed_directly),
        memory_test(undoing_leaves_direct_changes_alone_and_ids_apart),
        memory_test(undoing_leaves_a_tileset_and_land_that_direct_changes_rest_on),
        memory_test(a_direct_change_of_numbering_ends_the_history),
        memory_test(undoing_a_resize_crops_layers_that_were_added_directly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
