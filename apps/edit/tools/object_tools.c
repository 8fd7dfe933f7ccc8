/* The tools that place, select and move objects. */
#include "edit/tools/geometry.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"

#include <math.h>

enum {
    DRAG_THRESHOLD = 3 /* frame pixels within which a press and release are a click */
};

static bool has_dragged(const app_pointer *pointer)
{
    return hypot(pointer->at.frame.x - pointer->start.frame.x, pointer->at.frame.y - pointer->start.frame.y) >=
           DRAG_THRESHOLD;
}

static const char *need_open_layer(const app_editor *editor)
{
    return layer_obstacle(editor->layer);
}

static const char *need_tile(const app_editor *editor)
{
    if (!kilim_map_tileset_count(editor->document.map)) return "Add a tileset first";
    return editor->brush.cells ? need_open_layer(editor) : "Choose a picture in the palette first";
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

static kilim_object *add_shape(app_editor *editor, kilim_shape shape)
{
    const kilim_grid *grid = editor_grid(editor);
    const app_pointer *pointer = &editor->pointer;
    kilim_point end = snapped(editor, pointer->at.ground);
    kilim_point start = shape == KILIM_SHAPE_POINT ? end : snapped(editor, pointer->start.ground);
    kilim_layer *layer = layer_for_objects(editor);
    if (!layer) return NULL;

    kilim_point size = object_distance(grid, (kilim_point){end.x - start.x, end.y - start.y});
    kilim_point back = {fmin(size.x, 0), fmin(size.y, 0)};
    kilim_transform to_map = kilim_grid_object_transform(grid);
    kilim_rect box = {start.x + to_map.xx * back.x + to_map.xy * back.y,
                      start.y + to_map.yx * back.x + to_map.yy * back.y, fabs(size.x), fabs(size.y)};
    return kilim_edit_add_shape(editor->document.history, layer, shape, box, &editor->error);
}

static bool preview_shape(app_editor *editor)
{
    if (editor->tool == &TOOL_POINT) return add_shape(editor, KILIM_SHAPE_POINT);
    return editor->pointer.held && add_shape(editor, KILIM_SHAPE_RECTANGLE);
}

/* It is selected, since a shape is of use only once it has a name or properties. */
static bool place_shape(app_editor *editor)
{
    kilim_object *object = add_shape(editor, editor->tool == &TOOL_POINT ? KILIM_SHAPE_POINT : KILIM_SHAPE_RECTANGLE);
    if (show_added(editor, object)) g_ptr_array_add(editor->objects, object);
    return object != NULL;
}

const app_tool TOOL_BOX = {
    .name = "Insert Rectangle",
    .key = "r",
    .hint = "Drag out a rectangle, such as a wall or a trigger. Ctrl snaps it to the grid.",
    .icon = "2,3 14,3 14,13 2,13 2,3",
    .family = FOR_OBJECTS,
    .obstacle = need_open_layer,
    .release = place_shape,
    .preview = preview_shape,
};

const app_tool TOOL_POINT = {
    .name = "Insert Point",
    .key = "i",
    .hint = "Click to mark a place. One named “spawn” is where the figure starts to walk.",
    .icon = "8,15 3.5,7 3.5,4.5 5,2 8,1 11,2 12.5,4.5 12.5,7 8,15;#6.5,4 9.5,4 9.5,7 6.5,7",
    .family = FOR_OBJECTS,
    .obstacle = need_open_layer,
    .release = place_shape,
    .preview = preview_shape,
};

static bool overlap(kilim_rect a, kilim_rect b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/* The visible objects of all unlocked layers whose boxes touch a rectangle of the frame, from back to front. */
static GPtrArray *objects_in(const app_editor *editor, kilim_rect rect)
{
    GPtrArray *found = g_ptr_array_new();
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(editor->document.map, layer));) {
        for (size_t i = 0; !layer_obstacle(layer) && i < kilim_layer_object_count(layer); i++) {
            kilim_object *object = kilim_layer_object_at(layer, i);
            app_outline outline = object_outline(editor->view, editor_grid(editor), object);
            bool can_be_taken = kilim_object_get_info(object)->visible || layer == editor->layer;
            if (can_be_taken && overlap(outline_bounds(&outline), rect)) g_ptr_array_add(found, object);
        }
    }
    return found;
}

/* Art where it is opaque, else the smallest box: so a large zone does not hide what is in it. */
static kilim_object *object_at(const app_editor *editor, kilim_point at)
{
    kilim_pick pick;
    if (kilim_view_pick(editor->view, (int)at.x, (int)at.y, KILIM_PICK_OBJECT, &pick, NULL) && pick.kind &&
        !layer_is_locked(kilim_object_get_info(pick.object)->layer))
        return pick.object;
    g_autoptr(GPtrArray) near = objects_in(editor, (kilim_rect){at.x - 2, at.y - 2, 4, 4});
    kilim_object *smallest = NULL;
    double least = INFINITY;
    for (guint i = 0; i < near->len; i++) {
        app_outline outline = object_outline(editor->view, editor_grid(editor), near->pdata[i]);
        kilim_rect box = outline_bounds(&outline);
        if (box.width * box.height > least) continue;
        least = box.width * box.height;
        smallest = near->pdata[i];
    }
    return smallest;
}

static bool grab(app_editor *editor)
{
    app_pointer *pointer = &editor->pointer;
    kilim_object *object = pointer->grabbed = object_at(editor, pointer->at.frame);
    bool is_selected = g_ptr_array_find(editor->objects, object, NULL), adds = pointer->shift;
    if (!adds && !is_selected) g_ptr_array_set_size(editor->objects, 0);
    if (!object) return true;
    if (adds && is_selected) g_ptr_array_remove(editor->objects, g_steal_pointer(&pointer->grabbed));
    if (!is_selected) g_ptr_array_add(editor->objects, object);

    editor->layer = kilim_object_get_info(object)->layer;
    pointer->start = pointer->at = editor_spot_at(editor, pointer->at.frame);
    editor_changed(editor);
    return true;
}

static bool drags_picture(const app_editor *editor)
{
    return !editor->pointer.grabbed && layer_is(editor->layer, KILIM_LAYER_IMAGE) && !layer_is_locked(editor->layer);
}

static bool move_picture(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    double zoom = kilim_view_get_info(editor->view)->zoom.x;
    kilim_layer_values values = kilim_layer_get_values(editor->layer);
    values.offset.x += round((pointer->at.frame.x - pointer->start.frame.x) / zoom);
    values.offset.y += round((pointer->at.frame.y - pointer->start.frame.y) / zoom);
    return kilim_edit_set_layer(editor->document.history, editor->layer, &values, &editor->error);
}

/* Each motion starts again from where the objects were, so the step holds one move however long the drag. */
static bool drag_objects(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    if (!pointer->grabbed && !drags_picture(editor)) return true;
    if (!kilim_history_cancel(editor->document.history, &editor->error)) return false;
    kilim_history_begin(editor->document.history, "Move");
    if (!has_dragged(pointer)) return true;
    if (!pointer->grabbed) return move_picture(editor);
    kilim_point from = kilim_object_get_position(pointer->grabbed);
    kilim_point to = snapped(editor, (kilim_point){from.x + pointer->at.ground.x - pointer->start.ground.x,
                                                   from.y + pointer->at.ground.y - pointer->start.ground.y});
    return objects_move(editor, (kilim_point){to.x - from.x, to.y - from.y});
}

static bool select_in_band(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    if (pointer->grabbed || drags_picture(editor) || !has_dragged(pointer)) return true;
    g_ptr_array_extend_and_steal(editor->objects,
                                 objects_in(editor, rect_between(pointer->start.frame, pointer->at.frame)));
    return true;
}

static void mark_band(const app_editor *editor, cairo_t *cairo)
{
    const app_pointer *pointer = &editor->pointer;
    if (!pointer->held || pointer->grabbed || drags_picture(editor)) return;
    kilim_rect band = rect_between(pointer->start.frame, pointer->at.frame);
    cairo_rectangle(cairo, band.x + 0.5, band.y + 0.5, band.width, band.height);
    overlay_stroke(editor, cairo, AIM_COLOR);
}

const app_tool TOOL_SELECT = {
    .name = "Select Objects",
    .key = "s",
    .hint = "Click or drag round objects to select them; Shift adds. Drag them, or an image layer, to move it.",
    .icon = "#3,0.5 13,9.5 9,10 11.5,14.5 9.5,15.5 7,11 3,14",
    .family = FOR_OBJECTS,
    .keeps_objects = true,
    .press = grab,
    .drag = drag_objects,
    .release = select_in_band,
    .mark = mark_band,
};
