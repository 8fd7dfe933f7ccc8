/* A list of terrains, in which a click chooses the editor's. */
#ifndef APPS_EDIT_PANELS_WANG_LIST_H
#define APPS_EDIT_PANELS_WANG_LIST_H

#include "edit/panels/ui.h"

/* One that `paints` has a row for erasing, and takes up the terrain brush. */
GtkWidget *wang_list_create(app_ui *ui, bool paints);

/* Lists the terrains of one tileset, or with NULL of all, and chooses the first if the editor's is not among them. */
void wang_list_refresh(GtkWidget *list, const kilim_tileset *only);

#endif
