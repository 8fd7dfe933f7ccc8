#include "map/store.h"

#include "image/image.h"

kl_store *kl_store_create(const kilim_allocator *allocator)
{
    kilim_allocator chosen = allocator ? *allocator : (kilim_allocator){0};
    kl_store *store = kl_allocate(&chosen, 1, sizeof *store);
    if (store) *store = (kl_store){.allocator = chosen, .arena.allocator = &store->allocator};
    return store;
}

void kl_store_destroy(kl_store *store)
{
    if (!store) return;
    kilim_allocator allocator = store->allocator;
    for (size_t i = 0; i < store->images.count; i++) kl_free(&allocator, store->images.items[i]);
    kl_free(&allocator, store->images.items);
    kl_free(&allocator, store->warnings.items);
    kl_free(&allocator, store->files.items);
    kl_names_clear(&store->known_files, &allocator);
    kl_names_clear(&store->known_warnings, &allocator);
    kl_names_clear(&store->known_images, &allocator);
    kl_arena_clear(&store->arena);
    kl_free(&allocator, store);
}

bool kl_store_keep_image(kl_store *store, kilim_image *image)
{
    image->owner = store;
    if (KL_APPEND(&store->allocator, store->images, image)) return true;
    kl_free(&store->allocator, image);
    return false;
}

bool kl_store_check_image(const kl_store *store, const kilim_image *image, kilim_error *error)
{
    if (!image) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the image is NULL");
    return image->owner == store ||
           KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the image is another map's: load or add it to this one too");
}

bool kl_store_warn(kl_store *store, kilim_warning_kind kind, const kilim_error *error, const char *left_out)
{
    if (kl_names_get(&store->known_warnings, error->message)) return true;
    kilim_warning *warning = kl_arena_allocate(&store->arena, 1, sizeof *warning);
    const char *file = kl_arena_copy_string(&store->arena, error->file);
    const char *message = kl_arena_copy_string(&store->arena, error->message);
    left_out = *left_out ? kl_arena_copy_string(&store->arena, left_out) : "";
    if (!warning || !file || !message || !left_out) return false;
    const char *cause = message + (kl_error_cause(error) - error->message);
    *warning = (kilim_warning){error->code, error->line, file, cause, message, kind, left_out};
    return kl_names_put(&store->known_warnings, &store->allocator, message, warning) &&
           KL_APPEND(&store->allocator, store->warnings, warning);
}

bool kl_store_note_file(kl_store *store, const char *path)
{
    if (kl_names_get(&store->known_files, path)) return true;
    char *copy = kl_arena_copy_string(&store->arena, path);
    return copy && kl_names_put(&store->known_files, &store->allocator, copy, copy) &&
           KL_APPEND(&store->allocator, store->files, copy);
}
