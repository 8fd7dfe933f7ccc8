/* How land is drawn. */
#include "support/built_land.h"
#include "support/frames.h"

#include <stdlib.h>

#define GREY PIXEL(120, 120, 120)

typedef struct island {
    kilim_map *map;
    kilim_layer *ground, *things;
} island;

static island build_island(int side, uint32_t color)
{
    island i = {.map = build_map(land_desc(side, side))};
    i.ground = build_layer(i.map, KILIM_LAYER_TILES);
    i.things = build_layer(i.map, KILIM_LAYER_TILES);
    kilim_layer_set_sorting(i.things, KILIM_SORT_BOXES);
    build_fill(i.ground, (kilim_area){0, 0, side, side}, build_cell_shape(i.map, color));
    assert_true(kilim_map_set_terrain(i.map, NULL, NULL));
    return i;
}

static void level(const island *i, kilim_area corners, int height)
{
    assert_true(kilim_map_level_land(i->map, corners, height, NULL, NULL));
}

/* The pixel that is `above` the surface at (x, y), in cells. */
static uint32_t pixel_over(const island *i, int degrees, double x, double y, int above)
{
    screen s = open_screen(i->map, (kilim_view_desc){.width = 1, .height = 1});
    assert_true(kilim_view_set_rotation(s.view, degrees));
    kilim_point point = point_along_axes(i->map, x, y);
    kilim_view_center_on(s.view, point.x, point.y);
    kilim_view_scroll_by(s.view, 0, -above);
    draw_screen(&s);
    uint32_t pixel = *pixel_at(&s.frame, 0, 0);
    close_screen(&s);
    return pixel;
}

/* Artists cut diamonds in several ways, all of which tile when flat. This one lies half a pixel lower than Kilim's. */
static uint32_t lower_diamond(void *user, int x, int y)
{
    (void)user;
    double u = y / 32.0 + (x - 31.5) / 64, v = y / 32.0 - (x - 31.5) / 64;
    return u >= 0 && u < 1 && v >= 0 && v < 1 ? GREY : 0;
}

TEST(fitted_ground_has_no_cracks)
{
    const double zooms[] = {1, 1.37, 0.6};
    for (int n = 0; n < 8; n++) {
        kilim_map_desc desc = land_desc(40, 40);
        if (n % 4 == 2) desc.grid.tile_width = 61;
        if (n % 4 == 3) desc.grid.tile_height = 31;
        kilim_map *map = build_map(desc);
        kilim_cell tile =
            n % 4 == 1 ? build_tile(map, build_image(map, 64, 32, lower_diamond, NULL)) : build_cell_shape(map, GREY);
        build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 40, 40}, tile);
        screen s = open_screen(map, (kilim_view_desc){.width = 400,
                                                      .height = 260,
                                                      .filter = n < 4 ? KILIM_FILTER_NEAREST : KILIM_FILTER_BILINEAR});
        build_random_land(map, &(dice){(uint64_t)n}, 0);
        assert_true(
            kilim_map_set_terrain(map, &(kilim_terrain_desc){.level_height = n < 4 ? 0 : 13, .water_level = n}, NULL));
        assert_true(kilim_map_add_foundation(map, (kilim_area){19, 18, 2, 3}, NULL));
        kilim_point middle = point_along_axes(map, 20, 20);
        for (int look = 0; look < 12; look++) {
            kilim_view_set_rotation(s.view, 90 * look);
            kilim_view_set_zoom(s.view, zooms[look / 4]);
            kilim_view_center_on(s.view, middle.x, middle.y);
            draw_screen(&s);
            for (int at = 0; at < 400 * 260; at++)
                if (*pixel_at(&s.frame, at % 400, at / 400) >> 24 != 255)
                    fail_msg("map %d, look %d, pixel %d", n, look, at);
        }
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

TEST(the_bounds_of_the_art_hold_the_rows_that_odd_cells_reach_under_their_neighbours)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = {KILIM_ISOMETRIC, 2, 2, .tile_width = 45, .tile_height = 45}});
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 2, 2}, build_cell_shape(map, GREY));
    assert_true(kilim_map_set_terrain(map, NULL, NULL));
    kilim_rect bounds = kilim_map_get_bounds(map, KILIM_BOUNDS_ART);
    screen s = open_screen(map, (kilim_view_desc){.width = 100, .height = 4});
    kilim_view_scroll_to(s.view, bounds.x, bounds.y + bounds.height);
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, GREY), 0);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(slopes_are_lit_from_the_upper_left_in_every_direction)
{
    island i = build_island(12, GREY);
    level(&i, (kilim_area){4, 4, 5, 5}, 1);
    const kilim_point ramps[] = {
        {3.5, 6.5}, {6.5, 8.5}, {8.5, 6.5}, {6.5, 3.5}}; /* each turn brings the next to the upper left */
    for (int turn = 0; turn < 4; turn++) {
        assert_int_equal(pixel_over(&i, 90 * turn, 6.5, 6.5, 0), GREY);
        assert_int_equal(pixel_over(&i, 90 * turn, ramps[turn].x, ramps[turn].y, 0), PIXEL(138, 138, 138));
        assert_int_equal(pixel_over(&i, 90 * turn, ramps[turn ^ 2].x, ramps[turn ^ 2].y, 0), PIXEL(102, 102, 102));
    }
    kilim_map_destroy(i.map);
}

/* A road from the middle of the cell to its edge at x + 1. */
static uint32_t dead_end(void *user, int x, int y)
{
    (void)user;
    double u = (y + 0.5) / 32 + (x - 31.5) / 64, v = (y + 0.5) / 32 - (x - 31.5) / 64;
    return u > 0.5 && u < 1 && fabs(v - 0.5) < 0.2 ? RED : 0;
}

TEST(roads_turn_with_the_view_and_barrels_stay_upright)
{
    island i = build_island(8, GREY);
    kilim_layer_set_sorting(i.things, KILIM_SORT_NONE);
    build_fill(i.things, (kilim_area){2, 2, 1, 1}, build_tile(i.map, build_image(i.map, 64, 32, dead_end, NULL)));
    kilim_tileset_desc barrel = {build_plain_image(i.map, 12, 24, BLUE), .tile_width = 12, .tile_height = 24,
                                 .tile_offset = {26, -14}};
    build_fill(i.things, (kilim_area){5, 5, 1, 1}, build_tileset(i.map, barrel));
    for (int degrees = 0; degrees < 360; degrees += 90) {
        assert_int_equal(pixel_over(&i, degrees, 2.8, 2.5, 0), RED);
        assert_int_equal(pixel_over(&i, degrees, 2.2, 2.5, 0), GREY);
        assert_int_equal(pixel_over(&i, degrees, 2.5, 2.8, 0), GREY);
        assert_int_equal(pixel_over(&i, degrees, 5.5, 5.5, 20), BLUE);
        assert_int_equal(pixel_over(&i, degrees, 5.5, 5.5, -5), GREY);
    }
    kilim_map_destroy(i.map);
}

static uint32_t numbered_dots(void *user, int x, int y)
{
    (void)user;
    return abs(x % 64 - 32) < 4 && y > 16 && y < 64 ? PIXEL(x / 64, 0, 9) : 0;
}

TEST(drawn_slopes_and_turns_are_used_as_they_are)
{
    island i = build_island(8, GREY);
    kilim_tileset_desc desc = {build_image(i.map, 20 * 64, 64, numbered_dots, NULL), .tile_height = 64};
    kilim_cell first = build_tileset(i.map, desc);
    build_tile_flag(i.map, first, "kilim:slopes");
    build_fill(i.ground, (kilim_area){7, 7, 1, 1}, first);
    level(&i, (kilim_area){8, 7, 1, 1}, 2);
    assert_int_equal(pixel_over(&i, 0, 7.5, 7.5, 0), PIXEL(16, 0, 9));
    assert_int_equal(pixel_over(&i, 180, 7.5, 7.5, 0), PIXEL(18, 0, 9));

    kilim_property turned = {.name = "kilim:turned", .type = KILIM_PROPERTY_INT, .integer = 3};
    assert_true(kilim_map_set_tile_property(i.map, first + 19, &turned, NULL));
    build_fill(i.things, (kilim_area){2, 2, 1, 1}, first + 19);
    assert_int_equal(pixel_over(&i, 0, 2.5, 2.5, 10), PIXEL(19, 0, 9));
    assert_int_equal(pixel_over(&i, 90, 2.5, 2.5, 10), PIXEL(3, 0, 9));
    kilim_map_destroy(i.map);
}

TEST(water_covers_just_the_land_below_its_level)
{
    island i = build_island(12, GREY);
    level(&i, (kilim_area){0, 0, 13, 13}, 3);
    level(&i, (kilim_area){6, 6, 1, 1}, 2);
    kilim_terrain_desc desc = {.water_level = 3, .water_tile = build_cell_shape(i.map, BLUE)};
    assert_true(kilim_map_set_terrain(i.map, &desc, NULL));
    for (int degrees = 0; degrees < 360; degrees += 90) {
        assert_int_equal(pixel_over(&i, degrees, 6.3, 6.3, 0), BLUE);
        assert_int_equal(pixel_over(&i, degrees, 5.7, 6.4, 0), BLUE);
        assert_int_equal(pixel_over(&i, degrees, 6.7, 6.7, 0), GREY);
    }
    assert_true(kilim_map_add_foundation(i.map, (kilim_area){6, 6, 1, 1}, NULL));
    assert_int_equal(pixel_over(&i, 0, 6.3, 6.3, 0), GREY);
    kilim_map_destroy(i.map);
}

/* Bare land falls by less than a row does, so it takes a walled hilltop to hide anything. */
TEST(a_walled_hill_hides_the_tree_behind_it)
{
    island i = build_island(24, GREY);
    level(&i, (kilim_area){18, 18, 1, 1}, 8);
    build_fill(i.things, (kilim_area){9, 9, 1, 1}, build_tile(i.map, build_plain_image(i.map, 64, 50, GREEN)));
    assert_int_equal(pixel_over(&i, 0, 9.5, 9.5, 10), GREEN);
    assert_true(kilim_map_add_foundation(i.map, (kilim_area){10, 10, 8, 8}, NULL));
    assert_int_equal(pixel_over(&i, 0, 9.5, 9.5, 10), GREY);
    assert_int_equal(pixel_over(&i, 180, 9.5, 9.5, 10), GREEN);
    build_fill(i.things, (kilim_area){12, 12, 1, 1}, 2);
    assert_int_equal(pixel_over(&i, 0, 12.5, 12.5, 0), GREEN);
    kilim_map_destroy(i.map);
}

TEST(a_tower_on_a_mountain_far_below_the_view_reaches_into_it)
{
    island i = build_island(400, GREY);
    level(&i, (kilim_area){390, 390, 2, 2}, 255);
    build_fill(i.things, (kilim_area){390, 390, 1, 1}, build_tile(i.map, build_plain_image(i.map, 64, 3000, RED)));
    assert_int_equal(pixel_over(&i, 0, 390.5, 390.5, 2980), RED);
    assert_true(pixel_over(&i, 0, 390.5, 390.5, 2990) != RED);
    kilim_map_destroy(i.map);
}

TEST(sprites_stand_on_the_land_unless_airborne)
{
    island i = build_island(12, GREY);
    level(&i, (kilim_area){4, 4, 4, 4}, 4);
    kilim_sprite_desc desc = {build_plain_image(i.map, 4, 4, RED), .position = point_along_axes(i.map, 5.5, 3.5),
                              .anchor = {2, 2}, .elevation = 50};
    kilim_sprite plane = build_sprite(i.things, desc);
    for (int degrees = 0; degrees < 360; degrees += 90) assert_int_equal(pixel_over(&i, degrees, 5.5, 3.5, 50), RED);
    desc.airborne = true;
    assert_true(kilim_sprite_set_desc(i.map, plane, &desc));
    assert_int_equal(pixel_over(&i, 90, 5.5, 3.5, 50 - 28), RED);
    kilim_map_destroy(i.map);
}

TEST(a_sprite_that_stays_put_rises_with_the_land_and_the_water)
{
    island i = build_island(12, GREY);
    level(&i, (kilim_area){4, 4, 4, 4}, 1);
    build_sprite(i.things, (kilim_sprite_desc){build_plain_image(i.map, 4, 4, RED),
                                               .position = point_along_axes(i.map, 5.5, 5.5), .anchor = {2, 2}});
    level(&i, (kilim_area){4, 4, 4, 4}, 3);
    assert_int_equal(pixel_over(&i, 0, 5.5, 5.5, 0), RED);
    build_sprite(i.things, (kilim_sprite_desc){build_plain_image(i.map, 4, 4, BLUE),
                                               .position = point_along_axes(i.map, 6.5, 5.5), .anchor = {2, 2}});
    assert_true(kilim_map_set_terrain(i.map, &(kilim_terrain_desc){.water_level = 5}, NULL));
    assert_int_equal(pixel_over(&i, 0, 6.5, 5.5, 0), BLUE);
    kilim_map_destroy(i.map);
}

typedef struct town {
    kilim_image *house, *flag;
    kilim_cell pavement;
    kilim_site last;
    bool has_flag;
} town;

static void draw_house(void *user, kilim_site *site)
{
    town *t = user;
    t->last = *site;
    kilim_site_add_child(site, &(kilim_sprite_desc){.image = t->house}); /* it has no box yet */
    kilim_site_add_box(site, &(kilim_sprite_desc){t->house, .anchor = {5, 30}, .extent = {0.5, 0.5, 30}});
    if (t->has_flag)
        kilim_site_add_child(site, &(kilim_sprite_desc){t->flag, .position = {0, -30}, .anchor = {2, 100}});
    kilim_site_add_ground(site, t->pavement);
    kilim_site_add_box(site, &(kilim_sprite_desc){t->house, .position = {NAN, 0}});
}

TEST(a_drawer_gets_its_cell_and_adds_ground_boxes_and_children)
{
    island i = build_island(12, GREY);
    level(&i, (kilim_area){6, 5, 1, 2}, 3);
    town t = {build_plain_image(i.map, 10, 30, RED), build_plain_image(i.map, 4, 100, BLUE),
              build_cell_shape(i.map, GREEN), .has_flag = false};
    kilim_cell house = build_cell_shape(i.map, MAGENTA);
    assert_true(kilim_map_set_tile_class(i.map, house, "town", NULL));
    assert_true(kilim_map_set_drawer(i.map, "town", &(kilim_drawer){draw_house, &t, .rise = 50}, NULL));
    assert_refused(kilim_map_set_drawer(i.map, "town", &(kilim_drawer){draw_house, &t, .rise = NAN}, &error));
    build_fill(i.things, (kilim_area){5, 5, 1, 1}, house);

    assert_int_equal(pixel_over(&i, 90, 5.5, 5.5, 3), RED);
    assert_true(t.last.layer == i.things && t.last.cell.x == 5 && t.last.cell.y == 5 && t.last.tile == house);
    assert_true(t.last.land.height == 2 && t.last.rotation == 90);
    assert_int_equal(t.last.land.slope, KILIM_SLOPE_RIGHT | KILIM_SLOPE_BOTTOM);
    assert_int_equal(pixel_over(&i, 0, 5.5, 5.5, -4), GREEN);

    screen s = open_screen(i.map, (kilim_view_desc){.width = 400, .height = 400, .keeps_frame = true});
    kilim_point middle = point_along_axes(i.map, 5.5, 5.5);
    kilim_view_center_on(s.view, middle.x, middle.y);
    draw_screen(&s);
    t.has_flag = true;
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, BLUE), 0);
    assert_true(kilim_layer_mark_cells(i.things, (kilim_area){5, 5, INT32_MAX, 1}));
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, BLUE), 4 * (50 + 16 + 4 - 30)); /* cut off at its rise */
    assert_true(kilim_map_set_drawer(i.map, "town", NULL, NULL));
    assert_int_equal(pixel_over(&i, 0, 5.5, 5.5, 0), MAGENTA);
    close_screen(&s);
    kilim_map_destroy(i.map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fitted_ground_has_no_cracks),
        cmocka_unit_test(the_bounds_of_the_art_hold_the_rows_that_odd_cells_reach_under_their_neighbours),
        cmocka_unit_test(slopes_are_lit_from_the_upper_left_in_every_direction),
        cmocka_unit_test(roads_turn_with_the_view_and_barrels_stay_upright),
        cmocka_unit_test(drawn_slopes_and_turns_are_used_as_they_are),
        cmocka_unit_test(water_covers_just_the_land_below_its_level),
        cmocka_unit_test(a_walled_hill_hides_the_tree_behind_it),
        cmocka_unit_test(a_tower_on_a_mountain_far_below_the_view_reaches_into_it),
        cmocka_unit_test(sprites_stand_on_the_land_unless_airborne),
        cmocka_unit_test(a_sprite_that_stays_put_rises_with_the_land_and_the_water),
        cmocka_unit_test(a_drawer_gets_its_cell_and_adds_ground_boxes_and_children),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
