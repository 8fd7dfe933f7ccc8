#include "edit/panels/export.h"

#include "edit/panels/dialogs.h"

enum {
    QUIET_MICROSECONDS = 300000 /* an export that ends sooner shows no progress */
};

typedef struct export_progress {
    app_form form;
    GtkProgressBar *bar;
    gint64 start;
    bool is_cancelled;
} export_progress;

static void on_cancel(export_progress *progress)
{
    progress->is_cancelled = true;
}

/* Events are handled only once the modal dialog shields the map from them. */
static bool on_progress(void *user, double done)
{
    export_progress *progress = user;
    if (g_get_monotonic_time() - progress->start < QUIET_MICROSECONDS) return true;
    if (!progress->is_cancelled) gtk_widget_show(GTK_WIDGET(progress->form.window));
    gtk_progress_bar_set_fraction(progress->bar, done);
    for (int i = 0; i < 20 && g_main_context_iteration(NULL, FALSE); i++) continue;
    return !progress->is_cancelled;
}

static bool write_png(app_ui *ui, const char *path)
{
    kilim_rect bounds = kilim_map_get_bounds(ui->editor.document.map, KILIM_BOUNDS_ART);
    kilim_view_desc desc = {.width = (int)CLAMP(bounds.width, 1, INT_MAX),
                            .height = (int)CLAMP(bounds.height, 1, INT_MAX),
                            .threads = (int)g_get_num_processors()};
    kilim_view *view = kilim_view_create(ui->editor.document.map, &desc, &ui->editor.error);
    if (!view) return false;
    kilim_view_show_lights(view, ui->editor.shows_lights);
    kilim_view_scroll_to(view, bounds.x, bounds.y);

    export_progress progress = {form_create(ui, "Exporting", NULL), .start = g_get_monotonic_time()};
    progress.bar = GTK_PROGRESS_BAR(form_add(&progress.form, "Drawing", gtk_progress_bar_new()));
    g_signal_connect_swapped(progress.form.window, "response", G_CALLBACK(on_cancel), &progress);
    ui->dialog_count++;
    bool written = kilim_view_save_png(view, path, &(kilim_png_options){.progress = on_progress, .user = &progress},
                                       &ui->editor.error);
    ui->dialog_count--;
    gtk_window_destroy(progress.form.window);
    kilim_view_destroy(view);
    if (written) editor_say(&ui->editor, "Exported a picture of %d × %d pixels", desc.width, desc.height);
    return written;
}

void export_png(app_ui *ui)
{
    g_autofree char *name = name_from_path(ui->editor.document.path), *suggested = g_strconcat(name, ".png", NULL);
    g_autofree char *path = choose_target(ui, "Export PNG", &PNG_FILES, suggested);
    if (path && !write_png(ui, path) && ui->editor.error.code != KILIM_ERROR_CANCELLED)
        tell(ui, "The picture could not be exported", ui->editor.error.message);
}
