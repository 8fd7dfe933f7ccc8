/* One move of a body: first what the world has done to it, then its own walking, falling or climbing. */
#include "map/build.h"
#include "play/mover.h"

#define DEFAULT_STEEPEST_GROUND 50
#define TAKE_OFF_SECONDS 0.05 /* how far ahead a jump looks for a ramp */

enum {
    STEP_LENGTH = 8, /* a move is made in steps about this long, so that it follows bends in the ground */
    MOST_STEPS = 256
};

/* A runner climbs a steep ramp faster than a jump rises, and so would never leave it. The jump is made strong enough
 * to part from the ramp at half its own speed. */
static void take_off(kl_mover *m)
{
    kilim_point *velocity = &m->body->velocity, half = {velocity->x, velocity->y / 2};
    kl_contact contact;
    if (half.x == 0 || !kl_sweep(&m->probe, kl_scaled(half, TAKE_OFF_SECONDS), &contact)) return;
    kilim_point normal = contact.hit.normal;
    if (kl_is_ground(m, normal) && !contact.hit.body)
        velocity->y = fmin(velocity->y, half.y - half.x * normal.x / normal.y);
}

static void step(kl_mover *m, double seconds)
{
    kilim_body *body = m->body;
    kilim_point motion = kl_scaled(body->velocity, seconds);
    m->walking = body->gravity > 0 && body->on_ground && body->velocity.y == 0 && !body->climbing &&
                 !(body->drop_through && body->ground.one_way);
    if (body->climbing) {
        kl_climb_by(m, motion);
        return;
    }
    if (body->gravity > 0 && !m->walking) {
        motion.y += body->gravity * seconds * seconds / 2; /* a jump is as high at any frame rate */
        body->velocity.y += body->gravity * seconds;
        body->on_ground = false;
        body->ground = (kilim_hit){0};
    }
    kl_slide_by(m, motion);
    if (body->gravity > 0 && body->on_ground && body->velocity.y >= 0) kl_follow_ground(m, fabs(motion.x));
}

/* How far it can get along each axis. */
static kilim_point longest_way(const kilim_body *body, double seconds)
{
    return (kilim_point){fabs(body->velocity.x) * seconds,
                         (fabs(body->velocity.y) + body->gravity * seconds / 2) * seconds};
}

static bool is_size(double size)
{
    return size >= 0 && size <= KL_MAX_TILE_SIDE;
}

static bool makes_sense(const kilim_body *body, double seconds)
{
    kilim_point way = longest_way(body, seconds);
    return seconds >= 0 && body->gravity >= 0 && body->steepest_ground >= 0 && body->steepest_ground < 90 &&
           is_size(body->step_height) && is_size(body->nudge) && kl_is_in_range(body->velocity) &&
           kl_is_in_range(kl_plus(body->position, way)) && kl_is_in_range(kl_minus(body->position, way));
}

static void move_by_velocity(kl_mover *m, double seconds)
{
    kilim_body *body = m->body;
    if (body->climbing) kl_look_for_ladder(m);
    bool jumps = body->velocity.y < fmin(body->memory.velocity_y, 0); /* the game has sped it upwards */
    if (body->gravity > 0 && jumps && !body->climbing) take_off(m);
    int steps = (int)ceil(kl_clamp(kl_length(longest_way(body, seconds)) / STEP_LENGTH, 1, MOST_STEPS));
    for (int i = 0; i < steps; i++) step(m, seconds / steps);
    body->memory.velocity_y = body->velocity.y;
}

/* The last move's hits may point to what has been removed since. */
static void forget_contacts(kilim_body *body)
{
    body->on_ground = body->on_ground && body->gravity > 0;
    body->on_wall = body->on_ceiling = false;
    body->wall = body->ceiling = (kilim_hit){0};
    kilim_hit ground = {.normal = body->ground.normal, .body = body->ground.body, .one_way = body->ground.one_way};
    body->ground = body->on_ground ? ground : (kilim_hit){0};
}

bool kilim_body_move(kilim_body *body, kilim_collider *collider, double seconds)
{
    kl_mover m = {0};
    if (!kl_probe_body(&m.probe, body, collider) || !makes_sense(body, seconds)) return false;
    kilim_body moved = *body;
    m.body = &moved;
    /* Less a little, so that a ramp of exactly that angle is ground. */
    double steepest = body->steepest_ground > 0 ? body->steepest_ground : DEFAULT_STEEPEST_GROUND;
    m.ground_rise = kl_rotation(steepest).xx * (1 - 1e-9);
    if (seconds > 0) forget_contacts(&moved);

    kilim_point carried;
    if (!kl_make_room(&m, &carried)) {
        body->crushed = true;
        body->memory.from = body->memory.to = body->position;
        body->memory.moves = moved.memory.moves;
        kl_crowd_update(&collider->crowd, collider->map, body);
        return false;
    }
    if (seconds > 0) {
        move_by_velocity(&m, seconds);
        moved.ground_velocity = (kilim_point){carried.x / seconds, carried.y / seconds};
    }
    kl_look_for_ladder(&m);
    const kl_crowd_entry *under = moved.ground.body ? kl_crowd_find(&collider->crowd, moved.ground.body) : NULL;
    if (under) moved.memory.ground_position = under->position;
    moved.crushed = false;
    moved.memory.to = moved.position = kilim_map_wrap_point(collider->map, m.probe.position);
    moved.memory.from = kl_plus(body->position, kl_minus(moved.position, m.probe.position)); /* over the same seam */
    *body = moved;
    kl_crowd_update(&collider->crowd, collider->map, body);
    return true;
}

bool kilim_body_fits(const kilim_body *body, kilim_collider *collider)
{
    kl_probe probe;
    if (!kl_probe_body(&probe, body, collider)) return false;
    probe.wanted.mask = body->mask;
    return !kl_overlaps(&probe, NULL);
}

bool kilim_body_steer(kilim_body *body, kilim_point target, double speed, double seconds)
{
    if (!body || !kl_is_in_range(target) || !kl_is_in_range(body->position) || !(speed >= 0 && seconds >= 0) ||
        !kl_is_in_range((kilim_point){speed, seconds}))
        return false;
    kilim_point way = kl_minus(target, body->position);
    double distance = kl_length(way), reach = speed * seconds;
    double pace = distance < reach ? distance / seconds : speed;
    body->velocity = distance > KL_SKIN ? kl_scaled(way, pace / distance) : (kilim_point){0};
    return distance <= reach + KL_SKIN;
}
