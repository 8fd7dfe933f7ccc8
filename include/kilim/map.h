/* A map as a whole. A world is a map without cells, whose members are maps: see world.h. */
#ifndef KILIM_MAP_H
#define KILIM_MAP_H

#include <kilim/grid.h>

KILIM_BEGIN_DECLS

typedef struct kilim_map_info {
    const char *path, *class_name;
    kilim_grid grid; /* a world has no cells, and tiles of 1x1 */
    bool infinite;
    bool world;
    kilim_point position;   /* where a member lies in its world, in map pixels */
    kilim_color background; /* all zero for none */
    kilim_point parallax_origin;
    const kilim_properties *properties;
    const char *name;    /* an LDtk level's identifier, else the file's name without its extension */
    bool wrap_x, wrap_y; /* see wrap.h */
} kilim_map_info;

typedef enum kilim_warning_kind {
    KILIM_WARNING_OTHER,
    KILIM_WARNING_MISSING_FILE,
    KILIM_WARNING_BAD_FILE,
    KILIM_WARNING_UNSUPPORTED_IMAGE, /* of a format that an editor shows and Kilim does not */
    KILIM_WARNING_UNKNOWN_TILE,
    /* Only a load with `audit` looks for these. A sheet whose columns have changed always gets IMAGE_SIZE. */
    KILIM_WARNING_PATH_CASE, /* a path that leads to its file only where case is ignored */
    KILIM_WARNING_ABSOLUTE_PATH,
    KILIM_WARNING_IMAGE_SIZE, /* the stated size is not the image's */
    KILIM_WARNING_DANGLING_REFERENCE,
    KILIM_WARNING_DUPLICATE_ID,
    KILIM_WARNING_OVERLAPPING_GIDS,   /* a tileset has grown into the gids of the next, which hides its last tiles */
    KILIM_WARNING_OUTSIDE_REPOSITORY, /* a path that leads out of the Git repository that holds the map */
    /* Every load looks for these. */
    KILIM_WARNING_BAD_VALUE,       /* a malformed number or a wrong kilim: property was ignored; a save keeps it */
    KILIM_WARNING_UNPLACED_HEIGHTS /* see kilim_map_get_unplaced_heights */
} kilim_warning_kind;

/* Something that was wrong with a map that still loaded, such as a missing image. */
typedef struct kilim_warning {
    kilim_error_code code;
    int line; /* from 1; 0 where no line is at fault */
    const char *file, *cause;
    const char *message; /* ready to print: "file:line: cause" */
    kilim_warning_kind kind;
    const char *left_out; /* the file that could not be loaded, else empty */
} kilim_warning;

typedef enum kilim_bounds {
    KILIM_BOUNDS_GRID,   /* the cells, with their land; on an infinite map, those in use */
    KILIM_BOUNDS_LAYERS, /* also image layers and layer offsets: tmxrasterizer's canvas */
    KILIM_BOUNDS_ART     /* also every visible tile and object, whole; this one visits all cells */
} kilim_bounds;

/* Frees the map and all that it handed out. While a view, history, collider or other thing that was made for it is
 * left, that still works, and the last of them frees the map. NULL is fine. A member goes with its world. */
KILIM_API void kilim_map_destroy(kilim_map *map);

KILIM_API const kilim_map_info *kilim_map_get_info(const kilim_map *map);

/* What the map or world covers, in whole map pixels. */
KILIM_API kilim_rect kilim_map_get_bounds(const kilim_map *map, kilim_bounds bounds);

/* A world's maps, from back to front. Each can also be given a view of its own. */
KILIM_API size_t kilim_map_member_count(const kilim_map *world);
KILIM_API kilim_map *kilim_map_member_at(const kilim_map *world, size_t index);

/* Warnings from loading. A world and its members share one list. */
KILIM_API size_t kilim_map_warning_count(const kilim_map *map);
KILIM_API const kilim_warning *kilim_map_warning_at(const kilim_map *map, size_t index);

/* The paths that loading read or missed, each once: what to watch for changes, or to ship. Shared like warnings. */
KILIM_API size_t kilim_map_file_count(const kilim_map *map);
KILIM_API const char *kilim_map_file_at(const kilim_map *map, size_t index);

/* The one of those paths that leads to the same file as `path`, through any links, else NULL. Ask before you write a
 * file of your own; Kilim's saves do. It is always NULL for a map that has a file reader. */
KILIM_API const char *kilim_map_find_file(const kilim_map *map, const char *path);

KILIM_END_DECLS

#endif
