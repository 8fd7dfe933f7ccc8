/* The geometry of one probe against one solid. */
#include "play/sweep.h"

#define PLATFORM_RISE 0.5 /* of a normal that a platform holds: slopes of up to 60 degrees */

/* All coordinates here are relative to the middle of the probe. */
typedef struct edge {
    kilim_point a, b;
    kilim_point normal; /* outward, where the outline runs clockwise */
} edge;

static edge edge_of(const kl_outline *outline, size_t index)
{
    kilim_point a = kl_outline_point(outline, index), b = kl_outline_point(outline, (index + 1) % outline->count);
    kilim_point normal = {b.y - a.y, a.x - b.x};
    double length = kl_length(normal);
    return (edge){a, b, length > 0 ? (kilim_point){normal.x / length, normal.y / length} : (kilim_point){1, 0}};
}

/* The stretch of time in which the middle is within all of some strips. */
typedef struct passage {
    kl_impact in;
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
    if (in > p->in.time) p->in = (kl_impact){in, kl_scaled(axis, speed > 0 ? -1 : 1)};
    if (out < p->out) p->out = out;
}

static kl_impact impact_of(passage p)
{
    return p.in.time < p.out && p.out > 0 ? p.in : KL_NO_IMPACT;
}

static kl_impact box_enters(const edge *e, kilim_point half, kilim_point motion)
{
    passage p = {{.time = -INFINITY}, INFINITY};
    cross_strip(&p, e, e->normal, half.x * fabs(e->normal.x) + half.y * fabs(e->normal.y), motion);
    cross_strip(&p, e, (kilim_point){0, 1}, half.y, motion);
    cross_strip(&p, e, (kilim_point){1, 0}, half.x, motion);
    return impact_of(p);
}

static kl_impact circle_enters_corner(kilim_point corner, double radius, kilim_point motion)
{
    double speed = kl_length(motion);
    if (speed == 0) return kl_dot(corner, corner) < radius * radius ? (kl_impact){.time = -INFINITY} : KL_NO_IMPACT;
    kilim_point ahead = kl_scaled(motion, 1 / speed), aside = {-ahead.y, ahead.x};
    double distance = kl_dot(corner, ahead), miss = kl_dot(corner, aside);
    if (fabs(miss) >= radius) return KL_NO_IMPACT;
    double half_chord = sqrt(radius * radius - miss * miss);
    kilim_point normal = kl_along(kl_scaled(ahead, -half_chord / radius), aside, -miss / radius);
    return impact_of((passage){{(distance - half_chord) / speed, normal}, (distance + half_chord) / speed});
}

static kl_impact earlier(kl_impact a, kl_impact b)
{
    return b.time < a.time ? b : a;
}

static kl_impact circle_enters(const edge *e, double radius, kilim_point motion)
{
    passage p = {{.time = -INFINITY}, INFINITY};
    cross_strip(&p, e, e->normal, radius, motion);
    cross_strip(&p, e, (kilim_point){-e->normal.y, e->normal.x}, 0, motion);
    return earlier(impact_of(p),
                   earlier(circle_enters_corner(e->a, radius, motion), circle_enters_corner(e->b, radius, motion)));
}

static kl_impact core_enters(const kl_probe *probe, const edge *e, kilim_point motion)
{
    return probe->round ? circle_enters(e, probe->half_size.x, motion) : box_enters(e, probe->half_size, motion);
}

/* Rounding may leave the core a little way into a surface. Any deeper, and it is passing through. */
static bool is_in_time(kl_impact impact, kilim_point motion, double allowance)
{
    return impact.time <= 1 && impact.time * kl_dot(motion, impact.normal) <= KL_SKIN / 4 + allowance;
}

/* Two boxes or circles touch where the middle of one lies on a box with round corners about the other. */
typedef struct pair {
    kilim_point middle, half_size;
    double radius;
} pair;

static pair pair_of(const kl_probe *probe, const kl_obstacle *body)
{
    kl_box box = kl_outline_bounds(&body->outline);
    kilim_point half = kl_box_half_size(box), none = {0};
    return (pair){kl_box_middle(box), kl_plus(probe->round ? none : probe->half_size, body->round ? none : half),
                  (probe->round ? probe->half_size.x : 0) + (body->round ? half.x : 0)};
}

double kl_depth_in_body(const kl_probe *probe, const kl_obstacle *body, kilim_point *normal)
{
    pair p = pair_of(probe, body);
    kilim_point beyond = {fabs(p.middle.x) - p.half_size.x, fabs(p.middle.y) - p.half_size.y};
    kilim_point away = {p.middle.x > 0 ? -1 : 1, p.middle.y > 0 ? -1 : 1};
    double distance = kl_length(beyond);
    if (beyond.x > 0 && beyond.y > 0 && distance > 0) {
        *normal = (kilim_point){away.x * beyond.x / distance, away.y * beyond.y / distance};
        return p.radius - distance;
    }
    *normal = beyond.x >= beyond.y ? (kilim_point){away.x, 0} : (kilim_point){0, away.y};
    return p.radius - fmax(beyond.x, beyond.y);
}

/* Bodies that overlap already can part, but come no closer. */
static kl_impact enters_body(const kl_probe *probe, const kl_obstacle *body, kilim_point motion)
{
    kl_impact first = {0};
    if (kl_depth_in_body(probe, body, &first.normal) > 0)
        return kl_dot(motion, first.normal) < -KL_SKIN / 1024 ? first : KL_NO_IMPACT;
    pair p = pair_of(probe, body);
    if (p.radius == 0) return box_enters(&(edge){p.middle, p.middle, {1, 0}}, p.half_size, motion);
    if (kl_is_zero(p.half_size)) return circle_enters_corner(p.middle, p.radius, motion);
    kl_outline box;
    kl_outline_box(&box, kl_box_grown(kl_box_around(KL_NO_BOX, p.middle), p.half_size.x, p.half_size.y));
    first = KL_NO_IMPACT;
    for (size_t i = 0; i < box.count; i++) {
        edge e = edge_of(&box, i);
        first = earlier(first, circle_enters(&e, p.radius, motion));
    }
    return first;
}

kl_impact kl_first_impact(const kl_probe *probe, const kl_obstacle *solid, bool one_way, kilim_point motion)
{
    kl_impact first = KL_NO_IMPACT;
    if (solid->owner.body) {
        kl_impact in = enters_body(probe, solid, motion);
        return is_in_time(in, motion, 0) ? in : first;
    }
    const kl_outline *outline = &solid->outline;
    bool tops_only = one_way && !outline->open;
    double upward = tops_only && kl_outline_is_clockwise(outline) ? -1 : 1;
    for (size_t i = 0; i < kl_outline_edge_count(outline); i++) {
        edge e = edge_of(outline, i);
        if (tops_only && e.normal.y * upward <= 0) continue;
        kl_impact in = core_enters(probe, &e, motion);
        if (in.time >= first.time || (one_way && in.normal.y > -PLATFORM_RISE)) continue;
        if (is_in_time(in, motion, one_way ? probe->sunk + probe->run * fabs(in.normal.x) : 0)) first = in;
    }
    return first;
}

kilim_point kl_face_at(const kl_probe *probe, const kl_obstacle *solid, kl_impact impact, kilim_point motion)
{
    kilim_point face = impact.normal;
    if (!probe->round || solid->owner.body) return face;
    kilim_point touched = kl_along(kl_scaled(motion, impact.time), impact.normal, -probe->half_size.x);
    double best = 0;
    for (size_t i = 0; i < kl_outline_edge_count(&solid->outline); i++) {
        edge e = edge_of(&solid->outline, i);
        kilim_point to_a = kl_minus(e.a, touched), to_b = kl_minus(e.b, touched);
        double facing = kl_dot(e.normal, impact.normal);
        if (fabs(facing) <= best || fmin(kl_dot(to_a, to_a), kl_dot(to_b, to_b)) > KL_SKIN * KL_SKIN) continue;
        best = fabs(facing);
        face = kl_scaled(e.normal, facing > 0 ? 1 : -1);
    }
    return face;
}

bool kl_core_overlaps(const kl_probe *probe, const kl_obstacle *solid)
{
    kilim_point normal;
    if (solid->owner.body) return kl_depth_in_body(probe, solid, &normal) > 0;
    kl_box core = kl_box_grown((kl_box){0}, probe->half_size.x, probe->half_size.y);
    if (!kl_boxes_overlap(kl_outline_bounds(&solid->outline), core)) return false;
    bool overlaps = kl_outline_holds_origin(&solid->outline);
    for (size_t i = 0; !overlaps && i < kl_outline_edge_count(&solid->outline); i++) {
        edge e = edge_of(&solid->outline, i);
        overlaps = core_enters(probe, &e, (kilim_point){0}).time < 0;
    }
    return overlaps;
}
