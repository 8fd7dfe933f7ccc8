/* Overlaps, rays and casts. */
#include "play/query.h"

#include "map/build.h"

#define RAY_HALF_WIDTH (KL_SKIN / 64) /* a ray with no width would slip between two tiles */

typedef struct gathering {
    kl_query query;
    kl_probe probe;
    kilim_hit *hits;
    size_t count, capacity;
    kilim_hit last;    /* of an overlap */
    kilim_point from;  /* of a cast, */
    kilim_point ahead; /* and its direction: zero if it has no length */
} gathering;

static bool is_point(const kilim_body *body)
{
    kilim_rect box = kl_body_box(body);
    return box.width == 0 && box.height == 0;
}

bool kl_probe_overlaps(kl_probe *probe, const kilim_body *body, kilim_collider *collider)
{
    if (!kl_probe_body(probe, body, collider)) return false;
    probe->wanted.mask = body->mask;
    probe->wanted.markers = true;
    if (is_point(body)) probe->middle = kl_plus(probe->middle, (kilim_point){KL_POINT_BIAS, KL_POINT_BIAS});
    return true;
}

static void gather_overlap(kl_query *query, const kl_obstacle *solid)
{
    gathering *g = (gathering *)query;
    bool is_repeat = g->count && kl_is_same_thing(&g->last, &solid->owner);
    if (g->count == g->capacity || is_repeat || !kl_core_overlaps(&g->probe, solid)) return;
    g->last = solid->owner;
    g->last.position = g->probe.position;
    if (g->hits) g->hits[g->count] = g->last;
    if (++g->count == g->capacity) query->limit = -1;
}

size_t kilim_body_find_overlaps(const kilim_body *body, kilim_collider *collider, kilim_hit *hits, size_t capacity)
{
    gathering g = {.hits = hits, .capacity = hits ? capacity : SIZE_MAX};
    if (!kl_probe_overlaps(&g.probe, body, collider)) return 0;
    g.query = kl_probe_query(&g.probe, (kilim_point){0}, gather_overlap);
    kl_collider_search(collider, &g.query);
    return g.count;
}

static double distance_to(const gathering *g, const kilim_hit *hit)
{
    return kl_dot(kl_minus(hit->position, g->from), g->ahead);
}

/* Keeps the hits in order, and only the nearest of each thing. */
static void insert(gathering *g, const kilim_hit *hit)
{
    double distance = distance_to(g, hit);
    size_t freed = 0; /* the slot that is given up for it */
    while (freed < g->count && !kl_is_same_thing(&g->hits[freed], hit)) freed++;
    if (freed == g->capacity) freed--;
    if (freed == g->count)
        g->count++;
    else if (distance_to(g, &g->hits[freed]) <= distance)
        return;
    for (; freed > 0 && distance_to(g, &g->hits[freed - 1]) > distance; freed--) g->hits[freed] = g->hits[freed - 1];
    g->hits[freed] = *hit;

    double length = kl_length(g->query.motion);
    if (g->count == g->capacity && length > 0)
        g->query.limit = fmin((distance_to(g, &g->hits[g->count - 1]) + 4 * KL_SKIN) / length, 1);
}

static void gather_cast(kl_query *query, const kl_obstacle *solid)
{
    gathering *g = (gathering *)query;
    if (!solid->owner.one_way && kl_core_overlaps(&g->probe, solid)) {
        kilim_hit hit = solid->owner;
        hit.position = g->from;
        hit.normal = kl_is_zero(g->ahead) ? (kilim_point){0, -1} : kl_scaled(g->ahead, -1);
        insert(g, &hit);
    } else if (!kl_is_zero(g->ahead)) {
        kl_impact impact = kl_probe_impact(&g->probe, solid, query->motion);
        if (impact.time > 1) return;
        kl_contact contact = kl_contact_of(&g->probe, solid, impact, query->motion);
        insert(g, &contact.hit);
    }
}

size_t kilim_body_cast(const kilim_body *body, kilim_collider *collider, kilim_point to, kilim_hit *hits,
                       size_t capacity)
{
    gathering g = {.hits = hits, .capacity = capacity};
    if (!hits || !capacity || !kl_probe_body(&g.probe, body, collider) || !kl_is_in_range(to)) return 0;
    g.from = body->position;
    kilim_point way = kl_minus(to, g.from);
    double length = kl_length(way);
    if (length > KL_SKIN) g.ahead = kl_scaled(way, 1 / length);
    g.probe.wanted.mask = body->mask;
    g.probe.wanted.markers = !is_point(body);
    if (is_point(body)) { /* it starts a little way out, so that a ray can leave the surface that another has hit */
        g.probe.position = kl_along(g.from, g.ahead, KL_SKIN);
        g.probe.half_size = (kilim_point){RAY_HALF_WIDTH, RAY_HALF_WIDTH};
        g.probe.skin = 0;
        g.probe.sunk = KL_SKIN;
    }
    g.query = kl_probe_query(&g.probe, kl_minus(to, g.probe.position), gather_cast);
    kl_collider_search(collider, &g.query);
    return g.count;
}

bool kilim_collider_cast_ray(kilim_collider *collider, kilim_point from, kilim_point to, kilim_hit *hit)
{
    kilim_hit first;
    if (!kilim_body_cast(&(kilim_body){.position = from}, collider, to, &first, 1)) return false;
    if (hit) *hit = first;
    return true;
}
