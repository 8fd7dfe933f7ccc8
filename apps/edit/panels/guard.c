#include "edit/panels/guard.h"

#include "edit/panels/fields.h"
#include "edit/panels/files.h"
#include "edit/panels/status.h"
#include "edit/tools/tileset_actions.h"

#include <string.h>

enum {
    PERIOD_MILLISECONDS = 400,
    REST_PER_COPY = 50 /* times as long as the last copy took, so that a huge map is seldom held up */
};

void guard_copy(app_guard *guard)
{
    app_ui *ui = guard->ui;
    if (!document_is_modified(&ui->editor.document)) {
        recovery_delete(&ui->recovery);
        return;
    }
    if (ui->recovery.note_path && ui->recovery.state == kilim_history_get_state(ui->editor.document.history)) return;
    gint64 start = g_get_monotonic_time();
    kilim_error error;
    bool copied = recovery_write(&ui->recovery, &ui->editor.document, &error);
    guard->next_copy = start + (g_get_monotonic_time() - start) * REST_PER_COPY;
    if (!copied && !guard->has_warned) {
        g_autofree char *text = g_strdup_printf("No recovery copy can be kept, so save often: %s", error.message);
        status_show_banner(ui, text, false);
    }
    guard->has_warned = !copied;
}

static void look_at_file(app_guard *guard)
{
    app_ui *ui = guard->ui;
    app_file_stamp stamp = stamp_of_file(ui->editor.document.path);
    bool is_known = guard->has_noticed && memcmp(&stamp, &guard->noticed, sizeof stamp) == 0;
    guard->noticed = stamp;
    guard->has_noticed = document_changed_on_disk(&ui->editor.document);
    if (!guard->has_noticed || is_known) return;

    if (!g_file_test(ui->editor.document.path, G_FILE_TEST_IS_REGULAR)) {
        ui->editor.document.saved_state = NEVER_SAVED;
        status_show_banner(ui, "The file is gone. Save to write it again.", false);
        editor_changed(&ui->editor);
    } else if (document_is_modified(&ui->editor.document)) {
        status_show_banner(ui, "Another program has changed the file, and you have changes of your own.", true);
    } else {
        files_reload(ui);
    }
}

/* With no changes of the user's, the whole map is reloaded for any file but a picture. */
static bool follow_file(app_ui *ui, const char *path)
{
    app_document *document = &ui->editor.document;
    const app_used_file *file = g_hash_table_lookup(document->used_files, path);
    bool can_reload = document->has_file && !document_is_modified(document);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) return true; /* some programs remove a file before they write it */
    return follow_picture(&ui->editor, path) || (!can_reload && follow_tileset(&ui->editor, path)) || file->is_of_rules;
}

static void look_at_used_files(app_ui *ui, bool may_reload)
{
    app_document *document = &ui->editor.document;
    g_autoptr(GPtrArray) changed = document_find_changed_files(document);
    size_t known_warnings = kilim_map_warning_count(document->map);
    const char *stale = NULL;
    for (guint i = 0; i < changed->len; i++)
        if (!follow_file(ui, changed->pdata[i])) stale = changed->pdata[i];
    if (kilim_map_warning_count(document->map) > known_warnings) status_show_warnings(ui, known_warnings);
    document->has_stale_files |= stale != NULL;
    if (may_reload && document->has_stale_files && document->has_file && !document_is_modified(document)) {
        document->has_stale_files = false;
        files_reload(ui);
    } else if (stale) {
        g_autofree char *name = g_filename_display_basename(stale),
                        *text = g_strdup_printf("“%s” has changed. It is loaded anew once you have saved.", name);
        status_show_banner(ui, text, false);
    }
}

static gboolean on_timer(void *user)
{
    app_guard *guard = user;
    app_ui *ui = guard->ui;
    if (ui->editor.pointer.held || ui->walk) return G_SOURCE_CONTINUE; /* the map is in the middle of a step */
    if (g_get_monotonic_time() >= guard->next_copy) guard_copy(guard);
    if (ui->dialog_count || field_is_being_typed(gtk_window_get_focus(ui->window)))
        return G_SOURCE_CONTINUE; /* a reload would take the field away */
    look_at_file(guard);
    look_at_used_files(ui, !guard->has_noticed);
    return G_SOURCE_CONTINUE;
}

void guard_start(app_guard *guard, app_ui *ui)
{
    *guard = (app_guard){.ui = ui, .timer = g_timeout_add(PERIOD_MILLISECONDS, on_timer, guard)};
    ui->guard = guard;
}

void guard_stop(app_guard *guard)
{
    g_source_remove(guard->timer);
}
