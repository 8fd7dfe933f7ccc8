/* SDL3's blits. SDL2 has functions of the same names, so SDL3 is opened as the benchmark runs, apart from it. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_DEEPBIND */
#include "bench/must.h"
#include "bench/peer.h"

#ifdef BENCH_SDL3_LIBRARY
#include <SDL3/SDL_surface.h>
#include <dlfcn.h>

static void *find_function(const char *name)
{
    static void *library;
    if (!library) library = dlopen(BENCH_SDL3_LIBRARY, RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
    void *function = library ? dlsym(library, name) : NULL;
    must(function, "cannot use " BENCH_SDL3_LIBRARY);
    return function;
}

#define SDL3(name) (__extension__(__typeof__(&(name))) find_function(#name))

static SDL_Surface *wrap(const kilim_pixels *pixels, SDL_PixelFormat format)
{
    SDL_Surface *surface =
        SDL3(SDL_CreateSurfaceFrom)(pixels->width, pixels->height, format, pixels->data, pixels->stride);
    must(surface, SDL3(SDL_GetError)());
    return surface;
}

/* With alpha, which is what SDL3's vector loops for blending write. */
static void *open_surface(const kilim_pixels *frame, kilim_filter filter)
{
    (void)filter;
    return wrap(frame, SDL_PIXELFORMAT_ARGB8888);
}

static void free_surface(void *surface)
{
    SDL3(SDL_DestroySurface)(surface);
}

/* SDL3's quick loops want straight alpha. An opaque tile is copied. */
static void *prepare_surface(void *canvas, const bench_tile *tile)
{
    (void)canvas;
    SDL_Surface *shared = wrap(&tile->pixels, SDL_PIXELFORMAT_ARGB8888), *surface = SDL3(SDL_DuplicateSurface)(shared);
    must(surface, SDL3(SDL_GetError)());
    SDL3(SDL_DestroySurface)(shared);
    write_straight_alpha(tile, surface->pixels, surface->pitch);
    SDL3(SDL_SetSurfaceBlendMode)(surface, tile->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return surface;
}

static void *prepare_encoded(void *canvas, const bench_tile *tile)
{
    SDL_Surface *surface = prepare_surface(canvas, tile);
    SDL3(SDL_SetSurfaceRLE)(surface, !tile->opaque);
    return surface;
}

static void blit_surfaces(void *canvas, const bench_blit *blits, size_t count)
{
    __typeof__(&SDL_BlitSurface) blit_plain = SDL3(SDL_BlitSurface);
    __typeof__(&SDL_BlitSurfaceScaled) blit_scaled = SDL3(SDL_BlitSurfaceScaled);
    for (const bench_blit *blit = blits; blit < blits + count; blit++) {
        SDL_Surface *tile = blit->tile->prepared;
        SDL_Rect to = {blit->to.x, blit->to.y, blit->to.width, blit->to.height};
        if (to.w == tile->w && to.h == tile->h)
            blit_plain(tile, NULL, canvas, &to);
        else
            blit_scaled(tile, NULL, canvas, &to, SDL_SCALEMODE_NEAREST);
    }
}

const bench_peer SDL3_BLITS = {"SDL3 blits",    false,        open_surface,  free_surface,
                               prepare_surface, free_surface, blit_surfaces, NULL};
const bench_peer SDL3_ENCODED_BLITS = {"SDL3 blits, RLE", false,        open_surface,  free_surface,
                                       prepare_encoded,   free_surface, blit_surfaces, NULL};
#else
const bench_peer SDL3_BLITS, SDL3_ENCODED_BLITS;
#endif
