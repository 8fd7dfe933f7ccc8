/* The whole map in small, with the canvas's part of it. A click goes there. */
#ifndef APPS_EDIT_MINIMAP_H
#define APPS_EDIT_MINIMAP_H

#include "edit/editor.h"

GtkWidget *minimap_create(app_editor *editor);
void minimap_destroy(app_editor *editor);
void minimap_show_map(app_editor *editor);
void minimap_refresh(app_editor *editor);
void minimap_camera_moved(app_editor *editor);

#endif
