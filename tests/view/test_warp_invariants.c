/* With rolls and warps, fast equals plain: on every kind of map, for every instruction set, and piece by piece.
 * KILIM_SEEDS asks for a longer run. */
#include "support/jumble.h"
#include "support/temp_folder.h"
#include "support/warps.h"
#include "view/view.h"

#include <string.h>

static void take_a_step(const jumble *j, kilim_view *view, dice d, kilim_point point, double zoom, bool only_rolls)
{
    int what = dice_below(&d, 12);
    if (what == 0) {
        kilim_view_set_zoom(view, zoom);
        kilim_view_set_filter(view, (kilim_filter)dice_below(&d, 3));
        kilim_view_center_on(view, point.x, point.y);
    }
    if (what == 1) kilim_view_set_color(view, (kilim_color){200, 255, 90, dice_below(&d, 2) ? 255 : 140});
    if (what == 2) kilim_view_scroll_by(view, dice_between(&d, -9, 9), 3);
    if (what == 3) kilim_view_set_time(view, dice_between(&d, 0, 2));
    if (what == 4) kilim_view_set_roll(view, dice_below(&d, 3) ? dice_between(&d, 0, 360) : 0);
    if (what > 8 && !only_rolls) change_warps(view, j->layers, JUMBLE_LAYERS, d);
}

/* The damage that a kept frame reports must hold all that has changed. */
static void copy_damage(const screen *from, const kilim_pixels *to)
{
    size_t count;
    const kilim_area *damage = kilim_view_get_damage(from->view, &count);
    for (const kilim_area *area = damage; count--; area++)
        for (int y = area->y; y < area->y + area->height; y++)
            memcpy(pixel_at(to, area->x, y), pixel_at(&from->frame, area->x, y), 4 * (size_t)area->width);
}

static void check_jumble(jumble *j, int kind, int threads)
{
    kilim_view_desc desc = {.width = 90 + kind, .height = 70 + kind / 2, .keeps_frame = kind % 3, .threads = threads};
    screen fast = open_screen(j->map, desc), copy = open_screen(j->map, desc);
    size_t set_count = 1; /* the scalar set is always there */
    while (kl_kernels_at(set_count)) set_count++;
    for (int i = 0; i < fast.view->renderer.painter_count; i++)
        fast.view->renderer.painters[i].raster.canvas.kernels = kl_kernels_at((size_t)kind % set_count);
    screen plain =
        open_screen(j->map, (kilim_view_desc){desc.width, desc.height, .renderer = KILIM_RENDERER_REFERENCE});
    kilim_view *views[] = {fast.view, plain.view};
    for (int step = 0; step < 14; step++) {
        kilim_point point = point_in_jumble(j);
        double zoom = fmax(zoom_for_jumble(j), 0.3);
        dice_below(&j->dice, 2);
        for (int i = 0; i < 2; i++) {
            if (!step) {
                kilim_view_center_on(views[i], point.x, point.y);
                kilim_view_set_filter(views[i], (kilim_filter)(kind / 4 % 3));
                kilim_view_set_roll(views[i], kind % 2 ? 0 : 10 + 31 * kind);
            }
            take_a_step(j, views[i], j->dice, point, zoom, step < 6 && kind % 2 == 0);
        }
        for (int count = dice_below(&j->dice, 4); count > 0; count--) change_jumble(j);
        draw_screen(&fast);
        draw_screen(&plain);
        copy_damage(&fast, &copy.frame);
        if (count_differences(&fast.frame, &plain.frame, 0, 0) || count_differences(&copy.frame, &plain.frame, 0, 0))
            fail_msg("kind %d, step %d", kind, step);
    }
    kilim_view_set_color(plain.view, (kilim_color){255, 255, 255, 255});
    draw_screen(&plain);
    kilim_pixels part = {copy.frame.data, 37, 21, copy.frame.stride, KILIM_PIXELS_RGBA};
    assert_true(kilim_view_draw_part(fast.view, 40, 33, &part, NULL));
    assert_int_equal(count_differences(&part, &plain.frame, 40, 33), 0);
    close_screen(&fast);
    close_screen(&copy);
    close_screen(&plain);
}

static void check_jumbles(int every, int threads)
{
    const char *wanted = getenv("KILIM_SEEDS"); // NOLINT(concurrency-mt-unsafe): no thread has started
    for (uint64_t seed = 0; seed < (wanted ? strtoull(wanted, NULL, 10) : 1); seed++) {
        for (int kind = 0; kind < JUMBLE_KINDS; kind += every) {
            jumble j;
            build_jumble(&j, kind, seed + (uint64_t)threads);
            check_jumble(&j, kind, threads);
            kilim_map_destroy(j.map);
        }
    }
}

TEST(caches_and_kernels_give_the_references_bytes)
{
    check_jumbles(1, 0);
}

TEST(threads_give_the_references_bytes)
{
    check_jumbles(5, 3);
}

/* It is so wide that its bands are drawn in pieces. */
TEST(a_png_is_the_frame)
{
    jumble j;
    build_jumble(&j, 0, 3);
    screen s = open_screen(j.map, (kilim_view_desc){.width = 1500, .height = 150, .filter = KILIM_FILTER_BILINEAR});
    kilim_view_set_background(s.view, (kilim_color){20, 90, 160, 255});
    kilim_view_set_color(s.view, (kilim_color){200, 255, 90, 255});
    kilim_view_set_zoom(s.view, 2);
    kilim_view_center_on(s.view, 330, 330);
    kilim_view_set_roll(s.view, 40);
    set_some_warp(s.view, j.layers[1], RIPPLE, j.dice);
    draw_screen(&s);
    temp_path folder = temp_folder_create(), path = temp_folder_path(&folder, "rolled.png");
    assert_true(kilim_view_save_png(s.view, path.text, NULL, NULL));
    const kilim_image *image = kilim_map_load_image(j.map, path.text, NULL);
    assert_non_null(image);
    kilim_pixels saved = {kl_unconst(kilim_image_get_info(image)->pixels), 1500, 150, 1500 * 4, KILIM_PIXELS_RGBA};
    assert_int_equal(count_differences(&saved, &s.frame, 0, 0), 0);
    temp_folder_remove(&folder);
    close_screen(&s);
    kilim_map_destroy(j.map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(caches_and_kernels_give_the_references_bytes),
                                       cmocka_unit_test(threads_give_the_references_bytes),
                                       cmocka_unit_test(a_png_is_the_frame)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
