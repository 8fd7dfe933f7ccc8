/* The sample project: in both formats, as other programs save it, and when things go wrong halfway. */
#include "base/memory.h"
#include "format/load.h"
#include "support/sample_project.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const char *const maps[] = {"maps/level.tmx", "maps/level.tmj"};

static void check_both(loading *test)
{
    for (size_t i = 0; i < KL_COUNT(maps); i++) check_sample_map(load_file(test, maps[i]));
}

static bool is_text(const memory_file *file)
{
    return !strstr(file->path, ".png");
}

/* In every text file. An empty `old` stands for the start. */
static void replace(loading *test, const char *old, const char *new)
{
    int replaced = 0;
    for (memory_file *file = test->files.files; file < test->files.files + test->files.count; file++) {
        char changed[1 << 14], *end = changed;
        if (!is_text(file)) continue;
        for (const char *c = file->bytes; *c;) {
            assert_true(end + strlen(new) + 1 < changed + sizeof changed);
            bool found = *old ? strncmp(c, old, strlen(old)) == 0 : end == changed;
            end = found ? stpcpy(end, new) : (char *)memcpy(end, c, 1) + 1;
            c += found ? strlen(old) : 1;
            replaced += found;
        }
        memory_files_add(&test->files, file->path, changed, (size_t)(end - changed));
    }
    assert_true(replaced > 0);
}

LOADING_TEST(both_formats_give_the_same_map)
{
    add_sample_project(test);
    check_both(test);
    const char *const files[] = {"maps/level.tmj",  "game.tiled-project", "parts/ground.tsj", "parts/ground.png",
                                 "parts/thing.png", "parts/chest.tx",     "parts/items.tsj"};
    assert_int_equal(kilim_map_file_count(test->map), KL_COUNT(files));
    for (size_t i = 0; i < KL_COUNT(files); i++) assert_string_equal(kilim_map_file_at(test->map, i), files[i]);
}

LOADING_TEST(the_members_of_a_world_share_their_images)
{
    add_sample_project(test);
    const kilim_map *world = load_file(test, "all.world");
    const kilim_map *first = kilim_map_member_at(world, 0), *second = kilim_map_member_at(world, 1);
    assert_true(kilim_map_get_info(world)->world && kilim_map_member_count(world) == 2);
    assert_true(kilim_map_get_info(first)->position.x == -64 && kilim_map_get_info(first)->position.y == 8);
    check_sample_map(first);
    check_sample_map(second);
    assert_ptr_equal(kilim_map_find_tile(first, 1)->image, kilim_map_find_tile(second, 1)->image);
}

LOADING_TEST(a_map_loads_from_memory_and_from_a_reader_that_gives_single_bytes)
{
    add_sample_project(test);
    test->files.largest_read = 1;
    const memory_file *file = memory_files_find(&test->files, maps[0]);
    test->map = kilim_map_load_memory(file->bytes, file->size, "maps\\.\\unsaved", &test->options, NULL);
    check_sample_map(test->map);
    assert_string_equal(kilim_map_get_info(test->map)->path, "maps/unsaved");
}

LOADING_TEST(marks_line_ends_and_backslashes_from_windows_change_nothing)
{
    add_sample_project(test);
    replace(test, "\n", "\r\n");
    replace(test, "", "\xEF\xBB\xBF\r\n");
    replace(test, "source=\"../parts/", "source=\"..\\parts\\");
    replace(test, ":\"../parts/", ":\"..\\\\parts\\\\");
    check_both(test);
}

LOADING_TEST(unknown_keys_at_every_level_change_nothing)
{
    add_sample_project(test);
    replace(test, " id=", " future=\"1\" id=");
    replace(test, " name=", " other:thing=\"x\" name=");
    replace(test, "</properties>", "<future><layer/><property name=\"no\"/></future></properties>");
    replace(test, "</data>", "<future><tile gid=\"1\"/>text</future></data>");
    replace(test, "</map>", "<!-- note --><?tool x?><future a=\"1\"><layer><data>?</data></layer></future></map>");
    replace(test, "\"name\":", "\"future\":{\"layers\":[{\"data\":{}}], \"x\":null}, \"name\":");
    check_both(test);
}

LOADING_TEST(xml_may_be_utf16_and_json_says_that_it_may_not)
{
    add_sample_project(test);
    replace(test, "UTF-8", "UTF-16");
    replace(test, "å", "&#229;");
    for (memory_file *file = test->files.files; file < test->files.files + test->files.count; file++) {
        if (file->bytes[0] != '<' && strcmp(file->path, maps[1]) != 0) continue;
        char wide[1 << 14] = "\xFF\xFE";
        assert_true(2 + 2 * file->size <= sizeof wide);
        for (size_t i = 0; i < file->size; i++) wide[2 + 2 * i] = file->bytes[i];
        memory_files_add(&test->files, file->path, wide, 2 + 2 * file->size);
    }
    check_sample_map(load_file(test, maps[0]));
    assert_null(try_to_load(test, maps[1]));
    assert_string_equal(test->error.message, "maps/level.tmj:1: bad JSON: it is UTF-16; save it as UTF-8");
}

LOADING_TEST(a_decimal_comma_locale_changes_nothing)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) skip();
    add_sample_project(test);
    check_both(test);
    setlocale(LC_NUMERIC, "C");
}

LOADING_TEST(any_allocation_may_fail)
{
    add_sample_project(test);
    assert_true(fail_each_allocation_of(test, "all.world") > 100);
}

LOADING_TEST(a_map_that_is_cut_short_anywhere_is_an_error)
{
    add_sample_project(test);
    for (size_t i = 0; i < KL_COUNT(maps); i++) {
        memory_file *file = memory_files_find(&test->files, maps[i]);
        for (file->size -= 2; file->size > 0; file->size--) {
            assert_null(try_to_load(test, maps[i]));
            assert_true(test->error.code == KILIM_ERROR_FORMAT && test->error.line > 0);
            assert_string_equal(test->error.file, maps[i]);
        }
    }
}

LOADING_TEST(a_changed_byte_in_any_file_gives_a_map_or_a_message)
{
    static const char likely[] = "0123456789-.,e\"<>{}[]/# x";
    add_sample_project(test);
    uint32_t random = 1;
    int loaded = 0, refused = 0;
    for (int round = 0; round < 1500; round++) {
        random = random * 1664525 + 1013904223;
        memory_file *file = &test->files.files[(size_t)round % test->files.count];
        char *byte = &file->bytes[(random >> 8) % file->size], original = *byte;
        *byte = likely[(random >> 24) % strlen(likely)];
        if (try_to_load(test, maps[random >> 20 & 1])) {
            loaded++;
        } else {
            refused++;
            assert_true(test->error.code != KILIM_OK && test->error.file[0]);
        }
        *byte = original;
    }
    assert_true(loaded > 20 && refused > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(both_formats_give_the_same_map),
        loading_test(the_members_of_a_world_share_their_images),
        loading_test(a_map_loads_from_memory_and_from_a_reader_that_gives_single_bytes),
        loading_test(marks_line_ends_and_backslashes_from_windows_change_nothing),
        loading_test(unknown_keys_at_every_level_change_nothing),
        loading_test(xml_may_be_utf16_and_json_says_that_it_may_not),
        loading_test(a_decimal_comma_locale_changes_nothing),
        loading_test(any_allocation_may_fail),
        loading_test(a_map_that_is_cut_short_anywhere_is_an_error),
        loading_test(a_changed_byte_in_any_file_gives_a_map_or_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
