/* What the editor draws over the map: the grid, selections, and where a tool aims. All is in frame pixels. */
#ifndef APPS_EDIT_OVERLAY_H
#define APPS_EDIT_OVERLAY_H

#include "edit/editor.h"

void overlay_draw(const app_editor *editor, cairo_t *cairo);

/* For the tools. The first two add to the path, on the current layer, and the last strokes it. */
void overlay_trace_cells(const app_editor *editor, cairo_t *cairo, kilim_area cells);
void overlay_trace_dot(const app_editor *editor, cairo_t *cairo, kilim_point ground);
void overlay_stroke(const app_editor *editor, cairo_t *cairo, GdkRGBA color);

#define AIM_COLOR ((GdkRGBA){1, 1, 1, 0.95F})
#define ERASER_COLOR ((GdkRGBA){1, 0.35F, 0.3F, 1})
#define SELECTION_COLOR ((GdkRGBA){0.3F, 0.7F, 1, 1})

#endif
