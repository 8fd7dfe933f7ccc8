/* Images such as light maps, which are stretched smoothly and may change in each frame. */
#include "raster/raster.h"
#include "scene/scene.h"
#include "support/built_maps.h"
#include "support/dice.h"
#include "support/frames.h"

enum {
    WIDTH = 200,
    HEIGHT = 70,
    SIDE = 24 /* of the image */
};

typedef struct bench {
    kilim_map *map;
    kl_scene scene;
    kl_textures textures;
    kl_raster raster;
    kl_raster_job job;
} bench;

static bench b;
static kl_pixel backdrop[WIDTH * HEIGHT], expected[WIDTH * HEIGHT], drawn[WIDTH * HEIGHT];

static void fill_randomly(dice *d, kl_pixel *pixels, int count, bool opaque)
{
    for (int i = 0; i < count; i++) {
        int alpha = opaque ? 255 : dice_below(d, 256);
        pixels[i] = (kl_pixel)alpha << 24;
        for (int channel = 0; channel < 3; channel++) pixels[i] |= (kl_pixel)dice_below(d, alpha + 1) << 8 * channel;
    }
}

static void open_bench(double zoom, kilim_pixel_order order)
{
    memset(&b, 0, sizeof b);
    b.map = build_map((kilim_map_desc){.grid = sample_grid(0, 1, 1)});
    kl_scene_init(&b.scene, b.map);
    kl_list *list = &b.scene.list;
    list->lens = (kl_lens){.x = kl_axis_of(zoom, 0), .y = kl_axis_of(zoom, 0)};
    b.raster.allocator = b.scene.allocator;
    b.raster.textures = &b.textures;
    b.job = (kl_raster_job){.list = list,
                            .lens = &list->lens,
                            .window = {-7, -3, WIDTH, HEIGHT},
                            .target = {NULL, WIDTH, HEIGHT, 4 * WIDTH, order}};
}

static void close_bench(void)
{
    kl_raster_clear(&b.raster);
    kl_scene_clear(&b.scene);
    kilim_map_destroy(b.map);
}

static void begin_list(void)
{
    kl_list_begin(&b.scene.list, kl_lens_region(b.job.lens, b.job.window));
    b.scene.commanded_quads = 0;
}

static void add(const kilim_image *image, kl_box box, kl_box clip, kilim_blend blend)
{
    assert_true(kl_scene_add_dynamic_image(&b.scene, NULL, image, kl_to_fixed_box(box), kl_to_fixed_box(clip), blend));
}

/* Without kernels, it takes the reference. */
static void draw(kl_pixel *pixels, const kl_kernels *kernels)
{
    b.job.target.data = memcpy(pixels, backdrop, sizeof backdrop);
    b.job.end = b.scene.list.commands.count;
    b.raster.canvas.kernels = kernels;
    assert_true(kernels ? kl_raster_draw(&b.raster, &b.job) : kl_raster_draw_reference(&b.job));
}

TEST(each_frame_equals_the_reference_and_caches_nothing)
{
    for (uint64_t seed = 0; seed < 56; seed++) {
        dice d = {seed};
        double zoom = seed % 3 ? dice_between(&d, 0.1, 5) : 1, side = SIDE * dice_between(&d, 1, 12);
        open_bench(zoom, dice_below(&d, 2) ? KILIM_PIXELS_RGBA : KILIM_PIXELS_BGRA);
        kilim_image *image = kl_image_create(b.scene.allocator, SIDE, SIDE, NULL, NULL);
        kilim_blend blend = (kilim_blend)(seed % 2 ? seed / 2 % 14 : seed / 2 % 2 * KILIM_BLEND_MODULATE);
        fill_randomly(&d, backdrop, WIDTH * HEIGHT, dice_below(&d, 3));
        for (int frame = 0; frame < 2; frame++) {
            fill_randomly(&d, image->pixels, SIDE * SIDE, dice_below(&d, 2));
            begin_list();
            kl_box box = {-2.5 - frame, -1.25, side - 2.5 - frame, side - 1.25};
            add(image, box, kl_box_grown(box, -frame, -frame), blend);
            draw(expected, NULL);
            assert_memory_not_equal(expected, backdrop, sizeof backdrop);
            for (size_t i = 0; kl_kernels_at(i); i++) {
                draw(drawn, kl_kernels_at(i));
                assert_memory_equal(drawn, expected, sizeof drawn);
            }
        }
        assert_int_equal(b.textures.bytes, 0);
        kl_free(b.scene.allocator, image);
        close_bench();
    }
}

TEST(pieces_with_a_border_join_into_the_whole)
{
    enum {
        TEXEL = 4,
        PIECE = SIDE / 2 + 1
    };
    const double zooms[] = {1, 0.25, 0.37, 2, 1.7};
    for (uint64_t i = 0; i < sizeof zooms / sizeof *zooms; i++) {
        dice d = {i};
        open_bench(zooms[i], KILIM_PIXELS_RGBA);
        kilim_image *whole = kl_image_create(b.scene.allocator, SIDE, SIDE, NULL, NULL), *pieces[2];
        fill_randomly(&d, whole->pixels, SIDE * SIDE, false);
        fill_randomly(&d, backdrop, WIDTH * HEIGHT, true);
        const kl_box all = {0, 0, SIDE * TEXEL, SIDE * TEXEL};
        begin_list();
        add(whole, all, all, KILIM_BLEND_MULTIPLY);
        draw(expected, NULL);

        begin_list();
        for (int n = 0; n < 2; n++) {
            int first = n * (SIDE - PIECE);
            pieces[n] = kl_image_create(b.scene.allocator, PIECE, SIDE, NULL, NULL);
            for (int y = 0; y < SIDE; y++)
                memcpy(pieces[n]->pixels + y * PIECE, whole->pixels + y * SIDE + first, PIECE * sizeof(kl_pixel));
            add(pieces[n], (kl_box){first * TEXEL, 0, (first + PIECE) * TEXEL, all.bottom},
                (kl_box){n * all.right / 2, 0, (n + 1) * all.right / 2, all.bottom}, KILIM_BLEND_MULTIPLY);
        }
        draw(drawn, kl_kernels_at(0));
        assert_memory_equal(drawn, expected, sizeof drawn);
        KL_FREE_ALL(b.scene.allocator, whole, pieces[0], pieces[1]);
        close_bench();
    }
}

TEST(a_very_wide_one_equals_the_reference)
{
    dice d = {1};
    open_bench(1, KILIM_PIXELS_BGRA);
    b.job.window = (kl_window){0, 0, WIDTH * HEIGHT / 2, 2};
    b.job.target = (kilim_pixels){NULL, WIDTH * HEIGHT / 2, 2, 2 * WIDTH * HEIGHT, KILIM_PIXELS_BGRA};
    kilim_image *image = kl_image_create(b.scene.allocator, SIDE * SIDE, 2, NULL, NULL);
    fill_randomly(&d, image->pixels, 2 * SIDE * SIDE, true);
    begin_list();
    const kl_box box = {3, -1, WIDTH * HEIGHT / 2.0, 3};
    add(image, box, box, KILIM_BLEND_MODULATE);
    draw(expected, NULL);
    draw(drawn, kl_kernels_at(0));
    assert_memory_equal(drawn, expected, sizeof drawn);
    kl_free(b.scene.allocator, image);
    close_bench();
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_frame_equals_the_reference_and_caches_nothing),
                                       cmocka_unit_test(a_very_wide_one_equals_the_reference),
                                       cmocka_unit_test(pieces_with_a_border_join_into_the_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
