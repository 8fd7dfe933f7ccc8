/* The dialog that asks how to cut a picture into tiles, and shows that. */
#ifndef APPS_EDIT_PANELS_IMPORT_FORM_H
#define APPS_EDIT_PANELS_IMPORT_FORM_H

#include "edit/panels/ui.h"

/* Fills in the sizes of a desc that has its image and name. False if the user cancels. */
bool ask_how_to_cut(app_ui *ui, kilim_tileset_desc *desc);

#endif
