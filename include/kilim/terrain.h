/* Land with hills, on a finite isometric map of up to 16384 cells a side.
 *
 * Each corner of the grid has a height in levels, and corners that share an edge differ by at most one. Corner (x, y)
 * is the top one of cell (x, y). Positions stay in the flat map's pixels: a view stands tiles, objects and sprites on
 * the surface, which is the land, the water over it, or a foundation. A function that fails changes nothing.
 */
#ifndef KILIM_TERRAIN_H
#define KILIM_TERRAIN_H

#include <kilim/tileset.h>

KILIM_BEGIN_DECLS

#define KILIM_HEIGHT_MAX 255

/* A cell's corners that are above its lowest. STEEP: one is two levels up. There are 19 shapes. */
typedef enum kilim_slope {
    KILIM_SLOPE_FLAT = 0,
    KILIM_SLOPE_TOP = 1,    /* corner (x, y) */
    KILIM_SLOPE_RIGHT = 2,  /* (x + 1, y) */
    KILIM_SLOPE_BOTTOM = 4, /* (x + 1, y + 1) */
    KILIM_SLOPE_LEFT = 8,   /* (x, y + 1) */
    KILIM_SLOPE_STEEP = 16
} kilim_slope;

/* A shape's place among 19 pre-drawn tiles: 0 to 14 are the flags themselves, and 15 to 18 the steep ones that peak at
 * the top, right, bottom and left. 0 for flags that are no shape. */
KILIM_API int kilim_slope_index(unsigned slope);

typedef struct kilim_terrain_desc {
    int level_height;             /* map pixels, at most half the tile height; 0 means a quarter of it */
    int water_level;              /* land below it is under water, so 0 means none */
    kilim_cell water_tile;        /* flat and not flipped; it may be animated or translucent. 0 means plain blue */
    kilim_color foundation_color; /* of the walls; all zero means grey stone */
} kilim_terrain_desc;

/* Gives a map level land at height 0, or changes the settings of the land that it has. `desc` may be NULL. */
KILIM_API bool kilim_map_set_terrain(kilim_map *map, const kilim_terrain_desc *desc, kilim_error *error);

/* NULL for a map without land. Zeros that stood for defaults are filled in. */
KILIM_API const kilim_terrain_desc *kilim_map_get_terrain(const kilim_map *map);

/* False for a map without land. */
KILIM_API bool kilim_map_remove_terrain(kilim_map *map);

/* Reading. Outside the map, heights go on as they are at its edge. A map without land is level at 0. */

KILIM_API int kilim_map_get_corner_height(const kilim_map *map, int x, int y);

typedef struct kilim_land {
    int height;       /* of the lowest corner */
    unsigned slope;   /* kilim_slope flags */
    bool under_water; /* in whole or in part */
    bool has_foundation;
    int foundation_height; /* of its top */
} kilim_land;

KILIM_API kilim_land kilim_map_get_land(const kilim_map *map, int x, int y);

/* At a point in map pixels, in levels: of the land, which is continuous, and of the surface. */
KILIM_API double kilim_map_height_at(const kilim_map *map, kilim_point point);
KILIM_API double kilim_map_surface_at(const kilim_map *map, kilim_point point);

/* Arrays hold (width + 1) * (height + 1) corners, row by row. */
KILIM_API bool kilim_map_read_heights(const kilim_map *map, uint8_t *heights, kilim_error *error);

/* Changing. Each of these gives land to a map that has none. */

/* With `smoothed` NULL, it fails for a step of more than one level. Else it evens those out, and counts there the
 * corners that it had to change. */
KILIM_API bool kilim_map_write_heights(kilim_map *map, const uint8_t *heights, size_t *smoothed, kilim_error *error);

/* The same from a greyscale image file of any size, stretched over the map: black is 0 and white is `highest`. */
KILIM_API bool kilim_map_load_heights(kilim_map *map, const char *path, int highest, size_t *smoothed,
                                      kilim_error *error);

/* A file's heights may be for another size than its map, with nothing to say where they belong. Loading then guesses,
 * and warns. This gives the cells that they cover by that guess; all zero for other maps, and once they are placed. */
KILIM_API kilim_area kilim_map_get_unplaced_heights(const kilim_map *map);

/* Puts corner (0, 0) of those heights and their foundations, or else of the present ones, at corner `offset`. What then
 * lies outside the map is dropped, and the edges are continued over the rest. Fails for a map without land. */
KILIM_API bool kilim_map_place_heights(kilim_map *map, kilim_coord offset, kilim_error *error);

typedef struct kilim_reshape_options {
    /* Optional. Asked once for each cell that would change, before any does. False refuses the whole change, which
     * then fails with KILIM_ERROR_CANCELLED. It may read the map. */
    bool (*allow)(void *user, kilim_coord cell);
    void *user;
    kilim_area *changed; /* Optional. Gets the rectangle of the cells that changed. */
} kilim_reshape_options;

/* Move a rectangle of corners a level up or down, or to one height. Their neighbours follow as far as they must.
 * They fail for a corner outside the map, and for a height past 0 or KILIM_HEIGHT_MAX. `options` may be NULL. */
KILIM_API bool kilim_map_raise_land(kilim_map *map, kilim_area corners, const kilim_reshape_options *options,
                                    kilim_error *error);
KILIM_API bool kilim_map_lower_land(kilim_map *map, kilim_area corners, const kilim_reshape_options *options,
                                    kilim_error *error);
KILIM_API bool kilim_map_level_land(kilim_map *map, kilim_area corners, int height,
                                    const kilim_reshape_options *options, kilim_error *error);

/* Walls up a rectangle of cells to the height of its highest corner, or of the water, so that a building stands level.
 * The heights stay as they are. Where land later rises through a foundation, that cell's top rises with it.
 * Dry, level cells at height 0 need no walls, and get none. Adding fails for a cell outside the map.
 * Removing passes over such cells, and is false for a map without land. */
KILIM_API bool kilim_map_add_foundation(kilim_map *map, kilim_area cells, kilim_error *error);
KILIM_API bool kilim_map_remove_foundation(kilim_map *map, kilim_area cells);

KILIM_END_DECLS

#endif
