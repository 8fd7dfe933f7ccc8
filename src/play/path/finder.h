/* The pathfinder: the memory of all parts of a search, and the results that it has handed out. */
#ifndef KL_PLAY_PATH_FINDER_H
#define KL_PLAY_PATH_FINDER_H

#include "play/path/search.h"
#include "play/path/targets.h"

struct kilim_pathfinder {
    const kilim_allocator *allocator;
    kilim_map *retained;
    kl_graph graph;
    kl_nodes nodes;
    kl_queue queue;
    kl_targets targets;

    kilim_path path;
    KL_ARRAY(kilim_coord) cells;
    KL_ARRAY(kilim_point) points;

    kilim_reach reach;
    KL_ARRAY(kilim_coord) reach_cells;
    KL_ARRAY(double) reach_costs;
};

/* waypoints.c: makes `points` from `cells`, while those are still along the axes. False without memory. */
bool kl_find_waypoints(kilim_pathfinder *finder);

#endif
