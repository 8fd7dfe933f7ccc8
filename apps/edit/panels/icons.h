/* The editor's own icons, which need no theme and take the colour of the text.
 * An icon is lines such as "2,2 14,2 14,14" on a square of 16, between semicolons. One that starts with # is filled. */
#ifndef APPS_EDIT_PANELS_ICONS_H
#define APPS_EDIT_PANELS_ICONS_H

#include <gtk/gtk.h>

GtkWidget *icon_create(const char *lines);

/* A flat button that leaves the keys with the canvas. `type` is that of a button, a toggle button or a menu button. */
GtkWidget *icon_button(GType type, const char *lines, const char *tooltip, const char *action);

/* One with a caption and a frame. The handler gets `user` alone. */
GtkWidget *text_button(const char *label, const char *tooltip, GCallback handler, void *user);

#define ICON_REMOVE "2.5,8 13.5,8"
#define ICON_ADD "8,2.5 8,13.5;2.5,8 13.5,8"

#endif
