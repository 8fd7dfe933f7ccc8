/* The tool that stands a tile anywhere. */
#include "edit/tools/scenery_tool.h"

#include "edit/tools/buildings.h"
#include "edit/tools/geometry.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/tools.h"

const char *scenery_obstacle(const app_editor *editor)
{
    if (!kilim_map_tileset_count(editor->document.map)) return "Add a tileset first";
    return editor->brush.cells ? layer_obstacle(editor->layer) : "Choose a picture in the palette first";
}

kilim_object *stand_scenery(app_editor *editor, kilim_cell tile, kilim_point feet)
{
    kilim_history *history = editor->document.history;
    kilim_layer *layer = layer_for_objects(editor);
    if (!layer) return NULL;
    tile &= ~(KILIM_CELL_FLIP_DIAGONAL | KILIM_CELL_TURN_120);
    kilim_object *object = kilim_edit_add_tile_object(history, layer, tile, feet, &editor->error);
    if (!object) return NULL;

    kilim_rect box = tile_object_box(editor_grid(editor), kilim_object_get_info(object));
    kilim_object_values values = kilim_object_get_values(object);
    feet.x -= box.x + box.width / 2;
    if (editor_grid(editor)->orientation != KILIM_ISOMETRIC) feet.y -= box.y + box.height; /* there y is its depth */
    values.position = snapped(editor, feet);
    return kilim_edit_set_object(history, object, &values, &editor->error) ? object : NULL;
}

static kilim_object *add_scenery(app_editor *editor)
{
    return stand_scenery(editor, brush_first_tile(&editor->brush), editor->pointer.at.ground);
}

/* Where there can be hills, a building goes into a cell, since only a cell can have a foundation. */
static bool builds(const app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    return map_can_have_land(map) && !editor->pointer.shift &&
           tile_is_building(editor_grid(editor), kilim_map_find_tile(map, brush_first_tile(&editor->brush)));
}

static kilim_layer *add_building(app_editor *editor)
{
    kilim_layer *layer = layer_for_buildings(editor);
    return layer && kilim_edit_set_cell(editor->document.history, layer, editor->pointer.at.cell,
                                        brush_first_tile(&editor->brush), &editor->error)
               ? layer
               : NULL;
}

static bool preview_scenery(app_editor *editor)
{
    return builds(editor) ? add_building(editor) != NULL : add_scenery(editor) != NULL;
}

static bool place_scenery(app_editor *editor)
{
    if (builds(editor)) {
        const kilim_layer *layer = add_building(editor);
        if (layer)
            editor_say(editor, "Built in a cell of the layer “%s”. Shift places it as an object, with no foundation.",
                       kilim_layer_get_info(layer)->name);
        return layer != NULL;
    }
    kilim_object *object = add_scenery(editor);
    if (object) editor_select_layer(editor, kilim_object_get_info(object)->layer);
    return object != NULL;
}

const app_tool TOOL_PLACE = {
    .name = "Place Scenery",
    .key = "t",
    .hint = "Click to stand the chosen picture anywhere. X flips it, and Ctrl snaps it to the grid.",
    .icon = "#8,0.5 12,6 10,6 14,12 9,12 9,15.5 7,15.5 7,12 2,12 6,6 4,6",
    .family = FOR_OBJECTS,
    .obstacle = scenery_obstacle,
    .release = place_scenery,
    .preview = preview_scenery,
};
