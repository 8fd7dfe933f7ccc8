/* A list of the map's objects, below a field that searches them. */
#ifndef APPS_EDIT_PANELS_OBJECT_BROWSER_H
#define APPS_EDIT_PANELS_OBJECT_BROWSER_H

#include "edit/panels/ui.h"

typedef void app_browser_handler(const GPtrArray *objects, void *user);

/* With `picks_one`, the handler gets the object that is clicked. Otherwise the list shows the editor's selection, and
 * the handler gets each new one. Enter in the search field chooses the first object found, or all of them. */
GtkWidget *object_browser_create(app_ui *ui, bool picks_one, app_browser_handler *handler, void *user);

/* Does nothing while it is not shown. */
void object_browser_refresh(GtkWidget *widget);

void object_browser_start_search(GtkWidget *widget);

#endif
