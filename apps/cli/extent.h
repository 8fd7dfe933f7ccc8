/* Where things lie, in their layer's pixels on the flat map. */
#ifndef APPS_CLI_EXTENT_H
#define APPS_CLI_EXTENT_H

#include <kilim/kilim.h>

/* The box around an object, without its tileset's offset. */
kilim_rect extent_of_object(const kilim_grid *grid, const kilim_object *object);

/* The box around the middles of an area's cells. */
kilim_rect extent_of_cells(const kilim_grid *grid, kilim_area cells);

kilim_rect rect_union(kilim_rect a, kilim_rect b);
kilim_rect rect_grown(kilim_rect rect, double margin);

#endif
