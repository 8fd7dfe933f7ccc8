#include "edit/guard.h"

#include "edit/fields.h"
#include "edit/files.h"
#include "edit/frame.h"
#include <string.h>

enum {
    PERIOD_MILLISECONDS = 1000,
    REST_PER_COPY = 50 /* times as long as the last copy took, so that a huge map is seldom held up */
};

void guard_copy(app_guard *guard)
{
    app_editor *editor = guard->editor;
    if (!document_is_modified(&editor->document)) {
        recovery_delete(&editor->recovery);
        return;
    }
    if (editor->recovery.note_path && editor->recovery.state == kilim_history_get_state(editor->document.history))
        return;
    gint64 start = g_get_monotonic_time();
    kilim_error error;
    bool copied = recovery_write(&editor->recovery, &editor->document, &error);
    guard->next_copy = start + (g_get_monotonic_time() - start) * REST_PER_COPY;
    if (!copied && !guard->has_warned) {
        g_autofree char *text = g_strdup_printf("No recovery copy can be kept, so save often: %s", error.message);
        frame_show_banner(editor, text, false);
    }
    guard->has_warned = !copied;
}

static void look_at_file(app_guard *guard)
{
    app_editor *editor = guard->editor;
    app_file_stamp stamp = stamp_of_file(editor->document.path);
    bool is_known = guard->has_noticed && memcmp(&stamp, &guard->noticed, sizeof stamp) == 0;
    guard->noticed = stamp;
    guard->has_noticed = document_changed_on_disk(&editor->document);
    if (!guard->has_noticed || is_known) return;

    if (!g_file_test(editor->document.path, G_FILE_TEST_IS_REGULAR)) {
        editor->document.saved_state = NEVER_SAVED;
        frame_show_banner(editor, "The file is gone. Save to write it again.", false);
        editor_changed(editor);
    } else if (document_is_modified(&editor->document)) {
        frame_show_banner(editor, "Another program has changed the file, and you have changes of your own.", true);
    } else {
        files_reload(editor);
    }
}

static void look_at_used_files(app_editor *editor)
{
    app_document *document = &editor->document;
    const char *changed = document_find_changed_file(document);
    document->has_stale_files |= changed != NULL;
    if (document->has_stale_files && document->has_file && !document_is_modified(document)) {
        document->has_stale_files = false;
        files_reload(editor);
    } else if (changed) {
        g_autofree char *name = g_filename_display_basename(changed),
                        *text = g_strdup_printf("“%s” has changed. It is loaded anew once you have saved.", name);
        frame_show_banner(editor, text, false);
    }
}

static gboolean on_timer(void *user)
{
    app_guard *guard = user;
    app_editor *editor = guard->editor;
    if (editor->pointer.held || editor->walk) return G_SOURCE_CONTINUE; /* the map is in the middle of a step */
    if (g_get_monotonic_time() >= guard->next_copy) guard_copy(guard);
    if (editor->dialog_count || field_is_being_typed(gtk_window_get_focus(editor->window)))
        return G_SOURCE_CONTINUE; /* a reload would take the field away */
    look_at_file(guard);
    if (!guard->has_noticed) look_at_used_files(editor);
    return G_SOURCE_CONTINUE;
}

void guard_start(app_guard *guard, app_editor *editor)
{
    *guard = (app_guard){.editor = editor, .timer = g_timeout_add(PERIOD_MILLISECONDS, on_timer, guard)};
    editor->guard = guard;
}

void guard_stop(app_guard *guard)
{
    g_source_remove(guard->timer);
}
