/* The property panel: of the selected objects, else of the current layer, or of the map. */
#ifndef APPS_EDIT_PANELS_INSPECTOR_H
#define APPS_EDIT_PANELS_INSPECTOR_H

#include "edit/panels/ui.h"

GtkWidget *inspector_create(app_ui *ui);
void inspector_destroy(app_ui *ui);
void inspector_refresh(app_ui *ui);

/* Shows the current layer, and gives the keys to its Name field. */
void inspector_rename_layer(app_ui *ui);

/* The same; but where objects are selected, the keys go to their name, or their text. */
void inspector_rename(app_ui *ui);

#endif
