/* Points as vectors. Movement uses only operations that IEEE 754 rounds exactly, so that every machine agrees: sqrt,
 * but not hypot. */
#ifndef KL_PLAY_VECTOR_H
#define KL_PLAY_VECTOR_H

#include "base/geometry.h"

static inline double kl_dot(kilim_point a, kilim_point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double kl_length(kilim_point vector)
{
    return sqrt(kl_dot(vector, vector));
}

/* point + times * step */
static inline kilim_point kl_along(kilim_point point, kilim_point step, double times)
{
    return (kilim_point){point.x + times * step.x, point.y + times * step.y};
}

static inline kilim_point kl_scaled(kilim_point point, double factor)
{
    return (kilim_point){point.x * factor, point.y * factor};
}

static inline kilim_point kl_plus(kilim_point a, kilim_point b)
{
    return (kilim_point){a.x + b.x, a.y + b.y};
}

static inline kilim_point kl_minus(kilim_point a, kilim_point b)
{
    return (kilim_point){a.x - b.x, a.y - b.y};
}

static inline bool kl_points_equal(kilim_point a, kilim_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool kl_is_zero(kilim_point vector)
{
    return vector.x == 0 && vector.y == 0;
}

static inline kilim_point kl_box_middle(kl_box box)
{
    return (kilim_point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline kilim_point kl_box_half_size(kl_box box)
{
    return (kilim_point){(box.right - box.left) / 2, (box.bottom - box.top) / 2};
}

#endif
