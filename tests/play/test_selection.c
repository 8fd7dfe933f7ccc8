/* What a collider takes for solid. */
#include "map/map.h"
#include "support/loading.h"

#include <math.h>
#include <string.h>

#define FLAG(name, value) "<properties><property name='" name "' type='bool' value='" value "'/></properties>"
#define MAP_START(tiles)                                                               \
    "<map orientation='orthogonal' width='4' height='1' tilewidth='8' tileheight='8'>" \
    "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/>" tiles "</tileset>"
#define LAYER(attributes, inside, cells) \
    "<layer width='4' height='1' " attributes ">" inside "<data encoding='csv'>" cells "</data></layer>"

/* `expected` has a character for each 4 pixels of the first row of cells. */
static void assert_solid(kilim_map *map, kilim_collider_desc desc, const char *expected)
{
    kilim_error error;
    assert_true(kl_map_place_objects(map));
    kilim_collider *collider = kilim_collider_create(map, &desc, &error);
    if (!collider) fail_msg("%s", error.message);
    char found[40] = "";
    for (size_t i = 0; expected[i]; i++) {
        kilim_hit hit;
        bool any = kilim_body_find_overlaps(&(kilim_body){.position = {(double)i * 4 + 2, 2}}, collider, &hit, 1);
        found[i] = ".#="[any ? 1 + hit.one_way : 0];
    }
    kilim_collider_destroy(collider);
    assert_string_equal(found, expected);
}

static void assert_lacks(const kilim_map *map, kilim_collider_desc desc, const char *message)
{
    kilim_error error = {0};
    assert_null(kilim_collider_create(map, &desc, &error));
    assert_int_equal(error.code, KILIM_ERROR_ARGUMENT);
    assert_string_equal(error.message, message);
}

LOADING_TEST(the_innermost_flag_decides)
{
    kilim_map *map = load_text(
        test,
        MAP_START("<tile id='1'>" FLAG(
            "hard", "false") "</tile><tile id='2'><objectgroup>"
                             "<object id='1' width='4' height='8'>" FLAG(
                                 "hard", "false") "</object>"
                                                  "<object id='2' x='4' width='4' height='8' name='lid'>" FLAG(
                                                      "top",
                                                      "true") "</object></objectgroup></tile>") "<group>" FLAG("hard",
                                                                                                               "true")
            LAYER("", "", "1,2,3,0") LAYER(
                "", FLAG("hard", "false"),
                "0,0,0,1") "<objectgroup><object id='1' x='28' width='4' height='8'/></objectgroup></group></map>");
    assert_solid(map, (kilim_collider_desc){.property = "hard"}, "##..##.#");
    assert_solid(map, (kilim_collider_desc){.property = "hard", .shapes = true}, "##...#.#");
    assert_solid(map, (kilim_collider_desc){.property = "hard", .one_way = "top", .shapes = true}, "##...=.#");

    kilim_collider *collider =
        kilim_collider_create(map, &(kilim_collider_desc){.one_way = "top", .shapes = true}, NULL);
    kilim_hit hit;
    assert_true(kilim_collider_cast_ray(collider, (kilim_point){22, -9}, (kilim_point){22, 9}, &hit));
    assert_string_equal(kilim_object_get_info(hit.shape)->name, "lid");
    kilim_collider_destroy(collider);
}

static bool is_in_odd_column(void *user, const kilim_hit *thing)
{
    return thing->object ? *(const bool *)user : thing->cell.x % 2;
}

LOADING_TEST(classes_values_and_filters_select_and_misspelt_names_fail)
{
    kilim_map *map = load_text(
        test,
        MAP_START("<tile id='0' type='rock'><properties><property name='ldtk:value' type='int' value='1'/>"
                  "<property name='walls' value='true'/></properties></tile>"
                  "<tile id='1'><properties><property name='ldtk:value' type='int' value='3'/></properties></tile>")
            LAYER("name='Ground'", "", "1,2,0,0")
                LAYER("name='Top' class='ice'", "", "0,0,3,0") "<objectgroup name='Top'><object id='1' type='rock' "
                                                               "x='28' width='4' height='8'/></objectgroup></map>");
    assert_solid(map, (kilim_collider_desc){.class_name = "rock"}, "##.....#");
    assert_solid(map, (kilim_collider_desc){.class_name = "ice", .values = {0, 3}}, "..####..");
    assert_solid(map, (kilim_collider_desc){.layer_name = "Top"}, "....##.#");
    assert_solid(map, (kilim_collider_desc){.layer_name = "Ground", .property = "walls"}, "##......");
    assert_solid(map, (kilim_collider_desc){.filter = is_in_odd_column, .user = &(bool){true}}, "..##...#");

    assert_lacks(map, (kilim_collider_desc){.layer_name = "ground"},
                 "there is no layer \"ground\"; the map has \"Ground\", \"Top\"");
    assert_lacks(map, (kilim_collider_desc){.class_name = "rocks"},
                 "there is no class \"rocks\"; the map has \"rock\", \"ice\"");
    assert_lacks(map, (kilim_collider_desc){.layer_name = "Ground", .property = "wall"},
                 "there is no flag \"wall\"; the map has \"walls\"");
    assert_lacks(map, (kilim_collider_desc){.values = {1, 2}},
                 "there is no IntGrid value \"2\"; the map has \"1\", \"3\"");
    assert_lacks(map, (kilim_collider_desc){.deep_water = NAN}, "the depth of deep water must be from 0 to 255 levels");
}

LOADING_TEST(a_layer_is_solid_in_every_map_of_a_world_wherever_it_goes)
{
    add_file(test, "a.tmx",
             MAP_START("") LAYER("name='Sky'", "", "1,1,1,1") LAYER("name='Ground'", "", "1,0,0,0") "</map>");
    add_file(test, "w.world",
             "{'maps':[{'fileName':'a.tmx', 'x':0, 'y':0}, {'fileName':'a.tmx', 'x':32, 'y':0},"
             "{'fileName':'a.tmx', 'x':9000, 'y':0}]}");
    kilim_map *world = load_file(test, "w.world");
    assert_solid(world, (kilim_collider_desc){.layer_name = "Ground"}, "##......##..");
    assert_solid(world, (kilim_collider_desc){.layer = kilim_map_find_layer(world, "Ground")}, "##......##..");

    kilim_collider *collider = kilim_collider_create(world, &(kilim_collider_desc){.layer_name = "Ground"}, NULL);
    kilim_layer *last = kilim_map_find_layer(kilim_map_member_at(world, 2), "Ground");
    kilim_hit hit;
    assert_true(kilim_layer_set_offset(last, -8900, 500));
    assert_true(kilim_collider_cast_ray(collider, (kilim_point){0, 504}, (kilim_point){200, 504}, &hit));
    assert_true(hit.layer == last && fabs(hit.position.x - 100) < 1e-3);
    kilim_collider_destroy(collider);
}

LOADING_TEST(an_object_is_found_by_name_in_any_map_of_a_world)
{
    add_file(test, "a.tmx", MAP_START("") "</map>");
    add_file(test, "b.tmx", MAP_START("") "<objectgroup><object id='1' name='spawn'/></objectgroup></map>");
    add_file(test, "w.world", "{'maps':[{'fileName':'a.tmx', 'x':0, 'y':0}, {'fileName':'b.tmx', 'x':32, 'y':0}]}");
    kilim_map *world = load_file(test, "w.world");
    const kilim_object *spawn = kilim_map_find_object(world, "spawn");
    assert_true(spawn && spawn == kilim_map_find_object_by_id(kilim_map_member_at(world, 1), 1));
    assert_null(kilim_map_find_object(world, "exit"));
}

LOADING_TEST(the_shapes_of_an_isometric_tileset_lie_on_its_grid)
{
    memory_files_add_plain_png(&test->files, "tall.png", 32, 40, (kilim_color){.a = 255});
    kilim_map *map = load_text(
        test,
        "<map orientation='isometric' width='1' height='1' tilewidth='32' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='32' tileheight='40'><grid orientation='isometric' width='32' height='16'/>"
        "<image source='tall.png'/><tile id='0'><objectgroup><object id='1' width='16' height='8'/></objectgroup>"
        "</tile></tileset><layer width='1' height='1'><data encoding='csv'>1</data></layer></map>");
    assert_true(kilim_map_add_tile_shape(map, 1, (kilim_point[]){{0, 0}, {4, 0}, {0, 4}}, 3, NULL));
    kilim_collider *collider = kilim_collider_create(map, &(kilim_collider_desc){.shapes = true}, NULL);
    const kilim_outlines *traced = kilim_collider_trace(collider, (kilim_rect){-99, -99, 200, 200}, NULL);
    const kilim_point added[] = {{0, -24}, {4, -24}, {0, -20}}, half_cell[] = {{16, 0}, {32, 8}, {24, 12}, {8, 4}};
    assert_int_equal(traced->count, 2);
    assert_true(traced->items[0].point_count == 3 && traced->items[1].point_count == 4);
    assert_memory_equal(traced->items[0].points, added, sizeof added);
    assert_memory_equal(traced->items[1].points, half_cell, sizeof half_cell);
    kilim_collider_destroy(collider);
}

TEST(deep_water_is_solid_but_for_what_is_built_on_it)
{
    kilim_grid grid = {KILIM_ISOMETRIC, 5, 1, .tile_width = 32, .tile_height = 16};
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = grid}, NULL);
    kilim_layer_set_cell(kilim_map_add_layer(map, KILIM_LAYER_TILES, NULL, NULL), 0, 0, 1, NULL);
    assert_true(kilim_map_set_terrain(map, &(kilim_terrain_desc){.water_level = 2}, NULL));
    assert_true(kilim_map_write_heights(map, (uint8_t[]){2, 2, 1, 0, 0, 0, 2, 2, 1, 0, 0, 0}, NULL, NULL));
    kilim_collider *collider = kilim_collider_create(map, &(kilim_collider_desc){.deep_water = 1}, NULL);
    kilim_change_cursor cursor = {0};
    kilim_rect area;
    while (kilim_collider_next_change(collider, &cursor, &area)) continue;
    assert_true(kilim_map_add_foundation(map, (kilim_area){3, 0, 1, 1}, NULL));
    assert_true(kilim_collider_next_change(collider, &cursor, &area));
    for (int x = 0; x < 5; x++) {
        kilim_body body = {.position = kilim_grid_cell_center(&grid, (kilim_coord){x, 0})};
        assert_int_equal(kilim_body_fits(&body, collider), x != 2 && x != 4);
    }
    kilim_collider_destroy(collider);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(the_innermost_flag_decides),
        loading_test(classes_values_and_filters_select_and_misspelt_names_fail),
        loading_test(a_layer_is_solid_in_every_map_of_a_world_wherever_it_goes),
        loading_test(an_object_is_found_by_name_in_any_map_of_a_world),
        loading_test(the_shapes_of_an_isometric_tileset_lie_on_its_grid),
        cmocka_unit_test(deep_water_is_solid_but_for_what_is_built_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
