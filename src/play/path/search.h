/* Best-first search, one cell at a time. With a goal to aim at it is A*, and without one Dijkstra's algorithm. */
#ifndef KL_PLAY_PATH_SEARCH_H
#define KL_PLAY_PATH_SEARCH_H

#include "play/path/graph.h"
#include "play/path/nodes.h"
#include "play/path/queue.h"

enum {
    KL_MOST_AIMS = 8
};

typedef struct kl_search {
    kl_graph *graph;
    kl_nodes *nodes;
    kl_queue *queue;
    size_t aim_count;
    kilim_coord aims[KL_MOST_AIMS]; /* it heads for whichever is nearest */
} kl_search;

/* Forgets all cells. */
void kl_search_reset(const kl_search *search);

/* Adds a cell from which the search spreads. */
void kl_search_seed(const kl_search *search, kilim_coord cell);

static inline bool kl_search_has_failed(const kl_search *search)
{
    return search->graph->failed || search->nodes->failed || search->queue->failed;
}

/* Closes the open cell that is next in turn. False where there is none, and without memory. */
static inline bool kl_search_next(const kl_search *search, kilim_coord *cell, kl_node *node)
{
    while (!kl_search_has_failed(search) && kl_queue_pop(search->queue, cell)) {
        *node = kl_nodes_get(search->nodes, *cell);
        if (kl_node_is_closed(*node)) continue; /* a cell is queued again whenever its cost falls */
        kl_node_close(*node);
        return true;
    }
    return false;
}

/* Records a cheaper way to a cell. */
static inline void kl_search_improve(const kl_search *search, kilim_coord cell, kl_node node, double cost,
                                     kilim_coord arrival)
{
    kl_node_set(node, cost, arrival);
    cell = kl_graph_fold(search->graph, cell);
    double left = search->aim_count ? kl_graph_distance(search->graph, cell, search->aims[0]) : 0;
    for (size_t i = 1; i < search->aim_count; i++) {
        double other = kl_graph_distance(search->graph, cell, search->aims[i]);
        left = other < left ? other : left;
    }
    kl_queue_push(search->queue, cell, cost + left * search->graph->least_price);
}

/* Tries the steps out of a closed cell. */
void kl_search_step_forward(const kl_search *search, kilim_coord cell, kl_node node);

/* Tries the steps into it, for a search that spreads from the goals. */
void kl_search_step_backward(const kl_search *search, kilim_coord cell, kl_node node);

/* jump.c: in place of kl_search_step_forward, where the graph is uniform and has no hexagons. It queues only the cells
 * at which a cheapest path may have to turn, and irregular ones. So mark the goal as irregular. */
void kl_search_jump(const kl_search *search, kilim_coord cell, kl_node node);

/* The last step of a jump that went so far; a single step gives itself. */
static inline kilim_coord kl_last_step(const kl_graph *graph, kilim_coord jump)
{
    int x = jump.x < 0 ? -jump.x : jump.x, y = jump.y < 0 ? -jump.y : jump.y;
    kilim_coord sign = {(jump.x > 0) - (jump.x < 0), (jump.y > 0) - (jump.y < 0)};
    if (graph->lattice.step_count == 4) return (kilim_coord){sign.x, x ? 0 : sign.y};
    return (kilim_coord){x >= y ? sign.x : 0, y >= x ? sign.y : 0};
}

#endif
