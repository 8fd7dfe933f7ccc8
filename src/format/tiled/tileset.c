#include "base/geometry.h"
#include "base/number.h"
#include "format/tiled/tiled.h"

#include <string.h>

/* The <grid> is only looked at and stays unread, so that a save keeps it as it is. */
static int grid_side(const kl_node *grid, const char *name, int fallback)
{
    const kl_node *value = kl_node_find(grid, name);
    const char *text = value && kl_node_is_value(value) ? value->text : "";
    double side;
    return kl_scan_double(&text, &side) && side >= 1 && side <= KL_MAX_TILE_SIDE ? (int)side : kl_max(fallback, 1);
}

static kilim_coord read_isometric_grid(const kl_node *node, const kilim_tileset_info *info)
{
    const kl_node *grid = kl_node_find(node, "grid"), *orientation = kl_node_find(grid, "orientation");
    if (!orientation || !kl_node_is_value(orientation) || strcmp(orientation->text, "isometric") != 0)
        return (kilim_coord){0};
    return (kilim_coord){grid_side(grid, "width", info->tile_width), grid_side(grid, "height", info->tile_height)};
}

/* <transformations> stays unread too. */
static bool allows(const kl_node *tileset, const char *name)
{
    const kl_node *value = kl_node_find(kl_node_find(tileset, "transformations"), name);
    return value && kl_node_is_value(value) && (strcmp(value->text, "1") == 0 || strcmp(value->text, "true") == 0);
}

static void read_settings(kl_loader *loader, const kl_node *node, kilim_tileset_info *info)
{
    static const char *const render_sizes[] = {"tile", "grid", NULL};
    static const char *const fill_modes[] = {"stretch", "preserve-aspect-fit", NULL};
    const kl_node *offset = kl_node_child(node, "tileoffset");
    info->name = kl_read_string(loader, node, "name");
    info->class_name = kl_read_string(loader, node, "class");
    info->tile_width = kl_node_int(node, "tilewidth", 0, 0, KL_MAX_TILE_SIDE);
    info->tile_height = kl_node_int(node, "tileheight", 0, 0, KL_MAX_TILE_SIDE);
    info->margin = kl_node_int(node, "margin", 0, 0, KL_MAX_IMAGE_SIDE);
    info->spacing = kl_node_int(node, "spacing", 0, 0, KL_MAX_IMAGE_SIDE);
    info->columns = kl_max(kl_node_int(node, "columns", 0, INT_MIN, INT_MAX), 0);
    info->tile_offset.x = kl_node_int(offset, "x", 0, -KL_MAX_TILE_SIDE, KL_MAX_TILE_SIDE);
    info->tile_offset.y = kl_node_int(offset, "y", 0, -KL_MAX_TILE_SIDE, KL_MAX_TILE_SIDE);
    info->object_alignment = (kilim_alignment)kl_node_choice(node, "objectalignment", kl_alignment_names);
    info->fit_to_grid = kl_node_choice(node, "tilerendersize", render_sizes) == 1;
    info->isometric_grid = read_isometric_grid(node, info);
    info->preserve_aspect = kl_node_choice(node, "fillmode", fill_modes) == 1;
    info->may_flip_x = allows(node, "hflip");
    info->may_flip_y = allows(node, "vflip");
    info->may_rotate = allows(node, "rotate");
    info->prefers_untransformed = allows(node, "preferuntransformed");
    info->properties = kl_read_properties(loader, node, info->class_name, KL_USE_TILESET);
}

/* The image decides the grid, whatever the file states. Returns how many tiles the sheet holds. */
static size_t cut_sheet(const kl_node *node, const kl_image_origin *sheet, kilim_tileset *tileset)
{
    kilim_tileset_info *info = &tileset->info;
    if (info->tile_width == 0 || info->tile_height == 0) {
        kl_node_fail(node, KILIM_ERROR_FORMAT, "tileset \"%s\" cuts its image into tiles of %dx%d", info->name,
                     info->tile_width, info->tile_height);
        return 0;
    }
    info->image = sheet->image;
    tileset->missing = !sheet->image;
    info->columns = kl_tiles_along(info, sheet->width, info->tile_width);
    int count = info->columns * kl_tiles_along(info, sheet->height, info->tile_height);
    if (count <= KL_MAX_TILESET_TILES) return (size_t)count;
    kl_node_fail(node, KILIM_ERROR_LIMIT, "tileset \"%s\" has %d tiles; the limit is %d", info->name, count,
                 KL_MAX_TILESET_TILES);
    return 0;
}

/* A size or count that the file states, for which nothing is a fault. */
static int stated_or(const kl_node *node, const char *name, int actual)
{
    const kl_node *value = kl_node_find(node, name);
    const char *text = value ? value->text : "";
    int64_t number;
    return kl_scan_integer(&text, &number) && number > 0 && number <= KL_MAX_IMAGE_SIDE ? (int)number : actual;
}

/* A sheet that has been widened has other ids in all but its first row. Tiled offers to mend the map's ids as long as
 * the file states the old size, so a save must keep that. Says whether the sheet differs from what is stated. */
static bool keep_stated_size(kl_loader *loader, const kl_node *node, const kl_image_origin *actual,
                             kilim_tileset *tileset)
{
    const kilim_tileset_info *info = &tileset->info;
    bool json = node->document->json;
    const kl_node *image = json ? node : kl_node_child(node, "image");
    int width = stated_or(image, json ? "imagewidth" : "width", actual->width);
    int height = stated_or(image, json ? "imageheight" : "height", actual->height);
    int columns = stated_or(node, "columns", kl_tiles_along(info, width, info->tile_width));
    if (width == actual->width && height == actual->height && columns == info->columns) return false;
    if (columns != info->columns)
        kl_loader_flag(loader, node, KILIM_WARNING_IMAGE_SIZE,
                       "tileset \"%s\" was saved with %d columns, but its image has %d, so tiles may be mixed up; "
                       "Tiled offers to mend that",
                       info->name, columns, info->columns);
    kl_image_origin *stated = kl_loader_keep(loader, 1, sizeof *stated);
    if (!stated) return true;
    *stated = *actual;
    stated->width = width;
    stated->height = height;
    tileset->origin.image = stated;
    return true;
}

static void read_tileset(kl_reader *reader, const kl_node *node, kilim_tileset *tileset)
{
    read_settings(reader->loader, node, &tileset->info);
    tileset->origin.json = node->document->json;
    tileset->origin.has_nul = node->document->has_nul;
    const kl_image_origin *sheet = tileset->origin.image = kl_read_image(reader, node, true);
    size_t in_sheet = sheet ? cut_sheet(node, sheet, tileset) : 0;
    /* Otherwise the stated counts say no more than the model. */
    bool keeps_counts =
        tileset->missing || (sheet && kl_node_ok(node) && keep_stated_size(reader->loader, node, sheet, tileset));
    kl_node_mark(kl_node_find(node, "tilecount"), keeps_counts ? KL_NODE_UNREAD : KL_NODE_DONE);
    kl_node_mark(kl_node_find(node, "columns"), keeps_counts ? KL_NODE_UNREAD : KL_NODE_DONE);
    if (kl_node_ok(node)) kl_read_tiles(reader, node, tileset, in_sheet);
    if (kl_node_ok(node)) kl_read_wang_sets(reader->loader, node, tileset);
    if (kl_node_ok(node)) kl_mark_repeated_tiles(node, tileset);
}

void kl_read_tileset_file(kl_reader *reader, const char *path, kilim_tileset *tileset)
{
    kl_loader *loader = reader->loader;
    tileset->info.path = kl_loader_keep_text(loader, path);
    /* Before it is read, because a template among its collision shapes may refer back to it. */
    kl_loader_remember(loader, &reader->tilesets, path, tileset);
    const kl_node *root = kl_loader_descend(loader, path) ? kl_loader_parse_shared(loader, path) : NULL;
    if (root && kl_expect_kind(root, "tileset")) {
        read_tileset(reader, root, tileset);
        static const char *const of_file[] = {"version",  "tiledversion",  "editorsettings",
                                              KL_DOCTYPE, KL_DECLARATIONS, NULL};
        kl_node_mark(kl_node_find(root, "type"), KL_NODE_DONE);
        tileset->origin.kept = kl_keep_unread(loader, root);
        tileset->origin.of_file = kl_kept_take(&tileset->origin.kept, of_file);
        tileset->origin.is_file = true;
        tileset->origin.crlf = root->document->crlf;
    }
    loader->depth--;
}

kilim_tileset *kl_read_tileset_entry(kl_reader *reader, const kl_node *entry)
{
    kl_loader *loader = reader->loader;
    const char *path = kl_read_path(loader, kl_node_value(entry, "source"));
    kilim_tileset *tileset = kl_loader_check_block(loader, kl_tileset_create(loader->store));
    if (!tileset || !kl_node_spend(entry, KL_LIMIT_TILESETS, 1)) return NULL;
    if (!path) {
        read_tileset(reader, entry, tileset);
    } else {
        kilim_tileset placeholder = *tileset;
        kl_read_tileset_file(reader, path, tileset);
        placeholder.info.path = tileset->info.path;
        placeholder.missing = true;
        if (!kl_loader_ok(loader)) *tileset = placeholder;
        kl_loader_recover(loader, entry, "tileset");
    }
    return kl_loader_ok(loader) ? tileset : NULL;
}
