#include "grid/slope.h"

int kilim_slope_index(unsigned slope)
{
    if (slope < KL_SLOPE_CORNERS) return (int)slope;
    for (int peak = 0; peak < 4; peak++)
        if (slope == (KILIM_SLOPE_STEEP | (KL_SLOPE_CORNERS ^ 1U << ((peak + 2) & 3)))) return KL_SLOPE_CORNERS + peak;
    return 0;
}

double kl_slope_height(unsigned slope, double u, double v)
{
    double top = kl_slope_corner(slope, 0), right = kl_slope_corner(slope, 1);
    double bottom = kl_slope_corner(slope, 2), left = kl_slope_corner(slope, 3);

    /* The fold joins two corners of one height: the lower pair, where there is a choice. */
    if (top == bottom && (left != right || top < left))
        return u > v ? top + (right - top) * (u - v) : top + (left - top) * (v - u);
    if (u + v < 1) return top + (right - top) * u + (left - top) * v;
    return bottom + (left - bottom) * (1 - u) + (right - bottom) * (1 - v);
}
