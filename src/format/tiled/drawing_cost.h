/* What it would take to draw a whole map, told before a pixel is drawn. A map that serves as an image is drawn while
 * loading, and a few bytes of it can pile huge tiles on one another. */
#ifndef KL_FORMAT_TILED_DRAWING_COST_H
#define KL_FORMAT_TILED_DRAWING_COST_H

#include "map/map.h"

/* In pixels that are blended, or work that takes as long, for a picture of that size. It takes no account of tiles that
 * hide one another. Counting stops once the cost is past `enough`. Negative without memory. */
double kl_drawing_cost(const kilim_map *map, kilim_point size, double enough);

#endif
