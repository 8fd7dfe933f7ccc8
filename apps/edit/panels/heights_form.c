#include "edit/panels/heights_form.h"

#include "edit/panels/dialogs.h"
#include "edit/panels/status.h"

typedef struct placing {
    app_ui *ui;
    GtkSpinButton *x, *y;
} placing;

/* Leaves its step open, for the next call or the end of the dialog to take back. */
static void preview(const placing *self)
{
    app_ui *ui = self->ui;
    kilim_history *history = ui->editor.document.history;
    kilim_coord offset = {gtk_spin_button_get_value_as_int(self->x), gtk_spin_button_get_value_as_int(self->y)};
    if (!editor_check(&ui->editor, kilim_history_cancel(history, &ui->editor.error))) return;
    kilim_history_begin(history, "Place Heights");
    editor_check(&ui->editor, kilim_edit_place_heights(history, offset, &ui->editor.error));
    editor_changed(&ui->editor);
}

static void add_explanation(app_form *form, const kilim_grid *grid, kilim_area unplaced)
{
    g_autofree char *text =
        unplaced.width
            ? g_strdup_printf("The heights are for %d × %d cells, and the map now has %d × %d. Give the offset that "
                              "the map was resized with.",
                              unplaced.width, unplaced.height, grid->width, grid->height)
            : g_strdup("Moves the heights and foundations by a number of cells, and leaves the tiles where they are.");
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 40, NULL);
    gtk_grid_attach(form->grid, label, 0, form->rows++, 2, 1);
}

void heights_place(app_ui *ui)
{
    const kilim_grid *grid = editor_grid(&ui->editor);
    kilim_history *history = ui->editor.document.history;
    kilim_area unplaced = kilim_map_get_unplaced_heights(ui->editor.document.map);
    app_form form = form_create(ui, "Place Heights", "_Place");
    add_explanation(&form, grid, unplaced);
    placing self = {.ui = ui};
    self.x = form_add_number(&form, "Offset in _x", unplaced.x, -MAX(grid->width, unplaced.width), grid->width);
    self.y = form_add_number(&form, "Offset in _y", unplaced.y, -MAX(grid->height, unplaced.height), grid->height);
    g_signal_connect_swapped(self.x, "value-changed", G_CALLBACK(preview), &self);
    g_signal_connect_swapped(self.y, "value-changed", G_CALLBACK(preview), &self);
    gtk_widget_grab_focus(GTK_WIDGET(self.x));

    kilim_history_begin(history, "Place Heights");
    bool accepted = form_run(ui, &form);
    if (accepted) {
        gtk_spin_button_update(self.x);
        gtk_spin_button_update(self.y);
        preview(&self);
        kilim_history_end(history);
        if (unplaced.width) status_show_warnings(ui, 0);
    } else {
        editor_check(&ui->editor, kilim_history_cancel(history, &ui->editor.error));
    }
    g_signal_handlers_disconnect_by_data(self.x, &self);
    g_signal_handlers_disconnect_by_data(self.y, &self);
    gtk_window_destroy(form.window);
    editor_changed(&ui->editor);
}

void heights_offer_placing(app_ui *ui)
{
    if (kilim_map_get_unplaced_heights(ui->editor.document.map).width) heights_place(ui);
}
