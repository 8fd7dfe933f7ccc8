/* The commands and tools as GTK's actions, menus and keys. */
#ifndef APPS_EDIT_PANELS_ACTIONS_H
#define APPS_EDIT_PANELS_ACTIONS_H

#include "edit/panels/ui.h"

/* Adds them to the window as "win.NAME", and the tools as "win.tool(INDEX)". Fills in `ui->menus`, and returns the
 * menu bar's model. */
GMenuModel *actions_install(app_ui *ui);

/* Call it before the window is destroyed. */
void actions_uninstall(app_ui *ui);

void actions_refresh(app_ui *ui);

#endif
