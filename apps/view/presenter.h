/* Gets a view's picture into a window: drawn by the processor and uploaded, or drawn by the GPU. */
#ifndef APPS_VIEW_PRESENTER_H
#define APPS_VIEW_PRESENTER_H

#include <SDL.h>
#include <kilim/kilim.h>

typedef struct app_presenter app_presenter;

/* Paints what lies over the map. */
typedef void app_overlay(const kilim_pixels *frame, const void *user);

/* NULL after saying why. The caller destroys it, before the window. */
app_presenter *presenter_create(SDL_Window *window, bool on_gpu);

/* NULL is fine. */
void presenter_destroy(app_presenter *presenter);

/* "OpenGL" or "SDL", for the adapter that it draws with. NULL where the processor draws. */
const char *presenter_gpu_name(const app_presenter *presenter);

/* Drops what the GPU holds. Call it before showing another view. */
void presenter_forget_view(app_presenter *presenter);

/* Shows one frame of the view's size; `overlay` may be NULL.
 * Returns the processor's seconds for drawing the map, or -1 after saying why not. */
double presenter_show(app_presenter *presenter, kilim_view *view, app_overlay *overlay, const void *user);

#endif
