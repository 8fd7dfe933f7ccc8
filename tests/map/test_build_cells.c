#include "map/map.h"
#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/dice.h"

#include <limits.h>

TEST(a_whole_layer_and_a_rectangle_read_back)
{
    kilim_map *map = build_sample_map(0, 3, 2);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    const kilim_cell whole[] = {1, 2, 3, KILIM_CELL_FLIP_Y, 5 | KILIM_CELL_FLIP_X, 6}, column[] = {7, 8};
    assert_true(kilim_layer_write_cells(layer, (kilim_area){0, 0, 3, 2}, whole, NULL));
    assert_true(kilim_layer_write_cells(layer, (kilim_area){2, 0, 1, 2}, column, NULL));

    const kilim_cell expected[] = {0, 1, 2, 7, 0, 0, 0, 5 | KILIM_CELL_FLIP_X, 8, 0};
    kilim_cell read[10];
    assert_true(kilim_layer_read_cells(layer, (kilim_area){-1, 0, 5, 2}, read, NULL));
    assert_memory_equal(read, expected, sizeof read);
    kilim_map_destroy(map);
}

TEST(misuse_is_refused_and_writes_nothing)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES), *group = build_layer(map, KILIM_LAYER_GROUP);
    kilim_cell cells[] = {1, 1, 1, 1};
    const kilim_area bad[] = {{-1, 0, 2, 1}, {3, 3, 2, 1},       {0, 4, 1, 1},
                              {0, 0, -1, 1}, {INT_MAX, 0, 2, 1}, {INT_MIN, INT_MIN, 1, 1}};
    for (size_t i = 0; i < KL_COUNT(bad); i++) assert_refused(kilim_layer_write_cells(layer, bad[i], cells, &error));
    assert_refused(kilim_layer_write_cells(layer, (kilim_area){0, 0, 1, 1}, NULL, &error));
    assert_true(kilim_layer_read_cells(layer, (kilim_area){0}, cells, NULL) && cells[0] == 1); /* empty is empty */
    assert_refused(kilim_layer_set_property(layer, &(kilim_property){.name = "kilim:sorting", .text = "feet"}, &error));
    assert_refused(kilim_layer_set_cell(group, 0, 0, 1, &error));
    assert_refused(kilim_layer_set_cell(NULL, 0, 0, 1, &error));
    assert_refused(kilim_layer_read_cells(group, (kilim_area){0, 0, 1, 1}, cells, &error));
    assert_refused(kilim_layer_read_cells(layer, (kilim_area){INT_MAX, 0, 2, 1}, cells, &error));
    assert_int_equal(kilim_layer_get_used_cells(layer).width, 0);
    kilim_map_destroy(map);
}

TEST(an_infinite_map_reaches_its_limit_both_ways)
{
    const int limit = 1 << 28;
    kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, 0, 0), .infinite = true});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    assert_true(kilim_layer_set_cell(layer, -limit, -limit, 1, NULL));
    assert_true(kilim_layer_set_cell(layer, limit - 1, limit - 1, 2, NULL));
    assert_refused(kilim_layer_set_cell(layer, limit, 0, 1, &error));
    assert_true(kl_areas_equal(kilim_layer_get_used_cells(layer), (kilim_area){-limit, -limit, 2 * limit, 2 * limit}));
    kilim_map_destroy(map);
}

enum {
    SIDE = 12 /* in chunks */
};

/* Each chunk has one cell in use. */
static kilim_coord cell_in_chunk(int x, int y)
{
    return (kilim_coord){(x - SIDE / 2) * 16 + y, (y - SIDE / 2) * 16 + x};
}

static void assert_layer_matches(const kilim_layer *layer, kilim_cell model[SIDE][SIDE])
{
    kilim_area used = {0};
    uint32_t chunks = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            kilim_coord at = cell_in_chunk(x, y);
            assert_int_equal(kilim_layer_get_cell(layer, at.x, at.y), model[y][x]);
            if (model[y][x]) used = kl_area_union(used, (kilim_area){at.x - y, at.y - x, 16, 16});
            chunks += model[y][x] != 0;
        }
    }
    assert_true(kl_areas_equal(kilim_layer_get_used_cells(layer), used));
    assert_int_equal(layer->cells.count, chunks);
}

TEST(the_used_area_stays_true_through_random_edits)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, 0, 0), .infinite = true});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    kilim_cell model[SIDE][SIDE] = {0};
    dice d = {1};
    for (int edit = 0; edit < 8000; edit++) {
        int x = dice_below(&d, SIDE), y = dice_below(&d, SIDE);
        bool filling = edit % 1000 < 150;
        model[y][x] = filling ? (kilim_cell)edit + 1 : 0;
        kilim_coord at = cell_in_chunk(x, y);
        assert_true(kilim_layer_set_cell(layer, at.x, at.y, model[y][x], NULL));
        assert_layer_matches(layer, model);
    }
    kilim_map_destroy(map);
}

TEST(only_the_blocks_that_hold_tiles_are_walked)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, 0, 0), .infinite = true});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){-17, 1000, 18, 1}, 1);
    build_fill(layer, (kilim_area){-16, 1000, 16, 1}, 0);
    size_t cursor = 0;
    kilim_area first, second, none;
    assert_true(kilim_layer_next_block(layer, &cursor, &first) && kilim_layer_next_block(layer, &cursor, &second));
    assert_false(kilim_layer_next_block(layer, &cursor, &none));
    assert_memory_equal(first.x < 0 ? &first : &second, (&(kilim_area){-32, 992, 16, 16}), sizeof first);
    assert_memory_equal(first.x < 0 ? &second : &first, (&(kilim_area){0, 992, 16, 16}), sizeof first);
    kilim_map_destroy(map);
}

TEST(erased_cells_give_their_memory_back)
{
    allocation_counts counts = {0};
    kilim_map *map =
        build_map((kilim_map_desc){.grid = sample_grid(0, 256, 256), .allocator = counting_allocator(&counts)});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, 1, 1}, 1);
    size_t with_one_tile = counts.live_bytes;
    build_fill(layer, (kilim_area){0, 0, 256, 256}, 1);
    build_fill(layer, (kilim_area){0, 1, 256, 255}, 0);
    build_fill(layer, (kilim_area){1, 0, 255, 1}, 0);
    assert_in_range(counts.live_bytes, with_one_tile, with_one_tile + 256);
    build_fill(layer, (kilim_area){0, 0, 1, 1}, 0);
    assert_in_range(counts.live_bytes, 0, with_one_tile - 1024);
    kilim_map_destroy(map);
}

TEST(views_hear_of_one_cell_and_keep_the_rest)
{
    kilim_map *map = build_sample_map(0, 64, 64);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, 1, 1}, build_tiles(map, 2, 32, 32));
    uint64_t revision = map->revision, changes = map->changes.count;
    build_fill(layer, (kilim_area){40, 50, 1, 1}, 2);
    assert_int_equal(map->revision, revision);
    assert_int_equal(map->changes.count, changes + 1);
    assert_true(kl_areas_equal(map->changes.ring[changes].cells, (kilim_area){40, 50, 1, 1}));
    kilim_map_destroy(map);
}

TEST(a_write_without_memory_changes_no_cell)
{
    enum {
        WIDTH = 70,
        HEIGHT = 40
    };
    static kilim_cell cells[WIDTH * HEIGHT], read[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) cells[i] = 2;
    allocation_counts counts = {0};
    kilim_map *map = build_map(
        (kilim_map_desc){.grid = sample_grid(0, 0, 0), .infinite = true, .allocator = counting_allocator(&counts)});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    assert_true(kilim_layer_set_cell(layer, 0, 0, 1, NULL));
    const kilim_area area = {-20, -3, WIDTH, HEIGHT};
    size_t refused = 1;
    for (;; refused++) {
        counts.fail_at = counts.requests + refused;
        if (kilim_layer_write_cells(layer, area, cells, NULL)) break;
        assert_true(kl_areas_equal(kilim_layer_get_used_cells(layer), (kilim_area){0, 0, 16, 16}));
        assert_true(kilim_layer_read_cells(layer, area, read, NULL));
        for (int i = 0; i < WIDTH * HEIGHT; i++) assert_int_equal(read[i], i == 3 * WIDTH + 20);
    }
    assert_true(refused > 20);
    assert_true(kilim_layer_read_cells(layer, area, read, NULL));
    assert_memory_equal(read, cells, sizeof cells);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_layer_and_a_rectangle_read_back),
        cmocka_unit_test(misuse_is_refused_and_writes_nothing),
        cmocka_unit_test(an_infinite_map_reaches_its_limit_both_ways),
        cmocka_unit_test(the_used_area_stays_true_through_random_edits),
        cmocka_unit_test(only_the_blocks_that_hold_tiles_are_walked),
        cmocka_unit_test(a_write_without_memory_changes_no_cell),
        cmocka_unit_test(erased_cells_give_their_memory_back),
        cmocka_unit_test(views_hear_of_one_cell_and_keep_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
