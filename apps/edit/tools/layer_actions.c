#include "edit/tools/layer_actions.h"

#include "edit/tools/tools.h"

static char *unused_name(const kilim_map *map, kilim_layer_kind kind)
{
    static const char *const stems[] = {"Tiles", "Objects", "Image", "Group"};
    for (int number = 1;; number++) {
        char *name = g_strdup_printf("%s %d", stems[kind], number);
        if (!kilim_map_find_layer(map, name)) return name;
        g_free(name);
    }
}

void layer_add(app_editor *editor, kilim_layer_kind kind, const kilim_image *image, const char *given_name)
{
    kilim_map *map = editor->document.map;
    g_autofree char *name = given_name ? g_strdup(given_name) : unused_name(map, kind);
    kilim_layer *current = editor->layer, *group = current;
    size_t index = SIZE_MAX;
    if (current && !layer_is(current, KILIM_LAYER_GROUP)) {
        group = kilim_layer_get_info(current)->parent;
        /* A picture is a backdrop as a rule, and would hide the tiles. */
        index = layer_index(map, current) + (!image || layer_is(current, KILIM_LAYER_IMAGE));
    }
    kilim_history_begin(editor->document.history, "Add Layer");
    kilim_layer *layer = kilim_edit_add_layer(editor->document.history, kind, name, group, index, &editor->error);
    kilim_layer_values values = kilim_layer_get_values(layer);
    values.image = image;
    if (image && is_side_on(map)) { /* a backdrop stands on the level's floor, all along it */
        values.repeat_x = true;
        values.offset.y = (double)editor_grid(editor)->height * editor_grid(editor)->tile_height -
                          kilim_image_get_info(image)->height;
    }
    values.sorting = kind == KILIM_LAYER_OBJECTS ? KILIM_SORT_FEET : KILIM_SORT_NONE;
    editor_check(editor, layer && kilim_edit_set_layer(editor->document.history, layer, &values, &editor->error));
    kilim_history_end(editor->document.history);
    if (layer) editor_select_layer(editor, layer);
    if (kind == KILIM_LAYER_OBJECTS && editor->tool->family != FOR_OBJECTS) tool_choose(editor, &TOOL_PLACE);
    if (image) tool_choose(editor, &TOOL_SELECT);
    if (kind == KILIM_LAYER_TILES && editor->tool->family != FOR_TILES) tool_choose(editor, &TOOL_BRUSH);
}

void layer_remove(app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    kilim_layer *group = kilim_layer_get_info(editor->layer)->parent;
    size_t index = layer_index(map, editor->layer);
    if (!editor_check(editor, kilim_edit_remove_layer(editor->document.history, editor->layer, &editor->error))) return;
    kilim_layer *next = layer_in(map, group, index ? index - 1 : 0);
    editor_select_layer(editor, next ? next : group);
}

void layer_toggle(app_editor *editor, kilim_layer *layer)
{
    kilim_layer_values values = kilim_layer_get_values(layer);
    values.visible = !values.visible;
    editor_check(editor, kilim_edit_set_layer(editor->document.history, layer, &values, &editor->error));
    editor_changed(editor);
}

void layer_toggle_lock(app_editor *editor)
{
    kilim_layer_values values = kilim_layer_get_values(editor->layer);
    values.locked = !values.locked;
    g_ptr_array_set_size(editor->objects, 0);
    editor_check(editor, kilim_edit_set_layer(editor->document.history, editor->layer, &values, &editor->error));
}

void layer_shift(app_editor *editor, int direction)
{
    const kilim_map *map = editor->document.map;
    kilim_layer *group = kilim_layer_get_info(editor->layer)->parent;
    size_t index = layer_index(map, editor->layer) + (size_t)direction;
    kilim_layer *neighbour = layer_in(map, group, index);
    if (layer_is(neighbour, KILIM_LAYER_GROUP)) {
        group = neighbour;
        index = direction > 0 ? 0 : SIZE_MAX;
    } else if (!neighbour) {
        if (!group) return;
        index = layer_index(map, group) + (direction > 0);
        group = kilim_layer_get_info(group)->parent;
    }
    editor_check(editor, kilim_edit_move_layer(editor->document.history, editor->layer, group, index, &editor->error));
}

void layer_move_beside(app_editor *editor, kilim_layer *other, bool in_front)
{
    const kilim_map *map = editor->document.map;
    if (other == editor->layer) return;
    bool goes_in = !in_front && layer_is(other, KILIM_LAYER_GROUP);
    kilim_layer *group = goes_in ? other : kilim_layer_get_info(other)->parent;
    size_t index = goes_in ? kilim_layer_child_count(other) : layer_index(map, other) + in_front;
    if (kilim_layer_get_info(editor->layer)->parent == group && layer_index(map, editor->layer) < index) index--;
    editor_check(editor, kilim_edit_move_layer(editor->document.history, editor->layer, group, index, &editor->error));
    editor_changed(editor);
}

void layer_select_next(app_editor *editor, int direction)
{
    const kilim_map *map = editor->document.map;
    kilim_layer *found = direction > 0 ? kilim_map_next_layer(map, editor->layer) : NULL;
    for (kilim_layer *layer = NULL; direction < 0 && (layer = kilim_map_next_layer(map, layer)) != editor->layer;)
        found = layer;
    if (found) editor_select_layer(editor, found);
}
