#include "edit/panels/status.h"

#include "edit/panels/icons.h"
#include "edit/panels/walk.h"

enum {
    MOST_WARNINGS = 3
};

typedef struct app_status {
    GtkLabel *message, *position, *zoom, *banner_text;
    GtkWidget *banner, *reload;
    bool has_message;
} app_status;

void status_say(app_ui *ui, const char *text, bool is_complaint)
{
    app_status *status = ui->status;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    status->has_message = *valid;
    const char *hint = ui->walk ? "The arrow keys walk; from the side, Up or Space jumps. Escape goes back to editing."
                                : ui->editor.tool->hint;
    gtk_label_set_text(status->message, *valid ? valid : hint);
    (is_complaint ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(status->message), "complaint");
}

static void set_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text)) gtk_label_set_text(label, text); /* spares a new layout */
}

void status_show_pointer(app_ui *ui)
{
    kilim_coord cell =
        ui->walk ? kilim_grid_cell_at(editor_grid(&ui->editor), walk_position(ui)) : ui->editor.pointer.at.cell;
    kilim_land land = kilim_map_get_land(ui->editor.document.map, cell.x, cell.y);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Cell %d, %d   Height %d", cell.x, cell.y, land.height);
    if (land.slope) g_string_append_printf(text, "–%d", land.height + (land.slope & KILIM_SLOPE_STEEP ? 2 : 1));
    set_text(ui->status->position, text->str);
}

void status_show_zoom(app_ui *ui, double zoom)
{
    g_autofree char *text = g_strdup_printf("%.*f%%", zoom < 0.1, zoom * 100);
    set_text(ui->status->zoom, text);
}

void status_show_banner(app_ui *ui, const char *text, bool offers_reload)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    gtk_label_set_text(ui->status->banner_text, valid);
    gtk_widget_set_visible(ui->status->reload, offers_reload);
    gtk_widget_set_visible(ui->status->banner, text != NULL);
}

void status_show_warnings(app_ui *ui, size_t first)
{
    const kilim_map *map = ui->editor.document.map;
    g_autoptr(GString) text = g_string_new(NULL);
    size_t count = 0;
    const kilim_warning *warning;
    for (size_t i = first; (warning = kilim_map_warning_at(map, i)); i++) {
        if (warning->kind == KILIM_WARNING_UNPLACED_HEIGHTS && !kilim_map_get_unplaced_heights(map).width) continue;
        if (count++ < MOST_WARNINGS) g_string_append_printf(text, "%s%s", text->len ? "\n" : "", warning->message);
    }
    if (count > MOST_WARNINGS)
        g_string_append_printf(text, "\nand %zu more, which “kilim check” lists", count - MOST_WARNINGS);
    if (text->len || !first) status_show_banner(ui, text->len ? text->str : NULL, false);
}

void status_refresh(app_ui *ui)
{
    if (!ui->status->has_message) status_say(ui, "", false);
    status_show_pointer(ui);
}

GtkWidget *status_create_banner(app_ui *ui)
{
    app_status *status = ui->status;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_widget_add_css_class(GTK_WIDGET(box), "banner");
    status->banner = GTK_WIDGET(box);
    status->banner_text = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, NULL);
    status->reload =
        g_object_new(GTK_TYPE_BUTTON, "label", "Reload", "action-name", "win.reload", "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *close = icon_button(GTK_TYPE_BUTTON, "4,4 12,12;12,4 4,12", "Close", NULL);
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(gtk_widget_hide), box);
    gtk_box_append(box, GTK_WIDGET(status->banner_text));
    gtk_box_append(box, status->reload);
    gtk_box_append(box, close);
    gtk_widget_hide(status->banner);
    return status->banner;
}

GtkWidget *status_create_bar(app_ui *ui)
{
    app_status *status = ui->status = g_new0(app_status, 1);
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "strip");
    gtk_widget_add_css_class(GTK_WIDGET(bar), "status");
    status->message = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, NULL);
    status->position = g_object_new(GTK_TYPE_LABEL, "width-chars", 26, "xalign", 1.0, NULL);
    status->zoom = g_object_new(GTK_TYPE_LABEL, "width-chars", 6, "xalign", 1.0, NULL);
    gtk_box_append(bar, GTK_WIDGET(status->message));
    gtk_box_append(bar, GTK_WIDGET(status->position));
    gtk_box_append(bar, GTK_WIDGET(status->zoom));
    return GTK_WIDGET(bar);
}

void status_destroy(app_ui *ui)
{
    g_free(ui->status);
}
