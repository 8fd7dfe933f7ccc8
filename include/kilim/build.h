/* Making a map in code, and changing any map. Its views show each change at their next draw.
 *
 * Text and arrays are copied. A function that fails changes nothing, unless it says otherwise. One with no `error`
 * is false for a layer of the wrong kind, and for a number that is not finite or is past 1e11.
 */
#ifndef KILIM_BUILD_H
#define KILIM_BUILD_H

#include <kilim/grid.h>
#include <kilim/layer.h>
#include <kilim/load.h>
#include <kilim/object.h>
#include <kilim/property.h>

KILIM_BEGIN_DECLS

typedef struct kilim_map_desc {
    kilim_grid grid;
    bool infinite;             /* cells may lie anywhere within 2^28 of (0, 0) */
    kilim_color background;    /* all zero for none */
    kilim_allocator allocator; /* also serves the map's views, colliders and pathfinders */
    kilim_file_reader reader;  /* for the images and tilesets that are loaded later */
    kilim_limits limits;       /* these three are as in kilim_load_options */
    const char *confine_to;
    bool png_only;
} kilim_map_desc;

/* A map with no layers and no tilesets. The caller destroys it. */
KILIM_API kilim_map *kilim_map_create(const kilim_map_desc *desc, kilim_error *error);

KILIM_API bool kilim_map_set_background(kilim_map *map, kilim_color background);

/* Gives a finite map another size in cells, with what was at cell (0, 0) at `offset`. Cells and heights that no
 * longer fit are dropped; objects and image layers move along, and are all kept. An odd offset along a stagger axis
 * flips `stagger_even`, so that the same cells stay the shifted ones. */
KILIM_API bool kilim_map_resize(kilim_map *map, int width, int height, kilim_coord offset, kilim_error *error);

/* Changes the size of the cells. Objects keep the coordinates that they are stored in. */
KILIM_API bool kilim_map_set_tile_size(kilim_map *map, int width, int height, kilim_error *error);

/* Takes a map out of its world, and frees it with its layers and sprites. Its images and tilesets go too, once nothing
 * else in the world shows them. A view, history, collider or pathfinder that was made for the member itself keeps it
 * in memory until that is destroyed. False for a map that is no member. */
KILIM_API bool kilim_map_remove_member(kilim_map *member);

/* Images. The map keeps them until they are removed; they serve its tilesets, layers, scenery and sprites. Other maps
 * refuse them, unless they are of the same world. */

typedef enum kilim_alpha {
    KILIM_ALPHA_PREMULTIPLIED, /* as Kilim draws */
    KILIM_ALPHA_STRAIGHT       /* as image files have it */
} kilim_alpha;

/* Reads a file once: the same path gives the same image. */
KILIM_API kilim_image *kilim_map_load_image(kilim_map *map, const char *path, kilim_error *error);

KILIM_API kilim_image *kilim_map_add_image(kilim_map *map, const kilim_pixels *pixels, kilim_alpha alpha,
                                           kilim_error *error);

/* Overwrites the part of an image whose top-left corner is (x, y). Fails unless `pixels` fit there. */
KILIM_API bool kilim_map_update_image(kilim_map *map, kilim_image *image, int x, int y, const kilim_pixels *pixels,
                                      kilim_alpha alpha, kilim_error *error);

/* Reads an image's file again. If it still has the same size, the image takes the new pixels and is returned. If not,
 * it stays as it is, and the result is a new image, which the same path gives from then on. */
KILIM_API const kilim_image *kilim_map_reload_image(kilim_map *map, const kilim_image *image, kilim_error *error);

/* Lets go of an image that was added or loaded, or that came with an image layer. It is freed as soon as no tileset,
 * layer, object, sprite or step of a history shows it, so the pointer is void from then on. Its scenery tiles go with
 * the last object or sprite that shows them. On a world, this holds for its members too. False where it was not kept.
 */
KILIM_API bool kilim_map_remove_image(kilim_map *map, const kilim_image *image);

/* Tilesets. Each takes the ids after those in use, from 1. A tile's cell is its tileset's first_gid plus its id. */

typedef struct kilim_tileset_desc {
    const kilim_image *image;
    const char *name;
    int tile_width, tile_height; /* 0: the map's */
    int margin, spacing;
    kilim_coord tile_offset;
    kilim_alignment object_alignment;
    bool fit_to_grid, preserve_aspect;
} kilim_tileset_desc;

/* Cuts an image into tiles, numbered row by row. Fails unless one fits. */
KILIM_API const kilim_tileset *kilim_map_add_tileset(kilim_map *map, const kilim_tileset_desc *desc,
                                                     kilim_error *error);

/* Adds the tileset in a TSX or JSON file, unless the map has it already. A missing image is a warning on the map. */
KILIM_API const kilim_tileset *kilim_map_load_tileset(kilim_map *map, const char *path, kilim_error *error);

/* Fails while a cell, an object or the water shows one of its tiles. Other tilesets keep their ids. It is freed once
 * no sprite or other member of the world has it, and takes with it the images that were loaded for it alone. */
KILIM_API bool kilim_map_remove_tileset(kilim_map *map, const kilim_tileset *tileset, kilim_error *error);

/* A tileset that has grown since the map was saved may have tiles whose ids are the next one's, and so no cell. This
 * moves later tilesets up, with their cells, as Tiled does. */
KILIM_API bool kilim_map_renumber_tilesets(kilim_map *map, kilim_error *error);

/* A drawer goes by it (kilim_map_set_drawer). NULL means none. The tile's properties stay as they are. */
KILIM_API bool kilim_map_set_tile_class(kilim_map *map, kilim_cell tile, const char *class_name, kilim_error *error);

/* Each frame names a tile of the same tileset. No frames make the tile still. */
KILIM_API bool kilim_map_set_tile_animation(kilim_map *map, kilim_cell tile, const kilim_animation_frame *frames,
                                            size_t frame_count, kilim_error *error);

/* Adds a polygon of three or more points, in the tile's own pixels, to its collision shapes. */
KILIM_API bool kilim_map_add_tile_shape(kilim_map *map, kilim_cell tile, const kilim_point *points, size_t point_count,
                                        kilim_error *error);

KILIM_API bool kilim_map_clear_tile_shapes(kilim_map *map, kilim_cell tile, kilim_error *error);

/* Layers. */

/* An empty layer in front of all others. `name` may be NULL. A world has no cells, and so takes no
 * tile layers; kilim_world_place_layer puts its others among those of its maps. */
KILIM_API kilim_layer *kilim_map_add_layer(kilim_map *map, kilim_layer_kind kind, const char *name, kilim_error *error);

/* Moves a layer into a group of its map, or to the top level if `group` is NULL, where it then has that index.
 * Any index past the end means in front. Fails for a group within the layer itself, and past 256 levels. */
KILIM_API bool kilim_layer_move(kilim_layer *layer, kilim_layer *group, size_t index, kilim_error *error);

/* Frees it, with its children, objects and sprites; pointers to them are void from then on. */
KILIM_API bool kilim_layer_remove(kilim_layer *layer);

KILIM_API bool kilim_layer_set_name(kilim_layer *layer, const char *name, kilim_error *error);
KILIM_API bool kilim_layer_set_offset(kilim_layer *layer, double x, double y);
KILIM_API bool kilim_layer_set_parallax(kilim_layer *layer, double x, double y);
KILIM_API bool kilim_layer_set_opacity(kilim_layer *layer, double opacity); /* held to 0..1 */
KILIM_API bool kilim_layer_set_tint(kilim_layer *layer, kilim_color tint);
KILIM_API bool kilim_layer_set_filter(kilim_layer *layer, kilim_own_filter filter);

/* In Tiled a group's mode does nothing, so a group is refused any new one but NORMAL. Set those of its layers. */
KILIM_API bool kilim_layer_set_blend(kilim_layer *layer, kilim_blend blend);

KILIM_API bool kilim_layer_set_image(kilim_layer *layer, const kilim_image *image);      /* IMAGE; NULL for none */
KILIM_API bool kilim_layer_set_repeat(kilim_layer *layer, bool repeat_x, bool repeat_y); /* IMAGE */
KILIM_API bool kilim_layer_set_index_order(kilim_layer *layer, bool index_order);        /* OBJECTS */

/* What can be changed of a layer: get them, change some, and set them. */
typedef struct kilim_layer_values {
    const char *name, *class_name;
    kilim_point offset, parallax;
    double opacity;
    const kilim_image *image; /* IMAGE */
    kilim_blend blend;
    kilim_sorting sorting;
    kilim_color tint;
    bool visible, locked;
    bool repeat_x, repeat_y; /* IMAGE */
    kilim_own_filter filter;
} kilim_layer_values;

KILIM_API kilim_layer_values kilim_layer_get_values(const kilim_layer *layer);
KILIM_API bool kilim_layer_set_values(kilim_layer *layer, const kilim_layer_values *values, kilim_error *error);

/* Cells. An array holds an area row by row. */

/* Both fail for a cell outside a finite map. Without memory, either all the cells are written or none is. */
KILIM_API bool kilim_layer_set_cell(kilim_layer *layer, int x, int y, kilim_cell cell, kilim_error *error);
KILIM_API bool kilim_layer_write_cells(kilim_layer *layer, kilim_area area, const kilim_cell *cells,
                                       kilim_error *error);

/* Cells outside the map read as 0. */
KILIM_API bool kilim_layer_read_cells(const kilim_layer *layer, kilim_area area, kilim_cell *cells, kilim_error *error);

/* A block of cells, row by row. Its empty cells are holes, through which the layer stays as it is. */
typedef struct kilim_pattern {
    /* With kilim_layer_read_cells, the area that was copied. Where it lay matters only on staggered and hexagonal
     * maps, on which a pattern keeps its shape wherever it goes. */
    kilim_area area;
    const kilim_cell *cells;
} kilim_pattern;

/* These three leave out what lies outside a finite map, and cover at most 2^26 cells. */

/* Stamps or pastes a pattern, with its first cell at `at`. */
KILIM_API bool kilim_layer_stamp(kilim_layer *layer, kilim_coord at, const kilim_pattern *pattern, kilim_error *error);

/* Repeats a pattern over a rectangle, from its first cell. */
KILIM_API bool kilim_layer_fill_rectangle(kilim_layer *layer, kilim_area area, const kilim_pattern *pattern,
                                          kilim_error *error);

/* Repeats a pattern over the cells that equal `start` and are joined to it by their sides, within an area.
 * All zero means the map, or on an infinite map the layer's used cells. */
KILIM_API bool kilim_layer_flood_fill(kilim_layer *layer, kilim_coord start, kilim_area within,
                                      const kilim_pattern *pattern, kilim_error *error);

/* Objects. Positions are in the layer's map pixels, on every orientation. */

/* Stands an image, or its part `source` (all zero for the whole), on an object layer, with the middle of its bottom
 * edge at (x, y). It is a tile object, whose tile the map keeps in a tileset named "scenery". */
KILIM_API kilim_object *kilim_layer_add_scenery(kilim_layer *layer, const kilim_image *image, kilim_area source,
                                                double x, double y, kilim_error *error);

/* The same for one of the map's tiles, which may be flipped. Its tileset's object_alignment is the point at (x, y). */
KILIM_API kilim_object *kilim_layer_add_tile_object(kilim_layer *layer, kilim_cell tile, double x, double y,
                                                    kilim_error *error);

/* Any shape but a TILE, such as a trigger or a wall. As in Tiled, the box's width and height lie along the axes of an
 * isometric or oblique map (kilim_grid_object_transform). A point has neither. A POLYGON starts as the box's corners,
 * a POLYLINE as its diagonal and a TEXT as empty: kilim_object_set_values gives them their own. */
KILIM_API kilim_object *kilim_layer_add_shape(kilim_layer *layer, kilim_shape shape, kilim_rect box,
                                              kilim_error *error);

/* Both are false for a tile's collision shape. Removing frees the object. */
KILIM_API bool kilim_object_move_to(kilim_object *object, double x, double y);
KILIM_API bool kilim_object_remove(kilim_object *object);

/* A copy with an id of its own, last in `layer`. The original is of the same map. */
KILIM_API kilim_object *kilim_object_copy(const kilim_object *original, kilim_layer *layer, kilim_error *error);

/* Makes it the last of another layer of its map, or of its own. */
KILIM_API bool kilim_object_transfer(kilim_object *object, kilim_layer *layer, kilim_error *error);

/* What can be changed of an object: get them, change some, and set them. */
typedef struct kilim_object_values {
    const char *name, *class_name;
    kilim_point position; /* in the layer's map pixels */
    double width, height, rotation;
    uint32_t flips; /* TILE: KILIM_CELL_FLIP_X and KILIM_CELL_FLIP_Y */
    bool visible;
    const kilim_point *points; /* POLYGON and POLYLINE, as in kilim_object_info; NULL leaves them as they are */
    size_t point_count;
    const kilim_text *text; /* TEXT; NULL leaves it as it is */
} kilim_object_values;

KILIM_API kilim_object_values kilim_object_get_values(const kilim_object *object);
KILIM_API bool kilim_object_set_values(kilim_object *object, const kilim_object_values *values, kilim_error *error);

/* Properties. Each setter adds one, or replaces the one of that name. It reads `name`, `type` and the field that holds
 * that type's value, and for a CLASS `type_name`. The `members` of a CLASS or LIST are copied: they may be NULL,
 * another property's, or made by kilim_properties_create. They nest at most 64 deep. */

KILIM_API bool kilim_map_set_property(kilim_map *map, const kilim_property *property, kilim_error *error);
KILIM_API bool kilim_layer_set_property(kilim_layer *layer, const kilim_property *property, kilim_error *error);
KILIM_API bool kilim_object_set_property(kilim_object *object, const kilim_property *property, kilim_error *error);
KILIM_API bool kilim_map_set_tile_property(kilim_map *map, kilim_cell tile, const kilim_property *property,
                                           kilim_error *error);

/* An inherited property of that name shows again. A name that the owner does not set is no failure. */
KILIM_API bool kilim_map_remove_property(kilim_map *map, const char *name, kilim_error *error);
KILIM_API bool kilim_layer_remove_property(kilim_layer *layer, const char *name, kilim_error *error);
KILIM_API bool kilim_object_remove_property(kilim_object *object, const char *name, kilim_error *error);
KILIM_API bool kilim_map_remove_tile_property(kilim_map *map, kilim_cell tile, const char *name, kilim_error *error);

/* A set with copies of `items`, to give as `members`. A list's items need no names. The caller destroys it, which it
 * may do as soon as the property is set. */
KILIM_API const kilim_properties *kilim_properties_create(kilim_map *map, const kilim_property *items, size_t count,
                                                          kilim_error *error);
KILIM_API void kilim_properties_destroy(kilim_map *map, const kilim_properties *properties);

KILIM_END_DECLS

#endif
