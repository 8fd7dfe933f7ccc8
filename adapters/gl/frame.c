#include "frame.h"

#include <string.h>

enum {
    LARGEST_PART = 4096,
    LARGEST_AVERAGED_PART = 2048, /* in samples */
    PART_MARGIN = 8               /* a part's picture at zoom 1 may be a little larger than the part */
};

typedef struct pass {
    kl_gl_frame *frame;
    const kl_gl_plan *plan;
    const kl_gl_output *callers;
    kl_gl_area part; /* in frame pixels */
} pass;

/* OpenGL counts the rows of the caller's framebuffer upwards. */
static kl_gl_target callers_target(const pass *p)
{
    float across = 2.0F / (float)p->plan->list->width, down = -2.0F / (float)p->plan->list->height;
    kl_gl_target target = {p->callers->framebuffer, .part = p->part,
                           .to_clip = {across, down, (float)p->part.left * across - 1, (float)p->part.top * down + 1}};
    memcpy(target.viewport, p->callers->viewport, sizeof target.viewport);
    return target;
}

/* Makes a canvas ready for a part, and the backdrop too if draws will need that. */
static bool canvas_target(const pass *p, kl_gl_canvas *canvas, kl_gl_area part, kl_gl_target *target)
{
    kl_gl_painter *painter = &p->frame->painter;
    int width = part.right - part.left, height = part.bottom - part.top;
    if (!kl_gl_canvas_fit(canvas, painter->device, width, height, false) ||
        (p->plan->reads_backdrop && !kl_gl_canvas_fit(&painter->backdrop, painter->device, width, height, false)))
        return false;
    *target = (kl_gl_target){
        canvas->framebuffer, {0, 0, width, height}, part, {2.0F / (float)width, 2.0F / (float)height, -1, -1}};
    return true;
}

/* Draws the background and the lowest layers at zoom 1, and enlarges them into the target. */
static bool draw_enlarged(const pass *p, kl_gl_target target)
{
    const kl_gl_plan *plan = p->plan;
    kl_gl_painter *painter = &p->frame->painter;
    kl_gl_area source = kl_gl_lens_source(&plan->lens, p->part);
    int x = (int)(plan->lens.base.x - plan->unzoomed_lens.base.x),
        y = (int)(plan->lens.base.y - plan->unzoomed_lens.base.y);
    kl_gl_area part = {source.left + x, source.top + y, source.right + x, source.bottom + y};
    kl_gl_target unzoomed;
    if (!canvas_target(p, &p->frame->unzoomed, part, &unzoomed)) return false;
    kl_gl_painter_set_target(painter, unzoomed);
    if (!kl_gl_painter_draw(painter, plan, 0, plan->unzoomed_count, true)) return false;
    kl_gl_painter_set_target(painter, target);
    return kl_gl_painter_enlarge(painter, &p->frame->unzoomed, (kilim_coord){source.left, source.top}, &plan->lens,
                                 plan->list->filter);
}

/* Into the painter's target, on the background or on what is there. */
static bool draw_layers(const pass *p, bool on_background)
{
    const kl_gl_plan *plan = p->plan;
    kl_gl_painter *painter = &p->frame->painter;
    if (plan->unzoomed_count && !draw_enlarged(p, painter->target)) return false;
    return kl_gl_painter_draw(painter, plan, plan->unzoomed_count, plan->draws.count,
                              on_background && !plan->unzoomed_count);
}

/* Gives the framebuffer to copy the caller's picture from. A multisampled one can only be copied to the same place in
 * a texture of the same format. */
static bool find_readable(const pass *p, unsigned *framebuffer)
{
    kl_gl_device *device = p->frame->painter.device;
    const kl_gl_functions *gl = &device->gl;
    int is_multisampled = 0, alpha_bits = 8;
    *framebuffer = p->callers->framebuffer;
    gl->BindFramebuffer(GL_FRAMEBUFFER, *framebuffer);
    gl->GetIntegerv(GL_SAMPLE_BUFFERS, &is_multisampled);
    if (!is_multisampled) return true;
    if (device->is_es) gl->GetIntegerv(GL_ALPHA_BITS, &alpha_bits); /* desktop OpenGL converts */
    const int *viewport = p->callers->viewport;
    int right = kl_gl_max(viewport[0] + viewport[2], 1), top = kl_gl_max(viewport[1] + viewport[3], 1);
    if (!kl_gl_canvas_fit(&p->frame->resolved, device, right, top, !alpha_bits)) return false;
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, *framebuffer);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, *framebuffer = p->frame->resolved.framebuffer);
    gl->BlitFramebuffer(0, 0, right, top, 0, 0, right, top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return true;
}

/* Copies the part from the caller's picture into the painter's target, and turns it top row first. */
static bool copy_callers_part(const pass *p)
{
    kl_gl_painter *painter = &p->frame->painter;
    const kl_gl_functions *gl = &painter->device->gl;
    unsigned source;
    if (!find_readable(p, &source)) return false;
    const int *viewport = p->callers->viewport;
    double across = (double)viewport[2] / p->plan->list->width, down = (double)viewport[3] / p->plan->list->height;
    int left = viewport[0], top = viewport[1] + viewport[3];
    kl_gl_area part = p->part;
    kl_gl_painter_set_target(painter, painter->target);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, source);
    gl->BlitFramebuffer(left + (int)(part.left * across + 0.5), top - (int)(part.top * down + 0.5),
                        left + (int)(part.right * across + 0.5), top - (int)(part.bottom * down + 0.5), 0, 0,
                        part.right - part.left, part.bottom - part.top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, painter->target.framebuffer);
    return true;
}

static bool draw_through_canvas(const pass *p)
{
    const kilim_command_list *list = p->plan->list;
    kl_gl_painter *painter = &p->frame->painter;
    int n = list->samples;
    kl_gl_area samples = {p->part.left * n, p->part.top * n, p->part.right * n, p->part.bottom * n};
    kl_gl_target target;
    if (!canvas_target(p, &p->frame->samples, samples, &target)) return false;
    kl_gl_painter_set_target(painter, target);
    /* As in software, an overlay with several samples is drawn on its own, and then laid over the caller's picture. */
    bool is_on_callers = list->is_overlay && n == 1;
    if ((is_on_callers && !copy_callers_part(p)) || !draw_layers(p, !is_on_callers)) return false;
    kl_gl_painter_set_target(painter, callers_target(p));
    return kl_gl_painter_average(painter, &p->frame->samples, n, list->is_overlay && n > 1);
}

static bool draw_part(const pass *p)
{
    const kilim_command_list *list = p->plan->list;
    kl_gl_painter *painter = &p->frame->painter;
    if (p->plan->reads_backdrop || list->samples > 1)
        return draw_through_canvas(p) && kl_gl_painter_multiply(painter, list->color);
    kl_gl_painter_set_target(painter, callers_target(p));
    return draw_layers(p, !list->is_overlay) && kl_gl_painter_multiply(painter, list->color);
}

/* In frame pixels. */
static int part_side(const kl_gl_plan *plan)
{
    int samples = plan->list->samples;
    if (!plan->reads_backdrop && !plan->unzoomed_count && samples == 1) return LARGEST_PART;
    return kl_gl_min(plan->device->largest_side - PART_MARGIN, samples > 1 ? LARGEST_AVERAGED_PART : LARGEST_PART) /
           samples;
}

bool kl_gl_frame_draw(kl_gl_frame *frame, const kl_gl_plan *plan, const kl_gl_output *callers)
{
    if (!kl_gl_instances_bind(&frame->painter.instances, frame->painter.device, plan)) return false;
    int side = part_side(plan), width = plan->list->width, height = plan->list->height;
    for (int y = 0; y < height; y += side) {
        for (int x = 0; x < width; x += side) {
            kl_gl_area part = {x, y, kl_gl_min(x + side, width), kl_gl_min(y + side, height)};
            if (!draw_part(&(pass){frame, plan, callers, part})) return false;
        }
    }
    return true;
}

void kl_gl_frame_clear(kl_gl_frame *frame, bool has_context)
{
    kl_gl_canvas *canvases[] = {&frame->samples, &frame->unzoomed, &frame->resolved};
    for (size_t i = 0; i < sizeof canvases / sizeof *canvases; i++) {
        if (has_context) kl_gl_canvas_delete(canvases[i], frame->painter.device);
        *canvases[i] = (kl_gl_canvas){0};
    }
    kl_gl_painter_clear(&frame->painter, has_context);
}

size_t kl_gl_frame_texture_bytes(const kl_gl_frame *frame)
{
    const kl_gl_canvas *canvases[] = {&frame->samples, &frame->unzoomed, &frame->resolved, &frame->painter.backdrop};
    size_t bytes = 0;
    for (size_t i = 0; i < sizeof canvases / sizeof *canvases; i++)
        bytes += 4 * (size_t)canvases[i]->width * (size_t)canvases[i]->height;
    return bytes;
}
