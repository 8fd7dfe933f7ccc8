/* The cheapest way from one cell to another, by A*, on every grid. */
#ifndef KILIM_PATH_H
#define KILIM_PATH_H

#include <kilim/motion.h>

KILIM_BEGIN_DECLS

/* Holds the memory of a search, which follows the cells that it visits and serves the next search too.
 * One thread uses it at a time. */
typedef struct kilim_pathfinder kilim_pathfinder;

/* The caller destroys it before the map; destroying NULL is fine. A world has no cells: give it a member. */
KILIM_API kilim_pathfinder *kilim_pathfinder_create(const kilim_map *map, kilim_error *error);
KILIM_API void kilim_pathfinder_destroy(kilim_pathfinder *finder);

/* A step costs its length, 1 across an edge or the root of 2 across a corner, times what `cost` gives. */
typedef struct kilim_path_desc {
    kilim_coord from, to;
    bool diagonals; /* also step across a corner where both ways round it are open; hexagons have no such steps */

    /* For two neighbours within the map. What is not a finite number above 0 bars the step. NULL: always 1. */
    double (*cost)(void *user, kilim_coord from, kilim_coord to);
    void *user;
    double least_cost; /* a lower cost counts as this; the higher it is, the quicker the search. 0 means 1 */

    /* On land: added for each level that the surface rises, or falls, from one cell's middle to the next.
     * INFINITY bars such a step. */
    double climb_cost, descent_cost;

    kilim_collider *collider; /* optional: its solids also bar the way from one cell's middle to the next */
    const kilim_body *body;   /* that must pass them, with its position at those middles; NULL for a point */

    size_t most_cells; /* to visit before giving up. 0 means all of a finite map, and 2^20 of an infinite one */
} kilim_path_desc;

typedef enum kilim_path_outcome {
    KILIM_PATH_FOUND,
    KILIM_PATH_BLOCKED, /* there is no way */
    KILIM_PATH_GAVE_UP  /* most_cells were visited */
} kilim_path_outcome;

/* Unless it is FOUND, it leads to the visited cell that is nearest to the goal. */
typedef struct kilim_path {
    kilim_path_outcome outcome;
    const kilim_coord *cells; /* both ends included */
    size_t cell_count;
    double cost;
    size_t visited; /* cells whose neighbours were tried */
} kilim_path;

/* The path is the finder's, until its next search. Fails for an end outside the map, and without memory. */
KILIM_API const kilim_path *kilim_pathfinder_find(kilim_pathfinder *finder, const kilim_path_desc *desc,
                                                  kilim_error *error);

KILIM_END_DECLS

#endif
