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

#endif
