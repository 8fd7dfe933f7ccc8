#include "patches.h"

#include <math.h>
#include <string.h>

void kl_patches_begin(kl_patches *patches)
{
    memset(patches->areas, 0, sizeof patches->areas);
    patches->quad_count = 0;
}

SDL_Rect kl_bounds_of(const kilim_quad *quad)
{
    const kilim_vertex *corners = quad->corners;
    float left = corners->x, top = corners->y, right = left, bottom = top;
    for (int i = 1; i < 4; i++) {
        left = fminf(left, corners[i].x);
        top = fminf(top, corners[i].y);
        right = fmaxf(right, corners[i].x);
        bottom = fmaxf(bottom, corners[i].y);
    }
    int x = (int)floorf(left), y = (int)floorf(top);
    return (SDL_Rect){x, y, (int)ceilf(right) - x, (int)ceilf(bottom) - y};
}

void kl_patches_add(kl_patches *patches, const kilim_draw_list *list, const kilim_quad *quad)
{
    SDL_Rect bounds = kl_bounds_of(quad);
    int left = SDL_max(bounds.x, 0), right = SDL_min(bounds.x + bounds.w, list->width);
    int bottom = SDL_min(bounds.y + bounds.h, list->height), band_height = (list->height - 1) / KL_PATCH_BANDS + 1;
    patches->quad_count++;
    for (int top = SDL_max(bounds.y, 0), end; top < bottom && left < right; top = end) {
        SDL_Rect *area = &patches->areas[top / band_height];
        end = SDL_min((top / band_height + 1) * band_height, bottom);
        SDL_Rect old = area->w ? *area : (SDL_Rect){left, top, 0, 0};
        area->x = SDL_min(old.x, left);
        area->y = SDL_min(old.y, top);
        area->w = SDL_max(old.x + old.w, right) - area->x;
        area->h = SDL_max(old.y + old.h, end) - area->y;
    }
}

void kl_patches_add_all(kl_patches *patches, int width, int height)
{
    kl_patches_begin(patches);
    patches->areas[0] = (SDL_Rect){0, 0, width, height};
    patches->quad_count = 1;
}

static bool prepare(kl_patches *patches, SDL_Renderer *renderer, kilim_error *error)
{
    size_t side = (size_t)patches->side;
    if (!patches->pixels) patches->pixels = kl_sdl_resize(patches->allocator, NULL, side * side, sizeof(uint32_t));
    if (!patches->pixels) return kl_sdl_fail_memory(error);
    if (patches->texture) return true;
    patches->texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, patches->side, patches->side);
    if (!patches->texture) return kl_sdl_fail_in_sdl(error);
    SDL_SetTextureScaleMode(patches->texture, KL_SDL_NEAREST);
    return true;
}

static void copy_backdrop(kl_backdrop backdrop, kilim_area area, uint32_t *pixels)
{
    const SDL_Surface *from = backdrop.surface;
    for (int y = 0; y < area.height; y++) {
        int row = SDL_min((int)((area.y + y + 0.5) * backdrop.density.y), from->h - 1);
        for (int x = 0; x < area.width; x++) {
            int column = SDL_min((int)((area.x + x + 0.5) * backdrop.density.x), from->w - 1);
            memcpy(pixels++, (const uint8_t *)from->pixels + (ptrdiff_t)row * from->pitch + 4 * column, 4);
        }
    }
}

static bool draw_piece(const kl_patches *patches, kilim_area area, const kl_ring *ring, kl_batch *batch,
                       kilim_error *error)
{
    kilim_pixels pixels = {patches->pixels, area.width, area.height, 4 * area.width, KILIM_PIXELS_RGBA};
    if (!kilim_view_draw_part(patches->view, area.x, area.y, &pixels, error)) return false;
    if (!KL_SDL_OK(SDL_UpdateTexture(patches->texture, &(SDL_Rect){0, 0, area.width, area.height}, pixels.data,
                                     pixels.stride)))
        return kl_sdl_fail_in_sdl(error);
    kilim_vertex *corners = kl_batch_add(batch, patches->texture, SDL_BLENDMODE_NONE,
                                         kl_premultiplied((kilim_color){255, 255, 255, 255}), error);
    if (!corners) return false;
    kl_set_corners(corners, area);
    for (int i = 0; i < 4; i++) {
        corners[i].u = (corners[i].x - (float)area.x) / (float)patches->side;
        corners[i].v = (corners[i].y - (float)area.y) / (float)patches->side;
    }
    return kl_ring_wrap(ring, batch, error) && kl_batch_flush(batch, error);
}

bool kl_patches_draw(kl_patches *patches, kl_backdrop backdrop, const kl_ring *ring, kl_batch *batch,
                     size_t *pixel_count, kilim_error *error)
{
    if (!patches->quad_count) return true;
    if (!prepare(patches, batch->renderer, error)) return false;
    int side = patches->side;
    for (const SDL_Rect *area = patches->areas; area < patches->areas + KL_PATCH_BANDS; area++) {
        *pixel_count += (size_t)area->w * (size_t)area->h;
        for (int y = 0; y < area->h; y += side) {
            for (int x = 0; x < area->w; x += side) {
                kilim_area piece = {area->x + x, area->y + y, SDL_min(side, area->w - x), SDL_min(side, area->h - y)};
                if (backdrop.surface) copy_backdrop(backdrop, piece, patches->pixels);
                if (!draw_piece(patches, piece, ring, batch, error)) return false;
            }
        }
    }
    return true;
}

void kl_patches_clear(kl_patches *patches)
{
    if (patches->texture) SDL_DestroyTexture(patches->texture);
    kl_sdl_free(patches->allocator, patches->pixels);
    patches->texture = NULL;
    patches->pixels = NULL;
}
