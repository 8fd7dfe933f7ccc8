/* Art that the dark leaves alone. */
#include "light/night.h"

TEST(glowing_art_keeps_its_colour_and_what_is_in_front_hides_it)
{
    night n = begin_night(build_sample_map(0, 8, 8), 200, 200);
    set_map_color(n.map, KILIM_AMBIENT_PROPERTY, (kilim_color){51, 51, 51, 255});
    kilim_layer *lava = build_layer(n.map, KILIM_LAYER_TILES), *things = build_layer(n.map, KILIM_LAYER_TILES);
    kilim_cell red = build_cell_shape(n.map, RED), blue = build_cell_shape(n.map, BLUE);
    set_layer_flag(lava, KILIM_GLOW_PROPERTY);
    build_fill(lava, (kilim_area){0, 0, 3, 1}, red);
    build_fill(things, (kilim_area){1, 0, 1, 2}, blue);
    kilim_image *green = build_plain_image(n.map, 20, 20, GREEN);
    build_sprite(things, (kilim_sprite_desc){green, .position = {100, 100}, .glows = true});
    build_sprite(things, (kilim_sprite_desc){green, .position = {110, 110}});
    kilim_sprite veil = build_sprite(things, (kilim_sprite_desc){green, .position = {70, 0}});
    kilim_sprite_set_opacity(n.map, veil, 0.4);

    for (int i = 0; i < 3; i++) {
        kilim_view_set_zoom(n.screen.view, 1 + i * 0.27);
        kilim_view_scroll_to(n.screen.view, 0, 0);
        draw_screen(&n.screen);
        assert_int_equal(pixel_showing(&n.screen, (kilim_point){16, 16}), RED);
        assert_int_equal(pixel_showing(&n.screen, (kilim_point){48, 16}), PIXEL(0, 0, 51));
        assert_int_equal(pixel_showing(&n.screen, (kilim_point){105, 105}), GREEN);
        assert_int_equal(pixel_showing(&n.screen, (kilim_point){115, 115}), PIXEL(0, 51, 0));
        assert_int_equal(pixel_showing(&n.screen, (kilim_point){16, 100}), PIXEL(51, 51, 51));
        uint32_t veiled = pixel_showing(&n.screen, (kilim_point){80, 10});
        assert_near(veiled & 255, 0.6 * 255, 2);
        assert_near(veiled >> 8 & 255, 0.4 * 51, 2);
    }
    build_tile_flag(n.map, blue, KILIM_GLOW_PROPERTY);
    draw_screen(&n.screen);
    assert_int_equal(pixel_showing(&n.screen, (kilim_point){48, 48}), BLUE);
    end_night(&n);
}

TEST(light_leaves_clear_pixels_clear_and_picking_as_it_is)
{
    night n = begin_night(build_sample_map(0, 8, 8), 100, 100);
    kilim_view_set_background(n.screen.view, (kilim_color){0});
    kilim_sprite sprite = build_sprite(
        n.objects, (kilim_sprite_desc){build_plain_image(n.map, 20, 20, GREEN), .position = {10, 10}, .glows = true});
    build_light(n.map, (kilim_light_desc){{50, 50}, .radius = 40});
    draw_screen(&n.screen);
    assert_int_equal(count_pixels(&n.screen.frame, GREEN), 400);
    assert_int_equal(count_pixels(&n.screen.frame, 0), 100 * 100 - 400);
    kilim_pick pick;
    assert_true(kilim_view_pick(n.screen.view, 15, 15, KILIM_PICK_ANY, &pick, NULL));
    assert_true(pick.sprite == sprite);
    end_night(&n);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glowing_art_keeps_its_colour_and_what_is_in_front_hides_it),
        cmocka_unit_test(light_leaves_clear_pixels_clear_and_picking_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
