/* Tiled's automapping: rules, drawn as maps, that look for patterns of tiles and answer with tiles and objects.
 * docs/rules.md explains them. */
#ifndef KILIM_AUTOMAP_H
#define KILIM_AUTOMAP_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

/* Loaded rules. They never change, so they can serve any number of maps and threads. */
typedef struct kilim_automap kilim_automap;

/* Loads a list of rule maps (a .txt file), or one rule map. Where `path` is NULL they are found as Tiled finds them:
 * the rules.txt in the map's folder, or else the file that the map's project names.
 *
 * They are read as the map was, with its allocator, reader and limits, and their files and warnings are added to the
 * map's. The caller destroys them, before or after the map; destroying NULL is fine. */
KILIM_API kilim_automap *kilim_automap_load(kilim_map *map, const char *path, kilim_error *error);
KILIM_API void kilim_automap_destroy(kilim_automap *rules);

typedef struct kilim_automap_options {
    uint32_t seed; /* a random choice depends on nothing but this, the rule and the place */
    /* The cells that have changed; all zero for the whole map. Whatever the rules make depend on those cells gets the
     * result of a run on the whole map, and all else stays as it is. */
    kilim_area area;
    const kilim_layer *layer; /* with `area`, the one layer that has changed; NULL for any */
} kilim_automap_options;

/* Runs the rules, and adds the layers and tilesets that their output needs. Rules that are past a limit change nothing.
 * Without memory, or where a tileset can no longer be read, a part of the output may have been written. */
KILIM_API bool kilim_map_automap(kilim_map *map, const kilim_automap *rules, const kilim_automap_options *options,
                                 kilim_error *error);

KILIM_END_DECLS

#endif
