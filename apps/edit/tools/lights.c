#include "edit/tools/lights.h"

#include "edit/document/known_properties.h"
#include "edit/tools/geometry.h"

#include <math.h>

enum {
    USUAL_RADIUS = 128,
    LARGEST_RADIUS = 4096
};

double light_radius(const kilim_object *object)
{
    const kilim_properties *properties = kilim_object_get_info(object)->properties;
    if (!kilim_properties_find(properties, LIGHT_PROPERTY)) return 0;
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

static kilim_point middle_of_pool(const app_editor *editor, const kilim_object *object)
{
    return to_frame(editor->view, kilim_object_get_info(object)->layer, kilim_object_get_position(object));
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
                               .number = CLAMP(radius, 1, LARGEST_RADIUS)};
    return kilim_edit_set_property(editor->document.history, (kilim_property_owner){.object = object}, &property,
                                   &editor->error);
}
