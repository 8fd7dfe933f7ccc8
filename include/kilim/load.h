/* Loading maps and worlds. Any thread may load at any time. */
#ifndef KILIM_LOAD_H
#define KILIM_LOAD_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

/* Where files come from: an archive, a phone's assets, memory. A zeroed struct means the file system.
 * Paths use forward slashes, with "." and "x/.." resolved. Several files may be open at once. */
typedef struct kilim_file_reader {
    /* A handle, or NULL where there is no such file. */
    void *(*open)(void *user, const char *path);
    /* Reads up to `size` bytes and returns how many: 0 at the end, -1 on a fault. */
    ptrdiff_t (*read)(void *user, void *file, void *buffer, size_t size);
    void (*close)(void *user, void *file);
    /* Optional. Calls `found(context, name)` for each file in a folder; false where it cannot be listed.
     * World patterns and the search for a project file need it. */
    bool (*list)(void *user, const char *folder, void (*found)(void *context, const char *name), void *context);
    void *user;
} kilim_file_reader;

/* The most that one load may take, in all of its layers, maps and files together. Past one it fails with
 * KILIM_ERROR_LIMIT and a message that names the field. Zero is the default, which docs/limits.md gives. */
typedef struct kilim_limits {
    uint64_t cells; /* of tile layers, IntGrids and land, empty or not */
    uint64_t layers, objects, tilesets, tiles;
    uint64_t image_pixels;
    uint64_t files, file_bytes; /* a file counts each time that it is read */
    uint64_t memory;            /* bytes held at once */
    uint64_t nesting;           /* of elements in a file; it can only be lowered */
    uint64_t reference_depth;   /* files that are reached one through another, below the first */
    uint64_t pattern_steps;     /* to match a world's patterns */
    uint64_t picture_pixels;    /* of each PNG that is saved of the map's views */
    uint64_t rule_steps;        /* to run LDtk's rules while loading */
} kilim_limits;

/* A level that a game makes from its own values and an LDtk project's rules. It has no entities, no background image
 * and no tiles but those of the rules. The rest is as in the project's level that `level` names, or else its first:
 * the fields, and with them the biome, the optional rules, the tilesets and the background colour. */
typedef struct kilim_new_level {
    const char *layer; /* the IntGrid that gets the values. NULL: the only one that rules read. Any others are empty. */
    int width, height; /* in that layer's cells */
    const int *values; /* row by row: 0, or values that the IntGrid defines. NULL: all 0. */
    int seed;          /* of the rules' chance and noise, in every layer. 0: those of the project's level. */
    const char *name;  /* NULL: that of the project's level */
} kilim_new_level;

typedef struct kilim_load_options {
    kilim_allocator allocator; /* also serves the map's views */
    kilim_file_reader reader;
    /* The .tiled-project that holds class defaults. NULL: the nearest one in the map's folder or above. "": none. */
    const char *project;
    /* Loads this one map of a world, as a plain map: by its name, or for LDtk also by its iid or as "World/Level". */
    const char *level;
    /* Also warns of what loads here but is a mistake: see kilim_warning_kind. Paths in the wrong case are followed.
     * The file of a tileset or template can then be loaded too, and gives an empty map with its warnings. */
    bool audit;

    /* For files that others made. These also hold for what is loaded into the map later. */
    kilim_limits limits;
    /* A folder. A file outside it, or behind a symbolic link that leads outside, counts as missing. With a `reader`,
     * paths are compared as text, and links are the reader's to refuse. NULL: any file may be read. */
    const char *confine_to;
    bool png_only; /* an image of any other kind, or a map that serves as one, counts as damaged */

    /* For LDtk projects. */
    bool rerun_rules;                 /* runs the auto-layers' rules afresh, in place of the tiles that LDtk saved */
    const kilim_new_level *new_level; /* gives this level, as a plain map, in place of the project's own */
} kilim_load_options;

/* Loads a TMX or JSON map, a world or an LDtk project, with all that it refers to. `options` may be NULL.
 * A missing image, tileset or template is a warning on the map. The caller destroys the result. */
KILIM_API kilim_map *kilim_map_load(const char *path, const kilim_load_options *options, kilim_error *error);

/* The same for a file's bytes, which are not kept. `path` names it in messages, and references start from its folder.
 */
KILIM_API kilim_map *kilim_map_load_memory(const void *data, size_t size, const char *path,
                                           const kilim_load_options *options, kilim_error *error);

KILIM_END_DECLS

#endif
