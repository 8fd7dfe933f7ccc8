/* Rolls and warps on the GPU, against the software's picture. */
#include "screen.h"
#include "support/warps.h"

static void assert_alike(const showing *shown, int tolerance, double most_unlike, int which)
{
    double share = share_unlike(shown, tolerance);
    if (share > most_unlike) fail_msg("case %d: %.2f%% of the pixels differ", which, 100 * share);
}

static showing show_village(void)
{
    showing shown = show(kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, NULL), NULL);
    kilim_view_center_on(shown.view, 900, 560);
    return shown;
}

TEST(every_warp_matches_with_and_without_a_roll)
{
    showing shown = show_village();
    const double rolls[] = {0, 90, 207.3};
    for (int i = 0; i < 2 * 3 * WARP_KINDS; i++) {
        bool is_smooth = i >= 3 * WARP_KINDS;
        kilim_view_set_filter(shown.view, is_smooth ? KILIM_FILTER_BILINEAR : KILIM_FILTER_NEAREST);
        kilim_view_set_roll(shown.view, rolls[i / WARP_KINDS % 3]);
        kilim_view_set_color(shown.view, (kilim_color){255, i % 3 ? 255 : 128, 255, 255});
        set_some_warp(shown.view, kilim_map_layer_at(shown.map, 0), (warp_kind)(i % WARP_KINDS), (dice){(uint64_t)i});
        draw_on_gpu(&shown);
        kilim_view_scroll_by(shown.view, 3, -2);
        /* Without a filter, a sample next to the edge between two texels may fall either way. */
        assert_alike(&shown, is_smooth ? 4 : 2, is_smooth ? 0 : 0.005, i);
        assert_int_equal(shown.info->software_pixels, 0);
    }
    stop_showing(&shown);
}

TEST(a_warped_layer_has_every_blend_mode_also_over_what_the_game_has_drawn)
{
    showing shown = show_village();
    kilim_layer *layer = kilim_map_layer_at(shown.map, 1);
    static _Alignas(4) kilim_color expected[SCREEN_PIXELS];
    kilim_pixels frame = {expected, SCREEN_WIDTH, SCREEN_HEIGHT, 4 * SCREEN_WIDTH, KILIM_PIXELS_RGBA};
    kilim_view_set_color(shown.view, (kilim_color){255, 128, 200, 255});
    assert_true(kilim_view_set_row_transforms(shown.view, layer, &(kilim_row_transform){.shift = {5, 2}}, 1, NULL));
    for (int i = 0; i < 2 * (KILIM_BLEND_EXCLUSION + 1); i++) {
        kilim_layer_set_blend(layer, (kilim_blend)(i / 2));
        kilim_view_set_roll(shown.view, i % 2 * 90);
        kilim_view_set_layer_range(shown.view, NULL, NULL);
        assert_alike(&shown, 3, 0, i);
        assert_int_equal(shown.info->software_pixels > 0, i / 2 > KILIM_BLEND_SCREEN && i / 2 != KILIM_BLEND_EXCLUSION);

        for (int at = 0; at < SCREEN_PIXELS; at++) expected[at] = (kilim_color){90, 10, 200, 255};
        kilim_view_set_layer_range(shown.view, layer, NULL);
        assert_true(kilim_view_draw(shown.view, &frame, NULL));
        fill_top_rows(SCREEN_HEIGHT, (kilim_color){90, 10, 200, 255});
        assert_true(kilim_sdl_draw(shown.sdl, NULL));
        if (share_apart(read_screen(), expected, 3) > 0) fail_msg("case %d, as an overlay", i);
    }
    stop_showing(&shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_warp_matches_with_and_without_a_roll),
        cmocka_unit_test(a_warped_layer_has_every_blend_mode_also_over_what_the_game_has_drawn)};
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
