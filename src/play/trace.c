/* The solids of an area as outlines: their edges are gathered, merged, cut to the area and joined into chains. */
#include "base/sort.h"
#include "map/build.h"
#include "play/merge.h"
#include "play/query.h"
#include "play/selection.h"

#define NO_SEGMENT UINT32_MAX

/* What is traced together. */
typedef enum kind {
    SOLIDS,
    PLATFORMS,
    LINES,
    ONE_WAY_LINES,
    KINDS
} kind;

typedef struct joint {
    uint32_t next;
    bool has_previous, used;
} joint;

typedef struct tracing {
    kl_query query;
    kilim_collider *collider;
    const kilim_allocator *allocator;
    kl_box area;
    kl_segments edges[KINDS], boundary;
    kl_sort_keys starts; /* of the segments that are being joined */
    KL_ARRAY(joint) joints;
    bool failed;
} tracing;

/* Moves what is almost at either end of a stretch onto that end, unless the shape is so thin that it might vanish. */
static double welded(double value, double low, double high, double thickness)
{
    double tolerance = fmax(0.5, (high - low) / 64);
    if (thickness <= 2 * tolerance) return value;
    return fabs(value - low) <= tolerance ? low : fabs(value - high) <= tolerance ? high : value;
}

/* `bounds` are the outline's. A shape of a cell is drawn out to the sides of the cell that it almost reaches. */
static kilim_point point_of(const tracing *t, const kl_obstacle *solid, kl_box bounds, size_t index)
{
    const kilim_hit *owner = &solid->owner;
    kilim_point point = kl_plus(kl_outline_point(&solid->outline, index), t->query.origin);
    if (owner->shape && !owner->object) {
        const kilim_grid *grid = &owner->layer->map->info.grid;
        kilim_point middle = kl_plus(kilim_grid_cell_center(grid, owner->cell),
                                     kl_scope_of(t->collider, owner->layer, KL_NO_MOVES).offset);
        kl_box cell = kl_box_grown(kl_box_around(KL_NO_BOX, middle), grid->tile_width / 2.0, grid->tile_height / 2.0);
        point.x = welded(point.x, cell.left, cell.right, bounds.right - bounds.left);
        point.y = welded(point.y, cell.top, cell.bottom, bounds.bottom - bounds.top);
    }
    return (kilim_point){kl_to_grain(point.x), kl_to_grain(point.y)};
}

static void gather_edges(kl_query *query, const kl_obstacle *solid)
{
    tracing *t = (tracing *)query;
    const kl_outline *outline = &solid->outline;
    kl_box bounds = kl_outline_bounds(outline);
    bool is_flat = bounds.left == bounds.right || bounds.top == bounds.bottom, is_line = outline->open || is_flat;
    kl_segments *edges = &t->edges[(is_line ? LINES : SOLIDS) + solid->owner.one_way];
    bool forwards = is_line || kl_outline_is_clockwise(outline);
    if (is_flat) { /* such as a rectangle with no height */
        kl_box box = kl_box_moved(bounds, query->origin.x, query->origin.y);
        kl_segment line = {{kl_to_grain(box.left), kl_to_grain(box.top)},
                           {kl_to_grain(box.right), kl_to_grain(box.bottom)}};
        t->failed = t->failed || !KL_APPEND(t->allocator, *edges, line);
        return;
    }
    kilim_point a = point_of(t, solid, bounds, 0);
    for (size_t i = 1; i <= kl_outline_edge_count(outline) && !t->failed; i++) {
        kilim_point b = point_of(t, solid, bounds, i % outline->count);
        if (is_line || a.y != b.y) /* merging has no use for level edges */
            t->failed = !KL_APPEND(t->allocator, *edges, forwards ? (kl_segment){a, b} : (kl_segment){b, a});
        a = b;
    }
}

/* Cuts off what lies beyond a line, on the side that `out` points to. False where nothing is left. A segment on the
 * line stays if its solid is on this side, so that two areas that touch never both have it. */
static bool clip(kl_segment *segment, kilim_point out, double limit, bool two_sided)
{
    double from = kl_dot(segment->from, out) - limit, to = kl_dot(segment->to, out) - limit;
    kilim_point way = kl_minus(segment->to, segment->from);
    if (from == 0 && to == 0) return two_sided ? out.x + out.y < 0 : kl_dot((kilim_point){way.y, -way.x}, out) > 0;
    if (from >= 0 && to >= 0) return false;
    if (from <= 0 && to <= 0) return true;
    kilim_point cut = kl_along(segment->from, way, from / (from - to));
    *(from > 0 ? &segment->from : &segment->to) = (kilim_point){kl_to_grain(cut.x), kl_to_grain(cut.y)};
    return true;
}

static void clip_all(kl_segments *segments, kl_box area, bool two_sided)
{
    size_t kept = 0;
    for (size_t i = 0; i < segments->count; i++) {
        kl_segment s = segments->items[i];
        if (clip(&s, (kilim_point){-1, 0}, -area.left, two_sided) &&
            clip(&s, (kilim_point){1, 0}, area.right, two_sided) &&
            clip(&s, (kilim_point){0, -1}, -area.top, two_sided) &&
            clip(&s, (kilim_point){0, 1}, area.bottom, two_sided) && !kl_points_equal(s.from, s.to))
            segments->items[kept++] = s;
    }
    segments->count = kept;
}

static kl_sort_key key_of(kilim_point point, size_t index)
{
    return (kl_sort_key){kl_sort_number(point.y), (uint64_t)kl_sort_number(point.x), (uint32_t)index};
}

/* Rises from -2 to 2 with the angle by which `b` turns clockwise from `a`. */
static double turn_between(const kl_segment *a, const kl_segment *b)
{
    kilim_point in = kl_minus(a->to, a->from), out = kl_minus(b->to, b->from);
    double bend = 1 - kl_dot(in, out) / (kl_length(in) * kl_length(out));
    return in.x * out.y - in.y * out.x >= 0 ? bend : -bend;
}

/* Where two solids meet in a point, the sharpest turn keeps each outline to its own. */
static uint32_t successor_of(const tracing *t, const kl_segment *segments, size_t index)
{
    kl_sort_key end = key_of(segments[index].to, 0);
    const kl_sort_key *starts = t->starts.items;
    size_t low = 0;
    for (size_t high = t->starts.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (kl_sorts_before(&starts[middle], &end))
            low = middle + 1;
        else
            high = middle;
    }
    uint32_t best = NO_SEGMENT;
    for (; low < t->starts.count && !kl_sorts_before(&end, &starts[low]); low++) {
        uint32_t other = starts[low].index;
        if (!t->joints.items[other].has_previous &&
            (best == NO_SEGMENT ||
             turn_between(&segments[index], &segments[other]) > turn_between(&segments[index], &segments[best])))
            best = other;
    }
    return best;
}

/* Whether the middle one of three points adds nothing. */
static bool is_on_the_way(kilim_point a, kilim_point b, kilim_point c)
{
    kilim_point way = kl_minus(c, a), off = kl_minus(b, a);
    double slack = 1.5 * KL_MERGE_GRAIN * kl_length(way), along = kl_dot(way, off);
    return fabs(way.x * off.y - way.y * off.x) <= slack && along >= -slack && along <= kl_dot(way, way) + slack &&
           (slack > 0 || kl_is_zero(off));
}

/* The collider's points have room for it. Its own pointer is set once all outlines are there. */
static bool add_outline(tracing *t, const kl_segment *segments, uint32_t first, kind k)
{
    kilim_point *points = t->collider->points.items + t->collider->points.count;
    size_t count = 0, skipped = 0;
    uint32_t at = first;
    for (points[count++] = segments[at].from; at != NO_SEGMENT && !t->joints.items[at].used;) {
        if (count > 1 && is_on_the_way(points[count - 2], points[count - 1], segments[at].to)) count--;
        points[count++] = segments[at].to;
        t->joints.items[at].used = true;
        at = t->joints.items[at].next;
    }
    bool closed = at == first;
    count -= closed;
    if (closed && count > 2 && is_on_the_way(points[count - 1], points[0], points[1])) skipped = 1;
    count -= skipped;
    if (closed && count < 3 && k < LINES) return true;
    memmove(points, points + skipped, count * sizeof *points);
    t->collider->points.count += count;
    kilim_outline outline = {NULL, count, closed, k == PLATFORMS || k == ONE_WAY_LINES, k >= LINES};
    return KL_APPEND(t->allocator, t->collider->outlines, outline);
}

static bool join(tracing *t, const kl_segments *segments, kind k)
{
    size_t count = segments->count;
    if (!count) return true;
    if (count >= NO_SEGMENT || !KL_RESERVE(t->allocator, t->starts, count) ||
        !KL_RESERVE(t->allocator, t->joints, count) ||
        !KL_RESERVE(t->allocator, t->collider->points, t->collider->points.count + 2 * count))
        return false;
    t->starts.count = count;
    for (size_t i = 0; i < count; i++) {
        t->starts.items[i] = key_of(segments->items[i].from, i);
        t->joints.items[i] = (joint){0};
    }
    if (!kl_sort(&t->starts, t->allocator)) return false;
    for (size_t i = 0; i < count; i++) {
        uint32_t next = t->joints.items[i].next = successor_of(t, segments->items, i);
        if (next != NO_SEGMENT) t->joints.items[next].has_previous = true;
    }
    /* First the open chains, each from its start; all that is left is loops. */
    for (int loops = 0; loops < 2; loops++) {
        for (size_t i = 0; i < count; i++) {
            uint32_t first = t->starts.items[i].index;
            const joint *j = &t->joints.items[first];
            if (!j->used && j->has_previous == loops && !add_outline(t, segments->items, first, k)) return false;
        }
    }
    return true;
}

static bool trace(tracing *t)
{
    /* A little more than the area, so that the solids just outside it hide the edges that they share. */
    kl_box wider = kl_box_grown(t->area, 4, 4);
    if (!kl_wraps(&t->collider->map->wrap))
        wider = kl_box_intersection(wider, kl_box_grown(kl_map_extent(t->collider, t->collider->map), 4, 4));
    if (!(wider.left < wider.right && wider.top < wider.bottom)) return true;
    wider = kl_box_rounded_outward(wider);
    t->query = (kl_query){kl_box_middle(wider), kl_box_half_size(wider), .limit = 1, .visit = gather_edges};
    kl_collider_search(t->collider, &t->query);
    for (kind k = 0; k < KINDS && !t->failed; k++) {
        kl_segments *segments = k < LINES ? &t->boundary : &t->edges[k];
        t->boundary.count = 0;
        if (k < LINES && !kl_merge_polygons(&t->edges[k], wider.top, wider.bottom, t->allocator, segments))
            return false;
        clip_all(segments, t->area, k >= LINES);
        if (!join(t, segments, k)) return false;
    }
    return !t->failed;
}

const kilim_outlines *kilim_collider_trace(kilim_collider *collider, kilim_rect area, kilim_error *error)
{
    if (!collider || !kl_is_query_area(area)) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a trace needs a collider, and an area that is in range");
        return NULL;
    }
    kl_collider_refresh(collider);
    tracing t = {.collider = collider,
                 .allocator = kl_collider_allocator(collider),
                 .area = {kl_to_grain(area.x), kl_to_grain(area.y), kl_to_grain(area.x + area.width),
                          kl_to_grain(area.y + area.height)}};
    collider->points.count = collider->outlines.count = 0;
    bool done = trace(&t);
    for (kind k = 0; k < KINDS; k++) kl_free(t.allocator, t.edges[k].items);
    kl_free(t.allocator, t.boundary.items);
    kl_free(t.allocator, t.starts.items);
    kl_free(t.allocator, t.joints.items);

    collider->traced = (kilim_outlines){collider->outlines.items, done ? collider->outlines.count : 0};
    for (size_t i = 0, start = 0; i < collider->traced.count; start += collider->outlines.items[i++].point_count)
        collider->outlines.items[i].points = collider->points.items + start;
    if (done) return &collider->traced;
    kl_fail_memory(error);
    return NULL;
}
