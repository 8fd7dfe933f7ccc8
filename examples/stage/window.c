#include "stage/window.h"

#include <SDL.h>
#include <kilim/sdl.h>
#include <stdio.h>
#include <stdlib.h>

#define LONGEST_FRAME 0.1 /* seconds; after a stall, nothing leaps */
#define SHORTEST_FRAME_MS 4

static struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    kilim_view *view;
    kilim_sdl *gpu;
    SDL_Texture *texture; /* for the frame, where the processor draws */
    kilim_pixels frame;
    Uint64 ticks;
} the;

static void require_of_sdl(bool succeeded)
{
    if (succeeded) return;
    fprintf(stderr, "cannot show a window: %s. --headless PICTURE.png runs without one.\n", SDL_GetError());
    exit(1);
}

static void create_window(int width, int height)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    require_of_sdl(SDL_Init(SDL_INIT_VIDEO) == 0);
    /* With no display, SDL falls back on drivers that show nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    SDL_SetError("there is no display");
    require_of_sdl(SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
    SDL_StopTextInput();
    the.window = SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, 0);
    require_of_sdl(the.window);
    the.renderer = SDL_CreateRenderer(the.window, -1, SDL_RENDERER_PRESENTVSYNC);
    require_of_sdl(the.renderer);
    the.texture = SDL_CreateTexture(the.renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    the.frame =
        (kilim_pixels){SDL_calloc((size_t)height, (size_t)width * 4), width, height, width * 4, KILIM_PIXELS_BGRA};
    require_of_sdl(the.texture && the.frame.data);
    the.ticks = SDL_GetPerformanceCounter();
}

void window_open(kilim_view *view, bool on_gpu)
{
    if (!the.window) create_window(kilim_view_get_info(view)->width, kilim_view_get_info(view)->height);
    the.view = view;
    kilim_sdl_destroy(the.gpu);
    if (on_gpu) MUST(the.gpu = kilim_sdl_create(the.renderer, view, NULL, trouble));
}

void window_show(const char *title)
{
    if (the.gpu) {
        MUST(kilim_sdl_draw(the.gpu, trouble));
    } else {
        MUST(kilim_view_draw(the.view, &the.frame, trouble));
        require_of_sdl(SDL_UpdateTexture(the.texture, NULL, the.frame.data, the.frame.stride) == 0 &&
                       SDL_RenderCopy(the.renderer, the.texture, NULL, NULL) == 0);
    }
    SDL_RenderPresent(the.renderer);
    if (SDL_strcmp(title, SDL_GetWindowTitle(the.window)) != 0) SDL_SetWindowTitle(the.window, title);
}

static double seconds_since(Uint64 ticks)
{
    return (double)(SDL_GetPerformanceCounter() - ticks) / (double)SDL_GetPerformanceFrequency();
}

bool window_read(stage_input *input)
{
    if (seconds_since(the.ticks) * 1000 < SHORTEST_FRAME_MS)
        SDL_Delay(SHORTEST_FRAME_MS); /* no display sets the pace */
    *input = (stage_input){.seconds = SDL_min(seconds_since(the.ticks), LONGEST_FRAME)};
    the.ticks = SDL_GetPerformanceCounter();
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_KEYDOWN && !event.key.repeat) input->key = event.key.keysym.sym;
        if (event.type == SDL_QUIT || input->key == SDLK_ESCAPE) return false;
        input->clicked |= event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
    }
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    input->arrows.x =
        (held[SDL_SCANCODE_RIGHT] | held[SDL_SCANCODE_D]) - (held[SDL_SCANCODE_LEFT] | held[SDL_SCANCODE_A]);
    input->arrows.y = (held[SDL_SCANCODE_DOWN] | held[SDL_SCANCODE_S]) - (held[SDL_SCANCODE_UP] | held[SDL_SCANCODE_W]);
    input->space = held[SDL_SCANCODE_SPACE] || input->key == ' ';
    SDL_GetMouseState(&input->cursor.x, &input->cursor.y);
    return true;
}

void window_close(void)
{
    kilim_sdl_destroy(the.gpu);
    SDL_free(the.frame.data);
    SDL_DestroyRenderer(the.renderer);
    SDL_DestroyWindow(the.window);
    SDL_Quit();
}
