#include "support/built_land.h"
#include "support/frames.h"

static kilim_coord find_pixel(const screen *s, uint32_t pixel)
{
    for (int y = 0; y < s->frame.height; y++)
        for (int x = 0; x < s->frame.width; x++)
            if (*pixel_at(&s->frame, x, y) == pixel) return (kilim_coord){x, y};
    return (kilim_coord){-1, -1};
}

static kilim_sprite add_dot(kilim_map *map, uint32_t pixel, double x, double y)
{
    kilim_sprite_desc desc = {.image = build_plain_image(map, 2, 2, pixel), .position = {x, y}};
    return build_sprite(build_layer(map, KILIM_LAYER_OBJECTS), desc);
}

TEST(still_sprites_keep_their_gap_while_the_camera_creeps)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    add_dot(map, RED, 10.3, 2);
    add_dot(map, BLUE, 40.7, 2);
    const double zooms[] = {1, 2.2};
    for (int i = 0; i < 2; i++) {
        screen s = open_screen(map, (kilim_view_desc){.width = 128, .height = 16});
        kilim_view_set_zoom(s.view, zooms[i]);
        for (int frame = 0; frame < 80; frame++) {
            kilim_view_scroll_by(s.view, 0.1, 0);
            draw_screen(&s);
            assert_int_equal(find_pixel(&s, BLUE).x - find_pixel(&s, RED).x, i ? 67 : 31);
        }
        close_screen(&s);
    }
    kilim_map_destroy(map);
}

TEST(a_followed_walker_holds_still_on_screen)
{
    for (int i = 0; i < 8; i++) {
        kilim_map *map = build_sample_map(0, 4, 4);
        kilim_sprite walker = add_dot(map, RED, 0, 0);
        screen s = open_screen(map, (kilim_view_desc){.width = 101, .height = 80});
        kilim_view_set_zoom(s.view, i & 2 ? 1.37 : 1);
        kilim_follow_options follow = {{12, 7}, i & 4 ? 0.2 : 0};
        int rate = i & 1 ? 144 : 60;
        kilim_coord settled = {0};
        kilim_point last = {-INFINITY, INFINITY};
        for (int frame = 0; frame < 8 * rate; frame++) {
            kilim_point at = {3.3 + 37.0 * frame / rate, -37.0 * frame / rate};
            kilim_sprite_move_to(map, walker, at.x, at.y);
            kilim_view_follow(s.view, at, &follow, 1.0 / rate);
            if (frame < 5 * rate) continue;
            draw_screen(&s);
            kilim_coord seen = find_pixel(&s, RED);
            if (frame == 5 * rate) settled = seen;
            assert_true(seen.x >= 0 && seen.x == settled.x && seen.y == settled.y);
            kilim_point corner = kilim_view_frame_to_map(s.view, (kilim_point){0});
            assert_true(corner.x >= last.x && corner.y <= last.y);
            last = corner;
        }
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

static double scroll_after_a_dash(const kilim_map *map, int rate)
{
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 100, .height = 100}, NULL);
    for (int frame = 0; frame <= 2 * rate; frame++) {
        double seconds = (double)frame / rate, x = seconds < 1 ? 50 + 300 * seconds : 350 - 120 * (seconds - 1);
        kilim_view_follow(view, (kilim_point){x, 50}, &(kilim_follow_options){{40, 40}, 0.5}, frame ? 1.0 / rate : 0);
    }
    double scroll = kilim_view_get_info(view)->scroll.x;
    kilim_view_destroy(view);
    return scroll;
}

TEST(following_takes_the_same_path_at_any_frame_rate)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    double slow = scroll_after_a_dash(map, 5);
    assert_true(slow > 100 && slow < 250);
    assert_near(scroll_after_a_dash(map, 60), slow, 1e-6);
    assert_near(scroll_after_a_dash(map, 144), slow, 1e-6);
    kilim_map_destroy(map);
}

TEST(a_target_roams_the_dead_zone_freely)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 100, .height = 100}, NULL);
    kilim_follow_options follow = {.dead_zone = {40, 10}};
    kilim_view_follow(view, (kilim_point){69, 58}, &follow, 0.1);
    assert_near(kilim_view_get_info(view)->scroll.x, 0, 0);
    assert_near(kilim_view_get_info(view)->scroll.y, 3, 1e-9);
    kilim_view_destroy(view);
    kilim_map_destroy(map);
}

TEST(zooming_keeps_its_point_and_clamping_keeps_the_map_in_view)
{
    kilim_map *map = build_sample_map(0, 10, 2);
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 100, .height = 100}, NULL);
    const kilim_view_info *info = kilim_view_get_info(view);
    kilim_view_scroll_to(view, 20, 10);
    for (int i = 0; i < 50; i++) kilim_view_zoom_about(view, 1.05, (kilim_point){70, 30});
    assert_near(kilim_view_map_to_frame(view, (kilim_point){90, 40}).x, 70, 0.5);
    assert_near(kilim_view_map_to_frame(view, (kilim_point){90, 40}).y, 30, 0.5);

    kilim_view_set_zoom_xy(view, 2, 1);
    kilim_view_clamp_to(view, kilim_map_get_bounds(map, KILIM_BOUNDS_GRID));
    kilim_view_scroll_to(view, 1000, 1000);
    assert_near(info->scroll.x, 320 - 50, 1e-9);
    assert_near(info->scroll.y, (64 - 100) / 2.0, 1e-9);
    kilim_view_clamp_to(view, (kilim_rect){0});
    kilim_view_center_on(view, 1000, 1000);
    assert_near(info->scroll.x, 975, 0);
    kilim_view_destroy(view);
    kilim_map_destroy(map);
}

TEST(the_camera_does_not_bounce_at_the_edges_of_a_high_map)
{
    kilim_map *map = build_map(land_desc(40, 30));
    assert_true(kilim_map_level_land(map, (kilim_area){0, 0, 41, 31}, KILIM_HEIGHT_MAX, NULL, NULL));
    for (int i = 0; i < 16; i++) {
        kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 200, .height = 100}, NULL);
        assert_true(kilim_view_set_rotation(view, i / 4 * 90));
        kilim_rect bounds = kilim_view_get_bounds(view, KILIM_BOUNDS_GRID);
        assert_near(bounds.y, -255 * 8, 0);
        assert_near(bounds.height, 70 * 16, 0);
        kilim_view_clamp_to(view, bounds);
        const kilim_point *scroll = &kilim_view_get_info(view)->scroll;
        kilim_point push = {i % 2 ? 0 : i % 4 - 1, i % 2 ? i % 4 - 2 : 0};
        for (int step = 0; step < 100; step++) {
            kilim_point before = *scroll;
            kilim_view_scroll_by(view, 37 * push.x, 37 * push.y);
            assert_true((scroll->x - before.x) * push.x + (scroll->y - before.y) * push.y >= 0);
        }
        if (push.y > 0) assert_near(scroll->y + 100, bounds.y + bounds.height, 0);
        if (push.y < 0) assert_near(scroll->y, bounds.y, 0);
        kilim_view_destroy(view);
    }
    kilim_map_destroy(map);
}

TEST(turning_keeps_the_middle_and_goes_clockwise)
{
    kilim_map *map = build_map(land_desc(40, 30));
    assert_true(kilim_map_level_land(map, (kilim_area){5, 5, 9, 9}, 20, NULL, NULL));
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 200, .height = 100}, NULL);
    kilim_point middle = point_along_axes(map, 9, 9), above = point_along_axes(map, 8, 8);
    kilim_view_center_on(view, middle.x, middle.y);
    const kilim_point expected[] = {{100, 18}, {164, 50}, {100, 82}, {36, 50}};
    for (int quarter = 1; quarter <= 4; quarter++) {
        assert_true(kilim_view_set_rotation(view, 90 * quarter));
        assert_near(kilim_view_map_to_frame(view, middle).x, 100, 1e-6);
        assert_near(kilim_view_map_to_frame(view, middle).y, 50, 1e-6);
        assert_near(kilim_view_map_to_frame(view, above).x, expected[quarter % 4].x, 1e-6);
        assert_near(kilim_view_map_to_frame(view, above).y, expected[quarter % 4].y, 1e-6);
    }
    assert_false(kilim_view_set_rotation(view, 45));
    assert_true(kilim_view_set_rotation(view, -90));
    assert_int_equal(kilim_view_get_info(view)->rotation, 270);
    kilim_view_destroy(view);
    kilim_map_destroy(map);
}

TEST(nested_parallax_multiplies_and_counts_from_the_middle_of_the_view)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *group = build_layer(map, KILIM_LAYER_GROUP), *layer = build_layer(map, KILIM_LAYER_TILES);
    assert_true(kilim_layer_move(layer, group, 0, NULL));
    kilim_layer_set_parallax(group, 0.5, 0.5);
    kilim_layer_set_parallax(layer, 0.5, 1);
    assert_true(kilim_layer_set_cell(layer, 0, 0, build_cell_shape(map, RED), NULL));
    screen s = open_screen(map, (kilim_view_desc){.width = 200, .height = 200});
    for (int at = 0; at <= 120; at += 40) {
        kilim_view_center_on(s.view, at, at);
        draw_screen(&s);
        assert_int_equal(find_pixel(&s, RED).x, 100 - at / 4);
        assert_int_equal(find_pixel(&s, RED).y, 100 - at / 2);
        assert_near(kilim_view_layer_to_frame(s.view, layer, (kilim_point){0}).x, 100 - at / 4.0, 0);
        kilim_point back = kilim_view_frame_to_layer(s.view, layer, (kilim_point){103 - at / 4.0, 105 - at / 2.0});
        assert_near(back.x, 3, 0);
        assert_near(back.y, 5, 0);
    }
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(from_afar_parallax_still_moves_a_layer_by_whole_pixels)
{
    kilim_map *map = build_sample_map(0, 128, 128);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    kilim_layer_set_parallax(layer, 0.3, 0.3);
    build_fill(layer, (kilim_area){0, 0, 128, 128}, build_cell_shape(map, RED));
    screen s = open_screen(map, (kilim_view_desc){.width = 60, .height = 60});
    kilim_view_set_filter(s.view, KILIM_FILTER_BILINEAR);
    kilim_view_set_zoom(s.view, 1.0 / 128);
    for (int at = 0; at < 8; at++) {
        kilim_view_scroll_to(s.view, 128.0 * (at - 12), 128.0 * (at - 12));
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, RED), 32 * 32);
    }
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(misuse_changes_nothing)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 4, 4}, build_cell_shape(map, RED));
    screen s = open_screen(map, (kilim_view_desc){.width = 20, .height = 20});
    const double bad[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 3; i++) {
        assert_false(kilim_view_scroll_to(s.view, bad[i], 0));
        assert_false(kilim_view_scroll_by(s.view, 0, bad[i]));
        assert_false(kilim_view_center_on(s.view, bad[i], 0));
        assert_false(kilim_view_set_zoom(s.view, bad[i]));
        assert_false(kilim_view_set_zoom(s.view, -i));
        assert_false(kilim_view_zoom_about(s.view, 2, (kilim_point){bad[i], 0}));
        assert_false(kilim_view_clamp_to(s.view, (kilim_rect){bad[i], 0, 5, 5}));
        assert_false(kilim_view_follow(s.view, (kilim_point){bad[i], 0}, NULL, 1));
        assert_false(kilim_view_set_time(s.view, bad[i]));
        assert_false(kilim_view_set_scenery_opacity(s.view, bad[i]));
        assert_false(kilim_view_resize(s.view, -i, 5));
    }
    kilim_color white = {255, 255, 255, 255};
    assert_false(kilim_view_set_filter(s.view, KILIM_FILTER_SHARP + 1));
    assert_true(kilim_view_scroll_by(s.view, 1, 1) && kilim_view_center_on(s.view, 30, 30) &&
                kilim_view_set_zoom(s.view, 1) && kilim_view_zoom_about(s.view, 1, (kilim_point){0}) &&
                kilim_view_clamp_to(s.view, (kilim_rect){0}) &&
                kilim_view_follow(s.view, (kilim_point){40, 40}, NULL, 1) && kilim_view_set_time(s.view, 1) &&
                kilim_view_set_scenery_opacity(s.view, 1) && kilim_view_resize(s.view, 20, 20) &&
                kilim_view_set_filter(s.view, KILIM_FILTER_NEAREST) && kilim_view_set_color(s.view, white) &&
                kilim_view_set_background(s.view, (kilim_color){0}));
    assert_false(kilim_view_set_rotation(s.view, 90));
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, RED), 20 * 20);

    const double extremes[] = {1e-300, 1e300};
    for (int i = 0; i < 4; i++) {
        kilim_view_set_zoom(s.view, extremes[i % 2]);
        kilim_view_scroll_to(s.view, i < 2 ? -1e300 : 1e300, 0);
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, 0), 20 * 20);
    }
    kilim_pixels narrow = s.frame;
    narrow.stride = 76;
    assert_refused(kilim_view_draw(s.view, &narrow, &error));
    assert_refused(kilim_view_draw(s.view, NULL, &error));
    assert_refused(kilim_view_create(map, &(kilim_view_desc){.width = 5}, &error));
    close_screen(&s);
    kilim_map_destroy(map);
}

static kilim_point corner_of(const screen *s)
{
    return kilim_view_frame_to_map(s->view, (kilim_point){0, 0});
}

TEST(scrolling_by_nothing_leaves_a_following_camera_alone)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    screen plain = open_screen(map, (kilim_view_desc){.width = 101, .height = 80}),
           nudged = open_screen(map, (kilim_view_desc){.width = 101, .height = 80});
    const kilim_follow_options follow = {{12, 7}, 0.2};
    for (int frame = 0; frame < 200; frame++) {
        kilim_point at = {3.3 + 0.62 * frame, -0.37 * frame};
        kilim_view_follow(plain.view, at, &follow, 1 / 60.0);
        kilim_view_follow(nudged.view, at, &follow, 1 / 60.0);
        assert_true(kilim_view_scroll_by(nudged.view, 0, 0));
        assert_near(corner_of(&nudged).x, corner_of(&plain).x, 0);
        assert_near(corner_of(&nudged).y, corner_of(&plain).y, 0);
    }
    close_screen(&plain);
    close_screen(&nudged);
    kilim_map_destroy(map);
}

/* The camera follows a target into the corner of its limits, which are larger than the frame or just as large. */
TEST(a_shake_shows_at_the_edge_of_a_clamp_and_leaves_no_drift)
{
    for (int has_room = 0; has_room < 2; has_room++) {
        kilim_map *map = build_sample_map(0, 4, 4);
        screen s = open_screen(map, (kilim_view_desc){.width = 100, .height = 80});
        kilim_view_clamp_to(s.view, (kilim_rect){0, 0, has_room ? 500 : 100, has_room ? 500 : 80});
        kilim_view_set_time(s.view, 10);
        assert_true(kilim_view_shake(s.view, 8, 0.5) && kilim_view_shake(s.view, 1, 0.01));
        assert_false(kilim_view_shake(s.view, NAN, 1) || kilim_view_shake(s.view, 1, -1) ||
                     kilim_view_shake(s.view, 1e30, 1));
        int shaken = 0, outside = 0;
        for (int frame = 1; frame <= 30; frame++) {
            kilim_view_set_time(s.view, 10 + frame / 60.0);
            kilim_view_follow(s.view, (kilim_point){5, 5}, NULL, 1 / 60.0);
            kilim_point corner = corner_of(&s);
            assert_true(fabs(corner.x) <= 8 && fabs(corner.y) <= 8);
            assert_near(kilim_view_get_info(s.view)->scroll.x, 0, 0);
            shaken += corner.x != 0 || corner.y != 0;
            outside += corner.x < 0 || corner.y < 0;
        }
        assert_true(shaken > 20);
        assert_int_equal(outside == 0, has_room);
        assert_near(fabs(corner_of(&s).x) + fabs(corner_of(&s).y), 0, 0);
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

TEST(a_clamp_turns_with_the_view)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = {KILIM_ISOMETRIC, 40, 6, 64, .tile_height = 32}});
    screen s = open_screen(map, (kilim_view_desc){.width = 20, .height = 20});
    kilim_point cell = kilim_grid_cell_center(&kilim_map_get_info(map)->grid, (kilim_coord){30, 1});
    kilim_view_clamp_to(s.view, (kilim_rect){cell.x - 50, cell.y - 25, 100, 50});
    for (int degrees = 90; degrees <= 360; degrees += 90) {
        kilim_view_set_rotation(s.view, degrees);
        kilim_view_center_on(s.view, cell.x, cell.y);
        assert_near(kilim_view_map_to_frame(s.view, cell).x, 10, 1);
        kilim_view_scroll_by(s.view, 1000, 1000);
        assert_near(kilim_view_map_to_frame(s.view, cell).x, 20 - 50, 1);
    }
    close_screen(&s);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(still_sprites_keep_their_gap_while_the_camera_creeps),
        cmocka_unit_test(a_followed_walker_holds_still_on_screen),
        cmocka_unit_test(following_takes_the_same_path_at_any_frame_rate),
        cmocka_unit_test(a_target_roams_the_dead_zone_freely),
        cmocka_unit_test(zooming_keeps_its_point_and_clamping_keeps_the_map_in_view),
        cmocka_unit_test(the_camera_does_not_bounce_at_the_edges_of_a_high_map),
        cmocka_unit_test(turning_keeps_the_middle_and_goes_clockwise),
        cmocka_unit_test(nested_parallax_multiplies_and_counts_from_the_middle_of_the_view),
        cmocka_unit_test(from_afar_parallax_still_moves_a_layer_by_whole_pixels),
        cmocka_unit_test(scrolling_by_nothing_leaves_a_following_camera_alone),
        cmocka_unit_test(a_shake_shows_at_the_edge_of_a_clamp_and_leaves_no_drift),
        cmocka_unit_test(a_clamp_turns_with_the_view),
        cmocka_unit_test(misuse_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
