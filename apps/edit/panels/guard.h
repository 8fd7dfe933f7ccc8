/* Watches over the work: keeps its recovery copy up to date, and notices when its files change on disk. */
#ifndef APPS_EDIT_PANELS_GUARD_H
#define APPS_EDIT_PANELS_GUARD_H

#include "edit/panels/ui.h"

typedef struct app_guard {
    app_ui *ui;
    guint timer;
    gint64 next_copy;       /* the earliest time for one */
    app_file_stamp noticed; /* the last version of the file that the user was told of */
    bool has_noticed, has_warned;
} app_guard;

void guard_start(app_guard *guard, app_ui *ui);
void guard_stop(app_guard *guard);

/* Now, if there are changes that the copy lacks. */
void guard_copy(app_guard *guard);

#endif
