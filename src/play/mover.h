/* A body in the middle of a move. body.c has the order of the steps that these files supply. */
#ifndef KL_PLAY_MOVER_H
#define KL_PLAY_MOVER_H

#include "play/sweep.h"

#define KL_LEAST_PROGRESS (KL_SKIN / 16)

typedef struct kl_mover {
    kilim_body *body;       /* a copy, which the move may yet throw away; its position is the one at the start */
    kl_probe probe;         /* where it is now */
    double ground_rise;     /* how far up the normal of ground points, at least */
    bool walking;           /* on the ground, and neither jumping nor falling */
    bool passive;           /* it is being moved, so what it touches changes neither its velocity nor its flags */
    bool placed;            /* the game has put it where it is, or this is its first move */
    kilim_point last_aside; /* of the last detour round a corner in this slide */
} kl_mover;

static inline bool kl_is_ground(const kl_mover *m, kilim_point normal)
{
    return -normal.y >= m->ground_rise;
}

static inline bool kl_walks_on(const kl_mover *m, kilim_point normal)
{
    return m->body->gravity > 0 && kl_is_ground(m, normal);
}

/* A layer's grid. For NULL, that of the collider's map, or of its world's first. */
static inline const kilim_grid *kl_grid_near(const kl_mover *m, const kilim_layer *layer)
{
    const kilim_map *map = layer ? layer->map : m->probe.collider->map;
    return &(map->members.count ? map->members.items[0] : map)->info.grid;
}

/* slide.c */

/* Notes a surface in the body's flags, and takes from its velocity what the surface stops. */
void kl_touch(kl_mover *m, const kilim_hit *hit);

/* Moves as far as it can, sliding along what it meets. */
void kl_slide_by(kl_mover *m, kilim_point wanted);

/* Sets it down on ground that has fallen away by no more than a ramp does over that distance, or a step. */
void kl_follow_ground(kl_mover *m, double distance);

/* corner.c */

/* The height of the lips that the body passes over, among the solids of a layer. `layer` may be NULL. */
double kl_lip_height(const kl_mover *m, const kilim_layer *layer);

/* Takes it past the lip, step or corner that it has just run into, and takes the way that this gains from `wanted`.
 * `followed` is NULL, or a surface that it is pressing along. False, with nothing changed, for a real obstacle. */
bool kl_pass_corner(kl_mover *m, const kl_contact *contact, const kl_contact *followed, kilim_point *wanted);

/* push.c */

/* Lets all that has moved since the body's last move carry and push it, and brings it out of whatever it is in.
 * `carried` gets how far it has ridden. False where it is crushed. */
bool kl_make_room(kl_mover *m, kilim_point *carried);

/* ladder.c */

/* Whether its middle line is in front of a ladder, or stands on one. */
bool kl_holds_ladder(const kl_probe *probe, kl_contact *contact);

/* Sets `on_ladder` and `ladder`, and clears `climbing` where there is none. */
void kl_look_for_ladder(kl_mover *m);

void kl_climb_by(kl_mover *m, kilim_point motion);

#endif
