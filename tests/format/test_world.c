#include "support/loading.h"

static void assert_member(const kilim_map *world, size_t index, const char *path, double x, double y)
{
    const kilim_map_info *info = kilim_map_get_info(kilim_map_member_at(world, index));
    assert_string_equal(info->path, path);
    assert_true(info->position.x == x && info->position.y == y);
}

LOADING_TEST(listed_maps_come_first_and_then_those_that_match)
{
    add_file(test, "w/m_2_-1.tmx", TMX_MAP "</map>");
    add_file(test, "w/m_0_03.tmx", JSON_MAP "'layers':[]}");
    add_file(test, "w/other.tmx", TMX_MAP "</map>");
    add_file(test, "m_5_5.tmx", TMX_MAP "</map>");
    add_file(test, "w/a.world",
             "{'patterns':[{'regexp':'m_(\\\\d+)_(-?\\\\d+)\\\\.tmx', 'multiplierX':100, 'offsetX':5, 'offsetY':-7}], "
             "'maps':[{'fileName':'../m_5_5.tmx', 'x':1, 'y':2}]}");
    const kilim_map *world = load_file(test, "w/a.world");
    ASSERT_WARNINGS(world, NULL);
    assert_int_equal(kilim_map_member_count(world), 3);
    assert_member(world, 0, "m_5_5.tmx", 1, 2);
    assert_member(world, 1, "w/m_0_03.tmx", 5, -4);
    assert_member(world, 2, "w/m_2_-1.tmx", 205, -8);
    fail_each_allocation_of(test, "w/a.world");
}

LOADING_TEST(maps_that_cannot_be_loaded_are_left_out)
{
    add_file(test, "good", TMX_START "</map>");
    add_file(test, "bad", TMX_START "<group/><group opacity='x'/></map>");
    const kilim_map *world = load_text(
        test, "{'maps':[{'fileName':'gone'},\n{'fileName':'bad'},\n{'fileName':'map'},\n{},\n{'fileName':'good'}]}");
    ASSERT_WARNINGS(world, "map:1: left out the map gone: cannot open it", "map:2: left out the map bad:2: opacity is",
                    "map:3: left out the map map:1: not a Tiled map", "map:4: left out a map that has no fileName");
    assert_int_equal(kilim_map_member_count(world), 1);
    assert_member(world, 0, "good", 0, 0);
    fail_each_allocation_of(test, "map");
}

LOADING_TEST(patterns_that_cannot_be_used_are_warnings)
{
    const kilim_map *world = load_text(test, "{'patterns':[{'regexp':'('},\n{'regexp':'(a)'}]}");
    ASSERT_WARNINGS(world, "map:1: left out the pattern \"(\": missing closing parenthesis",
                    "map:2: left out the pattern \"(a)\": it needs two captures", "map:1: the world has no maps");
    test->options.reader.list = NULL;
    ASSERT_WARNINGS(load_text(test, "{'patterns':[{'regexp':'(a)(b)'}]}"), "map:1: left out the patterns",
                    "map:1: the world has no maps");
}

LOADING_TEST(a_pattern_that_backtracks_without_end_is_refused)
{
    add_file(test, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!", "");
    assert_refused(test, "{'patterns':[{'regexp':'^((a+)+)$'}]}", KILIM_ERROR_LIMIT,
                   "map:1: the matching of patterns is past the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(listed_maps_come_first_and_then_those_that_match),
        loading_test(maps_that_cannot_be_loaded_are_left_out),
        loading_test(patterns_that_cannot_be_used_are_warnings),
        loading_test(a_pattern_that_backtracks_without_end_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
