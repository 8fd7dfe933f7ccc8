/* A generated landscape with towns, industry and traffic, whose land the mouse raises and lowers.
 *
 *     example-transport [--size CELLS] [the stage's arguments] */
#include "transport.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SCROLL_SPEED 700.0 /* frame pixels a second */
#define RELIEF 500.0       /* map pixels that a peak or an aircraft may lie above or below the middle of the view */
#define TITLE "Transport: arrows, + and -, R turns, T sees through, click raises, Space+click lowers"

enum {
    USUAL_SIZE = 512
};

static bool is_wild(const game_state *game, kilim_cell tile)
{
    return tile == game->tiles.sea || is_of_class(game, tile, "clear") || is_of_class(game, tile, "trees");
}

/* Nothing that was built may move, and no ship may run aground. */
static bool may_reshape(void *user, kilim_coord cell)
{
    const game_state *game = user;
    return is_wild(game, kilim_layer_get_cell(game->layer, cell.x, cell.y)) && !is_fairway(game, cell);
}

/* Floods what has sunk and clears what has come up. Hedges and beaches go by the cells around, so those are marked too.
 */
static void follow_the_shore(game_state *game, kilim_area cells)
{
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            kilim_cell tile = kilim_layer_get_cell(game->layer, x, y);
            bool is_wet = kilim_map_get_land(game->map, x, y).under_water;
            if (!is_wild(game, tile) || is_wet == (tile == game->tiles.sea)) continue;
            MUST(kilim_layer_set_cell(game->layer, x, y, is_wet ? game->tiles.sea : game->tiles.clear, trouble));
        }
    kilim_layer_mark_cells(game->layer, (kilim_area){cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2});
}

/* Levels the cell one above its lowest corner, or one below its highest. Gives what to tell the player. */
static const char *reshape(game_state *game, bool lowers)
{
    kilim_land land = kilim_map_get_land(game->map, game->cursor.x, game->cursor.y);
    int highest = land.height + (land.slope != KILIM_SLOPE_FLAT) + !!(land.slope & KILIM_SLOPE_STEEP);
    kilim_area corners = {game->cursor.x, game->cursor.y, 2, 2}, changed;
    kilim_reshape_options options = {may_reshape, game, &changed};
    if (!kilim_map_level_land(game->map, corners, lowers ? highest - 1 : land.height + 1, &options, trouble))
        return trouble->code == KILIM_ERROR_CANCELLED ? ", something is in the way" : ", the land ends here";
    follow_the_shore(game, changed);
    return "";
}

static bool move_cursor(game_state *game, kilim_coord cell)
{
    if (cell.x == game->cursor.x && cell.y == game->cursor.y) return false;
    kilim_layer_mark_cells(game->layer, (kilim_area){game->cursor.x, game->cursor.y, 1, 1});
    kilim_layer_mark_cells(game->layer, (kilim_area){cell.x, cell.y, 1, 1});
    game->cursor = cell;
    return true;
}

static void move_camera(kilim_view *view, const stage_input *input)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    kilim_point middle = {info->width / 2.0, info->height / 2.0};
    if ((input->key == '+' || input->key == '=') && info->zoom.x < 4) kilim_view_zoom_about(view, 2, middle);
    if (input->key == '-' && info->zoom.x > 0.25) kilim_view_zoom_about(view, 0.5, middle);
    if (input->key == 't') kilim_view_set_scenery_opacity(view, info->scenery_opacity < 1 ? 1 : 0.35);
    if (input->key == 'r') kilim_view_set_rotation(view, (info->rotation + 90) % 360);
    if (input->key) kilim_view_clamp_to(view, kilim_view_get_bounds(view, KILIM_BOUNDS_GRID));
    double step = SCROLL_SPEED * input->seconds / info->zoom.x;
    kilim_view_scroll_by(view, input->arrows.x * step, input->arrows.y * step);
}

/* Only the districts that may show have their wilderness grown and their traffic run. Gives the count of vehicles. */
static int bring_to_life(game_state *game, const kilim_view *view)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    const kilim_grid *grid = &kilim_map_get_info(game->map)->grid;
    kilim_coord middle = kilim_view_cell_at(view, NULL, info->width / 2, info->height / 2);
    double across = info->width / info->zoom.x / 2, down = info->height / info->zoom.y / 2 + RELIEF;
    double reach = across / grid->tile_width + down / grid->tile_height;
    kilim_coord first = {(int)fmax(middle.x - reach, 0), (int)fmax(middle.y - reach, 0)};
    kilim_coord end = {(int)fmin(middle.x + reach, game->size), (int)fmin(middle.y + reach, game->size)};

    int vehicles = 0;
    kilim_layer_clear_sprites(game->layer);
    for (int row = first.y / DISTRICT_SIDE; row * DISTRICT_SIDE < end.y; row++)
        for (int column = first.x / DISTRICT_SIDE; column * DISTRICT_SIDE < end.x; column++) {
            grow_wilderness(game, column, row);
            vehicles += add_traffic(game, district_at(game, column, row), info);
        }
    return vehicles;
}

static void create_game(game_state *game, int size)
{
    kilim_grid grid = {KILIM_ISOMETRIC, .width = size, .height = size, .tile_width = 64, .tile_height = 32};
    *game = (game_state){.size = size, .home = size / DISTRICT_SIDE / 2, .cursor = {-1, -1}};
    MUST(game->map = kilim_map_create(&(kilim_map_desc){.grid = grid, .background = {10, 22, 46, 255}}, trouble));
    MUST(game->layer = kilim_map_add_layer(game->map, KILIM_LAYER_TILES, "land", trouble));
    kilim_layer_set_sorting(game->layer, KILIM_SORT_BOXES);
    load_art(game);
    generate_landscape(game);
    set_drawers(game);
}

static kilim_view *create_view(const game_state *game)
{
    kilim_view_desc desc = {
        .width = 1280, .height = 800, .filter = KILIM_FILTER_SHARP, .cache_bytes = 24 << 20, .keeps_frame = true};
    kilim_view *view = kilim_view_create(game->map, &desc, trouble);
    MUST(view);
    kilim_coord cell = {game->home * DISTRICT_SIDE + 28, game->home * DISTRICT_SIDE + 31};
    kilim_point middle = kilim_grid_cell_center(&kilim_map_get_info(game->map)->grid, cell);
    kilim_view_clamp_to(view, kilim_view_get_bounds(view, KILIM_BOUNDS_GRID));
    kilim_view_center_on(view, middle.x, middle.y);
    return view;
}

static int parse_size(const char *text)
{
    char *end;
    long size = strtol(text, &end, 10);
    if (!*end && size > 0 && size <= LARGEST_SIZE && size % DISTRICT_SIDE == 0) return (int)size;
    fprintf(stderr, "--size takes a multiple of %d, up to %d\n", DISTRICT_SIDE, LARGEST_SIZE);
    exit(2);
}

int main(int argc, char **argv)
{
    int size = USUAL_SIZE;
    if (argc > 1 && strcmp(argv[1], "--size") == 0) {
        size = parse_size(argc > 2 ? argv[2] : "");
        argv[2] = argv[0];
        argv += 2;
        argc -= 2;
    }
    game_state game;
    create_game(&game, size);
    kilim_view *view = create_view(&game);

    stage_open(argc, argv, TITLE, view);
    const char *remark = "";
    for (stage_input input; stage_next(&input);) {
        move_camera(view, &input);
        int vehicles = bring_to_life(&game, view);
        if (move_cursor(&game, kilim_view_cell_at(view, NULL, input.cursor.x, input.cursor.y))) remark = "";
        if (input.clicked) remark = reshape(&game, input.space);
        stage_say("%d vehicles near, cell %d, %d at height %d%s", vehicles, game.cursor.x, game.cursor.y,
                  kilim_map_get_land(game.map, game.cursor.x, game.cursor.y).height, remark);
    }
    stage_close();
    kilim_view_destroy(view);
    kilim_map_destroy(game.map);
    return 0;
}
