/* What older versions of Tiled wrote. */
#include "support/loading.h"

static const kilim_wang_set *only_wang_set(const kilim_map *map)
{
    const kilim_tileset *tileset = kilim_map_tileset_at(map, 0);
    assert_int_equal(kilim_tileset_wang_set_count(tileset), 1);
    return kilim_tileset_wang_set_at(tileset, 0);
}

#define SHEET_START "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/>"
#define TMX_SHEET(content) TMX_MAP SHEET_START content "</tileset></map>"
#define JSON_SHEET(members) \
    JSON_MAP "'tilesets':[{'firstgid':1, 'tilewidth':8, 'tileheight':8, 'image':'sheet.png', " members "}]}"

LOADING_TEST(a_doctype_layers_without_ids_and_objects_without_sizes_load)
{
    const kilim_map *map = load_text(
        test,
        "<?xml version='1.0' encoding='ISO-8859-1'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n" TMX_START
        "<layer name='caf\xE9' width='2' height='1'><data><tile gid='3'/></data></layer>"
        "<imagelayer name='picture' x='5' y='-6'><image source='sheet.png'/></imagelayer>"
        "<objectgroup color='#f80' x='0' y='0' width='2' height='1'><object gid='2' x='1' y='2'/></objectgroup></map>");
    ASSERT_WARNINGS(map, NULL);
    assert_int_equal(kilim_map_file_count(map), 2); /* not the DTD */
    assert_int_equal(layer_named(map, "café")->id, 0);
    assert_int_equal(kilim_layer_get_cell(kilim_map_layer_at(map, 0), 0, 0), 3);
    assert_true(layer_named(map, "picture")->offset.x == 5 && layer_named(map, "picture")->offset.y == -6);
    const kilim_object_info *object = kilim_object_get_info(kilim_layer_object_at(kilim_map_layer_at(map, 2), 0));
    assert_true(object->width == 8 && object->height == 8);
    assert_color(object->color, 0xFFFF8800);
}

LOADING_TEST(terrains_become_one_corner_set)
{
    const char *const texts[] = {
        TMX_SHEET("<terraintypes><terrain name='sand' tile='0'/><terrain name='sea' tile='3'/></terraintypes>"
                  "<tile id='1'/><tile id='2' terrain='0,1,,0'/>"),
        JSON_SHEET("'terrains':[{'name':'sand', 'tile':0}, {'name':'sea', 'tile':3}], "
                   "'tiles':{'1':{}, '2':{'terrain':[0, 1, -1, 0]}}")};
    for (int i = 0; i < 2; i++) {
        const kilim_wang_set *set = only_wang_set(load_text(test, texts[i]));
        assert_true(set->type == KILIM_WANG_CORNER && set->color_count == 2 && set->colors[1].tile_id == 3);
        assert_string_equal(set->colors[1].name, "sea");
        assert_true(set->tile_count == 1 && set->tiles[0].tile_id == 2);
        assert_memory_equal(set->tiles[0].colors, "\0\2\0\1\0\0\0\1", 8);
    }
}

LOADING_TEST(the_edge_and_corner_colours_of_a_wang_set_become_one_list)
{
    const char *const texts[] = {
        TMX_SHEET("<wangsets><wangset><wangedgecolor name='road'/><wangcornercolor name='sand'/>"
                  "<wangcornercolor name='sea'/><wangtile tileid='3' wangid='0x10000021'/>"
                  "<wangtile tileid='3' wangid='0x20000011' hflip='true'/></wangset></wangsets>"),
        JSON_SHEET("'wangsets':[{'cornercolors':[{'name':'sand'}, {'name':'sea'}], 'edgecolors':[{'name':'road'}], "
                   "'wangtiles':[{'tileid':3, 'hflip':false, 'wangid':[1, 2, 0, 0, 0, 0, 0, 1]}]}]")};
    for (int i = 0; i < 2; i++) {
        const kilim_wang_set *set = only_wang_set(load_text(test, texts[i]));
        assert_true(set->type == KILIM_WANG_MIXED && set->color_count == 3 && set->tile_count == 1);
        assert_string_equal(set->colors[2].name, "sea");
        assert_memory_equal(set->tiles[0].colors, "\1\3\0\0\0\0\0\2", 8);
    }
}

LOADING_TEST(json_may_keep_properties_and_tiles_in_objects)
{
    const kilim_map *map = load_text(
        test, JSON_MAP "'version':1, 'properties':{'data':'7', 'tint':'#ff0000', 'plain':2.5}, "
                       "'propertytypes':{'tint':'color', 'data':'int'}, 'tilesets':[{'firstgid':1, "
                       "'tiles':{'12':{'image':'sheet.png', 'type':'Rock'}, '3':{'image':'sheet.png'}}, "
                       "'tileproperties':{'12':{'hard':'true'}}, 'tilepropertytypes':{'12':{'hard':'bool'}}}]}");
    const kilim_properties *properties = kilim_map_get_info(map)->properties;
    assert_int_equal(kilim_properties_get_int(properties, "data", 0), 7);
    assert_color(kilim_properties_find(properties, "tint")->color, 0xFFFF0000);
    assert_true(kilim_properties_get_float(properties, "plain", 0) == 2.5);
    assert_int_equal(kilim_tileset_tile_count(kilim_map_tileset_at(map, 0)), 2);
    const kilim_tile *rock = kilim_map_find_tile(map, 13);
    assert_string_equal(rock->class_name, "Rock");
    assert_true(rock->source.width == 16 && kilim_properties_get_bool(rock->properties, "hard", false));
}

LOADING_TEST(properties_may_define_an_animation)
{
    const kilim_map *map = load_text(
        test,
        TMX_SHEET(
            "<tile id='0'><properties><property name='animation-delay0' value='15'/>"
            "<property name='animation-delay1' type='int' value='20'/><property name='animation-frame0' value='2'/>"
            "<property name='animation-frame1' value='3'/></properties></tile>"));
    const kilim_tile *tile = kilim_map_find_tile(map, 1);
    const kilim_animation_frame frames[] = {{2, 150}, {3, 200}};
    assert_int_equal(tile->frame_count, 2);
    assert_memory_equal(tile->frames, frames, sizeof frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_doctype_layers_without_ids_and_objects_without_sizes_load),
        loading_test(terrains_become_one_corner_set),
        loading_test(the_edge_and_corner_colours_of_a_wang_set_become_one_list),
        loading_test(json_may_keep_properties_and_tiles_in_objects),
        loading_test(properties_may_define_an_animation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
