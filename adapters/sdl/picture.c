#include "picture.h"

/* In texels. A sample on the edge between two belongs to the second, however a GPU rounds. */
#define TIE_BIAS (1.0 / 1024)

void kl_picture_clear(kl_picture *picture)
{
    if (picture->texture) SDL_DestroyTexture(picture->texture);
    *picture = (kl_picture){0};
}

bool kl_picture_enter(kl_picture *picture, kl_batch *batch, int width, int height, kilim_error *error)
{
    SDL_Renderer *renderer = batch->renderer;
    if (width > picture->size.x || height > picture->size.y) {
        kilim_coord size = {SDL_max(width, picture->size.x), SDL_max(height, picture->size.y)};
        kl_picture_clear(picture);
        picture->texture =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_TARGET, size.x, size.y);
        if (!picture->texture) return kl_sdl_fail_in_sdl(error);
        picture->size = size;
    }
    picture->outer_target = kl_target_of(renderer);
    if (!KL_SDL_OK(SDL_SetRenderTarget(renderer, picture->texture))) return kl_sdl_fail_in_sdl(error);
    picture->outer_scale = batch->scale;
    batch->scale = (kilim_point){1, 1};
    return true;
}

void kl_picture_leave(const kl_picture *picture, kl_batch *batch)
{
    batch->scale = picture->outer_scale;
    kl_target_restore(batch->renderer, &picture->outer_target);
}

/* SDL has no sharp filter. Where that enlarges much, the nearest texel is closer to it than a plain mix. */
static bool looks_smooth(const kilim_warp *warp)
{
    for (size_t i = 0; i < warp->strip_count; i++)
        if (warp->strips[i].sharpness >= 2) return false;
    return warp->is_smooth;
}

bool kl_picture_lay(const kl_picture *picture, kl_batch *batch, const kilim_warp *warp, SDL_BlendMode mode,
                    kilim_error *error)
{
    SDL_SetTextureScaleMode(picture->texture, looks_smooth(warp) ? KL_SDL_LINEAR : KL_SDL_NEAREST);
    double bias = warp->is_smooth ? 0 : TIE_BIAS;
    for (const kilim_warp_strip *strip = warp->strips; strip < warp->strips + warp->strip_count; strip++) {
        kl_vertex_color opacity = kl_premultiplied((kilim_color){255, 255, 255, (uint8_t)strip->opacity});
        kilim_vertex *corners = kl_batch_add(batch, picture->texture, mode, opacity, error);
        if (!corners) return false;
        kl_set_corners(corners, strip->area);
        const kilim_transform *t = &strip->to_picture;
        for (kilim_vertex *corner = corners; corner < corners + 4; corner++) {
            corner->u = (float)((t->xx * corner->x + t->xy * corner->y + t->x0 + bias) / picture->size.x);
            corner->v = (float)((t->yx * corner->x + t->yy * corner->y + t->y0 + bias) / picture->size.y);
        }
    }
    return kl_batch_flush(batch, error);
}
