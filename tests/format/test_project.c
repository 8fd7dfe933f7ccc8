/* Finding the project file, and doing without one. */
#include "support/loading.h"
#include "support/saving.h"
#include "support/temp_folder.h"

#include <unistd.h>

#define PROJECT(number)                                                                  \
    "{\"propertyTypes\":[{\"type\":\"class\", \"name\":\"Level\", \"useAs\":[\"map\"], " \
    "\"members\":[{\"name\":\"n\", \"type\":\"int\", \"value\":" #number "}]}]}"
#define LEVEL "<map class='Level' orientation='orthogonal' tilewidth='8' tileheight='8'/>"

static int64_t default_of(loading *test, const char *path)
{
    return kilim_properties_get_int(kilim_map_get_info(load_file(test, path))->properties, "n", 0);
}

LOADING_TEST(the_nearest_project_counts_unless_the_caller_chooses)
{
    add_file(test, "top.tiled-project", PROJECT(1));
    add_file(test, "a/NEAR.TILED-PROJECT", PROJECT(2));
    add_file(test, "a/b/c/map", LEVEL);
    add_file(test, "z/map", LEVEL);
    assert_int_equal(default_of(test, "a/b/c/map"), 2);
    assert_int_equal(default_of(test, "z/map"), 1);
    test->options.project = "top.tiled-project";
    assert_int_equal(default_of(test, "a/b/c/map"), 1);
    test->options.project = "";
    assert_int_equal(default_of(test, "a/b/c/map"), 0);
}

LOADING_TEST(on_the_file_system_the_search_goes_above_the_working_folder)
{
    temp_path folder = temp_folder_create();
    temp_folder_write(&folder, "game.tiled-project", PROJECT(3));
    temp_folder_write(&folder, "my maps/карта.TMX", LEVEL);
    assert_int_equal(chdir(temp_folder_path(&folder, "my maps").text), 0);
    test->options = (kilim_load_options){0};
    assert_int_equal(default_of(test, "карта.TMX"), 3);
    assert_int_equal(chdir("/"), 0);
    temp_folder_remove(&folder);
}

LOADING_TEST(a_broken_project_is_a_warning_if_found_and_an_error_if_chosen)
{
    add_file(test, "p.tiled-project", PROJECT(x));
    add_file(test, "map", LEVEL);
    assert_int_equal(default_of(test, "map"), 0);
    ASSERT_WARNINGS(test->map, "left out the project p.tiled-project:1: bad JSON");
    test->options.project = "p.tiled-project";
    assert_refused(test, LEVEL, KILIM_ERROR_FORMAT, "p.tiled-project:1: bad JSON");
}

LOADING_TEST(without_a_project_the_members_of_a_json_class_take_the_types_of_their_values)
{
    load_text(test, JSON_START "'properties':[{'name':'c', 'type':'class', 'propertytype':'Gone', "
                               "'value':{'s':'x', 'i':1, 'f':1.5, 'b':true, 'c':{'i':2}, 'l':[3]}}]}");
    const kilim_properties *members = kilim_properties_find(kilim_map_get_info(test->map)->properties, "c")->members;
    const kilim_property_type types[] = {KILIM_PROPERTY_STRING, KILIM_PROPERTY_INT,   KILIM_PROPERTY_FLOAT,
                                         KILIM_PROPERTY_BOOL,   KILIM_PROPERTY_CLASS, KILIM_PROPERTY_LIST};
    for (size_t i = 0; i < 6; i++) assert_int_equal(kilim_properties_at(members, i)->type, types[i]);
    assert_int_equal(kilim_properties_get_int(kilim_properties_at(members, 4)->members, "i", 0), 2);
    assert_int_equal(kilim_properties_at(kilim_properties_at(members, 5)->members, 0)->integer, 3);
}

LOADING_TEST(a_save_outside_the_project_says_that_defaults_are_lost)
{
    add_file(test, "game/p.tiled-project", PROJECT(1));
    add_file(test, "game/maps/level", LEVEL);
    add_file(test, "game/maps/plain", TMX_MAP "</map>");
    saved_text saved = {0};
    save_text(&saved, load_file(test, "game/maps/level"), "game/export/a.tmj", (kilim_save_options){0});
    assert_string_equal(saved.warnings, "");
    save_text(&saved, test->map, "game2/a.tmx", (kilim_save_options){0});
    assert_holds(saved.warnings, "outside the folder of game/p.tiled-project");
    save_text(&saved, load_file(test, "game/maps/plain"), "game2/a.tmx", (kilim_save_options){0});
    assert_string_equal(saved.warnings, "");
    saved_text_clear(&saved);
}

LOADING_TEST(object_types_are_classes_of_objects_and_tiles)
{
    add_file(test, "p.tiled-project", "{'objectTypesFile':'old/types.xml'}");
    add_file(test, "map",
             TMX_MAP "<tileset firstgid='1'><tile id='0' type='Door'><image source='sheet.png'/></tile></tileset>"
                     "<objectgroup class='Door' name='a'><object id='1' type='Door'/><object id='2' gid='1'/>"
                     "</objectgroup></map>");
    ASSERT_WARNINGS(load_file(test, "map"), "p.tiled-project:1: left out the object types old/types.xml");
    add_file(test, "old/types.xml",
             "<objecttypes><objecttype name='Door' color='#102030'><property name='hp' type='int' default='7'/>"
             "<property name='sound' type='file' default='a.ogg'/><property name='key' type='string'/>"
             "</objecttype><objecttype name='Empty'/></objecttypes>");
    ASSERT_WARNINGS(load_file(test, "map"), NULL);
    for (int id = 1; id <= 2; id++) {
        const kilim_properties *set = object_with_id(test->map, id)->properties;
        assert_int_equal(kilim_properties_get_int(set, "hp", 0), 7);
        assert_string_equal(kilim_properties_find(set, "sound")->text, "old/a.ogg");
        assert_string_equal(kilim_properties_get_string(set, "key", "none"), "");
    }
    assert_null(layer_named(test->map, "a")->properties);
    fail_each_allocation_of(test, "map");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(the_nearest_project_counts_unless_the_caller_chooses),
        loading_test(on_the_file_system_the_search_goes_above_the_working_folder),
        loading_test(a_broken_project_is_a_warning_if_found_and_an_error_if_chosen),
        loading_test(without_a_project_the_members_of_a_json_class_take_the_types_of_their_values),
        loading_test(a_save_outside_the_project_says_that_defaults_are_lost),
        loading_test(object_types_are_classes_of_objects_and_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
