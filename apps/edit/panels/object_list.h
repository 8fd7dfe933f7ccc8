/* The panel that lists and searches the map's objects, and selects them. It is a page of a notebook. */
#ifndef APPS_EDIT_PANELS_OBJECT_LIST_H
#define APPS_EDIT_PANELS_OBJECT_LIST_H

#include "edit/panels/ui.h"

GtkWidget *object_list_create(app_ui *ui);
void object_list_refresh(app_ui *ui);

/* Turns to its page, and gives the keys to its search field. */
void object_list_start_search(app_ui *ui);

#endif
