#include "map/terrain.h"
#include "support/built_land.h"
#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/memory_files.h"

#include <stdlib.h>

enum {
    WIDTH = 19,
    HEIGHT = 12,
    COLUMNS = WIDTH + 1,
    CORNERS = COLUMNS * (HEIGHT + 1)
};

TEST(a_step_of_two_is_refused_with_its_place)
{
    kilim_map *map = build_map(land_desc(2, 1));
    kilim_error error;
    assert_false(kilim_map_write_heights(map, (const uint8_t[]){1, 1, 2, 1, 1, 0}, NULL, &error));
    assert_string_equal(error.message,
                        "corner (2, 0) is at height 2 and corner (2, 1) at 0; neighbours differ by at most 1");
    assert_null(kilim_map_get_terrain(map));
    kilim_map_destroy(map);
}

/* Two corners that are too far apart in height for their distance must share out the excess. */
static int least_worst_error(const uint8_t *wanted)
{
    int excess = 0;
    for (int a = 0; a < CORNERS; a++)
        for (int b = 0; b < CORNERS; b++)
            excess =
                kl_max(excess, wanted[a] - wanted[b] - abs(a % COLUMNS - b % COLUMNS) - abs(a / COLUMNS - b / COLUMNS));
    return (excess + 1) / 2;
}

TEST(smoothing_is_legal_has_the_least_worst_error_and_counts_its_changes)
{
    dice d = {4};
    kilim_map *map = build_map(land_desc(WIDTH, HEIGHT));
    for (int round = 0; round < 64; round++) {
        uint8_t wanted[CORNERS], land[CORNERS], again[CORNERS];
        int range = 2 << round % 8, base = dice_below(&d, 257 - range), rarity = 1 + round / 8 * 9;
        for (int i = 0; i < CORNERS; i++)
            wanted[i] = (uint8_t)(base + (dice_below(&d, rarity) ? range / 2 : dice_below(&d, range)));
        size_t smoothed, changed = 0;
        assert_true(kilim_map_write_heights(map, wanted, &smoothed, NULL));
        assert_land_is_sound(map);
        assert_true(kilim_map_read_heights(map, land, NULL));
        int worst = 0;
        for (int i = 0; i < CORNERS; i++) {
            worst = kl_max(worst, abs(land[i] - wanted[i]));
            changed += land[i] != wanted[i];
        }
        assert_int_equal(worst, least_worst_error(wanted));
        assert_int_equal(smoothed, changed);

        assert_true(kilim_map_write_heights(map, land, &smoothed, NULL));
        assert_true(kilim_map_read_heights(map, again, NULL));
        assert_memory_equal(again, land, CORNERS);
        assert_int_equal(smoothed, 0);
    }
    kilim_map_destroy(map);
}

TEST(a_cliff_becomes_the_shortest_ramp_with_the_cliff_in_its_middle)
{
    kilim_map *map = build_map(land_desc(WIDTH, HEIGHT));
    uint8_t cliff[CORNERS];
    for (int i = 0; i < CORNERS; i++) cliff[i] = i % COLUMNS < 10 ? 20 : 29;
    size_t smoothed;
    assert_true(kilim_map_write_heights(map, cliff, &smoothed, NULL));
    for (int x = 0; x < COLUMNS; x++)
        assert_int_equal(kilim_map_get_corner_height(map, x, 5), kl_min(kl_max(15 + x, 20), 29));
    assert_int_equal(smoothed, 8 * (HEIGHT + 1));
    kilim_map_destroy(map);
}

static void add_grey_png(memory_files *files, const char *path, int width, int height, const uint8_t *greys)
{
    kilim_color *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    for (int i = 0; pixels && i < width * height; i++) pixels[i] = (kilim_color){greys[i], greys[i], greys[i], 255};
    memory_files_add_png(files, path, width, height, pixels);
    free(pixels);
}

static kilim_map_desc reading_from(memory_files *files)
{
    kilim_map_desc desc = land_desc(WIDTH, HEIGHT);
    desc.reader = memory_files_reader(files);
    return desc;
}

TEST(a_picture_with_a_pixel_for_each_corner_gives_exactly_its_greys)
{
    memory_files files = {0};
    kilim_map *map = build_map(reading_from(&files)), *original = build_map(land_desc(WIDTH, HEIGHT));
    build_random_land(original, &(dice){6}, 240);
    add_grey_png(&files, "land.png", COLUMNS, HEIGHT + 1, original->terrain->heights);
    assert_true(kilim_map_load_heights(map, "land.png", KILIM_HEIGHT_MAX, NULL, NULL));
    assert_same_land(map, original);
    kilim_map_destroy(map);
    kilim_map_destroy(original);
    memory_files_clear(&files);
}

TEST(a_small_picture_is_interpolated_and_a_large_one_averaged)
{
    memory_files files = {0};
    uint8_t stripes[400];
    for (size_t i = 0; i < sizeof stripes; i++) stripes[i] = i % 2 ? 255 : 0;
    add_grey_png(&files, "small.png", 2, 1, stripes);
    add_grey_png(&files, "large.png", 400, 1, stripes);
    kilim_map *map = build_map(reading_from(&files));
    assert_true(kilim_map_load_heights(map, "small.png", WIDTH, NULL, NULL));
    for (int x = 0; x < COLUMNS; x++) assert_int_equal(kilim_map_get_corner_height(map, x, x % HEIGHT), x);
    assert_true(kilim_map_load_heights(map, "large.png", 10, NULL, NULL));
    for (int x = 0; x < COLUMNS; x++) assert_int_equal(kilim_map_get_corner_height(map, x, x % HEIGHT), 5);
    kilim_map_destroy(map);
    memory_files_clear(&files);
}

static bool load_steep_picture(const kilim_allocator *allocator, void *files, kilim_error *error)
{
    kilim_map_desc desc = reading_from(files);
    desc.allocator = *allocator;
    kilim_map *map = kilim_map_create(&desc, error);
    size_t smoothed = 0;
    bool done = map && kilim_map_load_heights(map, "steep.png", 100, &smoothed, error);
    assert_int_equal(smoothed > 0, done);
    assert_int_equal(kilim_map_get_terrain(map) != NULL, done);
    kilim_map_destroy(map);
    return done;
}

TEST(a_picture_that_is_too_steep_is_smoothed_or_refused_by_name)
{
    memory_files files = {0};
    add_grey_png(&files, "steep.png", 2, 1, (const uint8_t[]){0, 255});
    memory_files_add_text(&files, "text.png", "no picture");
    assert_true(fail_each_allocation(load_steep_picture, &files) > 8);

    kilim_map *map = build_map(reading_from(&files));
    assert_refused(kilim_map_load_heights(map, "steep.png", 256, NULL, &error));
    const char *const paths[] = {"steep.png", "text.png", "absent.png"};
    for (size_t i = 0; i < KL_COUNT(paths); i++) {
        kilim_error error;
        assert_false(kilim_map_load_heights(map, paths[i], 100, NULL, &error));
        assert_int_equal(error.code, i == 2 ? KILIM_ERROR_FILE : KILIM_ERROR_FORMAT);
        assert_string_equal(error.file, paths[i]);
    }
    assert_null(kilim_map_get_terrain(map));
    kilim_map_destroy(map);
    memory_files_clear(&files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_of_two_is_refused_with_its_place),
        cmocka_unit_test(smoothing_is_legal_has_the_least_worst_error_and_counts_its_changes),
        cmocka_unit_test(a_cliff_becomes_the_shortest_ramp_with_the_cliff_in_its_middle),
        cmocka_unit_test(a_picture_with_a_pixel_for_each_corner_gives_exactly_its_greys),
        cmocka_unit_test(a_small_picture_is_interpolated_and_a_large_one_averaged),
        cmocka_unit_test(a_picture_that_is_too_steep_is_smoothed_or_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
