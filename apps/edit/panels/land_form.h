/* The dialogs that make a map's land anew. Each change in them shows at once, in the dialog and on the canvas. */
#ifndef APPS_EDIT_PANELS_LAND_FORM_H
#define APPS_EDIT_PANELS_LAND_FORM_H

#include "edit/panels/ui.h"

void land_generate(app_ui *ui);
void land_import(app_ui *ui);

#endif
