/* Finding the editors' files in a folder. */
#ifndef APPS_CLI_MAP_FILES_H
#define APPS_CLI_MAP_FILES_H

#include <glib.h>
#include <stdbool.h>

/* The paths of what a folder holds, sorted, without names that start with a dot. NULL on failure. */
GPtrArray *list_folder(const char *folder, GError **error);

/* Whether it is meant as a map, world, LDtk project, tileset or template, be it damaged or not. */
bool is_map_file(const char *path);

#endif
