/* Devices unlike the one at hand. The adapter's calls of a few SDL functions come to this file, which answers for them.
 */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#include "screen.h"

#include <dlfcn.h>

static int largest_side;   /* 0 for the real one */
static int pixels_a_point; /* 0 for the real window */

#define FIND_REAL(name)                      \
    __typeof__(name) *real;                  \
    void *address = dlsym(RTLD_NEXT, #name); \
    SDL_memcpy(&real, &address, sizeof address)

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): SDL's `renderer` would hide ours */
#if KILIM_SDL_MAJOR == 3

Sint64 SDL_GetNumberProperty(SDL_PropertiesID props, const char *name, Sint64 default_value)
{
    FIND_REAL(SDL_GetNumberProperty);
    bool is_asked = largest_side && SDL_strcmp(name, SDL_PROP_RENDERER_MAX_TEXTURE_SIZE_NUMBER) == 0;
    return is_asked ? largest_side : real(props, name, default_value);
}

bool SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    *w = SCREEN_WIDTH / SDL_max(pixels_a_point, 1);
    *h = SCREEN_HEIGHT / SDL_max(pixels_a_point, 1);
    return window != NULL;
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *of, SDL_PixelFormat format, SDL_TextureAccess access, int w, int h)

#else

#define SDL_EVENT_RENDER_TARGETS_RESET SDL_RENDER_TARGETS_RESET
#define SDL_EVENT_RENDER_DEVICE_RESET SDL_RENDER_DEVICE_RESET

int SDL_GetRendererInfo(SDL_Renderer *of, SDL_RendererInfo *info)
{
    FIND_REAL(SDL_GetRendererInfo);
    int result = real(of, info);
    if (largest_side) info->max_texture_width = info->max_texture_height = largest_side;
    return result;
}

void SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    (void)window;
    *w = SCREEN_WIDTH / SDL_max(pixels_a_point, 1);
    *h = SCREEN_HEIGHT / SDL_max(pixels_a_point, 1);
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *of, Uint32 format, int access, int w, int h)

#endif
{
    FIND_REAL(SDL_CreateTexture);
    return largest_side && SDL_max(w, h) > largest_side ? NULL : real(of, format, access, w, h);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static kilim_map *load_village(void)
{
    kilim_map *map = kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, NULL);
    assert_true(kilim_layer_set_blend(kilim_map_find_layer(map, "plants"), KILIM_BLEND_OVERLAY));
    return map;
}

TEST(a_frame_and_an_image_larger_than_any_texture_are_drawn)
{
    largest_side = 128;
    showing shown = show(load_village(), NULL);
    kilim_layer *sky = build_layer(shown.map, KILIM_LAYER_IMAGE);
    assert_true(kilim_layer_set_image(sky, kilim_map_load_image(shown.map, KILIM_ASSETS "/side/forest.png", NULL)));
    kilim_view_set_color(shown.view, (kilim_color){200, 255, 100, 255});
    for (int i = 0; i < 3; i++) {
        kilim_view_set_roll(shown.view, i == 2 ? 25 : 0);
        kilim_view_scroll_to(shown.view, 100 + 3 * i, 60);
        draw_on_gpu(&shown);
        assert_true(share_unlike(&shown, 2) == 0);
    }
    stop_showing(&shown);
    largest_side = 0;
}

TEST(after_a_reset_all_is_uploaded_and_drawn_again)
{
    showing shown = show(load_village(), NULL);
    draw_on_gpu(&shown);
    kilim_sdl_info first = *shown.info;
    for (int i = 0; i < 2; i++) {
        draw_on_gpu(&shown);
        assert_int_equal(shown.info->quads + shown.info->uploads, 0);
        SDL_PushEvent(&(SDL_Event){.type = i ? SDL_EVENT_RENDER_DEVICE_RESET : SDL_EVENT_RENDER_TARGETS_RESET});
        draw_on_gpu(&shown);
        assert_int_equal(shown.info->quads, first.quads);
        assert_int_equal(shown.info->uploads, first.uploads);
    }
    assert_true(share_unlike(&shown, 2) == 0);
    stop_showing(&shown);
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_RESET}); /* nothing listens any more */
}

TEST(a_view_in_points_or_in_pixels_fills_a_high_dpi_window)
{
    pixels_a_point = 2;
    showing pixels = show(load_village(), NULL);
    showing points =
        show_view(pixels.map, (kilim_view_desc){.width = SCREEN_WIDTH / 2, .height = SCREEN_HEIGHT / 2}, NULL);
    kilim_view_set_zoom(pixels.view, 2);
    kilim_view_scroll_to(pixels.view, 500, 400);
    kilim_view_scroll_to(points.view, 500, 400);
    assert_true(share_unlike(&pixels, 2) == 0);
    const kilim_color *expected = draw_in_software(&pixels);
    assert_true(share_apart(draw_on_gpu(&points), expected, 2) == 0);

    const kilim_layer *plants = kilim_map_find_layer(points.map, "plants");
    kilim_view_set_layer_range(points.view, NULL, plants);
    draw_on_gpu(&points);
    kilim_view_set_layer_range(points.view, plants, NULL);
    assert_true(kilim_sdl_draw(points.sdl, NULL));
    assert_true(points.info->software_pixels > 0);
    assert_true(share_apart(read_screen(), expected, 2) == 0);

    assert_true(kilim_layer_set_blend(kilim_map_find_layer(points.map, "plants"), KILIM_BLEND_NORMAL));
    kilim_view_set_layer_range(points.view, NULL, NULL);
    kilim_view_set_roll(points.view, 90);
    kilim_view_set_roll(pixels.view, 90);
    assert_true(share_apart(draw_on_gpu(&points), draw_in_software(&pixels), 2) == 0);
    points.map = NULL;
    stop_showing(&points);
    stop_showing(&pixels);
    pixels_a_point = 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_and_an_image_larger_than_any_texture_are_drawn),
        cmocka_unit_test(after_a_reset_all_is_uploaded_and_drawn_again),
        cmocka_unit_test(a_view_in_points_or_in_pixels_fills_a_high_dpi_window),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
