/* How far a box or circle can travel, and whether it fits.
 *
 * What is tested is a core, smaller than the body by a skin, and a hit is then taken back to where the skin touches.
 * So a body that rests on one tile has its core clear of the next tile's corner, and cannot catch on it. */
#ifndef KL_PLAY_SWEEP_H
#define KL_PLAY_SWEEP_H

#include "play/collider.h"
#include "play/vector.h"

#define KL_SKIN (1.0 / 1024)
#define KL_POINT_BIAS (2 * KL_SKIN) /* a point on a line counts as this far right of it and below it */

/* A body's shape at some position, and what it can meet. */
typedef struct kl_probe {
    kilim_collider *collider;
    kilim_point position;
    kilim_point middle;    /* relative to the position */
    kilim_point half_size; /* of the core */
    double skin;
    bool round;

    kl_wanted wanted;
    bool solids_wait; /* moved solids stay where they were; else they make their move during the sweep */
    bool meets_platforms, skips_ladders;
    bool skips_overlapped;            /* it passes through the solids that it starts in */
    const kilim_layer *skipped_layer; /* and through all of this one */
    /* A platform holds it though it has sunk this far in, plus what the platform rises over a run of this length. */
    double sunk, run;
} kl_probe;

typedef struct kl_contact {
    kilim_hit hit;
    double time;       /* the part of the way that is free */
    double depth;      /* how far the skin was in the surface at the start, along the normal */
    kilim_point shift; /* of a moved solid */
    bool whole_cell;
    kilim_point
        face; /* where a circle meets a corner, the normal of the edge there that faces it more; else the hit's */
} kl_contact;

/* The box around a body, relative to its position. */
static inline kilim_rect kl_body_box(const kilim_body *body)
{
    double radius = body->radius;
    return radius != 0 ? (kilim_rect){-radius, -radius, 2 * radius, 2 * radius} : body->box;
}

/* It meets no other bodies. False for a body whose numbers make no sense. */
bool kl_probe_body(kl_probe *probe, const kilim_body *body, kilim_collider *collider);

/* A query for all that the probe may touch on its way. */
kl_query kl_probe_query(const kl_probe *probe, kilim_point motion,
                        void (*visit)(kl_query *query, const kl_obstacle *solid));

/* The first surface on the way, if there is one. The probe must fit where it is. */
bool kl_sweep(const kl_probe *probe, kilim_point motion, kl_contact *contact);

/* The same, and moves the probe as far as it gets. */
bool kl_advance(kl_probe *probe, kilim_point motion, kl_contact *contact);

/* Whether its core is in a solid that is no platform; if so, `hit` says in which. `hit` may be NULL. */
bool kl_overlaps(const kl_probe *probe, kilim_hit *hit);

/* Whether a box, by its middle, overlaps a ladder. The hit's position is the middle of that piece of the ladder. */
bool kl_find_ladder(const kl_probe *probe, kilim_point middle, kilim_point half_size, kl_contact *contact);

/* Against one solid, as a query gives it whose origin is the middle of the probe. */

/* When a core that moves from time 0 to 1 enters a solid. The time is below 0 where it has entered already. */
typedef struct kl_impact {
    double time;
    kilim_point normal;
} kl_impact;

#define KL_NO_IMPACT ((kl_impact){.time = INFINITY})

kl_impact kl_first_impact(const kl_probe *probe, const kl_obstacle *solid, bool one_way, kilim_point motion);

/* A kl_contact's `face`. */
kilim_point kl_face_at(const kl_probe *probe, const kl_obstacle *solid, kl_impact impact, kilim_point motion);

/* The same as kl_first_impact, by the probe's own rules of what it meets. */
kl_impact kl_probe_impact(const kl_probe *probe, const kl_obstacle *solid, kilim_point motion);

/* Takes an impact back to where the skin touches. `motion` is relative to the solid. */
kl_contact kl_contact_of(const kl_probe *probe, const kl_obstacle *solid, kl_impact impact, kilim_point motion);

bool kl_core_overlaps(const kl_probe *probe, const kl_obstacle *solid);

/* How far the core is in another body, along the shortest way out. 0 or less where they are apart. */
double kl_depth_in_body(const kl_probe *probe, const kl_obstacle *body, kilim_point *normal);

#endif
