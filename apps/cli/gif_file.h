/* A looping GIF, through giflib. After the first frame, only the pixels that change are stored. */
#ifndef APPS_CLI_GIF_FILE_H
#define APPS_CLI_GIF_FILE_H

#include "cli/progress.h"

#include <glib.h>
#include <kilim/kilim.h>

typedef struct app_loop {
    kilim_view *view;
    int oversampling;      /* see thumbnail.h */
    const GArray *moments; /* see timeline.h; each but the last starts a frame */
    int start_ms;          /* the clock at the first */
} app_loop;

/* Takes a step of `progress` for each moment. The file appears whole or not at all.
 * Stopped by a signal, it fails with no error. */
bool save_gif(const app_loop *loop, const char *path, app_progress *progress, GError **error);

#endif
