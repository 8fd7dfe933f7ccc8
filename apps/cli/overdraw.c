#include "cli/overdraw.h"

#include "cli/blocks.h"
#include "common/report.h"

#include <math.h>

enum {
    HUGE_TILE = 64,   /* cells that it covers; a map without such tiles needs no look at its cells */
    USUAL_DEPTH = 256 /* of art over the average pixel, which is drawn at any size */
};

static const double DEFAULT_PICTURE_PIXELS = 8589934592.0;

static double area_within(kilim_rect bounds, double width, double height)
{
    return fmin(fabs(width), bounds.width) * fmin(fabs(height), bounds.height);
}

static bool is_huge(const kilim_tileset *tileset, const kilim_grid *grid)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    return !info->fit_to_grid &&
           (double)info->tile_width * info->tile_height > (double)HUGE_TILE * grid->tile_width * grid->tile_height;
}

static double area_of_cells(const kilim_map *map, const kilim_layer *layer, kilim_rect bounds)
{
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    double area = 0;
    for (app_block block = {0}; next_block(layer, &block);) {
        for (int i = 0; i < BLOCK_CELLS; i++) {
            const kilim_tile *tile = block.cells[i] ? kilim_map_find_tile(map, block.cells[i]) : NULL;
            if (tile && is_huge(tile->tileset, grid))
                area += area_within(bounds, tile->source.width, tile->source.height);
        }
    }
    return area;
}

static double area_of_layer(const kilim_map *map, const kilim_layer *layer, bool has_huge_tiles, kilim_rect bounds)
{
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    if (!info->visible) return 0;
    double area = has_huge_tiles ? area_of_cells(map, layer, bounds) : 0;
    const kilim_image_info *image = info->image ? kilim_image_get_info(info->image) : NULL;
    if (image)
        area += area_within(bounds, info->repeat_x ? bounds.width : image->width,
                            info->repeat_y ? bounds.height : image->height);
    for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
        const kilim_object_info *object = kilim_object_get_info(kilim_layer_object_at(layer, i));
        if (object->visible && object->tile) area += area_within(bounds, object->width, object->height);
    }
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++)
        area += area_of_layer(map, kilim_layer_child_at(layer, i), has_huge_tiles, bounds);
    return area;
}

static double area_of_art(const kilim_map *map, kilim_rect bounds)
{
    bool has_huge_tiles = false;
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++)
        has_huge_tiles |= is_huge(kilim_map_tileset_at(map, i), &kilim_map_get_info(map)->grid);
    double area = 0;
    for (size_t i = 0; i < kilim_map_layer_count(map); i++)
        area += area_of_layer(map, kilim_map_layer_at(map, i), has_huge_tiles, bounds);
    return area;
}

bool check_overdraw(const kilim_map *map, const kilim_limits *limits, kilim_rect bounds, double pixels)
{
    double area = area_of_art(map, bounds);
    double most = (limits->picture_pixels ? (double)limits->picture_pixels : DEFAULT_PICTURE_PIXELS) / 4;
    for (size_t i = 0; i < kilim_map_member_count(map); i++) area += area_of_art(kilim_map_member_at(map, i), bounds);
    double depth = area / fmax(bounds.width * bounds.height, 1);
    if (depth <= USUAL_DEPTH || depth * pixels <= most) return true;
    report("%s: its art lies %.0f deep, so drawing it is past the limit of %.0f pixels (a quarter of picture_pixels)",
           kilim_map_get_info(map)->path, depth, most);
    return false;
}
