/* A map as z/x/y.png tiles. At the last z they are drawn; each one above is the average of four. */
#ifndef APPS_CLI_PYRAMID_H
#define APPS_CLI_PYRAMID_H

#include "cli/progress.h"

#include <glib.h>
#include <kilim/kilim.h>

enum {
    PYRAMID_TILE_SIDE = 256
};

typedef struct app_pyramid {
    kilim_map *map;
    kilim_rect bounds; /* its top-left corner is that of tile 0/0/0 */
    double scale;      /* at the last z */
    kilim_filter filter;
    int threads;
} app_pyramid;

/* The first z at which the tiles have the pyramid's scale. At z 0 one tile holds it all. */
int pyramid_last_z(const app_pyramid *pyramid);

/* Writes the tiles that are not empty into a folder, and counts them. Stopped by a signal, it fails with no error. */
bool pyramid_write(const app_pyramid *pyramid, const char *folder, app_progress *progress, int *count, GError **error);

#endif
