/* What the editor draws over the map: the grid, selections, and where a tool aims. All is in frame pixels. */
#ifndef APPS_EDIT_TOOLS_OVERLAY_H
#define APPS_EDIT_TOOLS_OVERLAY_H

#include "edit/tools/editor.h"

void overlay_draw(const app_editor *editor, cairo_t *cairo);

/* For the tools. The first three add to the path, two of them on the current layer, and the last strokes it. */
void overlay_trace_cells(const app_editor *editor, cairo_t *cairo, kilim_area cells);
void overlay_trace_dot(const app_editor *editor, cairo_t *cairo, kilim_point ground);
void overlay_trace_ellipse(cairo_t *cairo, kilim_rect box);
void overlay_stroke(const app_editor *editor, cairo_t *cairo, kilim_color color);

#define AIM_COLOR ((kilim_color){255, 255, 255, 242})
#define ERASER_COLOR ((kilim_color){255, 89, 76, 255})
#define REACH_COLOR ((kilim_color){255, 214, 102, 255})
#define SELECTION_COLOR ((kilim_color){76, 178, 255, 255})

#endif
