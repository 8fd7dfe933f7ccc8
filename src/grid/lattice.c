#include "grid/lattice.h"

#include <math.h>

/* A hexagon is a staggered diamond that also touches two of the cells at its corners: those in its own line. */
static const kilim_coord ROW_STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}};
static const kilim_coord COLUMN_STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, -1}};

kl_lattice kl_lattice_of(const kilim_grid *grid, bool diagonals)
{
    if (grid->orientation == KILIM_HEXAGONAL)
        return (kl_lattice){*grid, grid->stagger_x ? COLUMN_STEPS : ROW_STEPS, 6, 6};
    return (kl_lattice){*grid, ROW_STEPS, 4, diagonals ? 8 : 4};
}

size_t kilim_grid_neighbors(const kilim_grid *grid, kilim_coord cell, bool diagonals, kilim_coord *neighbors)
{
    if (!grid || !neighbors || !kl_cell_is_in_range(cell)) return 0;
    kl_lattice lattice = kl_lattice_of(grid, diagonals);
    for (int i = 0; i < lattice.step_count; i++) neighbors[i] = kl_step(grid, cell, lattice.steps[i]);
    return (size_t)lattice.step_count;
}

double kilim_grid_distance(const kilim_grid *grid, kilim_coord from, kilim_coord to, bool diagonals)
{
    if (!grid) return 0;
    if (!kl_cell_is_in_range(from) || !kl_cell_is_in_range(to)) return INFINITY;
    kl_lattice lattice = kl_lattice_of(grid, diagonals);
    return kl_lattice_length(&lattice, kl_step_between(grid, from, to));
}
