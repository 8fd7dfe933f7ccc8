/* Light is worked out for texels: squares of a few map pixels, on one endless grid. A kl_window here counts texels.
 *
 * The loops over them are plain C on bytes and 16-bit integers, which compilers turn into vector code and which gives
 * the same result everywhere. They take whole blocks of KL_LANES texels, so rows have spare room at their ends. */
#ifndef KL_LIGHT_TEXELS_H
#define KL_LIGHT_TEXELS_H

#include "list/lens.h"

enum {
    KL_LANES = 16
};

static inline int kl_whole_lanes(int count)
{
    return (count + KL_LANES - 1) & -KL_LANES;
}

/* The upper half of a product, which is one instruction. */
static inline uint16_t kl_high_product(uint16_t a, uint16_t b)
{
    return (uint16_t)((uint32_t)a * b >> 16);
}

static inline int64_t kl_min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t kl_max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline bool kl_texels_are_empty(kl_window texels)
{
    return texels.width <= 0 || texels.height <= 0;
}

static inline kl_window kl_texels_between(int64_t left, int64_t top, int64_t right, int64_t bottom)
{
    return (kl_window){left, top, (int)kl_max64(right - left, 0), (int)kl_max64(bottom - top, 0)};
}

static inline kl_window kl_texels_intersection(kl_window a, kl_window b)
{
    return kl_texels_between(kl_max64(a.x, b.x), kl_max64(a.y, b.y), kl_min64(a.x + a.width, b.x + b.width),
                             kl_min64(a.y + a.height, b.y + b.height));
}

/* Of two that are near each other. */
static inline kl_window kl_texels_union(kl_window a, kl_window b)
{
    return kl_texels_between(kl_min64(a.x, b.x), kl_min64(a.y, b.y), kl_max64(a.x + a.width, b.x + b.width),
                             kl_max64(a.y + a.height, b.y + b.height));
}

static inline kl_window kl_texels_grown(kl_window texels, int margin)
{
    return (kl_window){texels.x - margin, texels.y - margin, texels.width + 2 * margin, texels.height + 2 * margin};
}

/* Outward, to multiples of a power of two. */
static inline kl_window kl_texels_rounded(kl_window texels, int side)
{
    return kl_texels_between(texels.x & -side, texels.y & -side, (texels.x + texels.width + side - 1) & -side,
                             (texels.y + texels.height + side - 1) & -side);
}

static inline bool kl_texels_overlap(kl_window a, kl_window b)
{
    return !kl_texels_are_empty(kl_texels_intersection(a, b));
}

static inline bool kl_texels_hold(kl_window outer, kl_window inner)
{
    return kl_windows_equal(kl_texels_intersection(outer, inner), inner);
}

/* In map pixels, for texels of that side. */
static inline kl_box kl_texels_box(kl_window texels, double side)
{
    return (kl_box){(double)texels.x * side, (double)texels.y * side, (double)(texels.x + texels.width) * side,
                    (double)(texels.y + texels.height) * side};
}

/* Those of `limit` that a box of map pixels touches. */
static inline kl_window kl_texels_under(kl_box box, double side, kl_window limit)
{
    box = kl_box_intersection(box, kl_texels_box(limit, side));
    if (!(box.left <= box.right && box.top <= box.bottom)) return (kl_window){0};
    return kl_texels_between(kl_floor(box.left / side), kl_floor(box.top / side), -kl_floor(-box.right / side),
                             -kl_floor(-box.bottom / side));
}

#endif
