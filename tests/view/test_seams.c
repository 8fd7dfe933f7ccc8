/* Seams, bleeding and shimmer: the faults of scaled tile maps. */
#include "support/frames.h"

static const kilim_filter filters[] = {KILIM_FILTER_NEAREST, KILIM_FILTER_BILINEAR, KILIM_FILTER_SHARP};

static uint32_t red_among_magenta(void *user, int x, int y)
{
    (void)user;
    return x / 32 == 1 && y / 32 == 1 ? RED : MAGENTA;
}

static kilim_map *map_of_red_tiles(void)
{
    kilim_map *map = build_sample_map(0, 40, 40);
    kilim_map_set_background(map, (kilim_color){255, 0, 255, 255});
    kilim_tileset_desc desc = {.image = build_image(map, 96, 96, red_among_magenta, NULL)};
    assert_non_null(kilim_map_add_tileset(map, &desc, NULL));
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, 40, 40}, 5);
    kilim_layer_set_offset(layer, -640, -640);
    return map;
}

TEST(an_unpadded_sheet_does_not_bleed_at_any_zoom_or_position)
{
    kilim_map *map = map_of_red_tiles();
    const double zooms[] = {1, 1.37, 0.3, 2}, places[] = {0.499, 0.5, 0.501, -0.499, -0.5, -0.501};
    for (int i = 0; i < 3 * 4 * 6; i++) {
        kilim_point origin = {places[i / 12], places[i / 12]}; /* so that the samples move, and not just the window */
        screen s = open_screen(
            map, (kilim_view_desc){.width = 160, .height = 120, .filter = filters[i % 3], .pixel_origin = origin});
        kilim_view_set_zoom(s.view, zooms[i / 3 % 4]);
        kilim_view_scroll_to(s.view, origin.x, origin.y);
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, RED), 160 * 120);
        close_screen(&s);
    }
    kilim_map_destroy(map);
}

static uint32_t black_in_one_corner(void *user, int x, int y)
{
    (void)user;
    return x < 13 && y < 13 ? PIXEL(0, 0, 0) : 0;
}

TEST(a_tint_leaves_no_ring_around_a_filtered_edge)
{
    kilim_map *map = build_sample_map(0, 1, 1);
    kilim_map_set_background(map, (kilim_color){0, 0, 0, 255});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, 1, 1}, build_tile(map, build_image(map, 32, 32, black_in_one_corner, NULL)));
    kilim_layer_set_tint(layer, (kilim_color){255, 0, 0, 255});
    const double zooms[] = {8, 0.3};
    for (int i = 0; i < 3 * 2; i++) {
        screen s = open_screen(map, (kilim_view_desc){.width = 160, .height = 120, .filter = filters[i % 3]});
        kilim_view_set_zoom(s.view, zooms[i / 3]);
        kilim_view_scroll_to(s.view, 0, 0);
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, PIXEL(0, 0, 0)), 160 * 120);
        close_screen(&s);
    }
    kilim_map_destroy(map);
}

static uint32_t a_color_a_row(void *user, int x, int y)
{
    (void)user, (void)x;
    return PIXEL(y * 8, 7, 255 - y);
}

TEST(each_row_is_three_pixels_at_zoom_three)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 4, 4},
               build_tile(map, build_image(map, 32, 32, a_color_a_row, NULL)));
    for (int i = 0; i < 3; i += 2) {
        screen s = open_screen(map, (kilim_view_desc){.width = 8, .height = 300, .filter = filters[i]});
        kilim_view_set_zoom(s.view, 3);
        draw_screen(&s);
        for (int y = 0; y < 300; y++) assert_int_equal(*pixel_at(&s.frame, 5, y), a_color_a_row(NULL, 0, y / 3 % 32));
        close_screen(&s);
    }
    kilim_map_destroy(map);
}

TEST(diamonds_and_hexagons_leave_no_gap_at_any_zoom)
{
    const kilim_grid grids[] = {{KILIM_ISOMETRIC, 60, 60, .tile_width = 64, .tile_height = 32},
                                {KILIM_STAGGERED, 60, 120, .tile_width = 64, .tile_height = 32},
                                {KILIM_HEXAGONAL, 60, 60, .tile_width = 28, .tile_height = 32, .hex_side = 16}};
    for (int i = 0; i < 3 * 3; i++) {
        const kilim_grid *grid = &grids[i / 3];
        kilim_map *map = build_map((kilim_map_desc){.grid = *grid, .background = {255, 0, 255, 255}});
        build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 60, grid->height},
                   build_cell_shape(map, GREEN));
        screen s = open_screen(map, (kilim_view_desc){.width = 130, .height = 90, .filter = filters[i % 3]});
        kilim_point middle = kilim_grid_cell_center(grid, (kilim_coord){30, 30});
        for (int step = 0; step <= 30; step++) {
            kilim_view_set_zoom(s.view, 0.3 + step * 0.09);
            kilim_view_center_on(s.view, middle.x, middle.y);
            draw_screen(&s);
            assert_int_equal(count_pixels(&s.frame, GREEN), 130 * 90);
        }
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

TEST(translucent_diamonds_and_hexagons_show_no_joins)
{
    const kilim_grid grids[] = {{KILIM_ISOMETRIC, 60, 60, .tile_width = 64, .tile_height = 32},
                                {KILIM_HEXAGONAL, 60, 60, .tile_width = 28, .tile_height = 32, .hex_side = 16}};
    for (int i = 0; i < 2 * 3; i++) {
        const kilim_grid *grid = &grids[i / 3];
        kilim_map *map = build_map((kilim_map_desc){.grid = *grid, .background = {200, 0, 100, 255}});
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        build_fill(layer, (kilim_area){0, 0, 60, 60}, build_cell_shape(map, i % 3 ? PIXEL(9, 90, 40) : 0x80004000U));
        if (i % 3 == 1) kilim_layer_set_opacity(layer, 0.5);
        if (i % 3 == 2) kilim_layer_set_blend(layer, KILIM_BLEND_ADD);
        kilim_layer_set_parallax(layer, 1.001, 1); /* so that it is not enlarged as a whole */
        screen s = open_screen(map, (kilim_view_desc){.width = 130, .height = 90});
        kilim_point middle = kilim_grid_cell_center(grid, (kilim_coord){30, 30});
        kilim_view_center_on(s.view, middle.x, middle.y);
        draw_screen(&s);
        uint32_t even = *pixel_at(&s.frame, 0, 0);
        for (int step = 0; step <= 20; step++) {
            kilim_view_set_filter(s.view, filters[1 + step % 2]);
            kilim_view_set_zoom(s.view, 0.2 + step * 0.14);
            kilim_view_center_on(s.view, middle.x, middle.y);
            draw_screen(&s);
            assert_int_equal(count_pixels(&s.frame, even), 130 * 90);
        }
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

static uint32_t stripes(void *user, int x, int y)
{
    (void)user, (void)y;
    return x % 2 ? PIXEL(255, 255, 255) : PIXEL(0, 0, 0);
}

/* The widest and the narrowest white stripe, in pixels' worth of light. */
static kilim_point stripe_widths(kilim_filter filter)
{
    kilim_map *map = build_sample_map(0, 4, 1);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 4, 1},
               build_tile(map, build_image(map, 32, 32, stripes, NULL)));
    screen s = open_screen(map, (kilim_view_desc){.width = 69, .height = 1, .filter = filter});
    kilim_view_set_zoom(s.view, 2.2);
    draw_screen(&s);
    kilim_point widths = {0, 9};
    double light = 0;
    for (int x = 0; x < 69; x++) {
        uint32_t value = *pixel_at(&s.frame, x, 0) & 255;
        if (!value && light > 0) widths = (kilim_point){fmax(widths.x, light), fmin(widths.y, light)};
        light = value ? light + value / 255.0 : 0;
    }
    close_screen(&s);
    kilim_map_destroy(map);
    return widths;
}

TEST(the_sharp_filter_keeps_stripes_even)
{
    assert_near(stripe_widths(KILIM_FILTER_SHARP).x, 2.2, 0.03);
    assert_near(stripe_widths(KILIM_FILTER_SHARP).y, 2.2, 0.03);
    assert_near(stripe_widths(KILIM_FILTER_NEAREST).x - stripe_widths(KILIM_FILTER_NEAREST).y, 1, 0);
}

TEST(a_scene_looks_the_same_a_million_tiles_away)
{
    for (int i = 0; i < SAMPLE_GRID_COUNT; i++) {
        kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(i, 10, 10), .infinite = true});
        kilim_cell tile = build_tile(map, build_image(map, 32, 32, a_color_a_row, NULL));
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        screen screens[3];
        for (int place = 0; place < 3; place++) {
            kilim_coord at = {(place - 1) * 1000000, (place - 1) * -3000000};
            build_fill(layer, (kilim_area){at.x - 9, at.y - 9, 18, 18}, tile);
            kilim_point middle = kilim_grid_cell_center(&kilim_map_get_info(map)->grid, at);
            screens[place] =
                open_screen(map, (kilim_view_desc){.width = 120, .height = 90, .filter = KILIM_FILTER_BILINEAR});
            kilim_view_set_zoom(screens[place].view, 1.37);
            kilim_view_center_on(screens[place].view, middle.x, middle.y);
            draw_screen(&screens[place]);
        }
        assert_true(count_pixels(&screens[1].frame, 0) < 120 * 90);
        assert_int_equal(count_differences(&screens[0].frame, &screens[1].frame, 0, 0), 0);
        assert_int_equal(count_differences(&screens[2].frame, &screens[1].frame, 0, 0), 0);
        for (int place = 0; place < 3; place++) close_screen(&screens[place]);
        kilim_map_destroy(map);
    }
}

/* One cell in four is white, so a sample that fell on single cells would flicker between black and white. */
TEST(a_far_view_shows_the_mean_and_does_not_shimmer)
{
    kilim_map *map = build_sample_map(0, 300, 300);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    kilim_cell black = build_cell_shape(map, PIXEL(0, 0, 0)), white = build_cell_shape(map, PIXEL(255, 255, 255));
    for (int i = 0; i < 300 * 300; i++)
        kilim_layer_set_cell(layer, i % 300, i / 300, i % 2 && i / 300 % 2 ? white : black, NULL);
    screen s = open_screen(map, (kilim_view_desc){.width = 40, .height = 40, .filter = KILIM_FILTER_BILINEAR});
    kilim_view_set_zoom(s.view, 1.0 / 32 / 4);
    for (int step = 0; step < 9; step++) {
        kilim_view_scroll_by(s.view, 50, 20);
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, PIXEL(64, 64, 64)), 40 * 40);
    }
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(a_large_tile_shows_while_any_of_it_is_in_view)
{
    kilim_map *map =
        build_map((kilim_map_desc){.grid = {.width = 64, .height = 64, .tile_width = 16, .tile_height = 16}});
    kilim_tileset_desc desc = {build_plain_image(map, 200, 300, RED), .tile_width = 200, .tile_height = 300,
                               .tile_offset = {-70, 45}};
    assert_non_null(kilim_map_add_tileset(map, &desc, NULL));
    assert_true(kilim_layer_set_cell(build_layer(map, KILIM_LAYER_TILES), 30, 40, 1, NULL));
    screen s = open_screen(map, (kilim_view_desc){.width = 20, .height = 20});
    int left = 30 * 16 - 70, top = 41 * 16 + 45 - 300;
    for (int corner = 0; corner < 4; corner++) {
        kilim_view_scroll_to(s.view, corner & 1 ? left + 199 : left - 19, corner & 2 ? top + 299 : top - 19);
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, RED), 1);
    }
    close_screen(&s);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unpadded_sheet_does_not_bleed_at_any_zoom_or_position),
        cmocka_unit_test(each_row_is_three_pixels_at_zoom_three),
        cmocka_unit_test(diamonds_and_hexagons_leave_no_gap_at_any_zoom),
        cmocka_unit_test(translucent_diamonds_and_hexagons_show_no_joins),
        cmocka_unit_test(the_sharp_filter_keeps_stripes_even),
        cmocka_unit_test(a_scene_looks_the_same_a_million_tiles_away),
        cmocka_unit_test(a_tint_leaves_no_ring_around_a_filtered_edge),
        cmocka_unit_test(a_far_view_shows_the_mean_and_does_not_shimmer),
        cmocka_unit_test(a_large_tile_shows_while_any_of_it_is_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
