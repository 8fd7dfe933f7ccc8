#include "base/number.h"
#include "format/save/save.h"
#include "format/tiled/heights.h"

#include <limits.h>
#include <string.h>

/* The N of the format's version "1.N" that a file stated, or 0. */
static int64_t stated_version(const kl_kept *first)
{
    const kl_kept *kept = kl_kept_find(first, "version");
    const char *text = kept ? kept->text : "";
    int64_t major, minor;
    if (!kl_scan_integer(&text, &major) || *text++ != '.' || !kl_scan_integer(&text, &minor)) return 0;
    return major > 1 ? INT_MAX : minor;
}

void kl_save_version(kl_writer *writer, kl_out_node *root, const kl_kept *kept, bool has_wang_sets)
{
    int64_t stated = stated_version(kept), needed = has_wang_sets ? 5 : 2;
    kl_out_set_state(kl_put_text(writer, root, "version", "1.10"), KL_OUT_DEFAULT, stated >= needed);
    kl_put_placeholder(writer, root, KL_NODE_STRING, "tiledversion");
    writer->class_key = stated == 9 ? "class" : "type";
}

static bool holds_wang_sets(const kilim_map *map)
{
    for (size_t i = 0; i < map->tilesets.count; i++)
        if (map->tilesets.items[i]->wang_set_count && kl_is_embedded(map->tilesets.items[i])) return true;
    return false;
}

static void put_grid(kl_writer *writer, kl_out_node *root, const kilim_map_info *info)
{
    const kilim_grid *grid = &info->grid;
    kl_put_text(writer, root, "orientation", kl_orientation_names[grid->orientation]);
    kl_out_set_state(kl_put_text(writer, root, "renderorder", kl_render_order_names[grid->render_order]),
                     KL_OUT_DEFAULT, grid->render_order == KILIM_ORDER_RIGHT_DOWN);
    kl_out_set_state(kl_put_integer(writer, root, "compressionlevel", -1),
                     writer->json ? KL_OUT_DEFAULT : KL_OUT_PLACEHOLDER, true);
    kl_put_integer(writer, root, "width", grid->width);
    kl_put_integer(writer, root, "height", grid->height);
    kl_put_integer(writer, root, "tilewidth", grid->tile_width);
    kl_put_integer(writer, root, "tileheight", grid->tile_height);
    kl_put_bool(writer, root, "infinite", info->infinite);

    bool hexagonal = grid->orientation == KILIM_HEXAGONAL;
    if (hexagonal || grid->hex_side) kl_put_integer(writer, root, "hexsidelength", grid->hex_side);
    if (hexagonal || grid->orientation == KILIM_STAGGERED || grid->stagger_x || grid->stagger_even) {
        kl_put_text(writer, root, "staggeraxis", grid->stagger_x ? "x" : "y");
        kl_put_text(writer, root, "staggerindex", grid->stagger_even ? "even" : "odd");
    }
    if (grid->skew_x) kl_put_integer(writer, root, "skewx", grid->skew_x);
    if (grid->skew_y) kl_put_integer(writer, root, "skewy", grid->skew_y);
}

typedef struct next_ids {
    int layer, object;
} next_ids;

static int id_after(int next, int id)
{
    return kl_max(next, kl_min(id, INT_MAX - 1) + 1);
}

/* From what the map holds, not from the ids that it gave out, so that what is added and removed leaves no trace. */
static next_ids find_next_ids(const kilim_map *map)
{
    int layer_id = kl_max(map->origin.next_layer_id, 1), object_id = kl_max(map->origin.next_object_id, 1);
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        layer_id = id_after(layer_id, layer->info.id);
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            object_id = id_after(object_id, kilim_layer_object_at(layer, i)->info.id);
    }
    return (next_ids){layer_id, object_id};
}

void kl_save_export_settings(kl_writer *writer, kl_out_node *settings)
{
    kl_out_node *export = kl_put_placeholder(writer, settings, KL_NODE_ELEMENT, "export");
    kl_out_node *target = kl_put_placeholder(writer, export, KL_NODE_STRING, "target");
    if (target) target->is_path = true;
    kl_put_placeholder(writer, export, KL_NODE_STRING, "format");
}

static void put_editor_settings(kl_writer *writer, kl_out_node *root)
{
    kl_out_node *settings = kl_put_placeholder(writer, root, KL_NODE_ELEMENT, "editorsettings");
    kl_out_node *chunk_size = kl_put_placeholder(writer, settings, KL_NODE_ELEMENT, "chunksize");
    kl_put_placeholder(writer, chunk_size, KL_NODE_NUMBER, "width");
    kl_put_placeholder(writer, chunk_size, KL_NODE_NUMBER, "height");
    kl_save_export_settings(writer, settings);
}

/* In XML, Tiled leaves the default out. */
static void drop_default_level(const kl_writer *writer, kl_out_node *root)
{
    for (kl_out_node *node = root && !writer->json ? root->first : NULL; node; node = node->next)
        kl_out_set_state(node, KL_OUT_PLACEHOLDER,
                         strcmp(node->name, "compressionlevel") == 0 && strcmp(node->text, "-1") == 0);
}

kl_out_node *kl_save_map(kl_writer *writer)
{
    const kilim_map *map = writer->map;
    const kilim_map_info *info = &map->info;
    kl_out_node *root = kl_out_create(writer, KL_NODE_ELEMENT, "map", "");
    if (writer->json) kl_put_text(writer, root, "type", "map");
    kl_save_version(writer, root, map->origin.kept, holds_wang_sets(map));
    if (*info->class_name) kl_put_text(writer, root, "class", info->class_name);
    put_grid(writer, root, info);
    if (info->parallax_origin.x != 0 || info->parallax_origin.y != 0) {
        kl_put_number(writer, root, "parallaxoriginx", info->parallax_origin.x, KL_MAX_COORD);
        kl_put_number(writer, root, "parallaxoriginy", info->parallax_origin.y, KL_MAX_COORD);
    }
    kl_put_color(writer, root, "backgroundcolor", info->background, KL_NO_COLOR);
    kl_saved_land land = kl_save_land(writer);
    next_ids next = find_next_ids(map);
    kl_put_integer(writer, root, "nextlayerid", land.needs_marker ? id_after(1, next.layer) : next.layer);
    kl_put_integer(writer, root, "nextobjectid", land.needs_marker ? id_after(1, next.object) : next.object);
    put_editor_settings(writer, root);
    kl_save_properties_with(writer, root, info->properties, land.properties, land.count);

    kl_out_node *tilesets = kl_put_list(writer, root, "tilesets", false);
    for (size_t i = 0; i < map->tilesets.count; i++) kl_save_tileset(writer, tilesets, map->tilesets.items[i]);
    kl_out_node *layers = kl_save_layers(writer, root, &map->root);
    if (land.needs_marker) kl_save_land_marker(writer, layers, next.layer, next.object);
    kl_merge_kept(writer, root, map->origin.kept, "the map", "");
    drop_default_level(writer, root);
    return root;
}
