/* Objects that are lights, and the map's own light. */
#ifndef APPS_EDIT_TOOLS_LIGHTS_H
#define APPS_EDIT_TOOLS_LIGHTS_H

#include "edit/tools/editor.h"

/* In map pixels; 0 for an object that is no light. */
double light_radius(const kilim_object *object);

/* The box round the ellipse that it lights, in frame pixels. */
kilim_rect light_pool(const app_editor *editor, const kilim_object *object);

/* Within the open step: sets its radius so that its light ends at that point of the frame. */
bool light_reach_to(app_editor *editor, kilim_object *object, kilim_point point);

/* The overlay marks such a light, which no pin could do in the dark. */
static inline bool is_point_light(const kilim_object_info *info)
{
    return info->shape == KILIM_SHAPE_POINT && kilim_properties_find(info->properties, KILIM_LIGHT_PROPERTY);
}

void lights_draw_marks(const app_editor *editor, cairo_t *cairo);

/* Within the open step: gives the map the ambient colour and the sun of that time of day. */
bool set_hour(app_editor *editor, double hour);

/* The quarter of an hour whose light is most like the map's, and of equals the nearest to `usual`. */
double find_hour(const kilim_map *map, double usual);

#endif
