/* The Edit menu. Each acts on the selected objects if there are any, else on the selected cells or the brush. */
#ifndef APPS_EDIT_TOOLS_EDIT_ACTIONS_H
#define APPS_EDIT_TOOLS_EDIT_ACTIONS_H

#include "edit/tools/editor.h"

void edit_undo(app_editor *editor);
void edit_redo(app_editor *editor);
void edit_cut(app_editor *editor);
void edit_copy(app_editor *editor);
void edit_paste(app_editor *editor);
void edit_delete(app_editor *editor);
void edit_select_all(app_editor *editor);
void edit_select_none(app_editor *editor);
void edit_flip(app_editor *editor, int horizontally);
void edit_turn(app_editor *editor, int direction);

#endif
