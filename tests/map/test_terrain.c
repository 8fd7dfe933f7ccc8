#include "map/terrain.h"
#include "support/built_land.h"
#include "support/built_maps.h"
#include "support/counting_allocator.h"

#include <limits.h>

static double height_at(const kilim_map *map, double x, double y)
{
    return kilim_map_height_at(map, point_along_axes(map, x, y));
}

static double surface_at(const kilim_map *map, double x, double y)
{
    return kilim_map_surface_at(map, point_along_axes(map, x, y));
}

TEST(four_corners_make_nineteen_shapes)
{
    kilim_map *map = build_map(land_desc(1, 1));
    unsigned seen = 0;
    for (int i = 0; i < 81; i++) {
        const uint8_t corners[] = {(uint8_t)(7 + i % 3), (uint8_t)(7 + i / 3 % 3), (uint8_t)(7 + i / 9 % 3),
                                   (uint8_t)(7 + i / 27)};
        if (!kilim_map_write_heights(map, corners, NULL, NULL)) continue;
        kilim_land land = kilim_map_get_land(map, 0, 0);
        seen |= 1U << kilim_slope_index(land.slope);
        assert_int_equal(!!(land.slope & KILIM_SLOPE_TOP), corners[0] > land.height);
        assert_int_equal(!!(land.slope & KILIM_SLOPE_RIGHT), corners[1] > land.height);
        assert_int_equal(!!(land.slope & KILIM_SLOPE_LEFT), corners[2] > land.height);
        assert_int_equal(!!(land.slope & KILIM_SLOPE_BOTTOM), corners[3] > land.height);
        for (int c = 0; c < 4; c++) assert_near(height_at(map, c & 1, c >> 1), corners[c], 0);
    }
    assert_int_equal(seen, (1U << 19) - 1);
    kilim_map_destroy(map);
}

TEST(the_middle_of_a_ramp_is_half_a_level_up_and_that_of_a_saddle_is_down)
{
    kilim_map *map = build_map(land_desc(1, 1));
    const uint8_t ramps[][4] = {{4, 4, 3, 3}, {3, 3, 4, 4}, {4, 3, 4, 3}, {3, 4, 3, 4}};
    const uint8_t saddles[][4] = {{4, 3, 3, 4}, {3, 4, 4, 3}};
    for (size_t i = 0; i < KL_COUNT(ramps); i++) {
        assert_true(kilim_map_write_heights(map, ramps[i], NULL, NULL));
        assert_near(height_at(map, 0.5, 0.5), 3.5, 0);
    }
    for (size_t i = 0; i < KL_COUNT(saddles); i++) {
        assert_true(kilim_map_write_heights(map, saddles[i], NULL, NULL));
        assert_near(height_at(map, 0.5, 0.5), 3, 0);
    }
    kilim_map_destroy(map);
}

TEST(height_is_continuous_across_every_edge_and_fold_also_outside_the_map)
{
    const double near = 1e-6;
    dice d = {3};
    kilim_map_desc desc = land_desc(23, 18);
    desc.grid.tile_width = 45;
    desc.grid.tile_height = 21;
    kilim_map *map = build_map(desc);
    build_random_land(map, &d, 200);
    for (int y = -3; y < 21; y++)
        for (int x = -3; x < 26; x++) {
            double t = dice_between(&d, 0, 1), own = kilim_map_get_corner_height(map, x, y);
            double right = kilim_map_get_corner_height(map, x + 1, y),
                   left = kilim_map_get_corner_height(map, x, y + 1);
            for (int side = -1; side <= 1; side += 2) {
                assert_near(height_at(map, x + t, y + side * near), own + (right - own) * t, 3 * near);
                assert_near(height_at(map, x + side * near, y + t), own + (left - own) * t, 3 * near);
            }
            assert_near(height_at(map, x + t + near, y + t), height_at(map, x + t - near, y + t), 3 * near);
            assert_near(height_at(map, x + t + near, y + 1 - t), height_at(map, x + t - near, y + 1 - t), 3 * near);
        }
    assert_int_equal(kilim_map_get_corner_height(map, INT_MIN, INT_MAX), kilim_map_get_corner_height(map, 0, 18));
    assert_int_equal(kilim_map_get_land(map, INT_MAX, INT_MAX).height, kilim_map_get_corner_height(map, 23, 18));
    assert_near(height_at(map, 1e12, -1e12), kilim_map_get_corner_height(map, 23, 0), 0);
    assert_near(kilim_map_surface_at(map, (kilim_point){NAN, INFINITY}), kilim_map_get_corner_height(map, 0, 0), 0);
    kilim_map_destroy(map);
}

TEST(the_surface_is_the_land_the_water_or_a_foundation)
{
    kilim_map *map = build_map(land_desc(5, 1));
    const uint8_t shore[] = {0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5};
    assert_true(kilim_map_write_heights(map, shore, NULL, NULL));
    assert_true(kilim_map_set_terrain(map, &(kilim_terrain_desc){.water_level = 2}, NULL));
    assert_near(height_at(map, 0.5, 0.5), 0.5, 0);
    assert_near(surface_at(map, 0.5, 0.5), 2, 0);
    assert_near(surface_at(map, 2.25, 0.5), 2.25, 0);
    assert_true(kilim_map_get_land(map, 1, 0).under_water);
    assert_false(kilim_map_get_land(map, 2, 0).under_water);

    assert_true(kilim_map_add_foundation(map, (kilim_area){0, 0, 1, 1}, NULL));
    assert_true(kilim_map_add_foundation(map, (kilim_area){2, 0, 2, 1}, NULL));
    assert_int_equal(kilim_map_get_land(map, 0, 0).foundation_height, 2);
    assert_near(surface_at(map, 2.25, 0.5), 4, 0);
    assert_near(height_at(map, 2.25, 0.5), 2.25, 0);
    assert_false(kilim_map_get_land(map, 4, 0).has_foundation);

    assert_true(kilim_map_raise_land(map, (kilim_area){4, 0, 1, 1}, NULL, NULL));
    assert_int_equal(kilim_map_get_land(map, 3, 0).foundation_height, 5);
    assert_int_equal(kilim_map_get_land(map, 2, 0).foundation_height, 4);
    assert_land_is_sound(map);
    assert_true(kilim_map_remove_foundation(map, (kilim_area){-5, -5, INT_MAX, INT_MAX}));
    assert_false(kilim_map_get_land(map, 3, 0).has_foundation);
    assert_land_is_sound(map);
    assert_refused(kilim_map_add_foundation(map, (kilim_area){4, 0, 2, 1}, &error));
    kilim_map_destroy(map);
}

TEST(settings_have_defaults_and_limits_and_reach_the_views)
{
    kilim_map *map = build_map(land_desc(2, 2));
    kilim_cell water = build_tiles(map, 1, 64, 32);
    const kilim_terrain_desc bad[] = {{.level_height = 17},      {.level_height = -1},
                                      {.water_level = 256},      {.water_level = -1},
                                      {.water_tile = water + 1}, {.water_tile = water | KILIM_CELL_FLIP_X}};
    for (size_t i = 0; i < KL_COUNT(bad); i++) assert_refused(kilim_map_set_terrain(map, &bad[i], &error));
    assert_null(kilim_map_get_terrain(map));

    assert_true(kilim_map_level_land(map, (kilim_area){0, 0, 1, 1}, 9, NULL, NULL));
    assert_int_equal(kilim_map_get_terrain(map)->level_height, 8);
    assert_int_equal(kilim_map_get_terrain(map)->foundation_color.a, 255);
    uint64_t revision = map->revision;
    assert_true(kilim_map_set_terrain(map, &(kilim_terrain_desc){.level_height = 16, .water_tile = water}, NULL));
    assert_true(map->revision > revision);
    assert_int_equal(kilim_map_get_corner_height(map, 0, 0), 9);

    revision = map->revision;
    assert_true(kilim_map_remove_terrain(map));
    assert_false(kilim_map_remove_terrain(map) || kilim_map_remove_foundation(map, (kilim_area){0, 0, 1, 1}));
    assert_true(map->revision > revision);
    assert_int_equal(kilim_map_get_corner_height(map, 0, 0), 0);
    kilim_map_destroy(map);
}

TEST(only_a_finite_isometric_map_within_the_limit_takes_land)
{
    for (int i = 0; i < 4; i++) {
        kilim_map_desc desc = land_desc(i == 2 ? 0 : 4, i == 3 ? 16385 : 4);
        if (i == 0) desc.grid.orientation = KILIM_STAGGERED;
        desc.infinite = i == 1;
        kilim_map *map = build_map(desc);
        kilim_error error;
        assert_false(kilim_map_set_terrain(map, NULL, &error));
        assert_int_equal(error.code, i == 3 ? KILIM_ERROR_LIMIT : KILIM_ERROR_ARGUMENT);
        kilim_map_destroy(map);
    }
}

TEST(a_tile_takes_a_class_and_is_found_by_it)
{
    kilim_map *map = build_map(land_desc(1, 1)), *other = build_map(land_desc(1, 1));
    build_tiles(other, 9, 64, 32);
    build_tiles(map, 2, 64, 32);
    kilim_cell tile = build_tiles(map, 3, 64, 32) + 2;
    char name[] = "road";
    assert_true(kilim_map_set_tile_class(map, tile, name, NULL));
    name[0] = 't';
    assert_string_equal(kilim_map_find_tile(map, tile)->class_name, "road");
    const kilim_tile *road = kilim_map_find_tile_by_class(map, "road");
    assert_int_equal(kilim_map_cell_of(map, road), 5);
    assert_int_equal(kilim_map_cell_of(other, road), 0);
    assert_null(kilim_map_find_tile_by_class(map, "rail"));
    kilim_map_destroy(other);
    assert_true(kilim_map_set_tile_class(map, tile, NULL, NULL));
    assert_string_equal(kilim_map_find_tile(map, tile)->class_name, "");
    assert_refused(kilim_map_set_tile_class(map, tile + 1, name, &error));
    kilim_map_destroy(map);
}

/* The foundation spans four regions, so a failure may come when some have their memory. */
static bool build_on_a_cliff(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    (void)context;
    kilim_map_desc desc = land_desc(20, 20);
    desc.allocator = *allocator;
    kilim_map *map = kilim_map_create(&desc, error);
    if (!map) return false;
    uint8_t heights[21 * 21] = {200};
    size_t smoothed;
    /* A map does without its log of changes where memory is short, so that is made here, where failing shows. */
    map->changes.ring = kl_allocate(allocator, KL_CHANGES_KEPT, sizeof *map->changes.ring);
    bool has_land = map->changes.ring ? kilim_map_write_heights(map, heights, &smoothed, error) : kl_fail_memory(error);
    assert_int_equal(kilim_map_get_terrain(map) != NULL, has_land);
    bool done = has_land && kilim_map_add_foundation(map, (kilim_area){15, 15, 2, 2}, error);
    assert_int_equal(kilim_map_get_land(map, 15, 15).has_foundation, done);
    if (has_land) assert_land_is_sound(map);
    kilim_map_destroy(map);
    return done;
}

TEST(a_failed_allocation_changes_nothing)
{
    assert_true(fail_each_allocation(build_on_a_cliff, NULL) > 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_corners_make_nineteen_shapes),
        cmocka_unit_test(the_middle_of_a_ramp_is_half_a_level_up_and_that_of_a_saddle_is_down),
        cmocka_unit_test(height_is_continuous_across_every_edge_and_fold_also_outside_the_map),
        cmocka_unit_test(the_surface_is_the_land_the_water_or_a_foundation),
        cmocka_unit_test(settings_have_defaults_and_limits_and_reach_the_views),
        cmocka_unit_test(only_a_finite_isometric_map_within_the_limit_takes_land),
        cmocka_unit_test(a_tile_takes_a_class_and_is_found_by_it),
        cmocka_unit_test(a_failed_allocation_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
