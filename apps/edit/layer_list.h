/* The layers, from front to back. */
#ifndef APPS_EDIT_LAYER_LIST_H
#define APPS_EDIT_LAYER_LIST_H

#include "edit/editor.h"

/* `add_menu` is for its button that adds a layer. */
GtkWidget *layer_list_create(app_editor *editor, GMenuModel *add_menu);
void layer_list_destroy(app_editor *editor);
void layer_list_refresh(app_editor *editor);

#endif
