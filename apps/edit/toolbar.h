/* The row of buttons above the canvas. */
#ifndef APPS_EDIT_TOOLBAR_H
#define APPS_EDIT_TOOLBAR_H

#include "edit/editor.h"

GtkWidget *toolbar_create(app_editor *editor);
void toolbar_destroy(app_editor *editor);
void toolbar_refresh(app_editor *editor);

#endif
