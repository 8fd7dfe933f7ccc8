#include "view/presenter.h"

#include "common/report.h"
#include "view/presenter_gl.h"

#include <kilim/sdl.h>
#include <string.h>

/* It has `gl` or a `renderer`. */
struct app_presenter {
    SDL_Window *window;
    bool on_gpu;
    kilim_pixels frame; /* not a texture's own memory, which may be slow to read back for blending */
    app_gl *gl;
    SDL_Renderer *renderer;
    kilim_sdl *adapter;   /* NULL until a view has been shown */
    SDL_Texture *texture; /* NULL until the frame has been copied */
};

app_presenter *presenter_create(SDL_Window *window, bool on_gpu)
{
    app_presenter presenter = {window, on_gpu, .gl = on_gpu ? gl_create(window) : NULL};
    if (!presenter.gl) presenter.renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (presenter.gl || presenter.renderer) return g_memdup2(&presenter, sizeof presenter);
    report("cannot draw in the window: %s", SDL_GetError());
    return NULL;
}

const char *presenter_gpu_name(const app_presenter *presenter)
{
    return presenter->gl ? "OpenGL" : presenter->on_gpu ? "SDL" : NULL;
}

void presenter_forget_view(app_presenter *presenter)
{
    gl_forget_view(presenter->gl);
    g_clear_pointer(&presenter->adapter, kilim_sdl_destroy);
    g_clear_pointer(&presenter->texture, SDL_DestroyTexture);
}

void presenter_destroy(app_presenter *presenter)
{
    if (!presenter) return;
    presenter_forget_view(presenter);
    gl_destroy(presenter->gl);
    if (presenter->renderer) SDL_DestroyRenderer(presenter->renderer);
    g_free(presenter->frame.data);
    g_free(presenter);
}

static void fit_frame(app_presenter *presenter, int width, int height)
{
    kilim_pixels *frame = &presenter->frame;
    if (frame->width == width && frame->height == height) return;
    g_clear_pointer(&presenter->texture, SDL_DestroyTexture);
    g_free(frame->data);
    *frame = (kilim_pixels){g_malloc_n((size_t)height, (size_t)width * 4), width, height, width * 4, KILIM_PIXELS_BGRA};
}

static double fail(const char *cause)
{
    report("cannot show the map: %s", cause);
    return -1;
}

static bool draw_map(app_presenter *presenter, kilim_view *view, kilim_error *error)
{
    if (presenter->gl) return gl_draw_view(presenter->gl, view, error);
    if (!presenter->on_gpu) return kilim_view_draw(view, &presenter->frame, error);
    if (!presenter->adapter) presenter->adapter = kilim_sdl_create(presenter->renderer, view, NULL, error);
    return presenter->adapter && kilim_sdl_draw(presenter->adapter, error);
}

/* Over the GPU's picture, the frame holds the overlay alone. */
static bool copy_frame(app_presenter *presenter)
{
    const kilim_pixels *frame = &presenter->frame;
    if (!presenter->texture)
        presenter->texture = SDL_CreateTexture(presenter->renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STREAMING,
                                               frame->width, frame->height);
    SDL_BlendFactor one = SDL_BLENDFACTOR_ONE, rest = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_BlendMode over =
        SDL_ComposeCustomBlendMode(one, rest, SDL_BLENDOPERATION_ADD, one, rest, SDL_BLENDOPERATION_ADD);
    return presenter->texture &&
           SDL_SetTextureBlendMode(presenter->texture, presenter->on_gpu ? over : SDL_BLENDMODE_NONE) == 0 &&
           SDL_UpdateTexture(presenter->texture, NULL, frame->data, frame->stride) == 0 &&
           SDL_RenderCopy(presenter->renderer, presenter->texture, NULL, NULL) == 0;
}

double presenter_show(app_presenter *presenter, kilim_view *view, app_overlay *overlay, const void *user)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    const kilim_pixels *frame = &presenter->frame;
    fit_frame(presenter, info->width, info->height);

    kilim_error error;
    gint64 start = g_get_monotonic_time();
    if (!draw_map(presenter, view, &error)) return fail(error.message);
    double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;

    if (overlay && presenter->on_gpu) memset(frame->data, 0, (size_t)frame->height * (size_t)frame->stride);
    if (overlay) overlay(frame, user);
    if (presenter->gl) {
        if (overlay && !gl_draw_overlay(presenter->gl, frame, &error)) return fail(error.message);
        SDL_GL_SwapWindow(presenter->window);
    } else {
        if ((overlay || !presenter->on_gpu) && !copy_frame(presenter)) return fail(SDL_GetError());
        SDL_RenderPresent(presenter->renderer);
    }
    return seconds;
}
