/* What a file stated that only saving needs. Each struct is a member of the map, layer, tileset or object that it
 * describes, and is copied with that. Zeroed means made in code. All that it points to lives in
 * a pool (store.h), and never changes. */
#ifndef KL_MAP_ORIGIN_H
#define KL_MAP_ORIGIN_H

#include <kilim/object.h>
#include <kilim/save.h>

typedef struct kl_kept kl_kept; /* format/kept.h */

typedef struct kl_map_origin {
    const kl_kept *kept;
    struct kl_map_rules *rules; /* of an LDtk level, or NULL. They alone do change: see map/rules.h. */
    int next_layer_id, next_object_id;
    bool crlf;
    bool has_nul;       /* in a JSON string, where the model has KL_NUL_STAND_IN */
    bool is_tiled_file; /* its path is a TMX or JSON file that holds this map alone */
} kl_map_origin;

typedef struct kl_image_origin {
    const kilim_image *image;  /* NULL where it could not be loaded */
    const char *path;          /* empty for an embedded one */
    const char *data, *format; /* of an embedded one: base64, and the kind of file that it holds */
    int width, height;         /* the image's; where it is missing, as stated */
    kilim_color transparent;
} kl_image_origin;

typedef struct kl_layer_origin {
    const kl_kept *kept;
    const kl_image_origin *image;
    kilim_encoding encoding;
    kilim_compression compression;
    int width, height; /* as stated; an infinite map's cells ignore them */
    uint32_t key;      /* see map/baseline.h */
    bool is_spare;     /* rules added it after the load, so a save leaves it out while it is empty */
} kl_layer_origin;

typedef struct kl_tile_origin {
    uint32_t id;
    const kl_image_origin *image;
    kilim_area overhang; /* the rectangle as stated, where it leaves that image; else zeroed */
} kl_tile_origin;

typedef struct kl_tileset_origin {
    const kl_kept *kept;
    const kl_kept *entry;   /* of the map's reference to its file */
    const kl_kept *of_file; /* such as its version, which have no place in a map that comes to hold the tileset */
    const kl_image_origin *image;
    const kl_tile_origin *tiles; /* those that the file lists, in its order, which is that of Tiled's palette */
    size_t tile_count;
    bool is_file; /* its path is a TSX or JSON file that it was read from */
    bool json, crlf, has_nul;
} kl_tileset_origin;

/* What an object states itself. That overrides its template even where the two agree today. */
enum {
    KL_STATES_NAME = 1 << 0,
    KL_STATES_CLASS = 1 << 1,
    KL_STATES_SIZE = 1 << 2,
    KL_STATES_ROTATION = 1 << 3,
    KL_STATES_OPACITY = 1 << 4,
    KL_STATES_VISIBLE = 1 << 5,
    KL_STATES_SHAPE = 1 << 6,
    KL_STATES_COLOR = 1 << 7 /* only in LDtk */
};

typedef struct kl_object_origin {
    const kl_kept *kept;
    const kilim_object_info *base; /* what its template states; NULL where none was loaded */
    uint32_t gid;                  /* its own, else 0 */
    uint16_t states;
    bool hidden;
} kl_object_origin;

#endif
