#include "apps/edit_session.h"

#include "support/check.h"

#include "edit/tools/tools.h"

#include <glib/gstdio.h>

typedef struct open_session {
    app_editor editor;
    char *folder, *first_text;
    char complaint[256];
} open_session;

static void ignore_change(G_GNUC_UNUSED void *user)
{
}

static void keep_complaint(void *user, const char *text, bool is_complaint)
{
    open_session *self = user;
    g_strlcpy(self->complaint, is_complaint ? text : "", sizeof self->complaint);
}

app_editor *session_open(const char *text)
{
    open_session *self = g_new0(open_session, 1);
    self->editor =
        editor_create((app_listener){.changed = ignore_change, .say = keep_complaint, .user = self}, &TOOL_SELECT);
    self->folder = g_dir_make_tmp("kilim-XXXXXX", NULL);
    app_editor *editor = &self->editor;
    g_autofree char *path = session_path(editor, "map.tmx"), *quoted = g_strdelimit(g_strdup(text), "'", '"');
    assert_true(g_file_set_contents(path, quoted, -1, NULL));
    app_document document;
    if (!document_open(&document, path, &editor->error)) fail_msg("%s", editor->error.message);
    assert_int_equal(kilim_map_warning_count(document.map), 0);
    editor_swap_document(editor, document);
    editor->view = kilim_view_create(document.map, &(kilim_view_desc){.width = 1200, .height = 800}, NULL);
    editor_changed(editor);
    self->first_text = session_save(editor);
    return editor;
}

void session_close(app_editor *editor)
{
    open_session *self = editor->listener.user;
    g_autoptr(GDir) listing = g_dir_open(self->folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *file = session_path(editor, name);
        g_remove(file);
    }
    assert_int_equal(g_rmdir(self->folder), 0);
    kilim_view_destroy(editor->view);
    editor_clear(editor);
    g_free(self->folder);
    g_free(self->first_text);
    g_free(self);
}

const char *session_complaint(const app_editor *editor)
{
    return ((const open_session *)editor->listener.user)->complaint;
}

char *session_path(const app_editor *editor, const char *name)
{
    return g_build_filename(((const open_session *)editor->listener.user)->folder, name, NULL);
}

char *session_save(app_editor *editor)
{
    g_autofree char *path = session_path(editor, "map.tmx");
    g_autoptr(GString) warnings = g_string_new("");
    char *text = NULL;
    const kilim_tileset *tileset;
    for (size_t i = 0; (tileset = kilim_map_tileset_at(editor->document.map, i)); i++) {
        const char *file = kilim_tileset_get_info(tileset)->path;
        if (kilim_tileset_is_unsaved(tileset) &&
            g_str_has_prefix(file, ((open_session *)editor->listener.user)->folder))
            assert_true(document_save_tileset(&editor->document, tileset, file, warnings, &editor->error));
    }
    assert_true(document_save(&editor->document, path, warnings, &editor->error));
    assert_string_equal(warnings->str, "");
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

void session_check_undoing(app_editor *editor)
{
    const char *first = ((const open_session *)editor->listener.user)->first_text;
    g_autofree char *last = session_save(editor);
    assert_string_not_equal(last, first);
    int steps = 0;
    while (kilim_history_undo(editor->document.history, NULL)) steps++;
    g_autofree char *undone = session_save(editor);
    assert_string_equal(undone, first);
    while (steps--) assert_true(kilim_history_redo(editor->document.history, NULL));
    g_autofree char *redone = session_save(editor);
    assert_string_equal(redone, last);
    editor_changed(editor);
}

void mouse_drag(app_editor *editor, kilim_point from, kilim_point to)
{
    tool_move(editor, from);
    tool_press(editor, editor->tool);
    assert_non_null(editor->pointer.held);
    if (from.x != to.x || from.y != to.y) {
        tool_move(editor, (kilim_point){(int)((from.x + to.x) / 2), (int)((from.y + to.y) / 2)});
        tool_move(editor, to);
    }
    tool_release(editor);
}

void mouse_click(app_editor *editor, kilim_point at)
{
    mouse_drag(editor, at, at);
}
