/* Cost follows the view. Work is counted here, never timed: `bench` has the times. */
#include "support/built_land.h"
#include "support/counting_allocator.h"
#include "support/jumble.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

static void count_call(void *user, kilim_site *site)
{
    ++*(size_t *)user;
    kilim_site_add_ground(site, site->tile);
}

typedef struct effort {
    size_t quads, bytes, calls, first_calls;
} effort;

static effort effort_on(int grid_index, int side, bool has_land)
{
    allocation_counts counts = {0};
    effort spent = {0};
    kilim_grid grid = sample_grid(grid_index, side, side);
    kilim_map *map = build_map((kilim_map_desc){.grid = grid, .allocator = counting_allocator(&counts)});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, side, side}, build_cell_shape(map, GREEN));
    kilim_image *dot = build_plain_image(map, 4, 4, RED);
    for (int i = 0; i < side * side; i += 4) {
        kilim_point at = kilim_grid_cell_center(&grid, (kilim_coord){i % side, i / side});
        if (i / side % 4 == 0) build_sprite(layer, (kilim_sprite_desc){dot, .position = at});
    }
    if (has_land) {
        assert_true(kilim_map_level_land(map, (kilim_area){side, side, 1, 1}, side / 4, NULL, NULL));
        assert_true(kilim_map_set_tile_class(map, 1, "clear", NULL));
        assert_true(kilim_map_set_drawer(map, "clear", &(kilim_drawer){count_call, &spent.calls, 0, 0}, NULL));
    }
    size_t before = counts.live_bytes;
    screen s = open_screen(map, (kilim_view_desc){.width = 320, .height = 200});
    kilim_point middle = kilim_grid_cell_center(&grid, (kilim_coord){24, 24});
    kilim_view_center_on(s.view, middle.x, middle.y);
    draw_screen(&s);
    spent.quads = kilim_view_build_list(s.view, NULL)->quad_count;
    spent.bytes = counts.live_bytes - before;
    close_screen(&s);
    kilim_map_destroy(map);
    return spent;
}

TEST(a_frame_takes_the_same_on_a_map_that_is_a_hundred_times_as_large)
{
    for (int i = 0; i <= SAMPLE_GRID_COUNT; i++) {
        bool has_land = i == SAMPLE_GRID_COUNT;
        effort small = effort_on(has_land ? 2 : i, 64, has_land), large = effort_on(has_land ? 2 : i, 640, has_land);
        assert_in_range(small.quads, 50, 250);
        assert_int_equal(large.quads, small.quads);
        assert_int_equal(large.calls, small.calls);
        assert_in_range(large.bytes, 1, small.bytes * 11 / 10);
        if (has_land) assert_in_range(small.calls, 100, 3 * small.quads);
    }
}

/* What 20 frames cost that each change one cell. The drawer counts the cells that are visited. */
static effort effort_of_edits(int width, int height)
{
    allocation_counts counts = {0};
    effort spent = {0};
    kilim_map_desc desc = land_desc(width, height);
    desc.allocator = counting_allocator(&counts);
    kilim_map *map = build_map(desc);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    kilim_cell grass = build_cell_shape(map, GREEN), sand = build_cell_shape(map, RED);
    kilim_cell *row = calloc((size_t)width, sizeof *row);
    for (int x = 0; x < width; x++) row[x] = grass;
    for (int y = 0; y < height; y++)
        assert_true(kilim_layer_write_cells(layer, (kilim_area){0, y, width, 1}, row, NULL));
    free(row);
    assert_true(kilim_layer_set_sorting(layer, KILIM_SORT_FEET) && kilim_map_set_tile_class(map, grass, "grass", NULL));
    assert_true(kilim_map_set_drawer(map, "grass", &(kilim_drawer){count_call, &spent.calls, 0, 0}, NULL));
    screen s = open_screen(map, (kilim_view_desc){.width = 1280, .height = 720, .keeps_frame = true});
    kilim_point middle = kilim_grid_cell_center(&desc.grid, (kilim_coord){32, 32});
    kilim_view_center_on(s.view, middle.x, middle.y);
    draw_screen(&s);
    size_t before = counts.live_bytes;
    spent = (effort){.first_calls = spent.calls};
    for (int frame = 0; frame < 20; frame++) {
        kilim_coord cell = {30 + frame % 5, 30 + frame / 5};
        assert_true(kilim_layer_set_cell(layer, cell.x, cell.y, sand, NULL));
        draw_screen(&s);
        assert_int_equal(pixel_showing(&s, kilim_grid_cell_center(&desc.grid, cell)), RED);
    }
    assert_in_range(spent.calls, 20, 20 * spent.first_calls / 4);
    spent.bytes = counts.peak_bytes - before;
    close_screen(&s);
    kilim_map_destroy(map);
    return spent;
}

TEST(a_frame_and_an_edit_cost_the_same_among_twenty_million_cells)
{
    effort small = effort_of_edits(64, 64), large = effort_of_edits(8400, 2400);
    assert_in_range(large.first_calls, 1, small.first_calls * 11 / 10);
    assert_in_range(large.calls, 1, small.calls * 3 / 2);
    assert_in_range(large.bytes, 0, small.bytes * 3 / 2);
}

static size_t passes_near(const screen *s, kl_box box)
{
    kl_pass_refs passes = {0};
    assert_true(kl_plan_gather(&s->view->plan, box, &passes));
    kl_free(kl_plan_allocator(&s->view->plan), passes.items);
    return passes.count;
}

TEST(layers_that_lie_elsewhere_are_passed_over_until_something_of_theirs_comes_near)
{
    enum {
        LAYERS = 300
    };
    kilim_map *map = build_sample_map(0, 4 * LAYERS + 20, 4);
    kilim_cell green = build_cell_shape(map, GREEN);
    kilim_image *dot = build_plain_image(map, 4, 4, RED);
    kilim_layer *layers[LAYERS];
    kilim_sprite sprites[LAYERS];
    for (int i = 0; i < LAYERS; i++) {
        layers[i] = build_layer(map, KILIM_LAYER_TILES);
        build_fill(layers[i], (kilim_area){20 + 4 * i, 0, 1, 1}, green);
        sprites[i] = build_sprite(layers[i], (kilim_sprite_desc){dot, .position = {1000 + i, 0}});
    }
    screen s = open_screen(map, (kilim_view_desc){.width = 64, .height = 64});
    kl_box frame = {0, 0, 64, 64};
    draw_screen(&s);
    assert_int_equal(passes_near(&s, frame), 0);

    build_fill(layers[100], (kilim_area){0, 0, 1, 1}, green);
    kilim_sprite_move_to(map, sprites[200], 40, 40);
    draw_screen(&s);
    assert_int_equal(passes_near(&s, frame), 2);
    assert_int_equal(*pixel_at(&s.frame, 2, 2), GREEN);
    assert_int_equal(count_pixels(&s.frame, RED), 16);

    for (int i = 0; i < LAYERS; i++) kilim_sprite_move_to(map, sprites[i], i % 15 * 4, 40);
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, RED), 15 * 16);
    close_screen(&s);
    kilim_map_destroy(map);
}

static void count_shape(void *user, const kilim_shape_paint *paint)
{
    (void)paint;
    ++*(size_t *)user;
}

TEST(a_far_view_keeps_what_has_scrolled_out_of_sight)
{
    kilim_map *map = build_sample_map(0, 128, 128);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 128, 128}, build_cell_shape(map, GREEN));
    kilim_layer *shapes = build_layer(map, KILIM_LAYER_OBJECTS);
    assert_non_null(kilim_layer_add_shape(shapes, KILIM_SHAPE_RECTANGLE, (kilim_rect){320, 320, 32, 32}, NULL));
    size_t painted = 0;
    screen s =
        open_screen(map, (kilim_view_desc){.width = 256, .height = 256, .paint_shape = count_shape, .user = &painted});
    kilim_view_set_zoom(s.view, 1.0 / 32);
    draw_screen(&s);
    assert_true(painted > 0);
    kilim_view_scroll_to(s.view, 200 * 32, 200 * 32);
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, GREEN), 0);
    painted = 0;
    kilim_view_scroll_to(s.view, 0, 0);
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, GREEN), 128 * 128);
    assert_int_equal(painted, 0);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(a_steady_frame_allocates_nothing)
{
    for (int kind = 0; kind < JUMBLE_KINDS; kind++) {
        allocation_counts counts = {0};
        jumble j;
        build_jumble_with(&j, kind, 7, counting_allocator(&counts));
        screen s = open_screen(j.map, (kilim_view_desc){.width = 200, .height = 150, .keeps_frame = kind % 2});
        kilim_point start = point_in_jumble(&j);
        size_t warm = 0;
        for (int frame = 0; frame < 60; frame++) {
            int phase = frame % 20; /* two rounds meet all the art and fill the buffers */
            if (frame == 40) warm = counts.requests;
            kilim_view_center_on(s.view, start.x + 3 * phase, start.y + phase);
            kilim_view_set_time(s.view, phase / 20.0);
            kilim_sprite_move_to(j.map, j.sprites[0], start.x + 5 * phase, start.y);
            kilim_layer_clear_sprites(j.layers[5]);
            build_sprite(j.layers[5], (kilim_sprite_desc){j.figure, .position = {start.x, start.y + phase}});
            draw_screen(&s);
            assert_non_null(kilim_view_build_list(s.view, NULL));
        }
        assert_int_equal(counts.requests, warm);
        close_screen(&s);
        kilim_map_destroy(j.map);
    }
}

static size_t damaged_pixels(const screen *s)
{
    size_t count, total = 0;
    const kilim_area *areas = kilim_view_get_damage(s->view, &count);
    for (size_t i = 0; i < count; i++) total += (size_t)(areas[i].width * areas[i].height);
    return total;
}

TEST(a_kept_frame_is_written_only_where_it_is_said_to_be)
{
    for (int side = 64; side <= 1024; side *= 16) {
        kilim_map *map = build_map(land_desc(side, side));
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        kilim_cell green = build_cell_shape(map, GREEN), red = build_cell_shape(map, RED);
        build_fill(layer, (kilim_area){0, 0, side, side}, green);
        build_fill(layer, (kilim_area){0, 0, 1, 1}, red);
        assert_true(kilim_map_level_land(map, (kilim_area){side, side, 1, 1}, 20, NULL, NULL));
        kilim_point middle = point_along_axes(map, 20, 20);
        kilim_sprite lorry =
            build_sprite(layer, (kilim_sprite_desc){build_plain_image(map, 16, 16, BLUE), .position = middle});
        screen s = open_screen(map, (kilim_view_desc){.width = 640, .height = 480, .keeps_frame = true});
        kilim_view_center_on(s.view, middle.x, middle.y);
        draw_screen(&s);
        assert_int_equal(damaged_pixels(&s), 640 * 480);

        const size_t most[] = {0, 32 * 32, 80 * 56, 144 * 104};
        for (int change = 0; change < 4; change++) {
            if (change == 1) kilim_sprite_move_to(map, lorry, middle.x + 3, middle.y);
            if (change == 2) build_fill(layer, (kilim_area){22, 20, 1, 1}, red);
            if (change == 3) assert_true(kilim_map_raise_land(map, (kilim_area){17, 20, 1, 1}, NULL, NULL));
            for (int i = 0; i < 640 * 480; i++) *pixel_at(&s.frame, i % 640, i / 640) = MAGENTA;
            draw_screen(&s);
            assert_in_range(damaged_pixels(&s), change != 0, most[change]);
            assert_int_equal(count_pixels(&s.frame, MAGENTA), 640 * 480 - damaged_pixels(&s));
        }
        kilim_view_invalidate(s.view);
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, MAGENTA), 0);
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

TEST(repairs_start_again_once_a_crowd_has_gathered_in_a_corner)
{
    enum {
        CROWD = 600
    };
    kilim_map *map = build_sample_map(0, 20, 15);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_OBJECTS);
    kilim_sprite_desc desc = {.image = build_plain_image(map, 16, 16, BLUE)};
    kilim_sprite crowd[CROWD];
    for (int i = 0; i < CROWD; i++) crowd[i] = build_sprite(layer, desc);
    screen s = open_screen(map, (kilim_view_desc){.width = 640, .height = 480, .keeps_frame = true});
    for (int frame = 0; frame < 14; frame++) {
        int gap = frame < 4 ? 20 : 1;
        for (int i = 0; i < CROWD; i++) {
            int column = i % 30, row = i / 30;
            kilim_sprite_move_to(map, crowd[i], column * gap + frame, row * gap);
        }
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, BLUE), frame < 4 ? CROWD * 16 * 16 : (29 + 16) * (19 + 16));
        if (frame == 3) assert_int_equal(damaged_pixels(&s), 640 * 480);
    }
    assert_in_range(damaged_pixels(&s), 1, 64 * 64);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(caches_keep_to_their_budget)
{
    allocation_counts counts = {0};
    kilim_map *map =
        build_map((kilim_map_desc){.grid = sample_grid(0, 4, 4), .allocator = counting_allocator(&counts)});
    kilim_sprite_desc desc = {.image = build_plain_image(map, 64, 64, MAGENTA)};
    kilim_sprite flag = build_sprite(build_layer(map, KILIM_LAYER_OBJECTS), desc);
    screen s = open_screen(map, (kilim_view_desc){.width = 1000, .height = 600, .cache_bytes = 1 << 20});
    draw_screen(&s);
    size_t first = counts.live_bytes;
    for (int frame = 0; frame < 250; frame++) {
        desc.recolor = (kilim_color){(uint8_t)frame, 9, 9, 255};
        assert_true(kilim_sprite_set_desc(map, flag, &desc));
        draw_screen(&s);
        assert_int_equal(*pixel_at(&s.frame, 5, 5), PIXEL(frame, 9, 9));
    }
    assert_in_range(counts.peak_bytes, first, first + (1 << 20));
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(art_may_have_the_part_of_the_budget_that_the_frame_leaves)
{
    enum {
        COLORS = 16 /* of 64 KiB each, which is half of the budget */
    };
    allocation_counts counts = {0};
    kilim_map *map =
        build_map((kilim_map_desc){.grid = sample_grid(0, 4, 4), .allocator = counting_allocator(&counts)});
    kilim_sprite_desc desc = {.image = build_plain_image(map, 128, 128, MAGENTA)};
    kilim_sprite flag = build_sprite(build_layer(map, KILIM_LAYER_OBJECTS), desc);
    screen s = open_screen(map, (kilim_view_desc){.width = 64, .height = 64, .cache_bytes = 2 << 20});
    size_t warm = 0;
    for (int frame = 0; frame < 4 * COLORS; frame++) {
        if (frame == 2 * COLORS) warm = counts.requests;
        desc.recolor = (kilim_color){(uint8_t)(frame % COLORS), 9, 9, 255};
        assert_true(kilim_sprite_set_desc(map, flag, &desc));
        draw_screen(&s);
    }
    assert_int_equal(counts.requests, warm);
    close_screen(&s);
    kilim_map_destroy(map);
}

/* A cache that cannot be had is done without, so a draw either fails for memory or is right. The next is right. */
TEST(a_draw_survives_the_failure_of_any_allocation)
{
    const int kinds[] = {0, 9, SAMPLE_GRID_COUNT, SAMPLE_GRID_COUNT + 1};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        allocation_counts counts = {0};
        jumble j;
        build_jumble_with(&j, kinds[i], 3, counting_allocator(&counts));
        kilim_view_desc desc = {.width = 90, .height = 60, .filter = KILIM_FILTER_BILINEAR};
        screen good = open_screen(j.map, desc);
        kilim_point middle = kilim_grid_cell_center(&kilim_map_get_info(j.map)->grid, (kilim_coord){10, 10});
        kilim_view_center_on(good.view, middle.x, middle.y);
        draw_screen(&good);
        size_t blocks = counts.live_blocks, refused = 0;
        for (size_t nth = 1, needed = 1; nth <= needed; nth++) {
            screen s = open_screen(j.map, desc);
            kilim_view_center_on(s.view, middle.x, middle.y);
            size_t start = counts.requests;
            counts.fail_at = start + nth;
            for (int frame = 0; frame < 3; frame++) {
                kilim_error error = {0};
                bool drawn = kilim_view_draw(s.view, &s.frame, &error);
                if (drawn) assert_int_equal(count_differences(&s.frame, &good.frame, 0, 0), 0);
                if (!drawn || !kilim_view_build_list(s.view, &error)) assert_int_equal(error.code, KILIM_ERROR_MEMORY);
                refused += error.code != KILIM_OK;
            }
            needed = counts.requests - start;
            counts.fail_at = 0;
            close_screen(&s);
            assert_int_equal(counts.live_blocks, blocks);
        }
        assert_true(refused > 10);
        report_refusals(refused);
        close_screen(&good);
        kilim_map_destroy(j.map);
    }
}

TEST(a_repaint_around_many_sprites_survives_the_failure_of_any_allocation)
{
    enum {
        LORRIES = 20
    };
    allocation_counts counts = {0};
    kilim_grid grid = sample_grid(0, 64, 4);
    kilim_map *map = build_map((kilim_map_desc){.grid = grid, .allocator = counting_allocator(&counts)});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, 64, 4}, build_cell_shape(map, GREEN));
    kilim_sprite_desc desc = {.image = build_plain_image(map, 4, 4, BLUE)};
    kilim_sprite lorries[LORRIES];
    for (int i = 0; i < LORRIES; i++) lorries[i] = build_sprite(layer, desc);
    size_t refused = 0;
    for (size_t nth = 1, needed = 1; nth <= needed; nth++) {
        screen s = open_screen(map, (kilim_view_desc){.width = 640, .height = 32, .keeps_frame = true});
        size_t start = 0;
        for (int frame = 0; frame < 4; frame++) {
            for (int i = 0; i < LORRIES; i++) kilim_sprite_move_to(map, lorries[i], 30 * i + frame + 4, 8);
            if (frame == 1) start = counts.requests;
            counts.fail_at = frame == 1 ? start + nth : 0;
            kilim_error error = {0};
            if (kilim_view_draw(s.view, &s.frame, &error)) {
                assert_int_equal(count_pixels(&s.frame, BLUE), LORRIES * 16);
                assert_int_equal(count_pixels(&s.frame, GREEN), 640 * 32 - LORRIES * 16);
            } else {
                assert_true(frame == 1 && error.code == KILIM_ERROR_MEMORY);
                refused++;
            }
            if (frame == 1 && counts.requests - start >= nth) needed = nth + 1;
        }
        close_screen(&s);
    }
    assert_true(refused > 5);
    report_refusals(refused);
    kilim_map_destroy(map);
    assert_int_equal(counts.live_blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_takes_the_same_on_a_map_that_is_a_hundred_times_as_large),
        cmocka_unit_test(a_frame_and_an_edit_cost_the_same_among_twenty_million_cells),
        cmocka_unit_test(layers_that_lie_elsewhere_are_passed_over_until_something_of_theirs_comes_near),
        cmocka_unit_test(a_far_view_keeps_what_has_scrolled_out_of_sight),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_kept_frame_is_written_only_where_it_is_said_to_be),
        cmocka_unit_test(repairs_start_again_once_a_crowd_has_gathered_in_a_corner),
        cmocka_unit_test(caches_keep_to_their_budget),
        cmocka_unit_test(art_may_have_the_part_of_the_budget_that_the_frame_leaves),
        cmocka_unit_test(a_draw_survives_the_failure_of_any_allocation),
        cmocka_unit_test(a_repaint_around_many_sprites_survives_the_failure_of_any_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
