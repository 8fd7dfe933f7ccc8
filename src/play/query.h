/* What the public queries and the sensor share. */
#ifndef KL_PLAY_QUERY_H
#define KL_PLAY_QUERY_H

#include "play/sweep.h"

/* A probe for all that a body overlaps: also the bodies of its mask, and point objects. False as kl_probe_body is. */
bool kl_probe_overlaps(kl_probe *probe, const kilim_body *body, kilim_collider *collider);

/* False for a negative size, for NaN, and for what lies past twice the range of coordinates. */
static inline bool kl_is_query_area(kilim_rect area)
{
    const double most = 2 * KILIM_EVERYWHERE;
    return fabs(area.x) <= most && fabs(area.y) <= most && area.width >= 0 && area.width <= most && area.height >= 0 &&
           area.height <= most;
}

#endif
