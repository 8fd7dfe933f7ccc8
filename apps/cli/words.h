/* What the commands that describe maps share: names for things, and lines on standard output. */
#ifndef APPS_CLI_WORDS_H
#define APPS_CLI_WORDS_H

#include <glib.h>
#include <kilim/kilim.h>

/* By kilim_orientation, kilim_layer_kind and kilim_shape. */
extern const char *const ORIENTATION_NAMES[];
extern const char *const LAYER_KIND_NAMES[];
extern const char *const SHAPE_NAMES[];

/* The ending of a noun that is counted. */
const char *plural(size_t count);

/* A layer's name after those of its groups, as in "house/roof". The caller frees it. */
char *layer_path(const kilim_layer *layer);

/* Prints one line whatever the values hold: control characters are spelled out, as "\n" or "\x1b". */
void print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* False, after saying so, if standard output could not be written. */
bool flush_output(void);

#endif
