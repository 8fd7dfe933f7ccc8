#include "raster/warp.h"

#include "raster/sampling.h"

enum {
    LONG_SPAN = 512,
    /* A slanted row crosses many rows of the picture. In spans this short, those are still in the processor's cache
     * when the next row needs them. */
    SLANTED_SPAN = 64,
    LINE_PIXELS = 16 /* in a line of that cache */
};

/* The texel before a position, and the weight of the one after it. */
static kl_tap tap_at(kl_fixed position, int sharpness)
{
    int at = (int)position - KL_FIXED_ONE / 2 + 128;
    int weight = (((at >> 8 & 255) - 128) * sharpness >> 8) + 128;
    return (kl_tap){at >> KL_FIXED_SHIFT, (uint32_t)kl_min(kl_max(weight, 0), 256)};
}

static kl_fixed_point position_of(const kl_warp_row *row, int x)
{
    return (kl_fixed_point){row->start.x + (x - row->first) * row->step.x,
                            row->start.y + (x - row->first) * row->step.y};
}

static kl_pixel sample(const kilim_pixels *picture, kl_fixed_point at, int sharpness)
{
    if (!sharpness) return kl_pixels_row(picture, (int)(at.y >> KL_FIXED_SHIFT))[at.x >> KL_FIXED_SHIFT];
    kl_tap x = tap_at(at.x, sharpness), y = tap_at(at.y, sharpness);
    const kl_pixel *upper = kl_pixels_row(picture, y.index) + x.index;
    const kl_pixel *lower = kl_pixels_row(picture, y.index + 1) + x.index;
    return kl_mix(kl_mix(upper[0], upper[1], x.weight), kl_mix(lower[0], lower[1], x.weight), y.weight);
}

void kl_warp_draw_reference(const kl_warp_job *job)
{
    for (int y = 0; y < job->target.height; y++) {
        const kl_warp_row *row = &job->rows[y];
        kl_pixel *to = kl_pixels_row(&job->target, y);
        for (int x = row->first; x < row->end; x++) {
            kl_pixel pixel = sample(&job->picture, position_of(row, x), row->sharpness);
            pixel = kl_scaled(pixel, (uint32_t)row->opacity * 0x01010101U);
            to[x] = job->replaces ? pixel : kl_blend(pixel, to[x], job->blend);
        }
    }
}

/* Gives a span's pixels: where they lie in the picture if the row only shifts them, and else in `buffer`. */
static const kl_pixel *read_span(const kl_kernels *kernels, const kilim_pixels *picture, const kl_warp_row *row, int x,
                                 int width, kl_pixel *buffer)
{
    kl_fixed_point at = position_of(row, x);
    bool only_shifts = row->step.x == KL_FIXED_ONE && row->step.y == 0;
    if (only_shifts && !row->sharpness)
        return kl_pixels_row(picture, (int)(at.y >> KL_FIXED_SHIFT)) + (at.x >> KL_FIXED_SHIFT);
    if (only_shifts) {
        kl_tap across = tap_at(at.x, row->sharpness), down = tap_at(at.y, row->sharpness);
        const kl_pixel *upper = kl_pixels_row(picture, down.index) + across.index, *lower = upper + picture->stride / 4;
        kernels->mix_rows(buffer, upper, upper + 1, across.weight, width);
        if (!down.weight) return buffer;
        kl_pixel below[LONG_SPAN];
        kernels->mix_rows(below, lower, lower + 1, across.weight, width);
        kernels->mix_rows(buffer, buffer, below, down.weight, width);
        return buffer;
    }
    kl_line line = {picture->data,         picture->stride / 4,   (uint32_t)at.x,          (uint32_t)at.y,
                    (uint32_t)row->step.x, (uint32_t)row->step.y, (uint32_t)row->sharpness};
    kernels->sample_line(buffer, &line, width);
    return buffer;
}

static void draw_span(const kl_kernels *kernels, const kl_warp_job *job, int y, int x, int width)
{
    const kl_warp_row *row = &job->rows[y];
    kl_pixel blended[LONG_SPAN + KL_STRIP], *to = kl_pixels_row(&job->target, y) + x,
                                            *buffer = job->replaces ? to : blended;
    const kl_pixel *from = read_span(kernels, &job->picture, row, x, width, buffer);
    if (row->opacity < 255) {
        kernels->multiply(&(kl_block){buffer, from, .width = width, .rows = 1}, (uint32_t)row->opacity * 0x01010101U);
        from = buffer;
    }
    if (job->replaces) {
        if (from != to) kernels->copy_row(to, from, width);
    } else if (job->blend == KILIM_BLEND_NORMAL) {
        kernels->over(&(kl_block){to, from, .width = width, .rows = 1});
    } else {
        kernels->blend(&(kl_block){to, from, .width = width, .rows = 1}, job->blend);
    }
}

/* The texels around those that some columns of the target read. Empty where they skip most of them. */
static kilim_area texels_for(const kl_warp_job *job, int left, int right)
{
    const kl_warp_row *ends[] = {job->rows, &job->rows[job->target.height - 1]};
    kilim_area area = {0};
    for (int i = 0; i < 4; i++) {
        const kl_warp_row *row = ends[i / 2];
        if (left < row->first || left >= row->end) return (kilim_area){0};
        kl_fixed_point at = position_of(row, i % 2 ? kl_min(right, row->end) - 1 : left);
        area = kl_area_union(area, (kilim_area){(int)(at.x >> KL_FIXED_SHIFT), (int)(at.y >> KL_FIXED_SHIFT), 1, 1});
    }
    return area.width * area.height > 4 * SLANTED_SPAN * job->target.height ? (kilim_area){0} : area;
}

/* Draws some columns of all rows. The processor foresees reads along a row, but not across rows. So each slanted span
 * also fetches its share of what the next columns read and write. */
static void draw_columns(const kl_kernels *kernels, const kl_warp_job *job, int left, int width)
{
    int height = job->target.height, right = left + width;
    kilim_area next = width == SLANTED_SPAN ? texels_for(job, right, right + width) : (kilim_area){0};
    for (int y = 0, fetched = 0; y < height; y++) {
        for (; fetched * height < next.height * (y + 1); fetched++) {
            const kl_pixel *from = kl_pixels_row(&job->picture, next.y + fetched) + next.x;
            for (int x = 0; x < next.width + LINE_PIXELS - 1; x += LINE_PIXELS) KL_PREFETCH(from + x);
        }
        for (int x = right; width == SLANTED_SPAN && x < kl_min(right + width, job->target.width); x += LINE_PIXELS)
            KL_PREFETCH(kl_pixels_row(&job->target, y) + x);
        int first = kl_max(left, job->rows[y].first), end = kl_min(right, job->rows[y].end);
        if (first < end) draw_span(kernels, job, y, first, end - first);
    }
}

void kl_warp_draw(const kl_kernels *kernels, const kl_warp_job *job)
{
    int span = LONG_SPAN;
    for (int y = 0; y < job->target.height; y++)
        if (job->rows[y].step.y) span = SLANTED_SPAN;
    for (int left = 0; left < job->target.width; left += span) draw_columns(kernels, job, left, span);
}
