/* Maps that wrap round: what leaves at one edge comes in at the opposite one. Views, colliders and pathfinders all see
 * the map repeated without end, and give cells and positions within the map itself. */
#ifndef KILIM_WRAP_H
#define KILIM_WRAP_H

#include <kilim/map.h>

KILIM_BEGIN_DECLS

/* `x` joins the last column to the first, and `y` the last row. They are the map's bool properties "kilim:wrap_x" and
 * "kilim:wrap_y", and kilim_map_info says whether they are in force. Fails for a world and its maps, an infinite map,
 * a map with land, and an odd number of cells along a stagger axis that is to wrap. */
KILIM_API bool kilim_map_set_wrap(kilim_map *map, bool x, bool y, kilim_error *error);

/* The same place within the map. Along an axis that does not wrap, these three change nothing. */
KILIM_API kilim_coord kilim_map_wrap_cell(const kilim_map *map, kilim_coord cell);
KILIM_API kilim_point kilim_map_wrap_point(const kilim_map *map, kilim_point point);

/* Of all the repeats of `point`, the one nearest to `from`. Aim and measure with it, to go the short way round. */
KILIM_API kilim_point kilim_map_nearest_repeat(const kilim_map *map, kilim_point point, kilim_point from);

KILIM_END_DECLS

#endif
