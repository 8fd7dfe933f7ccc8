#include "base/input.h"
#include "support/built_land.h"
#include "support/counting_allocator.h"
#include "support/loading.h"
#include "support/saving.h"

#include <stdlib.h>

/* Each property has a line of its own, from line 2. */
#define MAP_OF(attributes, properties, rest) \
    "<map tilewidth='8' tileheight='8' " attributes "><properties>" properties "</properties>" rest "</map>"
#define ISOMETRIC "orientation='isometric' width='2' height='1'"
#define MAP(properties) MAP_OF(ISOMETRIC, properties, "")
#define TEXT(name, value) "\n<property name='kilim:" name "' value='" value "'/>"
#define INT(name, value) "\n<property name='kilim:" name "' type='int' value='" #value "'/>"
#define VERSION INT("terrain", 1)
#define SHEET(gid, name) \
    "<tileset firstgid='" #gid "' name='" name "' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>"

#define HILL "eJxjYGRiZGQCAAAaAAg="   /* 0 1 2, 1 1 2 */
#define FOUNDATION "eJxjYAYAAAUABA==" /* 0 3 */
#define WATER INT("water_tile", 3) TEXT("water_tileset", "sea")
#define WHOLE                                                                                                  \
    VERSION TEXT("heights", "2x1 " HILL) TEXT("foundations", "2x1 " FOUNDATION) INT("level_height", 3)         \
        INT("water_level", 1) WATER "<property name='kilim:foundation_color' type='color' value='#ff102030'/>" \
                                    "<property name='title' value='Hill'/>"

static bool collect(void *bytes, const void *more, size_t count)
{
    return kl_bytes_append(bytes, &(kilim_allocator){0}, more, count);
}

/* Into the file `path`, which it then loads. */
static kilim_map *save_and_load(loading *test, const kilim_map *map, const char *path)
{
    kl_bytes bytes = {0};
    assert_true(kilim_map_write(map, path, NULL, collect, &bytes, NULL));
    memory_files_add(&test->files, path, bytes.items, bytes.count);
    free(bytes.items);
    return load_file(test, path);
}

LOADING_TEST(the_documented_form_becomes_land_and_leaves_no_properties)
{
    kilim_map *map = load_text(test, MAP_OF(ISOMETRIC, WHOLE, SHEET(1, "sea")));
    uint8_t heights[6];
    assert_true(kilim_map_read_heights(map, heights, NULL));
    assert_memory_equal(heights, ((const uint8_t[]){0, 1, 2, 1, 1, 2}), sizeof heights);
    assert_false(kilim_map_get_land(map, 0, 0).has_foundation);
    assert_int_equal(kilim_map_get_land(map, 1, 0).foundation_height, 3);
    const kilim_terrain_desc *desc = kilim_map_get_terrain(map);
    assert_true(desc->level_height == 3 && desc->water_level == 1 && desc->water_tile == 4);
    assert_color(desc->foundation_color, 0xff102030);
    assert_land_is_sound(map);
    assert_int_equal(kilim_properties_count(kilim_map_get_info(map)->properties), 1);
    assert_true(fail_each_allocation_of(test, "map") > 10);

    kilim_map_remove_terrain(map);
    assert_null(kilim_map_get_terrain(save_and_load(test, map, "flat.tmx")));
    assert_int_equal(kilim_map_get_terrain(load_text(test, MAP(VERSION)))->level_height, 2);
    assert_int_equal(
        kilim_map_get_corner_height(load_text(test, MAP(VERSION TEXT("heights", " 2x1&#10;" HILL " "))), 2, 0), 2);
}

LOADING_TEST(random_land_survives_both_formats)
{
    dice d = {7};
    for (int round = 0; round < 12; round++) {
        int width = 1 + dice_below(&d, 50), height = 1 + dice_below(&d, 50);
        kilim_map_desc desc = land_desc(width, height);
        kilim_map *map = kilim_map_create(&desc, NULL);
        build_random_land(map, &d, dice_below(&d, 244));
        kilim_terrain_desc settings = {1 + dice_below(&d, 16), dice_below(&d, 256), 0, {1, 2, 3, (uint8_t)round}};
        assert_true(kilim_map_set_terrain(map, &settings, NULL));
        for (int i = 0; i < round; i++)
            assert_true(
                kilim_map_add_foundation(map, (kilim_area){dice_below(&d, width), dice_below(&d, height), 1, 1}, NULL));
        assert_same_land(save_and_load(test, map, "land.tmx"), map);
        assert_same_land(save_and_load(test, test->map, "land.tmj"), map);
        assert_land_is_sound(test->map);
        kilim_map_destroy(map);
    }
}

LOADING_TEST(the_water_tile_outlasts_renumbering_namesakes_and_a_missing_tileset)
{
    kilim_map *map = load_text(test, MAP_OF(ISOMETRIC, VERSION WATER, SHEET(1, "new") SHEET(5, "sea") SHEET(9, "sea")));
    assert_int_equal(kilim_map_get_terrain(map)->water_tile, 8);
    assert_true(kilim_map_set_terrain(map, &(kilim_terrain_desc){.water_tile = 10}, NULL));
    assert_int_equal(kilim_map_get_terrain(save_and_load(test, map, "second.tmx"))->water_tile, 10);

    map = load_text(test, MAP_OF(ISOMETRIC, VERSION WATER, "<tileset firstgid='1' source='sea.tsx'/>"));
    assert_int_equal(kilim_map_get_terrain(map)->water_tile, 0);
    assert_string_equal(kilim_map_warning_at(map, 1)->message,
                        "map:3: the water is plain blue, since the map has no tileset \"sea\" with a tile 3");
    add_file(test, "sea.tsx", SHEET(1, "sea"));
    assert_int_equal(kilim_map_get_terrain(save_and_load(test, map, "again.tmx"))->water_tile, 4);
}

LOADING_TEST(what_is_wrong_is_a_warning_and_a_save_keeps_it)
{
    static const struct {
        const char *text, *warning, *kept;
        bool has_land;
    } cases[] = {
        {MAP(INT("terrain", 2)), "map:2: ignored kilim:terrain, which is version 2; this Kilim reads version 1", "'2'",
         false},
        {MAP(TEXT("terrain", "1")), "map:2: ignored kilim:terrain, which is of type string; it must be int",
         "terrain' value='1'", false},
        {MAP(TEXT("heights", "2x1 " HILL)), "map:2: ignored kilim:heights, which needs its version", HILL, false},
        {MAP(VERSION TEXT("heights", "hills")), "map:3: ignored kilim:heights, which does not begin with a size",
         "'hills'", true},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRmZGQCAAAeAAk=")),
         "map:3: ignored kilim:heights, which has an impossible step: corner (1, 0) is at height 1", "AAAeAAk=", true},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRiZAQAABIABg==")), "map:3: ignored kilim:heights, which holds fewer",
         "BIABg==", true},
        {MAP(VERSION TEXT("heights", "16000x16000 " HILL)), "map:3: ignored kilim:heights, which holds fewer", HILL,
         true},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRiZGRiAAAAIgAI")), "map:3: ignored kilim:heights, which holds more",
         "IgAI", true},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRiZGQCAAAa")), "map:3: ignored kilim:heights, which is damaged",
         "CAAAa'", true},
        {MAP(VERSION TEXT("heights", "2x1 0,1,2")), "map:3: ignored kilim:heights, which is not base64", "0,1,2", true},
        {MAP(VERSION TEXT("foundations", "2x1 " HILL)), "map:3: ignored kilim:foundations, which holds more", HILL,
         true},
        {MAP(VERSION TEXT("foundations", "1x2 " FOUNDATION)), "map:3: ignored kilim:foundations, which is for 1x2",
         FOUNDATION, true},
        {MAP(VERSION INT("level_height", 5)), "map:3: ignored kilim:level_height, which is 5; it must be from 1 to 4",
         "'5'", true},
        {MAP(VERSION INT("water_level", 256)), "map:3: ignored kilim:water_level, which is 256", "'256'", true},
        {MAP(VERSION TEXT("water_tile", "160")), "map:3: ignored kilim:water_tile, which is of type string", "'160'",
         true},
        {MAP(VERSION TEXT("foundation_color", "grey")), "map:3: ignored kilim:foundation_color, which is of type",
         "'grey'", true},
        {MAP_OF("orientation='staggered' width='2' height='1'", WHOLE, ""),
         "map:2: ignored kilim:terrain, which does not suit", HILL, false},
        {MAP_OF(ISOMETRIC " infinite='1'", WHOLE, ""), "map:2: ignored kilim:terrain, which does not suit", HILL,
         false},
        {MAP_OF("orientation='isometric' width='99999' height='1'", WHOLE, ""), "map:2: ignored kilim:terrain", HILL,
         false},
    };
    saved_text saved = {0};
    for (size_t i = 0; i < KL_COUNT(cases); i++) {
        kilim_map *map = load_text(test, cases[i].text);
        ASSERT_WARNINGS(map, cases[i].warning);
        assert_int_equal(kilim_map_warning_at(map, 0)->kind, KILIM_WARNING_BAD_VALUE);
        assert_int_equal(kilim_map_get_terrain(map) != NULL, cases[i].has_land);
        map = save_and_load(test, map, "copy.tmj");
        assert_int_equal(kilim_map_warning_count(map), 1);
        assert_holds(save_text(&saved, map, "copy.tmx", (kilim_save_options){0}), cases[i].kept);
    }
    saved_text_clear(&saved);
}

LOADING_TEST(land_replaces_a_wrong_property_only_with_a_warning)
{
    kilim_map *map = load_text(test, MAP(INT("terrain", 7)));
    assert_true(kilim_map_raise_land(map, (kilim_area){0, 0, 1, 1}, NULL, NULL));
    saved_text saved = {0};
    save_text(&saved, map, "copy.tmx", (kilim_save_options){0});
    assert_holds(saved.warnings, "replaced the map");
    saved_text_clear(&saved);
    assert_int_equal(kilim_map_get_corner_height(save_and_load(test, map, "copy.tmx"), 0, 0), 1);
}

static void assert_top_row(const kilim_map *map, const char *expected)
{
    char row[16] = "";
    for (int x = 0; x <= kilim_map_get_info(map)->grid.width; x++)
        row[x] = (char)('0' + kilim_map_get_corner_height(map, x, 0));
    assert_string_equal(row, expected);
    assert_land_is_sound(map);
}

#define LAND VERSION TEXT("heights", "2x1 " HILL) TEXT("foundations", "2x1 " FOUNDATION)
#define RESIZED(width, rest) MAP_OF("orientation='isometric' height='1' width='" #width "'", LAND, rest)
#define MARKER(x) \
    "<objectgroup name='kilim:land'><object name='kilim:land' x='" #x "' y='0' width='16' height='8'/></objectgroup>"

LOADING_TEST(heights_follow_the_marker_that_tiled_moves_in_a_resize)
{
    saved_text saved = {0}, again = {0};
    kilim_map *map = load_text(test, RESIZED(2, ""));
    assert_holds(save_text(&saved, map, "copy.tmx", (kilim_save_options){0}),
                 "name='kilim:land' x='0' y='0' width='16' height='8'");
    map = save_and_load(test, save_and_load(test, map, "copy.tmj"), "copy.tmx");
    assert_int_equal(kilim_map_layer_count(map), 0);
    assert_string_equal(save_text(&again, map, "copy.tmx", (kilim_save_options){0}), saved.text);
    saved_text_clear(&saved);
    saved_text_clear(&again);

    assert_top_row(load_text(test, RESIZED(5, MARKER(16))), "000122");
    assert_int_equal(kilim_map_get_land(test->map, 3, 0).foundation_height, 3);
    assert_int_equal(kilim_map_warning_count(test->map) + kilim_map_layer_count(test->map), 0);
    assert_true(fail_each_allocation_of(test, "map") > 10);
    assert_top_row(load_text(test, RESIZED(1, "<group>" MARKER(-8) "</group>")), "12");
    assert_top_row(load_text(test, RESIZED(2, MARKER(8))), "001");
}

LOADING_TEST(without_a_marker_the_place_is_a_guess_until_someone_says)
{
    kilim_map *map = load_text(
        test, RESIZED(4, "<layer width='4' height='1'><data encoding='csv'>0,1,1,0</data></layer>" SHEET(1, "a")));
    ASSERT_WARNINGS(map, "map:3: the heights are for 2x1 cells and the map has 4x1, so they were put at cell (1, 0)");
    assert_top_row(map, "00122");
    assert_true(fail_each_allocation_of(test, "map") > 10);

    /* What the guess cuts off is still there after a save. */
    map = save_and_load(test, load_text(test, RESIZED(1, "")), "copy.tmj");
    assert_top_row(map, "01");
    assert_int_equal(kilim_map_get_unplaced_heights(map).width, 2);
    kilim_history *history = kilim_history_create(map, NULL);
    assert_true(kilim_edit_place_heights(history, (kilim_coord){-1, 0}, NULL));
    assert_top_row(map, "12");
    assert_int_equal(kilim_map_get_unplaced_heights(map).width, 0);
    assert_true(kilim_history_undo(history, NULL));
    kilim_history_destroy(history);
    assert_false(kilim_map_place_heights(map, (kilim_coord){INT32_MIN, 0}, NULL));
    assert_true(kilim_map_place_heights(map, (kilim_coord){-1, 0}, NULL));
    map = save_and_load(test, map, "copy.tmx");
    assert_top_row(map, "12");
    assert_int_equal(kilim_map_get_land(map, 0, 0).foundation_height, 3);
    assert_int_equal(kilim_map_warning_count(map), 0);

    map = load_text(test, RESIZED(3, ""));
    assert_true(kilim_map_lower_land(map, (kilim_area){3, 0, 1, 1}, NULL, NULL));
    assert_top_row(save_and_load(test, map, "copy.tmx"), "0121");
}

static bool discard(void *user, const void *bytes, size_t count)
{
    (void)user, (void)bytes, (void)count;
    return true;
}

static bool load_and_save(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    kilim_load_options options = ((loading *)context)->options;
    options.allocator = *allocator;
    kilim_map *map = kilim_map_load("map", &options, error);
    bool saved = map && kilim_map_write(map, "copy.tmx", NULL, discard, NULL, error);
    kilim_map_destroy(map);
    return saved;
}

LOADING_TEST(saving_survives_any_failed_allocation)
{
    add_file(test, "map", MAP_OF(ISOMETRIC, WHOLE, SHEET(1, "sea")));
    assert_true(fail_each_allocation(load_and_save, test) > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(the_documented_form_becomes_land_and_leaves_no_properties),
        loading_test(random_land_survives_both_formats),
        loading_test(the_water_tile_outlasts_renumbering_namesakes_and_a_missing_tileset),
        loading_test(what_is_wrong_is_a_warning_and_a_save_keeps_it),
        loading_test(land_replaces_a_wrong_property_only_with_a_warning),
        loading_test(heights_follow_the_marker_that_tiled_moves_in_a_resize),
        loading_test(without_a_marker_the_place_is_a_guess_until_someone_says),
        loading_test(saving_survives_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
