#include "play/lattice.h"

#include "grid/grid.h"

/* A hexagon is a staggered diamond that also touches two of the cells at its corners. */
static const kilim_coord steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}};

kl_lattice kl_lattice_of(const kilim_grid *grid, bool diagonals)
{
    if (grid->orientation == KILIM_HEXAGONAL) return (kl_lattice){*grid, steps, 6, 6};
    return (kl_lattice){*grid, steps, 4, diagonals ? 8 : 4};
}

static kilim_coord swapped_if(bool swap, kilim_coord cell)
{
    return swap ? (kilim_coord){cell.y, cell.x} : cell;
}

/* In half cells, so that it is odd or even as the line is. */
static int shift_of(const kilim_grid *grid, int line)
{
    return grid->stagger_even ? -(line & 1) : line & 1;
}

static kilim_coord to_axes(const kilim_grid *grid, kilim_coord cell)
{
    if (kl_orientation_of(grid) != &kl_hexagonal) return cell;
    cell = swapped_if(grid->stagger_x, cell);
    int across = 2 * cell.x + shift_of(grid, cell.y);
    return (kilim_coord){(cell.y + across) / 2, (cell.y - across) / 2};
}

static kilim_coord from_axes(const kilim_grid *grid, kilim_coord at)
{
    if (kl_orientation_of(grid) != &kl_hexagonal) return at;
    int line = at.x + at.y;
    return swapped_if(grid->stagger_x, (kilim_coord){(at.x - at.y - shift_of(grid, line)) / 2, line});
}

kilim_coord kl_lattice_step(const kl_lattice *lattice, kilim_coord cell, kilim_coord step)
{
    kilim_coord at = to_axes(&lattice->grid, cell);
    return from_axes(&lattice->grid, (kilim_coord){at.x + step.x, at.y + step.y});
}

double kl_lattice_distance(const kl_lattice *lattice, kilim_coord from, kilim_coord to)
{
    kilim_coord a = to_axes(&lattice->grid, from), b = to_axes(&lattice->grid, to);
    double x = b.x - a.x, y = b.y - a.y, straight = fabs(x) + fabs(y);
    if (lattice->step_count == 4) return straight;
    if (lattice->step_count == 6) return (straight + fabs(x + y)) / 2;
    return straight - (2 - KL_DIAGONAL_LENGTH) * fmin(fabs(x), fabs(y));
}
