#include "format/level_reader.h"

#include "format/ldtk/ldtk.h"
#include "image/image.h"

enum {
    MOST_SHARED_BYTES = 4 << 20 /* of parsed tilesets and templates, past which all are dropped */
};

kilim_map *kl_level_reader_open(kl_level_reader *reader, const char *path, const kilim_load_options *options,
                                kl_map_painter *paint, kilim_error *error)
{
    *reader = (kl_level_reader){0};
    kl_loader *loader = &reader->loader;
    kilim_map *world = kl_load_catalog(loader, path, options, paint, error);
    if (!world) return NULL;
    reader->lasting_scratch = loader->scratch;
    reader->lasting_documents = loader->documents.count;
    loader->scratch = (kl_arena){.allocator = loader->scratch.allocator};
    return world;
}

void kl_level_reader_close(kl_level_reader *reader)
{
    kl_level_reader_begin(reader, NULL);
    kl_free(&reader->loader.store->allocator, reader->images.items);
    kl_ldtk_close(reader->loader.ldtk);
    kl_loader_clear(&reader->loader);
    kl_arena_clear(&reader->lasting_scratch);
}

void kl_level_reader_begin(kl_level_reader *reader, kl_entry *entry)
{
    kl_store *store = reader->loader.store;
    while (reader->images.count) kl_image_release(store, reader->images.items[--reader->images.count]);
    kl_fetch_clear(&reader->fetch);
    reader->ahead = entry;
    if (entry) kl_fetch_init(&reader->fetch, &store->allocator, &store->source, kl_budget_create(&store->limits));
}

/* Makes a fetched document one of the loader's. It stays the fetch's to free. */
static kl_document *adopt(kl_loader *loader, kl_document *document)
{
    document->error = &loader->error;
    document->budget = &loader->budget;
    document->arena.allocator = &loader->store->allocator;
    return document;
}

static void take_image(kl_level_reader *reader, kl_fetched_file *file)
{
    kl_loader *loader = &reader->loader;
    kl_store *store = loader->store;
    kilim_image *image = file->image;
    if (kl_store_find_image(store, file->path, file->transparent) ||
        !kl_loader_check(loader, KL_APPEND(&store->allocator, reader->images, image)))
        return;
    file->image = NULL;
    kl_store_keep_image(store, image); /* it can fail only during a load */
    kl_loader_check(loader, kl_store_name_image(store, image, file->path, file->transparent));
}

/* Gives the level's own document, or NULL. */
static kl_document *take_files(kl_level_reader *reader)
{
    kl_loader *loader = &reader->loader;
    kl_document *level = NULL;
    kl_loader_check(loader, !reader->fetch.lacked_memory);
    for (size_t i = 0; i < reader->fetch.done && kl_loader_ok(loader); i++) {
        kl_fetched_file *file = &reader->fetch.files.items[i];
        if (!file->document && !file->image) continue;
        kl_loader_check(loader, kl_store_note_file(loader->store, file->path));
        if (file->image) {
            take_image(reader, file);
        } else if (file->kind == KL_FETCH_LEVEL) {
            level = adopt(loader, file->document);
        } else if (!kl_table_get(&loader->documents_by_path, kl_text_key(file->path))) {
            /* Each use of a shared document pays for its bytes. */
            kl_budget_give_back(&reader->fetch.budget, KL_LIMIT_FILE_BYTES, file->document->size);
            kl_loader_share(loader, adopt(loader, file->document));
            file->document = NULL;
        }
    }
    return level;
}

static void want_image(kl_level_reader *reader, const kl_node *source, const kl_node *color)
{
    kl_loader *loader = &reader->loader;
    const char *path = source && kl_node_is_value(source) ? kl_read_path(loader, source) : NULL;
    if (!path) return;
    kilim_color transparent = kl_read_color(loader, color, (kilim_color){0});
    if (!kl_store_find_image(loader->store, path, transparent))
        kl_loader_check(loader, kl_fetch_add(&reader->fetch, path, KL_FETCH_IMAGE, transparent));
}

static void want_files_of(kl_level_reader *reader, const kl_node *node, bool is_in_map);

/* Only a map's own tilesets and templates are looked into, since those may refer to each other in a circle. */
static void want_shared(kl_level_reader *reader, const kl_node *source, bool is_in_map)
{
    kl_loader *loader = &reader->loader;
    const char *path = source && is_in_map && kl_node_is_value(source) ? kl_read_path(loader, source) : NULL;
    if (!path || kl_table_get(&loader->open_maps, kl_text_key(path))) return;
    kl_loader_remember(loader, &loader->open_maps, path, reader);
    const kl_document *known = kl_table_get(&loader->documents_by_path, kl_text_key(path));
    if (known)
        want_files_of(reader, known->root, false);
    else
        kl_loader_check(loader, kl_fetch_add(&reader->fetch, path, KL_FETCH_SHARED, (kilim_color){0}));
}

/* Lists the files that a node of Tiled's, and those within it, refer to. One that this misses is read with the map. */
static void want_files_of(kl_level_reader *reader, const kl_node *node, bool is_in_map)
{
    if (node->document->json)
        want_image(reader, kl_node_find(node, "image"), kl_node_find(node, "transparentcolor"));
    else if (kl_node_is(node, "image"))
        want_image(reader, kl_node_find(node, "source"), kl_node_find(node, "trans"));
    if (kl_node_find(node, "firstgid")) want_shared(reader, kl_node_find(node, "source"), is_in_map);
    want_shared(reader, kl_node_find(node, "template"), is_in_map);
    for (const kl_node *child = node->first; child && kl_node_ok(child); child = child->next)
        if (child->first && !kl_node_is(child, "properties")) want_files_of(reader, child, is_in_map);
}

/* Frees what one map's load needed. */
static bool finish(kl_level_reader *reader, kilim_error *error)
{
    kl_loader *loader = &reader->loader;
    bool succeeded = kl_loader_pause(loader, error);
    kl_table_clear(&loader->open_maps, &loader->store->allocator);
    kl_table_clear(&loader->failed_images, &loader->store->allocator);
    kl_arena_clear(&loader->scratch);
    return succeeded;
}

bool kl_level_reader_look_ahead(kl_level_reader *reader)
{
    kl_loader *loader = &reader->loader;
    const kl_entry *entry = reader->ahead;
    kl_loader_resume(loader, entry->level.name, kl_budget_create(&loader->store->limits));
    if (entry->path)
        kl_loader_check(loader, kl_fetch_add(&reader->fetch, entry->path, KL_FETCH_LEVEL, (kilim_color){0}));
    const kl_document *level = take_files(reader);
    if (loader->ldtk)
        want_image(reader, kl_node_find(kl_ldtk_node_of(entry), "bgRelPath"), NULL);
    else if (level)
        want_files_of(reader, level->root, true);
    finish(reader, NULL);
    return loader->error.code != KILIM_ERROR_MEMORY;
}

static void trim_shared_documents(kl_level_reader *reader)
{
    kl_loader *loader = &reader->loader;
    size_t bytes = 0;
    for (size_t i = reader->lasting_documents; i < loader->documents.count; i++)
        bytes += loader->documents.items[i]->arena.total;
    while (bytes > MOST_SHARED_BYTES && loader->documents.count > reader->lasting_documents) {
        kl_document *document = loader->documents.items[--loader->documents.count];
        kl_table_remove(&loader->documents_by_path, &loader->store->allocator, kl_text_key(document->path));
        kl_document_destroy(document);
    }
}

kilim_map *kl_level_reader_load(kl_level_reader *reader, kl_entry *entry, kilim_error *error)
{
    kl_loader *loader = &reader->loader;
    kl_store *store = loader->store;
    const char *path = entry->path;
    bool was_fetched = entry == reader->ahead;
    if (!reader->ahead) trim_shared_documents(reader);
    kl_loader_resume(loader, path ? path : store->top->info.path, kl_budget_create(&store->limits));
    kl_document *document = was_fetched ? take_files(reader) : NULL;
    if (was_fetched) loader->budget = reader->fetch.budget;
    if (document)
        reader->fetch.files.items[0].document = NULL;
    else if (path)
        document = kl_loader_parse(loader, path);

    store->pool = store->top->pool;
    kilim_map *map = loader->ldtk ? kl_ldtk_read_member(loader->ldtk, entry, document, store->top)
                                  : kl_read_tiled_level(loader, entry, document, store->top);
    if (map) kl_loader_check(loader, kl_map_count_references(map));
    kl_store_end_load(store);
    bool succeeded = finish(reader, error);
    if (!succeeded) kilim_map_remove_member(map);
    if (was_fetched) {
        kl_level_reader_begin(reader, NULL);
        trim_shared_documents(reader);
    }
    return succeeded ? map : NULL;
}
