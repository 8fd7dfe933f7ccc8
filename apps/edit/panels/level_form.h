/* The dialog that offers the levels of a world or an LDtk project. */
#ifndef APPS_EDIT_PANELS_LEVEL_FORM_H
#define APPS_EDIT_PANELS_LEVEL_FORM_H

#include "edit/panels/ui.h"

/* The index of one of `levels`, which end with NULL; or -1 if the user cancels. */
int ask_for_level(app_ui *ui, const char *path, char *const *levels);

#endif
