/* What a saved file looks like, and what it keeps of the one that was loaded. */
#include "support/loading.h"
#include "support/same_map.h"
#include "support/sample_project.h"
#include "support/saving.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static saved_text saved;

static const char *save(const loading *test, const char *path)
{
    return save_text(&saved, test->map, path, (kilim_save_options){0});
}

static const char *save_and_load(loading *test, const char *path)
{
    memory_files_add_text(&test->files, path, save(test, path));
    kilim_map *original = test->map;
    test->map = NULL;
    assert_same_map(original, load_file(test, path));
    kilim_map_destroy(original);
    return saved.text;
}

static const char *file_text(loading *test, const char *path)
{
    return memory_files_find(&test->files, path)->bytes;
}

/* As Tiled writes them. */
static const char TILED_TMX[] =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<map version='1.10' tiledversion='1.11.2' orientation='orthogonal' renderorder='right-down' width='2' height='2' "
    "tilewidth='8' tileheight='8' infinite='0' nextlayerid='7' nextobjectid='9'>\n"
    " <editorsettings>\n"
    "  <export target='out/map.lua' format='lua'/>\n"
    " </editorsettings>\n"
    " <tileset firstgid='1' name='å/ä' tilewidth='8' tileheight='8' tilecount='4' columns='2'>\n"
    "  <transformations hflip='1' vflip='0' rotate='0' preferuntransformed='1'/>\n"
    "  <image source='sheet.png' width='16' height='16'/>\n"
    " </tileset>\n"
    " <layer id='1' name='ground' width='2' height='2' locked='1' opacity='0.5'>\n"
    "  <data encoding='csv'>\n"
    "1,2,\n"
    "0,4\n"
    "</data>\n"
    " </layer>\n"
    " <objectgroup id='2' name='things'>\n"
    "  <object id='1' x='0.1' y='2'>\n"
    "   <point/>\n"
    "  </object>\n"
    " </objectgroup>\n"
    "</map>\n";

static const char TILED_JSON[] =
    "{ 'compressionlevel':-1,\n"
    " 'editorsettings':\n    {\n     'export':\n        {\n"
    "         'format':'lua',\n         'target':'out\\/map.lua'\n        }\n    },\n"
    " 'height':2,\n 'infinite':false,\n 'layers':[\n"
    "        {\n         'data':[1, 2,\n            0, 4],\n         'height':2,\n         'id':1,\n"
    "         'locked':true,\n         'name':'ground',\n         'opacity':0.5,\n         'type':'tilelayer',\n"
    "         'visible':true,\n         'width':2,\n         'x':0,\n         'y':0\n        }, \n"
    "        {\n         'draworder':'topdown',\n         'id':2,\n         'name':'things',\n         'objects':[\n"
    "                {\n                 'height':0,\n                 'id':1,\n                 'name':'',\n"
    "                 'point':true,\n                 'rotation':0,\n                 'type':'',\n"
    "                 'visible':true,\n                 'width':0,\n                 'x':0.1,\n"
    "                 'y':2\n                }],\n"
    "         'opacity':1,\n         'type':'objectgroup',\n         'visible':true,\n         'x':0,\n"
    "         'y':0\n        }],\n"
    " 'nextlayerid':7,\n 'nextobjectid':9,\n 'orientation':'orthogonal',\n 'renderorder':'right-down',\n"
    " 'tiledversion':'1.11.2',\n 'tileheight':8,\n 'tilesets':[\n"
    "        {\n         'columns':2,\n         'firstgid':1,\n         'image':'sheet.png',\n"
    "         'imageheight':16,\n         'imagewidth':16,\n         'margin':0,\n"
    "         'name':'\\u00e5\\/\\u00e4',\n         'spacing':0,\n         'tilecount':4,\n         'tileheight':8,\n"
    "         'tilewidth':8,\n         'transformations':\n            {\n             'hflip':true,\n"
    "             'preferuntransformed':true,\n             'rotate':false,\n             'vflip':false\n"
    "            }\n        }],\n"
    " 'tilewidth':8,\n 'type':'map',\n 'version':'1.10',\n 'width':2\n}";

LOADING_TEST(either_of_tileds_files_gives_the_bytes_of_both)
{
    const char *paths[] = {"map.tmx", "map.tmj"};
    add_file(test, paths[0], TILED_TMX);
    add_file(test, paths[1], TILED_JSON);
    for (int i = 0; i < 4; i++) {
        load_file(test, paths[i / 2]);
        assert_string_equal(save(test, paths[i % 2]), file_text(test, paths[i % 2]));
        assert_string_equal(saved.warnings, "");
    }
}

static int count_changed_lines(const char *a, const char *b)
{
    int changed = 0;
    while (*a || *b) {
        size_t first = strcspn(a, "\n"), second = strcspn(b, "\n");
        changed += first != second || strncmp(a, b, first) != 0;
        a += first + (a[first] != 0);
        b += second + (b[second] != 0);
    }
    return changed;
}

LOADING_TEST(one_cell_changes_one_line_whatever_the_line_ends)
{
    for (int i = 0; i < 4; i++) {
        char text[2 * sizeof TILED_JSON], *end = text;
        for (const char *c = i % 2 ? TILED_JSON : TILED_TMX; end == text || end[-1]; c++) {
            if (*c == '\n' && i >= 2) *end++ = '\r';
            *end++ = *c;
        }
        load_text(test, text);
        assert_true(kilim_layer_set_cell(kilim_map_layer_at(test->map, 0), 0, 1, 3 | KILIM_CELL_FLIP_X, NULL));
        assert_int_equal(count_changed_lines(save(test, i % 2 ? "map.json" : "map.tmx"), file_text(test, "map")), 1);
    }
}

LOADING_TEST(the_sample_survives_both_formats_in_other_folders)
{
    add_sample_project(test);
    load_file(test, "maps/level.tmx");
    assert_holds(save_and_load(test, "a/b/level.tmj"), "'source':'..\\/..\\/parts\\/ground.tsx'");
    assert_holds(save_and_load(test, "level.tmx"), "<tileset firstgid='1' source='parts/ground.tsx'/>");
    assert_holds(saved.text, "<export target='maps/level.lua' format='lua'/>");
    assert_holds(saved.text, "value='sounds/theme.ogg'");
    assert_holds(saved.text, "<object id='9' template='parts/chest.tj' x='5' y='6'/>");
    assert_holds(saved.text, "name='changed' gid='24' x='0' y='0' width='7' height='8' rotation='0'>");
    assert_true(strstr(saved.text, "<tile id=\"9\"") < strstr(saved.text, "<tile id=\"4\""));
}

LOADING_TEST(a_decimal_comma_locale_changes_no_byte)
{
    add_sample_project(test);
    load_file(test, "maps/level.tmx");
    const char *paths[] = {"level.tmx", "level.tmj"};
    for (int i = 0; i < 2; i++) {
        memory_files_add_text(&test->files, paths[i], save(test, paths[i]));
        if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) skip();
        save(test, paths[i]);
        setlocale(LC_NUMERIC, "C");
        assert_string_equal(saved.text, file_text(test, paths[i]));
    }
}

LOADING_TEST(unknown_xml_stays_with_its_owner_through_edits)
{
    load_text(
        test,
        "<!-- licence -->\n<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8' mood='dark'>"
        "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png' dpi='72'/>"
        "<tile id='2' heat='9'/></tileset>"
        "<!-- first --><layer name='a' width='2' height='1' mode='glow' tintcolor='rot'><script lang='x'>a &lt; "
        "b</script></layer>"
        "<objectgroup name='b'><object id='1' x='0' y='0'/><object id='2' x='0' y='0' hp='3'><properties>"
        "<property name='p' type='vector' value='1,2' unit='m'/><property name='q' type='color' value='#00000000'/>"
        "</properties><note>mixed <b>text</b>!</note></object></objectgroup></map>");
    assert_true(kilim_layer_move(kilim_map_find_layer(test->map, "a"), NULL, 1, NULL));
    assert_true(kilim_object_remove(kilim_map_find_object_by_id(test->map, 1)));
    assert_true(kilim_map_set_tile_class(test->map, 1, "New", NULL));
    const char *text = save_and_load(test, "map.tmx");
    assert_string_equal(saved.warnings, "");
    assert_holds(text, "?>\n<!-- licence -->\n<map ");
    assert_holds(text, " mood='dark'>");
    assert_holds(text, "height='16' dpi='72'/>\n  <tile id='0' type='New'/>\n  <tile id='2' heat='9'/>");
    assert_holds(text,
                 "</objectgroup>\n <!-- first -->\n <layer name='a' width='2' height='1' tintcolor='rot' mode='glow'>");
    assert_holds(text, "  <script lang='x'>a &lt; b</script>\n </layer>");
    assert_holds(text, "<object id='2' x='0' y='0' hp='3'>");
    assert_holds(text, "<property name='p' type='vector' value='1,2' unit='m'/>");
    assert_holds(text, "<note>mixed <b>text</b>!</note>");

    text = save_and_load(test, "map.tmj");
    assert_holds(text, "'mood':'dark'");
    assert_holds(text, "'hp':'3'");
    assert_holds(text, "'type':'vector'");
    assert_holds(text, "'value':'#00000000'");
    assert_string_equal(saved.warnings, "left out \"dpi\" in tileset: it has no place in this JSON\n"
                                        "left out \"heat\" in tileset: it has no place in this JSON\n"
                                        "left out \"note\" in an object of layer \"b\": it has no place in this JSON\n"
                                        "left out a comment in layer \"a\": it has no place in this JSON\n"
                                        "left out \"script\" in layer \"a\": it has no place in this JSON\n"
                                        "left out a comment in the map: it has no place in this JSON\n");

    kilim_layer_set_tint(kilim_map_find_layer(test->map, "a"), (kilim_color){1, 2, 3, 255});
    assert_holds(save(test, "map.tmx"), "tintcolor='#010203' mode='glow'>");
}

LOADING_TEST(a_value_on_a_list_and_a_name_on_its_item_are_only_kept)
{
    load_text(test, TMX_START "<properties><property name='l' type='list' value='x'><item value='a' "
                              "name='n'/></property></properties></map>");
    assert_holds(save_and_load(test, "map.tmx"), "type='list' value='x'>\n   <item value='a' name='n'/>");
    const kilim_properties *items = kilim_properties_at(kilim_map_get_info(test->map)->properties, 0)->members;
    assert_int_equal(kilim_properties_count(items), 1);
    assert_string_equal(kilim_properties_at(items, 0)->name, "");
}

LOADING_TEST(stray_text_stays_and_leaves_the_layout_alone)
{
    load_text(test, TMX_START "<group> \n oops <group/></group></map>");
    for (int i = 0; i < 2; i++)
        assert_holds(save_and_load(test, "map.tmx"), " <group>\n  <group/>\n  oops\n </group>\n");
}

LOADING_TEST(unknown_json_stays_and_never_breaks_xml)
{
    load_text(test,
              JSON_START "'game':{'z':[1, null, {'a':1.50}], 'a':true}, 'twice':1, 'twice':2, 'a b':1, 'layers':["
                         "{'type':'fog', 'density':2}, {'type':'imagelayer', 'name':'sky', 'x':3, 'speed':1e3}]}");
    const char *text = save_and_load(test, "map.tmj");
    assert_string_equal(saved.warnings, "");
    assert_holds(text, "'z':[1, null, \n");
    assert_holds(text, "'a':1.50");
    assert_holds(text, "'type':'fog'");
    assert_holds(text, "'speed':1e3");
    assert_holds(text, "'x':3");

    assert_holds(save_and_load(test, "map.tmx"), "<imagelayer name='sky' speed='1e3'/>");
    assert_string_equal(saved.warnings, "left out \"x\" in layer \"sky\": it has no place in this TMX\n"
                                        "left out \"game\" in the map: it has no place in this TMX\n"
                                        "left out an item of an unknown type in the map: it has no place in this TMX\n"
                                        "left out \"a b\" in the map: it has no place in this TMX\n");
}

LOADING_TEST(references_to_missing_files_stay)
{
    load_text(test, TMX_MAP
              "<tileset firstgid='1' source='gone.tsx'/><tileset firstgid='9' source=':/automap-tiles.tsx'/>"
              "<tileset firstgid='20' tilewidth='8' tileheight='8' tilecount='7' columns='7'><image source='a.png' "
              "trans='ff00ff'/></tileset>"
              "<tileset firstgid='30'><tile id='3'><image source='b.png' width='5' height='6'/></tile></tileset>"
              "<imagelayer name='sky'><image source='https://example.org/c.png'/></imagelayer>"
              "<objectgroup><object id='1' template='gone.tx' x='1' y='2'/><object id='2' gid='5' x='0' "
              "y='0'/></objectgroup></map>");
    save_and_load(test, "other/map.tmj");
    const char *text = save_and_load(test, "other/map.tmx");
    assert_holds(text, "<tileset firstgid='1' source='../gone.tsx'/>");
    assert_holds(text, "source=':/automap-tiles.tsx'");
    assert_holds(text, "tilecount='7' columns='7'>\n  <image source='../a.png' trans='ff00ff'/>");
    assert_holds(text, "<image source='../b.png' width='5' height='6'/>");
    assert_holds(text, "<image source='https://example.org/c.png'/>");
    assert_holds(text, "<object id='1' template='../gone.tx' x='1' y='2'/>");
    assert_holds(text, "<object id='2' gid='5'");

    assert_true(kilim_layer_set_image(kilim_map_find_layer(test->map, "sky"), NULL));
    assert_lacks(save(test, "map.tmx"), "c.png");
}

LOADING_TEST(each_layer_keeps_its_encoding_and_a_new_one_follows_the_first)
{
    load_text(test, TMX_START "<layer width='2' height='1'><data encoding='base64'>AQAAAAIAAAA=</data></layer>"
                              "<layer width='2' height='1'><data><tile gid='1'/></data></layer></map>");
    assert_non_null(kilim_map_add_layer(test->map, KILIM_LAYER_TILES, "new", NULL));
    const char *text = save(test, "map.tmx");
    assert_holds(text, "<data encoding='base64'>\n   AQAAAAIAAAA=\n  </data>");
    assert_holds(text, "<data>\n   <tile gid='1'/>\n   <tile/>\n  </data>");
    assert_holds(text, "<data encoding='base64'>\n   AAAAAAAAAAA=\n  </data>");
    assert_lacks(save_text(&saved, test->map, "map.tmx", (kilim_save_options){.encoding = KILIM_ENCODING_CSV}),
                 "base64");
}

LOADING_TEST(chunks_have_the_size_of_the_editor_settings)
{
    load_text(test, "<map orientation='orthogonal' infinite='1' width='2' height='1' tilewidth='8' tileheight='8'>"
                    "<editorsettings><chunksize width='5' height='20'/></editorsettings><layer/></map>");
    const kilim_coord cells[] = {{-1, -1}, {15, 15}, {16, 16}, {0, 19}};
    for (int i = 0; i < 4; i++)
        assert_true(kilim_layer_set_cell(kilim_map_layer_at(test->map, 0), cells[i].x, cells[i].y, 1, NULL));
    char chunks[256] = "";
    for (const char *c = save_and_load(test, "map.tmx"); (c = strstr(c + 1, "<chunk "));)
        strncat(chunks, c, strcspn(c, "\n"));
    assert_holds(chunks, "<chunk x='-5' y='-20' width='5' height='20'><chunk x='0' y='0' width='5' height='20'>"
                         "<chunk x='15' y='0' width='5' height='20'>");
    assert_int_equal(strlen(chunks), 127);
}

LOADING_TEST(an_old_layer_that_reaches_past_the_map_keeps_its_cells)
{
    load_text(test, TMX_START "<layer x='-1' y='1' width='2' height='1'><data encoding='csv'>1,2</data></layer></map>");
    save_and_load(test, "map.tmj");
    assert_holds(save_and_load(test, "map.tmx"), "<layer x='-1' width='3' height='2'>");
}

LOADING_TEST(class_members_keep_their_types_in_json_without_a_project)
{
    load_text(test,
              TMX_START "<properties><property name='c' type='class' propertytype='C'><properties>"
                        "<property name='whole' type='float' value='2'/><property name='n' type='int' value='2'/>"
                        "<property name='in' type='class'><properties><property name='f' type='file' value='a.ogg'/>"
                        "</properties></property></properties></property></properties></map>");
    assert_lacks(save_and_load(test, "sub/map.tmj"), "'name':'n'");
    assert_holds(save_and_load(test, "map.tmx"), "<property name='f' type='file' value='a.ogg'/>");
}

LOADING_TEST(a_changed_tileset_goes_into_the_map_with_a_warning)
{
    add_sample_project(test);
    load_file(test, "maps/level.tmx");
    assert_non_null(kilim_layer_add_tile_object(kilim_map_find_layer(test->map, "objects"), 1, 0, 0, NULL));
    kilim_object *shape = kilim_layer_object_at(kilim_map_find_tile(test->map, 2)->collision, 0);
    kilim_object_set_visible(shape, false);
    assert_lacks(save(test, "maps/level.tmx"), "ground.tsx");
    kilim_object_set_visible(shape, true);
    assert_holds(save(test, "maps/level.tmx"), "ground.tsx");
    assert_true(kilim_map_set_tile_property(test->map, 1, &(kilim_property){.name = "new", .text = "yes"}, NULL));
    assert_lacks(save(test, "maps/level.tmx"), "ground.tsx");
    assert_holds(saved.text, "<property name='new' value='yes'/>");
    assert_holds(saved.text, "<wangset name='paths'");
    assert_holds(saved.warnings, "its own copy of the tileset parts/ground.tsx");
}

LOADING_TEST(what_is_no_text_is_replaced_with_a_warning)
{
    load_text(test, TMX_START "<layer/></map>");
    assert_true(kilim_layer_set_name(kilim_map_layer_at(test->map, 0), "a\001b\xE5 \xED\xA0\x80\xC0\x80", NULL));
    assert_holds(save(test, "map.tmx"), "name='a�b� ��'");
    assert_string_equal(saved.warnings, "replaced the character U+0001, which XML cannot hold\n"
                                        "replaced bytes that are not UTF-8\n");
    assert_holds(save(test, "map.tmj"), "'a\\u0001b\\ufffd \\ufffd\\ufffd'");
}

LOADING_TEST(as_in_tiled_a_json_tile_object_of_size_0_is_unseen_if_its_sheet_is_in_the_map)
{
    add_file(test, "set.tsj", "{'tilewidth':8, 'tileheight':8, 'image':'sheet.png'}");
    load_text(test, JSON_MAP
              "'tilesets':[{'firstgid':1, 'tilewidth':8, 'tileheight':8, 'image':'sheet.png'},"
              "{'firstgid':5, 'source':'set.tsj'}], 'layers':[{'type':'objectgroup', 'tintcolor':'123456', 'objects':["
              "{'id':1, 'gid':1, 'width':0, 'height':0}, {'id':2, 'gid':5, 'width':0, 'height':0}]}]}");
    save_and_load(test, "map.tmx");
    assert_true(object_with_id(test->map, 1)->width < 1e-6);
    assert_true(object_with_id(test->map, 2)->width == 8);
    assert_color(layer_named(test->map, "")->tint, 0xFFFFFFFF); /* and a tint needs its # */
}

LOADING_TEST(of_a_member_that_json_names_twice_the_one_that_was_read_is_saved)
{
    load_text(test, JSON_START "'layers':[{'type':'objectgroup', 'offsetx':0, 'offsetx':'far', 'parallaxy':1, "
                               "'mood':'calm', 'parallaxy':3}]}");
    assert_holds(save_and_load(test, "map.tmj"), "'mood':'calm'");
    assert_lacks(saved.text, "far");
}

LOADING_TEST(what_another_was_read_in_place_of_does_not_come_alive)
{
    static const char *const parts[] = {
        "<tileoffset x='0'/><tileoffset x='far'/>",
        "<terraintypes><terrain/></terraintypes><terraintypes><terrain tile='far'/></terraintypes>",
        "<tile id='0'><animation/><frame tileid='far'/></tile>",
        "<tile id='0' x='far'/><tile id='0'><image source='sheet.png'/></tile>",
        "<tile id='0'><image source='sheet.png'/></tile><tile id='0' x='far'/>",
    };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        char text[512];
        snprintf(text, sizeof text, TMX_MAP "<tileset firstgid='1'>%s</tileset></map>", parts[i]);
        load_text(test, text);
        assert_lacks(save_and_load(test, "map.tmx"), "far");
        assert_holds(saved.warnings, "another was read in its place");
    }
}

LOADING_TEST(no_attribute_is_saved_twice)
{
    load_text(test, TMX_MAP "<properties><property name='a' value='1' unit='m'/><property name='a' value='2' unit='s'/>"
                            "</properties></map>");
    assert_holds(save_and_load(test, "map.tmx"), "value='1' unit='m'/>");
    assert_holds(saved.text, "value='2' unit='s'/>");

    add_file(test, "set.tsx",
             "<tileset tilewidth='8' tileheight='8' mood='calm'><image source='sheet.png'/></tileset>");
    load_text(test, TMX_MAP "<tileset firstgid='1' source='set.tsx' mood='wild'/></map>");
    assert_true(kilim_map_set_tile_property(test->map, 1, &(kilim_property){.name = "new", .text = "yes"}, NULL));
    assert_holds(save_and_load(test, "map.tmx"), "mood='calm'");
    assert_lacks(saved.text, "wild");
}

LOADING_TEST(an_unknown_type_goes_to_no_other_property)
{
    load_text(test, "{'orientation':'isometric', 'width':1, 'height':1, 'tilewidth':8, 'tileheight':8, 'properties':["
                    "{'type':'fog', 'value':'thick'}, {'name':'kilim:terrain', 'type':'int', 'value':1},"
                    "{'name':'tint', 'type':'paint', 'value':'red'}]}");
    kilim_property tint = {.name = "tint", .type = KILIM_PROPERTY_COLOR, .color = {255, 0, 0, 255}};
    assert_true(kilim_map_set_property(test->map, &tint, NULL));
    assert_lacks(save_and_load(test, "map.tmj"), "paint");
    assert_holds(saved.text, "'type':'fog',\n         'value':'thick'");

    load_text(test,
              "{'orientation':'isometric', 'width':1, 'height':1, 'tilewidth':8, 'tileheight':8, 'properties':["
              "{'name':'kilim:terrain', 'type':'int', 'value':1}, {'name':'z'}, {'type':'fog', 'value':'thick'}]}");
    assert_holds(save_and_load(test, "map.tmj"), "'type':'fog',\n         'value':'thick'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(either_of_tileds_files_gives_the_bytes_of_both),
        loading_test(one_cell_changes_one_line_whatever_the_line_ends),
        loading_test(the_sample_survives_both_formats_in_other_folders),
        loading_test(a_decimal_comma_locale_changes_no_byte),
        loading_test(unknown_xml_stays_with_its_owner_through_edits),
        loading_test(a_value_on_a_list_and_a_name_on_its_item_are_only_kept),
        loading_test(stray_text_stays_and_leaves_the_layout_alone),
        loading_test(unknown_json_stays_and_never_breaks_xml),
        loading_test(references_to_missing_files_stay),
        loading_test(each_layer_keeps_its_encoding_and_a_new_one_follows_the_first),
        loading_test(chunks_have_the_size_of_the_editor_settings),
        loading_test(an_old_layer_that_reaches_past_the_map_keeps_its_cells),
        loading_test(class_members_keep_their_types_in_json_without_a_project),
        loading_test(a_changed_tileset_goes_into_the_map_with_a_warning),
        loading_test(what_is_no_text_is_replaced_with_a_warning),
        loading_test(as_in_tiled_a_json_tile_object_of_size_0_is_unseen_if_its_sheet_is_in_the_map),
        loading_test(of_a_member_that_json_names_twice_the_one_that_was_read_is_saved),
        loading_test(what_another_was_read_in_place_of_does_not_come_alive),
        loading_test(no_attribute_is_saved_twice),
        loading_test(an_unknown_type_goes_to_no_other_property),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    saved_text_clear(&saved);
    return failed;
}
