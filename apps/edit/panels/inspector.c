#include "edit/panels/inspector.h"

#include "edit/panels/dialogs.h"
#include "edit/panels/icons.h"
#include "edit/panels/settings.h"
#include "edit/panels/walk.h"

/* A field shows either a setting or a custom property. */
typedef struct binding {
    GtkWidget *field;
    const app_setting *setting;
    const char *property; /* its name, which lives as long as the map */
} binding;

typedef struct app_inspector {
    GtkLabel *title;
    GtkWidget *map_button, *scroller;
    GtkGrid *grid;
    int rows;
    kilim_property_owner owner;
    GArray *bindings;
    char *outline; /* what the rows were made for. They are made anew only when it changes, to keep the focus */
} app_inspector;

static const struct {
    const char *name;
    app_field_type field;
    size_t offset;
} TYPES[] = {
    [KILIM_PROPERTY_STRING] = {"Text", FIELD_TEXT, offsetof(kilim_property, text)},
    [KILIM_PROPERTY_INT] = {"Whole number", FIELD_INTEGER, offsetof(kilim_property, integer)},
    [KILIM_PROPERTY_FLOAT] = {"Number", FIELD_NUMBER, offsetof(kilim_property, number)},
    [KILIM_PROPERTY_BOOL] = {"Yes or no", FIELD_FLAG, 0},
    [KILIM_PROPERTY_COLOR] = {"Colour", FIELD_COLOR, offsetof(kilim_property, color)},
    [KILIM_PROPERTY_FILE] = {"File", FIELD_TEXT, offsetof(kilim_property, text)},
    [KILIM_PROPERTY_OBJECT] = {"Object id", FIELD_INTEGER, offsetof(kilim_property, integer)},
};

static const kilim_properties *properties_of(const app_ui *ui)
{
    kilim_property_owner owner = ui->inspector->owner;
    if (owner.object) return kilim_object_get_info(owner.object)->properties;
    return owner.layer ? kilim_layer_get_info(owner.layer)->properties
                       : kilim_map_get_info(ui->editor.document.map)->properties;
}

static bool set_setting(app_ui *ui, const binding *bound, const char **expected)
{
    app_settings settings = settings_get(ui, ui->inspector->owner);
    if (!field_read(bound->field, (char *)&settings + bound->setting->offset, expected)) return false;
    editor_check(&ui->editor, settings_set(ui, ui->inspector->owner, &settings));
    return true;
}

static bool set_property(app_ui *ui, const binding *bound, const char **expected)
{
    kilim_property property = {.name = bound->property,
                               .type = kilim_properties_find(properties_of(ui), bound->property)->type};
    bool flag = false;
    if (!field_read(bound->field,
                    property.type == KILIM_PROPERTY_BOOL ? (void *)&flag
                                                         : (char *)&property + TYPES[property.type].offset,
                    expected))
        return false;
    property.integer += flag;
    g_autofree char *folder = g_path_get_dirname(ui->editor.document.path);
    bool is_path = property.type == KILIM_PROPERTY_FILE && *property.text && !strstr(property.text, "://");
    g_autofree char *file = is_path ? g_canonicalize_filename(property.text, folder) : NULL;
    if (file) property.text = file;
    editor_check(&ui->editor, kilim_edit_set_property(ui->editor.document.history, ui->inspector->owner, &property,
                                                      &ui->editor.error));
    return true;
}

static void on_entered(GtkWidget *field, void *user)
{
    app_ui *ui = user;
    walk_stop(ui);
    for (guint i = 0; i < ui->inspector->bindings->len; i++) {
        const binding *bound = &g_array_index(ui->inspector->bindings, binding, i);
        const char *expected = NULL;
        if (bound->field == field && !(bound->setting ? set_setting : set_property)(ui, bound, &expected))
            editor_complain(&ui->editor, "“%s” is not %s", gtk_editable_get_text(GTK_EDITABLE(field)), expected);
    }
    editor_changed(&ui->editor);
}

static void on_remove(GObject *button, app_ui *ui)
{
    ui_settle(ui);
    editor_check(&ui->editor, kilim_edit_remove_property(ui->editor.document.history, ui->inspector->owner,
                                                         g_object_get_data(button, "name"), &ui->editor.error));
    editor_changed(&ui->editor);
}

static void on_add(app_ui *ui)
{
    ui_settle(ui);
    const char *types[G_N_ELEMENTS(TYPES) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++) types[i] = TYPES[i].name;
    app_form form = form_create(ui, "Add Property", "_Add");
    GtkWidget *name = form_add(&form, "_Name", gtk_entry_new()),
              *type = form_add(&form, "_Type", gtk_drop_down_new_from_strings(types));
    gtk_widget_grab_focus(name);
    bool accepted = form_run(ui, &form);
    kilim_property property = {.name = gtk_editable_get_text(GTK_EDITABLE(name)),
                               .type = gtk_drop_down_get_selected(GTK_DROP_DOWN(type)),
                               .text = ""};
    if (accepted && kilim_properties_find(properties_of(ui), property.name))
        editor_complain(&ui->editor, "There is a property “%s” already", property.name);
    else if (accepted && *property.name)
        editor_check(&ui->editor, kilim_edit_set_property(ui->editor.document.history, ui->inspector->owner, &property,
                                                          &ui->editor.error));
    gtk_window_destroy(form.window);
    editor_changed(&ui->editor);
}

/* Returns the box for its fields. */
static GtkBox *add_row(app_inspector *inspector, const char *text, bool is_inherited)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "tooltip-text", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "width-chars", (int)MIN(g_utf8_strlen(text, -1), 11),
                                    "max-width-chars", 11, "opacity", is_inherited ? 0.55 : 1.0, NULL);
    gtk_grid_attach(inspector->grid, label, 0, inspector->rows, 1, 1);
    gtk_grid_attach(inspector->grid, box, 1, inspector->rows++, 1, 1);
    return GTK_BOX(box);
}

static void add_settings(app_ui *ui)
{
    app_inspector *inspector = ui->inspector;
    GtkBox *row = NULL;
    for (const app_setting *setting = settings_list(inspector->owner); setting->label; setting++) {
        if (setting->applies && !setting->applies(ui, inspector->owner)) continue;
        if (*setting->label) row = add_row(inspector, setting->label, false);
        binding bound = {field_create(setting->type, setting->choices, on_entered, ui), setting, NULL};
        bool is_of_pair = !*setting->label || (setting[1].label && !*setting[1].label);
        if (setting->type == FIELD_FLAG && is_of_pair)
            gtk_check_button_set_label(GTK_CHECK_BUTTON(bound.field), *setting->label ? "x" : "y");
        gtk_box_append(row, bound.field);
        g_array_append_val(inspector->bindings, bound);
    }
}

static void add_property(app_ui *ui, const kilim_property *property, bool is_inherited)
{
    GtkBox *row = add_row(ui->inspector, property->name, is_inherited);
    if (property->members || property->type >= G_N_ELEMENTS(TYPES)) {
        g_autofree char *text = g_strdup_printf("%zu values", kilim_properties_count(property->members));
        gtk_box_append(
            row, g_object_new(GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "xalign", 0.0, "sensitive", FALSE, NULL));
    } else {
        binding bound = {field_create(TYPES[property->type].field, NULL, on_entered, ui), NULL, property->name};
        gtk_box_append(row, bound.field);
        g_array_append_val(ui->inspector->bindings, bound);
    }
    if (is_inherited) return;
    GtkWidget *remove = icon_button(GTK_TYPE_BUTTON, "5,5 11,11;11,5 5,11", "Remove Property", NULL);
    g_object_set_data_full(G_OBJECT(remove), "name", g_strdup(property->name), g_free);
    g_signal_connect(remove, "clicked", G_CALLBACK(on_remove), ui);
    gtk_box_append(row, remove);
}

/* Its own properties, and then those that it inherits and does not override. With `outline`, it only names them there.
 */
static void list_properties(app_ui *ui, GString *outline)
{
    const kilim_properties *own = properties_of(ui), *set = own;
    for (size_t level = 0; set; set = kilim_properties_inherited_at(own, level++)) {
        for (size_t i = 0; i < kilim_properties_count(set); i++) {
            const kilim_property *property = kilim_properties_at(set, i);
            if (kilim_properties_find(own, property->name) != property) continue;
            if (outline)
                g_string_append_printf(outline, " %zu %d %s", level, property->type, property->name);
            else
                add_property(ui, property, level > 0);
        }
    }
}

static void make_rows(app_ui *ui)
{
    app_inspector *inspector = ui->inspector;
    g_array_set_size(inspector->bindings, 0);
    inspector->rows = 0;
    inspector->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 8, "css-classes",
                                   (const char *[]){"fields", NULL}, NULL);
    add_settings(ui);
    gtk_grid_attach(inspector->grid, g_object_new(GTK_TYPE_SEPARATOR, "margin-top", 4, "margin-bottom", 4, NULL), 0,
                    inspector->rows++, 2, 1);
    list_properties(ui, NULL);
    GtkWidget *add =
        g_object_new(GTK_TYPE_BUTTON, "label", "Add _Property…", "use-underline", TRUE, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(on_add), ui);
    gtk_grid_attach(inspector->grid, add, 0, inspector->rows++, 2, 1);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(inspector->scroller), GTK_WIDGET(inspector->grid));
}

static void show_values(app_ui *ui)
{
    app_settings settings = settings_get(ui, ui->inspector->owner);
    for (guint i = 0; i < ui->inspector->bindings->len; i++) {
        const binding *bound = &g_array_index(ui->inspector->bindings, binding, i);
        const kilim_property *property = kilim_properties_find(properties_of(ui), bound->property);
        if (bound->setting)
            field_show(bound->field, (const char *)&settings + bound->setting->offset);
        else if (property->type == KILIM_PROPERTY_BOOL)
            field_show(bound->field, &(bool){property->integer});
        else
            field_show(bound->field, (const char *)property + TYPES[property->type].offset);
    }
}

static char *title_of(const app_ui *ui)
{
    static const char *const kinds[] = {"Tile Layer", "Object Layer", "Image Layer", "Group"};
    kilim_property_owner owner = ui->inspector->owner;
    int id = owner.object ? kilim_object_get_info(owner.object)->id : 0;
    if (ui->editor.objects->len > 1) return g_strdup_printf("Object %d and %u more", id, ui->editor.objects->len - 1);
    if (owner.object) return g_strdup_printf("Object %d", id);
    if (owner.layer) return g_strdup(kinds[kilim_layer_get_info(owner.layer)->kind]);
    if (kilim_map_get_info(ui->editor.document.map)->infinite) return g_strdup("Infinite Map");
    return g_strdup_printf("Map, %d × %d", editor_grid(&ui->editor)->width, editor_grid(&ui->editor)->height);
}

void inspector_refresh(app_ui *ui)
{
    app_inspector *inspector = ui->inspector;
    inspector->owner = (kilim_property_owner){ui->editor.inspects_map ? NULL : ui->editor.layer,
                                              ui->editor.objects->len ? ui->editor.objects->pdata[0] : NULL};
    g_autofree char *title = title_of(ui);
    gtk_label_set_text(inspector->title, title);
    gtk_widget_set_sensitive(inspector->map_button, inspector->owner.layer || inspector->owner.object);

    g_autoptr(GString) outline = g_string_new(NULL);
    g_string_printf(outline, "%p %p %p", (void *)ui->editor.document.map, (void *)inspector->owner.layer,
                    (void *)inspector->owner.object);
    list_properties(ui, outline);
    if (g_strcmp0(outline->str, inspector->outline) != 0) {
        g_free(inspector->outline);
        inspector->outline = g_strdup(outline->str);
        make_rows(ui);
    }
    show_values(ui);
}

void inspector_rename_layer(app_ui *ui)
{
    editor_select_layer(&ui->editor, ui->editor.layer);
    inspector_refresh(ui);
    gtk_widget_grab_focus(g_array_index(ui->inspector->bindings, binding, 0).field);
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
    inspector->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
    GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)),
           *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(header, GTK_WIDGET(inspector->title));
    gtk_box_append(header, inspector->map_button);
    gtk_box_append(box, GTK_WIDGET(header));
    gtk_box_append(box, inspector->scroller);
    return GTK_WIDGET(box);
}

void inspector_destroy(app_ui *ui)
{
    g_array_unref(ui->inspector->bindings);
    g_free(ui->inspector->outline);
    g_free(ui->inspector);
}
