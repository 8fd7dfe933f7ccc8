/* What every program does with a map. */
#ifndef APPS_COMMON_MAPS_H
#define APPS_COMMON_MAPS_H

#include <kilim/kilim.h>

/* Loads a path or a file: URL, and prints the map's warnings or the error. Returns NULL with `error` filled. */
kilim_map *load_map(const char *location, const kilim_load_options *options, kilim_error *error);

/* The path that a location stands for. The caller frees it. */
char *path_of_location(const char *location);

/* Whether it is an LDtk level, or was converted from one. */
bool is_ldtk_level(const kilim_map *map);

/* What a picture of the map shows: `bounds`, unless it is LDtk's, whose levels end where they say. */
kilim_rect canvas_of(kilim_map *map, kilim_rect bounds);

/* The picture that `kilim render` makes. */
kilim_rect picture_of(kilim_map *map);

/* The maps that hold layers: a world's members, or the map itself. NULL is the end. */
kilim_map *map_part(kilim_map *map, size_t index);

#endif
