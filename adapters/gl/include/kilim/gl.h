/* Draws a view with OpenGL 3.3, OpenGL ES 3.0 or WebGL2. Link kilim-gl, which needs no OpenGL library or loader.
 * Call these functions with the context current, and always with the same one. */
#ifndef KILIM_GL_H
#define KILIM_GL_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

/* Joins one view to one context, and holds the shaders and textures for it. */
typedef struct kilim_gl kilim_gl;

typedef struct kilim_gl_desc {
    /* Required. Finds an OpenGL function by name, as SDL_GL_GetProcAddress does. */
    void *(*get_proc_address)(const char *name);
    size_t texture_bytes; /* the most art and cells that it keeps, unless one frame needs more; 0 means 128 MiB */
    kilim_allocator allocator;
    /* A draw may leave OpenGL's state changed, but for the framebuffer and the viewport. That spares it asking for the
     * state, which is slow in a browser. For a game that draws nothing else, or sets all its state anyway. */
    bool changes_state;
} kilim_gl_desc;

typedef struct kilim_gl_info {
    size_t texture_bytes; /* of all its textures */
    /* Of the last draw: */
    size_t draw_calls;
    size_t grids, quads;   /* tile layers that were drawn whole, and things that were drawn one by one */
    size_t uploaded_bytes; /* to textures and buffers */
} kilim_gl_info;

/* Fails with KILIM_ERROR_DEVICE where there is no context, or it is too old. The view must outlive every draw. */
KILIM_API kilim_gl *kilim_gl_create(kilim_view *view, const kilim_gl_desc *desc, kilim_error *error);

/* NULL is fine, and so is a context that has been lost. */
KILIM_API void kilim_gl_destroy(kilim_gl *gl);

/* Draws what kilim_view_draw would into the bound framebuffer, upright and stretched over the viewport. It heeds no
 * other state, not the scissor box either, and leaves all state as it found it, unless it `changes_state`.
 * Fails without memory, and with KILIM_ERROR_DEVICE while the context is lost. Any later draw tries again, and makes
 * its textures anew in a context that has been restored or replaced. */
KILIM_API bool kilim_gl_draw(kilim_gl *gl, kilim_error *error);

/* The same, for a caller who knows that nothing has touched the context since this adapter's last draw: it has not been
 * lost, and no state has changed, not the framebuffer or the viewport either. With `changes_state`, that spares most of
 * its calls to OpenGL. */
KILIM_API bool kilim_gl_draw_again(kilim_gl *gl, kilim_error *error);

KILIM_API const kilim_gl_info *kilim_gl_get_info(const kilim_gl *gl);

KILIM_END_DECLS

#endif
