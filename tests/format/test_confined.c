/* A load that is confined to a folder, or to PNG. */
#include "base/memory.h"
#include "base/path.h"
#include "support/loading.h"
#include "support/temp_folder.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define TILESET "<tileset name=\"found\"/>"
#define OUTSIDE ": cannot open it: there is no such file in the folder that the map is confined to"

TEST(a_path_is_within_a_folder_by_whole_names)
{
    const char *const inside[][2] = {{"a", "a"},   {"a/b", "a"}, {"/a", "/"},        {"a/..b/c..", "a"},
                                     {"a/b", "."}, {".", "."},   {"../a/b", "../a"}, {"C:/a", "C:/"}};
    const char *const outside[][2] = {{"ab", "a"},     {"a", "a/b"}, {"a/../b", "a"},  {"a/..\\b", "a"},
                                      {"..", "."},     {"/a", "."},  {"\\a", "."},     {"C:a", "."},
                                      {"qrc:/a", "."}, {"a", "/"},   {"../../a", ".."}};
    for (size_t i = 0; i < KL_COUNT(inside); i++) assert_true(kl_path_is_within(inside[i][0], inside[i][1]));
    for (size_t i = 0; i < KL_COUNT(outside); i++) assert_false(kl_path_is_within(outside[i][0], outside[i][1]));
}

/* Whether a map in "mod/maps" gets the tileset that it refers to so. */
static bool reaches(const temp_path *folder, const char *reference, const char *confine_to)
{
    char text[2048];
    snprintf(text, sizeof text, "%s<tileset source='%s'/></map>", TMX_MAP, reference);
    kilim_load_options options = {.confine_to = confine_to};
    kilim_map *map = kilim_map_load(temp_folder_write(folder, "mod/maps/map.tmx", text).text, &options, NULL);
    assert_non_null(map);
    bool reached = strcmp(kilim_tileset_get_info(kilim_map_tileset_at(map, 0))->name, "found") == 0;
    if (!reached) assert_non_null(strstr(kilim_map_warning_at(map, 0)->message, OUTSIDE));
    assert_int_equal(kilim_map_file_count(map), 1 + reached);
    kilim_map_destroy(map);
    return reached;
}

static void add_link(const temp_path *folder, const char *name, const char *target)
{
    assert_int_equal(symlink(target, temp_folder_path(folder, name).text), 0);
}

TEST(no_path_or_link_leads_out_of_the_folder)
{
    temp_path folder = temp_folder_create(), mod = temp_folder_path(&folder, "mod");
    temp_path own = temp_folder_write(&folder, "mod/own.tsx", TILESET);
    temp_path other = temp_folder_write(&folder, "mod2/other.tsx", TILESET);
    add_link(&folder, "mod/file", "../mod2/other.tsx");
    add_link(&folder, "mod/folder", "../mod2");
    add_link(&folder, "mod/chain", "file");
    add_link(&folder, "mod/near", "own.tsx");
    add_link(&folder, "mod/dangling", "../none");
    add_link(&folder, "alias", "mod");

    const char *const ways_out[] = {
        "../../mod2/other.tsx", "..\\..\\mod2\\other.tsx", other.text, "../file", "../chain", "../folder/other.tsx"};
    for (size_t i = 0; i < KL_COUNT(ways_out); i++) {
        assert_true(reaches(&folder, ways_out[i], NULL));
        assert_false(reaches(&folder, ways_out[i], mod.text));
    }
    assert_false(reaches(&folder, "../dangling", mod.text));
    const char *const ways_in[] = {"../own.tsx", "../near", own.text, "../../mod/own.tsx"};
    for (size_t i = 0; i < KL_COUNT(ways_in); i++) {
        assert_true(reaches(&folder, ways_in[i], mod.text));
        assert_true(reaches(&folder, ways_in[i], temp_folder_path(&folder, "alias/").text));
    }

    kilim_error error;
    assert_null(kilim_map_load(temp_folder_path(&folder, "mod/file").text,
                               &(kilim_load_options){.confine_to = mod.text}, &error));
    assert_non_null(strstr(error.message, OUTSIDE));
    assert_null(
        kilim_map_load(own.text, &(kilim_load_options){.confine_to = temp_folder_path(&folder, "none").text}, &error));
    assert_non_null(strstr(error.message, "none: cannot find it"));
    temp_folder_remove(&folder);
}

LOADING_TEST(no_kind_of_reference_opens_a_file_outside)
{
    const char *const texts[] = {
        TMX_MAP "<imagelayer><image source='../sheet.png'/></imagelayer></map>",
        TMX_MAP "<objectgroup><object template='../sheet.png'/></objectgroup></map>",
        TMX_MAP "<properties><property name='a' type='file' value='../sheet.png'/></properties></map>",
        "{'maps':[{'fileName':'../sheet.png'}]}",
        ("{'jsonVersion':'1.5', 'defs':{'tilesets':[{'relPath':'../sheet.png'}]},"
         "'levels':[{'externalRelPath':'../sheet.png', 'layerInstances':null}]}"),
    };
    add_file(test, "game.tiled-project", "{}");
    test->options.confine_to = "./mod/";
    test->options.audit = true;
    for (size_t i = 0; i < KL_COUNT(texts); i++) {
        add_file(test, "mod/map", texts[i]);
        test->files.opened = test->files.closed = 0;
        assert_int_equal(kilim_map_warning_at(load_file(test, "mod/map"), 0)->kind, KILIM_WARNING_MISSING_FILE);
        assert_int_equal(test->files.opened, 1);
        fail_each_allocation_of(test, "mod/map");
    }
    add_file(test, "mod.ldtk", "{'jsonVersion':'1.5', 'defs':{}}");
    add_file(test, "mod/level", "{'layerInstances':[]}");
    assert_null(try_to_load(test, "mod/level"));
    test->options.confine_to = ".";
    load_file(test, "mod/level");
}

LOADING_TEST(the_search_for_a_project_ends_at_the_folder)
{
    add_file(test, "a/game.tiled-project", "{}");
    add_file(test, "a/b/map", TMX_MAP "</map>");
    test->options.confine_to = "a";
    assert_int_equal(kilim_map_file_count(load_file(test, "a/b/map")), 2);
    test->options.confine_to = "a/b";
    assert_int_equal(kilim_map_file_count(load_file(test, "a/b/map")), 1);
    assert_int_equal(kilim_map_warning_count(test->map), 0);
}

static void assert_later_loads_are_confined(kilim_map *map)
{
    kilim_error error;
    assert_null(kilim_map_load_image(map, "sheet.png", &error));
    assert_string_equal(error.message, "sheet.png" OUTSIDE);
    assert_null(kilim_map_load_tileset(map, "set.tsx", &error));
    assert_string_equal(error.message, "set.tsx" OUTSIDE);
    assert_false(kilim_map_load_heights(map, "mod/../sheet.png", 1, NULL, &error));
    assert_string_equal(error.message, "mod/../sheet.png" OUTSIDE);
    assert_non_null(kilim_map_load_image(map, "mod/own.png", &error));
}

LOADING_TEST(later_loads_are_confined_too)
{
    add_file(test, "set.tsx", TILESET);
    add_file(test, "mod/map", "<map orientation='isometric' width='1' height='1' tilewidth='8' tileheight='4'/>");
    memory_files_add_plain_png(&test->files, "mod/own.png", 1, 1, (kilim_color){0});
    test->options.confine_to = "mod";
    assert_later_loads_are_confined(load_file(test, "mod/map"));
    kilim_map_desc desc = {
        .grid = kilim_map_get_info(test->map)->grid, .reader = test->options.reader, .confine_to = "mod"};
    kilim_map *built = kilim_map_create(&desc, NULL);
    assert_later_loads_are_confined(built);
    kilim_map_destroy(built);
}

LOADING_TEST(png_alone_can_be_accepted)
{
    static const char tga[22] = {[2] = 2, [12] = 1, [14] = 1, [16] = 32};
    memory_files_add(&test->files, "tga.png", tga, sizeof tga);
    add_file(test, "inner", TMX_MAP "</map>");
    const char *text =
        TMX_START "<imagelayer><image source='tga.png'/></imagelayer>\n"
                  "<imagelayer><image source='inner'/></imagelayer>\n"
                  "<imagelayer><image><data>AAACAAAAAAAAAAAAAQABACAAAAAAAA==</data></image></imagelayer></map>";
    assert_int_equal(kilim_map_warning_count(load_text(test, text)), 0);
    test->options.png_only = true;
    ASSERT_WARNINGS(load_text(test, text), "map:2: left out the image tga.png: it is not a PNG",
                    "map:3: left out the image inner: it is not a PNG",
                    "map:4: left out the image embedded at map:4: it is not a PNG");
    assert_null(kilim_map_load_image(test->map, "tga.png", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_within_a_folder_by_whole_names),
        cmocka_unit_test(no_path_or_link_leads_out_of_the_folder),
        loading_test(no_kind_of_reference_opens_a_file_outside),
        loading_test(the_search_for_a_project_ends_at_the_folder),
        loading_test(later_loads_are_confined_too),
        loading_test(png_alone_can_be_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
