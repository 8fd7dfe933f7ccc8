/* The panels and messages that lie over the map. */
#ifndef APPS_VIEW_OVERLAY_H
#define APPS_VIEW_OVERLAY_H

#include "view/viewer.h"

/* Takes an app_viewer. */
void overlay_paint(const kilim_pixels *frame, const void *viewer);

bool overlay_is_empty(const app_viewer *viewer);

/* How many rows of the layer list fit in the window. The panel shows the page that holds the selected one. */
int overlay_page_rows(const app_viewer *viewer);

/* The row of the layer list under a window point, or -1. */
int overlay_row_at(const app_viewer *viewer, kilim_point point);

#endif
