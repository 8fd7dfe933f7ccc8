/* Wang painting lays the terrains between two that do not meet, and flips and turns tiles where it may. */
#include "support/dice.h"
#include "support/loading.h"
#include "support/saving.h"

#include <stdio.h>
#include <string.h>

enum {
    SIDE = 20,
    GRASS = 1, /* the colours of our own tileset */
    BEACH = 7,
    SHALLOWS,
    DEEPS
};

typedef struct canvas {
    kilim_map *map;
    kilim_layer *layer;
    kilim_history *history;
    kilim_wang_brush brush;
} canvas;

typedef struct dab {
    kilim_coord cell;
    unsigned places;
} dab;

static void paint(canvas *self, dab where, int color)
{
    self->brush.color = color;
    assert_true(kilim_edit_paint_wang(self->history, self->layer, where.cell, where.places, &self->brush, NULL));
}

/* It is covered with the first colour. */
static canvas create_canvas(kilim_orientation orientation, const char *tileset, kilim_file_reader reader)
{
    kilim_grid grid = {orientation, SIDE, SIDE, 32, 32, .hex_side = 16};
    canvas self = {.map = kilim_map_create(&(kilim_map_desc){.grid = grid, .reader = reader}, NULL)};
    self.brush.tileset = kilim_map_load_tileset(self.map, tileset, NULL);
    self.brush.set = kilim_tileset_wang_set_at(self.brush.tileset, 0);
    self.layer = kilim_map_add_layer(self.map, KILIM_LAYER_TILES, "", NULL);
    kilim_cell plain = 1 + self.brush.set->tiles[0].tile_id;
    assert_true(kilim_layer_fill_rectangle(self.layer, (kilim_area){0, 0, SIDE, SIDE},
                                           &(kilim_pattern){{0, 0, 1, 1}, &plain}, NULL));
    self.history = kilim_history_create(self.map, NULL);
    return self;
}

static void destroy_canvas(const canvas *self)
{
    kilim_history_destroy(self->history);
    kilim_map_destroy(self->map);
}

static const uint8_t *colors_at(const canvas *self, int x, int y)
{
    size_t i = 0;
    while (self->brush.set->tiles[i].tile_id + 1 != kilim_layer_get_cell(self->layer, x, y)) i++;
    return self->brush.set->tiles[i].colors;
}

static size_t gap_count(const canvas *self)
{
    return kilim_layer_find_wang_gaps(self->layer, NULL, 0);
}

#define OUR_TILESET KILIM_ASSETS "/tilesets/terrain.tsx"

TEST(deep_water_on_grass_gets_shallows_and_a_beach)
{
    canvas self = create_canvas(KILIM_ORTHOGONAL, OUR_TILESET, (kilim_file_reader){0});
    paint(&self, (dab){{10, 10}, KILIM_WANG_TOP_LEFT}, DEEPS);
    const int rings[] = {DEEPS, SHALLOWS, BEACH, GRASS, GRASS};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(colors_at(&self, 10 + i, 10)[7], rings[i]);
        assert_int_equal(colors_at(&self, 10 - i, 10 - i)[7], rings[i]);
    }
    assert_int_equal(gap_count(&self), 0);
    destroy_canvas(&self);
}

/* The cells after painting those dabs in a random order, which is then undone. */
static void paint_shuffled(canvas *self, dice *d, dab *dabs, int count, int color, kilim_cell *cells)
{
    kilim_history_begin(self->history, "");
    for (; count; count--) {
        dab *next = &dabs[dice_below(d, count)], chosen = *next;
        paint(self, chosen, color);
        *next = dabs[count - 1];
        dabs[count - 1] = chosen;
    }
    assert_true(kilim_layer_read_cells(self->layer, (kilim_area){0, 0, SIDE, SIDE}, cells, NULL));
    assert_int_equal(gap_count(self), 0);
    assert_true(kilim_history_cancel(self->history, NULL));
}

TEST(a_stroke_leaves_no_gaps_in_any_order_and_undoing_restores_the_bytes)
{
    dice d = {16};
    for (kilim_orientation orientation = KILIM_ORTHOGONAL; orientation <= KILIM_OBLIQUE; orientation++) {
        canvas self = create_canvas(orientation, OUR_TILESET, (kilim_file_reader){0});
        saved_text before = {0}, after = {0};
        save_text(&before, self.map, "map.tmx", (kilim_save_options){0});
        for (int color = 2; color <= DEEPS; color++) {
            dab dabs[6];
            for (int i = 0; i < 6; i++)
                dabs[i] = (dab){{dice_below(&d, 12), dice_below(&d, 12)}, (unsigned)dice_below(&d, 256)};
            kilim_cell first[SIDE * SIDE], second[SIDE * SIDE];
            paint_shuffled(&self, &d, dabs, 6, color, first);
            paint_shuffled(&self, &d, dabs, 6, color, second);
            assert_memory_equal(first, second, sizeof first);
        }
        assert_string_equal(save_text(&after, self.map, "map.tmx", (kilim_save_options){0}), before.text);
        saved_text_clear(&before);
        saved_text_clear(&after);
        destroy_canvas(&self);
    }
}

/* The village has meadows, roads and a river, which the rings of a stroke cut through. */
TEST(where_three_terrains_touch_most_cells_are_mended_in_any_order)
{
    canvas self = {.map = kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, NULL)};
    self.layer = kilim_map_find_layer(self.map, "ground");
    self.history = kilim_history_create(self.map, NULL);
    self.brush.tileset = kilim_map_tileset_at(self.map, 0);
    self.brush.set = kilim_tileset_wang_set_at(self.brush.tileset, 0);
    dice d = {3};
    size_t gaps = 0;
    for (int stroke = 0; stroke < 20; stroke++) {
        kilim_coord start = {dice_below(&d, 58), dice_below(&d, 40)};
        static kilim_cell cells[2][64 * 44];
        for (int order = 0; order < 2; order++) {
            kilim_history_begin(self.history, "");
            for (int i = 0; i < 5; i++) {
                int along = order ? (3 * i + 4) % 5 : i;
                paint(&self, (dab){{start.x + along, start.y + along / 2}, KILIM_WANG_WHOLE_CELL}, DEEPS);
            }
            assert_true(kilim_layer_read_cells(self.layer, (kilim_area){0, 0, 64, 44}, cells[order], NULL));
            gaps += order ? gap_count(&self) : 0;
            assert_true(kilim_history_cancel(self.history, NULL));
        }
        assert_memory_equal(cells[0], cells[1], sizeof cells[0]);
    }
    assert_in_range(gaps, 0, 30); /* without mending, there are 61 */
    destroy_canvas(&self);
}

/* The cells whose top corners are not the bottom ones of the cell above, or whose left ones those of the cell before.
 */
static int count_seams(const canvas *self, int width, int height)
{
    const kilim_wang_set *set = self->brush.set;
    static const uint8_t *colors[2048];
    for (size_t i = 0; i < set->tile_count; i++) colors[set->tiles[i].tile_id + 1] = set->tiles[i].colors;
    int seams = 0;
    for (int i = width; i < width * height; i++) {
        int x = i % width, y = i / width;
        const uint8_t *own = colors[kilim_layer_get_cell(self->layer, x, y)],
                      *above = colors[kilim_layer_get_cell(self->layer, x, y - 1)],
                      *left = colors[kilim_layer_get_cell(self->layer, x - 1, y)];
        seams += own && above && (own[7] != above[5] || own[1] != above[3]);
        seams += own && left && (own[7] != left[1] || own[5] != left[3]);
    }
    return seams;
}

TEST(closing_gaps_after_each_stroke_leaves_the_village_without_a_seam)
{
    canvas self = {.map = kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, NULL)};
    self.layer = kilim_map_find_layer(self.map, "ground");
    self.history = kilim_history_create(self.map, NULL);
    self.brush.tileset = kilim_map_tileset_at(self.map, 0);
    self.brush.set = kilim_tileset_wang_set_at(self.brush.tileset, 0);
    dice d = {5};
    size_t closed = 0;
    for (int stroke = 0; stroke < 45; stroke++) {
        kilim_coord start = {dice_below(&d, 58), dice_below(&d, 40)};
        for (int i = 0; i < 4; i++)
            paint(&self, (dab){{start.x + i, start.y + i / 2}, KILIM_WANG_WHOLE_CELL}, 1 + stroke % DEEPS);
        closed += gap_count(&self);
        assert_true(kilim_edit_close_wang_gaps(self.history, self.layer, &self.brush, NULL));
        assert_int_equal(gap_count(&self), 0);
        assert_int_equal(count_seams(&self, 64, 44), 0);
    }
    assert_true(closed > 20);
    destroy_canvas(&self);
}

/* Whatever series of edits has led to them, the same colours give the same tiles as painting them on a new map. */
TEST(tiles_after_any_edits_equal_those_painted_afresh)
{
    dice d = {7};
    const int colors[] = {GRASS, BEACH, SHALLOWS, DEEPS};
    for (int round = 0; round < 3; round++) {
        canvas edited = create_canvas(KILIM_ORTHOGONAL, OUR_TILESET, (kilim_file_reader){0});
        canvas fresh = create_canvas(KILIM_ORTHOGONAL, OUR_TILESET, (kilim_file_reader){0});
        for (int i = 0; i < 60; i++) {
            dab where = {{3 + dice_below(&d, 12), 3 + dice_below(&d, 12)}, (unsigned)dice_below(&d, 256)};
            paint(&edited, where, colors[dice_below(&d, 4)]);
            assert_int_equal(gap_count(&edited), 0);
        }
        for (int i = 0; i < SIDE * SIDE; i++)
            if (colors_at(&edited, i % SIDE, i / SIDE)[7] != GRASS)
                paint(&fresh, (dab){{i % SIDE, i / SIDE}, KILIM_WANG_TOP_LEFT},
                      colors_at(&edited, i % SIDE, i / SIDE)[7]);
        for (int i = 0; i < SIDE * SIDE; i++) {
            const uint8_t *found = colors_at(&edited, i % SIDE, i / SIDE);
            assert_memory_equal(found, colors_at(&fresh, i % SIDE, i / SIDE), 8);
            /* Plain grass that was never painted is not yet the variant that painting would choose. */
            if (memcmp(found, edited.brush.set->tiles[0].colors, 8) != 0)
                assert_int_equal(kilim_layer_get_cell(edited.layer, i % SIDE, i / SIDE),
                                 kilim_layer_get_cell(fresh.layer, i % SIDE, i / SIDE));
        }
        destroy_canvas(&edited);
        destroy_canvas(&fresh);
    }
}

/* Tile 0 is plain, and tile 1 has the second colour at the top left. */
static canvas paint_one_corner(loading *test, kilim_orientation orientation, const char *allowed,
                               const char *more_tiles)
{
    char text[1024];
    snprintf(text, sizeof text,
             "<tileset tilewidth='8' tileheight='8'><transformations %s/><image source='sheet.png'/><wangsets>"
             "<wangset type='corner'><wangcolor/><wangcolor/><wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/>"
             "<wangtile tileid='1' wangid='0,1,0,1,0,1,0,2'/>%s</wangset></wangsets></tileset>",
             allowed, more_tiles);
    add_file(test, "set.tsx", text);
    canvas self = create_canvas(orientation, "set.tsx", memory_files_reader(&test->files));
    paint(&self, (dab){{5, 5}, KILIM_WANG_TOP_LEFT}, 2);
    return self;
}

LOADING_TEST(tiles_are_flipped_and_turned_as_the_tileset_allows)
{
    const kilim_cell x = KILIM_CELL_FLIP_X, y = KILIM_CELL_FLIP_Y, diagonal = KILIM_CELL_FLIP_DIAGONAL;
    const struct {
        kilim_orientation orientation;
        char allowed[40];
        unsigned gaps;
        kilim_coord cell;
        kilim_cell flips;
    } cases[] = {
        {KILIM_ORTHOGONAL, "hflip='0'", 3, {5, 5}, 0},
        {KILIM_ORTHOGONAL, "hflip='1'", 2, {4, 5}, x},
        {KILIM_ORTHOGONAL, "vflip='1'", 2, {5, 4}, y},
        {KILIM_ORTHOGONAL, "hflip='1' vflip='1'", 0, {4, 4}, x | y},
        {KILIM_ORTHOGONAL, "rotate='1'", 0, {4, 5}, diagonal | x},
        /* The top-left corner of a diamond is its top on screen, which only a vertical flip moves. */
        {KILIM_ISOMETRIC, "vflip='1'", 2, {4, 4}, y},
        {KILIM_ISOMETRIC, "hflip='1' preferuntransformed='1'", 3, {5, 5}, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        canvas self = paint_one_corner(test, cases[i].orientation, cases[i].allowed, "");
        assert_int_equal(gap_count(&self), cases[i].gaps);
        assert_int_equal(kilim_layer_get_cell(self.layer, cases[i].cell.x, cases[i].cell.y), 2 | cases[i].flips);
        destroy_canvas(&self);
    }
}

LOADING_TEST(a_tile_that_fits_as_it_is_can_be_preferred)
{
    for (int prefers = 0; prefers < 2; prefers++) {
        canvas self =
            paint_one_corner(test, KILIM_ORTHOGONAL, prefers ? "hflip='1' preferuntransformed='1'" : "hflip='1'",
                             "<wangtile tileid='2' wangid='0,2,0,1,0,1,0,1'/>");
        int flipped = 0;
        for (int i = 0; i < 81; i++) {
            kilim_coord cell = {1 + i % 9 * 2, 1 + i / 9 * 2};
            paint(&self, (dab){cell, KILIM_WANG_TOP_LEFT}, 2);
            flipped += kilim_layer_get_cell(self.layer, cell.x, cell.y) == (3 | KILIM_CELL_FLIP_X);
        }
        assert_in_range(flipped, prefers ? 0 : 25, prefers ? 0 : 55);
        destroy_canvas(&self);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deep_water_on_grass_gets_shallows_and_a_beach),
        cmocka_unit_test(a_stroke_leaves_no_gaps_in_any_order_and_undoing_restores_the_bytes),
        cmocka_unit_test(where_three_terrains_touch_most_cells_are_mended_in_any_order),
        cmocka_unit_test(closing_gaps_after_each_stroke_leaves_the_village_without_a_seam),
        cmocka_unit_test(tiles_after_any_edits_equal_those_painted_afresh),
        loading_test(tiles_are_flipped_and_turned_as_the_tileset_allows),
        loading_test(a_tile_that_fits_as_it_is_can_be_preferred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
