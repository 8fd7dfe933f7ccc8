/* The kernels, written once for vectors of any width. Each instruction set's file includes this after defining:
 *
 *   vec, LANES              LANES pixels, to which C's operators apply lane by lane
 *   KERNEL                  what a function needs to be declared with to use the instructions
 *   times(a, b)             the products of the 16-bit halves
 *   scale_halves(a, b)      the same, divided by 255
 *   opaque_else(a, b)       a where it is opaque, else b
 *   all_opaque(a)
 *   or_lanes(a)
 *   floats, square_roots(a) as many floats, where LANES is above 1
 *
 * It may also define these, with the operations that each stands for:
 *
 *   HAS_PARTS               load_part and store_part, for fewer than LANES pixels
 *   HAS_PERMUTE             permute(a, indices), which uses the indices' low bits
 *   END_STREAM()            stream(to, v), an aligned store that passes the caches by, and which this completes
 *   HAS_ALPHAS, HAS_OVER, HAS_IF_NEGATIVE: quicker forms of the functions of those names
 */
#include <string.h>

#if defined(__GNUC__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

#define HALVES 0x00FF00FFU

#if LANES > 1
typedef uint16_t halves __attribute__((vector_size(sizeof(vec))));
typedef int32_t ints __attribute__((vector_size(sizeof(vec))));
#endif

KERNEL static inline vec splat(uint32_t value)
{
    return (vec){0} + value;
}

KERNEL static inline vec load(const void *from)
{
    vec v;
    memcpy(&v, from, sizeof v);
    return v;
}

KERNEL static inline void store(void *to, vec v)
{
    memcpy(to, &v, sizeof v);
}

#ifndef HAS_PARTS
KERNEL static inline vec load_part(const uint32_t *from, int count)
{
    uint32_t lanes[LANES] = {0};
    for (int i = 0; i < LANES - 1; i++)
        if (i < count) lanes[i] = from[i];
    return load(lanes);
}

KERNEL static inline void store_part(uint32_t *to, vec v, int count)
{
    uint32_t lanes[LANES];
    store(lanes, v);
    for (int i = 0; i < LANES - 1; i++)
        if (i < count) to[i] = lanes[i];
}
#endif

KERNEL static inline vec in_both_halves(vec values)
{
    return values | values << 16;
}

#ifndef HAS_ALPHAS
KERNEL static inline vec alphas(vec pixels)
{
    return in_both_halves(pixels >> 24);
}
#endif

/* The second and the fourth channel, each in a half. */
KERNEL static inline vec odd_channels(vec pixels)
{
#if LANES > 1
    return (vec)((halves)pixels >> 8);
#else
    return pixels >> 8 & HALVES;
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

KERNEL static inline vec scale(vec pixels, vec even_factors, vec odd_factors)
{
    return scale_halves(pixels & HALVES, even_factors) | scale_halves(odd_channels(pixels), odd_factors) << 8;
}

#ifndef HAS_OVER
KERNEL static inline vec over(vec source, vec backdrop)
{
    vec left = HALVES - alphas(source);
    return source + scale(backdrop, left, left);
}
#endif

/* `weights` is in both halves. */
KERNEL static inline vec mix(vec a, vec b, vec weights)
{
    vec rest = 0x01000100U - weights;
    vec even = times(a & HALVES, rest) + times(b & HALVES, weights) + 0x00800080U;
    vec odd = times(odd_channels(a), rest) + times(odd_channels(b), weights) + 0x00800080U;
    return odd_channels(even) | (odd & ~HALVES);
}

typedef enum operation {
    COPY,
    CUT_OUT,
    OVER,
    MIX_OVER, /* the same, where few vectors are opaque */
    CLOSE_GAPS,
    KEEP_OUTLINE,
    FILL,
    MULTIPLY
} operation;

KERNEL ALWAYS_INLINE vec apply(operation what, vec from, vec to, vec color)
{
    switch (what) {
    case COPY: return from;
    case CUT_OUT: return opaque_else(from, to);
    case OVER: return all_opaque(from) ? from : over(from, to);
    case MIX_OVER: return over(from, to);
    case CLOSE_GAPS: return over(to, opaque_else(from, splat(0)));
    case KEEP_OUTLINE:
        return choose(is_less(in_both_halves((from >> 24) - 1), alphas(to)), to, from); /* 0 wraps round */
    case FILL: return color;
    default: return scale(from, color & HALVES, odd_channels(color));
    }
}

KERNEL ALWAYS_INLINE void apply_to_row(operation what, kl_pixel *to, const kl_pixel *from, int width, vec color)
{
    int x = 0;
    for (; x + LANES <= width; x += LANES) store(to + x, apply(what, load(from + x), load(to + x), color));
    if (x >= width) return;
    if (width >= LANES &&
        (what == COPY || what == CUT_OUT || what == FILL)) { /* these may be applied to a pixel twice */
        x = width - LANES;
        store(to + x, apply(what, load(from + x), load(to + x), color));
    } else {
        vec result = apply(what, load_part(from + x, width - x), load_part(to + x, width - x), color);
        store_part(to + x, result, width - x);
    }
}

KERNEL ALWAYS_INLINE void apply_to_block(operation what, kl_block block, kl_pixel color)
{
    for (uint32_t rows = block.rows; rows; rows &= rows - 1) {
        int y = kl_lowest_bit(rows);
        apply_to_row(what, block.to + y * block.to_stride, block.from + y * block.from_stride, block.width,
                     splat(color));
    }
}

KERNEL static void copy_block(const kl_block *block)
{
    apply_to_block(COPY, *block, 0);
}

KERNEL static void cut_out_block(const kl_block *block)
{
    apply_to_block(CUT_OUT, *block, 0);
}

KERNEL static void over_block(const kl_block *block)
{
    apply_to_block(OVER, *block, 0);
}

KERNEL static void close_gaps_in_block(const kl_block *block)
{
    apply_to_block(CLOSE_GAPS, *block, 0);
}

KERNEL static void keep_outline_in_block(const kl_block *block)
{
    apply_to_block(KEEP_OUTLINE, *block, 0);
}

KERNEL static void fill_block(const kl_block *block, kl_pixel pixel)
{
    kl_block onto_itself = *block;
    onto_itself.from = block->to;
    onto_itself.from_stride = block->to_stride;
    apply_to_block(FILL, onto_itself, pixel);
}

KERNEL static void multiply_block(const kl_block *block, kl_pixel factors)
{
    apply_to_block(MULTIPLY, *block, factors);
}

/* The texels that LANES neighbouring columns show. */
typedef struct column_group {
    vec offsets, weights;
    const int32_t *index;
    int first, reach;
} column_group;

KERNEL ALWAYS_INLINE column_group group_at(kl_taps columns, int x, bool smoothly)
{
    int first = columns.index[x];
    return (column_group){.offsets = load(columns.index + x) - (uint32_t)first,
                          .weights = smoothly ? in_both_halves(load(columns.weight + x)) : splat(0),
                          .index = columns.index + x,
                          .first = first,
                          .reach = columns.index[x + LANES - 1] - first};
}

KERNEL ALWAYS_INLINE vec pick(const kl_pixel *row, const column_group *group)
{
#ifdef HAS_PERMUTE
    if (group->reach < 2 * LANES) {
        vec near = permute(load(row + group->first), group->offsets);
        if (group->reach < LANES) return near;
        vec is_near = (vec)(group->offsets < LANES);
        return (near & is_near) | (permute(load(row + group->first + LANES), group->offsets) & ~is_near);
    }
#endif
    uint32_t lanes[LANES];
    for (int i = 0; i < LANES; i++) lanes[i] = row[group->index[i]];
    return load(lanes);
}

KERNEL ALWAYS_INLINE vec mix_across(const kl_pixel *row, const column_group *group)
{
    return mix(pick(row, group), pick(row + 1, group), group->weights);
}

/* It goes down a few columns at a time, so that their texels' places stay in registers. */
KERNEL ALWAYS_INLINE void stretch(kl_block block, kl_taps columns, kl_taps rows, bool smoothly)
{
    for (int next = 0; next < block.width; next += LANES) {
        int x = kl_max(kl_min(next, block.width - LANES), 0);
        column_group group = group_at(columns, x, smoothly);
        vec upper = splat(0), lower = splat(0);
        int upper_row = -1, lower_row = -1;
        for (uint32_t bits = block.rows; bits; bits &= bits - 1) {
            int y = kl_lowest_bit(bits), row = rows.index[y];
            const kl_pixel *from = block.from + row * block.from_stride;
            if (!smoothly)
                upper = pick(from, &group);
            else if (row != upper_row)
                upper = row == lower_row ? lower : mix_across(from, &group);
            upper_row = row;
            vec pixels = upper;
            if (smoothly && rows.weight[y]) {
                if (lower_row != row + 1) lower = mix_across(from + block.from_stride, &group);
                lower_row = row + 1;
                pixels = mix(upper, lower, splat(rows.weight[y] * 0x00010001U));
            }
            if (block.width >= LANES)
                store(block.to + y * block.to_stride + x, pixels);
            else
                store_part(block.to + y * block.to_stride, pixels, block.width);
        }
    }
}

KERNEL static void stretch_block(const kl_block *block, kl_taps columns, kl_taps rows)
{
    stretch(*block, columns, rows, false);
}

KERNEL static void stretch_block_smoothly(const kl_block *block, kl_taps columns, kl_taps rows)
{
    stretch(*block, columns, rows, true);
}

enum {
    AHEAD = 512 /* pixels to fetch along a row, since the processor's own prefetching stops at each page of memory */
};

KERNEL ALWAYS_INLINE void store_along(kl_pixel *to, vec v)
{
    KL_PREFETCH(to + AHEAD);
    store(to, v);
}

/* A store that straddles two cache lines costs two, so the start of the row is done apart. */
KERNEL static void copy_row(kl_pixel *to, const kl_pixel *from, int width)
{
    int x = kl_min((int)(-(uintptr_t)to % sizeof(vec) / sizeof *to), width);
    apply_to_row(COPY, to, from, x, splat(0));
    for (; x + LANES <= width; x += LANES) {
        KL_PREFETCH(from + x + AHEAD);
        store_along(to + x, load(from + x));
    }
    apply_to_row(COPY, to + x, from + x, width - x, splat(0));
}

KERNEL static void stream_block(const kl_block *block)
{
    for (uint32_t rows = block->rows; rows; rows &= rows - 1) {
        kl_pixel *to = block->to + kl_lowest_bit(rows) * block->to_stride;
        const kl_pixel *from = block->from + kl_lowest_bit(rows) * block->from_stride;
        int x = 0, width = block->width;
#ifdef END_STREAM
        const kl_pixel *next = rows & (rows - 1) ? from + block->from_stride : from;
        /* Even a masked store that reaches into the first streamed cache line would fetch that line, and take a fifth
         * longer. */
        for (; x < width && (uintptr_t)(to + x) / sizeof *to % KL_STRIP; x++) to[x] = from[x];
        for (int end = width - (width - x) % KL_STRIP; x < end; x += LANES) {
            KL_PREFETCH(next + x);
            stream(to + x, load(from + x));
        }
#endif
        apply_to_row(COPY, to + x, from + x, width - x, splat(0));
    }
#ifdef END_STREAM
    END_STREAM();
#endif
}

KERNEL ALWAYS_INLINE vec stretch_at(const kl_pixel *from, kl_taps columns, int x, bool smoothly)
{
    column_group group = group_at(columns, x, smoothly);
    group.reach = 0; /* a vector of texels is always enough to enlarge */
    return smoothly ? mix_across(from, &group) : pick(from, &group);
}

KERNEL static void stretch_row(kl_pixel *to, const kl_pixel *from, kl_taps columns, int width)
{
    int last = width - LANES;
    for (int x = 0; x < last && !columns.weight; x += LANES) store_along(to + x, stretch_at(from, columns, x, false));
    for (int x = 0; x < last && columns.weight; x += LANES) store_along(to + x, stretch_at(from, columns, x, true));
    if (last >= 0)
        store(to + last, stretch_at(from, columns, last, columns.weight));
    else
        store_part(to, stretch_at(from, columns, 0, columns.weight), width);
}

KERNEL static void mix_rows(kl_pixel *to, const kl_pixel *upper, const kl_pixel *lower, uint32_t weight, int width)
{
    vec weights = in_both_halves(splat(weight));
    int x = 0;
    for (; x + LANES <= width; x += LANES) store_along(to + x, mix(load(upper + x), load(lower + x), weights));
    if (x < width)
        store_part(to + x, mix(load_part(upper + x, width - x), load_part(lower + x, width - x), weights), width - x);
}

#include "raster/blends.inc"
#include "raster/dynamic.inc"
#include "raster/stacks.inc"
#include "raster/strips.inc"
#include "raster/warp.inc"

#define KERNELS                                                                                                       \
    copy_block, stream_block, cut_out_block, over_block, close_gaps_in_block, keep_outline_in_block, fill_block,      \
        multiply_block, blend_block, stretch_block, stretch_block_smoothly, stretch_line, blend_mixed_rows, copy_row, \
        stretch_row, mix_rows, cover_box, cull, draw_plain, draw_tile_row, sample_line
