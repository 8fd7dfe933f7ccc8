/* Single tiles, drawn with cairo for the panels. */
#ifndef APPS_EDIT_PANELS_ART_H
#define APPS_EDIT_PANELS_ART_H

#include "edit/panels/ui.h"

/* In the middle of `box`, as large as fits. `tile` may be NULL. */
void art_draw_tile(app_ui *ui, cairo_t *cairo, const kilim_tile *tile, kilim_rect box);

#endif
