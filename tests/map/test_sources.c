/* Nothing that is made of a map replaces a file that the map was read from. */
#include "support/check.h"
#include "support/temp_folder.h"

#include <kilim/kilim.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char MAP[] = "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                          "<tileset firstgid='1' source='set.xml'/></map>";
static const char TILESET[] = "<tileset name='set' tilewidth='8' tileheight='8'><image source='art.png'/></tileset>";

static kilim_map *load_sample(const temp_path *folder)
{
    temp_folder_write(folder, "set.xml", TILESET);
    temp_folder_write(folder, "art.png", "damaged, but somebody's work");
    kilim_map *map = kilim_map_load(temp_folder_write(folder, "map.tmx", MAP).text, NULL, NULL);
    assert_non_null(map);
    return map;
}

static void assert_file(const temp_path *folder, const char *name, const char *expected)
{
    char *text = temp_folder_read(folder, name, NULL);
    assert_string_equal(text, expected);
    free(text);
}

TEST(a_file_is_found_through_any_link)
{
    temp_path folder = temp_folder_create(), art = temp_folder_path(&folder, "art.png");
    kilim_map *map = load_sample(&folder);
    assert_int_equal(symlink("art.png", temp_folder_path(&folder, "soft").text), 0);
    assert_int_equal(symlink(".", temp_folder_path(&folder, "here").text), 0);
    assert_int_equal(link(art.text, temp_folder_path(&folder, "hard").text), 0);
    const char *const names[] = {"art.png", "./art.png", "soft", "hard", "here/here/art.png"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_string_equal(kilim_map_find_file(map, temp_folder_path(&folder, names[i]).text), art.text);
    assert_null(kilim_map_find_file(map, temp_folder_write(&folder, "other.png", "other").text));
    assert_null(kilim_map_find_file(map, temp_folder_path(&folder, "new.png").text));
    kilim_map_destroy(map);
    temp_folder_remove(&folder);
}

TEST(a_save_replaces_only_the_maps_own_file)
{
    temp_path folder = temp_folder_create(), own = temp_folder_path(&folder, "map.tmx");
    kilim_map *map = load_sample(&folder);
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 8, .height = 8}, NULL);
    kilim_error error;
    assert_false(kilim_map_save(map, temp_folder_path(&folder, "set.xml").text, NULL, &error));
    assert_non_null(strstr(error.message, "which the map is read from"));
    assert_false(kilim_view_save_png(view, temp_folder_path(&folder, "art.png").text, NULL, &error));
    assert_false(kilim_view_save_png(view, own.text, NULL, &error));
    assert_file(&folder, "set.xml", TILESET);
    assert_file(&folder, "art.png", "damaged, but somebody's work");
    assert_file(&folder, "map.tmx", MAP);
    assert_true(kilim_map_save(map, own.text, NULL, &error));
    assert_true(kilim_map_save(map, own.text, NULL, &error));
    assert_int_equal(temp_folder_count(&folder), 3);
    kilim_view_destroy(view);
    kilim_map_destroy(map);
    temp_folder_remove(&folder);
}

static void show_new_image(kilim_map *map)
{
    uint32_t pixel = 0xFF00FF00;
    kilim_image *image = kilim_map_add_image(map, &(kilim_pixels){&pixel, 1, 1, 4, KILIM_PIXELS_RGBA}, 0, NULL);
    assert_true(kilim_layer_set_image(kilim_map_add_layer(map, KILIM_LAYER_IMAGE, "image", NULL), image));
}

TEST(an_image_beside_a_saved_map_leaves_its_repainted_namesake_alone)
{
    temp_path folder = temp_folder_create(), own = temp_folder_path(&folder, "map.tmx");
    kilim_map *map = load_sample(&folder);
    show_new_image(map);
    assert_true(kilim_map_save(map, own.text, NULL, NULL));
    kilim_map_destroy(map);

    map = kilim_map_load(own.text, NULL, NULL);
    const kilim_image *saved = kilim_layer_get_info(kilim_map_find_layer(map, "image"))->image;
    const char *name = strrchr(kilim_image_get_info(saved)->path, '/') + 1;
    temp_folder_write(&folder, name, "repainted");
    show_new_image(map);
    assert_true(kilim_map_save(map, own.text, NULL, NULL));
    assert_file(&folder, name, "repainted");
    assert_int_equal(temp_folder_count(&folder), 5);
    kilim_map_destroy(map);
    temp_folder_remove(&folder);
}

TEST(a_change_of_the_working_folder_misleads_neither_the_guard_nor_a_save)
{
    temp_path folder = temp_folder_create();
    kilim_map_destroy(load_sample(&folder));
    temp_folder_write(&folder, "out/set.xml", "<tileset name='other' tilewidth='8' tileheight='8'/>");
    assert_int_equal(chdir(folder.text), 0);
    kilim_map *map = kilim_map_load("map.tmx", NULL, NULL);
    assert_int_equal(chdir("out"), 0);
    assert_false(kilim_map_save(map, "../set.xml", NULL, NULL));
    assert_string_equal(kilim_map_find_file(map, "../art.png"), "art.png");
    assert_null(kilim_map_find_file(map, "set.xml"));
    assert_string_equal(kilim_tileset_get_info(kilim_map_load_tileset(map, "set.xml", NULL))->name, "other");
    assert_false(kilim_map_save(map, "set.xml", NULL, NULL));
    assert_true(kilim_map_save(map, "copy.tmx", NULL, NULL));
    char *text = temp_folder_read(&folder, "out/copy.tmx", NULL);
    assert_non_null(strstr(text, "source=\"../set.xml\""));
    assert_non_null(strstr(text, "source=\"set.xml\""));
    free(text);
    kilim_map_destroy(map);
    assert_int_equal(chdir("/"), 0);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_found_through_any_link),
        cmocka_unit_test(a_save_replaces_only_the_maps_own_file),
        cmocka_unit_test(an_image_beside_a_saved_map_leaves_its_repainted_namesake_alone),
        cmocka_unit_test(a_change_of_the_working_folder_misleads_neither_the_guard_nor_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
