#include "raster/blend.h"

kl_pixel kl_color_factors(const kl_paint *paint, kilim_pixel_order order)
{
    kilim_color color = paint->color;
    color.a = (uint8_t)kl_div255((uint32_t)color.a * paint->tint.a);
    return kl_reorder(kl_premultiply(color), order);
}

kl_pixel kl_tint_of(const kl_paint *paint)
{
    return kl_is_white(paint->tint) ? 0 : kl_pack(paint->tint.r, paint->tint.g, paint->tint.b, 255);
}

kl_pixel kl_scaled(kl_pixel pixel, kl_pixel factors)
{
    kl_pixel product = 0;
    for (int i = 0; i < 4; i++) product |= kl_div255(kl_channel(pixel, i) * kl_channel(factors, i)) << 8 * i;
    return product;
}

static kl_pixel alpha_in_all(kl_pixel pixel)
{
    return kl_alpha(pixel) * 0x01010101U;
}

/* Tiled lays the texel over white, multiplies that by the tint, and then gives it its alpha back. */
kl_pixel kl_tinted(kl_pixel texel, kl_pixel tint)
{
    if (!tint) return texel;
    if (kl_alpha(texel) == 255) return kl_scaled(texel, tint);
    return texel ? kl_scaled(kl_scaled(texel + ~alpha_in_all(texel), tint), alpha_in_all(texel)) : 0;
}

kl_pixel kl_over(kl_pixel source, kl_pixel backdrop)
{
    return source + kl_scaled(backdrop, ~alpha_in_all(source));
}

static int hard_light(int s, int sa, int d, int da)
{
    return 2 * s < sa ? 2 * s * d : sa * da - 2 * (da - d) * (sa - s);
}

/* The kernels take the same steps in the same order, so that they round alike. */
static int soft_light(float s, float sa, float d, float da)
{
    float m = da > 0 ? d * (1 / da) : 0, strength = s + s - sa;
    float lift = m < 0.25F ? d * ((16 * m - 12) * m + 3) : sqrtf(d * da) - d;
    return (int)(d * sa) + (int)(strength * (strength < 0 ? d - d * m : lift) + KL_SOFT_BIAS) - KL_SOFT_BIAS;
}

/* The colour where source and backdrop overlap, times both alphas. */
static int overlap(int s, int sa, int d, int da, kilim_blend mode)
{
    switch (mode) {
    case KILIM_BLEND_MULTIPLY: return s * d;
    case KILIM_BLEND_SCREEN: return s * da + d * sa - s * d;
    case KILIM_BLEND_OVERLAY: return hard_light(d, da, s, sa); /* NOLINT(readability-suspicious-call-argument) */
    case KILIM_BLEND_DARKEN: return kl_min(s * da, d * sa);
    case KILIM_BLEND_LIGHTEN: return kl_max(s * da, d * sa);
    case KILIM_BLEND_COLOR_DODGE:
        if (s * da + d * sa > sa * da) return sa * da;
        return s == sa ? 0 : d * sa * sa / (sa - s);
    case KILIM_BLEND_COLOR_BURN:
        if (s * da + d * sa < sa * da) return 0;
        return s == 0 ? d * sa : sa * (s * da + d * sa - sa * da) / s;
    case KILIM_BLEND_HARD_LIGHT: return hard_light(s, sa, d, da);
    case KILIM_BLEND_SOFT_LIGHT: return soft_light((float)s, (float)sa, (float)d, (float)da);
    case KILIM_BLEND_DIFFERENCE: return s * da + d * sa - 2 * kl_min(s * da, d * sa);
    default: return s * da + d * sa - 2 * s * d;
    }
}

kl_pixel kl_blend(kl_pixel source, kl_pixel backdrop, kilim_blend mode)
{
    if (mode == KILIM_BLEND_NORMAL || !source) return kl_over(source, backdrop);
    if (mode == KILIM_BLEND_MODULATE) return kl_scaled(backdrop, kl_over(source, KL_WHITE_PIXEL));
    int sa = (int)kl_alpha(source), da = (int)kl_alpha(backdrop);
    int alpha = mode == KILIM_BLEND_ADD ? kl_min(sa + da, 255) : sa + da - (int)kl_div255((uint32_t)(sa * da));
    kl_pixel blended = (kl_pixel)alpha << 24;
    for (int i = 0; i < 3; i++) {
        int s = (int)kl_channel(source, i), d = (int)kl_channel(backdrop, i), value = s + d;
        if (mode != KILIM_BLEND_ADD)
            value = (int)kl_div255((uint32_t)kl_max(overlap(s, sa, d, da, mode) + s * (255 - da) + d * (255 - sa), 0));
        blended |= (kl_pixel)kl_min(value, alpha) << 8 * i;
    }
    return blended;
}
