/* What a build option leaves out gets a message with the option's name, and what is built in works. */
#include "support/check.h"
#include "support/temp_folder.h"

#include <kilim/kilim.h>
#include <string.h>

#define MAP_START "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"

static void assert_needs(bool is_built_in, const char *option, const kilim_error *error)
{
    assert_int_equal(strstr(error->message, option) == NULL, is_built_in);
}

static kilim_map *load(const char *text, kilim_error *error)
{
    return kilim_map_load_memory(text, strlen(text), "map.tmx", NULL, error);
}

TEST(zstd_is_read)
{
    /* One frame, with a stored block of one empty cell. */
    kilim_error error = {0};
    kilim_map *map = load(MAP_START "<layer width='1' height='1'><data encoding='base64' compression='zstd'>"
                                    "KLUv/SAEIQAAAAAAAA==</data></layer></map>",
                          &error);
    assert_int_equal(map != NULL, KILIM_WITH_ZSTD);
    assert_needs(KILIM_WITH_ZSTD, "KILIM_WITH_ZSTD", &error);
    kilim_map_destroy(map);
}

TEST(zstd_is_written)
{
    kilim_error error = {0};
    kilim_map *map = load(MAP_START "<layer width='1' height='1'><data encoding='csv'>0</data></layer></map>", &error);
    temp_path folder = temp_folder_create(), path = temp_folder_path(&folder, "map.tmx");
    kilim_save_options options = {.compression = KILIM_COMPRESSION_ZSTD};
    assert_int_equal(kilim_map_save(map, path.text, &options, &error), KILIM_WITH_ZSTD);
    assert_needs(KILIM_WITH_ZSTD, "KILIM_WITH_ZSTD", &error);
    assert_int_equal(temp_folder_count(&folder), KILIM_WITH_ZSTD);
    temp_folder_remove(&folder);
    kilim_map_destroy(map);
}

TEST(a_world_has_patterns)
{
    temp_path folder = temp_folder_create();
    temp_folder_write(&folder, "1-2.tmx", MAP_START "</map>");
    temp_path world = temp_folder_write(&folder, "all.world", "{\"patterns\": [{\"regexp\": \"(.)-(.).tmx\"}]}");
    kilim_error error = {0};
    kilim_map *map = kilim_map_load(world.text, NULL, &error);
    assert_int_equal(map && kilim_map_member_at(map, 0), KILIM_WITH_WORLD_PATTERNS);
    assert_needs(KILIM_WITH_WORLD_PATTERNS, "KILIM_WITH_WORLD_PATTERNS", &error);
    kilim_map_destroy(map);
    temp_folder_remove(&folder);
}

/* Each file ends after its signature, so a decoder that is there calls it damaged. */
TEST(images_reach_their_decoders)
{
    static const struct {
        const char *start, *option;
        bool is_built_in;
    } kinds[] = {{"\xFF\xD8\xFF", "KILIM_WITH_JPEG", KILIM_WITH_JPEG},
                 {"GIF89a", "KILIM_WITH_GIF", KILIM_WITH_GIF},
                 {"RIFF....WEBP", "KILIM_WITH_WEBP", KILIM_WITH_WEBP}};
    temp_path folder = temp_folder_create();
    temp_path path =
        temp_folder_write(&folder, "map.tmx", MAP_START "<imagelayer><image source='art'/></imagelayer></map>");
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        temp_folder_write(&folder, "art", kinds[i].start);
        kilim_error error = {0};
        kilim_map *map = kilim_map_load(path.text, NULL, &error);
        const char *message = map ? kilim_map_warning_at(map, 0)->message : error.message;
        assert_non_null(strstr(message, kinds[i].is_built_in ? "damaged" : kinds[i].option));
        kilim_map_destroy(map);
    }
    temp_folder_remove(&folder);
}

TEST(any_number_of_threads_saves_the_same_picture)
{
    kilim_map *map = kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, NULL);
    temp_path folder = temp_folder_create(), path = temp_folder_path(&folder, "view.png");
    char *bytes[2];
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        kilim_view *view =
            kilim_view_create(map, &(kilim_view_desc){.width = 400, .height = 300, .threads = 1 + 3 * i}, NULL);
        assert_true(view && kilim_view_save_png(view, path.text, NULL, NULL));
        bytes[i] = temp_folder_read(&folder, "view.png", &sizes[i]);
        kilim_view_destroy(view);
    }
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(bytes[0], bytes[1], sizes[0]);
    free(bytes[0]);
    free(bytes[1]);
    temp_folder_remove(&folder);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zstd_is_read),
        cmocka_unit_test(zstd_is_written),
        cmocka_unit_test(a_world_has_patterns),
        cmocka_unit_test(images_reach_their_decoders),
        cmocka_unit_test(any_number_of_threads_saves_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
