/* The strip under the canvas: the options of the tool, and those of the view. */
#ifndef APPS_EDIT_PANELS_STAGE_BAR_H
#define APPS_EDIT_PANELS_STAGE_BAR_H

#include "edit/panels/ui.h"

GtkWidget *stage_bar_create(app_ui *ui);
void stage_bar_destroy(app_ui *ui);
void stage_bar_refresh(app_ui *ui);

#endif
