/* The 19 shapes of a cell's land. */
#ifndef KL_GRID_SLOPE_H
#define KL_GRID_SLOPE_H

#include "base/geometry.h"
#include <kilim/terrain.h>

enum {
    KL_SLOPE_CORNERS = 15
};

/* A cell's lowest corner, and its shape above that. */
typedef struct kl_facet {
    int height;
    unsigned slope;
} kl_facet;

static inline kl_facet kl_facet_of(int top, int right, int bottom, int left)
{
    int low = kl_min(kl_min(top, right), kl_min(bottom, left));
    int slope = (top > low) | (right > low) << 1 | (bottom > low) << 2 | (left > low) << 3;
    return (kl_facet){low, (unsigned)(top + right + bottom + left - 4 * low > 3 ? slope | KILIM_SLOPE_STEEP : slope)};
}

/* Levels above the lowest. Corners count clockwise from the top. */
static inline int kl_slope_corner(unsigned slope, int corner)
{
    bool is_peak = slope & KILIM_SLOPE_STEEP && !(slope >> ((corner + 2) & 3) & 1);
    return (int)(slope >> corner & 1) + is_peak;
}

static inline int kl_slope_rise(unsigned slope)
{
    return (slope != 0) + (slope >= KILIM_SLOPE_STEEP);
}

/* As it looks after the map has turned clockwise by quarters. */
static inline unsigned kl_slope_turned(unsigned slope, int quarters)
{
    unsigned corners = (slope & KL_SLOPE_CORNERS) << quarters;
    return ((corners | corners >> 4) & KL_SLOPE_CORNERS) | (slope & KILIM_SLOPE_STEEP);
}

/* Levels above the lowest corner, at (u, v) from 0 to 1 along the map's axes. It is flat on two triangles. */
double kl_slope_height(unsigned slope, double u, double v);

#endif
