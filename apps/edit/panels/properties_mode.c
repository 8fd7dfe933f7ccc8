/* The palette's mode for the class, the probability and the custom properties of the chosen tiles. */
#include "edit/panels/art.h"
#include "edit/panels/fields.h"
#include "edit/panels/palette_mode.h"
#include "edit/panels/property_list.h"
#include "edit/panels/walk.h"
#include "edit/tools/tile_actions.h"

typedef struct properties_pane {
    app_ui *ui;
    GtkWidget *class_name, *probability, *list;
} properties_pane;

static void on_entered(GtkWidget *field, void *user)
{
    const properties_pane *self = user;
    app_editor *editor = &self->ui->editor;
    app_value value;
    walk_stop(self->ui);
    if (!field_read(field, &value))
        editor_changed(editor);
    else if (field == self->class_name)
        tiles_set_class(editor, value.text);
    else
        tiles_set_probability(editor, value.number);
}

static GtkWidget *create_pane(app_ui *ui)
{
    properties_pane *self = g_new0(properties_pane, 1);
    *self = (properties_pane){ui, field_create(ui, FIELD_TEXT, NULL, on_entered, self),
                              field_create(ui, FIELD_NUMBER, NULL, on_entered, self), property_list_create(ui)};
    GtkWidget *rows = field_rows_create();
    field_rows_add(rows, (app_field_row){"Class", .field = self->class_name});
    field_rows_add(rows, (app_field_row){"Probability", "Its weight in a random brush, and among a terrain's variants",
                                         .field = self->probability});
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, rows);
    gtk_box_append(box, self->list);
    GtkWidget *pane = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "margin-top", 6, NULL);
    g_object_set_data_full(G_OBJECT(pane), "self", self, g_free);
    return pane;
}

static void refresh_pane(app_ui *ui, GtkWidget *pane, G_GNUC_UNUSED const kilim_tileset *shown)
{
    const properties_pane *self = g_object_get_data(G_OBJECT(pane), "self");
    g_autoptr(GArray) owners = chosen_tiles(&ui->editor);
    const kilim_tile *first = chosen_tile(&ui->editor);
    bool same_class = first, same_probability = first;
    for (guint i = 0; first && i < owners->len; i++) {
        const kilim_tile *tile =
            kilim_map_find_tile(ui->editor.document.map, g_array_index(owners, kilim_property_owner, i).tile);
        same_class &= g_str_equal(tile->class_name, first->class_name);
        same_probability &= tile->probability == first->probability;
    }
    gtk_widget_set_sensitive(pane, first != NULL);
    field_show(self->class_name, same_class ? &(app_value){.text = first->class_name} : NULL);
    field_show(self->probability, same_probability ? &(app_value){.number = first->probability} : NULL);
    property_list_show(self->list, (void *)owners->data, owners->len);
}

static void decorate(G_GNUC_UNUSED app_ui *ui, const app_palette_mode *mode, cairo_t *cairo, const kilim_tile *tile,
                     kilim_rect box)
{
    if (!*tile->class_name && !kilim_properties_count(tile->properties) && tile->probability == 1) return;
    cairo_arc(cairo, box.x + box.width - 6, box.y + 6, 1.5, 0, 2 * G_PI);
    art_stroke(cairo, mode->color, 3);
}

const app_palette_mode MODE_PROPERTIES = {
    .name = "Properties",
    .hint = "Choose tiles, and set their properties below. A dot marks those that have some.",
    .icon = "2,4 3,4;6,4 14,4;2,8 3,8;6,8 14,8;2,12 3,12;6,12 14,12",
    .color = {255, 255, 255, 255},
    .decorate = decorate,
    .create_pane = create_pane,
    .refresh_pane = refresh_pane,
};
