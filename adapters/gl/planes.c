#include "planes.h"

#include <kilim/view.h>

static bool fit_output(kl_gl_canvas *canvas, kl_gl_device *device, int width, int height, kl_gl_output *output)
{
    if (!kl_gl_canvas_fit(canvas, device, width, height, false)) return false;
    *output = (kl_gl_output){canvas->framebuffer, {0, 0, width, height}};
    return true;
}

/* `target` is a list with no commands, for the size of the output and for what else happens to it. */
static bool lay(kl_gl_frame *frame, kl_gl_plan *plan, const kl_gl_canvas *canvas, int height, const kilim_warp *warp,
                kilim_command_list target, kl_gl_output output)
{
    target.samples = 1;
    target.zoom = (kilim_point){1, 1};
    bool drawn = kl_gl_plan_make_warp(plan, &target, warp, (kl_gl_warped){canvas->texture, height}) &&
                 kl_gl_frame_draw(frame, plan, &output);
    plan->list = NULL;
    return drawn;
}

/* The plane whose plan has been made. */
static bool draw_plane(kl_gl_planes *planes, kl_gl_frame *frame, kl_gl_plan *plan, kl_gl_output stage)
{
    const kilim_command_list *list = plan->list;
    plan->device->info.quads += plan->instances.count;
    plan->device->info.grids += plan->grids.count;
    if (!list->plane.warp) return kl_gl_frame_draw(frame, plan, &stage);
    kl_gl_output picture;
    kilim_command_list target = {
        .width = list->plane.stage_width, .height = list->plane.stage_height, .color = KL_GL_WHITE, .is_overlay = true};
    return fit_output(&planes->picture, plan->device, list->width, list->height, &picture) &&
           kl_gl_frame_draw(frame, plan, &picture) &&
           lay(frame, plan, &planes->picture, list->height, list->plane.warp, target, stage);
}

bool kl_gl_planes_draw(kl_gl_planes *planes, kl_gl_frame *frame, kl_gl_plan *plan, kilim_view *view,
                       kl_gl_output output)
{
    kl_gl_output stage = output;
    kilim_plane plane = {.count = 1};
    for (size_t i = 0; i < plane.count; i++) {
        if (!kl_gl_plan_make(plan, view, i)) return false;
        plane = plan->list->plane;
        if (plane.roll && !fit_output(&planes->stage, plan->device, plane.stage_width, plane.stage_height, &stage))
            return false;
        if (!draw_plane(planes, frame, plan, stage)) return false;
    }
    if (!plane.roll) return true;
    const kilim_view_info *info = kilim_view_get_info(view);
    kilim_command_list target = {
        .width = info->width, .height = info->height, .color = plane.roll_color, .is_overlay = plane.roll_is_overlay};
    return lay(frame, plan, &planes->stage, plane.stage_height, plane.roll, target, output);
}

void kl_gl_planes_clear(kl_gl_planes *planes, const kl_gl_device *device, bool has_context)
{
    if (has_context) {
        kl_gl_canvas_delete(&planes->stage, device);
        kl_gl_canvas_delete(&planes->picture, device);
    }
    *planes = (kl_gl_planes){0};
}

size_t kl_gl_planes_texture_bytes(const kl_gl_planes *planes)
{
    return 4 * ((size_t)planes->stage.width * (size_t)planes->stage.height +
                (size_t)planes->picture.width * (size_t)planes->picture.height);
}
