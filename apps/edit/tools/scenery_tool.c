/* The tool that stands a tile anywhere. */
#include "edit/tools/geometry.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/tools.h"

static const char *need_tile(const app_editor *editor)
{
    if (!kilim_map_tileset_count(editor->document.map)) return "Add a tileset first";
    return editor->brush.cells ? layer_obstacle(editor->layer) : "Choose a picture in the palette first";
}

/* The pointer holds scenery by the middle of its bottom edge, whatever point its tileset aligns it by. */
static kilim_object *add_scenery(app_editor *editor)
{
    kilim_history *history = editor->document.history;
    kilim_layer *layer = layer_for_objects(editor);
    if (!layer) return NULL;
    kilim_point feet = editor->pointer.at.ground;
    kilim_cell tile = brush_first_tile(&editor->brush) & ~(KILIM_CELL_FLIP_DIAGONAL | KILIM_CELL_TURN_120);
    kilim_object *object = kilim_edit_add_tile_object(history, layer, tile, feet, &editor->error);
    if (!object) return NULL;

    kilim_rect box = tile_object_box(editor_grid(editor), kilim_object_get_info(object));
    kilim_object_values values = kilim_object_get_values(object);
    feet.x -= box.x + box.width / 2;
    if (editor_grid(editor)->orientation != KILIM_ISOMETRIC) feet.y -= box.y + box.height; /* there y is its depth */
    values.position = snapped(editor, feet);
    return kilim_edit_set_object(history, object, &values, &editor->error) ? object : NULL;
}

static bool preview_scenery(app_editor *editor)
{
    return add_scenery(editor) != NULL;
}

static bool show_added(app_editor *editor, kilim_object *object)
{
    if (object) editor_select_layer(editor, kilim_object_get_info(object)->layer);
    return object != NULL;
}

static bool place_scenery(app_editor *editor)
{
    return show_added(editor, add_scenery(editor));
}

const app_tool TOOL_PLACE = {
    .name = "Place Scenery",
    .key = "t",
    .hint = "Click to stand the chosen picture anywhere. X flips it, and Ctrl snaps it to the grid.",
    .icon = "#8,0.5 12,6 10,6 14,12 9,12 9,15.5 7,15.5 7,12 2,12 6,6 4,6",
    .family = FOR_OBJECTS,
    .obstacle = need_tile,
    .release = place_scenery,
    .preview = preview_scenery,
};
