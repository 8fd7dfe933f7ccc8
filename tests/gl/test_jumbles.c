/* Seeded maps of every kind, changed and looked at at random, give the software's picture. KILIM_SEEDS asks for more.
 */
#include "gl/showing.h"
#include "support/jumble.h"
#include "support/warps.h"

static void look_somewhere(jumble *j, kilim_view *view)
{
    double zoom = zoom_for_jumble(j);
    kilim_view_set_rotation(view, 90 * dice_below(&j->dice, 4));
    kilim_view_set_zoom_xy(view, zoom, dice_below(&j->dice, 8) ? zoom : zoom * 1.5);
    kilim_view_set_filter(view, (kilim_filter)dice_below(&j->dice, 3));
    kilim_point point = point_in_jumble(j);
    kilim_view_center_on(view, point.x, point.y);
}

static void take_a_step(jumble *j, kilim_view *view)
{
    int roll = dice_below(&j->dice, 12);
    if (roll < 4) look_somewhere(j, view);
    if (roll == 4) kilim_view_set_color(view, (kilim_color){200, 255, 90, dice_below(&j->dice, 2) ? 255 : 140});
    if (roll == 5) kilim_view_set_background(view, (kilim_color){20, 90, 160, dice_below(&j->dice, 2) ? 255 : 100});
    if (roll == 6)
        kilim_view_hide_layer(view, j->layers[dice_below(&j->dice, JUMBLE_LAYERS)], dice_below(&j->dice, 2), NULL);
    kilim_view_scroll_by(view, dice_between(&j->dice, -14, 14), dice_between(&j->dice, -14, 14));
    kilim_view_set_time(view, dice_between(&j->dice, 0, 2));
    for (int count = dice_below(&j->dice, 12); count > 0; count--) change_jumble(j);
}

static bool agrees(jumble *j)
{
    kilim_view_desc desc = {.width = 90 + dice_below(&j->dice, 30), .height = 70 + dice_below(&j->dice, 20)};
    desc.like_tmxrasterizer = dice_below(&j->dice, 4) == 0;
    if (!dice_below(&j->dice, 6)) kilim_layer_set_parallax(j->layers[4], 0.5, 1.25);
    showing s = show(j->map, desc, (kilim_gl_desc){.texture_bytes = dice_below(&j->dice, 3) ? 0 : 1});
    look_somewhere(j, s.view);
    size_t unlike = 0;
    for (int step = 0; step < 15 && !unlike; step++) {
        take_a_step(j, s.view);
        if (step >= 10) change_warps(s.view, j->layers, JUMBLE_LAYERS, j->dice);
        unlike = count_unlike(&s, 2);
        if (unlike == 1) unlike = compare_pictures(&s, 8); /* where many blends pile up, so does their rounding */
        const kilim_view_info *info = kilim_view_get_info(s.view);
        if (unlike)
            print_message("%zu pixels in step %d, at zoom %g with filter %d\n", unlike, step, info->zoom.x,
                          info->filter);
    }
    stop_showing(&s);
    return !unlike;
}

TEST(any_view_of_any_map_is_the_softwares_picture)
{
    const char *wanted = getenv("KILIM_SEEDS");
    int failures = 0;
    for (uint64_t seed = 0; seed < (wanted ? strtoull(wanted, NULL, 10) : 1); seed++) {
        for (int kind = 0; kind < JUMBLE_KINDS; kind++) {
            jumble j;
            build_jumble(&j, kind, 2 * seed + context_is_es());
            bool held = agrees(&j);
            if (!held) print_message("kind %d, seed %d\n", kind, (int)seed);
            failures += !held;
            kilim_map_destroy(j.map);
        }
    }
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_view_of_any_map_is_the_softwares_picture)};
    return cmocka_run_group_tests(tests, open_context, close_context);
}
