#include "support/workout.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 37,
    HEIGHT = 21
};

typedef struct shot {
    double zoom;
    kilim_filter filter;
    double place; /* along the diagonal of the map's bounds, from 0 to 1 */
} shot;

static void assert_explained(const kilim_error *error)
{
    assert_true(error->code != KILIM_OK && error->message[0]);
}

static void ignore_shape(void *user, const kilim_shape_paint *paint)
{
    (void)user;
    assert_non_null(paint->object);
}

static void look(kilim_view *view, const kilim_pixels *frame)
{
    kilim_error error = {0};
    if (!kilim_view_draw(view, frame, &error)) assert_explained(&error);
    kilim_pick pick;
    if (kilim_view_pick(view, WIDTH / 2, HEIGHT / 2, KILIM_PICK_ANY, &pick, NULL))
        kilim_view_cell_at(view, pick.layer, 0, 0);
    kilim_view_cell_at(view, NULL, WIDTH - 1, HEIGHT - 1);
    if (!kilim_view_build_list(view, &error)) assert_explained(&error);
}

static void draw(const kilim_map *map)
{
    static const shot shots[] = {{1, KILIM_FILTER_NEAREST, 0.1},
                                 {0.3, KILIM_FILTER_BILINEAR, 0.5},
                                 {2.5, KILIM_FILTER_SHARP, 0.4},
                                 {2, KILIM_FILTER_NEAREST, 0.9}};
    uint32_t pixels[WIDTH * HEIGHT];
    const kilim_pixels frame = {.data = pixels, .width = WIDTH, .height = HEIGHT, .stride = WIDTH * 4};
    const kilim_view_desc desc = {.width = WIDTH,
                                  .height = HEIGHT,
                                  .like_tmxrasterizer = kilim_map_layer_count(map) % 4 == 3,
                                  .paint_shape = kilim_map_layer_count(map) % 2 ? NULL : ignore_shape,
                                  .keeps_frame = true};
    kilim_view *view = kilim_view_create(map, &desc, NULL);
    assert_non_null(view);
    look(view, &frame);
    for (int i = 0; i < (int)(sizeof shots / sizeof *shots); i++) {
        kilim_rect bounds = kilim_map_get_bounds(map, (kilim_bounds)(i % 3));
        kilim_view_set_rotation(view, 90 * i);
        kilim_view_set_zoom(view, shots[i].zoom);
        kilim_view_set_filter(view, shots[i].filter);
        kilim_view_set_time(view, 0.3 * i);
        kilim_view_center_on(view, bounds.x + bounds.width * shots[i].place, bounds.y + bounds.height * shots[i].place);
        look(view, &frame);
    }
    kilim_view_destroy(view);
}

typedef struct saved_file {
    char *bytes;
    size_t size;
} saved_file;

/* Cancels past a megabyte: a huge empty map is rightly a huge file. */
static bool append(void *user, const void *bytes, size_t size)
{
    saved_file *file = user;
    if (file->size + size > 1 << 20) return false;
    char *grown = realloc(file->bytes, file->size + size + 1);
    if (!grown) abort();
    memcpy(grown + file->size, bytes, size);
    *file = (saved_file){grown, file->size + size};
    return true;
}

/* A map that is its own image leaves that out. Its copy under another name draws it, which may pass a limit. */
static bool shows_itself(const kilim_map *map)
{
    for (size_t i = 0; i < kilim_map_warning_count(map); i++)
        if (strstr(kilim_map_warning_at(map, i)->cause, "a map cannot show itself")) return true;
    return false;
}

static void save_and_reload(const kilim_map *map, const char *path, memory_files *files)
{
    saved_file file = {0};
    kilim_error error = {0};
    if (!kilim_map_write(map, path, NULL, append, &file, &error)) {
        assert_explained(&error);
    } else if (!shows_itself(map)) {
        const kilim_load_options options = {.reader = memory_files_reader(files)};
        kilim_map *again = kilim_map_load_memory(file.bytes, file.size, path, &options, &error);
        if (!again) fail_msg("what was saved does not load: %s\n%.*s", error.message, (int)file.size, file.bytes);
        kilim_map_destroy(again);
    }
    free(file.bytes);
}

static void dig(kilim_history *history, kilim_layer *layer, int turn)
{
    kilim_cell other = kilim_layer_find_value_cell(layer, turn % 3);
    kilim_edit_set_cell(history, layer, (kilim_coord){turn % 5, turn % 2 * 2}, other, NULL);
}

void dig_and_undo(kilim_map *map)
{
    saved_file before = {0}, after = {0};
    kilim_layer *layer = NULL;
    while ((layer = kilim_map_next_layer(map, layer)) && !kilim_layer_find_value_cell(layer, 1)) continue;
    kilim_history *history = layer ? kilim_history_create(map, NULL) : NULL;
    if (history && kilim_map_write(map, "saved.tmx", NULL, append, &before, NULL)) {
        for (int turn = 0; turn < 7; turn++) dig(history, layer, turn);
        draw(map);
        while (kilim_history_undo(history, NULL)) continue;
        assert_true(kilim_map_write(map, "saved.tmx", NULL, append, &after, NULL));
        assert_true(before.bytes && after.bytes && before.size == after.size &&
                    memcmp(before.bytes, after.bytes, before.size) == 0);
    }
    kilim_history_destroy(history);
    free(before.bytes);
    free(after.bytes);
}

void work_out(const kilim_map *map, memory_files *files)
{
    draw(map);
    if (kilim_map_member_count(map)) map = kilim_map_member_at(map, 0);
    save_and_reload(map, "saved.tmx", files);
    save_and_reload(map, "saved.tmj", files);
}
