/* A view's settings, other than where its camera is. */
#include "base/limits.h"
#include "map/build.h"
#include "view/view.h"

const kilim_view_info *kilim_view_get_info(const kilim_view *view)
{
    return view ? &view->camera.info : NULL;
}

bool kilim_view_resize(kilim_view *view, int width, int height)
{
    if (!view || width < 1 || height < 1) return false;
    view->camera.info.width = kl_min(width, KL_MAX_FRAME_SIDE);
    view->camera.info.height = kl_min(height, KL_MAX_FRAME_SIDE);
    kl_camera_settle(&view->camera);
    return true;
}

bool kilim_view_set_filter(kilim_view *view, kilim_filter filter)
{
    if (!view || (unsigned)filter > KILIM_FILTER_SHARP) return false;
    view->camera.info.filter = filter;
    return true;
}

bool kilim_view_set_background(kilim_view *view, kilim_color color)
{
    if (!view) return false;
    view->camera.info.background = color;
    view->camera.has_own_background = true;
    return true;
}

bool kilim_view_set_color(kilim_view *view, kilim_color color)
{
    if (!view) return false;
    view->camera.info.color = color;
    return true;
}

bool kilim_view_set_scenery_opacity(kilim_view *view, double opacity)
{
    if (!view || !isfinite(opacity)) return false;
    view->camera.info.scenery_opacity = kl_clamp(opacity, 0, 1);
    return true;
}

bool kilim_view_set_time(kilim_view *view, double seconds)
{
    if (!view || !isfinite(seconds)) return false;
    view->camera.info.time = seconds;
    kl_camera_apply_shake(&view->camera);
    return true;
}

bool kl_view_has_layer(const kilim_view *view, const kilim_layer *layer)
{
    const kilim_map *map = view->camera.map;
    return kl_layer_is_listed(layer) && (layer->map == map || layer->map->world == map);
}

bool kilim_view_hide_layer(kilim_view *view, const kilim_layer *layer, bool hidden, kilim_error *error)
{
    if (!view || !kl_view_has_layer(view, layer))
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a view can only hide the layers of the map that it shows");
    return kl_plan_hide(&view->plan, layer, hidden) || kl_fail_memory(error);
}

bool kilim_view_hides_layer(const kilim_view *view, const kilim_layer *layer)
{
    return view && kl_view_has_layer(view, layer) && kl_plan_hides(&view->plan, layer);
}

bool kilim_view_set_layer_range(kilim_view *view, const kilim_layer *first, const kilim_layer *end)
{
    if (!view || (first && !kl_view_has_layer(view, first)) || (end && !kl_view_has_layer(view, end))) return false;
    kl_plan_set_range(&view->plan, first, end);
    return true;
}

void kilim_view_invalidate(kilim_view *view)
{
    if (!view) return;
    view->damage.is_known = false;
    view->builder.shape_epoch++;
}
