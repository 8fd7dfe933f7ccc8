/* The folder of an export. A new export is made inside it, and takes the place of an earlier one only when whole. */
#ifndef APPS_CLI_TILES_FOLDER_H
#define APPS_CLI_TILES_FOLDER_H

#include <glib.h>
#include <kilim/kilim.h>
#include <stdbool.h>

typedef struct app_export {
    const char *folder;
    char *draft; /* where to write */
    bool made_folder;
} app_export;

/* Fails where the export would replace files that are not an earlier one's, or that the map was read from. */
bool export_begin(app_export *export, const char *folder, const kilim_map *map, GError **error);

bool export_commit(const app_export *export, GError **error);

/* Call it whatever has failed. It removes what was not committed. */
void export_end(app_export *export);

#endif
