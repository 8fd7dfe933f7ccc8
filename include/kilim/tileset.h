/* Tilesets, their tiles, and their Wang sets. */
#ifndef KILIM_TILESET_H
#define KILIM_TILESET_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

/* What a cell holds, as in Tiled's files: a global tile id (0 for nothing) and four flags. */
typedef uint32_t kilim_cell;
#define KILIM_CELL_FLIP_X 0x80000000U
#define KILIM_CELL_FLIP_Y 0x40000000U
#define KILIM_CELL_FLIP_DIAGONAL 0x20000000U /* on hexagonal maps, a turn of 60 degrees */
#define KILIM_CELL_TURN_120 0x10000000U      /* hexagonal maps only */
#define KILIM_CELL_GID 0x0FFFFFFFU

/* The point of a tile object's box that sits on its position. */
typedef enum kilim_alignment {
    KILIM_ALIGN_UNSPECIFIED, /* bottom on isometric maps, bottom-left on all others */
    KILIM_ALIGN_TOP_LEFT,
    KILIM_ALIGN_TOP,
    KILIM_ALIGN_TOP_RIGHT,
    KILIM_ALIGN_LEFT,
    KILIM_ALIGN_CENTER,
    KILIM_ALIGN_RIGHT,
    KILIM_ALIGN_BOTTOM_LEFT,
    KILIM_ALIGN_BOTTOM,
    KILIM_ALIGN_BOTTOM_RIGHT
} kilim_alignment;

typedef struct kilim_tileset_info {
    const char *name, *class_name;
    const char *path; /* empty for a tileset inside the map's file */
    uint32_t first_gid;
    int tile_width, tile_height, margin, spacing, columns;
    const kilim_image *image; /* the sheet; NULL for a collection, or where the file is missing */
    kilim_coord tile_offset;  /* pixels added when drawing */
    kilim_alignment object_alignment;
    bool fit_to_grid;     /* tiles are drawn at the map's tile size, not their own */
    bool preserve_aspect; /* a tile drawn at another size keeps its proportions */
    const kilim_properties *properties;
    /* The cell size of a tileset whose orientation is isometric, else zero. Its collision shapes are then placed like
     * the objects of an isometric map with one such cell, which lies at the bottom-left corner of the tile. */
    kilim_coord isometric_grid;
    /* What Wang painting may do to a tile, and whether it does so only where no tile fits as it is. */
    bool may_flip_x, may_flip_y, may_rotate, prefers_untransformed;
} kilim_tileset_info;

typedef struct kilim_animation_frame {
    uint32_t tile_id; /* in the same tileset */
    int milliseconds;
} kilim_animation_frame;

typedef struct kilim_tile {
    const kilim_tileset *tileset;
    uint32_t id; /* within its tileset */
    const char *class_name;
    const kilim_image *image; /* NULL where the file is missing */
    kilim_area source;        /* the tile's part of the image */
    double probability;
    const kilim_animation_frame *frames;
    size_t frame_count;
    const kilim_layer *collision; /* an object layer in the tile's own pixels (but see isometric_grid), or NULL */
    const kilim_properties *properties;
} kilim_tile;

typedef enum kilim_wang_type {
    KILIM_WANG_CORNER,
    KILIM_WANG_EDGE,
    KILIM_WANG_MIXED
} kilim_wang_type;

typedef struct kilim_wang_color {
    const char *name, *class_name;
    kilim_color color;
    int tile_id; /* the tile that stands for it, or -1 */
    double probability;
    const kilim_properties *properties;
} kilim_wang_color;

typedef struct kilim_wang_tile {
    uint32_t tile_id;
    uint8_t colors[8]; /* clockwise from the top edge; 0 is none, and n is the set's colors[n - 1] */
} kilim_wang_tile;

/* The terrains of files older than Tiled 1.5 are one corner set. */
typedef struct kilim_wang_set {
    const char *name, *class_name;
    kilim_wang_type type;
    int tile_id; /* the tile that stands for it, or -1 */
    const kilim_wang_color *colors;
    size_t color_count;
    const kilim_wang_tile *tiles;
    size_t tile_count;
    const kilim_properties *properties;
} kilim_wang_set;

/* A map's tilesets, by rising first_gid. */
KILIM_API size_t kilim_map_tileset_count(const kilim_map *map);
KILIM_API const kilim_tileset *kilim_map_tileset_at(const kilim_map *map, size_t index);

/* The tile that a cell shows, whatever its flags; NULL for an empty cell or an unknown id. */
KILIM_API const kilim_tile *kilim_map_find_tile(const kilim_map *map, kilim_cell cell);

/* The first tile of that class, or NULL. It searches all tilesets, so keep the result. */
KILIM_API const kilim_tile *kilim_map_find_tile_by_class(const kilim_map *map, const char *class_name);

/* What a cell holds to show a tile. 0 for a tile whose tileset the map does not list, as a template's may be. */
KILIM_API kilim_cell kilim_map_cell_of(const kilim_map *map, const kilim_tile *tile);

KILIM_API const kilim_tileset_info *kilim_tileset_get_info(const kilim_tileset *tileset);

/* The path of the tileset's own file, or else of the first of its images, that could not be read; NULL for none. */
KILIM_API const char *kilim_tileset_find_missing_file(const kilim_tileset *tileset);

/* A tileset's tiles, by rising id. A collection's ids may have gaps. */
KILIM_API size_t kilim_tileset_tile_count(const kilim_tileset *tileset);
KILIM_API const kilim_tile *kilim_tileset_tile_at(const kilim_tileset *tileset, size_t index);
KILIM_API const kilim_tile *kilim_tileset_find_tile(const kilim_tileset *tileset, uint32_t id);

KILIM_API size_t kilim_tileset_wang_set_count(const kilim_tileset *tileset);
KILIM_API const kilim_wang_set *kilim_tileset_wang_set_at(const kilim_tileset *tileset, size_t index);

/* The tile that an animated one shows at that time; a still tile gives itself, a frame with an unknown id NULL. */
KILIM_API const kilim_tile *kilim_tile_animate(const kilim_tile *tile, double seconds);

KILIM_END_DECLS

#endif
