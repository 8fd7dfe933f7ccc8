/* Images and tilesets that code loads into a map. */
#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/memory_files.h"

#include <string.h>

static memory_files files;

static int add_files(__attribute__((unused)) void **state)
{
    memory_files_add_plain_png(&files, "art/sheet.png", 64, 32, (kilim_color){200, 100, 0, 128});
    memory_files_add_text(&files, "art/sheet.tsx",
                          "<tileset tilewidth='32' tileheight='32'><image source='sheet.png'/></tileset>");
    memory_files_add_text(&files, "art/sheet.tsj", "{\"tilewidth\":16, \"tileheight\":16, \"image\":\"sheet.png\"}");
    memory_files_add_text(
        &files, "art/lost.tsx",
        "<tileset tilewidth='8' tileheight='8'><image source='no.png' width='8' height='8'/></tileset>");
    memory_files_add_text(&files, "art/broken.tsx", "<tileset>\n<image");
    return 0;
}

static int clear_files(__attribute__((unused)) void **state)
{
    memory_files_clear(&files);
    return 0;
}

static kilim_map_desc desc_with_files(void)
{
    return (kilim_map_desc){.grid = sample_grid(0, 4, 4), .reader = memory_files_reader(&files)};
}

TEST(an_image_is_read_once_however_its_path_is_spelt)
{
    kilim_map *map = build_map(desc_with_files());
    int opened = files.opened;
    const kilim_image *image = kilim_map_load_image(map, "art/sheet.png", NULL);
    assert_non_null(image);
    assert_ptr_equal(kilim_map_load_image(map, "./art/../art\\sheet.png", NULL), image);
    assert_int_equal(files.opened, opened + 1);
    const kilim_image_info *info = kilim_image_get_info(image);
    assert_true(info->width == 64 && info->height == 32);
    assert_string_equal(info->path, "art/sheet.png");
    assert_memory_equal(info->pixels, ((uint8_t[]){100, 50, 0, 128}), 4);
    kilim_map_destroy(map);
}

TEST(a_tileset_is_added_once_after_the_others_and_shares_its_image)
{
    kilim_map *map = build_map(desc_with_files());
    build_tiles(map, 3, 8, 8);
    const kilim_tileset *xml = kilim_map_load_tileset(map, "art/sheet.tsx", NULL);
    const kilim_tileset *json = kilim_map_load_tileset(map, "art/sheet.tsj", NULL);
    assert_ptr_equal(kilim_map_load_tileset(map, "art/./sheet.tsx", NULL), xml);
    assert_int_equal(kilim_map_tileset_count(map), 3);
    assert_int_equal(kilim_tileset_get_info(xml)->first_gid, 4);
    assert_int_equal(kilim_tileset_get_info(json)->first_gid, 6);
    assert_ptr_equal(kilim_map_find_tile(map, 13)->image, kilim_map_load_image(map, "art/sheet.png", NULL));
    kilim_map_destroy(map);
}

TEST(a_tileset_without_its_image_is_a_warning)
{
    kilim_map *map = build_map(desc_with_files());
    const kilim_tileset *tileset = kilim_map_load_tileset(map, "art/lost.tsx", NULL);
    assert_non_null(tileset);
    assert_ptr_equal(kilim_map_load_tileset(map, "art/lost.tsx", NULL), tileset);
    assert_int_equal(kilim_map_warning_count(map), 1);
    assert_non_null(strstr(kilim_map_warning_at(map, 0)->message, "art/no.png"));
    kilim_map_destroy(map);
}

TEST(a_bad_file_is_named_and_adds_nothing)
{
    kilim_map *map = build_map(desc_with_files());
    kilim_error fault;
    assert_null(kilim_map_load_image(map, "absent.png", &fault));
    assert_int_equal(fault.code, KILIM_ERROR_FILE);
    assert_string_equal(fault.file, "absent.png");
    assert_null(kilim_map_load_tileset(map, "art/broken.tsx", &fault));
    assert_true(fault.code == KILIM_ERROR_FORMAT && fault.line == 2);
    assert_null(kilim_map_load_tileset(map, "art/sheet.png", &fault));
    assert_string_equal(fault.file, "art/sheet.png");
    assert_refused(kilim_map_load_image(map, NULL, &error));
    assert_refused(kilim_map_load_image(NULL, "art/sheet.png", &error));
    assert_refused(kilim_map_load_tileset(map, "", &error));
    assert_refused(kilim_map_load_tileset(NULL, "art/sheet.tsx", &error));
    assert_int_equal(kilim_map_tileset_count(map), 0);
    kilim_map_destroy(map);
}

static bool load_both(const kilim_allocator *allocator, __attribute__((unused)) void *context, kilim_error *error)
{
    kilim_map_desc desc = desc_with_files();
    desc.allocator = *allocator;
    kilim_map *map = kilim_map_create(&desc, error);
    bool loaded =
        map && kilim_map_load_image(map, "art/sheet.png", error) && kilim_map_load_tileset(map, "art/sheet.tsx", error);
    kilim_map_destroy(map);
    return loaded;
}

TEST(loading_survives_any_failed_allocation)
{
    assert_true(fail_each_allocation(load_both, NULL) > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_is_read_once_however_its_path_is_spelt),
        cmocka_unit_test(a_tileset_is_added_once_after_the_others_and_shares_its_image),
        cmocka_unit_test(a_tileset_without_its_image_is_a_warning),
        cmocka_unit_test(a_bad_file_is_named_and_adds_nothing),
        cmocka_unit_test(loading_survives_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, add_files, clear_files);
}
