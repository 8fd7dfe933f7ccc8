/* Draws a view through an SDL_Renderer. Link kilim-sdl2 or kilim-sdl3; use it on the renderer's thread alone. */
#ifndef KILIM_SDL_H
#define KILIM_SDL_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

struct SDL_Renderer;

/* Joins one view to one renderer, and holds the textures for it. */
typedef struct kilim_sdl kilim_sdl;

typedef struct kilim_sdl_desc {
    size_t texture_bytes; /* the most art that it keeps, unless one image needs more; 0 means 128 MiB */
    kilim_allocator allocator;
} kilim_sdl_desc;

typedef struct kilim_sdl_info {
    size_t texture_bytes; /* of art; one frame is kept besides */
    /* Of the last draw, which redrew only what was new: */
    size_t draw_calls, quads;
    size_t uploads; /* pieces of art that were sent to a texture */
    /* Of an overlay: left out, since SDL could neither draw them nor read the picture that they go over. */
    size_t inexact_quads;
    size_t software_pixels; /* drawn by the processor, around quads that SDL cannot draw */
} kilim_sdl_info;

/* `desc` may be NULL. Fails for SDL's software renderer, which kilim_view_draw outdoes. The view must outlive
 * every draw. The caller destroys the result before the renderer. Destroying NULL is fine. */
KILIM_API kilim_sdl *kilim_sdl_create(struct SDL_Renderer *renderer, kilim_view *view, const kilim_sdl_desc *desc,
                                      kilim_error *error);
KILIM_API void kilim_sdl_destroy(kilim_sdl *sdl);

/* Draws what kilim_view_draw would, from the top-left corner of the renderer's viewport.
 * It replaces what was there, unless the view's range of layers is an overlay, and presents nothing.
 * On a high-DPI display, a view of the window's size in points fills the window, as one of its size in pixels does.
 * When SDL resets its device or its render targets, the next draw starts afresh.
 * Fails without memory, and where SDL does. */
KILIM_API bool kilim_sdl_draw(kilim_sdl *sdl, kilim_error *error);

KILIM_API const kilim_sdl_info *kilim_sdl_get_info(const kilim_sdl *sdl);

KILIM_END_DECLS

#endif
