#include "support/wrapped.h"

static uint32_t paint(void *user, int x, int y)
{
    return (x * 3 + y * 5) % 11 ? PIXEL(x * 7 & 255, y * 5 & 255, *(const int *)user * 60) : 0;
}

static kilim_map *build_empty(int grid_index, kilim_coord laps)
{
    kilim_map *map = build_sample_map(grid_index, laps.x * WRAPPED_COLUMNS, laps.y * WRAPPED_ROWS);
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    for (int i = 0; i < 4; i++)
        build_tile(map, build_image(map, grid->tile_width + (i > 1) * 14, grid->tile_height + (i > 1) * 30, paint, &i));
    assert_non_null(kilim_map_add_layer(map, KILIM_LAYER_TILES, "ground", NULL));
    assert_non_null(kilim_map_add_layer(map, KILIM_LAYER_TILES, "walls", NULL));
    kilim_layer *group = kilim_map_add_layer(map, KILIM_LAYER_GROUP, "sorted", NULL);
    assert_true(kilim_layer_set_sorting(group, KILIM_SORT_FEET));
    assert_true(kilim_layer_move(kilim_map_add_layer(map, KILIM_LAYER_TILES, "trees", NULL), group, 0, NULL));
    assert_true(kilim_layer_move(kilim_map_add_layer(map, KILIM_LAYER_OBJECTS, "things", NULL), group, 1, NULL));
    return map;
}

void set_wrapped_cell(wrapped *w, const char *layer, kilim_coord at, kilim_cell cell)
{
    const kilim_grid *grid = &kilim_map_get_info(w->plain)->grid;
    assert_true(kilim_layer_set_cell(kilim_map_find_layer(w->map, layer), at.x, at.y, cell, NULL));
    for (int y = at.y; y < grid->height; y += WRAPPED_ROWS)
        for (int x = at.x; x < grid->width; x += WRAPPED_COLUMNS)
            assert_true(kilim_layer_set_cell(kilim_map_find_layer(w->plain, layer), x, y, cell, NULL));
}

kilim_coord some_wrapped_cell(wrapped *w)
{
    int x = dice_below(&w->dice, WRAPPED_COLUMNS);
    return (kilim_coord){x, dice_below(&w->dice, WRAPPED_ROWS)};
}

/* Each has a height of its own, so that no two are level. */
static void add_thing(kilim_map *map, kilim_coord cell, int number)
{
    kilim_layer *layer = kilim_map_find_layer(map, "things");
    kilim_point at = kilim_grid_cell_center(&kilim_map_get_info(map)->grid, cell);
    at.y += (number + 1) / 16.0;
    if (number % 2)
        build_sprite(layer, (kilim_sprite_desc){.tile = kilim_map_find_tile(map, 4), .position = at});
    else
        assert_non_null(kilim_layer_add_tile_object(layer, 3, at.x, at.y, NULL));
}

wrapped build_wrapped(int grid_index, int axes, uint64_t seed)
{
    kilim_coord laps = {axes & 1 ? WRAPPED_LAPS : 1, axes & 2 ? WRAPPED_LAPS : 1};
    wrapped w = {build_empty(grid_index, (kilim_coord){1, 1}), build_empty(grid_index, laps),
                 .first = {laps.x / 2 * WRAPPED_COLUMNS, laps.y / 2 * WRAPPED_ROWS}, .dice = {seed}};
    kilim_point own = kilim_grid_cell_center(&kilim_map_get_info(w.map)->grid, (kilim_coord){0});
    kilim_point other = kilim_grid_cell_center(&kilim_map_get_info(w.plain)->grid, w.first);
    w.offset = (kilim_point){other.x - own.x, other.y - own.y};
    for (int i = 0; i < WRAPPED_COLUMNS * WRAPPED_ROWS; i++) {
        kilim_coord at = {i % WRAPPED_COLUMNS, i / WRAPPED_COLUMNS};
        set_wrapped_cell(&w, "ground", at, 1 + (kilim_cell)dice_below(&w.dice, 2));
        if (!dice_below(&w.dice, 4)) set_wrapped_cell(&w, "walls", at, 3 + (kilim_cell)(i % 2));
        if (i % 23 == 0) set_wrapped_cell(&w, "trees", at, 3);
    }
    for (int i = 0; i < 6; i++) {
        kilim_coord at = some_wrapped_cell(&w);
        /* Some are laps away, and some were there before the map came to wrap. */
        if (i == 3) assert_true(kilim_map_set_wrap(w.map, axes & 1, axes & 2, NULL));
        add_thing(w.map, (kilim_coord){at.x + (i - 2) * w.first.x * 50, at.y - i % 3 * w.first.y}, i);
        for (int lap = 0; lap < laps.x * laps.y; lap++)
            add_thing(w.plain, (kilim_coord){at.x + lap % laps.x * WRAPPED_COLUMNS, at.y + lap / laps.x * WRAPPED_ROWS},
                      i);
    }
    return w;
}

void destroy_wrapped(wrapped *w)
{
    kilim_map_destroy(w->map);
    kilim_map_destroy(w->plain);
}

void for_each_wrapped(void (*check)(wrapped *w))
{
    const char *asked = getenv("KILIM_SEEDS");
    for (int i = 0; i < 3 * SAMPLE_GRID_COUNT * (asked ? (int)strtol(asked, NULL, 10) : 1); i++) {
        wrapped w = build_wrapped(i % SAMPLE_GRID_COUNT, 1 + i / SAMPLE_GRID_COUNT % 3, (uint64_t)i);
        check(&w);
        destroy_wrapped(&w);
    }
}
