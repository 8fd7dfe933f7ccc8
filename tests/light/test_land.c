/* Light on slanted ground and on hills. */
#include "light/night.h"
#include "support/built_land.h"

/* A plateau six levels high, from corner 18 to corner 22. */
static night begin_hill(void)
{
    night n = begin_night(build_map(land_desc(40, 40)), 900, 520);
    assert_true(kilim_map_level_land(n.map, (kilim_area){18, 18, 4, 4}, 6, NULL, NULL));
    return n;
}

static void look_at(night *n, double x, double y, int rotation)
{
    kilim_point middle = point_along_axes(n->map, x, y);
    assert_true(kilim_view_set_rotation(n->screen.view, rotation));
    kilim_view_center_on(n->screen.view, middle.x, middle.y);
    draw_screen(&n->screen);
}

static int light_on_ground(const night *n, double x, double y)
{
    kilim_point seen = kilim_view_map_to_frame(n->screen.view, point_along_axes(n->map, x, y));
    return (int)(*pixel_at(&n->screen.frame, (int)seen.x, (int)seen.y) & 255);
}

TEST(a_pool_is_round_on_the_ground_however_that_slopes_and_turns)
{
    night n = begin_hill();
    double cells = 5, radius = cells * 32 * sqrt(2);
    build_light(n.map, (kilim_light_desc){point_along_axes(n.map, 20, 20), .radius = radius});
    for (int rotation = 0; rotation < 360; rotation += 90) {
        look_at(&n, 20, 20, rotation);
        int checked = 0;
        for (int i = 0; i < 200; i++) {
            double distance = i * 0.03, x = 20 + distance * cos(i), y = 20 + distance * sin(i);
            kilim_point at = point_along_axes(n.map, x, y), seen = kilim_view_map_to_frame(n.screen.view, at);
            kilim_point above = kilim_view_frame_to_map(n.screen.view, (kilim_point){seen.x, seen.y - 5});
            kilim_point below = kilim_view_frame_to_map(n.screen.view, (kilim_point){seen.x, seen.y + 5});
            if (hypot(above.x - at.x, above.y - at.y) + hypot(below.x - at.x, below.y - at.y) > 24)
                continue; /* a crest */
            assert_near(light_on_ground(&n, x, y), 255 * pow(fmax(1 - pow(distance / cells, 2), 0), 2), 9);
            checked++;
        }
        assert_true(checked > 80);
    }
    end_night(&n);
}

TEST(the_sun_shades_slopes_and_a_hill_casts_a_shadow)
{
    night n = begin_hill();
    for (int side = -1; side <= 1; side += 2) {
        /* To the right of the screen, x rises and y falls. */
        assert_true(kilim_view_set_sun(n.screen.view, &(kilim_sun){{150, 150, 150, 255}, 90 - side * 90, 4}));
        look_at(&n, 20 - side * 3, 20 + side * 3, 0);
        assert_near(light_on_ground(&n, 20, 20), 150, 4);
        assert_int_equal(light_on_ground(&n, 20 - side * 8.5, 20 + side * 8.5), 0); /* level ground in its shadow */
        look_at(&n, 20 + side * 3, 20 - side * 3, 0);
        assert_near(light_on_ground(&n, 20 + side * 8.5, 20 - side * 8.5), 150, 4);
        assert_true(kilim_view_set_sun(n.screen.view, &(kilim_sun){{150, 150, 150, 255}, 90 - side * 90, 50}));
        look_at(&n, 20, 20, 0);
        assert_in_range(light_on_ground(&n, side > 0 ? 24 : 20, side > 0 ? 20 : 24), 160, 225);
        assert_in_range(light_on_ground(&n, side > 0 ? 20 : 24, side > 0 ? 24 : 20), 60, 135);
        look_at(&n, 20 - side * 3, 20 + side * 3, 0);
        assert_near(light_on_ground(&n, 20 - side * 8.5, 20 + side * 8.5), 150, 4);
    }
    end_night(&n);
}

TEST(noon_changes_nothing_on_level_ground_and_night_is_blue)
{
    night n = begin_night(build_sample_map(0, 8, 8), 20, 20);
    for (int quarter = 0; quarter <= 4 * 24; quarter++) {
        assert_true(kilim_view_set_hour(n.screen.view, quarter / 4.0 - 48));
        draw_screen(&n.screen);
        uint32_t pixel = *pixel_at(&n.screen.frame, 5, 5), red = pixel & 255, blue = pixel >> 16 & 255;
        if (quarter == 4 * 12) assert_int_equal(pixel, WHITE);
        if (quarter == 4 * 17) assert_true(red > blue);
        if (quarter <= 4 * 4 || quarter >= 4 * 20) assert_true(red < 60 && blue > red);
    }
    assert_false(kilim_view_set_hour(n.screen.view, NAN));
    assert_false(kilim_view_set_sun(n.screen.view, &(kilim_sun){.elevation = 91}));
    assert_false(kilim_view_set_sun(n.screen.view, &(kilim_sun){.direction = INFINITY}));
    assert_true(kilim_view_set_ambient(n.screen.view, NULL));
    draw_screen(&n.screen);
    assert_int_equal(*pixel_at(&n.screen.frame, 5, 5), BLACK);
    assert_true(kilim_view_show_lights(n.screen.view, false));
    draw_screen(&n.screen);
    assert_int_equal(*pixel_at(&n.screen.frame, 5, 5), WHITE);
    end_night(&n);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pool_is_round_on_the_ground_however_that_slopes_and_turns),
        cmocka_unit_test(the_sun_shades_slopes_and_a_hill_casts_a_shadow),
        cmocka_unit_test(noon_changes_nothing_on_level_ground_and_night_is_blue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
