/* Which cells are neighbours, as steps along the straight axes. */
#ifndef KL_GRID_LATTICE_H
#define KL_GRID_LATTICE_H

#include "grid/axes.h"

/* The root of 2, with few enough digits that sums are exact and ways of equal length tie. */
#define KL_DIAGONAL_LENGTH ((double)1.41421356F)

typedef struct kl_lattice {
    kilim_grid grid;
    const kilim_coord *steps; /* those across an edge come first */
    int edge_count, step_count;
} kl_lattice;

kl_lattice kl_lattice_of(const kilim_grid *grid, bool diagonals);

/* The length of the shortest way where nothing is in it. */
double kl_lattice_distance(const kl_lattice *lattice, kilim_coord from, kilim_coord to);

#endif
