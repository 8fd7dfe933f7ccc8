/* Autotiling gives matching tiles, in any order, and names what a set lacks. */
#include "support/dice.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

enum {
    SIDE = 8,
    CORNERS = 0xAA,
    SIDES = 0x55
};

typedef struct easel {
    kilim_history *history;
    kilim_layer *layer;
    kilim_wang_brush brush;
    kilim_grid grid;
} easel;

typedef struct recipe {
    const char *type, *orientation;
    unsigned places;
    int lacks_every; /* 0 for a complete set */
} recipe;

/* Tile n has colour 2 in the places that are the bits of n, and colour 1 in the others. Tile 256 is a rarer tile 0. */
static easel set_up_easel(loading *test, recipe wanted)
{
    static char text[20000];
    char *next = text;
    next += sprintf(next,
                    "<map orientation='%s' width='8' height='8' tilewidth='8' tileheight='8' staggeraxis='y' "
                    "staggerindex='odd'><tileset firstgid='1' tilewidth='1' tileheight='1'><image source='big.png'/>"
                    "<tile id='256' probability='0.25'/><wangsets><wangset name='land' type='%s'>"
                    "<wangcolor name='grass'/><wangcolor name='sand'/>",
                    wanted.orientation, wanted.type);
    for (unsigned id = 0; id <= 256; id++) {
        bool is_plain = id % 256 == 0 || id == wanted.places;
        if (id & 255 & ~wanted.places || (wanted.lacks_every && !is_plain && id % (unsigned)wanted.lacks_every == 0))
            continue;
        next += sprintf(next, "<wangtile tileid='%u' wangid='", id);
        for (int i = 0; i < 8; i++)
            next += sprintf(next, "%s%u", i ? "," : "", wanted.places >> i & 1 ? 1 + (id >> i & 1) : 0);
        next += sprintf(next, "'/>");
    }
    sprintf(next, "</wangset></wangsets></tileset></map>");
    memory_files_add_plain_png(&test->files, "big.png", 17, 16, (kilim_color){0, 0, 0, 255});
    kilim_map *map = load_text(test, text);

    easel self = {.layer = kilim_map_add_layer(map, KILIM_LAYER_TILES, "", NULL),
                  .grid = kilim_map_get_info(map)->grid};
    for (int i = 0; i < SIDE * SIDE; i++) assert_true(kilim_layer_set_cell(self.layer, i % SIDE, i / SIDE, 1, NULL));
    self.history = kilim_history_create(map, NULL);
    self.brush.tileset = kilim_map_tileset_at(map, 0);
    self.brush.set = kilim_tileset_wang_set_at(self.brush.tileset, 0);
    self.brush.color = 2;
    return self;
}

static void paint(const easel *self, int x, int y, unsigned places)
{
    assert_true(kilim_edit_paint_wang(self->history, self->layer, (kilim_coord){x, y}, places, &self->brush, NULL));
}

static unsigned sand_at(const easel *self, int x, int y)
{
    return (kilim_layer_get_cell(self->layer, x, y) - 1) % 256;
}

LOADING_TEST(neighbours_take_the_places_that_they_share)
{
    easel self = set_up_easel(test, (recipe){"mixed", "orthogonal", 255, 0});
    paint(&self, 3, 3, KILIM_WANG_TOP_RIGHT | KILIM_WANG_LEFT);
    assert_int_equal(sand_at(&self, 3, 3), KILIM_WANG_TOP_RIGHT | KILIM_WANG_LEFT);
    assert_int_equal(sand_at(&self, 3, 2), KILIM_WANG_BOTTOM_RIGHT);
    assert_int_equal(sand_at(&self, 4, 2), KILIM_WANG_BOTTOM_LEFT);
    assert_int_equal(sand_at(&self, 4, 3), KILIM_WANG_TOP_LEFT);
    assert_int_equal(sand_at(&self, 2, 3), KILIM_WANG_RIGHT);
    assert_int_equal(sand_at(&self, 2, 2) | sand_at(&self, 3, 4), 0);
    assert_int_equal(kilim_history_find_wang_gaps(self.history, self.layer, NULL, 0), 0);
    kilim_history_destroy(self.history);
}

LOADING_TEST(on_a_staggered_map_the_top_is_the_upper_right)
{
    easel self = set_up_easel(test, (recipe){"edge", "staggered", SIDES, 0});
    for (int y = 2; y <= 5; y += 3) {
        paint(&self, 3, y, KILIM_WANG_TOP | KILIM_WANG_TOP_LEFT);
        kilim_point middle = kilim_grid_cell_center(&self.grid, (kilim_coord){3, y});
        kilim_coord neighbour = kilim_grid_cell_at(&self.grid, (kilim_point){middle.x + 4, middle.y - 4});
        assert_int_equal(sand_at(&self, 3, y), KILIM_WANG_TOP);
        assert_int_equal(sand_at(&self, neighbour.x, neighbour.y), KILIM_WANG_BOTTOM);
    }
    kilim_history_destroy(self.history);
}

LOADING_TEST(a_flipped_tile_is_read_as_it_shows)
{
    easel self = set_up_easel(test, (recipe){"mixed", "orthogonal", 255, 0});
    kilim_cell turned_right =
        (1 + (KILIM_WANG_TOP | KILIM_WANG_TOP_RIGHT)) | KILIM_CELL_FLIP_DIAGONAL | KILIM_CELL_FLIP_X;
    assert_true(kilim_layer_set_cell(self.layer, 0, 0, turned_right, NULL));
    assert_true(kilim_layer_set_cell(self.layer, 5, 0, (1 + KILIM_WANG_TOP_RIGHT) | KILIM_CELL_FLIP_Y, NULL));
    paint(&self, 0, 0, KILIM_WANG_LEFT);
    paint(&self, 5, 0, KILIM_WANG_TOP);
    assert_int_equal(sand_at(&self, 0, 0), KILIM_WANG_RIGHT | KILIM_WANG_BOTTOM_RIGHT | KILIM_WANG_LEFT);
    assert_int_equal(sand_at(&self, 5, 0), KILIM_WANG_BOTTOM_RIGHT | KILIM_WANG_TOP);
    kilim_history_destroy(self.history);
}

LOADING_TEST(a_gap_is_reported_until_it_is_painted_over_or_undone)
{
    easel self = set_up_easel(test, (recipe){"corner", "orthogonal", CORNERS, 34}); /* lacks both diagonals */
    paint(&self, 3, 3, KILIM_WANG_TOP_RIGHT);
    paint(&self, 3, 3, KILIM_WANG_BOTTOM_LEFT);
    kilim_wang_gap gap;
    assert_int_equal(kilim_history_find_wang_gaps(self.history, self.layer, &gap, 1), 1);
    assert_true(gap.cell.x == 3 && gap.cell.y == 3 && gap.set == self.brush.set);
    assert_memory_equal(gap.colors, ((uint8_t[]){0, 2, 0, 1, 0, 2, 0, 1}), 8);

    paint(&self, 3, 3, KILIM_WANG_TOP_LEFT);
    assert_int_equal(sand_at(&self, 3, 3), CORNERS - KILIM_WANG_BOTTOM_RIGHT);
    const size_t gaps_while_undoing[] = {0, 1, 0};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(kilim_history_find_wang_gaps(self.history, self.layer, NULL, 0), gaps_while_undoing[i]);
        assert_true(kilim_history_undo(self.history, NULL));
    }
    self.brush.color = 3;
    assert_false(kilim_edit_paint_wang(self.history, self.layer, gap.cell, 255, &self.brush, &test->error));
    assert_string_equal(test->error.message, "the Wang set \"land\" has no colour 3");
    kilim_history_destroy(self.history);
}

typedef struct outcome {
    kilim_cell cells[SIDE * SIDE];
    size_t gaps;
} outcome;

typedef struct dab {
    int x, y;
    unsigned places;
} dab;

/* `order` is a number in the factorial base, so 0 to count! - 1 are all the orders. */
static outcome paint_in_order(const easel *self, const dab *dabs, int count, int order)
{
    dab left[8];
    memcpy(left, dabs, (size_t)count * sizeof *dabs);
    kilim_history_begin(self->history, "");
    for (; count; order /= count--) {
        dab *next = &left[order % count];
        paint(self, next->x, next->y, next->places);
        *next = left[count - 1];
    }
    outcome found = {.gaps = kilim_history_find_wang_gaps(self->history, self->layer, NULL, 0)};
    assert_true(kilim_layer_read_cells(self->layer, (kilim_area){0, 0, SIDE, SIDE}, found.cells, NULL));
    assert_true(kilim_history_cancel(self->history, NULL));
    return found;
}

static size_t gaps_in_any_order(const easel *self, const dab *dabs)
{
    outcome first = paint_in_order(self, dabs, 4, 0);
    for (int order = 1; order < 24; order++) {
        outcome other = paint_in_order(self, dabs, 4, order);
        assert_memory_equal(other.cells, first.cells, sizeof first.cells);
        assert_int_equal(other.gaps, first.gaps);
    }
    return first.gaps;
}

LOADING_TEST(all_24_orders_give_the_same_tiles_even_where_some_are_missing)
{
    const recipe recipes[] = {{"corner", "orthogonal", CORNERS, 0}, {"edge", "orthogonal", SIDES, 0},
                              {"mixed", "staggered", 255, 0},       {"corner", "orthogonal", CORNERS, 5},
                              {"edge", "isometric", SIDES, 4},      {"mixed", "orthogonal", 255, 2}};
    dice d = {35};
    for (size_t i = 0; i < sizeof recipes / sizeof *recipes; i++) {
        easel self = set_up_easel(test, recipes[i]);
        dab dabs[] = {{3, 3, 255}, {4, 3, 255}, {3, 4, 255}, {4, 4, 255}};
        assert_int_equal(gaps_in_any_order(&self, dabs) > 0, recipes[i].lacks_every > 0);
        for (int round = 0; round < 6; round++) {
            if (round == 3) assert_true(kilim_edit_erase(self.history, self.layer, (kilim_area){0, 0, 4, 8}, NULL));
            for (int k = 0; k < 4; k++)
                dabs[k] = (dab){2 + dice_below(&d, 3), 2 + dice_below(&d, 3), (unsigned)dice_below(&d, 256)};
            gaps_in_any_order(&self, dabs);
        }
        kilim_history_destroy(self.history);
    }
}

LOADING_TEST(bare_ground_is_covered_with_variants_by_their_probability)
{
    easel self = set_up_easel(test, (recipe){"corner", "orthogonal", CORNERS, 0});
    assert_true(kilim_edit_resize(self.history, 40, 40, (kilim_coord){-SIDE, 0}, NULL));
    self.brush.color = 1;
    paint(&self, 5, 5, KILIM_WANG_TOP_LEFT);
    assert_int_equal(sand_at(&self, 4, 4), 0);
    assert_int_equal(kilim_history_find_wang_gaps(self.history, self.layer, NULL, 0), 0);

    int rare = 0;
    for (int i = 0; i < 1600; i++) paint(&self, i % 40, i / 40, KILIM_WANG_WHOLE_CELL);
    for (int i = 0; i < 1600; i++) rare += kilim_layer_get_cell(self.layer, i % 40, i / 40) == 257;
    assert_in_range(rare, 270, 370); /* a fifth */

    self.brush.color = 0;
    paint(&self, 5, 5, KILIM_WANG_WHOLE_CELL);
    assert_int_equal(kilim_layer_get_cell(self.layer, 5, 5), 0);
    kilim_history_destroy(self.history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(neighbours_take_the_places_that_they_share),
        loading_test(on_a_staggered_map_the_top_is_the_upper_right),
        loading_test(a_flipped_tile_is_read_as_it_shows),
        loading_test(a_gap_is_reported_until_it_is_painted_over_or_undone),
        loading_test(all_24_orders_give_the_same_tiles_even_where_some_are_missing),
        loading_test(bare_ground_is_covered_with_variants_by_their_probability),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
