#include "view/frame.h"

enum {
    MOST_COARSENESS = 3, /* 64 samples give a steady mean, and bound the work at any zoom */
    WIDEST_WINDOW = 8192,
    STRIPE_CELLS =
        64 /* stripes are tall, since each one's pixels push stamps and sprites out of the processor's cache */
};

/* The shorter side of the smallest cell, in frame pixels. */
static double cell_size(const kl_frame_params *params)
{
    kilim_point smallest = params->plan->smallest_cell;
    return fmin(smallest.x * params->lens.x.zoom, smallest.y * params->lens.y.zoom);
}

kl_frame kl_frame_of(const kl_camera *camera, const kl_plan *plan)
{
    bool clears = !plan->range[0].map;
    kl_frame frame = {.params = kl_camera_params(camera),
                      .window = camera->window,
                      .first_order = plan->first_order,
                      .end_order = plan->end_order,
                      .listings = plan->listings,
                      .clears = clears,
                      .background = clears ? camera->info.background : (kilim_color){0},
                      .color = plan->range[1].map ? KL_WHITE : camera->info.color};
    frame.params.plan = plan;
    double cell = cell_size(&frame.params);
    frame.is_far = cell < 2 && fmin(camera->info.zoom.x, camera->info.zoom.y) < 1;
    if (frame.is_far) frame.params.time = 0; /* nobody would see the motion, and it would repaint millions of cells */
    frame.widest = (int)kl_clamp(cell * KL_WINDOW_SIDE, KL_WINDOW_SIDE, WIDEST_WINDOW);
    frame.tallest = (int)kl_clamp(cell * STRIPE_CELLS, KL_WINDOW_SIDE, 4 * KL_WINDOW_SIDE);
    return frame;
}

void kl_frame_set_drawn(kl_frame *frame, kilim_pixel_order order)
{
    const kl_frame_params *params = &frame->params;
    frame->is_drawn = true;
    frame->order = order;
    bool averages = frame->is_far && params->lens.filter != KILIM_FILTER_NEAREST;
    while (averages && frame->coarseness < MOST_COARSENESS && cell_size(params) * (1 << frame->coarseness) < 2)
        frame->coarseness++;

    kilim_point zoom = {params->lens.x.zoom, params->lens.y.zoom};
    if (frame->clears && !params->like_tmxrasterizer && zoom.x >= 1 && zoom.y >= 1 && zoom.x + zoom.y > 2)
        frame->magnified_end = params->plan->aligned_end;
    /* What is magnified should still be in the processor's cache. */
    if (frame->magnified_end) frame->tallest = zoom.x * zoom.y < 4 ? KL_WINDOW_SIDE / 2 : KL_WINDOW_SIDE;
}

kl_frame_params kl_frame_sample_params(const kl_frame *frame)
{
    kl_frame_params params = frame->params;
    int samples = 1 << frame->coarseness;
    params.lens.x = kl_axis_of(params.lens.x.zoom * samples, params.lens.x.origin);
    params.lens.y = kl_axis_of(params.lens.y.zoom * samples, params.lens.y.origin);
    params.lens.coarseness = frame->coarseness;
    params.shape_margin *= samples;
    return params;
}
