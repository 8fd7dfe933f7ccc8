#include "view/presenter_gl.h"

#include <SDL_opengl.h>
#include <glib.h>
#include <kilim/gl.h>

static const kilim_gl_desc DESC = {.get_proc_address = SDL_GL_GetProcAddress};

/* The overlay is a map with one image layer, so the adapter draws that too. */
typedef struct overlay_map {
    kilim_map *map;
    kilim_image *image;
    kilim_view *view;
    kilim_gl *adapter;
} overlay_map;

struct app_gl {
    SDL_Window *window;
    SDL_GLContext context;
    void(APIENTRY *set_viewport)(int x, int y, int width, int height);
    kilim_gl *adapter; /* NULL until a view has been shown */
    overlay_map overlay;
};

static SDL_GLContext create_context(SDL_Window *window, int profile, int minor_version)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
    return SDL_GL_CreateContext(window);
}

app_gl *gl_create(SDL_Window *window)
{
    SDL_GLContext context = create_context(window, SDL_GL_CONTEXT_PROFILE_CORE, 3);
    if (!context) context = create_context(window, SDL_GL_CONTEXT_PROFILE_ES, 0);
    if (!context) {
        SDL_GL_ResetAttributes(); /* for SDL's own renderer */
        return NULL;
    }
    SDL_GL_SetSwapInterval(1);
    app_gl *gl = g_new(app_gl, 1);
    *gl = (app_gl){window, .context = context};
    void *address = SDL_GL_GetProcAddress("glViewport");
    memcpy(&gl->set_viewport, &address, sizeof address);
    return gl;
}

static void clear_overlay(overlay_map *overlay)
{
    kilim_gl_destroy(overlay->adapter);
    kilim_view_destroy(overlay->view);
    kilim_map_destroy(overlay->map);
    *overlay = (overlay_map){0};
}

void gl_destroy(app_gl *gl)
{
    if (!gl) return;
    gl_forget_view(gl);
    clear_overlay(&gl->overlay);
    SDL_GL_DeleteContext(gl->context);
    g_free(gl);
}

void gl_forget_view(app_gl *gl)
{
    if (gl) g_clear_pointer(&gl->adapter, kilim_gl_destroy);
}

bool gl_draw_view(app_gl *gl, kilim_view *view, kilim_error *error)
{
    int width, height;
    SDL_GL_GetDrawableSize(gl->window, &width, &height);
    gl->set_viewport(0, 0, width, height);
    if (!gl->adapter) gl->adapter = kilim_gl_create(view, &DESC, error);
    return gl->adapter && kilim_gl_draw(gl->adapter, error);
}

static bool make_overlay(overlay_map *overlay, const kilim_pixels *pixels, kilim_error *error)
{
    clear_overlay(overlay);
    kilim_grid one_cell = {.width = 1, .height = 1, .tile_width = 64, .tile_height = 64};
    kilim_view_desc size = {.width = pixels->width, .height = pixels->height};
    kilim_layer *layer = NULL;
    return (overlay->map = kilim_map_create(&(kilim_map_desc){.grid = one_cell}, error)) &&
           (overlay->image = kilim_map_add_image(overlay->map, pixels, KILIM_ALPHA_PREMULTIPLIED, error)) &&
           (layer = kilim_map_add_layer(overlay->map, KILIM_LAYER_IMAGE, "overlay", error)) &&
           (overlay->view = kilim_view_create(overlay->map, &size, error)) &&
           kilim_layer_set_image(layer, overlay->image) && kilim_view_set_layer_range(overlay->view, layer, NULL) &&
           (overlay->adapter = kilim_gl_create(overlay->view, &DESC, error));
}

bool gl_draw_overlay(app_gl *gl, const kilim_pixels *pixels, kilim_error *error)
{
    overlay_map *overlay = &gl->overlay;
    const kilim_image_info *image = kilim_image_get_info(overlay->image);
    bool fits = overlay->adapter && image->width == pixels->width && image->height == pixels->height;
    return (fits ? kilim_map_update_image(overlay->map, overlay->image, 0, 0, pixels, KILIM_ALPHA_PREMULTIPLIED, error)
                 : make_overlay(overlay, pixels, error)) &&
           kilim_gl_draw(overlay->adapter, error);
}
