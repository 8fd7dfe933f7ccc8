/* Where the camera is: scrolling, zooming, turning and clamping. */
#include "base/limits.h"
#include "scene/projection.h"
#include "view/view.h"

kl_camera_axis kl_camera_axis_of(const kl_camera *camera, bool vertical)
{
    const kilim_view_info *info = &camera->info;
    kilim_rect limits = camera->limits;
    kl_camera_axis axis = vertical ? (kl_camera_axis){camera->pixel_origin.y, info->zoom.y, info->height, 0, 0}
                                   : (kl_camera_axis){camera->pixel_origin.x, info->zoom.x, info->width, 0, 0};
    if (limits.width <= 0 || limits.height <= 0) {
        axis.low = (-KL_MAX_COORD - axis.origin) * axis.zoom;
        axis.high = (KL_MAX_COORD - axis.origin) * axis.zoom;
        return axis;
    }
    axis.low = ((vertical ? limits.y : limits.x) - axis.origin) * axis.zoom;
    axis.high = axis.low + (vertical ? limits.height : limits.width) * axis.zoom - axis.size;
    if (info->roll != 0) { /* the rolled frame's corners have to stay inside */
        kl_box box = kl_camera_rolled_box(camera);
        axis.low -= floor(vertical ? box.top : box.left);
        axis.high -= ceil(vertical ? box.bottom : box.right) - axis.size;
    }
    if (axis.high < axis.low) axis.low = axis.high = (axis.low + axis.high) / 2;
    return axis;
}

int64_t kl_camera_axis_clamp(kl_camera_axis axis, double *scroll)
{
    double pixel = (*scroll - axis.origin) * axis.zoom, clamped = kl_clamp(pixel, axis.low, axis.high);
    if (clamped != pixel) *scroll = clamped / axis.zoom + axis.origin;
    return kl_nearest_pixel(clamped);
}

void kl_camera_settle(kl_camera *camera)
{
    kilim_view_info *info = &camera->info;
    camera->steady =
        (kl_window){kl_camera_axis_clamp(kl_camera_axis_of(camera, false), &info->scroll.x),
                    kl_camera_axis_clamp(kl_camera_axis_of(camera, true), &info->scroll.y), info->width, info->height};
    kl_camera_apply_shake(camera);
}

kl_frame_params kl_camera_params(const kl_camera *camera)
{
    const kilim_view_info *info = &camera->info;
    return (kl_frame_params){
        .lens = {.x = kl_axis_of(info->zoom.x, kl_to_fixed(camera->pixel_origin.x)),
                 .y = kl_axis_of(info->zoom.y, kl_to_fixed(camera->pixel_origin.y)),
                 .filter = info->filter,
                 .ties_follow_image = camera->like_tmxrasterizer && info->filter == KILIM_FILTER_NEAREST},
        .center = kl_camera_to_picture(camera, (kilim_point){info->width / 2.0, info->height / 2.0}),
        .time = info->time,
        .scenery_opacity = info->scenery_opacity,
        .like_tmxrasterizer = camera->like_tmxrasterizer};
}

bool kilim_view_scroll_to(kilim_view *view, double x, double y)
{
    if (!view || !isfinite(x) || !isfinite(y)) return false;
    view->camera.info.scroll = (kilim_point){x, y};
    view->camera.is_following = false;
    kl_camera_settle(&view->camera);
    return true;
}

bool kilim_view_center_on(kilim_view *view, double x, double y)
{
    if (!view || !isfinite(x) || !isfinite(y)) return false;
    const kilim_view_info *info = &view->camera.info;
    kilim_point seen = kl_camera_project(&view->camera, view->camera.map, (kilim_point){x, y});
    return kilim_view_scroll_to(view, seen.x - info->width / 2.0 / info->zoom.x,
                                seen.y - info->height / 2.0 / info->zoom.y);
}

/* A clamp to the bounds of the map's grid or layers becomes those bounds as turned. Any other becomes the box around
 * its turned corners. */
static kilim_rect turned_limits(const kl_camera *camera, int quarters)
{
    kilim_rect limits = camera->limits;
    int from = kl_camera_quarters(camera);
    if (limits.width <= 0 || limits.height <= 0) return limits;
    for (kilim_bounds kind = KILIM_BOUNDS_GRID; kind <= KILIM_BOUNDS_LAYERS; kind++) {
        kilim_rect own = kl_map_bounds(camera->map, kind, from);
        if (own.x == limits.x && own.y == limits.y && own.width == limits.width && own.height == limits.height)
            return kl_map_bounds(camera->map, kind, quarters);
    }
    kilim_grid seen = kl_grid_turned(&camera->map->info.grid, from);
    kilim_transform turn = kl_turn_transform(&seen, (quarters - from + 4) % 4);
    kl_box box =
        kl_transform_box(&turn, (kl_box){limits.x, limits.y, limits.x + limits.width, limits.y + limits.height});
    return (kilim_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

bool kilim_view_set_rotation(kilim_view *view, int degrees)
{
    if (!view) return false;
    kilim_view_info *info = &view->camera.info;
    int rotation = (degrees % 360 + 360) % 360;
    if (rotation % 90 || (rotation && view->camera.map->info.grid.orientation != KILIM_ISOMETRIC)) return false;
    if (rotation && kl_wraps(&view->camera.map->wrap)) return false;
    if (rotation == info->rotation) return true;
    kilim_point middle = {info->scroll.x + info->width / 2.0 / info->zoom.x,
                          info->scroll.y + info->height / 2.0 / info->zoom.y};
    middle = kl_unproject(view->camera.map, kl_camera_quarters(&view->camera), middle);
    view->camera.limits = turned_limits(&view->camera, rotation / 90);
    info->rotation = rotation;
    kilim_view_center_on(view, middle.x, middle.y);
    return true;
}

bool kilim_view_set_roll(kilim_view *view, double degrees)
{
    if (!view || !isfinite(degrees)) return false;
    double roll = fmod(fmod(degrees, 360) + 360, 360);
    if (roll == view->camera.info.roll) return true;
    view->camera.info.roll = roll;
    return kilim_view_scroll_by(view, 0, 0); /* which clamps it anew, and does not disturb following */
}

kilim_rect kilim_view_get_bounds(const kilim_view *view, kilim_bounds bounds)
{
    return view ? kl_map_bounds(view->camera.map, bounds, kl_camera_quarters(&view->camera)) : (kilim_rect){0};
}

/* Following may leave the frame up to a pixel from where rounding would put it. A small scroll must keep that offset,
 * or the picture would jump. */
static void nudge(kl_camera_axis axis, double *scroll, int64_t *first_pixel, double distance)
{
    int64_t lead = *first_pixel - kl_camera_axis_clamp(axis, scroll);
    *scroll += distance;
    int64_t rounded = kl_camera_axis_clamp(axis, scroll);
    *first_pixel = kl_camera_axis_allows(axis, rounded + lead) ? rounded + lead : rounded;
}

bool kilim_view_scroll_by(kilim_view *view, double x, double y)
{
    if (!view) return false;
    kl_camera *camera = &view->camera;
    kilim_point *scroll = &camera->info.scroll;
    if (!isfinite(scroll->x + x) || !isfinite(scroll->y + y)) return false;
    nudge(kl_camera_axis_of(camera, false), &scroll->x, &camera->steady.x, x);
    nudge(kl_camera_axis_of(camera, true), &scroll->y, &camera->steady.y, y);
    kl_camera_apply_shake(camera);
    return true;
}

static bool is_zoom(double zoom)
{
    return zoom > 0 && isfinite(zoom);
}

static kilim_point clamped_zoom(double x, double y)
{
    return (kilim_point){kl_clamp(x, KILIM_ZOOM_MIN, KILIM_ZOOM_MAX), kl_clamp(y, KILIM_ZOOM_MIN, KILIM_ZOOM_MAX)};
}

bool kilim_view_set_zoom_xy(kilim_view *view, double zoom_x, double zoom_y)
{
    if (!view || !is_zoom(zoom_x) || !is_zoom(zoom_y)) return false;
    view->camera.info.zoom = clamped_zoom(zoom_x, zoom_y);
    kl_camera_settle(&view->camera);
    return true;
}

bool kilim_view_set_zoom(kilim_view *view, double zoom)
{
    return kilim_view_set_zoom_xy(view, zoom, zoom);
}

bool kilim_view_zoom_about(kilim_view *view, double factor, kilim_point frame_point)
{
    if (!view || !is_zoom(factor) || !isfinite(frame_point.x) || !isfinite(frame_point.y)) return false;
    kilim_view_info *info = &view->camera.info;
    frame_point = kl_camera_unwarp(&view->camera, NULL, frame_point);
    kilim_point fixed = {info->scroll.x + frame_point.x / info->zoom.x, info->scroll.y + frame_point.y / info->zoom.y};
    info->zoom = clamped_zoom(info->zoom.x * factor, info->zoom.y * factor);
    info->scroll = (kilim_point){fixed.x - frame_point.x / info->zoom.x, fixed.y - frame_point.y / info->zoom.y};
    kl_camera_settle(&view->camera);
    return true;
}

bool kilim_view_clamp_to(kilim_view *view, kilim_rect limits)
{
    if (!view || !(fabs(limits.x) + fabs(limits.y) + fabs(limits.width) + fabs(limits.height) <= 8 * KL_MAX_COORD))
        return false;
    view->camera.limits = limits;
    kl_camera_settle(&view->camera);
    return true;
}
