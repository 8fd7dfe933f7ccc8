#include "bench/gpu.h"

#include "bench/must.h"
#include "bench/scene.h"

SDL_Renderer *open_gpu(void)
{
    if (!g_getenv("DISPLAY") && !g_getenv("WAYLAND_DISPLAY")) g_setenv("SDL_VIDEODRIVER", "offscreen", false);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    must(SDL_Init(SDL_INIT_VIDEO) == 0, SDL_GetError());
    SDL_Window *window = SDL_CreateWindow("kilim-bench", 0, 0, 64, 64, SDL_WINDOW_HIDDEN);
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    if (!renderer) {
        report("the adapter is left out, as SDL finds no GPU or stand-in for one: %s", SDL_GetError());
        SDL_Quit();
        return NULL;
    }
    SDL_Texture *target =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_TARGET, FRAME_WIDTH, FRAME_HEIGHT);
    must(target && SDL_SetRenderTarget(renderer, target) == 0, SDL_GetError());
    return renderer;
}

void close_gpu(SDL_Renderer *renderer)
{
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
}
