#include "support/built_maps.h"

#include <limits.h>

static kilim_point heading(double degrees)
{
    double radians = degrees * acos(-1) / 180;
    return (kilim_point){50 * cos(radians), 50 * sin(radians)};
}

static void assert_frame(kilim_area source, int x, int y)
{
    const kilim_area expected = {x, y, 32, 48};
    assert_memory_equal(&source, &expected, sizeof source);
}

TEST(frames_loop_wrap_and_hold)
{
    kilim_animation animation = {.first = {64, 48, 32, 48}, .frame_count = 5, .columns = 3};
    assert_frame(kilim_animation_source(&animation, 0.099), 64, 48);
    assert_frame(kilim_animation_source(&animation, 0.1), 96, 48);
    assert_frame(kilim_animation_source(&animation, 0.45), 96, 96);
    assert_frame(kilim_animation_source(&animation, 1e9 + 0.25), 128, 48);
    animation.once = true;
    assert_frame(kilim_animation_source(&animation, 1e300), 96, 96);
    assert_frame(kilim_animation_source(&animation, NAN), 64, 48);
    assert_frame(kilim_animation_source(&animation, -1), 64, 48);
    assert_int_equal(kilim_animation_source(NULL, 0).width, 0);
    animation.first.width = INT_MAX;
    assert_int_equal(kilim_animation_source(&animation, 0.2).x, INT_MAX);
}

TEST(facings_run_clockwise_from_east)
{
    for (int facings = 2; facings <= 8; facings *= 2)
        for (int facing = 0; facing < facings; facing++)
            for (int previous = -1; previous <= facings; previous++)
                assert_int_equal(kilim_facing_of(heading(360.0 * facing / facings), facings, previous), facing);
    assert_int_equal(kilim_facing_of((kilim_point){0}, 8, 5), 5);
    assert_int_equal(kilim_facing_of((kilim_point){NAN, 1}, 8, 5), 5);
    assert_int_equal(kilim_facing_of(heading(90), 0, 5), 0);
}

TEST(a_wobble_on_a_boundary_does_not_flicker)
{
    for (int boundary = 0; boundary < 8; boundary++) {
        int facing = kilim_facing_of(heading(22.5 + 45 * boundary), 8, -1);
        assert_true(facing == boundary || facing == (boundary + 1) % 8);
        for (int wobble = -2; wobble <= 2; wobble++)
            assert_int_equal(kilim_facing_of(heading(22.5 + 45 * boundary + wobble), 8, facing), facing);
    }
}

TEST(an_isometric_axis_turns_a_figure)
{
    assert_int_equal(kilim_facing_of((kilim_point){64, 32}, 8, 0), 1);
    assert_int_equal(kilim_facing_of((kilim_point){-64, -32}, 8, 4), 5);
}

TEST(a_character_walks_stops_and_keeps_its_facing)
{
    kilim_character walker = {.first = {0, 0, 32, 48}, .facings = 8, .walk_frames = 6};
    assert_frame(kilim_character_update(&walker, (kilim_point){0}, 0.25), 0, 0);
    for (int tick = 0; tick < 20; tick++)
        assert_frame(kilim_character_update(&walker, heading(135), 0.1), 32 + tick % 6 * 32, 3 * 48);
    assert_frame(kilim_character_update(&walker, (kilim_point){1e-12, 0}, NAN), 0, 3 * 48);

    kilim_character reordered = {.first = {0, 0, 32, 48}, .rows = (const int[]){2, 0, 1, 3}, .facing = 99};
    assert_frame(kilim_character_update(&reordered, (kilim_point){0}, 1), 0, 2 * 48);
    assert_frame(kilim_character_update(&reordered, heading(180), 1), 0, 48);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_loop_wrap_and_hold),
        cmocka_unit_test(facings_run_clockwise_from_east),
        cmocka_unit_test(a_wobble_on_a_boundary_does_not_flicker),
        cmocka_unit_test(an_isometric_axis_turns_a_figure),
        cmocka_unit_test(a_character_walks_stops_and_keeps_its_facing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
