/* Single tiles, drawn with cairo for the panels. */
#ifndef APPS_EDIT_ART_H
#define APPS_EDIT_ART_H

#include "edit/editor.h"

/* In the middle of `box`, as large as fits. `tile` may be NULL. */
void art_draw_tile(app_editor *editor, cairo_t *cairo, const kilim_tile *tile, kilim_rect box);

#endif
