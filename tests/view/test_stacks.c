/* Layers of like tiles on one grid take quick ways, stacked or looked up, and must look as the reference draws them. */
#include "support/dice.h"
#include "support/frames.h"
#include "view/view.h"

enum {
    SIDE = 14,
    LAYERS = 5,
    KINDS = 5,
    SEEDS = 60
};

typedef struct speckles {
    dice *dice;
    int kind, height;
} speckles;

/* By kind: opaque, cut out, translucent, clear above its middle, and clear. */
static uint32_t speckle(void *user, int x, int y)
{
    (void)x;
    const speckles *s = user;
    int alphas[KINDS] = {255, 255 * dice_below(s->dice, 2), dice_below(s->dice, 256), 2 * y > s->height ? 255 : 0, 0};
    int alpha = alphas[s->kind], red = dice_below(s->dice, alpha + 1);
    return (uint32_t)alpha << 24 | (uint32_t)(alpha - red) << 8 | (uint32_t)red;
}

static kilim_map *build_layers(dice *d, int width, int height)
{
    kilim_map_desc desc = {.grid = sample_grid(0, SIDE, SIDE)};
    desc.grid.tile_width = width;
    desc.grid.tile_height = height;
    kilim_map *map = build_map(desc);
    kilim_map_set_background(map, (kilim_color){20, 40, 200, dice_below(d, 2) ? 255 : 90});
    kilim_cell tiles[KINDS + 1] = {0};
    for (int kind = 0; kind < KINDS; kind++)
        tiles[kind] = build_tile(map, build_image(map, width, height, speckle, &(speckles){d, kind, height}));
    for (int i = 0; i < LAYERS; i++) {
        kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            kilim_cell tile = tiles[dice_below(d, KINDS + 1)], flips = (kilim_cell)dice_below(d, 4) << 30;
            build_fill(layer, (kilim_area){cell % SIDE, cell / SIDE, 1, 1}, tile ? tile | flips : 0);
        }
        if (!dice_below(d, 4)) kilim_layer_set_blend(layer, (kilim_blend)dice_below(d, KILIM_BLEND_EXCLUSION + 1));
        /* What may end the stacking, in the middle of a layer too. */
        int misfit = i ? dice_below(d, 8) : -1, x = dice_below(d, SIDE);
        if (misfit == 0) kilim_layer_set_offset(layer, width, -height);
        if (misfit == 1) kilim_layer_set_offset(layer, x - SIDE / 2.0, dice_below(d, 2));
        if (misfit == 2) kilim_layer_set_opacity(layer, 0.5);
        if (misfit == 3)
            build_fill(layer, (kilim_area){x, SIDE / 2, 1, 1},
                       build_tile(map, build_plain_image(map, width + 3, 2 * height, GREEN)));
    }
    return map;
}

TEST(stacked_tiles_equal_the_reference)
{
    int stacked = 0, draws = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        dice d = {seed};
        int width = seed % 3 ? 1 + dice_below(&d, 40) : 16 << seed % 2, height = 1 + dice_below(&d, 40);
        kilim_map *map = build_layers(&d, width, height);
        kilim_view_desc desc = {.width = 1 + dice_below(&d, 11 * width)};
        desc.height = 1 + dice_below(&d, 11 * height);
        kilim_point corner = {dice_between(&d, -width, 4 * width), 0};
        corner.y = dice_between(&d, -height, 4 * height);
        desc.renderer = KILIM_RENDERER_REFERENCE;
        screen plain = open_screen(map, desc);
        kilim_view_scroll_to(plain.view, corner.x, corner.y);
        draw_screen(&plain);
        for (size_t i = 0; kl_kernels_at(i); i++, draws++) {
            screen fast = open_screen(map, (kilim_view_desc){.width = desc.width, .height = desc.height});
            kl_raster *raster = &fast.view->renderer.painters->raster;
            raster->canvas.kernels = kl_kernels_at(i);
            kilim_view_scroll_to(fast.view, corner.x, corner.y);
            draw_screen(&fast);
            assert_int_equal(count_differences(&fast.frame, &plain.frame, 0, 0), 0);
            stacked += raster->stacks.rows > 0;
            close_screen(&fast);
        }
        close_screen(&plain);
        kilim_map_destroy(map);
    }
    assert_true(2 * stacked > draws);
}

static void aim(screen *at, double zoom, kilim_point corner)
{
    kilim_view_set_zoom(at->view, zoom);
    kilim_view_scroll_to(at->view, corner.x, corner.y);
    draw_screen(at);
}

TEST(small_cells_equal_the_reference)
{
    int looked_up = 0, draws = 0;
    for (uint64_t seed = 0; seed < 2 * SEEDS; seed++) {
        dice d = {seed};
        int width = seed % 3 ? 2 + dice_below(&d, 20) : 16, height = seed % 3 ? 2 + dice_below(&d, 20) : 16;
        kilim_map *map = build_layers(&d, width, height);
        kilim_layer *apart = kilim_map_layer_at(map, (size_t)dice_below(&d, LAYERS));
        if (seed % 4 == 1) kilim_layer_set_offset(apart, -7 * width, 5 * height); /* so that its chunks end elsewhere */
        if (seed % 8 == 2) kilim_layer_set_tint(apart, (kilim_color){200, 90, 255, 255});
        kilim_view_desc desc = {.width = 40, .height = 37, .filter = (kilim_filter)dice_below(&d, 3)};
        double zoom = (seed % 5 ? dice_between(&d, 0.1, 2) : dice_between(&d, 2, 5)) / kl_max(width, height);
        kilim_point corner = {dice_between(&d, -20, 2) / zoom, 0};
        corner.y = dice_between(&d, -20, 2) / zoom;
        desc.renderer = KILIM_RENDERER_REFERENCE;
        screen plain = open_screen(map, desc);
        aim(&plain, zoom, corner);
        desc.renderer = KILIM_RENDERER_FASTEST;
        for (size_t i = 0; kl_kernels_at(i); i++, draws++) {
            screen fast = open_screen(map, desc);
            kl_raster *raster = &fast.view->renderer.painters->raster;
            raster->canvas.kernels = kl_kernels_at(i);
            aim(&fast, 2 * zoom, corner); /* what it keeps of this must not show in the next */
            aim(&fast, zoom, corner);
            assert_int_equal(count_differences(&fast.frame, &plain.frame, 0, 0), 0);
            looked_up += raster->small_cells.caches.count > 1;
            close_screen(&fast);
        }
        close_screen(&plain);
        kilim_map_destroy(map);
    }
    assert_true(2 * looked_up > draws);
}

TEST(a_map_with_nothing_in_it_stacks_nothing)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, SIDE, SIDE)});
    screen empty = open_screen(map, (kilim_view_desc){.width = 40, .height = 40});
    draw_screen(&empty);
    assert_int_equal(empty.view->renderer.painters->raster.stacks.rows, 0);
    close_screen(&empty);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(stacked_tiles_equal_the_reference),
                                       cmocka_unit_test(small_cells_equal_the_reference),
                                       cmocka_unit_test(a_map_with_nothing_in_it_stacks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
