/* Positions in fixed point. Unlike floats, they round alike wherever on the map they are. */
#ifndef KL_LIST_FIXED_H
#define KL_LIST_FIXED_H

#include "image/stamp.h"

/* Map pixels, in units of 1/65536. */
typedef int64_t kl_fixed;

enum {
    KL_FIXED_SHIFT = 16,
    KL_FIXED_ONE = 1 << KL_FIXED_SHIFT
};

/* Rounds halves upward, so that moving by whole pixels never changes the rounding. Several results add up safely. */
static inline kl_fixed kl_to_fixed(double pixels)
{
    double scaled = kl_clamp(pixels, -4e12, 4e12) * KL_FIXED_ONE;
    kl_fixed whole = (kl_fixed)scaled;
    double rest = scaled - (double)whole;
    return whole + (rest >= 0.5) - (rest < -0.5);
}

static inline double kl_from_fixed(kl_fixed fixed)
{
    return (double)fixed / KL_FIXED_ONE;
}

typedef struct kl_fixed_point {
    kl_fixed x, y;
} kl_fixed_point;

/* The left and top edges are inside it, the other two outside. */
typedef struct kl_fixed_box {
    kl_fixed left, top, right, bottom;
} kl_fixed_box;

static inline kl_fixed_box kl_to_fixed_box(kl_box box)
{
    return (kl_fixed_box){kl_to_fixed(box.left), kl_to_fixed(box.top), kl_to_fixed(box.right), kl_to_fixed(box.bottom)};
}

static inline kl_fixed_box kl_fixed_box_moved(kl_fixed_box box, kl_fixed x, kl_fixed y)
{
    return (kl_fixed_box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline kl_fixed_box kl_fixed_box_grown(kl_fixed_box box, kl_fixed margin)
{
    return (kl_fixed_box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline bool kl_fixed_boxes_overlap(kl_fixed_box a, kl_fixed_box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool kl_fixed_box_holds(kl_fixed_box outer, kl_fixed_box inner)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static inline kl_fixed_box kl_fixed_box_union(kl_fixed_box a, kl_fixed_box b)
{
    return (kl_fixed_box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                          a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline kl_fixed_box kl_fixed_box_intersection(kl_fixed_box a, kl_fixed_box b)
{
    return (kl_fixed_box){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                          a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
}

/* Holds all that a stamp covers, relative to its position. */
static inline kl_fixed_box kl_stamp_fixed_bounds(const kl_stamp *stamp)
{
    if (kl_stamp_is_upright(stamp)) return kl_to_fixed_box(stamp->box);
    return kl_to_fixed_box(kl_box_grown(kl_stamp_bounds(stamp), 1.0 / 1024, 1.0 / 1024));
}

#endif
