/* Exporting the map as a picture. */
#ifndef APPS_EDIT_EXPORT_H
#define APPS_EDIT_EXPORT_H

#include "edit/editor.h"

/* All visible art at zoom 1, without shapes. */
void export_png(app_editor *editor);

#endif
