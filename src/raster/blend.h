/* The colour arithmetic of one pixel: paint, and the blend modes. It holds in either pixel order. */
#ifndef KL_RASTER_BLEND_H
#define KL_RASTER_BLEND_H

#include "image/stamp.h"

#define KL_WHITE_PIXEL 0xFFFFFFFFU
#define KL_SOFT_BIAS 16384 /* keeps what soft light adds above 0, so that a cast rounds it down */

/* What a paint multiplies the sampled art by, channel by channel: its colour, and its tint's alpha. */
kl_pixel kl_color_factors(const kl_paint *paint, kilim_pixel_order order);

/* What a paint does to the art before it is sampled, as an opaque RGBA pixel; 0 for nothing. */
kl_pixel kl_tint_of(const kl_paint *paint);
kl_pixel kl_tinted(kl_pixel texel, kl_pixel tint);

/* Each channel times its like, with 255 as 1. */
kl_pixel kl_scaled(kl_pixel pixel, kl_pixel factors);

kl_pixel kl_over(kl_pixel source, kl_pixel backdrop);
kl_pixel kl_blend(kl_pixel source, kl_pixel backdrop, kilim_blend mode);

#endif
