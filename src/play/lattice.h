/* Cells by two straight axes, on which a step is the same everywhere. Orthogonal and isometric cells are numbered
 * that way already. Staggered and hexagonal ones get axes that run down to the right and down to the left. */
#ifndef KL_PLAY_LATTICE_H
#define KL_PLAY_LATTICE_H

#include <kilim/grid.h>

/* The root of 2, with few enough digits that sums are exact and ways of equal length tie. */
#define KL_DIAGONAL_LENGTH ((double)1.41421356F)

typedef struct kl_lattice {
    kilim_grid grid;
    const kilim_coord *steps; /* those across an edge come first */
    int edge_count, step_count;
} kl_lattice;

kl_lattice kl_lattice_of(const kilim_grid *grid, bool diagonals);

kilim_coord kl_lattice_step(const kl_lattice *lattice, kilim_coord cell, kilim_coord step);

/* The length of the shortest way where nothing is in it. */
double kl_lattice_distance(const kl_lattice *lattice, kilim_coord from, kilim_coord to);

#endif
