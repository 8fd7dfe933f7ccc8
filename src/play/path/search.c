#include "play/path/search.h"

void kl_search_reset(const kl_search *search)
{
    kl_nodes_reset(search->nodes);
    kl_queue_reset(search->queue);
}

void kl_search_seed(const kl_search *search, kilim_coord cell)
{
    kl_search_improve(search, cell, kl_nodes_get(search->nodes, kl_graph_fold(search->graph, cell)), 0,
                      (kilim_coord){0, 0});
}

/* Finds the nodes of a cell's neighbours, and gives a bit for each direction in which a step at the least price would
 * be an improvement. Few are, and telling so without a branch spares the processor many wrong guesses. */
static inline unsigned find_promising(const kl_search *search, kilim_coord cell, kl_node node, kl_node *neighbors)
{
    const kl_graph *graph = search->graph;
    double cost = kl_node_cost(node);
    bool is_inside = !kl_wraps(&graph->nav.wrap) && (unsigned)(cell.x & KL_NODE_MASK) - 1 < KL_NODE_SIDE - 2 &&
                     (unsigned)(cell.y & KL_NODE_MASK) - 1 < KL_NODE_SIDE - 2;
    unsigned promising = 0;
    for (int i = 0; i < graph->lattice.step_count; i++) {
        kilim_coord step = graph->lattice.steps[i];
        neighbors[i] = is_inside ? (kl_node){node.sector, node.index + step.y * KL_NODE_SIDE + step.x}
                                 : kl_nodes_get(search->nodes, kl_graph_fold(graph, kl_coord_sum(cell, step)));
        promising |= (unsigned)(cost + graph->lengths[i] * graph->least_price < kl_node_cost(neighbors[i])) << i;
    }
    return promising;
}

/* What is known of the straight steps out of one cell, as kl_around_bit. The diagonals beside them need it again. */
typedef struct exits {
    unsigned tried, open;
} exits;

static inline bool can_go_round(const kl_graph *graph, exits *known, kilim_coord from, kilim_coord first,
                                kilim_coord to)
{
    unsigned bit = kl_around_bit(first.x, first.y);
    kilim_coord side = kl_coord_sum(from, first);
    if (!(known->tried & bit) && kl_graph_allows(graph, from, side)) known->open |= bit;
    known->tried |= bit;
    return known->open & bit && kl_graph_allows(graph, side, to);
}

/* The same tests as kl_graph_step, but the dear ones only for a step that would be an improvement. */
void kl_search_step_forward(const kl_search *search, kilim_coord cell, kl_node node)
{
    kl_graph *graph = search->graph;
    const kl_wall_sector *sector = kl_graph_sector_at(graph, cell);
    unsigned walls = kl_graph_walls_around(graph, sector, cell);
    bool is_irregular = kl_bitmap_has(sector->irregular, cell);
    kl_node neighbors[KILIM_NEIGHBORS_MAX];
    exits known = {0};
    for (unsigned left = find_promising(search, cell, node, neighbors); left; left &= left - 1) {
        int i = kl_first_bit(left);
        if (walls & (graph->ends[i] | graph->sides[i]) || known.tried & ~known.open & graph->sides[i]) continue;
        kilim_coord step = graph->lattice.steps[i], to = kl_coord_sum(cell, step);
        double cost = kl_node_cost(node) + kl_graph_cost(graph, cell, to, graph->lengths[i]);
        known.tried |= graph->ends[i];
        known.open |= cost < INFINITY ? graph->ends[i] : 0;
        if (cost >= kl_node_cost(neighbors[i]) || kl_node_is_closed(neighbors[i])) continue;
        if (graph->sides[i] && !graph->is_uniform &&
            !(can_go_round(graph, &known, cell, (kilim_coord){step.x, 0}, to) &&
              can_go_round(graph, &known, cell, (kilim_coord){0, step.y}, to)))
            continue;
        if (!is_irregular || kl_graph_passes_solids(graph, cell, i))
            kl_search_improve(search, to, neighbors[i], cost, step);
    }
}

/* A neighbour that is a wall gets a way out too, as a path's start would. Nothing spreads from it. */
void kl_search_step_backward(const kl_search *search, kilim_coord cell, kl_node node)
{
    kl_graph *graph = search->graph;
    const kl_wall_sector *sector = kl_graph_sector_at(graph, cell);
    unsigned walls = kl_graph_walls_around(graph, sector, cell);
    if (walls & kl_around_bit(0, 0)) return;
    bool is_plain = graph->is_uniform && !kl_bitmap_has(sector->irregular, cell);
    kl_node neighbors[KILIM_NEIGHBORS_MAX];
    for (unsigned left = find_promising(search, cell, node, neighbors); left; left &= left - 1) {
        int i = kl_first_bit(left), back = graph->opposites[i];
        kilim_coord from = kl_coord_sum(cell, graph->lattice.steps[i]);
        if (walls & graph->sides[i] || (walls & graph->ends[i] && !kl_graph_holds(graph, from))) continue;
        double cost = kl_node_cost(node);
        cost += is_plain ? graph->lengths[i] * graph->least_price : kl_graph_step(graph, from, back);
        if (cost < kl_node_cost(neighbors[i]))
            kl_search_improve(search, from, neighbors[i], cost, graph->lattice.steps[i]);
    }
}
