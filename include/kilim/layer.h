/* Layers and their cells. */
#ifndef KILIM_LAYER_H
#define KILIM_LAYER_H

#include <kilim/image.h>
#include <kilim/tileset.h>

KILIM_BEGIN_DECLS

typedef enum kilim_layer_kind {
    KILIM_LAYER_TILES,
    KILIM_LAYER_OBJECTS,
    KILIM_LAYER_IMAGE,
    KILIM_LAYER_GROUP
} kilim_layer_kind;

/* How a layer's tiles, objects and sprites are ordered. On a group, it sorts all that is in the group together.
 * A tile's float property "kilim:feet" moves its feet down by that many pixels; "kilim:extent_x", "kilim:extent_y"
 * and "kilim:height" give its box. */
typedef enum kilim_sorting {
    KILIM_SORT_NONE,         /* as Tiled draws them, with sprites in front of the tiles */
    KILIM_SORT_FEET,         /* whatever stands lower on screen is in front */
    KILIM_SORT_BOXES,        /* by the room that each takes; on maps that are not isometric, as FEET */
    KILIM_SORT_WITH_PREVIOUS /* together with the layer behind it, in that one's way, or as FEET if it has none */
} kilim_sorting;

/* A layer's own values. Through groups, offsets add up, and opacity, tint and parallax multiply. */
typedef struct kilim_layer_info {
    const char *name, *class_name;
    kilim_layer *parent; /* NULL at the top */
    const kilim_properties *properties;
    kilim_point offset; /* in map pixels */
    kilim_point parallax;
    double opacity;
    const kilim_image *image; /* IMAGE; NULL where there is none */
    int id;                   /* 0 in old files */
    kilim_layer_kind kind;
    kilim_blend blend;
    kilim_sorting sorting;
    kilim_color tint;  /* opaque white for none */
    kilim_color color; /* OBJECTS: the colour of its shapes; all zero where it is unset */
    bool visible;
    bool repeat_x, repeat_y; /* IMAGE */
    bool index_order;        /* OBJECTS: drawn in file order, not from the top down */
    bool locked;             /* for editors, which then leave its cells and objects alone; the library does not */
    kilim_own_filter filter;
} kilim_layer_info;

/* A map's top layers, and a group's children, from back to front. */
KILIM_API size_t kilim_map_layer_count(const kilim_map *map);
KILIM_API kilim_layer *kilim_map_layer_at(const kilim_map *map, size_t index);
KILIM_API size_t kilim_layer_child_count(const kilim_layer *group);
KILIM_API kilim_layer *kilim_layer_child_at(const kilim_layer *group, size_t index);

/* Walks all layers from back to front, each group before its children. Start with NULL; NULL is the end. */
KILIM_API kilim_layer *kilim_map_next_layer(const kilim_map *map, const kilim_layer *previous);

/* The first layer of that name, at any depth, or NULL. In a world, the first in any of its maps. */
KILIM_API kilim_layer *kilim_map_find_layer(const kilim_map *map, const char *name);

KILIM_API const kilim_layer_info *kilim_layer_get_info(const kilim_layer *layer);

/* build.h has the other setters. Hiding a group hides all that is in it. */
KILIM_API bool kilim_layer_set_visible(kilim_layer *layer, bool visible);
KILIM_API bool kilim_layer_set_sorting(kilim_layer *layer, kilim_sorting sorting);

/* 0 for an empty cell, for one outside the map, and on a layer of another kind. */
KILIM_API kilim_cell kilim_layer_get_cell(const kilim_layer *layer, int x, int y);

/* The cell that stands for a value in the layer "NAME.values" of an LDtk IntGrid; that cell's tile has the value as its
 * `id`. It is 0 for the value 0, and for one that the IntGrid does not define. Setting a cell of such a layer, directly
 * or through a history, redoes the auto-layers around it, which adds and frees objects of theirs. */
KILIM_API kilim_cell kilim_layer_find_value_cell(const kilim_layer *values, int value);

/* The smallest rectangle of aligned 16x16 blocks that holds all of the layer's tiles. */
KILIM_API kilim_area kilim_layer_get_used_cells(const kilim_layer *layer);

/* Walks those of the blocks that hold tiles, in no set order. Start with `*cursor` at 0; false is the end. */
KILIM_API bool kilim_layer_next_block(const kilim_layer *layer, size_t *cursor, kilim_area *block);

KILIM_END_DECLS

#endif
