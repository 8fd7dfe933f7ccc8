#include "screen.h"

#include <stdlib.h>

SDL_Renderer *renderer;
static SDL_Window *window;

#if KILIM_SDL_MAJOR == 3

static void create_window(void)
{
    SDL_CreateWindowAndRenderer("test", SCREEN_WIDTH, SCREEN_HEIGHT, 0, &window, &renderer);
}

static bool read_pixels(kilim_color *pixels)
{
    SDL_Surface *surface = SDL_RenderReadPixels(renderer, NULL);
    bool read = surface && SDL_ConvertPixels(SCREEN_WIDTH, SCREEN_HEIGHT, surface->format, surface->pixels,
                                             surface->pitch, SDL_PIXELFORMAT_RGBA32, pixels, 4 * SCREEN_WIDTH);
    SDL_DestroySurface(surface);
    return read;
}

#else

static void create_window(void)
{
    SDL_CreateWindowAndRenderer(SCREEN_WIDTH, SCREEN_HEIGHT, 0, &window, &renderer);
}

static bool read_pixels(kilim_color *pixels)
{
    return SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, 4 * SCREEN_WIDTH) == 0;
}

#endif

int open_screen(__attribute__((unused)) void **state)
{
    SDL_Init(SDL_INIT_VIDEO);
    create_window();
    if (!renderer) print_error("%s\n", SDL_GetError());
    return !renderer;
}

int close_screen(__attribute__((unused)) void **state)
{
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}

showing show(kilim_map *map, const kilim_sdl_desc *desc)
{
    return show_view(map, (kilim_view_desc){0}, desc);
}

showing show_view(kilim_map *map, kilim_view_desc view, const kilim_sdl_desc *desc)
{
    assert_non_null(map);
    if (!view.width) view.width = SCREEN_WIDTH;
    if (!view.height) view.height = SCREEN_HEIGHT;
    showing shown = {.map = map};
    shown.view = kilim_view_create(map, &view, NULL);
    kilim_error error;
    shown.sdl = kilim_sdl_create(renderer, shown.view, desc, &error);
    if (!shown.sdl) fail_msg("%s", error.message);
    shown.info = kilim_sdl_get_info(shown.sdl);
    return shown;
}

void stop_showing(showing *shown)
{
    kilim_sdl_destroy(shown->sdl);
    kilim_view_destroy(shown->view);
    kilim_map_destroy(shown->map);
}

const kilim_color *read_screen(void)
{
    static kilim_color pixels[SCREEN_PIXELS];
    assert_true(read_pixels(pixels));
    return pixels;
}

void fill_top_rows(int count, kilim_color color)
{
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
#if KILIM_SDL_MAJOR == 3
    SDL_RenderFillRect(renderer, &(SDL_FRect){0, 0, SCREEN_WIDTH, (float)count});
#else
    SDL_RenderFillRect(renderer, &(SDL_Rect){0, 0, SCREEN_WIDTH, count});
#endif
}

const kilim_color *draw_on_gpu(const showing *shown)
{
    SDL_SetRenderDrawColor(renderer, 1, 250, 99, 255); /* so that a pixel that is left out shows */
    SDL_RenderClear(renderer);
    kilim_error error;
    if (!kilim_sdl_draw(shown->sdl, &error)) fail_msg("%s", error.message);
    return read_screen();
}

const kilim_color *draw_in_software(const showing *shown)
{
    static _Alignas(4) kilim_color pixels[SCREEN_PIXELS];
    kilim_pixels frame = {pixels, SCREEN_WIDTH, SCREEN_HEIGHT, 4 * SCREEN_WIDTH, KILIM_PIXELS_RGBA};
    assert_true(kilim_view_draw(shown->view, &frame, NULL));
    return pixels;
}

double share_unlike(const showing *shown, int tolerance)
{
    const kilim_color *drawn = draw_on_gpu(shown);
    return share_apart(drawn, draw_in_software(shown), tolerance);
}

double share_apart(const kilim_color *a, const kilim_color *b, int tolerance)
{
    int count = 0;
    for (int i = 0; i < SCREEN_PIXELS; i++)
        count +=
            abs(a[i].r - b[i].r) > tolerance || abs(a[i].g - b[i].g) > tolerance || abs(a[i].b - b[i].b) > tolerance;
    return (double)count / SCREEN_PIXELS;
}

kilim_image *paint_image(kilim_map *map, int width, int height, kilim_color (*color_at)(int x, int y))
{
    kilim_color *colors = test_calloc((size_t)width * (size_t)height, sizeof *colors);
    for (int i = 0; i < width * height; i++) colors[i] = color_at(i % width, i / width);
    kilim_pixels pixels = {colors, width, height, 4 * width, KILIM_PIXELS_RGBA};
    kilim_image *image = kilim_map_add_image(map, &pixels, KILIM_ALPHA_STRAIGHT, NULL);
    test_free(colors);
    assert_non_null(image);
    return image;
}
