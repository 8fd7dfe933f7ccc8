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

kl_box kl_camera_rolled_box(const kl_camera *camera)
{
    kl_warper roller = kl_roller_of(camera);
    kilim_point middle = roller.middle;
    kl_box frame = kl_box_moved((kl_box){0, 0, camera->info.width, camera->info.height}, -middle.x, -middle.y);
    return kl_box_moved(kl_transform_box(&roller.turn, frame), middle.x, middle.y);
}

kl_box kl_camera_seen_box(const kl_camera *camera)
{
    kl_box box = kl_camera_rolled_box(camera), whole = kl_box_rounded_outward(box);
    kilim_area stage = {(int)whole.left, (int)whole.top, (int)(whole.right - whole.left),
                        (int)(whole.bottom - whole.top)};
    for (size_t i = 0; i < camera->warps.count; i++) {
        kl_warper warper = kl_warper_of(camera, &camera->warps.items[i]);
        box = kl_box_union(box, kl_warper_box(&warper, stage));
    }
    kilim_point from = kl_camera_to_picture(camera, (kilim_point){box.left, box.top});
    kilim_point to = kl_camera_to_picture(camera, (kilim_point){box.right, box.bottom});
    return (kl_box){from.x, from.y, to.x, to.y};
}

kilim_point kl_camera_unwarp(const kl_camera *camera, const kl_warp *warp, kilim_point frame_point)
{
    if (camera->info.roll != 0) {
        kl_warper roller = kl_roller_of(camera);
        frame_point = kl_warper_to_plain(&roller, frame_point);
    }
    if (!warp) return frame_point;
    kl_warper warper = kl_warper_of(camera, warp);
    return kl_warper_to_plain(&warper, frame_point);
}

kilim_rect kilim_view_get_area(const kilim_view *view)
{
    if (!view) return (kilim_rect){0};
    if (kl_is_warped(&view->camera)) {
        kl_box box = kl_camera_seen_box(&view->camera);
        return (kilim_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
    }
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

/* From the plain frame to a layer's pixels, and back. */
static kilim_point plain_to_layer(const kl_camera *camera, const kilim_layer *layer, kilim_point plain)
{
    kilim_point point = kl_camera_to_picture(camera, plain);
    kl_fixed_point shift = kl_camera_layer_shift(camera, layer);
    point = (kilim_point){point.x - kl_from_fixed(shift.x), point.y - kl_from_fixed(shift.y)};
    const kilim_map *map = layer ? layer->map : camera->map;
    return kilim_map_wrap_point(map, kl_unproject(map, kl_camera_quarters(camera), point));
}

static kilim_point layer_to_plain(const kl_camera *camera, const kilim_layer *layer, kilim_point layer_point)
{
    kl_fixed_point shift = kl_camera_layer_shift(camera, layer);
    kilim_point point = kl_camera_project(camera, layer ? layer->map : camera->map, layer_point);
    point = (kilim_point){point.x + kl_from_fixed(shift.x), point.y + kl_from_fixed(shift.y)};
    return kl_camera_to_frame(camera, kl_camera_nearest_repeat(camera, point, NULL));
}

/* Where a layer's point is on the stage, and its size there. False where its warp does not show it. */
static bool layer_to_stage(const kl_camera *camera, const kilim_layer *layer, kilim_point *point, double *scale)
{
    *point = layer_to_plain(camera, layer, *point);
    *scale = 1;
    const kl_warp *warp = kl_camera_find_warp(camera, layer);
    if (!warp) return true;
    kl_warper warper = kl_warper_of(camera, warp);
    return kl_warper_from_plain(&warper, *point, point, scale);
}

kilim_point kilim_view_frame_to_layer(const kilim_view *view, const kilim_layer *layer, kilim_point frame_point)
{
    if (!view) return (kilim_point){0};
    const kl_camera *camera = &view->camera;
    return plain_to_layer(camera, layer, kl_camera_unwarp(camera, kl_camera_find_warp(camera, layer), frame_point));
}

kilim_point kilim_view_layer_to_frame(const kilim_view *view, const kilim_layer *layer, kilim_point layer_point)
{
    if (!view) return (kilim_point){0};
    kilim_point point = layer_point;
    double scale;
    layer_to_stage(&view->camera, layer, &point, &scale);
    if (view->camera.info.roll == 0) return point;
    kl_warper roller = kl_roller_of(&view->camera);
    kl_warper_from_plain(&roller, point, &point, &scale);
    return point;
}

bool kilim_view_stand_on(const kilim_view *view, const kilim_layer *floor, const kilim_layer *layer,
                         kilim_sprite_desc *desc)
{
    if (!view || !layer || !desc || kl_camera_find_warp(&view->camera, layer)) return false;
    kilim_point point = desc->position;
    double scale;
    if (!layer_to_stage(&view->camera, floor, &point, &scale)) return false;
    desc->position = plain_to_layer(&view->camera, layer, point);
    desc->scale = (kilim_point){(desc->scale.x == 0 ? 1 : desc->scale.x) * scale,
                                (desc->scale.y == 0 ? 1 : desc->scale.y) * scale};
    desc->elevation *= scale;
    return true;
}

kilim_point kilim_view_frame_to_map(const kilim_view *view, kilim_point frame_point)
{
    return kilim_view_frame_to_layer(view, NULL, frame_point);
}

kilim_point kilim_view_map_to_frame(const kilim_view *view, kilim_point map_point)
{
    return kilim_view_layer_to_frame(view, NULL, map_point);
}
