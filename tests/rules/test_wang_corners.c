/* Painting many corners at once. */
#include "support/check.h"

#include "support/dice.h"
#include <kilim/kilim.h>

enum {
    SIDE = 14,
    GRASS = 5,
    SNOW = 9
};

static kilim_layer *create_grass(kilim_orientation orientation, kilim_map **map, kilim_wang_brush *brush)
{
    kilim_grid grid = {orientation, .width = SIDE, .height = SIDE, .tile_width = 64, .tile_height = 32};
    *map = kilim_map_create(&(kilim_map_desc){.grid = grid}, NULL);
    const kilim_tileset *tileset = kilim_map_load_tileset(*map, KILIM_ASSETS "/transport/ground.tsx", NULL);
    *brush = (kilim_wang_brush){tileset, kilim_tileset_wang_set_at(tileset, 0), SNOW};
    kilim_cell grass = kilim_map_cell_of(*map, kilim_map_find_tile_by_class(*map, "cover")) + 4 * (GRASS - 1);
    kilim_layer *layer = kilim_map_add_layer(*map, KILIM_LAYER_TILES, "", NULL);
    assert_true(kilim_layer_fill_rectangle(layer, (kilim_area){0, 0, SIDE, SIDE},
                                           &(kilim_pattern){{0, 0, 1, 1}, &grass}, NULL));
    return layer;
}

TEST(it_gives_the_tiles_of_painting_one_by_one)
{
    const kilim_area corners = {-1, 3, 10, 8}, cells = {0, 0, SIDE, SIDE};
    for (unsigned seed = 1; seed <= 4; seed++) {
        dice d = {seed};
        kilim_map *maps[2];
        kilim_wang_brush brushes[2];
        kilim_layer *singly = create_grass(KILIM_ISOMETRIC, &maps[0], &brushes[0]);
        kilim_layer *together = create_grass(KILIM_ISOMETRIC, &maps[1], &brushes[1]);
        brushes[0].color = brushes[1].color = seed % 2 ? SNOW : 1;
        bool painted[10 * 8];
        for (int i = 0; i < 10 * 8; i++) {
            painted[i] = i == 45 || dice_below(&d, 16) == 0;
            kilim_coord corner = {corners.x + i % 10, corners.y + i / 10};
            assert_true(!painted[i] || kilim_layer_paint_wang(singly, corner, KILIM_WANG_TOP_LEFT, &brushes[0], NULL));
        }
        kilim_cell before = kilim_layer_get_cell(together, 4, 7), expected[SIDE * SIDE], seen[SIDE * SIDE];
        assert_true(kilim_layer_paint_wang_corners(together, corners, painted, &brushes[1], NULL));
        assert_int_not_equal(kilim_layer_get_cell(together, 4, 7), before);
        assert_true(kilim_layer_read_cells(singly, cells, expected, NULL) &&
                    kilim_layer_read_cells(together, cells, seen, NULL));
        assert_memory_equal(seen, expected, sizeof seen);
        kilim_map_destroy(maps[0]);
        kilim_map_destroy(maps[1]);
    }
}

TEST(absurd_areas_and_zigzag_maps_are_refused)
{
    const bool painted = true;
    for (int zigzags = 0; zigzags < 2; zigzags++) {
        kilim_map *map;
        kilim_wang_brush brush;
        kilim_layer *layer = create_grass(zigzags ? KILIM_STAGGERED : KILIM_ORTHOGONAL, &map, &brush);
        assert_int_equal(kilim_layer_paint_wang_corners(layer, (kilim_area){1, 1, 1, 1}, &painted, &brush, NULL),
                         !zigzags);
        assert_false(
            kilim_layer_paint_wang_corners(layer, (kilim_area){0, 0, INT32_MAX, INT32_MAX}, &painted, &brush, NULL));
        assert_false(kilim_layer_paint_wang_corners(layer, (kilim_area){INT32_MAX, 0, 1, 1}, &painted, &brush, NULL));
        assert_false(kilim_layer_paint_wang_corners(layer, (kilim_area){1, 1, 1, 1}, NULL, &brush, NULL));
        kilim_map_destroy(map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_tiles_of_painting_one_by_one),
        cmocka_unit_test(absurd_areas_and_zigzag_maps_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
