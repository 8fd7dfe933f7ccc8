/* The public functions. A draw borrows the caller's state, and for each plane (planes.h) makes a plan (plan.h) and
 * carries it out (frame.h). */
#include "planes.h"
#include "state.h"

#include <string.h>

struct kilim_gl {
    kilim_view *view;
    bool has_drawn; /* the last draw has succeeded */
    kl_gl_device device;
    kl_gl_plan plan;
    kl_gl_frame frame;
    kl_gl_planes planes;
};

static void clear(kilim_gl *gl, bool has_context)
{
    kl_gl_plan_clear(&gl->plan, has_context);
    kl_gl_frame_clear(&gl->frame, has_context);
    kl_gl_planes_clear(&gl->planes, &gl->device, has_context);
}

kilim_gl *kilim_gl_create(kilim_view *view, const kilim_gl_desc *desc, kilim_error *error)
{
    kl_gl_device device = {.error = error};
    if (!view || !desc || !desc->get_proc_address) {
        kl_gl_fail(&device, KILIM_ERROR_ARGUMENT, "drawing needs a view, and a desc with get_proc_address");
        return NULL;
    }
    device.desc = *desc;
    kilim_gl *gl = kl_gl_resize(&device, NULL, 1, sizeof *gl);
    if (!gl) return NULL;
    memset(gl, 0, sizeof *gl);
    gl->view = view;
    gl->device = device;
    gl->frame.painter.device = &gl->device;
    kl_gl_plan_init(&gl->plan, &gl->device);
    if (kl_gl_device_open(&gl->device)) return gl;
    kl_gl_free(&device, gl);
    return NULL;
}

void kilim_gl_destroy(kilim_gl *gl)
{
    if (!gl) return;
    bool has_context = kl_gl_device_is_intact(&gl->device);
    clear(gl, has_context);
    if (has_context) kl_gl_device_close(&gl->device);
    kl_gl_free(&gl->device, gl);
}

static bool draw(kilim_gl *gl, bool is_untouched, kilim_error *error)
{
    if (!gl) return kl_gl_fail(&(kl_gl_device){.error = error}, KILIM_ERROR_ARGUMENT, "there is nothing to draw with");
    kl_gl_device *device = &gl->device;
    device->error = error;
    device->info = (kilim_gl_info){0};
    device->is_as_left = is_untouched && gl->has_drawn && device->desc.changes_state;
    gl->has_drawn = false;
    if (!device->is_as_left && !kl_gl_device_is_intact(device)) {
        clear(gl, false);
        if (!kl_gl_device_open(device)) return false;
    }

    kl_gl_state callers;
    kl_gl_state_borrow(device, &callers);
    kl_gl_output output = {.framebuffer = (unsigned)device->callers_framebuffer};
    memcpy(output.viewport, device->callers_viewport, sizeof output.viewport);
    gl->has_drawn = kl_gl_planes_draw(&gl->planes, &gl->frame, &gl->plan, gl->view, output);
    if (!gl->has_drawn)
        clear(gl, true); /* what was half done cannot be trusted, and the next draw may need the memory */
    kl_gl_state_restore(device, &callers);
    device->info.texture_bytes = kl_gl_plan_texture_bytes(&gl->plan) + kl_gl_frame_texture_bytes(&gl->frame) +
                                 kl_gl_planes_texture_bytes(&gl->planes);
    return gl->has_drawn;
}

bool kilim_gl_draw(kilim_gl *gl, kilim_error *error)
{
    return draw(gl, false, error);
}

bool kilim_gl_draw_again(kilim_gl *gl, kilim_error *error)
{
    return draw(gl, true, error);
}

const kilim_gl_info *kilim_gl_get_info(const kilim_gl *gl)
{
    return gl ? &gl->device.info : NULL;
}
