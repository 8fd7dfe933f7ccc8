/* The moments at which a map's picture changes. */
#ifndef APPS_CLI_TIMELINE_H
#define APPS_CLI_TIMELINE_H

#include <glib.h>
#include <kilim/kilim.h>

enum {
    LONGEST_LOOP_MS = 20000
};

/* Rising milliseconds after `start_ms`, as gint64: 0, each change of an animated tile that is shown, and last the end
 * of the loop. The loop ends when all animations start again together. If that takes too long, it ends with the longest
 * one, and
 * `*is_seamless` is false. The caller frees the array. */
GArray *find_moments(kilim_map *map, int start_ms, bool *is_seamless);

#endif
