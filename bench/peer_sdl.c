/* SDL2 in its two ways of drawing without a GPU. */
#include "bench/must.h"
#include "bench/peer.h"

#include <SDL.h>
#include <math.h>

static SDL_Rect rect_of(kilim_area area)
{
    return (SDL_Rect){area.x, area.y, area.width, area.height};
}

/* Without alpha, which is what SDL's fastest loops write. */
static void *open_surface(const kilim_pixels *frame, kilim_filter filter)
{
    (void)filter;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(frame->data, frame->width, frame->height, 32,
                                                              frame->stride, SDL_PIXELFORMAT_RGB888);
    must(surface, SDL_GetError());
    return surface;
}

static void free_surface(void *surface)
{
    SDL_FreeSurface(surface);
}

void write_straight_alpha(const bench_tile *tile, void *rows, int stride)
{
    for (int y = 0; y < tile->pixels.height; y++) {
        const uint8_t *from = (const uint8_t *)tile->pixels.data + y * tile->pixels.stride;
        uint8_t *to = (uint8_t *)rows + y * stride;
        for (int i = 0; i < tile->pixels.width * 4; i++) {
            int alpha = from[i | 3];
            to[i] = (uint8_t)(i % 4 == 3 || !alpha ? alpha : (from[i] * 255 + alpha / 2) / alpha);
        }
    }
}

/* SDL2 wants straight alpha. An opaque tile gets the frame's own format, and so is copied. */
static SDL_Surface *surface_of(const bench_tile *tile)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, tile->pixels.width, tile->pixels.height, 32,
                                       tile->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888);
    must(surface, SDL_GetError());
    write_straight_alpha(tile, surface->pixels, surface->pitch);
    return surface;
}

static void *prepare_surface(void *canvas, const bench_tile *tile)
{
    (void)canvas;
    SDL_Surface *surface = surface_of(tile);
    SDL_SetSurfaceRLE(surface, !tile->opaque);
    return surface;
}

static void blit_surfaces(void *canvas, const bench_blit *blits, size_t count)
{
    for (const bench_blit *blit = blits; blit < blits + count; blit++) {
        SDL_Surface *tile = blit->tile->prepared;
        SDL_Rect to = rect_of(blit->to);
        if (to.w == tile->w && to.h == tile->h)
            SDL_BlitSurface(tile, NULL, canvas, &to);
        else
            SDL_BlitScaled(tile, NULL, canvas, &to);
    }
}

static void stretch_surface(void *canvas, void *small, kilim_rect part, kilim_filter filter)
{
    SDL_Rect from = {(int)lround(part.x), (int)lround(part.y), 0, 0};
    from.w = (int)lround(part.x + part.width) - from.x;
    from.h = (int)lround(part.y + part.height) - from.y;
    (filter == KILIM_FILTER_NEAREST ? SDL_SoftStretch : SDL_SoftStretchLinear)(small, &from, canvas, NULL);
}

const bench_peer SDL_BLITS = {.name = "SDL2 blits",
                              .open = open_surface,
                              .close = free_surface,
                              .prepare = prepare_surface,
                              .release = free_surface,
                              .draw = blit_surfaces,
                              .stretch = stretch_surface};

typedef struct software_canvas {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    SDL_ScaleMode scale_mode;
} software_canvas;

static void *open_renderer(const kilim_pixels *frame, kilim_filter filter)
{
    software_canvas *canvas = g_new(software_canvas, 1);
    canvas->surface = open_surface(frame, filter);
    canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
    canvas->scale_mode = filter == KILIM_FILTER_NEAREST ? SDL_ScaleModeNearest : SDL_ScaleModeLinear;
    must(canvas->renderer, SDL_GetError());
    return canvas;
}

static void close_renderer(void *user)
{
    software_canvas *canvas = user;
    SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->surface);
    g_free(canvas);
}

static void *prepare_texture(void *user, const bench_tile *tile)
{
    const software_canvas *canvas = user;
    SDL_Surface *surface = surface_of(tile);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, surface);
    must(texture, SDL_GetError());
    SDL_SetTextureScaleMode(texture, canvas->scale_mode);
    SDL_FreeSurface(surface);
    return texture;
}

static void release_texture(void *texture)
{
    SDL_DestroyTexture(texture);
}

static void copy_textures(void *user, const bench_blit *blits, size_t count)
{
    const software_canvas *canvas = user;
    for (const bench_blit *blit = blits; blit < blits + count; blit++) {
        SDL_Rect to = rect_of(blit->to);
        SDL_RenderCopy(canvas->renderer, blit->tile->prepared, NULL, &to);
    }
    SDL_RenderFlush(canvas->renderer);
}

const bench_peer SDL_SOFTWARE_RENDERER = {.name = "SDL2 renderer",
                                          .filters = true,
                                          .open = open_renderer,
                                          .close = close_renderer,
                                          .prepare = prepare_texture,
                                          .release = release_texture,
                                          .draw = copy_textures};
