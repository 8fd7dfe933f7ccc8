/* What is always true of a view, on every orientation and on land. KILIM_SEEDS asks for a longer run. */
#include "support/jumble.h"
#include "view/view.h"

#include <stdlib.h>

static uint64_t seed_count(uint64_t usual)
{
    const char *wanted = getenv("KILIM_SEEDS"); // NOLINT(concurrency-mt-unsafe): no thread has started
    return wanted ? strtoull(wanted, NULL, 10) : usual;
}

static void for_each_jumble(uint64_t seeds, bool (*holds)(jumble *j))
{
    for (uint64_t seed = 0; seed < seed_count(seeds); seed++) {
        for (int kind = 0; kind < JUMBLE_KINDS; kind++) {
            jumble j;
            build_jumble(&j, kind, seed);
            bool held = holds(&j);
            kilim_map_destroy(j.map);
            if (!held) fail_msg("kind %d, seed %d", kind, (int)seed);
        }
    }
}

/* Its sides are made even, so that every grid can wrap. */
static void for_each_wrapped_jumble(bool (*holds)(jumble *j))
{
    for (uint64_t seed = 0; seed < seed_count(1); seed++) {
        for (int kind = 0; kind < SAMPLE_GRID_COUNT; kind++) {
            jumble j;
            build_jumble(&j, kind, seed + 7);
            int axes = 1 + (kind + (int)seed) % 3;
            assert_true(kilim_map_resize(j.map, JUMBLE_SIDE + 1, JUMBLE_SIDE + 1, (kilim_coord){0}, NULL));
            assert_true(kilim_map_set_wrap(j.map, axes & 1, axes & 2, NULL));
            bool held = holds(&j);
            kilim_map_destroy(j.map);
            if (!held) fail_msg("kind %d, seed %d", kind, (int)seed);
        }
    }
}

static void look_like(kilim_view *view, const kilim_view_info *info)
{
    kilim_view_set_rotation(view, info->rotation);
    kilim_view_set_zoom_xy(view, info->zoom.x, info->zoom.y);
    kilim_view_set_filter(view, info->filter);
    kilim_view_set_time(view, info->time);
    kilim_view_set_color(view, info->color);
    kilim_view_set_scenery_opacity(view, info->scenery_opacity);
    kilim_view_scroll_to(view, info->scroll.x, info->scroll.y);
}

static void look_somewhere(jumble *j, kilim_view *view)
{
    double zoom = zoom_for_jumble(j);
    kilim_view_set_rotation(view, 90 * dice_below(&j->dice, 4));
    kilim_view_set_zoom_xy(view, zoom, dice_below(&j->dice, 8) ? zoom : zoom * 1.5);
    kilim_view_set_filter(view, (kilim_filter)dice_below(&j->dice, 3));
    kilim_point point = point_in_jumble(j);
    kilim_view_center_on(view, point.x, point.y);
}

static bool views_are_crops(jumble *j)
{
    screen whole = open_screen(j->map, (kilim_view_desc){.width = 420, .height = 300});
    look_somewhere(j, whole.view);
    kilim_view_set_time(whole.view, dice_between(&j->dice, 0, 2));
    draw_screen(&whole);
    size_t wrong = 0;
    for (int i = 0; i < 8; i++) {
        int width = 1 + dice_below(&j->dice, 120), height = 1 + dice_below(&j->dice, 90);
        int x = dice_below(&j->dice, 420 - width), y = dice_below(&j->dice, 300 - height);
        screen part = open_screen(j->map, (kilim_view_desc){.width = width, .height = height});
        look_like(part.view, kilim_view_get_info(whole.view));
        kilim_point corner = kl_camera_to_picture(&whole.view->camera, (kilim_point){x + 0.3, y - 0.3});
        kilim_view_scroll_to(part.view, corner.x, corner.y);
        draw_screen(&part);
        wrong += count_differences(&part.frame, &whole.frame, x, y);
        close_screen(&part);
    }
    close_screen(&whole);
    return !wrong;
}

TEST(a_view_is_a_crop)
{
    for_each_jumble(4, views_are_crops);
}

static screen open_fast_screen(jumble *j, int index, kilim_view_desc desc)
{
    static const size_t budgets[] = {0, 0, 1, 400000};
    size_t kernel_count = 1; /* the scalar ones are always there */
    while (kl_kernels_at(kernel_count)) kernel_count++;
    desc.threads = dice_below(&j->dice, 4);
    desc.cache_bytes = budgets[dice_below(&j->dice, 4)];
    desc.keeps_frame = index % 2;
    screen s = open_screen(j->map, desc);
    for (int i = 0; i < s.view->renderer.painter_count; i++)
        s.view->renderer.painters[i].raster.canvas.kernels = kl_kernels_at((size_t)index % kernel_count);
    return s;
}

static void take_a_step(jumble *j, kilim_view *view)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    int roll = dice_below(&j->dice, 40);
    if (roll < 3) look_somewhere(j, view);
    if (roll == 3) kilim_view_set_color(view, (kilim_color){200, 255, 90, dice_below(&j->dice, 2) ? 255 : 140});
    if (roll == 4) kilim_view_set_scenery_opacity(view, dice_between(&j->dice, 0, 2));
    if (roll > 24)
        kilim_view_scroll_by(view, dice_between(&j->dice, -14, 14) / info->zoom.x, (roll - 32) / info->zoom.y);
    if (roll % 4 == 1) kilim_view_set_time(view, info->time + dice_between(&j->dice, -0.1, 0.3));
    for (int count = dice_below(&j->dice, 8); count > 0; count--) change_jumble(j);
}

static bool fast_ways_agree(jumble *j)
{
    enum {
        WAYS = 4
    };
    kilim_view_desc desc = {.width = 150 + dice_below(&j->dice, 60), .height = 100 + dice_below(&j->dice, 50)};
    kilim_pixel_order order = (kilim_pixel_order)dice_below(&j->dice, 2);
    desc.like_tmxrasterizer = dice_below(&j->dice, 4) == 0;
    if (!dice_below(&j->dice, 6)) kilim_layer_set_parallax(j->layers[4], 0.5, 1.25);
    screen fast[WAYS];
    for (int i = 0; i < WAYS; i++) {
        fast[i] = open_fast_screen(j, i, desc);
        fast[i].frame.order = order;
    }
    desc.renderer = KILIM_RENDERER_REFERENCE;
    screen plain = open_screen(j->map, desc);
    plain.frame.order = order;
    look_somewhere(j, plain.view);
    size_t wrong = 0;
    for (int step = 0; step < 12 && !wrong; step++) {
        take_a_step(j, plain.view);
        draw_screen(&plain);
        for (int i = 0; i < WAYS; i++) {
            look_like(fast[i].view, kilim_view_get_info(plain.view));
            draw_screen(&fast[i]);
            wrong += count_differences(&fast[i].frame, &plain.frame, 0, 0);
        }
    }
    for (int i = 0; i < WAYS; i++) close_screen(&fast[i]);
    close_screen(&plain);
    return !wrong;
}

TEST(fast_equals_plain_on_any_threads)
{
    for_each_jumble(2, fast_ways_agree);
}

/* The frame is large and the camera still, so that most edits show and are repainted by themselves. */
static bool repairs_agree(jumble *j)
{
    screen kept = open_screen(j->map, (kilim_view_desc){.width = 700, .height = 420, .keeps_frame = true});
    screen fresh = open_screen(j->map, (kilim_view_desc){.width = 700, .height = 420});
    look_somewhere(j, kept.view);
    look_like(fresh.view, kilim_view_get_info(kept.view));
    size_t wrong = 0;
    for (int step = 0; step < 16 && !wrong; step++) {
        for (int count = 1 + step % 3; count > 0; count--) change_jumble(j);
        draw_screen(&kept);
        kilim_view_invalidate(fresh.view);
        draw_screen(&fresh);
        wrong = count_differences(&kept.frame, &fresh.frame, 0, 0);
    }
    close_screen(&kept);
    close_screen(&fresh);
    return !wrong;
}

/* Each stays near a place of its own, so that it keeps crossing the same pages. */
static void jostle_sprites(jumble *j, kilim_point middle, double zoom)
{
    for (int i = 0; i < JUMBLE_SPRITES; i++) {
        int column = i % 6, row = i / 6;
        double x = (column - 2.5) * 110 + dice_between(&j->dice, -12, 12);
        double y = (row - 1.5) * 110 + dice_between(&j->dice, -12, 12);
        kilim_sprite_move_to(j->map, j->sprites[i], middle.x + x / zoom, middle.y + y / zoom);
    }
}

/* Enough sprites move to make the view keep a list of all else and the floor's pixels, which edits must then reach. */
static bool traffic_agrees(jumble *j)
{
    kilim_view_desc desc = {.width = 900, .height = 520, .threads = dice_below(&j->dice, 3)};
    desc.filter = (kilim_filter)dice_below(&j->dice, 3);
    desc.like_tmxrasterizer = dice_below(&j->dice, 6) == 0;
    screen fresh = open_screen(j->map, desc);
    desc.keeps_frame = true;
    screen kept = open_screen(j->map, desc);
    kilim_point middle =
        kilim_grid_cell_center(&kilim_map_get_info(j->map)->grid, (kilim_coord){JUMBLE_SIDE / 2, JUMBLE_SIDE / 2});
    double zoom = dice_below(&j->dice, 2) ? 1 : dice_between(&j->dice, 0.7, 1.5);
    kilim_view_set_zoom(kept.view, zoom);
    kilim_view_set_rotation(kept.view, 90 * dice_below(&j->dice, 4));
    if (!dice_below(&j->dice, 4)) kilim_view_set_color(kept.view, (kilim_color){200, 255, 90, 140});
    kilim_view_center_on(kept.view, middle.x, middle.y);
    size_t wrong = 0, floors = 0;
    for (int step = 0; step < 18 && !wrong; step++) {
        if (step != 14) jostle_sprites(j, middle, zoom);
        for (int count = step % 3 == 2 ? 3 : 0; count > 0; count--) change_jumble(j);
        if (step == 7) kilim_view_set_time(kept.view, 0.4);
        if (step == 14) kilim_view_scroll_by(kept.view, 5, -3);
        look_like(fresh.view, kilim_view_get_info(kept.view));
        int rows = kept.view->renderer.floor_rows = step % 4 ? 12 : 16; /* as if the camera had long been at rest */
        draw_screen(&kept);
        kilim_view_invalidate(fresh.view);
        draw_screen(&fresh);
        wrong = count_differences(&kept.frame, &fresh.frame, 0, 0);
        floors += kept.view->renderer.floor_rows > rows;
    }
    close_screen(&kept);
    close_screen(&fresh);
    return !wrong && floors;
}

TEST(a_repaint_around_many_sprites_equals_a_full_one_on_any_threads)
{
    for_each_jumble(1, traffic_agrees);
}

TEST(a_partial_repaint_equals_a_full_one)
{
    for_each_jumble(1, repairs_agree);
}

TEST(all_of_that_holds_for_maps_that_wrap)
{
    for_each_wrapped_jumble(views_are_crops);
    for_each_wrapped_jumble(fast_ways_agree);
    for_each_wrapped_jumble(repairs_agree);
}

static bool art_stays_within_bounds(jumble *j)
{
    for (int i = 0; i < JUMBLE_SPRITES; i++) kilim_sprite_remove(j->map, j->sprites[i]);
    kilim_layer_set_repeat(j->layers[5], false, false);
    kilim_map_set_background(j->map, (kilim_color){0});
    screen s = open_screen(j->map, (kilim_view_desc){.width = 900, .height = 700});
    kilim_view_set_rotation(s.view, 90 * dice_below(&j->dice, 4));
    kilim_rect bounds = kilim_view_get_bounds(s.view, KILIM_BOUNDS_ART);
    kilim_view_set_zoom_xy(s.view, 800 / bounds.width, 600 / bounds.height);
    kilim_view_scroll_to(s.view, bounds.x - bounds.width / 16, bounds.y - bounds.height / 12);
    draw_screen(&s);
    kilim_pixels inside = {pixel_at(&s.frame, 49, 49), 802, 602, s.frame.stride, KILIM_PIXELS_RGBA};
    size_t clear_outside = count_pixels(&s.frame, 0) - count_pixels(&inside, 0);
    close_screen(&s);
    return clear_outside == 900 * 700 - 802 * 602;
}

TEST(the_bounds_of_the_art_hold_all_of_it)
{
    for_each_jumble(1, art_stays_within_bounds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_is_a_crop),
        cmocka_unit_test(fast_equals_plain_on_any_threads),
        cmocka_unit_test(a_repaint_around_many_sprites_equals_a_full_one_on_any_threads),
        cmocka_unit_test(a_partial_repaint_equals_a_full_one),
        cmocka_unit_test(all_of_that_holds_for_maps_that_wrap),
        cmocka_unit_test(the_bounds_of_the_art_hold_all_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
