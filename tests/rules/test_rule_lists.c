/* Finding and reading lists of rules, and refusing those that are wrong or would blow up. */
#include "support/counting_allocator.h"
#include "support/rule_maps.h"
#include "support/saving.h"

#include <stdio.h>
#include <string.h>

static const char *result_of(loading *test, const char *map_path, const char *rules_path)
{
    kilim_automap *rules = kilim_automap_load(load_file(test, map_path), rules_path, &test->error);
    bool done = rules && kilim_map_automap(test->map, rules, NULL, &test->error);
    kilim_automap_destroy(rules);
    return done ? drawing_of(test->map, "in") : test->error.message;
}

static void add_steps(loading *test)
{
    DRAW_MAP(test, "steps/ab.tmx", "input_in: a", "output_in: b");
    DRAW_MAP(test, "steps/bc.tmx", "input_in: b", "output_in: c");
    DRAW_MAP(test, "steps/cd.tmx", "input_in: c", "output_in: d");
    DRAW_MAP(test, "map.tmx", "in: abc");
}

LOADING_TEST(lists_nest_and_a_filter_ends_with_its_list)
{
    add_steps(test);
    DRAW_MAP(test, "Town 1.tmx", "in: abc");
    add_file(test, "rules.txt", "\xEF\xBB\xBF# first\r\n\r\n  steps\\more.TXT \r\n// last\r./steps/cd.tmx");
    add_file(test, "steps/more.TXT", "ab.tmx\n[tOWN*?.tmx]\nbc.tmx\n");
    assert_string_equal(result_of(test, "map.tmx", NULL), "bbd");
    assert_string_equal(result_of(test, "Town 1.tmx", NULL), "ddd");
    assert_string_equal(result_of(test, "map.tmx", "steps/bc.tmx"), "acc");
    assert_string_equal(kilim_map_file_at(test->map, kilim_map_file_count(test->map) - 1), "steps/bc.tmx");
    assert_int_equal(kilim_map_warning_count(test->map), 0);
}

LOADING_TEST(the_list_beside_the_map_comes_before_the_projects)
{
    add_steps(test);
    DRAW_MAP(test, "maps/map.tmx", "in: abc");
    assert_holds(result_of(test, "maps/map.tmx", NULL), "maps/map.tmx: it has no rules: there is no maps/rules.txt");
    add_file(test, "game.tiled-project", "{'automappingRulesFile': 'steps/ab.tmx'}");
    assert_string_equal(result_of(test, "maps/map.tmx", NULL), "bbc");
    add_file(test, "maps/rules.txt", "../steps/cd.tmx");
    assert_string_equal(result_of(test, "maps/map.tmx", NULL), "abd");
    test->options.confine_to = "maps";
    assert_holds(result_of(test, "maps/map.tmx", NULL), "maps/rules.txt:1: steps/cd.tmx: cannot open it");
}

LOADING_TEST(mistakes_are_named)
{
    add_steps(test);
    add_file(test, "rules.txt", "steps/ab.tmx\n./rules.txt");
    assert_string_equal(result_of(test, "map.tmx", NULL), "rules.txt:2: rules.txt lists itself");
    add_file(test, "rules.txt", "steps/back.txt");
    add_file(test, "steps/back.txt", "\n\n../rules.txt");
    assert_string_equal(result_of(test, "map.tmx", NULL),
                        "steps/back.txt:3: rules.txt lists itself, by way of this list");
    memory_files_add(&test->files, "rules.txt",
                     "\xFF\xFE"
                     "a\0b\0",
                     6);
    assert_holds(result_of(test, "map.tmx", NULL), "rules.txt: it is not text in UTF-8");
    assert_holds(result_of(test, "map.tmx", "map.tmx"), "map.tmx: layer \"in\" is no input_ or output_ layer");
    DRAW_MAP(test, "rules.tmx", "input_in: a");
    assert_holds(result_of(test, "map.tmx", "rules.tmx"), "it has no layer named output_");
    DRAW_MAP(test, "rules.tmx", "input_in: a", "output: b");
    assert_holds(result_of(test, "map.tmx", "rules.tmx"), "layer \"output\" names no target");
    DRAW_MAP(test, "rules.tmx", "input_in: a", "output_in: b", "ouput_in: c");
    assert_string_equal(result_of(test, "map.tmx", "rules.tmx"), "bbc");
    ASSERT_WARNINGS(test->map, "rules.tmx: layer \"ouput_in\" is ignored");
}

/* Each of 15 lists names the next one four times, and the last names `leaf`. */
static void add_list_bomb(loading *test, const char *leaf)
{
    for (int i = 0; i < 15; i++) {
        char path[16], text[64];
        snprintf(path, sizeof path, "%d.txt", i);
        snprintf(text, sizeof text, "%d.txt\n%d.txt\n%d.txt\n%d.txt", i + 1, i + 1, i + 1, i + 1);
        add_file(test, path, i < 14 ? text : leaf);
    }
}

LOADING_TEST(rules_that_blow_up_are_refused_and_change_nothing)
{
    add_steps(test);
    add_list_bomb(test, "steps/ab.tmx");
    assert_holds(result_of(test, "map.tmx", "0.txt"), "past the limit of 65536 rules");
    test->options.limits.files = 1000;
    add_list_bomb(test, "");
    assert_holds(result_of(test, "map.tmx", "0.txt"), "the files are past the limit");

    DRAW_MAP(test, "rules.tmx", "input_in: a",
             "<objectgroup name='output_o'><object width='1e9' height='8'/></objectgroup>");
    assert_holds(result_of(test, "map.tmx", "rules.tmx"), "past the limit of 4096 cells a side");
    test->options.limits.objects = 2;
    DRAW_MAP(test, "rules.tmx", "input_in: #", "output_in: d",
             "<objectgroup name='output_o'><object x='1' y='1'/></objectgroup>");
    assert_holds(result_of(test, "map.tmx", "rules.tmx"), "the objects are past the limit");
    assert_string_equal(drawing_of(test->map, "in"), "abc");

    test->options.limits.objects = 0;
    add_file(test, "map.tmx",
             "<map orientation='orthogonal' width='1000' height='1000' tilewidth='8' tileheight='8'/>");
    DRAW_MAP(test, "rules.tmx", "input_in: 0",
             "<objectgroup name='output_o'><object width='4000' height='4000'/></objectgroup>");
    assert_holds(result_of(test, "map.tmx", "rules.tmx"), "the rule at (0, 0) keeps comparing or writing");
    assert_int_equal(test->error.code, KILIM_ERROR_LIMIT);
    assert_int_equal(kilim_map_layer_count(test->map), 0);

    test->options.limits.files = 0;
    add_list_bomb(test, "steps/ab.tmx");
    assert_holds(result_of(test, "map.tmx", "7.txt"), "its cells times the rules are past");
}

/* Whatever fails, a history leaves the map as it was. */
static bool load_and_run(const kilim_allocator *allocator, loading *test, kilim_error *error)
{
    kilim_load_options options = {.allocator = *allocator, .reader = memory_files_reader(&test->files)};
    kilim_map *map = kilim_map_load("map.tmx", &options, error);
    kilim_automap *rules = map ? kilim_automap_load(map, NULL, error) : NULL;
    kilim_history *history = rules ? kilim_history_create(map, error) : NULL;
    bool done = history && kilim_edit_automap(history, rules, NULL, error);
    if (history) assert_int_equal(kilim_map_layer_count(map), done ? 2 : 0);
    if (history) assert_int_equal(kilim_map_tileset_count(map), done);
    done = done && kilim_edit_automap(history, rules, &(kilim_automap_options){.area = {0, 0, 1, 1}}, error);
    kilim_history_destroy(history);
    kilim_map_destroy(map);
    kilim_automap_destroy(rules);
    return done;
}

LOADING_TEST(any_allocation_may_fail)
{
    add_file(test, "map.tmx", TMX_MAP "</map>");
    add_file(test, "rules.txt", "[*]\nrules.tmx");
    DRAW_MAP(test, "rules.tmx", PROPERTIES(PROPERTY("NoOverlappingOutput", "1") PROPERTY("DeleteTiles", "1")),
             "input_in: 00", "inputnot_in: .?", "output1_in: ab" OPTION("p", "v"),
             "<objectgroup name='output_o'><object id='1' name='n' x='1' y='1'><properties><property name='p' "
             "type='object' value='2'/></properties><polyline points='0,0 1,1'/></object>"
             "<object id='2' x='2' y='2'><text>t</text></object></objectgroup>");
    /* Not fail_each_allocation, since a map does without its record of changes where there is no memory for that. */
    allocation_counts counts = {0};
    for (size_t i = 1; counts.requests >= counts.fail_at; i++) {
        counts = (allocation_counts){.fail_at = i};
        kilim_allocator allocator = counting_allocator(&counts);
        if (!load_and_run(&allocator, test, &test->error)) {
            assert_int_equal(test->error.code, KILIM_ERROR_MEMORY);
            assert_true(counts.requests >= i);
        }
        assert_int_equal(counts.live_blocks, 0);
    }
    report_refusals(counts.requests);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(lists_nest_and_a_filter_ends_with_its_list),
        loading_test(the_list_beside_the_map_comes_before_the_projects),
        loading_test(mistakes_are_named),
        loading_test(rules_that_blow_up_are_refused_and_change_nothing),
        loading_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
