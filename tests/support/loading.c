#include "support/loading.h"

#include "format/load.h"
#include "image/image.h"
#include "support/counting_allocator.h"

#include <stdlib.h>
#include <string.h>

int loading_set_up(void **state)
{
    loading *test = calloc(1, sizeof *test);
    if (!test) return -1;
    test->options.reader = memory_files_reader(&test->files);
    memory_files_add_plain_png(&test->files, "sheet.png", 16, 16, (kilim_color){10, 20, 30, 255});
    *state = test;
    return 0;
}

int loading_tear_down(void **state)
{
    loading *test = *state;
    kilim_map_destroy(test->map);
    memory_files_clear(&test->files);
    free(test);
    return 0;
}

void add_file(loading *test, const char *path, const char *text)
{
    memory_files_add_text(&test->files, path, text);
    for (char *c = memory_files_find(&test->files, path)->bytes; (c = strchr(c, '\''));) *c = '"';
}

static kilim_image *paint_blank(kilim_map *map, const kilim_allocator *allocator, kilim_error *error)
{
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    return kl_image_create_marker(allocator, grid->width * grid->tile_width, grid->height * grid->tile_height, error);
}

kilim_map *try_to_load(loading *test, const char *path)
{
    kilim_map_destroy(test->map);
    test->error = (kilim_error){0};
    return test->map = kl_load(path, NULL, 0, &test->options, paint_blank, &test->error);
}

kilim_map *load_file(loading *test, const char *path)
{
    if (!try_to_load(test, path)) fail_msg("%s", test->error.message);
    return test->map;
}

kilim_map *load_text(loading *test, const char *text)
{
    add_file(test, "map", text);
    return load_file(test, "map");
}

static void assert_starts_with(const char *text, const char *start)
{
    if (strncmp(text, start, strlen(start)) != 0) fail_msg("expected: %s\n   but got: %s", start, text);
}

void assert_refused(loading *test, const char *text, kilim_error_code code, const char *message)
{
    add_file(test, "map", text);
    if (try_to_load(test, "map")) fail_msg("it loads, but should give: %s", message);
    assert_starts_with(test->error.message, message);
    assert_int_equal(test->error.code, code);
}

void assert_warnings(const kilim_map *map, const char *const *messages)
{
    size_t i = 0;
    for (; messages[i] || i < kilim_map_warning_count(map); i += messages[i] != NULL) {
        const kilim_warning *warning = kilim_map_warning_at(map, i);
        assert_starts_with(warning ? warning->message : "no warning", messages[i] ? messages[i] : "no more warnings");
    }
}

typedef struct load_job {
    loading *test;
    const char *path;
} load_job;

static bool load_once(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    const load_job *job = context;
    kilim_load_options options = job->test->options;
    options.allocator = *allocator;
    kilim_map *map = kl_load(job->path, NULL, 0, &options, paint_blank, error);
    bool loaded = map != NULL;
    kilim_map_destroy(map);
    return loaded;
}

size_t fail_each_allocation_of(loading *test, const char *path)
{
    return fail_each_allocation(load_once, &(load_job){test, path});
}

const kilim_layer_info *layer_named(const kilim_map *map, const char *name)
{
    const kilim_layer *layer = kilim_map_find_layer(map, name);
    assert_non_null(layer);
    return kilim_layer_get_info(layer);
}

const kilim_object_info *object_with_id(const kilim_map *map, int id)
{
    const kilim_object *object = kilim_map_find_object_by_id(map, id);
    assert_non_null(object);
    return kilim_object_get_info(object);
}
