/* The window round the canvas: it lays the panels out, and keeps them up to date with the editor. */
#ifndef APPS_EDIT_PANELS_FRAME_H
#define APPS_EDIT_PANELS_FRAME_H

#include "edit/panels/ui.h"

/* Fills `ui` with an editor that has no document yet, and makes the window with all its panels. */
void frame_create(app_ui *ui);

/* Frees those, and closes the document. */
void frame_destroy(app_ui *ui);

#endif
