/* Sprites are no part of a history, but stay with their layer. */
#include "support/built_maps.h"

TEST(undoing_the_removal_of_a_layer_brings_its_sprites_back)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *group = build_layer(map, KILIM_LAYER_GROUP), *layer = build_layer(map, KILIM_LAYER_OBJECTS);
    assert_true(kilim_layer_move(layer, group, 0, NULL));
    uint32_t white = 0xFFFFFFFF, row[2] = {0};
    kilim_image *image = kilim_map_add_image(map, &(kilim_pixels){&white, 1, 1, 4, KILIM_PIXELS_RGBA}, 0, NULL);
    kilim_sprite sprite = kilim_layer_add_sprite(layer, &(kilim_sprite_desc){.image = image}, NULL);
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 2, .height = 1}, NULL);
    kilim_pixels frame = {row, 2, 1, 8, KILIM_PIXELS_RGBA};
    kilim_history *history = kilim_history_create(map, NULL);

    assert_true(kilim_edit_remove_layer(history, group, NULL) && kilim_view_draw(view, &frame, NULL));
    assert_true(kilim_sprite_move_to(map, sprite, 1, 0) && kilim_view_draw(view, &frame, NULL));
    assert_true(row[0] != white && row[1] != white);
    assert_true(kilim_history_undo(history, NULL) && kilim_view_draw(view, &frame, NULL));
    assert_true(row[0] != white && row[1] == white);

    assert_true(kilim_history_redo(history, NULL));
    kilim_history_destroy(history);
    assert_null(kilim_sprite_get_desc(map, sprite));
    kilim_view_destroy(view);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(undoing_the_removal_of_a_layer_brings_its_sprites_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
