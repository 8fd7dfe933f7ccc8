/* What is done to the selected objects. */
#ifndef APPS_EDIT_TOOLS_OBJECT_ACTIONS_H
#define APPS_EDIT_TOOLS_OBJECT_ACTIONS_H

#include "edit/tools/editor.h"

/* Files keep objects in object layers alone. For another layer this is the object layer in front of it, which is added
 * if need be, and moves with it. NULL on failure. */
kilim_layer *layer_for_objects(app_editor *editor);

/* Makes it the selection, since a shape is of use only once it has a name or properties. False for NULL. */
bool select_added(app_editor *editor, kilim_object *object);

/* Where either snapping or Ctrl is on. */
static inline bool is_snapping(const app_editor *editor)
{
    return editor->snaps != editor->pointer.control;
}

/* To the grid when snapping, and else to whole pixels. */
kilim_point snapped(const app_editor *editor, kilim_point point);

/* Within the open step. */
bool objects_move(app_editor *editor, kilim_point distance);

/* Each is a step. */
void objects_nudge(app_editor *editor, kilim_point direction, bool by_cells);
void objects_flip(app_editor *editor, kilim_cell flip);
void objects_turn(app_editor *editor, double degrees);
void objects_delete(app_editor *editor);
void objects_duplicate(app_editor *editor);
void objects_paste(app_editor *editor);
void objects_move_to_layer_above(app_editor *editor);
void objects_move_to_layer_below(app_editor *editor);

#endif
