/* The steps that one search may take, and what they cost. This joins the desc, the finder's cells and the collider. */
#ifndef KL_PLAY_PATH_GRAPH_H
#define KL_PLAY_PATH_GRAPH_H

#include "grid/lattice.h"
#include "play/cells/nav_grid.h"
#include "play/cells/solids.h"
#include <kilim/path.h>
#include <math.h>

#define KL_DEAREST_STEP 1e290 /* so that no sum overflows */

/* Where the unit cannot stand, in one sector. The bitmaps are borrowed from their source, or else are `mixtures`. */
typedef struct kl_wall_sector {
    kl_sector sector;
    const kl_bitmap *walls;
    const kl_bitmap *irregular;       /* as in solids.h */
    bool is_flooded;                  /* `flooded` is in use */
    uint64_t flooded[KL_SECTOR_SIDE]; /* rows, for flood.c */
} kl_wall_sector;

typedef struct kl_mixture {
    kl_sector sector;
    kl_bitmap walls, irregular;
} kl_mixture;

typedef struct kl_graph {
    kl_nav_grid nav;
    kl_sectors sectors;   /* of kl_wall_sector, for this search */
    kl_sectors mixtures;  /* bitmaps that this search has made for itself */
    kl_wall_sector spare; /* stands in for a sector that could not be made */
    kl_bitmap all_walls;
    bool failed; /* for lack of memory; the search need only look at this now and then */

    kilim_path_desc desc; /* with its defaults filled in; `from` and `to` are along the axes */
    kl_lattice lattice;
    kl_solids *solids;      /* NULL without a collider */
    kilim_point offset;     /* from the middle of the unit's first cell to its own */
    bool is_uniform;        /* every step that passes the walls has the same price */
    bool is_callback_alone; /* it gives the price, and takes cells as they are along the axes */
    double least_price;
    double lengths[KILIM_NEIGHBORS_MAX]; /* by direction, which is an index of the lattice's steps */
    int opposites[KILIM_NEIGHBORS_MAX];
    /* For each direction, the cells that a step needs free, as in kl_graph_walls_around: its end, and for a diagonal
     * those on both sides. */
    unsigned ends[KILIM_NEIGHBORS_MAX], sides[KILIM_NEIGHBORS_MAX];
} kl_graph;

void kl_graph_init(kl_graph *graph, const kilim_map *map);
void kl_graph_clear(kl_graph *graph);

/* Checks all of the desc but its ends, and gets ready for a search. */
bool kl_graph_begin(kl_graph *graph, const kilim_path_desc *desc, kilim_error *error);

/* Takes a cell from the caller to the axes. Fails unless the first `size` cells a side from there are within the map.
 */
bool kl_graph_take_cell(kl_graph *graph, kilim_coord given, int size, kilim_coord *cell, kilim_error *error);

/* Whether the whole unit is within the map. */
bool kl_graph_holds(kl_graph *graph, kilim_coord cell);

kl_wall_sector *kl_graph_add_sector(kl_graph *graph, int x, int y);

static inline kl_wall_sector *kl_graph_sector_at(kl_graph *graph, kilim_coord cell)
{
    int x = cell.x >> KL_SECTOR_SHIFT, y = cell.y >> KL_SECTOR_SHIFT;
    kl_wall_sector *sector = kl_sectors_find(&graph->sectors, x, y);
    return sector ? sector : kl_graph_add_sector(graph, x, y);
}

static inline bool kl_graph_is_wall(kl_graph *graph, kilim_coord cell)
{
    return kl_bitmap_has(kl_graph_sector_at(graph, cell)->walls, cell);
}

static inline bool kl_graph_is_irregular(kl_graph *graph, kilim_coord cell)
{
    return kl_bitmap_has(kl_graph_sector_at(graph, cell)->irregular, cell);
}

/* Treats a cell as irregular for the rest of this search, which makes jumps stop at it. */
void kl_graph_mark_irregular(kl_graph *graph, kilim_coord cell);

/* Among the 3x3 cells around one, the bit of the cell that is a step away. */
static inline unsigned kl_around_bit(int x, int y)
{
    return 1U << (3 * (y + 1) + x + 1);
}

unsigned kl_graph_walls_around_edge(kl_graph *graph, kilim_coord cell);

/* A kl_around_bit for each wall. `sector` is the cell's. */
static inline unsigned kl_graph_walls_around(kl_graph *graph, const kl_wall_sector *sector, kilim_coord cell)
{
    unsigned left = (unsigned)(cell.x & KL_SECTOR_MASK) - 1, top = (unsigned)(cell.y & KL_SECTOR_MASK) - 1;
    if (left >= KL_SECTOR_SIDE - 2 || top >= KL_SECTOR_SIDE - 2) return kl_graph_walls_around_edge(graph, cell);
    const uint64_t *rows = &sector->walls->lines[KL_ROWS][top];
    return (unsigned)((rows[0] >> left & 7) | (rows[1] >> left & 7) << 3 | (rows[2] >> left & 7) << 6);
}

/* The tests of a step, from the cheapest to the dearest. Each takes for granted that the step passes the walls. */

double kl_graph_cost_in_full(const kl_graph *graph, kilim_coord from, kilim_coord to, double length);

static inline bool kl_price_bars(double price)
{
    return !(price > 0 && price < INFINITY);
}

static inline double kl_graph_cost_at(const kl_graph *graph, double price, double length)
{
    return kl_price_bars(price) ? INFINITY : length * kl_clamp(price, graph->desc.least_cost, KL_DEAREST_STEP);
}

/* INFINITY where the callback or a slope bars the step. */
static inline double kl_graph_cost(const kl_graph *graph, kilim_coord from, kilim_coord to, double length)
{
    if (graph->is_callback_alone) return kl_graph_cost_at(graph, graph->desc.cost(graph->desc.user, from, to), length);
    return graph->is_uniform ? length * graph->least_price : kl_graph_cost_in_full(graph, from, to, length);
}

/* Whether that is finite, for a step across an edge. */
static inline bool kl_graph_allows(const kl_graph *graph, kilim_coord from, kilim_coord to)
{
    if (graph->is_callback_alone) return !kl_price_bars(graph->desc.cost(graph->desc.user, from, to));
    return graph->is_uniform || kl_graph_cost_in_full(graph, from, to, 1) < INFINITY;
}

/* Whether they let the unit go round the corner of a diagonal step by way of `side`. */
static inline bool kl_graph_can_go_round(const kl_graph *graph, kilim_coord from, kilim_coord side, kilim_coord to)
{
    return kl_graph_allows(graph, from, side) && kl_graph_allows(graph, side, to);
}

/* Whether the collider lets it through. It surely does unless both cells are irregular. */
bool kl_graph_passes_solids(kl_graph *graph, kilim_coord from, int direction);

/* All of those tests and the walls: the cost of a step from a cell within the map, or INFINITY. */
double kl_graph_step(kl_graph *graph, kilim_coord from, int direction);

/* How many of the directions decide which cells are connected. A diagonal step joins nothing that two straight ones do
 * not, unless it passes between small solids. */
static inline int kl_graph_joining_steps(const kl_graph *graph)
{
    return graph->solids ? graph->lattice.step_count : graph->lattice.edge_count;
}

/* Whether a step leads to the cell from a neighbour where the unit can stand. */
bool kl_graph_has_way_in(kl_graph *graph, kilim_coord cell);

static inline kilim_coord kl_graph_fold(const kl_graph *graph, kilim_coord cell)
{
    return kl_fold(&graph->nav.wrap, &graph->nav.grid, cell);
}

double kl_graph_distance_round(const kl_graph *graph, kilim_coord from, kilim_coord to);

/* The length of the shortest way where nothing is in it. */
static inline double kl_graph_distance(const kl_graph *graph, kilim_coord from, kilim_coord to)
{
    if (kl_wraps(&graph->nav.wrap)) return kl_graph_distance_round(graph, from, to);
    return kl_lattice_length(&graph->lattice, kl_coord_difference(to, from));
}

#endif
