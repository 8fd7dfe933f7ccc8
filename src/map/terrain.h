/* A map's land: the heights of its corners, and its foundations. */
#ifndef KL_MAP_TERRAIN_H
#define KL_MAP_TERRAIN_H

#include "grid/slope.h"
#include "map/map.h"

/* The land of one chunk's cells. */
typedef struct kl_region {
    uint8_t *foundations;    /* the top of each cell's, or 0 for none, as in a chunk; NULL where it has none */
    uint8_t lowest, highest; /* of its cells' corners and foundations, whatever the water level */
} kl_region;

typedef struct kl_terrain {
    kilim_terrain_desc desc;
    int width, height;  /* in cells */
    uint8_t *heights;   /* of one more corner each way, row by row */
    kl_region *regions; /* row by row */
    int region_columns;
    uint8_t lowest, highest; /* hold those of all regions */
} kl_terrain;

/* In these, the cell lies within the map. */

static inline const kl_region *kl_terrain_region(const kl_terrain *terrain, int x, int y)
{
    return &terrain->regions[(ptrdiff_t)(y >> KL_CHUNK_SHIFT) * terrain->region_columns + (x >> KL_CHUNK_SHIFT)];
}

/* With no corner below `floor`: 0 gives the land, and the water level the surface. */
static inline kl_facet kl_terrain_facet(const kl_terrain *terrain, int x, int y, int floor)
{
    const uint8_t *upper = terrain->heights + (ptrdiff_t)y * (terrain->width + 1) + x;
    const uint8_t *lower = upper + terrain->width + 1;
    return kl_facet_of(kl_max(upper[0], floor), kl_max(upper[1], floor), kl_max(lower[1], floor),
                       kl_max(lower[0], floor));
}

/* The top of the cell's foundation, given the surface under it; 0 where it has none. */
static inline int kl_terrain_foundation(const kl_terrain *terrain, int x, int y, kl_facet surface)
{
    const uint8_t *tops = kl_terrain_region(terrain, x, y)->foundations;
    int top = tops ? tops[kl_index_in_chunk(x, y)] : 0;
    return top ? kl_max(top, surface.height + kl_slope_rise(surface.slope)) : 0;
}

/* Call it just before, and again just after, the corners or foundations of some cells change, each time with the
 * regions' bounds true. Views then repaint those cells and all that stands on them. */
void kl_map_touch_land(kilim_map *map, kilim_area cells);

#endif
