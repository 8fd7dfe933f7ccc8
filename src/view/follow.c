/* Moves that a camera makes by itself: following a target, and shaking. */
#include "base/limits.h"
#include "view/view.h"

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

/* The same on both axes, in map pixels. The dead zone is upright in the frame, so this works in the frame's axes. */
static kilim_point lag_of(const kl_camera *camera, kilim_point from, kilim_point to, kilim_point dead_zone,
                          double half_lives)
{
    const kilim_view_info *info = &camera->info;
    kilim_transform to_frame =
        kl_transform_chain((kilim_transform){.xx = info->zoom.x, .yy = info->zoom.y}, kl_rotation(info->roll));
    kilim_point lag =
        kl_transform_point(&to_frame, (kilim_point){from.x - info->width / 2.0 / info->zoom.x - info->scroll.x,
                                                    from.y - info->height / 2.0 / info->zoom.y - info->scroll.y});
    kilim_point travel = kl_transform_point(&to_frame, (kilim_point){to.x - from.x, to.y - from.y});
    return kl_transform_back(&to_frame,
                             (kilim_point){lag_after(lag.x, travel.x, fmax(dead_zone.x, 0) / 2, half_lives),
                                           lag_after(lag.y, travel.y, fmax(dead_zone.y, 0) / 2, half_lives)});
}

static void follow_along(kl_camera_axis along, double *scroll, int64_t *first_pixel, double from, double to, double lag)
{
    double before = *scroll, half = along.size / 2 / along.zoom;
    if (fabs(to - half - lag - before) * along.zoom > 1e-6) *scroll = to - half - lag;
    int64_t rounded = kl_camera_axis_clamp(along, scroll);
    if (*scroll == before) return;

    /* If camera and target were each rounded to pixels, they would step at different moments and the target would
     * shake. So the camera takes the target's steps, while that keeps it within a pixel of its place and never sends it
     * backwards. */
    kl_axis axis = kl_axis_of(along.zoom, kl_to_fixed(along.origin));
    int64_t pixel = *first_pixel + kl_axis_corner(&axis, kl_to_fixed(to)) - kl_axis_corner(&axis, kl_to_fixed(from));
    double exact = (*scroll - along.origin) * along.zoom;
    if (fabs((double)pixel - exact) >= 1 || !kl_camera_axis_allows(along, pixel)) pixel = rounded;
    if (*scroll > before ? pixel > *first_pixel : pixel < *first_pixel) *first_pixel = pixel;
}

bool kilim_view_follow(kilim_view *view, kilim_point target, const kilim_follow_options *options, double seconds)
{
    kilim_follow_options how = options ? *options : (kilim_follow_options){0};
    if (!view || !(fabs(target.x) <= KL_MAX_COORD && fabs(target.y) <= KL_MAX_COORD && seconds >= 0) ||
        !isfinite(seconds + how.half_life + how.dead_zone.x + how.dead_zone.y))
        return false;
    kl_camera *camera = &view->camera;
    target = kl_camera_project(camera, camera->map, target);
    /* Across a seam the camera goes on into the next repeat, so that neither it nor a parallax layer jumps. */
    target = kl_camera_nearest_repeat(camera, target, camera->is_following ? &camera->followed : NULL);
    kilim_point from = camera->is_following ? camera->followed : target, *scroll = &camera->info.scroll;
    double half_lives = how.half_life > 0 ? seconds / how.half_life : INFINITY;
    kilim_point lag = lag_of(camera, from, target, how.dead_zone, half_lives);
    follow_along(kl_camera_axis_of(camera, false), &scroll->x, &camera->steady.x, from.x, target.x, lag.x);
    follow_along(kl_camera_axis_of(camera, true), &scroll->y, &camera->steady.y, from.y, target.y, lag.y);
    camera->followed = target;
    camera->is_following = true;
    kl_camera_apply_shake(camera);
    return true;
}

/* How far the shake can move the picture now, in map pixels. */
static double shake_left(const kl_camera *camera)
{
    double elapsed = camera->info.time - camera->shake.start;
    if (elapsed < 0 || elapsed >= camera->shake.seconds) return 0;
    return camera->shake.strength * (1 - elapsed / camera->shake.seconds);
}

/* From -1 to 1, starting at 0. It is a triangle and not a sine, so that every machine gives the same pixels. */
static double wave(double cycles)
{
    return 1 - 4 * fabs(cycles + 0.25 - floor(cycles + 0.25) - 0.5);
}

/* At a limit the shake is mirrored inwards. Only where the limits leave no room either way does it pass them. */
static int64_t shaken(kl_camera_axis axis, int64_t pixel, double distance)
{
    int64_t offset = kl_nearest_pixel(distance * axis.zoom);
    bool mirrors = !kl_camera_axis_allows(axis, pixel + offset) && kl_camera_axis_allows(axis, pixel - offset);
    return mirrors ? pixel - offset : pixel + offset;
}

void kl_camera_apply_shake(kl_camera *camera)
{
    const kilim_point hertz = {13.7, 17.3}; /* unrelated to each other and to any frame rate */
    double strength = shake_left(camera), elapsed = camera->info.time - camera->shake.start;
    camera->window = camera->steady;
    if (strength == 0) return;
    camera->window.x = shaken(kl_camera_axis_of(camera, false), camera->steady.x, strength * wave(elapsed * hertz.x));
    camera->window.y = shaken(kl_camera_axis_of(camera, true), camera->steady.y, strength * wave(elapsed * hertz.y));
}

bool kilim_view_shake(kilim_view *view, double strength, double seconds)
{
    if (!view || !(strength >= 0 && strength <= KL_MAX_TILE_SIDE && seconds >= 0 && seconds <= KL_MAX_COORD))
        return false;
    kl_camera *camera = &view->camera;
    if (strength > 0 && strength < shake_left(camera)) return true;
    camera->shake = (kl_shake){strength, camera->info.time, seconds};
    kl_camera_apply_shake(camera);
    return true;
}
