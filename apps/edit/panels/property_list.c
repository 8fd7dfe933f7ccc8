#include "edit/panels/property_list.h"

#include "edit/document/properties.h"
#include "edit/panels/dialogs.h"
#include "edit/panels/fields.h"
#include "edit/panels/icons.h"
#include "edit/panels/walk.h"

enum {
    MOST_ROWS = 300 /* a list of thousands would take seconds to show */
};

/* A property that at least one of the owners has. */
typedef struct row {
    char **path;
    const app_known_property *known;
    kilim_property_type type;
    GtkWidget *field; /* NULL for one that only has a label */
    bool is_own;
} row;

typedef struct property_list {
    app_ui *ui;
    GtkBox *widget;
    GtkWidget *shown_rows;
    GArray *owners, *rows;
    char *outline; /* what the rows were made for. They are made anew only when it changes, to keep the focus */
} property_list;

static const struct {
    const char *name;
    app_field_type field;
} TYPES[] = {
    [KILIM_PROPERTY_STRING] = {"Text", FIELD_LINES},    [KILIM_PROPERTY_INT] = {"Whole number", FIELD_INTEGER},
    [KILIM_PROPERTY_FLOAT] = {"Number", FIELD_NUMBER},  [KILIM_PROPERTY_BOOL] = {"Yes or no", FIELD_FLAG},
    [KILIM_PROPERTY_COLOR] = {"Colour", FIELD_COLOR},   [KILIM_PROPERTY_FILE] = {"File", FIELD_FILE},
    [KILIM_PROPERTY_OBJECT] = {"Object", FIELD_OBJECT},
};

static const kilim_properties *properties_of(const property_list *self, guint index)
{
    return owner_properties(self->ui->editor.document.map, g_array_index(self->owners, kilim_property_owner, index));
}

static app_owner_kind kind_of(const property_list *self)
{
    return owner_kind(g_array_index(self->owners, kilim_property_owner, 0));
}

/* One of Kilim's own that a file has as text is shown as Kilim reads it. */
static bool read_value(const row *shown, const kilim_properties *set, app_value *value)
{
    const kilim_property *property = property_at(set, shown->path);
    if (!property || (property->type != shown->type && !shown->known)) return false;
    bool converts = property->type != shown->type;
    switch (shown->type) {
    case KILIM_PROPERTY_BOOL:
        value->flag = converts ? kilim_properties_get_bool(set, property->name, false) : property->integer;
        break;
    case KILIM_PROPERTY_FLOAT:
        value->number = converts ? kilim_properties_get_float(set, property->name, 0) : property->number;
        break;
    case KILIM_PROPERTY_INT:
    case KILIM_PROPERTY_OBJECT:
        value->integer = converts ? kilim_properties_get_int(set, property->name, 0) : property->integer;
        break;
    case KILIM_PROPERTY_COLOR: value->color = property->color; break;
    default: value->text = property->text;
    }
    return true;
}

static kilim_property as_property(kilim_property_type type, app_value value)
{
    switch (type) {
    case KILIM_PROPERTY_BOOL: return (kilim_property){.type = type, .integer = value.flag};
    case KILIM_PROPERTY_FLOAT: return (kilim_property){.type = type, .number = value.number};
    case KILIM_PROPERTY_INT:
    case KILIM_PROPERTY_OBJECT: return (kilim_property){.type = type, .integer = value.integer};
    case KILIM_PROPERTY_COLOR: return (kilim_property){.type = type, .color = value.color};
    default: return (kilim_property){.type = type, .text = value.text};
    }
}

static void change(const property_list *self, const char *name, const kilim_property *value)
{
    g_autofree char *copy = g_strdup(name);
    property_change(&self->ui->editor, self->owners, (char *[]){copy, NULL}, value);
}

static void on_entered(GtkWidget *field, void *user)
{
    const property_list *self = user;
    walk_stop(self->ui);
    for (guint i = 0; i < self->rows->len; i++) {
        const row *shown = &g_array_index(self->rows, row, i);
        app_value value;
        if (shown->field != field || !field_read(field, &value)) continue;
        kilim_property property = as_property(shown->type, value);
        const app_known_property *known = shown->known;
        if (known && known->most > 0 && (property.number < 0 || property.number > known->most))
            editor_complain(&self->ui->editor, "%s must be from 0 to %g", known->label, known->most);
        else
            property_change(&self->ui->editor, self->owners, shown->path, &property);
    }
    editor_changed(&self->ui->editor);
}

static void on_remove(GObject *button, const property_list *self)
{
    ui_settle(self->ui);
    change(self, g_object_get_data(button, "name"), NULL);
}

/* A name that Kilim knows gets its own type, whichever was asked for. */
static void add(const property_list *self, const char *name, kilim_property_type type)
{
    app_editor *editor = &self->ui->editor;
    const app_known_property *known = find_known_property(name, kind_of(self));
    guint having = 0;
    for (guint i = 0; i < self->owners->len; i++) having += kilim_properties_find(properties_of(self, i), name) != NULL;
    if (having)
        editor_complain(editor, "There is a property “%s” already", name);
    else if (known && (is_kilims_name(name) || known->first.type == type))
        change(self, name, &known->first);
    else if (is_kilims_name(name))
        editor_complain(editor, "“%s” cannot be added: the menu and the fields above have all of Kilim's own", name);
    else if (*name)
        change(self, name, &(kilim_property){.type = type, .text = ""});
}

static void ask_for_property(const property_list *self)
{
    const char *types[G_N_ELEMENTS(TYPES) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++) types[i] = TYPES[i].name;
    app_form form = form_create(self->ui, "Add Property", "_Add");
    GtkWidget *name = form_add(&form, "_Name", gtk_entry_new()),
              *type = form_add(&form, "_Type", gtk_drop_down_new_from_strings(types));
    gtk_widget_grab_focus(name);
    if (form_run(self->ui, &form))
        add(self, gtk_editable_get_text(GTK_EDITABLE(name)), gtk_drop_down_get_selected(GTK_DROP_DOWN(type)));
    gtk_window_destroy(form.window);
}

/* With the index of a known property, or -1. */
static void on_add(const property_list *self, GVariant *parameter)
{
    int index = g_variant_get_int32(parameter);
    ui_settle(self->ui);
    if (index < 0)
        ask_for_property(self);
    else
        add(self, KNOWN_PROPERTIES[index].first.name, KNOWN_PROPERTIES[index].first.type);
}

static void fill_add_menu(GtkMenuButton *button, void *user)
{
    const property_list *self = user;
    g_autoptr(GMenu) menu = g_menu_new(), section = g_menu_new();
    g_menu_append(menu, "Your _Own…", "properties.add(-1)");
    for (int i = 0; KNOWN_PROPERTIES[i].label; i++) {
        const app_known_property *known = &KNOWN_PROPERTIES[i];
        g_autofree char *action = g_strdup_printf("properties.add(%d)", i);
        bool has_effect = !known->needs || kilim_properties_find(properties_of(self, 0), known->needs);
        if (known->owners & kind_of(self) && has_effect &&
            !kilim_properties_find(properties_of(self, 0), known->first.name))
            g_menu_append(section, known->label, action);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void clear_row(void *shown)
{
    g_strfreev(((row *)shown)->path);
}

typedef struct listing {
    GArray *rows;
    GHashTable *names; /* that an earlier owner has */
    const kilim_properties *set;
    app_owner_kind kind;
    bool is_new; /* the property whose members are being visited */
} listing;

static void list_property(char **path, const kilim_property *property, void *user)
{
    listing *self = user;
    if (!path[1]) self->is_new = g_hash_table_add(self->names, g_strdup(*path));
    if (!self->is_new || self->rows->len > MOST_ROWS) return;
    const app_known_property *known = path[1] ? NULL : find_known_property(*path, self->kind);
    if (known && !is_kilims_name(*path) && known->first.type != property->type) known = NULL;
    if (!known && is_kilims_name(*path) && !property_is_own(self->set, *path)) return; /* it is for its tile alone */
    row shown = {g_strdupv(path), known, known ? known->first.type : property->type,
                 .is_own = property_is_own(self->set, *path)};
    g_array_append_val(self->rows, shown);
}

static GArray *list_rows(const property_list *self)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    listing all = {g_array_new(FALSE, FALSE, sizeof(row)), .names = names};
    g_array_set_clear_func(all.rows, clear_row);
    for (guint i = 0; i < self->owners->len; i++) {
        all.set = properties_of(self, i);
        all.kind = kind_of(self);
        properties_visit(all.set, list_property, &all);
    }
    return all.rows;
}

static char *outline_of(const property_list *self, const GArray *rows)
{
    GString *outline = g_string_new(NULL);
    for (guint i = 0; i < self->owners->len; i++) {
        kilim_property_owner owner = g_array_index(self->owners, kilim_property_owner, i);
        g_string_append_printf(outline, "%p %p %u ", (void *)owner.layer, (void *)owner.object, owner.tile);
    }
    for (guint i = 0; i < rows->len; i++) {
        const row *shown = &g_array_index(rows, row, i);
        g_autofree char *path = g_strjoinv("\n", shown->path);
        g_string_append_printf(outline, " %d %d %s", shown->is_own, shown->type, path);
    }
    return g_string_free(outline, FALSE);
}

static void add_row(property_list *self, row *shown)
{
    int depth = (int)g_strv_length(shown->path) - 1;
    const char *name = shown->path[depth];
    bool is_unread = !depth && !shown->known && is_kilims_name(name);
    g_autofree char *help = shown->known ? g_strdup_printf("%s (%s)", shown->known->help, name)
                            : is_unread  ? g_strdup_printf("Kilim makes no use of this %s", name)
                                         : NULL;
    if (shown->type < G_N_ELEMENTS(TYPES) && !is_unread)
        shown->field = field_create(self->ui, TYPES[shown->type].field, NULL, on_entered, self);
    GtkWidget *remove = NULL;
    if (!depth && shown->is_own) {
        remove = icon_button(GTK_TYPE_BUTTON, "5,5 11,11;11,5 5,11", "Remove Property", NULL);
        g_object_set_data_full(G_OBJECT(remove), "name", g_strdup(name), g_free);
        g_signal_connect(remove, "clicked", G_CALLBACK(on_remove), self);
    }
    field_rows_add(self->shown_rows, (app_field_row){shown->known ? shown->known->label : name, help, shown->field,
                                                     remove, depth, !shown->is_own || is_unread});
}

/* Takes `rows` over. */
static void make_rows(property_list *self, GArray *rows)
{
    g_array_unref(self->rows);
    self->rows = rows;
    if (self->shown_rows) gtk_box_remove(self->widget, self->shown_rows);
    self->shown_rows = field_rows_create();
    for (guint i = 0; i < MIN(rows->len, MOST_ROWS); i++) add_row(self, &g_array_index(rows, row, i));
    if (rows->len > MOST_ROWS) field_rows_add(self->shown_rows, (app_field_row){"and more", .is_dimmed = true});
    gtk_widget_set_visible(self->shown_rows, rows->len > 0);
    gtk_box_prepend(self->widget, self->shown_rows);
}

static void show_value(const property_list *self, const row *shown)
{
    app_value first, other;
    bool agree = read_value(shown, properties_of(self, 0), &first);
    for (guint i = 1; agree && i < self->owners->len; i++)
        agree = read_value(shown, properties_of(self, i), &other) &&
                values_are_equal(TYPES[shown->type].field, first, other);
    field_show(shown->field, agree ? &first : NULL);
}

void property_list_show(GtkWidget *list, const kilim_property_owner *owners, size_t count)
{
    property_list *self = g_object_get_data(G_OBJECT(list), "list");
    g_array_set_size(self->owners, 0);
    g_array_append_vals(self->owners, owners, (guint)count);
    gtk_widget_set_sensitive(list, count > 0);
    g_autoptr(GArray) rows = list_rows(self);
    g_autofree char *old_outline = self->outline;
    self->outline = outline_of(self, rows);
    if (g_strcmp0(old_outline, self->outline) != 0) make_rows(self, g_steal_pointer(&rows));
    for (guint i = 0; i < self->rows->len; i++)
        if (g_array_index(self->rows, row, i).field) show_value(self, &g_array_index(self->rows, row, i));
}

static void free_list(void *user)
{
    property_list *self = user;
    g_array_unref(self->owners);
    g_array_unref(self->rows);
    g_free(self->outline);
    g_free(self);
}

GtkWidget *property_list_create(app_ui *ui)
{
    property_list *self = g_new(property_list, 1);
    *self = (property_list){ui, GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)),
                            .owners = g_array_new(FALSE, TRUE, sizeof(kilim_property_owner)),
                            .rows = g_array_new(FALSE, FALSE, sizeof(row))};
    g_object_set_data_full(G_OBJECT(self->widget), "list", self, free_list);

    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new("add", G_VARIANT_TYPE_INT32);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(on_add), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    gtk_widget_insert_action_group(GTK_WIDGET(self->widget), "properties", G_ACTION_GROUP(actions));
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", "Add _Property", "use-underline", TRUE,
                                     "focus-on-click", FALSE, "css-classes", (const char *[]){"fields", NULL}, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_add_menu, self, NULL);
    gtk_box_append(self->widget, button);
    return GTK_WIDGET(self->widget);
}
