/* What a map owns besides its layers, and what the maps of a world share: memory, images, warnings, paths. */
#ifndef KL_MAP_STORE_H
#define KL_MAP_STORE_H

#include "base/arena.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/source.h"
#include <kilim/load.h>
#include <kilim/map.h>

typedef struct kl_store {
    kilim_allocator allocator;
    kl_source source;
    kilim_limits limits;
    kl_arena arena; /* for strings, properties, tiles and whatever else lasts as long as the map */
    KL_ARRAY(kilim_image *) images;
    KL_ARRAY(kilim_warning *) warnings;
    KL_ARRAY(const char *) files;
    kl_names known_files, known_warnings;
    kl_names known_images; /* those from files, by transparent colour and path */
} kl_store;

/* `allocator` may be NULL. */
kl_store *kl_store_create(const kilim_allocator *allocator);
void kl_store_destroy(kl_store *store);

/* Fails for NULL and for another store's image, which may be freed while this one still shows it. */
bool kl_store_check_image(const kl_store *store, const kilim_image *image, kilim_error *error);

/* Each is false only without memory. */

/* Takes the image over, also on failure. */
bool kl_store_keep_image(kl_store *store, kilim_image *image);

/* Turns what would have been an error into a warning, unless the same one is there already. */
bool kl_store_warn(kl_store *store, kilim_warning_kind kind, const kilim_error *error, const char *left_out);

/* Copies the path into the list of files, unless it is there already. */
bool kl_store_note_file(kl_store *store, const char *path);

#endif
