/* Sliding, walking and falling. */
#include "map/build.h"
#include "play/collider.h"
#include "play/sweep.h"

#define DEFAULT_STEEPEST_GROUND 50
#define LEAST_PROGRESS (KL_SKIN / 16)

enum {
    STEP_LENGTH = 8, /* a move is made in steps about this long, so that it follows bends in the ground */
    MOST_STEPS = 256,
    MOST_SLIDES = 8 /* in a step */
};

typedef struct mover {
    kilim_body *body;
    kl_probe probe;
    double ground_rise; /* how far up the normal of ground points, at least */
} mover;

static bool is_ground(const mover *m, kilim_point normal)
{
    return -normal.y >= m->ground_rise;
}

static bool walks_on(const mover *m, kilim_point normal)
{
    return m->body->gravity > 0 && is_ground(m, normal);
}

/* What a surface leaves of a motion. */
static kilim_point slide(const mover *m, kilim_point motion, kilim_point normal)
{
    if (kl_dot(motion, normal) >= 0) return motion;
    /* A walker keeps its pace on a ramp and does not slip down it, and it cannot push itself up a steep slope. */
    if (walks_on(m, normal)) return (kilim_point){motion.x, -motion.x * normal.x / normal.y};
    if (m->body->gravity > 0 && normal.y < 0 && motion.x * normal.x < 0) motion.x = 0;
    return kl_along(motion, normal, -fmin(kl_dot(motion, normal), 0));
}

static void touch(mover *m, const kilim_hit *hit)
{
    kilim_body *body = m->body;
    if (is_ground(m, hit->normal)) {
        body->on_ground = true;
        body->ground = *hit;
    } else if (is_ground(m, kl_scaled(hit->normal, -1))) {
        body->on_ceiling = true;
        body->ceiling = *hit;
    } else {
        body->on_wall = true;
        body->wall = *hit;
    }
    if (walks_on(m, hit->normal))
        body->velocity.y = fmin(body->velocity.y, 0); /* so that it does not leap off the top of a ramp */
    else
        body->velocity = slide(m, body->velocity, hit->normal);
}

/* The motion that brings the skin back out of a surface. */
static kilim_point relief(const mover *m, const kl_contact *contact)
{
    kilim_point normal = contact->hit.normal;
    if (contact->depth < LEAST_PROGRESS) return (kilim_point){0};
    return walks_on(m, normal) ? (kilim_point){0, contact->depth / normal.y} : kl_scaled(normal, contact->depth);
}

/* Each surface deflects the motion that was wanted, not what the last one left of it, and counts only once the body
 * has slid along it. So where a corner that is buried in a wall is hit together with the wall, the wall wins. */
static void slide_by(mover *m, kilim_point wanted)
{
    kl_contact contact, followed;
    kilim_point motion = wanted;
    for (int slides = 0, stalls = 0; slides < MOST_SLIDES; slides++) {
        bool blocked = kl_sweep(&m->probe, motion, &contact);
        m->probe.position = blocked ? contact.hit.position : kl_along(m->probe.position, motion, 1);
        bool stalled = blocked && contact.time * hypot(motion.x, motion.y) < LEAST_PROGRESS;
        stalls = slides > 0 && stalled ? stalls + 1 : 0;
        if (slides > 0 && stalls != 1) touch(m, &followed.hit);
        if (!blocked) return;
        if (stalls == 2) { /* a corner */
            touch(m, &contact.hit);
            m->body->velocity = (kilim_point){0};
            return;
        }
        followed = contact;
        wanted = kl_scaled(wanted, 1 - contact.time);
        motion = kl_along(slide(m, wanted, contact.hit.normal), relief(m, &contact), 1);
    }
}

/* Sets it down on ground that has fallen away by no more than a ramp does over that distance. */
static void follow_ground(mover *m, double distance)
{
    kilim_body *body = m->body;
    double steepest = sqrt(1 - m->ground_rise * m->ground_rise) / m->ground_rise;
    kl_contact contact;
    body->on_ground =
        kl_sweep(&m->probe, (kilim_point){0, (distance + 4 * KL_SKIN) * steepest + 4 * KL_SKIN}, &contact) &&
        is_ground(m, contact.hit.normal);
    body->ground = body->on_ground ? contact.hit : (kilim_hit){0};
    if (!body->on_ground) return;
    m->probe.position = contact.hit.position;
    body->velocity.y = 0;
    slide_by(m, relief(m, &contact));
}

static void step(mover *m, double seconds)
{
    kilim_body *body = m->body;
    kilim_point motion = kl_scaled(body->velocity, seconds);
    bool walking = body->gravity > 0 && body->on_ground && body->velocity.y == 0 && !body->drop_through;
    if (body->gravity > 0 && !walking) {
        motion.y += body->gravity * seconds * seconds / 2; /* a jump is as high at any frame rate */
        body->velocity.y += body->gravity * seconds;
        body->on_ground = false;
        body->ground = (kilim_hit){0};
    }
    slide_by(m, motion);
    if (body->gravity > 0 && body->on_ground && body->velocity.y >= 0) follow_ground(m, fabs(motion.x));
}

/* Looks ever further in eight directions, and takes the nearest place where it fits. */
static bool come_out(kl_probe *probe)
{
    const kilim_grid *grid = &probe->collider->map->info.grid;
    double furthest = 2 * fmax(probe->half_size.x, probe->half_size.y) + kl_max(grid->tile_width, grid->tile_height);
    kilim_point start = probe->position;
    double nearest = INFINITY;
    for (int round = 2; nearest == INFINITY && ldexp(KL_SKIN, round - 1) < furthest; round++) {
        for (int i = 0; i < 8; i++) {
            kilim_transform turn = kl_rotation(45 * i - 90); /* up first, which wins a tie */
            kilim_point out = kl_scaled((kilim_point){turn.xx, turn.yx}, ldexp(KL_SKIN, round));
            kl_probe trial = *probe;
            trial.position = kl_along(start, out, 1);
            trial.meets_platforms = false;
            kl_contact contact;
            if (kl_overlaps(&trial, NULL)) continue;
            if (kl_sweep(&trial, kl_scaled(out, -1), &contact)) trial.position = contact.hit.position;
            double distance = hypot(trial.position.x - start.x, trial.position.y - start.y);
            if (distance > nearest - KL_SKIN) continue;
            nearest = distance;
            probe->position = trial.position;
        }
    }
    return nearest < INFINITY;
}

bool kilim_body_move(kilim_body *body, kilim_collider *collider, double seconds)
{
    mover m = {.body = body};
    if (!kl_probe_body(&m.probe, body, collider)) return false;
    kilim_point way = {fabs(body->velocity.x) * seconds,
                       (fabs(body->velocity.y) + body->gravity * seconds / 2) * seconds};
    if (!(seconds >= 0 && body->gravity >= 0 && body->steepest_ground >= 0 && body->steepest_ground < 90) ||
        !kl_is_in_range(body->velocity) || !kl_is_in_range(kl_along(body->position, way, 1)) ||
        !kl_is_in_range(kl_along(body->position, way, -1)))
        return false;
    if (kl_overlaps(&m.probe, NULL) && !come_out(&m.probe)) return false;

    /* Less a little, so that a ramp of exactly that angle is ground. */
    double steepest = body->steepest_ground > 0 ? body->steepest_ground : DEFAULT_STEEPEST_GROUND;
    m.ground_rise = kl_rotation(steepest).xx * (1 - 1e-9);
    if (seconds > 0) {
        body->on_ground = body->on_ground && body->gravity > 0;
        body->on_wall = body->on_ceiling = false;
        body->ground = body->wall = body->ceiling = (kilim_hit){0};
        int steps = (int)ceil(kl_clamp(hypot(way.x, way.y) / STEP_LENGTH, 1, MOST_STEPS));
        for (int i = 0; i < steps; i++) step(&m, seconds / steps);
    }
    body->position = m.probe.position;
    return true;
}

bool kilim_body_fits(const kilim_body *body, kilim_collider *collider)
{
    kl_probe probe;
    return kl_probe_body(&probe, body, collider) && !kl_overlaps(&probe, NULL);
}

bool kilim_body_steer(kilim_body *body, kilim_point target, double speed, double seconds)
{
    if (!body || !kl_is_in_range(target) || !kl_is_in_range(body->position) || !(speed >= 0 && seconds >= 0) ||
        !kl_is_in_range((kilim_point){speed, seconds}))
        return false;
    kilim_point way = kl_along(target, body->position, -1);
    double distance = hypot(way.x, way.y), reach = speed * seconds;
    double pace = distance < reach ? distance / seconds : speed;
    body->velocity = distance > KL_SKIN ? kl_scaled(way, pace / distance) : (kilim_point){0};
    return distance <= reach + KL_SKIN;
}
