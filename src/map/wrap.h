/* A map that wraps is repeated side by side without end. Nothing is stored twice: whoever looks at a region asks which
 * repeats touch it, and looks at the map once for each. Objects and sprites are indexed at their place within the map.
 */
#ifndef KL_MAP_WRAP_H
#define KL_MAP_WRAP_H

#include "base/geometry.h"
#include <kilim/wrap.h>

/* Zeroed does not wrap. */
typedef struct kl_wrap {
    kilim_coord cells;    /* the columns and rows after which the grid repeats; 0 where it does not */
    kilim_transform laps; /* from laps along the columns and rows to map pixels */
} kl_wrap;

static inline bool kl_wraps(const kl_wrap *wrap)
{
    return wrap->cells.x || wrap->cells.y;
}

/* Call it when a map's properties may have changed. */
void kl_map_read_wrap(kilim_map *map);

/* Works out `map->wrap` anew, since a change to the map's size or land can stop it from wrapping, or let it again. */
void kl_map_update_wrap(kilim_map *map);

/* Fails, with the cause, for a map that cannot wrap so. */
bool kl_check_wrap(const kilim_map *map, bool x, bool y, kilim_error *error);

static inline int kl_wrap_number(int number, int period)
{
    return !period || (unsigned)number < (unsigned)period ? number : (number % period + period) % period;
}

static inline kilim_coord kl_wrap_cell(const kl_wrap *wrap, kilim_coord cell)
{
    return (kilim_coord){kl_wrap_number(cell.x, wrap->cells.x), kl_wrap_number(cell.y, wrap->cells.y)};
}

/* Goes through the repeats of a box that touch a region, row by row:
 *     for (kl_repeats r = kl_repeats_of(wrap, box, region, most); kl_next_repeat(&r);) ... r.shift ...
 * Without wrapping there is one, with no shift, wherever the box is. */
typedef struct kl_repeats {
    kilim_point shift; /* from the map's own pixels to the repeat's */
    kilim_point lap;   /* the same in whole laps */
    const kl_wrap *wrap;
    kl_box shifts; /* that make the two touch */
    kl_box laps;   /* that hold those shifts; both ends count */
} kl_repeats;

/* At most `most` along each axis, so that a huge region cannot take for ever. Those in its middle are kept. */
kl_repeats kl_repeats_of(const kl_wrap *wrap, kl_box box, kl_box region, int most);
bool kl_next_repeat(kl_repeats *repeats);

/* Holds all of a map's cells. */
kl_box kl_wrap_home(const kilim_map *map);

/* The part of a box that is near enough to those to be repeated. Only a huge object or offset reaches further. */
static inline kl_box kl_wrap_bounded(const kilim_map *map, kl_box box)
{
    const double furthest = 8192;
    return kl_box_intersection(box, kl_box_grown(kl_wrap_home(map), furthest, furthest));
}

#endif
