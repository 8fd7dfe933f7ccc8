/* What a map owns besides its layers, and what the maps of a world share: the allocator, assets, warnings and paths.
 *
 * The model's text and arrays are stored in one of two ways. What a load reads lies in a pool, which is freed as a
 * whole. What code sets later is a counted block, which is freed with its last user. A field may point to either, or to
 * a literal: retaining and releasing do nothing for an address that is no counted block. */
#ifndef KL_MAP_STORE_H
#define KL_MAP_STORE_H

#include "base/arena.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/source.h"
#include "base/table.h"
#include <kilim/load.h>
#include <kilim/map.h>

/* What was read for one map, or for one tileset that was loaded by itself. The map and its tilesets refer to it. */
typedef struct kl_pool {
    kl_arena arena;
    size_t references;
} kl_pool;

typedef struct kl_store {
    kilim_allocator allocator;
    kl_source source;
    kilim_limits limits;
    kilim_map *top;  /* the world, or the only map */
    kl_arena arena;  /* for what lasts as long as that: warnings, paths and the slots of sprites */
    kl_table blocks; /* the counted blocks, by address */
    KL_ARRAY(kilim_warning *) warnings;
    KL_ARRAY(const char *) files;
    kl_table known_files, known_warnings;
    kl_table class_defaults; /* by class name, counted blocks for the objects that rules have brought from other maps */

    /* See assets.h. */
    kl_table tilesets;            /* all, by address */
    kl_table known_images;        /* those from files, by path */
    size_t image_bytes;           /* of all */
    uint64_t first_image_version; /* above that of every image that was freed */

    /* While a load runs: where it puts what it reads, and the assets that it has made and refers to until it ends. */
    kl_pool *pool;
    KL_ARRAY(kilim_image *) new_images;
    KL_ARRAY(kilim_tileset *) new_tilesets;
} kl_store;

/* `allocator` may be NULL. Destroy the store after its maps and assets. */
kl_store *kl_store_create(const kilim_allocator *allocator);
void kl_store_destroy(kl_store *store);

/* With one reference; NULL without memory. */
kl_pool *kl_pool_create(kl_store *store);
void kl_pool_release(kl_pool *pool);

/* A counted block with one reference, which holds a copy of `bytes` unless that is NULL. NULL without memory. */
void *kl_block_create(kl_store *store, const void *bytes, size_t count, size_t size);
void kl_block_retain(kl_store *store, const void *block);
void kl_block_release(kl_store *store, const void *block);
size_t kl_block_size(const kl_store *store, const void *block);

/* The same for text. NULL counts as empty. */
const char *kl_text_create(kl_store *store, const char *text);

/* Give one field, or two, a copy of a text, unless it has that text. False, with nothing changed, without memory. */
bool kl_text_set(kl_store *store, const char **field, const char *text);
bool kl_texts_set(kl_store *store, const char **first_field, const char *first, const char **second_field,
                  const char *second);

/* Both are false only without memory. */

/* Turns what would have been an error into a warning, unless the same one is there already. */
bool kl_store_warn(kl_store *store, kilim_warning_kind kind, const kilim_error *error, const char *left_out);

/* Copies the path into the list of files, unless it is there already. */
bool kl_store_note_file(kl_store *store, const char *path);

#endif
