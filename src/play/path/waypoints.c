/* From a path's cells to the points that a unit walks between. */
#include "play/path/finder.h"

#include "play/sweep.h"

#include <stdlib.h>

static kilim_coord step_after(const kilim_pathfinder *finder, size_t index)
{
    return kl_coord_difference(finder->cells.items[index + 1], finder->cells.items[index]);
}

static size_t next_turn(const kilim_pathfinder *finder, size_t index)
{
    kilim_coord step = step_after(finder, index);
    while (++index + 1 < finder->cells.count && kl_same_cell(step_after(finder, index), step)) continue;
    return index;
}

/* Straightening. */

static int direction_of(const kl_graph *graph, kilim_coord step)
{
    int direction = 0;
    while (!kl_same_cell(graph->lattice.steps[direction], step)) direction++;
    return direction;
}

/* A straight line as so many steps in each of the two directions across edges that it lies between. */
typedef struct line {
    kilim_coord start;
    int directions[2];
    int64_t counts[2];
} line;

static int64_t cross(kilim_coord a, kilim_coord b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static line line_between(const kl_graph *graph, kilim_coord from, kilim_coord to)
{
    const kl_lattice *lattice = &graph->lattice;
    kilim_coord way = kl_coord_difference(to, from);
    line best = {0};
    for (int i = 0; i < lattice->edge_count * lattice->edge_count; i++) {
        int a = i / lattice->edge_count, b = i % lattice->edge_count;
        line other = {from, {a, b}, {cross(way, lattice->steps[b]), cross(lattice->steps[a], way)}};
        if (cross(lattice->steps[a], lattice->steps[b]) != 1 || other.counts[0] <= 0 || other.counts[1] < 0) continue;
        if (!best.counts[0] || other.counts[0] + other.counts[1] < best.counts[0] + best.counts[1]) best = other;
    }
    return best;
}

/* In steps. The two directions meet at a right angle, or among hexagons at 60 degrees. */
static double length_of(const kl_graph *graph, const line *l)
{
    double a = (double)l->counts[0], b = (double)l->counts[1];
    return sqrt(a * a + b * b + (graph->lattice.edge_count == 6 ? a * b : 0));
}

/* Whether a unit as wide as a cell passes over the cell that is i and j steps on. */
static bool covers(const line *l, int64_t i, int64_t j)
{
    return i <= l->counts[0] && j >= 0 && j <= l->counts[1] &&
           llabs(i * l->counts[1] - j * l->counts[0]) < l->counts[0] + l->counts[1];
}

/* The highest price among the steps between the cells that it covers. INFINITY if any is barred. */
static double dearest_step(kl_graph *graph, const line *l)
{
    kilim_coord a = graph->lattice.steps[l->directions[0]], b = graph->lattice.steps[l->directions[1]];
    double dearest = 0;
    for (int i = 0, lowest = 0; i <= l->counts[0]; i++) {
        while (!covers(l, i, lowest)) lowest++;
        for (int j = lowest; covers(l, i, j); j++) {
            kilim_coord cell = {l->start.x + i * a.x + j * b.x, l->start.y + i * a.y + j * b.y};
            if (covers(l, i + 1, j)) dearest = fmax(dearest, kl_graph_step(graph, cell, l->directions[0]));
            if (covers(l, i, j + 1)) dearest = fmax(dearest, kl_graph_step(graph, cell, l->directions[1]));
            if (dearest == INFINITY) return dearest;
        }
    }
    return dearest;
}

static double cost_between(const kilim_pathfinder *finder, size_t first, size_t last)
{
    const kl_graph *graph = &finder->graph;
    double cost = 0;
    for (size_t i = first; i < last; i++)
        cost += kl_graph_cost(graph, finder->cells.items[i], finder->cells.items[i + 1],
                              graph->lengths[direction_of(graph, step_after(finder, i))]);
    return cost;
}

static bool can_cut_across(kilim_pathfinder *finder, size_t first, size_t last)
{
    kl_graph *graph = &finder->graph;
    kilim_coord from = finder->cells.items[first], to = finder->cells.items[last];
    line l = line_between(graph, from, to);
    double price = dearest_step(graph, &l);
    if (price == INFINITY) return false;
    if (!graph->is_uniform && price * length_of(graph, &l) > cost_between(finder, first, last)) return false;
    /* A small solid may stand between those steps. */
    return !graph->solids || !kl_solids_block_line(graph->solids, from, to);
}

/* Doubles its stride until a shortcut fails, and then halves it, so that a long path takes few tests. */
static size_t farthest_in_sight(kilim_pathfinder *finder, size_t first)
{
    size_t last = finder->cells.count - 1, seen = next_turn(finder, first), hidden = last + 1;
    for (size_t stride = 1; seen + 1 < hidden; stride *= 2) {
        size_t next = hidden <= last ? (seen + hidden) / 2 : last - seen > stride ? seen + stride : last;
        if (can_cut_across(finder, first, next))
            seen = next;
        else
            hidden = next;
    }
    return seen;
}

bool kl_find_waypoints(kilim_pathfinder *finder)
{
    const kl_graph *graph = &finder->graph;
    const kilim_grid *grid = &graph->nav.grid;
    finder->points.count = 0;
    for (size_t i = 0;; i = graph->desc.straighten ? farthest_in_sight(finder, i) : next_turn(finder, i)) {
        kilim_point middle = kilim_grid_cell_center(grid, kl_from_axes(grid, finder->cells.items[i]));
        if (!KL_APPEND(finder->allocator, finder->points, kl_along(middle, graph->offset, 1))) return false;
        if (i + 1 == finder->cells.count) return !graph->failed;
    }
}
