/* The status bar, and the banner over the canvas. */
#ifndef APPS_EDIT_PANELS_STATUS_H
#define APPS_EDIT_PANELS_STATUS_H

#include "edit/panels/ui.h"

/* The bar comes first. */
GtkWidget *status_create_bar(app_ui *ui);
GtkWidget *status_create_banner(app_ui *ui);
void status_destroy(app_ui *ui);
void status_refresh(app_ui *ui);

/* In the status bar, until the next message. An empty one brings the tool's hint back. */
void status_say(app_ui *ui, const char *text, bool is_complaint);

void status_show_pointer(app_ui *ui);
void status_show_zoom(app_ui *ui, double zoom);

/* Over the top of the canvas, until it is closed. NULL closes it. */
void status_show_banner(app_ui *ui, const char *text, bool offers_reload);

/* The map's warnings from that index on, in the banner. */
void status_show_warnings(app_ui *ui, size_t first);

#endif
