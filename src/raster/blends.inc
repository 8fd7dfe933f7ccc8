/* The kernels of the blend modes, which give the bytes of kl_blend. This is a part of kernels.inc.
 *
 * As in blend.c, s and d are a channel of the source and of the backdrop, and sa and da their alphas. No colour is
 * above its alpha, so 255 times a result fits in 16 bits. Sums may spill from one half of a lane into the other on the
 * way there, since that cancels out. */

#if LANES > 1
typedef uint16_t halves __attribute__((vector_size(sizeof(vec))));
typedef int32_t ints __attribute__((vector_size(sizeof(vec))));
#endif

/* Unlike `times`, it lets the halves of `b` differ. */
KERNEL static inline vec products(vec a, vec b)
{
#if LANES > 1
    return times(a, b);
#else
    return (a & 0xFFFF) * (b & 0xFFFF) | (a & 0xFFFF0000U) * (b >> 16);
#endif
}

/* All bits of the halves in which `a` is less. */
KERNEL static inline vec is_less(vec a, vec b)
{
#if LANES > 1
    return (vec)((halves)a < (halves)b);
#else
    return ((a & 0xFFFF) < (b & 0xFFFF) ? 0xFFFFU : 0) | (a >> 16 < b >> 16 ? 0xFFFF0000U : 0);
#endif
}

KERNEL static inline vec choose(vec mask, vec set, vec clear)
{
    return (set & mask) | (clear & ~mask);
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
           blend_halves(mode, source >> 8 & HALVES, sa, backdrop >> 8 & HALVES, da, 0xFFFF) << 8;
}

#if LANES > 1
KERNEL static inline floats channel(vec pixels, int index)
{
    return __builtin_convertvector((ints)(pixels >> 8 * index & 255), floats);
}

KERNEL static inline floats either(ints mask, floats set, floats clear)
{
    return (floats)choose((vec)mask, (vec)set, (vec)clear);
}

/* The `overlap` of blend.c, for the modes that divide. Floats hold these products exactly, and a quotient so closely
 * that its whole part is right. */
KERNEL ALWAYS_INLINE vec overlap(kilim_blend mode, floats s, floats sa, floats d, floats da)
{
    const floats zero = {0}, one = zero + 1;
    floats both = sa * da, excess = s * da + d * sa - both, result;
    if (mode == KILIM_BLEND_COLOR_DODGE) {
        result = either(excess > 0, both, d * sa * sa / either(s < sa, sa - s, one));
    } else if (mode == KILIM_BLEND_COLOR_BURN) {
        result = either(excess < 0, zero, either(s > 0, sa * excess / either(s > 0, s, one), both));
    } else {
        floats m = d / either(da > 0, da, one), strength = s + s - sa;
        floats lift = either(4 * d <= da, d * ((16 * m - 12) * m + 3), square_roots(d * da) - d);
        result = d * sa + strength * either(strength < 0, d * (1 - m), lift);
    }
    return (vec) __builtin_convertvector(result, ints);
}

KERNEL ALWAYS_INLINE vec blend_in_floats(kilim_blend mode, vec source, vec backdrop)
{
    floats sa = channel(source, 3), da = channel(backdrop, 3);
    vec even = overlap(mode, channel(source, 0), sa, channel(backdrop, 0), da) +
               (overlap(mode, channel(source, 2), sa, channel(backdrop, 2), da) << 16);
    vec odd =
        overlap(mode, channel(source, 1), sa, channel(backdrop, 1), da) + (times(source >> 24, backdrop >> 24) << 16);
    vec not_sa = HALVES - alphas(source), not_da = HALVES - alphas(backdrop);
    even += times(source & HALVES, not_da) + times(backdrop & HALVES, not_sa);
    odd += times(source >> 8 & HALVES, not_da) + times(backdrop >> 8 & HALVES, not_sa);
    return divide_by_255(even) | divide_by_255(odd) << 8;
}
#else
#define blend_in_floats(mode, source, backdrop) kl_blend(source, backdrop, mode)
#endif

KERNEL ALWAYS_INLINE vec blend(kilim_blend mode, vec source, vec backdrop)
{
    if (mode == KILIM_BLEND_NORMAL) return over(source, backdrop);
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

/* The usual modes get loops of their own. The others share one, which keeps the code small. */
KERNEL static void blend_block(const kl_block *block, kilim_blend mode)
{
    switch (mode) {
    case KILIM_BLEND_ADD: blend_rows(KILIM_BLEND_ADD, *block); break;
    case KILIM_BLEND_MULTIPLY: blend_rows(KILIM_BLEND_MULTIPLY, *block); break;
    case KILIM_BLEND_SCREEN: blend_rows(KILIM_BLEND_SCREEN, *block); break;
    default: blend_rows(mode, *block);
    }
}

KERNEL static inline vec swap_red_and_blue(vec pixels)
{
    vec even = pixels & HALVES;
    return (pixels & ~HALVES) | even << 16 | even >> 16;
}

/* What `mix` gives for two channels, as start + step * weight, which takes half the products. */
typedef struct ramp {
    vec start, step;
} ramp;

KERNEL static inline ramp ramp_between(vec a, vec b)
{
#if LANES > 1
    return (ramp){a << 8 | 0x00800080U, (vec)((halves)b - (halves)a)};
#else
    return (ramp){a << 8 | 0x00800080U, b - a};
#endif
}

KERNEL static inline vec ramp_at(ramp r, vec weights)
{
#if LANES > 1
    return (vec)(((halves)r.start + (halves)times(r.step, weights)) >> 8);
#else
    return (r.start + times(r.step, weights)) >> 8 & HALVES;
#endif
}

/* As `stretch`, it goes down a few columns at a time. Their pixels go from registers straight into the frame. */
KERNEL ALWAYS_INLINE void stretch_and_blend(kilim_blend mode, kl_stretched_block job)
{
    const kl_block block = job.block;
    int height = 0;
    uint32_t weights[KL_BAND];
    for (uint32_t rows = block.rows; rows; rows >>= 1, height++)
        weights[height] = job.rows.weight[height] * 0x00010001U;

    for (int x = 0; x < block.width; x += LANES) {
        column_group group = group_at(job.columns, x, true);
        kl_pixel *to = block.to + x;
        vec lower = splat(0);
        for (int y = 0, lower_row = -1; y < height;) {
            int row = job.rows.index[y];
            vec upper = row == lower_row ? lower : mix_across(block.from + row * block.from_stride, &group);
            lower_row = kl_min(row + 1, job.last_row);
            lower = mix_across(block.from + lower_row * block.from_stride, &group);
            vec a = job.swaps ? swap_red_and_blue(upper) : upper, b = job.swaps ? swap_red_and_blue(lower) : lower;
            ramp even = ramp_between(a & HALVES, b & HALVES), odd = ramp_between(a >> 8 & HALVES, b >> 8 & HALVES);
            bool is_opaque = all_opaque(upper & lower);
            do {
                vec weight = splat(weights[y]), backdrop = load_some(to, block.width - x);
                vec s_even = ramp_at(even, weight), s_odd = ramp_at(odd, weight);
                store_some(to,
                           mode == KILIM_BLEND_MODULATE && is_opaque ? scale(backdrop, s_even, s_odd)
                                                                     : blend(mode, s_even | s_odd << 8, backdrop),
                           block.width - x);
                to += block.to_stride;
            } while (++y < height && job.rows.index[y] == row);
        }
    }
}

KERNEL static void stretch_and_blend_block(const kl_stretched_block *job)
{
    if (job->mode == KILIM_BLEND_MODULATE)
        stretch_and_blend(KILIM_BLEND_MODULATE, *job);
    else if (job->mode == KILIM_BLEND_NORMAL)
        stretch_and_blend(KILIM_BLEND_NORMAL, *job);
    else
        stretch_and_blend(job->mode, *job);
}
