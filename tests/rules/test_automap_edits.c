/* Automapping around an edit equals automapping afresh, and undoing it restores the very bytes. The rules are random.
 */
#include "support/dice.h"
#include "support/rule_maps.h"
#include "support/saving.h"

#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 110, /* well over the window of a run around an edit */
    HEIGHT = 12,
    RULE_MAPS = 3
};

static const char *const LAYERS[RULE_MAPS + 1] = {"in", "first", "second", "third"};

/* Two rules side by side, of up to 3x3 cells, filled from `letters`. */
static const char *random_layer(dice *d, char *text, const char *prefix, const char *target, const char *letters)
{
    char *next = text + sprintf(text, "%s_%s: ", prefix, target);
    for (int i = 0; i < 8 * 3 - 1; i++) {
        bool is_blank = i % 8 == 3 || dice_below(d, 4);
        *next++ = *(i % 8 == 7 ? " " : is_blank ? "." : &letters[dice_below(d, (int)strlen(letters))]);
    }
    *next = '\0';
    return text;
}

/* It reads the layers up to its own, which it writes. The rule map before it has cleared that. On an infinite map
 * it keeps to the floor, since rules that match emptiness would make the map grow with each run. */
static void add_random_rule_map(loading *test, dice *d, int number, bool infinite, bool may_chain)
{
    static const char *const options[] = {PROPERTY("MatchInOrder", "1"),
                                          PROPERTY("NoOverlappingOutput", "1"),
                                          PROPERTY("MatchOutsideMap", "1"),
                                          PROPERTY("OverflowBorder", "1"),
                                          PROPERTY("WrapBorder", "1"),
                                          PROPERTY("Probability", "0.6"),
                                          PROPERTY("ModX", "3") PROPERTY("OffsetX", "1"),
                                          PROPERTY("ModY", "2"),
                                          PROPERTY("AutomappingRadius", "2"),
                                          PROPERTY("DeleteTiles", "1")};
    char properties[1024], *next = properties + sprintf(properties, "<properties>"), layers[6][64], path[16],
                           objects[256];
    for (size_t i = may_chain ? 0 : 2; i < sizeof options / sizeof *options; i++)
        if (!dice_below(d, 5)) next += sprintf(next, "%s", options[i]);
    sprintf(next, "</properties>");
    const char *own = LAYERS[number + 1];
    random_layer(d, layers[0], "input", LAYERS[number], "aabb0#?");
    random_layer(d, layers[1], "inputnot", LAYERS[dice_below(d, number + 2)], "ab");
    random_layer(d, layers[2], dice_below(d, 2) ? "input2" : "input", own, "a0_");
    random_layer(d, layers[3], "output", own, "aab0_");
    random_layer(d, layers[4], "output1", own, "ab");
    random_layer(d, layers[5], "output2", own, "bc");
    sprintf(path, "%d.tmx", number);
    sprintf(objects, "<objectgroup name='output1_things'><object name='%d' x='9' y='9' width='%d'/></objectgroup>",
            number, dice_below(d, 14));
    DRAW_MAP(test, path, properties, layers[0], layers[1], layers[2], layers[3], layers[4], layers[5], objects,
             infinite ? "input_floor: aaa.aaa aaa.aaa aaa.aaa" : "",
             infinite ? "input2_floor: aaa.aaa aaa.aaa aaa.aaa" : "");
}

static kilim_map *load_random_map(loading *test, dice d, bool infinite)
{
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    char text[512];
    sprintf(text,
            "<map orientation='%s' infinite='%d' width='%d' height='%d' tilewidth='8' tileheight='8' staggeraxis='y' "
            "staggerindex='odd' hexsidelength='4'><tileset firstgid='1' tilewidth='8' tileheight='8'>"
            "<image source='/sheet.png'/></tileset></map>",
            orientations[dice_below(&d, 4)], infinite, WIDTH, HEIGHT);
    add_file(test, "map.tmx", text);
    kilim_map *map =
        kilim_map_load("map.tmx", &(kilim_load_options){.reader = memory_files_reader(&test->files)}, NULL);
    kilim_layer *in = kilim_map_add_layer(map, KILIM_LAYER_TILES, "in", NULL);
    kilim_layer *floor = kilim_map_add_layer(map, KILIM_LAYER_TILES, "floor", NULL);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_true(kilim_layer_set_cell(in, i % WIDTH, i / WIDTH, (kilim_cell)dice_below(&d, 3), NULL));
        assert_true(kilim_layer_set_cell(floor, i % WIDTH, i / WIDTH, 1, NULL));
    }
    return map;
}

static bool is_on_floor(const kilim_object_info *object)
{
    return object->x > 8 && object->y > 8 && object->x < 8 * (WIDTH - 3) && object->y < 8 * (HEIGHT - 3);
}

/* The same for the same objects in any order. Those off the floor are never deleted, and so left out. */
static uint64_t sum_of_objects(const kilim_map *map)
{
    const kilim_layer *layer = kilim_map_find_layer(map, "things");
    uint64_t sum = 0;
    for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
        const kilim_object_info *object = kilim_object_get_info(kilim_layer_object_at(layer, i));
        uint64_t key = is_on_floor(object) ? (uint64_t)(object->x * 1e6 + object->y * 1e2 + object->name[0]) : 0;
        sum += key * key * key;
    }
    return sum;
}

static void assert_same_output(const kilim_map *edited, const kilim_map *fresh, int seed)
{
    for (int i = 1; i <= RULE_MAPS; i++) {
        char *expected = strdup(drawing_of(fresh, LAYERS[i]));
        const char *found = drawing_of(edited, LAYERS[i]);
        bool are_empty = !strpbrk(found, "abc") && !strpbrk(expected, "abc");
        if (!are_empty && strcmp(found, expected) != 0) fail_msg("seed %d:\n%s\n%s", seed, found, expected);
        free(expected);
    }
    if (kilim_map_get_info(fresh)->grid.orientation <= KILIM_ISOMETRIC &&
        sum_of_objects(edited) != sum_of_objects(fresh))
        fail_msg("seed %d: the objects differ", seed);
}

static void try_edits(loading *test, int seed)
{
    dice d = {(uint64_t)seed * 7919};
    bool infinite = seed % 4 == 0;
    for (int i = 0; i < RULE_MAPS; i++) add_random_rule_map(test, &d, i, infinite, seed % 3 == 0);
    kilim_map *map = load_random_map(test, d, infinite), *fresh = load_random_map(test, d, infinite);
    kilim_automap *rules = kilim_automap_load(map, NULL, &test->error);
    kilim_history *history = kilim_history_create(map, NULL), *afresh = kilim_history_create(fresh, NULL);
    saved_text before = {0}, after = {0};
    save_text(&before, map, "map.tmx", (kilim_save_options){0});
    const kilim_automap_options whole = {.seed = (uint32_t)seed};
    assert_true(kilim_edit_automap(history, rules, &whole, &test->error));

    kilim_layer *in = kilim_map_layer_at(map, 0);
    for (int i = 0; i < 4; i++) {
        kilim_area area = {dice_below(&d, WIDTH), dice_below(&d, HEIGHT), 1, 1};
        kilim_cell cell = (kilim_layer_get_cell(in, area.x, area.y) + 1 + (kilim_cell)dice_below(&d, 2)) % 3;
        kilim_history_begin(history, "Dig");
        assert_true(kilim_edit_set_cell(history, in, (kilim_coord){area.x, area.y}, cell, NULL));
        assert_true(
            kilim_edit_automap(history, rules, &(kilim_automap_options){whole.seed, area, i % 2 ? in : NULL}, NULL));
        kilim_history_end(history);

        assert_true(kilim_layer_set_cell(kilim_map_layer_at(fresh, 0), area.x, area.y, cell, NULL));
        kilim_history_begin(afresh, "");
        assert_true(kilim_edit_automap(afresh, rules, &whole, NULL));
        assert_same_output(map, fresh, seed);
        assert_true(kilim_history_cancel(afresh, NULL));
    }
    while (kilim_history_undo(history, NULL)) continue;
    assert_string_equal(save_text(&after, map, "map.tmx", (kilim_save_options){0}), before.text);

    saved_text_clear(&before);
    saved_text_clear(&after);
    kilim_history_destroy(history);
    kilim_history_destroy(afresh);
    kilim_automap_destroy(rules);
    kilim_map_destroy(map);
    kilim_map_destroy(fresh);
}

LOADING_TEST(around_an_edit_equals_afresh_and_undoing_restores_the_bytes)
{
    DRAW_MAP(test, "clear.tmx", OPTION("DeleteTiles", "1"), "input_floor: .", "<objectgroup name='output_things'/>");
    DRAW_MAP(test, "erase.tmx", "input_in: _", "output_first: 0", "output_second: 0", "output_third: 0");
    add_file(test, "rules.txt", "clear.tmx\nerase.tmx\n0.tmx\n1.tmx\n2.tmx");
    const char *asked = getenv("KILIM_SEEDS");
    for (int seed = 1; seed <= (asked ? strtol(asked, NULL, 10) : 60); seed++) try_edits(test, seed);
}

LOADING_TEST(what_an_edit_cannot_reach_stays_as_it_is)
{
    DRAW_MAP(test, "map.tmx", "in: aaaaaaaa", "out: dddddddd", "other: ........");
    DRAW_MAP(test, "rules.tmx", OPTION("DeleteTiles", "1"), "input_in: aa", "output_out: .b",
             "<objectgroup name='output_things'><object x='1' y='1'/></objectgroup>");
    kilim_automap *rules = load_with_rules(test, "rules.tmx");
    kilim_history *history = kilim_history_create(test->map, NULL);
    kilim_automap_options options = {.area = {3, 0, 1, 1}, .layer = kilim_map_find_layer(test->map, "out")};
    assert_true(kilim_edit_automap(history, rules, &options, NULL));
    assert_null(kilim_history_get_undo_name(history));

    options.layer = kilim_map_find_layer(test->map, "in");
    for (int i = 0; i < 2; i++) { /* the second time changes nothing, and so makes no step */
        assert_true(kilim_edit_automap(history, rules, &options, NULL));
        assert_string_equal(drawing_of(test->map, "out"), "dddbbddd");
        assert_true(object_with_id(test->map, 1)->x == 17 && object_with_id(test->map, 2)->x == 25);
    }
    assert_string_equal(kilim_history_get_undo_name(history), "Automap");
    assert_true(kilim_history_undo(history, NULL));
    assert_null(kilim_history_get_undo_name(history));
    kilim_history_destroy(history);
    kilim_automap_destroy(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(around_an_edit_equals_afresh_and_undoing_restores_the_bytes),
        loading_test(what_an_edit_cannot_reach_stays_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
