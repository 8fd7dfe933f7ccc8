#include "format/load.h"

#include "format/ldtk/ldtk.h"
#include "format/tiled/tiled.h"
#include "image/image.h"
#include "map/build.h"

static kl_document *parse_first_file(kl_loader *loader, const char *path, const void *data, size_t size)
{
    if (!data) return kl_loader_parse(loader, path);
    kl_input input = {.path = path, .memory = data, .left = size, .budget = &loader->budget};
    return kl_loader_ok(loader) ? kl_document_parse(&input, &loader->store->allocator, &loader->error) : NULL;
}

static void read_tiled_file(kl_loader *loader, const kl_node *root, const kilim_load_options *options, kilim_map *map)
{
    bool is_world = kl_is_kind(root, "world");
    if (options->level && !is_world && kl_expect_kind(root, "map"))
        kl_node_fail(root, KILIM_ERROR_ARGUMENT, "there is no level \"%s\": this is one map, not a world",
                     options->level);
    if (kl_loader_ok(loader)) kl_read_project(loader, options->project, root->document->path);
    if (kl_loader_ok(loader)) (is_world ? kl_read_world : kl_read_map)(loader, root, map);
}

static const char *locate(kl_loader *loader, const char *path)
{
    kl_store *store = loader->store;
    path = kl_source_locate(&store->source, path, &store->arena, &loader->scratch);
    return kl_loader_check(loader, path != NULL) ? path : "";
}

static bool has_path(const char *path, kilim_error *error)
{
    return (path && *path) || KL_FAIL(error, KILIM_ERROR_ARGUMENT, "no path is given");
}

static void read_first_file(kl_loader *loader, kl_document *document, const kilim_load_options *options, kilim_map *map)
{
    const kl_node *root = document->root;
    bool is_ldtk = kl_is_ldtk(root);
    if (loader->only_lists && !(is_ldtk ? kl_node_find(root, "jsonVersion") != NULL : kl_is_kind(root, "world")))
        kl_node_fail(root, KILIM_ERROR_ARGUMENT, "only a Tiled world or an LDtk project can be streamed");
    else if (is_ldtk)
        kl_read_ldtk(loader, root, map);
    else if (options->new_level)
        kl_node_fail(root, KILIM_ERROR_ARGUMENT, "a new level needs an LDtk project, and this is none");
    else
        read_tiled_file(loader, root, options, map);
    if (loader->ldtk)
        kl_loader_share(loader, document); /* it has the definitions, and perhaps the levels */
    else
        kl_document_destroy(document);
}

/* Makes an empty map, and begins a load into it. */
static kilim_map *begin_load(kl_loader *loader, const char *path, const kilim_load_options *options,
                             kl_map_painter *paint, kilim_error *error)
{
    kilim_map *map = kl_map_create(&options->allocator);
    if (!map) {
        kl_fail_memory(error);
        return NULL;
    }
    kl_store *store = map->store;
    store->source = (kl_source){.reader = options->reader, .png_only = options->png_only};
    store->limits = options->limits;
    kl_loader_begin(loader, store, path && *path ? path : "(memory)", paint);
    store->pool = map->pool;
    kl_source_confine(&store->source, options->confine_to, &store->arena, &loader->error);
    loader->level = options->level;
    loader->new_level = options->new_level;
    loader->rerun_rules = options->rerun_rules;
    loader->audit.enabled = options->audit;
    return map;
}

static void read_all(kl_loader *loader, const void *data, size_t size, const kilim_load_options *options,
                     kilim_map *map)
{
    kl_document *document = parse_first_file(loader, locate(loader, loader->path), data, size);
    if (document) read_first_file(loader, document, options, map);
    if (!kl_map_count_references(map) && kl_loader_ok(loader)) kl_fail_memory(&loader->error);
    kl_store_end_load(map->store);
}

kilim_map *kl_load(const char *path, const void *data, size_t size, const kilim_load_options *options,
                   kl_map_painter *paint, kilim_error *error)
{
    static const kilim_load_options defaults = {0};
    if (!options) options = &defaults;
    kl_loader loader;
    kilim_map *map = data || has_path(path, error) ? begin_load(&loader, path, options, paint, error) : NULL;
    if (!map) return NULL;
    read_all(&loader, data, size, options, map);
    if (kl_loader_end(&loader, error)) return map;
    kilim_map_destroy(map);
    return NULL;
}

kilim_map *kl_load_catalog(kl_loader *loader, const char *path, const kilim_load_options *options,
                           kl_map_painter *paint, kilim_error *error)
{
    kilim_map *world = has_path(path, error) ? begin_load(loader, path, options, paint, error) : NULL;
    if (!world) return NULL;
    loader->only_lists = true;
    read_all(loader, NULL, 0, options, world);
    if (kl_loader_pause(loader, error)) return world;
    kl_ldtk_close(loader->ldtk);
    kl_loader_clear(loader);
    kilim_map_destroy(world);
    return NULL;
}

/* Begins a load into a map that exists, with a pool of its own, so that what it reads can be freed by itself. */
static bool begin_addition(kl_loader *loader, kilim_map *map, const char *path, kl_map_painter *paint,
                           kilim_error *error)
{
    if (!has_path(path, error)) return false;
    if (!(map->store->pool = kl_pool_create(map->store))) return kl_fail_memory(error);
    kl_loader_begin(loader, map->store, path, paint);
    return true;
}

/* Reads `path`, or else the file of `old` again. */
static kilim_image *load_image(kilim_map *map, const char *path, kilim_image *old, kl_map_painter *paint,
                               kilim_error *error)
{
    kl_loader loader;
    if (!begin_addition(&loader, map, old ? old->info.path : path, paint, error)) return NULL;
    kl_pool *pool = map->store->pool;
    kl_reader reader = {.loader = &loader, .map = map};
    kilim_image *image =
        old ? kl_read_image_again(&reader, old) : kl_read_image_file(&reader, locate(&loader, path), (kilim_color){0});
    if (kl_loader_ok(&loader) && image != old) kl_loader_check(&loader, kl_map_keep_image(map, image));
    kl_store_end_load(map->store);
    kl_pool_release(pool);
    return kl_loader_end(&loader, error) ? image : NULL;
}

kilim_image *kl_load_image(kilim_map *map, const char *path, kl_map_painter *paint, kilim_error *error)
{
    return load_image(map, path, NULL, paint, error);
}

kilim_image *kl_reload_image(kilim_map *map, kilim_image *image, kl_map_painter *paint, kilim_error *error)
{
    return load_image(map, NULL, image, paint, error);
}

/* Tiles get the defaults of their classes, as they would if they were loaded with the map. */
static void read_project_again(kl_loader *loader)
{
    if (!loader->store->source.project || !kl_loader_ok(loader)) return;
    kl_read_project(loader, loader->store->source.project, NULL);
    if (kl_loader_ok(loader)) return;
    kl_table_clear(&loader->classes, &loader->store->allocator);
    kl_loader_recover(loader, NULL, "project");
}

static kilim_tileset *read_tileset(kl_reader *reader, const char *path, uint32_t first_gid)
{
    kl_loader *loader = reader->loader;
    if (!first_gid) {
        kilim_tileset *tileset = kl_loader_check_block(loader, kl_tileset_create(loader->store));
        if (tileset) kl_read_tileset_file(reader, path, tileset);
        return tileset;
    }
    const kl_node *root = kl_loader_parse_shared(loader, path),
                  *entry = kl_node_first_item(root, "tilesets", "tileset");
    while (entry && kl_node_int(entry, "firstgid", 1, 0, KILIM_CELL_GID) != (int)first_gid)
        entry = kl_node_next_item(entry);
    if (root && !entry)
        kl_node_fail(root, KILIM_ERROR_FORMAT, "it no longer has a tileset that starts at %u", first_gid);
    kilim_tileset *tileset = entry ? kl_read_tileset_entry(reader, entry) : NULL;
    if (tileset) tileset->origin.kept = kl_keep_unread(loader, entry);
    return tileset;
}

static kilim_tileset *load_tileset(kilim_map *map, const char *path, uint32_t first_gid, const void *data, size_t size,
                                   kl_map_painter *paint, kilim_error *error)
{
    kl_loader loader;
    if (!begin_addition(&loader, map, path, paint, error)) return NULL;
    kl_pool *pool = map->store->pool;
    kilim_layer *shapes = &map->collision_layers;
    size_t first = shapes->children.count;
    kl_reader reader = {.loader = &loader, .map = map};
    read_project_again(&loader);
    kl_document *given = data ? parse_first_file(&loader, path, data, size) : NULL;
    if (given) kl_loader_share(&loader, given); /* so it is found in place of the file */
    kilim_tileset *tileset = read_tileset(&reader, data ? path : locate(&loader, path), first_gid);
    kl_reader_clear(&reader);
    if (kl_loader_ok(&loader)) kl_tileset_retain(tileset);
    for (size_t i = first; i < shapes->children.count; i++) kl_layer_count_references(kilim_layer_child_at(shapes, i));
    kl_store_end_load(map->store);
    /* No tile refers to the shapes of one that the file described twice, and they must not outlive their pool. */
    for (size_t i = shapes->children.count; i-- > first;) {
        kilim_layer *layer = kilim_layer_child_at(shapes, i);
        if (layer && !layer->references) kl_layer_destroy(layer);
    }
    kl_pool_release(pool);
    return kl_loader_end(&loader, error) ? tileset : NULL;
}

kilim_tileset *kl_load_tileset(kilim_map *map, const char *path, uint32_t first_gid, kl_map_painter *paint,
                               kilim_error *error)
{
    return load_tileset(map, path, first_gid, NULL, 0, paint, error);
}

kilim_tileset *kl_load_tileset_memory(kilim_map *map, const char *path, const void *data, size_t size,
                                      kl_map_painter *paint, kilim_error *error)
{
    return load_tileset(map, path, 0, data, size, paint, error);
}
