/* The commands and tools as GTK's actions, menus and keys. */
#ifndef APPS_EDIT_PANELS_ACTIONS_H
#define APPS_EDIT_PANELS_ACTIONS_H

#include "edit/panels/ui.h"

/* Adds them to the window as "win.NAME", and the tools as "win.tool(INDEX)". Returns the menu bar's model. */
GMenuModel *actions_install(app_ui *ui);

/* The commands that add a layer. */
GMenuModel *actions_add_layer_menu(void);

void actions_refresh(app_ui *ui);

#endif
