/* Files as scripts, other editors and other systems write them. */
#include "base/memory.h"
#include "base/system_charset.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

static const char *class_with(loading *test, const char *encoding, const char *name)
{
    char text[256];
    snprintf(
        text, sizeof text,
        "<?xml version='1.0' encoding='%s'?><map class='%s' orientation='orthogonal' tilewidth='8' tileheight='8'/>",
        encoding, name);
    memory_files_add_text(&test->files, "map", text);
    return kilim_map_get_info(load_file(test, "map"))->class_name;
}

static kilim_cell cell_at(const kilim_map *map, int x, int y)
{
    return kilim_layer_get_cell(kilim_map_layer_at(map, 0), x, y);
}

LOADING_TEST(utf_8_goes_by_any_name)
{
    static const char *const names[] = {"utf8", "UTF8", "utf_8", "utf-8-sig", "utf-16"};
    for (size_t i = 0; i < KL_COUNT(names); i++) assert_string_equal(class_with(test, names[i], "é🌲"), "é🌲");
    assert_refused(test, "<?xml version='1.0' encoding='runes'?><map/>", KILIM_ERROR_FORMAT,
                   "map:1: bad XML: its encoding is unknown");
}

LOADING_TEST(older_encodings_come_from_the_system)
{
    kl_charset *known = kl_charset_open("windows-1252");
    if (!known) skip(); /* a cross compiler's C library may lack the tables */
    kl_charset_close(known);
    assert_string_equal(class_with(test, "windows-1252", "\x80 \xE9"), "€ é");
    assert_string_equal(class_with(test, "cp1251", "\xEB\xE5\xF1"), "лес");
    assert_string_equal(class_with(test, "latin-1", "\xFC"), "ü");
    assert_string_equal(class_with(test, "ISO-8859-15", "\xA4"), "€");
    assert_string_equal(class_with(test, "Shift_JIS", "\x90\x58\x95\x5C"), "森表");
}

LOADING_TEST(control_characters_may_stand_in_json_strings)
{
    for (size_t piece = 0; piece < 2; piece++) {
        /* The second time, the first piece of 64 KiB ends between a backslash and its quote. */
        static char text[70000];
        const char *start = JSON_MAP "'class':'\x01\x1B\t\\";
        snprintf(text, sizeof text, "{%*s%s'\x1F'}", piece ? 65536 - (int)strlen(start) : 0, "", start + 1);
        assert_string_equal(kilim_map_get_info(load_text(test, text))->class_name, "\x01\x1B\t\"\x1F");
    }
    assert_true(fail_each_allocation_of(test, "map") > 5);
    assert_refused(test, JSON_MAP "'class':'open\n}", KILIM_ERROR_FORMAT, "map:1: bad JSON");
}

LOADING_TEST(a_number_in_quotes_is_a_number)
{
    kilim_map *map =
        load_text(test, JSON_START "'layers':[{'data':['3', 4.0], 'width':'2', 'height':1, 'type':'tilelayer'}]}");
    assert_true(cell_at(map, 0, 0) == 3 && cell_at(map, 1, 0) == 4);
    assert_int_equal(kilim_map_warning_count(map), 0);
}

LOADING_TEST(a_colour_may_have_a_name)
{
    load_text(test, TMX_MAP "<group name='a' tintcolor='SteelBlue'/><group name='b' tintcolor='blue'/><group name='c' "
                            "tintcolor='transparent'/></map>");
    assert_color(layer_named(test->map, "a")->tint, 0xff4682b4);
    assert_color(layer_named(test->map, "b")->tint, 0xff0000ff);
    assert_color(layer_named(test->map, "c")->tint, 0);
}

LOADING_TEST(startx_and_starty_move_data_but_not_chunks)
{
#define LAYER(rest) \
    JSON_START      \
    "'infinite':true, 'layers':[{'type':'tilelayer', 'startx':-3, 'starty':20, 'width':1, 'height':1, " rest "}]}"
    assert_int_equal(cell_at(load_text(test, LAYER("'data':[2]")), -3, 20), 2);
    assert_int_equal(cell_at(load_text(test, LAYER("'x':1, 'encoding':'base64', 'data':'AgAAAA=='")), -2, 20), 2);
    assert_int_equal(
        cell_at(load_text(test, LAYER("'chunks':[{'x':5, 'y':6, 'width':1, 'height':1, 'data':[2]}]")), 5, 6), 2);
}

LOADING_TEST(a_zstd_frame_may_ask_for_any_window)
{
#define PACKED(size, base64) \
    TMX_START "<layer " size "><data encoding='base64' compression='zstd'>" base64 "</data></layer></map>"
    test->options.limits.memory = 1 << 20;
    /* The cells 3 and 4 as they are, after a header that asks for 2 GiB. */
    assert_int_equal(cell_at(load_text(test, PACKED("width='2' height='1'", "KLUv\n/QCoQQAAAwAAAAQAAAA=")), 1, 0), 4);
    assert_refused(test, PACKED("width='4000' height='4000'", "KLUv/QCoQQAAAwAAAAQAAAA="), KILIM_ERROR_LIMIT,
                   "map:2: the memory that it needs is past the limit");
}

LOADING_TEST(a_world_takes_its_matches_without_regard_to_case_or_hidden_files)
{
    static const char *const names[] = {"_0_0",    "ash_0_0",   "Birch_0_0", "cedar_0_0",
                                        "ель_0_0", "Сосна_0_0", "._ash_0_0"};
    for (size_t i = 0; i < KL_COUNT(names); i++) add_file(test, names[i], TMX_MAP "</map>");
    kilim_map *world = load_text(test, "{'patterns':[{'regexp':'_(.)_(.)'}]}");
    assert_int_equal(kilim_map_member_count(world), 6);
    for (size_t i = 0; i < 6; i++)
        assert_string_equal(kilim_map_get_info(kilim_map_member_at(world, i))->path, names[i]);
}

LOADING_TEST(properties_of_a_collision_group_are_the_tiles)
{
    static const char *const maps[] = {
        TMX_MAP
        "<tileset firstgid='1'><tile id='0'><properties><property name='a' value='own'/></properties><objectgroup>"
        "<properties><property name='b' value='old'/></properties></objectgroup></tile></tileset></map>",
        JSON_MAP
        "'tilesets':[{'firstgid':1, 'tiles':[{'id':0, 'objectgroup':{'properties':[{'name':'b', 'value':'old'}]},"
        "'properties':[{'name':'a', 'value':'own'}]}]}]}"};
    for (size_t i = 0; i < KL_COUNT(maps); i++) {
        const kilim_tile *tile = kilim_map_find_tile(load_text(test, maps[i]), 1);
        assert_string_equal(kilim_properties_get_string(tile->properties, "a", ""), "own");
        assert_string_equal(kilim_properties_get_string(tile->properties, "b", ""), "old");
    }
}

LOADING_TEST(an_audit_finds_a_tileset_that_has_outgrown_its_gids)
{
#define TWO(gid)                         \
    TMX_START "<tileset firstgid='" #gid \
              "' name='next' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset></map>"
    assert_int_equal(kilim_map_warning_count(load_text(test, TWO(4))), 0);
    test->options.audit = true;
    ASSERT_WARNINGS(load_text(test, TWO(4)), "map:1: tileset \"\" has outgrown its gids: those of \"next\" start at 4");
    assert_int_equal(kilim_map_warning_at(test->map, 0)->kind, KILIM_WARNING_OVERLAPPING_GIDS);
    assert_int_equal(kilim_map_warning_count(load_text(test, TWO(5))), 0);
}

LOADING_TEST(wrong_kilim_properties_of_tiles_and_layers_are_warnings)
{
    load_text(test, TMX_MAP
              "<tileset firstgid='1'>\n<tile id='0'><properties><property name='kilim:ground' value='yes'/>"
              "<property name='kilim:turned' type='int' value='9'/><property name='kilim:height' type='int' value='9'/>"
              "</properties></tile></tileset>\n<group><properties><property name='kilim:sorting' value='y'/>"
              "</properties></group></map>");
    ASSERT_WARNINGS(test->map, "map:2: ignored kilim:ground, which is of type string; it must be bool",
                    "map:2: ignored kilim:turned, which is no tile", "map:3: ignored kilim:sorting");
}

LOADING_TEST(a_group_keeps_its_idle_mode_and_a_filter_is_a_property)
{
    load_text(test, TMX_MAP "<group name='g' mode='add'><properties><property name='kilim:filter' value='sharp'/>"
                            "</properties></group>\n<group><properties><property name='kilim:filter' value='x'/>"
                            "</properties></group></map>");
    ASSERT_WARNINGS(test->map, "map:2: ignored kilim:filter, which must be the string nearest, bilinear or sharp");
    kilim_layer *group = kilim_map_find_layer(test->map, "g");
    kilim_layer_values values = kilim_layer_get_values(group);
    assert_true(values.blend == KILIM_BLEND_ADD && values.filter == KILIM_OWN_FILTER_SHARP);
    assert_true(kilim_layer_set_values(group, &values, NULL) && kilim_layer_set_blend(group, KILIM_BLEND_NORMAL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_group_keeps_its_idle_mode_and_a_filter_is_a_property),
        loading_test(utf_8_goes_by_any_name),
        loading_test(older_encodings_come_from_the_system),
        loading_test(control_characters_may_stand_in_json_strings),
        loading_test(a_number_in_quotes_is_a_number),
        loading_test(a_colour_may_have_a_name),
        loading_test(startx_and_starty_move_data_but_not_chunks),
        loading_test(a_zstd_frame_may_ask_for_any_window),
        loading_test(a_world_takes_its_matches_without_regard_to_case_or_hidden_files),
        loading_test(properties_of_a_collision_group_are_the_tiles),
        loading_test(an_audit_finds_a_tileset_that_has_outgrown_its_gids),
        loading_test(wrong_kilim_properties_of_tiles_and_layers_are_warnings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
