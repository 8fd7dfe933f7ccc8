/* Aseprite's blend modes. The formulas are those of the W3C's "Compositing and Blending", rounded as Aseprite rounds
 * them, so that a file looks the same as its export. The raster has its own, for Tiled and premultiplied pixels. */
#include "base/geometry.h"
#include "image/aseprite/aseprite.h"

#include <stdlib.h>

/* a * b / 255, rounded. `a` may be negative. */
static int multiply(int a, int b)
{
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/* a * 255 / b, rounded, and at most 255. */
static int divide(int a, int b)
{
    return !a ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

static int screen(int a, int b)
{
    return a + b - multiply(a, b);
}

static int hard_light(int backdrop, int source)
{
    return source < 128 ? multiply(backdrop, 2 * source) : screen(backdrop, 2 * source - 255);
}

static int soft_light(int backdrop, int source)
{
    double b = backdrop / 255.0, strength = 2 * (source / 255.0) - 1;
    double lightest = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b);
    return (int)lround(255 * (b + strength * (strength <= 0 ? b * (1 - b) : lightest - b)));
}

static int mix_channel(int backdrop, int source, kl_ase_blend mode)
{
    switch (mode) {
    case KL_ASE_MULTIPLY: return multiply(backdrop, source);
    case KL_ASE_SCREEN: return screen(backdrop, source);
    case KL_ASE_OVERLAY: return hard_light(source, backdrop); /* NOLINT(readability-suspicious-call-argument) */
    case KL_ASE_DARKEN: return kl_min(backdrop, source);
    case KL_ASE_LIGHTEN: return kl_max(backdrop, source);
    case KL_ASE_COLOR_DODGE: return divide(backdrop, 255 - source);
    case KL_ASE_COLOR_BURN: return 255 - divide(255 - backdrop, source);
    case KL_ASE_HARD_LIGHT: return hard_light(backdrop, source);
    case KL_ASE_SOFT_LIGHT: return soft_light(backdrop, source);
    case KL_ASE_DIFFERENCE: return abs(backdrop - source);
    case KL_ASE_EXCLUSION: return backdrop + source - 2 * multiply(backdrop, source);
    case KL_ASE_ADDITION: return kl_min(backdrop + source, 255);
    case KL_ASE_SUBTRACT: return kl_max(backdrop - source, 0);
    case KL_ASE_DIVIDE: return divide(backdrop, source);
    default: return source;
    }
}

/* Red, green and blue, from 0 to 1. */
typedef struct rgb {
    double at[3];
} rgb;

static rgb rgb_of(kl_pixel pixel)
{
    return (rgb){{kl_channel(pixel, 0) / 255.0, kl_channel(pixel, 1) / 255.0, kl_channel(pixel, 2) / 255.0}};
}

static double lowest(rgb c)
{
    return fmin(c.at[0], fmin(c.at[1], c.at[2]));
}

static double highest(rgb c)
{
    return fmax(c.at[0], fmax(c.at[1], c.at[2]));
}

static double luminosity(rgb c)
{
    return 0.3 * c.at[0] + 0.59 * c.at[1] + 0.11 * c.at[2];
}

/* A colour that would leave the range is drawn towards the grey of that luminosity. */
static rgb with_luminosity_of(rgb c, rgb other)
{
    double shift = luminosity(other) - luminosity(c);
    for (int i = 0; i < 3; i++) c.at[i] += shift;
    double grey = luminosity(c), low = lowest(c), high = highest(c);
    for (int i = 0; i < 3; i++) {
        if (low < 0) c.at[i] = grey + (c.at[i] - grey) * grey / (grey - low);
        if (high > 1) c.at[i] = grey + (c.at[i] - grey) * (1 - grey) / (high - grey);
    }
    return c;
}

static rgb with_saturation_of(rgb c, rgb other)
{
    double low = lowest(c), range = highest(c) - low, wanted = highest(other) - lowest(other);
    rgb result = {{0}};
    for (int i = 0; i < 3 && range > 0; i++)
        result.at[i] = c.at[i] == highest(c) ? wanted : (c.at[i] - low) * wanted / range;
    /* Here Aseprite departs from the W3C: where green ties for the lowest channel, the first of the tie is unchanged.
     */
    if (c.at[1] == low && c.at[0] == low)
        result.at[0] = low;
    else if (c.at[1] == low && c.at[2] == low)
        result.at[1] = low;
    return result;
}

static rgb mix_as_a_whole(rgb backdrop, rgb source, kl_ase_blend mode)
{
    if (mode == KL_ASE_LUMINOSITY) return with_luminosity_of(backdrop, source);
    rgb color = mode == KL_ASE_HUE          ? with_saturation_of(source, backdrop)
                : mode == KL_ASE_SATURATION ? with_saturation_of(backdrop, source)
                                            : source;
    return with_luminosity_of(color, backdrop);
}

/* The mode's colour, with the alpha of the source. */
static kl_pixel mix(kl_pixel backdrop, kl_pixel source, kl_ase_blend mode)
{
    kl_pixel mixed = kl_pack(0, 0, 0, kl_alpha(source));
    if (mode >= KL_ASE_HUE && mode <= KL_ASE_LUMINOSITY) {
        rgb color = mix_as_a_whole(rgb_of(backdrop), rgb_of(source), mode);
        for (int i = 0; i < 3; i++) mixed |= (uint32_t)(255 * fmin(fmax(color.at[i], 0), 1)) << 8 * i;
        return mixed;
    }
    for (int i = 0; i < 3; i++)
        mixed |= (uint32_t)mix_channel((int)kl_channel(backdrop, i), (int)kl_channel(source, i), mode) << 8 * i;
    return mixed;
}

/* Lays a colour with that alpha over a backdrop that is not clear. */
static kl_pixel lay_over(kl_pixel backdrop, kl_pixel color, int alpha)
{
    int total = screen((int)kl_alpha(backdrop), alpha);
    kl_pixel result = kl_pack(0, 0, 0, (uint32_t)total);
    for (int i = 0; i < 3; i++) {
        int from = (int)kl_channel(backdrop, i);
        result |= (uint32_t)(from + ((int)kl_channel(color, i) - from) * alpha / total) << 8 * i;
    }
    return result;
}

static kl_pixel interpolate(kl_pixel from, kl_pixel to, int weight)
{
    kl_pixel result = 0;
    for (int i = 0; i < 4; i++) {
        int start = (int)kl_channel(from, i);
        result |= (uint32_t)(start + multiply((int)kl_channel(to, i) - start, weight)) << 8 * i;
    }
    return result;
}

kl_pixel kl_ase_blend_pixel(kl_pixel backdrop, kl_pixel source, int opacity, kl_ase_blend mode)
{
    int alpha = multiply((int)kl_alpha(source), opacity), backdrop_alpha = (int)kl_alpha(backdrop);
    if (!alpha) return backdrop;
    if (!backdrop_alpha || (alpha == 255 && mode == KL_ASE_NORMAL))
        return (source & 0x00FFFFFFU) | kl_pack(0, 0, 0, (uint32_t)alpha);
    kl_pixel plain = lay_over(backdrop, source, alpha);
    if (mode == KL_ASE_NORMAL) return plain;
    /* A mode counts for as much as there is a backdrop to mix with, and then again for as much as both are there. */
    kl_pixel blended = lay_over(backdrop, mix(backdrop, source, mode), alpha);
    return interpolate(interpolate(plain, blended, backdrop_alpha), blended, multiply(backdrop_alpha, alpha));
}
