/* A map larger than its window. The arrow keys scroll it, and the view stops at its edges. */
#include "stage/stage.h"

#include <string.h>

#define SPEED 400.0 /* pixels a second */

static const char LEGEND[] = ".,;*+=#~"; /* the tiles of ground64.png, in order */
/* clang-format off */
static const char PLAN[16][17] = {
    "################",
    "#..,*..=..;.~~~#",
    "#.+*...=,..~~~~#",
    "#,*.;..=...~~~.#",
    "#...,..=.*..~..#",
    "#.;.=======.~,.#",
    "#...=.*+*.=.~..#",
    "#====.+#+.=====#",
    "#.,.=.*+*.=.~..#",
    "#...=======.~;.#",
    "#.*....=..,~~..#",
    "#..~~,.=..~~.*.#",
    "#.~~~~.=.~~..+.#",
    "#.;~~..=.~.,*..#",
    "#...,.*=.~....;#",
    "################",
};
/* clang-format on */

int main(int argc, char **argv)
{
    kilim_grid grid = {.width = 16, .height = 16, .tile_width = 64, .tile_height = 64};
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = grid}, trouble);
    MUST(map);
    kilim_tileset_desc tiles = {.image = kilim_map_load_image(map, ASSETS "ground64.png", trouble)};
    MUST(tiles.image && kilim_map_add_tileset(map, &tiles, trouble));
    kilim_layer *ground = kilim_map_add_layer(map, KILIM_LAYER_TILES, "ground", trouble);
    MUST(ground);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            MUST(kilim_layer_set_cell(ground, x, y, (kilim_cell)(1 + strchr(LEGEND, PLAN[y][x]) - LEGEND), trouble));

    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 640, .height = 480}, trouble);
    MUST(view);
    kilim_view_clamp_to(view, kilim_map_get_bounds(map, KILIM_BOUNDS_GRID));

    stage_open(argc, argv, "Scroll: arrow keys", view);
    for (stage_input input; stage_next(&input);) {
        kilim_view_scroll_by(view, input.arrows.x * SPEED * input.seconds, input.arrows.y * SPEED * input.seconds);
        stage_say("%.0f, %.0f", kilim_view_get_info(view)->scroll.x, kilim_view_get_info(view)->scroll.y);
    }
    stage_close();
    kilim_view_destroy(view);
    kilim_map_destroy(map);
    return 0;
}
