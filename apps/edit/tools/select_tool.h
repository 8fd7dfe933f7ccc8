/* Finding the objects at a point of the canvas. */
#ifndef APPS_EDIT_TOOLS_SELECT_TOOL_H
#define APPS_EDIT_TOOLS_SELECT_TOOL_H

#include "edit/tools/editor.h"

/* In the order that clicks go through them: art where it is opaque, then boxes from the smallest, so that a large zone
 * does not hide what is in it. The caller unrefs the array. */
GPtrArray *objects_at(const app_editor *editor, kilim_point frame_point);

/* Selects those that are not locked, and brings the first into view. */
void select_objects(app_editor *editor, const GPtrArray *objects);

#endif
