#include "map/store.h"

#include <string.h>

typedef struct counted_block {
    size_t references, size;
    kl_max_align bytes[];
} counted_block;

kl_store *kl_store_create(const kilim_allocator *allocator)
{
    kilim_allocator chosen = allocator ? *allocator : (kilim_allocator){0};
    kl_store *store = kl_allocate(&chosen, 1, sizeof *store);
    if (store) *store = (kl_store){.allocator = chosen, .arena.allocator = &store->allocator};
    return store;
}

static bool free_block(void *allocator, void *block)
{
    kl_free(allocator, block);
    return false;
}

void kl_store_destroy(kl_store *store)
{
    if (!store) return;
    kilim_allocator allocator = store->allocator;
    kl_table_filter(&store->blocks, &allocator, free_block, &allocator); /* sets that the caller has not destroyed */
    kl_table_clear(&store->blocks, &allocator);
    kl_table_clear(&store->tilesets, &allocator);
    kl_free(&allocator, store->new_images.items);
    kl_free(&allocator, store->new_tilesets.items);
    kl_free(&allocator, store->warnings.items);
    kl_free(&allocator, store->files.items);
    kl_table_clear(&store->class_defaults, &allocator);
    kl_table_clear(&store->known_files, &allocator);
    kl_table_clear(&store->known_warnings, &allocator);
    kl_table_clear(&store->known_images, &allocator);
    kl_arena_clear(&store->arena);
    kl_free(&allocator, store);
}

kl_pool *kl_pool_create(kl_store *store)
{
    kl_pool *pool = kl_allocate(&store->allocator, 1, sizeof *pool);
    if (pool) *pool = (kl_pool){.arena.allocator = &store->allocator, .references = 1};
    return pool;
}

void kl_pool_release(kl_pool *pool)
{
    if (!pool || --pool->references) return;
    kl_arena_clear(&pool->arena);
    kl_free(pool->arena.allocator, pool);
}

void *kl_block_create(kl_store *store, const void *bytes, size_t count, size_t size)
{
    if (count > PTRDIFF_MAX / size) return NULL;
    counted_block *block = kl_allocate(&store->allocator, 1, sizeof *block + count * size);
    void *address = block ? block->bytes : NULL;
    if (!block || !kl_table_put(&store->blocks, &store->allocator, KL_KEY(address), block)) {
        kl_free(&store->allocator, block);
        return NULL;
    }
    block->references = 1;
    block->size = count * size;
    return bytes ? memcpy(address, bytes, count * size) : address;
}

void kl_block_retain(kl_store *store, const void *block)
{
    counted_block *found = kl_table_get(&store->blocks, KL_KEY(block));
    if (found) found->references++;
}

void kl_block_release(kl_store *store, const void *block)
{
    counted_block *found = kl_table_get(&store->blocks, KL_KEY(block));
    if (found && !--found->references)
        kl_free(&store->allocator, kl_table_remove(&store->blocks, &store->allocator, KL_KEY(block)));
}

size_t kl_block_size(const kl_store *store, const void *block)
{
    const counted_block *found = kl_table_get(&store->blocks, KL_KEY(block));
    return found ? found->size : 0;
}

const char *kl_text_create(kl_store *store, const char *text)
{
    return text && *text ? kl_block_create(store, text, strlen(text) + 1, 1) : "";
}

bool kl_text_set(kl_store *store, const char **field, const char *text)
{
    if (strcmp(*field, text ? text : "") == 0) return true;
    const char *copy = kl_text_create(store, text);
    if (!copy) return false;
    kl_block_release(store, *field);
    *field = copy;
    return true;
}

bool kl_texts_set(kl_store *store, const char **first_field, const char *first, const char **second_field,
                  const char *second)
{
    /* Either text may be the other field's, so that neither field can change until both are copied. */
    const char *first_copy = *first_field;
    kl_block_retain(store, first_copy);
    bool copied = kl_text_set(store, &first_copy, first) && kl_text_set(store, second_field, second);
    kl_block_release(store, copied ? *first_field : first_copy);
    if (copied) *first_field = first_copy;
    return copied;
}

bool kl_store_warn(kl_store *store, kilim_warning_kind kind, const kilim_error *error, const char *left_out)
{
    if (kl_table_get(&store->known_warnings, kl_text_key(error->message))) return true;
    kilim_warning *warning = kl_arena_allocate(&store->arena, 1, sizeof *warning);
    const char *file = kl_arena_copy_string(&store->arena, error->file);
    const char *message = kl_arena_copy_string(&store->arena, error->message);
    left_out = *left_out ? kl_arena_copy_string(&store->arena, left_out) : "";
    if (!warning || !file || !message || !left_out) return false;
    const char *cause = message + (kl_error_cause(error) - error->message);
    *warning = (kilim_warning){error->code, error->line, file, cause, message, kind, left_out};
    return kl_table_put(&store->known_warnings, &store->allocator, kl_text_key(message), warning) &&
           KL_APPEND(&store->allocator, store->warnings, warning);
}

bool kl_store_note_file(kl_store *store, const char *path)
{
    if (kl_table_get(&store->known_files, kl_text_key(path))) return true;
    char *copy = kl_arena_copy_string(&store->arena, path);
    return copy && kl_table_put(&store->known_files, &store->allocator, kl_text_key(copy), copy) &&
           KL_APPEND(&store->allocator, store->files, copy);
}
