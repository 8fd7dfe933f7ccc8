/* The list of tools, and strokes with them. All from press to release is one step to undo. */
#ifndef APPS_EDIT_TOOLS_TOOLS_H
#define APPS_EDIT_TOOLS_TOOLS_H

#include "edit/tools/editor.h"

extern const app_tool TOOL_BRUSH, TOOL_TERRAIN, TOOL_FILL, TOOL_RECTANGLE, TOOL_ERASER, TOOL_PICKER, TOOL_SELECT_CELLS;
extern const app_tool TOOL_SELECT, TOOL_PLACE, TOOL_SCATTER, TOOL_BOX, TOOL_ELLIPSE, TOOL_POLYGON, TOOL_POINT,
    TOOL_TEXT, TOOL_LIGHT;
extern const app_tool TOOL_RAISE, TOOL_LOWER, TOOL_LEVEL, TOOL_LAKE, TOOL_FOUNDATION;

/* In the toolbar's order; NULL is the end. */
extern const app_tool *const ALL_TOOLS[];

/* Chooses the tool with that tool's key that suits the current layer, as some share one. */
void tool_choose_by_key(app_editor *editor, const app_tool *tool);

void tool_press(app_editor *editor, const app_tool *tool);
void tool_move(app_editor *editor, kilim_point frame_point);
void tool_release(app_editor *editor);

/* Takes back what the tool has done since the press. */
void tool_abort(app_editor *editor);

/* True if it has begun a step, which the caller cancels. */
bool tool_begin_preview(app_editor *editor);

#endif
