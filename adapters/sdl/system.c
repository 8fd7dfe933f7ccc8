#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if KILIM_SDL_MAJOR == 3

kl_renderer_facts kl_renderer_facts_of(SDL_Renderer *renderer)
{
    const char *name = SDL_GetRendererName(renderer);
    SDL_PropertiesID properties = SDL_GetRendererProperties(renderer);
    return (kl_renderer_facts){!name || strcmp(name, SDL_SOFTWARE_RENDERER) == 0,
                               (int)SDL_GetNumberProperty(properties, SDL_PROP_RENDERER_MAX_TEXTURE_SIZE_NUMBER, 0)};
}

kl_target kl_target_of(SDL_Renderer *renderer)
{
    return (kl_target){.texture = SDL_GetRenderTarget(renderer)};
}

void kl_target_restore(SDL_Renderer *renderer, const kl_target *target)
{
    SDL_SetRenderTarget(renderer, target->texture);
}

SDL_Rect kl_viewport_of(SDL_Renderer *renderer)
{
    SDL_Rect viewport = {0};
    SDL_GetRenderViewport(renderer, &viewport);
    return viewport;
}

bool kl_window_sizes_of(SDL_Renderer *renderer, kilim_coord *points, kilim_coord *pixels)
{
    SDL_Window *window = SDL_GetRenderTarget(renderer) ? NULL : SDL_GetRenderWindow(renderer);
    return window && SDL_GetWindowSize(window, &points->x, &points->y) &&
           SDL_GetRenderOutputSize(renderer, &pixels->x, &pixels->y);
}

SDL_Surface *kl_read_viewport(SDL_Renderer *renderer)
{
    SDL_Surface *read = SDL_RenderReadPixels(renderer, NULL);
    SDL_Surface *converted = read ? SDL_ConvertSurface(read, SDL_PIXELFORMAT_RGBA32) : NULL;
    SDL_DestroySurface(read);
    return converted;
}

kl_vertex_color kl_premultiplied(kilim_color color)
{
    float alpha = (float)color.a / 255, share = alpha / 255;
    return (SDL_FColor){(float)color.r * share, (float)color.g * share, (float)color.b * share, alpha};
}

#else

kl_renderer_facts kl_renderer_facts_of(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {.name = "software"};
    SDL_GetRendererInfo(renderer, &info);
    return (kl_renderer_facts){strcmp(info.name, "software") == 0,
                               SDL_min(info.max_texture_width, info.max_texture_height)};
}

kl_target kl_target_of(SDL_Renderer *renderer)
{
    kl_target target = {.texture = SDL_GetRenderTarget(renderer), .clips = SDL_RenderIsClipEnabled(renderer)};
    SDL_RenderGetViewport(renderer, &target.viewport);
    SDL_RenderGetClipRect(renderer, &target.clip);
    SDL_RenderGetScale(renderer, &target.scale_x, &target.scale_y);
    return target;
}

/* SDL2 remembers the window's settings, but not a texture's. */
void kl_target_restore(SDL_Renderer *renderer, const kl_target *target)
{
    SDL_SetRenderTarget(renderer, target->texture);
    if (!target->texture) return;
    SDL_RenderSetScale(renderer, target->scale_x, target->scale_y);
    SDL_RenderSetViewport(renderer, &target->viewport);
    if (target->clips) SDL_RenderSetClipRect(renderer, &target->clip);
}

SDL_Rect kl_viewport_of(SDL_Renderer *renderer)
{
    SDL_Rect viewport = {0};
    SDL_RenderGetViewport(renderer, &viewport);
    return viewport;
}

bool kl_window_sizes_of(SDL_Renderer *renderer, kilim_coord *points, kilim_coord *pixels)
{
    SDL_Window *window = NULL;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    if (!SDL_GetRenderTarget(renderer)) window = SDL_RenderGetWindow(renderer);
#endif
    if (window) SDL_GetWindowSize(window, &points->x, &points->y);
    return window && SDL_GetRendererOutputSize(renderer, &pixels->x, &pixels->y) == 0;
}

SDL_Surface *kl_read_viewport(SDL_Renderer *renderer)
{
    kl_target target = kl_target_of(renderer);
    SDL_Rect from = target.viewport;
    SDL_Rect pixels = {(int)((float)from.x * target.scale_x + 0.5F), (int)((float)from.y * target.scale_y + 0.5F),
                       (int)((float)from.w * target.scale_x + 0.5F), (int)((float)from.h * target.scale_y + 0.5F)};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, pixels.w, pixels.h, 32, SDL_PIXELFORMAT_RGBA32);
    if (!surface ||
        SDL_RenderReadPixels(renderer, &pixels, SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch) == 0)
        return surface;
    SDL_FreeSurface(surface);
    return NULL;
}

kl_vertex_color kl_premultiplied(kilim_color color)
{
    return (SDL_Color){(Uint8)((color.r * color.a + 127) / 255), (Uint8)((color.g * color.a + 127) / 255),
                       (Uint8)((color.b * color.a + 127) / 255), color.a};
}

#endif

void *kl_sdl_resize(const kilim_allocator *allocator, void *block, size_t count, size_t size)
{
    if (count > SIZE_MAX / size) return NULL;
    if (allocator->reallocate) return allocator->reallocate(allocator->user, block, count * size);
    if (count) return realloc(block, count * size);
    free(block);
    return NULL;
}

bool kl_sdl_fail(kilim_error *error, kilim_error_code code, const char *cause)
{
    if (!error) return false;
    *error = (kilim_error){.code = code};
    snprintf(error->message, sizeof error->message, "%s", cause);
    return false;
}

bool kl_sdl_fail_memory(kilim_error *error)
{
    return kl_sdl_fail(error, KILIM_ERROR_MEMORY, "out of memory");
}

bool kl_sdl_fail_in_sdl(kilim_error *error)
{
    return kl_sdl_fail(error, KILIM_ERROR_DEVICE, SDL_GetError());
}
