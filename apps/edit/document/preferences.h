/* What the editor remembers from one run to the next. Each call reads the file anew, since several editors may be open.
 * Nothing fails: what cannot be read or written is not remembered. */
#ifndef APPS_EDIT_DOCUMENT_PREFERENCES_H
#define APPS_EDIT_DOCUMENT_PREFERENCES_H

#include <glib.h>
#include <stdbool.h>

/* The files that were opened or saved and are still there, the latest first. The caller frees them. */
GStrv recent_files(void);
void recent_files_add(const char *path);

typedef struct app_window_layout {
    int width, height;
    int left_width, right_width, layers_height; /* of the panels */
    bool is_maximized;
} app_window_layout;

app_window_layout window_layout_load(void);
void window_layout_save(const app_window_layout *layout);

#endif
