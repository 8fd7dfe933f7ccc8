/* Getting past what is too small to count as an obstacle: the lips of shapes drawn by hand, steps, and corners that a
 * body only just catches. For each, the body tries a detour: aside, a little ahead, and back as far as it can. */
#include "play/mover.h"

#define LEAST_LIP 1.0 /* pixels */
#define LIPS_TO_A_CELL 32
#define WIDEST_LIP 2.25 /* times its height, as on the wall of an isometric map */
#define LEAST_STRIDE (4 * KL_SKIN)

typedef struct detour {
    kilim_point aside, ahead; /* of length 1 */
    kilim_point blocker;      /* the normal of what is in the way */
    double lip;

    /* The results. */
    kilim_point turn, end; /* where it is after going aside, and after coming back */
    kilim_point landing;   /* the normal of what it has come back against, else `aside` */
} detour;

double kl_lip_height(const kl_mover *m, const kilim_layer *layer)
{
    const kilim_grid *grid = kl_grid_near(m, layer);
    double lip = fmax(LEAST_LIP, (double)kl_min(grid->tile_width, grid->tile_height) / LIPS_TO_A_CELL);
    return fmin(lip, fmin(m->probe.half_size.x, m->probe.half_size.y) / 2);
}

/* A direction, bent where a surface that the body touches leans over it. */
static kilim_point clear_of(kilim_point normal, kilim_point direction)
{
    double into = kl_dot(direction, normal);
    return into < 0 ? kl_along(direction, normal, KL_LEAST_PROGRESS - into) : direction;
}

/* Whether the body gets along a surface better than along the blocker. */
static bool is_easier(const kl_mover *m, const detour *d, kilim_point normal)
{
    if (m->body->gravity > 0 && d->aside.y < 0 && d->ahead.y == 0) return kl_is_ground(m, normal);
    if (d->ahead.y > 0 && kl_walks_on(m, normal)) return false;
    /* Seen from above, a box that is stopped dead does better on a wall with even a slight slant. */
    double blocking = kl_dot(d->blocker, d->ahead);
    bool is_stopped_dead = m->body->gravity == 0 && !m->probe.round && blocking < -0.9999;
    return kl_dot(normal, d->ahead) > fmin(blocking + (is_stopped_dead ? 0.02 : 0.1), -0.02);
}

/* A ledge that is no deeper than a lip is only the unevenness of a wall, and nothing to get onto. */
static bool has_room_ahead(const kl_mover *m, const detour *d, kl_probe probe)
{
    kilim_point motion = kl_scaled(d->ahead, fmax(d->lip, LEAST_STRIDE));
    kl_contact contact;
    for (int slides = 0; slides < 2 && kl_advance(&probe, motion, &contact); slides++) {
        kilim_point normal = contact.hit.normal;
        if (!is_easier(m, d, normal)) return false;
        motion = kl_scaled(motion, 1 - contact.time);
        motion = kl_along(motion, normal, KL_SKIN - kl_dot(motion, normal));
    }
    return true;
}

/* Seen from above, the side of a box meets a lip of a slanted wall well before its corner comes there. */
static double longest_stride(const kl_mover *m, const detour *d, double height)
{
    if (m->probe.round) return height + m->probe.half_size.x / 2;
    double slant = fabs(kl_dot(d->blocker, d->aside)) / fmax(fabs(kl_dot(d->blocker, d->ahead)), 0.25);
    return m->body->gravity == 0 ? height * (1 + slant) : height;
}

/* Takes the shortest stride that ends on an easier surface: a bevel, or the curve of a circle, needs a longer one. */
static bool find_detour(const kl_mover *m, detour *d, double height)
{
    if (height <= 0) return false;
    kl_probe out = m->probe;
    kl_contact contact;
    kl_advance(&out, kl_scaled(clear_of(d->blocker, d->aside), height + KL_SKIN), &contact);
    d->turn = out.position;
    kilim_point back = kl_minus(m->probe.position, d->turn);
    if (kl_length(back) < KL_SKIN || !has_room_ahead(m, d, out)) return false;

    double longest = longest_stride(m, d, height), stride = LEAST_STRIDE;
    for (;;) {
        kl_probe trial = out;
        bool stopped = kl_advance(&trial, kl_scaled(d->ahead, stride), &contact);
        if (stopped && contact.time * stride < LEAST_STRIDE / 2) return false;
        d->landing = kl_advance(&trial, back, &contact) ? contact.hit.normal : d->aside;
        d->end = trial.position;
        if (is_easier(m, d, d->landing)) return true;
        if (stopped || stride >= longest) return false;
        stride = fmin(fmax(stride * 1.5, height / 16), longest);
    }
}

/* The cells of one grid are even with each other. */
static bool are_even(const kl_contact *a, const kl_contact *b)
{
    return a->whole_cell && b->whole_cell && (a->hit.layer == b->hit.layer || !a->hit.layer || !b->hit.layer);
}

/* Looks within a lip's height for the surface that the blocker would be a lip of. */
static bool find_surface(const kl_mover *m, const detour *d, kilim_point towards, const kl_contact *blocker,
                         kl_contact *surface)
{
    kl_probe probe = m->probe;
    probe.wanted.movement = KL_ALL_SOLIDS;
    return kl_sweep(&probe, kl_scaled(clear_of(d->blocker, towards), d->lip + KL_SKIN), surface) &&
           !surface->hit.body && !are_even(blocker, surface);
}

static bool find_lip(const kl_mover *m, detour *d, const kl_contact *blocker, kilim_point wanted)
{
    /* It gives up a landing, or backs off a ceiling's corner, only where that sticks out of a wall. */
    bool needs_wall = m->body->gravity > 0 && d->ahead.x == 0 && (d->ahead.y > 0 || kl_dot(wanted, d->aside) < 0);
    kl_contact surface = {0};
    if (d->lip < LEAST_STRIDE ||
        ((needs_wall || blocker->whole_cell) && !find_surface(m, d, kl_scaled(d->aside, -1), blocker, &surface)))
        return false;
    /* On a ramp, what is off to one side is also off in height, and the ramp goes on rising as a circle rolls over. */
    kilim_point ground = m->body->ground.normal;
    double slope = m->walking && ground.y < 0 ? fmin(fabs(ground.x / ground.y), 1) : 0;
    /* Seen from above, a lip of a slanted wall is wider than it is high. */
    if (m->body->gravity == 0)
        return find_detour(m, d, d->lip) || (find_detour(m, d, WIDEST_LIP * d->lip) &&
                                             kl_dot(kl_minus(d->end, m->probe.position), d->landing) <= d->lip &&
                                             kl_dot(d->landing, d->blocker) > 0.5);
    if (!needs_wall) return find_detour(m, d, d->lip + slope * (d->lip + m->body->radius / 2));
    return fabs(surface.hit.normal.y) < m->ground_rise && find_detour(m, d, d->lip * (1 - surface.time) - 4 * KL_SKIN);
}

static bool find_step(const kl_mover *m, detour *d)
{
    double height = m->body->step_height;
    if (!m->walking || height == 0 || d->aside.y >= 0 || !find_detour(m, d, height)) return false;
    /* A circle touches the step's edge above its own lowest point. */
    double edge = m->probe.round ? m->body->radius * (1 + d->landing.y) : 0;
    return m->probe.position.y - d->end.y + edge <= height + 2 * KL_SKIN;
}

/* A circle needs none: it rolls round corners. */
static bool find_nudge(const kl_mover *m, detour *d, kilim_point wanted)
{
    return m->body->nudge > 0 && !m->probe.round && !m->passive && !kl_walks_on(m, d->blocker) &&
           !(m->walking && d->aside.y != 0) && kl_dot(wanted, d->aside) > -KL_SKIN && find_detour(m, d, m->body->nudge);
}

static bool take(kl_mover *m, const detour *d, kilim_point *wanted)
{
    double gained = kl_dot(kl_minus(d->end, m->probe.position), d->ahead), left = kl_dot(*wanted, d->ahead);
    *wanted = kl_scaled(*wanted, gained < left ? 1 - gained / left : 0);
    m->last_aside = d->aside;
    if (!m->walking || gained <= fmax(left, 2 * LEAST_STRIDE)) {
        m->probe.position = d->end;
        return true;
    }
    /* A walker keeps its pace, and gets over in several steps. kl_follow_ground lets it stand half way up. */
    kilim_point back = kl_minus(m->probe.position, d->turn);
    kl_contact contact;
    m->probe.position = kl_along(d->turn, d->ahead, fmax(left, LEAST_STRIDE));
    kl_advance(&m->probe, back, &contact);
    return true;
}

/* Seen from above, a jump aside would show, so the body goes round at its own pace. */
static bool take_nudge(kl_mover *m, const detour *d, kilim_point *wanted)
{
    double pace = kl_length(*wanted);
    if (m->body->gravity > 0 || kl_dot(kl_minus(d->end, m->probe.position), d->aside) <= pace)
        return take(m, d, wanted);
    m->probe.position = kl_along(m->probe.position, d->aside, pace);
    *wanted = (kilim_point){0};
    return true;
}

/* Under gravity, a body steps straight up and is nudged straight sideways, whatever the slant of the blocker. */
static kilim_point way_into(const kl_mover *m, kilim_point normal)
{
    if (m->body->gravity == 0) return kl_scaled(normal, -1);
    if (fabs(normal.y) >= m->ground_rise) return (kilim_point){0, normal.y > 0 ? -1 : 1};
    return (kilim_point){normal.x > 0 ? -1 : 1, 0};
}

/* Of the part of a motion that runs along a surface; zero where there is none. */
static kilim_point direction_along(kilim_point motion, kilim_point normal)
{
    kilim_point along = kl_along(motion, normal, -kl_dot(motion, normal));
    double length = kl_length(along);
    return kl_scaled(along, length < KL_LEAST_PROGRESS ? 0 : 1 / length);
}

static bool pass_along(kl_mover *m, detour d, kilim_point wall, kilim_point blocker, kilim_point *wanted)
{
    d.aside = wall;
    d.ahead = direction_along(*wanted, wall);
    d.blocker = blocker;
    return kl_dot(d.ahead, blocker) < 0 && find_detour(m, &d, d.lip) && take(m, &d, wanted);
}

/* The surface that the blocker would turn the body into. One that is met head on may turn it either way. */
static bool find_other_surface(const kl_mover *m, const detour *d, const kl_contact *blocker, kilim_point wanted,
                               kl_contact *surface)
{
    kilim_point along = direction_along(wanted, d->blocker), side = {d->blocker.y, -d->blocker.x};
    if (!kl_is_zero(along)) return find_surface(m, d, along, blocker, surface);
    return find_surface(m, d, side, blocker, surface) || find_surface(m, d, kl_scaled(side, -1), blocker, surface);
}

/* Seen from above, a wall may run in any direction. Where the body is wedged between two surfaces, either may be the
 * wall and the other its lip, so the one that it slides along faster is tried first. Where it has met only one so far,
 * the other is where that one would turn it. */
static bool pass_wedge(kl_mover *m, detour d, const kl_contact *contact, const kl_contact *followed,
                       kilim_point *wanted)
{
    kl_contact found;
    if (d.lip < LEAST_STRIDE ||
        (followed ? are_even(contact, followed) : !find_other_surface(m, &d, contact, *wanted, &found)))
        return false;
    kilim_point met = d.blocker, other = (followed ? followed : &found)->hit.normal;
    bool other_is_faster = kl_dot(*wanted, other) >= kl_dot(*wanted, met);
    if (other_is_faster)
        return pass_along(m, d, other, met, wanted) || (followed && pass_along(m, d, met, other, wanted));
    return followed && (pass_along(m, d, met, other, wanted) || pass_along(m, d, other, met, wanted));
}

/* Whether the corner that a circle has met sticks out of a wall by no more than a lip. */
static bool is_lip_of_wall(const kl_mover *m, const detour *d, const kl_contact *corner)
{
    double radius = m->body->radius;
    if (radius * (1 - kl_dot(d->blocker, d->aside)) > d->lip + KL_SKIN) return false;
    kl_probe point = m->probe;
    /* On the corner's open side, and clear of any crack there. */
    point.position = kl_along(point.position, d->ahead, kl_dot(d->ahead, d->blocker) < 0 ? -d->lip : d->lip);
    point.half_size = (kilim_point){KL_SKIN, KL_SKIN};
    point.round = false;
    kl_contact wall;
    return kl_sweep(&point, kl_scaled(d->aside, -radius - 2 * d->lip), &wall) && !wall.hit.body &&
           !are_even(corner, &wall);
}

/* Seen from above, a circle that slid round the corner of a lip would lose its pace and its heading. It takes the lip
 * for part of the wall instead, and gets over in as many steps as its pace needs. */
static bool roll_over_lip(kl_mover *m, detour d, const kl_contact *corner, kilim_point *wanted)
{
    d.aside = corner->face;
    d.ahead = direction_along(*wanted, d.aside);
    if (kl_points_equal(d.aside, d.blocker) || kl_is_zero(d.ahead) || !is_lip_of_wall(m, &d, corner)) return false;
    kl_probe probe = m->probe;
    kl_contact contact;
    kl_advance(&probe, kl_scaled(d.aside, d.lip + KL_SKIN), &contact);
    if (!has_room_ahead(m, &d, probe)) return false;
    kilim_point back = kl_minus(m->probe.position, probe.position);
    bool stopped = kl_advance(&probe, kl_scaled(d.ahead, kl_dot(*wanted, d.ahead)), &contact);
    double part = stopped ? contact.time : 1, outwards = kl_dot(*wanted, d.aside) * part;
    if (stopped && part * kl_length(*wanted) < KL_SKIN) return false;
    bool touches = kl_advance(&probe, kl_along(back, d.aside, outwards), &contact);
    m->probe.position = probe.position;
    *wanted = kl_scaled(*wanted, 1 - part);
    contact.hit.normal = d.aside;
    if (touches && outwards < 0) kl_touch(m, &contact.hit);
    return true;
}

bool kl_pass_corner(kl_mover *m, const kl_contact *contact, const kl_contact *followed, kilim_point *wanted)
{
    if (contact->hit.body) return false;
    detour d = {.ahead = way_into(m, contact->hit.normal),
                .blocker = contact->hit.normal,
                .lip = kl_lip_height(m, contact->hit.layer)};
    bool from_above = m->body->gravity == 0;
    if (from_above && m->probe.round && roll_over_lip(m, d, contact, wanted)) return true;
    bool undoes_the_last = kl_dot(d.ahead, m->last_aside) < -0.9;
    bool tries_sides = kl_dot(*wanted, d.ahead) > 0 && !undoes_the_last && !(from_above && m->probe.round);
    d.aside = kl_scaled((kilim_point){d.ahead.y, -d.ahead.x}, d.ahead.x > 0 ? 1 : -1); /* upwards first */
    for (int side = 0; tries_sides && side < 2; side++, d.aside = kl_scaled(d.aside, -1)) {
        if (from_above && kl_dot(*wanted, d.aside) < -KL_LEAST_PROGRESS) continue;
        if (find_lip(m, &d, contact, *wanted) || find_step(m, &d)) return take(m, &d, wanted);
        if (find_nudge(m, &d, *wanted)) return take_nudge(m, &d, wanted);
    }
    return from_above && pass_wedge(m, d, contact, followed, wanted);
}
