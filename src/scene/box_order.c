/* "Is behind" is no ordering: it says nothing of most pairs, and it can run in a cycle. So each volume is drawn after
 * those that overlap it on screen and are behind it, by a depth-first search that also finds the cycles (Tarjan's).
 * A cycle is cut in two on screen and each half is sorted alone, until it comes apart or all of it overlaps. */
#include "scene/box_order.h"

#define NONE UINT32_MAX
#define DRAWN (UINT32_MAX - 1)
#define FEW 24U

typedef struct kl_box_member {
    uint32_t volume;
    uint32_t cycle; /* after a search: how many members, from this one on, hide each other; 1 for a lone one */
} member;

typedef struct kl_box_node {
    uint32_t volume;
    uint32_t number, lowest; /* in the order of the search: its own, and the lowest that it leads to */
    uint32_t caller, below;  /* the node that the search came from, and the one under it among those that wait */
    uint32_t next;           /* the search's place in `binned` */
    int left, top, right, bottom, x, y; /* its bins, and the one that is being searched */
} node;

typedef struct sorter {
    kl_box_order *order;
    const kilim_allocator *allocator;
    const kl_volume *volumes;
    kl_box_emitter *emit;
    void *user;
    int columns;
} sorter;

static bool is_behind_on_an_axis(const kl_volume *a, const kl_volume *b)
{
    bool behind = false;
    for (int i = 0; i < 3; i++) behind |= (a->high[i] <= b->low[i]) & (a->low[i] < b->high[i]);
    return behind;
}

static bool goes_before(const kl_volume *a, const kl_volume *b)
{
    bool a_behind = is_behind_on_an_axis(a, b);
    return a_behind == is_behind_on_an_axis(b, a) ? a < b : a_behind;
}

/* Whether a's box, and not just its art, is partly hidden by b's. On screen, a box is a hexagon. */
static bool is_hidden_by(const kl_volume *a, const kl_volume *b)
{
    for (int i = 0, j = 2; i < 3; j = i++)
        if (a->high[i] - a->low[j] <= b->low[i] - b->high[j] || b->high[i] - b->low[j] <= a->low[i] - a->high[j])
            return false;
    return is_behind_on_an_axis(a, b) && !is_behind_on_an_axis(b, a);
}

static kl_fixed_box extent_of(const sorter *s, size_t start, uint32_t count, kl_fixed_box clip, kilim_point *mean_size)
{
    kl_fixed_box all = {clip.right, clip.bottom, clip.left, clip.top};
    *mean_size = (kilim_point){0};
    for (size_t i = start; i < start + count; i++) {
        kl_fixed_box box = kl_fixed_box_intersection(s->volumes[s->order->members.items[i].volume].screen, clip);
        all = kl_fixed_box_union(all, box);
        mean_size->x += (double)(box.right - box.left) / count;
        mean_size->y += (double)(box.bottom - box.top) / count;
    }
    return all;
}

/* So few are quicker to compare each with each. */
static bool fill_one_bin(sorter *s, size_t start, uint32_t count)
{
    kl_box_order *order = s->order;
    if (!KL_RESERVE(s->allocator, order->nodes, FEW) || !KL_RESERVE(s->allocator, order->bin_ends, 2) ||
        !KL_RESERVE(s->allocator, order->binned, FEW))
        return false;
    s->columns = 1;
    order->bin_ends.items[0] = 0;
    order->bin_ends.items[1] = count;
    for (uint32_t i = 0; i < count; i++) {
        order->nodes.items[i] = (node){.volume = order->members.items[start + i].volume, .number = NONE};
        order->binned.items[i] = i;
    }
    return true;
}

/* Makes a node of each member, and lists the nodes in a grid of bins that are about as large as they are. */
static bool fill_bins(sorter *s, size_t start, uint32_t count, kl_fixed_box clip)
{
    kl_box_order *order = s->order;
    kilim_point size;
    kl_fixed_box all = extent_of(s, start, count, clip, &size);
    double width = (double)(all.right - all.left), height = (double)(all.bottom - all.top);
    size = (kilim_point){fmax(size.x, 1), fmax(size.y, 1)};
    while ((width / size.x + 1) * (height / size.y + 1) > 4.0 * count) size = (kilim_point){size.x * 2, size.y * 2};
    kilim_point per_unit = {1 / size.x, 1 / size.y};
    s->columns = (int)(width * per_unit.x) + 1;
    size_t bin_count = (size_t)s->columns * (size_t)((int)(height * per_unit.y) + 1), total = 0;
    if (!KL_RESERVE(s->allocator, order->nodes, count) || !KL_RESERVE(s->allocator, order->bin_ends, bin_count + 1))
        return false;

    order->bin_ends.count = bin_count + 1;
    uint32_t *ends = (uint32_t *)memset(order->bin_ends.items, 0, order->bin_ends.count * sizeof *ends) + 1;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t volume = order->members.items[start + i].volume;
        kl_fixed_box box =
            kl_fixed_box_moved(kl_fixed_box_intersection(s->volumes[volume].screen, all), -all.left, -all.top);
        node *n = &order->nodes.items[i];
        *n = (node){.volume = volume,
                    .number = NONE,
                    .left = (int)((double)box.left * per_unit.x),
                    .top = (int)((double)box.top * per_unit.y),
                    .right = (int)((double)box.right * per_unit.x),
                    .bottom = (int)((double)box.bottom * per_unit.y)};
        for (int y = n->top; y <= n->bottom; y++)
            for (int x = n->left; x <= n->right; x++) ends[y * s->columns + x]++;
    }
    for (size_t bin = 0; bin < bin_count; bin++) {
        total += ends[bin];
        ends[bin] = (uint32_t)total - ends[bin]; /* its start, until it has been filled */
    }
    if (total > UINT32_MAX || !KL_RESERVE(s->allocator, order->binned, total)) return false;
    for (uint32_t i = 0; i < count; i++) {
        const node *n = &order->nodes.items[i];
        for (int y = n->top; y <= n->bottom; y++)
            for (int x = n->left; x <= n->right; x++) order->binned.items[ends[y * s->columns + x]++] = i;
    }
    return true;
}

/* The next node that has to go before `n` and has not been met yet, or NONE. */
static uint32_t next_new_predecessor(const sorter *s, node *n)
{
    const kl_box_order *order = s->order;
    const kl_volume *volume = &s->volumes[n->volume];
    for (;;) {
        for (uint32_t end = order->bin_ends.items[n->y * s->columns + n->x + 1]; n->next < end;) {
            uint32_t index = order->binned.items[n->next++];
            const node *other = &order->nodes.items[index];
            if (other->number == DRAWN || other == n) continue;
            const kl_volume *candidate = &s->volumes[other->volume];
            if (!kl_fixed_boxes_overlap(candidate->screen, volume->screen) || !goes_before(candidate, volume)) continue;
            if (other->number == NONE) return index;
            if (other->number < n->lowest) n->lowest = other->number;
        }
        if (n->x++ < n->right) continue; /* the next bin starts where this one ends */
        if (n->y++ == n->bottom) return NONE;
        n->x = n->left;
        n->next = order->bin_ends.items[n->y * s->columns + n->x];
    }
}

/* Rewrites the members in drawing order, with each cycle's together. */
static void search(const sorter *s, member *out, uint32_t count)
{
    node *nodes = s->order->nodes.items;
    uint32_t numbered = 0, waiting = NONE;
    for (uint32_t root = 0; root < count; root++) {
        uint32_t current = NONE, next = nodes[root].number == NONE ? root : NONE;
        while (next != NONE || current != NONE) {
            if (next != NONE) {
                node *n = &nodes[next];
                n->number = n->lowest = numbered++;
                n->caller = current;
                n->below = waiting;
                n->x = n->left;
                n->y = n->top;
                n->next = s->order->bin_ends.items[n->y * s->columns + n->x];
                current = waiting = next;
            }
            node *n = &nodes[current];
            next = next_new_predecessor(s, n);
            if (next != NONE) continue;
            if (n->lowest == n->number) {
                member *first = out;
                for (; waiting != n->below; waiting = nodes[waiting].below) {
                    *out++ = (member){nodes[waiting].volume, 1};
                    nodes[waiting].number = DRAWN;
                }
                first->cycle = (uint32_t)(out - first);
            }
            current = n->caller;
            if (current != NONE && n->lowest < nodes[current].lowest) nodes[current].lowest = n->lowest;
        }
    }
}

static bool emit_part(const sorter *s, uint32_t volume, kl_fixed_box clip)
{
    return s->emit(s->user, volume, kl_fixed_box_holds(clip, s->volumes[volume].screen) ? NULL : &clip);
}

/* A cycle that no cut can open. Only boxes that truly hide each other count now; then the lowest index goes first. */
static bool break_cycle(const sorter *s, member *members, uint32_t count, kl_fixed_box clip)
{
    for (uint32_t i = 0; i < count; i++) {
        members[i].cycle = 0; /* from here on: how many are left that it hides */
        for (uint32_t j = 0; j < count; j++)
            members[i].cycle += is_hidden_by(&s->volumes[members[j].volume], &s->volumes[members[i].volume]);
    }
    while (count) {
        member *best = members;
        for (member *m = members + 1; m < members + count; m++)
            if (!m->cycle != !best->cycle ? !m->cycle : m->volume < best->volume) best = m;
        uint32_t volume = best->volume;
        if (!emit_part(s, volume, clip)) return false;
        *best = members[--count];
        for (uint32_t i = 0; i < count; i++)
            members[i].cycle -= is_hidden_by(&s->volumes[volume], &s->volumes[members[i].volume]);
    }
    return true;
}

/* Halves `whole` at the edge of a member that is nearest to its middle. False where no edge runs through it. */
static bool cut(const sorter *s, size_t start, uint32_t count, kl_fixed_box whole, kl_fixed_box halves[2])
{
    kl_fixed best = 0;
    for (size_t i = start; i < start + count; i++) {
        kl_fixed_box box = s->volumes[s->order->members.items[i].volume].screen;
        const kl_fixed edges[] = {box.left, box.right, box.top, box.bottom};
        for (int e = 0; e < 4; e++) {
            kl_fixed before = edges[e] - (e < 2 ? whole.left : whole.top);
            kl_fixed after = (e < 2 ? whole.right : whole.bottom) - edges[e];
            if (before <= best || after <= best) continue;
            best = before < after ? before : after;
            halves[0] = halves[1] = whole;
            if (e < 2)
                halves[0].right = halves[1].left = edges[e];
            else
                halves[0].bottom = halves[1].top = edges[e];
        }
    }
    return best > 0;
}

static bool sort_members(sorter *s, size_t start, uint32_t count, kl_fixed_box clip);

static bool untangle(sorter *s, size_t start, uint32_t count, kl_fixed_box clip)
{
    kl_box_order *order = s->order;
    kilim_point unused;
    kl_fixed_box halves[2];
    if (!cut(s, start, count, extent_of(s, start, count, clip, &unused), halves))
        return break_cycle(s, order->members.items + start, count, clip);
    for (int half = 0; half < 2; half++) {
        size_t top = order->members.count;
        if (!KL_RESERVE(s->allocator, order->members, top + count)) return false;
        for (size_t i = start; i < start + count; i++)
            if (kl_fixed_boxes_overlap(s->volumes[order->members.items[i].volume].screen, halves[half]))
                order->members.items[order->members.count++] = order->members.items[i];
        if (!sort_members(s, top, (uint32_t)(order->members.count - top), halves[half])) return false;
        order->members.count = top;
    }
    return true;
}

static bool sort_members(sorter *s, size_t start, uint32_t count, kl_fixed_box clip)
{
    if (!count) return true;
    if (!(count <= FEW ? fill_one_bin(s, start, count) : fill_bins(s, start, count, clip))) return false;
    search(s, s->order->members.items + start, count);
    for (size_t i = start; i < start + count;) {
        member first = s->order->members.items[i];
        if (!(first.cycle == 1 ? emit_part(s, first.volume, clip) : untangle(s, i, first.cycle, clip))) return false;
        i += first.cycle;
    }
    return true;
}

bool kl_order_boxes(kl_box_order *order, const kilim_allocator *allocator, const kl_volume *volumes, uint32_t count,
                    kl_box_emitter *emit, void *user)
{
    if (!KL_RESERVE(allocator, order->members, count)) return false;
    for (uint32_t i = 0; i < count; i++) order->members.items[i] = (member){i, 1};
    order->members.count = count;
    sorter s = {order, allocator, volumes, emit, user, 0};
    return sort_members(&s, 0, count, (kl_fixed_box){-INT64_MAX / 2, -INT64_MAX / 2, INT64_MAX / 2, INT64_MAX / 2});
}

void kl_box_order_clear(kl_box_order *order, const kilim_allocator *allocator)
{
    kl_free(allocator, order->members.items);
    kl_free(allocator, order->nodes.items);
    kl_free(allocator, order->bin_ends.items);
    kl_free(allocator, order->binned.items);
}
