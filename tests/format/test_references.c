/* Images, tilesets and templates in other files: present, missing, broken and circular. */
#include "format/load.h"
#include "image/image.h"
#include "map/map.h"
#include "support/loading.h"
#include "support/saving.h"

#include <stdio.h>
#include <string.h>

#define CELLS(gids) "<layer name='a' width='2' height='1'><data encoding='csv'>" gids "</data></layer>"
#define SHOWING(path) TMX_MAP "<imagelayer name='a'><image source='" path "'/></imagelayer></map>"

LOADING_TEST(missing_images_are_warnings_and_their_tiles_stay)
{
    const kilim_map *map = load_text(
        test,
        TMX_MAP "<tileset firstgid='1' tilewidth='8' tileheight='8'>\n<image source='gone.png' width='16' height='8'/>"
                "<tile id='1' type='Rock'/></tileset>\n"
                "<tileset firstgid='9'><tile id='0'><image source='map.txt' width='5' height='6'/></tile></tileset>"
                "<imagelayer name='lost'><image source='gone.png'/></imagelayer><imagelayer name='blank'/>" CELLS(
                    "2,7") "</map>");
    ASSERT_WARNINGS(map, "map:2: left out the image gone.png: cannot open it", "map:3: left out the image map.txt");
    assert_true(kilim_map_warning_at(map, 0)->code == KILIM_ERROR_FILE && kilim_map_warning_at(map, 0)->line == 2);
    assert_string_equal(kilim_map_warning_at(map, 1)->left_out, "map.txt");
    assert_string_equal(kilim_map_file_at(map, 1), "gone.png");
    assert_string_equal(kilim_map_find_tile(map, 2)->class_name, "Rock");
    assert_true(!kilim_map_find_tile(map, 1)->image && kilim_map_find_tile(map, 1)->source.width == 8);
    assert_true(!kilim_map_find_tile(map, 9)->image && kilim_map_find_tile(map, 9)->source.height == 6);
    assert_true(kilim_map_find_layer(map, "lost")->image_missing && !kilim_map_find_layer(map, "blank")->image_missing);
    fail_each_allocation_of(test, "map");
}

LOADING_TEST(a_missing_or_broken_tileset_keeps_its_gids)
{
    add_file(test, "broken.tsx",
             "<tileset tilewidth='8' tileheight='8'><image source='sheet.png'/>\n<tile id='x'/></tileset>");
    const kilim_map *map =
        load_text(test, JSON_MAP "'tilesets':[{'firstgid':1, 'tilewidth':8, 'tileheight':8, 'image':'sheet.png'},\n"
                                 "{'firstgid':3, 'source':'gone.tsj'},\n{'firstgid':9, 'source':'broken.tsx'}], "
                                 "'layers':[{'type':'tilelayer', 'width':2, 'height':1, 'data':[3, 9]}]}");
    ASSERT_WARNINGS(map, "map:2: left out the tileset gone.tsj: cannot open it",
                    "map:3: left out the tileset broken.tsx:2: id is");
    assert_true(kilim_map_find_tile(map, 2) && !kilim_map_find_tile(map, 3) && !kilim_map_find_tile(map, 9));
    assert_string_equal(kilim_tileset_get_info(kilim_map_tileset_at(map, 1))->path, "gone.tsj");
    fail_each_allocation_of(test, "map");
}

LOADING_TEST(a_new_tileset_takes_no_gid_of_a_missing_ones_objects)
{
    kilim_map *map = load_text(
        test, TMX_MAP "<tileset firstgid='1' source='gone.tsx'/><objectgroup><object gid='70'/></objectgroup></map>");
    kilim_tileset_desc desc = {.image = kilim_map_load_image(map, "sheet.png", NULL)};
    assert_int_equal(kilim_tileset_get_info(kilim_map_add_tileset(map, &desc, NULL))->first_gid, 71);
}

LOADING_TEST(renumbering_makes_room_for_a_tileset_that_has_grown)
{
    add_file(test, "t.tsx",
             "<tileset tilewidth='8' tileheight='8'><image source='sheet.png'/><wangsets><wangset>"
             "<wangcolor/><wangtile tileid='3' wangid='0,1,0,1,0,1,0,1'/></wangset></wangsets></tileset>");
    kilim_map *map = load_text(test, TMX_START
                               "<tileset firstgid='5' source='t.tsx'/><tileset firstgid='7' source='gone.tsx'/>" CELLS(
                                   "6,2147483655") "<objectgroup><object id='1' gid='8'/></objectgroup></map>");
    const kilim_tileset *grown = kilim_map_tileset_at(map, 1);
    kilim_layer *layer = kilim_map_layer_at(map, 0);
    kilim_history *history = kilim_history_create(map, NULL);
    kilim_wang_brush brush = {grown, kilim_tileset_wang_set_at(grown, 0), 1};
    assert_false(kilim_edit_paint_wang(history, layer, (kilim_coord){0}, KILIM_WANG_WHOLE_CELL, &brush, &test->error));
    assert_non_null(strstr(test->error.message, "outgrown"));
    kilim_history_destroy(history);

    for (int again = 0; again < 2; again++) {
        assert_true(kilim_map_renumber_tilesets(map, NULL));
        assert_int_equal(kilim_map_cell_of(map, kilim_tileset_find_tile(grown, 3)), 8);
        assert_int_equal(kilim_layer_get_cell(layer, 0, 0), 6);
        assert_int_equal(kilim_layer_get_cell(layer, 1, 0), 9 | KILIM_CELL_FLIP_X);
        assert_int_equal(kilim_object_get_cell(kilim_map_find_object_by_id(map, 1)), 10);
    }
    map = load_text(test, TMX_START "<tileset firstgid='2' source='gone.tsx'/>" CELLS("1,268435455") "</map>");
    assert_false(kilim_map_renumber_tilesets(map, &test->error));
    assert_int_equal(test->error.code, KILIM_ERROR_LIMIT);
}

LOADING_TEST(a_missing_template_leaves_the_objects_own_values)
{
    const kilim_map *map =
        load_text(test, TMX_START "<objectgroup><object id='1' template='gone.tx' x='3' width='4'/>\n"
                                  "<object id='2' template='gone.tx'/></objectgroup></map>");
    ASSERT_WARNINGS(map, "map:2: left out the template gone.tx");
    assert_true(object_with_id(map, 1)->x == 3 && object_with_id(map, 1)->width == 4);
    assert_string_equal(object_with_id(map, 2)->template_path, "gone.tx");
}

LOADING_TEST(an_instance_may_replace_its_templates_shape)
{
    add_file(test, "t.tx",
             "<template><object type='Zone' visible='0'><polygon points='0,0 1,0 1,1'/></object></template>");
    const kilim_map *map =
        load_text(test, TMX_START "<objectgroup><object id='1' template='t.tx'/>"
                                  "<object id='2' template='t.tx' visible='1'><ellipse/></object></objectgroup></map>");
    const kilim_object_info *kept = object_with_id(map, 1), *changed = object_with_id(map, 2);
    assert_true(kept->shape == KILIM_SHAPE_POLYGON && kept->point_count == 3 && !kept->visible);
    assert_true(changed->shape == KILIM_SHAPE_ELLIPSE && changed->point_count == 0 && changed->visible);
    assert_string_equal(changed->class_name, "Zone");
}

LOADING_TEST(a_template_and_its_tileset_may_refer_to_each_other)
{
    add_file(test, "t.tx", "<template><tileset firstgid='7' source='t.tsx'/><object gid='8'/></template>");
    add_file(test, "t.tsx",
             "<tileset tilewidth='8' tileheight='8'><image source='sheet.png'/>"
             "<tile id='0'><objectgroup><object template='t.tx'/></objectgroup></tile></tileset>");
    const kilim_map *map = load_text(test, TMX_MAP "<tileset firstgid='1' source='t.tsx'/>"
                                                   "<objectgroup><object id='1' template='t.tx'/></objectgroup></map>");
    ASSERT_WARNINGS(map, NULL);
    assert_ptr_equal(object_with_id(map, 1)->tile, kilim_map_find_tile(map, 2));
}

LOADING_TEST(what_cannot_be_shown_is_a_warning_once_for_each_layer)
{
    const kilim_map *map =
        load_text(test, TMX_START CELLS("268435455,5") "\n<objectgroup name='b' color='rot'><object id='1' "
                                                       "gid='9'/><object gid='8'/></objectgroup></map>");
    ASSERT_WARNINGS(map, "map:2: layer \"a\" uses the gid 5,", "map:3: ignored the colour \"rot\"",
                    "map:3: layer \"b\" uses the gid 9,");
    assert_true(object_with_id(map, 1)->shape == KILIM_SHAPE_TILE && !object_with_id(map, 1)->tile);
    assert_int_equal(kilim_object_get_cell(kilim_map_find_object_by_id(map, 1)), 9);

    map = load_text(test, JSON_START "'layers':[{'name':'a', 'type':'future'}]}");
    ASSERT_WARNINGS(map, "map:2: left out layer \"a\": its type \"future\" is unknown");
}

LOADING_TEST(a_tile_is_cut_to_its_image)
{
    const kilim_map *map = load_text(
        test, TMX_MAP
        "<tileset firstgid='1'><tile id='0' x='10' y='-2' width='9' height='9'><image source='sheet.png'/></tile>"
        "<tile id='1' x='16' width='4' height='4'><image source='sheet.png'/></tile></tileset></map>");
    ASSERT_WARNINGS(map, "map:1: tile 1 lies outside its image");
    const kilim_tile *tile = kilim_map_find_tile(map, 1);
    assert_memory_equal(&tile->source, (&(kilim_area){0, 0, 9, 9}), sizeof(kilim_area));
    for (int i = 0; i < 9 * 9; i++) assert_int_equal(tile->image->pixels[i] != 0, i % 9 < 6 && i / 9 >= 2);
    assert_null(kilim_map_find_tile(map, 2)->image);

    saved_text saved = {0};
    load_text(test, save_text(&saved, map, "map", (kilim_save_options){.format = KILIM_FORMAT_JSON}));
    assert_holds(save_text(&saved, test->map, "map.tmx", (kilim_save_options){0}),
                 "x='10' y='-2' width='9' height='9'");
    saved_text_clear(&saved);
}

LOADING_TEST(an_image_may_be_embedded)
{
    /* A 2x1 TGA: red, then blue. */
    const kilim_map *map =
        load_text(test, TMX_MAP "<imagelayer name='a'><image format='tga' trans='0000ff'><data encoding='base64'>\n"
                                " AAACAAAAAAAAAAAAAgABABgAAAD//wAA\n</data></image></imagelayer>\n"
                                "<imagelayer><image><data encoding='base64'>AAAA</data></image></imagelayer></map>");
    const kl_pixel pixels[] = {kl_pack(255, 0, 0, 255), 0};
    assert_memory_equal(layer_named(map, "a")->image->pixels, pixels, sizeof pixels);
    ASSERT_WARNINGS(map, "map:4: left out the image embedded at map:4: it is damaged");
    fail_each_allocation_of(test, "map");
}

LOADING_TEST(an_image_may_be_a_map_but_not_the_one_that_shows_it)
{
    add_file(test, "inner", SHOWING("map"));
    const kilim_map *map = load_text(test, SHOWING("inner"));
    assert_int_equal(layer_named(map, "a")->image->info.width, 16);
    assert_int_equal(kilim_map_member_count(map), 0);
    ASSERT_WARNINGS(map, "inner:1: left out the image map: a map cannot show itself");
    fail_each_allocation_of(test, "map");
}

LOADING_TEST(a_long_chain_of_maps_is_refused)
{
    for (int i = 0; i <= 16; i++) {
        char path[16], text[256];
        snprintf(path, sizeof path, "%d", i);
        snprintf(text, sizeof text, SHOWING("%d"), i + 1);
        add_file(test, path, text);
    }
    assert_refused(test, SHOWING("0"), KILIM_ERROR_LIMIT, "16: the chain of files");
    assert_non_null(try_to_load(test, "0"));
}

LOADING_TEST(images_and_tilesets_load_into_a_map_that_is_made_in_code)
{
    add_file(test, "sets/t.tsj", "{'tilewidth':8, 'tileheight':8, 'image':'../sheet.png'}");
    kilim_map *map = test->map = kl_map_create(NULL);
    map->store->source.reader = test->options.reader;
    const kilim_image *image = kl_load_image(map, "./sheet.png", NULL, NULL);
    const kilim_tileset *tileset = kl_load_tileset(map, "sets/t.tsj", 0, NULL, NULL);
    assert_true(image && tileset && kilim_tileset_tile_count(tileset) == 4 && kilim_map_tileset_count(map) == 0);
    assert_ptr_equal(kilim_tileset_get_info(tileset)->image, image);

    assert_null(kl_load_image(map, "late.png", NULL, &test->error));
    assert_int_equal(test->error.code, KILIM_ERROR_FILE);
    memory_files_add_plain_png(&test->files, "late.png", 1, 1, (kilim_color){0});
    assert_non_null(kl_load_image(map, "late.png", NULL, NULL));
    assert_null(kl_load_tileset(map, "sheet.png", 0, NULL, &test->error));
    assert_int_equal(test->error.code, KILIM_ERROR_FORMAT);
    ASSERT_WARNINGS(map, NULL);
}

LOADING_TEST(messages_spell_out_control_characters)
{
    add_file(test, "\x1b \xff", JSON_MAP "'tilesets':[{'firstgid':1, 'source':'é\\u0007\\u009b\\u202e\\n.tsx'}]}");
    const kilim_warning *warning = kilim_map_warning_at(load_file(test, "\x1b \xff"), 0);
    ASSERT_WARNINGS(test->map, "\\x1b \\xff:1: left out the tileset é\\x07\\u009b\\u202e\\n.tsx: cannot open it");
    assert_string_equal(warning->cause, warning->message + strlen("\\x1b \\xff:1: "));
    assert_string_equal(warning->file, "\x1b \xff");

    char name[2000] = {0};
    memset(name, '\r', sizeof name - 1);
    assert_null(try_to_load(test, name));
    assert_null(strchr(test->error.message, '\r'));
    assert_non_null(strstr(test->error.message, "\\x0d: cannot open it"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(missing_images_are_warnings_and_their_tiles_stay),
        loading_test(a_missing_or_broken_tileset_keeps_its_gids),
        loading_test(a_new_tileset_takes_no_gid_of_a_missing_ones_objects),
        loading_test(renumbering_makes_room_for_a_tileset_that_has_grown),
        loading_test(a_missing_template_leaves_the_objects_own_values),
        loading_test(an_instance_may_replace_its_templates_shape),
        loading_test(a_template_and_its_tileset_may_refer_to_each_other),
        loading_test(what_cannot_be_shown_is_a_warning_once_for_each_layer),
        loading_test(a_tile_is_cut_to_its_image),
        loading_test(an_image_may_be_embedded),
        loading_test(an_image_may_be_a_map_but_not_the_one_that_shows_it),
        loading_test(a_long_chain_of_maps_is_refused),
        loading_test(images_and_tilesets_load_into_a_map_that_is_made_in_code),
        loading_test(messages_spell_out_control_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
