#include "map/clip.h"
#include "support/loading.h"

#include <locale.h>

/* "sheet.png" has four 8x8 tiles. Walls has a grid of 16, so each of its values covers four cells. */
#define DEFINITIONS                                                                                            \
    "{'jsonVersion':'1.5.3', 'bgColor':'#102030', 'defs':{"                                                    \
    "'tilesets':[{'uid':1, 'identifier':'Sheet', 'relPath':'sheet.png', 'tileGridSize':8, '__cWid':2,"         \
    "  'enumTags':[{'enumValueId':'Spike', 'tileIds':[1]}], 'customData':[{'tileId':1, 'data':'ouch'}]}],"     \
    "'layers':[{'uid':10, '__type':'Tiles', 'gridSize':8},"                                                    \
    "  {'uid':11, '__type':'IntGrid', 'gridSize':16, 'intGridValuesGroups':[{'uid':1, 'identifier':'solid'}]," \
    "   'intGridValues':[{'value':1, 'identifier':'wall', 'color':'#ffffff', 'groupUid':1}, {'value':5}]},"    \
    "  {'uid':12, '__type':'Tiles', 'gridSize':8, 'parallaxFactorX':0.5, 'parallaxFactorY':0.25, "             \
    "'parallaxScaling':false},"                                                                                \
    "  {'uid':14, '__type':'IntGrid', 'gridSize':16, 'parallaxFactorX':0.5, 'intGridValues':[{'value':1}]},"   \
    "  {'uid':13, '__type':'Tiles', 'gridSize':8, 'parallaxFactorX':0.5, 'parallaxFactorY':0.5}],"             \
    "'entities':[{'uid':20, 'width':4, 'height':6, 'color':'#ff0000', 'renderMode':'Ellipse', "                \
    "'tileRenderMode':'Repeat'}]},\n"
#define LEVEL(name) "{'identifier':'" name "', 'iid':'iid-" name "', 'pxWid':48, 'pxHei':48, "
#define PROJECT(layers) DEFINITIONS "'levels':[" LEVEL("A") "'layerInstances':[" layers "]}]}"
#define TILES_OF(uid) \
    "{'__identifier':'T', '__type':'Tiles', '__gridSize':8, '__tilesetDefUid':1, 'layerDefUid':" uid ", "
#define TILES TILES_OF("10")
#define WALLS "{'__identifier':'Walls', '__type':'IntGrid', '__gridSize':16, '__cWid':3, '__cHei':3, 'layerDefUid':11, "
#define ENTITIES "{'__identifier':'E', '__type':'Entities', 'entityInstances':"

static kilim_map *load_level(loading *test, const char *text)
{
    test->options.level = "A";
    kilim_map *level = load_text(test, text);
    ASSERT_WARNINGS(level, NULL);
    fail_each_allocation_of(test, "map");
    return level;
}

static kilim_cell cell_in(const kilim_map *map, const char *layer, int x, int y)
{
    return kilim_layer_get_cell(kilim_map_find_layer(map, layer), x, y);
}

static const kilim_object_info *first_in(const kilim_map *map, const char *layer)
{
    return kilim_object_get_info(kilim_layer_object_at(kilim_map_find_layer(map, layer), 0));
}

static void assert_level(const kilim_map *world, size_t index, const char *name, double x, double y)
{
    const kilim_map_info *info = kilim_map_get_info(kilim_map_member_at(world, index));
    assert_string_equal(info->name, name);
    assert_true(info->position.x == x && info->position.y == y);
}

LOADING_TEST(no_tile_is_lost_in_a_stack_or_outside_the_level)
{
    const kilim_map *map = load_level(
        test,
        PROJECT(TILES "'gridTiles':[{'px':[8,0], 'src':[0,0]}, {'px':[8,0], 'src':[8,0], 'f':1},"
                      "{'px':[8,0], 'src':[0,0], 'f':2}, {'px':[-8,0], 'src':[8,0]}, {'px':[16,0], 'src':[8,0]}]}"));
    assert_int_equal(cell_in(map, "T.tiles1", 1, 0), 1);
    assert_int_equal(cell_in(map, "T.tiles2", 1, 0), 2 | KILIM_CELL_FLIP_X);
    assert_int_equal(cell_in(map, "T.tiles3", 1, 0), 1 | KILIM_CELL_FLIP_Y);
    assert_int_equal(cell_in(map, "T.tiles1", 2, 0), 2);
    const kilim_object_info *outside = first_in(map, "T.outside");
    assert_true(outside->x == -8 && outside->y == 8 && outside->tile->id == 1);
    assert_true(kilim_properties_get_bool(outside->properties, "Spike", false));
    assert_string_equal(kilim_properties_get_string(outside->tile->properties, "ldtk:data", ""), "ouch");
}

LOADING_TEST(tiles_that_no_cell_can_hold_are_objects_in_their_turn)
{
    const kilim_map *map =
        load_level(test, PROJECT(TILES "'gridTiles':[{'px':[3,0], 'src':[0,0], 'a':0.5}, {'px':[8,0], 'src':[8,0]},"
                                       "{'px':[16,0], 'src':[8,0]}]}"));
    assert_true(first_in(map, "T.loose1")->x == 3 && first_in(map, "T.loose1")->opacity == 0.5);
    assert_int_equal(cell_in(map, "T.tiles2", 1, 0), 2);
    assert_int_equal(cell_in(map, "T.tiles1", 2, 0), 2);
}

LOADING_TEST(a_layer_has_its_offset_opacity_and_parallax)
{
    const kilim_map *map =
        load_level(test, PROJECT(TILES_OF("12") "'__pxTotalOffsetY':-3, '__opacity':0.25, 'visible':false}"));
    const kilim_layer_info *group = layer_named(map, "T");
    assert_true(group->offset.y == -3 && group->opacity == 0.25 && !group->visible);
    assert_true(group->parallax.x == 0.5 && group->parallax.y == 0.75);

    /* With the camera on the level's middle, it is in place. */
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 48, .height = 48}, NULL);
    assert_true(kilim_view_layer_to_frame(view, kilim_map_find_layer(map, "T"), (kilim_point){0}).x == 0);
    kilim_view_scroll_to(view, 20, 0);
    assert_true(kilim_view_layer_to_frame(view, kilim_map_find_layer(map, "T"), (kilim_point){0}).x == -10);
    kilim_view_destroy(view);

    const kilim_object_info *far =
        first_in(load_level(test, PROJECT(TILES_OF("13") "'gridTiles':[{'px':[24,16], 'src':[0,0]}]}")), "T.loose1");
    assert_true(far->x == 24 && far->y == 24 && far->width == 4);
}

LOADING_TEST(a_cut_tile_keeps_its_tags)
{
    const kilim_map *map = load_level(test, PROJECT(TILES "'gridTiles':[{'px':[43,0], 'src':[8,0]}]}"));
    const kilim_object_info *cut = first_in(map, "T.loose1");
    assert_true(cut->width == 5 && cut->tile->source.x == 8 && cut->tile->source.width == 5);
    assert_true(kilim_properties_get_bool(cut->properties, "Spike", false));
    kl_box clip;
    assert_true(kl_map_clip(map, &clip) && clip.right == 48 && clip.bottom == 48);
}

LOADING_TEST(parallax_scales_the_look_of_entities_and_values_but_not_their_places)
{
    const kilim_map *map =
        load_level(test, PROJECT(ENTITIES "[{'px':[24,16], 'defUid':20}], 'layerDefUid':13},"
                                          "{'__identifier':'V', '__type':'IntGrid', '__gridSize':16, '__cWid':2, "
                                          "'__cHei':1, 'layerDefUid':14, 'intGridCsv':[0,1]}"));
    const kilim_object_info *entity = first_in(map, "E.entities"), *shown = first_in(map, "E.art");
    assert_true(entity->x == 24 && entity->width == 4 && shown->x == 24 && shown->y == 20 && shown->height == 3);
    assert_true(kilim_properties_get_float(entity->properties, "ldtk:fill_opacity", 1) == 0);
    assert_true(kilim_properties_get_float(shown->properties, "ldtk:fill_opacity", 0) == 1);
    assert_true(cell_in(map, "V.values", 2, 0) && !layer_named(map, "V.values")->visible);
    assert_true(first_in(map, "V.colors")->x == 20 && first_in(map, "V.colors")->width == 8);
}

LOADING_TEST(a_decimal_comma_locale_changes_nothing)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) skip();
    tiles_that_no_cell_can_hold_are_objects_in_their_turn_with(test);
    a_layer_has_its_offset_opacity_and_parallax_with(test);
    setlocale(LC_NUMERIC, "C");
}

LOADING_TEST(values_stop_bodies_and_paths)
{
    const kilim_map *map = load_level(test, PROJECT(WALLS "'intGridCsv':[0,1,0, 5,1,0, 0,0,0]}"));
    const kilim_layer *values = kilim_map_find_layer(map, "Walls.values");
    assert_int_equal(kilim_map_find_tile(map, kilim_layer_get_cell(values, 1, 3))->id, 5);
    assert_string_equal(kilim_map_find_tile(map, kilim_layer_get_cell(values, 3, 1))->class_name, "wall");

    static const char *const names[] = {"wall", "solid"};
    for (size_t i = 0; i < 2; i++) {
        kilim_collider *walls =
            kilim_collider_create(map, &(kilim_collider_desc){.layer = values, .property = names[i]}, NULL);
        kilim_body body = {.position = {8, 24}, .velocity = {100, 0}, .radius = 2};
        assert_true(kilim_body_move(&body, walls, 1));
        assert_float_equal(body.position.x, 14, 0.01);

        kilim_pathfinder *finder = kilim_pathfinder_create(map, NULL);
        const kilim_path *path =
            kilim_pathfinder_find(finder, &(kilim_path_desc){.from = {1, 0}, .to = {4, 0}, .collider = walls}, NULL);
        assert_int_equal(path->outcome, KILIM_PATH_FOUND);
        assert_true(path->cost == 4 + 3 + 4);
        kilim_pathfinder_destroy(finder);
        kilim_collider_destroy(walls);
    }
}

LOADING_TEST(old_files_list_filled_cells_and_leave_sizes_to_definitions)
{
    const kilim_map *map = load_level(
        test,
        PROJECT(WALLS
                "'intGrid':[{'coordId':5, 'v':0}]}," ENTITIES
                "[{'defUid':20, 'px':[10,10], '__pivot':[0.5,1], '__tile':{'tilesetUid':1, 'srcRect':[8,0,4,6]}}]}"));
    assert_int_equal(kilim_map_find_tile(map, cell_in(map, "Walls.values", 4, 2))->id, 1);
    const kilim_object_info *entity = first_in(map, "E.entities");
    assert_true(entity->x == 8 && entity->y == 4 && entity->width == 4 && entity->shape == KILIM_SHAPE_ELLIPSE);
    assert_color(entity->color, 0xFFFF0000);
    assert_int_equal(first_in(map, "E.art")->tile->source.x, 8);
}

#define FIELD(name, type, value) "{'__identifier':'" name "', '__type':'" type "', '__value':" value "}"

LOADING_TEST(fields_are_properties)
{
    const kilim_map *map = load_level(
        test,
        PROJECT(
            ENTITIES
            "[{'__identifier':'Lever', '__tags':['toy'], 'fieldInstances':[" FIELD("n", "Int", "3") "," FIELD("f", "Float", "2") "," FIELD("b", "Bool", "true") "," FIELD(
                "s", "Multilines",
                "'a\\nb'") "," FIELD("c", "Color",
                                     "'#010203'") "," FIELD("file", "FilePath",
                                                            "'x/../a.ogg'") "," FIELD("unset", "Int",
                                                                                      "null") "," FIELD("item"
                                                                                                        "s",
                                                                                                        "Array"
                                                                                                        "<Loca"
                                                                                                        "lEnum"
                                                                                                        ".Item"
                                                                                                        ">",
                                                                                                        "['"
                                                                                                        "Key',"
                                                                                                        " null"
                                                                                                        "]") "," FIELD("p",
                                                                                                                       "Poi"
                                                                                                                       "nt",
                                                                                                                       "{'"
                                                                                                                       "cx'"
                                                                                                                       ":4,"
                                                                                                                       " '"
                                                                                                                       "cy'"
                                                                                                                       ":5"
                                                                                                                       "}") "," FIELD("to",
                                                                                                                                      "EntityRef",
                                                                                                                                      "{'entityIid':'g', 'levelIid':'iid-A'}") "]}, {'__identifier':'Gate', 'iid':'g'}]}"));
    const kilim_properties *set = kilim_object_get_info(kilim_map_find_object(map, "Lever"))->properties;
    assert_int_equal(kilim_properties_get_int(set, "n", 0), 3);
    assert_int_equal(kilim_properties_find(set, "f")->type, KILIM_PROPERTY_FLOAT);
    assert_true(kilim_properties_get_bool(set, "b", false));
    assert_string_equal(kilim_properties_get_string(set, "s", ""), "a\nb");
    assert_color(kilim_properties_find(set, "c")->color, 0xFF010203);
    assert_string_equal(kilim_properties_get_string(set, "file", ""), "a.ogg");
    assert_null(kilim_properties_find(set, "unset"));
    const kilim_properties *items = kilim_properties_find(set, "items")->members;
    assert_int_equal(kilim_properties_count(items), 2);
    assert_string_equal(kilim_properties_at(items, 0)->text, "Key");
    assert_string_equal(kilim_properties_at(items, 0)->type_name, "Item");
    assert_int_equal(kilim_properties_get_int(kilim_properties_find(set, "p")->members, "cy", 0), 5);
    assert_string_equal(kilim_properties_at(kilim_properties_find(set, "ldtk:tags")->members, 0)->text, "toy");
    const kilim_properties *to = kilim_properties_find(set, "to")->members;
    assert_string_equal(object_with_id(map, (int)kilim_properties_get_int(to, "object", 0))->class_name, "Gate");
    assert_string_equal(kilim_properties_get_string(to, "level", ""), "A");
}

#define EMPTY(name, more) LEVEL(name) more "'layerInstances':[]}"

LOADING_TEST(worlds_lie_one_below_the_other_and_levels_by_depth)
{
    const kilim_map *world = load_text(
        test, DEFINITIONS
        "'levels':[], 'worlds':["
        "{'identifier':'Up', 'worldLayout':'LinearVertical', 'levels':[" EMPTY("A", "") "," EMPTY(
            "B", "'worldX':-1, 'worldY':-1,") "]},"
                                              "{'identifier':'Down', 'worldLayout':'GridVania', "
                                              "'levels':[" EMPTY(
                                                  "A", "'worldX':500, 'worldY':-9, "
                                                       "'worldDepth':1,") "," EMPTY("C", "'worldX':548, 'worldY':-9, "
                                                                                         "'worldDepth':-1,") "]}]}");
    assert_color(kilim_map_get_info(world)->background, 0xFF102030);
    assert_level(world, 0, "C", 48, 400);
    assert_level(world, 1, "A", 0, 0);
    assert_level(world, 2, "B", 0, 96);
    assert_level(world, 3, "A", 0, 400);
    fail_each_allocation_of(test, "map");

    test->options.level = "Down/A";
    assert_int_equal(
        kilim_properties_get_int(kilim_map_get_info(load_file(test, "map"))->properties, "ldtk:world_x", 0), 500);
    test->options.level = "iid-B";
    assert_string_equal(kilim_map_get_info(load_file(test, "map"))->name, "B");
    test->options.level = "A";
    assert_null(try_to_load(test, "map"));
    assert_string_equal(test->error.message, "map:2: two levels are named \"A\"; say \"Up/A\" or \"Down/A\"");
}

LOADING_TEST(levels_beside_the_project_take_their_paths_from_it)
{
    add_file(test, "game.ldtk",
             "\xEF\xBB\xBF" DEFINITIONS
             "'levels':[" LEVEL("A") "'uid':1, 'externalRelPath':'game\\\\A.ldtkl'},\r\n" LEVEL(
                 "B") "'externalRelPath':'game/B.ldtkl'}," LEVEL("C") "'externalRelPath':'game/C.ldtkl'}]}");
    add_file(test, "game/A.ldtkl", EMPTY("A", "'uid':1, 'bgRelPath':'sheet.png', '__bgColor':'#ffffff',"));
    add_file(test, "game/C.ldtkl", "{}");
    test->options.audit = true;
    const kilim_map *world = load_file(test, "game.ldtk");
    ASSERT_WARNINGS(world, "game.ldtk:3: left out the level game/B.ldtkl: cannot open",
                    "game.ldtk:3: left out the level game/C.ldtkl:1: not an LDtk level");
    assert_int_equal(kilim_map_member_count(world), 1);
    assert_int_equal(kilim_layer_object_count(kilim_map_find_layer(kilim_map_member_at(world, 0), "ldtk:background")),
                     2);
    fail_each_allocation_of(test, "game.ldtk");

    const kilim_map *level = load_file(test, "game/A.ldtkl");
    ASSERT_WARNINGS(level, NULL);
    assert_string_equal(kilim_map_get_info(level)->name, "A");
    add_file(test, "other/A.ldtkl", EMPTY("A", ""));
    assert_null(try_to_load(test, "other/A.ldtkl"));
    assert_string_equal(test->error.message,
                        "other/A.ldtkl: an LDtk level needs its project, and other.ldtk cannot be read");
}

LOADING_TEST(a_tile_that_the_sheet_cuts_off_is_still_drawn)
{
    memory_files_add_plain_png(&test->files, "sheet.png", 13, 8, (kilim_color){255, 0, 0, 255});
    const kilim_map *map = load_level(test, PROJECT(TILES "'gridTiles':[{'px':[8,0], 'src':[8,0]}]}"));
    assert_int_equal(kilim_map_find_tile(map, cell_in(map, "T.tiles1", 1, 0))->source.width, 5);
}

LOADING_TEST(bad_input_is_refused_with_its_cause)
{
    static const struct {
        const char *text, *message;
        kilim_error_code code;
    } cases[] = {
        {"{'jsonVersion':'1'}", "map:1: the LDtk project has no \"defs\"", KILIM_ERROR_FORMAT},
        {DEFINITIONS "'levels':3}", "map:2: \"levels\" must be an array", KILIM_ERROR_FORMAT},
        {PROJECT(WALLS "'intGridCsv':[1]}"), "map:2: layer \"Walls\" has 1 values for 9 cells", KILIM_ERROR_FORMAT},
        {PROJECT(WALLS "'intGridCsv':[[]]}"), "map:2: \"intGridCsv\" must be an array of numbers", KILIM_ERROR_FORMAT},
        {PROJECT(WALLS "'intGrid':[{'coordId':9, 'v':0}]}"), "map:2: layer \"Walls\" has a value past",
         KILIM_ERROR_FORMAT},
        {PROJECT("{'__type':'IntGrid', '__gridSize':12}"), "map:2: the grid of layer", KILIM_ERROR_FORMAT},
        {PROJECT("{'__type':'IntGrid', '__cWid':99999, '__cHei':99999}"), "map:2: the cells are past",
         KILIM_ERROR_LIMIT},
        {PROJECT(TILES "'gridTiles':[{'coordId':1}]}"), "map:2: a tile needs \"px\" and \"src\"", KILIM_ERROR_FORMAT},
        {PROJECT(TILES "'gridTiles':[{'px':[1], 'src':[0,0]}]}"), "map:2: \"px\" must be an array of 2",
         KILIM_ERROR_FORMAT},
        {PROJECT(ENTITIES "[{'defUid':20, 'width':99999, 'height':99999, '__tile':{'tilesetUid':1, 'w':1, 'h':1}}]}"),
         "map:2: the objects are past the limit", KILIM_ERROR_LIMIT},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(test, cases[i].text, cases[i].code, cases[i].message);
    ASSERT_WARNINGS(load_text(test, PROJECT("{'__type':'Fog'}")),
                    "map:2: left out layer \"\": its type \"Fog\" is unknown");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(no_tile_is_lost_in_a_stack_or_outside_the_level),
        loading_test(tiles_that_no_cell_can_hold_are_objects_in_their_turn),
        loading_test(a_layer_has_its_offset_opacity_and_parallax),
        loading_test(a_cut_tile_keeps_its_tags),
        loading_test(parallax_scales_the_look_of_entities_and_values_but_not_their_places),
        loading_test(a_decimal_comma_locale_changes_nothing),
        loading_test(values_stop_bodies_and_paths),
        loading_test(old_files_list_filled_cells_and_leave_sizes_to_definitions),
        loading_test(fields_are_properties),
        loading_test(worlds_lie_one_below_the_other_and_levels_by_depth),
        loading_test(levels_beside_the_project_take_their_paths_from_it),
        loading_test(a_tile_that_the_sheet_cuts_off_is_still_drawn),
        loading_test(bad_input_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
