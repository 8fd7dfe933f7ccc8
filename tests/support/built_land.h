/* Maps with land, made in code. Every function fails the test where it cannot do its job. */
#ifndef KL_SUPPORT_BUILT_LAND_H
#define KL_SUPPORT_BUILT_LAND_H

#include "support/dice.h"
#include <kilim/kilim.h>

/* Isometric, with cells of 64x32 and no land yet. */
kilim_map_desc land_desc(int width, int height);

/* Gives it rough land from `base` to about 12 above, on which every shape of slope is common. */
void build_random_land(kilim_map *map, dice *d, int base);

/* The map pixel at (x, y), in cells. */
kilim_point point_along_axes(const kilim_map *map, double x, double y);

/* Slopes are legal, and every bound that views cull by is exact. */
void assert_land_is_sound(const kilim_map *map);

/* In settings, heights and foundations. */
void assert_same_land(const kilim_map *actual, const kilim_map *expected);

#endif
