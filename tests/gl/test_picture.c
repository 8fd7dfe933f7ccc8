/* What the seeded maps of test_jumbles.c do not meet. */
#include "gl/showing.h"
#include "support/overlay.h"

#include <string.h>

static const kilim_view_desc SMALL = {.width = 120, .height = 90};

static uint32_t noise(void *opaque, int x, int y)
{
    uint32_t bits = (uint32_t)(x * 7919 + y * 104729 + 1) * 2654435761U;
    return opaque || x % 3 ? bits >> 8 | 0xFF000000U : (bits >> 8 & 0x3F3F3F) | 0x50000000U;
}

static kilim_cell add_noisy_tiles(kilim_map *map, int width, int height, bool is_opaque)
{
    kilim_image *image = build_image(map, 2 * width, height, noise, is_opaque ? map : NULL);
    return build_tileset(map, (kilim_tileset_desc){.image = image, .tile_width = width, .tile_height = height});
}

/* With two kinds of tile, under all flips. */
static kilim_layer *add_layer_of(kilim_map *map, kilim_cell first, kilim_area area)
{
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    for (int i = 0; i < area.width * area.height; i++)
        assert_true(kilim_layer_set_cell(layer, area.x + i % area.width, area.y + i / area.width,
                                         (first + (kilim_cell)i % 2) | (kilim_cell)(i / 3 % 8) << 29, NULL));
    return layer;
}

/* Pixels look for the smaller tiles, and the larger ones are placed by the vertex shader. */
TEST(overhanging_tiles_are_one_draw_in_every_order)
{
    for (int i = 0; i < 2 * (SAMPLE_GRID_COUNT + 3); i++) {
        kilim_grid grid = sample_grid(i / 2 < SAMPLE_GRID_COUNT ? i / 2 : 0, 20, 20);
        grid.render_order = (kilim_render_order)(i / 2 % 4);
        kilim_map *map = build_map((kilim_map_desc){.grid = grid});
        kilim_layer *layer = add_layer_of(map, add_noisy_tiles(map, 40, 36, true), (kilim_area){0, 0, 20, 20});
        kilim_cell large = add_noisy_tiles(map, 170, 20, true), tall = add_noisy_tiles(map, 20, 170, true);
        for (int j = 0; i % 2 && j < 400; j += 3)
            assert_true(
                kilim_layer_set_cell(layer, j % 20, j / 20, (j % 2 ? large : tall) | (kilim_cell)(j % 16) << 28, NULL));
        showing s = show(map, SMALL, (kilim_gl_desc){0});
        for (int look = 0; look < 3; look++) {
            kilim_point middle = kilim_grid_cell_center(&grid, (kilim_coord){9 + look, 10});
            kilim_view_set_zoom(s.view, look == 0 ? 1 : look == 1 ? 0.6 : 7.3);
            kilim_view_center_on(s.view, middle.x, middle.y);
            assert_int_equal(count_unlike(&s, 0), 0);
            assert_in_range(s.info->draw_calls, 1, 2); /* with the background's */
            assert_int_equal(s.info->grids, 1);
            if (look) assert_int_equal(s.info->uploaded_bytes, 0);
        }
        stop_showing(&s);
        kilim_map_destroy(map);
    }
}

TEST(large_tiles_that_blend_with_each_other_are_drawn_one_by_one)
{
    kilim_map *map = build_sample_map(0, 9, 9);
    kilim_layer_set_blend(add_layer_of(map, add_noisy_tiles(map, 250, 250, false), (kilim_area){0, 3, 2, 2}),
                          KILIM_BLEND_DIFFERENCE);
    add_layer_of(map, add_noisy_tiles(map, 32, 32, false), (kilim_area){1, 1, 2, 1});
    showing s = show(map, SMALL, (kilim_gl_desc){0});
    assert_int_equal(count_unlike(&s, 1), 0);
    assert_int_equal(s.info->quads, 4);
    assert_int_equal(s.info->grids, 1);
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(a_chunk_that_is_erased_at_the_edge_of_a_layer_leaves_no_trace)
{
    kilim_map *map = build_sample_map(0, 32, 4);
    kilim_layer *layer = add_layer_of(map, add_noisy_tiles(map, 32, 32, true), (kilim_area){0, 0, 32, 4});
    showing s = show(map, SMALL, (kilim_gl_desc){0});
    kilim_view_scroll_to(s.view, 15 * 32, 0);
    draw_with_gl(&s);
    build_fill(layer, (kilim_area){16, 0, 16, 4}, 0);
    assert_int_equal(count_unlike(&s, 0), 0);
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(cells_at_the_ends_of_an_infinite_map_are_drawn_from_near_and_far)
{
    const int end = (1 << 28) - 20;
    kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, 1, 1), .infinite = true});
    kilim_cell tile = add_noisy_tiles(map, 32, 32, true);
    kilim_layer *layer = add_layer_of(map, tile, (kilim_area){end, -end, 18, 18});
    for (int i = 0; i < 99; i++) assert_true(kilim_layer_set_cell(layer, -end + i * 99991, end - i * 7, tile, NULL));
    showing s = show(map, SMALL, (kilim_gl_desc){0});
    const double zooms[] = {1, 1.37, 300, 0.1, 0.01};
    for (size_t i = 0; i < sizeof zooms / sizeof *zooms; i++) {
        kilim_view_set_zoom(s.view, zooms[i]);
        kilim_view_center_on(s.view, 32.0 * (end + 9), 32.0 * (9 - end));
        assert_int_equal(count_unlike(&s, 0), 0);
        assert_true(count_pixels(&s.drawn, 0) < 120 * 90);
    }
    assert_true(s.info->texture_bytes < 4 << 20);
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(no_seam_opens_at_any_zoom)
{
    for (int grid = 0; grid < SAMPLE_GRID_COUNT; grid++) {
        kilim_map *map = build_sample_map(grid, 100, 100);
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        build_fill(layer, (kilim_area){0, 0, 100, 100}, build_cell_shape(map, GREEN));
        showing s = show(map, (kilim_view_desc){.width = 48, .height = 40}, (kilim_gl_desc){0});
        kilim_point middle = kilim_grid_cell_center(&kilim_map_get_info(map)->grid, (kilim_coord){50, 50});
        for (int i = 0; i < 24; i++) {
            kilim_view_set_zoom(s.view, 0.13 * pow(1.17, i));
            kilim_view_set_filter(s.view, (kilim_filter)(i % 3));
            kilim_view_center_on(s.view, middle.x + 0.37 * i, middle.y + 11);
            assert_int_equal(count_unlike(&s, 1), 0);
            assert_int_equal(count_pixels(&s.drawn, GREEN), count_pixels(&s.expected, GREEN));
            if (grid == 0) assert_int_equal(count_pixels(&s.drawn, GREEN), 48 * 40);
        }
        kilim_view_set_zoom(s.view, 0.6);
        for (int i = 0; i < 2; i++) { /* a translucent layer keeps its outlines */
            kilim_layer_set_opacity(layer, i ? 0.5 : 1);
            assert_int_equal(count_unlike(&s, 1), 0);
        }
        stop_showing(&s);
        kilim_map_destroy(map);
    }
}

/* The upper layer has tinted tiles that overlap, and two sprites that do. The ground has a hole. */
static kilim_map *build_two_layers(kilim_layer **upper)
{
    kilim_map *map = build_sample_map(0, 4, 3);
    kilim_layer_set_cell(add_layer_of(map, add_noisy_tiles(map, 32, 32, true), (kilim_area){0, 0, 4, 3}), 1, 1, 0,
                         NULL);
    *upper = add_layer_of(map, add_noisy_tiles(map, 40, 24, false), (kilim_area){0, 0, 4, 3});
    kilim_layer_set_tint(*upper, (kilim_color){255, 128, 30, 220});
    kilim_image *image = build_image(map, 30, 30, noise, NULL);
    for (int i = 0; i < 2; i++)
        build_sprite(*upper, (kilim_sprite_desc){.image = image, .position = {20 + 11 * i, 25}});
    return map;
}

TEST(every_blend_mode_matches_over_any_background)
{
    kilim_layer *upper;
    kilim_map *map = build_two_layers(&upper);
    showing s = show(map, SMALL, (kilim_gl_desc){0});
    for (int i = 0; i < 2 * (KILIM_BLEND_EXCLUSION + 1); i++) {
        kilim_layer_set_blend(upper, (kilim_blend)(i / 2));
        kilim_view_set_background(s.view, (kilim_color){40, 200, 90, i % 2 ? 255 : 0});
        if (count_unlike(&s, 2)) fail_msg("mode %d", i / 2);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(an_overlay_that_changes_in_each_frame_matches)
{
    kilim_layer *upper;
    kilim_map *map = build_two_layers(&upper);
    showing s = show(map, SMALL, (kilim_gl_desc){0});
    const kilim_blend blends[] = {KILIM_BLEND_MODULATE, KILIM_BLEND_NORMAL, KILIM_BLEND_ADD};
    const double zooms[] = {1, 2, 0.5, 1.37};
    for (int i = 0; i < 3 * 4; i++) {
        kilim_view_set_zoom(s.view, zooms[i % 4]);
        kilim_view_scroll_to(s.view, -20, 3);
        show_noisy_overlay(s.view, blends[i % 3], 2 << i / 4, (uint64_t)i);
        assert_int_equal(count_unlike(&s, 2), 0);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

/* Draws the lower layer, a band in the game's own way, and the upper layer, into a viewport at (8, 5). */
static void draw_with_a_band_between(const showing *s, const kilim_layer *upper)
{
    glViewport(8, 5, 120, 90);
    kilim_view_set_layer_range(s->view, NULL, upper);
    draw_with_gl(s);
    assert_true(kilim_view_draw(s->view, &s->expected, NULL));

    glEnable(GL_SCISSOR_TEST);
    glScissor(8, 5 + 90 - 30, 120, 30);
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    for (int i = 0; i < 120 * 30; i++) *pixel_at(&s->expected, i % 120, i / 120) = MAGENTA;

    kilim_view_set_layer_range(s->view, upper, NULL);
    draw_with_gl(s);
    assert_true(kilim_view_draw(s->view, &s->expected, NULL));
}

static void resolve_samples(GLenum format)
{
    GLuint framebuffer, pixels;
    glGenRenderbuffers(1, &pixels);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    glRenderbufferStorage(GL_RENDERBUFFER, format, 140, 100);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
    glBlitFramebuffer(0, 0, 140, 100, 0, 0, 140, 100, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

TEST(layers_in_any_mode_go_over_what_the_game_has_drawn_in_any_framebuffer)
{
    kilim_layer *upper;
    kilim_map *map = build_two_layers(&upper);
    showing s = show(map, SMALL, (kilim_gl_desc){0});
    kilim_view_set_background(s.view, (kilim_color){40, 200, 90, 255});
    kilim_view_set_color(s.view, (kilim_color){255, 128, 200, 255});
    const kilim_blend modes[] = {KILIM_BLEND_NORMAL, KILIM_BLEND_MULTIPLY, KILIM_BLEND_DIFFERENCE};
    for (int i = 0; i < 12; i++) {
        GLenum format = i / 3 % 2 ? GL_RGB8 : GL_RGBA8;
        bind_framebuffer(140, 100, format, i < 6 ? 0 : 4);
        glClearColor(0, 0, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        kilim_layer_set_blend(upper, modes[i % 3]);
        draw_with_a_band_between(&s, upper);
        resolve_samples(format);
        read_framebuffer(8, 5, &s.drawn);
        if (compare_pictures(&s, 2)) fail_msg("case %d", i);
        read_framebuffer(7, 4, &s.drawn); /* the first column and the last row are outside the viewport */
        assert_int_equal(count_pixels(&s.drawn, BLUE), 120 + 90 - 1);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(the_picture_is_stretched_over_a_larger_viewport)
{
    kilim_layer *upper;
    kilim_map *map = build_two_layers(&upper);
    showing small = show(map, (kilim_view_desc){.width = 60, .height = 45}, (kilim_gl_desc){0});
    showing large = show(map, SMALL, (kilim_gl_desc){0});
    kilim_view_set_zoom(large.view, 2);
    for (int i = 0; i < 2; i++) {
        kilim_layer_set_blend(upper, i ? KILIM_BLEND_OVERLAY : KILIM_BLEND_NORMAL);
        draw_with_gl(&small);
        read_framebuffer(0, 0, &large.drawn);
        assert_true(kilim_view_draw(large.view, &large.expected, NULL));
        assert_int_equal(compare_pictures(&large, 2), 0);
    }
    stop_showing(&small);
    stop_showing(&large);
    kilim_map_destroy(map);
}

static void paint_bar(void *user, const kilim_shape_paint *paint)
{
    int left = (int)floor(paint->ground.x0), top = (int)floor(paint->ground.y0);
    (void)user;
    for (int y = top < 0 ? 0 : top; y < top + 9 && y < paint->frame->height; y++)
        for (int x = left < 0 ? 0 : left; x < left + 50 && x < paint->frame->width; x++)
            *pixel_at(paint->frame, x, y) = RED;
}

TEST(shapes_show_from_near_and_far)
{
    const char *tmx = "<map orientation='orthogonal' width='1' height='1' tilewidth='32' tileheight='32'>"
                      "<objectgroup><object x='240' y='70' width='50' height='9'/></objectgroup></map>";
    kilim_map *map = kilim_map_load_memory(tmx, strlen(tmx), "shapes.tmx", NULL, NULL);
    add_layer_of(map, add_noisy_tiles(map, 32, 32, true), (kilim_area){0, 0, 1, 1});
    showing s =
        show(map, (kilim_view_desc){120, 90, KILIM_FILTER_BILINEAR, .paint_shape = paint_bar}, (kilim_gl_desc){0});
    for (int i = 0; i < 3; i++) {
        kilim_view_set_zoom(s.view, i == 0 ? 1 : i == 1 ? 2 : 1.0 / 32);
        kilim_view_center_on(s.view, 241, 70);
        assert_int_equal(count_unlike(&s, 1), 0);
        assert_int_equal(count_pixels(&s.drawn, RED), 50 * 9);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overhanging_tiles_are_one_draw_in_every_order),
        cmocka_unit_test(large_tiles_that_blend_with_each_other_are_drawn_one_by_one),
        cmocka_unit_test(a_chunk_that_is_erased_at_the_edge_of_a_layer_leaves_no_trace),
        cmocka_unit_test(cells_at_the_ends_of_an_infinite_map_are_drawn_from_near_and_far),
        cmocka_unit_test(an_overlay_that_changes_in_each_frame_matches),
        cmocka_unit_test(no_seam_opens_at_any_zoom),
        cmocka_unit_test(every_blend_mode_matches_over_any_background),
        cmocka_unit_test(layers_in_any_mode_go_over_what_the_game_has_drawn_in_any_framebuffer),
        cmocka_unit_test(the_picture_is_stretched_over_a_larger_viewport),
        cmocka_unit_test(shapes_show_from_near_and_far),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
