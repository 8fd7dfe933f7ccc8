#include "map/assets.h"

#include "image/image.h"
#include "map/build.h"

#include <string.h>

static size_t bytes_of(const kilim_image *image)
{
    return sizeof *image + (size_t)image->info.width * (size_t)image->info.height * sizeof(kl_pixel);
}

bool kl_store_keep_image(kl_store *store, kilim_image *image)
{
    if (store->pool && !KL_APPEND(&store->allocator, store->new_images, image)) {
        kl_free(&store->allocator, image);
        return false;
    }
    store->image_bytes += bytes_of(image);
    image->owner = store;
    image->references = 1;
    /* Views know an image by its address and version, and this address may have been another image's. */
    image->info.version = image->first_version = store->first_image_version;
    return true;
}

bool kl_store_name_image(kl_store *store, kilim_image *image, const char *path, kilim_color transparent)
{
    kl_key key = kl_text_key(path);
    kilim_image *same_file = kl_table_get(&store->known_images, key);
    char *copy = kl_allocate(&store->allocator, key.size + 1, 1);
    if (!copy || !kl_table_put(&store->known_images, &store->allocator, key, image)) {
        kl_free(&store->allocator, copy);
        return false;
    }
    image->info.path = memcpy(copy, path, key.size + 1);
    image->transparent = transparent;
    image->same_file = same_file;
    return true;
}

kilim_image *kl_store_find_image(const kl_store *store, const char *path, kilim_color transparent)
{
    kilim_image *image = kl_table_get(&store->known_images, kl_text_key(path));
    while (image && memcmp(&image->transparent, &transparent, sizeof transparent) != 0) image = image->same_file;
    return image;
}

static void forget_file(kl_store *store, const kilim_image *image)
{
    kl_key key = kl_text_key(image->info.path);
    kilim_image *first = kl_table_get(&store->known_images, key), **link = &first;
    while (*link != image) link = &(*link)->same_file;
    *link = image->same_file;
    if (first)
        kl_table_put(&store->known_images, &store->allocator, key, first); /* replacing cannot fail */
    else
        kl_table_remove(&store->known_images, &store->allocator, key);
    kl_free(&store->allocator, kl_unconst(image->info.path));
}

bool kl_store_check_image(const kl_store *store, const kilim_image *image, kilim_error *error)
{
    if (!image) return KL_REFUSE(error, "the image is NULL");
    return image->owner == store || KL_REFUSE(error, "the image is another map's: load or add it to this one too");
}

void kl_image_retain(const kilim_image *image)
{
    if (image) ((kilim_image *)kl_unconst(image))->references++;
}

void kl_image_release(kl_store *store, const kilim_image *image)
{
    kilim_image *counted = kl_unconst(image);
    if (!image || --counted->references) return;
    if (*image->info.path) forget_file(store, image);
    if (store->first_image_version <= image->info.version) store->first_image_version = image->info.version + 1;
    store->image_bytes -= bytes_of(image);
    kl_free(&store->allocator, counted);
    kl_map_note_freeing(store->top);
}

bool kl_map_keep_image(kilim_map *map, const kilim_image *image)
{
    kilim_image *kept = kl_unconst(image);
    if (!image || kl_table_get(&map->images, KL_KEY(image))) return true;
    if (!kl_table_put(&map->images, &map->store->allocator, KL_KEY(image), kept)) return false;
    kept->references++;
    kept->is_removed = false;
    map->baseline.has_new_images = true;
    return true;
}

kilim_tileset *kl_tileset_create(kl_store *store)
{
    const kilim_allocator *allocator = &store->allocator;
    if (store->pool && !KL_RESERVE(allocator, store->new_tilesets, store->new_tilesets.count + 1)) return NULL;
    kilim_tileset *tileset = kl_allocate(allocator, 1, sizeof *tileset);
    if (!tileset || !kl_table_put(&store->tilesets, allocator, KL_KEY(tileset), tileset)) {
        kl_free(allocator, tileset);
        return NULL;
    }
    *tileset =
        (kilim_tileset){.info = {.name = "", .class_name = "", .path = ""}, .pool = store->pool, .references = 1};
    if (store->pool) {
        store->pool->references++;
        store->new_tilesets.items[store->new_tilesets.count++] = tileset;
    }
    return tileset;
}

void kl_tileset_retain_contents(const kilim_tileset *tileset)
{
    kl_image_retain(tileset->info.image);
    for (size_t i = 0; i < tileset->origin.tile_count; i++)
        kl_image_retain(kl_image_of(tileset->origin.tiles[i].image));
    for (size_t i = 0; i < tileset->tile_count; i++) {
        kl_image_retain(tileset->tiles[i].image);
        kl_layer_retain(kl_unconst(tileset->tiles[i].collision));
    }
}

void kl_tile_clear(kl_store *store, kilim_tile *tile)
{
    kl_image_release(store, tile->image);
    kl_block_release(store, tile->class_name);
    kl_block_release(store, tile->frames);
    kl_properties_destroy(store, tile->properties);
    kl_tile_clear_shapes(store, tile);
    *tile = (kilim_tile){.tileset = tile->tileset, .id = tile->id, .class_name = "", .probability = 1};
}

void kl_tile_clear_shapes(kl_store *store, kilim_tile *tile)
{
    kilim_layer *shapes = kl_unconst(tile->collision);
    tile->collision = NULL;
    if (shapes) kl_layer_destroy(shapes);
    kl_layer_release(store, shapes);
}

void kl_tileset_destroy(kl_store *store, kilim_tileset *tileset)
{
    const kilim_allocator *allocator = &store->allocator;
    for (size_t i = 0; i < tileset->tile_count; i++) kl_tile_clear(store, &tileset->tiles[i]);
    for (size_t i = 0; i < tileset->origin.tile_count; i++)
        kl_image_release(store, kl_image_of(tileset->origin.tiles[i].image));
    kl_image_release(store, tileset->info.image);
    kl_block_release(store, tileset->info.name);
    kl_block_release(store, tileset->wang_sets);
    if (tileset->scenery) kl_table_clear(&tileset->scenery->tiles, allocator);
    kl_free(allocator, tileset->scenery);
    if (!tileset->pool) kl_free(allocator, tileset->tiles);
    kl_pool_release(tileset->pool);
    kl_free(allocator, tileset);
    kl_map_note_freeing(store->top);
}

void kl_tileset_retain(const kilim_tileset *tileset)
{
    if (tileset) ((kilim_tileset *)kl_unconst(tileset))->references++;
}

void kl_tileset_release(kl_store *store, const kilim_tileset *tileset)
{
    kilim_tileset *counted = kl_unconst(tileset);
    if (!tileset || --counted->references) return;
    kl_table_remove(&store->tilesets, &store->allocator, KL_KEY(tileset));
    kl_tileset_destroy(store, counted);
}

void kl_tile_retain(const kilim_tile *tile)
{
    if (!tile) return;
    kl_image_retain(tile->image);
    kl_tileset_retain(tile->tileset);
    if (tile->tileset->scenery) tile->tileset->scenery->uses[tile->id]++;
}

void kl_tile_release(kl_store *store, const kilim_tile *tile)
{
    if (!tile) return;
    kl_image_release(store, tile->image);
    if (tile->tileset->scenery && !--tile->tileset->scenery->uses[tile->id]) kl_scenery_recycle(store, tile);
    kl_tileset_release(store, tile->tileset);
}

bool kl_map_count_references(kilim_map *map)
{
    bool kept = true;
    for (size_t i = 0; i < map->members.count; i++) kept &= kl_map_count_references(map->members.items[i]);
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        kl_layer_count_references(layer);
        kept &= kl_map_keep_image(map, layer->info.image);
    }
    for (kilim_layer *layer = kilim_layer_child_at(&map->collision_layers, 0); layer; layer = kl_layer_next(layer))
        kl_layer_count_references(layer);
    return kept;
}

void kl_store_finish_tilesets(kl_store *store, const kl_pool *pool)
{
    size_t end = store->new_tilesets.count, first = end;
    while (first && (!pool || store->new_tilesets.items[first - 1]->pool == pool))
        kl_tileset_retain_contents(store->new_tilesets.items[--first]);
    store->new_tilesets.count = first;
    for (size_t i = first; i < end; i++) kl_tileset_release(store, store->new_tilesets.items[i]);
}

void kl_store_end_load(kl_store *store)
{
    kl_store_finish_tilesets(store, NULL);
    while (store->new_images.count) kl_image_release(store, store->new_images.items[--store->new_images.count]);
    store->pool = NULL;
}
