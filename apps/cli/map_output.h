/* What the commands that save a map share. */
#ifndef APPS_CLI_MAP_OUTPUT_H
#define APPS_CLI_MAP_OUTPUT_H

#include <kilim/kilim.h>

/* The map itself, or a world's only member. NULL after saying why there is none. */
kilim_map *choose_map(kilim_map *map, const char *location);

/* Saves to a file, or for "-" to standard output, and prints the warnings. False after saying why. */
bool save_map(const kilim_map *map, const char *output, kilim_save_options options);

#endif
