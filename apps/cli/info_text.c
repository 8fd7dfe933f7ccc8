#include "cli/blocks.h"
#include "cli/info.h"
#include "cli/words.h"
#include "common/maps.h"

#include <string.h>

static void print_layer(const kilim_layer *layer, int indent)
{
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    size_t count = info->kind == KILIM_LAYER_TILES ? count_tiles(layer) : kilim_layer_object_count(layer);
    g_autofree char *content = NULL;
    if (info->kind == KILIM_LAYER_GROUP)
        content = g_strdup("group");
    else if (info->kind == KILIM_LAYER_IMAGE)
        content = g_strjoin(" ", "image", info->image ? kilim_image_get_info(info->image)->path : NULL, NULL);
    else
        content =
            g_strdup_printf("%zu %s%s", count, info->kind == KILIM_LAYER_TILES ? "tile" : "object", plural(count));
    print_line("%*s%s: %s%s", indent, "", info->name, content, info->visible ? "" : ", hidden");
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++) print_layer(kilim_layer_child_at(layer, i), indent + 2);
}

static void print_tileset(const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    size_t count = kilim_tileset_tile_count(tileset);
    const char *file = *info->path || !info->image ? info->path : kilim_image_get_info(info->image)->path;
    print_line("    %s: %zu tile%s of %dx%d from gid %u%s%s", info->name, count, plural(count), info->tile_width,
               info->tile_height, info->first_gid, *file ? ", " : "", file);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Counts them by class, and those without one by shape. */
static void print_objects(const kilim_map *map)
{
    g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(const char *));
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
            const kilim_object_info *info = kilim_object_get_info(kilim_layer_object_at(layer, i));
            g_array_append_vals(kinds, *info->class_name ? &info->class_name : &SHAPE_NAMES[info->shape], 1);
        }
    }
    print_line("  objects: %u", kinds->len);
    g_array_sort(kinds, compare_texts);
    for (guint first = 0, end = 0; first < kinds->len; first = end) {
        const char *kind = g_array_index(kinds, const char *, first);
        while (end < kinds->len && g_str_equal(kind, g_array_index(kinds, const char *, end))) end++;
        print_line("    %s: %u", kind, end - first);
    }
}

static void print_map(kilim_map *map)
{
    const kilim_map_info *info = kilim_map_get_info(map);
    kilim_rect picture = picture_of(map);
    print_line("  %s%s, %dx%d cells of %dx%d, %.0fx%.0f pixels%s", info->infinite ? "infinite " : "",
               ORIENTATION_NAMES[info->grid.orientation], info->grid.width, info->grid.height, info->grid.tile_width,
               info->grid.tile_height, picture.width, picture.height,
               kilim_map_get_terrain(map) ? ", with heights" : "");
    print_line("  layers, from back to front:");
    for (size_t i = 0; i < kilim_map_layer_count(map); i++) print_layer(kilim_map_layer_at(map, i), 4);
    print_line("  tilesets: %zu", kilim_map_tileset_count(map));
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) print_tileset(kilim_map_tileset_at(map, i));
    print_objects(map);
}

void print_info_text(kilim_map *map)
{
    const kilim_map_info *info = kilim_map_get_info(map);
    size_t count = kilim_map_member_count(map);
    kilim_rect picture = picture_of(map);
    print_line("%s", info->path);
    if (info->world)
        print_line("  a world of %zu level%s, %.0fx%.0f pixels", count, plural(count), picture.width, picture.height);
    else
        print_map(map);
    for (size_t i = 0; i < count; i++) {
        kilim_map *member = kilim_map_member_at(map, i);
        const kilim_map_info *own = kilim_map_get_info(member);
        print_line("level %s at %.0f,%.0f", own->name, own->position.x, own->position.y);
        print_map(member);
    }
    print_line("files: %zu", kilim_map_file_count(map));
    const char *path;
    for (size_t i = 0; (path = kilim_map_file_at(map, i)); i++)
        print_line("  %s%s", path, file_exists(path) ? "" : " (missing)");
}
