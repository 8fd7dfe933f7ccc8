#include "edit/panels/layer_list.h"

#include "edit/panels/context_menu.h"
#include "edit/panels/icons.h"
#include "edit/panels/inspector.h"
#include "edit/tools/layer_actions.h"
#include "edit/tools/tools.h"

enum {
    INDENT = 16
};

typedef struct app_layer_list {
    GtkListBox *rows;
    GtkRange *opacity;
    GPtrArray *layers;     /* one for each row */
    uint64_t slider_state; /* of the history, after the slider's last change */
    const kilim_layer *slider_layer;
    GtkListBoxRow *revealed; /* the row that was last scrolled into sight; only compared */
    guint revealer;          /* the frame callback that is to do so, once the row has its place */
    bool is_updating;
} app_layer_list;

static const char *const KIND_ICONS[] = {
    [KILIM_LAYER_TILES] = "#2,2 7,2 7,7 2,7;#9,2 14,2 14,7 9,7;#2,9 7,9 7,14 2,14;#9,9 14,9 14,14 9,14",
    [KILIM_LAYER_OBJECTS] = "2,7 9,7 9,14 2,14 2,7;#11,1 16,9 11,9 11,5.5 8,5.5",
    [KILIM_LAYER_IMAGE] = "1.5,3 14.5,3 14.5,13 1.5,13 1.5,3;#2,13 6,7 9,10.5 11,8.5 14,13",
    [KILIM_LAYER_GROUP] = "1.5,3 6,3 7.5,5 14.5,5 14.5,13 1.5,13 1.5,3",
};

static const char LOCK_ICON[] = "#3,7 13,7 13,14 3,14;5,7 5,4 6.5,2 9.5,2 11,4 11,7";

static kilim_layer *layer_of(const app_ui *ui, GtkWidget *in_row)
{
    GtkListBoxRow *row = GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(in_row, GTK_TYPE_LIST_BOX_ROW));
    return ui->layer_list->layers->pdata[gtk_list_box_row_get_index(row)];
}

static void on_toggled(GtkWidget *check, app_ui *ui)
{
    if (ui->layer_list->is_updating) return;
    ui_settle(ui);
    layer_toggle(&ui->editor, layer_of(ui, check));
}

/* The tool follows, to one that can work on that layer. */
static void on_activated(G_GNUC_UNUSED GtkListBox *rows, GtkWidget *row, app_ui *ui)
{
    ui_settle(ui);
    editor_select_layer(&ui->editor, layer_of(ui, row));
    if (!layer_is(ui->editor.layer, KILIM_LAYER_TILES) && ui->editor.tool->family == FOR_TILES)
        tool_choose(&ui->editor, &TOOL_SELECT);
    if (layer_is(ui->editor.layer, KILIM_LAYER_TILES) && ui->editor.tool == &TOOL_SELECT)
        tool_choose(&ui->editor, &TOOL_BRUSH);
}

static void on_name_clicked(GtkGestureClick *gesture, int count, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                            app_ui *ui)
{
    if (count != 2) return;
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED); /* or the row would take the keys back */
    inspector_rename_layer(ui);
}

static void on_secondary(G_GNUC_UNUSED GtkGestureClick *gesture, G_GNUC_UNUSED int count, double x, double y,
                         app_ui *ui)
{
    GtkListBox *rows = ui->layer_list->rows;
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(rows, (int)y);
    if (row) on_activated(rows, GTK_WIDGET(row), ui);
    context_menu_show(ui, ui->menus.of_layers, GTK_WIDGET(rows), (kilim_point){x, y});
}

static gboolean reveal_chosen(GtkWidget *rows, G_GNUC_UNUSED GdkFrameClock *clock, void *user)
{
    app_layer_list *list = user;
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(list->rows));
    graphene_rect_t box;
    if (row && !gtk_widget_get_height(row) && gtk_widget_get_mapped(rows)) return G_SOURCE_CONTINUE;
    if (row && gtk_widget_compute_bounds(row, rows, &box))
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(list->rows), box.origin.y,
                                  box.origin.y + box.size.height);
    list->revealer = 0;
    return G_SOURCE_REMOVE;
}

/* A slide is one step: each change takes the place of the one before. */
static void on_slide(GtkRange *slider, app_ui *ui)
{
    app_layer_list *list = ui->layer_list;
    kilim_history *history = ui->editor.document.history;
    if (list->is_updating || !ui->editor.layer) return;
    if (ui->walk) ui_settle(ui);
    if (list->slider_layer == ui->editor.layer && list->slider_state == kilim_history_get_state(history))
        kilim_history_undo(history, NULL);
    uint64_t before = kilim_history_get_state(history);
    kilim_layer_values values = kilim_layer_get_values(ui->editor.layer);
    values.opacity = gtk_range_get_value(slider) / 100;
    editor_check(&ui->editor, kilim_edit_set_layer(history, ui->editor.layer, &values, &ui->editor.error));
    list->slider_state = kilim_history_get_state(history);
    list->slider_layer = list->slider_state != before ? ui->editor.layer : NULL;
    editor_changed(&ui->editor);
}

static GdkContentProvider *on_drag(GtkEventController *source, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                                   app_ui *ui)
{
    ui_settle(ui);
    editor_select_layer(&ui->editor, layer_of(ui, gtk_event_controller_get_widget(source)));
    return gdk_content_provider_new_typed(G_TYPE_POINTER, ui);
}

/* On a row's upper half it goes in front of that layer; on the lower half behind it, or into it if it is a group. */
static gboolean on_drop(GtkEventController *target, G_GNUC_UNUSED const GValue *value, G_GNUC_UNUSED double x, double y,
                        app_ui *ui)
{
    GtkWidget *row = gtk_event_controller_get_widget(target);
    layer_move_beside(&ui->editor, layer_of(ui, row), y < gtk_widget_get_height(row) / 2.0);
    return TRUE;
}

static void allow_dragging(app_ui *ui, GtkWidget *row)
{
    GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_POINTER, GDK_ACTION_MOVE);
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(row);
    gtk_drag_source_set_icon(source, picture, 0, 0);
    g_signal_connect(source, "prepare", G_CALLBACK(on_drag), ui);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), ui);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(target));
}

static GtkWidget *create_row(app_ui *ui, const kilim_layer *layer)
{
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "tooltip-text", "Visible", "focus-on-click", FALSE, NULL);
    g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), ui);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "pressed", G_CALLBACK(on_name_clicked), ui);
    gtk_widget_add_controller(name, GTK_EVENT_CONTROLLER(click));

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(box, check);
    gtk_box_append(box, icon_create(KIND_ICONS[kilim_layer_get_info(layer)->kind]));
    gtk_box_append(box, name);
    gtk_box_append(box, icon_create(LOCK_ICON));
    allow_dragging(ui, GTK_WIDGET(box));
    return GTK_WIDGET(box);
}

static void update_row(const app_ui *ui, GtkListBoxRow *row, const kilim_layer *layer)
{
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    GtkWidget *box = gtk_list_box_row_get_child(row), *check = gtk_widget_get_first_child(box),
              *lock = gtk_widget_get_last_child(box), *name = gtk_widget_get_prev_sibling(lock);
    int depth = 0;
    for (const kilim_layer *group = info->parent; group; group = kilim_layer_get_info(group)->parent) depth++;
    gtk_widget_set_margin_start(gtk_widget_get_next_sibling(check), MIN(depth, 8) * INDENT);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), info->visible);
    gtk_label_set_text(GTK_LABEL(name), info->name);
    gtk_widget_set_opacity(name, layer_shows(layer) ? 1 : 0.5);
    gtk_widget_set_visible(lock, info->locked);
    if (layer == ui->editor.layer) gtk_list_box_select_row(ui->layer_list->rows, row);
}

static void list_layers(const kilim_map *map, const kilim_layer *group, GPtrArray *layers)
{
    for (size_t i = group ? kilim_layer_child_count(group) : kilim_map_layer_count(map); i-- > 0;) {
        g_ptr_array_add(layers, layer_in(map, group, i));
        list_layers(map, layer_in(map, group, i), layers);
    }
}

void layer_list_refresh(app_ui *ui)
{
    app_layer_list *list = ui->layer_list;
    g_autoptr(GPtrArray) old = list->layers;
    list->layers = g_ptr_array_new();
    list_layers(ui->editor.document.map, NULL, list->layers);
    guint same = 0;
    while (same < MIN(old->len, list->layers->len) && old->pdata[same] == list->layers->pdata[same]) same++;

    list->is_updating = true;
    for (guint i = old->len; i-- > same;)
        gtk_list_box_remove(list->rows, GTK_WIDGET(gtk_list_box_get_row_at_index(list->rows, (int)i)));
    for (guint i = 0; i < list->layers->len; i++) {
        if (i >= same) gtk_list_box_append(list->rows, create_row(ui, list->layers->pdata[i]));
        update_row(ui, gtk_list_box_get_row_at_index(list->rows, (int)i), list->layers->pdata[i]);
    }
    GtkListBoxRow *chosen = gtk_list_box_get_selected_row(list->rows);
    if ((chosen != list->revealed || same < list->layers->len) && !list->revealer)
        list->revealer = gtk_widget_add_tick_callback(GTK_WIDGET(list->rows), reveal_chosen, list, NULL);
    list->revealed = chosen;
    gtk_widget_set_sensitive(GTK_WIDGET(list->opacity), ui->editor.layer != NULL);
    gtk_range_set_value(list->opacity, kilim_layer_get_values(ui->editor.layer).opacity * 100);
    if (list->slider_state != kilim_history_get_state(ui->editor.document.history)) list->slider_layer = NULL;
    list->is_updating = false;
}

static GtkWidget *create_buttons(app_ui *ui)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"strip", NULL}, NULL);
    GtkWidget *add = icon_button(GTK_TYPE_MENU_BUTTON, ICON_ADD, "Add Layer", NULL);
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(add), ui->menus.add_layer);
    gtk_box_append(box, add);
    gtk_box_append(box, icon_button(GTK_TYPE_BUTTON, ICON_REMOVE, "Remove Layer", "win.remove-layer"));
    gtk_box_append(box, icon_button(GTK_TYPE_BUTTON, "3,10.5 8,5.5 13,10.5", "Raise Layer", "win.raise-layer"));
    gtk_box_append(box, icon_button(GTK_TYPE_BUTTON, "3,5.5 8,10.5 13,5.5", "Lower Layer", "win.lower-layer"));

    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, 1);
    g_object_set(slider, "hexpand", TRUE, "tooltip-text", "Opacity", "focus-on-click", FALSE, "round-digits", 0, NULL);
    g_signal_connect(slider, "value-changed", G_CALLBACK(on_slide), ui);
    gtk_box_append(box, slider);
    ui->layer_list->opacity = GTK_RANGE(slider);
    return GTK_WIDGET(box);
}

GtkWidget *layer_list_create(app_ui *ui)
{
    app_layer_list *list = ui->layer_list = g_new0(app_layer_list, 1);
    list->layers = g_ptr_array_new();
    list->rows = GTK_LIST_BOX(gtk_list_box_new());
    g_signal_connect(list->rows, "row-activated", G_CALLBACK(on_activated), ui);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect(click, "pressed", G_CALLBACK(on_secondary), ui);
    gtk_widget_add_controller(GTK_WIDGET(list->rows), GTK_EVENT_CONTROLLER(click));
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list->rows, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    gtk_box_append(box, create_buttons(ui));
    return GTK_WIDGET(box);
}

void layer_list_destroy(app_ui *ui)
{
    g_ptr_array_unref(ui->layer_list->layers);
    g_free(ui->layer_list);
}
