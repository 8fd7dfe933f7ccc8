#include "edit/commands.h"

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

const app_command COMMANDS[] = {
    {.label = "_File"},
    {"new", "_New…", "<Control>n", .run = files_new},
    {"open", "_Open…", "<Control>o", .run = files_open},
    {"reload", "_Reload", "<Control>r", .run = files_reload, .needs = A_FILE},
    {0},
    {"save", "_Save", "<Control>s", .run = save},
    {"save-as", "Save _As…", "<Control><Shift>s", .run = save_as},
    {"export", "_Export PNG…", "<Control>e", .run = export_png},
    {0},
    {"quit", "_Quit", "<Control>q|<Control>w", .run = quit},

    {.label = "_Edit"},
    {"undo", "_Undo", "<Control>z", .run = edit_undo, .needs = A_PAST},
    {"redo", "_Redo", "<Control><Shift>z|<Control>y", .run = edit_redo, .needs = A_FUTURE},
    {0},
    {"cut", "Cu_t", "<Control>x", .run = edit_cut, .needs = A_SELECTION},
    {"copy", "_Copy", "<Control>c", .run = edit_copy, .needs = A_SELECTION},
    {"paste", "_Paste", "<Control>v", .run = edit_paste, .needs = A_COPY},
    {"delete", "_Delete", "Delete|BackSpace", .run = edit_delete, .needs = A_SELECTION},
    {"select-all", "Select _All", "<Control>a", .run = edit_select_all, .needs = A_LAYER},
    {"select-none", "Select _None", "<Control><Shift>a", .run = edit_select_none},
    {"escape", NULL, "Escape", .run = escape, .is_passive = true},
    {0},
    {"flip-x", "Flip _Horizontally", "x", .run_with = edit_flip, .value = true},
    {"flip-y", "Flip _Vertically", "y", .run_with = edit_flip, .value = false},
    {"turn-right", "Turn R_ight", "z", .run_with = edit_turn, .value = 1},
    {"turn-left", "Turn _Left", "<Shift>z", .run_with = edit_turn, .value = -1},
    {0},
    {"duplicate", "Duplicate _Objects", "<Control>j", .run = objects_duplicate, .needs = SOME_OBJECTS},
    {"to-layer-above", "Objects to Layer Above", "Page_Up", .run = objects_move_to_layer_above, .needs = SOME_OBJECTS},
    {"to-layer-below", "Objects to Layer Below", "Page_Down", .run = objects_move_to_layer_below,
     .needs = SOME_OBJECTS},

    {.label = "_View"},
    {"grid", "Show _Grid", "<Control>g", .toggle = offsetof(app_editor, shows_grid), .is_passive = true},
    {"animations", "Show Tile _Animations", NULL, .toggle = offsetof(app_editor, shows_animations), .is_passive = true},
    {"snap", "_Snap Objects to Grid", NULL, .toggle = offsetof(app_editor, snaps), .is_passive = true},
    {0},
    {"zoom-in", "Zoom _In", "<Control>plus|<Control>equal|plus|equal|KP_Add", .run_with = zoom, .value = 1,
     .is_passive = true},
    {"zoom-out", "Zoom _Out", "<Control>minus|minus|KP_Subtract", .run_with = zoom, .value = -1, .is_passive = true},
    {"zoom-normal", "_Normal Size", "<Control>0", .run_with = zoom, .is_passive = true},
    {"fit", "_Fit Map in View", "<Control>slash", .run = stage_fit},

    {.label = "_Map"},
    {"add-tileset", "Add _Tileset…", "<Control>t", .run = map_add_tileset},
    {"resize", "_Resize…", NULL, .run = map_resize, .needs = AN_EDGE},
    {"map-properties", "_Properties", "<Control>m", .run = inspect_map},
    {0},
    {"walk", "_Walk", "F5", .run = toggle_walk, .is_passive = true},

    {.label = "_Layer"},
    {"add-tiles", "Add _Tile Layer", "<Control><Shift>n", .run_with = layer_add, .value = KILIM_LAYER_TILES},
    {"add-objects", "Add _Object Layer", NULL, .run_with = layer_add, .value = KILIM_LAYER_OBJECTS},
    {"add-image", "Add _Image Layer…", NULL, .run_with = layer_add, .value = KILIM_LAYER_IMAGE},
    {"add-group", "Add _Group", NULL, .run_with = layer_add, .value = KILIM_LAYER_GROUP},
    {0},
    {"rename-layer", "Re_name", "F2", .run = layer_rename, .needs = A_LAYER},
    {"remove-layer", "_Remove", NULL, .run = layer_remove, .needs = A_LAYER},
    {"toggle-layer", "Show or _Hide", "<Control>h", .run = toggle_layer, .needs = A_LAYER},
    {"lock-layer", "Loc_k or Unlock", "<Control>l", .run = layer_toggle_lock, .needs = A_LAYER},
    {"raise-layer", "R_aise", "<Control><Shift>Up", .run_with = layer_shift, .value = 1, .needs = A_LAYER},
    {"lower-layer", "_Lower", "<Control><Shift>Down", .run_with = layer_shift, .value = -1, .needs = A_LAYER},
    {0},
    {"layer-above", "Select Above", "<Control>Page_Up", .run_with = layer_select_next, .value = 1, .needs = A_LAYER},
    {"layer-below", "Select Below", "<Control>Page_Down", .run_with = layer_select_next, .value = -1, .needs = A_LAYER},

    {.label = "_Tools"},
    {"larger", "Larger", "bracketright", .run_with = resize_tool, .value = 1, .is_passive = true},
    {"smaller", "Smaller", "bracketleft", .run_with = resize_tool, .value = -1, .is_passive = true},

    {.label = "_Help"},
    {"about", "_About", NULL, .run = about},
};

const size_t COMMAND_COUNT = G_N_ELEMENTS(COMMANDS);

bool need_is_met(const app_editor *editor, app_need needs)
{
    switch (needs) {
    case A_FILE: return editor->document.has_file;
    case A_PAST: return kilim_history_get_undo_name(editor->document.history);
    case A_FUTURE: return kilim_history_get_redo_name(editor->document.history);
    case A_SELECTION:
        return editor->objects->len || (editor->cells.width && layer_is(editor->layer, KILIM_LAYER_TILES));
    case A_COPY: return editor->copied_objects->len || editor->copied_cells.cells;
    case SOME_OBJECTS: return editor->objects->len;
    case A_LAYER: return editor->layer;
    case AN_EDGE: return !kilim_map_get_info(editor->document.map)->infinite;
    default: return true;
    }
}
