#include "edit/editor.h"

#include "edit/actions.h"
#include "edit/frame.h"
#include "edit/inspector.h"
#include "edit/layer_list.h"
#include "edit/minimap.h"
#include "edit/palette.h"
#include "edit/stage.h"
#include "edit/tools.h"
#include "edit/walk.h"
#include "edit/wang_list.h"

static kilim_layer *first_layer_to_edit(const kilim_map *map)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        if (layer_is(layer, KILIM_LAYER_TILES) && !layer_obstacle(layer)) return layer;
    return kilim_map_layer_at(map, 0);
}

void editor_set_document(app_editor *editor, app_document document)
{
    /* The old map goes last: its views must go first, and no new pointer may be taken for an old one. */
    app_document old = editor->document;
    editor->document = document;
    editor->layer = editor->tile_layer = NULL;
    editor->cells = (kilim_area){0};
    editor->wang = (kilim_wang_brush){0};
    editor->figure = NULL;
    g_ptr_array_set_size(editor->objects, 0);
    g_ptr_array_set_size(editor->copied_objects, 0);
    brush_set(&editor->brush, (kilim_area){0}, NULL);
    brush_set(&editor->copied_cells, (kilim_area){0}, NULL);
    g_hash_table_remove_all(editor->art);

    stage_show_map(editor);
    minimap_show_map(editor);
    editor_changed(editor);
    layer_list_refresh(editor);
    inspector_refresh(editor);
    palette_refresh(editor);
    wang_list_refresh(editor);
    document_close(&old);
}

void keep_objects_in_map(const kilim_map *map, GPtrArray *objects)
{
    if (!objects->len) return;
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < objects->len; i++) g_hash_table_add(wanted, objects->pdata[i]);
    g_ptr_array_set_size(objects, 0);
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            if (g_hash_table_contains(wanted, kilim_layer_object_at(layer, i)))
                g_ptr_array_add(objects, kilim_layer_object_at(layer, i));
}

static bool has_layer(const kilim_map *map, const kilim_layer *wanted)
{
    const kilim_layer *layer = NULL;
    while ((layer = kilim_map_next_layer(map, layer)) && layer != wanted) continue;
    return layer != NULL;
}

static bool has_tileset(const kilim_map *map, const kilim_tileset *wanted)
{
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++)
        if (kilim_map_tileset_at(map, i) == wanted) return true;
    return false;
}

static void forget_if_unknown(const kilim_map *map, app_brush *brush)
{
    if (!kilim_map_find_tile(map, brush_first_tile(brush))) brush_set(brush, (kilim_area){0}, NULL);
}

static gboolean refresh(void *user)
{
    app_editor *editor = user;
    editor->refresh = 0;
    frame_refresh(editor);
    actions_refresh(editor);
    layer_list_refresh(editor);
    inspector_refresh(editor);
    palette_refresh(editor);
    wang_list_refresh(editor);
    stage_refresh(editor);
    minimap_refresh(editor);
    return G_SOURCE_REMOVE;
}

void editor_changed(app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    if (!has_layer(map, editor->tile_layer) || !layer_is(editor->tile_layer, KILIM_LAYER_TILES))
        editor->tile_layer = first_layer_to_edit(map);
    if (!has_layer(map, editor->layer)) editor->layer = editor->tile_layer;
    if (layer_is(editor->layer, KILIM_LAYER_TILES)) editor->tile_layer = editor->layer;
    if (!has_tileset(map, editor->wang.tileset)) editor->wang = (kilim_wang_brush){0};
    keep_objects_in_map(map, editor->objects);
    forget_if_unknown(map, &editor->brush);
    forget_if_unknown(map, &editor->copied_cells);
    /* Later, since a panel may be in one of its own handlers; but before any further input. */
    if (!editor->refresh) editor->refresh = g_idle_add_full(G_PRIORITY_HIGH, refresh, editor, NULL);
}

bool editor_check(app_editor *editor, bool succeeded)
{
    if (succeeded) return true;
    editor->error.message[0] = g_ascii_toupper(editor->error.message[0]);
    frame_complain(editor, "%s", editor->error.message);
    return false;
}

void editor_settle(app_editor *editor)
{
    if (editor->pointer.held) tool_release(editor);
    walk_stop(editor);
    stage_take_focus(editor);
}

void editor_select_layer(app_editor *editor, kilim_layer *layer)
{
    editor->layer = layer;
    editor->inspects_map = false;
    g_ptr_array_set_size(editor->objects, 0);
    editor_changed(editor);
}

bool layer_shows(const kilim_layer *layer)
{
    while (layer && kilim_layer_get_info(layer)->visible) layer = kilim_layer_get_info(layer)->parent;
    return !layer;
}

bool layer_is_locked(const kilim_layer *layer)
{
    while (layer && !kilim_layer_get_info(layer)->locked) layer = kilim_layer_get_info(layer)->parent;
    return layer != NULL;
}

const char *layer_obstacle(const kilim_layer *layer)
{
    return !layer_shows(layer) ? "The layer is hidden" : layer_is_locked(layer) ? "The layer is locked" : NULL;
}

kilim_layer *layer_in(const kilim_map *map, const kilim_layer *group, size_t index)
{
    return group ? kilim_layer_child_at(group, index) : kilim_map_layer_at(map, index);
}

size_t layer_index(const kilim_map *map, const kilim_layer *layer)
{
    size_t index = 0;
    while (layer_in(map, kilim_layer_get_info(layer)->parent, index) != layer) index++;
    return index;
}
