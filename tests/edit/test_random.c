/* Random edits, undone, give the bytes that the map was saved as before them; and redone, those of after them.
 * Mixed with direct changes, they leave the map sound and its memory flat. */
#include "map/map.h"
#include "support/counting_allocator.h"
#include "support/random_edits.h"
#include "support/sample_project.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEPS = 60,
    FRAME_SIDE = 96
};

typedef struct bytes {
    char *data;
    size_t size;
} bytes;

static bool append(void *user, const void *data, size_t size)
{
    bytes *file = user;
    char *grown = realloc(file->data, file->size + size + 1);
    if (!grown) return false;
    memcpy(grown + file->size, data, size);
    grown[file->size += size] = '\0';
    file->data = grown;
    return true;
}

static char *saved(const kilim_map *map, const char *path)
{
    bytes file = {0};
    assert_true(kilim_map_write(map, path, NULL, append, &file, NULL));
    return file.data;
}

static void assert_saves_as(const kilim_map *map, const char *path, const char *expected)
{
    char *found = saved(map, path);
    assert_string_equal(found, expected);
    free(found);
}

/* A view that repaints only what it is told has changed must show what a new one does. */
typedef struct watcher {
    kilim_view *view;
    uint32_t pixels[FRAME_SIDE * FRAME_SIDE];
} watcher;

static void watch(watcher *self, const kilim_map *map)
{
    kilim_view_desc desc = {.width = FRAME_SIDE, .height = FRAME_SIDE, .keeps_frame = true};
    if (!self->view) self->view = kilim_view_create(map, &desc, NULL);
    kilim_view_set_zoom(self->view, 0.5);
    kilim_view_set_background(self->view, (kilim_color){0});
    assert_true(
        kilim_view_draw(self->view, &(kilim_pixels){self->pixels, FRAME_SIDE, FRAME_SIDE, FRAME_SIDE * 4, 0}, NULL));
}

static void assert_view_is_fresh(watcher *old, const kilim_map *map)
{
    watcher fresh = {0};
    watch(old, map);
    watch(&fresh, map);
    assert_true(memcmp(old->pixels, fresh.pixels, sizeof fresh.pixels) == 0);
    kilim_view_destroy(fresh.view);
}

/* A step of one or more edits; or one that is cancelled; or undoing, so that later steps drop what could be redone. */
static void take_a_step(editing *self, const char *path, const char *before)
{
    int way = roll(self, 10);
    if (way == 0) {
        kilim_history_undo(self->history, NULL);
    } else if (way <= 2) {
        kilim_history_begin(self->history, "Several");
        for (int i = 0; i < 4; i++) edit_something(self);
        if (way == 1) assert_true(kilim_history_cancel(self->history, NULL));
        if (way == 1) assert_saves_as(self->map, path, before);
        kilim_history_end(self->history);
    } else {
        for (int tries = 0; tries < 4 && !edit_something(self); tries++) {
            assert_int_equal(self->error->code, KILIM_ERROR_ARGUMENT);
            assert_saves_as(self->map, path, before);
        }
    }
}

static void check_there_and_back(kilim_map *map, const char *path, uint64_t seed)
{
    kilim_error error;
    assert_true(kl_map_place_objects(map));
    editing self = {map, kilim_history_create(map, NULL), &error, .dice = {seed}};
    watcher watching = {0};
    char *files[STEPS + 1] = {saved(map, path)};
    uint64_t states[STEPS + 1] = {0};
    int last = 0;
    for (int i = 0; i < STEPS; i++) {
        take_a_step(&self, path, files[last]);
        uint64_t state = kilim_history_get_state(self.history);
        if (last && state == states[last - 1]) free(files[last--]);
        if (state != states[last]) files[++last] = saved(map, path);
        states[last] = state;
        assert_saves_as(map, path, files[last]);
        assert_view_is_fresh(&watching, map);
    }
    assert_true(last > STEPS / 5 && strcmp(files[0], files[last]) != 0);

    for (int i = -last + 1; i <= last; i++) {
        assert_true((i <= 0 ? kilim_history_undo : kilim_history_redo)(self.history, NULL));
        assert_saves_as(map, path, files[abs(i)]);
        assert_view_is_fresh(&watching, map);
    }
    for (int i = 0; i <= last; i++) free(files[i]);
    for (int i = roll(&self, last); i > 0; i--) assert_true(kilim_history_undo(self.history, NULL));
    kilim_view_destroy(watching.view);
    kilim_history_destroy(self.history);
}

#define WANG_TILESET                                                                                           \
    "tilewidth='8' tileheight='8'><image source='sheet.png'/><wangsets><wangset "                              \
    "type='corner'><wangcolor/><wangcolor/>"                                                                   \
    "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/><wangtile tileid='1' wangid='0,2,0,1,0,1,0,2'/></wangset>" \
    "</wangsets></tileset>"

#define SMALL_MAP(attributes)                                                                                      \
    "<map width='18' height='18' tilewidth='16' tileheight='8' " attributes "><tileset firstgid='1' " WANG_TILESET \
    "<layer id='1' width='18' height='18'/><objectgroup id='2' unknown='kept'>"                                    \
    "<object id='7' gid='1' x='9.1' y='20.7' unknown='kept'/></objectgroup></map>"

LOADING_TEST(on_every_kind_of_map)
{
    const char *const maps[] = {
        SMALL_MAP("orientation='orthogonal'"),
        SMALL_MAP("orientation='orthogonal' infinite='1'"),
        SMALL_MAP("orientation='isometric'"),
        SMALL_MAP("orientation='isometric' nextlayerid='9' nextobjectid='20'"),
        SMALL_MAP("orientation='staggered' staggeraxis='y' staggerindex='even'"),
        SMALL_MAP("orientation='hexagonal' staggeraxis='x' staggerindex='odd' hexsidelength='8'"),
        SMALL_MAP("orientation='oblique' skewx='3'"),
    };
    for (uint64_t seed = 0; seed < 28; seed++)
        check_there_and_back(load_text(test, maps[seed % 7]), seed % 2 ? "map.tmx" : "map.tmj", seed);
}

LOADING_TEST(on_maps_with_templates_classes_and_groups)
{
    add_sample_project(test);
    for (uint64_t seed = 100; seed < 108; seed++) {
        const char *path = seed % 2 ? "maps/level.tmx" : "maps/level.tmj";
        check_there_and_back(load_file(test, path), path, seed);
    }
}

/* An edit that finds no memory changes nothing, and undoing or redoing goes on where it stopped. */
LOADING_TEST(whichever_allocation_fails)
{
    allocation_counts counts = {0};
    test->options.allocator = counting_allocator(&counts);
    kilim_map *map = load_text(test, SMALL_MAP("orientation='isometric'"));
    assert_true(kl_map_place_objects(map));
    editing self = {map, kilim_history_create(map, NULL), &test->error, .dice = {7}};
    char *first = saved(map, "map.tmx"), *last = saved(map, "map.tmx");
    int failures = 0;
    for (int i = 0; i < 2 * STEPS; i++) {
        dice start = self.dice;
        for (size_t request = 1;; request++, failures++) {
            self.dice = start;
            counts.fail_at = counts.requests + request;
            bool failed = !edit_something(&self) && test->error.code == KILIM_ERROR_MEMORY;
            counts.fail_at = 0;
            if (!failed) break;
            assert_saves_as(map, "map.tmx", last);
        }
        free(last);
        last = saved(map, "map.tmx");
    }
    assert_true(failures > STEPS);
    report_refusals((size_t)failures);

    for (int forwards = 0; forwards < 2; forwards++) {
        for (size_t i = 0; (forwards ? kilim_history_get_redo_name : kilim_history_get_undo_name)(self.history); i++) {
            counts.fail_at = counts.requests + 1 + i % 7;
            (forwards ? kilim_history_redo : kilim_history_undo)(self.history, NULL);
        }
        counts.fail_at = 0;
        assert_saves_as(map, "map.tmx", forwards ? last : first);
    }
    free(first);
    free(last);
    kilim_history_destroy(self.history);
    kilim_map_destroy(map);
    test->map = NULL;
    assert_int_equal(counts.live_blocks, 0);
}

static void assert_ids_are_unique(const kilim_map *map)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        for (kilim_layer *later = layer; (later = kilim_map_next_layer(map, later));)
            assert_int_not_equal(later->info.id, layer->info.id);
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
            assert_ptr_equal(kilim_map_find_object_by_id(map, object->info.id), object);
    }
}

static void mix_changes(editing *self, loading *test)
{
    watcher watching = {0};
    for (int i = 0; i < 400; i++) {
        int way = roll(self, 20);
        if (way < 7) edit_something(self);
        if (way >= 7 && way < 13) change_something_directly(self);
        for (int n = way - 12; way < 17 && n > 0; n--) kilim_history_undo(self->history, NULL);
        for (int n = 0; way == 17 && n < 5; n++) kilim_history_redo(self->history, NULL);
        if (way == 18) kilim_history_begin(self->history, "Several");
        if (way == 19) kilim_history_cancel(self->history, NULL);
        assert_ids_are_unique(self->map);
        if (i % 4 == 0) assert_view_is_fresh(&watching, self->map);
        if (i % 50 != 49) continue;
        char *file = saved(self->map, "map.tmx");
        kilim_map *reloaded = kilim_map_load_memory(file, strlen(file), "map.tmx", &test->options, self->error);
        if (!reloaded) fail_msg("%s", self->error->message);
        kilim_map_destroy(reloaded);
        free(file);
    }
    kilim_view_destroy(watching.view);
}

/* Removes all that changes can add. */
static void empty_out(editing *self)
{
    kilim_map *map = self->map;
    kilim_history_clear(self->history);
    while (kilim_layer_remove(kilim_map_layer_at(map, 0))) continue;
    kilim_map_remove_terrain(map);
    while (kilim_map_tileset_count(map)) assert_true(kilim_map_remove_tileset(map, kilim_map_tileset_at(map, 0), NULL));
    kilim_map_remove_image(map, kilim_map_load_image(map, "sheet.png", NULL));
    assert_true(kilim_map_set_property(map, &(kilim_property){"a", .text = ""}, NULL));
    assert_true(kilim_map_remove_property(map, "a", NULL) && kilim_map_remove_property(map, "b", NULL));
}

/* Whatever the mix, the map stays sound. Emptied out, it holds no more blocks than it did after the first round. */
LOADING_TEST(direct_and_undoable_changes_mix)
{
    const char *seeds = getenv("KILIM_SEEDS");
    add_file(test, "wang.tsx", "<tileset " WANG_TILESET);
    for (int seed = 0; seed < (seeds ? strtol(seeds, NULL, 10) : 4); seed++) {
        allocation_counts counts = {0};
        test->options.allocator = counting_allocator(&counts);
        kilim_map *map =
            load_text(test, seed % 2 ? SMALL_MAP("orientation='isometric'") : SMALL_MAP("orientation='orthogonal'"));
        assert_true(kl_map_place_objects(map));
        editing self = {map, kilim_history_create(map, NULL), &test->error, .dice = {(uint64_t)seed}};
        kilim_history_set_limits(self.history, seed % 4 < 2 ? 0 : 12, 0);
        size_t first_blocks = 0;
        for (int round = 0; round < 3; round++) {
            mix_changes(&self, test);
            empty_out(&self);
            assert_int_equal(map->store->blocks.count + map->store->tilesets.count, 0);
            assert_non_null(kilim_map_load_tileset(map, "wang.tsx", NULL));
            if (!round) first_blocks = counts.live_blocks;
            assert_in_range(counts.live_blocks, 0, first_blocks + 4); /* pools of slots may have grown */
        }
        kilim_history_destroy(self.history);
        kilim_map_destroy(map);
        test->map = NULL;
        assert_int_equal(counts.live_blocks, 0);
    }
}

/* A direct change that finds no memory leaks nothing. */
LOADING_TEST(whichever_allocation_of_a_direct_change_fails)
{
    allocation_counts counts = {0};
    test->options.allocator = counting_allocator(&counts);
    kilim_map *map = load_text(test, SMALL_MAP("orientation='isometric'"));
    assert_true(kl_map_place_objects(map));
    editing self = {map, kilim_history_create(map, NULL), &test->error, .dice = {11}};
    size_t failures = 0;
    for (int i = 0; i < 8 * STEPS; i++) {
        edit_something(&self);
        dice start = self.dice;
        for (size_t request = 1;; request++, failures++) {
            self.dice = start;
            counts.fail_at = counts.requests + request;
            test->error.code = KILIM_OK;
            if (change_something_directly(&self) || test->error.code != KILIM_ERROR_MEMORY) break;
        }
        counts.fail_at = 0;
    }
    assert_true(failures > STEPS);
    report_refusals(failures);
    empty_out(&self);
    assert_int_equal(map->store->blocks.count + map->store->tilesets.count, 0);
    kilim_history_destroy(self.history);
    kilim_map_destroy(map);
    test->map = NULL;
    assert_int_equal(counts.live_blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(on_every_kind_of_map),
        loading_test(on_maps_with_templates_classes_and_groups),
        loading_test(whichever_allocation_fails),
        loading_test(direct_and_undoable_changes_mix),
        loading_test(whichever_allocation_of_a_direct_change_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
