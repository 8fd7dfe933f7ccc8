/* Running Tiled's automapping rules on the map. */
#ifndef APPS_EDIT_TOOLS_AUTOMAPPING_H
#define APPS_EDIT_TOOLS_AUTOMAPPING_H

#include "edit/tools/editor.h"

/* As one step, on the selected cells or else on the whole map. */
void automap_now(app_editor *editor);

/* It stays off, with a complaint, where there are no rules. */
void automap_toggle(app_editor *editor);

/* Within the open step: round the cells that have been painted since the last call, if the user wants that. */
void automap_painted(app_editor *editor);

#endif
