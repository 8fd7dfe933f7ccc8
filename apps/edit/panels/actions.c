#include "edit/panels/actions.h"

#include "edit/panels/commands.h"
#include "edit/panels/files.h"
#include "edit/tools/tools.h"

static bool *toggle_of(app_ui *ui, const app_command *self)
{
    return (bool *)((char *)ui + self->toggle);
}

static void on_command(GAction *action, G_GNUC_UNUSED GVariant *parameter, app_ui *ui)
{
    const app_command *self = COMMANDS;
    while (g_strcmp0(self->name, g_action_get_name(action)) != 0) self++;
    if (ui->dialog_count) return;
    if (!self->is_passive) ui_settle(ui);
    if (!need_is_met(ui, self->needs)) return;
    if (self->run) self->run(ui);
    if (self->run_with) self->run_with(ui, self->value);
    if (self->edit) self->edit(&ui->editor);
    if (self->edit_with) self->edit_with(&ui->editor, self->value);
    if (self->toggle && !self->edit) *toggle_of(ui, self) ^= true;
    editor_changed(&ui->editor);
}

static void on_tool(GAction *action, GVariant *index, app_ui *ui)
{
    if (ui->dialog_count) return;
    ui_settle(ui);
    bool is_by_key = g_str_equal(g_action_get_name(action), "tool-key");
    (is_by_key ? tool_choose_by_key : tool_choose)(&ui->editor, ALL_TOOLS[g_variant_get_int32(index)]);
}

static void add_action(app_ui *ui, GSimpleAction *action, GCallback handler)
{
    g_signal_connect(action, "activate", handler, ui);
    g_action_map_add_action(G_ACTION_MAP(ui->window), G_ACTION(action));
    g_object_unref(action);
}

/* Keys act only after the focused widget has passed them over, so that typing in a field stays typing. */
static void add_keys(GtkEventController *shortcuts, const char *keys, const char *action, GVariant *argument)
{
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action));
    gtk_shortcut_set_arguments(shortcut, argument);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(shortcuts), shortcut);
}

static void add_item(GMenu *section, const char *label, const char *action, const char *keys)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);
    g_auto(GStrv) alternatives = keys ? g_strsplit(keys, "|", 2) : NULL;
    if (keys) g_menu_item_set_attribute(item, "accel", "s", alternatives[0]);
    g_menu_append_item(section, item);
}

/* The menu owns it. */
static GMenu *add_part(GMenu *menu, const char *submenu_label)
{
    g_autoptr(GMenu) part = g_menu_new();
    (submenu_label ? g_menu_append_submenu : g_menu_append_section)(menu, submenu_label, G_MENU_MODEL(part));
    return part;
}

static void add_tools(app_ui *ui, GMenu *menu, GtkEventController *shortcuts)
{
    add_action(ui, g_simple_action_new_stateful("tool", G_VARIANT_TYPE_INT32, g_variant_new_int32(0)),
               G_CALLBACK(on_tool));
    add_action(ui, g_simple_action_new("tool-key", G_VARIANT_TYPE_INT32), G_CALLBACK(on_tool));
    GMenu *section = NULL;
    for (int i = 0; ALL_TOOLS[i]; i++) {
        if (!i || ALL_TOOLS[i]->family != ALL_TOOLS[i - 1]->family) section = add_part(menu, NULL);
        g_autofree char *action = g_strdup_printf("win.tool(%d)", i);
        add_item(section, ALL_TOOLS[i]->name, action, ALL_TOOLS[i]->key);
        add_keys(shortcuts, ALL_TOOLS[i]->key, "win.tool-key", g_variant_new_int32(i));
    }
}

static void add_command(app_ui *ui, const app_command *self, GMenu *section, GtkEventController *shortcuts)
{
    g_autofree char *action = g_strconcat("win.", self->name, NULL);
    add_action(ui, g_simple_action_new_stateful(self->name, NULL, self->toggle ? g_variant_new_boolean(FALSE) : NULL),
               G_CALLBACK(on_command));
    if (self->label) add_item(section, self->label, action, self->keys);
    if (self->keys) add_keys(shortcuts, self->keys, action, NULL);
}

static void on_recent(G_GNUC_UNUSED GAction *action, GVariant *path, app_ui *ui)
{
    g_autofree char *copy = g_variant_dup_bytestring(path, NULL); /* opening it makes the menu anew */
    if (ui->dialog_count) return;
    ui_settle(ui);
    if (files_confirm_closing(ui)) files_open_path(ui, copy);
}

/* Of the commands with those names, which have spaces between them, and | between sections. */
static GMenuModel *menu_of(const char *names)
{
    GMenu *menu = g_menu_new(), *section = add_part(menu, NULL);
    g_auto(GStrv) words = g_strsplit(names, " ", 0);
    for (char **word = words; *word; word++) {
        g_autofree char *action = g_strconcat("win.", *word, NULL);
        if (**word == '|') section = add_part(menu, NULL);
        for (const app_command *row = COMMANDS; row < COMMANDS + COMMAND_COUNT; row++)
            if (g_strcmp0(row->name, *word) == 0) add_item(section, row->label, action, row->keys);
    }
    return G_MENU_MODEL(menu);
}

static app_menus create_menus(void)
{
    return (app_menus){
        .of_canvas = menu_of("cut copy paste delete | duplicate flip-x flip-y turn-right to-layer-above to-layer-below "
                             "| select-all select-none"),
        .of_layers = menu_of("rename-layer duplicate-layer remove-layer | toggle-layer lock-layer dim-layers | "
                             "raise-layer lower-layer | add-tiles add-objects add-image add-group"),
        .of_palette = menu_of("edit-shapes edit-animation tile-properties | larger-tiles smaller-tiles | "
                              "relink-tileset save-tileset remove-tileset"),
        .of_tileset = menu_of("larger-tiles smaller-tiles | relink-tileset save-tileset remove-tileset"),
        .add_layer = menu_of("add-tiles add-objects add-image add-group"),
        .recent = g_menu_new(),
    };
}

GMenuModel *actions_install(app_ui *ui)
{
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    ui->menus = create_menus();
    add_action(ui, g_simple_action_new("open-recent", G_VARIANT_TYPE_BYTESTRING), G_CALLBACK(on_recent));
    GMenu *bar = g_menu_new(), *menu = NULL, *section = NULL;
    for (const app_command *row = COMMANDS; row < COMMANDS + COMMAND_COUNT; row++) {
        if (row->name) {
            add_command(ui, row, section, shortcuts);
            if (row->run == files_open) g_menu_append_submenu(section, "Open Re_cent", G_MENU_MODEL(ui->menus.recent));
            continue;
        }
        if (row->label) menu = add_part(bar, row->label);
        if (g_strcmp0(row->label, "_Tools") == 0) add_tools(ui, menu, shortcuts);
        section = add_part(menu, NULL);
    }
    gtk_widget_add_controller(GTK_WIDGET(ui->window), shortcuts);
    return G_MENU_MODEL(bar);
}

void actions_uninstall(app_ui *ui)
{
    app_menus *menus = &ui->menus;
    g_clear_pointer(&menus->popover, gtk_widget_unparent);
    void *models[] = {menus->of_canvas,  menus->of_layers, menus->of_palette,
                      menus->of_tileset, menus->add_layer, menus->recent};
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++) g_object_unref(models[i]);
}

static GSimpleAction *action_named(const app_ui *ui, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(ui->window), name));
}

void actions_refresh(app_ui *ui)
{
    for (const app_command *row = COMMANDS; row < COMMANDS + COMMAND_COUNT; row++) {
        if (row->needs) g_simple_action_set_enabled(action_named(ui, row->name), need_is_met(ui, row->needs));
        if (row->toggle)
            g_simple_action_set_state(action_named(ui, row->name), g_variant_new_boolean(*toggle_of(ui, row)));
    }
    for (int i = 0; ALL_TOOLS[i]; i++)
        if (ALL_TOOLS[i] == ui->editor.tool)
            g_simple_action_set_state(action_named(ui, "tool"), g_variant_new_int32(i));
}
