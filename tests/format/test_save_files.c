/* Saving to the file system, and all that can go wrong with it. */
#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/same_map.h"
#include "support/saving.h"
#include "support/temp_folder.h"

#include "map/map.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif

static kilim_map *build_large_map(void)
{
    kilim_map *map = build_sample_map(0, 400, 400);
    build_layer(map, KILIM_LAYER_TILES);
    return map;
}

#ifndef _WIN32
static void assert_file(const temp_path *folder, const char *name, const char *expected)
{
    char *text = temp_folder_read(folder, name, NULL);
    assert_string_equal(text, expected);
    free(text);
}

/* Saves in a process whose files cannot pass `size`. There the signal kills it, or else the write fails. */
static int save_with_room_for(const kilim_map *map, const char *path, rlim_t size, void (*on_signal)(int))
{
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, on_signal);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size});
        kilim_error error = {0};
        kilim_map_save(map, path, NULL, &error);
        _exit((int)error.code);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_full_disk_or_a_kill_leaves_the_old_file_whole)
{
    kilim_map *map = build_large_map();
    temp_path folder = temp_folder_create(), path = temp_folder_write(&folder, "map.tmx", "old");
    for (rlim_t size = 0; size <= 300000; size += 100000) {
        int status = save_with_room_for(map, path.text, size, SIG_IGN);
        assert_true(WIFEXITED(status) && WEXITSTATUS(status) == KILIM_ERROR_FILE);
        assert_file(&folder, "map.tmx", "old");
        assert_int_equal(temp_folder_count(&folder), 1);
    }
    for (rlim_t size = 0; size <= 300000; size += 100000) {
        assert_true(WIFSIGNALED(save_with_room_for(map, path.text, size, SIG_DFL)));
        assert_file(&folder, "map.tmx", "old");
    }
    saved_text saved = {0};
    assert_true(kilim_map_save(map, path.text, NULL, NULL));
    assert_file(&folder, "map.tmx", save_text(&saved, map, path.text, (kilim_save_options){0}));
    assert_string_equal(kilim_map_get_info(map)->path, "");
    saved_text_clear(&saved);
    kilim_map_destroy(map);
    temp_folder_remove(&folder);
}
#endif

static void assert_fails(const kilim_map *map, const temp_path *folder, const char *name, kilim_save_options options,
                         kilim_error_code code, const char *cause)
{
    kilim_error error = {0};
    assert_false(kilim_map_save(map, temp_folder_path(folder, name).text, &options, &error));
    assert_int_equal(error.code, code);
    assert_holds(error.message, cause);
    assert_holds(error.file, name);
    assert_int_equal(temp_folder_count(folder), 0);
}

static bool refuse(void *user, const void *bytes, size_t size)
{
    (void)bytes, (void)size;
    ++*(int *)user;
    return false;
}

TEST(mistakes_are_named)
{
    kilim_map *map = build_large_map();
    temp_path folder = temp_folder_create();
    kilim_save_options plain = {0}, mixed = {.encoding = KILIM_ENCODING_CSV, .compression = KILIM_COMPRESSION_ZSTD};
    assert_fails(map, &folder, "map.png", plain, KILIM_ERROR_ARGUMENT, "the name tells no format");
    assert_fails(map, &folder, "map.tmx", mixed, KILIM_ERROR_ARGUMENT, "only base64");
    assert_fails(map, &folder, "none/map.tmx", plain, KILIM_ERROR_FILE, "cannot write it");
    assert_refused(kilim_map_save(NULL, "map.tmx", NULL, &error));
    assert_refused(kilim_map_save(map, NULL, NULL, &error));
    assert_refused(kilim_map_write(map, "map.tmx", NULL, NULL, NULL, &error));

    int calls = 0;
    kilim_error error;
    assert_false(kilim_map_write(map, "map.tmx", NULL, refuse, &calls, &error));
    assert_int_equal(error.code, KILIM_ERROR_CANCELLED);
    assert_int_equal(calls, 1);
    kilim_map_destroy(map);
    temp_folder_remove(&folder);
}

TEST(what_would_not_load_is_not_saved)
{
    temp_path folder = temp_folder_create();
    kilim_save_options plain = {0};
    kilim_map *map = build_sample_map(0, 20000, 20000);
    build_layer(map, KILIM_LAYER_TILES);
    assert_fails(map, &folder, "map.tmx", plain, KILIM_ERROR_LIMIT, "(cells)");
    kilim_map_destroy(map);

    map = build_sample_map(0, 5100, 5100);
    build_layer(map, KILIM_LAYER_TILES);
    kilim_save_options raw = {.encoding = KILIM_ENCODING_BASE64, .compression = KILIM_COMPRESSION_NONE};
    assert_fails(map, &folder, "map.tmj", raw, KILIM_ERROR_LIMIT, "one value");
    kilim_map_destroy(map);

    map = build_sample_map(0, 1, 1);
    kilim_layer *group = build_layer(map, KILIM_LAYER_GROUP);
    assert_true(kilim_layer_set_parallax(group, 1e7, 1));
    assert_fails(map, &folder, "map.tmx", plain, KILIM_ERROR_LIMIT, "parallaxx is 10000000");
    assert_true(kilim_layer_set_parallax(group, 1, 1));
    for (int depth = 1; depth < 255; depth++) {
        kilim_layer *inner = build_layer(map, KILIM_LAYER_GROUP);
        assert_true(kilim_layer_move(inner, group, 0, NULL));
        group = inner;
    }
    assert_fails(map, &folder, "map.tmj", plain, KILIM_ERROR_LIMIT, "nesting");
    temp_path path = temp_folder_path(&folder, "map.tmx");
    assert_true(kilim_map_save(map, path.text, NULL, NULL));
    kilim_map *loaded = kilim_map_load(path.text, NULL, NULL);
    assert_non_null(loaded);
    kilim_map_destroy(loaded);
    kilim_map_destroy(map);
    temp_folder_remove(&folder);
}

static kilim_map *save_and_load(const kilim_map *map, const temp_path *folder, const char *name, saved_text *saved)
{
    temp_path path = temp_folder_path(folder, name);
    kilim_save_options options = with_warnings(saved, (kilim_save_options){0});
    assert_true(kilim_map_save(map, path.text, &options, NULL));
    kilim_map *loaded = kilim_map_load(path.text, NULL, NULL);
    assert_non_null(loaded);
    assert_same_map(map, loaded);
    return loaded;
}

TEST(a_changed_image_gets_a_new_file_and_the_old_one_stays)
{
    temp_path folder = temp_folder_create();
    saved_text saved = {0};
    kilim_map *map = build_sample_map(0, 1, 1);
    kilim_layer_set_image(build_layer(map, KILIM_LAYER_IMAGE), build_blank_image(map, 3, 2));
    save_text(&saved, map, temp_folder_path(&folder, "map.tmx").text, (kilim_save_options){0});
    assert_int_equal(temp_folder_count(&folder), 0);
    kilim_map *first = save_and_load(map, &folder, "first.tmx", &saved);
    assert_string_equal(saved.warnings, "");

    const char *path = kilim_image_get_info(kilim_layer_get_info(kilim_map_layer_at(first, 0))->image)->path;
    kilim_pixels dot = {&(uint32_t){0x80402010}, 1, 1, 4, KILIM_PIXELS_RGBA};
    assert_true(kilim_map_update_image(first, kilim_map_load_image(first, path, NULL), 1, 1, &dot,
                                       KILIM_ALPHA_PREMULTIPLIED, NULL));
    kilim_map_destroy(save_and_load(first, &folder, "second.tmx", &saved));
    assert_holds(saved.warnings, "it was changed");
    kilim_map_destroy(first);
    first = kilim_map_load(temp_folder_path(&folder, "first.tmx").text, NULL, NULL);
    assert_same_map(map, first);

    saved_text_clear(&saved);
    kilim_map_destroy(first);
    kilim_map_destroy(map);
    temp_folder_remove(&folder);
}

typedef struct save_job {
    kilim_map *map;
    temp_path path;
    saved_text saved;
} save_job;

/* A save frees all that it takes, so it can borrow another allocator from a map that is loaded once. */
static bool try_to_save(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    save_job *job = context;
    kilim_save_options options =
        with_warnings(&job->saved, (kilim_save_options){.compression = KILIM_COMPRESSION_ZLIB});
    job->map->store->allocator = *allocator;
    bool saved = kilim_map_save(job->map, job->path.text, &options, error);
    job->map->store->allocator = (kilim_allocator){0};
    assert_int_equal(access(job->path.text, F_OK) == 0, saved);
    return saved;
}

TEST(any_allocation_may_fail)
{
    temp_path folder = temp_folder_create();
    save_job job = {.map = kilim_map_load(KILIM_TESTS "/format/sample/maps/level.tmx", NULL, NULL)};
    assert_non_null(job.map);
    assert_true(kilim_map_set_tile_class(job.map, 1, "Changed", NULL));
    build_tiles(job.map, 2, 4, 4);
    for (int i = 0; i < 2; i++) {
        job.map->info.infinite = i;
        job.path = temp_folder_path(&folder, i ? "map.tmx" : "map.tmj");
        assert_true(fail_each_allocation(try_to_save, &job) > 15);
    }
    assert_int_equal(temp_folder_count(&folder), 3);
    kilim_map_destroy(job.map);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#ifndef _WIN32
        cmocka_unit_test(a_full_disk_or_a_kill_leaves_the_old_file_whole),
#endif
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(what_would_not_load_is_not_saved),
        cmocka_unit_test(a_changed_image_gets_a_new_file_and_the_old_one_stays),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
