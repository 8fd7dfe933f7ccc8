#include "support/built_maps.h"

#include <stdlib.h>

kilim_grid sample_grid(int index, int width, int height)
{
    static const kilim_grid plain[] = {
        {.tile_width = 32, .tile_height = 32},
        {.tile_width = 25, .tile_height = 39, .render_order = KILIM_ORDER_LEFT_UP},
        {.orientation = KILIM_ISOMETRIC, .tile_width = 64, .tile_height = 32},
        {.orientation = KILIM_ISOMETRIC, .tile_width = 45, .tile_height = 45},
        {.orientation = KILIM_OBLIQUE, .tile_width = 32, .tile_height = 32, .skew_x = 12, .skew_y = -5},
    };
    int staggered = index - (int)(sizeof plain / sizeof *plain);
    kilim_grid grid = staggered < 0 ? plain[index]
                                    : (kilim_grid){.orientation = staggered & 4 ? KILIM_HEXAGONAL : KILIM_STAGGERED,
                                                   .tile_width = 44,
                                                   .tile_height = 37,
                                                   .hex_side = 18,
                                                   .stagger_x = staggered & 1,
                                                   .stagger_even = staggered & 2};
    grid.width = width;
    grid.height = height;
    return grid;
}

kilim_map *build_map(kilim_map_desc desc)
{
    kilim_map *map = kilim_map_create(&desc, NULL);
    assert_non_null(map);
    return map;
}

kilim_map *build_sample_map(int grid_index, int width, int height)
{
    return build_map((kilim_map_desc){.grid = sample_grid(grid_index, width, height)});
}

kilim_layer *build_layer(kilim_map *map, kilim_layer_kind kind)
{
    kilim_layer *layer = kilim_map_add_layer(map, kind, NULL, NULL);
    assert_non_null(layer);
    return layer;
}

kilim_image *build_blank_image(kilim_map *map, int width, int height)
{
    kilim_pixels pixels = {calloc((size_t)width * (size_t)height, 4), width, height, width * 4, KILIM_PIXELS_RGBA};
    kilim_image *image = kilim_map_add_image(map, &pixels, KILIM_ALPHA_STRAIGHT, NULL);
    free(pixels.data);
    assert_non_null(image);
    return image;
}

kilim_cell build_tiles(kilim_map *map, int count, int width, int height)
{
    kilim_tileset_desc desc = {
        .image = build_blank_image(map, count * width, height), .tile_width = width, .tile_height = height};
    const kilim_tileset *tileset = kilim_map_add_tileset(map, &desc, NULL);
    assert_non_null(tileset);
    return kilim_tileset_get_info(tileset)->first_gid;
}

void build_tile_flag(kilim_map *map, kilim_cell tile, const char *name)
{
    kilim_property flag = {.name = name, .type = KILIM_PROPERTY_BOOL, .integer = 1};
    assert_true(kilim_map_set_tile_property(map, tile, &flag, NULL));
}

void build_fill(kilim_layer *layer, kilim_area area, kilim_cell cell)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            assert_true(kilim_layer_set_cell(layer, area.x + x, area.y + y, cell, NULL));
}

void check_near(double actual, double expected, double tolerance, const char *text, const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("%s:%d: %s is %.9g, not %.9g", file, line, text, actual, expected);
}
