/* The editor's document and tools, with no window. */
#include "support/check.h"

#include "edit/document/recovery.h"
#include "edit/tools/edit_actions.h"
#include "edit/tools/layer_actions.h"
#include "edit/tools/tools.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
    CELL = 8
};

typedef struct session {
    app_editor editor;
    char complaint[256];
    int changes;
} session;

static void count_change(void *user)
{
    ((session *)user)->changes++;
}

static void note_complaint(void *user, const char *text, bool is_complaint)
{
    session *self = user;
    g_strlcpy(self->complaint, is_complaint ? text : "", sizeof self->complaint);
}

/* A map of 8x8 cells with the tiles 1 and 2, seen at zoom 1, and a brush of tile 1. */
static app_editor *begin(session *self, kilim_orientation orientation)
{
    *self = (session){.editor = editor_create((app_listener){count_change, note_complaint, self}, &TOOL_BRUSH)};
    app_editor *editor = &self->editor;
    kilim_grid grid = {orientation, .width = 8, .height = 8, .tile_width = CELL, .tile_height = CELL};
    app_document document;
    assert_true(document_create(&document, &(kilim_map_desc){.grid = grid}, false, NULL));
    uint32_t pixels[2 * CELL * CELL];
    memset(pixels, 0xFF, sizeof pixels);
    kilim_pixels sheet = {pixels, 2 * CELL, CELL, 2 * CELL * 4, KILIM_PIXELS_RGBA};
    kilim_tileset_desc tiles = {.image = kilim_map_add_image(document.map, &sheet, KILIM_ALPHA_STRAIGHT, NULL)};
    assert_non_null(kilim_edit_add_tileset(document.history, &tiles, NULL));
    editor_swap_document(editor, document);
    editor->view = kilim_view_create(document.map, &(kilim_view_desc){.width = 64, .height = 64}, NULL);
    brush_set(&editor->brush, (kilim_area){0, 0, 1, 1}, &(kilim_cell){1});
    editor_changed(editor);
    return editor;
}

static void end(app_editor *editor)
{
    kilim_view_destroy(editor->view);
    editor_clear(editor);
}

static void point_at(app_editor *editor, int x, int y)
{
    tool_move(editor, kilim_grid_cell_center(editor_grid(editor), (kilim_coord){x, y}));
}

static void drag(app_editor *editor, const app_tool *tool, kilim_coord from, kilim_coord to)
{
    tool_choose(editor, tool);
    point_at(editor, from.x, from.y);
    tool_press(editor, tool);
    point_at(editor, to.x, to.y);
    tool_release(editor);
}

static void assert_row(const app_editor *editor, int y, const char *expected)
{
    char row[9] = "";
    for (int x = 0; x < 8; x++) row[x] = (char)('0' + kilim_layer_get_cell(editor->tile_layer, x, y));
    assert_string_equal(row, expected);
}

TEST(a_quick_stroke_has_no_holes_and_is_one_step)
{
    session self;
    app_editor *editor = begin(&self, KILIM_ORTHOGONAL);
    int changes = self.changes;
    drag(editor, &TOOL_BRUSH, (kilim_coord){1, 2}, (kilim_coord){6, 2});
    assert_row(editor, 2, "01111110");
    assert_true(self.changes > changes);
    drag(editor, &TOOL_ERASER, (kilim_coord){3, 2}, (kilim_coord){4, 2});
    assert_row(editor, 2, "01100110");
    edit_undo(editor);
    edit_undo(editor);
    assert_row(editor, 2, "00000000");

    tool_press(editor, &TOOL_BRUSH);
    tool_abort(editor);
    assert_row(editor, 2, "00000000");
    end(editor);
}

TEST(a_locked_layer_gets_a_complaint_and_no_paint)
{
    session self;
    app_editor *editor = begin(&self, KILIM_ORTHOGONAL);
    layer_toggle_lock(editor);
    point_at(editor, 0, 0);
    tool_press(editor, &TOOL_BRUSH);
    assert_string_equal(self.complaint, "The layer is locked");
    assert_row(editor, 0, "00000000");
    end(editor);
}

TEST(cut_cells_become_the_brush)
{
    session self;
    app_editor *editor = begin(&self, KILIM_ORTHOGONAL);
    drag(editor, &TOOL_RECTANGLE, (kilim_coord){0, 0}, (kilim_coord){4, 0});
    drag(editor, &TOOL_SELECT_CELLS, (kilim_coord){1, 0}, (kilim_coord){3, 0});
    edit_cut(editor);
    edit_paste(editor);
    drag(editor, editor->tool, (kilim_coord){5, 3}, (kilim_coord){5, 3});
    assert_row(editor, 0, "10001000");
    assert_row(editor, 3, "00001110");
    end(editor);
}

TEST(a_copied_object_that_rules_have_freed_is_not_pasted)
{
    session self;
    app_editor *editor = begin(&self, KILIM_ORTHOGONAL);
    drag(editor, &TOOL_PLACE, (kilim_coord){2, 2}, (kilim_coord){2, 2});
    kilim_layer *loose = editor->layer, *group = kilim_map_add_layer(editor->document.map, KILIM_LAYER_GROUP, "", NULL);
    kilim_layer_values values = kilim_layer_get_values(group);
    values.class_name = "AutoLayer";
    assert_true(kilim_layer_set_values(group, &values, NULL) && kilim_layer_move(loose, group, 0, NULL));
    g_ptr_array_set_size(editor->objects, 0);
    g_ptr_array_add(editor->objects, kilim_layer_object_at(loose, 0));
    edit_copy(editor);
    edit_paste(editor);
    assert_int_equal(kilim_layer_object_count(loose), 2);

    kilim_history_clear(editor->document.history);
    assert_true(kilim_object_remove(kilim_layer_object_at(loose, 0)));
    edit_paste(editor);
    assert_int_equal(kilim_layer_object_count(loose), 1);
    end(editor);
}

TEST(scenery_gets_a_layer_and_can_be_moved)
{
    session self;
    app_editor *editor = begin(&self, KILIM_ORTHOGONAL);
    drag(editor, &TOOL_PLACE, (kilim_coord){2, 2}, (kilim_coord){2, 2});
    assert_true(layer_is(editor->layer, KILIM_LAYER_OBJECTS));
    const kilim_object *object = kilim_layer_object_at(editor->layer, 0);
    kilim_point before = kilim_object_get_position(object);
    drag(editor, &TOOL_SELECT, (kilim_coord){2, 2}, (kilim_coord){5, 3});
    kilim_point after = kilim_object_get_position(object);
    assert_true(after.x == before.x + 3 * CELL && after.y == before.y + CELL);
    assert_int_equal(editor->objects->len, 1);
    edit_undo(editor);
    edit_undo(editor);
    editor_changed(editor);
    assert_int_equal(editor->objects->len, 0);
    assert_ptr_equal(editor->layer, editor->tile_layer);
    end(editor);
}

TEST(raised_land_is_saved_and_opens_again)
{
    session self;
    app_editor *editor = begin(&self, KILIM_ISOMETRIC);
    editor->tool_size = 2;
    drag(editor, &TOOL_RAISE, (kilim_coord){3, 3}, (kilim_coord){3, 3});
    assert_true(document_is_modified(&editor->document));

    g_autofree char *folder = g_dir_make_tmp(NULL, NULL), *path = g_build_filename(folder, "hill.tmx", NULL);
    g_autoptr(GString) warnings = g_string_new("");
    assert_true(document_save(&editor->document, path, warnings, &editor->error));
    assert_false(document_is_modified(&editor->document));
    app_document again;
    assert_true(document_open(&again, path, &editor->error));
    assert_int_equal(kilim_map_get_land(again.map, 3, 3).height, 1);
    assert_int_equal(kilim_map_get_land(again.map, 6, 6).height, 0);
    assert_false(document_changed_on_disk(&again));
    assert_true(g_file_set_contents(path, "another program's", -1, NULL));
    assert_true(document_changed_on_disk(&again));
    document_close(&again);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *file = g_build_filename(folder, name, NULL);
        g_remove(file);
    }
    assert_int_equal(g_rmdir(folder), 0);
    end(editor);
}

TEST(a_recovery_copy_keeps_images_that_have_no_file)
{
    g_autofree char *folder = g_dir_make_tmp("kilim-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    session self;
    app_document *document = &begin(&self, KILIM_ORTHOGONAL)->document, recovered;
    g_free(document->path);
    document->path = g_build_filename(folder, "level.tmj", NULL);
    app_recovery recovery = {0};
    kilim_error error;
    assert_true(recovery_write(&recovery, document, &error));
    assert_true(recovery_open(&recovery, &recovered, &error));
    recovery_delete(&recovery);
    assert_int_equal(kilim_map_warning_count(recovered.map), 0);
    const kilim_image_info *image = kilim_image_get_info(kilim_map_find_tile(recovered.map, 2)->image);
    assert_int_equal(image->width, 2 * CELL);

    assert_int_equal(g_remove(image->path), 0);
    static const char *const emptied[] = {"kilim/recovery", "kilim", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(emptied); i++) {
        g_autofree char *path = g_build_filename(folder, emptied[i], NULL);
        assert_int_equal(g_rmdir(path), 0);
    }
    document_close(&recovered);
    end(&self.editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_stroke_has_no_holes_and_is_one_step),
        cmocka_unit_test(a_locked_layer_gets_a_complaint_and_no_paint),
        cmocka_unit_test(cut_cells_become_the_brush),
        cmocka_unit_test(a_copied_object_that_rules_have_freed_is_not_pasted),
        cmocka_unit_test(scenery_gets_a_layer_and_can_be_moved),
        cmocka_unit_test(raised_land_is_saved_and_opens_again),
        cmocka_unit_test(a_recovery_copy_keeps_images_that_have_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
