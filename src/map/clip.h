/* LDtk cuts a level's tiles at its edge, which need not lie between two cells. */
#ifndef KL_MAP_CLIP_H
#define KL_MAP_CLIP_H

#include "base/geometry.h"
#include <kilim/map.h>

/* Whether the map's tile layers are cut, and to what box of its own pixels. Parallax moves the box with a layer, and an
 * offset does not. Objects are not cut. This follows from the map's properties, so it holds for a converted level too,
 * until that is resized. */
bool kl_map_clip(const kilim_map *map, kl_box *clip);

#endif
