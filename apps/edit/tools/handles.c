#include "edit/tools/handles.h"

#include "edit/tools/geometry.h"
#include "edit/tools/lights.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/overlay.h"

#include <math.h>

/* In window units. */
enum {
    HANDLE_REACH = 6,
    SHORTEST_SIDE_WITH_HANDLE = 36,
    TURN_HANDLE_DISTANCE = 24,
    POLYGON_MARGIN = 12 /* keeps the handles that resize a polygon clear of its points */
};

enum {
    MOST_OBJECTS_WITH_HANDLES = 1000,
    TURN_STEP = 15 /* degrees, when snapping */
};

static app_placement placement_of(const app_editor *editor, const kilim_object *object)
{
    return object_placement(editor->view, editor_grid(editor), kilim_object_get_info(object),
                            kilim_object_get_position(object));
}

/* The middle of its box, or a side or a corner of that, in the object's own coordinates. */
static kilim_point point_of_box(kilim_rect box, kilim_coord side)
{
    return (kilim_point){box.x + box.width * (side.x + 1) / 2, box.y + box.height * (side.y + 1) / 2};
}

static kilim_point middle_of(app_placement placement)
{
    return transformed(placement.to_frame, point_of_box(placement.box, (kilim_coord){0}));
}

static kilim_rect selection_bounds(const app_editor *editor)
{
    kilim_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (guint i = 0; i < editor->objects->len; i++) {
        app_outline outline = object_outline(editor->view, editor_grid(editor), editor->objects->pdata[i]);
        kilim_rect box = outline_bounds(&outline);
        low = (kilim_point){fmin(low.x, box.x), fmin(low.y, box.y)};
        high = (kilim_point){fmax(high.x, box.x + box.width), fmax(high.y, box.y + box.height)};
    }
    return rect_between(low, high);
}

static void add(GArray *handles, app_handle handle)
{
    g_array_append_val(handles, handle);
}

static void add_size_handles(const app_editor *editor, GArray *handles, app_placement placement, bool is_polygon)
{
    kilim_transform t = placement.to_frame;
    kilim_point unit = {hypot(t.xx, t.yx) / editor->scale, hypot(t.xy, t.yy) / editor->scale};
    kilim_point margin = {is_polygon * POLYGON_MARGIN / unit.x, is_polygon * POLYGON_MARGIN / unit.y};
    for (int i = 0; i < 9; i++) {
        kilim_coord side = {i % 3 - 1, i / 3 - 1};
        bool is_cramped = (!side.x && placement.box.width * unit.x < SHORTEST_SIDE_WITH_HANDLE) ||
                          (!side.y && placement.box.height * unit.y < SHORTEST_SIDE_WITH_HANDLE);
        if (is_cramped || !(side.x || side.y)) continue;
        kilim_point at = point_of_box(placement.box, side);
        at = (kilim_point){at.x + side.x * margin.x, at.y + side.y * margin.y};
        add(handles, (app_handle){HANDLE_SIZE, transformed(t, at), .side = side});
    }
}

static void add_point_handles(const app_editor *editor, GArray *handles, const kilim_object_info *info,
                              kilim_transform to_frame)
{
    for (size_t i = 0; i < info->point_count; i++) {
        kilim_point at = transformed(to_frame, info->points[i]);
        kilim_point next = transformed(to_frame, info->points[(i + 1) % info->point_count]);
        add(handles, (app_handle){HANDLE_POINT, at, .index = i});
        bool has_side = i + 1 < info->point_count || info->shape == KILIM_SHAPE_POLYGON;
        if (has_side && distance_between(at, next) >= SHORTEST_SIDE_WITH_HANDLE * editor->scale)
            add(handles, (app_handle){HANDLE_NEW_POINT, {(at.x + next.x) / 2, (at.y + next.y) / 2}, .index = i + 1});
    }
}

/* Several objects are turned together, and only a single one has more handles than that. */
static GArray *list_handles(const app_editor *editor)
{
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(app_handle));
    guint count = editor->objects->len;
    if (!count || count > MOST_OBJECTS_WITH_HANDLES) return handles;
    const kilim_object *object = editor->objects->pdata[0];
    const kilim_object_info *info = kilim_object_get_info(object);
    if (count == 1 && light_radius(object) > 0) {
        kilim_rect pool = light_pool(editor, object);
        add(handles, (app_handle){HANDLE_RADIUS, .at = {pool.x + pool.width, pool.y + pool.height / 2}});
    }
    if (count == 1 && info->shape == KILIM_SHAPE_POINT) return handles;
    kilim_rect bounds = selection_bounds(editor);
    add(handles,
        (app_handle){HANDLE_TURN,
                     .at = {bounds.x + bounds.width / 2,
                            bounds.y - (TURN_HANDLE_DISTANCE + POLYGON_MARGIN * !!info->point_count) * editor->scale}});
    if (count > 1) return handles;
    app_placement placement = placement_of(editor, object);
    add_size_handles(editor, handles, placement, info->point_count > 0);
    add_point_handles(editor, handles, info, placement.to_frame);
    return handles;
}

app_handle handle_at(const app_editor *editor, kilim_point point)
{
    g_autoptr(GArray) handles = list_handles(editor);
    app_handle nearest = {0};
    double least = HANDLE_REACH * editor->scale;
    for (guint i = 0; i < handles->len; i++) {
        double distance = distance_between(g_array_index(handles, app_handle, i).at, point);
        if (distance > least) continue;
        least = distance;
        nearest = g_array_index(handles, app_handle, i);
    }
    return nearest;
}

void handles_draw(const app_editor *editor, cairo_t *cairo)
{
    g_autoptr(GArray) handles = list_handles(editor);
    app_handle aimed = editor->pointer.held ? (app_handle){0} : handle_at(editor, editor->pointer.at.frame);
    cairo_set_line_width(cairo, editor->scale);
    for (guint i = 0; i < handles->len; i++) {
        const app_handle *handle = &g_array_index(handles, app_handle, i);
        bool is_aimed = aimed.kind == handle->kind && distance_between(aimed.at, handle->at) == 0;
        double radius = ((handle->kind == HANDLE_NEW_POINT ? 2.5
                          : handle->kind == HANDLE_TURN    ? 5.5
                                                           : 3.5) +
                         is_aimed) *
                        editor->scale;
        double x = floor(handle->at.x) + 0.5, y = floor(handle->at.y) + 0.5;
        if (handle->kind == HANDLE_SIZE)
            cairo_rectangle(cairo, x - radius, y - radius, 2 * radius, 2 * radius);
        else
            cairo_arc(cairo, x, y, radius + 0.5, 0, 2 * G_PI);
        cairo_set_source_rgb(cairo, 1, is_aimed ? 0.8 : 1, is_aimed ? 0.3 : 1);
        cairo_fill_preserve(cairo);
        cairo_new_sub_path(cairo);
        if (handle->kind == HANDLE_TURN) cairo_arc(cairo, x, y, radius / 2, 0, 1.5 * G_PI);
        cairo_set_source_rgb(cairo, 0.05, 0.2, 0.4);
        cairo_stroke(cairo);
    }
}

/* Where the pointer takes a point of an object, in the object's own coordinates: to whole pixels, or to the grid. */
static kilim_point dragged(const app_editor *editor, kilim_transform placed, kilim_point own)
{
    const app_pointer *pointer = &editor->pointer;
    kilim_point from = transformed(placed, own);
    kilim_point to = {from.x + pointer->at.frame.x - pointer->start.frame.x,
                      from.y + pointer->at.frame.y - pointer->start.frame.y};
    if (is_snapping(editor))
        to = to_frame(editor->view, editor->layer, snapped(editor, from_frame(editor->view, editor->layer, to)));
    to = untransformed(placed, to);
    double steps = is_snapping(editor) ? 100 : 1; /* in a pixel; a turned object's grid lies between them */
    return (kilim_point){round(to.x * steps) / steps, round(to.y * steps) / steps};
}

/* Sets the values, but moves the object so that the middle of its box lies at that point of the frame. */
static bool set_about_middle(app_editor *editor, kilim_object *object, kilim_object_values values, kilim_point middle)
{
    kilim_object_info info = *kilim_object_get_info(object);
    info.width = values.width;
    info.height = values.height;
    info.rotation = values.rotation;
    kilim_point now = middle_of(object_placement(editor->view, editor_grid(editor), &info, values.position));
    kilim_point shift =
        map_distance(editor->view, editor_grid(editor), (kilim_point){middle.x - now.x, middle.y - now.y});
    values.position.x += round(shift.x * 100) / 100; /* without the noise of going to the frame and back */
    values.position.y += round(shift.y * 100) / 100;
    return kilim_edit_set_object(editor->document.history, object, &values, &editor->error);
}

/* The sides that are not dragged stay where they are. With Shift, a corner keeps the proportions. */
static kilim_rect resized_box(const app_editor *editor, app_placement placement)
{
    kilim_rect old = placement.box, box = old;
    kilim_coord side = editor->pointer.handle.side;
    kilim_point from = point_of_box(old, side), to = dragged(editor, placement.to_frame, from);
    if (side.x) box.width = fmax(old.width + (to.x - from.x) * side.x, 1);
    if (side.y) box.height = fmax(old.height + (to.y - from.y) * side.y, 1);
    if (editor->pointer.shift && side.x && side.y && old.width > 0 && old.height > 0) {
        double factor = fmax(box.width / old.width, box.height / old.height);
        box.width = old.width * factor;
        box.height = old.height * factor;
    }
    if (side.x < 0) box.x += old.width - box.width;
    if (side.y < 0) box.y += old.height - box.height;
    return box;
}

static double stretched(double at, double old_start, double old_size, double start, double size)
{
    return old_size > 0 ? round((start + (at - old_start) * size / old_size) * 100) / 100 : at;
}

static bool resize(app_editor *editor, kilim_object *object)
{
    app_placement placement = placement_of(editor, object);
    kilim_rect old = placement.box, box = resized_box(editor, placement);
    kilim_object_values values = kilim_object_get_values(object);
    if (!values.points) {
        values.width = box.width;
        values.height = box.height;
        return set_about_middle(editor, object, values, middle_of((app_placement){box, placement.to_frame}));
    }
    g_autofree kilim_point *points = g_new(kilim_point, values.point_count);
    for (size_t i = 0; i < values.point_count; i++)
        points[i] = (kilim_point){stretched(values.points[i].x, old.x, old.width, box.x, box.width),
                                  stretched(values.points[i].y, old.y, old.height, box.y, box.height)};
    values.points = points;
    return kilim_edit_set_object(editor->document.history, object, &values, &editor->error);
}

static bool turn(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    kilim_point pivot = point_of_box(selection_bounds(editor), (kilim_coord){0});
    double degrees = (atan2(pointer->at.frame.y - pivot.y, pointer->at.frame.x - pivot.x) -
                      atan2(pointer->start.frame.y - pivot.y, pointer->start.frame.x - pivot.x)) *
                     180 / G_PI;
    double step = is_snapping(editor) ? TURN_STEP : 1,
           first = kilim_object_get_info(editor->objects->pdata[0])->rotation;
    degrees = round((first + degrees) / step) * step - first;
    kilim_transform about_pivot = rotation_by(degrees);
    about_pivot.x0 = pivot.x;
    about_pivot.y0 = pivot.y;
    for (guint i = 0; i < editor->objects->len; i++) {
        kilim_object *object = editor->objects->pdata[i];
        kilim_point middle = middle_of(placement_of(editor, object));
        kilim_object_values values = kilim_object_get_values(object);
        if (kilim_object_get_info(object)->shape != KILIM_SHAPE_POINT)
            values.rotation = remainder(values.rotation + degrees, 360);
        middle = transformed(about_pivot, (kilim_point){middle.x - pivot.x, middle.y - pivot.y});
        if (!set_about_middle(editor, object, values, middle)) return false;
    }
    return true;
}

/* A point that is dropped on its neighbour is removed, as long as enough are left. */
static bool move_point(app_editor *editor, kilim_object *object)
{
    const app_handle *handle = &editor->pointer.handle;
    kilim_transform to_frame = placement_of(editor, object).to_frame;
    kilim_object_values values = kilim_object_get_values(object);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(kilim_point));
    g_array_append_vals(points, values.points, (guint)values.point_count);
    guint index = (guint)handle->index;
    kilim_point moved = dragged(editor, to_frame, untransformed(to_frame, handle->at));
    if (handle->kind == HANDLE_POINT) g_array_remove_index(points, index);

    bool is_closed = kilim_object_get_info(object)->shape == KILIM_SHAPE_POLYGON, merges = false;
    for (guint i = index + points->len - 1; points->len >= 2U + is_closed && i <= index + points->len; i++) {
        kilim_point neighbour = transformed(to_frame, g_array_index(points, kilim_point, i % points->len));
        bool is_joined = is_closed || i / points->len == 1;
        merges |=
            is_joined && distance_between(neighbour, transformed(to_frame, moved)) <= HANDLE_REACH * editor->scale;
    }
    if (!merges) g_array_insert_val(points, index, moved);
    values.points = &g_array_index(points, kilim_point, 0);
    values.point_count = points->len;
    return kilim_edit_set_object(editor->document.history, object, &values, &editor->error);
}

bool handle_drag(app_editor *editor)
{
    kilim_object *object = editor->objects->pdata[0];
    switch (editor->pointer.handle.kind) {
    case HANDLE_SIZE: return resize(editor, object);
    case HANDLE_TURN: return turn(editor);
    case HANDLE_RADIUS: return light_reach_to(editor, object, editor->pointer.at.frame);
    default: return move_point(editor, object);
    }
}
