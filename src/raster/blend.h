/* The colour arithmetic of one pixel: paint, and the blend modes. It holds in either pixel order. */
#ifndef KL_RASTER_BLEND_H
#define KL_RASTER_BLEND_H

#include "image/stamp.h"

/* A paint, made ready for pixels of one order. */
typedef struct kl_ink {
    kl_pixel tint;  /* opaque; 0 for none */
    kl_pixel color; /* premultiplied */
} kl_ink;

#define KL_WHITE_PIXEL 0xFFFFFFFFU

kl_ink kl_ink_of(const kl_paint *paint, kilim_pixel_order order);

static inline bool kl_ink_is_plain(kl_ink ink)
{
    return !ink.tint && ink.color == KL_WHITE_PIXEL;
}

kl_pixel kl_inked(kl_pixel pixel, kl_ink ink);

/* Each channel times its like, with 255 as 1. */
kl_pixel kl_scaled(kl_pixel pixel, kl_pixel factors);

kl_pixel kl_over(kl_pixel source, kl_pixel backdrop);
kl_pixel kl_blend(kl_pixel source, kl_pixel backdrop, kilim_blend mode);

#endif
