/* Single tiles, drawn with cairo for the panels. */
#ifndef APPS_EDIT_PANELS_ART_H
#define APPS_EDIT_PANELS_ART_H

#include "edit/panels/ui.h"

/* In the middle of `box`, as large as fits. `tile` may be NULL. */
void art_draw_tile(app_ui *ui, cairo_t *cairo, const kilim_tile *tile, kilim_rect box);

/* Has cairo draw in the tile's own pixels, over where that puts it. Returns how many of the old units one of those is.
 */
double art_enter_tile(cairo_t *cairo, const kilim_tile *tile, kilim_rect box);

/* From a point to the pixels of a tile that is drawn in `box`. */
kilim_point art_point_in_tile(const kilim_tile *tile, kilim_rect box, kilim_point point);

/* It lasts until the image changes, or another document is shown. */
cairo_surface_t *art_surface(app_ui *ui, const kilim_image *image);

void art_set_color(cairo_t *cairo, kilim_color color, double opacity);

/* Strokes the path in a colour over a dark edge, so that it shows on any art. `width` is in the present units. */
void art_stroke(cairo_t *cairo, kilim_color color, double width);

#endif
