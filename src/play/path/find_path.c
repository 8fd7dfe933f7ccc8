/* The path from one cell to another. Start here to follow a search. */
#include "play/path/finder.h"

#include "map/build.h"

#include <stdlib.h>

/* The test of the targets runs in slices beside the search, and gets a share of its time. So a goal that can be reached
 * pays little for it, and one that cannot costs a few times what the flood of its enclosure does. */
enum {
    FIRST_WORK = 8,
    WORK_WHILE_ASTRAY = 2,
    WORK_ONCE_BLOCKED = 16,
    FIRST_SLICE = 16 /* cells taken from the queue */
};

/* Jumps look far in every direction, and make bitmaps there. So a near goal is first tried with single steps. */
enum {
    NEARBY = 24,      /* cells */
    STEPS_NEARBY = 48 /* cells taken from the queue */
};

typedef struct attempt {
    kl_search search;
    kl_targets *targets;
    bool jumps;
    bool jumps_later;     /* after STEPS_NEARBY */
    bool aims_at_targets; /* else at the goal */
    size_t taken;         /* from the queue, over all restarts */
    size_t passed;        /* cells, over all restarts */
    size_t visited;       /* the same since the last one */
    kilim_coord nearest;
    double nearest_distance;
} attempt;

/* Among hexagons, many cells of a row are equally near, and the targets list only some of them. */
static bool can_aim_at(const kl_targets *targets)
{
    return targets->flood.graph->lattice.edge_count == 4 && targets->cells.count > 0 &&
           targets->cells.count <= KL_MOST_AIMS;
}

static void restart(attempt *a)
{
    kl_graph *graph = a->search.graph;
    const kl_targets *targets = a->targets;
    a->aims_at_targets = (a->jumps || targets->is_settled) && can_aim_at(targets);
    a->search.aim_count = a->aims_at_targets ? targets->cells.count : 1;
    for (size_t i = 0; i < a->search.aim_count; i++)
        a->search.aims[i] = a->aims_at_targets ? targets->cells.items[i] : graph->desc.to;
    for (size_t i = 0; a->jumps && i < targets->cells.count; i++)
        kl_graph_mark_irregular(graph, targets->cells.items[i]);
    kl_search_reset(&a->search);
    kl_search_seed(&a->search, graph->desc.from);
    a->visited = 0;
    a->nearest = graph->desc.from;
    a->nearest_distance = INFINITY;
}

static size_t step_count_of(const kl_graph *graph, kilim_coord jump)
{
    int x = abs(jump.x), y = abs(jump.y);
    return (size_t)(graph->lattice.step_count == 4 ? x + y : kl_max(x, y));
}

/* In the flood's units. A search that heads straight for its goal needs little help, so most is earned by the cells
 * that brought it no nearer, and more so once the goal is known to be out of reach. A jump takes far longer than a
 * single step, and a long one longer still. */
static size_t work_earned(const attempt *a)
{
    const kl_graph *graph = a->search.graph;
    double gained = kl_graph_distance(graph, graph->desc.from, graph->desc.to) - a->nearest_distance;
    size_t astray = (size_t)kl_clamp((double)a->taken - gained, 0, (double)a->taken);
    return FIRST_WORK + (a->jumps ? 2 * a->taken + a->passed / 16 : a->taken / 2 + WORK_WHILE_ASTRAY * astray) +
           (a->targets->distance > 0 ? WORK_ONCE_BLOCKED * astray : 0);
}

/* Single steps keep the nearest cell all along, but a search that aims into an enclosure fans out before it takes a
 * target on its side. So it starts again, once, when the targets are certain. */
static bool has_better_aim(const attempt *a)
{
    return !a->aims_at_targets && a->targets->is_settled && a->targets->distance > 0 && can_aim_at(a->targets);
}

typedef enum ending {
    AT_TARGET,
    AT_LIMIT,
    RAN_DRY
} ending;

static ending run(attempt *a)
{
    const kl_graph *graph = a->search.graph;
    size_t next_slice = a->taken + FIRST_SLICE;
    restart(a);
    kilim_coord cell;
    for (kl_node node; kl_search_next(&a->search, &cell, &node);) {
        /* A jump has tried the neighbours of each cell on its way. */
        size_t steps = step_count_of(graph, kl_node_arrival(node));
        a->visited += steps;
        a->passed += steps;
        if (a->visited > graph->desc.most_cells) return AT_LIMIT;
        double distance = kl_graph_distance(graph, cell, graph->desc.to);
        if (distance < a->nearest_distance) {
            a->nearest_distance = distance;
            a->nearest = cell;
        }
        if (a->nearest_distance <= a->targets->distance) return AT_TARGET;
        if (a->visited == graph->desc.most_cells) return AT_LIMIT;

        if (a->jumps)
            kl_search_jump(&a->search, cell, node);
        else
            kl_search_step_forward(&a->search, cell, node);
        if (++a->taken == STEPS_NEARBY && a->jumps_later) {
            a->jumps = true;
            restart(a);
        }
        if (a->taken < next_slice) continue;
        next_slice += next_slice / 2;
        bool changed = kl_targets_refine(a->targets, work_earned(a));
        if (a->jumps ? changed : has_better_aim(a)) restart(a); /* jumps may have passed over the new targets */
    }
    return RAN_DRY;
}

static kilim_path_outcome find_end(attempt *a)
{
    const kl_graph *graph = a->search.graph;
    kl_targets_begin(a->targets);
    /* Jumps and floods run along rows of bits, which do not join at a seam. Single steps need neither. */
    bool wraps = a->targets->is_settled = kl_wraps(&graph->nav.wrap);
    kl_targets_refine(a->targets, FIRST_WORK);
    bool can_jump = graph->is_uniform && graph->lattice.edge_count == 4 && !wraps;
    a->jumps_later = can_jump && kl_graph_distance(graph, graph->desc.from, graph->desc.to) <= NEARBY;
    a->jumps = can_jump && !a->jumps_later;
    ending end = run(a);
    if (a->jumps && end == RAN_DRY && !kl_search_has_failed(&a->search)) {
        kl_targets_settle(a->targets);
        end = run(a);
    }
    /* Only single steps know the visited cell that is nearest, and spend most_cells on nothing else. */
    if (a->jumps && end == AT_LIMIT) {
        a->jumps = false;
        end = run(a);
    }
    return end == AT_LIMIT ? KILIM_PATH_GAVE_UP : a->nearest_distance == 0 ? KILIM_PATH_FOUND : KILIM_PATH_BLOCKED;
}

static bool trace_back(kilim_pathfinder *finder, kilim_coord end)
{
    const kl_graph *graph = &finder->graph;
    size_t count = 1;
    for (kilim_coord cell = end; !kl_same_cell(cell, graph->desc.from);) {
        kilim_coord jump = kl_node_arrival(kl_nodes_get(&finder->nodes, cell));
        count += step_count_of(graph, jump);
        cell = kl_graph_fold(graph, kl_coord_difference(cell, jump));
    }
    if (!KL_RESERVE(finder->allocator, finder->cells, count)) return false;
    finder->cells.count = count;

    kilim_coord cell = end, jump = {0, 0};
    while (--count) {
        finder->cells.items[count] = cell;
        if (!jump.x && !jump.y) jump = kl_node_arrival(kl_nodes_get(&finder->nodes, kl_graph_fold(graph, cell)));
        kilim_coord step = kl_last_step(graph, jump);
        cell = kl_coord_difference(cell, step);
        jump = kl_coord_difference(jump, step);
    }
    finder->cells.items[0] = cell;
    /* A path over a seam has come back to a repeat of its start. It is to run on from the start itself. */
    kilim_coord laps = kl_coord_difference(graph->desc.from, cell);
    for (size_t i = 0; (laps.x || laps.y) && i < finder->cells.count; i++)
        finder->cells.items[i] = kl_coord_sum(finder->cells.items[i], laps);
    return true;
}

static bool find_path(kilim_pathfinder *finder, const kilim_path_desc *desc, kilim_error *error)
{
    if (!finder || !desc) return KL_REFUSE(error, "a search needs a pathfinder and a desc");
    kl_graph *graph = &finder->graph;
    if (!kl_graph_begin(graph, desc, error) ||
        !kl_graph_take_cell(graph, desc->from, graph->desc.size, &graph->desc.from, error) ||
        !kl_graph_take_cell(graph, desc->to, 1, &graph->desc.to, error))
        return false;

    attempt a = {{.graph = graph, .nodes = &finder->nodes, .queue = &finder->queue}, .targets = &finder->targets};
    kilim_path_outcome outcome = find_end(&a);
    finder->path = (kilim_path){0};
    if (kl_search_has_failed(&a.search) || !trace_back(finder, a.nearest) || !kl_find_waypoints(finder))
        return kl_fail_memory(error);
    for (size_t i = 0; (kl_zigzags(&graph->nav.grid) || kl_wraps(&graph->nav.wrap)) && i < finder->cells.count; i++)
        finder->cells.items[i] = kl_wrap_cell(&graph->nav.wrap, kl_from_axes(&graph->nav.grid, finder->cells.items[i]));
    finder->path = (kilim_path){.outcome = outcome,
                                .cells = finder->cells.items,
                                .cell_count = finder->cells.count,
                                .cost = kl_node_cost(kl_nodes_get(&finder->nodes, a.nearest)),
                                .visited = a.visited,
                                .points = finder->points.items,
                                .point_count = finder->points.count};
    return true;
}

const kilim_path *kilim_pathfinder_find(kilim_pathfinder *finder, const kilim_path_desc *desc, kilim_error *error)
{
    return find_path(finder, desc, error) ? &finder->path : NULL;
}
