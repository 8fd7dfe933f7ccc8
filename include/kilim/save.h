/* Saving maps and tilesets in Tiled's formats. Saving a map changes nothing in it, so it counts as reading.
 * The same map, path and options always give the same bytes. A map that a load with its limits would refuse is not
 * saved; to find out, a save of a very large map loads its own bytes, through the map's file reader. */
#ifndef KILIM_SAVE_H
#define KILIM_SAVE_H

#include <kilim/map.h>
#include <kilim/tileset.h>

KILIM_BEGIN_DECLS

typedef enum kilim_file_format {
    KILIM_FORMAT_BY_NAME, /* .tmx, .tsx and .xml are XML; .tmj, .tsj and .json are JSON; others are an error */
    KILIM_FORMAT_TMX,
    KILIM_FORMAT_JSON
} kilim_file_format;

/* How the cells of tile layers are written. */
typedef enum kilim_encoding {
    KILIM_ENCODING_AS_LOADED, /* each layer keeps its own; a new layer takes that of the map's first, or CSV */
    KILIM_ENCODING_CSV,       /* in JSON, an array */
    KILIM_ENCODING_BASE64,
    KILIM_ENCODING_XML /* an element for each cell; in JSON, an array */
} kilim_encoding;

typedef enum kilim_compression {
    KILIM_COMPRESSION_AS_LOADED,
    KILIM_COMPRESSION_NONE,
    KILIM_COMPRESSION_ZLIB, /* these three imply base64, and are an error with another encoding */
    KILIM_COMPRESSION_GZIP,
    KILIM_COMPRESSION_ZSTD
} kilim_compression;

typedef struct kilim_save_options {
    kilim_file_format format;
    kilim_encoding encoding;
    kilim_compression compression;
    /* Optional. Told of all that the file cannot hold as the map has it. The warning lasts only for the call. */
    void (*warn)(void *user, const kilim_warning *warning);
    void *user;
    /* Optional: a folder that takes the PNG files of images that came from pixels, as for a backup. The map still names
     * them as lying beside itself, so put them there before it is loaded. */
    const char *image_folder;
} kilim_save_options;

/* Writes a map, with its references made relative to `path`. The file appears whole or not at all.
 * Images that came from pixels become PNG files beside it; tilesets and templates in files are not written.
 * `options` may be NULL. Fails for a world: save its members. Fails where `path` leads to a file that the map has read
 * (kilim_map_find_file), other than its own TMX or JSON file. */
KILIM_API bool kilim_map_save(const kilim_map *map, const char *path, const kilim_save_options *options,
                              kilim_error *error);

/* Takes the next piece of a file. False cancels the save. */
typedef bool kilim_write_function(void *user, const void *bytes, size_t size);

/* Hands over the bytes that kilim_map_save would put at `path`, and writes no file but the images of an
 * `image_folder`. It may fail after the last of them, so keep them only on success. */
KILIM_API bool kilim_map_write(const kilim_map *map, const char *path, const kilim_save_options *options,
                               kilim_write_function *write, void *user, kilim_error *error);

/* Whether a tileset differs from its own file, so that a saved map would hold a copy of it. False where it has none.
 * Undoing a change makes it false again. */
KILIM_API bool kilim_tileset_is_unsaved(const kilim_tileset *tileset);

/* The same two for one of the map's tilesets, as a TSX or JSON file. Of the files that the map has read, only the
 * tileset's own can be replaced, and the map then refers to it again. After a save elsewhere the map is as it was:
 * kilim_edit_replace_tileset has it use the new file. Both fail for a tileset whose file could not be read. */
KILIM_API bool kilim_map_save_tileset(kilim_map *map, const kilim_tileset *tileset, const char *path,
                                      const kilim_save_options *options, kilim_error *error);
KILIM_API bool kilim_map_write_tileset(const kilim_map *map, const kilim_tileset *tileset, const char *path,
                                       const kilim_save_options *options, kilim_write_function *write, void *user,
                                       kilim_error *error);

KILIM_END_DECLS

#endif
