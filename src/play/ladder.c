/* Finding and climbing ladders. */
#include "play/mover.h"

#define UNDERFOOT (4 * KL_SKIN)

/* Looks along the body's middle line, between two heights that are measured down from its middle. */
static bool find_ladder(const kl_probe *probe, double top, double bottom, kl_contact *contact)
{
    kilim_point middle = kl_plus(probe->position, probe->middle);
    return kl_find_ladder(probe, (kilim_point){middle.x, middle.y + (top + bottom) / 2},
                          (kilim_point){KL_SKIN, (bottom - top) / 2}, contact);
}

bool kl_holds_ladder(const kl_probe *probe, kl_contact *contact)
{
    return find_ladder(probe, -probe->half_size.y, probe->half_size.y + UNDERFOOT, contact);
}

void kl_look_for_ladder(kl_mover *m)
{
    kilim_body *body = m->body;
    kl_contact contact;
    body->on_ladder = kl_holds_ladder(&m->probe, &contact);
    body->climbing = body->climbing && body->on_ladder;
    body->ladder = body->on_ladder ? contact.hit : (kilim_hit){0};
    if (body->on_ladder)
        body->ladder.position = (kilim_point){contact.hit.position.x - m->probe.middle.x, m->probe.position.y};
}

/* A platform stops a climber only where the ladder ends there. */
static bool passes_platform(const kl_mover *m, kilim_point motion)
{
    kl_probe probe = m->probe;
    kl_contact contact;
    double feet = probe.half_size.y + kl_lip_height(m, m->body->ladder.layer);
    return motion.y > 0 && kl_advance(&probe, motion, &contact) && contact.hit.one_way &&
           find_ladder(&probe, feet + UNDERFOOT, feet + 2 * UNDERFOOT, &contact);
}

void kl_climb_by(kl_mover *m, kilim_point motion)
{
    kilim_body *body = m->body;
    bool meets_platforms = m->probe.meets_platforms;
    body->on_ground = false;
    body->ground = (kilim_hit){0};
    m->probe.skips_ladders = true;
    m->probe.meets_platforms = true;
    m->probe.meets_platforms = !passes_platform(m, motion);
    kl_slide_by(m, motion);
    m->probe.skips_ladders = false;
    m->probe.meets_platforms = meets_platforms;

    kl_contact contact;
    if (motion.y > 0) {
        body->climbing = !body->on_ground && kl_holds_ladder(&m->probe, &contact);
    } else if (!find_ladder(&m->probe, -m->probe.half_size.y, m->probe.half_size.y, &contact)) {
        body->climbing = false;
        /* It stands on the top, and does not hop off it. */
        if (!kl_sweep(&m->probe, (kilim_point){0, UNDERFOOT - motion.y}, &contact)) return;
        m->probe.position = contact.hit.position;
        body->velocity.y = 0;
        kl_touch(m, &contact.hit);
    }
}
