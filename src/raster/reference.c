/* The plain way to draw a list, which defines the bytes that every faster way must give. */
#include "list/walk.h"
#include "raster/raster.h"

static void draw_quad(const kl_raster_job *job, const kl_quad *quad)
{
    const kl_stamp *stamp = &job->list->stamps.items[quad->stamp];
    kl_sampling sampling = kl_sampling_of(stamp, job->lens);
    kl_pixel factors = kl_color_factors(&stamp->paint, job->target.order);
    kilim_area area = kl_window_part(job->lens, job->window, kl_quad_bounds(job->list, quad));
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            kl_pixel texel = kl_sample(stamp, &sampling, kl_axis_sample(&job->lens->x, job->window.x + x) - quad->x,
                                       kl_axis_sample(&job->lens->y, job->window.y + y) - quad->y);
            kl_pixel *pixel = kl_pixels_row(&job->target, y) + x;
            *pixel = kl_blend(kl_scaled(kl_reorder(texel, job->target.order), factors), *pixel, stamp->paint.blend);
        }
    }
}

bool kl_raster_draw_reference(const kl_raster_job *job)
{
    for (int y = 0; job->clears && y < job->window.height; y++)
        for (int x = 0; x < job->window.width; x++) kl_pixels_row(&job->target, y)[x] = job->background;

    for (size_t command = job->first; command < job->end; command++) {
        kl_quad_range quads;
        if (!kl_list_expand(job->list, &job->list->commands.items[command], &quads)) return false;
        for (size_t i = quads.first; i < quads.end; i++) draw_quad(job, &job->list->quads.items[i]);
    }
    return true;
}
