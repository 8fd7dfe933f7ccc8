/* One line of sight: the plain form of the rules in sight.h, which the fields of view agree with. */
#include "play/sight/sight.h"

#include <stdlib.h>

/* Follows the rays just above the slope of a cell's middle, or those just below it. */
static bool is_clear(kilim_sight *sight, const kl_wedge *wedge, kl_ratio slope, bool above)
{
    bool has_land = sight->nav.has_land;
    int start = has_land ? kl_sight_height(sight, sight->from) : 0;
    int end = has_land ? kl_sight_height(sight, kl_wedge_cell(sight, wedge, slope.under, slope.over)) : 0;
    for (int depth = 1; depth < slope.under; depth++) {
        int column = above ? kl_column_above(slope, depth) : kl_column_below(slope, depth);
        kilim_coord cell = kl_wedge_cell(sight, wedge, depth, column);
        if (kl_sight_is_opaque(sight, cell) || kl_sight_is_sealed(sight, wedge, depth, column)) return false;
        if (has_land && kl_ratio_is_less((kl_ratio){end - start, slope.under},
                                         (kl_ratio){kl_sight_height(sight, cell) - start - sight->eye_height, depth}))
            return false;
    }
    return !kl_sight_is_sealed(sight, wedge, slope.under, slope.over);
}

static int cross(kilim_coord a, kilim_coord b)
{
    return a.x * b.y - a.y * b.x;
}

bool kl_sight_reaches(kilim_sight *sight, kilim_coord way)
{
    for (int i = 0; i < sight->wedge_count; i++) {
        const kl_wedge *wedge = &sight->wedges[i];
        int sign = cross(wedge->out, wedge->along); /* 1 or -1 */
        int depth = sign * cross(way, wedge->along), column = sign * cross(wedge->out, way);
        if (depth < 1 || column < wedge->lowest_slope * depth || column > depth) continue;
        kl_ratio slope = {column, depth};
        return depth <= sight->radius && abs(column) <= kl_sight_half_row(sight, depth) &&
               (is_clear(sight, wedge, slope, true) || is_clear(sight, wedge, slope, false));
    }
    return true; /* it is the viewer's own */
}
