/* The files that a map was read from. Saving a picture or a copy of the map must not overwrite them. */
#ifndef KL_MAP_SOURCES_H
#define KL_MAP_SOURCES_H

#include "base/system.h"
#include <kilim/map.h>
#include <kilim/tileset.h>

/* kl_output_open for a picture of the map. Fails where `path` leads to a file that the map has read. */
kl_output *kl_open_picture_output(const kilim_map *map, const char *path, kilim_error *error);

/* The same for the map itself, which may replace the TMX or JSON file that it came from. */
kl_output *kl_open_map_output(const kilim_map *map, const char *path, kilim_error *error);

/* The same for a tileset, which may replace the TSX or JSON file that it came from; and whether `path` leads there. */
kl_output *kl_open_tileset_output(const kilim_map *map, const kilim_tileset *tileset, const char *path,
                                  kilim_error *error);
bool kl_is_tileset_file(const kilim_map *map, const kilim_tileset *tileset, const char *path);

/* The same for any tileset that has been loaded, listed or not. */
bool kl_is_any_tileset_file(const kilim_map *map, const char *path);

/* Call it once a tileset's file has been replaced. */
void kl_note_tileset_saved(kilim_map *map, const kilim_tileset *tileset);

#endif
