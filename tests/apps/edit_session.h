/* An editor with no window, and a mouse for it. Every function fails the test where it cannot do its job. */
#ifndef KL_APPS_EDIT_SESSION_H
#define KL_APPS_EDIT_SESSION_H

#include "edit/tools/editor.h"

/* Opens a TMX file with that text, in which ' stands for ", from a folder of its own. The view is at (0, 0). */
app_editor *session_open(const char *text);
void session_close(app_editor *editor);

/* The last complaint, or "" if the editor has said something else since. */
const char *session_complaint(const app_editor *editor);

/* A path in its folder. The caller frees it. */
char *session_path(const app_editor *editor, const char *name);

/* Saves the map with the tilesets in its folder, and gives the file's text. The caller frees it. */
char *session_save(app_editor *editor);

/* Undoing all steps must give the map that was opened, and redoing them the present one. */
void session_check_undoing(app_editor *editor);

/* With the current tool, in frame pixels. */
void mouse_drag(app_editor *editor, kilim_point from, kilim_point to);
void mouse_click(app_editor *editor, kilim_point at);

#endif
