#include "play/merge.h"

#include "base/sort.h"

#include <stdlib.h>

#define HAIRLINE (2 * KL_MERGE_GRAIN) /* trapezoids that are no further apart are one */

/* Where a horizontal piece of the boundary may begin or end. */
typedef struct corner {
    double x;
    int change; /* of the number of pieces that run rightwards from here */
} corner;

typedef struct scan {
    const kilim_allocator *allocator;
    const kl_segment *edges;
    kl_sort_keys waiting; /* the edges by their tops */
    size_t started;
    kl_sort_keys active;       /* those in the band, from left to right */
    KL_ARRAY(corner) corners;  /* on the line between the last band and this one */
    KL_ARRAY(corner) next;     /* on the line below this band */
    kl_sort_keys corner_order; /* scratch */
    kl_segments *boundary;
} scan;

static double top_of(const kl_segment *edge)
{
    return fmin(edge->from.y, edge->to.y);
}

static double bottom_of(const kl_segment *edge)
{
    return fmax(edge->from.y, edge->to.y);
}

/* From its top, so that two edges that run both ways between the same points agree exactly. */
static double x_at(const kl_segment *edge, double y)
{
    bool rises = edge->to.y < edge->from.y;
    kilim_point top = rises ? edge->to : edge->from, bottom = rises ? edge->from : edge->to;
    return top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y));
}

static const kl_segment *active_edge(const scan *s, size_t index)
{
    return &s->edges[s->active.items[index].index];
}

/* Drops the edges that end at `y`, takes up those that begin there, and lowers `*bottom` to where the next does. */
static bool start_band(scan *s, double y, double *bottom)
{
    for (; s->started < s->waiting.count; s->started++) {
        kl_sort_key key = s->waiting.items[s->started];
        double top = top_of(&s->edges[key.index]);
        if (top > y) {
            *bottom = fmin(*bottom, top);
            break;
        }
        if (!KL_APPEND(s->allocator, s->active, key)) return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < s->active.count; i++) {
        double end = bottom_of(active_edge(s, i));
        if (end <= y) continue;
        *bottom = fmin(*bottom, end);
        s->active.items[kept++] = s->active.items[i];
    }
    s->active.count = kept;
    return true;
}

/* Sorts the active edges, and raises `*bottom` until none cross above it. If any two cross, two neighbours do. */
static bool order_band(scan *s, double top, double *bottom)
{
    for (double tried = NAN; s->active.count > 1 && tried != *bottom;) {
        tried = *bottom;
        for (size_t i = 0; i < s->active.count; i++)
            s->active.items[i].major = kl_sort_number(x_at(active_edge(s, i), (top + tried) / 2));
        if (!kl_sort(&s->active, s->allocator)) return false;
        for (size_t i = 1; i < s->active.count; i++) {
            const kl_segment *left = active_edge(s, i - 1), *right = active_edge(s, i);
            double above = x_at(right, top) - x_at(left, top), below = x_at(right, tried) - x_at(left, tried);
            if (fmin(above, below) > -HAIRLINE || above == below) continue;
            double y = kl_to_grain(top + (tried - top) * above / (above - below));
            if (y > top && y < *bottom) *bottom = y;
        }
    }
    return true;
}

static bool add_side(scan *s, const kl_segment *edge, bool is_left, double top, double bottom)
{
    kilim_point upper = {kl_to_grain(x_at(edge, top)), top}, lower = {kl_to_grain(x_at(edge, bottom)), bottom};
    return KL_APPEND(s->allocator, *s->boundary, is_left ? (kl_segment){lower, upper} : (kl_segment){upper, lower}) &&
           KL_APPEND(s->allocator, s->corners, (corner){upper.x, is_left ? 1 : -1}) &&
           KL_APPEND(s->allocator, s->next, (corner){lower.x, is_left ? -1 : 1});
}

static bool are_apart(const kl_segment *left, const kl_segment *right, double top, double bottom)
{
    return x_at(right, top) - x_at(left, top) > HAIRLINE || x_at(right, bottom) - x_at(left, bottom) > HAIRLINE;
}

static bool add_trapezoids(scan *s, double top, double bottom)
{
    const kl_segment *left = NULL;
    int64_t winding = 0;
    for (size_t i = 0; i < s->active.count; i++) {
        const kl_segment *edge = active_edge(s, i);
        if (!left) left = edge;
        winding += edge->to.y < edge->from.y ? 1 : -1;
        if (winding || (i + 1 < s->active.count && !are_apart(edge, active_edge(s, i + 1), top, bottom))) continue;
        if (are_apart(left, edge, top, bottom) &&
            !(add_side(s, left, true, top, bottom) && add_side(s, edge, false, top, bottom)))
            return false;
        left = NULL;
    }
    return true;
}

/* Tops run rightwards and bottoms leftwards, so they cancel where one trapezoid stands on another. */
static bool add_horizontals(scan *s, double y)
{
    kl_sort_keys *order = &s->corner_order;
    if (!KL_RESERVE(s->allocator, *order, s->corners.count)) return false;
    for (order->count = 0; order->count < s->corners.count; order->count++)
        order->items[order->count] =
            (kl_sort_key){kl_sort_number(s->corners.items[order->count].x), 0, (uint32_t)order->count};
    if (order->count && !kl_sort(order, s->allocator)) return false;
    int rightwards = 0;
    for (size_t i = 0; i + 1 < order->count; i++) {
        const corner *here = &s->corners.items[order->items[i].index];
        kilim_point left = {here->x, y}, right = {s->corners.items[order->items[i + 1].index].x, y};
        rightwards += here->change;
        for (int n = 0; left.x < right.x && n < abs(rightwards); n++)
            if (!KL_APPEND(s->allocator, *s->boundary,
                           rightwards > 0 ? (kl_segment){left, right} : (kl_segment){right, left}))
                return false;
    }

    s->corners.count = 0;
    for (size_t i = 0; i < s->next.count; i++)
        if (!KL_APPEND(s->allocator, s->corners, s->next.items[i])) return false;
    s->next.count = 0;
    return true;
}

static bool scan_bands(scan *s, size_t edge_count, double y, double last)
{
    for (size_t i = 0; i < edge_count; i++)
        if (s->edges[i].from.y != s->edges[i].to.y &&
            !KL_APPEND(s->allocator, s->waiting, (kl_sort_key){kl_sort_number(top_of(&s->edges[i])), 0, (uint32_t)i}))
            return false;
    if (s->waiting.count && !kl_sort(&s->waiting, s->allocator)) return false;
    while (y < last) {
        double bottom = last;
        if (!start_band(s, y, &bottom) || !order_band(s, y, &bottom) || !add_trapezoids(s, y, bottom) ||
            !add_horizontals(s, y))
            return false;
        y = bottom;
    }
    return add_horizontals(s, y);
}

bool kl_merge_polygons(const kl_segments *edges, double top, double bottom, const kilim_allocator *allocator,
                       kl_segments *boundary)
{
    scan s = {.allocator = allocator, .edges = edges->items, .boundary = boundary};
    bool done = edges->count <= UINT32_MAX && scan_bands(&s, edges->count, kl_to_grain(top), kl_to_grain(bottom));
    kl_free(allocator, s.waiting.items);
    kl_free(allocator, s.active.items);
    kl_free(allocator, s.corners.items);
    kl_free(allocator, s.next.items);
    kl_free(allocator, s.corner_order.items);
    return done;
}
