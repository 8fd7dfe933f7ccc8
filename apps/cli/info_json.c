#include "cli/blocks.h"
#include "cli/info.h"
#include "cli/json.h"
#include "cli/words.h"
#include "common/maps.h"

static void write_image(yajl_gen json, const kilim_image *image)
{
    json_text(json, "image", image ? kilim_image_get_info(image)->path : "");
}

/* Flat, since groups may nest more deeply than readers of JSON allow. */
static void write_layer(yajl_gen json, const kilim_layer *layer)
{
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    g_autofree char *path = layer_path(layer);
    json_object(json, NULL);
    json_number(json, "id", info->id);
    json_text(json, "name", info->name);
    json_text(json, "path", path);
    json_text(json, "class", info->class_name);
    json_text(json, "kind", LAYER_KIND_NAMES[info->kind]);
    json_bool(json, "visible", info->visible);
    json_number(json, "opacity", info->opacity);
    if (info->kind == KILIM_LAYER_TILES) json_number(json, "tiles", (double)count_tiles(layer));
    if (info->kind == KILIM_LAYER_OBJECTS) json_number(json, "objects", (double)kilim_layer_object_count(layer));
    if (info->kind == KILIM_LAYER_IMAGE) write_image(json, info->image);
    yajl_gen_map_close(json);
}

static void write_tileset(yajl_gen json, const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    json_object(json, NULL);
    json_text(json, "name", info->name);
    json_text(json, "path", info->path);
    write_image(json, info->image);
    json_number(json, "first_gid", info->first_gid);
    json_number(json, "tiles", (double)kilim_tileset_tile_count(tileset));
    json_number(json, "tile_width", info->tile_width);
    json_number(json, "tile_height", info->tile_height);
    yajl_gen_map_close(json);
}

static void write_objects(yajl_gen json, const kilim_layer *layer)
{
    g_autofree char *path = layer_path(layer);
    for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
        const kilim_object_info *info = kilim_object_get_info(kilim_layer_object_at(layer, i));
        json_object(json, NULL);
        json_number(json, "id", info->id);
        json_text(json, "name", info->name);
        json_text(json, "class", info->class_name);
        json_text(json, "shape", SHAPE_NAMES[info->shape]);
        json_text(json, "layer", path);
        json_number(json, "x", info->x);
        json_number(json, "y", info->y);
        json_number(json, "width", info->width);
        json_number(json, "height", info->height);
        yajl_gen_map_close(json);
    }
}

static void write_contents(yajl_gen json, const kilim_map *map)
{
    const kilim_map_info *info = kilim_map_get_info(map);
    json_text(json, "orientation", ORIENTATION_NAMES[info->grid.orientation]);
    json_bool(json, "infinite", info->infinite);
    json_bool(json, "heights", kilim_map_get_terrain(map) != NULL);
    json_number(json, "width", info->grid.width);
    json_number(json, "height", info->grid.height);
    json_number(json, "tile_width", info->grid.tile_width);
    json_number(json, "tile_height", info->grid.tile_height);
    json_array(json, "layers");
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) write_layer(json, layer);
    yajl_gen_array_close(json);
    json_array(json, "tilesets");
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) write_tileset(json, kilim_map_tileset_at(map, i));
    yajl_gen_array_close(json);
    json_array(json, "objects");
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) write_objects(json, layer);
    yajl_gen_array_close(json);
}

static void write_map(yajl_gen json, kilim_map *map)
{
    const kilim_map_info *info = kilim_map_get_info(map);
    kilim_rect picture = picture_of(map);
    json_text(json, "name", info->name);
    json_text(json, "path", info->path);
    json_bool(json, "world", info->world);
    json_number(json, "x", info->position.x);
    json_number(json, "y", info->position.y);
    json_number(json, "pixel_width", picture.width);
    json_number(json, "pixel_height", picture.height);
    if (!info->world) {
        write_contents(json, map);
        return;
    }
    json_array(json, "levels");
    for (size_t i = 0; i < kilim_map_member_count(map); i++) {
        json_object(json, NULL);
        write_map(json, kilim_map_member_at(map, i));
        yajl_gen_map_close(json);
    }
    yajl_gen_array_close(json);
}

void print_info_json(kilim_map *map)
{
    yajl_gen json = json_begin();
    write_map(json, map);
    json_array(json, "files");
    const char *path;
    for (size_t i = 0; (path = kilim_map_file_at(map, i)); i++) {
        json_object(json, NULL);
        json_text(json, "path", path);
        json_bool(json, "missing", !file_exists(path));
        yajl_gen_map_close(json);
    }
    yajl_gen_array_close(json);
    json_end(json);
}
