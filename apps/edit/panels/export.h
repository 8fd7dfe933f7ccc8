/* Exporting the map as a picture. */
#ifndef APPS_EDIT_PANELS_EXPORT_H
#define APPS_EDIT_PANELS_EXPORT_H

#include "edit/panels/ui.h"

/* All visible art at zoom 1, without shapes. */
void export_png(app_ui *ui);

#endif
