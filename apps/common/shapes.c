#include "common/shapes.h"

#include "common/text.h"

#include <math.h>

/* In frame pixels, at every zoom. */
#define LINE_WIDTH 2.0
#define WIDEST_LINE 40.0 /* of those that grow with the zoom, to stay within the reach of a painter */
#define START_DOT_RADIUS 4.0
#define FARTHEST 4e6 /* cairo's fixed-point numbers wrap at twice this */

/* Marks stand for objects that have no size. They grow with the zoom only as far as a view lets a painter reach. */
#define MARK_RADIUS 10.0
#define LARGEST_MARK_ZOOM 2.0
#define PIN_SWEEP (235 * G_PI / 180)

#define FILL_OPACITY (50 / 255.0)
#define ARC_HANDLE 0.5522847498 /* of the Bezier curve nearest to a quarter of a unit circle */

static const kilim_color DEFAULT_COLOR = {160, 160, 164, 255};
static const kilim_color SHADOW_COLOR = {0, 0, 0, 255};

/* Paths are traced in frame pixels, so that zoom and projection do not bend the pen. */
static kilim_point project(const kilim_transform *to_frame, double x, double y)
{
    double frame_x = to_frame->xx * x + to_frame->xy * y + to_frame->x0;
    double frame_y = to_frame->yx * x + to_frame->yy * y + to_frame->y0;
    return (kilim_point){CLAMP(frame_x, -FARTHEST, FARTHEST), CLAMP(frame_y, -FARTHEST, FARTHEST)};
}

static double mark_scale(const kilim_shape_paint *paint)
{
    const kilim_transform *upright = &paint->upright;
    return fmin(1, LARGEST_MARK_ZOOM / fmax(hypot(upright->xx, upright->yx), hypot(upright->xy, upright->yy)));
}

static void trace_lines(cairo_t *cairo, const kilim_transform *to_frame, const kilim_point *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        kilim_point point = project(to_frame, points[i].x, points[i].y);
        cairo_line_to(cairo, point.x, point.y);
    }
}

/* A box whose corners are quarters of an ellipse: with the right radii, a rectangle, a capsule or an ellipse. */
static void trace_rounded_box(cairo_t *cairo, const kilim_transform *to_frame, kilim_rect box, kilim_point radius)
{
    static const kilim_point directions[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int corner = 0; corner < 4; corner++) {
        kilim_point from = directions[corner], to = directions[(corner + 1) % 4];
        double x = box.x + box.width / 2 + (from.x + to.x) * (fabs(box.width) / 2 - radius.x);
        double y = box.y + box.height / 2 + (from.y + to.y) * (fabs(box.height) / 2 - radius.y);
        kilim_point curve[] = {from,
                               {from.x + to.x * ARC_HANDLE, from.y + to.y * ARC_HANDLE},
                               {to.x + from.x * ARC_HANDLE, to.y + from.y * ARC_HANDLE},
                               to};
        for (int i = 0; i < 4; i++) curve[i] = project(to_frame, x + curve[i].x * radius.x, y + curve[i].y * radius.y);
        cairo_line_to(cairo, curve[0].x, curve[0].y);
        cairo_curve_to(cairo, curve[1].x, curve[1].y, curve[2].x, curve[2].y, curve[3].x, curve[3].y);
    }
    cairo_close_path(cairo);
}

static void trace_box(cairo_t *cairo, const kilim_shape_paint *paint, const kilim_object_info *object)
{
    kilim_rect box = {0, 0, object->width, object->height};
    if (box.width == 0 && box.height == 0) {
        double half = MARK_RADIUS * mark_scale(paint);
        box = (kilim_rect){-half, -half, 2 * half, 2 * half};
    }
    kilim_point radius = {fabs(box.width) / 2, fabs(box.height) / 2};
    if (object->shape == KILIM_SHAPE_CAPSULE) radius.x = radius.y = fmin(radius.x, radius.y);
    if (object->shape == KILIM_SHAPE_RECTANGLE) radius.x = radius.y = 0;
    trace_rounded_box(cairo, &paint->ground, box, radius);
}

/* A point is a pin that stands on its position: the pin itself, or the dot in its head. */
static void trace_pin(cairo_t *cairo, const kilim_shape_paint *paint, bool dot)
{
    const kilim_transform *upright = &paint->upright;
    kilim_point tip = project(upright, 0, 0);
    double radius = MARK_RADIUS * mark_scale(paint);
    cairo_save(cairo);
    cairo_transform(cairo, &(cairo_matrix_t){upright->xx, upright->yx, upright->xy, upright->yy, tip.x, tip.y});
    if (dot) {
        cairo_arc(cairo, 0, -2 * radius, radius / 3, 0, 2 * G_PI);
    } else {
        cairo_arc(cairo, 0, -2 * radius, radius, -(G_PI + PIN_SWEEP) / 2, -(G_PI - PIN_SWEEP) / 2);
        cairo_line_to(cairo, 0, 0);
    }
    cairo_close_path(cairo);
    cairo_restore(cairo);
}

static void trace_outline(cairo_t *cairo, const kilim_shape_paint *paint, const kilim_object_info *object)
{
    if (object->shape == KILIM_SHAPE_POINT) {
        trace_pin(cairo, paint, false);
    } else if (object->shape == KILIM_SHAPE_POLYGON || object->shape == KILIM_SHAPE_POLYLINE) {
        trace_lines(cairo, &paint->ground, object->points, object->point_count);
        if (object->shape == KILIM_SHAPE_POLYGON) cairo_close_path(cairo);
    } else {
        trace_box(cairo, paint, object);
    }
}

/* Strokes the outline, and marks where a polygon or polyline starts. */
static void stroke_outline(cairo_t *cairo, const kilim_shape_paint *paint, const kilim_object_info *object)
{
    trace_outline(cairo, paint, object);
    cairo_stroke(cairo);
    if (!object->point_count) return;
    kilim_point start = project(&paint->ground, object->points[0].x, object->points[0].y);
    cairo_arc(cairo, start.x, start.y, START_DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(cairo);
}

static uint8_t lightened(uint8_t channel)
{
    return (uint8_t)lround(channel + (255 - channel) * 0.3);
}

/* As LDtk's editor draws an entity. Its lines are so many map pixels wide, and the outline is a lighter colour. */
static void draw_ldtk_entity(const app_canvas *canvas, const kilim_shape_paint *paint, const kilim_object_info *object,
                             kilim_color color)
{
    cairo_t *cairo = canvas->cairo;
    double fill = kilim_properties_get_float(object->properties, "ldtk:fill_opacity", 1);
    double line = kilim_properties_get_float(object->properties, "ldtk:line_opacity", 1);
    const kilim_property *own_color = kilim_properties_find(object->properties, "ldtk:color");
    if (own_color && own_color->color.a) color = own_color->color;
    double zoom = hypot(paint->upright.xx, paint->upright.yx);
    if (kilim_properties_get_bool(object->properties, "ldtk:cross", false)) {
        trace_lines(cairo, &paint->ground, (kilim_point[]){{0, 0}, {object->width, object->height}}, 2);
        cairo_new_sub_path(cairo);
        trace_lines(cairo, &paint->ground, (kilim_point[]){{0, object->height}, {object->width, 0}}, 2);
        cairo_set_line_width(cairo, fmin(5 * zoom, WIDEST_LINE));
    } else {
        trace_outline(cairo, paint, object);
        canvas_set_color(canvas, color, paint->opacity * CLAMP(fill, 0, 1));
        cairo_fill_preserve(cairo);
        cairo_set_line_width(cairo, fmin(zoom, WIDEST_LINE));
        color = (kilim_color){lightened(color.r), lightened(color.g), lightened(color.b), color.a};
    }
    canvas_set_color(canvas, color, paint->opacity * CLAMP(line, 0, 1));
    cairo_stroke(cairo);
}

static void draw_shape(const app_canvas *canvas, const void *user)
{
    const kilim_shape_paint *paint = user;
    const kilim_object_info *object = kilim_object_get_info(paint->object);
    if (object->shape == KILIM_SHAPE_TEXT) {
        draw_text_object(canvas, paint);
        return;
    }
    cairo_t *cairo = canvas->cairo;
    kilim_color color = object->color.a ? object->color : DEFAULT_COLOR;
    if (kilim_properties_find(object->properties, "ldtk:fill_opacity")) {
        draw_ldtk_entity(canvas, paint, object, color);
        return;
    }
    cairo_set_line_width(cairo, LINE_WIDTH);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);

    cairo_save(cairo);
    /* On slanted ground, a diagonal shadow would hide under half of the edges. */
    bool slanted = paint->ground.xy != paint->upright.xy && object->shape != KILIM_SHAPE_POINT;
    cairo_translate(cairo, slanted ? 0 : LINE_WIDTH / 2, slanted ? LINE_WIDTH : LINE_WIDTH / 2);
    canvas_set_color(canvas, SHADOW_COLOR, paint->opacity);
    stroke_outline(cairo, paint, object);
    cairo_restore(cairo);

    /* Tiled fills the pin of a point whatever its class says. */
    if (object->shape == KILIM_SHAPE_POINT || (object->shape != KILIM_SHAPE_POLYLINE && !object->hollow)) {
        canvas_set_color(canvas, color, paint->opacity * FILL_OPACITY);
        trace_outline(cairo, paint, object);
        cairo_fill(cairo);
    }
    canvas_set_color(canvas, color, paint->opacity);
    stroke_outline(cairo, paint, object);
    if (object->shape == KILIM_SHAPE_POINT) {
        trace_pin(cairo, paint, true);
        cairo_fill_preserve(cairo);
        cairo_stroke(cairo);
    }
}

void paint_shape(G_GNUC_UNUSED void *user, const kilim_shape_paint *paint)
{
    canvas_paint(paint->frame, draw_shape, paint);
}

bool parse_color_name(const char *text, kilim_color *color)
{
    PangoColor named;
    if (!pango_color_parse(&named, text)) return false;
    *color = (kilim_color){(uint8_t)(named.red >> 8), (uint8_t)(named.green >> 8), (uint8_t)(named.blue >> 8), 255};
    return true;
}
