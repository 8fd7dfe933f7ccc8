#include "edit/panels/inspector.h"

#include "edit/panels/fields.h"
#include "edit/panels/property_list.h"
#include "edit/panels/walk.h"

typedef struct binding {
    GtkWidget *field;
    const app_setting *setting;
} binding;

typedef struct app_inspector {
    GtkLabel *title;
    GtkBox *content;
    GtkWidget *map_button, *settings, *properties;
    GArray *bindings;
    char *outline; /* what the rows were made for. They are made anew only when it changes, to keep the focus */
} app_inspector;

/* Tells the rows of one owner from another's, so that what was typed for the one never reaches the other. */
static char *outline_of(const app_editor *editor)
{
    g_autoptr(GArray) owners = inspected_owners(editor);
    GString *outline = g_string_new(NULL);
    kilim_property_owner first = g_array_index(owners, kilim_property_owner, 0);
    g_string_printf(outline, "%p %p %p %u ", (void *)editor->document.map, (void *)first.layer, (void *)first.object,
                    owners->len);
    app_value value;
    for (const app_setting *setting = settings_list(editor); setting->label; setting++)
        g_string_append_c(outline, setting_get(editor, setting, &value) ? '+' : '-');
    return g_string_free(outline, FALSE);
}

static void on_entered(GtkWidget *field, void *user)
{
    app_ui *ui = user;
    walk_stop(ui);
    g_autofree char *outline = outline_of(&ui->editor);
    for (guint i = 0; i < ui->inspector->bindings->len && g_str_equal(outline, ui->inspector->outline); i++) {
        const binding *bound = &g_array_index(ui->inspector->bindings, binding, i);
        app_value value;
        if (bound->field == field && field_read(field, &value)) setting_change(&ui->editor, bound->setting, value);
    }
    editor_changed(&ui->editor);
}

static void make_rows(app_ui *ui)
{
    app_inspector *inspector = ui->inspector;
    g_array_set_size(inspector->bindings, 0);
    if (inspector->settings) gtk_box_remove(inspector->content, inspector->settings);
    inspector->settings = field_rows_create();
    GtkBox *row = NULL;
    for (const app_setting *setting = settings_list(&ui->editor); setting->label; setting++) {
        app_value value;
        if (!setting_get(&ui->editor, setting, &value)) continue;
        binding bound = {field_create(ui, setting->type, setting->choices, on_entered, ui), setting};
        if (*setting->label)
            row = field_rows_add(inspector->settings, (app_field_row){.label = setting->label, .field = bound.field});
        else
            gtk_box_append(row, bound.field);
        g_array_append_val(inspector->bindings, bound);
    }
    gtk_box_prepend(inspector->content, inspector->settings);
}

static char *title_of(const app_editor *editor, kilim_property_owner first)
{
    static const char *const kinds[] = {"Tile Layer", "Object Layer", "Image Layer", "Group"};
    if (editor->objects->len > 1) return g_strdup_printf("%u Objects", editor->objects->len);
    if (first.object) return g_strdup_printf("Object %d", kilim_object_get_info(first.object)->id);
    if (first.layer) return g_strdup(kinds[kilim_layer_get_info(first.layer)->kind]);
    if (kilim_map_get_info(editor->document.map)->infinite) return g_strdup("Infinite Map");
    return g_strdup_printf("Map, %d × %d", editor_grid(editor)->width, editor_grid(editor)->height);
}

static void focus_first_field(const app_inspector *inspector)
{
    field_start_typing(g_array_index(inspector->bindings, binding, 0).field);
}

void inspector_refresh(app_ui *ui)
{
    app_inspector *inspector = ui->inspector;
    g_autoptr(GArray) owners = inspected_owners(&ui->editor);
    const kilim_property_owner *first = &g_array_index(owners, kilim_property_owner, 0);
    g_autofree char *title = title_of(&ui->editor, *first), *old_outline = inspector->outline;
    gtk_label_set_text(inspector->title, title);
    gtk_widget_set_sensitive(inspector->map_button, first->layer || first->object);

    inspector->outline = outline_of(&ui->editor);
    if (g_strcmp0(old_outline, inspector->outline) != 0) make_rows(ui);
    for (guint i = 0; i < inspector->bindings->len; i++) {
        const binding *bound = &g_array_index(inspector->bindings, binding, i);
        app_value value;
        field_show(bound->field, setting_get(&ui->editor, bound->setting, &value) == 1 ? &value : NULL);
    }
    property_list_show(inspector->properties, first, owners->len);
    if (ui->editor.asks_for_text) focus_first_field(inspector);
    ui->editor.asks_for_text = false;
}

void inspector_rename(app_ui *ui)
{
    if (!ui->editor.objects->len) inspector_rename_layer(ui);
    focus_first_field(ui->inspector);
}

void inspector_rename_layer(app_ui *ui)
{
    editor_select_layer(&ui->editor, ui->editor.layer);
    inspector_refresh(ui);
    focus_first_field(ui->inspector);
}

GtkWidget *inspector_create(app_ui *ui)
{
    app_inspector *inspector = ui->inspector = g_new0(app_inspector, 1);
    inspector->bindings = g_array_new(FALSE, FALSE, sizeof(binding));
    inspector->title = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "css-classes", (const char *[]){"heading", NULL}, NULL);
    inspector->map_button = g_object_new(GTK_TYPE_BUTTON, "label", "Map", "tooltip-text", "Show the map's properties",
                                         "action-name", "win.map-properties", "focus-on-click", FALSE, "css-classes",
                                         (const char *[]){"tool", "flat", NULL}, NULL);
    inspector->content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 7, NULL);
    inspector->properties = property_list_create(ui);
    gtk_box_append(inspector->content, g_object_new(GTK_TYPE_SEPARATOR, "margin-start", 8, "margin-end", 8, NULL));
    gtk_box_append(inspector->content, inspector->properties);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE,
                                       "child", inspector->content, NULL);
    GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)),
           *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(header, GTK_WIDGET(inspector->title));
    gtk_box_append(header, inspector->map_button);
    gtk_box_append(box, GTK_WIDGET(header));
    gtk_box_append(box, scroller);
    return GTK_WIDGET(box);
}

void inspector_destroy(app_ui *ui)
{
    g_array_unref(ui->inspector->bindings);
    g_free(ui->inspector->outline);
    g_free(ui->inspector);
}
