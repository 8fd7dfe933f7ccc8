/* The window's title. */
#ifndef APPS_VIEW_TITLE_H
#define APPS_VIEW_TITLE_H

#include "view/viewer.h"

/* The file, the cell under the cursor, the zoom and the frame time. The caller frees it with g_free. */
char *compose_title(const app_viewer *viewer);

#endif
