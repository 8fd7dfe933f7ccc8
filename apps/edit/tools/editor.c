#include "edit/tools/editor.h"

#include "edit/tools/geometry.h"

#include <math.h>

app_editor editor_create(app_listener listener, const app_tool *tool)
{
    return (app_editor){.listener = listener,
                        .objects = g_ptr_array_new(),
                        .copied_objects = g_ptr_array_new(),
                        .draft = g_array_new(FALSE, FALSE, sizeof(kilim_point)),
                        .tool = tool,
                        .tool_size = 1,
                        .scale = 1,
                        .shows_labels = true,
                        .shows_lights = true,
                        .shows_grid = true};
}

void editor_clear(app_editor *editor)
{
    document_close(&editor->document);
    g_ptr_array_unref(editor->objects);
    g_ptr_array_unref(editor->copied_objects);
    g_array_unref(editor->draft);
    g_free(editor->brush.cells);
    g_free(editor->copied_cells.cells);
}

app_document editor_swap_document(app_editor *editor, app_document document)
{
    app_document old = editor->document;
    editor->document = document;
    editor->layer = editor->tile_layer = NULL;
    editor->cells = (kilim_area){0};
    editor->wang = (kilim_wang_brush){0};
    editor->cover = (app_cover){0};
    g_ptr_array_set_size(editor->objects, 0);
    g_ptr_array_set_size(editor->copied_objects, 0);
    g_array_set_size(editor->draft, 0);
    brush_set(&editor->brush, (kilim_area){0}, NULL);
    brush_set(&editor->copied_cells, (kilim_area){0}, NULL);
    return old;
}

static kilim_layer *first_layer_to_edit(const kilim_map *map)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        if (layer_is(layer, KILIM_LAYER_TILES) && !layer_obstacle(layer)) return layer;
    return kilim_map_layer_at(map, 0);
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

static void find_terrain_again(app_editor *editor)
{
    kilim_wang_brush *wang = &editor->wang;
    size_t count = has_tileset(editor->document.map, wang->tileset) ? kilim_tileset_wang_set_count(wang->tileset) : 0;
    if (!count || !wang->set) {
        *wang = (kilim_wang_brush){0};
        return;
    }
    for (size_t i = 0; i < count; i++)
        if (kilim_tileset_wang_set_at(wang->tileset, i) == wang->set) editor->wang_index = i;
    editor->wang_index = MIN(editor->wang_index, count - 1);
    wang->set = kilim_tileset_wang_set_at(wang->tileset, editor->wang_index);
    wang->color = MIN(wang->color, (int)wang->set->color_count);
}

void editor_note_painted(app_editor *editor, kilim_area cells)
{
    kilim_area old = editor->painted.width ? editor->painted : cells;
    if (cells.width < 1 || cells.height < 1) return;
    editor->painted = area_between((kilim_coord){MIN(old.x, cells.x), MIN(old.y, cells.y)},
                                   (kilim_coord){MAX(old.x + old.width, cells.x + cells.width) - 1,
                                                 MAX(old.y + old.height, cells.y + cells.height) - 1});
}

void editor_changed(app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    if (!has_layer(map, editor->tile_layer) || !layer_is(editor->tile_layer, KILIM_LAYER_TILES))
        editor->tile_layer = first_layer_to_edit(map);
    if (!has_layer(map, editor->layer)) editor->layer = editor->tile_layer;
    if (layer_is(editor->layer, KILIM_LAYER_TILES)) editor->tile_layer = editor->layer;
    find_terrain_again(editor);
    keep_objects_in_map(map, editor->objects);
    forget_if_unknown(map, &editor->brush);
    forget_if_unknown(map, &editor->copied_cells);
    editor->listener.changed(editor->listener.user);
}

void editor_say(app_editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    editor->listener.say(editor->listener.user, text, false);
}

void editor_complain(app_editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    editor->listener.say(editor->listener.user, text, true);
}

bool editor_check(app_editor *editor, bool succeeded)
{
    if (succeeded) return true;
    editor->error.message[0] = g_ascii_toupper(editor->error.message[0]);
    editor_complain(editor, "%s", editor->error.message);
    return false;
}

void editor_end_step(app_editor *editor, bool succeeded)
{
    if (!editor_check(editor, succeeded)) kilim_history_cancel(editor->document.history, NULL);
    kilim_history_end(editor->document.history);
    editor_changed(editor);
}

void editor_select_layer(app_editor *editor, kilim_layer *layer)
{
    editor->layer = layer;
    editor->inspects_map = false;
    g_ptr_array_set_size(editor->objects, 0);
    editor_changed(editor);
}

void tool_choose(app_editor *editor, const app_tool *tool)
{
    editor->tool = tool;
    g_array_set_size(editor->draft, 0);
    if (tool->family == FOR_TILES && !tool->keeps_layer && editor->layer != editor->tile_layer &&
        layer_is(editor->tile_layer, KILIM_LAYER_TILES))
        editor_select_layer(editor, editor->tile_layer);
    if (!tool->keeps_objects) g_ptr_array_set_size(editor->objects, 0);
    if (tool->family != FOR_TILES) editor->cells = (kilim_area){0};
    editor_say(editor, "%s", "");
    editor_changed(editor);
}

void editor_reveal_brush(app_editor *editor)
{
    editor->reveals_brush = true;
    editor_changed(editor);
}

kilim_point editor_view_middle(const app_editor *editor)
{
    const kilim_view_info *info = kilim_view_get_info(editor->view);
    return (kilim_point){info->width / 2.0, info->height / 2.0};
}

app_spot editor_spot_at(const app_editor *editor, kilim_point frame_point)
{
    kilim_point ground =
        from_frame(editor->view, editor->layer, (kilim_point){frame_point.x + 0.5, frame_point.y + 0.5});
    kilim_coord cell =
        kilim_view_cell_at(editor->view, editor->layer, (int)floor(frame_point.x), (int)floor(frame_point.y));
    return (app_spot){frame_point, ground, {CLAMP(cell.x, -(1 << 28), 1 << 28), CLAMP(cell.y, -(1 << 28), 1 << 28)}};
}

bool has_dragged(const app_pointer *pointer)
{
    return distance_between(pointer->at.frame, pointer->start.frame) >= 3;
}

kilim_area dragged_cells(const app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    const kilim_map_info *map = kilim_map_get_info(editor->document.map);
    kilim_area cells = area_between(pointer->held ? pointer->start.cell : pointer->at.cell, pointer->at.cell);
    return map->infinite ? cells : area_within(cells, (kilim_area){0, 0, map->grid.width, map->grid.height});
}
