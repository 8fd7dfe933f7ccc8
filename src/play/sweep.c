#include "play/sweep.h"

#include "map/build.h"
#include "play/collider.h"

#define RAY_HALF_WIDTH (KL_SKIN / 64) /* a ray with no width would slip between two tiles */
#define PLATFORM_RISE 0.5             /* of a normal that a platform holds: slopes of up to 60 degrees */

/* All coordinates here are relative to the middle of the probe. */
typedef struct edge {
    kilim_point a, b;
    kilim_point normal; /* outward, where the outline runs clockwise */
} edge;

/* When a core that moves from time 0 to 1 enters a solid. The time is below 0 where it has entered already. */
typedef struct entry {
    double time;
    kilim_point normal;
} entry;

#define NO_ENTRY ((entry){.time = INFINITY})

static edge edge_of(const kl_outline *outline, size_t index)
{
    kilim_point a = kl_outline_point(outline, index), b = kl_outline_point(outline, (index + 1) % outline->count);
    kilim_point normal = {b.y - a.y, a.x - b.x};
    double length = sqrt(kl_dot(normal, normal));
    return (edge){a, b, length > 0 ? (kilim_point){normal.x / length, normal.y / length} : (kilim_point){1, 0}};
}

static size_t edge_count(const kl_outline *outline)
{
    return outline->count - outline->open;
}

/* The stretch of time in which the middle is within all of some strips. */
typedef struct passage {
    entry in;
    double out;
} passage;

/* The strip holds what is within `margin` of the edge along an axis. */
static void cross_strip(passage *p, const edge *e, kilim_point axis, double margin, kilim_point motion)
{
    double a = kl_dot(e->a, axis), b = kl_dot(e->b, axis), speed = kl_dot(motion, axis);
    double low = (a < b ? a : b) - margin, high = (a < b ? b : a) + margin;
    if (speed == 0) {
        if (low >= 0 || high <= 0) p->out = -INFINITY;
        return;
    }
    double in = (speed > 0 ? low : high) / speed, out = (speed > 0 ? high : low) / speed;
    if (in > p->in.time) p->in = (entry){in, kl_scaled(axis, speed > 0 ? -1 : 1)};
    if (out < p->out) p->out = out;
}

static entry entry_of(passage p)
{
    return p.in.time < p.out && p.out > 0 ? p.in : NO_ENTRY;
}

static entry box_enters(const edge *e, kilim_point half, kilim_point motion)
{
    passage p = {{.time = -INFINITY}, INFINITY};
    cross_strip(&p, e, e->normal, half.x * fabs(e->normal.x) + half.y * fabs(e->normal.y), motion);
    cross_strip(&p, e, (kilim_point){0, 1}, half.y, motion);
    cross_strip(&p, e, (kilim_point){1, 0}, half.x, motion);
    return entry_of(p);
}

static entry circle_enters_corner(kilim_point corner, double radius, kilim_point motion)
{
    double speed = sqrt(kl_dot(motion, motion));
    if (speed == 0) return kl_dot(corner, corner) < radius * radius ? (entry){.time = -INFINITY} : NO_ENTRY;
    kilim_point ahead = kl_scaled(motion, 1 / speed), aside = {-ahead.y, ahead.x};
    double distance = kl_dot(corner, ahead), miss = kl_dot(corner, aside);
    if (fabs(miss) >= radius) return NO_ENTRY;
    double half_chord = sqrt(radius * radius - miss * miss);
    kilim_point normal = kl_along(kl_scaled(ahead, -half_chord / radius), aside, -miss / radius);
    return entry_of((passage){{(distance - half_chord) / speed, normal}, (distance + half_chord) / speed});
}

static entry earlier(entry a, entry b)
{
    return b.time < a.time ? b : a;
}

static entry circle_enters(const edge *e, double radius, kilim_point motion)
{
    passage p = {{.time = -INFINITY}, INFINITY};
    cross_strip(&p, e, e->normal, radius, motion);
    cross_strip(&p, e, (kilim_point){-e->normal.y, e->normal.x}, 0, motion);
    return earlier(entry_of(p),
                   earlier(circle_enters_corner(e->a, radius, motion), circle_enters_corner(e->b, radius, motion)));
}

static entry core_enters(const kl_probe *probe, const edge *e, kilim_point motion)
{
    return probe->round ? circle_enters(e, probe->half_size.x, motion) : box_enters(e, probe->half_size, motion);
}

typedef struct sweep {
    kl_query query;
    const kl_probe *probe;
    entry first;
    kilim_hit owner;
} sweep;

static bool is_near(const kl_query *query, const kl_outline *outline)
{
    kl_box way = kl_box_around((kl_box){0}, kl_scaled(query->motion, query->limit));
    return query->limit >= 0 &&
           kl_boxes_overlap(kl_outline_bounds(outline), kl_box_grown(way, query->half_size.x, query->half_size.y));
}

static void sweep_solid(kl_query *query, const kl_obstacle *solid)
{
    sweep *s = (sweep *)query;
    const kl_outline *outline = &solid->outline;
    if ((solid->one_way && !s->probe->meets_platforms) || !is_near(query, outline)) return;
    bool tops_only = solid->one_way && !outline->open;
    double upward = tops_only && kl_outline_is_clockwise(outline) ? -1 : 1;
    for (size_t i = 0; i < edge_count(outline); i++) {
        edge e = edge_of(outline, i);
        if (tops_only && e.normal.y * upward <= 0) continue;
        entry in = core_enters(s->probe, &e, query->motion);
        if (in.time > 1 || in.time >= s->first.time || (solid->one_way && in.normal.y > -PLATFORM_RISE)) continue;
        /* Rounding may leave the core a little way in. Any deeper, and it is passing through a platform. */
        if (in.time * kl_dot(query->motion, in.normal) > KL_SKIN / 4 + (solid->one_way ? s->probe->head_start : 0))
            continue;
        s->first = in;
        s->owner = solid->owner;
        query->limit = fmax(in.time, 0);
    }
}

static void overlap_solid(kl_query *query, const kl_obstacle *solid)
{
    sweep *s = (sweep *)query;
    if (solid->one_way || !is_near(query, &solid->outline)) return;
    bool overlaps = kl_outline_holds_origin(&solid->outline);
    for (size_t i = 0; !overlaps && i < edge_count(&solid->outline); i++) {
        edge e = edge_of(&solid->outline, i);
        overlaps = core_enters(s->probe, &e, (kilim_point){0}).time < 0;
    }
    if (!overlaps) return;
    s->owner = solid->owner;
    query->limit = -1;
}

static sweep run(const kl_probe *probe, kilim_point motion, void (*visit)(kl_query *query, const kl_obstacle *solid))
{
    kilim_point room = {probe->half_size.x + KL_SKIN, probe->half_size.y + KL_SKIN};
    sweep s = {{kl_along(probe->position, probe->middle, 1), room, motion, 1, visit}, probe, .first = NO_ENTRY};
    kl_collider_search(probe->collider, &s.query);
    return s;
}

bool kl_sweep(const kl_probe *probe, kilim_point motion, kl_contact *contact)
{
    if (kl_dot(motion, motion) == 0) return false;
    sweep s = run(probe, motion, sweep_solid);
    if (s.first.time > 1) return false;
    kilim_point normal = {s.first.normal.x + 0.0, s.first.normal.y + 0.0}; /* without the sign of -0 */
    double skin = probe->round ? probe->skin : probe->skin * (fabs(normal.x) + fabs(normal.y));
    double closing = -kl_dot(motion, normal), gap = s.first.time * closing - skin;
    *contact = (kl_contact){s.owner, gap > 0 ? gap / closing : 0, gap > 0 ? 0 : -gap};
    contact->hit.normal = normal;
    contact->hit.position = kl_along(probe->position, motion, contact->time);
    return true;
}

bool kl_overlaps(const kl_probe *probe, kilim_hit *hit)
{
    sweep s = run(probe, (kilim_point){0}, overlap_solid);
    if (hit && s.query.limit < 0) *hit = s.owner;
    return s.query.limit < 0;
}

bool kl_probe_body(kl_probe *probe, const kilim_body *body, kilim_collider *collider)
{
    if (!body || !collider) return false;
    kilim_rect box = body->box;
    if (body->radius != 0) box = (kilim_rect){-body->radius, -body->radius, 2 * body->radius, 2 * body->radius};
    if (!kl_is_in_range(body->position) || !kl_is_in_range((kilim_point){box.x, box.y}) ||
        !(box.width >= 0 && box.width <= KL_MAX_TILE_SIDE && box.height >= 0 && box.height <= KL_MAX_TILE_SIDE))
        return false;
    *probe = (kl_probe){.collider = collider,
                        .position = body->position,
                        .middle = {box.x + box.width / 2, box.y + box.height / 2},
                        .half_size = {fmax(box.width / 2 - KL_SKIN, KL_SKIN), fmax(box.height / 2 - KL_SKIN, KL_SKIN)},
                        .skin = KL_SKIN,
                        .round = body->radius != 0,
                        .meets_platforms = !body->drop_through};
    return true;
}

bool kilim_collider_cast_ray(kilim_collider *collider, kilim_point from, kilim_point to, kilim_hit *hit)
{
    if (!collider || !kl_is_in_range(from) || !kl_is_in_range(to)) return false;
    kilim_point way = kl_along(to, from, -1);
    double length = hypot(way.x, way.y);
    kilim_point ahead = length > KL_SKIN ? kl_scaled(way, 1 / length) : (kilim_point){0};

    /* It starts a little way out, so that a ray can leave the surface that another has hit. */
    kl_probe probe = {.collider = collider,
                      .position = kl_along(from, ahead, KL_SKIN),
                      .half_size = {RAY_HALF_WIDTH, RAY_HALF_WIDTH},
                      .head_start = KL_SKIN,
                      .meets_platforms = true};
    kl_contact contact;
    if (kl_overlaps(&probe, &contact.hit)) {
        contact.hit.position = from;
        contact.hit.normal = length > KL_SKIN ? kl_scaled(ahead, -1) : (kilim_point){0, -1};
    } else if (!kl_sweep(&probe, kl_along(to, probe.position, -1), &contact)) {
        return false;
    }
    if (hit) *hit = contact.hit;
    return true;
}
