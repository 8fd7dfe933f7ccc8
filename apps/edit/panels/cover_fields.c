#include "edit/panels/cover_fields.h"

#include "edit/document/plain_tiles.h"

typedef struct cover_field {
    app_editor *editor;
    app_zone zone;
    bool is_showing;
} cover_field;

static void on_chosen(GtkDropDown *field)
{
    const cover_field *self = g_object_get_data(G_OBJECT(field), "cover");
    g_autoptr(GArray) terrains = corner_terrains(self->editor->document.map);
    guint row = gtk_drop_down_get_selected(field);
    if (self->is_showing || row > terrains->len) return;
    self->editor->cover.terrains[self->zone] =
        g_quark_from_string(row ? terrain_name(g_array_index(terrains, kilim_wang_brush, row - 1)) : "");
}

GtkWidget *cover_field_create(app_ui *ui, app_zone zone)
{
    GtkWidget *field = gtk_drop_down_new_from_strings((const char *[]){"As it is", NULL});
    cover_field self = {&ui->editor, .zone = zone};
    g_object_set_data_full(G_OBJECT(field), "cover", g_memdup2(&self, sizeof self), g_free);
    g_signal_connect(field, "notify::selected", G_CALLBACK(on_chosen), NULL);
    gtk_widget_set_focus_on_click(field, FALSE);
    return field;
}

bool cover_field_refresh(GtkWidget *field)
{
    cover_field *self = g_object_get_data(G_OBJECT(field), "cover");
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(field)));
    g_autoptr(GArray) terrains = corner_terrains(self->editor->document.map);
    kilim_wang_brush chosen = cover_terrain(self->editor, self->zone);
    guint chosen_row = 0;
    self->is_showing = true;
    for (guint row = 1; row <= terrains->len; row++) {
        kilim_wang_brush terrain = g_array_index(terrains, kilim_wang_brush, row - 1);
        g_autofree char *name = g_utf8_make_valid(terrain_name(terrain), -1);
        const char *shown = gtk_string_list_get_string(names, row);
        if (g_strcmp0(shown, name) != 0)
            gtk_string_list_splice(names, row, shown != NULL, (const char *[]){name, NULL});
        if (terrain.set == chosen.set && terrain.color == chosen.color) chosen_row = row;
    }
    gtk_string_list_splice(names, terrains->len + 1, g_list_model_get_n_items(G_LIST_MODEL(names)) - terrains->len - 1,
                           NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(field), chosen_row);
    self->is_showing = false;
    return terrains->len > 0;
}
