/* The window round the canvas: its layout, title, banner and status bar. */
#ifndef APPS_EDIT_FRAME_H
#define APPS_EDIT_FRAME_H

#include "edit/editor.h"

/* Makes the window with all its panels, and frees them. */
void frame_create(app_editor *editor);
void frame_destroy(app_editor *editor);

void frame_refresh(app_editor *editor);

/* In the status bar, until the next message. An empty one brings the tool's hint back. */
void frame_say(app_editor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);
void frame_complain(app_editor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);

void frame_show_pointer(app_editor *editor);
void frame_show_zoom(app_editor *editor, double zoom);

/* Above the canvas, until it is closed. NULL closes it. */
void frame_show_banner(app_editor *editor, const char *text, bool offers_reload);

/* The map's warnings from that index on, in the banner. */
void frame_show_warnings(app_editor *editor, size_t first);

#endif
