/* What automapping rules match and put out. support/rule_maps.h explains the letters. */
#include "support/rule_maps.h"

#include <string.h>

static void run(loading *test, uint32_t seed)
{
    kilim_automap *rules = load_with_rules(test, "rules.tmx");
    if (!rules || !kilim_map_automap(test->map, rules, &(kilim_automap_options){.seed = seed}, &test->error))
        fail_msg("%s", test->error.message);
    kilim_automap_destroy(rules);
}

/* Runs the rule map that the further arguments draw on "map.tmx", and checks a layer. */
#define CHECK(layer, expected, ...)                                  \
    do {                                                             \
        DRAW_MAP(test, "rules.tmx", __VA_ARGS__);                    \
        run(test, 0);                                                \
        assert_string_equal(drawing_of(test->map, layer), expected); \
    } while (0)

LOADING_TEST(special_tiles_and_negation)
{
    DRAW_MAP(test, "map.tmx", "in: .abcA");
    CHECK("out", ".d...", "input_in: a", "output_out: d");
    CHECK("out", ".dd..", "input_in: a", "input_in: b", "output_out: d");
    CHECK("out", "d..dd", "inputnot_in: a", "InputNot_in: b", "OUTPUT_out: d");
    CHECK("out", "d....", "input_in: 0", "output_out: d");
    CHECK("out", ".dddd", "input_in: #", "output_out: d");
    CHECK("out", "d....", "inputnot_in: #", "output_out: d");
    CHECK("out", "ddddd", "input_in: _", "output_out: d");
    CHECK("out", "d.ddd", "input_in: a", "input_in: !", "output_out: d");
    CHECK("out", "..d..", "input_in: b", "input_in: #", "output_out: d");
    CHECK("out", ".d..d", "input_in: a" OPTION("IgnoreHorizontalFlip", "true"), "output_out: d");
    CHECK("out", "ddddd", "input_absent: 0", "output_out: d");
    CHECK("out", "none", "input_absent: a", "output_out: d");
    CHECK("in", "..bcA", "input_in: a", "output_in: 0");
    CHECK("in", ".abcA", "input_in: a", "output_in: _");
}

LOADING_TEST(other_is_whatever_the_rule_does_not_look_for)
{
    DRAW_MAP(test, "map.tmx", "in: aa.ab.", "more: a..a..");
    CHECK("out", ".d.d..", "input_in: a?", "output_out: d.");
    CHECK("out", "...d..", "input_in: a?", "input_in: 0.", "output_out: d.");
    CHECK("out", "d.....", "input_in: a.", "inputnot_in: .?", "output_out: d.");
    CHECK("out", "d..d..", "input_in: ##", "input_more: a." OPTION("AutoEmpty", "1"), "output_out: d.");
    CHECK("out", "none", "input_in: a." OPTION("StrictEmpty", "yes"), "input_more: a0", "output_out: d.");
}

LOADING_TEST(any_index_may_match_and_touching_cells_are_one_rule)
{
    DRAW_MAP(test, "map.tmx", "in: abba cdcd");
    CHECK("out", "d.d. ....", "input1_in: ab", "input2_in: ba", "input3_in: ..", "output_out: d.");
    CHECK("out", ".... .c..", "input_in: a. ..", "output_out: .. .c");
    CHECK("out", "dccd ....", "<objectgroup name='// a note'/><group name='any'>", "input1_in: a..", "</group>",
          "input2_in: ..b", "output_out: d.c");
    /* The lower rule comes later, and so wins. */
    CHECK("out", "c..c ....", "input_in: ..a ... a..", "output_out: ..b ... c..");
}

LOADING_TEST(rules_see_each_other_only_in_order)
{
    DRAW_MAP(test, "map.tmx", "in: abbb");
    CHECK("in", "aabb", "input_in: ab", "output_in: .a");
    CHECK("in", "aaaa", OPTION("MatchInOrder", "true"), "input_in: ab", "output_in: .a");
    CHECK("in", "bccc", "input_in: a.b", "output_in: b.c");
    CHECK("in", "cccc", OPTION("matchinorder", "1"), "input_in: a.b", "output_in: b.c");
}

LOADING_TEST(borders)
{
    DRAW_MAP(test, "map.tmx", "in: b.ba");
    CHECK("out", "none", "input_in: a0", "output_out: d.");
    CHECK("out", "...d", OPTION("MatchOutsideMap", "true"), "input_in: a0", "output_out: dc");
    CHECK("out", "...d", OPTION("OverflowBorder", "true"), "input_in: aa", "output_out: d.");
    CHECK("out", "c..d", PROPERTIES(PROPERTY("OverflowBorder", "1") PROPERTY("WrapBorder", "1")), "input_in: ab",
          "output_out: dc");
}

#define OPTION_BOX(x, width, properties)                                                                \
    "<objectgroup name='rule_options'><object x='" x "' y='1' width='" width "' height='6'>" properties \
    "</object></objectgroup>"

LOADING_TEST(options_of_the_map_and_of_single_rules)
{
    DRAW_MAP(test, "map.tmx", "in: aaaaabb");
    CHECK("out", ".c..c..", PROPERTIES(PROPERTY("ModX", "3") PROPERTY("OffsetX", "1")), "input_in: a", "output_out: c");
    CHECK("out", ".....dd", "input_in: a.b", "output_out: c.d", OPTION_BOX("1", "6", OPTION("Disabled", "true")));
    CHECK("out", "ccccc..", OPTION("Probability", "0"), "input_in: a.b", "output_out: c.d",
          OPTION_BOX("0", "12", OPTION("Probability", "1")));
    CHECK("out", "ccccd..", "input_in: aa", "output_out: cd");
    CHECK("out", "cdcd...", OPTION("NoOverlappingOutput", "true"), "input_in: aa", "output_out: cd");
    CHECK("out", "c.c....", OPTION("NoOverlappingRules", "true"), "input_in: aa", "output_out: c_");

    DRAW_MAP(test, "map.tmx", "in: ab", "<group locked='1'>", "out: ..", "</group>", "out: ..");
    CHECK("out", "..", "input_in: a", "output_out: c");
    CHECK("out", "c.", OPTION("IgnoreLock", "true"), "input_in: a", "output_out: c");
}

LOADING_TEST(deleting_clears_the_output_under_any_input_tile)
{
    DRAW_MAP(test, "map.tmx", "in: ab.", "out: ddd",
             "<objectgroup name='things'><object id='1' x='9' y='1'/><object id='2' x='17' y='1'/></objectgroup>");
    CHECK("out", "c.d", OPTION("DeleteTiles", "true"), "input_in: a", "output_out: c",
          "<objectgroup name='output_things'/>");
    assert_null(kilim_map_find_object_by_id(test->map, 1));
    assert_non_null(kilim_map_find_object_by_id(test->map, 2));
}

LOADING_TEST(rules_with_regions_behave_as_before_tiled_1_9)
{
    DRAW_MAP(test, "map.tmx", "in: aab.a.");
    CHECK("out", ".d....", "regions: bb", "input_in: a.", "output_out: d.");
    CHECK("out", "dd..d.", "regions: bb", "input_in: a.", "inputnot_in: .c", "output_out: d.");
    CHECK("out", "..c...", "regions_input: bb", "Regions_Output: .b", "input_in: a.", "output_out: dc");
    CHECK("in", "aaa.aa", "regions: bb", "input_in: ab", "input_in: .0", "output_in: .a", OPTION("MatchInOrder", "0"));
    CHECK("in", "aaaaaa", "regions: bb", "input_in: ab", "input_in: .0", "output_in: .a");
}

static int count_in(const kilim_map *map, const char *layer, char letter)
{
    int count = 0;
    for (const char *next = drawing_of(map, layer); *next; next++) count += *next == letter;
    return count;
}

LOADING_TEST(chance_follows_the_weights_and_the_seed)
{
    add_file(test, "map.tmx", "<map orientation='orthogonal' width='60' height='50' tilewidth='8' tileheight='8'/>");
    DRAW_MAP(test, "rules.tmx", OPTION("Probability", "0.5"), "input_in: 0", "output_base: a", "output1_out: b",
             "output2_out: c" OPTION("Probability", "4"), "output3_out: .");
    run(test, 1);
    int matches = count_in(test->map, "base", 'a');
    assert_in_range(matches, 1400, 1600);
    assert_int_equal(count_in(test->map, "out", 'b') + count_in(test->map, "out", 'c'), matches);
    assert_in_range(count_in(test->map, "out", 'b'), 250, 350);
    assert_int_equal(kilim_properties_count(layer_named(test->map, "out")->properties), 0);
    char *first = strdup(drawing_of(test->map, "out"));
    run(test, 2);
    assert_string_not_equal(drawing_of(test->map, "out"), first);
    run(test, 1);
    assert_string_equal(drawing_of(test->map, "out"), first);
    free(first);

    /* With regions, the output without an index is one of the choices, and so is an empty one. */
    DRAW_MAP(test, "rules.tmx", "regions: a", "input_in: 0", "output_out: a", "output1_out: b", "output2_out: .");
    run(test, 1);
    for (const char *letter = "ab."; *letter; letter++) assert_in_range(count_in(test->map, "out", *letter), 900, 1100);
}

/* Long rows are sieved many positions at a time, and short ones are not. */
LOADING_TEST(long_rows_match_as_short_ones_do)
{
    DRAW_MAP(test, "map.tmx", "in: abc.Aabbbbbbbbbbbbbbbbbbbc.ba.cab.aAcc.b");
    CHECK("out", "d....d.........................d........", "input_in: ab", "output_out: d.");
    CHECK("out", "d...dd......................d..d..dd....", "input_in: a" OPTION("IgnoreHorizontalFlip", "1"),
          "output_out: d");
    CHECK("out", "..d.d....................d....d....ddd..", "input_in: #", "inputnot_in: a", "inputnot_in: b",
          "output_out: d");
    CHECK("out", "..dd.....................dd..dd..d..ddd.", "input1_in: c", "input2_in: 0", "output_out: d");
    CHECK("in", "aac.Aaaaaaaaaaaaaaaaaaaaac.ba.caa.aAcc.b", OPTION("MatchInOrder", "1"), "input_in: ab",
          "output_in: .a");
}

LOADING_TEST(objects_are_copied_whole_and_outlive_the_rules)
{
    add_file(test, "sign.tx",
             "<template><object name='sign' width='8' height='8'>" OPTION(
                 "from", "template") "<text fontfamily='Serif'>Keep out</text></object></template>");
    add_file(test, "game.tiled-project",
             "{'propertyTypes': [{'type': 'class', 'name': 'Trap', 'useAs': ['object'], "
             "'members': [{'name': 'damage', 'type': 'int', 'value': 3}]}]}");
    DRAW_MAP(test, "map.tmx", "in: .a.a");
    DRAW_MAP(test, "rules.tmx", "input_in: a",
             "<objectgroup name='output_things'>" OPTION(
                 "kind",
                 "furniture") "<object id='7' type='Trap' x='1' y='2'><properties><property name='link' type='class' "
                              "propertytype='Link'><properties>"
                              "<property name='to' type='object' value='8'/></properties></property></properties>"
                              "<polygon points='0,0 3,0 0,4'/></object>"
                              "<object id='8' template='sign.tx' x='0' y='0'/><object id='9' gid='2147483651' x='0' "
                              "y='8' width='8' height='8'/>"
                              "<object id='10' x='8' y='8'><point/></object></objectgroup>");
    run(test, 0);
    assert_int_equal(kilim_layer_object_count(kilim_map_find_layer(test->map, "things")), 6);
    assert_string_equal(kilim_properties_get_string(layer_named(test->map, "things")->properties, "kind", ""),
                        "furniture");
    const kilim_object_info *polygon = object_with_id(test->map, 4), *sign = object_with_id(test->map, 5);
    assert_true(polygon->x == 25 && polygon->y == 2 && polygon->point_count == 3 && polygon->points[2].y == 4);
    assert_int_equal(kilim_properties_get_int(kilim_properties_find(polygon->properties, "link")->members, "to", 0), 5);
    assert_int_equal(kilim_properties_get_int(polygon->properties, "damage", 0), 3);
    assert_int_equal(kilim_properties_count(polygon->properties), 1);
    assert_string_equal(sign->name, "sign");
    assert_string_equal(sign->text->text, "Keep out");
    assert_string_equal(sign->text->font_family, "Serif");
    assert_string_equal(kilim_properties_get_string(sign->properties, "from", ""), "template");
    assert_int_equal(kilim_object_get_cell(kilim_map_find_object_by_id(test->map, 6)), 3 | KILIM_CELL_FLIP_X);
}

LOADING_TEST(tiles_are_known_by_their_tileset_which_is_added_only_when_used)
{
    add_file(test, "other.tsx",
             "<tileset name='other' tilewidth='4' tileheight='4'><image source='sheet.png'/></tileset>");
    DRAW_MAP(test, "rules.tmx", "input_in: b.c", "output_out: c.d");
    add_file(test, "map.tmx",
             TMX_MAP "<tileset firstgid='1' source='other.tsx'/><tileset firstgid='30' name='renamed' tilewidth='8' "
                     "tileheight='8'><image source='/sheet.png'/></tileset><layer name='in' width='2' height='1'>"
                     "<data encoding='csv'>2,31</data></layer></map>");
    run(test, 0);
    assert_int_equal(kilim_map_tileset_count(test->map), 2);
    assert_int_equal(kilim_layer_get_cell(kilim_map_find_layer(test->map, "out"), 0, 0), 0);
    assert_int_equal(kilim_layer_get_cell(kilim_map_find_layer(test->map, "out"), 1, 0), 32);

    add_file(test, "map.tmx", TMX_MAP "<tileset firstgid='1' source='other.tsx'/></map>");
    run(test, 0);
    assert_int_equal(kilim_map_tileset_count(test->map), 1);
    DRAW_MAP(test, "rules.tmx", "input_in: 0", "output_out: b");
    run(test, 0);
    assert_int_equal(kilim_map_tileset_count(test->map), 2);
    assert_string_equal(kilim_tileset_get_info(kilim_map_tileset_at(test->map, 1))->name, "sheet");
    assert_int_equal(kilim_layer_get_cell(kilim_map_find_layer(test->map, "out"), 1, 0), 18);
}

LOADING_TEST(islands_far_apart_on_an_infinite_map_cost_no_more_than_their_cells)
{
    DRAW_MAP(test, "rules.tmx", "input_in: 0a", "output_out: b.");
    add_file(
        test, "map.tmx",
        "<map orientation='orthogonal' infinite='1' width='2' height='1' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='/sheet.png'/></tileset>"
        "<layer name='in' width='2' height='1'><data encoding='csv'>"
        "<chunk x='-160000000' y='0' width='1' height='1'>1</chunk><chunk x='16' y='0' width='1' height='1'>1</chunk>"
        "<chunk x='16' y='200000000' width='1' height='1'>1</chunk></data></layer></map>");
    run(test, 0);
    const kilim_layer *out = kilim_map_find_layer(test->map, "out");
    assert_int_equal(kilim_layer_get_cell(out, -160000001, 0), 2);
    assert_int_equal(kilim_layer_get_cell(out, 15, 0), 2);
    assert_int_equal(kilim_layer_get_cell(out, 15, 200000000), 2);
    assert_int_equal(kilim_map_layer_count(test->map), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(special_tiles_and_negation),
        loading_test(other_is_whatever_the_rule_does_not_look_for),
        loading_test(any_index_may_match_and_touching_cells_are_one_rule),
        loading_test(rules_see_each_other_only_in_order),
        loading_test(borders),
        loading_test(options_of_the_map_and_of_single_rules),
        loading_test(deleting_clears_the_output_under_any_input_tile),
        loading_test(rules_with_regions_behave_as_before_tiled_1_9),
        loading_test(chance_follows_the_weights_and_the_seed),
        loading_test(long_rows_match_as_short_ones_do),
        loading_test(objects_are_copied_whole_and_outlive_the_rules),
        loading_test(tiles_are_known_by_their_tileset_which_is_added_only_when_used),
        loading_test(islands_far_apart_on_an_infinite_map_cost_no_more_than_their_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
