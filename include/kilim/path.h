/* The cheapest ways between cells, on every grid: single paths, the cells within a budget, and flow fields. */
#ifndef KILIM_PATH_H
#define KILIM_PATH_H

#include <kilim/grid.h>
#include <kilim/motion.h>

KILIM_BEGIN_DECLS

/* Holds the memory of a search, which follows the cells that it visits and serves the next search too.
 * One thread uses it at a time. A search also uses its collider, so give each thread its own of both. */
typedef struct kilim_pathfinder kilim_pathfinder;

/* For a map, or for all maps of a world. The caller destroys it; destroying NULL is fine. */
KILIM_API kilim_pathfinder *kilim_pathfinder_create(const kilim_map *map, kilim_error *error);
KILIM_API void kilim_pathfinder_destroy(kilim_pathfinder *finder);

/* Searches on another grid, such as one with larger cells. A cell is within the map if its middle is, so the grid needs
 * no width or height. NULL goes back to the default: the map's grid, or that of a world's first map, laid over the
 * whole world. Either way, all cells are unblocked. Fails for a grid that no map could have. */
KILIM_API bool kilim_pathfinder_set_grid(kilim_pathfinder *finder, const kilim_grid *grid, kilim_error *error);

/* The grid that its cells belong to, for kilim_grid_cell_at and the like. Zeroed for NULL. */
KILIM_API kilim_grid kilim_pathfinder_get_grid(const kilim_pathfinder *finder);

/* Adds or removes the game's own walls, which bar this finder's searches along with any collider. Fails, and changes
 * nothing, for a side that is negative or above 16384, for cells past 2^28, and without memory. */
KILIM_API bool kilim_pathfinder_set_blocked(kilim_pathfinder *finder, kilim_area cells, bool blocked,
                                            kilim_error *error);

/* Whether the game has blocked the cell. */
KILIM_API bool kilim_pathfinder_is_blocked(const kilim_pathfinder *finder, kilim_coord cell);

/* A step costs its length, 1 across an edge or the root of 2 across a corner, times what `cost` gives. */
typedef struct kilim_path_desc { /* NOLINT(clang-analyzer-optin.performance.Padding): it grows at its end */
    kilim_coord from, to;
    bool diagonals; /* also step across a corner where both ways round it are open; hexagons have no such steps */

    /* For two neighbours within the map, in any order and any number of times. What is not a finite number above 0
     * bars the step. It must not use this finder or change the map. NULL: always 1, which is searched much faster. */
    double (*cost)(void *user, kilim_coord from, kilim_coord to);
    void *user;
    double least_cost; /* a lower cost counts as this; the higher it is, the quicker the search. 0 means 1 */

    /* On land: added for each level that the surface rises, or falls, from one cell's middle to the next.
     * INFINITY bars such a step. */
    double climb_cost, descent_cost;

    kilim_collider *collider; /* optional: its solids also bar the way from one cell's middle to the next */
    const kilim_body *body;   /* that must pass them, with its position at those middles; NULL for a point */

    size_t most_cells; /* to visit before giving up. 0 means all of a finite map, and 2^20 of an infinite one */

    /* The unit covers a square of this many cells a side, up to 16; 0 means 1. Not for hexagons. Every cell that goes
     * in or out is the square's top-left one, or its top one among diamonds, and `body` is at the square's middle.
     * A step costs what the dearest of its cells' steps does. */
    int size;

    bool straighten; /* the path's `points` cut across open ground at any angle, where that costs no more */
} kilim_path_desc;

typedef enum kilim_path_outcome {
    KILIM_PATH_FOUND,
    KILIM_PATH_BLOCKED, /* there is no way */
    KILIM_PATH_GAVE_UP  /* most_cells were visited */
} kilim_path_outcome;

/* If it is BLOCKED, it leads to the cell nearest to the goal that can be reached; if it GAVE_UP, to the nearest that
 * was visited. */
typedef struct kilim_path {
    kilim_path_outcome outcome;
    const kilim_coord *cells; /* both ends included */
    size_t cell_count;
    double cost;
    size_t visited;            /* cells whose neighbours were tried */
    const kilim_point *points; /* where to walk, in map pixels: both ends, and each turn between them */
    size_t point_count;
} kilim_path;

/* The path is the finder's, until its next kilim_pathfinder_find. A unit that starts in a wall is let out of it.
 * Fails for an end outside the map, and without memory. */
KILIM_API const kilim_path *kilim_pathfinder_find(kilim_pathfinder *finder, const kilim_path_desc *desc,
                                                  kilim_error *error);

/* Where a unit can go within a budget. */
typedef struct kilim_reach {
    kilim_path_outcome outcome; /* FOUND, or GAVE_UP with only the most_cells cheapest cells */
    const kilim_coord *cells;   /* by rising cost, from the start itself */
    const double *costs;        /* of the cheapest path to each */
    size_t cell_count;
} kilim_reach;

/* The cells to which a path from `desc->from` costs at most `budget`, which may be INFINITY. `desc->to` is not used.
 * The result is the finder's, until the next call of this function. Fails as kilim_pathfinder_find does, and for
 * a budget that is negative or NaN. */
KILIM_API const kilim_reach *kilim_pathfinder_find_reach(kilim_pathfinder *finder, const kilim_path_desc *desc,
                                                         double budget, kilim_error *error);

/* The way to the cheapest of some goals from every cell around them: one search that serves a whole crowd.
 * Any number of threads may read it. An update uses its finder. */
typedef struct kilim_flow_field kilim_flow_field;

/* It starts empty. It needs the finder while it is used. The caller destroys it; destroying NULL is fine. */
KILIM_API kilim_flow_field *kilim_flow_field_create(kilim_pathfinder *finder, kilim_error *error);
KILIM_API void kilim_flow_field_destroy(kilim_flow_field *field);

/* Fills it anew, with the cells from which a goal costs at most `budget`, or with the most_cells cheapest of them.
 * For a goal that no step leads into, such as a wall, the nearest cells within 8 steps that one does are goals too.
 * `desc->from` and `desc->to` are not used. It keeps nothing of the desc, and does not follow later changes.
 * Fails as kilim_pathfinder_find_reach does; running out of memory leaves it empty. */
KILIM_API bool kilim_flow_field_update(kilim_flow_field *field, const kilim_path_desc *desc, const kilim_coord *goals,
                                       size_t goal_count, double budget, kilim_error *error);

typedef struct kilim_flow {
    kilim_coord next;   /* the neighbour to step to; at a goal, the goal itself */
    kilim_point target; /* where the unit's position is once it stands there, for kilim_body_steer */
    double cost;        /* of the whole way that is left */
} kilim_flow;

/* False for a cell that is not in the field. `flow` may be NULL. */
KILIM_API bool kilim_flow_field_get(const kilim_flow_field *field, kilim_coord cell, kilim_flow *flow);

/* Walks a body along a path, of which it keeps a copy. So any number of units can share one finder. */
typedef struct kilim_follower kilim_follower;

/* It starts with no path. The caller destroys it; destroying NULL is fine. */
KILIM_API kilim_follower *kilim_follower_create(const kilim_map *map, kilim_error *error);
KILIM_API void kilim_follower_destroy(kilim_follower *follower);

/* Copies the path's `points`; NULL stops it. Fails, and keeps the old path, for a point that is not finite or is past
 * 1e11, and without memory. */
KILIM_API bool kilim_follower_set_path(kilim_follower *follower, const kilim_path *path, kilim_error *error);

typedef enum kilim_follower_state {
    KILIM_FOLLOWER_IDLE, /* it has no path, or has come to the end */
    KILIM_FOLLOWER_WALKING,
    KILIM_FOLLOWER_STUCK /* something is in the way: wait, or search again */
} kilim_follower_state;

/* Moves the body on by `speed` times `seconds`, round as many turns as that takes, in place of kilim_body_move.
 * Its velocity is left pointing along the path, and zero on arrival. With a NULL collider nothing stops it.
 * IDLE, with the body unchanged, where there is no path, and for what kilim_body_steer refuses. */
KILIM_API kilim_follower_state kilim_follower_move(kilim_follower *follower, kilim_body *body, kilim_collider *collider,
                                                   double speed, double seconds);

KILIM_END_DECLS

#endif
