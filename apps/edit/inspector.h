/* The property panel: of the first selected object, else of the current layer, or of the map. */
#ifndef APPS_EDIT_INSPECTOR_H
#define APPS_EDIT_INSPECTOR_H

#include "edit/editor.h"

GtkWidget *inspector_create(app_editor *editor);
void inspector_destroy(app_editor *editor);
void inspector_refresh(app_editor *editor);

/* Gives the keys to the Name field. */
void inspector_edit_name(app_editor *editor);

#endif
