/* Light as Tiled and LDtk store it. */
#include "map/map.h"
#include "support/loading.h"

static uint32_t pixel_of(kilim_map *map, int x, int y)
{
    uint32_t pixel;
    assert_true(kl_map_place_objects(map)); /* as the public loader does */
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 1, .height = 1}, NULL);
    kilim_view_set_background(view, (kilim_color){255, 255, 255, 255});
    kilim_view_scroll_to(view, x, y);
    assert_true(kilim_view_draw(view, &(kilim_pixels){&pixel, 1, 1, 4, KILIM_PIXELS_RGBA}, NULL));
    kilim_view_destroy(view);
    return pixel & 0xFFFFFF;
}

#define PROPERTY(name, type, value) "<property name='kilim:" name "' type='" type "' value='" value "'/>"
#define RED_LIGHT(x, more) \
    "<object x='" x "' y='0'><properties>" PROPERTY("light", "color", "#ffff0000") more "</properties></object>\n"

LOADING_TEST(a_wrong_property_costs_a_warning_and_that_light_alone)
{
    kilim_map *map =
        load_text(test, TMX_MAP "<properties>" PROPERTY(
                            "ambient",
                            "color", "#000010") "</properties>"
                                                "<objectgroup>\n" RED_LIGHT("0", PROPERTY("light_radius", "int", "50"))
                                                    RED_LIGHT("500", PROPERTY("light_radius", "float", "1e30"))
                                                        RED_LIGHT("1000", PROPERTY("light_radius", "string", "wide")) "<object x='1500'><properties>" PROPERTY(
                                                            "light", "string",
                                                            "red") "</properties></object>\n" RED_LIGHT("2000",
                                                                                                        PROPERTY(
                                                                                                            "light_"
                                                                                                            "radius",
                                                                                                            "string",
                                                                                                            "50")
                                                                                                            PROPERTY(
                                                                                                                "opaqu"
                                                                                                                "e",
                                                                                                                "float",
                                                                                                                "0.5")) "</objectgroup></map>");
    ASSERT_WARNINGS(map, "map:3: ignored a light whose kilim:light_radius is not from 0 to 4096",
                    "map:4: ignored kilim:light_radius, which is of type string; it must be float",
                    "map:5: ignored kilim:light, which is of type string; it must be color",
                    "map:6: ignored kilim:opaque, which is of type float; it must be bool");
    for (int i = 0; i < 5; i++) {
        uint32_t pixel = pixel_of(map, 500 * i, 0);
        assert_int_equal(pixel >> 8, 0x1000);
        assert_in_range(pixel & 255, i % 2 ? 0 : 248, i % 2 ? 0 : 255);
    }
}

#define FIELD(name, type, value) "{'__identifier':'" name "', '__type':'" type "', '__value':" value "}"

LOADING_TEST(ldtk_writes_the_colon_as_an_underscore)
{
    add_file(test, "cave.ldtk",
             "{'jsonVersion':'1.5.3', 'defaultGridSize':16, 'defs':{'tilesets':[], 'entities':[], 'layers':["
             "{'uid':1, 'identifier':'Things', '__type':'Entities', 'type':'Entities', 'gridSize':16},"
             "{'uid':2, 'identifier':'Rock', '__type':'IntGrid', 'type':'IntGrid', 'gridSize':16,"
             "'intGridValues':[{'value':1, 'identifier':'Kilim_opaque', 'color':'#FFFFFF'}]}]},"
             "'levels':[{'identifier':'Cave', 'uid':3, 'pxWid':96, 'pxHei':16, '__bgColor':'#FFFFFF', "
             "'fieldInstances':[" FIELD(
                 "kilim_ambient", "Color",
                 "'#000010'") "], 'layerInstances':["
                              "{'__identifier':'Things', '__type':'Entities', 'layerDefUid':1, '__gridSize':16, "
                              "'__cWid':6, '__cHei':1,"
                              "'entityInstances':[{'__identifier':'Lamp', 'px':[32,0], '__pivot':[0,0], 'width':16, "
                              "'height':16, 'fieldInstances':[" FIELD("kilim_light", "Color", "'#FF0000'") "," FIELD(
                                  "Kilim_Light_Radius", "Int",
                                  "400") "]}]},"
                                         "{'__identifier':'Rock', '__type':'IntGrid', 'layerDefUid':2, "
                                         "'__gridSize':16, '__cWid':6, '__cHei':1,"
                                         "'intGridCsv':[0,0,0,0,1,0]}]}]}");
    test->options.level = "Cave";
    kilim_map *map = load_file(test, "cave.ldtk");
    assert_int_equal(kilim_map_warning_count(map), 0);
    assert_in_range(pixel_of(map, 4, 8), 0x1000F0, 0x1000FF);
    assert_int_equal(pixel_of(map, 88, 8), 0x100000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {loading_test(a_wrong_property_costs_a_warning_and_that_light_alone),
                                       loading_test(ldtk_writes_the_colon_as_an_underscore)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
