/* Where Tiled puts things. */
#include "support/loading.h"

#include "support/frames.h"

/* Each pixel names its own place. */
static uint32_t coordinates(void *user, int x, int y)
{
    (void)user;
    return PIXEL(x, y, 1);
}

static kilim_area drawn_area(const screen *s)
{
    int left = s->frame.width, top = s->frame.height, right = 0, bottom = 0;
    for (int y = 0; y < s->frame.height; y++) {
        for (int x = 0; x < s->frame.width; x++) {
            if (!*pixel_at(&s->frame, x, y)) continue;
            left = x < left ? x : left;
            top = y < top ? y : top;
            right = x >= right ? x + 1 : right;
            bottom = y + 1;
        }
    }
    return (kilim_area){left, top, right - left, bottom - top};
}

#define assert_area(actual, ...) check_area(actual, (kilim_area){__VA_ARGS__}, __LINE__)

static void check_area(kilim_area found, kilim_area expected, int line)
{
    if (found.x != expected.x || found.y != expected.y || found.width != expected.width ||
        found.height != expected.height)
        fail_msg("line %d: %dx%d at (%d, %d)", line, found.width, found.height, found.x, found.y);
}

/* Its tile is 32x96 and shows the second of two frames. Its collision shape is the top-left 8x16. */
static kilim_map *map_with_a_tall_tile(kilim_grid grid)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = grid});
    kilim_tileset_desc desc = {build_image(map, 64, 96, coordinates, NULL), .tile_width = 32, .tile_height = 96};
    assert_non_null(kilim_map_add_tileset(map, &desc, NULL));
    assert_true(kilim_map_set_tile_animation(map, 1, &(kilim_animation_frame){1, 100}, 1, NULL));
    assert_true(kilim_map_add_tile_shape(map, 1, (kilim_point[]){{0, 0}, {8, 0}, {8, 16}, {0, 16}}, 4, NULL));
    build_layer(map, KILIM_LAYER_TILES);
    return map;
}

/* What is solid must be just what shows that corner of the art, give or take `blur` pixels. */
static void assert_shape_follows_art(const kilim_map *map, const screen *s, uint32_t blur)
{
    kilim_collider *collider =
        kilim_collider_create(map, &(kilim_collider_desc){.layer = kilim_map_layer_at(map, 0), .shapes = true}, NULL);
    int solid_count = 0;
    for (int i = 0; i < 200 * 200; i++) {
        int x = i % 200, y = i / 200;
        uint32_t pixel = *pixel_at(&s->frame, x, y), u = (pixel & 255) - 32, v = pixel >> 8 & 255;
        bool is_solid = !kilim_body_fits(&(kilim_body){.position = {x + 0.5, y + 0.5}, .radius = 0.01}, collider);
        solid_count += is_solid;
        if (pixel && u + blur < 8 && v + blur < 16) assert_true(is_solid);
        if (pixel && (u >= 8 + blur || v >= 16 + blur)) assert_false(is_solid);
    }
    assert_near(solid_count, 8 * 16, 8.0 * blur);
    kilim_collider_destroy(collider);
}

TEST(a_tall_tile_flips_eight_ways_about_its_bottom_left_corner)
{
    kilim_map *map = map_with_a_tall_tile(sample_grid(0, 8, 8));
    screen s = open_screen(map, (kilim_view_desc){.width = 200, .height = 200});
    for (kilim_cell flags = 0; flags < 16; flags++) { /* the lowest is the hexagonal bit, which counts for nothing */
        assert_true(kilim_layer_set_cell(kilim_map_layer_at(map, 0), 1, 4, flags << 28 | 1, NULL));
        draw_screen(&s);
        bool sideways = flags & 2;
        kilim_area area = {32, sideways ? 128 : 64, sideways ? 96 : 32, sideways ? 32 : 96};
        assert_area(drawn_area(&s), area.x, area.y, area.width, area.height);
        int u = sideways ? 9 : 3, v = sideways ? 3 : 9; /* where the frame's pixel (3, 9) goes */
        assert_int_equal(*pixel_at(&s.frame, area.x + (flags & 8 ? area.width - 1 - u : u),
                                   area.y + (flags & 4 ? area.height - 1 - v : v)),
                         PIXEL(35, 9, 1));
        assert_shape_follows_art(map, &s, 0);
    }
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(on_a_hexagonal_map_it_turns_about_its_middle)
{
    kilim_map *map = map_with_a_tall_tile((kilim_grid){KILIM_HEXAGONAL, 8, 8, 32, 32, .hex_side = 16});
    screen s = open_screen(map, (kilim_view_desc){.width = 200, .height = 200});
    for (kilim_cell turns = 0; turns < 4; turns++) {
        kilim_cell flags = (turns & 1 ? KILIM_CELL_FLIP_DIAGONAL : 0) | (turns & 2 ? KILIM_CELL_TURN_120 : 0);
        assert_true(kilim_layer_set_cell(kilim_map_layer_at(map, 0), 2, 4, flags | 1, NULL));
        draw_screen(&s);
        double angle = turns * acos(0.5);
        uint32_t head = pixel_showing(&s, (kilim_point){80 + 40.5 * sin(angle), 80 - 40.5 * cos(angle)});
        assert_in_range(head & 255, 47, 49);
        assert_in_range(head >> 8 & 255, 6, 8);
        assert_shape_follows_art(map, &s, 1);
    }
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(staggered_cells_shift_on_either_axis_and_parity)
{
    for (int i = 0; i < 8; i++) {
        bool columns = i & 1, even = i & 2;
        int side = i & 4 ? 5 : 4;
        kilim_grid grid = {KILIM_HEXAGONAL,      side,          side, 32, 32, .stagger_x = columns,
                           .stagger_even = even, .hex_side = 16};
        kilim_map *map = build_map((kilim_map_desc){.grid = grid});
        kilim_rect bounds = kilim_map_get_bounds(map, KILIM_BOUNDS_GRID);
        assert_near(columns ? bounds.width : bounds.height, side * 24 + 8, 0);
        assert_near(columns ? bounds.height : bounds.width, side * 32 + 16, 0);
        build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){3, 3, 1, 1},
                   build_tile(map, build_plain_image(map, 32, 32, RED)));
        screen s = open_screen(map, (kilim_view_desc){.width = 200, .height = 200});
        draw_screen(&s);
        int along = even ? 96 : 112;
        assert_area(drawn_area(&s), columns ? 72 : along, columns ? along : 72, 32, 32);
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

static void note_shape(void *user, const kilim_shape_paint *paint)
{
    ((kilim_transform *)user)[kilim_object_get_info(paint->object)->id] = paint->ground;
}

LOADING_TEST(objects_of_each_kind_meet_at_one_isometric_point)
{
    add_file(test, "map.tmx",
             "<map orientation='isometric' width='4' height='4' tilewidth='92' tileheight='46'>"
             "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset><objectgroup>"
             "<object id='1' x='92' y='23' width='46' height='46'/><object id='2' x='92' y='23'><point/></object>"
             "<object id='3' x='92' y='23' width='9' height='9'><ellipse/></object>"
             "<object id='4' x='92' y='23'><polygon points='0,0 5,0 0,5'/></object>"
             "<object id='5' x='92' y='23' width='30' height='20'><text>a</text></object>"
             "<object id='6' gid='99' x='92' y='23' width='20' height='30'/></objectgroup></map>");
    kilim_map *map = test->map = kilim_map_load("map.tmx", &test->options, NULL);
    kilim_transform painted[6] = {{0}};
    screen s =
        open_screen(map, (kilim_view_desc){.width = 368, .height = 184, .paint_shape = note_shape, .user = painted});
    draw_screen(&s);
    for (int id = 1; id < 6; id++) {
        assert_near(painted[id].x0, 184 + 69, 1e-9);
        assert_near(painted[id].y0, 57.5, 1e-9);
        assert_near(painted[id].xx * 46, 46, 1e-9);
        assert_near(painted[id].yx * 46, 23, 1e-9);
    }
    assert_area(drawn_area(&s), 243, 28, 20, 30);
    close_screen(&s);
}

TEST(a_flipped_tile_on_a_half_pixel_is_sampled_as_tmxrasterizer_does_only_on_request)
{
    kilim_map *map = build_sample_map(0, 1, 1);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, 1, 1},
               KILIM_CELL_FLIP_Y | build_tile(map, build_image(map, 32, 32, coordinates, NULL)));
    kilim_layer_set_offset(layer, 0.5, 0.5);
    for (int like = 0; like < 2; like++) {
        screen s = open_screen(map, (kilim_view_desc){.width = 40, .height = 40, .like_tmxrasterizer = like});
        draw_screen(&s);
        assert_area(drawn_area(&s), 1, 1, 32, 32);
        assert_int_equal(*pixel_at(&s.frame, 1, 1), PIXEL(0, 31 - like, 1));
        assert_int_equal(*pixel_at(&s.frame, 1, 32), PIXEL(0, 0, 1));
        close_screen(&s);
    }
    kilim_map_destroy(map);
}

TEST(tmxrasterizer_rounds_a_half_away_from_the_corner_of_its_picture)
{
    kilim_map *map = build_sample_map(0, 1, 1);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, 1, 1}, build_cell_shape(map, RED));
    kilim_layer_set_offset(layer, 2.5, -2.5);
    for (int like = 0; like < 2; like++) {
        screen s = open_screen(map, (kilim_view_desc){.width = 40, .height = 40, .like_tmxrasterizer = like});
        draw_screen(&s);
        assert_area(drawn_area(&s), 3, 0, 32, 30 - like);
        close_screen(&s);
    }
    kilim_map_destroy(map);
}

TEST(the_blend_modes_give_their_formulas)
{
    /* 0.8 over 0.4, by SVG 1.2. */
    const int expected[] = {204, 255, 82, 224, 163, 102, 204, 255, 64, 194, 138, 102, 143};
    kilim_map *map = build_sample_map(0, 1, 1);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 1, 1},
               build_cell_shape(map, PIXEL(102, 102, 102)));
    kilim_layer *top = build_layer(map, KILIM_LAYER_TILES);
    build_fill(top, (kilim_area){0, 0, 1, 1}, build_cell_shape(map, PIXEL(204, 204, 204)));
    screen s = open_screen(map, (kilim_view_desc){.width = 1, .height = 1});
    for (int mode = 0; mode <= KILIM_BLEND_EXCLUSION; mode++) {
        kilim_layer_set_blend(top, (kilim_blend)mode);
        draw_screen(&s);
        assert_near(*pixel_at(&s.frame, 0, 0) & 255, expected[mode], 1);
    }
    kilim_layer_set_visible(top, false);
    kilim_view_set_color(s.view, (kilim_color){255, 128, 0, 255});
    draw_screen(&s);
    assert_int_equal(*pixel_at(&s.frame, 0, 0), PIXEL(102, 51, 0));
    close_screen(&s);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tall_tile_flips_eight_ways_about_its_bottom_left_corner),
        cmocka_unit_test(on_a_hexagonal_map_it_turns_about_its_middle),
        cmocka_unit_test(staggered_cells_shift_on_either_axis_and_parity),
        loading_test(objects_of_each_kind_meet_at_one_isometric_point),
        cmocka_unit_test(a_flipped_tile_on_a_half_pixel_is_sampled_as_tmxrasterizer_does_only_on_request),
        cmocka_unit_test(tmxrasterizer_rounds_a_half_away_from_the_corner_of_its_picture),
        cmocka_unit_test(the_blend_modes_give_their_formulas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
