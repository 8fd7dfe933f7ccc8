/* The dialogs that add, relink, remove and save tilesets. Those that ask are about the one in the palette. */
#ifndef APPS_EDIT_PANELS_TILESET_FORMS_H
#define APPS_EDIT_PANELS_TILESET_FORMS_H

#include "edit/panels/ui.h"

void tileset_add(app_ui *ui);
void tileset_ask_relink(app_ui *ui);
void tileset_ask_remove(app_ui *ui);
void tileset_ask_save_as(app_ui *ui);

/* Before the map is saved: writes each changed tileset to its own file, or leaves it for the map to hold if the user
 * says so. False if the user cancels. */
bool tilesets_save(app_ui *ui, GString *warnings);

#endif
