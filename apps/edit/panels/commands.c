#include "edit/panels/commands.h"

#include "edit/panels/export.h"
#include "edit/panels/files.h"
#include "edit/panels/guard.h"
#include "edit/panels/heights_form.h"
#include "edit/panels/inspector.h"
#include "edit/panels/land_form.h"
#include "edit/panels/map_forms.h"
#include "edit/panels/object_list.h"
#include "edit/panels/palette.h"
#include "edit/panels/stage.h"
#include "edit/panels/tileset_forms.h"
#include "edit/panels/walk.h"
#include "edit/tools/automapping.h"
#include "edit/tools/edit_actions.h"
#include "edit/tools/layer_actions.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/tools.h"

static void save(app_ui *ui)
{
    files_save(ui);
}

static void save_as(app_ui *ui)
{
    files_save_as(ui);
}

static void quit(app_ui *ui)
{
    gtk_window_close(ui->window);
}

static void escape(app_ui *ui)
{
    if (ui->editor.pointer.held)
        tool_abort(&ui->editor);
    else if (!ui->walk && !ui->picking && gtk_widget_is_focus(ui->stage->widget))
        edit_select_none(&ui->editor);
    ui_settle(ui);
}

static void toggle_walk(app_ui *ui)
{
    bool was_walking = ui->walk;
    ui_settle(ui);
    if (was_walking) return;
    if (g_get_monotonic_time() >= ui->guard->next_copy) guard_copy(ui->guard); /* none is made on a walk */
    walk_start(ui);
    if (ui->walk) stage_start_ticking(ui);
}

static void zoom(app_ui *ui, int steps)
{
    if (steps)
        stage_zoom_by(ui, steps);
    else
        stage_zoom_to(ui, 1);
}

static void resize_tool(app_ui *ui, int change)
{
    ui->editor.tool_size = CLAMP(ui->editor.tool_size + change, 1, LARGEST_TOOL_SIZE);
}

static void inspect_map(app_ui *ui)
{
    edit_select_none(&ui->editor);
    ui->editor.inspects_map = true;
}

static void toggle_layer(app_ui *ui)
{
    layer_toggle(&ui->editor, ui->editor.layer);
}

static void about(app_ui *ui)
{
    gtk_show_about_dialog(ui->window, "program-name", "Kilim", "version", kilim_version(), "comments",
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
    {"undo", "_Undo", "<Control>z", .edit = edit_undo, .needs = A_PAST},
    {"redo", "_Redo", "<Control><Shift>z|<Control>y", .edit = edit_redo, .needs = A_FUTURE},
    {0},
    {"cut", "Cu_t", "<Control>x", .edit = edit_cut, .needs = A_SELECTION},
    {"copy", "_Copy", "<Control>c", .edit = edit_copy, .needs = A_SELECTION},
    {"paste", "_Paste", "<Control>v", .edit = edit_paste, .needs = A_COPY},
    {"delete", "_Delete", "Delete|BackSpace", .edit = edit_delete, .needs = A_SELECTION},
    {"select-all", "Select _All", "<Control>a", .edit = edit_select_all, .needs = A_LAYER},
    {"select-none", "Select _None", "<Control><Shift>a", .edit = edit_select_none},
    {"escape", NULL, "Escape", .run = escape, .is_passive = true},
    {0},
    {"flip-x", "Flip _Horizontally", "x", .edit_with = edit_flip, .value = true},
    {"flip-y", "Flip _Vertically", "y", .edit_with = edit_flip, .value = false},
    {"turn-right", "Turn R_ight", "z", .edit_with = edit_turn, .value = 1},
    {"turn-left", "Turn _Left", "<Shift>z", .edit_with = edit_turn, .value = -1},
    {0},
    {"rename", "Rena_me", "F2", .run = inspector_rename, .needs = A_LAYER},
    {"find", "_Find Objects", "<Control>f", .run = object_list_start_search},
    {"duplicate", "Duplicate _Objects", "<Control>j", .edit = objects_duplicate, .needs = SOME_OBJECTS},
    {"to-layer-above", "Objects to Layer Above", "Page_Up", .edit = objects_move_to_layer_above, .needs = SOME_OBJECTS},
    {"to-layer-below", "Objects to Layer Below", "Page_Down", .edit = objects_move_to_layer_below,
     .needs = SOME_OBJECTS},

    {.label = "_View"},
    {"grid", "Show _Grid", "<Control>g", .toggle = offsetof(app_ui, editor.shows_grid), .is_passive = true},
    {"labels", "Show Object Na_mes", NULL, .toggle = offsetof(app_ui, editor.shows_labels), .is_passive = true},
    {"lights", "Show Lig_ht", "<Control><Shift>l", .toggle = offsetof(app_ui, editor.shows_lights), .is_passive = true},
    {"animations", "Show Tile _Animations", NULL, .toggle = offsetof(app_ui, shows_animations), .is_passive = true},
    {"dim-layers", "Dim Other Layers", "v", .toggle = offsetof(app_ui, editor.dims_other_layers), .is_passive = true},
    {"snap", "_Snap Objects to Grid", NULL, .toggle = offsetof(app_ui, editor.snaps), .is_passive = true},
    {0},
    {"zoom-in", "Zoom _In", "<Control>plus|<Control>equal|plus|equal|KP_Add", .run_with = zoom, .value = 1,
     .is_passive = true},
    {"zoom-out", "Zoom _Out", "<Control>minus|minus|KP_Subtract", .run_with = zoom, .value = -1, .is_passive = true},
    {"zoom-normal", "_Normal Size", "<Control>0", .run_with = zoom, .is_passive = true},
    {"fit", "_Fit Map in View", "<Control>slash", .run = stage_fit},
    {0},
    {"turn-view-right", "Turn View _Right", "q", .run_with = stage_turn, .value = 1, .is_passive = true},
    {"turn-view-left", "Turn View _Left", "<Shift>q", .run_with = stage_turn, .value = -1, .is_passive = true},

    {.label = "_Map"},
    {"resize", "_Resize…", NULL, .run = map_resize, .needs = AN_EDGE},
    {"generate-land", "_Generate Land…", "<Control><Shift>g", .run = land_generate, .needs = ROOM_FOR_LAND},
    {"import-heights", "_Import Height Map…", "<Control><Shift>h", .run = land_import, .needs = ROOM_FOR_LAND},
    {"place-heights", "Place _Heights…", NULL, .run = heights_place, .needs = SOME_LAND},
    {"map-properties", "_Properties", "<Control>m", .run = inspect_map},
    {0},
    {"automap", "_Automap", "<Control><Shift>m", .edit = automap_now},
    {"automaps", "Automap While _Drawing", NULL, .edit = automap_toggle, .toggle = offsetof(app_ui, editor.automaps)},
    {"choose-rules", "_Choose Rules…", NULL, .run = map_choose_rules},
    {0},
    {"walk", "_Walk", "F5", .run = toggle_walk, .is_passive = true},

    {.label = "_Layer"},
    {"add-tiles", "Add _Tile Layer", "<Control><Shift>n", .run_with = map_add_layer, .value = KILIM_LAYER_TILES},
    {"add-objects", "Add _Object Layer", NULL, .run_with = map_add_layer, .value = KILIM_LAYER_OBJECTS},
    {"add-image", "Add _Image Layer…", NULL, .run_with = map_add_layer, .value = KILIM_LAYER_IMAGE},
    {"add-group", "Add _Group", NULL, .run_with = map_add_layer, .value = KILIM_LAYER_GROUP},
    {0},
    {"rename-layer", "Re_name", NULL, .run = inspector_rename_layer, .needs = A_LAYER},
    {"duplicate-layer", "_Duplicate", "<Control><Shift>d", .edit = layer_duplicate, .needs = A_LAYER},
    {"remove-layer", "_Remove", NULL, .edit = layer_remove, .needs = A_LAYER},
    {"toggle-layer", "Show or _Hide", "<Control>h", .run = toggle_layer, .needs = A_LAYER},
    {"lock-layer", "Loc_k or Unlock", "<Control>l", .edit = layer_toggle_lock, .needs = A_LAYER},
    {"raise-layer", "R_aise", "<Control><Shift>Up", .edit_with = layer_shift, .value = 1, .needs = A_LAYER},
    {"lower-layer", "_Lower", "<Control><Shift>Down", .edit_with = layer_shift, .value = -1, .needs = A_LAYER},
    {0},
    {"layer-above", "Select Above", "<Control>Page_Up", .edit_with = layer_select_next, .value = 1, .needs = A_LAYER},
    {"layer-below", "Select Below", "<Control>Page_Down", .edit_with = layer_select_next, .value = -1,
     .needs = A_LAYER},

    {.label = "Tile_set"},
    {"add-tileset", "_Add Tileset…", "<Control>t", .run = tileset_add},
    {"relink-tileset", "Re_link Tileset…", NULL, .run = tileset_ask_relink, .needs = A_TILESET},
    {"save-tileset", "Save Tileset in a _File…", NULL, .run = tileset_ask_save_as, .needs = A_TILESET},
    {"remove-tileset", "_Remove Tileset", NULL, .run = tileset_ask_remove, .needs = A_TILESET},
    {0},
    {"choose-tiles", "_Choose Tiles", "1", .run_with = palette_set_mode, .value = CHOOSING_TILES, .needs = A_TILESET},
    {"mark-solid", "Mark _Solid Tiles", "2", .run_with = palette_set_mode, .value = MARKING_SOLID, .needs = A_TILESET},
    {"mark-one-way", "Mark One-_Way Tiles", "3", .run_with = palette_set_mode, .value = MARKING_ONE_WAY,
     .needs = A_TILESET},
    {"mark-opaque", "Mark _Opaque Tiles", "4", .run_with = palette_set_mode, .value = MARKING_OPAQUE,
     .needs = A_TILESET},
    {"edit-shapes", "Collision S_hapes", "5", .run_with = palette_set_mode, .value = EDITING_SHAPES,
     .needs = A_TILESET},
    {"edit-animation", "A_nimation", "6", .run_with = palette_set_mode, .value = EDITING_ANIMATION, .needs = A_TILESET},
    {"edit-terrains", "_Terrains", "7", .run_with = palette_set_mode, .value = EDITING_TERRAINS, .needs = A_TILESET},
    {"tile-properties", "Tile _Properties", "8", .run_with = palette_set_mode, .value = EDITING_PROPERTIES,
     .needs = A_TILESET},
    {0},
    {"larger-tiles", "Show Tiles Larger", NULL, .run_with = palette_zoom_by, .value = 2, .needs = A_TILESET},
    {"smaller-tiles", "Show Tiles Smaller", NULL, .run_with = palette_zoom_by, .value = -2, .needs = A_TILESET},

    {.label = "_Tools"},
    {"random", "Paint at Random", "m", .toggle = offsetof(app_ui, editor.paints_at_random), .is_passive = true},
    {"larger", "Larger", "bracketright", .run_with = resize_tool, .value = 1, .is_passive = true},
    {"smaller", "Smaller", "bracketleft", .run_with = resize_tool, .value = -1, .is_passive = true},

    {.label = "_Help"},
    {"about", "_About", NULL, .run = about},
};

const size_t COMMAND_COUNT = G_N_ELEMENTS(COMMANDS);

bool need_is_met(const app_ui *ui, app_need needs)
{
    switch (needs) {
    case A_FILE: return ui->editor.document.has_file;
    case A_PAST: return kilim_history_get_undo_name(ui->editor.document.history);
    case A_FUTURE: return kilim_history_get_redo_name(ui->editor.document.history);
    case A_SELECTION:
        return ui->editor.objects->len || (ui->editor.cells.width && layer_is(ui->editor.layer, KILIM_LAYER_TILES));
    case A_COPY: return ui->editor.copied_objects->len || ui->editor.copied_cells.cells;
    case SOME_OBJECTS: return ui->editor.objects->len;
    case A_LAYER: return ui->editor.layer;
    case A_TILESET: return palette_tileset(ui);
    case AN_EDGE: return !kilim_map_get_info(ui->editor.document.map)->infinite;
    case ROOM_FOR_LAND: return map_can_have_land(ui->editor.document.map);
    case SOME_LAND: return kilim_map_get_terrain(ui->editor.document.map);
    default: return true;
    }
}
