/* LDtk's rules, one feature at a time, on a level of 4x3 cells. */
#include "rules/ldtk_random.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

/* The parts of a project that a test spells out. A text that holds members ends with a comma. */
typedef struct project {
    const char *version;    /* NULL: 1.5.3 */
    const char *groups;     /* of the IntGrid "G" */
    const char *values;     /* NULL: all 0 */
    const char *definition; /* more members of G's */
    const char *instance;   /* more members of G in the level */
    const char *fields;     /* of the level */
    const char *paint;      /* the tiles of the layer "P" */
} project;

#define RULES(rules) "{'uid':50, 'rules':[" rules "]}"
#define RULE(uid, members) "{'uid':" #uid ", " members "}"
#define ON(value) "'size':1, 'pattern':[" #value "], "
#define GIVES(id) "'tileRectsIds':[[" #id "]]"
#define LEFT_IS(value) "'size':3, 'pattern':[0,0,0, " #value ",0,0, 0,0,0], "
#define BAKED(x, y, source, rule, cell) "{'px':[" #x "," #y "], 'src':[" source "], 'd':[" #rule "," #cell "]}"

static const char *or_else(const char *text, const char *fallback)
{
    return text ? text : fallback;
}

/* "sheet.png" has four tiles, of which 3 is opaque. The values 2 and 3 are in the group with uid 1. */
static const char *spell(project p)
{
    static char text[1 << 16];
    snprintf(text, sizeof text,
             "{'jsonVersion':'%s', 'defs':{'tilesets':[{'uid':1, 'identifier':'G', 'relPath':'sheet.png', 'pxWid':16,"
             "  'tileGridSize':8, 'cachedPixelData':{'opaqueTiles':'0001'}}],"
             "'layers':[{'uid':10, '__type':'Tiles', 'gridSize':8}, {%s 'uid':11, 'identifier':'G', '__type':'IntGrid',"
             "  'gridSize':8, 'intGridValues':[{'value':1, 'identifier':'wall'}, {'value':2, 'groupUid':1},"
             "  {'value':3, 'groupUid':1}], 'autoRuleGroups':[%s]}]},"
             "'levels':[{'identifier':'A', 'iid':'a', 'pxWid':32, 'pxHei':24, 'fieldInstances':[%s], 'layerInstances':["
             "{'__identifier':'P', '__type':'Tiles', '__gridSize':8, '__cWid':4, '__cHei':3, '__tilesetDefUid':1,"
             "  'layerDefUid':10, 'gridTiles':[%s]},"
             "{%s '__identifier':'G', '__type':'IntGrid', '__gridSize':8, '__cWid':4, '__cHei':3, '__tilesetDefUid':1,"
             "  'layerDefUid':11, 'seed':1234500, 'intGridCsv':[%s]}]}]}",
             or_else(p.version, "1.5.3"), or_else(p.definition, ""), p.groups, or_else(p.fields, ""),
             or_else(p.paint, ""), or_else(p.instance, ""), or_else(p.values, "0,0,0,0, 0,0,0,0, 0,0,0,0"));
    return text;
}

static kilim_map *load(loading *test, project p, bool reruns)
{
    add_file(test, "map", spell(p));
    test->options.level = "A";
    test->options.rerun_rules = reruns;
    kilim_map_destroy(test->map);
    if (!(test->map = kilim_map_load("map", &test->options, &test->error))) fail_msg("%s", test->error.message);
    return test->map;
}

/* Row by row, a tile's id, or for a flipped tile 0 the letter x, y or z (both). */
static const char *picture(const kilim_map *map, const char *name)
{
    static char text[256];
    const kilim_layer *layer = kilim_map_find_layer(map, name);
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    char *next = text;
    for (int y = 0; y < grid->height; y++, *next++ = '/') {
        for (int x = 0; x < grid->width; x++) {
            kilim_cell cell = kilim_layer_get_cell(layer, x, y);
            int flips = (cell & KILIM_CELL_FLIP_X ? 1 : 0) + (cell & KILIM_CELL_FLIP_Y ? 2 : 0);
            *next++ = ".0123xyz"[flips ? 4 + flips : (int)cell];
        }
    }
    next[-1] = 0;
    return text;
}

#define assert_gives(expected, ...) \
    assert_string_equal(picture(load(test, (project){__VA_ARGS__}, true), "G.tiles1"), expected)
#define assert_shows(name, expected) assert_string_equal(picture(test->map, name), expected)

static void set_value(loading *test, int x, int y, int value)
{
    kilim_layer *layer = kilim_map_find_layer(test->map, "G.values");
    assert_true(kilim_layer_set_cell(layer, x, y, kilim_layer_find_value_cell(layer, value), NULL));
}

TEST(the_hash_rounds_as_javascript_does)
{
    assert_int_equal(kl_ldtk_random(1, (kilim_coord){0, 0}, 100), 92);
    assert_int_equal(kl_ldtk_random(9999999, (kilim_coord){255, 255}, 100), 71);
    assert_int_equal(kl_ldtk_random(4242, (kilim_coord){17, 9}, 7), 5);
    assert_int_equal(kl_ldtk_random(1234567, (kilim_coord){3, 5}, (int64_t)1 << 31), 384026524);
}

TEST(noise_passes_about_half_of_the_cells_in_patches)
{
    int passed = 0, borders = 0;
    for (int i = 0, last = 0; i < 10000; i++) {
        int column = i % 100, row = i / 100,
            passes = kl_ldtk_noise(7, (kilim_point){column * 0.13, row * 0.13}, 2) >= 0;
        passed += passes;
        borders += passes != last;
        last = passes;
    }
    assert_in_range(passed, 4200, 5800);
    assert_in_range(borders, 500, 2500);
    assert_true(kl_ldtk_noise(7, (kilim_point){3, 4}, 3) == 0);
}

LOADING_TEST(patterns_test_values_groups_and_anything)
{
    const char *values = "0,1,2,3, 0,0,0,0, 0,0,0,0";
    assert_gives("..0./..../....", .groups = RULES(RULE(1, ON(2) GIVES(0))), .values = values);
    assert_gives("..00/..../....", .groups = RULES(RULE(1, ON(2000) GIVES(0))), .values = values);
    assert_gives(".0../..../....", .groups = RULES(RULE(1, ON(1000) GIVES(0))), .values = values);
    assert_gives("00../0000/0000", .groups = RULES(RULE(1, ON(-2000) GIVES(0))), .values = values);
    assert_gives(".000/..../....", .groups = RULES(RULE(1, ON(1000001) GIVES(0))), .values = values);
    assert_gives("0.../0000/0000", .groups = RULES(RULE(1, ON(-1000001) GIVES(0))), .values = values);
}

LOADING_TEST(cells_outside_the_level_fail_unless_they_are_given_a_value)
{
    assert_gives(".000/.000/.000", .groups = RULES(RULE(1, LEFT_IS(-1) GIVES(0))));
    assert_gives("0000/0000/0000", .groups = RULES(RULE(1, LEFT_IS(-1) "'outOfBoundsValue':0, " GIVES(0))));

    /* Since 1.5, LDtk tries a rule only near a value that it asks for. */
    const char *rules = RULES(RULE(1, LEFT_IS(1) "'outOfBoundsValue':1, " GIVES(0)));
    assert_gives("0.../0.../0...", .groups = rules, .version = "1.4.1");
    assert_gives("..../..../....", .groups = rules);
    set_value(test, 3, 2, 1);
    assert_shows("G.tiles1", "0.../0.../0...");
}

LOADING_TEST(rules_keep_to_their_lattice)
{
    assert_gives(".0.0/..../.0.0", .groups = RULES(RULE(1, ON(0) "'xModulo':2, 'xOffset':1, 'yModulo':2, " GIVES(0))));
    assert_gives("..../..../0000", .groups = RULES(RULE(1, ON(0) "'yModulo':3, 'yOffset':2, " GIVES(0))));
    assert_gives("0.0./.0.0/0.0.", .groups = RULES(RULE(1, ON(0) "'xModulo':2, 'checker':'Horizontal', " GIVES(0))));
    assert_gives("0.0./..../.0.0", .groups = RULES(RULE(1, ON(0) "'yModulo':3, 'checker':'Vertical', " GIVES(0))));
}

LOADING_TEST(each_variant_that_fits_gives_a_tile_since_1_3)
{
    const char *values = "1,0,1,0, 0,0,0,0, 0,0,0,0", *rules = RULES(RULE(1, LEFT_IS(1) "'flipX':true, " GIVES(0)));
    assert_gives(".0.0/..../....", .groups = rules, .values = values);
    assert_shows("G.tiles2", ".x../..../....");
    assert_gives(".0.0/..../....", .groups = rules, .values = values, .version = "1.2.5");
    assert_null(kilim_map_find_layer(test->map, "G.tiles2"));
    assert_gives("z.y./..../x.0.", .values = "0,0,0,0, 0,1,0,0, 0,0,0,0",
                 .groups = RULES(RULE(1, "'size':3, 'pattern':[1,0,0,0,0,0,0,0,0], 'flipX':1, 'flipY':1, " GIVES(0))));
}

LOADING_TEST(a_break_or_an_opaque_tile_closes_a_cell)
{
    assert_gives("1030/0000/0000", .values = "1,2,3,0, 0,0,0,0, 0,0,0,0",
                 .groups = RULES(RULE(1, ON(1) "'breakOnMatch':true, " GIVES(1)) "," RULE(2, ON(2) GIVES(2)) "," RULE(
                     3, ON(3) GIVES(3)) "," RULE(4, ON(0) "'active':false, " GIVES(3)) "," RULE(5, ON(0) GIVES(0))));
    assert_shows("G.tiles2", ".2../..../....");
}

LOADING_TEST(stamps_hang_on_their_pivots)
{
    const char *values = "0,0,0,0, 0,1,0,0, 0,0,0,0";
    assert_gives("01../23../....", .values = values,
                 .groups = RULES(RULE(1, ON(1) "'tileMode':'Stamp', 'pivotX':1, 'pivotY':1, 'tileIds':[0,1,2,3]")));
    assert_gives("..../..01/....", .values = values, .definition = "'tilePivotX':1,",
                 .groups = RULES(RULE(1, ON(1) "'tileMode':'Stamp', 'tileRectsIds':[[0,1]]")));
    assert_gives("..../..../....", .values = values,
                 .groups = RULES(RULE(
                     1, ON(1) "'tileXOffset':3, 'tileRandomYMin':-2, 'tileRandomYMax':-2, 'alpha':0.5, " GIVES(2))));
    const kilim_object_info *loose =
        kilim_object_get_info(kilim_layer_object_at(kilim_map_find_layer(test->map, "G.loose1"), 0));
    assert_true(loose->x == 11 && loose->y == 14 && loose->opacity == 0.5 && loose->tile->id == 2);
}

static bool group_applies(loading *test, const char *members, const char *biomes, const char *optional)
{
    char groups[256], fields[256], instance[64];
    snprintf(groups, sizeof groups, "{%s 'uid':50, 'rules':[" RULE(1, ON(0) GIVES(0)) "]}", members);
    snprintf(fields, sizeof fields, "{'__identifier':'B', '__type':'%s', 'defUid':7, '__value':%s}",
             biomes && *biomes == '[' ? "Array<LocalEnum.B>" : "LocalEnum.B", or_else(biomes, ""));
    snprintf(instance, sizeof instance, "'optionalRules':[%s],", optional);
    project p = {
        .groups = groups, .definition = "'biomeFieldUid':7,", .instance = instance, .fields = biomes ? fields : NULL};
    return *picture(load(test, p, true), "G.tiles1") == '0';
}

LOADING_TEST(groups_are_optional_or_for_some_biomes)
{
    assert_false(group_applies(test, "'active':false,", NULL, ""));
    assert_false(group_applies(test, "'isOptional':true,", NULL, "49"));
    assert_true(group_applies(test, "'isOptional':true,", NULL, "49, 50"));

    const char *any = "'requiredBiomeValues':['Ice','Cave'], 'isOptional':true,";
    assert_true(group_applies(test, any, "'Cave'", ""));
    assert_true(group_applies(test, any, "['Sand','Ice']", ""));
    assert_false(group_applies(test, any, "'Sand'", "50"));
    assert_false(group_applies(test, any, "null", "50"));
    assert_true(group_applies(test, any, NULL, "50"));
    const char *all = "'requiredBiomeValues':['Ice','Cave'], 'biomeRequirementMode':1,";
    assert_false(group_applies(test, all, "['Sand','Ice']", ""));
    assert_true(group_applies(test, all, "['Cave','Sand','Ice']", ""));
}

LOADING_TEST(the_tiles_of_another_layer_keep_rules_out)
{
    assert_gives("0.00/0000/00.0", .groups = RULES(RULE(1, ON(0) GIVES(0))),
                 .definition = "'autoTilesKilledByOtherLayerUid':10,",
                 .paint = "{'px':[8,0], 'src':[0,0]}, {'px':[16,16], 'src':[0,0], 'a':0.5}");
    kilim_layer *paint = kilim_map_find_layer(test->map, "P.tiles1");
    assert_true(kilim_layer_fill_rectangle(paint, (kilim_area){0, 0, 4, 3},
                                           &(kilim_pattern){{0, 0, 1, 1}, &(kilim_cell){1}}, NULL));
    assert_shows("G.tiles1", "..../..../....");
    assert_true(kilim_layer_write_cells(paint, (kilim_area){0, 0, 4, 3}, (kilim_cell[12]){1}, NULL));
    assert_shows("G.tiles1", ".000/0000/00.0");
}

LOADING_TEST(stale_tiles_stay_until_an_edit_comes_near_and_return_with_its_undoing)
{
    const project stale = {.groups = RULES(RULE(1, LEFT_IS(1) GIVES(0))),
                           .values = "1,0,0,0, 0,0,0,0, 0,0,0,0",
                           .instance =
                               "'autoLayerTiles':[" BAKED(24, 16, "8,8", 99, 11) "," BAKED(8, 0, "8,0", 1, 1) "],"};
    load(test, stale, false);
    assert_shows("G.tiles1", ".1../..../...3");
    set_value(test, 1, 1, 1);
    assert_shows("G.tiles1", ".0../..0./...3");
    set_value(test, 1, 1, 0);
    assert_shows("G.tiles1", ".1../..../...3");
    load(test, stale, true);
    assert_shows("G.tiles1", ".0../..../....");
}

LOADING_TEST(noise_is_learned_from_the_baked_tiles)
{
    /* At a scale of 1, Kilim's own noise passes everywhere. */
    const project noisy = {.groups = RULES(RULE(1, ON(1000001) "'perlinActive':true, 'perlinScale':1, " GIVES(0))),
                           .values = "1,1,0,0, 0,0,0,0, 0,0,0,0",
                           .instance = "'autoLayerTiles':[" BAKED(8, 0, "8,8", 1, 1) "],"};
    load(test, noisy, true);
    assert_shows("G.tiles1", ".0../..../....");
    for (int x = 0; x < 3; x++) set_value(test, x, 0, 2);
    assert_shows("G.tiles1", ".00./..../....");
}

LOADING_TEST(one_edit_changes_art_collision_and_paths_and_is_one_step)
{
    add_file(test, "map",
             spell((project){.groups = RULES(RULE(1, ON(1) GIVES(0))),
                             .values = "0,1,0,0, 0,0,0,0, 0,0,0,0",
                             .instance = "'autoLayerTiles':[" BAKED(8, 0, "0,0", 1, 1) "],"}));
    test->map = kilim_map_load("map", &test->options, NULL);
    kilim_map *level = kilim_map_member_at(test->map, 0);
    kilim_layer *values = kilim_map_find_layer(level, "G.values");
    kilim_collider *walls =
        kilim_collider_create(level, &(kilim_collider_desc){.layer = values, .property = "wall"}, NULL);
    kilim_history *history = kilim_history_create(level, NULL);
    kilim_pathfinder *finder = kilim_pathfinder_create(level, NULL);
    const kilim_path_desc way = {.to = {2, 0}, .collider = walls};
    kilim_hit hit;
    assert_int_equal(kilim_pathfinder_find(finder, &way, NULL)->cell_count, 5);
    assert_true(kilim_edit_set_cell(history, values, (kilim_coord){1, 0}, 0, NULL));
    assert_string_equal(picture(level, "G.tiles1"), "..../..../....");
    assert_false(kilim_collider_cast_ray(walls, (kilim_point){4, 4}, (kilim_point){20, 4}, &hit));
    assert_int_equal(kilim_pathfinder_find(finder, &way, NULL)->cell_count, 3);
    assert_true(kilim_history_undo(history, NULL));
    assert_string_equal(picture(level, "G.tiles1"), ".0../..../....");
    assert_true(kilim_collider_cast_ray(walls, (kilim_point){4, 4}, (kilim_point){20, 4}, &hit));
    assert_int_equal(kilim_pathfinder_find(finder, &way, NULL)->cell_count, 5);
    assert_null(kilim_history_get_undo_name(history));

    /* The rules rest while the level has another size. */
    assert_true(kilim_edit_resize(history, 5, 3, (kilim_coord){1, 0}, NULL));
    assert_true(kilim_edit_set_cell(history, values, (kilim_coord){2, 0}, 0, NULL));
    assert_string_equal(picture(level, "G.tiles1"), "..0../...../.....");
    assert_true(kilim_history_undo(history, NULL) && kilim_history_undo(history, NULL));
    assert_true(kilim_edit_set_cell(history, values, (kilim_coord){1, 0}, 0, NULL));
    assert_string_equal(picture(level, "G.tiles1"), "..../..../....");
    kilim_history_destroy(history);
    kilim_pathfinder_destroy(finder);
    kilim_collider_destroy(walls);
}

LOADING_TEST(a_new_level_has_the_given_values_and_the_art_of_the_rules)
{
    const project model = {.groups = RULES(RULE(1, ON(1) GIVES(1)) "," RULE(2, ON(2) "'tileIds':[0,1,2,3]")),
                           .paint = "{'px':[0,0], 'src':[0,0]}",
                           .instance = "'autoLayerTiles':[" BAKED(8, 0, "8,8", 1, 1) "],"};
    int values[] = {1, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2, 2};
    kilim_new_level cave = {.width = 6, .height = 2, .values = values, .name = "Cave"};
    test->options.new_level = &cave;
    assert_string_equal(kilim_map_get_info(load(test, model, false))->name, "Cave");
    assert_shows("P.tiles1", "....../......");
    char expected[] = "1....1/......";
    for (cave.seed = 0; cave.seed < 3; cave.seed++) {
        for (int x = 0; x < 6; x++)
            expected[7 + x] =
                (char)('0' + kl_ldtk_random((cave.seed ? cave.seed : 1234500) + 2, (kilim_coord){x, 1}, 4));
        assert_string_equal(picture(load(test, model, false), "G.tiles1"), expected);
    }
    set_value(test, 4, 0, 1);
    assert_memory_equal(picture(test->map, "G.tiles1"), "1...11", 6);
    fail_each_allocation_of(test, "map");

    values[7] = 4;
    assert_refused(test, spell(model), KILIM_ERROR_ARGUMENT, "map:1: layer \"G\" defines no value 4, as at (1, 1)");
    cave.layer = "P";
    assert_refused(test, spell(model), KILIM_ERROR_ARGUMENT, "map:1: the project has no IntGrid named \"P\"");
    cave = (kilim_new_level){.width = 0, .height = 3};
    assert_refused(test, spell(model), KILIM_ERROR_ARGUMENT, "map:1: a new level cannot have 0x3 cells");
    cave = (kilim_new_level){.width = 5000, .height = 5000};
    assert_refused(test, spell(model), KILIM_ERROR_LIMIT, "map:1: rules run on at most 16777216 cells");
    assert_refused(test, TMX_START "</map>", KILIM_ERROR_ARGUMENT, "map:1: a new level needs an LDtk project");
}

/* Rules that cannot run are an error where they are asked for, and otherwise leave the baked tiles as they are. */
static void assert_bad_rules(loading *test, const char *groups, kilim_error_code code, const char *cause)
{
    const project p = {.groups = groups, .instance = "'autoLayerTiles':[" BAKED(8, 0, "8,8", 1, 1) "],"};
    char message[256];
    snprintf(message, sizeof message, "map:1: edits will not redo the tiles of layer \"G\": %s", cause);
    ASSERT_WARNINGS(load(test, p, false), message);
    set_value(test, 1, 0, 1);
    assert_shows("G.tiles1", ".3../..../....");
    test->options.rerun_rules = true;
    snprintf(message, sizeof message, "map:1: %s", cause);
    assert_refused(test, spell(p), code, message);
}

LOADING_TEST(bad_rules_and_rules_that_blow_up_are_refused)
{
    assert_bad_rules(test, RULES(RULE(7, "'size':3, 'pattern':[1], " GIVES(0))), KILIM_ERROR_FORMAT,
                     "rule 7 needs an odd");
    assert_bad_rules(test, RULES(RULE(7, "'size':11, " GIVES(0))), KILIM_ERROR_LIMIT, "size is 11");
    assert_bad_rules(test, RULES(RULE(7, ON(0) "'xModulo':0, " GIVES(0))), KILIM_ERROR_FORMAT, "xModulo is 0");
    assert_bad_rules(test, RULES(RULE(7, ON(0) "'tileRectsIds':[1]")), KILIM_ERROR_FORMAT, "\"tileRectsIds\" must be");

    char groups[1 << 14];
    int size = snprintf(groups, sizeof groups, "{'rules':[{" ON(0) "'flipX':true, 'tileMode':'Stamp', 'tileIds':[0");
    for (int i = 0; i < 2048; i++) size += snprintf(groups + size, sizeof groups - (size_t)size, ",0");
    snprintf(groups + size, sizeof groups - (size_t)size, "]}]}");
    assert_bad_rules(test, groups, KILIM_ERROR_LIMIT, "the rules of layer \"G\" could give a cell 4098 tiles");

    test->options.limits.rule_steps = 100000;
    test->options.new_level = &(kilim_new_level){.width = 200, .height = 200};
    assert_refused(test, spell((project){.groups = RULES(RULE(1, ON(0) GIVES(0)))}), KILIM_ERROR_LIMIT,
                   "map: running the rules is");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_rounds_as_javascript_does),
        cmocka_unit_test(noise_passes_about_half_of_the_cells_in_patches),
        loading_test(patterns_test_values_groups_and_anything),
        loading_test(cells_outside_the_level_fail_unless_they_are_given_a_value),
        loading_test(rules_keep_to_their_lattice),
        loading_test(each_variant_that_fits_gives_a_tile_since_1_3),
        loading_test(a_break_or_an_opaque_tile_closes_a_cell),
        loading_test(stamps_hang_on_their_pivots),
        loading_test(groups_are_optional_or_for_some_biomes),
        loading_test(the_tiles_of_another_layer_keep_rules_out),
        loading_test(stale_tiles_stay_until_an_edit_comes_near_and_return_with_its_undoing),
        loading_test(noise_is_learned_from_the_baked_tiles),
        loading_test(one_edit_changes_art_collision_and_paths_and_is_one_step),
        loading_test(a_new_level_has_the_given_values_and_the_art_of_the_rules),
        loading_test(bad_rules_and_rules_that_blow_up_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
