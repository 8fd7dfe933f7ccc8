#include "support/loading.h"

#include <stdio.h>

#define NUMBER(name, value) "<property name='ldtk:" name "' type='int' value='" value "'/>"
#define SIZE NUMBER("width", "16") NUMBER("height", "8")

/* A layer of parallax 0.5 must be in place with the middle of the view on `expected`. */
static void assert_origin(loading *test, kilim_point stated, const char *properties, kilim_point expected)
{
    char text[512];
    snprintf(
        text, sizeof text,
        "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8' parallaxoriginx='%g' "
        "parallaxoriginy='%g'><properties>%s</properties><group name='far' parallaxx='0.5' parallaxy='0.5'/></map>",
        stated.x, stated.y, properties);
    add_file(test, "a.tmx", text);
    add_file(test, "a.world", "{'maps':[{'fileName':'a.tmx', 'x':300, 'y':-500}]}");
    for (int in_world = 0; in_world < 2; in_world++) {
        kilim_map *map = load_file(test, in_world ? "a.world" : "a.tmx");
        const kilim_layer *far = kilim_map_find_layer(in_world ? kilim_map_member_at(map, 0) : map, "far");
        kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 100, .height = 100}, NULL);
        kilim_view_center_on(view, expected.x + 300 * in_world + 20, expected.y - 500 * in_world);
        kilim_point seen = kilim_view_layer_to_frame(view, far, expected);
        assert_true(seen.x == 50 - 20 * 0.5 && seen.y == 50);
        kilim_view_destroy(view);
    }
}

LOADING_TEST(parallax_counts_from_the_origin)
{
    assert_origin(test, (kilim_point){40, -12}, "", (kilim_point){40, -12});
    assert_origin(test, (kilim_point){-8, -4}, "", (kilim_point){-8, -4});
}

LOADING_TEST(a_level_of_the_first_release_is_corrected_once)
{
    assert_origin(test, (kilim_point){-8, -4}, SIZE, (kilim_point){8, 4});
    assert_origin(test, (kilim_point){-30, 0}, SIZE, (kilim_point){30, 0});
    assert_origin(test, (kilim_point){8, 4}, SIZE, (kilim_point){8, 4});
}

LOADING_TEST(a_later_level_has_the_origin_that_it_states)
{
    assert_origin(test, (kilim_point){-8, -4}, SIZE NUMBER("columns", "2"), (kilim_point){-8, -4});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(parallax_counts_from_the_origin),
        loading_test(a_level_of_the_first_release_is_corrected_once),
        loading_test(a_later_level_has_the_origin_that_it_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
