/* What is uploaded, what is kept, and what happens when something runs out. */
#include "screen.h"
#include "support/counting_allocator.h"
#include "support/dice.h"

static kilim_color by_position(int x, int y)
{
    return (kilim_color){(uint8_t)x, (uint8_t)y, (uint8_t)(x / 256 * 60 + y / 256 * 15), 255};
}

/* Puts sprites on the layer that each show another part of the image. */
static void scatter(kilim_layer *layer, const kilim_image *image, int count, int longest_side, uint64_t seed)
{
    dice d = {seed};
    kilim_layer_clear_sprites(layer);
    for (int i = 0; i < count; i++) {
        kilim_sprite_desc desc = {.image = image, .position = {i * 37 % 300, i * 53 % 220}};
        desc.source.x = dice_below(&d, 400);
        desc.source.y = dice_below(&d, 400);
        desc.source.width = 1 + dice_below(&d, longest_side);
        desc.source.height = 1 + dice_below(&d, longest_side);
        assert_true(kilim_layer_add_sprite(layer, &desc, NULL));
    }
}

typedef struct scene {
    showing shown;
    kilim_layer *layer;
    kilim_image *image;
} scene;

static scene show_scattered(int count, int longest_side, const kilim_sdl_desc *desc)
{
    kilim_map *map = build_sample_map(0, 10, 8);
    scene made = {show(map, desc), build_layer(map, KILIM_LAYER_OBJECTS), paint_image(map, 512, 512, by_position)};
    scatter(made.layer, made.image, count, longest_side, 1);
    return made;
}

TEST(a_steady_frame_uploads_and_allocates_nothing_until_an_image_changes)
{
    allocation_counts counts = {0};
    scene s = show_scattered(100, 40, &(kilim_sdl_desc){.allocator = counting_allocator(&counts)});
    draw_on_gpu(&s.shown);
    assert_int_equal(s.shown.info->uploads, 100);
    size_t requests = counts.requests;
    kilim_view_invalidate(s.shown.view);
    assert_true(share_unlike(&s.shown, 0) == 0);
    assert_int_equal(s.shown.info->uploads, 0);
    assert_int_equal(counts.requests, requests);

    static uint32_t white[300 * 300];
    SDL_memset(white, 255, sizeof white);
    kilim_pixels pixels = {white, 300, 300, 1200, KILIM_PIXELS_RGBA};
    assert_true(kilim_map_update_image(s.shown.map, s.image, 0, 0, &pixels, KILIM_ALPHA_STRAIGHT, NULL));
    assert_true(share_unlike(&s.shown, 0) == 0);
    stop_showing(&s.shown);
    assert_int_equal(counts.live_blocks, 0);
}

TEST(thousands_of_odd_pieces_fill_three_quarters_of_one_page)
{
    scene s = show_scattered(2650, 64, NULL); /* 34.5 x 34.5 on average, with their borders */
    assert_true(share_unlike(&s.shown, 0) == 0);
    assert_int_equal(s.shown.info->texture_bytes, 2048 * 2048 * 4);
    assert_int_equal(s.shown.info->draw_calls, 3);
    stop_showing(&s.shown);
}

TEST(more_quads_than_a_batch_holds_are_all_drawn)
{
    scene s = show_scattered(20000, 2, NULL);
    assert_true(share_unlike(&s.shown, 0) == 0);
    assert_int_equal(s.shown.info->quads, 20000);
    stop_showing(&s.shown);
}

TEST(the_budget_holds_even_when_one_frame_outgrows_it)
{
    const size_t budget = 200000;
    scene s = show_scattered(0, 0, &(kilim_sdl_desc){.texture_bytes = budget});
    for (int i = 0; i < 12; i++) {
        scatter(s.layer, s.image, i % 3 ? 20 : 400, 40, (uint64_t)i / 2);
        assert_true(share_unlike(&s.shown, 0) == 0);
        assert_in_range(s.shown.info->texture_bytes, 1, budget);
    }
    stop_showing(&s.shown);
}

/* Draws, then keeps that many sprites, taken from the first and the last in turn, so that their pages alternate. */
static void assert_gathers(scene s, size_t kept)
{
    draw_on_gpu(&s.shown);
    const kilim_draw_list *list = kilim_view_build_list(s.shown.view, NULL);
    kilim_layer_clear_sprites(s.layer);
    for (size_t i = 0; i < kept; i++) {
        kilim_sprite_desc desc = {.image = s.image, .source = list->quads[i % 2 ? list->quad_count - i : i].source};
        assert_true(kilim_layer_add_sprite(s.layer, &desc, NULL));
    }
    draw_on_gpu(&s.shown);
    assert_true(s.shown.info->draw_calls > 30);
    kilim_view_invalidate(s.shown.view);
    assert_true(share_unlike(&s.shown, 0) == 0);
    assert_int_equal(s.shown.info->draw_calls, 3);
    stop_showing(&s.shown);
}

TEST(art_that_is_strewn_over_pages_is_packed_anew)
{
    assert_gathers(show_scattered(1500, 40, &(kilim_sdl_desc){.texture_bytes = 7 << 20}), 60);
}

TEST(art_that_outgrows_a_page_moves_to_a_larger_one)
{
    assert_gathers(show_scattered(2000, 100, NULL), 2000);
}

TEST(an_image_larger_than_a_page_is_drawn_whole)
{
    scene s = show_scattered(10, 40, NULL);
    kilim_sprite_desc desc = {.image = paint_image(s.shown.map, 3000, 100, by_position), .position = {-2750, 20}};
    assert_true(kilim_layer_add_sprite(s.layer, &desc, NULL));
    assert_true(share_unlike(&s.shown, 0) == 0);
    stop_showing(&s.shown);
}

static bool draw_twice(const kilim_allocator *allocator, void *view, kilim_error *error)
{
    kilim_sdl_desc desc = {.texture_bytes = 40000, .allocator = *allocator};
    kilim_sdl *sdl = kilim_sdl_create(renderer, view, &desc, error);
    bool drawn = sdl && kilim_sdl_draw(sdl, error);
    if (sdl && !drawn) assert_true(kilim_sdl_draw(sdl, NULL)); /* a failure spoils nothing */
    kilim_sdl_destroy(sdl);
    return drawn;
}

TEST(drawing_survives_any_failed_allocation)
{
    scene s = show_scattered(30, 40, NULL);
    assert_true(fail_each_allocation(draw_twice, s.shown.view) > 30);
    stop_showing(&s.shown);
}

TEST(misuse_and_the_software_renderer_are_refused)
{
    scene s = show_scattered(0, 0, NULL);
    assert_refused(kilim_sdl_create(NULL, s.shown.view, NULL, &error));
    assert_refused(kilim_sdl_create(renderer, NULL, NULL, &error));
    assert_refused(kilim_sdl_draw(NULL, &error));
#if KILIM_SDL_MAJOR == 3
    SDL_Surface *surface = SDL_CreateSurface(8, 8, SDL_PIXELFORMAT_RGBA32);
#else
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_RGBA32);
#endif
    SDL_Renderer *software = SDL_CreateSoftwareRenderer(surface);
    kilim_error refusal;
    assert_null(kilim_sdl_create(software, s.shown.view, NULL, &refusal));
    assert_int_equal(refusal.code, KILIM_ERROR_DEVICE);
    SDL_DestroyRenderer(software);
    stop_showing(&s.shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_uploads_and_allocates_nothing_until_an_image_changes),
        cmocka_unit_test(thousands_of_odd_pieces_fill_three_quarters_of_one_page),
        cmocka_unit_test(more_quads_than_a_batch_holds_are_all_drawn),
        cmocka_unit_test(the_budget_holds_even_when_one_frame_outgrows_it),
        cmocka_unit_test(art_that_is_strewn_over_pages_is_packed_anew),
        cmocka_unit_test(art_that_outgrows_a_page_moves_to_a_larger_one),
        cmocka_unit_test(an_image_larger_than_a_page_is_drawn_whole),
        cmocka_unit_test(drawing_survives_any_failed_allocation),
        cmocka_unit_test(misuse_and_the_software_renderer_are_refused),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
