/* A map's land: the heights of its corners, and its foundations. */
#ifndef KL_MAP_TERRAIN_H
#define KL_MAP_TERRAIN_H

#include "grid/slope.h"
#include "map/map.h"

/* The land of one chunk's cells. */
typedef struct kl_region {
    uint8_t *foundations;    /* for each cell, row by row: its foundation's height, or 0; NULL where none has one */
    uint8_t lowest, highest; /* of its cells' corners and foundations, whatever the water level */
} kl_region;

typedef struct kl_terrain {
    kilim_terrain_desc desc;
    int width, height;  /* in cells */
    uint8_t *heights;   /* (width + 1) * (height + 1) corners, row by row */
    kl_region *regions; /* row by row */
    int region_columns;
    uint8_t lowest, highest; /* of all regions */
    /* How many regions have each height as a bound, so that a change finds those two without visiting them all. */
    uint32_t bound_counts[KILIM_HEIGHT_MAX + 1];
    /* The land as the map's file had it, if that was of another size and nothing said where it belongs; else NULL. */
    struct kl_terrain *unplaced;
    kilim_coord guess; /* where loading put it */
    bool has_notes;    /* it is the baseline's land, and the map has a note of each chunk that has changed */
    kilim_terrain_desc baseline_desc;
} kl_terrain;

/* In these, the cell lies within the map. */

static inline const kl_region *kl_terrain_region(const kl_terrain *terrain, int x, int y)
{
    return &terrain->regions[(ptrdiff_t)(y >> KL_CHUNK_SHIFT) * terrain->region_columns + (x >> KL_CHUNK_SHIFT)];
}

/* A cell's height and slope, with lower corners raised to `floor`: 0 for the land, the water level for the surface. */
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

/* The height of the surface in the middle of the cell. */
static inline double kl_terrain_middle(const kl_terrain *terrain, int x, int y)
{
    kl_facet surface = kl_terrain_facet(terrain, x, y, terrain->desc.water_level);
    int top = kl_terrain_foundation(terrain, x, y, surface);
    return top ? top : surface.height + kl_slope_height(surface.slope, 0.5, 0.5);
}

static inline size_t kl_terrain_corner_count(const kl_terrain *terrain)
{
    return (size_t)(terrain->width + 1) * (size_t)(terrain->height + 1);
}

static inline uint8_t *kl_terrain_corner(const kl_terrain *terrain, int x, int y)
{
    return terrain->heights + (ptrdiff_t)y * (terrain->width + 1) + x;
}

static inline kilim_area kl_terrain_cells(const kl_terrain *terrain)
{
    return (kilim_area){0, 0, terrain->width, terrain->height};
}

/* The cells of the region in that column and row. */
static inline kilim_area kl_terrain_region_cells(const kl_terrain *terrain, int column, int row)
{
    return kl_area_intersection(kl_area_scaled((kilim_area){column, row, 1, 1}, KL_CHUNK_SIDE),
                                kl_terrain_cells(terrain));
}

/* The columns and rows of the regions that some cells lie in. */
static inline kilim_area kl_regions_of(kilim_area cells)
{
    if (kl_area_is_empty(cells)) return (kilim_area){0};
    int x = cells.x >> KL_CHUNK_SHIFT, y = cells.y >> KL_CHUNK_SHIFT;
    return (kilim_area){x, y, ((cells.x + cells.width + KL_CHUNK_MASK) >> KL_CHUNK_SHIFT) - x,
                        ((cells.y + cells.height + KL_CHUNK_MASK) >> KL_CHUNK_SHIFT) - y};
}

/* Fails for a map that cannot have land. */
bool kl_check_land(const kilim_map *map, kilim_error *error);

kilim_terrain_desc kl_terrain_defaults(const kilim_grid *grid);

/* Level land without settings. NULL without memory. */
kl_terrain *kl_terrain_create(int width, int height, const kilim_allocator *allocator);

/* A copy of `old` in the map's size, moved by `offset` and continued at its edges. NULL on failure. */
kl_terrain *kl_terrain_fit(const kilim_map *map, const kl_terrain *old, kilim_coord offset, kilim_error *error);

/* The land that kilim_map_place_heights would give the map. NULL on failure. */
kl_terrain *kl_terrain_placed(const kilim_map *map, kilim_coord offset, kilim_error *error);

void kl_terrain_destroy(kl_terrain *terrain, const kilim_allocator *allocator);

/* The map's land, or else new land. Once it is known whether the change can be made, the second function gives new
 * land to the map or destroys it, and returns `keep`. */
kl_terrain *kl_terrain_to_change(const kilim_map *map, kilim_error *error);
bool kl_map_keep_terrain(kilim_map *map, kl_terrain *terrain, bool keep);

/* Fails, naming `file`, for corners that share an edge and differ by more than a level. */
bool kl_check_steps(const uint8_t *heights, int columns, int rows, kilim_error_code code, const char *file,
                    kilim_error *error);

/* Updates `lowest` and `highest` after these cells' corners or foundations have changed. */
void kl_terrain_measure(kl_terrain *terrain, kilim_area cells);

/* Sets the foundations of some cells, row by row, and leaves kl_terrain_measure to the caller. False without memory. */
bool kl_terrain_write_foundations(kl_terrain *terrain, const kilim_allocator *allocator, kilim_area cells,
                                  const uint8_t *tops);
void kl_terrain_read_foundations(const kl_terrain *terrain, kilim_area cells, uint8_t *tops);

/* For undoing: a patch is the corners of some cells within the map, then their foundations, each row by row.
 * A patch must fit the land around it when it is restored. That fails only without memory, and then changes nothing. */
size_t kl_land_patch_size(kilim_area cells);
bool kl_land_patch_fits(const kl_terrain *terrain, kilim_area cells, const uint8_t *patch);
void kl_map_read_land(const kilim_map *map, kilim_area cells, uint8_t *patch);
bool kl_map_restore_land(kilim_map *map, kilim_area cells, const uint8_t *patch);

/* What raising, lowering and levelling share: a rectangle of corners goes to `height`, or by that much. */
typedef struct kl_reshape {
    kilim_area corners;
    int height;
    bool relative;
} kl_reshape;

bool kl_map_reshape(kilim_map *map, kl_reshape reshape, const kilim_reshape_options *options, kilim_error *error);

/* The cells that it would change on a map with land; none where it would fail. */
kilim_area kl_map_reshape_reach(const kilim_map *map, kl_reshape reshape);

/* These serve any map, with land or without, and any cells. */

static inline int kl_level_height(const kilim_map *map)
{
    return map->terrain ? map->terrain->desc.level_height : 0;
}

static inline kl_levels kl_terrain_levels(const kl_terrain *terrain, int lowest, int highest)
{
    return (kl_levels){kl_max(lowest, terrain->desc.water_level), kl_max(highest, terrain->desc.water_level)};
}

static inline kl_levels kl_map_levels(const kilim_map *map)
{
    const kl_terrain *terrain = map->terrain;
    return terrain ? kl_terrain_levels(terrain, terrain->lowest, terrain->highest) : (kl_levels){0};
}

/* The lowest and highest surface in the chunk that holds a cell. */
static inline kl_levels kl_map_region_levels(const kilim_map *map, int x, int y)
{
    const kl_terrain *terrain = map->terrain;
    bool inside = terrain && x >= 0 && y >= 0 && x < terrain->width && y < terrain->height;
    if (!inside) return kl_map_levels(map);
    const kl_region *region = kl_terrain_region(terrain, x, y);
    return kl_terrain_levels(terrain, region->lowest, region->highest);
}

/* Rises whenever the land may have changed, and is never 0. */
static inline uint64_t kl_land_version(const kilim_map *map)
{
    return 1 + map->revision + kl_map_const_top(map)->changes.count_of[KL_CHANGE_LAND];
}

/* How far the land lifts an object or sprite, in pixels. */
static inline double kl_actor_lift(const kilim_map *map, const kl_actor *actor)
{
    if (!map->terrain || actor->is_airborne) return 0;
    if (actor->land_version == kl_land_version(map)) return actor->lift;
    return kilim_map_surface_at(map, actor->feet) * kl_level_height(map);
}

/* Call it just before, and again just after, the corners or foundations of some cells change, each time with the
 * regions' bounds true. Views then repaint those cells and all that stands on them. */
void kl_map_touch_land(kilim_map *map, kilim_area cells);

#endif
