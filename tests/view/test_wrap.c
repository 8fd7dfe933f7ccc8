/* A map that wraps looks like the same map laid out several times. view.invariants covers crops and caches too. */
#include "support/wrapped.h"

#include <stdio.h>
#include <string.h>

static void check_picture(wrapped *w)
{
    kilim_view_desc desc = {.width = 200, .height = 150, .keeps_frame = true};
    screen s = open_screen(w->map, desc), plain = open_screen(w->plain, desc);
    const kilim_grid *grid = &kilim_map_get_info(w->map)->grid;
    for (int step = 0; step < 6; step++) {
        if (step % 3 == 0) {
            kilim_point corner = kilim_grid_cell_center(grid, (kilim_coord){step ? WRAPPED_COLUMNS : 0, 0});
            kilim_view_set_zoom(s.view, step ? 2 : 1);
            kilim_view_set_zoom(plain.view, step ? 2 : 1);
            kilim_view_scroll_to(s.view, floor(corner.x) - 70, floor(corner.y) - 50);
            kilim_view_scroll_to(plain.view, floor(corner.x) - 70 + w->offset.x, floor(corner.y) - 50 + w->offset.y);
        }
        set_wrapped_cell(w, "walls", (kilim_coord){step % 2 * (WRAPPED_COLUMNS - 1), step % 3 ? 0 : WRAPPED_ROWS - 1},
                         4);
        draw_screen(&s);
        draw_screen(&plain);
        if (count_differences(&s.frame, &plain.frame, 0, 0))
            fail_msg("orientation %d, step %d", grid->orientation, step);
    }
    for (int i = 0; i < 60; i++) {
        int x = dice_below(&w->dice, desc.width), y = dice_below(&w->dice, desc.height);
        kilim_pick a, b;
        assert_true(kilim_view_pick(s.view, x, y, ~0U, &a, NULL) && kilim_view_pick(plain.view, x, y, ~0U, &b, NULL));
        assert_int_equal(a.kind, b.kind);
        if (a.kind) assert_string_equal(kilim_layer_get_info(a.layer)->name, kilim_layer_get_info(b.layer)->name);
        kilim_coord expected[] = {kilim_map_wrap_cell(w->map, b.cell),
                                  kilim_map_wrap_cell(w->map, kilim_view_cell_at(plain.view, NULL, x, y))};
        kilim_coord found[] = {a.cell, kilim_view_cell_at(s.view, NULL, x, y)};
        assert_memory_equal(found, expected, sizeof found);
    }
    assert_non_null(kilim_view_build_commands(s.view, NULL));
    close_screen(&s);
    close_screen(&plain);
}

TEST(it_is_drawn_and_picked_as_its_repeats_would_be)
{
    for_each_wrapped(check_picture);
}

TEST(a_plain_layer_stays_one_grid_for_each_repeat)
{
    wrapped w = build_wrapped(0, 3, 1);
    screen s = open_screen(w.map, (kilim_view_desc){.width = 100, .height = 100});
    kilim_view_scroll_to(s.view, -50, -50);
    const kilim_command_list *list = kilim_view_build_commands(s.view, NULL);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(list->commands[i].kind, KILIM_COMMAND_GRID);
        assert_near(list->commands[i].grid.origin.x, i % 2 ? 0 : -320, 0);
        assert_near(list->commands[i].grid.origin.y, i > 1 ? 0 : -256, 0);
    }
    kilim_view_set_zoom(s.view, KILIM_ZOOM_MIN);
    kilim_view_center_on(s.view, 0, 0);
    assert_true(kilim_view_build_commands(s.view, NULL)->command_count < 40);
    close_screen(&s);
    destroy_wrapped(&w);
}

TEST(the_camera_follows_over_the_seam_without_a_jump)
{
    wrapped w = build_wrapped(0, 1, 1);
    screen s = open_screen(w.map, (kilim_view_desc){.width = 100, .height = 100});
    for (int x = 0; x < 1000; x += 10) {
        kilim_point hero = kilim_map_wrap_point(w.map, (kilim_point){x, 40});
        assert_near(hero.x, x % 320, 0);
        assert_true(kilim_view_follow(s.view, hero, NULL, 0.1));
        assert_near(kilim_view_get_info(s.view)->scroll.x, x - 50, 1e-9);
        assert_near(kilim_view_map_to_frame(s.view, hero).x, 50, 1e-9);
        assert_near(kilim_view_frame_to_map(s.view, (kilim_point){50, 50}).x, hero.x, 1e-9);
    }
    close_screen(&s);
    destroy_wrapped(&w);
}

static bool keep_text(void *text, const void *bytes, size_t size)
{
    snprintf(text, 2048, "%.*s", (int)size, (const char *)bytes);
    return true;
}

TEST(it_is_refused_where_it_makes_no_sense_and_is_saved_elsewhere)
{
    kilim_map *map = build_map((kilim_map_desc){{KILIM_HEXAGONAL, 4, 3, 16, 16, .hex_side = 8}, .infinite = false});
    assert_refused(kilim_map_set_wrap(map, true, true, &error));
    assert_true(kilim_map_set_wrap(map, true, false, NULL));
    char text[2048];
    assert_true(kilim_map_write(map, "map.tmx", NULL, keep_text, text, NULL));
    kilim_map_destroy(map);
    map = kilim_map_load_memory(text, strlen(text), "map.tmx", NULL, NULL);
    assert_true(kilim_map_get_info(map)->wrap_x && !kilim_map_get_info(map)->wrap_y);
    kilim_map_destroy(map);

    strstr(text, "wrap_x")[5] = 'y';
    map = kilim_map_load_memory(text, strlen(text), "map.tmx", NULL, NULL);
    assert_false(kilim_map_get_info(map)->wrap_y);
    assert_non_null(strstr(kilim_map_warning_at(map, 0)->message, "an even number of rows"));
    assert_true(kilim_map_resize(map, 4, 4, (kilim_coord){0}, NULL));
    assert_true(kilim_map_get_info(map)->wrap_y);
    kilim_map_destroy(map);

    map = build_map((kilim_map_desc){{KILIM_ISOMETRIC, 4, 4, .tile_width = 16, .tile_height = 8}, .infinite = false});
    assert_true(kilim_map_set_terrain(map, NULL, NULL));
    assert_refused(kilim_map_set_wrap(map, true, false, &error));
    assert_true(kilim_map_remove_terrain(map) && kilim_map_set_wrap(map, true, false, NULL));
    assert_refused(kilim_map_set_terrain(map, NULL, &error));
    kilim_map_destroy(map);

    map = kilim_world_create(NULL, NULL);
    kilim_grid grid = sample_grid(0, 2, 2);
    assert_refused(kilim_map_set_wrap(map, true, false, &error));
    assert_refused(
        kilim_map_set_wrap(kilim_world_add_map(map, "", &grid, (kilim_point){0}, NULL), true, false, &error));
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_drawn_and_picked_as_its_repeats_would_be),
        cmocka_unit_test(a_plain_layer_stays_one_grid_for_each_repeat),
        cmocka_unit_test(the_camera_follows_over_the_seam_without_a_jump),
        cmocka_unit_test(it_is_refused_where_it_makes_no_sense_and_is_saved_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
