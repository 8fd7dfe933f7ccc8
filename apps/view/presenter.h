/* Gets a view's picture into a window. This one draws on the processor and uploads the pixels. */
#ifndef APPS_VIEW_PRESENTER_H
#define APPS_VIEW_PRESENTER_H

#include <SDL.h>
#include <kilim/kilim.h>

typedef struct app_presenter app_presenter;

/* Paints what lies over the map. */
typedef void app_overlay(const kilim_pixels *frame, const void *user);

/* NULL after saying why. The caller destroys it, before the window. */
app_presenter *presenter_create(SDL_Window *window);

/* NULL is fine. */
void presenter_destroy(app_presenter *presenter);

/* Shows one frame of the view's size. Returns the seconds that drawing the map took, or -1 after saying why not. */
double presenter_show(app_presenter *presenter, kilim_view *view, app_overlay *overlay, const void *user);

#endif
