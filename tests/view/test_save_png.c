/* Saved pictures are read back with libpng, which also checks every checksum. */
#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/dice.h"
#include "support/temp_folder.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    ART_SIDE = 64,
    WIDE = 1 << 15, /* makes a band 32 rows high */
    TALL = 100
};

static temp_path folder, path;

static int make_folder(void **state)
{
    (void)state;
    folder = temp_folder_create();
    path = temp_folder_path(&folder, "out.png");
    return 0;
}

static int remove_folder(void **state)
{
    (void)state;
    temp_folder_remove(&folder);
    return 0;
}

/* Premultiplied. */
typedef uint32_t art_source(int x, int y);

static uint32_t clear(int x, int y)
{
    (void)x, (void)y;
    return 0;
}

static uint32_t colors_256(int x, int y)
{
    return 0xFF000000U | (uint32_t)((x + y * ART_SIDE) % 256) * 0x010305U;
}

static uint32_t alphas_256(int x, int y)
{
    uint32_t alpha = (uint32_t)(x + y * ART_SIDE) % 256;
    return alpha << 24 | alpha / 3 << 8 | alpha;
}

static uint32_t noise(int x, int y)
{
    dice d = {(uint64_t)(x + y * ART_SIDE) * 0x9E3779B97F4A7C15U};
    return 0xFF000000U | (uint32_t)dice_below(&d, 1 << 24);
}

static uint32_t rough_gradient(int x, int y)
{
    return 0xFF000000U + (uint32_t)(x * 0x030001 + y * 0x000302) + (noise(x, y) & 0x010303U);
}

static uint32_t translucent_noise(int x, int y)
{
    return (noise(x, y) & 0x3F3F3FU) | (uint32_t)(64 + x * 3) << 24;
}

/* The art repeats without end. `odd_one`, unless 0, takes the place of the pixel at `place`. */
static kilim_map *art_map(art_source *art, const kilim_allocator *allocator, uint32_t odd_one, kilim_point place)
{
    kilim_map_desc desc = {.grid = sample_grid(0, 1, 1)};
    if (allocator) desc.allocator = *allocator;
    kilim_map *map = build_map(desc);
    uint32_t pixels[ART_SIDE * ART_SIDE];
    for (int i = 0; i < ART_SIDE * ART_SIDE; i++) pixels[i] = art(i % ART_SIDE, i / ART_SIDE);
    kilim_pixels sheet = {pixels, ART_SIDE, ART_SIDE, ART_SIDE * 4, KILIM_PIXELS_RGBA};
    kilim_layer *layer = build_layer(map, KILIM_LAYER_IMAGE);
    assert_true(kilim_layer_set_image(layer, kilim_map_add_image(map, &sheet, KILIM_ALPHA_PREMULTIPLIED, NULL)));
    assert_true(kilim_layer_set_repeat(layer, true, true));
    if (!odd_one) return map;

    kilim_pixels dot = {&odd_one, 1, 1, 4, KILIM_PIXELS_RGBA};
    kilim_sprite_desc sprite = {.image = kilim_map_add_image(map, &dot, KILIM_ALPHA_PREMULTIPLIED, NULL),
                                .position = place};
    assert_true(kilim_layer_add_sprite(layer, &sprite, NULL));
    return map;
}

static kilim_map *plain_map(art_source *art)
{
    return art_map(art, NULL, 0, (kilim_point){0, 0});
}

static kilim_view *view_of(const kilim_map *map, int width, int height, int threads)
{
    kilim_view *view =
        kilim_view_create(map, &(kilim_view_desc){.width = width, .height = height, .threads = threads}, NULL);
    assert_non_null(view);
    return view;
}

static void refuse(png_structp png, png_const_charp complaint)
{
    (void)png;
    fail_msg("libpng: %s", complaint);
}

static bool premultiplies_to(const uint8_t *straight, const uint8_t *drawn)
{
    for (int i = 0; i < 3; i++)
        if ((straight[i] * straight[3] + 127) / 255 != drawn[i]) return false;
    return straight[3] == drawn[3];
}

/* Compares every `step`th row of the file with a draw of that row, and returns the file's colour type. */
static int check_file(const kilim_map *map, int width, int height, int step)
{
    FILE *file = fopen(path.text, "rb");
    assert_non_null(file);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, refuse, refuse);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    assert_int_equal(png_get_image_width(png, info), width);
    assert_int_equal(png_get_image_height(png, info), height);
    int type = png_get_color_type(png, info);
    png_set_expand(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);

    uint8_t *read = malloc((size_t)width * 4), *drawn = malloc((size_t)width * 4);
    kilim_view *view = view_of(map, width, 1, 1);
    for (int y = 0; y < height; y++) {
        png_read_row(png, read, NULL);
        if (y % step) continue;
        kilim_view_scroll_to(view, 0, y);
        assert_true(kilim_view_draw(view, &(kilim_pixels){drawn, width, 1, width * 4, KILIM_PIXELS_RGBA}, NULL));
        for (int x = 0; x < width; x++)
            if (!premultiplies_to(read + 4 * x, drawn + 4 * x)) fail_msg("pixel %d, %d differs", x, y);
    }
    png_read_end(png, NULL);
    png_destroy_read_struct(&png, &info, NULL);
    kilim_view_destroy(view);
    free(read);
    free(drawn);
    fclose(file);
    return type;
}

static void save(const kilim_map *map, int width, int height, int threads)
{
    kilim_view *view = view_of(map, width, height, threads);
    assert_true(kilim_view_save_png(view, path.text, NULL, NULL));
    kilim_view_destroy(view);
}

static int round_trip(const kilim_map *map, int width, int height, int threads)
{
    save(map, width, height, threads);
    return check_file(map, width, height, 1);
}

static const struct {
    art_source *art;
    int type;
} ARTS[] = {{clear, PNG_COLOR_TYPE_PALETTE},      {colors_256, PNG_COLOR_TYPE_PALETTE},
            {alphas_256, PNG_COLOR_TYPE_PALETTE}, {noise, PNG_COLOR_TYPE_RGB},
            {rough_gradient, PNG_COLOR_TYPE_RGB}, {translucent_noise, PNG_COLOR_TYPE_RGBA}};

TEST(a_picture_gets_the_leanest_kind_that_holds_it)
{
    for (size_t i = 0; i < sizeof ARTS / sizeof *ARTS; i++) {
        kilim_map *map = plain_map(ARTS[i].art);
        assert_int_equal(round_trip(map, ART_SIDE, ART_SIDE, 1), ARTS[i].type);
        assert_int_equal(round_trip(map, WIDE - 1, TALL, 3), ARTS[i].type);
        assert_int_equal(round_trip(map, 1, 1, 2), PNG_COLOR_TYPE_PALETTE);
        kilim_map_destroy(map);
    }
}

TEST(a_row_may_be_larger_than_a_band)
{
    kilim_map *map = plain_map(rough_gradient);
    round_trip(map, (1 << 20) + 1, 3, 2);
    kilim_map_destroy(map);
}

TEST(the_last_pixel_can_overflow_the_palette)
{
    kilim_map *map = art_map(colors_256, NULL, 0xFFFFFFFEU, (kilim_point){WIDE - 1, TALL - 1});
    assert_int_equal(round_trip(map, WIDE, TALL, 1), PNG_COLOR_TYPE_RGB);
    assert_int_equal(round_trip(map, WIDE, TALL - 1, 2), PNG_COLOR_TYPE_PALETTE);
    kilim_map_destroy(map);
}

TEST(alpha_is_kept_for_a_gap_in_the_last_band)
{
    kilim_map *map = plain_map(noise);
    kilim_layer *layer = kilim_map_layer_at(map, 0);
    assert_true(kilim_layer_set_repeat(layer, true, false));
    assert_int_equal(round_trip(map, WIDE, ART_SIDE, 1), PNG_COLOR_TYPE_RGB);
    assert_int_equal(round_trip(map, WIDE, ART_SIDE + 1, 1), PNG_COLOR_TYPE_RGBA);
    kilim_map_destroy(map);
}

TEST(threads_do_not_change_the_file)
{
    for (size_t i = 0; i < sizeof ARTS / sizeof *ARTS; i += 2) {
        kilim_map *map = plain_map(ARTS[i].art);
        char *bytes[2];
        size_t sizes[2];
        for (int j = 0; j < 2; j++) {
            save(map, WIDE, TALL, j ? 11 : 1);
            bytes[j] = temp_folder_read(&folder, "out.png", &sizes[j]);
        }
        assert_int_equal(sizes[0], sizes[1]);
        assert_memory_equal(bytes[0], bytes[1], sizes[0]);
        free(bytes[0]);
        free(bytes[1]);
        kilim_map_destroy(map);
    }
}

TEST(painted_art_is_filtered)
{
    kilim_map *map = plain_map(rough_gradient);
    save(map, ART_SIDE, ART_SIDE, 1);
    size_t size;
    free(temp_folder_read(&folder, "out.png", &size));
    assert_in_range(size, 1, ART_SIDE * ART_SIDE * 3 / 2);
    kilim_map_destroy(map);
}

/* Cancels at the call for which `calls_left` runs out. */
typedef struct watcher {
    int calls_left;
    double done;
} watcher;

static bool watch(void *user, double done)
{
    watcher *w = user;
    assert_true(done > w->done && done <= 1);
    w->done = done;
    return --w->calls_left > 0;
}

static void check_old_file_stays(void)
{
    char *text = temp_folder_read(&folder, "out.png", NULL);
    assert_string_equal(text, "old");
    assert_int_equal(temp_folder_count(&folder), 1);
    free(text);
}

TEST(cancelling_threads_at_any_time_keeps_the_old_file)
{
    temp_folder_write(&folder, "out.png", "old");
    kilim_map *map = plain_map(colors_256);
    kilim_view *view = view_of(map, WIDE, TALL, 2);
    kilim_error error;
    watcher w = {1, 0};
    int calls = 1;
    while (!kilim_view_save_png(view, path.text, &(kilim_png_options){watch, &w}, &error)) {
        assert_int_equal(error.code, KILIM_ERROR_CANCELLED);
        check_old_file_stays();
        w = (watcher){++calls, 0};
    }
    assert_true(calls > 3 && w.done == 1);
    check_file(map, WIDE, TALL, 7);
    kilim_view_destroy(view);
    kilim_map_destroy(map);
}

TEST(a_file_that_cannot_be_written_is_named)
{
    kilim_map *map = plain_map(noise);
    kilim_view *view = view_of(map, ART_SIDE, ART_SIDE, 1);
    temp_path nowhere = temp_folder_path(&folder, "missing/out.png");
    const char *paths[] = {nowhere.text, "/dev/full"};
    for (int i = 0; i < 2; i++) {
        kilim_error error;
        assert_false(kilim_view_save_png(view, paths[i], NULL, &error));
        assert_int_equal(error.code, KILIM_ERROR_FILE);
        assert_string_equal(error.file, paths[i]);
    }
    assert_refused(kilim_view_save_png(view, NULL, NULL, &error));
    kilim_view_destroy(view);
    kilim_map_destroy(map);
}

TEST(running_out_of_memory_keeps_the_old_file)
{
    temp_folder_write(&folder, "out.png", "old");
    size_t refused = 0;
    for (bool saved = false; !saved; refused++) {
        allocation_counts counts = {0};
        kilim_allocator allocator = counting_allocator(&counts);
        kilim_map *map = art_map(noise, &allocator, 0, (kilim_point){0, 0});
        kilim_view *view = view_of(map, ART_SIDE, ART_SIDE, 1);
        counts.fail_at = counts.requests + refused + 1;
        kilim_error error;
        saved = kilim_view_save_png(view, path.text, NULL, &error);
        if (saved) {
            assert_true(counts.requests < counts.fail_at);
        } else {
            assert_int_equal(error.code, KILIM_ERROR_MEMORY);
            check_old_file_stays();
        }
        kilim_view_destroy(view);
        kilim_map_destroy(map);
        assert_int_equal(counts.live_blocks, 0);
    }
    assert_true(refused > 5);
}

/* Whole, it would take 3.8 GB. */
TEST(a_huge_picture_takes_little_memory)
{
    allocation_counts counts = {0};
    kilim_allocator allocator = counting_allocator(&counts);
    kilim_map *map = art_map(colors_256, &allocator, 0, (kilim_point){0, 0});
    save(map, 30720, 30720, 1);
    assert_in_range(counts.peak_bytes, 1, 16 << 20);
    check_file(map, 30720, 30720, 1021);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_gets_the_leanest_kind_that_holds_it),
        cmocka_unit_test(a_row_may_be_larger_than_a_band),
        cmocka_unit_test(the_last_pixel_can_overflow_the_palette),
        cmocka_unit_test(alpha_is_kept_for_a_gap_in_the_last_band),
        cmocka_unit_test(threads_do_not_change_the_file),
        cmocka_unit_test(painted_art_is_filtered),
        cmocka_unit_test(cancelling_threads_at_any_time_keeps_the_old_file),
        cmocka_unit_test(a_file_that_cannot_be_written_is_named),
        cmocka_unit_test(running_out_of_memory_keeps_the_old_file),
        cmocka_unit_test(a_huge_picture_takes_little_memory),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
