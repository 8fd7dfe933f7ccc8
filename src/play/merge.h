/* The union of any polygons, as the segments of its boundary.
 *
 * A scan from top to bottom cuts the plane into bands in which no edges begin, end or cross. In a band, the union is a
 * row of trapezoids. Their sides, and those parts of their tops and bottoms that the next band does not cover, are the
 * boundary. Since each trapezoid is closed, the segments always join up, however their ends have been rounded. */
#ifndef KL_PLAY_MERGE_H
#define KL_PLAY_MERGE_H

#include "base/geometry.h"
#include "base/memory.h"

#define KL_MERGE_GRAIN (1.0 / 1024) /* all coordinates are multiples of this */

typedef struct kl_segment {
    kilim_point from, to;
} kl_segment;

typedef KL_ARRAY(kl_segment) kl_segments;

static inline double kl_to_grain(double value)
{
    return floor(value / KL_MERGE_GRAIN + 0.5) * KL_MERGE_GRAIN;
}

/* `edges` are those of clockwise polygons, in any order. Adds to `boundary` that of the part of their union between two
 * heights, also clockwise. False without memory. */
bool kl_merge_polygons(const kl_segments *edges, double top, double bottom, const kilim_allocator *allocator,
                       kl_segments *boundary);

#endif
