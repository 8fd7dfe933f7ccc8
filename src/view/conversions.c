/* Between the frame, the picture and the map. */
#include "scene/projection.h"
#include "view/view.h"

kilim_point kl_camera_to_picture(const kl_camera *camera, kilim_point frame_point)
{
    return (kilim_point){((double)camera->window.x + frame_point.x) / camera->info.zoom.x + camera->pixel_origin.x,
                         ((double)camera->window.y + frame_point.y) / camera->info.zoom.y + camera->pixel_origin.y};
}

kilim_point kl_camera_to_frame(const kl_camera *camera, kilim_point picture_point)
{
    return (kilim_point){(picture_point.x - camera->pixel_origin.x) * camera->info.zoom.x - (double)camera->window.x,
                         (picture_point.y - camera->pixel_origin.y) * camera->info.zoom.y - (double)camera->window.y};
}

kilim_rect kilim_view_get_area(const kilim_view *view)
{
    if (!view) return (kilim_rect){0};
    const kilim_view_info *info = &view->camera.info;
    kilim_point corner = kl_camera_to_picture(&view->camera, (kilim_point){0});
    return (kilim_rect){corner.x, corner.y, info->width / info->zoom.x, info->height / info->zoom.y};
}

kilim_point kl_camera_project(const kl_camera *camera, const kilim_map *map, kilim_point point)
{
    return kl_project(map, kl_camera_quarters(camera), point, kl_actor_lift(map, &(kl_actor){.feet = point}));
}

kilim_point kl_camera_nearest_repeat(const kl_camera *camera, kilim_point point, const kilim_point *from)
{
    if (!kl_wraps(&camera->map->wrap) || kl_camera_quarters(camera)) return point;
    kilim_point middle =
        kl_camera_to_picture(camera, (kilim_point){camera->info.width / 2.0, camera->info.height / 2.0});
    return kilim_map_nearest_repeat(camera->map, point, from ? *from : middle);
}

kl_fixed_point kl_camera_layer_shift(const kl_camera *camera, const kilim_layer *layer)
{
    if (!layer) return (kl_fixed_point){0};
    kl_frame_params params = kl_camera_params(camera);
    kl_pass pass = kl_pass_of(camera->map, layer);
    return kl_pass_shift(&pass, &params);
}

kilim_point kilim_view_frame_to_layer(const kilim_view *view, const kilim_layer *layer, kilim_point frame_point)
{
    if (!view) return (kilim_point){0};
    kilim_point point = kl_camera_to_picture(&view->camera, frame_point);
    kl_fixed_point shift = kl_camera_layer_shift(&view->camera, layer);
    point = (kilim_point){point.x - kl_from_fixed(shift.x), point.y - kl_from_fixed(shift.y)};
    const kilim_map *map = layer ? layer->map : view->camera.map;
    return kilim_map_wrap_point(map, kl_unproject(map, kl_camera_quarters(&view->camera), point));
}

kilim_point kilim_view_layer_to_frame(const kilim_view *view, const kilim_layer *layer, kilim_point layer_point)
{
    if (!view) return (kilim_point){0};
    kl_fixed_point shift = kl_camera_layer_shift(&view->camera, layer);
    kilim_point point = kl_camera_project(&view->camera, layer ? layer->map : view->camera.map, layer_point);
    point = (kilim_point){point.x + kl_from_fixed(shift.x), point.y + kl_from_fixed(shift.y)};
    return kl_camera_to_frame(&view->camera, kl_camera_nearest_repeat(&view->camera, point, NULL));
}

kilim_point kilim_view_frame_to_map(const kilim_view *view, kilim_point frame_point)
{
    return kilim_view_frame_to_layer(view, NULL, frame_point);
}

kilim_point kilim_view_map_to_frame(const kilim_view *view, kilim_point map_point)
{
    return kilim_view_layer_to_frame(view, NULL, map_point);
}
