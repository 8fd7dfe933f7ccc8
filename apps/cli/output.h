/* Where the commands' results go: a file that the map was not read from, or standard output. */
#ifndef APPS_CLI_OUTPUT_H
#define APPS_CLI_OUTPUT_H

#include <glib.h>
#include <kilim/kilim.h>

/* Whether it is "-". */
bool is_standard_output(const char *path);

/* False, after saying so, where `path` leads to a file that the map was read from. `map` may be NULL. */
bool may_replace(const kilim_map *map, const char *path);

/* A picture on its way out. One for standard output passes through a temporary file, so none is sent in part. */
typedef struct app_picture_output {
    char *path;   /* to save it at */
    char *folder; /* the temporary one that holds `path`, else NULL */
} app_picture_output;

/* False after saying why. Either way, call picture_output_end. */
bool picture_output_begin(app_picture_output *output, const char *path);

/* Sends the picture on if it was `saved`, and cleans up. Returns whether it has arrived. */
bool picture_output_end(app_picture_output *output, bool saved);

#endif
