/* The row of buttons above the canvas. */
#ifndef APPS_EDIT_PANELS_TOOLBAR_H
#define APPS_EDIT_PANELS_TOOLBAR_H

#include "edit/panels/ui.h"

GtkWidget *toolbar_create(app_ui *ui);
void toolbar_destroy(app_ui *ui);
void toolbar_refresh(app_ui *ui);

#endif
