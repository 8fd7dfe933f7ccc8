/* The GPU's picture against the software's. */
#include "screen.h"
#include "support/overlay.h"

#define ROUNDING 2 /* levels of 255 */

static kilim_color noise(int x, int y)
{
    uint32_t bits = (uint32_t)(x * 7919 + y * 104729 + 1) * 2654435761U;
    return (kilim_color){(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8), x % 3 ? 255 : 90};
}

static kilim_color gradient(int x, int y)
{
    return (kilim_color){(uint8_t)(x * 4), (uint8_t)(y * 4), 77, 255};
}

static void assert_alike(const showing *shown, int tolerance, double most_unlike)
{
    double share = share_unlike(shown, tolerance);
    const kilim_view_info *view = kilim_view_get_info(shown->view);
    if (share > most_unlike)
        fail_msg("%s, filter %d, zoom %g: %.2f%% of the pixels differ", kilim_map_get_info(shown->map)->path,
                 view->filter, view->zoom.x, 100 * share);
}

TEST(the_sample_maps_look_the_same_in_few_draw_calls)
{
    const char *paths[] = {KILIM_ASSETS "/village.tmx", KILIM_ASSETS "/isometric.tmx", KILIM_ASSETS "/hexagonal.tmx"};
    const double zooms[] = {1, 2, 0.5, 0.2, 0.8, 1.37, 3.3};
    for (int i = 0; i < 3; i++) {
        showing shown = show(kilim_map_load(paths[i], NULL, NULL), NULL);
        kilim_rect bounds = kilim_map_get_bounds(shown.map, KILIM_BOUNDS_GRID);
        kilim_view_set_time(shown.view, 1.3);
        for (int j = 0; j < 3 * 7; j++) {
            kilim_filter filter = (kilim_filter)(j / 7);
            kilim_view_set_filter(shown.view, filter);
            kilim_view_set_zoom(shown.view, zooms[j % 7]);
            kilim_view_center_on(shown.view, bounds.width / 2 + 0.3, bounds.height / 2);
            if (j % 7 == 0 || (filter == KILIM_FILTER_NEAREST && j < 3))
                assert_alike(&shown, ROUNDING, 0);
            else
                assert_alike(&shown, 32, filter == KILIM_FILTER_SHARP ? 0.05 : 0.02);
            kilim_view_invalidate(shown.view);
            draw_on_gpu(&shown); /* by now it has packed anew what the other zooms left */
            assert_in_range(shown.info->draw_calls, 2, 16);
        }
        stop_showing(&shown);
    }
}

TEST(light_and_glow_are_within_three_levels_while_a_torch_moves)
{
    showing shown = show(kilim_map_load(KILIM_ASSETS "/dusk.tmx", NULL, NULL), NULL);
    kilim_light torch = kilim_map_add_light(shown.map, &(kilim_light_desc){.radius = 40}, NULL);
    for (int step = 0; step < 8; step++) {
        kilim_view_set_zoom(shown.view, step < 6 ? 1 : 2);
        kilim_view_center_on(shown.view, 850 + step * 5, 610);
        assert_true(kilim_light_move_to(shown.map, torch, 900 + step * 3, 630));
        assert_alike(&shown, 3, 0);
    }
    stop_showing(&shown);
}

TEST(land_that_is_reshaped_and_turned_looks_the_same)
{
    showing shown = show(kilim_map_load(KILIM_ASSETS "/isometric.tmx", NULL, NULL), NULL);
    assert_true(kilim_map_set_terrain(shown.map, &(kilim_terrain_desc){.water_level = 1}, NULL));
    kilim_layer_set_sorting(kilim_map_find_layer(shown.map, "things"), KILIM_SORT_BOXES);
    kilim_view_center_on(shown.view, 1024, 512);
    for (int i = 0; i < 12; i++) {
        assert_true(kilim_map_raise_land(shown.map, (kilim_area){14 + i % 4, 13 + i * 2 % 5, 2, 1}, NULL, NULL));
        assert_true(kilim_map_add_foundation(shown.map, (kilim_area){12 + i % 5, 17, 1, 1}, NULL));
        assert_true(kilim_view_set_rotation(shown.view, i / 3 * 90));
        kilim_view_set_zoom(shown.view, i % 2 ? 0.5 : 1);
        assert_alike(&shown, ROUNDING, 0);
        assert_in_range(shown.info->draw_calls, 3, 4);
    }
    stop_showing(&shown);
}

static showing show_noise(kilim_layer **front)
{
    kilim_map *map = build_sample_map(0, 10, 8);
    kilim_tileset_desc sheet = {.image = paint_image(map, 32, 32, gradient)};
    kilim_map_add_tileset(map, &sheet, NULL);
    sheet = (kilim_tileset_desc){.image = paint_image(map, 40, 24, noise), .tile_width = 20, .tile_height = 24};
    kilim_map_add_tileset(map, &sheet, NULL);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 10, 8}, 1);
    *front = build_layer(map, KILIM_LAYER_TILES);
    for (int i = 0; i < 80; i++)
        kilim_layer_set_cell(*front, i % 10, i / 10, (kilim_cell)(2 + i % 2) | (kilim_cell)(i / 2 % 8) << 29, NULL);
    return show(map, NULL);
}

TEST(flips_tints_opacity_and_the_views_colours_match)
{
    kilim_layer *front;
    showing shown = show_noise(&front);
    assert_alike(&shown, ROUNDING, 0);
    kilim_layer_set_opacity(front, 0.6);
    kilim_view_set_background(shown.view, (kilim_color){10, 90, 200, 128});
    kilim_view_set_color(shown.view, (kilim_color){90, 200, 255, 220});
    kilim_view_scroll_to(shown.view, -33, 50);
    assert_alike(&shown, ROUNDING + 1, 0);
    kilim_view_set_zoom_xy(shown.view, 3, 0.5);
    assert_alike(&shown, ROUNDING + 1, 0);
    kilim_layer_set_tint(front, (kilim_color){255, 128, 30, 200});
    assert_alike(&shown, 12, 0); /* on translucent pixels, Tiled's tint is no plain product */
    stop_showing(&shown);
}

TEST(every_blend_mode_matches_while_the_view_scrolls)
{
    kilim_layer *front;
    showing shown = show_noise(&front);
    kilim_layer_set_cell(kilim_map_layer_at(shown.map, 0), 4, 4, 0, NULL); /* a hole, for a clear backdrop */
    kilim_sprite_desc sprite = {.image = paint_image(shown.map, 60, 40, noise), .position = {110, 110}};
    assert_true(kilim_layer_add_sprite(front, &sprite, NULL));
    for (int blend = KILIM_BLEND_NORMAL; blend <= KILIM_BLEND_EXCLUSION; blend++) {
        kilim_layer_set_blend(front, (kilim_blend)blend);
        kilim_view_set_color(shown.view, (kilim_color){255, blend % 2 ? 255 : 128, 255, 255});
        bool needs_processor = blend > KILIM_BLEND_SCREEN && blend != KILIM_BLEND_EXCLUSION;
        for (int step = 0; step < 3; step++) {
            kilim_view_scroll_to(shown.view, -30 + 7 * step, -20 + 5 * step);
            draw_on_gpu(&shown);
            assert_int_equal(shown.info->software_pixels > 0, needs_processor);
            assert_true(step == 0 || shown.info->software_pixels < SCREEN_PIXELS / 2);
        }
        assert_alike(&shown, ROUNDING, 0);
        assert_int_equal(shown.info->inexact_quads, 0);
    }
    stop_showing(&shown);
}

TEST(the_processor_draws_only_around_a_sprite_whose_mode_sdl_lacks)
{
    kilim_layer *front;
    showing shown = show_noise(&front);
    kilim_sprite_desc sprite = {
        .image = paint_image(shown.map, 60, 40, noise), .position = {110, 90}, .blend = KILIM_BLEND_DIFFERENCE};
    assert_true(kilim_layer_add_sprite(front, &sprite, NULL));
    assert_alike(&shown, ROUNDING, 0);
    assert_int_equal(shown.info->software_pixels, 60 * 40);
    stop_showing(&shown);
}

TEST(layers_in_any_mode_go_over_what_the_game_has_drawn)
{
    kilim_layer *front;
    showing shown = show_noise(&front);
    kilim_view_set_color(shown.view, (kilim_color){255, 128, 200, 255});
    static _Alignas(4) kilim_color expected[SCREEN_PIXELS];
    kilim_pixels frame = {expected, SCREEN_WIDTH, SCREEN_HEIGHT, 4 * SCREEN_WIDTH, KILIM_PIXELS_RGBA};
    for (int blend = KILIM_BLEND_NORMAL; blend <= KILIM_BLEND_EXCLUSION; blend++) {
        kilim_layer_set_blend(front, (kilim_blend)blend);
        kilim_view_set_layer_range(shown.view, NULL, front);
        assert_true(kilim_view_draw(shown.view, &frame, NULL));
        for (int i = 0; i < 40 * SCREEN_WIDTH; i++) expected[i] = (kilim_color){90, 10, 200, 255};
        kilim_view_set_layer_range(shown.view, front, NULL);
        assert_true(kilim_view_draw(shown.view, &frame, NULL));

        for (int repeat = 0; repeat < 2; repeat++) {
            kilim_view_set_layer_range(shown.view, NULL, front);
            draw_on_gpu(&shown);
            fill_top_rows(40, (kilim_color){90, 10, 200, 255});
            kilim_view_set_layer_range(shown.view, front, NULL);
            assert_true(kilim_sdl_draw(shown.sdl, NULL));
            if (share_apart(read_screen(), expected, ROUNDING) > 0) fail_msg("mode %d", blend);
        }
    }
    /* A view that is always an overlay, and in which nothing changes, is still drawn each time. */
    kilim_layer_set_blend(front, KILIM_BLEND_NORMAL);
    SDL_memcpy(expected, draw_on_gpu(&shown), sizeof expected);
    assert_memory_equal(draw_on_gpu(&shown), expected, sizeof expected);
    stop_showing(&shown);
}

static void paint_bar(void *user, const kilim_shape_paint *paint)
{
    const kilim_pixels *frame = paint->frame;
    int left = (int)paint->ground.x0, top = (int)paint->ground.y0;
    (void)user;
    for (int y = SDL_max(top, 0); y < SDL_min(top + 30, frame->height); y++)
        for (int x = SDL_max(left, 0); x < SDL_min(left + 200, frame->width); x++)
            ((kilim_color *)frame->data)[y * (frame->stride / 4) + x] = (kilim_color){250, 0, 250, 255};
}

TEST(shapes_show)
{
    const char *tmx = "<map orientation='orthogonal' width='9' height='9' tilewidth='32' tileheight='32'>"
                      "<objectgroup><object x='100' y='70' width='200' height='30'/></objectgroup></map>";
    kilim_map *map = kilim_map_load_memory(tmx, SDL_strlen(tmx), "shapes.tmx", NULL, NULL);
    showing shown = show_view(map, (kilim_view_desc){.paint_shape = paint_bar}, NULL);
    assert_int_equal(draw_on_gpu(&shown)[80 * SCREEN_WIDTH + 280].r, 250);
    kilim_view_scroll_by(shown.view, 9, 4);
    assert_alike(&shown, ROUNDING, 0);
    stop_showing(&shown);
}

TEST(a_turned_and_scaled_sprite_matches_but_for_its_outline)
{
    kilim_layer *front;
    showing shown = show_noise(&front);
    kilim_sprite_desc sprite = {.image = paint_image(shown.map, 60, 40, gradient),
                                .position = {160, 120},
                                .anchor = {30, 20},
                                .scale = {3, 2},
                                .rotation = 33,
                                .flip_x = true};
    assert_true(kilim_layer_add_sprite(front, &sprite, NULL));
    for (int filter = 0; filter < 3; filter++) {
        kilim_view_set_filter(shown.view, (kilim_filter)filter);
        assert_alike(&shown, 5, 0.001);
    }
    stop_showing(&shown);
}

TEST(a_sprite_and_a_layer_keep_their_own_filters)
{
    kilim_layer *front;
    showing shown = show_noise(&front);
    kilim_sprite_desc sprite = {
        .image = paint_image(shown.map, 20, 15, noise), .scale = {4, 4}, .filter = KILIM_OWN_FILTER_BILINEAR};
    assert_true(kilim_layer_add_sprite(front, &sprite, NULL) &&
                kilim_layer_set_filter(front, KILIM_OWN_FILTER_NEAREST));
    kilim_view_set_zoom(shown.view, 2);
    kilim_view_scroll_to(shown.view, 0, 0);
    kilim_layer_set_visible(kilim_map_layer_at(shown.map, 0), false); /* SDL filters no layer as a whole */
    for (int filter = 0; filter < 3; filter++) {
        kilim_view_set_filter(shown.view, (kilim_filter)filter);
        assert_alike(&shown, ROUNDING + 1, 0);
    }
    stop_showing(&shown);
}

TEST(an_overlay_that_changes_in_each_frame_matches)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_map_set_background(map, (kilim_color){250, 240, 200, 255});
    showing shown = show(map, NULL);
    const kilim_blend blends[] = {KILIM_BLEND_MODULATE, KILIM_BLEND_NORMAL, KILIM_BLEND_ADD};
    const double zooms[] = {1, 2, 0.5, 1.37};
    for (int i = 0; i < 3 * 4; i++) {
        kilim_view_set_zoom(shown.view, zooms[i % 4]);
        kilim_view_scroll_to(shown.view, -20, 3);
        show_noisy_overlay(shown.view, blends[i % 3], 2 << i / 4, (uint64_t)i);
        assert_alike(&shown, ROUNDING, 0);
    }
    stop_showing(&shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_maps_look_the_same_in_few_draw_calls),
        cmocka_unit_test(light_and_glow_are_within_three_levels_while_a_torch_moves),
        cmocka_unit_test(land_that_is_reshaped_and_turned_looks_the_same),
        cmocka_unit_test(flips_tints_opacity_and_the_views_colours_match),
        cmocka_unit_test(every_blend_mode_matches_while_the_view_scrolls),
        cmocka_unit_test(the_processor_draws_only_around_a_sprite_whose_mode_sdl_lacks),
        cmocka_unit_test(layers_in_any_mode_go_over_what_the_game_has_drawn),
        cmocka_unit_test(shapes_show),
        cmocka_unit_test(an_overlay_that_changes_in_each_frame_matches),
        cmocka_unit_test(a_sprite_and_a_layer_keep_their_own_filters),
        cmocka_unit_test(a_turned_and_scaled_sprite_matches_but_for_its_outline),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
