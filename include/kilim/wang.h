/* Autotiling with Wang sets. Painting colours the corners and sides of cells, and lays rings of the terrains that lead
 * to those around it. Each cell then shows a tile with its colours, flipped or turned if its tileset allows that.
 * Where the set has none it shows the nearest, and the layer remembers what was wanted, though a saved file does not.
 * The order of painting matters only where two terrains lie too close for those between them. */
#ifndef KILIM_WANG_H
#define KILIM_WANG_H

#include <kilim/tileset.h>

KILIM_BEGIN_DECLS

/* A cell's places, as bits in the order of kilim_wang_tile's colours. On isometric, staggered and hexagonal maps,
 * "top" is the side at the upper right. */
typedef enum kilim_wang_place {
    KILIM_WANG_TOP = 1,
    KILIM_WANG_TOP_RIGHT = 2,
    KILIM_WANG_RIGHT = 4,
    KILIM_WANG_BOTTOM_RIGHT = 8,
    KILIM_WANG_BOTTOM = 16,
    KILIM_WANG_BOTTOM_LEFT = 32,
    KILIM_WANG_LEFT = 64,
    KILIM_WANG_TOP_LEFT = 128,
    KILIM_WANG_WHOLE_CELL = 255
} kilim_wang_place;

typedef struct kilim_wang_brush {
    const kilim_tileset *tileset;
    const kilim_wang_set *set; /* one of the tileset's */
    int color;                 /* from 1; 0 erases */
} kilim_wang_brush;

/* Colours places of a cell, also in the neighbours that share them, and lays the transitions around them. Places that
 * the set has no use for are skipped. Without memory, some of those cells may have been painted. */
KILIM_API bool kilim_layer_paint_wang(kilim_layer *layer, kilim_coord cell, unsigned places,
                                      const kilim_wang_brush *brush, kilim_error *error);

/* The same for many corners, and far quicker than one by one: for land that a game generates. `painted` has a flag for
 * each corner of the area, row by row, and corner (x, y) is the top left one of cell (x, y). A side is painted where
 * both its ends are. Fails on a staggered or hexagonal map, and past 2^26 corners. */
KILIM_API bool kilim_layer_paint_wang_corners(kilim_layer *layer, kilim_area corners, const bool *painted,
                                              const kilim_wang_brush *brush, kilim_error *error);

/* A cell whose combination of colours the set lacks. */
typedef struct kilim_wang_gap {
    kilim_coord cell;
    const kilim_wang_set *set;
    uint8_t colors[8];
} kilim_wang_gap;

/* How many gaps painting has left in a layer. Up to `capacity` of them are written to `gaps`, in no set order. */
KILIM_API size_t kilim_layer_find_wang_gaps(const kilim_layer *layer, kilim_wang_gap *gaps, size_t capacity);

/* Call it at the end of a stroke with a corner set. Round each gap that has no bare corner, it changes a few
 * corners so that all cells have a tile, and those of the brush's colour only where there is no other way. The layer
 * then no longer remembers what was wanted there. Without memory, some gaps may have been closed. */
KILIM_API bool kilim_layer_close_wang_gaps(kilim_layer *layer, const kilim_wang_brush *brush, kilim_error *error);

KILIM_END_DECLS

#endif
