/* A view of a map, with the pixels that it draws into. Zeroed has no map. */
#ifndef APPS_EDIT_PANELS_VIEWPORT_H
#define APPS_EDIT_PANELS_VIEWPORT_H

#include <cairo.h>
#include <kilim/kilim.h>

typedef struct app_viewport {
    kilim_view *view;
    cairo_surface_t *surface;
} app_viewport;

/* A new view, without light, in place of the last. `map` may be NULL. */
void viewport_show(app_viewport *viewport, const kilim_map *map, kilim_view_desc desc);

/* Brings the surface up to date, at the view's size, over the map's background or a dark grey. */
bool viewport_draw(app_viewport *viewport, const kilim_map *map, kilim_error *error);

/* Puts the middle of a part of the picture in the middle of the view. */
void viewport_look_at(app_viewport *viewport, kilim_rect part);

/* The map's bounds, as the view turns it; for an infinite map with no tiles, those of its nominal size. */
kilim_rect bounds_to_show(const kilim_view *view, const kilim_map *map);

#endif
