/* A save keeps what was read or says what it cannot, and what it writes loads again. */
#include "base/memory.h"
#include "support/loading.h"
#include "support/saving.h"
#include "support/temp_folder.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static saved_text saved;

/* Saves the test's map to that path, loads it from there, and gives the text. */
static const char *convert(loading *test, const char *path)
{
    memory_files_add_text(&test->files, path, save_text(&saved, test->map, path, (kilim_save_options){0}));
    load_file(test, path);
    return saved.text;
}

static int tear_down(void **state)
{
    (void)state;
    saved_text_clear(&saved);
    return 0;
}

LOADING_TEST(urls_stay_and_are_no_files)
{
#define FILE_PROPERTY(value) "<property name='p' type='file' value='" value "'/>"
    test->options.audit = true;
    add_file(test, "to/do:1", "");
    load_text(test, TMX_MAP "<properties>" FILE_PROPERTY("gs2://a/../b") FILE_PROPERTY("Bank:/Steps\\Wet")
                        FILE_PROPERTY("git+ssh://h/r") FILE_PROPERTY("mailto:x") FILE_PROPERTY("file:///x%20y")
                            FILE_PROPERTY("to/do:1") "</properties></map>");
    assert_int_equal(kilim_map_warning_count(test->map), 0);
    const char *text = convert(test, "to/copy.tmx");
    static const char *const kept[] = {"'gs2://a/../b'", "'Bank:/Steps\\Wet'", "'git+ssh://h/r'",
                                       "'mailto:x'",     "'file:///x%20y'",    "'./do:1'"};
    for (size_t i = 0; i < KL_COUNT(kept); i++) assert_holds(text, kept[i]);
    assert_holds(convert(test, "copy.tmx"), "'to/do:1'");
}

LOADING_TEST(an_image_may_be_a_file_url)
{
    memory_files_add_plain_png(&test->files, "/my art/é.png", 4, 4, (kilim_color){.a = 255});
    load_text(test, TMX_MAP "<imagelayer name='a'><image source='file:///my%20art/%C3%A9.png'/></imagelayer></map>");
    assert_holds(convert(test, "to/copy.tmx"), "source='file:///my%20art/%C3%A9.png'");
    assert_non_null(layer_named(test->map, "a")->image);
}

LOADING_TEST(a_layer_of_an_unknown_type_is_kept_whole)
{
    load_text(test, JSON_START
              "'layers':[{'data':[7, '8', 9.0, -1.5, [2], 'x', 3], 'type':'fog'},"
              "{'data':'text', 'chunks':[{'data':{'a':1}}], 'type':'fog'},"
              "{'layers':[{'data':[11, 12], 'type':'tilelayer', 'width':2, 'height':1}], 'type':'folder'}]}");
    assert_true(fail_each_allocation_of(test, "map") > 10);
    const char *text = convert(test, "copy.tmj");
    assert_holds(text, "[7,'8',9.0, -1.5, [2], 'x', 3]");
    assert_holds(text, "'data':'text'");
    assert_holds(text, "'a':1");
    assert_holds(text, "[11,12]");
    assert_string_equal(saved.warnings, "");
}

LOADING_TEST(a_sheet_keeps_its_stated_size)
{
#define SHEET(columns, size)                                                                                          \
    TMX_MAP "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' " columns "><image source='sheet.png' " size \
            "/></tileset></map>"
    load_text(test, SHEET("tilecount='3' columns='1'", "width='8' height='24'"));
    assert_holds(convert(test, "copy.tmj"), "'imagewidth':8");
    assert_holds(convert(test, "copy.tmx"), "tilecount='3' columns='1'");
    assert_holds(saved.text, "width='8' height='24'");
    ASSERT_WARNINGS(test->map, "copy.tmx:3: tileset \"t\" was saved with 1 columns, but its image has 2");
    assert_int_equal(kilim_map_find_tile(test->map, 2)->source.x, 8);

    load_text(test, SHEET("", "width='16' height='8'")); /* more rows leave the ids as they are */
    assert_holds(convert(test, "copy.tmx"), "width='16' height='8'");
    assert_int_equal(kilim_map_warning_count(test->map), 0);
}

LOADING_TEST(a_malformed_number_is_a_warning_and_is_kept)
{
#define OBJECT(rest) TMX_START "<objectgroup><object id='1' " rest "</object></objectgroup></map>"
#define PROPERTY(rest) OBJECT("><properties><property name='p' " rest "</property></properties>")
    static const char *const cases[][2] = {
        {OBJECT("x='inf'>"), "x='inf'"},
        {OBJECT("y='2e12'>"), "y='2000000000000'"},
        {OBJECT("width='3,5' height='2'>"), "width='3,5'"},
        {OBJECT("gid='1' height='NaN'>"), "height='NaN'"},
        {OBJECT("rotation='90deg'>"), "rotation='90deg'"},
        {OBJECT("visible='yes'>"), "visible='yes'"},
        {OBJECT("gid='-1'>"), "gid='-1'"},
        {OBJECT("><text pixelsize='big'>a</text>"), "pixelsize='big'"},
        {PROPERTY("type='int' value='0x10'>"), "value='0x10'"},
        {PROPERTY("type='float'>2,5"), "value='2,5'"},
        {PROPERTY("type='bool' value='no'>"), "value='no'"},
        {PROPERTY("type='object' value='door'>"), "value='door'"},
    };
    for (size_t i = 0; i < KL_COUNT(cases); i++) {
        ASSERT_WARNINGS(load_text(test, cases[i][0]), "map:2: ignored a value: ");
        assert_int_equal(kilim_map_warning_at(test->map, 0)->kind, KILIM_WARNING_BAD_VALUE);
        convert(test, "copy.tmj");
        assert_holds(convert(test, "copy.tmx"), cases[i][1]);
    }
    ASSERT_WARNINGS(load_text(test, OBJECT("><polygon points='0,0 nan,1'/>")), "map:2: ignored a value: the points");
    assert_holds(convert(test, "copy.tmx"), "points='0,0 nan,1'");

    load_text(test, OBJECT("x='nan' y='nan'>"));
    assert_true(kilim_object_move_to(kilim_map_find_object_by_id(test->map, 1), 3, 4));
    assert_holds(convert(test, "copy.tmx"), "x='3' y='4'");
}

LOADING_TEST(a_nul_in_json_is_kept)
{
    load_text(test, JSON_MAP "'class':'a\\u0000b', 'k\\u0000ey':1}");
    assert_holds(convert(test, "copy.tmj"), "'a\\u0000b'");
    assert_holds(saved.text, "'k\\u0000ey':1");
    convert(test, "copy.tmx");
    assert_holds(saved.warnings, "replaced the character U+0000");
    load_text(test, JSON_MAP "'class':'\\ufdd0'}");
    assert_holds(convert(test, "copy.tmj"), "'\\ufdd0'");
}

LOADING_TEST(every_properties_element_counts)
{
    load_text(test, TMX_MAP "<properties><property name='a' value='1'/></properties><group/>"
                            "<properties/><properties><property name='b' value='2'/></properties></map>");
    convert(test, "copy.tmx");
    assert_string_equal(saved.warnings, "");
    assert_int_equal(kilim_properties_count(kilim_map_get_info(test->map)->properties), 2);
}

LOADING_TEST(a_doctype_and_processing_instructions_are_kept_or_named)
{
    load_text(test, "<!DOCTYPE map SYSTEM 'map.dtd' [<!ENTITY a 'b'>]><?style sheet?>" TMX_MAP "<?end?></map>");
    assert_holds(convert(test, "copy.tmx"), "<!DOCTYPE map SYSTEM 'map.dtd'>\n<?style sheet?>\n<map");
    assert_holds(saved.text, "<?end?>\n</map>");
    assert_holds(saved.warnings, "s declarations in the map");
    convert(test, "copy.tmj");
    assert_holds(saved.warnings, "left out the DOCTYPE in the map");
    assert_holds(saved.warnings, "left out a processing instruction");
}

LOADING_TEST(paths_work_with_and_without_a_linked_folder_or_get_a_warning)
{
    temp_path top = temp_folder_create();
    temp_folder_write(&top, "game/maps/a.ogg", "");
    temp_folder_write(&top, "game/b.ogg", "");
    temp_folder_write(&top, "game/maps/a.tmx",
                      "<map orientation='orthogonal' tilewidth='8' tileheight='8'><properties>" FILE_PROPERTY(
                          "a.ogg") "</properties></map>");
    temp_folder_write(&top, "game/b.tmx",
                      "<map orientation='orthogonal' tilewidth='8' tileheight='8'><properties>" FILE_PROPERTY(
                          "b.ogg") "</properties></map>");
    assert_int_equal(symlink("game/maps", temp_folder_path(&top, "link").text), 0);
    test->options = (kilim_load_options){0};
    const kilim_save_options usual = {0};
    load_file(test, temp_folder_path(&top, "game/maps/a.tmx").text);
    assert_holds(save_text(&saved, test->map, temp_folder_path(&top, "link/c.tmx").text, usual), "'a.ogg'");
    load_file(test, temp_folder_path(&top, "link/a.tmx").text);
    assert_holds(save_text(&saved, test->map, temp_folder_path(&top, "game/maps/c.tmx").text, usual), "'a.ogg'");
    assert_string_equal(saved.warnings, "");
    load_file(test, temp_folder_path(&top, "game/b.tmx").text);
    assert_holds(save_text(&saved, test->map, temp_folder_path(&top, "link/c.tmx").text, usual), "'../game/b.ogg'");
    assert_holds(saved.warnings, "works only while the map is opened through its symbolic link");
    temp_folder_remove(&top);
}

static bool discard(void *user, const void *bytes, size_t count)
{
    (void)user, (void)bytes, (void)count;
    return true;
}

/* Adds groups, tilesets, objects and far cells until the map no longer saves. Up to then, each save must load. */
static void grow_until_refused(loading *test, kilim_limits limits, const char *name)
{
    test->options.limits = limits;
    kilim_map *map = load_text(
        test, "<map orientation='orthogonal' infinite='1' tilewidth='8' tileheight='8'><layer/><objectgroup/></map>");
    const kilim_image *sheet = kilim_map_load_image(map, "sheet.png", NULL);
    kilim_layer *tiles = kilim_map_layer_at(map, 0), *objects = kilim_map_layer_at(map, 1), *group = NULL;
    kilim_error error;
    for (int i = 0; kilim_map_write(map, "copy.tmj", NULL, discard, NULL, &error); i++) {
        assert_true(i < 100);
        save_text(&saved, map, "copy.tmj", (kilim_save_options){0});
        kilim_map *again = kilim_map_load_memory(saved.text, saved.size, "copy.tmj", &test->options, &error);
        if (!again) fail_msg("%s", error.message);
        kilim_map_destroy(again);
        kilim_layer *inner = kilim_map_add_layer(map, KILIM_LAYER_GROUP, "", NULL);
        assert_true(kilim_layer_move(inner, group, 0, NULL));
        group = inner;
        assert_non_null(kilim_map_add_tileset(map, &(kilim_tileset_desc){.image = sheet}, NULL));
        assert_non_null(kilim_layer_add_shape(objects, KILIM_SHAPE_POINT, (kilim_rect){0}, NULL));
        assert_true(kilim_layer_set_cell(tiles, 16 * i, 0, 1, NULL));
    }
    assert_int_equal(error.code, KILIM_ERROR_LIMIT);
    assert_holds(error.message, name);
}

LOADING_TEST(a_map_that_would_not_load_is_not_saved)
{
    grow_until_refused(test, (kilim_limits){.layers = 5}, "(layers)");
    grow_until_refused(test, (kilim_limits){.objects = 3}, "(objects)");
    grow_until_refused(test, (kilim_limits){.tilesets = 3}, "(tilesets)");
    grow_until_refused(test, (kilim_limits){.tiles = 9}, "(tiles)");
    grow_until_refused(test, (kilim_limits){.cells = 1000}, "(cells)");
    grow_until_refused(test, (kilim_limits){.nesting = 9}, "nesting");
    grow_until_refused(test, (kilim_limits){.file_bytes = 9000}, "(file_bytes)");
    grow_until_refused(test, (kilim_limits){.memory = 300000}, "(memory)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(urls_stay_and_are_no_files),
        loading_test(an_image_may_be_a_file_url),
        loading_test(a_layer_of_an_unknown_type_is_kept_whole),
        loading_test(a_sheet_keeps_its_stated_size),
        loading_test(a_malformed_number_is_a_warning_and_is_kept),
        loading_test(a_nul_in_json_is_kept),
        loading_test(every_properties_element_counts),
        loading_test(a_doctype_and_processing_instructions_are_kept_or_named),
        loading_test(paths_work_with_and_without_a_linked_folder_or_get_a_warning),
        loading_test(a_map_that_would_not_load_is_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
