#include "view/presenter.h"

#include "common/report.h"

struct app_presenter {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    kilim_pixels frame; /* not the texture's own memory, which may be slow to read back for blending */
};

app_presenter *presenter_create(SDL_Window *window)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer) {
        report("cannot draw in the window: %s", SDL_GetError());
        return NULL;
    }
    app_presenter *presenter = g_new0(app_presenter, 1);
    presenter->renderer = renderer;
    return presenter;
}

void presenter_destroy(app_presenter *presenter)
{
    if (!presenter) return;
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

double presenter_show(app_presenter *presenter, kilim_view *view, app_overlay *overlay, const void *user)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    const kilim_pixels *frame = &presenter->frame;
    if (!fit_frame(presenter, info->width, info->height)) return fail(SDL_GetError());

    kilim_error error;
    gint64 start = g_get_monotonic_time();
    if (!kilim_view_draw(view, frame, &error)) return fail(error.message);
    double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    overlay(frame, user);

    if (SDL_UpdateTexture(presenter->texture, NULL, frame->data, frame->stride) != 0 ||
        SDL_RenderCopy(presenter->renderer, presenter->texture, NULL, NULL) != 0)
        return fail(SDL_GetError());
    SDL_RenderPresent(presenter->renderer);
    return seconds;
}
