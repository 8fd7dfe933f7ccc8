/* What is in front of what, on flat maps. */
#include "support/frames.h"

static kilim_sprite_desc figure(kilim_map *map, uint32_t pixel, double x, double y)
{
    return (kilim_sprite_desc){build_plain_image(map, 20, 60, pixel), .position = {x, y}, .anchor = {10, 60}};
}

static uint32_t pixel_of(const kilim_map *map, double x, double y)
{
    screen s = open_screen(map, (kilim_view_desc){.width = 1, .height = 1});
    kilim_view_scroll_to(s.view, x, y);
    draw_screen(&s);
    uint32_t pixel = *pixel_at(&s.frame, 0, 0);
    close_screen(&s);
    return pixel;
}

TEST(a_sprite_goes_between_two_pots_of_one_chunk)
{
    for (int row = 2; row >= -30; row -= 32) {
        kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, 8, 8), .infinite = true});
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        build_fill(layer, (kilim_area){1, row, 1, 1}, build_tile(map, build_plain_image(map, 32, 40, RED)));
        build_fill(layer, (kilim_area){1, row + 1, 1, 1}, build_tile(map, build_plain_image(map, 32, 40, GREEN)));
        double y = (row + 1) * 32;
        build_sprite(layer, figure(map, BLUE, 48, y + 10));
        assert_int_equal(pixel_of(map, 48, y), BLUE);
        kilim_layer_set_sorting(layer, KILIM_SORT_FEET);
        assert_int_equal(pixel_of(map, 48, y - 20), BLUE);
        assert_int_equal(pixel_of(map, 48, y), GREEN);
        kilim_map_destroy(map);
    }
}

TEST(walls_sort_by_layer_or_across_layers)
{
    kilim_grid grid = {KILIM_ISOMETRIC, 8, 8, .tile_width = 32, .tile_height = 16};
    kilim_map *map = build_map((kilim_map_desc){.grid = grid});
    kilim_layer *layers[3];
    for (int i = 0; i < 3; i++) layers[i] = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layers[0], (kilim_area){4, 4, 1, 1}, build_tile(map, build_plain_image(map, 32, 64, RED)));
    build_fill(layers[2], (kilim_area){3, 3, 1, 1}, build_tile(map, build_plain_image(map, 32, 64, BLUE)));
    kilim_point both = kilim_grid_cell_center(&grid, (kilim_coord){3, 3});
    assert_int_equal(pixel_of(map, both.x, both.y), BLUE);
    for (int i = 1; i < 3; i++) kilim_layer_set_sorting(layers[i], KILIM_SORT_WITH_PREVIOUS);
    assert_int_equal(pixel_of(map, both.x, both.y), RED);

    kilim_layer *group = build_layer(map, KILIM_LAYER_GROUP);
    for (size_t i = 0; i < 3; i++) {
        kilim_layer_set_sorting(layers[i], KILIM_SORT_NONE);
        assert_true(kilim_layer_move(layers[i], group, i, NULL));
    }
    assert_int_equal(pixel_of(map, both.x, both.y), BLUE);
    kilim_layer_set_sorting(group, KILIM_SORT_BOXES);
    assert_int_equal(pixel_of(map, both.x, both.y), RED);
    kilim_map_destroy(map);
}

TEST(walls_in_one_row_overlap_the_same_in_whatever_order_they_were_placed)
{
    for (int i = 0; i < 4; i++) {
        kilim_map *map = build_sample_map(0, 40, 4);
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        kilim_cell walls[] = {build_tile(map, build_plain_image(map, 64, 64, RED)),
                              build_tile(map, build_plain_image(map, 64, 64, BLUE))};
        for (int n = 0; n < 2; n++) build_fill(layer, (kilim_area){15 + (n ^ (i & 1)), 2, 1, 1}, walls[n ^ (i & 1)]);
        kilim_layer_set_sorting(layer, i & 2 ? KILIM_SORT_FEET : KILIM_SORT_NONE);
        assert_int_equal(pixel_of(map, 16.5 * 32, 70), BLUE);
        kilim_map_destroy(map);
    }
}

TEST(sprites_at_one_depth_keep_the_order_in_which_they_were_added)
{
    kilim_map *map = build_sample_map(0, 40, 4);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_OBJECTS);
    kilim_layer_set_sorting(layer, KILIM_SORT_FEET);
    kilim_sprite first = build_sprite(layer, figure(map, RED, 0, 70)),
                 second = build_sprite(layer, figure(map, BLUE, 0, 70));
    for (int x = 0; x < 600; x += 7) {
        kilim_sprite_move_to(map, second, x + (x % 2 ? 4 : -4), 70);
        kilim_sprite_move_to(map, first, x, 70);
        assert_int_equal(pixel_of(map, x, 50), BLUE);
    }
    kilim_map_destroy(map);
}

TEST(a_sprite_takes_its_anchor_flip_scale_rotation_and_colour)
{
    kilim_map *map = build_sample_map(0, 8, 8);
    kilim_sprite_desc desc = {build_plain_image(map, 20, 4, PIXEL(200, 100, 50)), .position = {100, 100},
                              .anchor = {0, 2}};
    kilim_sprite arrow = build_sprite(build_layer(map, KILIM_LAYER_OBJECTS), desc);
    assert_true(pixel_of(map, 119, 100) && !pixel_of(map, 120, 100) && !pixel_of(map, 99, 100));
    desc.flip_x = true;
    desc.scale.x = 2;
    assert_true(kilim_sprite_set_desc(map, arrow, &desc));
    assert_true(pixel_of(map, 60, 100) && !pixel_of(map, 59, 100) && !pixel_of(map, 100, 100));
    desc.rotation = 90;
    desc.elevation = 10;
    assert_true(kilim_sprite_set_desc(map, arrow, &desc));
    assert_true(pixel_of(map, 100, 51) && !pixel_of(map, 100, 48) && !pixel_of(map, 100, 91));
    assert_true(kilim_sprite_set_color(map, arrow, (kilim_color){255, 0, 255, 255}));
    assert_int_equal(pixel_of(map, 100, 60), PIXEL(200, 0, 50));
    assert_true(kilim_sprite_set_opacity(map, arrow, 0.5));
    assert_int_equal(pixel_of(map, 100, 60), 0x7F190064);

    assert_true(kilim_sprite_remove(map, arrow));
    kilim_sprite heir = build_sprite(kilim_map_layer_at(map, 0), desc);
    assert_true(heir != arrow && !kilim_sprite_get_desc(map, arrow) && !kilim_sprite_move_to(map, arrow, 0, 0));
    assert_false(kilim_sprite_move_to(map, heir, NAN, 0));
    assert_false(kilim_sprite_set_source(map, heir, (kilim_area){15, 0, 6, 4}));

    kilim_sprite whole = build_sprite(kilim_map_layer_at(map, 0), (kilim_sprite_desc){.image = desc.image});
    desc = *kilim_sprite_get_desc(map, whole);
    desc.image = build_blank_image(map, 2, 2); /* it has no room for the first image's area */
    assert_true(kilim_sprite_set_desc(map, whole, &desc));
    kilim_map_destroy(map);
}

static uint32_t livery(void *user, int x, int y)
{
    (void)user, (void)y;
    const uint32_t paints[] = {MAGENTA, PIXEL(128, 0, 128), PIXEL(255, 155, 255), PIXEL(90, 90, 90),
                               PIXEL(200, 10, 190)};
    return paints[x];
}

TEST(a_company_colour_replaces_shades_of_magenta_and_nothing_else)
{
    kilim_map *map = build_sample_map(0, 8, 8);
    build_sprite(build_layer(map, KILIM_LAYER_OBJECTS),
                 (kilim_sprite_desc){build_image(map, 5, 1, livery, NULL), .recolor = {0, 102, 255, 255}});
    const uint32_t expected[] = {PIXEL(0, 102, 255), PIXEL(0, 51, 128), PIXEL(155, 195, 255), PIXEL(90, 90, 90),
                                 PIXEL(200, 10, 190)};
    for (int x = 0; x < 5; x++) assert_int_equal(pixel_of(map, x, 0), expected[x]);
    kilim_map_destroy(map);
}

TEST(buildings_turn_see_through_and_sprites_do_not)
{
    kilim_map *map = build_sample_map(0, 8, 8);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 8, 8}, build_cell_shape(map, GREEN));
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    kilim_layer_set_sorting(layer, KILIM_SORT_FEET);
    build_fill(layer, (kilim_area){1, 2, 1, 1}, build_tile(map, build_plain_image(map, 32, 64, RED)));
    build_sprite(layer, figure(map, BLUE, 48, 70));
    screen s = open_screen(map, (kilim_view_desc){.width = 100, .height = 100});
    draw_screen(&s);
    assert_int_equal(*pixel_at(&s.frame, 48, 50), RED);
    kilim_view_set_scenery_opacity(s.view, 0.5);
    draw_screen(&s);
    assert_int_equal(*pixel_at(&s.frame, 48, 50), PIXEL(127, 0, 128));
    assert_int_equal(*pixel_at(&s.frame, 48, 80), PIXEL(127, 128, 0));
    assert_int_equal(*pixel_at(&s.frame, 48, 20), BLUE);
    close_screen(&s);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_goes_between_two_pots_of_one_chunk),
        cmocka_unit_test(walls_sort_by_layer_or_across_layers),
        cmocka_unit_test(walls_in_one_row_overlap_the_same_in_whatever_order_they_were_placed),
        cmocka_unit_test(sprites_at_one_depth_keep_the_order_in_which_they_were_added),
        cmocka_unit_test(a_sprite_takes_its_anchor_flip_scale_rotation_and_colour),
        cmocka_unit_test(a_company_colour_replaces_shades_of_magenta_and_nothing_else),
        cmocka_unit_test(buildings_turn_see_through_and_sprites_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
