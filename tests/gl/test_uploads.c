/* What a frame sends to the GPU follows what has changed, and not the size of the map. */
#include "gl/showing.h"
#include "support/counting_allocator.h"

enum {
    CHUNK_BYTES = 512,
    FEW_BYTES = 4096
};

static const kilim_view_desc VIEW = {.width = 96, .height = 64};

static uint32_t stripes(void *user, int x, int y)
{
    (void)user;
    return PIXEL(x * 5 & 255, y * 60 & 255, x / 4 & 255);
}

/* With cells of 4x4 pixels, and 64 tiles. Only every `gap`th row has any. */
static kilim_map *build_field(int width, int height, int gap, int layer_count)
{
    kilim_map *map =
        build_map((kilim_map_desc){.grid = {.width = width, .height = height, .tile_width = 4, .tile_height = 4}});
    build_tileset(map, (kilim_tileset_desc){.image = build_image(map, 256, 4, stripes, NULL)});
    for (int i = 0; i < layer_count; i++) {
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        for (int y = i % gap; y < height; y += gap)
            for (int x = 0; x < width; x += 8)
                build_fill(layer, (kilim_area){x, y, 7, 1}, (kilim_cell)(1 + (x / 8 + y + i) % 64));
    }
    return map;
}

TEST(scrolling_and_zooming_out_upload_nothing_and_allocate_nothing)
{
    allocation_counts counts = {0};
    kilim_map *map = build_field(128, 128, 8, 8);
    showing s = show(map, VIEW, (kilim_gl_desc){.allocator = counting_allocator(&counts)});
    draw_with_gl(&s);
    size_t requests = counts.requests;
    for (int i = 0; i < 8; i++) {
        kilim_view_set_zoom(s.view, i < 6 ? 1 : 0.125);
        kilim_view_center_on(s.view, 70 + 55 * i, 256);
        assert_int_equal(count_unlike(&s, 0), 0);
        assert_int_equal(s.info->uploaded_bytes, 0);
        assert_int_equal(s.info->grids, 8);
        assert_in_range(s.info->draw_calls, 1, 2);
    }
    assert_int_equal(counts.requests, requests);
    stop_showing(&s);
    assert_int_equal(counts.live_blocks, 0);
    kilim_map_destroy(map);
}

TEST(two_ranges_of_layers_and_hidden_layers_share_what_was_uploaded)
{
    kilim_map *map = build_field(64, 64, 2, 3);
    const kilim_layer *middle = kilim_map_layer_at(map, 1);
    showing s = show(map, VIEW, (kilim_gl_desc){0});
    draw_with_gl(&s);
    for (int i = 0; i < 8; i++) {
        assert_true(kilim_view_hide_layer(s.view, middle, i / 2 % 2, NULL));
        kilim_view_set_layer_range(s.view, i % 2 ? middle : NULL, i % 2 ? NULL : middle);
        assert_int_equal(count_unlike(&s, 0), 0);
        assert_int_equal(s.info->uploaded_bytes, 0);
        assert_int_equal(s.info->grids, i % 4 == 1 ? 2 : 1);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

/* Half of the steps have a roll, and half draw the two sorted layers as two ranges. */
TEST(sorted_layers_and_resting_sprites_upload_only_what_comes_into_view)
{
    kilim_map *map = build_field(64, 64, 1, 2);
    kilim_layer *top = kilim_map_layer_at(map, 1);
    kilim_layer_set_sorting(kilim_map_layer_at(map, 0), KILIM_SORT_FEET);
    kilim_sprite_desc figure = {.image = build_plain_image(map, 3, 5, MAGENTA)};
    for (int i = 0; i < 900; i++) {
        figure.position = (kilim_point){i * 37 % 256, i * 101 % 251};
        build_sprite(top, figure);
    }
    showing s = show(map, VIEW, (kilim_gl_desc){0});
    for (int step = 0; step < 4 * 9; step++) {
        bool has_ranges = step / 9 % 2;
        kilim_view_set_roll(s.view, step < 18 ? 0 : 90);
        kilim_view_scroll_by(s.view, 2, 1);
        size_t uploaded = 0, quads = 0;
        for (int range = 0; range <= has_ranges; range++) {
            kilim_view_set_layer_range(s.view, range ? top : NULL, has_ranges && !range ? top : NULL);
            assert_int_equal(count_unlike(&s, 0), 0);
            uploaded += s.info->uploaded_bytes;
            quads += s.info->quads;
        }
        assert_true(quads > 400);
        if (step % 9) assert_in_range(uploaded, 0, FEW_BYTES);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(an_edit_uploads_its_chunk_alone)
{
    kilim_map *map = build_field(128, 128, 1, 2);
    kilim_layer *top = kilim_map_layer_at(map, 1);
    showing s = show(map, VIEW, (kilim_gl_desc){0});
    draw_with_gl(&s);
    assert_true(kilim_layer_set_cell(top, 3, 3, 40, NULL));
    assert_int_equal(count_unlike(&s, 0), 0);
    assert_int_equal(s.info->uploaded_bytes, CHUNK_BYTES);

    build_fill(top, (kilim_area){16, 0, 16, 16}, 0); /* which frees the chunk */
    assert_int_equal(count_unlike(&s, 0), 0);
    assert_int_equal(s.info->uploaded_bytes, CHUNK_BYTES);
    assert_true(kilim_layer_set_cell(top, 17, 2, 9 | KILIM_CELL_FLIP_X, NULL));
    assert_int_equal(count_unlike(&s, 0), 0);
    assert_in_range(s.info->uploaded_bytes, CHUNK_BYTES, 2 * CHUNK_BYTES); /* with a new stamp */

    build_fill(top, (kilim_area){96, 96, 20, 16}, 0); /* out of sight */
    draw_with_gl(&s);
    assert_int_equal(s.info->uploaded_bytes, 0);
    kilim_view_scroll_to(s.view, 4 * 100, 4 * 100);
    assert_int_equal(count_unlike(&s, 0), 0);
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(an_animation_a_fade_and_a_tint_upload_no_cells_and_no_art)
{
    kilim_map *map = build_field(64, 64, 1, 1);
    kilim_layer *layer = kilim_map_layer_at(map, 0);
    const kilim_animation_frame frames[] = {{7, 100}, {30, 100}};
    assert_true(kilim_map_set_tile_animation(map, 3, frames, 2, NULL));
    showing s = show(map, VIEW, (kilim_gl_desc){0});
    draw_with_gl(&s);
    for (int i = 1; i < 5; i++) {
        kilim_view_set_time(s.view, 0.05 + 0.1 * i);
        kilim_layer_set_opacity(layer, 1 - 0.1 * i);
        kilim_layer_set_tint(layer, (kilim_color){255, (uint8_t)(50 * i), 90, 255});
        assert_int_equal(count_unlike(&s, 1), 0);
        assert_int_equal(s.info->uploaded_bytes, 16);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(a_vast_layer_is_uploaded_as_it_nears_the_view)
{
    kilim_map *map = build_field(2048, 1024, 16, 2);
    showing s = show(map, VIEW, (kilim_gl_desc){0});
    draw_with_gl(&s);
    assert_true(s.info->uploaded_bytes < 2048 * 1024 / 4);
    size_t total = 0, spikes = 0;
    for (int i = 0; i < 60; i++) {
        kilim_view_scroll_by(s.view, 14, 9);
        assert_int_equal(count_unlike(&s, 0), 0);
        total += s.info->uploaded_bytes;
        spikes += s.info->uploaded_bytes >= FEW_BYTES;
    }
    assert_true(total / CHUNK_BYTES > 100);
    assert_int_equal(spikes, 0);
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(art_that_comes_and_goes_stays_within_the_budget)
{
    kilim_map *map = build_field(32, 32, 1, 1);
    kilim_layer *sky = build_layer(map, KILIM_LAYER_IMAGE);
    showing s = show(map, VIEW, (kilim_gl_desc){.texture_bytes = 1 << 20});
    for (int i = 0; i < 60; i++) {
        kilim_image *image = build_plain_image(map, 20 + i, 500, PIXEL(i, 9, 200));
        assert_true(kilim_layer_set_image(sky, image) && kilim_map_remove_image(map, image));
        assert_int_equal(count_unlike(&s, 0), 0);
        assert_true(s.info->texture_bytes <= 1 << 20);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

TEST(a_layer_with_more_kinds_of_cell_than_a_palette_holds_is_still_drawn)
{
    kilim_map *map =
        build_map((kilim_map_desc){.grid = {.width = 260, .height = 260, .tile_width = 2, .tile_height = 2}});
    build_tileset(map, (kilim_tileset_desc){.image = build_image(map, 260, 130, stripes, NULL)});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    for (int i = 0; i < 260 * 260; i++)
        assert_true(
            kilim_layer_set_cell(layer, i % 260, i / 260, (kilim_cell)(1 + i / 8) | (kilim_cell)(i % 8) << 29, NULL));
    showing s = show(map, VIEW, (kilim_gl_desc){0});
    assert_int_equal(count_unlike(&s, 0), 0);
    assert_int_equal(s.info->quads, 48 * 32);
    stop_showing(&s);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrolling_and_zooming_out_upload_nothing_and_allocate_nothing),
        cmocka_unit_test(two_ranges_of_layers_and_hidden_layers_share_what_was_uploaded),
        cmocka_unit_test(sorted_layers_and_resting_sprites_upload_only_what_comes_into_view),
        cmocka_unit_test(an_edit_uploads_its_chunk_alone),
        cmocka_unit_test(an_animation_a_fade_and_a_tint_upload_no_cells_and_no_art),
        cmocka_unit_test(a_vast_layer_is_uploaded_as_it_nears_the_view),
        cmocka_unit_test(art_that_comes_and_goes_stays_within_the_budget),
        cmocka_unit_test(a_layer_with_more_kinds_of_cell_than_a_palette_holds_is_still_drawn),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
