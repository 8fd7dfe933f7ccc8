/* Telling a back end where a plane's list goes: the warps of warp.h, as the public strips. */
#include "view/view.h"

/* A strip whose first row is `row`, in a target that starts at `corner` of the plain frame. Further rows are those of a
 * roll, which step at right angles to the columns. */
static kilim_warp_strip strip_of(const kl_warper *warper, kl_window window, kl_warp_row row, kilim_area area,
                                 kilim_coord corner)
{
    area.x -= corner.x;
    area.y -= corner.y;
    kilim_transform t = {.xx = kl_from_fixed(row.step.x), .yx = kl_from_fixed(row.step.y)};
    if (warper->kind == KL_WARP_ROLL) {
        t.xy = -t.yx;
        t.yy = t.xx;
    }
    kilim_point first = kl_transform_point(&t, (kilim_point){area.x + 0.5, area.y + 0.5});
    t.x0 = kl_from_fixed(row.start.x) - (double)(window.x - warper->base_x) - first.x;
    t.y0 = kl_from_fixed(row.start.y) - (double)(window.y - warper->base_y) - first.y;
    return (kilim_warp_strip){area, t, row.opacity, fmax(row.sharpness / 256.0, 1)};
}

static bool list_warp(kl_list_builder *builder, const kl_camera *camera, const kl_plane *plane, kilim_area stage)
{
    kl_warper warper = kl_warper_of(camera, plane->warp);
    kilim_area area = plane->area;
    builder->strips.count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        kl_warp_row row = kl_warper_row(&warper, y, area.x, area.x + area.width);
        if (!row.opacity) continue;
        kilim_warp_strip strip = strip_of(&warper, builder->frame.window, row, (kilim_area){area.x, y, area.width, 1},
                                          (kilim_coord){stage.x, stage.y});
        if (!KL_APPEND(builder->allocator, builder->strips, strip)) return false;
    }
    builder->warp =
        (kilim_warp){builder->strips.items, builder->strips.count, warper.filter != KILIM_FILTER_NEAREST, plane->blend};
    return true;
}

static void list_roll(kl_list_builder *builder, const kl_camera *camera, kilim_area stage)
{
    kl_warper roller = kl_roller_of(camera);
    kilim_area frame = {0, 0, camera->info.width, camera->info.height};
    builder->roll_strip = strip_of(&roller, kl_window_within(camera->window, stage),
                                   kl_warper_row(&roller, 0, 0, frame.width), frame, (kilim_coord){0});
    builder->roll = (kilim_warp){&builder->roll_strip, 1, roller.filter != KILIM_FILTER_NEAREST, KILIM_BLEND_NORMAL};
}

bool kl_view_describe_plane(kilim_view *view, const kl_plane *plane, kilim_plane *result)
{
    kl_list_builder *builder = &view->builder;
    kilim_area stage = view->planes.stage;
    *result = (kilim_plane){view->planes.all.count, stage.width, stage.height, .roll_color = KL_WHITE};
    if (plane->warp) {
        if (!list_warp(builder, &view->camera, plane, stage)) return false;
        result->warp = &builder->warp;
    }
    if (view->camera.info.roll == 0) return true;
    list_roll(builder, &view->camera, stage);
    result->roll = &builder->roll;
    result->roll_is_overlay = view->plan.range[0].map != NULL;
    result->roll_color = kl_view_final_color(view);
    return true;
}

static bool check_plane(kilim_view *view, size_t index, kl_window *window, kilim_error *error)
{
    if (!view) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "there is no view to list");
    if (!kl_view_prepare(view)) return kl_view_fail(view, error);
    const kl_planes *planes = &view->planes;
    if (index >= planes->all.count)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the frame has %zu planes, and none at %zu", planes->all.count,
                       index);
    *window = kl_plane_window(&planes->all.items[index], &view->camera, planes->all.items[index].area);
    return !kl_is_warped(&view->camera) || kl_max(window->width, window->height) <= KL_WARP_PICTURE_SIDE ||
           KL_FAIL(error, KILIM_ERROR_LIMIT, "a list with a roll or a warp can be at most %d pixels a side, not %dx%d",
                   KL_WARP_PICTURE_SIDE, window->width, window->height);
}

const kl_plane *kl_view_prepare_list(kilim_view *view, size_t index, kl_window *window, kilim_error *error)
{
    return check_plane(view, index, window, error) ? &view->planes.all.items[index] : NULL;
}
