#include "format/load.h"

#include "format/ldtk.h"
#include "format/tiled.h"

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

static bool has_path(const char *path, kilim_error *error)
{
    return (path && *path) || KL_FAIL(error, KILIM_ERROR_ARGUMENT, "no path is given");
}

kilim_map *kl_load(const char *path, const void *data, size_t size, const kilim_load_options *options,
                   kl_map_painter *paint, kilim_error *error)
{
    static const kilim_load_options defaults = {0};
    if (!options) options = &defaults;
    if (!data && !has_path(path, error)) return NULL;
    kilim_map *map = kl_map_create(&options->allocator);
    if (!map) {
        kl_fail_memory(error);
        return NULL;
    }
    kl_store *store = map->store;
    store->source = (kl_source){.reader = options->reader, .png_only = options->png_only};
    store->limits = options->limits;

    if (!path || !*path) path = "(memory)";
    kl_loader loader;
    kl_loader_begin(&loader, store, path, paint);
    kl_source_confine(&store->source, options->confine_to, &store->arena, &loader.error);
    loader.level = options->level;
    loader.audit.enabled = options->audit;
    path = kl_loader_resolve(&loader, "", path);
    kl_document *document = parse_first_file(&loader, path, data, size);
    if (document && kl_is_ldtk(document->root))
        kl_read_ldtk(&loader, document->root, map);
    else if (document)
        read_tiled_file(&loader, document->root, options, map);
    kl_document_destroy(document);
    if (kl_loader_end(&loader, error)) return map;
    kilim_map_destroy(map);
    return NULL;
}

kilim_image *kl_load_image(kilim_map *map, const char *path, kl_map_painter *paint, kilim_error *error)
{
    if (!has_path(path, error)) return NULL;
    kl_loader loader;
    kl_loader_begin(&loader, map->store, path, paint);
    kl_reader reader = {.loader = &loader, .map = map};
    kilim_image *image = kl_read_image_file(&reader, kl_loader_resolve(&loader, "", path), (kilim_color){0});
    return kl_loader_end(&loader, error) ? image : NULL;
}

kilim_tileset *kl_load_tileset(kilim_map *map, const char *path, kl_map_painter *paint, kilim_error *error)
{
    if (!has_path(path, error)) return NULL;
    kl_loader loader;
    kl_loader_begin(&loader, map->store, path, paint);
    kl_reader reader = {.loader = &loader, .map = map};
    kilim_tileset *tileset = kl_loader_check_block(&loader, kl_tileset_create(map->store));
    if (tileset) kl_read_tileset_file(&reader, kl_loader_resolve(&loader, "", path), tileset);
    kl_reader_clear(&reader);
    return kl_loader_end(&loader, error) ? tileset : NULL;
}
