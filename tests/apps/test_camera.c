#include "support/check.h"
#include "view/camera.h"

#include <math.h>

static const kilim_rect BOUNDS = {-2000, -1000, 8000, 6000};
static const kilim_point STILL = {0, 0};

static void run_for(app_camera *camera, kilim_point wanted, double seconds, int frames_a_second)
{
    for (long i = 0; i < lround(seconds * frames_a_second); i++) camera_advance(camera, wanted, 1.0 / frames_a_second);
}

static void assert_near(kilim_point a, kilim_point b, double tolerance)
{
    assert_true(hypot(a.x - b.x, a.y - b.y) <= tolerance);
}

static kilim_point point_under(const app_camera *camera, kilim_point pivot)
{
    return (kilim_point){camera->center.x + pivot.x / camera_zoom(camera),
                         camera->center.y + pivot.y / camera_zoom(camera)};
}

TEST(scrolling_takes_one_path_at_any_frame_rate)
{
    static const int rates[] = {10, 30, 60, 240};
    kilim_point first = {0};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        app_camera camera = camera_at_rest(BOUNDS);
        run_for(&camera, (kilim_point){600, -300}, 0.1, rates[i]);
        if (i == 0) first = camera.center;
        assert_near(camera.center, first, 1e-6);
        assert_true(camera.center.x > 2010 && camera.center.x < 2050); /* still gathering speed */

        /* The glide makes up for the slow start. */
        run_for(&camera, STILL, 2, rates[i]);
        assert_near(camera.center, (kilim_point){2060, 1970}, 0.1);
        assert_false(camera_advance(&camera, STILL, 0.1));
    }
}

TEST(a_zoom_glides_about_its_pivot_and_ends_exactly)
{
    app_camera slow = camera_at_rest(BOUNDS);
    kilim_point pivot = {310, -120}, fixed = point_under(&slow, pivot);
    camera_zoom_to(&slow, 2, pivot);
    app_camera fast = slow;
    run_for(&slow, STILL, 0.1, 20);
    run_for(&fast, STILL, 0.1, 240);
    assert_true(camera_zoom(&slow) > 1.5 && camera_zoom(&slow) < 3.5);
    assert_true(fabs(camera_zoom(&slow) - camera_zoom(&fast)) < 1e-9);
    assert_near(point_under(&slow, pivot), fixed, 1e-6);

    run_for(&fast, STILL, 2, 240);
    assert_true(camera_zoom(&fast) == 4);
    assert_near(point_under(&fast, pivot), fixed, 1e-6);
}

TEST(the_map_cannot_be_lost)
{
    app_camera camera = camera_at_rest(BOUNDS);
    camera_pan(&camera, (kilim_point){-1e9, 1e9});
    assert_near(camera.center, (kilim_point){-2000, 5000}, 0);
    camera_zoom_to(&camera, INFINITY, STILL);
    assert_true(exp2(camera.target_level) == 64);
    camera_zoom_to(&camera, -100, STILL);
    assert_true(exp2(camera.target_level) == 1.0 / 128);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrolling_takes_one_path_at_any_frame_rate),
        cmocka_unit_test(a_zoom_glides_about_its_pivot_and_ends_exactly),
        cmocka_unit_test(the_map_cannot_be_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
