/* Stamps, rectangles, erasing, fills and resizing put the right cells in the right places. */
#include "support/built_maps.h"
#include "support/dice.h"

#include <string.h>

enum {
    SIDE = 40
};

typedef struct bench {
    kilim_map *map;
    kilim_layer *layer;
    kilim_history *history;
} bench;

static bench open_bench(kilim_map_desc desc)
{
    bench self = {.map = build_map(desc)};
    build_tiles(self.map, 9, 8, 8);
    self.layer = build_layer(self.map, KILIM_LAYER_TILES);
    self.history = kilim_history_create(self.map, NULL);
    assert_non_null(self.history);
    return self;
}

static bench open_sample(int grid_index, int width, int height)
{
    return open_bench((kilim_map_desc){.grid = sample_grid(grid_index, width, height)});
}

static void close_bench(bench self)
{
    kilim_history_destroy(self.history);
    kilim_map_destroy(self.map);
}

static void assert_rows(const bench *self, const char *expected)
{
    const kilim_grid *grid = &kilim_map_get_info(self->map)->grid;
    char rows[128] = "", *next = rows;
    for (int y = 0; y < grid->height; y++) {
        if (y) *next++ = ' ';
        for (int x = 0; x < grid->width; x++) *next++ = ".123456789"[kilim_layer_get_cell(self->layer, x, y)];
    }
    assert_string_equal(rows, expected);
}

#define PATTERN(width, height, ...) (&(kilim_pattern){{0, 0, width, height}, (const kilim_cell[]){__VA_ARGS__}})

TEST(patterns_are_clipped_repeated_and_have_holes)
{
    bench self = open_sample(0, 5, 3);
    assert_true(
        kilim_edit_fill_rectangle(self.history, self.layer, (kilim_area){-1, 0, 5, 9}, PATTERN(2, 1, 1, 2), NULL));
    assert_rows(&self, "2121. 2121. 2121.");
    assert_true(kilim_edit_stamp(self.history, self.layer, (kilim_coord){3, 1}, PATTERN(3, 2, 0, 4, 5, 6, 7, 8), NULL));
    assert_rows(&self, "2121. 21214 21267");
    assert_true(kilim_edit_erase(self.history, self.layer, (kilim_area){1, INT32_MIN, 2, INT32_MAX}, NULL));
    assert_true(kilim_edit_erase(self.history, self.layer, (kilim_area){1, 1, 2, INT32_MAX}, NULL));
    assert_rows(&self, "2121. 2..14 2..67");
    close_bench(self);
}

TEST(one_cell_is_set_emptied_and_brought_back)
{
    bench self = open_sample(0, 3, 1);
    assert_true(kilim_edit_set_cell(self.history, self.layer, (kilim_coord){1, 0}, 7, NULL));
    assert_true(kilim_edit_set_cell(self.history, self.layer, (kilim_coord){INT32_MAX, 0}, 7, NULL));
    assert_rows(&self, ".7.");
    assert_true(kilim_edit_set_cell(self.history, self.layer, (kilim_coord){1, 0}, KILIM_CELL_FLIP_X, NULL));
    assert_rows(&self, "...");
    assert_true(kilim_history_undo(self.history, NULL));
    assert_rows(&self, ".7.");
    assert_refused(kilim_edit_set_cell(NULL, self.layer, (kilim_coord){0}, 1, &error));
    close_bench(self);
}

TEST(a_fill_may_hold_the_tile_that_it_replaces)
{
    bench self = open_sample(0, 5, 2);
    assert_true(kilim_layer_write_cells(self.layer, (kilim_area){0, 0, 5, 2},
                                        (kilim_cell[]){1, 1, 1, 3, 1, 1, 1, 1, 1, 3}, NULL));
    assert_true(kilim_edit_flood_fill(self.history, self.layer, (kilim_coord){1, 0}, (kilim_area){0},
                                      PATTERN(2, 1, 1, 2), NULL));
    assert_rows(&self, "21231 21213");
    close_bench(self);
}

static bool share_a_side(const kilim_grid *grid, kilim_coord a, kilim_coord b)
{
    /* The way between their middles passes through no third cell, nor just beside one. */
    kilim_point from = kilim_grid_cell_center(grid, a), to = kilim_grid_cell_center(grid, b);
    for (int i = 0; i < 4; i++) {
        kilim_point near_middle = {(from.x + to.x) / 2 + (i == 0) - (i == 1),
                                   (from.y + to.y) / 2 + (i == 2) - (i == 3)};
        kilim_coord found = kilim_grid_cell_at(grid, near_middle);
        if (memcmp(&found, &a, sizeof a) != 0 && memcmp(&found, &b, sizeof b) != 0) return false;
    }
    return true;
}

static void flood_plainly(const kilim_grid *grid, kilim_cell *cells, kilim_coord at, kilim_cell replaced)
{
    cells[at.y * SIDE + at.x] = 9;
    for (int y = at.y - 2; y <= at.y + 2; y++)
        for (int x = at.x - 2; x <= at.x + 2; x++)
            if (x >= 0 && y >= 0 && x < SIDE && y < SIDE && cells[y * SIDE + x] == replaced &&
                share_a_side(grid, at, (kilim_coord){x, y}))
                flood_plainly(grid, cells, (kilim_coord){x, y}, replaced);
}

TEST(a_fill_crosses_sides_on_every_grid)
{
    dice d = {1};
    for (int i = 0; i < 4 * SAMPLE_GRID_COUNT; i++) {
        bench self = open_sample(i % SAMPLE_GRID_COUNT, SIDE, SIDE);
        kilim_cell expected[SIDE * SIDE], found[SIDE * SIDE];
        for (int k = 0; k < SIDE * SIDE; k++) expected[k] = dice_below(&d, 100) < 38;
        assert_true(kilim_layer_write_cells(self.layer, (kilim_area){0, 0, SIDE, SIDE}, expected, NULL));
        kilim_coord start = {dice_below(&d, SIDE), dice_below(&d, SIDE)};
        flood_plainly(&kilim_map_get_info(self.map)->grid, expected, start, expected[start.y * SIDE + start.x]);
        assert_true(kilim_edit_flood_fill(self.history, self.layer, start, (kilim_area){0}, PATTERN(1, 1, 9), NULL));
        assert_true(kilim_layer_read_cells(self.layer, (kilim_area){0, 0, SIDE, SIDE}, found, NULL));
        assert_memory_equal(found, expected, sizeof found);
        close_bench(self);
    }
}

static kilim_point center_of_tile(const bench *self, kilim_cell tile)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        if (kilim_layer_get_cell(self->layer, i % SIDE, i / SIDE) == tile)
            return kilim_grid_cell_center(&kilim_map_get_info(self->map)->grid, (kilim_coord){i % SIDE, i / SIDE});
    fail();
    return (kilim_point){0};
}

static void assert_shape_of(const bench *self, const kilim_grid *grid, kilim_area area)
{
    kilim_point first = center_of_tile(self, 1), origin = kilim_grid_cell_center(grid, (kilim_coord){area.x, area.y});
    for (int i = 0; i < 9; i++) {
        kilim_point found = center_of_tile(self, (kilim_cell)i + 1);
        kilim_point source = kilim_grid_cell_center(grid, (kilim_coord){area.x + i % 3, area.y + i / 3});
        assert_near(found.x - first.x, source.x - origin.x, 1e-9);
        assert_near(found.y - first.y, source.y - origin.y, 1e-9);
    }
}

TEST(pasting_and_resizing_keep_shapes_on_every_grid)
{
    for (int i = 0; i < 16 * SAMPLE_GRID_COUNT; i++) {
        bench self = open_sample(i / 16, 20, 20);
        const kilim_grid grid = kilim_map_get_info(self.map)->grid;
        kilim_pattern copied = {{i & 1, i >> 1 & 1, 3, 3}, (const kilim_cell[]){1, 2, 3, 4, 5, 6, 7, 8, 9}};
        kilim_coord at = {14 + (i >> 2 & 1), 14 + (i >> 3 & 1)};
        assert_true(kilim_edit_stamp(self.history, self.layer, at, &copied, NULL));
        assert_int_equal(kilim_layer_get_cell(self.layer, at.x, at.y), 1);
        assert_shape_of(&self, &grid, copied.area);

        kilim_layer *objects = kilim_edit_add_layer(self.history, KILIM_LAYER_OBJECTS, "", NULL, 0, NULL);
        kilim_point center = center_of_tile(&self, 5);
        kilim_object *pin = kilim_edit_add_shape(self.history, objects, KILIM_SHAPE_POINT,
                                                 (kilim_rect){center.x, center.y, 0, 0}, NULL);
        assert_true(kilim_edit_resize(self.history, 31, 28, (kilim_coord){3 + (i & 1), (i >> 1 & 1) - 4}, NULL));
        assert_shape_of(&self, &grid, copied.area);
        assert_near(kilim_object_get_position(pin).x, center_of_tile(&self, 5).x, 1e-9);
        assert_near(kilim_object_get_position(pin).y, center_of_tile(&self, 5).y, 1e-9);
        close_bench(self);
    }
}

TEST(growing_by_an_odd_line_loses_no_cell_on_any_grid)
{
    for (int i = 0; i < SAMPLE_GRID_COUNT * 2; i++) {
        bench self = open_sample(i / 2, 3, 3);
        kilim_pattern all = {{0, 0, 3, 3}, (const kilim_cell[]){1, 2, 3, 4, 5, 6, 7, 8, 9}};
        assert_true(kilim_edit_stamp(self.history, self.layer, (kilim_coord){0}, &all, NULL));
        kilim_area moved = {i % 2, 1 - i % 2, 3, 3};
        assert_true(kilim_edit_resize(self.history, 3 + moved.x, 3 + moved.y, (kilim_coord){moved.x, moved.y}, NULL));
        kilim_cell found[9];
        assert_true(kilim_layer_read_cells(self.layer, moved, found, NULL));
        assert_memory_equal(found, all.cells, sizeof found);
        close_bench(self);
    }
}

TEST(shrinking_drops_cells_and_undoing_brings_them_back)
{
    bench self = open_sample(0, 3, 2);
    assert_true(kilim_edit_stamp(self.history, self.layer, (kilim_coord){0}, PATTERN(3, 2, 1, 2, 3, 4, 5, 6), NULL));
    assert_true(kilim_edit_resize(self.history, 1, 3, (kilim_coord){-1, 1}, NULL));
    assert_rows(&self, ". 2 5");
    assert_int_equal(kilim_layer_get_cell(self.layer, 1, 1), 0);
    assert_true(kilim_history_undo(self.history, NULL));
    assert_rows(&self, "123 456");
    close_bench(self);
}

TEST(an_infinite_map_is_filled_within_bounds)
{
    bench self = open_bench((kilim_map_desc){.grid = sample_grid(0, 1, 1), .infinite = true});
    kilim_coord start = {-20, -20};
    assert_true(
        kilim_edit_flood_fill(self.history, self.layer, start, (kilim_area){-21, -21, 3, 3}, PATTERN(1, 1, 1), NULL));
    assert_int_equal(kilim_layer_get_cell(self.layer, -19, -19), 1);
    assert_int_equal(kilim_layer_get_cell(self.layer, -18, -19), 0);
    assert_true(kilim_edit_flood_fill(self.history, self.layer, (kilim_coord){-30, -30}, (kilim_area){0},
                                      PATTERN(1, 1, 2), NULL));
    assert_int_equal(kilim_layer_get_cell(self.layer, -17, -17), 2);
    assert_int_equal(kilim_layer_get_cell(self.layer, -16, -17), 0);

    kilim_error error;
    assert_false(
        kilim_edit_fill_rectangle(self.history, self.layer, (kilim_area){0, 0, 9000, 9000}, PATTERN(1, 1, 1), &error));
    assert_int_equal(error.code, KILIM_ERROR_LIMIT);
    assert_false(kilim_edit_resize(self.history, 2, 2, (kilim_coord){0}, &error));
    assert_string_equal(error.message, "an infinite map has no size to change");
    close_bench(self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_are_clipped_repeated_and_have_holes),
        cmocka_unit_test(one_cell_is_set_emptied_and_brought_back),
        cmocka_unit_test(a_fill_may_hold_the_tile_that_it_replaces),
        cmocka_unit_test(a_fill_crosses_sides_on_every_grid),
        cmocka_unit_test(pasting_and_resizing_keep_shapes_on_every_grid),
        cmocka_unit_test(growing_by_an_odd_line_loses_no_cell_on_any_grid),
        cmocka_unit_test(shrinking_drops_cells_and_undoing_brings_them_back),
        cmocka_unit_test(an_infinite_map_is_filled_within_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
