/* Between the frame, the picture and the map. */
#include "scene/projection.h"
#include "view/view.h"

kilim_point kl_view_to_picture(const kilim_view *view, kilim_point frame_point)
{
    return (kilim_point){((double)view->window.x + frame_point.x) / view->info.zoom.x + view->desc.pixel_origin.x,
                         ((double)view->window.y + frame_point.y) / view->info.zoom.y + view->desc.pixel_origin.y};
}

kilim_point kl_view_to_frame(const kilim_view *view, kilim_point picture_point)
{
    return (kilim_point){(picture_point.x - view->desc.pixel_origin.x) * view->info.zoom.x - (double)view->window.x,
                         (picture_point.y - view->desc.pixel_origin.y) * view->info.zoom.y - (double)view->window.y};
}

kilim_point kl_view_project(const kilim_view *view, const kilim_map *map, kilim_point point)
{
    return kl_project(map, kl_view_quarters(view), point, kl_spot_lift(map, &(kl_spot){.feet = point}));
}

kl_shift kl_view_layer_shift(const kilim_view *view, const kilim_layer *layer)
{
    if (!layer) return (kl_shift){0};
    kl_shot shot = kl_view_shot(view);
    kl_pass pass = kl_pass_of(view->map, layer);
    return kl_pass_shift(&pass, &shot);
}

kilim_point kilim_view_frame_to_layer(const kilim_view *view, const kilim_layer *layer, kilim_point frame_point)
{
    if (!view) return (kilim_point){0};
    kilim_point point = kl_view_to_picture(view, frame_point);
    kl_shift shift = kl_view_layer_shift(view, layer);
    point = (kilim_point){point.x - kl_from_fixed(shift.x), point.y - kl_from_fixed(shift.y)};
    return kl_unproject(layer ? layer->map : view->map, kl_view_quarters(view), point);
}

kilim_point kilim_view_layer_to_frame(const kilim_view *view, const kilim_layer *layer, kilim_point layer_point)
{
    if (!view) return (kilim_point){0};
    kl_shift shift = kl_view_layer_shift(view, layer);
    kilim_point point = kl_view_project(view, layer ? layer->map : view->map, layer_point);
    return kl_view_to_frame(view, (kilim_point){point.x + kl_from_fixed(shift.x), point.y + kl_from_fixed(shift.y)});
}

kilim_point kilim_view_frame_to_map(const kilim_view *view, kilim_point frame_point)
{
    return kilim_view_frame_to_layer(view, NULL, frame_point);
}

kilim_point kilim_view_map_to_frame(const kilim_view *view, kilim_point map_point)
{
    return kilim_view_layer_to_frame(view, NULL, map_point);
}
