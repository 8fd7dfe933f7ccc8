#include "edit/panels/stage_bar.h"

#include "edit/document/plain_tiles.h"
#include "edit/panels/cover_fields.h"
#include "edit/panels/fields.h"
#include "edit/panels/icons.h"
#include "edit/tools/land_maker.h"
#include "edit/tools/lights.h"
#include "edit/tools/tools.h"

#include <math.h>

typedef struct app_stage_bar {
    GtkWidget *size, *shore, *shore_tile, *water_tile; /* each lies in a box with its label */
    GtkWidget *turning;
    GtkRange *hour;
    GtkLabel *clock;
    uint64_t state_at_hour; /* of the history, after the slider's last step */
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

/* Each move takes the place of the last, so that one step undoes the whole drag. */
static gboolean on_hour_chosen(GtkRange *slider, G_GNUC_UNUSED GtkScrollType how, double value, app_ui *ui)
{
    static const char step[] = "Set Time of Day";
    double hour = CLAMP(round(value * 4) / 4, 0, 24);
    app_document *document = &ui->editor.document;
    ui_settle(ui);
    bool goes_on = kilim_history_get_state(document->history) == ui->stage_bar->state_at_hour &&
                   g_strcmp0(kilim_history_get_undo_name(document->history), step) == 0 &&
                   document_is_modified(document);
    if (goes_on) kilim_history_undo(document->history, NULL);
    kilim_history_begin(document->history, step);
    editor_end_step(&ui->editor, set_hour(&ui->editor, hour));
    ui->stage_bar->state_at_hour = kilim_history_get_state(document->history);
    ui->editor.shows_lights = true;
    gtk_range_set_value(slider, hour);
    return TRUE;
}

static GtkWidget *create_daylight(app_ui *ui)
{
    app_stage_bar *self = ui->stage_bar;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(
        box, icon_button(GTK_TYPE_TOGGLE_BUTTON,
                         "#8,4.5 10.5,5.5 11.5,8 10.5,10.5 8,11.5 5.5,10.5 4.5,8 5.5,5.5;8,0.8 8,2.2;8,13.8 8,15.2;"
                         "0.8,8 2.2,8;13.8,8 15.2,8;3,3 4,4;12,12 13,13;3,13 4,12;12,4 13,3",
                         "Show Light", "win.lights"));
    self->hour = GTK_RANGE(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 24, 0.25));
    g_object_set(self->hour, "has-origin", FALSE, "can-focus", FALSE, "tooltip-text",
                 "The time of day, which is saved as the map's ambient light and sun", NULL);
    gtk_range_set_increments(self->hour, 0.25, 0.25);
    gtk_range_set_value(self->hour, 12);
    g_signal_connect(self->hour, "change-value", G_CALLBACK(on_hour_chosen), ui);
    self->clock = g_object_new(GTK_TYPE_LABEL, "width-chars", 5, "css-classes", (const char *[]){"status", NULL}, NULL);
    gtk_box_append(box, GTK_WIDGET(self->hour));
    gtk_box_append(box, GTK_WIDGET(self->clock));
    return GTK_WIDGET(box);
}

static void show_hour(const app_stage_bar *self, const kilim_map *map)
{
    double hour = find_hour(map, gtk_range_get_value(self->hour));
    g_autofree char *text = g_strdup_printf("%d:%02d", (int)hour, (int)(hour * 60) % 60);
    gtk_range_set_value(self->hour, hour);
    gtk_label_set_text(
        self->clock, kilim_properties_find(kilim_map_get_info(map)->properties, KILIM_AMBIENT_PROPERTY) ? text : "Day");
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
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 8, "css-classes", (const char *[]){"strip", NULL}, NULL);
    self->size = add_option(bar, "Size", gtk_spin_button_new_with_range(1, LARGEST_TOOL_SIZE, 1));
    g_object_set(self->size, "can-focus", FALSE, "width-chars", 2, "max-width-chars", 2, NULL);
    g_signal_connect(self->size, "value-changed", G_CALLBACK(on_size_changed), ui);
    self->shore = add_option(bar, "Shore", cover_field_create(ui, ZONE_SHORE));
    self->shore_tile = add_option(bar, "Shore", field_create(ui, FIELD_TILE, NULL, on_tile_chosen, ui));
    self->water_tile = add_option(bar, "Water", field_create(ui, FIELD_TILE, NULL, on_tile_chosen, ui));
    gtk_box_append(bar, g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
    gtk_box_append(bar, self->turning = create_turning());
    gtk_box_append(bar, create_daylight(ui));
    /* It scrolls in a narrow window and has one height, so that no choice of tool resizes the canvas. */
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", bar, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                        "vscrollbar-policy", GTK_POLICY_NEVER, "height-request", 40, NULL);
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
    gtk_widget_set_size_request(GTK_WIDGET(self->hour), digs ? 80 : 200, -1);
    show_hour(self, editor->document.map);
    if (!digs) return;
    field_show(self->shore_tile, &(app_value){.tile = editor->cover.shore_tile});
    field_show(self->water_tile,
               &(app_value){.tile = has_water ? land->water_tile : guess_water_tile(editor->document.map)});
}
