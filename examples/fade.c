/* A map of two layers, built from arrays, whose colour fades in and out. */
#include "stage/stage.h"

#include <math.h>

#define RADIANS_PER_SECOND 1.5

enum {
    COLUMNS = 10,
    ROWS = 7
};

/* clang-format off */
static const kilim_cell GROUND[ROWS * COLUMNS] = {
    1, 2, 1, 4, 1, 6, 1, 3, 8, 8,
    3, 1, 5, 1, 2, 6, 1, 1, 8, 8,
    1, 1, 2, 1, 7, 7, 7, 2, 1, 8,
    6, 6, 6, 6, 7, 8, 7, 6, 6, 6,
    2, 1, 3, 1, 7, 7, 7, 1, 4, 1,
    1, 4, 1, 2, 1, 6, 3, 1, 1, 2,
    1, 1, 5, 1, 3, 6, 1, 2, 5, 1,
};
static const kilim_cell TREES[ROWS * COLUMNS] = {
     0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
    17,  0,  0, 11,  0,  0,  0, 15,  0,  0,
     0,  9,  0,  0,  0,  0,  0,  0,  0,  0,
     0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
     0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
     0, 13,  0,  0,  0,  0,  0, 19,  0, 18,
    10,  0,  0, 16,  0,  0,  0,  0, 17,  0,
};
/* clang-format on */

static void add_tiles(kilim_map *map, const char *path, kilim_tileset_desc desc)
{
    MUST(desc.image = kilim_map_load_image(map, path, trouble));
    MUST(kilim_map_add_tileset(map, &desc, trouble));
}

static void add_layer(kilim_map *map, const char *name, const kilim_cell *cells)
{
    kilim_layer *layer = kilim_map_add_layer(map, KILIM_LAYER_TILES, name, trouble);
    MUST(layer && kilim_layer_write_cells(layer, (kilim_area){0, 0, COLUMNS, ROWS}, cells, trouble));
}

int main(int argc, char **argv)
{
    kilim_grid grid = {.width = COLUMNS, .height = ROWS, .tile_width = 64, .tile_height = 64};
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = grid}, trouble);
    MUST(map);
    add_tiles(map, ASSETS "ground64.png", (kilim_tileset_desc){0}); /* cells 1 to 8 */
    add_tiles(map, ASSETS "tilesets/trees.png",                     /* cells 9 to 20 */
              (kilim_tileset_desc){.tile_width = 128, .tile_height = 144, .tile_offset = {-24, 12}});
    add_layer(map, "ground", GROUND);
    add_layer(map, "trees", TREES);

    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = COLUMNS * 64, .height = ROWS * 64}, trouble);
    MUST(view);
    stage_open(argc, argv, "Fade", view);
    for (stage_input input; stage_next(&input);) {
        double light = (1 - cos(input.time * RADIANS_PER_SECOND)) / 2;
        /* Blue comes first and goes last, as at dawn and dusk. */
        kilim_color color = {(uint8_t)(255 * light), (uint8_t)(255 * light), (uint8_t)(255 * sqrt(light)), 255};
        kilim_view_set_color(view, color);
        stage_say("%.0f%%", 100 * light);
    }
    stage_close();
    kilim_view_destroy(view);
    kilim_map_destroy(map);
    return 0;
}
