/* What is always true of a view stays true with the lights on. KILIM_SEEDS asks for a longer run. */
#include "support/lit_jumble.h"
#include "view/view.h"

/* A quick run takes every third kind of map, from `first` on. Every other flat one wraps, so its sides are made even.
 */
static void for_each_night(int first, bool (*holds)(lit_jumble *lit))
{
    const char *wanted = getenv("KILIM_SEEDS"); // NOLINT(concurrency-mt-unsafe): no thread has started
    for (int seed = 0; seed < (wanted ? (int)strtol(wanted, NULL, 10) : 1); seed++) {
        for (int kind = wanted ? 0 : first; kind < JUMBLE_KINDS; kind += wanted ? 1 : 3) {
            lit_jumble lit;
            build_jumble(&lit.base, kind, (uint64_t)seed);
            light_jumble(&lit);
            int axes = 1 + (kind + seed) / 2 % 3;
            if (kind < SAMPLE_GRID_COUNT && (kind + seed) % 2) {
                assert_true(kilim_map_resize(lit.base.map, JUMBLE_SIDE + 1, JUMBLE_SIDE + 1, (kilim_coord){0}, NULL));
                assert_true(kilim_map_set_wrap(lit.base.map, axes & 1, axes & 2, NULL));
            }
            bool held = holds(&lit);
            kilim_map_destroy(lit.base.map);
            if (!held) fail_msg("kind %d, seed %d", kind, seed);
        }
    }
}

static void look_somewhere(jumble *j, kilim_view *view)
{
    kilim_view_set_rotation(view, 90 * dice_below(&j->dice, 4));
    kilim_view_set_zoom(view, zoom_for_jumble(j));
    kilim_view_set_filter(view, (kilim_filter)dice_below(&j->dice, 3));
    kilim_point point = point_in_jumble(j);
    kilim_view_center_on(view, point.x, point.y);
}

static void look_like(kilim_view *view, const kilim_view *model)
{
    const kilim_view_info *info = kilim_view_get_info(model);
    kilim_view_set_rotation(view, info->rotation);
    kilim_view_set_zoom(view, info->zoom.x);
    kilim_view_set_filter(view, info->filter);
    kilim_view_scroll_to(view, info->scroll.x, info->scroll.y);
}

static bool views_are_crops(lit_jumble *lit)
{
    jumble *j = &lit->base;
    screen whole = open_screen(j->map, (kilim_view_desc){.width = 420, .height = 300});
    look_somewhere(j, whole.view);
    draw_screen(&whole);
    size_t wrong = 0;
    for (int i = 0; i < 4; i++) {
        int width = 1 + dice_below(&j->dice, 120), height = 1 + dice_below(&j->dice, 90);
        int x = dice_below(&j->dice, 420 - width), y = dice_below(&j->dice, 300 - height);
        screen part = open_screen(j->map, (kilim_view_desc){.width = width, .height = height});
        look_like(part.view, whole.view);
        kilim_point corner = kl_camera_to_picture(&whole.view->camera, (kilim_point){x + 0.3, y - 0.3});
        kilim_view_scroll_to(part.view, corner.x, corner.y);
        draw_screen(&part);
        wrong += count_differences(&part.frame, &whole.frame, x, y);
        close_screen(&part);
    }
    close_screen(&whole);
    return !wrong;
}

TEST(a_lit_view_is_a_crop)
{
    for_each_night(1, views_are_crops);
}

/* Against a new view, which works out every light afresh. */
static bool agrees_with_new_view(const screen *kept, int count, const kilim_map *map, kilim_renderer renderer)
{
    screen fresh = open_screen(
        map, (kilim_view_desc){.width = kept->frame.width, .height = kept->frame.height, .renderer = renderer});
    fresh.frame.order = kept->frame.order;
    look_like(fresh.view, kept->view);
    draw_screen(&fresh);
    size_t wrong = 0;
    for (int i = 0; i < count; i++) wrong += count_differences(&kept[i].frame, &fresh.frame, 0, 0);
    close_screen(&fresh);
    return !wrong;
}

static bool fast_ways_agree(lit_jumble *lit)
{
    jumble *j = &lit->base;
    screen fast[] = {
        open_screen(j->map, (kilim_view_desc){.width = 150, .height = 130, .threads = 2}),
        open_screen(
            j->map,
            (kilim_view_desc){.width = 150, .height = 130, .keeps_frame = true, .renderer = KILIM_RENDERER_PORTABLE})};
    fast[0].frame.order = fast[1].frame.order = (kilim_pixel_order)dice_below(&j->dice, 2);
    bool agrees = true;
    for (int step = 0; step < 6 && agrees; step++) {
        if (step % 3 == 0) look_somewhere(j, fast[0].view);
        kilim_view_scroll_by(fast[0].view, dice_below(&j->dice, 3) * 7, 0);
        look_like(fast[1].view, fast[0].view);
        change_lit_jumble(lit);
        for (int i = 0; i < 2; i++) draw_screen(&fast[i]);
        agrees = step % 3 != 2 || agrees_with_new_view(fast, 2, j->map, KILIM_RENDERER_REFERENCE);
    }
    for (int i = 0; i < 2; i++) close_screen(&fast[i]);
    return agrees;
}

TEST(fast_equals_plain_with_lights_on_any_threads)
{
    for_each_night(2, fast_ways_agree);
}

/* The frame is large, so that most edits are repainted by themselves. A list in between also updates the light. */
static bool edits_agree(lit_jumble *lit)
{
    jumble *j = &lit->base;
    screen kept = open_screen(j->map, (kilim_view_desc){.width = 520, .height = 330, .keeps_frame = true});
    look_somewhere(j, kept.view);
    bool agrees = true;
    for (int step = 0; step < 15 && agrees; step++) {
        double zoom = kilim_view_get_info(kept.view)->zoom.x, down = dice_between(&j->dice, -40, 40);
        if (step >= 9) kilim_view_scroll_by(kept.view, dice_between(&j->dice, -60, 60) / zoom, down / zoom);
        change_lit_jumble(lit);
        if (step % 4 == 1) assert_non_null(kilim_view_build_commands(kept.view, NULL));
        if (step % 2) change_lit_jumble(lit);
        draw_screen(&kept);
        agrees = step % 3 != 2 || agrees_with_new_view(&kept, 1, j->map, KILIM_RENDERER_FASTEST);
    }
    close_screen(&kept);
    return agrees;
}

TEST(light_after_edits_equals_light_worked_out_afresh)
{
    for_each_night(0, edits_agree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lit_view_is_a_crop),
        cmocka_unit_test(fast_equals_plain_with_lights_on_any_threads),
        cmocka_unit_test(light_after_edits_equals_light_worked_out_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
