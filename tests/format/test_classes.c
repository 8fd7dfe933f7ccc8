/* What a project's classes give to the maps that use them. */
#include "support/loading.h"

#define CLASS(name, uses, members) "{'type':'class', 'name':'" name "', 'useAs':[" uses "], 'members':[" members "]}"
#define MEMBER(name, type, value) "{'name':'" name "', 'type':'" type "', 'value':" value "}"
#define TYPED(name, type, of, value) \
    "{'name':'" name "', 'type':'" type "', 'propertyType':'" of "', 'value':" value "}"
#define PROJECT(types) "{'propertyTypes':[" types "]}"
#define GOLD(uses, amount) CLASS("Chest", uses, MEMBER("gold", "int", #amount))

static int64_t gold_of(loading *test, const char *object)
{
    return kilim_properties_get_int(object_with_id(load_text(test, object), 1)->properties, "gold", -1);
}

#define CHEST TMX_MAP "<objectgroup><object id='1' type='Chest'/></objectgroup></map>"

LOADING_TEST(a_hidden_file_is_no_project)
{
    add_file(test, "._a.tiled-project", "not JSON");
    add_file(test, "a.tiled-project", PROJECT(GOLD("'object'", 5)));
    assert_int_equal(gold_of(test, CHEST), 5);
    assert_int_equal(kilim_map_warning_count(test->map), 0);
}

LOADING_TEST(the_first_class_of_a_name_and_use_counts)
{
    add_file(test, "a.tiled-project",
             PROJECT(GOLD("'map'", 1) "," GOLD("'object'", 2) "," GOLD("'object', 'tile'", 3)));
    assert_int_equal(gold_of(test, CHEST), 2);
}

LOADING_TEST(an_object_takes_nothing_from_a_class_for_tiles)
{
    const char *map = TMX_MAP "<tileset firstgid='1'><tile id='0' type='Chest'/></tileset>"
                              "<objectgroup><object id='1' gid='1'/></objectgroup></map>";
    add_file(test, "a.tiled-project", PROJECT(GOLD("'tile'", 1)));
    assert_int_equal(gold_of(test, map), -1);
    assert_int_equal(kilim_properties_get_int(kilim_map_find_tile(test->map, 1)->properties, "gold", -1), 1);
    add_file(test, "a.tiled-project", PROJECT(GOLD("'tile'", 1) "," GOLD("'object'", 2)));
    assert_int_equal(gold_of(test, map), 2);
    const kilim_object *added = kilim_layer_add_tile_object(kilim_map_layer_at(test->map, 0), 1, 0, 0, NULL);
    assert_int_equal(kilim_properties_get_int(kilim_object_get_info(added)->properties, "gold", -1), 2);
}

static const kilim_properties *members_of(const kilim_map *map)
{
    return kilim_properties_at(kilim_map_get_info(map)->properties, 0)->members;
}

LOADING_TEST(a_nested_value_in_xml_has_the_class_that_its_member_has)
{
    add_file(test, "a.tiled-project",
             PROJECT(CLASS("Room", "'property'", TYPED("chest", "class", "Chest", "{}")) "," GOLD("'property'", 4)));
    load_text(test, TMX_MAP "<properties><property name='r' type='class' propertytype='Room'><properties>"
                            "<property name='chest' type='class'/></properties></property></properties></map>");
    const kilim_property *chest = kilim_properties_find(members_of(test->map), "chest");
    assert_string_equal(chest->type_name, "Chest");
    assert_int_equal(kilim_properties_get_int(chest->members, "gold", -1), 4);
}

LOADING_TEST(members_are_converted_to_the_types_that_they_have_now)
{
    add_file(
        test, "a.tiled-project",
        "{'propertyTypes':[{'type':'enum', 'name':'One', 'values':['ice', 'fire']},"
        "{'type':'enum', 'name':'Many', 'values':['a', 'b', 'c'], 'valuesAsFlags':true},"
        "{'type':'class', 'name':'C', 'useAs':['property'], 'members':["
        "{'name':'index', 'type':'int', 'propertyType':'One'}, {'name':'name', 'type':'string', 'propertyType':'One'},"
        "{'name':'bits', 'type':'int', 'propertyType':'Many'}, {'name':'names', 'type':'string', "
        "'propertyType':'Many'},"
        "{'name':'whole', 'type':'int'}, {'name':'flag', 'type':'bool'}, {'name':'number', 'type':'float'},"
        "{'name':'lost', 'type':'int'}]}]}");
    static const char *const maps[] = {
        JSON_MAP "'properties':[{'name':'p', 'type':'class', 'propertytype':'C', 'value':{'index':'fire', 'name':1, "
                 "'bits':'a,c', 'names':6, 'whole':2.6, 'flag':'yes', 'number':true, 'lost':'many'}}]}",
        TMX_MAP "<properties><property name='p' type='class' propertytype='C'><properties>"
                "<property name='index' value='fire'/><property name='name' type='int' value='1'/>"
                "<property name='bits' value='a,c'/><property name='names' type='int' value='6'/>"
                "<property name='whole' type='float' value='2.6'/><property name='flag' value='yes'/>"
                "<property name='number' type='bool' value='true'/><property name='lost' value='many'/>"
                "</properties></property></properties></map>"};
    for (size_t i = 0; i < 2; i++) {
        const kilim_properties *members = members_of(load_text(test, maps[i]));
        assert_int_equal(kilim_properties_get_int(members, "index", -1), 1);
        assert_string_equal(kilim_properties_get_string(members, "name", ""), "fire");
        assert_int_equal(kilim_properties_get_int(members, "bits", -1), 5);
        assert_string_equal(kilim_properties_get_string(members, "names", ""), "b,c");
        assert_int_equal(kilim_properties_get_int(members, "whole", -1), 3);
        assert_true(kilim_properties_get_bool(members, "flag", false));
        assert_true(kilim_properties_get_float(members, "number", -1) == 1);
        assert_int_equal(kilim_properties_get_int(members, "lost", -1), 0);
        assert_int_equal(kilim_map_warning_count(test->map), 1);
        assert_true(fail_each_allocation_of(test, "map") > 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_hidden_file_is_no_project),
        loading_test(the_first_class_of_a_name_and_use_counts),
        loading_test(an_object_takes_nothing_from_a_class_for_tiles),
        loading_test(a_nested_value_in_xml_has_the_class_that_its_member_has),
        loading_test(members_are_converted_to_the_types_that_they_have_now),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
