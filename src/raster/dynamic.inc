/* The kernels that draw a dynamic image: see dynamic.h. This is a part of kernels.inc. */

KERNEL static void stretch_line(kl_pixel *to, const kl_pixel *from, kl_taps columns, int width, kilim_pixel_order order)
{
    for (int x = 0; x < width; x += LANES) {
        column_group group = group_at(columns, x, true);
        vec pixels = mix_across(from, &group), even = pixels & HALVES;
        store(to + x, order == KILIM_PIXELS_RGBA ? pixels : (pixels - even) | even << 16 | even >> 16);
    }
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

KERNEL static inline vec ramp_at(ramp r, uint32_t weights)
{
#if LANES > 1
    return (vec)(((halves)r.start + (halves)times(r.step, splat(weights))) >> 8);
#else
    return (r.start + times(r.step, weights)) >> 8 & HALVES;
#endif
}

/* Draws up to LANES columns of all the rows. */
KERNEL ALWAYS_INLINE void blend_columns(const kl_mixed_rows *rows, int x, int count)
{
    vec upper = load(rows->upper + x), lower = load(rows->lower + x);
    ramp even = ramp_between(upper & HALVES, lower & HALVES),
         odd = ramp_between(odd_channels(upper), odd_channels(lower));
    kl_pixel *to = rows->to + x;
    const uint32_t *weight = rows->weights, *end = weight + rows->height;
    bool modulates = rows->mode == KILIM_BLEND_MODULATE;
    if (modulates && all_opaque(upper & lower)) {
        for (; weight < end; weight++, to += rows->stride)
            store_some(to, scale(load_some(to, count), ramp_at(even, *weight), ramp_at(odd, *weight)), count);
        return;
    }
    for (; weight < end; weight++, to += rows->stride) {
        vec s_even = ramp_at(even, *weight), s_odd = ramp_at(odd, *weight), backdrop = load_some(to, count);
        vec left = HALVES - in_both_halves(s_odd >> 16);
        store_some(to,
                   modulates ? scale(backdrop, s_even + left, s_odd + left)
                             : (s_even | s_odd << 8) + scale(backdrop, left, left),
                   count);
    }
}

KERNEL static void blend_mixed_rows(const kl_mixed_rows *shared)
{
    const kl_mixed_rows rows = *shared; /* a local copy, which the compiler can keep in registers */
    int x = 0;
    for (; x + LANES <= rows.width; x += LANES) blend_columns(&rows, x, LANES);
    if (x < rows.width) blend_columns(&rows, x, rows.width - x);
}
