#include "base/limits.h"
#include "scene/projection.h"
#include "view/view.h"

/* One axis of the camera, in pixels of the endless picture. */
typedef struct track {
    double origin, zoom, size;
    double low, high; /* that the frame's first pixel may be */
} track;

static track track_of(double origin, double zoom, int size, double limit, double limit_size)
{
    track t = {origin, zoom, size, (-KL_MAX_COORD - origin) * zoom, (KL_MAX_COORD - origin) * zoom};
    if (limit_size <= 0) return t;
    t.low = (limit - origin) * zoom;
    t.high = t.low + limit_size * zoom - size;
    if (t.high < t.low) t.low = t.high = (t.low + t.high) / 2;
    return t;
}

static bool has_limits(const kilim_view *view)
{
    return view->limits.width > 0 && view->limits.height > 0;
}

static track across(const kilim_view *view)
{
    return track_of(view->desc.pixel_origin.x, view->info.zoom.x, view->info.width, view->limits.x,
                    has_limits(view) ? view->limits.width : 0);
}

static track down(const kilim_view *view)
{
    return track_of(view->desc.pixel_origin.y, view->info.zoom.y, view->info.height, view->limits.y,
                    has_limits(view) ? view->limits.height : 0);
}

static int64_t nearest(double pixel)
{
    return kl_floor(pixel + 0.5);
}

/* Holds `scroll` to the limits, and gives the frame's first pixel. */
static int64_t settle(track t, double *scroll)
{
    double pixel = (*scroll - t.origin) * t.zoom, held = kl_clamp(pixel, t.low, t.high);
    if (held != pixel) *scroll = held / t.zoom + t.origin;
    return nearest(held);
}

void kl_view_settle_camera(kilim_view *view)
{
    view->window = (kl_window){settle(across(view), &view->info.scroll.x), settle(down(view), &view->info.scroll.y),
                               view->info.width, view->info.height};
}

kl_shot kl_view_shot(const kilim_view *view)
{
    const kilim_view_info *info = &view->info;
    return (kl_shot){
        .lens = {.x = kl_axis_of(info->zoom.x, kl_to_fixed(view->desc.pixel_origin.x)),
                 .y = kl_axis_of(info->zoom.y, kl_to_fixed(view->desc.pixel_origin.y)),
                 .filter = info->filter,
                 .ties_follow_image = view->desc.like_tmxrasterizer && info->filter == KILIM_FILTER_NEAREST},
        .center = kl_view_to_picture(view, (kilim_point){info->width / 2.0, info->height / 2.0}),
        .time = info->time,
        .scenery_opacity = info->scenery_opacity,
        .like_tmxrasterizer = view->desc.like_tmxrasterizer,
        .has_shapes = view->desc.paint_shape != NULL};
}

bool kilim_view_scroll_to(kilim_view *view, double x, double y)
{
    if (!view || !isfinite(x) || !isfinite(y)) return false;
    view->info.scroll = (kilim_point){x, y};
    view->is_following = false;
    kl_view_settle_camera(view);
    return true;
}

bool kilim_view_center_on(kilim_view *view, double x, double y)
{
    if (!view || !isfinite(x) || !isfinite(y)) return false;
    const kilim_view_info *info = &view->info;
    kilim_point seen = kl_view_project(view, view->map, (kilim_point){x, y});
    return kilim_view_scroll_to(view, seen.x - info->width / 2.0 / info->zoom.x,
                                seen.y - info->height / 2.0 / info->zoom.y);
}

bool kilim_view_set_rotation(kilim_view *view, int degrees)
{
    if (!view) return false;
    kilim_view_info *info = &view->info;
    int rotation = (degrees % 360 + 360) % 360;
    if (rotation % 90 || (rotation && view->map->info.grid.orientation != KILIM_ISOMETRIC)) return false;
    if (rotation == info->rotation) return true;
    kilim_point middle = {info->scroll.x + info->width / 2.0 / info->zoom.x,
                          info->scroll.y + info->height / 2.0 / info->zoom.y};
    middle = kl_unproject(view->map, kl_view_quarters(view), middle);
    info->rotation = rotation;
    kilim_view_center_on(view, middle.x, middle.y);
    return true;
}

kilim_rect kilim_view_get_bounds(const kilim_view *view, kilim_bounds bounds)
{
    return view ? kl_map_bounds(view->map, bounds, kl_view_quarters(view)) : (kilim_rect){0};
}

bool kilim_view_scroll_by(kilim_view *view, double x, double y)
{
    return view && kilim_view_scroll_to(view, view->info.scroll.x + x, view->info.scroll.y + y);
}

static bool is_zoom(double zoom)
{
    return zoom > 0 && isfinite(zoom);
}

static kilim_point held_zoom(double x, double y)
{
    return (kilim_point){kl_clamp(x, KILIM_ZOOM_MIN, KILIM_ZOOM_MAX), kl_clamp(y, KILIM_ZOOM_MIN, KILIM_ZOOM_MAX)};
}

bool kilim_view_set_zoom_xy(kilim_view *view, double zoom_x, double zoom_y)
{
    if (!view || !is_zoom(zoom_x) || !is_zoom(zoom_y)) return false;
    view->info.zoom = held_zoom(zoom_x, zoom_y);
    kl_view_settle_camera(view);
    return true;
}

bool kilim_view_set_zoom(kilim_view *view, double zoom)
{
    return kilim_view_set_zoom_xy(view, zoom, zoom);
}

bool kilim_view_zoom_about(kilim_view *view, double factor, kilim_point frame_point)
{
    if (!view || !is_zoom(factor) || !isfinite(frame_point.x) || !isfinite(frame_point.y)) return false;
    kilim_view_info *info = &view->info;
    kilim_point fixed = {info->scroll.x + frame_point.x / info->zoom.x, info->scroll.y + frame_point.y / info->zoom.y};
    info->zoom = held_zoom(info->zoom.x * factor, info->zoom.y * factor);
    info->scroll = (kilim_point){fixed.x - frame_point.x / info->zoom.x, fixed.y - frame_point.y / info->zoom.y};
    kl_view_settle_camera(view);
    return true;
}

bool kilim_view_clamp_to(kilim_view *view, kilim_rect limits)
{
    if (!view || !(fabs(limits.x) + fabs(limits.y) + fabs(limits.width) + fabs(limits.height) <= 8 * KL_MAX_COORD))
        return false;
    view->limits = limits;
    kl_view_settle_camera(view);
    return true;
}

/* How far a target is from the middle after it has moved steadily by `travel`, over `half_lives`. This solves the
 * camera's motion instead of stepping it, which is why the frame rate does not matter. */
static double lag_after(double lag, double travel, double slack, double half_lives)
{
    if (!(half_lives < 1e6)) return kl_clamp(lag + travel, -slack, slack);
    if (half_lives < 1e-9) return lag + travel;
    if (travel < 0) return -lag_after(-lag, -travel, slack, half_lives);
    double time = half_lives * log(2), speed = travel / time;
    if (lag < -slack) { /* the target comes back towards the dead zone */
        double until_inside = speed > 0 ? log1p((-slack - lag) / speed) : INFINITY;
        if (until_inside >= time) return -slack + speed + (lag + slack - speed) * exp(-time);
        time -= until_inside;
        lag = -slack;
    }
    if (lag + speed * time <= slack) return lag + speed * time;
    if (lag < slack) {
        time -= (slack - lag) / speed;
        lag = slack;
    }
    return slack + speed + (lag - slack - speed) * exp(-time);
}

static void follow_along(track t, double *scroll, int64_t *first_pixel, double from, double to, double dead_zone,
                         double half_lives)
{
    double before = *scroll, half = t.size / 2 / t.zoom;
    double lag = lag_after(from - half - before, to - from, fmax(dead_zone, 0) / 2 / t.zoom, half_lives);
    if (fabs(to - half - lag - before) * t.zoom > 1e-6) *scroll = to - half - lag;
    int64_t rounded = settle(t, scroll);
    if (*scroll == before) return;

    /* Rounded apart, camera and target would step at different moments and the target would shake. So the camera takes
     * the target's steps, while that keeps it within a pixel of its place and never sends it backwards. */
    kl_axis axis = kl_axis_of(t.zoom, kl_to_fixed(t.origin));
    int64_t pixel = *first_pixel + kl_axis_corner(&axis, kl_to_fixed(to)) - kl_axis_corner(&axis, kl_to_fixed(from));
    double exact = (*scroll - t.origin) * t.zoom;
    if (fabs((double)pixel - exact) >= 1 || pixel < nearest(t.low) || pixel > nearest(t.high)) pixel = rounded;
    if (*scroll > before ? pixel > *first_pixel : pixel < *first_pixel) *first_pixel = pixel;
}

bool kilim_view_follow(kilim_view *view, kilim_point target, const kilim_follow_options *options, double seconds)
{
    kilim_follow_options how = options ? *options : (kilim_follow_options){0};
    if (!view || !(fabs(target.x) <= KL_MAX_COORD && fabs(target.y) <= KL_MAX_COORD && seconds >= 0) ||
        !isfinite(seconds + how.half_life + how.dead_zone.x + how.dead_zone.y))
        return false;
    target = kl_view_project(view, view->map, target);
    kilim_point from = view->is_following ? view->followed : target;
    double half_lives = how.half_life > 0 ? seconds / how.half_life : INFINITY;
    follow_along(across(view), &view->info.scroll.x, &view->window.x, from.x, target.x, how.dead_zone.x, half_lives);
    follow_along(down(view), &view->info.scroll.y, &view->window.y, from.y, target.y, how.dead_zone.y, half_lives);
    view->followed = target;
    view->is_following = true;
    return true;
}
