/* Images and tilesets, which the maps of a world share. Each counts its references, and is freed with the last.
 *
 *   An image is referred to by the maps that keep it, and by the tiles, layers, objects and sprites that show it.
 *   A tileset is referred to by the maps that list it, and by the objects and sprites that show one of its tiles.
 *
 * A history's records refer to whatever they could bring back. Cells hold only numbers, and refer to nothing. File
 * readers do not count references. The running load holds one to each asset that they make, and counts the real ones as
 * it ends. */
#ifndef KL_MAP_ASSETS_H
#define KL_MAP_ASSETS_H

#include "map/store.h"
#include <kilim/tileset.h>

/* Each pair does nothing for NULL. */
void kl_image_retain(const kilim_image *image);
void kl_image_release(kl_store *store, const kilim_image *image);
void kl_tileset_retain(const kilim_tileset *tileset);
void kl_tileset_release(kl_store *store, const kilim_tileset *tileset);
void kl_tile_retain(const kilim_tile *tile);
void kl_tile_release(kl_store *store, const kilim_tile *tile);

/* Takes a new image over, also on failure. Its one reference is the running load's, or else the caller's. */
bool kl_store_keep_image(kl_store *store, kilim_image *image);

/* Notes the file that an image came from, so that it is found again. False without memory. */
bool kl_store_name_image(kl_store *store, kilim_image *image, const char *path, kilim_color transparent);
kilim_image *kl_store_find_image(const kl_store *store, const char *path, kilim_color transparent);

/* Fails for NULL and for another store's image, which may be freed while this one still shows it. */
bool kl_store_check_image(const kl_store *store, const kilim_image *image, kilim_error *error);

/* Gives the map a reference of its own, unless it has one, until kilim_map_remove_image. False without memory. */
bool kl_map_keep_image(kilim_map *map, const kilim_image *image);

/* A tileset with default values that no map lists yet, or NULL. Its one reference is the running load's, or else the
 * caller's. */
kilim_tileset *kl_tileset_create(kl_store *store);

/* Counts the references of a tileset whose tiles have been filled in. */
void kl_tileset_retain_contents(const kilim_tileset *tileset);

/* Frees a tileset, whatever still refers to it. */
void kl_tileset_destroy(kl_store *store, kilim_tileset *tileset);

/* Counts the references of the layers and objects that a load has read into a map or world, and makes each map keep
 * the images of its layers. False where there was no memory for that, but the counts are right even then. */
bool kl_map_count_references(kilim_map *map);

/* Counts the references of the tilesets that the running load has put into a pool, and gives up the load's own. */
void kl_store_finish_tilesets(kl_store *store, const kl_pool *pool);

/* The same for all that the load has made, and frees what nothing has come to refer to. */
void kl_store_end_load(kl_store *store);

/* Undoes the making of a scenery tile that nothing shows. */
void kl_scenery_take_back(kilim_map *map, const kilim_tile *tile);

/* Empties a scenery tile for another picture, if nothing shows it and its image has been removed. */
void kl_scenery_recycle(kl_store *store, const kilim_tile *tile);

#endif
