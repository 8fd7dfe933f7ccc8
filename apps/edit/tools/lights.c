#include "edit/tools/lights.h"

#include "edit/document/known_properties.h"
#include "edit/tools/geometry.h"

#include <math.h>
#include <stdlib.h>

enum {
    USUAL_RADIUS = 128,
    MARK_RADIUS = 4, /* window units */
    MOST_MARKS = 2000
};

double light_radius(const kilim_object *object)
{
    const kilim_properties *properties = kilim_object_get_info(object)->properties;
    if (!kilim_properties_find(properties, KILIM_LIGHT_PROPERTY)) return 0;
    return kilim_properties_get_float(properties, LIGHT_RADIUS_PROPERTY, USUAL_RADIUS);
}

/* Frame pixels for each map pixel of a radius, across and down. */
static kilim_point pool_scale(const app_editor *editor)
{
    const kilim_grid *grid = editor_grid(editor);
    double zoom = kilim_view_get_info(editor->view)->zoom.x;
    return (kilim_point){zoom,
                         grid->orientation == KILIM_ISOMETRIC ? zoom * grid->tile_height / grid->tile_width : zoom};
}

/* A light lies in the middle of its object; on an isometric map, that of a tile lies in the middle of its base. */
static kilim_point middle_of_pool(const app_editor *editor, const kilim_object *object)
{
    const kilim_object_info *info = kilim_object_get_info(object);
    const kilim_grid *grid = editor_grid(editor);
    kilim_point offset = {kilim_properties_get_float(info->properties, "kilim:light_x", 0),
                          kilim_properties_get_float(info->properties, "kilim:light_y", 0)};
    offset =
        transformed(rotation_by(info->rotation), (kilim_point){info->flips & KILIM_CELL_FLIP_X ? -offset.x : offset.x,
                                                               info->flips & KILIM_CELL_FLIP_Y ? -offset.y : offset.y});
    kilim_point middle = kilim_object_get_position(object);
    if (info->tile && grid->orientation == KILIM_ISOMETRIC) {
        middle.y -= grid->tile_height / 2.0;
    } else if (info->shape != KILIM_SHAPE_POINT) {
        app_outline outline = object_outline(editor->view, grid, object);
        kilim_rect box = outline_bounds(&outline);
        middle = from_frame(editor->view, info->layer, (kilim_point){box.x + box.width / 2, box.y + box.height / 2});
    }
    return to_frame(editor->view, info->layer, (kilim_point){middle.x + offset.x, middle.y + offset.y});
}

kilim_rect light_pool(const app_editor *editor, const kilim_object *object)
{
    kilim_point middle = middle_of_pool(editor, object), scale = pool_scale(editor);
    kilim_point radius = {light_radius(object) * scale.x, light_radius(object) * scale.y};
    return (kilim_rect){middle.x - radius.x, middle.y - radius.y, 2 * radius.x, 2 * radius.y};
}

bool light_reach_to(app_editor *editor, kilim_object *object, kilim_point point)
{
    kilim_point middle = middle_of_pool(editor, object), scale = pool_scale(editor);
    double radius = round(hypot((point.x - middle.x) / scale.x, (point.y - middle.y) / scale.y));
    kilim_property property = {LIGHT_RADIUS_PROPERTY, .type = KILIM_PROPERTY_FLOAT,
                               .number = CLAMP(radius, 1, KILIM_LIGHT_RADIUS_MAX)};
    return kilim_edit_set_property(editor->document.history, (kilim_property_owner){.object = object}, &property,
                                   &editor->error);
}

static void draw_mark(const app_editor *editor, cairo_t *cairo, kilim_point at, kilim_color color)
{
    double radius = MARK_RADIUS * editor->scale;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, at.x, at.y, radius / 2, 0, 2 * G_PI);
    for (int degrees = 0; degrees < 360; degrees += 45) {
        kilim_point ray = transformed(rotation_by(degrees), (kilim_point){radius, 0});
        cairo_move_to(cairo, at.x + 1.3 * ray.x, at.y + 1.3 * ray.y);
        cairo_line_to(cairo, at.x + 2 * ray.x, at.y + 2 * ray.y);
    }
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.5);
    cairo_set_line_width(cairo, 3.0 * editor->scale);
    cairo_stroke_preserve(cairo);
    cairo_set_source_rgb(cairo, (color.r + 255) / 510.0, (color.g + 255) / 510.0, (color.b + 255) / 510.0);
    cairo_set_line_width(cairo, 1.4 * editor->scale);
    cairo_stroke(cairo);
}

void lights_draw_marks(const app_editor *editor, cairo_t *cairo)
{
    const kilim_view_info *view = kilim_view_get_info(editor->view);
    int count = 0;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(editor->document.map, layer));) {
        if (!layer_shows(layer)) continue;
        for (kilim_object *object = NULL; count < MOST_MARKS && (object = kilim_layer_next_object(layer, object));) {
            const kilim_object_info *info = kilim_object_get_info(object);
            if (!info->visible || !is_point_light(info)) continue;
            kilim_point at = to_frame(editor->view, layer, kilim_object_get_position(object));
            if (!rects_overlap((kilim_rect){at.x, at.y, 0, 0}, (kilim_rect){0, 0, view->width, view->height})) continue;
            draw_mark(editor, cairo, at, kilim_properties_find(info->properties, KILIM_LIGHT_PROPERTY)->color);
            count++;
        }
    }
}

bool set_hour(app_editor *editor, double hour)
{
    kilim_color ambient;
    kilim_sun sun;
    kilim_daylight_at(hour, &ambient, &sun);
    const kilim_property all[] = {
        {KILIM_AMBIENT_PROPERTY, .type = KILIM_PROPERTY_COLOR, .color = ambient},
        {KILIM_SUN_PROPERTY, .type = KILIM_PROPERTY_COLOR, .color = sun.color},
        {KILIM_SUN_DIRECTION_PROPERTY, .type = KILIM_PROPERTY_FLOAT, .number = round(sun.direction)},
        {KILIM_SUN_ELEVATION_PROPERTY, .type = KILIM_PROPERTY_FLOAT, .number = round(sun.elevation)},
    };
    kilim_history *history = editor->document.history;
    bool done = true;
    for (size_t i = 0; done && i < G_N_ELEMENTS(all); i++)
        done = i && !sun.color.a
                   ? kilim_edit_remove_property(history, (kilim_property_owner){0}, all[i].name, &editor->error)
                   : kilim_edit_set_property(history, (kilim_property_owner){0}, &all[i], &editor->error);
    return done;
}

static kilim_color color_of(const kilim_map *map, const char *name)
{
    const kilim_property *property = kilim_properties_find(kilim_map_get_info(map)->properties, name);
    return property ? property->color : (kilim_color){0};
}

static int difference(kilim_color a, kilim_color b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

double find_hour(const kilim_map *map, double usual)
{
    kilim_color own_ambient = color_of(map, KILIM_AMBIENT_PROPERTY), own_sun = color_of(map, KILIM_SUN_PROPERTY);
    if (!own_ambient.a) return 12;
    double direction = kilim_properties_get_float(kilim_map_get_info(map)->properties, KILIM_SUN_DIRECTION_PROPERTY, 0);
    double best = usual, least = INFINITY;
    for (int quarter = 24 * 4; quarter >= 0; quarter--) { /* from the evening, which is the likelier */
        kilim_color ambient;
        kilim_sun sun;
        kilim_daylight_at(quarter / 4.0, &ambient, &sun);
        double miss = difference(ambient, own_ambient) + difference(sun.color, own_sun) +
                      (own_sun.a ? fabs(round(sun.direction) - direction) / 4 : 0) + fabs(quarter / 4.0 - usual) / 100;
        if (miss >= least) continue;
        least = miss;
        best = quarter / 4.0;
    }
    return best;
}
