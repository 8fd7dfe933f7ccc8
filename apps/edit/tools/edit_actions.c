#include "edit/tools/edit_actions.h"

#include "edit/tools/automapping.h"
#include "edit/tools/buildings.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/tools.h"

static guint count_in_map(const app_editor *editor, GPtrArray *objects)
{
    g_autoptr(GPtrArray) present = g_ptr_array_copy(objects, NULL, NULL);
    keep_objects_in_map(editor->document.map, present);
    return present->len;
}

/* Drops the copied objects that rules have freed, and notes whether they could free more. */
static void check_copied_objects(app_editor *editor)
{
    if (editor->rules_own_a_copy) keep_objects_in_map(editor->document.map, editor->copied_objects);
    g_autoptr(GPtrArray) present = g_ptr_array_copy(editor->copied_objects, NULL, NULL);
    keep_objects_in_map(editor->document.map, present);
    editor->rules_own_a_copy = false;
    for (guint i = 0; i < present->len; i++) {
        const kilim_layer *group = kilim_layer_get_info(kilim_object_get_info(present->pdata[i])->layer)->parent;
        const char *type = group ? kilim_layer_get_info(group)->class_name : "";
        editor->rules_own_a_copy |= g_str_equal(type, "IntGrid") || g_str_equal(type, "AutoLayer");
    }
}

void edit_undo(app_editor *editor)
{
    kilim_history *history = editor->document.history;
    editor_say(editor, "Undid: %s", kilim_history_get_undo_name(history));
    guint before = count_in_map(editor, editor->copied_objects);
    editor_check(editor, kilim_history_undo(history, &editor->error));
    /* The history keeps an object that was cut, but not one whose making is undone. */
    if (count_in_map(editor, editor->copied_objects) < before) g_ptr_array_set_size(editor->copied_objects, 0);
    check_copied_objects(editor);
}

void edit_redo(app_editor *editor)
{
    editor_say(editor, "Redid: %s", kilim_history_get_redo_name(editor->document.history));
    editor_check(editor, kilim_history_redo(editor->document.history, &editor->error));
}

static bool copy(app_editor *editor)
{
    editor->rules_own_a_copy = false;
    g_ptr_array_set_size(editor->copied_objects, 0);
    g_ptr_array_extend(editor->copied_objects, editor->objects, NULL, NULL);
    if (editor->objects->len || brush_copy(&editor->copied_cells, editor->layer, editor->cells)) return true;
    editor_complain(editor, "That is too much to copy at once");
    return false;
}

void edit_copy(app_editor *editor)
{
    copy(editor);
    check_copied_objects(editor);
}

void edit_cut(app_editor *editor)
{
    if (copy(editor)) edit_delete(editor);
    check_copied_objects(editor);
}

/* Cells become the brush, as in Tiled, so that one sees where they will go. */
void edit_paste(app_editor *editor)
{
    check_copied_objects(editor);
    if (editor->copied_objects->len) {
        tool_choose(editor, &TOOL_SELECT);
        objects_paste(editor);
        return;
    }
    if (!editor->copied_cells.cells) return;
    brush_set(&editor->brush, editor->copied_cells.area, editor->copied_cells.cells);
    editor->cells = (kilim_area){0};
    tool_choose(editor, &TOOL_BRUSH);
}

static void erase_cells(app_editor *editor)
{
    app_survey *survey = survey_buildings(editor, editor->cells);
    kilim_history_begin(editor->document.history, "Erase");
    bool erased = kilim_edit_erase(editor->document.history, editor->layer, editor->cells, &editor->error);
    editor->painted = editor->cells;
    if (erased) automap_painted(editor);
    editor_end_step(editor, foundations_follow(editor, survey) && erased);
}

void edit_delete(app_editor *editor)
{
    if (editor->objects->len)
        objects_delete(editor);
    else if (layer_is_locked(editor->layer))
        editor_complain(editor, "%s", layer_obstacle(editor->layer));
    else
        erase_cells(editor);
}

void edit_select_all(app_editor *editor)
{
    const kilim_map_info *map = kilim_map_get_info(editor->document.map);
    edit_select_none(editor);
    if (layer_is(editor->layer, KILIM_LAYER_TILES))
        editor->cells = map->infinite ? kilim_layer_get_used_cells(editor->layer)
                                      : (kilim_area){0, 0, map->grid.width, map->grid.height};
    for (size_t i = 0; !layer_is_locked(editor->layer) && i < kilim_layer_object_count(editor->layer); i++)
        g_ptr_array_add(editor->objects, kilim_layer_object_at(editor->layer, i));
    if (editor->objects->len) tool_choose(editor, &TOOL_SELECT);
}

void edit_select_none(app_editor *editor)
{
    editor->cells = (kilim_area){0};
    g_array_set_size(editor->draft, 0);
    g_ptr_array_set_size(editor->objects, 0);
}

void edit_flip(app_editor *editor, int horizontally)
{
    if (editor->objects->len)
        objects_flip(editor, horizontally ? KILIM_CELL_FLIP_X : KILIM_CELL_FLIP_Y);
    else
        brush_flip(&editor->brush, editor_grid(editor), horizontally);
}

void edit_turn(app_editor *editor, int direction)
{
    if (editor->objects->len)
        objects_turn(editor, 90.0 * direction);
    else
        brush_turn(&editor->brush, editor_grid(editor), direction > 0);
}
