/* The way into the file readers. */
#ifndef KL_FORMAT_LOAD_H
#define KL_FORMAT_LOAD_H

#include <kilim/automap.h>
#include <kilim/image.h>
#include <kilim/load.h>

/* Draws a whole map over its background into a new image, or fails with NULL.
 * A map may serve as another's image, and drawing lies above this folder. */
typedef kilim_image *kl_map_painter(kilim_map *map, const kilim_allocator *allocator, kilim_error *error);

/* As kilim_map_load_memory; where `data` is NULL, `path` is read instead. */
kilim_map *kl_load(const char *path, const void *data, size_t size, const kilim_load_options *options,
                   kl_map_painter *paint, kilim_error *error);

/* The following read through the reader of the map's store. */

/* The image in a file, which may be a map's, for the map to keep. The same path gives the same image. */
kilim_image *kl_load_image(kilim_map *map, const char *path, kl_map_painter *paint, kilim_error *error);

/* As kilim_map_reload_image. */
kilim_image *kl_reload_image(kilim_map *map, kilim_image *image, kl_map_painter *paint, kilim_error *error);

/* The tileset in a TSX or JSON file or, unless `first_gid` is 0, the one that starts there in a map's file. It has a
 * reference for the caller. A missing image is a warning on the map. */
kilim_tileset *kl_load_tileset(kilim_map *map, const char *path, uint32_t first_gid, kl_map_painter *paint,
                               kilim_error *error);

/* The same from the bytes of a tileset's file. `path` is as the map's paths are: see kl_source_locate. */
kilim_tileset *kl_load_tileset_memory(kilim_map *map, const char *path, const void *data, size_t size,
                                      kl_map_painter *paint, kilim_error *error);

/* As kilim_automap_load, but the caller sets `load_tileset` in the result. */
kilim_automap *kl_load_automap(kilim_map *map, const char *path, kl_map_painter *paint, kilim_error *error);

#endif
