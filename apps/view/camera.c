#include "view/camera.h"

#include <math.h>

#define EASING_SECONDS 0.07 /* in which a gap shrinks to 1/e */
#define RESTING_SPEED 1.0   /* window pixels a second */
#define RESTING_LEVEL_GAP 1e-4
#define RESTING_ROLL_GAP 0.02 /* degrees */
#define NEAREST_LEVEL 6.0
#define FARTHEST_LEVEL (-16.0)
#define SMALLEST_MAP_SIDE 64.0 /* window pixels: zooming out ends here */

static double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

/* Along the window's axes. */
static void move_center(app_camera *camera, double right, double down)
{
    const kilim_rect *bounds = &camera->bounds;
    double radians = camera->roll * acos(-1) / 180, cosine = cos(radians), sine = sin(radians);
    double x = right * cosine + down * sine, y = down * cosine - right * sine;
    camera->center.x = clamp(camera->center.x + x, bounds->x, bounds->x + bounds->width);
    camera->center.y = clamp(camera->center.y + y, bounds->y, bounds->y + bounds->height);
}

app_camera camera_at_rest(kilim_rect bounds)
{
    return (app_camera){.bounds = bounds, .center = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2}};
}

double camera_zoom(const app_camera *camera)
{
    return exp2(camera->level);
}

static kilim_point half_of(const kilim_view_info *view)
{
    return (kilim_point){view->width / 2.0 / view->zoom.x, view->height / 2.0 / view->zoom.y};
}

void camera_aim(const app_camera *camera, kilim_view *view)
{
    kilim_view_set_zoom(view, camera_zoom(camera));
    kilim_view_set_roll(view, camera->roll);
    kilim_point half = half_of(kilim_view_get_info(view));
    kilim_view_scroll_to(view, camera->center.x - half.x, camera->center.y - half.y);
}

void camera_turn(app_camera *camera, kilim_view *view, int degrees)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    camera_aim(camera, view);
    if (!kilim_view_set_rotation(view, info->rotation + degrees)) return;
    camera->bounds = kilim_view_get_bounds(view, KILIM_BOUNDS_LAYERS);
    camera->center = (kilim_point){info->scroll.x + half_of(info).x, info->scroll.y + half_of(info).y};
}

void camera_pan(app_camera *camera, kilim_point distance)
{
    move_center(camera, distance.x / camera_zoom(camera), distance.y / camera_zoom(camera));
}

void camera_roll_by(app_camera *camera, double degrees)
{
    camera->target_roll += degrees;
}

void camera_zoom_to(app_camera *camera, double level, kilim_point pivot)
{
    double side = fmax(fmax(camera->bounds.width, camera->bounds.height), SMALLEST_MAP_SIDE);
    double farthest = fmax(floor(log2(SMALLEST_MAP_SIDE / side)), FARTHEST_LEVEL);
    camera->target_level = clamp(level, farthest, NEAREST_LEVEL);
    camera->pivot = pivot;
}

/* Eases `*velocity` and returns the distance gone: the exact integral, so many short steps equal one long one. */
static double travel(double *velocity, double wanted, double seconds)
{
    double gap = *velocity - wanted, left = exp(-seconds / EASING_SECONDS);
    *velocity = wanted + gap * left;
    return wanted * seconds + gap * EASING_SECONDS * (1 - left);
}

static bool advance_scroll(app_camera *camera, kilim_point wanted, double seconds)
{
    kilim_point *velocity = &camera->velocity;
    camera_pan(camera, (kilim_point){travel(&velocity->x, wanted.x, seconds), travel(&velocity->y, wanted.y, seconds)});
    if (wanted.x != 0 || wanted.y != 0 || hypot(velocity->x, velocity->y) > RESTING_SPEED) return true;
    *velocity = (kilim_point){0};
    return false;
}

static bool advance_zoom(app_camera *camera, double seconds)
{
    double before = camera_zoom(camera);
    double gap = (camera->level - camera->target_level) * exp(-seconds / EASING_SECONDS);
    bool moving = fabs(gap) > RESTING_LEVEL_GAP;
    camera->level = camera->target_level + (moving ? gap : 0);
    double shift = 1 / before - 1 / camera_zoom(camera);
    move_center(camera, camera->pivot.x * shift, camera->pivot.y * shift);
    return moving;
}

static bool advance_roll(app_camera *camera, double seconds)
{
    double gap = (camera->roll - camera->target_roll) * exp(-seconds / EASING_SECONDS);
    bool moving = fabs(gap) > RESTING_ROLL_GAP;
    camera->roll = camera->target_roll + (moving ? gap : 0);
    return moving;
}

bool camera_advance(app_camera *camera, kilim_point wanted, double seconds)
{
    bool scrolling = advance_scroll(camera, wanted, seconds);
    bool rolling = advance_roll(camera, seconds);
    return advance_zoom(camera, seconds) || scrolling || rolling;
}
