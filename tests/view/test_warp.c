/* The roll and the warps: what they show, and that picking and the conversions follow. */
#include "support/counting_allocator.h"
#include "support/frames.h"
#include "support/warps.h"

enum {
    WIDTH = 121,
    HEIGHT = 90,
    SIDE = 512 /* of the map, in pixels */
};

/* Each pixel of the map tells where it is. */
static uint32_t place_color(void *user, int x, int y)
{
    (void)user;
    return PIXEL(x & 255, y & 255, (x >> 8) | (y >> 8) << 1);
}

static kilim_coord place_of(uint32_t pixel)
{
    return (kilim_coord){(int)((pixel & 255) | (pixel >> 8 & 256)), (int)((pixel >> 8 & 255) | (pixel >> 9 & 256))};
}

typedef struct scene {
    kilim_map *map;
    kilim_layer *ground;
    screen s;
} scene;

static scene open_scene_with(kilim_allocator allocator)
{
    scene c = {.map =
                   build_map((kilim_map_desc){.grid = sample_grid(0, SIDE / 32, SIDE / 32), .allocator = allocator})};
    kilim_image *image = build_image(c.map, SIDE, SIDE, place_color, NULL);
    kilim_cell first = build_tileset(c.map, (kilim_tileset_desc){.image = image, .tile_width = 32, .tile_height = 32});
    c.ground = build_layer(c.map, KILIM_LAYER_TILES);
    for (int i = 0; i < 256; i++)
        assert_true(kilim_layer_set_cell(c.ground, i % 16, i / 16, first + (kilim_cell)i, NULL));
    c.s = open_screen(c.map, (kilim_view_desc){.width = WIDTH, .height = HEIGHT});
    kilim_view_center_on(c.s.view, 256.5, 256);
    return c;
}

static scene open_scene(void)
{
    return open_scene_with((kilim_allocator){0});
}

static void close_scene(scene *c)
{
    close_screen(&c->s);
    kilim_map_destroy(c->map);
}

static void assert_shows(const scene *c, int x, int y, int map_x, int map_y)
{
    assert_int_equal(*pixel_at(&c->s.frame, x, y), place_color(NULL, map_x, map_y));
}

TEST(a_roll_by_right_angles_moves_whole_pixels_under_every_filter)
{
    scene c = open_scene();
    for (int i = 0; i < 3 * 4; i++) {
        kilim_view_set_filter(c.s.view, (kilim_filter)(i / 4));
        assert_true(kilim_view_set_roll(c.s.view, 90 * i - 720));
        assert_near(kilim_view_get_info(c.s.view)->roll, 90 * (i % 4), 0);
        draw_screen(&c.s);
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            int x = at % WIDTH - 60, y = at / WIDTH - 45; /* clockwise, what was above comes to the right */
            const kilim_coord from[] = {{x, y}, {y, -x - 1}, {-x - 1, -y - 1}, {-y - 1, x}};
            assert_shows(&c, at % WIDTH, at / WIDTH, 256 + from[i % 4].x, 256 + from[i % 4].y);
        }
    }
    close_scene(&c);
}

TEST(a_ripple_moves_rows_by_a_sine_that_follows_the_clock_and_the_map)
{
    scene c = open_scene();
    assert_true(kilim_view_set_ripple(c.s.view, c.ground, &(kilim_ripple){{5, 0}, 40, 4}, NULL));
    for (int step = 0; step < 4; step++) {
        kilim_view_scroll_to(c.s.view, 100, 100 + 7 * step);
        kilim_view_set_time(c.s.view, step * 0.7);
        draw_screen(&c.s);
        for (int y = 0; y < HEIGHT; y++) {
            int row = 100 + 7 * step + y;
            double shift = 5 * sin(2 * acos(-1) * ((row + 0.5) / 40 - step * 0.7 / 4));
            assert_shows(&c, 0, y, (int)floor(100.5 + shift), row);
            assert_shows(&c, WIDTH - 1, y, (int)floor(100 + WIDTH - 0.5 + shift), row);
        }
    }
    close_scene(&c);
}

TEST(row_transforms_repeat_and_a_zeroed_one_changes_nothing)
{
    scene c = open_scene();
    kilim_view_scroll_to(c.s.view, 200, 200);
    const kilim_row_transform rows[5] = {
        [1] = {.shift = {3, -2}}, {.step = {-2, 0}}, {.fade = 1}, {.shift = {5000, 0}}};
    assert_true(kilim_view_set_row_transforms(c.s.view, NULL, rows, 5, NULL));
    draw_screen(&c.s);
    for (int y = 0; y < HEIGHT; y += 5) {
        assert_shows(&c, 10, y, 210, 200 + y);
        assert_shows(&c, 10, y + 1, 213, 199 + y);
        assert_shows(&c, 10, y + 2, 360, 202 + y);
    }
    assert_int_equal(count_pixels(&c.s.frame, 0), WIDTH * HEIGHT * 2 / 5);
    close_scene(&c);
}

TEST(a_floor_runs_to_its_horizon_and_sprites_stand_on_it)
{
    scene c = open_scene();
    kilim_layer *actors = build_layer(c.map, KILIM_LAYER_OBJECTS);
    kilim_perspective east = {.horizon = 0.2, .focus = 0.8, .heading = 90, .field_of_view = 90, .distance = 121};
    assert_true(kilim_view_set_perspective(c.s.view, c.ground, &east, NULL));
    /* The eye is 60.5 behind the focus. So 60.5 past it, things are half their size, and half way up to the horizon. */
    kilim_point at = kilim_view_layer_to_frame(c.s.view, c.ground, (kilim_point){317, 296});
    assert_near(at.x, 60.5 + 20, 1e-6);
    assert_near(at.y, 45, 1e-6);

    kilim_sprite_desc desc = {build_plain_image(c.map, 8, 12, MAGENTA), .position = {317, 296}, .anchor = {4, 12},
                              .elevation = 4};
    assert_true(kilim_view_stand_on(c.s.view, c.ground, actors, &desc));
    kilim_sprite sprite = build_sprite(actors, desc);
    draw_screen(&c.s);
    assert_int_equal(count_pixels(&c.s.frame, MAGENTA), 4 * 6);
    assert_int_equal(*pixel_at(&c.s.frame, 80, 42), MAGENTA);
    assert_int_equal(count_pixels(&c.s.frame, 0), 36 * WIDTH); /* it ends where things are a third of their size */
    kilim_pick pick;
    assert_true(kilim_view_pick(c.s.view, 80, 40, KILIM_PICK_ANY, &pick, NULL));
    assert_int_equal(pick.sprite, sprite);

    for (int i = 0; i < 2; i++) {
        desc.position = (kilim_point){i ? 380 : 190, 256};
        assert_false(kilim_view_stand_on(c.s.view, c.ground, actors, &desc));
        assert_near(desc.scale.x, 0.5, 1e-9);
    }
    close_scene(&c);
}

static void check_pixel(const scene *c, int x, int y, bool is_table)
{
    kilim_view *view = c->s.view;
    uint32_t pixel = *pixel_at(&c->s.frame, x, y);
    kilim_pick pick;
    assert_true(kilim_view_pick(view, x, y, KILIM_PICK_ANY, &pick, NULL));
    assert_int_equal(pick.kind, pixel >> 24 >= 128 ? KILIM_PICK_CELL : KILIM_PICK_NONE);
    if (pixel >> 24 < 255) return;
    kilim_coord place = place_of(pixel), cell = kilim_view_cell_at(view, c->ground, x, y);
    assert_int_equal(cell.x + 16 * cell.y, place.x / 32 + 16 * (place.y / 32));
    assert_memory_equal(&pick.cell, &cell, sizeof cell);
    kilim_rect area = kilim_view_get_area(view);
    area = (kilim_rect){area.x - 7, area.y + 3, area.width, area.height}; /* less the layer's offset */
    assert_true(place.x + 2 > area.x && place.x - 1 < area.x + area.width);
    assert_true(place.y + 2 > area.y && place.y - 1 < area.y + area.height);

    const kilim_view_info *info = kilim_view_get_info(view);
    kilim_point point = kilim_view_frame_to_layer(view, c->ground, (kilim_point){x + 0.5, y + 0.5});
    if (fmod(info->roll, 90) == 0) {
        assert_near(point.x, place.x + 0.5, 0.51 + 0.5 / info->zoom.x);
        assert_near(point.y, place.y + 0.5, 0.51 + 0.5 / info->zoom.x);
    }
    if (is_table && fmod(info->roll, 90) != 0) return; /* between its rows, a table is not continuous */
    kilim_point again = kilim_view_frame_to_layer(view, c->ground, kilim_view_layer_to_frame(view, c->ground, point));
    assert_near(again.x, point.x, 1e-6);
    assert_near(again.y, point.y, 1e-6);
}

TEST(picking_and_the_conversions_follow_every_warp)
{
    scene c = open_scene();
    kilim_layer_set_offset(c.ground, 7, -3);
    const double zooms[] = {1, 3, 0.6, 1.37}, rolls[] = {0, 270, 33};
    for (int i = 0; i < WARP_KINDS * 4 * 3; i++) {
        warp_kind kind = (warp_kind)(i % WARP_KINDS);
        set_some_warp(c.s.view, i % 3 ? c.ground : NULL, kind, (dice){(uint64_t)i});
        kilim_view_set_zoom(c.s.view, zooms[i / WARP_KINDS % 4]);
        kilim_view_set_roll(c.s.view, rolls[i / WARP_KINDS / 4]);
        kilim_view_center_on(c.s.view, 250, 260);
        draw_screen(&c.s);
        assert_in_range(count_pixels(&c.s.frame, 0), 0, WIDTH * HEIGHT * 2 / 3);
        for (int at = i % 23; at < WIDTH * HEIGHT; at += 23)
            check_pixel(&c, at % WIDTH, at / WIDTH, kind == ROW_TRANSFORMS);
        set_some_warp(c.s.view, i % 3 ? c.ground : NULL, NO_WARP, (dice){0});
    }
    close_scene(&c);
}

/* Rows that change nothing must leave the picture as it is, whichever layers have them. */
TEST(a_warped_layer_keeps_its_blend_mode_and_the_views_color)
{
    scene c = open_scene();
    kilim_layer *shade = build_layer(c.map, KILIM_LAYER_TILES);
    build_fill(shade, (kilim_area){7, 7, 1, 2},
               build_tile(c.map, build_plain_image(c.map, 32, 32, PIXEL(200, 90, 30))));
    screen plain = open_screen(c.map, (kilim_view_desc){.width = WIDTH, .height = HEIGHT});
    kilim_view_center_on(plain.view, 256.5, 256);
    kilim_view_set_color(plain.view, (kilim_color){255, 128, 200, 255});
    kilim_view_set_color(c.s.view, (kilim_color){255, 128, 200, 255});
    for (int i = 0; i < 4 * (KILIM_BLEND_EXCLUSION + 1); i++) {
        kilim_layer_set_blend(shade, (kilim_blend)(i / 4));
        kilim_view_set_roll(plain.view, i % 3 ? 0 : 20);
        kilim_view_set_roll(c.s.view, i % 3 ? 0 : 20);
        assert_true(kilim_view_set_ripple(c.s.view, c.ground, i & 1 ? &(kilim_ripple){0} : NULL, NULL));
        assert_true(kilim_view_set_ripple(c.s.view, shade, i & 2 ? &(kilim_ripple){0} : NULL, NULL));
        draw_screen(&c.s);
        draw_screen(&plain);
        assert_int_equal(count_differences(&c.s.frame, &plain.frame, 0, 0), 0);
    }
    close_screen(&plain);
    close_scene(&c);
}

/* The same rows, in the dark: also what glows in them, behind them or in front of them is as bright as ever. */
TEST(warped_layers_are_lit_and_glow_as_others_do)
{
    scene c = open_scene();
    kilim_layer *layers[] = {c.ground, build_layer(c.map, KILIM_LAYER_TILES), build_layer(c.map, KILIM_LAYER_TILES)};
    build_fill(layers[1], (kilim_area){7, 7, 1, 2}, 3);
    build_fill(layers[2], (kilim_area){8, 8, 1, 1}, 77);
    kilim_sprite_desc ember = {build_plain_image(c.map, 20, 20, MAGENTA), .position = {245, 246}, .glows = true};
    kilim_sprite sprite = build_sprite(c.ground, ember);
    assert_true(kilim_map_add_light(c.map, &(kilim_light_desc){.position = {230, 240}, .radius = 60}, NULL));
    screen plain = open_screen(c.map, (kilim_view_desc){.width = WIDTH, .height = HEIGHT});
    kilim_view_center_on(plain.view, 256.5, 256);
    for (int i = 0; i < 3 * 8; i++) {
        assert_true(kilim_sprite_set_layer(c.map, sprite, layers[i / 8], NULL));
        for (int j = 0; j < 3; j++)
            assert_true(kilim_view_set_ripple(c.s.view, layers[j], i >> j & 1 ? &(kilim_ripple){0} : NULL, NULL));
        for (int j = 0; j < 2; j++) {
            screen *s = j ? &plain : &c.s;
            kilim_view_set_ambient(s->view, &(kilim_color){40, 50, (uint8_t)(60 + i), 255});
            kilim_view_set_roll(s->view, i % 3 ? 0 : 90);
            draw_screen(s);
        }
        assert_int_equal(count_differences(&c.s.frame, &plain.frame, 0, 0), 0);
        assert_in_range(count_pixels(&c.s.frame, MAGENTA), 90, 400);
    }
    close_screen(&plain);
    close_scene(&c);
}

TEST(a_lamp_lies_on_a_floor_in_perspective)
{
    scene c = open_scene();
    assert_true(kilim_view_set_perspective(c.s.view, c.ground, &(kilim_perspective){.heading = 90}, NULL));
    assert_true(kilim_map_add_light(c.map, &(kilim_light_desc){.position = {380, 230}, .radius = 30}, NULL));
    kilim_view_set_ambient(c.s.view, &(kilim_color){0, 0, 0, 255});
    draw_screen(&c.s);
    kilim_point at = kilim_view_layer_to_frame(c.s.view, c.ground, (kilim_point){380, 230});
    assert_in_range(*pixel_at(&c.s.frame, (int)at.x, (int)at.y) >> 8 & 255, 150, 232);
    assert_int_equal(*pixel_at(&c.s.frame, 60, 67), PIXEL(0, 0, 0));
    close_scene(&c);
}

TEST(a_rolled_view_keeps_its_corners_within_the_clamp_and_zooms_about_a_pixel)
{
    scene c = open_scene();
    kilim_view_clamp_to(c.s.view, kilim_view_get_bounds(c.s.view, KILIM_BOUNDS_GRID));
    for (int i = 0; i < 24; i++) {
        kilim_view_scroll_to(c.s.view, i & 1 ? 999 : -999, i & 2 ? 999 : -999);
        kilim_view_set_roll(c.s.view, 17 * i);
        draw_screen(&c.s);
        assert_int_equal(count_pixels(&c.s.frame, 0), 0);
        kilim_view_scroll_by(c.s.view, i & 1 ? 999 : -999, 0);
        kilim_rect area = kilim_view_get_area(c.s.view);
        assert_near(i & 1 ? area.x + area.width : area.x, i & 1 ? SIDE - 0.5 : 0.5, 0.501);
    }
    kilim_view_center_on(c.s.view, 256, 256);
    kilim_point before = kilim_view_frame_to_map(c.s.view, (kilim_point){10, 80});
    assert_true(kilim_view_zoom_about(c.s.view, 3, (kilim_point){10, 80}));
    kilim_point after = kilim_view_frame_to_map(c.s.view, (kilim_point){10, 80});
    assert_near(hypot(after.x - before.x, after.y - before.y), 0, 1);
    close_scene(&c);
}

TEST(the_dead_zone_stays_upright_in_a_rolled_frame)
{
    scene c = open_scene();
    kilim_view_set_roll(c.s.view, 90);
    const kilim_follow_options wide = {.dead_zone = {80, 10}};
    assert_true(kilim_view_follow(c.s.view, (kilim_point){256.5, 256}, &wide, 1));
    assert_true(kilim_view_follow(c.s.view, (kilim_point){356.5, 156}, &wide, 1));
    kilim_point at = kilim_view_map_to_frame(c.s.view, (kilim_point){356.5, 156});
    assert_near(at.x, 60.5 + 40, 1);
    assert_near(at.y, 45 + 5, 1);
    close_scene(&c);
}

TEST(absurd_values_are_refused_and_change_nothing)
{
    scene c = open_scene(), other = open_scene();
    kilim_view *view = c.s.view;
    assert_false(kilim_view_set_roll(view, NAN));
    assert_false(kilim_view_set_roll(view, INFINITY));
    const kilim_ripple ripples[] = {
        {.amplitude = {NAN, 0}}, {.amplitude = {0, 1e9}}, {.wavelength = -4}, {.period = INFINITY}, {.period = 1e-300}};
    const kilim_perspective floors[] = {
        {.horizon = 0.75}, {.heading = NAN}, {.field_of_view = 180}, {.distance = -1}, {.fade = 2}};
    const kilim_row_transform rows[] = {
        {.shift = {1e300, 0}}, {.shift = {0, NAN}}, {.step = {0, 1e9}}, {.fade = NAN}, {.step = {1e-300, 0}}};
    for (int i = 0; i < 5; i++) {
        assert_refused(kilim_view_set_ripple(view, c.ground, &ripples[i], &error));
        assert_refused(kilim_view_set_perspective(view, c.ground, &floors[i], &error));
        assert_refused(kilim_view_set_row_transforms(view, c.ground, &rows[i], 1, &error));
    }
    assert_refused(kilim_view_set_row_transforms(view, c.ground, rows, SIZE_MAX, &error));
    assert_refused(kilim_view_set_ripple(view, other.ground, &(kilim_ripple){0}, &error));
    assert_refused(kilim_view_set_ripple(NULL, NULL, NULL, &error));
    assert_refused(kilim_view_build_plane_commands(view, 1, &error));
    assert_refused(kilim_view_build_plane_list(view, 1, &error));
    draw_screen(&c.s);
    draw_screen(&other.s);
    assert_int_equal(count_differences(&c.s.frame, &other.s.frame, 0, 0), 0);
    close_scene(&c);
    close_scene(&other);
}

TEST(the_warps_of_removed_layers_make_room_for_others)
{
    scene c = open_scene();
    const kilim_ripple ripple = {.amplitude = {2, 0}};
    kilim_layer *last = NULL;
    for (int i = 0; i < 256; i++)
        assert_true(kilim_view_set_ripple(c.s.view, last = build_layer(c.map, KILIM_LAYER_TILES), &ripple, NULL));
    kilim_error error;
    assert_false(kilim_view_set_ripple(c.s.view, c.ground, &ripple, &error));
    assert_int_equal(error.code, KILIM_ERROR_LIMIT);
    assert_true(kilim_layer_remove(last));
    draw_screen(&c.s);
    assert_true(kilim_view_set_ripple(c.s.view, c.ground, &ripple, NULL));
    close_scene(&c);
}

TEST(the_furthest_horizon_needs_a_bounded_picture_at_any_zoom)
{
    scene c = open_scene();
    const double zooms[] = {KILIM_ZOOM_MIN, 1, 7, KILIM_ZOOM_MAX};
    for (int i = 0; i < 4 * 24; i++) {
        kilim_perspective floor = {i % 3 ? 0.1 : -100, 0, 15 * i, i % 2 ? 160 : 20, .distance = 1e11};
        assert_true(kilim_view_set_perspective(c.s.view, c.ground, &floor, NULL));
        kilim_view_set_zoom(c.s.view, zooms[i / 24]);
        kilim_view_center_on(c.s.view, 256, 256);
        const kilim_command_list *list = kilim_view_build_plane_commands(c.s.view, 1, NULL);
        assert_non_null(list->plane.warp);
        assert_in_range(list->width, 1, 4096);
        assert_in_range(list->height, 1, 4096);
    }
    close_scene(&c);
}

TEST(a_steady_frame_allocates_nothing)
{
    allocation_counts counts = {0};
    scene c = open_scene_with(counting_allocator(&counts));
    for (int i = 0; i < 2 * 60 * WARP_KINDS; i++) {
        size_t before = counts.requests;
        set_some_warp(c.s.view, c.ground, i / 120 ? (warp_kind)(i / 120) : NO_WARP, (dice){5});
        kilim_view_set_roll(c.s.view, 6 * i + 1);
        kilim_view_set_time(c.s.view, i / 60.0);
        draw_screen(&c.s);
        if (i % 120 >= 60) assert_int_equal(counts.requests, before); /* after one whole turn */
    }
    close_scene(&c);
}

TEST(a_frame_that_fails_for_memory_is_right_the_next_time)
{
    scene whole = open_scene();
    const kilim_row_transform rows[2] = {{.shift = {3, 1}}};
    kilim_view_set_roll(whole.s.view, 30);
    assert_true(kilim_view_set_row_transforms(whole.s.view, whole.ground, rows, 2, NULL));
    draw_screen(&whole.s);
    allocation_counts counts = {0};
    scene c = open_scene_with(counting_allocator(&counts));
    size_t refusals = 0;
    for (bool has_refused = true; has_refused; refusals++) {
        close_screen(&c.s);
        c.s = open_screen(c.map, (kilim_view_desc){.width = WIDTH, .height = HEIGHT, .keeps_frame = true});
        kilim_view_center_on(c.s.view, 256.5, 256);
        kilim_view_set_roll(c.s.view, 30);
        counts.fail_at = counts.requests + refusals + 1;
        kilim_error error = {0};
        if (!kilim_view_set_row_transforms(c.s.view, c.ground, rows, 2, &error) ||
            !kilim_view_draw(c.s.view, &c.s.frame, &error) || !kilim_view_build_plane_list(c.s.view, 1, &error))
            assert_int_equal(error.code, KILIM_ERROR_MEMORY);
        has_refused = counts.requests >= counts.fail_at;
        counts.fail_at = 0;
        assert_true(kilim_view_set_row_transforms(c.s.view, c.ground, rows, 2, NULL));
        draw_screen(&c.s);
        assert_int_equal(count_differences(&c.s.frame, &whole.s.frame, 0, 0), 0);
    }
    assert_in_range(refusals, 10, 1000);
    close_scene(&c);
    close_scene(&whole);
    assert_int_equal(counts.live_blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_roll_by_right_angles_moves_whole_pixels_under_every_filter),
        cmocka_unit_test(a_ripple_moves_rows_by_a_sine_that_follows_the_clock_and_the_map),
        cmocka_unit_test(row_transforms_repeat_and_a_zeroed_one_changes_nothing),
        cmocka_unit_test(a_floor_runs_to_its_horizon_and_sprites_stand_on_it),
        cmocka_unit_test(picking_and_the_conversions_follow_every_warp),
        cmocka_unit_test(a_warped_layer_keeps_its_blend_mode_and_the_views_color),
        cmocka_unit_test(warped_layers_are_lit_and_glow_as_others_do),
        cmocka_unit_test(a_lamp_lies_on_a_floor_in_perspective),
        cmocka_unit_test(a_rolled_view_keeps_its_corners_within_the_clamp_and_zooms_about_a_pixel),
        cmocka_unit_test(the_dead_zone_stays_upright_in_a_rolled_frame),
        cmocka_unit_test(absurd_values_are_refused_and_change_nothing),
        cmocka_unit_test(the_warps_of_removed_layers_make_room_for_others),
        cmocka_unit_test(the_furthest_horizon_needs_a_bounded_picture_at_any_zoom),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_frame_that_fails_for_memory_is_right_the_next_time)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
