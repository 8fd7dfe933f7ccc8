/* The menu that the right button brings up. */
#ifndef APPS_EDIT_PANELS_CONTEXT_MENU_H
#define APPS_EDIT_PANELS_CONTEXT_MENU_H

#include "edit/panels/ui.h"

/* At a point of a widget. */
void context_menu_show(app_ui *ui, GMenuModel *menu, GtkWidget *widget, kilim_point point);

#endif
