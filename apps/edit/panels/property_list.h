/* The custom properties of a map, a layer, or some objects or tiles, each in a field that suits its type. */
#ifndef APPS_EDIT_PANELS_PROPERTY_LIST_H
#define APPS_EDIT_PANELS_PROPERTY_LIST_H

#include "edit/panels/ui.h"

GtkWidget *property_list_create(app_ui *ui);

/* Call it after each change. The owners are of one kind, and an edit changes them all, as one step. */
void property_list_show(GtkWidget *list, const kilim_property_owner *owners, size_t count);

#endif
