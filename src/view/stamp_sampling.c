/* The software's rules of sampling, for back ends outside the library that want the same picture. */
#include "raster/blend.h"
#include "raster/sampling.h"

#include <kilim/commands.h>

static bool has_art(const kilim_stamp *stamp)
{
    if (!stamp || !stamp->image || kl_area_is_empty(stamp->source)) return false;
    kilim_area source = stamp->source;
    return source.x >= 0 && source.y >= 0 && source.width <= stamp->image->info.width - source.x &&
           source.height <= stamp->image->info.height - source.y;
}

kilim_sampling kilim_stamp_get_sampling(const kilim_stamp *stamp, kilim_point zoom, int samples)
{
    if (!has_art(stamp) || !(zoom.x > 0 && zoom.y > 0) || samples < 1 || samples > 8) return (kilim_sampling){0};
    kl_stamp own = kl_stamp_of(stamp->image, stamp->source);
    own.box = (kl_box){stamp->box.x, stamp->box.y, stamp->box.x + stamp->box.width, stamp->box.y + stamp->box.height};
    own.cosine = stamp->cosine;
    own.sine = stamp->sine;
    own.is_dynamic = stamp->is_dynamic;
    own.flips = (uint8_t)(stamp->flips >> 29);
    kl_lens lens = {kl_axis_of(zoom.x * samples, 0), kl_axis_of(zoom.y * samples, 0), .filter = stamp->filter};
    while (1 << lens.coarseness < samples) lens.coarseness++;

    kl_sampling sampling = kl_sampling_of(&own, &lens);
    if (!sampling.smooth) return (kilim_sampling){false, stamp->source.width, stamp->source.height};
    if (own.flips & KL_FLIP_DIAGONAL) return (kilim_sampling){true, sampling.y.reduced_size, sampling.x.reduced_size};
    return (kilim_sampling){true, sampling.x.reduced_size, sampling.y.reduced_size};
}

bool kilim_stamp_reduce(const kilim_stamp *stamp, const kilim_pixels *pixels)
{
    if (!has_art(stamp) || !pixels || !pixels->data || pixels->order != KILIM_PIXELS_RGBA ||
        pixels->width > stamp->source.width || pixels->height > stamp->source.height ||
        pixels->stride / 4 < pixels->width)
        return false;
    kl_art art = {
        stamp->image, stamp->source, pixels->width, pixels->height, kl_tint_of(&(kl_paint){.tint = stamp->tint}), 0};
    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++) kl_pixels_row(pixels, y)[x] = kl_art_texel(&art, x, y);
    return true;
}
