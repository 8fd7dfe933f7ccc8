/* The colours of all Wang sets, for the terrain brush. */
#ifndef APPS_EDIT_WANG_LIST_H
#define APPS_EDIT_WANG_LIST_H

#include "edit/editor.h"

GtkWidget *wang_list_create(app_editor *editor);
void wang_list_destroy(app_editor *editor);
void wang_list_refresh(app_editor *editor);

#endif
