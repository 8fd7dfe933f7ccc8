/* The tools that add shapes, points and text. */
#include "edit/tools/geometry.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"

#include <math.h>

enum {
    POINT_REACH = 7, /* window units within which a click is on a point of the polygon being drawn */
    TEXT_WIDTH = 96,
    TEXT_HEIGHT = 20
};

static const char *need_open_layer(const app_editor *editor)
{
    return layer_obstacle(editor->layer);
}

static kilim_shape shape_of(const app_tool *tool)
{
    return tool == &TOOL_POINT     ? KILIM_SHAPE_POINT
           : tool == &TOOL_ELLIPSE ? KILIM_SHAPE_ELLIPSE
                                   : KILIM_SHAPE_RECTANGLE;
}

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
    return (editor->tool == &TOOL_POINT || editor->pointer.held) && add_shape(editor, shape_of(editor->tool));
}

static bool place_shape(app_editor *editor)
{
    return select_added(editor, add_shape(editor, shape_of(editor->tool)));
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

const app_tool TOOL_ELLIPSE = {
    .name = "Insert Ellipse",
    .key = "c",
    .hint = "Drag out an ellipse. Ctrl snaps it to the grid.",
    .icon = "15,8 14.3,10.2 12.4,12 9.6,13 6.4,13 3.6,12 1.7,10.2 1,8 1.7,5.8 3.6,4 6.4,3 9.6,3 12.4,4 14.3,5.8 15,8",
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

static kilim_point draft_point(const app_editor *editor, guint index)
{
    return g_array_index(editor->draft, kilim_point, index);
}

static bool aims_at_point(const app_editor *editor, guint index)
{
    kilim_point point = to_frame(editor->view, editor->layer, draft_point(editor, index));
    kilim_point aimed = to_frame(editor->view, editor->layer, snapped(editor, editor->pointer.at.ground));
    return distance_between(point, aimed) <= POINT_REACH * editor->scale;
}

static bool finish_draft(app_editor *editor, kilim_shape shape)
{
    guint count = editor->draft->len;
    kilim_point first = draft_point(editor, 0);
    kilim_point *points = g_new(kilim_point, count);
    for (guint i = 0; i < count; i++) {
        kilim_point point = draft_point(editor, i);
        points[i] = object_distance(editor_grid(editor), (kilim_point){point.x - first.x, point.y - first.y});
    }
    g_array_set_size(editor->draft, 0);
    kilim_history *history = editor->document.history;
    kilim_layer *layer = layer_for_objects(editor);
    kilim_object *object =
        layer ? kilim_edit_add_shape(history, layer, shape, (kilim_rect){first.x, first.y, 0, 0}, &editor->error)
              : NULL;
    kilim_object_values values = kilim_object_get_values(object);
    values.points = points;
    values.point_count = count;
    bool added = object && kilim_edit_set_object(history, object, &values, &editor->error);
    g_free(points);
    return added && select_added(editor, object);
}

static bool add_to_draft(app_editor *editor)
{
    guint count = editor->draft->len;
    if (count >= 3 && aims_at_point(editor, 0)) return finish_draft(editor, KILIM_SHAPE_POLYGON);
    if (count && aims_at_point(editor, count - 1)) return count < 2 || finish_draft(editor, KILIM_SHAPE_POLYLINE);
    kilim_point point = snapped(editor, editor->pointer.at.ground);
    g_array_append_val(editor->draft, point);
    return true;
}

static void mark_draft(const app_editor *editor, cairo_t *cairo)
{
    guint count = editor->draft->len;
    kilim_point aimed =
        count >= 3 && aims_at_point(editor, 0) ? draft_point(editor, 0) : snapped(editor, editor->pointer.at.ground);
    for (guint i = 0; i <= count; i++) {
        kilim_point point =
            within_cairo(to_frame(editor->view, editor->layer, i < count ? draft_point(editor, i) : aimed));
        cairo_line_to(cairo, point.x, point.y);
    }
    for (guint i = 0; i <= count; i++) overlay_trace_dot(editor, cairo, i < count ? draft_point(editor, i) : aimed);
    overlay_stroke(editor, cairo, AIM_COLOR);
}

const app_tool TOOL_POLYGON = {
    .name = "Insert Polygon",
    .key = "o",
    .hint = "Click each corner. Click the first again for a polygon, or the last for an open line. Escape starts anew.",
    .icon = "1.5,6 7,1.5 14.5,4 12,14 8,10 3,13.5 1.5,6",
    .family = FOR_OBJECTS,
    .obstacle = need_open_layer,
    .release = add_to_draft,
    .mark = mark_draft,
};

static kilim_object *add_text(app_editor *editor)
{
    kilim_history *history = editor->document.history;
    kilim_point at = snapped(editor, editor->pointer.at.ground);
    kilim_rect box = {at.x, at.y, TEXT_WIDTH, TEXT_HEIGHT};
    kilim_layer *layer = layer_for_objects(editor);
    kilim_object *object = layer ? kilim_edit_add_shape(history, layer, KILIM_SHAPE_TEXT, box, &editor->error) : NULL;
    if (!object) return NULL;
    kilim_object_values values = kilim_object_get_values(object);
    kilim_text text = *values.text;
    text.text = "Text";
    text.color = (kilim_color){255, 255, 255, 255}; /* the canvas is dark */
    text.wrap = false;
    values.text = &text;
    return kilim_edit_set_object(history, object, &values, &editor->error) ? object : NULL;
}

static bool preview_text(app_editor *editor)
{
    return !editor->objects->len && add_text(editor);
}

static bool place_text(app_editor *editor)
{
    editor->asks_for_text = select_added(editor, add_text(editor));
    return editor->asks_for_text;
}

const app_tool TOOL_TEXT = {
    .name = "Insert Text",
    .key = "w",
    .hint = "Click, and type. Shift+Enter starts a new line, and Enter ends the text.",
    .icon = "2.5,4.5 2.5,2 13.5,2 13.5,4.5;8,2 8,14;5.5,14 10.5,14",
    .family = FOR_OBJECTS,
    .obstacle = need_open_layer,
    .release = place_text,
    .preview = preview_text,
};
