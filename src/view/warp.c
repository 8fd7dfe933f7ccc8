#include "raster/sampling.h"
#include "view/camera.h"

#include <stdlib.h>

enum {
    /* In the picture's pixels. With its margins, a picture then fits in a texture of 4096, unless the frame is large.
     */
    LEAST_REACH = 2040,
    WINDOW_STEP = 64, /* sizes are rounded up to this, so that a turning view seldom needs a new buffer or texture */
    HALVINGS = 48
};

/* What one row shows: a line through the plain frame. */
typedef struct line {
    kilim_point center; /* shown at the warper's `middle.x` */
    kilim_point step;
    double opacity;
} line;

static double length_of(double x, double y)
{
    return sqrt(x * x + y * y); /* unlike hypot, the same on every machine */
}

static kl_warper plain_warper(const kl_camera *camera, kl_warp_kind kind)
{
    const kilim_view_info *info = &camera->info;
    return (kl_warper){kind,
                       .filter = info->filter,
                       .middle = {info->width / 2.0, info->height / 2.0},
                       .zoom = info->zoom,
                       .scale = {1, 1},
                       .base_x = camera->window.x,
                       .base_y = camera->window.y};
}

kl_warper kl_roller_of(const kl_camera *camera)
{
    kl_warper roller = plain_warper(camera, KL_WARP_ROLL);
    /* About the corner of a pixel, a roll by right angles moves whole pixels, and so blurs nothing. */
    roller.middle = (kilim_point){floor(roller.middle.x), floor(roller.middle.y)};
    roller.turn = kl_rotation(-camera->info.roll);
    return roller;
}

kilim_area kl_camera_stage(const kl_camera *camera)
{
    kilim_area frame = {0, 0, camera->info.width, camera->info.height};
    if (camera->info.roll == 0) return frame;
    kl_warper roller = kl_roller_of(camera);
    kl_window window = kl_warper_window(&roller, frame);
    return (kilim_area){(int)(window.x - roller.base_x), (int)(window.y - roller.base_y), window.width, window.height};
}

/* Rows that shrink the picture read far more of it than a frame holds. Drawing that enlarged would add no detail. */
static void draw_at_zoom_1(kl_warper *w)
{
    w->scale = (kilim_point){fmin(1 / w->zoom.x, 1), fmin(1 / w->zoom.y, 1)};
    w->zoom = (kilim_point){fmin(w->zoom.x, 1), fmin(w->zoom.y, 1)};
    kilim_point corner = {(double)w->base_x * w->scale.x, (double)w->base_y * w->scale.y};
    w->base_x = kl_floor(corner.x);
    w->base_y = kl_floor(corner.y);
    w->offset = (kilim_point){corner.x - (double)w->base_x, corner.y - (double)w->base_y};
}

static void set_ripple(kl_warper *w, const kl_camera *camera)
{
    const kilim_ripple *ripple = &w->warp->ripple;
    /* Zoomed far in, the picture would be mostly margins. */
    w->ripple.amplitude =
        (kilim_point){kl_clamp(ripple->amplitude.x * w->zoom.x, -LEAST_REACH / 2.0, LEAST_REACH / 2.0),
                      kl_clamp(ripple->amplitude.y * w->zoom.y, -LEAST_REACH / 2.0, LEAST_REACH / 2.0)};
    w->ripple.cycles_per_row = 1 / (ripple->wavelength * w->zoom.y);
    w->ripple.phase = -fmod(camera->info.time, ripple->period) / ripple->period +
                      fmod(camera->pixel_origin.y, ripple->wavelength) / ripple->wavelength;
}

static void set_floor(kl_warper *w, const kilim_view_info *info)
{
    const kilim_perspective *perspective = &w->warp->perspective;
    kilim_transform half_field = kl_rotation(perspective->field_of_view / 2);
    double eye = w->middle.x * half_field.xx / half_field.yx;
    /* At a distance d past the focus, a row's end is side * (1 + d / eye) from the middle line. Solve for the d at
     * which that end is at the reach. */
    double side = w->half.x, slope = side / eye, reach = w->reach / fmax(w->scale.x, w->scale.y);
    double a = 1 + slope * slope, furthest = (sqrt(a * reach * reach - side * side) - side * slope) / a;
    w->turn = kl_rotation(perspective->heading);
    w->floor.horizon = perspective->horizon * info->height;
    w->floor.focus = perspective->focus * info->height;
    w->floor.eye = eye;
    w->floor.end = fmin(perspective->distance * info->zoom.y, furthest);
    w->floor.fade = perspective->fade * w->floor.end;
}

kl_warper kl_warper_of(const kl_camera *camera, const kl_warp *warp)
{
    const kilim_view_info *info = &camera->info;
    kl_warper w = plain_warper(camera, warp->kind);
    w.warp = warp;
    if (!warp->only_shifts) draw_at_zoom_1(&w);
    double diagonal = length_of(info->width, info->height);
    /* This holds for any roll, so that a floor's end does not move as the view rolls. */
    double radius = diagonal / 2 + WINDOW_STEP + 2;
    w.half = info->roll == 0 ? w.middle : (kilim_point){radius, radius};
    w.reach = fmax(LEAST_REACH, diagonal * fmax(w.scale.x, w.scale.y));
    if (warp->kind == KL_WARP_RIPPLE) set_ripple(&w, camera);
    if (warp->kind == KL_WARP_PERSPECTIVE) set_floor(&w, info);
    return w;
}

static kilim_point turned_from_middle(const kl_warper *w, double x, double y)
{
    kilim_point turned = kl_transform_point(&w->turn, (kilim_point){x, y});
    return (kilim_point){w->middle.x + turned.x, w->middle.y + turned.y};
}

static line ripple_line(const kl_warper *w, double y)
{
    double cycles = ((double)w->base_y + y) * w->ripple.cycles_per_row + w->ripple.phase;
    double wave = kl_rotation(360 * (cycles - floor(cycles))).yx;
    return (line){{w->middle.x + w->ripple.amplitude.x * wave, y + w->ripple.amplitude.y * wave}, {1, 0}, 1};
}

/* The row at which the floor ends. */
static double far_row(const kl_warper *w)
{
    return w->floor.horizon + (w->floor.focus - w->floor.horizon) / (1 + w->floor.end / w->floor.eye);
}

static line floor_line(const kl_warper *w, double y)
{
    /* How many times as far from the eye as the focus this row is. Things there look that many times smaller. */
    double depth = (w->floor.focus - w->floor.horizon) / (fmax(y, far_row(w)) - w->floor.horizon);
    double ahead = w->floor.eye * (depth - 1);
    double opacity = w->floor.fade > 0 ? kl_clamp((w->floor.end - ahead) / w->floor.fade, 0, 1) : 1;
    return (line){
        turned_from_middle(w, 0, -ahead), {w->turn.xx * depth, w->turn.yx * depth}, y < far_row(w) ? 0 : opacity};
}

static bool is_within_reach(const kl_warper *w, const line *l, double x)
{
    return length_of((l->center.x + x * l->step.x - w->middle.x) * w->scale.x,
                     (l->center.y + x * l->step.y - w->middle.y) * w->scale.y) <= w->reach;
}

static line table_line(const kl_warper *w, double y)
{
    int64_t count = (int64_t)w->warp->table.count, index = kl_floor(kl_clamp(y, -1e15, 1e15)) % count;
    const kilim_row_transform *row = &w->warp->table.items[index < 0 ? index + count : index];
    line l = {{w->middle.x + row->shift.x, y + row->shift.y}, row->step, 1 - row->fade};
    if (!is_within_reach(w, &l, -w->half.x) || !is_within_reach(w, &l, w->half.x)) l.opacity = 0;
    return l;
}

static line line_at(const kl_warper *w, double y)
{
    if (w->kind == KL_WARP_RIPPLE) return ripple_line(w, y);
    if (w->kind == KL_WARP_PERSPECTIVE) return floor_line(w, y);
    if (w->kind == KL_WARP_TABLE) return table_line(w, y);
    return (line){turned_from_middle(w, 0, y - w->middle.y), {w->turn.xx, w->turn.yx}, 1};
}

kilim_point kl_warper_to_plain(const kl_warper *warper, kilim_point point)
{
    if (!isfinite(point.x + point.y)) return point;
    line l = line_at(warper, point.y);
    double x = point.x - warper->middle.x;
    return (kilim_point){l.center.x + x * l.step.x, l.center.y + x * l.step.y};
}

/* A row that shows a row of the picture is within the amplitude of it, and halving that range finds one. */
static double ripple_row_of(const kl_warper *w, double plain_y)
{
    double low = plain_y - fabs(w->ripple.amplitude.y), high = plain_y + fabs(w->ripple.amplitude.y);
    for (int i = 0; i < HALVINGS && low < high; i++) {
        double middle = (low + high) / 2;
        *(ripple_line(w, middle).center.y < plain_y ? &low : &high) = middle;
    }
    return high;
}

/* The middle of the stage's row whose line passes nearest to a point, moved by what is left if the line is level. */
static double table_row_of(const kl_warper *w, kilim_point plain)
{
    double best = plain.y, least = INFINITY, half = w->half.y;
    for (int y = (int)floor(w->middle.y - half); y < w->middle.y + half; y++) {
        line l = table_line(w, y + 0.5);
        double off =
            ((plain.y - l.center.y) * l.step.x - (plain.x - l.center.x) * l.step.y) / length_of(l.step.x, l.step.y);
        if (l.opacity == 0 || fabs(off) >= least) continue;
        least = fabs(off);
        best = y + 0.5 + (l.step.y == 0 ? kl_clamp(plain.y - l.center.y, -0.5, 0.499) : 0);
    }
    /* Rows that only shift go on past the stage, so a point out of view stays out of view. */
    return least > 1 && w->warp->only_shifts && fabs(plain.y - w->middle.y) > half ? plain.y : best;
}

bool kl_warper_from_plain(const kl_warper *warper, kilim_point plain, kilim_point *point, double *scale)
{
    const kl_warper *w = warper;
    *point = plain;
    *scale = 1;
    if (!isfinite(plain.x + plain.y)) return false;
    if (w->kind == KL_WARP_RIPPLE || w->kind == KL_WARP_TABLE) {
        point->y = w->kind == KL_WARP_RIPPLE ? ripple_row_of(w, plain.y) : table_row_of(w, plain);
        line l = line_at(w, point->y);
        *scale = 1 / length_of(l.step.x, l.step.y);
        point->x =
            w->middle.x + ((plain.x - l.center.x) * l.step.x + (plain.y - l.center.y) * l.step.y) * *scale * *scale;
        return l.opacity > 0;
    }
    kilim_point seen = kl_transform_back(&w->turn, (kilim_point){plain.x - w->middle.x, plain.y - w->middle.y});
    *point = (kilim_point){w->middle.x + seen.x, w->middle.y + seen.y};
    if (w->kind == KL_WARP_ROLL) return true;
    const double least_depth = 1.0 / 64;
    double depth = 1 - seen.y / w->floor.eye;
    *scale = 1 / fmax(depth, least_depth);
    *point =
        (kilim_point){w->middle.x + seen.x * *scale, w->floor.horizon + (w->floor.focus - w->floor.horizon) * *scale};
    return depth >= least_depth && -seen.y <= w->floor.end;
}

/* A row's positions count from one column in whole steps, so a pixel's does not depend on where a job starts. The
 * roll's rows likewise count from one row, which lets a GPU draw them all as one strip. */
kl_warp_row kl_warper_row(const kl_warper *warper, int y, int first, int end)
{
    const kl_warper *w = warper;
    int column = (int)w->middle.x, row = w->kind == KL_WARP_ROLL ? (int)w->middle.y : y;
    line l = line_at(w, row + 0.5);
    double x = column + 0.5 - w->middle.x;
    kl_warp_row result = {first, end, .opacity = (int)(l.opacity * 255 + 0.5)};
    if (!result.opacity) return (kl_warp_row){0};
    result.step = (kl_fixed_point){kl_to_fixed(l.step.x * w->scale.x), kl_to_fixed(l.step.y * w->scale.y)};
    result.start.x = kl_to_fixed((l.center.x + x * l.step.x) * w->scale.x + w->offset.x) +
                     (first - column) * result.step.x - (y - row) * result.step.y;
    result.start.y = kl_to_fixed((l.center.y + x * l.step.y) * w->scale.y + w->offset.y) +
                     (first - column) * result.step.y + (y - row) * result.step.x;
    if (w->filter == KILIM_FILTER_NEAREST) return result;
    double texels = length_of(l.step.x * w->scale.x, l.step.y * w->scale.y); /* to a pixel */
    result.sharpness = kl_sharpness(w->filter, 1 / texels + 1e-9);
    return result;
}

/* Widens a box by what a row shows, from the outer edge of its first pixel to that of its last. */
static kl_box with_row(kl_box box, const kl_warper *w, kilim_area area, int y)
{
    kl_warp_row row = kl_warper_row(w, y, area.x, area.x + area.width);
    for (int i = 0; i < 2 && row.opacity; i++) {
        double steps = i * area.width - 0.5;
        box = kl_box_around(box, (kilim_point){kl_from_fixed(row.start.x) + steps * kl_from_fixed(row.step.x),
                                               kl_from_fixed(row.start.y) + steps * kl_from_fixed(row.step.y)});
    }
    return box;
}

static kl_box box_of_rows(const kl_warper *w, kilim_area area)
{
    int top = area.y, last = area.y + area.height - 1;
    if (w->kind == KL_WARP_RIPPLE) /* the same at any time, so the picture keeps its size */
        return kl_box_grown((kl_box){area.x, top, area.x + area.width, last + 1}, fabs(w->ripple.amplitude.x),
                            fabs(w->ripple.amplitude.y));
    kl_box box = KL_NO_BOX;
    if (w->kind == KL_WARP_TABLE) {
        for (int y = top; y <= last; y++) box = with_row(box, w, area, y);
        return box;
    }
    /* The ends of the other kinds' rows lie on straight lines, so the first and last that show are enough. */
    if (w->kind == KL_WARP_PERSPECTIVE) top = (int)kl_clamp(far_row(w) - 1, top, last);
    while (top < last && !kl_warper_row(w, top, 0, 1).opacity) top++;
    return with_row(with_row(box, w, area, top), w, area, last);
}

kl_box kl_warper_box(const kl_warper *warper, kilim_area area)
{
    kl_box box = box_of_rows(warper, area);
    kilim_point offset = warper->offset, scale = warper->scale;
    return (kl_box){(box.left - offset.x) / scale.x, (box.top - offset.y) / scale.y, (box.right - offset.x) / scale.x,
                    (box.bottom - offset.y) / scale.y};
}

kl_window kl_warper_window(const kl_warper *warper, kilim_area area)
{
    kl_box box = box_of_rows(warper, area);
    if (!(box.left <= box.right)) return (kl_window){0};
    /* A filter reads half a pixel further, and each rounded step is off by up to half a unit. */
    double margin = 1 + kl_from_fixed((int64_t)area.width + abs(area.x));
    box = kl_box_rounded_outward(kl_box_grown(box, margin, margin));
    double width = ceil((box.right - box.left) / WINDOW_STEP) * WINDOW_STEP;
    double height = ceil((box.bottom - box.top) / WINDOW_STEP) * WINDOW_STEP;
    return (kl_window){warper->base_x + (int64_t)box.left, warper->base_y + (int64_t)box.top,
                       (int)fmin(width, INT32_MAX / 2), (int)fmin(height, INT32_MAX / 2)};
}
