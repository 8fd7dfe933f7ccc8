/* Setting classes and lists. */
#include "support/loading.h"
#include "support/saving.h"

static const kilim_properties *members_of(const kilim_properties *set, const char *name)
{
    const kilim_property *property = kilim_properties_find(set, name);
    assert_non_null(property);
    return property->members;
}

static void assert_has_hero(const kilim_map *map)
{
    const kilim_properties *set = kilim_map_get_info(map)->properties, *hero = members_of(set, "hero");
    assert_string_equal(kilim_properties_find(set, "hero")->type_name, "Hero");
    assert_int_equal(kilim_properties_get_int(hero, "hp", 0), 7);
    const kilim_properties *bag = members_of(hero, "bag");
    assert_int_equal(kilim_properties_count(bag), 2);
    assert_string_equal(kilim_properties_at(bag, 0)->name, "");
    assert_string_equal(kilim_properties_at(bag, 0)->text, "rope");
    assert_true(kilim_properties_at(bag, 1)->number == 0.5);
}

LOADING_TEST(a_class_with_a_list_is_copied_and_saved)
{
    kilim_map *map = load_text(test, TMX_MAP "</map>");
    kilim_property items[] = {{.name = "ignored", .text = "rope"}, {.type = KILIM_PROPERTY_FLOAT, .number = 0.5}};
    const kilim_properties *bag = kilim_properties_create(map, items, 2, NULL);
    kilim_property members[] = {{"hp", .type = KILIM_PROPERTY_INT, .integer = 7},
                                {"bag", .type = KILIM_PROPERTY_LIST, .members = bag}};
    const kilim_properties *hero = kilim_properties_create(map, members, 2, NULL);
    kilim_properties_destroy(map, bag);
    kilim_property property = {"hero", "Hero", KILIM_PROPERTY_CLASS, .members = hero};
    assert_true(kilim_map_set_property(map, &property, NULL));
    kilim_properties_destroy(map, hero);
    assert_true(kilim_map_set_property(map, kilim_properties_at(kilim_map_get_info(map)->properties, 0), NULL));
    assert_has_hero(map);

    saved_text saved = {0};
    for (int json = 0; json < 2; json++) {
        save_text(&saved, map, json ? "m.tmj" : "m.tmx", (kilim_save_options){0});
        kilim_map *reloaded = kilim_map_load_memory(saved.text, saved.size, "m", &test->options, NULL);
        assert_has_hero(reloaded);
        kilim_map_destroy(reloaded);
    }
    saved_text_clear(&saved);
}

LOADING_TEST(a_class_keeps_its_defaults)
{
    add_file(test, "p.tiled-project",
             "{'propertyTypes':[{'type':'class', 'name':'Door', 'members':[{'name':'hp', 'type':'int', 'value':3}, "
             "{'name':'next', 'type':'class', 'propertyType':'Door', 'value':{}}]}]}");
    test->options.project = "p.tiled-project";
    kilim_map *map = load_text(
        test, TMX_MAP "<properties><property name='door' type='class' propertytype='Door'/></properties></map>");
    const kilim_map_info *info = kilim_map_get_info(map);
    kilim_property copy = *kilim_properties_find(info->properties, "door");
    copy.name = "copy";
    assert_true(kilim_map_set_property(map, &copy, NULL));
    assert_int_equal(kilim_properties_get_int(members_of(info->properties, "copy"), "hp", 0), 3);

    const kilim_properties *open = kilim_properties_create(map, &(kilim_property){"key", .text = "brass"}, 1, NULL);
    assert_true(kilim_map_set_property(map, &(kilim_property){"door", .type = copy.type, .members = open}, NULL));
    assert_string_equal(kilim_properties_find(info->properties, "door")->type_name, "Door");
    assert_int_equal(kilim_properties_get_int(members_of(info->properties, "door"), "hp", 0), 3);
    assert_string_equal(kilim_properties_get_string(members_of(info->properties, "door"), "key", ""), "brass");
}

LOADING_TEST(bad_members_and_deep_nesting_are_refused)
{
    kilim_map *map = load_text(test, TMX_MAP "</map>");
    assert_null(kilim_properties_create(map, &(kilim_property){.name = "no text"}, 1, &test->error));
    assert_int_equal(test->error.code, KILIM_ERROR_ARGUMENT);
    kilim_property nest = {"nest", .type = KILIM_PROPERTY_CLASS};
    int depth = 0;
    for (; (nest.members = kilim_properties_create(map, &nest, 1, &test->error)); depth++)
        assert_true(kilim_map_set_property(map, &nest, NULL));
    assert_int_equal(test->error.code, KILIM_ERROR_LIMIT);
    assert_int_equal(depth, 64);

    saved_text saved = {0};
    for (int json = 0; json < 2; json++) {
        save_text(&saved, map, json ? "m.tmj" : "m.tmx", (kilim_save_options){0});
        kilim_map *reloaded = kilim_map_load_memory(saved.text, saved.size, "m", &test->options, NULL);
        assert_non_null(reloaded);
        kilim_map_destroy(reloaded);
    }
    saved_text_clear(&saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_class_with_a_list_is_copied_and_saved),
        loading_test(a_class_keeps_its_defaults),
        loading_test(bad_members_and_deep_nesting_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
