#include "lens.h"

#include <math.h>

#define ONE 65536.0
#define SAMPLE_BIAS 8 /* see shaders/pixel.glsl */

static double clamp(double value, double low, double high)
{
    return value > low ? value < high ? value : high : low;
}

/* From 65536ths. */
static kl_gl_point split(double x, double y)
{
    const double most = ONE * (1 << 30);
    int64_t fixed_x = (int64_t)clamp(x, -most, most), fixed_y = (int64_t)clamp(y, -most, most);
    return (kl_gl_point){(int32_t)(fixed_x >> 16), (int32_t)(fixed_y >> 16), (int32_t)(fixed_x & 0xFFFF),
                         (int32_t)(fixed_y & 0xFFFF)};
}

kl_gl_point kl_gl_point_of(double x, double y)
{
    return split(floor(x * ONE + 0.5), floor(y * ONE + 0.5));
}

static kilim_point step_of(const kl_gl_lens *lens)
{
    return (kilim_point){ONE / (lens->scale.zoom.x * lens->scale.samples),
                         ONE / (lens->scale.zoom.y * lens->scale.samples)};
}

static kilim_point home_of(kilim_point point)
{
    const double spacing = 1 << 20;
    return (kilim_point){round(point.x / spacing) * spacing, round(point.y / spacing) * spacing};
}

static kl_gl_lens with_home(kl_gl_lens lens)
{
    lens.home_pixel = home_of(lens.first_pixel);
    lens.home_base = home_of(lens.base);
    lens.to_home[0] = (int32_t)(lens.home_pixel.x - lens.first_pixel.x);
    lens.to_home[1] = (int32_t)(lens.home_pixel.y - lens.first_pixel.y);
    lens.to_home[2] = (int32_t)(lens.home_base.x - lens.base.x);
    lens.to_home[3] = (int32_t)(lens.home_base.y - lens.base.y);
    return lens;
}

kl_gl_lens kl_gl_lens_of(const kilim_command_list *list)
{
    int samples = list->samples;
    return with_home((kl_gl_lens){.scale = {list->zoom, samples},
                                  .ties_follow_image = list->ties_follow_image,
                                  .origin = list->origin,
                                  .first_pixel = {list->first_pixel.x * samples, list->first_pixel.y * samples},
                                  .width = list->width * samples,
                                  .height = list->height * samples,
                                  .base = {floor(list->origin.x + list->first_pixel.x / list->zoom.x),
                                           floor(list->origin.y + list->first_pixel.y / list->zoom.y)}});
}

kl_gl_lens kl_gl_frame_lens_of(const kilim_command_list *list)
{
    return (kl_gl_lens){
        .scale = {{1, 1}, list->samples}, .width = list->width * list->samples, .height = list->height * list->samples};
}

kl_gl_lens kl_gl_lens_unzoomed(const kl_gl_lens *lens)
{
    kl_gl_area source = kl_gl_lens_source(lens, (kl_gl_area){0, 0, lens->width, lens->height});
    kilim_point corner = {lens->base.x + source.left, lens->base.y + source.top};
    return with_home((kl_gl_lens){.scale = {{1, 1}, 1},
                                  .first_pixel = corner,
                                  .width = source.right - source.left,
                                  .height = source.bottom - source.top,
                                  .base = corner});
}

kl_gl_area kl_gl_lens_source(const kl_gl_lens *lens, kl_gl_area area)
{
    kl_gl_point first = kl_gl_lens_samples(lens, area.left, area.top).first;
    kl_gl_point last = kl_gl_lens_samples(lens, area.right - 1, area.bottom - 1).first;
    return (kl_gl_area){first.x - 1, first.y - 1, last.x + 2, last.y + 2};
}

kl_gl_samples kl_gl_lens_samples(const kl_gl_lens *lens, int left, int top)
{
    kilim_point step = step_of(lens);
    double x = (lens->first_pixel.x + left + 0.5) * step.x + 0.5, y = (lens->first_pixel.y + top + 0.5) * step.y + 0.5;
    return (kl_gl_samples){split((lens->origin.x - lens->base.x) * ONE + floor(x) - SAMPLE_BIAS,
                                 (lens->origin.y - lens->base.y) * ONE + floor(y) - SAMPLE_BIAS),
                           split(step.x, step.y),
                           {(float)(x - floor(x)), (float)(y - floor(y)), (float)(step.x - floor(step.x)),
                            (float)(step.y - floor(step.y))}};
}

/* The first pixel that shows an edge, which is counted from the origin, or a point after it. */
static int32_t first_pixel_after(double edge, double zoom, double home)
{
    const double most = 1 << 29;
    return (int32_t)ceil(clamp((edge + (SAMPLE_BIAS - 0.5) / ONE) * zoom - 0.5 - home, -most, most));
}

kl_gl_area kl_gl_lens_home_area(const kl_gl_lens *lens, kilim_rect rect, double margin)
{
    kilim_point zoom = {lens->scale.zoom.x * lens->scale.samples, lens->scale.zoom.y * lens->scale.samples};
    kilim_point home = lens->home_pixel, corner = {rect.x - lens->origin.x, rect.y - lens->origin.y};
    return (kl_gl_area){first_pixel_after(corner.x - margin, zoom.x, home.x),
                        first_pixel_after(corner.y - margin, zoom.y, home.y),
                        first_pixel_after(corner.x + rect.width + margin, zoom.x, home.x),
                        first_pixel_after(corner.y + rect.height + margin, zoom.y, home.y)};
}

kl_gl_area kl_gl_lens_from_home(const kl_gl_lens *lens, kl_gl_area area)
{
    int32_t x = lens->to_home[0], y = lens->to_home[1];
    return kl_gl_intersection((kl_gl_area){area.left + x, area.top + y, area.right + x, area.bottom + y},
                              (kl_gl_area){0, 0, lens->width, lens->height});
}

kl_gl_area kl_gl_lens_area(const kl_gl_lens *lens, kilim_rect rect, double margin)
{
    return kl_gl_lens_from_home(lens, kl_gl_lens_home_area(lens, rect, margin));
}
