/* Where lights come from, and what they cost. */
#include "light/night.h"
#include "support/counting_allocator.h"
#include "view/view.h"

static const kilim_color LAMP = {255, 255, 255, 255};

static kilim_object *place_light(kilim_layer *layer, double x, double y, double radius)
{
    kilim_object *object = kilim_layer_add_shape(layer, KILIM_SHAPE_POINT, (kilim_rect){x, y, 0, 0}, NULL);
    kilim_property properties[] = {color_property(KILIM_LIGHT_PROPERTY, LAMP),
                                   number_property("kilim:light_radius", radius)};
    for (int i = 0; i < 2; i++) assert_true(kilim_object_set_property(object, &properties[i], NULL));
    return object;
}

static bool is_lit(screen *s, double x, double y)
{
    draw_screen(s);
    return light_at(s, x, y) > 100;
}

TEST(a_placed_light_follows_its_object_and_its_layer)
{
    night n = begin_night(build_sample_map(0, 10, 10), 300, 300);
    kilim_object *lamp = place_light(n.objects, -900, 50, 30);
    assert_false(is_lit(&n.screen, 5, 50));
    kilim_property radius = number_property("kilim:light_radius", 3000);
    assert_true(kilim_object_set_property(lamp, &radius, NULL));
    assert_true(is_lit(&n.screen, 5, 50));
    radius.number = 30;
    assert_true(kilim_object_set_property(lamp, &radius, NULL) && kilim_object_move_to(lamp, 200, 50));
    assert_true(is_lit(&n.screen, 200, 50) && !is_lit(&n.screen, 5, 50));
    assert_true(kilim_layer_set_offset(n.objects, 0, 100));
    assert_true(is_lit(&n.screen, 200, 150) && !is_lit(&n.screen, 200, 50));
    for (int hidden = 1; hidden >= 0; hidden--) {
        assert_true(kilim_view_hide_layer(n.screen.view, n.objects, hidden, NULL));
        assert_int_equal(is_lit(&n.screen, 200, 150), !hidden);
    }
    assert_true(kilim_object_remove(lamp));
    assert_false(is_lit(&n.screen, 200, 150));
    end_night(&n);
}

TEST(a_tiles_light_is_in_each_of_its_cells_and_objects_and_flips_with_them)
{
    night n = begin_night(build_sample_map(0, 10, 10), 320, 320);
    kilim_layer *lamps = build_layer(n.map, KILIM_LAYER_TILES), *things = build_layer(n.map, KILIM_LAYER_OBJECTS);
    kilim_cell lamp = build_tiles(n.map, 1, 32, 32);
    assert_true(kilim_layer_set_cell(lamps, 2, 2, lamp, NULL));
    assert_true(kilim_layer_set_cell(lamps, 7, 2, lamp | KILIM_CELL_FLIP_X, NULL));
    assert_non_null(kilim_layer_add_tile_object(things, lamp, -32 - 20, 256, NULL));
    assert_false(is_lit(&n.screen, 120, 80));
    kilim_property color = color_property(KILIM_LIGHT_PROPERTY, LAMP);
    assert_true(kilim_map_set_tile_property(n.map, lamp, &color, NULL));
    build_tile_number(n.map, lamp, "kilim:light_radius", 25);
    build_tile_number(n.map, lamp, "kilim:light_x", 40);
    assert_true(is_lit(&n.screen, 120, 80) && is_lit(&n.screen, 200, 80) && is_lit(&n.screen, 4, 240));
    assert_false(is_lit(&n.screen, 80, 80) || is_lit(&n.screen, 280, 80));
    assert_true(kilim_layer_set_cell(lamps, 2, 2, 0, NULL));
    assert_false(is_lit(&n.screen, 120, 80));
    end_night(&n);
}

TEST(light_and_shadow_cross_the_seam_of_a_map_that_wraps)
{
    night n = begin_night(build_sample_map(0, 10, 10), 700, 320);
    place_light(n.objects, 310, 60, 100);
    build_light(n.map, (kilim_light_desc){{310 + 5 * 320, 240}, .radius = 100});
    assert_false(is_lit(&n.screen, 10, 60) || is_lit(&n.screen, 10, 240));
    assert_true(kilim_map_set_wrap(n.map, true, false, NULL));
    for (int x = 40; x < 700; x += 320) assert_true(is_lit(&n.screen, x, 60) && is_lit(&n.screen, x, 240));
    build_fill(n.walls, (kilim_area){0, 0, 1, 4}, 1);
    for (int x = 40; x < 700; x += 320) assert_true(!is_lit(&n.screen, x, 60) && is_lit(&n.screen, x, 240));
    end_night(&n);
}

TEST(each_map_of_a_world_has_its_own_dark_and_shines_on_its_neighbours)
{
    kilim_map *world = kilim_world_create(&(kilim_map_desc){0}, NULL), *maps[3];
    kilim_grid grid = sample_grid(0, 4, 4);
    for (int i = 0; i < 3; i++) {
        maps[i] = kilim_world_add_map(world, NULL, &grid, (kilim_point){1000 + 128 * i, 0}, NULL);
        if (i < 2) set_map_color(maps[i], KILIM_AMBIENT_PROPERTY, (kilim_color){(uint8_t)(20 * i), 0, 0, 255});
    }
    screen s = open_white_screen(world, 384, 128);
    kilim_view_scroll_to(s.view, 1000, 0);
    draw_screen(&s);
    assert_int_equal(light_at(&s, 1000, 0), 0);
    assert_int_equal(light_at(&s, 1200, 127), 20);
    assert_int_equal(light_at(&s, 1300, 64), 255);

    place_light(build_layer(maps[0], KILIM_LAYER_OBJECTS), 120, 30, 100);
    build_light(maps[1], (kilim_light_desc){{8, 100}, .radius = 40});
    assert_true(is_lit(&s, 1170, 30) && is_lit(&s, 1120, 100));
    kilim_layer *walls = build_layer(maps[1], KILIM_LAYER_TILES);
    set_layer_flag(walls, KILIM_OPAQUE_PROPERTY);
    build_fill(walls, (kilim_area){0, 0, 1, 2}, build_tiles(maps[1], 1, 8, 8));
    assert_false(is_lit(&s, 1170, 30));
    assert_true(kilim_map_remove_member(maps[1]));
    assert_true(is_lit(&s, 1120, 30) && !is_lit(&s, 1120, 105));
    close_screen(&s);
    kilim_map_destroy(world);
}

static void check_refused(kilim_map *map, kilim_light light, kilim_light_desc bad)
{
    assert_refused(kilim_map_add_light(map, &bad, &error));
    assert_false(kilim_light_set_desc(map, light, &bad));
}

TEST(absurd_lights_are_refused)
{
    night n = begin_night(build_sample_map(0, 10, 10), 100, 100);
    kilim_light_desc good = {{50, 50}, .radius = KILIM_LIGHT_RADIUS_MAX};
    kilim_light light = build_light(n.map, good);
    check_refused(n.map, light, (kilim_light_desc){.radius = 1e9});
    check_refused(n.map, light, (kilim_light_desc){.radius = -1});
    check_refused(n.map, light, (kilim_light_desc){.radius = NAN});
    check_refused(n.map, light, (kilim_light_desc){.position = {1e300, 0}});
    check_refused(n.map, light, (kilim_light_desc){.brightness = 100});
    check_refused(n.map, light, (kilim_light_desc){.direction = INFINITY});
    check_refused(n.map, light, (kilim_light_desc){.spread = -5});
    assert_false(kilim_light_move_to(n.map, light, NAN, 0));
    assert_true(is_lit(&n.screen, 0, 0));

    good.position = (kilim_point){-2800, -2800};
    kilim_light many[200];
    for (int i = 0; i < 200; i++) many[i] = build_light(n.map, good);
    kilim_error error;
    assert_false(kilim_view_draw(n.screen.view, &n.screen.frame, &error));
    assert_int_equal(error.code, KILIM_ERROR_LIMIT);
    for (int i = 0; i < 200; i++) assert_true(kilim_light_remove(n.map, many[i]));
    assert_true(is_lit(&n.screen, 0, 0));
    assert_false(kilim_light_remove(n.map, many[0]) || kilim_light_get_desc(n.map, many[0]));
    end_night(&n);
}

TEST(a_lake_of_lava_draws_from_far_off)
{
    night n = begin_night(build_sample_map(0, 640, 640), 200, 200);
    kilim_layer *lava = build_layer(n.map, KILIM_LAYER_TILES);
    kilim_property properties[] = {color_property(KILIM_LIGHT_PROPERTY, LAMP),
                                   number_property("kilim:light_radius", 600)};
    for (int i = 0; i < 2; i++) assert_true(kilim_map_set_tile_property(n.map, 1, &properties[i], NULL));
    build_fill(lava, (kilim_area){0, 0, 640, 640}, 1);
    kilim_view *view = n.screen.view;
    assert_true(kilim_layer_set_opacity(lava, 0) && kilim_view_set_zoom(view, 0.01));
    kilim_light beacon = build_light(n.map, (kilim_light_desc){{8000, 8000}, .radius = 4000});
    assert_true(is_lit(&n.screen, 8000, 8000));
    assert_true(view->lights->side > view->lights->finest_side);

    uint64_t patches = view->lights->patches_made;
    assert_true(kilim_light_move_to(n.map, beacon, 9000, 8000) && is_lit(&n.screen, 9000, 8000));
    assert_int_equal(view->lights->patches_made, patches + 1);

    build_fill(lava, (kilim_area){0, 8, 640, 632}, 0);
    assert_true(is_lit(&n.screen, 9000, 8000) && view->lights->side == view->lights->finest_side);
    end_night(&n);
}

TEST(only_lights_that_are_in_view_and_have_changed_are_worked_out)
{
    allocation_counts counts = {0};
    kilim_map_desc desc = {.grid = sample_grid(0, 40, 40), .allocator = counting_allocator(&counts)};
    night n = begin_night(build_map(desc), 1000, 600);
    kilim_layer *rugs = build_layer(n.map, KILIM_LAYER_TILES);
    build_fill(n.walls, (kilim_area){4, 4, 2, 1}, 1);
    build_fill(rugs, (kilim_area){0, 0, 1, 1}, 1);
    kilim_light torch = build_light(n.map, (kilim_light_desc){{100, 100}, .radius = 100});
    place_light(n.objects, 800, 400, 100);
    for (int i = 0; i < 1000; i++) build_light(n.map, (kilim_light_desc){{2000 + i, 100}, .radius = 500});
    const uint64_t *made = &n.screen.view->lights->patches_made;
    draw_screen(&n.screen);
    assert_int_equal(*made, 2);

    kilim_view_invalidate(n.screen.view);
    kilim_view_scroll_by(n.screen.view, 70, 0);
    assert_true(kilim_layer_set_cell(rugs, 3, 3, 1, NULL));
    assert_true(kilim_light_set_desc(n.map, torch, &(kilim_light_desc){{100, 100}, 100, .brightness = 0.9}));
    draw_screen(&n.screen);
    assert_int_equal(*made, 2);
    assert_true(kilim_layer_set_cell(n.walls, 4, 4, 0, NULL));
    draw_screen(&n.screen);
    assert_int_equal(*made, 3);

    size_t requests = 0, count;
    for (int step = 0; step < 40; step++) {
        if (step == 20) requests = counts.requests;
        assert_true(kilim_light_move_to(n.map, torch, 101 + step % 10 * 3.3, 100));
        draw_screen(&n.screen);
        const kilim_area *damage = kilim_view_get_damage(n.screen.view, &count);
        for (size_t i = 0; i < count; i++) assert_true(damage[i].x + damage[i].width < 260);
    }
    assert_int_equal(*made, 43);
    assert_int_equal(counts.requests, requests);
    draw_screen(&n.screen);
    kilim_view_get_damage(n.screen.view, &count);
    assert_int_equal(count, 0);
    end_night(&n);
    assert_int_equal(counts.live_blocks, 0);
}

TEST(a_draw_that_lacks_memory_is_made_good_by_the_next)
{
    allocation_counts counts = {0};
    lit_jumble lit;
    build_jumble_with(&lit.base, SAMPLE_GRID_COUNT, 0, counting_allocator(&counts));
    light_jumble(&lit);
    set_layer_flag(lit.base.layers[1], KILIM_GLOW_PROPERTY);
    kilim_point middle = kilim_light_get_desc(lit.base.map, lit.lights[0])->position;
    screen screens[2];
    size_t failures = 0;
    for (size_t skipped = 0;; skipped += 1 + skipped / 200) {
        screen *s = &screens[skipped > 0];
        counts.fail_at = 0;
        *s = open_screen(lit.base.map, (kilim_view_desc){.width = 24, .height = 16});
        kilim_view_center_on(s->view, middle.x, middle.y);
        size_t fail_at = counts.fail_at = skipped ? counts.requests + skipped : 0;
        kilim_error error;
        if (!kilim_view_draw(s->view, &s->frame, &error)) failures += error.code == KILIM_ERROR_MEMORY;
        bool was_reached = counts.requests >= fail_at;
        counts.fail_at = 0;
        draw_screen(s);
        assert_int_equal(count_differences(&s->frame, &screens[0].frame, 0, 0), 0);
        if (skipped) close_screen(s);
        if (!was_reached) break;
    }
    assert_true(failures > 30);
    close_screen(&screens[0]);
    kilim_map_destroy(lit.base.map);
    assert_int_equal(counts.live_blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_placed_light_follows_its_object_and_its_layer),
        cmocka_unit_test(a_tiles_light_is_in_each_of_its_cells_and_objects_and_flips_with_them),
        cmocka_unit_test(light_and_shadow_cross_the_seam_of_a_map_that_wraps),
        cmocka_unit_test(each_map_of_a_world_has_its_own_dark_and_shines_on_its_neighbours),
        cmocka_unit_test(absurd_lights_are_refused),
        cmocka_unit_test(a_lake_of_lava_draws_from_far_off),
        cmocka_unit_test(only_lights_that_are_in_view_and_have_changed_are_worked_out),
        cmocka_unit_test(a_draw_that_lacks_memory_is_made_good_by_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
