#include "play/sweep.h"

#include "map/build.h"

#define LADDER_GAP 2 /* a piece of a ladder is its top unless the next one is within this many pixels above it */

typedef struct sweep {
    kl_query query;
    const kl_probe *probe;
    double time; /* of the first impact so far */
    kl_contact contact;
} sweep;

kl_query kl_probe_query(const kl_probe *probe, kilim_point motion,
                        void (*visit)(kl_query *query, const kl_obstacle *solid))
{
    kilim_point room = {probe->half_size.x + KL_SKIN, probe->half_size.y + KL_SKIN};
    return (kl_query){kl_plus(probe->position, probe->middle), room, motion, 1, visit, probe->wanted};
}

static void note_ladder(kl_query *query, const kl_obstacle *solid)
{
    sweep *s = (sweep *)query;
    if (!solid->ladder || query->limit < 0 || !kl_core_overlaps(s->probe, solid)) return;
    s->contact = (kl_contact){.hit = solid->owner, .shift = solid->shift};
    s->contact.hit.position = kl_plus(query->origin, kl_box_middle(kl_outline_bounds(&solid->outline)));
    query->limit = -1;
}

bool kl_find_ladder(const kl_probe *probe, kilim_point middle, kilim_point half_size, kl_contact *contact)
{
    if (!probe->collider->desc.ladder) return false;
    kl_probe box = {.position = middle, .half_size = half_size, .wanted = probe->wanted};
    box.wanted.mask = 0;
    sweep s = {kl_probe_query(&box, (kilim_point){0}, note_ladder), .probe = &box};
    kl_collider_search(probe->collider, &s.query);
    *contact = s.contact;
    return s.query.limit < 0;
}

static bool is_top_of_ladder(const kl_probe *probe, const kl_obstacle *piece)
{
    kl_box box = kl_outline_bounds(&piece->outline);
    kilim_point above = {kl_box_middle(box).x, box.top - LADDER_GAP / 2.0 - KL_SKIN};
    kl_contact contact;
    return !kl_find_ladder(probe, kl_plus(kl_plus(probe->position, probe->middle), above),
                           (kilim_point){KL_SKIN, LADDER_GAP / 2.0}, &contact);
}

kl_impact kl_probe_impact(const kl_probe *probe, const kl_obstacle *solid, kilim_point motion)
{
    const kilim_hit *owner = &solid->owner;
    kl_box way =
        kl_box_grown(kl_box_around((kl_box){0}, motion), probe->half_size.x + KL_SKIN, probe->half_size.y + KL_SKIN);
    if ((owner->one_way && !probe->meets_platforms) || (solid->ladder && probe->skips_ladders) ||
        (owner->layer && owner->layer == probe->skipped_layer) ||
        !kl_boxes_overlap(kl_outline_bounds(&solid->outline), way) ||
        (probe->skips_overlapped && !owner->one_way && kl_core_overlaps(probe, solid)))
        return KL_NO_IMPACT;
    kl_impact impact = kl_first_impact(probe, solid, owner->one_way, motion);
    return impact.time <= 1 && solid->ladder && !is_top_of_ladder(probe, solid) ? KL_NO_IMPACT : impact;
}

kl_contact kl_contact_of(const kl_probe *probe, const kl_obstacle *solid, kl_impact impact, kilim_point motion)
{
    kilim_point normal = {impact.normal.x + 0.0, impact.normal.y + 0.0}; /* without the sign of -0 */
    double skin = probe->round ? probe->skin : probe->skin * (fabs(normal.x) + fabs(normal.y));
    double closing = -kl_dot(motion, normal), gap = impact.time * closing - skin;
    kl_contact contact = {solid->owner, gap > 0 ? gap / closing : 0, gap > 0 ? 0 : -gap,
                          solid->shift, solid->whole_cell,           kl_face_at(probe, solid, impact, motion)};
    contact.hit.normal = normal;
    contact.hit.position = kl_along(probe->position, motion, contact.time);
    return contact;
}

static void sweep_solid(kl_query *query, const kl_obstacle *solid)
{
    sweep *s = (sweep *)query;
    kilim_point motion = s->probe->solids_wait ? query->motion : kl_minus(query->motion, solid->shift);
    if (kl_dot(motion, motion) == 0) return;
    kl_impact impact = kl_probe_impact(s->probe, solid, motion);
    if (impact.time >= s->time) return;
    s->time = impact.time;
    s->contact = kl_contact_of(s->probe, solid, impact, motion);
    query->limit = fmax(impact.time, 0);
}

bool kl_sweep(const kl_probe *probe, kilim_point motion, kl_contact *contact)
{
    if (kl_dot(motion, motion) == 0 && probe->wanted.movement != KL_MOVED_SOLIDS) return false;
    sweep s = {kl_probe_query(probe, motion, sweep_solid), probe, .time = INFINITY};
    kl_collider_search(probe->collider, &s.query);
    if (s.time > 1) return false;
    *contact = s.contact;
    return true;
}

bool kl_advance(kl_probe *probe, kilim_point motion, kl_contact *contact)
{
    bool blocked = kl_sweep(probe, motion, contact);
    probe->position = blocked ? contact->hit.position : kl_plus(probe->position, motion);
    return blocked;
}

static void overlap_solid(kl_query *query, const kl_obstacle *solid)
{
    sweep *s = (sweep *)query;
    if (solid->owner.one_way || query->limit < 0 || !kl_core_overlaps(s->probe, solid)) return;
    s->contact.hit = solid->owner;
    query->limit = -1;
}

bool kl_overlaps(const kl_probe *probe, kilim_hit *hit)
{
    sweep s = {kl_probe_query(probe, (kilim_point){0}, overlap_solid), .probe = probe};
    kl_collider_search(probe->collider, &s.query);
    if (hit && s.query.limit < 0) *hit = s.contact.hit;
    return s.query.limit < 0;
}

bool kl_probe_body(kl_probe *probe, const kilim_body *body, kilim_collider *collider)
{
    if (!body || !collider) return false;
    kilim_rect box = kl_body_box(body);
    if (!kl_is_in_range(body->position) || !kl_is_in_range((kilim_point){box.x, box.y}) ||
        !(box.width >= 0 && box.width <= KL_MAX_TILE_SIDE && box.height >= 0 && box.height <= KL_MAX_TILE_SIDE))
        return false;
    *probe = (kl_probe){.collider = collider,
                        .position = body->position,
                        .middle = {box.x + box.width / 2, box.y + box.height / 2},
                        .half_size = {fmax(box.width / 2 - KL_SKIN, KL_SKIN), fmax(box.height / 2 - KL_SKIN, KL_SKIN)},
                        .skin = KL_SKIN,
                        .round = body->radius != 0,
                        .wanted = {.self = body},
                        .meets_platforms = !body->drop_through};
    return true;
}
