#include "format/tiled.h"

static void read_grid(const kl_node *root, kilim_map *map)
{
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique", NULL};
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up", NULL};
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const indices[] = {"odd", "even", NULL};
    kilim_grid grid; /* kl_map_set_grid checks the ranges */
    grid.orientation = (kilim_orientation)kl_node_strict_choice(root, "orientation", orientations);
    grid.width = kl_node_int(root, "width", 0, INT_MIN, INT_MAX);
    grid.height = kl_node_int(root, "height", 0, INT_MIN, INT_MAX);
    grid.tile_width = kl_node_int(root, "tilewidth", 0, INT_MIN, INT_MAX);
    grid.tile_height = kl_node_int(root, "tileheight", 0, INT_MIN, INT_MAX);
    grid.render_order = (kilim_render_order)kl_node_choice(root, "renderorder", orders);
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
}

static void read_tilesets(kl_reader *reader, const kl_node *root)
{
    for (const kl_node *entry = kl_node_first_item(root, "tilesets", "tileset"); entry;
         entry = kl_node_next_item(entry)) {
        kilim_tileset *tileset = kl_read_tileset_entry(reader, entry);
        if (!tileset) return;
        tileset->info.first_gid = (uint32_t)kl_node_int(entry, "firstgid", 1, 0, KILIM_CELL_GID);
        kl_loader_check(reader->loader, kl_map_add_tileset(reader->map, tileset));
    }
}

void kl_reader_clear(kl_reader *reader)
{
    kl_names_clear(&reader->tilesets, &reader->loader->store->allocator);
    kl_names_clear(&reader->templates, &reader->loader->store->allocator);
}

void kl_read_map(kl_loader *loader, const kl_node *root, kilim_map *map)
{
    const char *path = root->document->path;
    if (!kl_expect_kind(root, "map")) return;
    kl_loader_name_map(loader, map, path);
    kl_ids ids;
    kl_audit_begin_ids(loader, &ids, root->document);
    kl_reader reader = {.loader = loader, .map = map};
    kl_loader_remember(loader, &loader->open_maps, path, map);
    read_grid(root, map);
    read_settings(loader, root, &map->info);
    read_tilesets(&reader, root);
    kl_read_layers(&reader, root, &map->root);
    kl_audit_end_ids(loader, true);
    kl_loader_remember(loader, &loader->open_maps, path, NULL);
    kl_reader_clear(&reader);
}

kilim_map *kl_read_member(kl_loader *loader, kl_document *document, kilim_map *parent)
{
    kilim_map *member = document ? kl_loader_check_block(loader, kl_map_add_member(parent)) : NULL;
    if (member) kl_read_map(loader, document->root, member);
    kl_document_destroy(document);
    if (kl_loader_ok(loader)) return member;
    if (member) kl_map_drop_last_member(parent);
    return NULL;
}
