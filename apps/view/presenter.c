#include "view/presenter.h"

#include "common/report.h"

#include <kilim/sdl.h>
#include <string.h>

struct app_presenter {
    SDL_Renderer *renderer;
    bool on_gpu;
    kilim_sdl *gpu; /* NULL until a view has been shown */
    SDL_Texture *texture;
    kilim_pixels frame; /* not the texture's own memory, which may be slow to read back for blending */
};

app_presenter *presenter_create(SDL_Window *window, bool on_gpu)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer) {
        report("cannot draw in the window: %s", SDL_GetError());
        return NULL;
    }
    app_presenter *presenter = g_new0(app_presenter, 1);
    presenter->renderer = renderer;
    presenter->on_gpu = on_gpu;
    return presenter;
}

void presenter_forget_view(app_presenter *presenter)
{
    g_clear_pointer(&presenter->gpu, kilim_sdl_destroy);
}

void presenter_destroy(app_presenter *presenter)
{
    if (!presenter) return;
    presenter_forget_view(presenter);
    SDL_DestroyRenderer(presenter->renderer); /* and its texture */
    g_free(presenter->frame.data);
    g_free(presenter);
}

static bool fit_frame(app_presenter *presenter, int width, int height)
{
    kilim_pixels *frame = &presenter->frame;
    if (frame->width == width && frame->height == height) return true;
    SDL_Texture *texture =
        SDL_CreateTexture(presenter->renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    if (!texture) return false;
    if (presenter->texture) SDL_DestroyTexture(presenter->texture);
    presenter->texture = texture;
    g_free(frame->data);
    *frame = (kilim_pixels){g_malloc_n((size_t)height, (size_t)width * 4), width, height, width * 4, KILIM_PIXELS_BGRA};
    return true;
}

static double fail(const char *cause)
{
    report("cannot show the map: %s", cause);
    return -1;
}

static bool draw_map(app_presenter *presenter, kilim_view *view, kilim_error *error)
{
    if (!presenter->on_gpu) return kilim_view_draw(view, &presenter->frame, error);
    if (!presenter->gpu) presenter->gpu = kilim_sdl_create(presenter->renderer, view, NULL, error);
    return presenter->gpu && kilim_sdl_draw(presenter->gpu, error);
}

/* Over the GPU's picture, the frame holds the overlay alone. */
static bool copy_frame(const app_presenter *presenter)
{
    SDL_BlendFactor one = SDL_BLENDFACTOR_ONE, rest = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_BlendMode over =
        SDL_ComposeCustomBlendMode(one, rest, SDL_BLENDOPERATION_ADD, one, rest, SDL_BLENDOPERATION_ADD);
    return SDL_SetTextureBlendMode(presenter->texture, presenter->on_gpu ? over : SDL_BLENDMODE_NONE) == 0 &&
           SDL_UpdateTexture(presenter->texture, NULL, presenter->frame.data, presenter->frame.stride) == 0 &&
           SDL_RenderCopy(presenter->renderer, presenter->texture, NULL, NULL) == 0;
}

double presenter_show(app_presenter *presenter, kilim_view *view, app_overlay *overlay, const void *user)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    const kilim_pixels *frame = &presenter->frame;
    if (!fit_frame(presenter, info->width, info->height)) return fail(SDL_GetError());

    kilim_error error;
    gint64 start = g_get_monotonic_time();
    if (!draw_map(presenter, view, &error)) return fail(error.message);
    double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;

    if (overlay && presenter->on_gpu) memset(frame->data, 0, (size_t)frame->height * (size_t)frame->stride);
    if (overlay) overlay(frame, user);
    if ((overlay || !presenter->on_gpu) && !copy_frame(presenter)) return fail(SDL_GetError());
    SDL_RenderPresent(presenter->renderer);
    return seconds;
}
