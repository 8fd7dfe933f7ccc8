/* The whole map in small, with the canvas's part of it. A click goes there. */
#ifndef APPS_EDIT_PANELS_MINIMAP_H
#define APPS_EDIT_PANELS_MINIMAP_H

#include "edit/panels/ui.h"

GtkWidget *minimap_create(app_ui *ui);
void minimap_destroy(app_ui *ui);
void minimap_show_map(app_ui *ui);
void minimap_refresh(app_ui *ui);

#endif
