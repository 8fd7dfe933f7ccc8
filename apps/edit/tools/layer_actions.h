/* What is done to the current layer. */
#ifndef APPS_EDIT_TOOLS_LAYER_ACTIONS_H
#define APPS_EDIT_TOOLS_LAYER_ACTIONS_H

#include "edit/tools/editor.h"

/* In front of the current one, or into it if that is a group. `image` and `given_name` may be NULL. */
void layer_add(app_editor *editor, kilim_layer_kind kind, const kilim_image *image, const char *given_name);
void layer_duplicate(app_editor *editor);
void layer_remove(app_editor *editor);
void layer_toggle(app_editor *editor, kilim_layer *layer);
void layer_toggle_lock(app_editor *editor);

/* By 1 or -1: past its neighbour, or into or out of a group. */
void layer_shift(app_editor *editor, int direction);

/* Just in front of another; or just behind it, which for a group means into it. */
void layer_move_beside(app_editor *editor, kilim_layer *other, bool in_front);

/* The next in front, or behind for -1. */
void layer_select_next(app_editor *editor, int direction);

/* If the user wants that, makes all but the current one faint, for one drawing. The second takes that back. */
GArray *layers_dim(const app_editor *editor);
void layers_restore(GArray *dimmed);

#endif
