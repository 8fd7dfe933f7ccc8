/* Random edits, undone, give the bytes that the map was saved as before them; and redone, those of after them. */
#include "map/map.h"
#include "support/counting_allocator.h"
#include "support/dice.h"
#include "support/sample_project.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEPS = 60,
    FRAME_SIDE = 96
};

typedef struct editing {
    kilim_map *map;
    kilim_history *history;
    kilim_error *error;
    dice dice;
} editing;

static int below(editing *self, int count)
{
    return dice_below(&self->dice, count);
}

static size_t index_below(editing *self, size_t count)
{
    return (size_t)below(self, (int)count);
}

/* These may all give something that the edit refuses. */

static kilim_layer *some_layer(editing *self, int kind)
{
    kilim_layer *chosen = NULL;
    int seen = 0;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(self->map, layer));)
        if ((kind < 0 || (int)kilim_layer_get_info(layer)->kind == kind) && !below(self, ++seen)) chosen = layer;
    return chosen;
}

static kilim_object *some_object(editing *self)
{
    kilim_layer *layer = some_layer(self, KILIM_LAYER_OBJECTS);
    return layer ? kilim_layer_object_at(layer, index_below(self, kilim_layer_object_count(layer))) : NULL;
}

static kilim_cell some_tile(editing *self)
{
    const kilim_tileset *tileset =
        kilim_map_tileset_at(self->map, index_below(self, kilim_map_tileset_count(self->map)));
    const kilim_tile *tile = kilim_tileset_tile_at(tileset, index_below(self, kilim_tileset_tile_count(tileset)));
    return (kilim_tileset_get_info(tileset)->first_gid + tile->id) | (kilim_cell)below(self, 4) << 30;
}

static kilim_coord some_cell(editing *self)
{
    int x = below(self, 22) - 2;
    return (kilim_coord){x, below(self, 22) - 2};
}

static kilim_area some_area(editing *self)
{
    kilim_coord corner = some_cell(self);
    int size = below(self, 81);
    return (kilim_area){corner.x, corner.y, 1 + size % 9, 1 + size / 9};
}

static kilim_point some_point(editing *self)
{
    double x = dice_between(&self->dice, -20, 200);
    return (kilim_point){x, dice_between(&self->dice, -20, 200)};
}

static const char *some_name(editing *self)
{
    static const char *const names[] = {"", "door", "<a & \"b\">", "two\nlines", "çay"};
    return names[below(self, 5)];
}

static bool edit_cells(editing *self)
{
    kilim_layer *layer = some_layer(self, KILIM_LAYER_TILES);
    kilim_area area = some_area(self);
    kilim_coord at = some_cell(self);
    kilim_cell cells[81];
    for (int i = 0; i < 81; i++) cells[i] = below(self, 4) ? some_tile(self) : 0;
    kilim_pattern pattern = {some_area(self), cells};
    if (!below(self, 3)) pattern.area.width = pattern.area.height = 1;
    if (!below(self, 4)) kilim_layer_read_cells(layer, pattern.area, cells, NULL);

    kilim_wang_brush brush = {.tileset = kilim_map_tileset_at(self->map, 0), .color = below(self, 3)};
    brush.set = kilim_tileset_wang_set_at(brush.tileset, 0);
    switch (below(self, 5)) {
    case 0: return kilim_edit_stamp(self->history, layer, at, &pattern, self->error);
    case 1: return kilim_edit_fill_rectangle(self->history, layer, area, &pattern, self->error);
    case 2: return kilim_edit_erase(self->history, layer, area, self->error);
    case 3: return kilim_edit_flood_fill(self->history, layer, at, (kilim_area){0}, &pattern, self->error);
    default: return kilim_edit_paint_wang(self->history, layer, at, (unsigned)below(self, 256), &brush, self->error);
    }
}

static bool edit_layers(editing *self)
{
    kilim_layer *layer = some_layer(self, -1), *group = below(self, 2) ? some_layer(self, KILIM_LAYER_GROUP) : NULL;
    size_t index = index_below(self, 5);
    kilim_layer_values values = kilim_layer_get_values(layer);
    values.name = some_name(self);
    values.offset = some_point(self);
    values.opacity = dice_between(&self->dice, 0.5, 1);
    values.visible = below(self, 4);
    values.sorting = (kilim_sorting)below(self, 4);
    kilim_layer_kind kind = (kilim_layer_kind)below(self, 4);
    switch (below(self, 5)) {
    case 0: return kilim_edit_remove_layer(self->history, layer, self->error);
    case 1: return kilim_edit_move_layer(self->history, layer, group, index, self->error);
    case 2: return kilim_edit_set_layer(self->history, layer, &values, self->error);
    default: return kilim_edit_add_layer(self->history, kind, values.name, group, index, self->error);
    }
}

static bool edit_objects(editing *self)
{
    kilim_layer *layer = some_layer(self, KILIM_LAYER_OBJECTS);
    kilim_object *object = some_object(self);
    kilim_object_values values = kilim_object_get_values(object);
    values.name = some_name(self);
    values.position = some_point(self);
    values.width += below(self, 9);
    values.rotation = below(self, 2) * 30;
    kilim_history *history = self->history;
    switch (below(self, 6)) {
    case 0: return kilim_edit_add_tile_object(history, layer, some_tile(self), values.position, self->error);
    case 1:
        return kilim_edit_add_shape(history, layer, (kilim_shape)below(self, 4),
                                    (kilim_rect){values.position.x, values.position.y, 9, 5}, self->error);
    case 2: return kilim_edit_copy_object(history, object, layer, self->error);
    case 3: return kilim_edit_transfer_object(history, object, layer, self->error);
    case 4: return kilim_edit_remove_object(history, object, self->error);
    default: return kilim_edit_set_object(history, object, &values, self->error);
    }
}

static bool edit_properties(editing *self)
{
    kilim_property_owner owner = {.layer = below(self, 2) ? some_layer(self, -1) : NULL};
    owner.object = below(self, 2) ? some_object(self) : NULL;
    kilim_property property = {.name = below(self, 2) ? "a" : "b", .text = "text", .number = 0.25};
    property.type = (kilim_property_type)below(self, 4);
    property.integer = below(self, 3);
    if (below(self, 3)) return kilim_edit_set_property(self->history, owner, &property, self->error);
    return kilim_edit_remove_property(self->history, owner, property.name, self->error);
}

static bool edit_map(editing *self)
{
    kilim_area size = some_area(self);
    kilim_tileset_desc desc = {.name = "added", .tile_width = 8, .tile_height = 8};
    switch (below(self, 5)) {
    case 2: return kilim_edit_set_tile_size(self->history, 4 * size.width, 2 * size.height - 2, self->error);
    case 0:
        return kilim_edit_set_background(self->history, (kilim_color){(uint8_t)below(self, 256), 0, 0, 255},
                                         self->error);
    case 1:
        desc.image = kilim_map_load_image(self->map, "sheet.png", self->error);
        return desc.image && kilim_edit_add_tileset(self->history, &desc, self->error);
    default:
        return kilim_edit_resize(self->history, 14 + size.width, 14 + size.height,
                                 (kilim_coord){size.x % 5 - 2, size.y % 5 - 2}, self->error);
    }
}

static bool edit_land(editing *self)
{
    kilim_area area = some_area(self);
    int height = below(self, 6);
    switch (below(self, 6)) {
    case 0: return kilim_edit_raise_land(self->history, area, self->error);
    case 1: return kilim_edit_lower_land(self->history, area, self->error);
    case 2: return kilim_edit_level_land(self->history, area, height, self->error);
    case 3: return kilim_edit_add_foundation(self->history, area, self->error);
    case 4: return kilim_edit_remove_foundation(self->history, area, self->error);
    default: return kilim_edit_set_terrain(self->history, &(kilim_terrain_desc){.water_level = height}, self->error);
    }
}

static bool edit_something(editing *self)
{
    static bool (*const edits[])(editing *) = {edit_cells,   edit_cells,      edit_cells, edit_layers, edit_objects,
                                               edit_objects, edit_properties, edit_map,   edit_land,   edit_land};
    return edits[below(self, sizeof edits / sizeof *edits)](self);
}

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
    int way = below(self, 10);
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
    editing self = {map, kilim_history_create(map, NULL), &error, {seed}};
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
    for (int i = below(&self, last); i > 0; i--) assert_true(kilim_history_undo(self.history, NULL));
    kilim_view_destroy(watching.view);
    kilim_history_destroy(self.history);
}

#define SMALL_MAP(attributes)                                                                                       \
    "<map width='18' height='18' tilewidth='16' tileheight='8' " attributes "><tileset firstgid='1' tilewidth='8' " \
    "tileheight='8'><image source='sheet.png'/><wangsets><wangset type='corner'><wangcolor/><wangcolor/>"           \
    "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/><wangtile tileid='1' wangid='0,2,0,1,0,1,0,2'/></wangset>"      \
    "</wangsets></tileset><layer id='1' width='18' height='18'/><objectgroup id='2' unknown='kept'>"                \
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
    editing self = {map, kilim_history_create(map, NULL), &test->error, {7}};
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(on_every_kind_of_map),
        loading_test(on_maps_with_templates_classes_and_groups),
        loading_test(whichever_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
