/* A frame that redraws only what is new is the same as one that redraws all. */
#include "screen.h"
#include "support/dice.h"

#include <stdlib.h>

static kilim_color pixels_before[SCREEN_PIXELS];

/* The share of the pixels that differ from those of a view that starts afresh. */
static double share_unlike_afresh(const showing *shown, const showing *fresh)
{
    const kilim_view_info *info = kilim_view_get_info(shown->view);
    SDL_memcpy(pixels_before, draw_on_gpu(shown), sizeof pixels_before);
    kilim_view_set_zoom(fresh->view, info->zoom.x);
    kilim_view_set_filter(fresh->view, info->filter);
    kilim_view_scroll_to(fresh->view, info->scroll.x, info->scroll.y);
    kilim_view_set_time(fresh->view, info->time);
    kilim_view_set_color(fresh->view, info->color);
    kilim_view_invalidate(fresh->view);
    const kilim_color *a = pixels_before, *b = draw_on_gpu(fresh);
    int count = 0;
    for (int i = 0; i < SCREEN_PIXELS; i++)
        count += abs(a[i].r - b[i].r) > 2 || abs(a[i].g - b[i].g) > 2 || abs(a[i].b - b[i].b) > 2;
    return (double)count / SCREEN_PIXELS;
}

static void change_something(const showing *shown, kilim_sprite sprite, dice *d)
{
    kilim_layer *ground = kilim_map_layer_at(shown->map, 0);
    kilim_view_scroll_by(shown->view, dice_between(d, -8, 12), dice_between(d, -8, 12));
    kilim_coord at = {dice_below(d, SCREEN_WIDTH), dice_below(d, SCREEN_HEIGHT)};
    kilim_coord cell = kilim_view_cell_at(shown->view, ground, at.x, at.y);
    kilim_point point = kilim_view_frame_to_map(shown->view, (kilim_point){at.x, at.y});
    switch (dice_below(d, 10)) {
    case 0: kilim_layer_set_cell(ground, cell.x, cell.y, (kilim_cell)dice_below(d, 30), NULL); break;
    case 1:
    case 2: kilim_sprite_move_to(shown->map, sprite, point.x, point.y); break;
    case 3: kilim_view_set_time(shown->view, kilim_view_get_info(shown->view)->time + 0.2); break;
    case 4: kilim_view_set_color(shown->view, (kilim_color){255, (uint8_t)dice_below(d, 256), 255, 255}); break;
    case 5: kilim_view_build_list(shown->view, NULL); break;
    case 6:
        if (!dice_below(d, 4)) draw_in_software(shown);
        break;
    default: break;
    }
}

TEST(scrolling_edits_sprites_and_animation_leave_nothing_stale)
{
    const char *paths[] = {KILIM_ASSETS "/village.tmx", KILIM_ASSETS "/isometric.tmx", KILIM_ASSETS "/hexagonal.tmx"};
    const double zooms[] = {1, 2, 0.5, 1.37};
    dice d = {7};
    for (int i = 0; i < 12; i++) {
        showing shown = show(kilim_map_load(paths[i % 3], NULL, NULL), NULL), fresh = show(shown.map, NULL);
        kilim_layer *layer = kilim_map_layer_at(shown.map, 1);
        kilim_layer_set_sorting(layer, KILIM_SORT_BOXES);
        kilim_sprite_desc desc = {
            kilim_map_load_image(shown.map, KILIM_ASSETS "/walker.png", NULL), {0, 0, 32, 48}, .rotation = i % 2 * 20};
        kilim_sprite sprite = kilim_layer_add_sprite(layer, &desc, NULL);
        kilim_view_set_zoom(shown.view, zooms[i / 3]);
        kilim_view_set_filter(shown.view, (kilim_filter)(i / 2 % 2));
        kilim_view_center_on(shown.view, 800, 500);
        int partial = 0;
        for (int frame = 0; frame < 40; frame++) {
            change_something(&shown, sprite, &d);
            double share = share_unlike_afresh(&shown, &fresh);
            /* A GPU may round a sample of a cut quad into the next texel. */
            if (share > (i < 6 ? 0.0001 : 0.004)) fail_msg("run %d, frame %d: %g differ", i, frame, share);
            partial += shown.info->quads < fresh.info->quads;
        }
        assert_true(partial > 15);
        fresh.map = NULL;
        stop_showing(&fresh);
        stop_showing(&shown);
    }
}

TEST(a_still_frame_is_one_call_and_another_size_starts_afresh)
{
    showing shown = show(kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, NULL), NULL);
    kilim_view_resize(shown.view, 100, 50);
    draw_on_gpu(&shown);
    const kilim_color *pixels = draw_on_gpu(&shown);
    assert_true(shown.info->quads == 0 && shown.info->draw_calls == 1);
    assert_true(pixels[99].g != 250 && pixels[100].g == 250); /* it stays within its size */
    kilim_view_resize(shown.view, SCREEN_WIDTH, SCREEN_HEIGHT);
    assert_true(share_unlike(&shown, 2) == 0);
    stop_showing(&shown);
}

TEST(the_callers_target_and_viewport_are_kept)
{
    showing shown = show(kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, NULL), NULL);
    SDL_Texture *targets[] = {NULL, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET,
                                                      SCREEN_WIDTH, SCREEN_HEIGHT)};
    for (int i = 1; i >= 0; i--) {
        SDL_Rect viewport = {16, 8, 64, 32}, after;
        SDL_SetRenderTarget(renderer, targets[i]);
        SDL_SetRenderViewport(renderer, &viewport);
        kilim_view_invalidate(shown.view);
        assert_true(kilim_sdl_draw(shown.sdl, NULL));
        assert_ptr_equal(SDL_GetRenderTarget(renderer), targets[i]);
        SDL_GetRenderViewport(renderer, &after);
        assert_memory_equal(&after, &viewport, sizeof after);
        SDL_SetRenderViewport(renderer, NULL);
    }
    SDL_DestroyTexture(targets[1]);
    stop_showing(&shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrolling_edits_sprites_and_animation_leave_nothing_stale),
        cmocka_unit_test(a_still_frame_is_one_call_and_another_size_starts_afresh),
        cmocka_unit_test(the_callers_target_and_viewport_are_kept),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
