/* Notices when files are written, replaced, created or removed. */
#ifndef APPS_VIEW_WATCH_H
#define APPS_VIEW_WATCH_H

#include <stdbool.h>

typedef struct app_watch app_watch;

app_watch *watch_create(void);
void watch_destroy(app_watch *watch);

/* The file need not exist. One that is already watched keeps its state, so a change to it is never lost. */
void watch_add(app_watch *watch, const char *path);

/* Call it now and then. True once files have changed and then stayed the same for a call: a save in several steps
 * is one change. */
bool watch_poll(app_watch *watch);

#endif
