/* Buttons that show one of the map's objects or tiles, and drop down a choice of the others. */
#ifndef APPS_EDIT_PANELS_PICKERS_H
#define APPS_EDIT_PANELS_PICKERS_H

#include "edit/panels/ui.h"

/* Gets an object's id or a tile's cell, and 0 for none. */
typedef void app_pick_handler(int64_t id, void *user);

/* It can also make itself `ui->picking`. */
GtkWidget *object_picker_create(app_ui *ui, app_pick_handler *handler, void *user);

/* NULL stands for several that differ. */
void object_picker_show(GtkWidget *button, const int64_t *id);

/* Offers the tiles that could be water. */
GtkWidget *tile_picker_create(app_ui *ui, app_pick_handler *handler, void *user);
void tile_picker_show(GtkWidget *button, kilim_cell tile);

#endif
