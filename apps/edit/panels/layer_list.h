/* The layers, from front to back. */
#ifndef APPS_EDIT_PANELS_LAYER_LIST_H
#define APPS_EDIT_PANELS_LAYER_LIST_H

#include "edit/panels/ui.h"

GtkWidget *layer_list_create(app_ui *ui);
void layer_list_destroy(app_ui *ui);
void layer_list_refresh(app_ui *ui);

#endif
