#include "edit/panels/level_form.h"

#include "edit/panels/dialogs.h"

#include <string.h>

typedef struct level_form {
    GtkListBox *rows;
    GtkEditable *search;
} level_form;

static gboolean matches(GtkListBoxRow *row, void *user)
{
    const level_form *self = user;
    g_autofree char *name = g_utf8_casefold(gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))), -1);
    g_autofree char *wanted = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
    return strstr(name, wanted) != NULL;
}

static void on_search(level_form *self)
{
    gtk_list_box_invalidate_filter(self->rows);
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->rows, i)) && !matches(row, self); i++) continue;
    gtk_list_box_select_row(self->rows, row);
}

int ask_for_level(app_ui *ui, const char *path, char *const *levels)
{
    g_autofree char *name = g_filename_display_basename(path);
    app_form form = form_create(ui, "Open Level", "_Open");
    form_add(&form, "Levels of",
             g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    level_form self = {g_object_new(GTK_TYPE_LIST_BOX, "activate-on-single-click", FALSE, NULL),
                       GTK_EDITABLE(form_add(&form, "_Search", gtk_entry_new()))};
    for (char *const *level = levels; *level; level++) {
        g_autofree char *text = g_utf8_make_valid(*level, -1);
        gtk_list_box_append(self.rows, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "margin-top", 3,
                                                    "margin-bottom", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    }
    gtk_grid_attach(form.grid,
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self.rows, "has-frame", TRUE, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "width-request", 360, "height-request", 300, NULL),
                    0, form.rows, 2, 1);
    gtk_list_box_set_filter_func(self.rows, matches, &self, NULL);
    g_signal_connect_swapped(self.search, "changed", G_CALLBACK(on_search), &self);
    g_signal_connect_swapped(self.rows, "row-activated", G_CALLBACK(gtk_widget_activate_default), form.window);
    on_search(&self);
    gtk_widget_grab_focus(GTK_WIDGET(self.search));

    GtkListBoxRow *row = form_run(ui, &form) ? gtk_list_box_get_selected_row(self.rows) : NULL;
    int index = row ? gtk_list_box_row_get_index(row) : -1;
    g_signal_handlers_disconnect_by_data(self.search, &self);
    gtk_window_destroy(form.window);
    return index;
}
