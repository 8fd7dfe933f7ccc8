/* Which cells are neighbours, as steps along the straight axes. */
#ifndef KL_GRID_LATTICE_H
#define KL_GRID_LATTICE_H

#include "grid/axes.h"

#include <stdlib.h>

/* The square root of 2, with few enough digits that sums are exact and paths of equal length tie. */
#define KL_DIAGONAL_LENGTH ((double)1.41421356F)

typedef struct kl_lattice {
    kilim_grid grid;
    const kilim_coord *steps; /* right, down, left and up, then pairs of opposites; those across an edge come first */
    int edge_count, step_count;
} kl_lattice;

kl_lattice kl_lattice_of(const kilim_grid *grid, bool diagonals);

/* The length of the shortest way that goes so far along the axes, where nothing is in it. */
static inline double kl_lattice_length(const kl_lattice *lattice, kilim_coord way)
{
    int x = abs(way.x), y = abs(way.y), shorter = x < y ? x : y;
    if (lattice->step_count == 8) return (x - shorter) + (y - shorter) + shorter * KL_DIAGONAL_LENGTH;
    if (lattice->step_count == 4) return (double)x + y;
    int third = abs(lattice->grid.stagger_x ? way.x - way.y : way.x + way.y); /* a hexagon has three axes */
    return ((double)x + y + third) / 2;
}

#endif
