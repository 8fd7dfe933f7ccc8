/* A list of the map's terrains, from which the user chooses the one that covers a zone of land. */
#ifndef APPS_EDIT_PANELS_COVER_FIELDS_H
#define APPS_EDIT_PANELS_COVER_FIELDS_H

#include "edit/panels/ui.h"

/* A GtkDropDown. It sets the editor's `cover` itself, before any other handler of "notify::selected". */
GtkWidget *cover_field_create(app_ui *ui, app_zone zone);

/* False where the map has no terrains to choose from. */
bool cover_field_refresh(GtkWidget *field);

#endif
