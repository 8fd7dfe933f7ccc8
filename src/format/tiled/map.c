#include "base/number.h"
#include "format/ldtk/migrate.h"
#include "format/tiled/heights.h"
#include "format/tiled/tiled.h"

static void read_grid(const kl_node *root, kilim_map *map)
{
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const indices[] = {"odd", "even", NULL};
    kilim_grid grid; /* kl_map_set_grid checks the ranges */
    grid.orientation = (kilim_orientation)kl_node_strict_choice(root, "orientation", kl_orientation_names);
    grid.width = kl_node_int(root, "width", 0, INT_MIN, INT_MAX);
    grid.height = kl_node_int(root, "height", 0, INT_MIN, INT_MAX);
    grid.tile_width = kl_node_int(root, "tilewidth", 0, INT_MIN, INT_MAX);
    grid.tile_height = kl_node_int(root, "tileheight", 0, INT_MIN, INT_MAX);
    grid.render_order = (kilim_render_order)kl_node_choice(root, "renderorder", kl_render_order_names);
    grid.stagger_x = kl_node_choice(root, "staggeraxis", axes) == 1;
    grid.stagger_even = kl_node_choice(root, "staggerindex", indices) == 1;
    grid.hex_side = kl_node_int(root, "hexsidelength", 0, INT_MIN, INT_MAX);
    grid.skew_x = kl_node_int(root, "skewx", 0, INT_MIN, INT_MAX);
    grid.skew_y = kl_node_int(root, "skewy", 0, INT_MIN, INT_MAX);
    if (!*kl_node_text(root, "orientation", ""))
        kl_node_fail(root, KILIM_ERROR_FORMAT, "the map states no orientation");
    if (kl_node_ok(root)) kl_map_set_grid(map, &grid, root->line, root->document->error);
}

static void read_settings(kl_loader *loader, const kl_node *root, kilim_map_info *info)
{
    info->class_name = kl_read_string(loader, root, "class");
    info->infinite = kl_node_bool(root, "infinite", false);
    info->background = kl_read_color(loader, kl_node_value(root, "backgroundcolor"), (kilim_color){0});
    info->parallax_origin.x = kl_node_double(root, "parallaxoriginx", 0, KL_MAX_COORD);
    info->parallax_origin.y = kl_node_double(root, "parallaxoriginy", 0, KL_MAX_COORD);
    info->properties = kl_read_properties(loader, root, info->class_name, KL_USE_MAP);
    kl_ldtk_migrate(info);
}

static void read_tilesets(kl_reader *reader, const kl_node *root)
{
    for (const kl_node *entry = kl_node_first_item(root, "tilesets", "tileset"); entry;
         entry = kl_node_next_item(entry)) {
        kilim_tileset *tileset = kl_read_tileset_entry(reader, entry);
        if (!tileset) return;
        tileset->info.first_gid = (uint32_t)kl_node_int(entry, "firstgid", 1, 0, KILIM_CELL_GID);
        const kl_kept *kept = kl_keep_unread(reader->loader, entry);
        *(*tileset->info.path ? &tileset->origin.entry : &tileset->origin.kept) = kept;
        kl_loader_check(reader->loader, kl_map_add_tileset(reader->map, tileset));
    }
    if (kl_node_ok(root)) kl_loader_check(reader->loader, kl_map_sort_tilesets(reader->map));
    for (const kl_node *entry = kl_node_first_item(root, "tilesets", "tileset"); entry;
         entry = kl_node_next_item(entry))
        kl_audit_gids(reader->loader, entry, reader->map,
                      (uint32_t)kl_node_int(entry, "firstgid", 1, 0, KILIM_CELL_GID));
}

/* Drawing needs none of it, so a value that makes no sense is no fault. */
static int read_next_id(const kl_node *root, const char *name)
{
    const char *text = kl_node_text(root, name, "");
    int64_t id;
    return kl_scan_integer(&text, &id) && id > 0 && id <= INT_MAX ? (int)id : 0;
}

static void read_origin(kl_loader *loader, const kl_node *root, kl_map_origin *origin)
{
    origin->crlf = root->document->crlf;
    origin->has_nul = root->document->has_nul;
    origin->is_tiled_file = true;
    if (root->document->json) kl_node_mark(kl_node_find(root, "type"), KL_NODE_DONE);
    origin->kept = kl_keep_unread(loader, root);
}

void kl_reader_clear(kl_reader *reader)
{
    kl_table_clear(&reader->tilesets, &reader->loader->store->allocator);
    kl_table_clear(&reader->templates, &reader->loader->store->allocator);
}

/* An audit takes a tileset or template by itself, and gives an empty map with its warnings. False for any other file.
 */
static bool audit_lone_file(kl_loader *loader, const kl_node *root, kilim_map *map)
{
    const char *path = root->document->path;
    bool is_tileset = kl_is_kind(root, "tileset");
    if (!loader->audit.enabled || map->world || (!is_tileset && !kl_is_kind(root, "template"))) return false;
    kl_loader_name_map(loader, map, path);
    kl_map_set_grid(map, &(kilim_grid){.width = 1, .height = 1, .tile_width = 1, .tile_height = 1}, 0, &loader->error);
    kl_reader reader = {.loader = loader, .map = map};
    kilim_tileset *tileset = is_tileset ? kl_loader_check_block(loader, kl_tileset_create(loader->store)) : NULL;
    if (tileset)
        kl_read_tileset_file(&reader, path, tileset);
    else if (!is_tileset)
        kl_audit_template(&reader, path);
    kl_reader_clear(&reader);
    return true;
}

void kl_read_map(kl_loader *loader, const kl_node *root, kilim_map *map)
{
    const char *path = root->document->path;
    if (audit_lone_file(loader, root, map) || !kl_expect_kind(root, "map")) return;
    kl_loader_name_map(loader, map, path);
    kl_ids ids;
    kl_audit_begin_ids(loader, &ids, root->document);
    kl_reader reader = {.loader = loader, .map = map};
    kl_loader_remember(loader, &loader->open_maps, path, map);
    read_grid(root, map);
    read_settings(loader, root, &map->info);
    read_tilesets(&reader, root);
    map->origin.next_layer_id = read_next_id(root, "nextlayerid");
    map->origin.next_object_id = read_next_id(root, "nextobjectid");
    kl_read_land(loader, root, map);
    kl_read_layers(&reader, root, &map->root);
    read_origin(loader, root, &map->origin);
    kl_audit_end_ids(loader, true);
    kl_loader_remember(loader, &loader->open_maps, path, NULL);
    kl_reader_clear(&reader);
}

kilim_map *kl_read_member(kl_loader *loader, kl_document *document, kilim_map *parent)
{
    kilim_map *member = document ? kl_loader_check_block(loader, kl_map_add_member(parent)) : NULL;
    if (member) {
        kl_pool *outer = loader->store->pool;
        loader->store->pool = member->pool;
        kl_read_map(loader, document->root, member);
        loader->store->pool = outer;
    }
    kl_document_destroy(document);
    if (kl_loader_ok(loader)) return member;
    if (member) kl_map_drop_last_member(parent);
    return NULL;
}
