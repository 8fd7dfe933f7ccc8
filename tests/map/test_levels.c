/* What a world knows of its maps, loaded or not. */
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

#define LEVEL(name, x, y, depth, entities)                                                                       \
    "{'identifier':'" name "', 'iid':'" name #x "', 'worldX':" #x ", 'worldY':" #y ", 'worldDepth':" #depth ", " \
    "'pxWid':32, 'pxHei':16, 'layerInstances':[{'__identifier':'Things', '__type':'Entities', "                  \
    "'entityInstances':[" entities "]}]}"
#define DOOR(iid, level, target)                                                                             \
    "{'__identifier':'Door', 'iid':'" iid "', 'px':[4,6], 'fieldInstances':[{'__identifier':'to', '__type':" \
    "'EntityRef', '__value':{'entityIid':'" target "', 'levelIid':'" level "'}}]}"

static const char PROJECT[] = "{'jsonVersion':'1.5.3', 'defs':{}, 'levels':["                    /**/
    LEVEL("Attic", 16, 0, 1, ) "," LEVEL("Porch", -32, 0, 1, ) "," LEVEL("Spire", 0, 0, 2, ) "," /**/
    LEVEL("Hall", 0, 0, 0, DOOR("a", "Yard500", "c") "," DOOR("b", "Hall0", "a")) ","            /**/
    LEVEL("Yard", 32, 16, 0, ) "," LEVEL("Yard", 500, 0, 0, DOOR("c", "Gone", "d")) "]}";

static void assert_neighbors(const kilim_map *map, const char *expected)
{
    const kilim_level *levels[8];
    size_t count = kilim_map_find_neighbors(map, levels, 8);
    assert_int_equal(kilim_map_find_neighbors(map, NULL, 0), count);
    char names[100] = "";
    for (size_t i = 0; i < count; i++) snprintf(names + strlen(names), 12, "%s ", levels[i]->name);
    assert_string_equal(names, expected);
}

static kilim_reference follow(const kilim_map *map, int id)
{
    return kilim_map_follow_reference(map, kilim_properties_find(object_with_id(map, id)->properties, "to"));
}

LOADING_TEST(references_and_neighbours_lead_across_the_levels_of_a_project)
{
    kilim_map *world = load_text(test, PROJECT), *hall = kilim_world_find_level(world, "Hall")->map;
    assert_neighbors(hall, "Yard Attic ");
    assert_string_equal(kilim_map_get_info(kilim_world_map_at(world, (kilim_point){20, 5}))->name, "Spire");
    assert_string_equal(kilim_map_get_info(kilim_world_map_at(world, (kilim_point){32, 5}))->name, "Attic");
    assert_null(kilim_world_map_at(world, (kilim_point){48, 5}));
    assert_int_equal(kilim_world_find_levels(world, NULL, NULL, 0), 6);
    assert_int_equal(kilim_world_find_levels(world, &(kilim_rect){40, 2, 900, 2}, NULL, 0), 2);

    kilim_reference far = follow(hall, 1);
    assert_string_equal(far.level->iid, "Yard500");
    kilim_point at = kilim_map_to_world(far.level->map, kilim_object_get_position(far.object));
    assert_true(at.x == 504 && at.y == 6 && kilim_map_from_world(hall, at).x == 504);
    assert_ptr_equal(follow(hall, 2).object, kilim_map_find_object_by_id(hall, 1));
    assert_null(follow(far.level->map, 1).level);

    assert_true(kilim_map_remove_member(far.level->map));
    assert_ptr_equal(follow(hall, 1).level, far.level);
    assert_null(follow(hall, 1).object);
}

LOADING_TEST(a_level_that_is_loaded_alone_knows_the_others)
{
    test->options.level = "Hall";
    kilim_map *hall = load_text(test, PROJECT);
    assert_neighbors(hall, "Yard Attic ");
    assert_ptr_equal(kilim_map_get_level(hall)->map, hall);
    kilim_reference far = follow(hall, 1);
    assert_true(far.level->area.x == 500 && !far.level->map && !far.object);
}

LOADING_TEST(a_tiled_map_has_its_own_size_once_it_is_loaded)
{
    for (int i = 0; i < 3; i++) add_file(test, (const char *[]){"a.tmx", "b.tmx", "c.tmx"}[i], TMX_START "</map>");
    const char *text = "{'maps':[{'fileName':'a.tmx', 'x':0, 'y':0, 'width':900, 'height':8}, "
                       "{'fileName':'b.tmx', 'x':16, 'y':0}, {'fileName':'c.tmx', 'x':40, 'y':0, 'width':16}]}";
    kilim_map *world = load_text(test, text), *b = kilim_map_member_at(world, 1);
    assert_neighbors(b, "a ");
    assert_neighbors(kilim_map_member_at(world, 2), "");
    assert_true(kilim_map_resize(b, 3, 1, (kilim_coord){0}, NULL));
    assert_neighbors(b, "a c ");

    test->options.level = "c";
    assert_neighbors(load_text(test, text), "a ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(references_and_neighbours_lead_across_the_levels_of_a_project),
        loading_test(a_level_that_is_loaded_alone_knows_the_others),
        loading_test(a_tiled_map_has_its_own_size_once_it_is_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
