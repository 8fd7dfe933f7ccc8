/* Walking a body along a path's points. */
#include <kilim/path.h>

#include "map/build.h"
#include "play/collider.h"
#include "play/sweep.h"

#include <string.h>

#define NEAR_ENOUGH (4 * KL_SKIN) /* to a point, in pixels */
#define LEAST_HEADWAY 0.05        /* of the way that a move was to make; with less, the body is stuck */

struct kilim_follower {
    const kilim_allocator *allocator;
    kilim_map *map;
    KL_ARRAY(kilim_point) points;
    kilim_point left_at; /* where the body was after the last move, along the points, which run on over a seam */
    size_t next;
    bool has_set_out;
};

kilim_follower *kilim_follower_create(const kilim_map *map, kilim_error *error)
{
    if (!map) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a follower needs a map");
        return NULL;
    }
    kilim_follower *follower = kl_allocate_zeroed(&map->store->allocator, 1, sizeof *follower);
    if (follower)
        *follower = (kilim_follower){.allocator = &map->store->allocator, .map = kl_map_retain(map)};
    else
        kl_fail_memory(error);
    return follower;
}

void kilim_follower_destroy(kilim_follower *follower)
{
    if (!follower) return;
    kl_free(follower->allocator, follower->points.items);
    kilim_map *map = follower->map;
    kl_free(follower->allocator, follower);
    kl_map_release(map);
}

bool kilim_follower_set_path(kilim_follower *follower, const kilim_path *path, kilim_error *error)
{
    size_t count = path ? path->point_count : 0;
    if (!follower || (count && !path->points)) return KL_REFUSE(error, "there is no follower, or no points");
    for (size_t i = 0; i < count; i++)
        if (!kl_is_in_range(path->points[i])) return KL_REFUSE(error, "the path's point %zu is out of range", i);
    if (!KL_RESERVE(follower->allocator, follower->points, count)) return kl_fail_memory(error);
    if (count) memcpy(follower->points.items, path->points, count * sizeof *path->points);
    follower->points.count = count;
    follower->next = 0;
    follower->has_set_out = false;
    return true;
}

static double distance_between(kilim_point a, kilim_point b)
{
    kilim_point way = kl_along(b, a, -1);
    return sqrt(kl_dot(way, way));
}

/* A body is seldom in the very middle of its first cell, and going back there would make it twitch at each new path.
 * So it heads for the second point where it can, and else joins the first leg at the nearest place. */
static void set_out(kilim_follower *follower, const kilim_body *body, kilim_collider *collider)
{
    kilim_point *points = follower->points.items;
    follower->has_set_out = true;
    if (follower->points.count < 2) return;
    if (collider && !kl_collider_blocks_way(collider, body, body->position, points[1])) {
        follower->next = 1;
        return;
    }
    kilim_point leg = kl_along(points[1], points[0], -1);
    double done = kl_dot(kl_along(body->position, points[0], -1), leg);
    if (done > 0) points[0] = kl_along(points[0], leg, fmin(done / kl_dot(leg, leg), 1));
}

/* Where the map wraps, a body that crosses a seam jumps by a lap. The points that are left go with it. */
static void keep_up(kilim_follower *follower, const kilim_body *body, kilim_point was_near)
{
    kilim_point laps = kl_minus(body->position, kilim_map_nearest_repeat(follower->map, body->position, was_near));
    for (size_t i = follower->next; !kl_is_zero(laps) && i < follower->points.count; i++)
        follower->points.items[i] = kl_plus(follower->points.items[i], laps);
    follower->left_at = body->position;
}

static bool move(kilim_follower *follower, kilim_body *body, kilim_collider *collider, double seconds)
{
    kilim_point unhindered = kl_along(body->position, body->velocity, seconds);
    if (collider && !kilim_body_move(body, collider, seconds)) return false;
    if (!collider) body->position = kilim_map_wrap_point(follower->map, unhindered);
    keep_up(follower, body, unhindered);
    return true;
}

kilim_follower_state kilim_follower_move(kilim_follower *follower, kilim_body *body, kilim_collider *collider,
                                         double speed, double seconds)
{
    if (!follower || follower->next == follower->points.count || !body || !kl_is_in_range(body->position) ||
        !(speed >= 0 && seconds >= 0) || !kl_is_in_range((kilim_point){speed, seconds}))
        return KILIM_FOLLOWER_IDLE;
    keep_up(follower, body, follower->has_set_out ? follower->left_at : follower->points.items[0]);
    if (!follower->has_set_out) set_out(follower, body, collider);

    for (; follower->next < follower->points.count; follower->next++) {
        kilim_point target = follower->points.items[follower->next];
        double distance = distance_between(body->position, target);
        if (distance <= NEAR_ENOUGH) continue;
        body->velocity = kl_scaled(kl_along(target, body->position, -1), speed / distance);
        if (speed * seconds <= NEAR_ENOUGH / 4) return KILIM_FOLLOWER_WALKING;

        double time = fmin(seconds, distance / speed);
        if (!move(follower, body, collider, time)) return KILIM_FOLLOWER_STUCK;
        double left = distance_between(body->position, follower->points.items[follower->next]);
        if (left > NEAR_ENOUGH)
            return distance - left < LEAST_HEADWAY * speed * time ? KILIM_FOLLOWER_STUCK : KILIM_FOLLOWER_WALKING;
        seconds -= time;
    }
    body->velocity = (kilim_point){0};
    return KILIM_FOLLOWER_IDLE;
}
