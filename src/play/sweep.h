/* How far a box or circle can travel, and whether it fits.
 *
 * What is tested is a core, smaller than the body by a skin, and a hit is then taken back to where the skin touches.
 * So a body that rests on one tile has its core clear of the next tile's corner, and cannot catch on it. */
#ifndef KL_PLAY_SWEEP_H
#define KL_PLAY_SWEEP_H

#include "base/geometry.h"
#include <kilim/motion.h>

#define KL_SKIN (1.0 / 1024)

typedef struct kl_probe {
    kilim_collider *collider;
    kilim_point position;
    kilim_point middle;    /* relative to the position */
    kilim_point half_size; /* of the core */
    double skin;
    double head_start; /* how far it has come without looking, so that a platform there still counts */
    bool round;
    bool meets_platforms;
} kl_probe;

typedef struct kl_contact {
    kilim_hit hit;
    double time;  /* the part of the way that is free */
    double depth; /* how far the skin was in the surface at the start, along the normal */
} kl_contact;

/* False for a body whose numbers make no sense. */
bool kl_probe_body(kl_probe *probe, const kilim_body *body, kilim_collider *collider);

/* The first surface on the way, if there is one. The probe must fit where it is. */
bool kl_sweep(const kl_probe *probe, kilim_point motion, kl_contact *contact);

/* Whether its core is in a solid that is no platform; if so, `hit` says in which. `hit` may be NULL. */
bool kl_overlaps(const kl_probe *probe, kilim_hit *hit);

static inline double kl_dot(kilim_point a, kilim_point b)
{
    return a.x * b.x + a.y * b.y;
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

#endif
