/* Where a map may show something, so that its empty space is never drawn. */
#ifndef APPS_CLI_OCCUPANCY_H
#define APPS_CLI_OCCUPANCY_H

#include <glib.h>
#include <kilim/kilim.h>

/* kilim_rects in the picture's pixels, outside of which it is surely empty. The caller frees the array. */
GArray *find_occupied(kilim_map *map);

#endif
