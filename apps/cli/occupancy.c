#include "cli/occupancy.h"

#include "cli/extent.h"
#include "common/maps.h"

#include <math.h>
#include <stdlib.h>

static const kilim_rect EVERYWHERE = {-1e12, -1e12, 2e12, 2e12};

/* How far a tile may reach from the middle of its cell, however it is turned. */
static double reach_of_tiles(const kilim_map *map)
{
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    double cell = grid->tile_width + grid->tile_height + abs(grid->skew_x) + abs(grid->skew_y), art = 0;
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) {
        const kilim_tileset_info *info = kilim_tileset_get_info(kilim_map_tileset_at(map, i));
        double offset = abs(info->tile_offset.x) + abs(info->tile_offset.y);
        art = fmax(art, info->tile_width + info->tile_height + offset * (info->fit_to_grid ? cell : 1));
    }
    return cell + art;
}

/* What may lie outside an object's box: text that overflows, a scaled tile offset, the mark of a point. */
static double reach_of_object(const kilim_object_info *info)
{
    double reach = 64;
    if (info->text) reach += (double)g_utf8_strlen(info->text->text, -1) * info->text->pixel_size * 2;
    if (!info->tile) return reach;
    kilim_coord offset = kilim_tileset_get_info(info->tile->tileset)->tile_offset;
    double scale = fmax(fabs(info->width) / MAX(info->tile->source.width, 1),
                        fabs(info->height) / MAX(info->tile->source.height, 1));
    return reach + (abs(offset.x) + abs(offset.y)) * scale +
           (info->flips & KILIM_CELL_FLIP_DIAGONAL ? fabs(info->width) + fabs(info->height) : 0);
}

static void add(GArray *rects, kilim_rect rect, kilim_point offset)
{
    rect.x += offset.x;
    rect.y += offset.y;
    g_array_append_val(rects, rect);
}

static void add_layer(GArray *rects, const kilim_grid *grid, double reach, const kilim_layer *layer, kilim_point offset)
{
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    if (!info->visible) return;
    offset = (kilim_point){offset.x + info->offset.x, offset.y + info->offset.y};
    if (info->kind == KILIM_LAYER_IMAGE) {
        const kilim_image_info *image = info->image ? kilim_image_get_info(info->image) : NULL;
        kilim_rect rect = image ? (kilim_rect){0, 0, image->width, image->height} : (kilim_rect){0, 0, reach, reach};
        add(rects, info->repeat_x || info->repeat_y ? EVERYWHERE : rect, offset);
    }
    kilim_area block;
    for (size_t cursor = 0; kilim_layer_next_block(layer, &cursor, &block);)
        add(rects, rect_grown(extent_of_cells(grid, block), reach), offset);
    for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
        const kilim_object *object = kilim_layer_object_at(layer, i);
        if (kilim_object_get_info(object)->visible)
            add(rects, rect_grown(extent_of_object(grid, object), reach_of_object(kilim_object_get_info(object))),
                offset);
    }
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++)
        add_layer(rects, grid, reach, kilim_layer_child_at(layer, i), offset);
}

GArray *find_occupied(kilim_map *map)
{
    GArray *rects = g_array_new(FALSE, FALSE, sizeof(kilim_rect));
    const kilim_map *part;
    for (size_t i = 0; (part = map_part(map, i)); i++) {
        const kilim_map_info *info = kilim_map_get_info(part);
        kilim_point place = part == map ? (kilim_point){0} : info->position;
        double reach = reach_of_tiles(part);
        if (kilim_map_get_terrain(part)) add(rects, kilim_map_get_bounds(part, KILIM_BOUNDS_ART), place);
        for (size_t j = 0; j < kilim_map_layer_count(part); j++)
            add_layer(rects, &info->grid, reach, kilim_map_layer_at(part, j), place);
    }
    return rects;
}
