/* The ways in which tiles go wrong on a GPU: bleeding, uneven rows and gaps. */
#include "screen.h"
#include "support/dice.h"

#include <stdlib.h>

static const kilim_color RED = {255, 0, 0, 255}, MAGENTA = {255, 0, 255, 255};
static const kilim_filter FILTERS[] = {KILIM_FILTER_NEAREST, KILIM_FILTER_BILINEAR, KILIM_FILTER_SHARP};

static kilim_color red_among_magenta(int x, int y)
{
    return x / 16 == 1 && y / 16 == 1 ? RED : MAGENTA;
}

static kilim_color red_diamond(int x, int y)
{
    return abs(2 * x - 63) + 2 * abs(2 * y - 31) < 64 ? RED : (kilim_color){0};
}

static kilim_color tall_red_diamond(int x, int y)
{
    return red_diamond(x, y - 96);
}

static kilim_color color_for_each_row(int x, int y)
{
    return (kilim_color){(uint8_t)(16 * y), (uint8_t)(16 * x), 0, 255};
}

static kilim_map *map_of(kilim_orientation orientation, int tile_width, int tile_height)
{
    kilim_grid grid = {.orientation = orientation, .tile_width = tile_width, .tile_height = tile_height};
    return build_map((kilim_map_desc){.grid = grid, .infinite = true, .background = MAGENTA});
}

static kilim_cell add_sheet(kilim_map *map, const kilim_image *image, int tile_height)
{
    kilim_tileset_desc desc = {.image = image, .tile_height = tile_height};
    return kilim_tileset_get_info(kilim_map_add_tileset(map, &desc, NULL))->first_gid;
}

static void assert_all_red(const showing *shown, double zoom, double x, double y)
{
    kilim_view_set_zoom(shown->view, zoom);
    kilim_view_center_on(shown->view, x, y);
    for (int i = 0; i < 3; i++) {
        kilim_view_set_filter(shown->view, FILTERS[i]);
        const kilim_color *pixels = draw_on_gpu(shown);
        for (int at = 0; at < SCREEN_PIXELS; at++)
            if (pixels[at].r < 253 || pixels[at].g || pixels[at].b > 2)
                fail_msg("filter %d, zoom %.17g, at %.17g, %.17g: pixel %d, %d is %d %d %d", i, zoom, x, y,
                         at % SCREEN_WIDTH, at / SCREEN_WIDTH, pixels[at].r, pixels[at].g, pixels[at].b);
    }
}

/* A magenta layer lies behind, so magenta is the red tile's neighbour in the adapter's own atlas too. */
static showing show_red_squares(int side)
{
    kilim_map *map = map_of(KILIM_ORTHOGONAL, 16, 16);
    add_sheet(map, paint_image(map, 48, 48, red_among_magenta), 0);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){-2, -2, 4, 4}, 1);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){-side / 2, -side / 2, side, side}, 5);
    return show(map, NULL);
}

TEST(no_neighbour_in_the_sheet_bleeds_in)
{
    showing shown = show_red_squares(128);
    const double zooms[] = {1, 1.37, 2, 0.5, 0.3, 7.3, 100}, offsets[] = {0.499, 0.5, 0.501, -0.499, -0.5, -0.501};
    for (int i = 0; i < 7; i++)
        for (int j = 0; j < 6; j++) assert_all_red(&shown, zooms[i], offsets[j], offsets[j]);
    stop_showing(&shown);
}

TEST(tiles_smaller_than_a_pixel_stay_whole)
{
    showing shown = show_red_squares(1024);
    assert_all_red(&shown, 0.11, 0, 0);
    assert_all_red(&shown, 0.031, 3, 5);
    stop_showing(&shown);
}

TEST(every_row_is_three_pixels_high_at_zoom_3)
{
    kilim_map *map = map_of(KILIM_ORTHOGONAL, 16, 16);
    add_sheet(map, paint_image(map, 16, 16, color_for_each_row), 0);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 8, 8}, 1);
    showing shown = show(map, NULL);
    kilim_view_set_zoom(shown.view, 3);
    for (int i = 0; i < 3; i += 2) {
        kilim_view_set_filter(shown.view, FILTERS[i]);
        const kilim_color *pixels = draw_on_gpu(&shown);
        for (int at = 0; at < SCREEN_PIXELS; at++) {
            kilim_color expected = color_for_each_row(at % SCREEN_WIDTH / 3 % 16, at / SCREEN_WIDTH / 3 % 16);
            assert_true(abs(pixels[at].r - expected.r) <= 1 && abs(pixels[at].g - expected.g) <= 1);
        }
    }
    stop_showing(&shown);
}

TEST(diamonds_leave_no_gap_at_any_zoom)
{
    kilim_map *map = map_of(KILIM_ISOMETRIC, 64, 32);
    /* Other art first, so that the diamonds lie far into the page, where floats are coarse. */
    kilim_layer *behind = build_layer(map, KILIM_LAYER_TILES), *ground = build_layer(map, KILIM_LAYER_TILES);
    kilim_layer_add_sprite(behind, &(kilim_sprite_desc){.image = build_blank_image(map, 1900, 1800)}, NULL);
    kilim_cell tiles[] = {add_sheet(map, paint_image(map, 64, 32, red_diamond), 0),
                          add_sheet(map, paint_image(map, 64, 128, tall_red_diamond), 128), 0};
    tiles[2] = tiles[0] | KILIM_CELL_FLIP_X | KILIM_CELL_FLIP_Y;
    dice d = {4};
    for (int i = 0; i < 128 * 128; i++)
        assert_true(kilim_layer_set_cell(ground, i % 128 - 64, i / 128 - 64, tiles[dice_below(&d, 3)], NULL));
    showing shown = show(map, NULL);
    const double zooms[] = {0.125, 0.25, 0.3, 0.5, 0.75, 1, 1.5, 2, 3};
    for (int i = 0; i < 9; i++) assert_all_red(&shown, zooms[i], 0, 0);
    for (int i = 0; i < 100; i++)
        assert_all_red(&shown, dice_between(&d, 0.3, 3), dice_between(&d, -200, 200), dice_between(&d, -200, 200));
    stop_showing(&shown);
}

TEST(translucent_diamonds_show_no_joins)
{
    kilim_map *map = map_of(KILIM_ISOMETRIC, 64, 32);
    kilim_layer *fog = build_layer(map, KILIM_LAYER_TILES);
    build_fill(fog, (kilim_area){-64, -64, 128, 128}, add_sheet(map, paint_image(map, 64, 32, red_diamond), 0));
    kilim_layer_set_opacity(fog, 0.5);
    showing shown = show(map, NULL);
    kilim_view_set_filter(shown.view, KILIM_FILTER_BILINEAR);
    for (int i = 0; i < 6; i++) {
        kilim_view_set_zoom(shown.view, 0.3 + 0.43 * i);
        kilim_view_center_on(shown.view, 0, 0);
        const kilim_color *pixels = draw_on_gpu(&shown);
        int unlike = 0;
        for (int j = 0; j < SCREEN_PIXELS; j++) unlike += memcmp(&pixels[j], pixels, sizeof *pixels) != 0;
        assert_in_range(unlike, 0, 4); /* a GPU may round a pixel on an edge to both sides */
    }
    stop_showing(&shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_neighbour_in_the_sheet_bleeds_in),
        cmocka_unit_test(tiles_smaller_than_a_pixel_stay_whole),
        cmocka_unit_test(every_row_is_three_pixels_high_at_zoom_3),
        cmocka_unit_test(translucent_diamonds_show_no_joins),
        cmocka_unit_test(diamonds_leave_no_gap_at_any_zoom),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
