#include "edit/actions.h"

#include "edit/edit_actions.h"
#include "edit/export.h"
#include "edit/files.h"
#include "edit/guard.h"
#include "edit/layer_actions.h"
#include "edit/map_forms.h"
#include "edit/object_actions.h"
#include "edit/stage.h"
#include "edit/tools.h"
#include "edit/walk.h"

typedef enum need {
    NOTHING,
    A_FILE,
    A_PAST,
    A_FUTURE,
    A_SELECTION,
    A_COPY,
    SOME_OBJECTS,
    A_LAYER,
    AN_EDGE
} need;

/* A row with no name starts a section; with a label too, a menu. */
typedef struct command {
    const char *name, *label;
    const char *keys; /* with | between alternatives */
    void (*run)(app_editor *editor);
    need needs;
    void (*run_with)(app_editor *editor, int value);
    int value;
    size_t toggle;   /* the offset of the editor's bool that it toggles, or 0 */
    bool is_passive; /* it leaves a stroke or a walk going, or ends that itself */
} command;

static void save(app_editor *editor)
{
    files_save(editor);
}

static void save_as(app_editor *editor)
{
    files_save_as(editor);
}

static void quit(app_editor *editor)
{
    gtk_window_close(editor->window);
}

static void escape(app_editor *editor)
{
    if (editor->pointer.held)
        tool_abort(editor);
    else if (!editor->walk && gtk_widget_is_focus(editor->stage->widget))
        edit_select_none(editor);
    editor_settle(editor);
}

static void toggle_walk(app_editor *editor)
{
    bool was_walking = editor->walk;
    editor_settle(editor);
    if (was_walking) return;
    if (g_get_monotonic_time() >= editor->guard->next_copy) guard_copy(editor->guard); /* none is made on a walk */
    walk_start(editor);
}

static void zoom(app_editor *editor, int steps)
{
    if (steps)
        stage_zoom_by(editor, steps);
    else
        stage_zoom_to(editor, 1);
}

static void resize_tool(app_editor *editor, int change)
{
    editor->tool_size = CLAMP(editor->tool_size + change, 1, LARGEST_TOOL_SIZE);
}

static void inspect_map(app_editor *editor)
{
    edit_select_none(editor);
    editor->inspects_map = true;
}

static void toggle_layer(app_editor *editor)
{
    layer_toggle(editor, editor->layer);
}

static void about(app_editor *editor)
{
    gtk_show_about_dialog(editor->window, "program-name", "Kilim", "version", kilim_version(), "comments",
                          "Paints, places, sculpts and walks through Tiled's maps.", NULL);
}

#define MENU(title)      \
    {                    \
        .label = (title) \
    }
#define SECTION \
    {           \
        0       \
    }

static const command COMMANDS[] = {
    MENU("_File"),
    {"new", "_New…", "<Control>n", .run = files_new},
    {"open", "_Open…", "<Control>o", .run = files_open},
    {"reload", "_Reload", "<Control>r", .run = files_reload, .needs = A_FILE},
    SECTION,
    {"save", "_Save", "<Control>s", .run = save},
    {"save-as", "Save _As…", "<Control><Shift>s", .run = save_as},
    {"export", "_Export PNG…", "<Control>e", .run = export_png},
    SECTION,
    {"quit", "_Quit", "<Control>q|<Control>w", .run = quit},

    MENU("_Edit"),
    {"undo", "_Undo", "<Control>z", .run = edit_undo, .needs = A_PAST},
    {"redo", "_Redo", "<Control><Shift>z|<Control>y", .run = edit_redo, .needs = A_FUTURE},
    SECTION,
    {"cut", "Cu_t", "<Control>x", .run = edit_cut, .needs = A_SELECTION},
    {"copy", "_Copy", "<Control>c", .run = edit_copy, .needs = A_SELECTION},
    {"paste", "_Paste", "<Control>v", .run = edit_paste, .needs = A_COPY},
    {"delete", "_Delete", "Delete|BackSpace", .run = edit_delete, .needs = A_SELECTION},
    {"select-all", "Select _All", "<Control>a", .run = edit_select_all, .needs = A_LAYER},
    {"select-none", "Select _None", "<Control><Shift>a", .run = edit_select_none},
    {"escape", NULL, "Escape", .run = escape, .is_passive = true},
    SECTION,
    {"flip-x", "Flip _Horizontally", "x", .run_with = edit_flip, .value = true},
    {"flip-y", "Flip _Vertically", "y", .run_with = edit_flip, .value = false},
    {"turn-right", "Turn R_ight", "z", .run_with = edit_turn, .value = 1},
    {"turn-left", "Turn _Left", "<Shift>z", .run_with = edit_turn, .value = -1},
    SECTION,
    {"duplicate", "Duplicate _Objects", "<Control>j", .run = objects_duplicate, .needs = SOME_OBJECTS},
    {"to-layer-above", "Objects to Layer Above", "Page_Up", .run = objects_move_to_layer_above, .needs = SOME_OBJECTS},
    {"to-layer-below", "Objects to Layer Below", "Page_Down", .run = objects_move_to_layer_below,
     .needs = SOME_OBJECTS},

    MENU("_View"),
    {"grid", "Show _Grid", "<Control>g", .toggle = offsetof(app_editor, shows_grid), .is_passive = true},
    {"animations", "Show Tile _Animations", NULL, .toggle = offsetof(app_editor, shows_animations), .is_passive = true},
    {"snap", "_Snap Objects to Grid", NULL, .toggle = offsetof(app_editor, snaps), .is_passive = true},
    SECTION,
    {"zoom-in", "Zoom _In", "<Control>plus|<Control>equal|plus|equal|KP_Add", .run_with = zoom, .value = 1,
     .is_passive = true},
    {"zoom-out", "Zoom _Out", "<Control>minus|minus|KP_Subtract", .run_with = zoom, .value = -1, .is_passive = true},
    {"zoom-normal", "_Normal Size", "<Control>0", .run_with = zoom, .is_passive = true},
    {"fit", "_Fit Map in View", "<Control>slash", .run = stage_fit},

    MENU("_Map"),
    {"add-tileset", "Add _Tileset…", "<Control>t", .run = map_add_tileset},
    {"resize", "_Resize…", NULL, .run = map_resize, .needs = AN_EDGE},
    {"map-properties", "_Properties", "<Control>m", .run = inspect_map},
    SECTION,
    {"walk", "_Walk", "F5", .run = toggle_walk, .is_passive = true},

    MENU("_Layer"),
    {"add-tiles", "Add _Tile Layer", "<Control><Shift>n", .run_with = layer_add, .value = KILIM_LAYER_TILES},
    {"add-objects", "Add _Object Layer", NULL, .run_with = layer_add, .value = KILIM_LAYER_OBJECTS},
    {"add-image", "Add _Image Layer…", NULL, .run_with = layer_add, .value = KILIM_LAYER_IMAGE},
    {"add-group", "Add _Group", NULL, .run_with = layer_add, .value = KILIM_LAYER_GROUP},
    SECTION,
    {"rename-layer", "Re_name", "F2", .run = layer_rename, .needs = A_LAYER},
    {"remove-layer", "_Remove", NULL, .run = layer_remove, .needs = A_LAYER},
    {"toggle-layer", "Show or _Hide", "<Control>h", .run = toggle_layer, .needs = A_LAYER},
    {"raise-layer", "R_aise", "<Control><Shift>Up", .run_with = layer_shift, .value = 1, .needs = A_LAYER},
    {"lower-layer", "_Lower", "<Control><Shift>Down", .run_with = layer_shift, .value = -1, .needs = A_LAYER},
    SECTION,
    {"layer-above", "Select Above", "<Control>Page_Up", .run_with = layer_select_next, .value = 1, .needs = A_LAYER},
    {"layer-below", "Select Below", "<Control>Page_Down", .run_with = layer_select_next, .value = -1, .needs = A_LAYER},

    MENU("_Tools"),
    {"larger", "Larger", "bracketright", .run_with = resize_tool, .value = 1, .is_passive = true},
    {"smaller", "Smaller", "bracketleft", .run_with = resize_tool, .value = -1, .is_passive = true},

    MENU("_Help"),
    {"about", "_About", NULL, .run = about},
};

static bool is_met(const app_editor *editor, need needs)
{
    switch (needs) {
    case A_FILE: return editor->document.has_file;
    case A_PAST: return kilim_history_undo_name(editor->document.history);
    case A_FUTURE: return kilim_history_redo_name(editor->document.history);
    case A_SELECTION:
        return editor->objects->len || (editor->cells.width && layer_is(editor->layer, KILIM_LAYER_TILES));
    case A_COPY: return editor->copied_objects->len || editor->copied_cells.cells;
    case SOME_OBJECTS: return editor->objects->len;
    case A_LAYER: return editor->layer;
    case AN_EDGE: return !kilim_map_get_info(editor->document.map)->infinite;
    default: return true;
    }
}

static bool *toggle_of(app_editor *editor, const command *self)
{
    return (bool *)((char *)editor + self->toggle);
}

static void on_command(GAction *action, G_GNUC_UNUSED GVariant *parameter, app_editor *editor)
{
    const command *self = COMMANDS;
    while (g_strcmp0(self->name, g_action_get_name(action)) != 0) self++;
    if (editor->dialog_count) return;
    if (!self->is_passive) editor_settle(editor);
    if (!is_met(editor, self->needs)) return;
    if (self->run) self->run(editor);
    if (self->run_with) self->run_with(editor, self->value);
    if (self->toggle) *toggle_of(editor, self) ^= true;
    editor_changed(editor);
}

static void on_tool(GAction *action, GVariant *index, app_editor *editor)
{
    if (editor->dialog_count) return;
    editor_settle(editor);
    bool is_by_key = g_str_equal(g_action_get_name(action), "tool-key");
    (is_by_key ? tool_choose_by_key : tool_choose)(editor, ALL_TOOLS[g_variant_get_int32(index)]);
}

static void add_action(app_editor *editor, GSimpleAction *action, GCallback handler)
{
    g_signal_connect(action, "activate", handler, editor);
    g_action_map_add_action(G_ACTION_MAP(editor->window), G_ACTION(action));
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

static void add_tools(app_editor *editor, GMenu *menu, GtkEventController *shortcuts)
{
    add_action(editor, g_simple_action_new_stateful("tool", G_VARIANT_TYPE_INT32, g_variant_new_int32(0)),
               G_CALLBACK(on_tool));
    add_action(editor, g_simple_action_new("tool-key", G_VARIANT_TYPE_INT32), G_CALLBACK(on_tool));
    GMenu *section = NULL;
    for (int i = 0; ALL_TOOLS[i]; i++) {
        if (!i || ALL_TOOLS[i]->family != ALL_TOOLS[i - 1]->family) section = add_part(menu, NULL);
        g_autofree char *action = g_strdup_printf("win.tool(%d)", i);
        add_item(section, ALL_TOOLS[i]->name, action, ALL_TOOLS[i]->key);
        add_keys(shortcuts, ALL_TOOLS[i]->key, "win.tool-key", g_variant_new_int32(i));
    }
}

static void add_command(app_editor *editor, const command *self, GMenu *section, GtkEventController *shortcuts)
{
    g_autofree char *action = g_strconcat("win.", self->name, NULL);
    add_action(editor,
               g_simple_action_new_stateful(self->name, NULL, self->toggle ? g_variant_new_boolean(FALSE) : NULL),
               G_CALLBACK(on_command));
    if (self->label) add_item(section, self->label, action, self->keys);
    if (self->keys) add_keys(shortcuts, self->keys, action, NULL);
}

GMenuModel *actions_install(app_editor *editor)
{
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    GMenu *bar = g_menu_new(), *menu = NULL, *section = NULL;
    for (const command *row = COMMANDS; row < COMMANDS + G_N_ELEMENTS(COMMANDS); row++) {
        if (row->name) {
            add_command(editor, row, section, shortcuts);
            continue;
        }
        if (row->label) menu = add_part(bar, row->label);
        if (g_strcmp0(row->label, "_Tools") == 0) add_tools(editor, menu, shortcuts);
        section = add_part(menu, NULL);
    }
    gtk_widget_add_controller(GTK_WIDGET(editor->window), shortcuts);
    return G_MENU_MODEL(bar);
}

GMenuModel *actions_add_layer_menu(void)
{
    GMenu *menu = g_menu_new();
    for (const command *row = COMMANDS; row < COMMANDS + G_N_ELEMENTS(COMMANDS); row++) {
        g_autofree char *action = row->run_with == layer_add ? g_strconcat("win.", row->name, NULL) : NULL;
        if (action) add_item(menu, row->label, action, row->keys);
    }
    return G_MENU_MODEL(menu);
}

static GSimpleAction *action_named(const app_editor *editor, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(editor->window), name));
}

void actions_refresh(app_editor *editor)
{
    for (const command *row = COMMANDS; row < COMMANDS + G_N_ELEMENTS(COMMANDS); row++) {
        if (row->needs) g_simple_action_set_enabled(action_named(editor, row->name), is_met(editor, row->needs));
        if (row->toggle)
            g_simple_action_set_state(action_named(editor, row->name), g_variant_new_boolean(*toggle_of(editor, row)));
    }
    for (int i = 0; ALL_TOOLS[i]; i++)
        if (ALL_TOOLS[i] == editor->tool)
            g_simple_action_set_state(action_named(editor, "tool"), g_variant_new_int32(i));
}
