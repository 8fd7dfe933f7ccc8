#include "edit/tools/layer_actions.h"

#include "edit/document/properties.h"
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

static void list_objects(const kilim_layer *layer, GPtrArray *objects)
{
    for (kilim_object *object = NULL; (object = kilim_layer_next_object(layer, object));)
        g_ptr_array_add(objects, object);
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++) list_objects(kilim_layer_child_at(layer, i), objects);
}

static bool finish_copy(app_editor *editor, kilim_layer *copy)
{
    g_autoptr(GPtrArray) originals = g_ptr_array_new(), copies = g_ptr_array_new();
    list_objects(editor->layer, originals);
    list_objects(copy, copies);
    kilim_layer_values values = kilim_layer_get_values(copy);
    g_autofree char *name = g_strconcat(values.name, " copy", NULL);
    values.name = name;
    return kilim_edit_set_layer(editor->document.history, copy, &values, &editor->error) &&
           references_follow_copies(&editor->document, copies, originals, copies, &editor->error);
}

void layer_duplicate(app_editor *editor)
{
    kilim_history_begin(editor->document.history, "Duplicate Layer");
    kilim_layer *copy = kilim_edit_copy_layer(editor->document.history, editor->layer, &editor->error);
    bool done = copy && finish_copy(editor, copy);
    editor_end_step(editor, done);
    if (done) editor_select_layer(editor, copy);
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

typedef struct dimmed_layer {
    kilim_layer *layer;
    double opacity;
} dimmed_layer;

static bool is_within(const kilim_layer *layer, const kilim_layer *group)
{
    while (layer && layer != group) layer = kilim_layer_get_info(layer)->parent;
    return layer != NULL;
}

/* The changes are direct ones, so they make no step; and views repaint only for what differs between two drawings. */
GArray *layers_dim(const app_editor *editor)
{
    if (!editor->dims_other_layers || !editor->layer) return NULL;
    GArray *dimmed = g_array_new(FALSE, FALSE, sizeof(dimmed_layer));
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(editor->document.map, layer));) {
        if (layer_is(layer, KILIM_LAYER_GROUP) || is_within(layer, editor->layer)) continue;
        dimmed_layer old = {layer, kilim_layer_get_info(layer)->opacity};
        g_array_append_val(dimmed, old);
        kilim_layer_set_opacity(layer, old.opacity * 0.3);
    }
    return dimmed;
}

void layers_restore(GArray *dimmed)
{
    for (guint i = 0; dimmed && i < dimmed->len; i++)
        kilim_layer_set_opacity(g_array_index(dimmed, dimmed_layer, i).layer,
                                g_array_index(dimmed, dimmed_layer, i).opacity);
    if (dimmed) g_array_unref(dimmed);
}
