/* The kernels of the blend modes, which give the bytes of kl_blend. This is a part of kernels.inc.
 *
 * As in blend.c, s and d are a channel of the source and of the backdrop, and sa and da their alphas. No colour is
 * above its alpha, so 255 times a result fits in 16 bits. Sums may spill from one half of a lane into the other on the
 * way there, since that cancels out. */

/* Unlike `times`, it lets the halves of `b` differ. */
KERNEL static inline vec products(vec a, vec b)
{
#if LANES > 1
    return times(a, b);
#else
    return (a & 0xFFFF) * (b & 0xFFFF) | (a & 0xFFFF0000U) * (b >> 16);
#endif
}

KERNEL static inline vec divide_by_255(vec values)
{
    return scale_halves(values, splat(0x00010001U));
}

/* Blends two channels of each pixel. `colors` masks the halves that are not the alpha. */
KERNEL ALWAYS_INLINE vec blend_halves(kilim_blend mode, vec s, vec sa, vec d, vec da, uint32_t colors)
{
    vec sum = s + d;
    switch (mode) {
    case KILIM_BLEND_ADD: return (sum | is_less(splat(HALVES), sum)) & HALVES;
    case KILIM_BLEND_MULTIPLY: return divide_by_255(products(d, s + HALVES - sa) + times(s, HALVES - da));
    case KILIM_BLEND_SCREEN: return sum - scale_halves(s, d);
    case KILIM_BLEND_MODULATE: return scale_halves(d, s + HALVES - sa);
    default: break;
    }

    /* Each of the others is s + d, less something. */
    vec s_da = times(s, da), d_sa = times(d, sa), less;
    if (mode == KILIM_BLEND_OVERLAY || mode == KILIM_BLEND_HARD_LIGHT) {
        vec apart = s_da + d_sa - 2 * products(s, d);
        vec is_dark = mode == KILIM_BLEND_OVERLAY ? is_less(2 * d, da) : is_less(2 * s, sa);
        less = choose(is_dark, apart, times(sa, da) - apart);
    } else if (mode == KILIM_BLEND_DARKEN) {
        less = choose(is_less(s_da, d_sa), d_sa, s_da);
    } else {
        less = mode == KILIM_BLEND_EXCLUSION ? products(s, d) : choose(is_less(s_da, d_sa), s_da, d_sa);
        if (mode != KILIM_BLEND_LIGHTEN) less += less & colors;
    }
    return divide_by_255((sum << 8) - sum - less);
}

KERNEL ALWAYS_INLINE vec blend_in_halves(kilim_blend mode, vec source, vec backdrop)
{
    vec sa = alphas(source), da = alphas(backdrop);
    return blend_halves(mode, source & HALVES, sa, backdrop & HALVES, da, UINT32_MAX) |
           blend_halves(mode, odd_channels(source), sa, odd_channels(backdrop), da, 0xFFFF) << 8;
}

#if LANES > 1
KERNEL static inline floats channel(vec pixels, int index)
{
    return __builtin_convertvector((ints)(pixels >> 8 * index & 255), floats);
}

#define KL_TINY 1e-10F /* added to a whole divisor, it changes none but 0 */

#ifndef HAS_IF_NEGATIVE
KERNEL static inline floats if_negative(floats test, floats then, floats otherwise)
{
    return (floats)choose((vec)((ints)test >> 31), (vec)then, (vec)otherwise);
}
#endif

/* The `overlap` of blend.c, for dodge and burn. Floats hold these products exactly, and a quotient so closely that its
 * whole part is right. */
KERNEL ALWAYS_INLINE floats dodge_or_burn(bool burns, floats s, floats sa, floats d, floats da)
{
    floats both = sa * da, quotient = sa * sa * (burns ? da - d : d) / ((burns ? s : sa - s) + KL_TINY);
    floats rest = both - quotient;
    return burns ? if_negative(rest, (floats){0}, rest) : if_negative(rest, both, quotient);
}

/* As in blend.c, but for the term d * sa. */
KERNEL ALWAYS_INLINE floats soft_light(floats s, floats sa, floats d, floats da)
{
    floats m = d * (1 / (da + KL_TINY)), strength = s + s - sa;
    floats lift = if_negative(m - 0.25F, d * ((16 * m - 12) * m + 3), square_roots(d * da) - d);
    return strength * if_negative(strength, d - d * m, lift) + KL_SOFT_BIAS;
}

KERNEL ALWAYS_INLINE vec overlap(kilim_blend mode, vec source, vec backdrop, int index)
{
    floats s = channel(source, index), sa = channel(source, 3), d = channel(backdrop, index), da = channel(backdrop, 3);
    floats result = mode == KILIM_BLEND_SOFT_LIGHT ? soft_light(s, sa, d, da)
                                                   : dodge_or_burn(mode == KILIM_BLEND_COLOR_BURN, s, sa, d, da);
    return (vec) __builtin_convertvector(result, ints);
}

KERNEL ALWAYS_INLINE vec blend_in_floats(kilim_blend mode, vec source, vec backdrop)
{
    vec even = overlap(mode, source, backdrop, 0) + (overlap(mode, source, backdrop, 2) << 16);
    vec odd = overlap(mode, source, backdrop, 1), not_sa = HALVES - alphas(source), not_da = HALVES - alphas(backdrop);
    if (mode == KILIM_BLEND_SOFT_LIGHT) {
        even -= KL_SOFT_BIAS * 0x00010001U;
        odd -= KL_SOFT_BIAS;
        not_sa = splat(HALVES); /* which adds d * sa */
    } else {
        odd += times(source >> 24, backdrop >> 24) << 16;
    }
    even += times(source & HALVES, not_da) + times(backdrop & HALVES, not_sa);
    odd += times(odd_channels(source), not_da) + times(odd_channels(backdrop), not_sa);
    return divide_by_255(even) | divide_by_255(odd) << 8;
}
#else
#define blend_in_floats(mode, source, backdrop) kl_blend(source, backdrop, mode)
#endif

KERNEL ALWAYS_INLINE vec blend(kilim_blend mode, vec source, vec backdrop)
{
    bool divides = mode == KILIM_BLEND_COLOR_DODGE || mode == KILIM_BLEND_COLOR_BURN || mode == KILIM_BLEND_SOFT_LIGHT;
    return divides ? blend_in_floats(mode, source, backdrop) : blend_in_halves(mode, source, backdrop);
}

/* Both take up to LANES pixels. */
KERNEL ALWAYS_INLINE vec load_some(const kl_pixel *from, int count)
{
    return count >= LANES ? load(from) : load_part(from, count);
}

KERNEL ALWAYS_INLINE void store_some(kl_pixel *to, vec v, int count)
{
    if (count >= LANES)
        store(to, v);
    else
        store_part(to, v, count);
}

KERNEL ALWAYS_INLINE void blend_rows(kilim_blend mode, kl_block block)
{
    for (uint32_t rows = block.rows; rows; rows &= rows - 1) {
        kl_pixel *to = block.to + kl_lowest_bit(rows) * block.to_stride;
        const kl_pixel *from = block.from + kl_lowest_bit(rows) * block.from_stride;
        for (int left = block.width; left > 0; left -= LANES, to += LANES, from += LANES)
            store_some(to, blend(mode, load(from), load_some(to, left)), left);
    }
}

/* Each case is a loop of its own. The modes that are rare and cheap share one, which keeps the code small. */
KERNEL static void blend_block(const kl_block *block, kilim_blend mode)
{
    switch (mode) {
    case KILIM_BLEND_NORMAL: over_block(block); break;
    case KILIM_BLEND_ADD: blend_rows(KILIM_BLEND_ADD, *block); break;
    case KILIM_BLEND_MULTIPLY: blend_rows(KILIM_BLEND_MULTIPLY, *block); break;
    case KILIM_BLEND_SCREEN: blend_rows(KILIM_BLEND_SCREEN, *block); break;
    case KILIM_BLEND_COLOR_DODGE: blend_rows(KILIM_BLEND_COLOR_DODGE, *block); break;
    case KILIM_BLEND_COLOR_BURN: blend_rows(KILIM_BLEND_COLOR_BURN, *block); break;
    case KILIM_BLEND_SOFT_LIGHT: blend_rows(KILIM_BLEND_SOFT_LIGHT, *block); break;
    default: blend_rows(mode, *block);
    }
}
