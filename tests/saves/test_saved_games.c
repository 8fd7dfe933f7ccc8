/* Which files and maps a saved game refuses, which changes to a map's files it outlasts, and what it costs. */
#include "support/counting_allocator.h"
#include "support/same_map.h"
#include "support/saved_games.h"
#include "support/temp_folder.h"

#include <stdio.h>
#include <string.h>

#define SHEET(gid, name) \
    "<tileset firstgid='" gid "' name='" name "' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>"
#define GROUND(cells) "<layer id='1' name='ground' width='2' height='1'><data encoding='csv'>" cells "</data></layer>"
#define THINGS(objects) "<objectgroup id='2' name='things'>" objects "</objectgroup>"
#define CHEST(loot) \
    "<object id='1' name='chest' x='4'><properties><property name='loot' value='" loot "'/></properties></object>"
#define COIN "<object id='2' name='coin'/>"
#define LEVEL TMX_MAP SHEET("1", "land") GROUND("1,2") THINGS(CHEST("gold") COIN) "</map>"

static kilim_map *load_as(loading *test, const char *path, const char *text)
{
    add_file(test, path, text);
    return load_fresh(test, path);
}

/* Destroys the map. */
static kilim_saved_game *save(kilim_map *map)
{
    kilim_error error;
    kilim_saved_game *game = kilim_saved_game_create(map, "hp=3", 4, &error);
    if (!game) fail_msg("%s", error.message);
    kilim_map_destroy(map);
    return game;
}

static void apply(const kilim_saved_game *game, kilim_map *map)
{
    kilim_error error;
    if (!kilim_saved_game_apply(game, map, &error)) fail_msg("%s", error.message);
}

static const kilim_properties *properties_of(const kilim_map *map, const char *name)
{
    return kilim_object_get_info(kilim_map_find_object(map, name))->properties;
}

/* Digs a cell, opens the chest, takes the coin, and drops a key that the chest refers to. */
static kilim_saved_game *play_level(loading *test)
{
    kilim_map *map = load_as(test, "level.tmx", LEVEL);
    assert_true(kilim_layer_set_cell(kilim_map_find_layer(map, "ground"), 0, 0, 4 | KILIM_CELL_FLIP_X, NULL));
    assert_true(kilim_object_remove(kilim_map_find_object(map, "coin")));
    kilim_object *key = kilim_layer_add_tile_object(kilim_map_find_layer(map, "things"), 3, 1, 2, NULL);
    kilim_property opened = {"key", .type = KILIM_PROPERTY_OBJECT, .integer = kilim_object_get_info(key)->id};
    assert_true(kilim_object_set_property(kilim_map_find_object(map, "chest"), &opened, NULL));
    return save(map);
}

LOADING_TEST(it_outlasts_changes_to_what_the_player_has_not_touched)
{
    kilim_saved_game *game = play_level(test);
    kilim_map *map =
        load_as(test, "level.tmx",
                TMX_MAP SHEET("1", "new") SHEET("11", "land") "<imagelayer id='3' name='sky'/>" GROUND("11,1")
                    THINGS("<object id='3' name='sign'/>" COIN CHEST("gems")) "</map>");
    apply(game, map);
    const kilim_layer *ground = kilim_map_find_layer(map, "ground"), *things = kilim_map_find_layer(map, "things");
    assert_int_equal(kilim_layer_get_cell(ground, 0, 0), 14 | KILIM_CELL_FLIP_X);
    assert_int_equal(kilim_layer_get_cell(ground, 1, 0), 1);
    assert_int_equal(kilim_map_layer_count(map), 3);
    assert_int_equal(kilim_layer_object_count(things), 3);
    assert_null(kilim_map_find_object(map, "coin"));
    assert_string_equal(kilim_properties_get_string(properties_of(map, "chest"), "loot", ""), "gems");
    assert_int_equal(kilim_properties_get_int(properties_of(map, "chest"), "key", 0), 4); /* the sign has taken 3 */
    assert_int_equal(kilim_object_get_cell(kilim_map_find_object_by_id(map, 4)), 13);
    kilim_map_destroy(map);

    map = load_as(test, "renamed.tmx", LEVEL);
    apply(game, map);
    kilim_map_destroy(map);
    kilim_saved_game_destroy(game);
}

LOADING_TEST(a_map_that_it_does_not_fit_stays_as_it_was)
{
    static const struct {
        const char *path, *text, *cause;
    } cases[] = {
        {"other.tmx", TMX_MAP SHEET("1", "land") GROUND("1,3") THINGS(CHEST("gold") COIN) "</map>",
         "it is for another map than \"other\""},
        {"level.tmx", "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'/>",
         "\"level\" had 2x1 cells of 8x8 pixels, and now has 3x1 of 8x8"},
        {"level.tmx", "<map orientation='isometric' width='2' height='1' tilewidth='8' tileheight='8'/>",
         "\"level\" has another kind of grid now"},
        {"level.tmx", TMX_MAP SHEET("1", "land") THINGS(CHEST("gold") COIN) "</map>",
         "\"level\" has no layer \"ground\" any more"},
        {"level.tmx", TMX_MAP SHEET("1", "land") GROUND("1,2") THINGS(COIN) "</map>",
         "\"level\" has no object 1 any more"},
        {"level.tmx", TMX_MAP SHEET("1", "land") GROUND("3,2") THINGS(CHEST("gold") COIN) "</map>",
         "cell (0, 0) of the layer \"ground\" in \"level\" is not the one that the game changed"},
        {"level.tmx", TMX_MAP SHEET("1", "sea") GROUND("1,2") THINGS(CHEST("gold") COIN) "</map>",
         "\"level\" has no tileset \"land\"; load or add what the game had first"},
        {"level.tmx",
         TMX_MAP
         "<tileset firstgid='1' name='land' tilewidth='4' tileheight='4'><image source='sheet.png'/></tileset>" GROUND(
             "1,2") THINGS(CHEST("gold") COIN) "</map>",
         "the tileset \"land\" had 2 columns, and now has 4"},
    };
    kilim_saved_game *game = play_level(test);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        kilim_map *map = load_as(test, cases[i].path, cases[i].text), *fresh = load_fresh(test, cases[i].path);
        assert_false(kilim_saved_game_apply(game, map, &test->error));
        assert_int_equal(test->error.code, KILIM_ERROR_MISMATCH);
        assert_string_equal(test->error.message + strlen("the saved game does not fit: "), cases[i].cause);
        assert_same_map(fresh, map);
        kilim_map_destroy(fresh);
        kilim_map_destroy(map);
    }
    kilim_saved_game_destroy(game);
}

LOADING_TEST(changes_are_not_made_twice)
{
    kilim_saved_game *game = play_level(test);
    kilim_map *map = load_fresh(test, "level.tmx");
    apply(game, map);
    assert_false(kilim_saved_game_apply(game, map, &test->error));
    assert_non_null(strstr(test->error.message, "fresh load"));
    assert_int_equal(kilim_layer_object_count(kilim_map_find_layer(map, "things")), 2);
    kilim_map_destroy(map);
    kilim_saved_game_destroy(game);
}

LOADING_TEST(every_damaged_file_is_refused)
{
    kilim_saved_game *game = play_level(test);
    const kilim_saved_game_info *info = kilim_saved_game_get_info(game);
    uint8_t bytes[512];
    assert_true(info->size < 200);
    for (size_t i = 0; i < info->size * 9; i++) {
        memcpy(bytes, info->bytes, info->size);
        size_t size = i % 9 == 8 ? i / 9 : info->size;
        bytes[i / 9] ^= (uint8_t)(1 << i % 9);
        assert_null(kilim_saved_game_load_memory(bytes, size, NULL, &test->error));
        assert_int_equal(test->error.code, KILIM_ERROR_FORMAT);
    }
    assert_null(kilim_saved_game_load("level.tmx", &test->options, &test->error));
    assert_string_equal(test->error.message, "level.tmx: it is no saved game");
    kilim_saved_game_destroy(game);
}

LOADING_TEST(later_sections_are_passed_over_if_they_may_be)
{
    kilim_saved_game *game = play_level(test);
    size_t size, file_size;
    uint8_t *sections = unpack_sections(game, &size), more[512];
    memcpy(more, sections, size);
    for (int is_needed = 0; is_needed < 2; is_needed++) {
        memcpy(more + size, (const uint8_t[]){is_needed ? 'S' : 's', 'N', 'O', 'W', 1, 0, 0, 0, 'x'}, 9);
        uint8_t *file = pack_sections(more, size + 9, &file_size);
        kilim_saved_game *later = kilim_saved_game_load_memory(file, file_size, NULL, &test->error);
        assert_int_equal(later == NULL, is_needed);
        kilim_saved_game_destroy(later);
        free(file);
    }
    assert_string_equal(test->error.message, "the saved game needs a later release of Kilim, for its section \"SNOW\"");
    free(sections);
    kilim_saved_game_destroy(game);
}

static bool holds(const uint8_t *bytes, size_t size, const char *text)
{
    for (size_t i = 0; i + strlen(text) <= size; i++)
        if (memcmp(bytes + i, text, strlen(text)) == 0) return true;
    return false;
}

static kilim_map *load_from_folder(loading *test, const char *folder, const kilim_image **image)
{
    char path[64];
    snprintf(path, sizeof path, "%s/sheet.png", folder);
    memory_files_add_plain_png(&test->files, path, 16, 16, (kilim_color){(uint8_t)folder[1], 0, 0, 255});
    snprintf(path, sizeof path, "%s/level.tmx", folder);
    kilim_map *map = load_as(test, path, LEVEL);
    *image = kilim_tileset_get_info(kilim_map_tileset_at(map, 0))->image;
    return map;
}

LOADING_TEST(it_holds_no_paths_and_goes_through_a_file)
{
    const kilim_image *image;
    kilim_map *map = load_from_folder(test, "/first", &image);
    assert_true(kilim_map_set_wrap(map, true, false, NULL));
    assert_true(kilim_layer_set_image(kilim_map_add_layer(map, KILIM_LAYER_IMAGE, "poster", NULL), image));
    assert_true(kilim_map_set_property(
        map, &(kilim_property){"music", .type = KILIM_PROPERTY_FILE, .text = "/first/a.ogg"}, NULL));
    kilim_saved_game *game = save(map);
    size_t size;
    uint8_t *sections = unpack_sections(game, &size);
    assert_false(holds(sections, size, "first") || holds(sections, size, ".png") || holds(sections, size, ".tmx"));
    free(sections);

    temp_path folder = temp_folder_create(), path = temp_folder_path(&folder, "slot.sav");
    assert_true(kilim_saved_game_save(game, path.text, NULL));
    kilim_saved_game_destroy(game);
    game = kilim_saved_game_load(path.text, NULL, NULL);
    temp_folder_remove(&folder);
    assert_string_equal(kilim_saved_game_get_info(game)->data, "hp=3");
    assert_int_equal(kilim_saved_game_get_info(game)->data_size, 4);
    assert_string_equal(kilim_saved_game_get_info(game)->map_name, "level");
    map = load_from_folder(test, "/second", &image);
    apply(game, map);
    assert_true(kilim_map_get_info(map)->wrap_x);
    assert_ptr_equal(layer_named(map, "poster")->image, image);
    assert_string_equal(kilim_properties_get_string(kilim_map_get_info(map)->properties, "music", ""), "/second/a.ogg");
    kilim_map_destroy(map);
    kilim_saved_game_destroy(game);
}

static kilim_map *generate(int side, const kilim_allocator *allocator)
{
    kilim_map_desc desc = {{KILIM_ISOMETRIC, side, side, .tile_width = 16, .tile_height = 8}, .allocator = *allocator};
    kilim_map *map = kilim_map_create(&desc, NULL);
    uint32_t pixels[2] = {0xFF0000FF, 0xFF00FF00};
    kilim_image *image = kilim_map_add_image(map, &(kilim_pixels){pixels, 2, 1, 8, 0}, 0, NULL);
    assert_non_null(kilim_map_add_tileset(map, &(kilim_tileset_desc){image, .tile_width = 1, .tile_height = 1}, NULL));
    kilim_layer *ground = kilim_map_add_layer(map, KILIM_LAYER_TILES, "ground", NULL);
    kilim_layer *things = kilim_map_add_layer(map, KILIM_LAYER_OBJECTS, "things", NULL);
    kilim_pattern grass = {{0, 0, 1, 1}, &(kilim_cell){1}};
    assert_true(kilim_layer_fill_rectangle(ground, (kilim_area){0, 0, side, side}, &grass, NULL));
    for (int i = 0; i < side * 8; i++)
        assert_non_null(kilim_layer_add_scenery(things, image, (kilim_area){0}, i, 0, NULL));
    assert_true(kilim_map_set_property(map, &(kilim_property){"seed", .text = "7"}, NULL));
    assert_true(kilim_map_set_terrain(map, NULL, NULL));
    assert_null(kilim_saved_game_create(map, NULL, 0, NULL));
    assert_true(kilim_map_set_baseline(map, NULL));
    return map;
}

TEST(its_cost_follows_the_changes_and_not_the_map)
{
    size_t bytes[2], requests[2];
    for (int i = 0; i < 2; i++) {
        allocation_counts counts = {0};
        kilim_allocator allocator = counting_allocator(&counts);
        kilim_map *map = generate(i ? 512 : 32, &allocator), *fresh = generate(i ? 512 : 32, &allocator);
        kilim_layer *things = kilim_map_layer_at(map, 1);
        for (int x = 0; x < 30; x++) assert_true(kilim_layer_set_cell(kilim_map_layer_at(map, 0), x, 20, 2, NULL));
        for (int x = 1; x < 30; x++) assert_true(kilim_layer_set_cell(kilim_map_layer_at(map, 0), x, 20, 1, NULL));
        assert_true(kilim_map_raise_land(map, (kilim_area){5, 5, 1, 1}, NULL, NULL));
        assert_true(kilim_object_move_to(kilim_layer_object_at(things, 9), 1, 2));
        assert_true(kilim_object_remove(kilim_layer_object_at(things, 3)));
        assert_true(kilim_map_remove_property(map, "seed", NULL));
        requests[i] = counts.requests;
        kilim_saved_game *game = kilim_saved_game_create(map, NULL, 0, NULL);
        requests[i] = counts.requests - requests[i];
        bytes[i] = kilim_saved_game_get_info(game)->size;
        apply(game, fresh);
        assert_same_map(map, fresh);
        kilim_saved_game_destroy(game);
        kilim_map_destroy(fresh);
        kilim_map_destroy(map);
        assert_int_equal(counts.live_blocks, 0);
    }
    assert_true(bytes[1] < bytes[0] + 12 && bytes[1] < 200);
    assert_int_equal(requests[1], requests[0]);
}

LOADING_TEST(what_automapping_puts_out_is_saved)
{
    add_file(
        test, "rules.tmx",
        TMX_MAP SHEET("1", "land") "<layer name='input_ground' width='2' height='1'><data encoding='csv'>1,0</data>"
                                   "</layer><objectgroup name='output_signs'><object id='1' x='1' y='1' width='4' "
                                   "height='4'><text bold='1'>Hi"
                                   "</text></object><object id='2' x='1' y='1'><polygon points='0,0 3,1 "
                                   "1,3'/></object></objectgroup></map>");
    kilim_map *map = load_as(test, "level.tmx", LEVEL), *fresh = load_fresh(test, "level.tmx");
    kilim_automap *rules = kilim_automap_load(map, "rules.tmx", NULL);
    assert_true(kilim_map_automap(map, rules, NULL, NULL));
    kilim_automap_destroy(rules);
    assert_int_equal(kilim_layer_object_count(kilim_map_find_layer(map, "signs")), 2);
    kilim_saved_game *game = kilim_saved_game_create(map, NULL, 0, NULL);
    apply(game, fresh);
    assert_same_map(map, fresh);
    kilim_saved_game_destroy(game);
    kilim_map_destroy(fresh);
    kilim_map_destroy(map);
}

static void stream_at(kilim_map *world, double x)
{
    kilim_error error;
    if (!kilim_world_stream(world, &(kilim_rect){x, 0, 1, 1}, 1, &error)) fail_msg("%s", error.message);
}

static kilim_layer *ground_at(kilim_map *world, double x)
{
    stream_at(world, x);
    assert_int_equal(kilim_map_member_count(world), 1);
    return kilim_map_find_layer(world, "ground");
}

static kilim_map *open_world(loading *test, const char *text)
{
    add_file(test, "all.world", text);
    return kilim_world_open("all.world", &test->options, &(kilim_stream_options){.memory = 1}, NULL);
}

#define MEMBER(name, x) "{'fileName':'" name ".tmx', 'x':" x ", 'y':0, 'width':16, 'height':8}"

LOADING_TEST(a_streamed_world_saves_the_maps_that_have_left)
{
    add_file(test, "west.tmx", LEVEL);
    add_file(test, "east.tmx", LEVEL);
    kilim_map *world =
        open_world(test, "{'type':'world', 'maps':[" MEMBER("west", "0") "," MEMBER("east", "9000") "]}");
    assert_true(kilim_layer_set_cell(ground_at(world, 0), 0, 0, 3, NULL));
    assert_true(kilim_layer_set_cell(ground_at(world, 9000), 1, 0, 4, NULL));
    assert_int_equal(kilim_layer_get_cell(ground_at(world, 0), 0, 0), 3);
    kilim_saved_game *game = save(world);

    /* The second saved game is made while neither map has been loaded, and the east has moved. */
    for (int i = 0; i < 2; i++) {
        world = open_world(test, "{'type':'world', 'maps':[" MEMBER("west", "0") "," MEMBER("east", "5000") "]}");
        apply(game, world);
        kilim_saved_game_destroy(game);
        game = kilim_saved_game_create(world, NULL, 0, NULL);
        assert_int_equal(kilim_layer_get_cell(ground_at(world, 5000), 1, 0), 4);
        assert_int_equal(kilim_layer_get_cell(ground_at(world, 0), 0, 0), 3);
        kilim_map_destroy(world);
    }
    world = load_fresh(test, "all.world");
    apply(game, world);
    assert_int_equal(kilim_layer_get_cell(kilim_map_layer_at(kilim_map_member_at(world, 1), 0), 1, 0), 4);
    kilim_map_destroy(world);

    world = open_world(test, "{'type':'world', 'maps':[" MEMBER("west", "0") "]}");
    assert_false(kilim_saved_game_apply(game, world, &test->error));
    assert_string_equal(test->error.message, "the saved game does not fit: \"all\" has no map \"east\" at (5000, 0)");
    assert_int_equal(kilim_layer_get_cell(ground_at(world, 0), 0, 0), 1);
    kilim_map_destroy(world);
    kilim_saved_game_destroy(game);
}

LOADING_TEST(a_map_stays_while_its_changes_need_its_new_tileset)
{
    add_file(test, "west.tmx", LEVEL);
    kilim_map *world = open_world(test, "{'type':'world', 'maps':[" MEMBER("west", "0") "]}");
    kilim_layer *ground = ground_at(world, 0);
    kilim_map *west = kilim_map_member_at(world, 0);
    assert_non_null(kilim_map_add_tileset(
        west, &(kilim_tileset_desc){.image = kilim_map_load_image(west, "sheet.png", NULL)}, NULL));
    assert_true(kilim_layer_set_cell(ground, 0, 0, 5, NULL));
    stream_at(world, 9000);
    assert_int_equal(kilim_map_member_count(world), 1);
    kilim_map_destroy(world);
}

/* Never make this file anew: it stands for those that players have. */
LOADING_TEST(a_file_of_version_1_opens)
{
    kilim_saved_game *game = kilim_saved_game_load(KILIM_TESTS "/saves/version1.sav", NULL, &test->error);
    if (!game) fail_msg("%s", test->error.message);
    kilim_map *map = kilim_map_load(KILIM_TESTS "/saves/version1.tmx", NULL, NULL);
    kilim_map *expected = kilim_map_load(KILIM_TESTS "/saves/version1-played.tmx", NULL, NULL);
    apply(game, map);
    assert_same_map(expected, map);
    assert_string_equal(kilim_saved_game_get_info(game)->data, "hp=3");
    kilim_map_destroy(expected);
    kilim_map_destroy(map);
    kilim_saved_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(it_outlasts_changes_to_what_the_player_has_not_touched),
        loading_test(a_map_that_it_does_not_fit_stays_as_it_was),
        loading_test(changes_are_not_made_twice),
        loading_test(every_damaged_file_is_refused),
        loading_test(later_sections_are_passed_over_if_they_may_be),
        loading_test(it_holds_no_paths_and_goes_through_a_file),
        cmocka_unit_test(its_cost_follows_the_changes_and_not_the_map),
        loading_test(what_automapping_puts_out_is_saved),
        loading_test(a_streamed_world_saves_the_maps_that_have_left),
        loading_test(a_map_stays_while_its_changes_need_its_new_tileset),
        loading_test(a_file_of_version_1_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
