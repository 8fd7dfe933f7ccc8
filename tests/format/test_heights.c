#include "base/input.h"
#include "support/built_land.h"
#include "support/counting_allocator.h"
#include "support/loading.h"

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

LOADING_TEST(what_is_wrong_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {MAP(INT("terrain", 2)), "map:2: kilim:terrain is version 2; this Kilim reads version 1"},
        {MAP(TEXT("terrain", "1")), "map:2: kilim:terrain is of type string; it must be int"},
        {MAP(TEXT("heights", "2x1 " HILL)), "map:2: kilim:heights needs its version"},
        {MAP(VERSION TEXT("heights", "1x2 " HILL)),
         "map:3: kilim:heights is for a map of 1x2 cells, but this one has 2x1"},
        {MAP(VERSION TEXT("heights", "")), "map:3: kilim:heights does not begin with a size, such as 2x1"},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRmZGQCAAAeAAk=")),
         "map:3: kilim:heights has an impossible step: corner (1, 0) is at height 1 and corner (2, 0) at 3"},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRiZAQAABIABg==")), "map:3: kilim:heights holds fewer values"},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRiZGRiAAAAIgAI")), "map:3: kilim:heights holds more values"},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRiZGQCAAAa")), "map:3: kilim:heights is damaged or cut short"},
        {MAP(VERSION TEXT("heights", "2x1 eJxjYGRiZGQCAAAaAAk=")), "map:3: kilim:heights is damaged or cut short"},
        {MAP(VERSION TEXT("heights", "2x1 0,1,2,1,1,2")), "map:3: kilim:heights is not base64"},
        {MAP(VERSION TEXT("foundations", "2x1 " HILL)), "map:3: kilim:foundations holds more values"},
        {MAP(VERSION INT("level_height", 5)), "map:3: kilim:level_height is 5; it must be from 1 to 4"},
        {MAP(VERSION INT("water_level", 256)), "map:3: kilim:water_level is 256; it must be from 0 to 255"},
        {MAP_OF("orientation='staggered' width='2' height='1'", VERSION, ""), "map:2: land needs a finite isometric"},
        {MAP_OF(ISOMETRIC " infinite='1'", VERSION, ""), "map:2: land needs a finite isometric"},
    };
    for (size_t i = 0; i < KL_COUNT(cases); i++) assert_refused(test, cases[i][0], KILIM_ERROR_FORMAT, cases[i][1]);
    assert_refused(test, MAP_OF("orientation='isometric' width='99999' height='99999'", VERSION, ""), KILIM_ERROR_LIMIT,
                   "map:2: the map is 99999x99999, and land is at most 16384 cells a side");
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
        loading_test(what_is_wrong_is_named_with_its_line),
        loading_test(saving_survives_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
