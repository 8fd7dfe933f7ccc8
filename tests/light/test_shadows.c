/* Pools of light, and the shadows in them. */
#include "light/night.h"

static night begin_room(void)
{
    kilim_grid grid = {.width = 20, .height = 20, .tile_width = 16, .tile_height = 16};
    return begin_night(build_map((kilim_map_desc){.grid = grid}), 320, 320);
}

TEST(a_light_fades_to_its_radius_and_adds_to_the_ambient_colour)
{
    night n = begin_room();
    set_map_color(n.map, KILIM_AMBIENT_PROPERTY, (kilim_color){10, 20, 30, 255});
    build_light(n.map, (kilim_light_desc){{150.3, 160.7}, 120, .color = {200, 100, 0, 255}});
    draw_screen(&n.screen);
    for (int y = 0; y < 320; y += 3) {
        for (int x = 0; x < 320; x += 3) {
            double share = pow(fmax(1 - pow(hypot(x + 0.5 - 150.3, y + 0.5 - 160.7) / 120, 2), 0), 2);
            uint32_t pixel = *pixel_at(&n.screen.frame, x, y);
            assert_near(pixel & 255, 10 + 200 * share, 2.5);
            assert_near(pixel >> 8 & 255, 20 + 100 * share, 2.5);
            assert_int_equal(pixel >> 16, 0xFF00 | 30);
        }
    }
    end_night(&n);
}

TEST(any_number_of_lights_reach_one_layer)
{
    night n = begin_room();
    for (int y = 10; y < 320; y += 20)
        for (int x = 10; x < 320; x += 20) build_light(n.map, (kilim_light_desc){{x, y}, .radius = 9});
    draw_screen(&n.screen);
    for (int y = 10; y < 320; y += 20)
        for (int x = 10; x < 320; x += 20) assert_in_range(light_at(&n.screen, x, y), 200, 255);
    end_night(&n);
}

TEST(a_cone_shines_one_way)
{
    night n = begin_room();
    kilim_light_desc desc = {{160, 160}, 150, .spread = 60, .direction = 90};
    kilim_light light = build_light(n.map, desc);
    draw_screen(&n.screen);
    assert_in_range(light_at(&n.screen, 160, 220), 175, 185);
    assert_in_range(light_at(&n.screen, 160 + 30, 160 + 52), 70, 110); /* on its edge */
    assert_int_equal(light_at(&n.screen, 160 + 50, 160 + 40) + light_at(&n.screen, 160, 130), 0);
    desc.spread = 300;
    assert_true(kilim_light_set_desc(n.map, light, &desc));
    draw_screen(&n.screen);
    assert_in_range(light_at(&n.screen, 220, 160), 175, 185);
    assert_int_equal(light_at(&n.screen, 160, 100), 0);
    end_night(&n);
}

TEST(a_wall_is_lit_on_its_face_and_dark_behind)
{
    static const kilim_coord ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < 4; i++) {
        night n = begin_room();
        kilim_coord way = ways[i];
        for (int along = -10; along < 10; along++)
            kilim_layer_set_cell(n.walls, way.x ? 10 + 2 * way.x : 10 + along, way.y ? 10 + 2 * way.y : 10 + along, 1,
                                 NULL);
        build_light(n.map, (kilim_light_desc){{168, 168}, .radius = 300});
        draw_screen(&n.screen);
        for (int along = -120; along <= 120; along++) { /* at its ends, the light only grazes it */
            double x = 168 + along * way.y, y = 168 + along * way.x;
            int floor = light_at(&n.screen, x + 21 * way.x, y + 21 * way.y);
            assert_in_range(floor, 150, 255);
            assert_in_range(light_at(&n.screen, x + 26 * way.x, y + 26 * way.y), floor * 7 / 8, 255);
            for (int depth = 40; depth < 60; depth++)
                assert_int_equal(light_at(&n.screen, x + (depth + 0.5) * way.x, y + (depth + 0.5) * way.y), 0);
        }
        end_night(&n);
    }
}

TEST(a_shadow_is_dark_in_its_middle_and_soft_at_its_edge)
{
    night n = begin_room();
    build_fill(n.walls, (kilim_area){5, 9, 1, 2}, 1);
    kilim_light_desc desc = {{40, 160}, .radius = 2000};
    kilim_light light = build_light(n.map, desc);
    draw_screen(&n.screen);
    assert_int_equal(light_at(&n.screen, 200, 160), 0);
    int partly_lit = 0;
    for (int y = 160; y < 300; y++) {
        int here = light_at(&n.screen, 200, y);
        partly_lit += here > 25 && here < 230;
        assert_in_range(here, y > 160 + 64 + 30 ? 230 : 0, y < 160 + 64 - 30 ? 25 : 255); /* the edge is at 64 */
    }
    assert_in_range(partly_lit, 12, 60);
    desc.no_shadows = true;
    assert_true(kilim_light_set_desc(n.map, light, &desc));
    draw_screen(&n.screen);
    assert_in_range(light_at(&n.screen, 200, 160), 245, 255);
    end_night(&n);
}

/* The room's cells are those near a point. Its walls are those that share an edge with one, so they meet at corners. */
static bool is_in_room(const kilim_grid *grid, kilim_coord cell, kilim_point middle)
{
    kilim_point at = kilim_grid_cell_center(grid, cell);
    return hypot((at.x - middle.x) / grid->tile_width, (at.y - middle.y) / grid->tile_height) < 2.1;
}

static void build_walls(const night *n, const kilim_grid *grid, kilim_point middle)
{
    for (int y = -160; y < 160; y += 2) {
        for (int x = -200; x < 200; x += 2) {
            kilim_point at = {middle.x + x + 0.37, middle.y + y + 0.41};
            kilim_coord here = kilim_grid_cell_at(grid, at);
            for (int i = 0; i < 4 && is_in_room(grid, here, middle); i++) {
                int step = i & 1 ? 2 : -2;
                kilim_coord next =
                    kilim_grid_cell_at(grid, (kilim_point){at.x + (i & 2 ? step : 0), at.y + (i & 2 ? 0 : step)});
                bool shares_edge = grid->orientation != KILIM_ISOMETRIC || next.x == here.x || next.y == here.y;
                if (shares_edge && !is_in_room(grid, next, middle))
                    kilim_layer_set_cell(n->walls, next.x, next.y, 1, NULL);
            }
        }
    }
}

static bool is_outside(const night *n, kilim_point point, kilim_point middle)
{
    const kilim_grid *grid = &kilim_map_get_info(n->map)->grid;
    kilim_coord cell = kilim_grid_cell_at(grid, point);
    return !kilim_layer_get_cell(n->walls, cell.x, cell.y) && !is_in_room(grid, cell, middle);
}

/* The edge of a wall that is not on the grid of texels is known only to one of those. */
static bool is_well_outside(const night *n, kilim_point point, kilim_point middle)
{
    for (int down = -4; down <= 4; down += 2)
        for (int across = -4; across <= 4; across += 2)
            if (!is_outside(n, (kilim_point){point.x + across, point.y + down}, middle)) return false;
    return true;
}

TEST(nothing_leaks_through_joins_or_corners_on_any_grid)
{
    dice d = {1};
    for (int kind = 0; kind < SAMPLE_GRID_COUNT; kind++) {
        night n = begin_night(build_sample_map(kind, 30, 30), 400, 320);
        const kilim_grid *grid = &kilim_map_get_info(n.map)->grid;
        kilim_point middle = kilim_grid_cell_center(grid, (kilim_coord){15, 15});
        build_walls(&n, grid, middle);
        for (int i = 0; i < 6; i++) {
            kilim_point at = {middle.x + dice_between(&d, -1.3, 1.3) * grid->tile_width, middle.y};
            build_light(n.map, (kilim_light_desc){i ? at : middle, 600, .brightness = 8});
        }
        kilim_view_set_zoom(n.screen.view, kind % 3 ? 1 : 1.6);
        kilim_view_center_on(n.screen.view, middle.x, middle.y);
        draw_screen(&n.screen);
        assert_int_equal(light_at(&n.screen, middle.x, middle.y), 255);
        int outside = 0;
        for (int y = 0; y < 320; y++) {
            for (int x = y % 2; x < 400; x += 2) {
                kilim_point point = kilim_view_frame_to_map(n.screen.view, (kilim_point){x + 0.5, y + 0.5});
                if (!is_outside(&n, point, middle)) continue;
                outside++;
                if (*pixel_at(&n.screen.frame, x, y) != BLACK && is_well_outside(&n, point, middle))
                    fail_msg("grid %d leaks at %d, %d", kind, x, y);
            }
        }
        assert_true(outside > 2000);
        end_night(&n);
    }
}

TEST(thin_shapes_and_the_shapes_of_tiles_cast_shadows)
{
    night n = begin_room();
    assert_non_null(kilim_layer_add_shape(n.objects, KILIM_SHAPE_POLYLINE, (kilim_rect){200, 100, 0, 120}, NULL));
    assert_non_null(kilim_layer_add_shape(n.objects, KILIM_SHAPE_RECTANGLE, (kilim_rect){100, 201, 80, 0.5}, NULL));
    kilim_cell post = build_tiles(n.map, 1, 16, 48);
    assert_true(kilim_map_add_tile_shape(n.map, post, (kilim_point[]){{0, 0}, {16, 0}, {16, 24}, {0, 24}}, 4, NULL));
    assert_true(kilim_layer_set_cell(n.walls, 6, 11, post, NULL));
    build_light(n.map, (kilim_light_desc){{160, 156}, .radius = 1000});
    draw_screen(&n.screen);
    assert_int_equal(light_at(&n.screen, 204, 156) + light_at(&n.screen, 160, 204) + light_at(&n.screen, 90, 156), 0);
    assert_in_range(light_at(&n.screen, 104, 184), 240, 255); /* the tile's own cell is clear */
    end_night(&n);
}

TEST(a_torch_in_a_wall_lights_the_side_that_faces_the_player)
{
    night n = begin_room();
    build_fill(n.walls, (kilim_area){0, 10, 20, 1}, 1);
    kilim_light torch = build_light(n.map, (kilim_light_desc){{168, 168}, .radius = 200});
    draw_screen(&n.screen);
    assert_in_range(light_at(&n.screen, 168, 200), 230, 255);
    assert_int_equal(light_at(&n.screen, 168, 158), 0);
    assert_true(kilim_light_move_to(n.map, torch, 168, 161));
    draw_screen(&n.screen);
    assert_in_range(light_at(&n.screen, 168, 140), 230, 255);
    assert_int_equal(light_at(&n.screen, 168, 177), 0);
    end_night(&n);
}

TEST(a_game_may_choose_what_casts_shadows)
{
    night n = begin_room();
    kilim_layer *other = build_layer(n.map, KILIM_LAYER_TILES);
    build_fill(n.walls, (kilim_area){5, 0, 1, 20}, 1);
    build_fill(other, (kilim_area){14, 0, 1, 20}, 1);
    build_light(n.map, (kilim_light_desc){{160, 160}, .radius = 1000});
    kilim_collider *collider = kilim_collider_create(n.map, &(kilim_collider_desc){.layer = other}, NULL);
    for (int chosen = 0; chosen < 3; chosen++) {
        assert_true(kilim_view_set_occluders(n.screen.view, chosen == 1 ? collider : NULL));
        draw_screen(&n.screen);
        assert_int_equal(light_at(&n.screen, 60, 160) > 0, chosen == 1);
        assert_int_equal(light_at(&n.screen, 260, 160) > 0, chosen != 1);
    }
    night stranger = begin_room();
    assert_false(kilim_view_set_occluders(stranger.screen.view, collider));
    end_night(&stranger);
    kilim_collider_destroy(collider);
    end_night(&n);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_fades_to_its_radius_and_adds_to_the_ambient_colour),
        cmocka_unit_test(any_number_of_lights_reach_one_layer),
        cmocka_unit_test(a_cone_shines_one_way),
        cmocka_unit_test(a_wall_is_lit_on_its_face_and_dark_behind),
        cmocka_unit_test(a_shadow_is_dark_in_its_middle_and_soft_at_its_edge),
        cmocka_unit_test(nothing_leaks_through_joins_or_corners_on_any_grid),
        cmocka_unit_test(thin_shapes_and_the_shapes_of_tiles_cast_shadows),
        cmocka_unit_test(a_torch_in_a_wall_lights_the_side_that_faces_the_player),
        cmocka_unit_test(a_game_may_choose_what_casts_shadows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
