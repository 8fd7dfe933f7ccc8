/* A view's own choice of layers: hiding some, and drawing a range. */
#include "support/jumble.h"

TEST(hiding_a_layer_in_a_view_looks_like_making_it_invisible)
{
    for (int kind = 0; kind < JUMBLE_KINDS; kind++) {
        jumble j;
        build_jumble(&j, kind, 3);
        kilim_layer *layer = j.layers[kind % JUMBLE_LAYERS];
        screen hiding = open_screen(j.map, (kilim_view_desc){500, 300, .keeps_frame = true});
        screen other = open_screen(j.map, (kilim_view_desc){.width = 500, .height = 300});
        draw_screen(&hiding);
        assert_true(kilim_view_hide_layer(hiding.view, layer, true, NULL));
        assert_true(kilim_view_hides_layer(hiding.view, layer) && !kilim_view_hides_layer(other.view, layer));
        draw_screen(&hiding);
        kilim_layer_set_visible(layer, false);
        draw_screen(&other);
        assert_int_equal(count_differences(&hiding.frame, &other.frame, 0, 0), 0);

        kilim_layer_set_visible(layer, true);
        assert_true(kilim_view_hide_layer(hiding.view, layer, false, NULL));
        draw_screen(&hiding);
        draw_screen(&other);
        assert_int_equal(count_differences(&hiding.frame, &other.frame, 0, 0), 0);
        close_screen(&hiding);
        close_screen(&other);
        kilim_map_destroy(j.map);
    }
}

static kilim_layer *add_cover(kilim_map *map, uint32_t pixel, int columns)
{
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, columns, 1}, build_tile(map, build_plain_image(map, 32, 32, pixel)));
    return layer;
}

TEST(a_new_layer_is_not_hidden_in_place_of_a_removed_one)
{
    kilim_map *map = build_sample_map(0, 1, 1), *other = build_sample_map(0, 1, 1);
    screen s = open_screen(map, (kilim_view_desc){.width = 32, .height = 32});
    kilim_layer *kept = add_cover(map, GREEN, 1);
    assert_true(kilim_view_hide_layer(s.view, kept, true, NULL));
    for (int i = 0; i < 200; i++) {
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        assert_false(kilim_view_hides_layer(s.view, layer));
        assert_true(kilim_view_hide_layer(s.view, layer, true, NULL) && kilim_layer_remove(layer));
    }
    assert_true(kilim_view_hides_layer(s.view, kept));
    assert_refused(kilim_view_hide_layer(s.view, build_layer(other, KILIM_LAYER_TILES), true, &error));
    assert_false(kilim_view_set_layer_range(s.view, kilim_map_layer_at(other, 0), NULL));
    close_screen(&s);
    kilim_map_destroy(map);
    kilim_map_destroy(other);
}

TEST(two_ranges_make_the_whole_picture)
{
    for (int kind = 0; kind < JUMBLE_KINDS; kind++) {
        jumble j;
        build_jumble(&j, kind, 5);
        kilim_layer *split = j.layers[1 + kind % (JUMBLE_LAYERS - 1)];
        kilim_layer_set_sorting(split, KILIM_SORT_NONE); /* so that no sorted run is cut */
        kilim_view_desc desc = {400, 300, .threads = kind % 3, .keeps_frame = kind % 2};
        screen whole = open_screen(j.map, desc), parts = open_screen(j.map, desc);
        for (int frame = 0; frame < 3; frame++) {
            screen *both[] = {&whole, &parts};
            for (int i = 0; i < 2; i++) {
                kilim_view_set_color(both[i]->view, (kilim_color){200, 120, 255, 255});
                kilim_view_set_zoom(both[i]->view, frame == 2 ? 2 : 1);
            }
            change_jumble(&j);
            draw_screen(&whole);
            assert_true(kilim_view_set_layer_range(parts.view, NULL, split));
            draw_screen(&parts);
            assert_true(kilim_view_set_layer_range(parts.view, split, NULL));
            draw_screen(&parts);
            assert_int_equal(count_differences(&parts.frame, &whole.frame, 0, 0), 0);
        }
        close_screen(&whole);
        close_screen(&parts);
        kilim_map_destroy(j.map);
    }
}

TEST(a_game_draws_between_two_layers_at_any_zoom)
{
    for (int far = 0; far < 2; far++) {
        kilim_map *map = build_sample_map(0, 2, 1);
        add_cover(map, GREEN, 2);
        kilim_layer *roofs = add_cover(map, RED, 1);
        int cell = far ? 1 : 32;
        screen s = open_screen(map, (kilim_view_desc){2 * cell, cell, .filter = KILIM_FILTER_BILINEAR});
        kilim_view_set_zoom(s.view, cell / 32.0);
        kilim_view_set_layer_range(s.view, NULL, roofs);
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, GREEN), 2 * cell * cell);
        *pixel_at(&s.frame, 0, 0) = *pixel_at(&s.frame, cell, 0) = BLUE;
        kilim_view_set_layer_range(s.view, roofs, NULL);
        assert_true(
            kilim_layer_move(build_layer(map, KILIM_LAYER_GROUP), NULL, 0, NULL)); /* the range follows its layer */
        draw_screen(&s);
        assert_int_equal(*pixel_at(&s.frame, 0, 0), RED);
        assert_int_equal(*pixel_at(&s.frame, cell, 0), BLUE);
        assert_true(kilim_view_build_list(s.view, NULL)->is_overlay);
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hiding_a_layer_in_a_view_looks_like_making_it_invisible),
        cmocka_unit_test(a_new_layer_is_not_hidden_in_place_of_a_removed_one),
        cmocka_unit_test(two_ranges_make_the_whole_picture),
        cmocka_unit_test(a_game_draws_between_two_layers_at_any_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
