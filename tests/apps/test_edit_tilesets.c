/* The editor's work on tilesets, its brushes and its files, with no window. */
#include "support/check.h"

#include "edit/document/preferences.h"
#include "edit/document/recovery.h"
#include "edit/tools/automapping.h"
#include "edit/tools/edit_actions.h"
#include "edit/tools/layer_actions.h"
#include "edit/tools/terrain_sets.h"
#include "edit/tools/tile_actions.h"
#include "edit/tools/tileset_actions.h"
#include "edit/tools/tools.h"
#include "edit_session.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

enum {
    CELL = 8
};

#define MAP_START "<map orientation='orthogonal' width='16' height='16' tilewidth='8' tileheight='8'>"
#define LAYER(id, name) "<layer id='" #id "' name='" name "' width='16' height='16'/>"

static const char TILESET[] = "<tileset name='set' tilewidth='8' tileheight='8'><editorsettings><export target='a.lua' "
                              "format='lua'/></editorsettings><image source='sheet.png'/></tileset>";

static app_editor *editor;

/* It lasts until the call after the next. */
static const char *path_of(const char *name)
{
    static char paths[2][1024];
    static int turn;
    g_autofree char *path = session_path(editor, name);
    g_strlcpy(paths[turn ^= 1], path, sizeof *paths);
    return paths[turn];
}

static void write_text(const char *name, const char *text)
{
    assert_true(g_file_set_contents(path_of(name), text, -1, NULL));
}

static bool file_holds(const char *name, const char *part)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path_of(name), &text, NULL, NULL));
    return strstr(text, part) != NULL;
}

/* Of 4 columns. */
static void write_sheet(const char *name, int rows, uint8_t shade)
{
    static uint8_t bytes[4 * CELL * 8 * CELL * 4];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = i % 4 == 3 ? 255 : shade;
    assert_true(kilim_pixels_save_png(&(kilim_pixels){bytes, 4 * CELL, rows * CELL, 4 * CELL * 4, KILIM_PIXELS_RGBA},
                                      path_of(name), NULL));
}

static const kilim_tileset *tileset(void)
{
    return kilim_map_tileset_at(editor->document.map, 0);
}

static const kilim_tile *tile(kilim_cell cell)
{
    return kilim_map_find_tile(editor->document.map, cell);
}

static void choose(kilim_cell first, int count)
{
    brush_set(&editor->brush, (kilim_area){0, 0, count, 1}, NULL);
    for (int i = 0; i < count; i++) editor->brush.cells[i] = first + (kilim_cell)i;
}

/* Two empty layers, and a tileset of 16 tiles in a file of its own. */
static int set_up(void **state)
{
    (void)state;
    editor = session_open(MAP_START LAYER(1, "ground") LAYER(2, "above") "</map>");
    write_sheet("sheet.png", 4, 10);
    write_text("set.tsx", TILESET);
    assert_non_null(kilim_edit_load_tileset(editor->document.history, path_of("set.tsx"), NULL));
    g_ptr_array_unref(document_find_changed_files(&editor->document));
    choose(1, 1);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    session_close(editor);
    return 0;
}

static kilim_point middle_of(double x, double y)
{
    return (kilim_point){(x + 0.5) * CELL, (y + 0.5) * CELL};
}

static void drag_with(const app_tool *tool, kilim_point from, kilim_point to)
{
    tool_choose(editor, tool);
    mouse_drag(editor, from, to);
}

static kilim_cell cell_at(int x, int y)
{
    return kilim_layer_get_cell(editor->tile_layer, x, y);
}

static int count_cells(kilim_cell wanted)
{
    int count = 0;
    for (int i = 0; i < 256; i++) count += cell_at(i % 16, i / 16) == wanted;
    return count;
}

static bool save_tileset(void)
{
    g_autoptr(GString) warnings = g_string_new(NULL);
    return document_save_tileset(&editor->document, tileset(), path_of("set.tsx"), warnings, NULL) && !warnings->len;
}

TEST(flags_shapes_and_frames_reach_the_tilesets_own_file)
{
    assert_true(tile_set_flag(editor, tile(1), "solid", true) && tile_set_flag(editor, tile(2), "solid", true));
    assert_true(tile_set_flag(editor, tile(2), "solid", false));
    assert_int_equal(kilim_properties_count(tile(2)->properties), 0);

    const kilim_point ramp[] = {{0, 8}, {8, 0}, {8, 8}}, low[] = {{0, 8}, {8, 4}, {8, 8}};
    tile_replace_shape(editor, SIZE_MAX, ramp, 3);
    assert_int_equal(tile_shape_at(tile(1), (kilim_point){6, 3}, 0.1), 0);
    tile_replace_shape(editor, 0, low, 3);
    assert_int_equal(tile_shape_at(tile(1), (kilim_point){6, 3}, 0.1), SIZE_MAX);

    choose(4, 1);
    tile_replace_shape(editor, SIZE_MAX, ramp, 3);
    assert_true(kilim_properties_get_bool(tile(4)->properties, "solid", false));

    choose(5, 3);
    tile_animate_chosen(editor);
    tile_add_frame(editor, tile(6));
    tile_remove_frame(editor, 2);
    tile_time_frame(editor, SIZE_MAX, 90);
    tile_time_frame(editor, 1, 500);
    const kilim_animation_frame frames[] = {{4, 90}, {5, 500}, {5, 90}};
    assert_int_equal(tile(5)->frame_count, 3);
    assert_memory_equal(tile(5)->frames, frames, sizeof frames);
    tiles_set_class(editor, "water");
    assert_string_equal(tile(7)->class_name, "water");
    session_check_undoing(editor);

    assert_true(save_tileset());
    assert_true(file_holds("set.tsx", "solid") && file_holds("set.tsx", "0,8 8,4 8,8") &&
                file_holds("set.tsx", "\"500\""));
    g_autofree char *map = session_save(editor);
    assert_non_null(strstr(map, "source=\"set.tsx\""));
    assert_false(document_file_is_newer(&editor->document, path_of("set.tsx")));
    write_text("set.tsx", TILESET);
    assert_true(document_file_is_newer(&editor->document, path_of("set.tsx")));
}

/* The bits of a tile's id are its top, right, bottom and left sides. */
static void make_edge_terrain(void)
{
    terrain_add(editor, tileset(), SIZE_MAX, KILIM_WANG_EDGE, "earth", (kilim_color){255, 0, 0, 255});
    for (uint32_t id = 15; id; id--)
        assert_true(terrain_mark(editor, id, (id & 1) | (id & 2) << 1 | (id & 4) << 2 | (id & 8) << 3, 1));
}

TEST(a_terrain_made_in_the_editor_paints_the_sides_that_a_drag_crosses)
{
    make_edge_terrain();
    drag_with(&TOOL_TERRAIN, middle_of(2, 2.3), middle_of(5, 2.3)); /* nearer to the bottom sides */
    const kilim_cell row[] = {0, 1 + 2, 1 + 10, 1 + 10, 1 + 8, 0};
    for (int x = 1; x <= 6; x++) assert_int_equal(cell_at(x, 2), row[x - 1]);
    assert_int_equal(count_cells(0), 256 - 4);

    editor->tool_size = 3;
    mouse_click(editor, middle_of(4, 4));
    assert_int_equal(count_cells(0), 256 - 8);
    assert_int_equal(cell_at(3, 2), 1 + 14); /* the block has joined the row above it */
    session_check_undoing(editor);
}

TEST(removing_a_terrain_renumbers_the_later_ones_and_the_brush_follows_undoing)
{
    terrain_add(editor, tileset(), SIZE_MAX, KILIM_WANG_CORNER, "grass", (kilim_color){0, 255, 0, 255});
    assert_true(terrain_mark(editor, 0, KILIM_WANG_WHOLE_CELL, 1));
    terrain_add(editor, tileset(), 0, KILIM_WANG_CORNER, "sand", (kilim_color){255, 255, 0, 255});
    assert_true(terrain_mark(editor, 1, KILIM_WANG_TOP_LEFT, 2));
    editor->wang.color = 1;
    terrain_remove(editor);
    assert_int_equal(editor->wang.set->tile_count, 1);
    assert_int_equal(terrain_colors_of(editor->wang.set, 1)[7], 1);
    terrain_change(editor, "beach", (kilim_color){1, 2, 3, 255});
    assert_string_equal(editor->wang.set->colors[0].name, "beach");
    terrain_remove(editor);
    assert_null(editor->wang.set);
    assert_int_equal(kilim_tileset_wang_set_count(tileset()), 0);

    edit_undo(editor);
    editor->wang = (kilim_wang_brush){tileset(), kilim_tileset_wang_set_at(tileset(), 0), 1};
    edit_undo(editor);
    editor_changed(editor);
    assert_string_equal(editor->wang.set->colors[0].name, "sand");
}

TEST(a_stroke_of_the_terrain_brush_closes_its_gaps)
{
    terrain_add(editor, tileset(), SIZE_MAX, KILIM_WANG_CORNER, "grass", (kilim_color){0, 255, 0, 255});
    terrain_add(editor, tileset(), 0, KILIM_WANG_CORNER, "sand", (kilim_color){255, 255, 0, 255});
    for (uint32_t id = 0; id < 16; id++) /* but for the two with opposite corners */
        for (int corner = 0; corner < 4 && id != 5 && id != 10; corner++)
            assert_true(terrain_mark(editor, id, 2U << 2 * corner, id >> corner & 1 ? 2 : 1));
    drag_with(&TOOL_FILL, middle_of(0, 0), middle_of(0, 0));
    drag_with(&TOOL_TERRAIN, middle_of(4.4, 4.4), middle_of(4.4, 4.4));
    mouse_click(editor, middle_of(5.4, 5.4));
    assert_int_equal(kilim_layer_find_wang_gaps(editor->layer, NULL, 0), 0);
    assert_int_equal(cell_at(4, 4), 1 + 2);
    assert_int_equal(cell_at(6, 6), 1 + 8);
}

TEST(the_random_brush_goes_by_probability_and_its_preview_is_what_it_paints)
{
    choose(3, 1);
    tiles_set_probability(editor, 0);
    choose(2, 1);
    tiles_set_probability(editor, 3);
    choose(1, 3);
    editor->paints_at_random = true;
    drag_with(&TOOL_FILL, middle_of(0, 0), middle_of(0, 0));
    assert_in_range(count_cells(1), 40, 90);
    assert_int_equal(count_cells(1) + count_cells(2), 256);

    choose(5, 12);
    tool_choose(editor, &TOOL_BRUSH);
    editor->pointer.inside = true;
    for (int x = 0; x < 8; x++) {
        tool_move(editor, middle_of(x, 3));
        assert_true(tool_begin_preview(editor));
        kilim_cell previewed = cell_at(x, 3);
        assert_true(kilim_history_cancel(editor->document.history, NULL));
        mouse_click(editor, middle_of(x, 3));
        assert_int_equal(cell_at(x, 3), previewed);
    }
    assert_int_equal(count_cells(1) + count_cells(2), 256 - 8);
}

TEST(scattered_scenery_keeps_apart_and_from_the_side_stands_on_the_ground)
{
    choose(1, 2);
    editor->tool_size = 2;
    drag_with(&TOOL_SCATTER, middle_of(3, 8), middle_of(12, 8));
    const kilim_layer *layer = kilim_map_find_layer(editor->document.map, "Scenery");
    size_t count = kilim_layer_object_count(layer), seconds = 0;
    assert_in_range(count, 12, 90);
    for (size_t i = 0; i < count; i++) {
        kilim_point at = kilim_object_get_position(kilim_layer_object_at(layer, i));
        seconds += kilim_object_get_cell(kilim_layer_object_at(layer, i)) == 2;
        assert_true(fabs(at.y - 8.5 * CELL) <= 2.5 * CELL + 1);
        for (size_t k = 0; k < i; k++) {
            kilim_point other = kilim_object_get_position(kilim_layer_object_at(layer, k));
            assert_true(hypot(other.x - at.x, other.y - at.y) > 5);
        }
    }
    assert_in_range(seconds, 1, count - 1);
    edit_undo(editor);
    assert_null(kilim_map_find_layer(editor->document.map, "Scenery"));

    kilim_property gravity = {SIDE_ON_PROPERTY, .type = KILIM_PROPERTY_BOOL, .integer = true};
    assert_true(kilim_edit_set_property(editor->document.history, (kilim_property_owner){0}, &gravity, NULL));
    drag_with(&TOOL_RECTANGLE, middle_of(0, 10), middle_of(15, 15));
    drag_with(&TOOL_SCATTER, middle_of(3, 8), middle_of(12, 8));
    layer = kilim_map_find_layer(editor->document.map, "Scenery");
    assert_true(kilim_layer_object_count(layer) > 4);
    for (const kilim_object *object = NULL; (object = kilim_layer_next_object(layer, object));)
        assert_true(kilim_object_get_position(object).y == 10 * CELL);
}

TEST(automapping_runs_on_request_and_within_a_stroke)
{
    automap_toggle(editor);
    assert_false(editor->automaps);
    assert_non_null(strstr(session_complaint(editor), "There are no rules"));
    write_text("rules.txt", "rule.tmx\n");
    write_text("rule.tmx",
               "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
               "<tileset firstgid='1' source='set.tsx'/>"
               "<layer name='input_ground' width='1' height='1'><data encoding='csv'>1</data></layer>"
               "<layer name='output_above' width='1' height='1'><data encoding='csv'>9</data></layer></map>");
    const kilim_layer *above = kilim_map_find_layer(editor->document.map, "above");
    drag_with(&TOOL_BRUSH, middle_of(1, 1), middle_of(1, 1));
    automap_toggle(editor);
    drag_with(&TOOL_BRUSH, middle_of(8, 8), middle_of(9, 8));
    drag_with(&TOOL_RECTANGLE, middle_of(8, 12), middle_of(9, 13));
    assert_true(kilim_layer_get_cell(above, 9, 8) == 9 && kilim_layer_get_cell(above, 9, 13) == 9);
    assert_int_equal(kilim_layer_get_cell(above, 1, 1), 0);
    edit_undo(editor);
    assert_true(!kilim_layer_get_cell(above, 9, 13) && !cell_at(9, 13));
    automap_now(editor);
    assert_int_equal(kilim_layer_get_cell(above, 1, 1), 9);
}

TEST(picking_where_the_layer_is_empty_keeps_the_layer_unless_shift_is_held)
{
    kilim_layer *ground = editor->layer, *above = kilim_map_find_layer(editor->document.map, "above");
    assert_true(kilim_edit_set_cell(editor->document.history, ground, (kilim_coord){2, 2}, 7, NULL));
    editor_select_layer(editor, above);
    drag_with(&TOOL_PICKER, middle_of(2, 2), middle_of(2, 2));
    assert_int_equal(brush_first_tile(&editor->brush), 7);
    assert_ptr_equal(editor->layer, above);
    editor->pointer.shift = true;
    drag_with(&TOOL_PICKER, middle_of(2, 2), middle_of(2, 2));
    assert_ptr_equal(editor->layer, ground);
}

static uint8_t shade_of(kilim_cell cell)
{
    return *(const uint8_t *)kilim_image_get_info(tile(cell)->image)->pixels;
}

TEST(a_picture_that_is_saved_again_shows_and_undo_is_kept)
{
    drag_with(&TOOL_BRUSH, middle_of(1, 1), middle_of(1, 1));
    assert_true(tile_set_flag(editor, tile(1), "solid", true));
    uint64_t before = kilim_history_get_state(editor->document.history);
    write_sheet("sheet.png", 4, 200);
    g_autoptr(GPtrArray) changed = document_find_changed_files(&editor->document);
    assert_true(changed->len == 1 && follow_picture(editor, changed->pdata[0]));
    assert_int_equal(shade_of(1), 200);
    assert_int_equal(kilim_history_get_state(editor->document.history), before);

    write_sheet("sheet.png", 6, 77);
    assert_true(follow_picture(editor, changed->pdata[0]));
    assert_int_equal(shade_of(24), 77);
    assert_true(kilim_properties_get_bool(tile(1)->properties, "solid", false) && kilim_tileset_is_unsaved(tileset()));
    assert_false(follow_tileset(editor, path_of("set.tsx")));
    for (int i = 0; i < 3; i++) edit_undo(editor);
    assert_int_equal(cell_at(1, 1), 0);
    assert_false(follow_picture(editor, path_of("set.tsx")));
}

TEST(a_tileset_is_relinked_saved_elsewhere_and_removed_with_what_shows_it)
{
    drag_with(&TOOL_RECTANGLE, middle_of(1, 1), middle_of(3, 2));
    drag_with(&TOOL_PLACE, middle_of(8, 8), middle_of(8, 8));
    write_sheet("other.png", 4, 123);
    assert_false(tileset_relink(editor, tileset(), path_of("nowhere.png")));
    assert_true(tileset_relink(editor, tileset(), path_of("other.png")));
    assert_int_equal(shade_of(1), 123);
    g_autoptr(GString) warnings = g_string_new(NULL);
    assert_true(tileset_save_as(editor, tileset(), path_of("new.tsj"), warnings));
    assert_true(file_holds("new.tsj", "other.png") && file_holds("set.tsx", "sheet.png"));
    assert_true(g_str_has_suffix(kilim_tileset_get_info(tileset())->path, "new.tsj"));

    app_tileset_uses uses = tileset_count_uses(editor->document.map, tileset());
    assert_true(uses.cells == 6 && uses.objects == 1);
    assert_true(tileset_remove(editor, tileset()));
    assert_true(!tileset() && !cell_at(1, 1));
    edit_undo(editor);
    assert_int_equal(tileset_count_uses(editor->document.map, tileset()).cells, 6);
    session_check_undoing(editor);
}

TEST(a_recovered_map_still_refers_to_its_changed_tilesets_file)
{
    assert_true(tile_set_flag(editor, tile(3), "solid", true));
    app_recovery recovery = {0};
    app_document recovered;
    assert_true(recovery_write(&recovery, &editor->document, NULL));
    write_text("set.tsx", "another program's");
    for (int is_whole = 1; is_whole >= 0; is_whole--) {
        assert_true(recovery_open(&recovery, &recovered, NULL));
        const kilim_tileset *own = kilim_map_tileset_at(recovered.map, 0);
        assert_true(kilim_properties_get_bool(kilim_map_find_tile(recovered.map, 3)->properties, "solid", false));
        assert_int_equal(kilim_tileset_is_unsaved(own), is_whole);
        if (is_whole) {
            g_autoptr(GString) warnings = g_string_new(NULL);
            assert_true(document_file_is_newer(&recovered, path_of("set.tsx")));
            assert_true(document_save_tileset(&recovered, own, path_of("set.tsx"), warnings, NULL));
            assert_true(file_holds("set.tsx", "solid") && file_holds("set.tsx", "a.lua"));
        }
        document_close(&recovered);
        /* A copy without this file, as the first release wrote them, holds the tileset itself. */
        g_autofree char *tilesets = g_strconcat(recovery.note_path, ".tilesets", NULL);
        g_remove(tilesets);
    }
    recovery_delete(&recovery);
}

TEST(in_a_duplicated_layer_objects_name_each_other_and_dimming_leaves_no_trace)
{
    kilim_history *history = editor->document.history;
    kilim_layer *layer = kilim_edit_add_layer(history, KILIM_LAYER_OBJECTS, "doors", NULL, SIZE_MAX, NULL);
    kilim_object *lever = kilim_edit_add_shape(history, layer, KILIM_SHAPE_POINT, (kilim_rect){0}, NULL);
    kilim_edit_add_shape(history, layer, KILIM_SHAPE_POINT, (kilim_rect){0}, NULL);
    kilim_property opens = {"opens", .type = KILIM_PROPERTY_OBJECT, .integer = 2};
    assert_true(kilim_edit_set_property(history, (kilim_property_owner){.object = lever}, &opens, NULL));
    editor_select_layer(editor, layer);
    layer_duplicate(editor);
    assert_string_equal(kilim_layer_get_info(editor->layer)->name, "doors copy");
    assert_int_equal(kilim_properties_get_int(
                         kilim_object_get_info(kilim_layer_object_at(editor->layer, 0))->properties, "opens", 0),
                     4);

    editor->dims_other_layers = true;
    GArray *dimmed = layers_dim(editor);
    assert_true(kilim_layer_get_info(layer)->opacity < 0.5 && kilim_layer_get_info(editor->layer)->opacity == 1);
    layers_restore(dimmed);
    assert_true(kilim_layer_get_info(layer)->opacity == 1);
    session_check_undoing(editor);
}

TEST(a_world_lists_its_levels_and_a_map_none)
{
    write_text("all.world", "{\"maps\": [{\"fileName\": \"east.tmx\", \"x\": 0, \"y\": 0, \"width\": 8, \"height\": 8},"
                            "{\"fileName\": \"west.tmx\", \"x\": 8, \"y\": 0, \"width\": 8, \"height\": 8}]}");
    g_auto(GStrv) levels = list_levels(path_of("all.world"));
    assert_true(g_strv_equal((const char *const *)levels, (const char *[]){"east", "west", NULL}));
    assert_null(list_levels(editor->document.path));
    assert_null(list_levels(path_of("set.tsx")));
}

TEST(recent_files_are_those_that_are_still_there_with_the_latest_first)
{
    static const char *const names[] = {"a; b.tmx", "gone.tmx", "c.tmx", "a; b.tmx"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        write_text(names[i], "");
        recent_files_add(path_of(names[i]));
    }
    g_remove(path_of("gone.tmx"));
    window_layout_save(&(app_window_layout){.width = 900, .height = -5});
    g_auto(GStrv) paths = recent_files();
    assert_true(
        g_strv_equal((const char *const *)paths, (const char *[]){path_of("a; b.tmx"), path_of("c.tmx"), NULL}));
    assert_true(window_layout_load().width == 900 && window_layout_load().height == 800);
}

int main(void)
{
    g_autofree char *home = g_dir_make_tmp("kilim-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("XDG_CONFIG_HOME", home, TRUE);
#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        CASE(flags_shapes_and_frames_reach_the_tilesets_own_file),
        CASE(a_terrain_made_in_the_editor_paints_the_sides_that_a_drag_crosses),
        CASE(removing_a_terrain_renumbers_the_later_ones_and_the_brush_follows_undoing),
        CASE(a_stroke_of_the_terrain_brush_closes_its_gaps),
        CASE(the_random_brush_goes_by_probability_and_its_preview_is_what_it_paints),
        CASE(scattered_scenery_keeps_apart_and_from_the_side_stands_on_the_ground),
        CASE(automapping_runs_on_request_and_within_a_stroke),
        CASE(picking_where_the_layer_is_empty_keeps_the_layer_unless_shift_is_held),
        CASE(a_picture_that_is_saved_again_shows_and_undo_is_kept),
        CASE(a_tileset_is_relinked_saved_elsewhere_and_removed_with_what_shows_it),
        CASE(a_recovered_map_still_refers_to_its_changed_tilesets_file),
        CASE(in_a_duplicated_layer_objects_name_each_other_and_dimming_leaves_no_trace),
        CASE(a_world_lists_its_levels_and_a_map_none),
        CASE(recent_files_are_those_that_are_still_there_with_the_latest_first),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    static const char *const left[] = {"kilim/editor.ini", "kilim/recovery", "kilim", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(left); i++) {
        g_autofree char *path = g_build_filename(home, left[i], NULL);
        g_remove(path);
    }
    return failures;
}
