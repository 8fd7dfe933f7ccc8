/* What the tools that place scenery share. */
#ifndef APPS_EDIT_TOOLS_SCENERY_TOOL_H
#define APPS_EDIT_TOOLS_SCENERY_TOOL_H

#include "edit/tools/editor.h"

/* Why none can be placed now, or NULL. */
const char *scenery_obstacle(const app_editor *editor);

/* Within the open step: stands a tile with the middle of its bottom edge there, whatever point its tileset aligns it
 * by. NULL on failure. */
kilim_object *stand_scenery(app_editor *editor, kilim_cell tile, kilim_point feet);

#endif
