/* Saved games: what has changed in a map or world since it was loaded, to be applied to a fresh load.
 *
 * One holds cells, land, objects, layers, properties and fog. It holds no sprites, images or tilesets, and no paths.
 * docs/saved-games.md says which changes to the map's files it outlasts. Every later release will open it.
 */
#ifndef KILIM_SAVED_GAME_H
#define KILIM_SAVED_GAME_H

#include <kilim/load.h>

KILIM_BEGIN_DECLS

typedef struct kilim_saved_game kilim_saved_game;

typedef struct kilim_saved_game_info {
    const void *bytes; /* the whole file, for storage of your own */
    size_t size;
    const void *data; /* the game's own bytes, as they were given, and then a 0 that `data_size` does not count */
    size_t data_size;
    const char *map_name; /* as in kilim_map_info */
} kilim_saved_game_info;

/* Takes down the changes, together with any bytes of the game's own. It counts as reading the map, and costs what has
 * changed. The result does not depend on the map any more, so another thread may save it. The caller destroys it. */
KILIM_API kilim_saved_game *kilim_saved_game_create(const kilim_map *map, const void *data, size_t data_size,
                                                    kilim_error *error);

/* NULL is fine. */
KILIM_API void kilim_saved_game_destroy(kilim_saved_game *game);

KILIM_API const kilim_saved_game_info *kilim_saved_game_get_info(const kilim_saved_game *game);

/* The file appears whole or not at all. */
KILIM_API bool kilim_saved_game_save(const kilim_saved_game *game, const char *path, kilim_error *error);

/* Both need no map, so the game's own bytes can say which to load. They fail with KILIM_ERROR_FORMAT for a file that
 * is damaged or from a later release. Of `options`, which may be NULL, they use the allocator, the reader, and the
 * limit on memory. `bytes` is copied. */
KILIM_API kilim_saved_game *kilim_saved_game_load(const char *path, const kilim_load_options *options,
                                                  kilim_error *error);
KILIM_API kilim_saved_game *kilim_saved_game_load_memory(const void *bytes, size_t size,
                                                         const kilim_load_options *options, kilim_error *error);

/* Makes the changes in a map whose cells and land are as loaded, and that has not gained or lost a layer or an object.
 * They count as changes again, so the next saved game holds them too. Histories forget their steps.
 * It fails with KILIM_ERROR_MISMATCH where they do not fit the map. On any failure, the map is as it was. */
KILIM_API bool kilim_saved_game_apply(const kilim_saved_game *game, kilim_map *map, kilim_error *error);

/* From now on, changes count from the map's present state. Call it after the setting up that your game does on every
 * load, and before applying a saved game. A map that was made in code can only be saved after it. Histories forget
 * their steps. If it fails, for lack of memory, the map cannot be saved until it has been called again. */
KILIM_API bool kilim_map_set_baseline(kilim_map *map, kilim_error *error);

KILIM_END_DECLS

#endif
