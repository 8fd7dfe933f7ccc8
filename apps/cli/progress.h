/* Long work: how far it is, shown on a terminal, and stopping it cleanly on a signal. */
#ifndef APPS_CLI_PROGRESS_H
#define APPS_CLI_PROGRESS_H

#include <stdbool.h>

typedef struct app_progress {
    const char *label;
    int step, step_count; /* the caller moves `step` on */
    bool on_terminal;
    int shown_percent; /* -1 before the first */
} app_progress;

/* From here on, SIGINT, SIGTERM and SIGHUP only ask the work to stop. */
app_progress progress_begin(const char *label, int step_count);

/* Takes a `progress` and the fraction of its step that is done. False once a signal came. */
bool progress_update(void *user, double done);

/* Wipes the line. */
void progress_end(const app_progress *progress);

bool progress_is_stopped(void);

/* Call it after cleaning up. If a signal came, it now ends the process, so that a calling script stops too. */
void progress_raise_signal(void);

#endif
