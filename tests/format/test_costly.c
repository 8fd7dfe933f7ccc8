/* Small files that would take long, or much memory, to load or draw. */
#include "support/loading.h"
#include "support/saving.h"

#include <stdio.h>

#define GRID(side, tile) \
    "<map orientation='orthogonal' width='" side "' height='" side "' tilewidth='" tile "' tileheight='" tile "'>"
#define SHEET "<tileset firstgid='1' tilewidth='256' tileheight='256'><image source='big.png'/></tileset>"
#define SHOW(name) "<imagelayer><image source='" name "'/></imagelayer>"

static void add_repeated(loading *test, const char *path, const char *start, const char *part, int count,
                         const char *end)
{
    char text[16384];
    int length = snprintf(text, sizeof text, "%s", start);
    for (int i = 0; i < count; i++) length += snprintf(text + length, sizeof text - (size_t)length, "%s", part);
    snprintf(text + length, sizeof text - (size_t)length, "%s</map>", end);
    add_file(test, path, text);
}

LOADING_TEST(overdraw_in_a_map_that_serves_as_an_image_is_limited)
{
    static const struct {
        const char *start, *part, *end;
    } piles[] = {
        {GRID("1", "256") SHEET, "<layer width='1' height='1'><data encoding='csv'>1</data></layer>", ""},
        {GRID("1", "256") SHEET "<objectgroup>", "<object gid='1' width='9999' height='9999'/>", "</objectgroup>"},
        {GRID("1", "256"), SHOW("big.png"), ""},
        {GRID("1", "256"), "<imagelayer repeatx='1' repeaty='1'><image source='sheet.png'/></imagelayer>", ""}};
    memory_files_add_plain_png(&test->files, "big.png", 256, 256, (kilim_color){0});
    test->options.limits.image_pixels = 1 << 21;
    for (size_t i = 0; i < sizeof piles / sizeof *piles; i++) {
        add_repeated(test, "a.tmx", piles[i].start, piles[i].part, 3, piles[i].end);
        ASSERT_WARNINGS(load_text(test, TMX_MAP SHOW("a.tmx") "</map>"), NULL);
        add_repeated(test, "a.tmx", piles[i].start, piles[i].part, 100, piles[i].end);
        assert_refused(test, TMX_MAP SHOW("a.tmx") "</map>", KILIM_ERROR_LIMIT, "a.tmx: drawing the maps that serve");
    }
}

LOADING_TEST(the_maps_of_one_load_share_that_limit)
{
    add_file(test, "a.tmx", GRID("1", "9000") "</map>");
    assert_refused(test, TMX_MAP SHOW("a.tmx") "</map>", KILIM_ERROR_LIMIT, "a.tmx: drawing the maps that serve");
    test->options.limits.image_pixels = 1 << 20;
    add_file(test, "a.tmx", GRID("1", "300") "</map>");
    add_file(test, "b.tmx", GRID("1", "300") "</map>");
    load_text(test, TMX_MAP SHOW("a.tmx") SHOW("a.tmx") "</map>");
    assert_refused(test, TMX_MAP SHOW("a.tmx") SHOW("b.tmx") "</map>", KILIM_ERROR_LIMIT, "b.tmx: drawing the maps");
}

#define LAND(side)                                                                                              \
    "<map orientation='isometric' width='" side "' height='" side "' tilewidth='8' tileheight='4'><properties>" \
    "<property name='kilim:terrain' type='int' value='1'/></properties></map>"

LOADING_TEST(land_without_heights_is_limited_for_the_whole_load)
{
    const kilim_map *map = load_text(test, LAND("9000"));
    ASSERT_WARNINGS(map, "map:1: ignored kilim:terrain, which asks for over 1048576 cells of land", NULL);
    assert_null(kilim_map_get_terrain(map));
    assert_non_null(kilim_properties_find(kilim_map_get_info(map)->properties, "kilim:terrain"));

    add_file(test, "a.tmx", LAND("900"));
    add_file(test, "b.tmx", LAND("900"));
    map = load_text(test, "{'maps':[{'fileName':'a.tmx'}, {'fileName':'b.tmx'}]}");
    assert_non_null(kilim_map_get_terrain(kilim_map_member_at(map, 0)));
    assert_null(kilim_map_get_terrain(kilim_map_member_at(map, 1)));
}

LOADING_TEST(water_in_huge_cells_is_refused_before_it_is_made)
{
    kilim_map *map = load_text(
        test, "<map orientation='isometric' width='2' height='2' tilewidth='6000' tileheight='3000'><properties>"
              "<property name='kilim:terrain' type='int' value='1'/>"
              "<property name='kilim:water_level' type='int' value='1'/></properties>"
              "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>"
              "<layer width='1' height='1'><data encoding='csv'>1</data></layer></map>");
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 8, .height = 8}, NULL);
    kilim_view_center_on(view, 6000, 3000);
    uint32_t pixels[8 * 8];
    assert_false(kilim_view_draw(view, &(kilim_pixels){pixels, 8, 8, 8 * 4, KILIM_PIXELS_RGBA}, &test->error));
    assert_int_equal(test->error.code, KILIM_ERROR_LIMIT);
    kilim_view_destroy(view);
}

LOADING_TEST(loading_holds_the_heights_once)
{
    saved_text saved = {0};
    save_text(&saved, load_text(test, LAND("1000")), "map.tmx", (kilim_save_options){0});
    assert_holds(saved.text, "kilim:heights");
    test->options.limits.memory = 1700000;
    assert_non_null(kilim_map_get_terrain(load_text(test, saved.text)));
    saved_text_clear(&saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(overdraw_in_a_map_that_serves_as_an_image_is_limited),
        loading_test(the_maps_of_one_load_share_that_limit),
        loading_test(land_without_heights_is_limited_for_the_whole_load),
        loading_test(water_in_huge_cells_is_refused_before_it_is_made),
        loading_test(loading_holds_the_heights_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
