/* The colours of all Wang sets, for the terrain brush. */
#ifndef APPS_EDIT_PANELS_WANG_LIST_H
#define APPS_EDIT_PANELS_WANG_LIST_H

#include "edit/panels/ui.h"

GtkWidget *wang_list_create(app_ui *ui);
void wang_list_destroy(app_ui *ui);
void wang_list_refresh(app_ui *ui);

#endif
