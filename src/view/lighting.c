/* A view's settings of light. */
#include "view/view.h"

bool kilim_view_show_lights(kilim_view *view, bool shown)
{
    if (view) view->lights->is_shown = shown;
    return view != NULL;
}

bool kilim_view_shows_lights(const kilim_view *view)
{
    return view && view->lights->is_shown;
}

bool kilim_view_set_ambient(kilim_view *view, const kilim_color *color)
{
    if (!view) return false;
    view->lights->choice.has_ambient = color != NULL;
    if (color) view->lights->choice.ambient = (kilim_color){color->r, color->g, color->b, 255};
    view->lights->choices++;
    return true;
}

bool kilim_view_set_sun(kilim_view *view, const kilim_sun *sun)
{
    kilim_sun settled = sun ? *sun : (kilim_sun){0};
    if (!view || !kl_sun_settle(&settled)) return false;
    view->lights->choice.has_sun = sun != NULL;
    view->lights->choice.sun = settled;
    view->lights->choices++;
    return true;
}

bool kilim_view_set_hour(kilim_view *view, double hour)
{
    if (!view || !isfinite(hour)) return false;
    view->lights->choice = kl_sky_at_hour(hour);
    view->lights->choices++;
    return true;
}

bool kilim_daylight_at(double hour, kilim_color *ambient, kilim_sun *sun)
{
    if (!isfinite(hour) || !ambient || !sun) return false;
    kl_sky_choice sky = kl_sky_at_hour(hour);
    *ambient = sky.ambient;
    *sun = sky.sun;
    return true;
}

bool kilim_view_set_occluders(kilim_view *view, kilim_collider *collider)
{
    if (!view || (collider && collider->map != view->plan.map)) return false;
    view->lights->occluders.chosen = collider;
    view->lights->is_valid = false;
    return true;
}
