#include "edit/panels/stage_bar.h"

#include "edit/document/plain_tiles.h"
#include "edit/panels/cover_fields.h"
#include "edit/panels/fields.h"
#include "edit/panels/icons.h"
#include "edit/tools/land_maker.h"
#include "edit/tools/tools.h"

typedef struct app_stage_bar {
    GtkWidget *size, *shore, *shore_tile, *water_tile; /* each lies in a box with its label */
    GtkWidget *turning;
} app_stage_bar;

static GtkWidget *add_option(GtkBox *bar, const char *label, GtkWidget *field)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "hexpand", FALSE, NULL);
    gtk_widget_set_valign(field, GTK_ALIGN_CENTER);
    gtk_box_append(box, gtk_label_new(label));
    gtk_box_append(box, field);
    gtk_box_append(bar, GTK_WIDGET(box));
    return field;
}

static void show_option(GtkWidget *field, bool shown)
{
    gtk_widget_set_visible(gtk_widget_get_parent(field), shown);
}

static void on_size_changed(GtkSpinButton *field, app_ui *ui)
{
    ui->editor.tool_size = gtk_spin_button_get_value_as_int(field);
}

static void on_tile_chosen(GtkWidget *field, void *user)
{
    app_ui *ui = user;
    app_value value;
    ui_settle(ui);
    field_read(field, &value);
    if (field == ui->stage_bar->shore_tile)
        ui->editor.cover.shore_tile = value.tile;
    else
        editor_check(&ui->editor, set_water_tile(&ui->editor, value.tile));
    editor_changed(&ui->editor);
}

static GtkWidget *create_turning(void)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(box, icon_button(GTK_TYPE_BUTTON, "#8,9 14,12 8,15 2,12;14,7 12,4.5 8,3.5 4,4.5 2,7;1.5,3 2,7 6,7",
                                    "Turn the View Left (Shift+Q)", "win.turn-view-left"));
    gtk_box_append(box,
                   icon_button(GTK_TYPE_BUTTON, "#8,9 14,12 8,15 2,12;2,7 4,4.5 8,3.5 12,4.5 14,7;14.5,3 14,7 10,7",
                               "Turn the View Right (Q)", "win.turn-view-right"));
    return GTK_WIDGET(box);
}

GtkWidget *stage_bar_create(app_ui *ui)
{
    app_stage_bar *self = ui->stage_bar = g_new0(app_stage_bar, 1);
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 10, "css-classes", (const char *[]){"strip", NULL}, NULL);
    self->size = add_option(bar, "Size", gtk_spin_button_new_with_range(1, LARGEST_TOOL_SIZE, 1));
    gtk_widget_set_can_focus(self->size, FALSE);
    g_signal_connect(self->size, "value-changed", G_CALLBACK(on_size_changed), ui);
    self->shore = add_option(bar, "Shore", cover_field_create(ui, ZONE_SHORE));
    self->shore_tile = add_option(bar, "Shore", field_create(ui, FIELD_TILE, NULL, on_tile_chosen, ui));
    self->water_tile = add_option(bar, "Water", field_create(ui, FIELD_TILE, NULL, on_tile_chosen, ui));
    gtk_box_append(bar, g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
    gtk_box_append(bar, self->turning = create_turning());
    /* It scrolls in a narrow window and has one height, so that no choice of tool resizes the canvas. */
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", bar, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                        "vscrollbar-policy", GTK_POLICY_NEVER, "height-request", 38, NULL);
}

void stage_bar_destroy(app_ui *ui)
{
    g_free(ui->stage_bar);
}

void stage_bar_refresh(app_ui *ui)
{
    const app_stage_bar *self = ui->stage_bar;
    const app_editor *editor = &ui->editor;
    const kilim_terrain_desc *land = kilim_map_get_terrain(editor->document.map);
    bool digs = editor->tool == &TOOL_LAKE, has_terrains = digs && cover_field_refresh(self->shore);
    bool has_water = land && (land->water_level || land->water_tile);
    show_option(self->size, editor->tool->has_size);
    show_option(self->shore, has_terrains);
    show_option(self->shore_tile, digs && !has_terrains);
    show_option(self->water_tile, digs);
    gtk_widget_set_visible(self->turning, editor_grid(editor)->orientation == KILIM_ISOMETRIC);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), editor->tool_size);
    if (!digs) return;
    field_show(self->shore_tile, &(app_value){.tile = editor->cover.shore_tile});
    field_show(self->water_tile,
               &(app_value){.tile = has_water ? land->water_tile : guess_water_tile(editor->document.map)});
}
