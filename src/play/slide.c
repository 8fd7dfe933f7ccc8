/* Sliding along surfaces, and keeping to the ground. */
#include "play/mover.h"

enum {
    MOST_SLIDES = 16 /* in a step */
};

/* A wall that leans over the body, as many that were drawn by hand do a little. It takes no height from a jump. */
static bool is_overhang(const kl_mover *m, kilim_point normal)
{
    return m->body->gravity > 0 && normal.y > 0 && normal.y < fabs(normal.x) - 0.1;
}

/* What a surface leaves of a motion. */
static kilim_point slide(const kl_mover *m, kilim_point motion, kilim_point normal)
{
    if (kl_dot(motion, normal) >= 0) return motion;
    /* A walker keeps its pace on a ramp and does not slip down it, and it cannot push itself up a steep slope. */
    if (kl_walks_on(m, normal)) return (kilim_point){motion.x, -motion.x * normal.x / normal.y};
    if (is_overhang(m, normal)) return (kilim_point){-motion.y * normal.y / normal.x, motion.y};
    if (m->body->gravity > 0 && normal.y < 0 && motion.x * normal.x < 0) motion.x = 0;
    return kl_along(motion, normal, -fmin(kl_dot(motion, normal), 0));
}

void kl_touch(kl_mover *m, const kilim_hit *hit)
{
    kilim_body *body = m->body;
    if (m->passive) return;
    if (kl_is_ground(m, hit->normal)) {
        body->on_ground = true;
        body->ground = *hit;
    } else if (kl_is_ground(m, kl_scaled(hit->normal, -1))) {
        body->on_ceiling = true;
        body->ceiling = *hit;
    } else {
        body->on_wall = true;
        body->wall = *hit;
    }
    if (kl_walks_on(m, hit->normal)) {
        if (body->velocity.y > 0) body->velocity.y = 0; /* it gains none upwards, or it would leap off a ramp's top */
    } else if (is_overhang(m, hit->normal)) {
        if (body->velocity.x * hit->normal.x < 0) body->velocity.x = 0;
    } else {
        body->velocity = slide(m, body->velocity, hit->normal);
    }
}

/* The motion that brings the skin back out of a surface. */
static kilim_point way_out(const kl_mover *m, const kl_contact *contact)
{
    kilim_point normal = contact->hit.normal;
    if (contact->depth < KL_LEAST_PROGRESS) return (kilim_point){0};
    return kl_walks_on(m, normal) ? (kilim_point){0, contact->depth / normal.y} : kl_scaled(normal, contact->depth);
}

static void stop_in_corner(kl_mover *m, const kl_contact *one, const kl_contact *other, kilim_point wanted)
{
    kilim_body *body = m->body;
    if (m->passive) return;
    kl_touch(m, &one->hit);
    body->velocity = (kilim_point){0};
    /* Between two steep slopes it can fall no further, so it stands, and can jump out. */
    if (body->gravity > 0 && wanted.y > 0 && one->hit.normal.x * other->hit.normal.x < 0) body->on_ground = true;
}

/* Each surface deflects the motion that was wanted, not what the last one left of it, and counts only once the body
 * has slid along it. So where a corner that is buried in a wall is hit together with the wall, the wall wins. */
void kl_slide_by(kl_mover *m, kilim_point wanted)
{
    kl_contact contact, followed;
    kilim_point motion = wanted;
    bool following = false;
    m->last_aside = (kilim_point){0};
    for (int slides = 0, stalls = 0; slides < MOST_SLIDES; slides++) {
        bool blocked = kl_advance(&m->probe, motion, &contact);
        bool stalled = following && blocked && contact.time * kl_length(motion) < KL_LEAST_PROGRESS;
        stalls = stalled ? stalls + 1 : 0;
        if (following && !stalled) kl_touch(m, &followed.hit);
        if (!blocked) return;

        wanted = kl_scaled(wanted, 1 - contact.time);
        if (kl_pass_corner(m, &contact, stalled ? &followed : NULL, &wanted)) {
            following = false;
            motion = wanted;
        } else if (stalls == 2) {
            kl_touch(m, &followed.hit);
            stop_in_corner(m, &contact, &followed, wanted);
            return;
        } else {
            following = true;
            followed = contact;
            motion = kl_plus(slide(m, wanted, contact.hit.normal), way_out(m, &contact));
        }
    }
}

/* Whether a steep surface that it has come down on leads to ground or into a cleft within `drop`, as the edge of a lip
 * or of a step does. `contact` becomes that ground. */
static bool leads_to_ground(const kl_mover *m, kl_probe probe, double drop, kl_contact *contact)
{
    probe.position = contact->hit.position;
    double lip = kl_lip_height(m, contact->hit.layer), lowest = probe.position.y + drop + 3 * lip;
    for (int slides = 0; slides < 4 && contact->hit.normal.y <= 0; slides++) {
        kilim_point normal = contact->hit.normal, downhill = {normal.x > 0 ? -normal.y : normal.y, fabs(normal.x)};
        kilim_point along = kl_along(kl_scaled(downhill, drop / fmax(downhill.y, 0.25)), normal, KL_SKIN);
        /* A circle's tangent leaves the corner that it rolls round, and a ramp falls away almost as fast. */
        bool has_hit = kl_advance(&probe, along, contact) || kl_advance(&probe, (kilim_point){0, 2 * lip}, contact);
        if (!has_hit || probe.position.y > lowest) return false;
        if (contact->hit.normal.x * normal.x < 0 && !kl_is_ground(m, contact->hit.normal))
            contact->hit.normal = (kilim_point){0, -1}; /* a cleft */
        if (kl_is_ground(m, contact->hit.normal)) return true;
    }
    return false;
}

void kl_follow_ground(kl_mover *m, double distance)
{
    kilim_body *body = m->body;
    double steepest = sqrt(1 - m->ground_rise * m->ground_rise) / m->ground_rise;
    double lip = kl_lip_height(m, body->ground.layer);
    double drop = (distance + 4 * KL_SKIN) * steepest + fmax(2 * lip, body->step_height) + 4 * KL_SKIN;

    /* A platform has no sides, so the lip of the next one is met only here, from within. */
    kl_probe probe = m->probe;
    probe.sunk = lip;
    probe.run = distance;
    kl_contact contact;
    body->on_ground = kl_sweep(&probe, (kilim_point){0, drop}, &contact);
    body->ground = (kilim_hit){0};
    if (!body->on_ground) return;
    kl_contact ground = contact;
    body->on_ground =
        kl_is_ground(m, contact.hit.normal) || leads_to_ground(m, m->probe, drop * (1 - contact.time), &ground);
    if (!body->on_ground) return;
    body->ground = ground.hit;
    body->ground.position = m->probe.position = contact.hit.position;
    body->velocity.y = 0;
    kl_slide_by(m, way_out(m, &contact));
}
