/* Objects: the shapes, text and free-standing tiles of object layers. */
#ifndef KILIM_OBJECT_H
#define KILIM_OBJECT_H

#include <kilim/tileset.h>

KILIM_BEGIN_DECLS

typedef enum kilim_shape {
    KILIM_SHAPE_RECTANGLE,
    KILIM_SHAPE_ELLIPSE,
    KILIM_SHAPE_CAPSULE,
    KILIM_SHAPE_POINT,
    KILIM_SHAPE_POLYGON,
    KILIM_SHAPE_POLYLINE,
    KILIM_SHAPE_TEXT,
    KILIM_SHAPE_TILE
} kilim_shape;

typedef enum kilim_text_align {
    KILIM_TEXT_START, /* left, or top */
    KILIM_TEXT_CENTER,
    KILIM_TEXT_END,
    KILIM_TEXT_JUSTIFY
} kilim_text_align;

typedef struct kilim_text {
    const char *text, *font_family;
    int pixel_size;
    kilim_color color;
    kilim_text_align horizontal, vertical;
    bool wrap, bold, italic, underline, strikeout, kerning;
} kilim_text;

/* An object with its template applied. Position, size and points are as Tiled stores them:
 * kilim_grid_object_transform takes them to map pixels. */
typedef struct kilim_object_info {
    const char *name;
    const char *class_name;    /* its own, else its template's, else its tile's */
    const char *template_path; /* empty for none */
    kilim_layer *layer;
    const kilim_properties *properties;
    int id;
    kilim_shape shape;
    double x, y, width, height;
    double rotation; /* degrees clockwise about (x, y) */
    double opacity;
    const kilim_point *points; /* POLYGON and POLYLINE, relative to (x, y) */
    size_t point_count;
    const kilim_text *text; /* TEXT */
    const kilim_tile *tile; /* TILE; NULL where the id is unknown */
    uint32_t flips;         /* TILE: KILIM_CELL_ flags */
    bool visible;
    kilim_color color; /* the project's colour for its class, else its layer's; all zero where neither is set */
    bool hollow;       /* an editor draws its outline alone, as for a class whose "Draw fill" is off */
} kilim_object_info;

/* A layer's objects, in file order. */
KILIM_API size_t kilim_layer_object_count(const kilim_layer *layer);
KILIM_API kilim_object *kilim_layer_object_at(const kilim_layer *layer, size_t index);

/* Walks them faster than by index. Start with NULL; NULL is the end. To remove one on the way, get the next first. */
KILIM_API kilim_object *kilim_layer_next_object(const kilim_layer *layer, const kilim_object *previous);

/* The first object with that name or id in any layer, or NULL. Both search the whole map, so keep the result.
 * In a world, a name is looked for in each of its maps; an id is not, since each map has its own. */
KILIM_API kilim_object *kilim_map_find_object(const kilim_map *map, const char *name);
KILIM_API kilim_object *kilim_map_find_object_by_id(const kilim_map *map, int id);

KILIM_API const kilim_object_info *kilim_object_get_info(const kilim_object *object);

/* A tile object's tile and flips as a cell, also where its tileset is missing. 0 where the map has no gid for it. */
KILIM_API kilim_cell kilim_object_get_cell(const kilim_object *object);

/* In its layer's map pixels, on every orientation. */
KILIM_API kilim_point kilim_object_get_position(const kilim_object *object);

KILIM_API bool kilim_object_set_visible(kilim_object *object, bool visible);

KILIM_END_DECLS

#endif
