/* Picking is drawing's inverse: with each cell in its own colour, the two agree at every pixel. */
#include "support/built_land.h"
#include "support/frames.h"

/* Slopes are shaded, so neighbours differ by which channels are lit. */
static uint32_t color_of(kilim_coord cell)
{
    int lit = 1 + ((cell.x + 3 * cell.y) % 7 + 7) % 7;
    return PIXEL(lit & 1 ? 150 : 0, lit & 2 ? 150 : 0, lit & 4 ? 150 : 0);
}

static uint32_t unshaded(uint32_t pixel)
{
    return (pixel & 0xFF000000U) | (pixel & 0xFF ? 150 : 0) | (pixel & 0xFF00 ? 150 << 8 : 0) |
           (pixel & 0xFF0000 ? 150 << 16 : 0);
}

static kilim_layer *paint_cells(kilim_map *map, kilim_area area)
{
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    uint32_t known[8] = {0};
    for (int i = 0; i < area.width * area.height; i++) {
        kilim_coord cell = {area.x + i % area.width, area.y + i / area.width};
        kilim_cell index = 0;
        while (known[index] && known[index] != color_of(cell)) index++;
        if (!known[index]) build_cell_shape(map, known[index] = color_of(cell));
        assert_true(kilim_layer_set_cell(layer, cell.x, cell.y, index + 1, NULL));
    }
    return layer;
}

static const double zooms[] = {1, 2, 1.37, 0.43};

TEST(picking_agrees_on_every_grid)
{
    for (int i = 0; i < SAMPLE_GRID_COUNT * 4; i++) {
        kilim_grid grid = sample_grid(i / 4, 10, 10);
        kilim_map *map = build_map((kilim_map_desc){.grid = grid, .infinite = true});
        kilim_layer *layer = paint_cells(map, (kilim_area){-24, -24, 48, 48});
        kilim_layer_set_offset(layer, 7, -3);
        screen s = open_screen(map, (kilim_view_desc){.width = 140, .height = 110});
        kilim_view_set_zoom(s.view, zooms[i % 4]);
        kilim_point middle = kilim_grid_cell_center(&grid, (kilim_coord){0});
        kilim_view_center_on(s.view, middle.x, middle.y);
        draw_screen(&s);
        for (int at = 0; at < 140 * 110; at++) {
            uint32_t seen = *pixel_at(&s.frame, at % 140, at / 140);
            if (seen && seen != color_of(kilim_view_cell_at(s.view, layer, at % 140, at / 140)))
                fail_msg("grid %d, zoom %g, pixel %d", i / 4, zooms[i % 4], at);
        }
        bool on_half_pixels =
            grid.orientation == KILIM_ISOMETRIC && grid.tile_width % 2; /* no art tiles those exactly */
        assert_in_range(count_pixels(&s.frame, 0), 0, on_half_pixels ? 140 * 110 / 20 : 0);
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

static void add_foundations(kilim_map *map, dice *d)
{
    for (int i = 0; i < 25; i++)
        assert_true(kilim_map_add_foundation(
            map, (kilim_area){dice_below(d, 44), dice_below(d, 38), 1 + i % 3, 1 + i % 2}, NULL));
}

/* Walls are black, and belong to their cell. */
static size_t count_wrong_on_land(const kilim_map *map, const screen *s, size_t *walls)
{
    size_t wrong = 0;
    for (int y = 0; y < s->frame.height; y++) {
        for (int x = 0; x < s->frame.width; x++) {
            kilim_coord cell = kilim_view_cell_at(s->view, NULL, x, y);
            uint32_t seen = unshaded(*pixel_at(&s->frame, x, y));
            bool is_wall = seen == PIXEL(0, 0, 0) && kilim_map_get_land(map, cell.x, cell.y).has_foundation;
            *walls += is_wall;
            if (!is_wall && seen != color_of(cell) && !wrong++) print_error("(%d, %d) is %08X\n", x, y, seen);
        }
    }
    return wrong;
}

TEST(picking_agrees_on_slopes_and_foundations_in_every_direction)
{
    const kilim_coord sizes[] = {{64, 32}, {32, 32}, {92, 46}, {45, 23}};
    const int steps[] = {0, 16, 5, 11};
    size_t walls = 0;
    for (int i = 0; i < 16; i++) {
        dice d = {(uint64_t)i};
        kilim_map_desc desc = land_desc(48, 41);
        desc.grid.tile_width = sizes[i % 4].x;
        desc.grid.tile_height = sizes[i % 4].y;
        kilim_map *map = build_map(desc);
        kilim_layer *layer = paint_cells(map, (kilim_area){0, 0, 48, 41});
        build_random_land(map, &d, i * 15);
        int step = steps[i / 4] < sizes[i % 4].y / 2 ? steps[i / 4] : sizes[i % 4].y / 2;
        assert_true(kilim_map_set_terrain(map, &(kilim_terrain_desc){step, .foundation_color = {0, 0, 0, 255}}, NULL));
        add_foundations(map, &d);
        if (i / 4 % 2) kilim_layer_set_sorting(layer, KILIM_SORT_BOXES);
        screen s = open_screen(map, (kilim_view_desc){.width = 200, .height = 140});
        kilim_point middle = point_along_axes(map, 24, 20);
        for (int look = 0; look < 8; look++) {
            kilim_view_set_rotation(s.view, 90 * look);
            kilim_view_set_zoom(s.view, look < 4 ? 1 : zooms[(i + look) % 3 + 1]);
            kilim_view_center_on(s.view, middle.x, middle.y);
            draw_screen(&s);
            size_t wrong = count_wrong_on_land(map, &s, &walls);
            if (wrong) fail_msg("map %d, look %d: %zu pixels", i, look, wrong);
        }
        close_screen(&s);
        kilim_map_destroy(map);
    }
    assert_true(walls > 1000);
}

TEST(a_point_of_the_land_is_found_again_from_the_frame)
{
    dice d = {5};
    kilim_map *map = build_map(land_desc(30, 22));
    build_random_land(map, &d, 100);
    assert_true(kilim_map_set_terrain(map, &(kilim_terrain_desc){.water_level = 104}, NULL));
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 10, .height = 10}, NULL);
    for (int i = 0; i < 4000; i++) {
        kilim_view_set_rotation(view, 90 * (i / 1000));
        kilim_view_set_zoom(view, dice_between(&d, 0.1, 5));
        double x = dice_between(&d, -3, 33);
        kilim_point point = point_along_axes(map, x, dice_between(&d, -3, 25));
        kilim_point back = kilim_view_frame_to_map(view, kilim_view_map_to_frame(view, point));
        assert_near(back.x, point.x, 1e-5);
        assert_near(back.y, point.y, 1e-5);
    }
    kilim_view_destroy(view);
    kilim_map_destroy(map);
}

static uint32_t ring(void *user, int x, int y)
{
    (void)user;
    return x > 4 && x < 15 && y > 4 && y < 15 ? 0x10101010 : BLUE;
}

TEST(things_are_picked_by_their_opaque_pixels_from_the_front)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *tiles = build_layer(map, KILIM_LAYER_TILES), *things = build_layer(map, KILIM_LAYER_OBJECTS);
    assert_true(kilim_layer_set_cell(tiles, 1, 1, build_cell_shape(map, RED), NULL));
    kilim_image *image = build_image(map, 20, 20, ring, NULL);
    kilim_object *object = kilim_layer_add_scenery(things, image, (kilim_area){0}, 50, 60, NULL);
    kilim_sprite sprite = build_sprite(things, (kilim_sprite_desc){image, .position = {52, 72}, .anchor = {10, 20}});
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 200, .height = 200}, NULL);
    kilim_view_set_zoom(view, 2);
    kilim_pick pick;
    assert_true(kilim_view_pick(view, 100, 112, KILIM_PICK_ANY, &pick, NULL));
    assert_true(pick.kind == KILIM_PICK_SPRITE && pick.sprite == sprite && pick.layer == things);
    assert_true(kilim_view_pick(view, 100, 116, KILIM_PICK_ANY, &pick, NULL));
    assert_true(pick.kind == KILIM_PICK_OBJECT && pick.object == object);
    assert_true(kilim_view_pick(view, 100, 100, KILIM_PICK_ANY, &pick, NULL));
    assert_true(pick.kind == KILIM_PICK_CELL && pick.cell.x == 1 && pick.cell.y == 1 && pick.layer == tiles);
    assert_true(kilim_view_pick(view, 100, 112, KILIM_PICK_OBJECT, &pick, NULL));
    assert_ptr_equal(pick.object, object);
    assert_true(kilim_view_pick(view, 10, 10, KILIM_PICK_ANY, &pick, NULL) && pick.kind == KILIM_PICK_NONE);
    kilim_layer_set_visible(things, false);
    assert_true(kilim_view_pick(view, 100, 112, KILIM_PICK_SPRITE, &pick, NULL) && pick.kind == KILIM_PICK_NONE);
    kilim_view_destroy(view);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picking_agrees_on_every_grid),
        cmocka_unit_test(picking_agrees_on_slopes_and_foundations_in_every_direction),
        cmocka_unit_test(a_point_of_the_land_is_found_again_from_the_frame),
        cmocka_unit_test(things_are_picked_by_their_opaque_pixels_from_the_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
