/* What colour a stamp has at a point. This is the definition that the fast paths must match to the byte. */
#ifndef KL_RASTER_SAMPLING_H
#define KL_RASTER_SAMPLING_H

#include "list/lens.h"

/* A stamp's source after its flips and its tint, averaged down to a size. The tint comes before any mixing, since
 * Tiled's formula colours translucent pixels most, and would give a filtered edge a fringe of the tint's colour. */
typedef struct kl_art {
    const kilim_image *image;
    kilim_area source;
    int width, height;
    kl_pixel tint; /* see kl_tint_of */
    uint8_t flips;
} kl_art;

/* How one axis of the art is spread over the stamp's box. */
typedef struct kl_axis_sampling {
    double ratio, reduced_ratio; /* texels per map pixel */
    int size, reduced_size;
    int tie_bias;  /* added to a distance before the nearest texel is found: see ties_follow_image */
    int sharpness; /* 256 for a plain mix of two texels; more narrows it */
} kl_axis_sampling;

typedef struct kl_sampling {
    kl_fixed_box box;
    kl_axis_sampling x, y;
    bool smooth;        /* else the nearest texel of the art at full size */
    bool closes_gaps;   /* smooth, but opaque wherever the nearest texel is */
    bool keeps_outline; /* instead, it takes the nearest texel wherever that is clear, or the mix is thinner */
} kl_sampling;

/* Two neighbouring texels, and the share of the second out of 256. */
typedef struct kl_tap {
    int index;
    uint32_t weight;
} kl_tap;

kl_sampling kl_sampling_of(const kl_stamp *stamp, const kl_lens *lens);
kl_art kl_full_art(const kl_stamp *stamp, const kl_sampling *sampling);
kl_art kl_reduced_art(const kl_stamp *stamp, const kl_sampling *sampling);

/* In RGBA order. */
kl_pixel kl_art_texel(const kl_art *art, int x, int y);

/* Takes a point that is relative to the quad's position into the box, from its top-left. False outside of it. */
bool kl_locate(const kl_stamp *stamp, const kl_sampling *sampling, kl_fixed *x, kl_fixed *y);

/* In RGBA order, tinted but not yet multiplied by its colour; 0 outside of it. The point is relative to the quad's
 * position. */
kl_pixel kl_sample(const kl_stamp *stamp, const kl_sampling *sampling, kl_fixed x, kl_fixed y);

/* For art that is drawn at `scale` times its size. */
static inline int kl_sharpness(kilim_filter filter, double scale)
{
    return filter == KILIM_FILTER_SHARP ? (int)(256 * kl_clamp(scale, 1, 256)) : 256;
}

/* `distance` is from the box's edge, and within the box. */
static inline int kl_nearest(const kl_axis_sampling *spread, kl_fixed distance)
{
    return kl_min((int)((kl_fixed)((double)(distance + spread->tie_bias) * spread->ratio) >> KL_FIXED_SHIFT),
                  spread->size - 1);
}

/* Past the middle of an outer texel the weight is 0, so nothing from outside the source ever shows. */
static inline kl_tap kl_tap_at(const kl_axis_sampling *spread, kl_fixed distance)
{
    int64_t at = (int64_t)((double)(distance + KL_SAMPLE_BIAS) * spread->reduced_ratio) - KL_FIXED_ONE / 2 + 128;
    if (at < 0) return (kl_tap){0, 0};
    if (at >> KL_FIXED_SHIFT >= spread->reduced_size - 1) return (kl_tap){spread->reduced_size - 1, 0};
    int weight = ((((int)at >> 8 & 255) - 128) * spread->sharpness >> 8) + 128;
    if (weight > 255) return (kl_tap){(int)(at >> KL_FIXED_SHIFT) + 1, 0};
    return (kl_tap){(int)(at >> KL_FIXED_SHIFT), (uint32_t)kl_max(weight, 0)};
}

static inline kl_pixel kl_mix(kl_pixel a, kl_pixel b, uint32_t weight)
{
    kl_pixel mixed = 0;
    for (int i = 0; i < 4; i++)
        mixed |= (kl_channel(a, i) * (256 - weight) + kl_channel(b, i) * weight + 128) >> 8 << 8 * i;
    return mixed;
}

#endif
