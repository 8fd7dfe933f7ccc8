/* Isometric grids. A line is the cells with one x + y, which lie side by side on screen. */
#include "grid/grid.h"

/* The x of the top corner of cell (0, 0). */
static double origin_of(const kilim_grid *grid)
{
    return floor((double)grid->height * grid->tile_width / 2);
}

static kilim_point center(const kilim_grid *grid, kilim_coord cell)
{
    double x = cell.x, y = cell.y;
    return (kilim_point){(x - y) * grid->tile_width / 2 + origin_of(grid), (x + y + 1) * grid->tile_height / 2};
}

static kilim_point anchor(const kilim_grid *grid, kilim_coord cell)
{
    kilim_point middle = center(grid, cell);
    return (kilim_point){middle.x - grid->tile_width / 2.0, middle.y + grid->tile_height / 2.0};
}

static kilim_coord cell_at(const kilim_grid *grid, kilim_point point)
{
    /* One division, last, so that a point on an edge falls the same way in every cell. */
    double across = (point.x - origin_of(grid)) * grid->tile_height, down = point.y * grid->tile_width;
    double area = (double)grid->tile_width * grid->tile_height;
    return (kilim_coord){kl_floor_cell((down + across) / area), kl_floor_cell((down - across) / area)};
}

static kl_box box(const kilim_grid *grid, kilim_area cells)
{
    double x = cells.x, y = cells.y, side = (double)cells.width + cells.height;
    double left = trunc((x - y - cells.height) * grid->tile_width / 2) + origin_of(grid);
    double top = trunc((x + y) * grid->tile_height / 2);
    return (kl_box){left, top, left + trunc(side * grid->tile_width / 2), top + trunc(side * grid->tile_height / 2)};
}

static kl_lines lines(const kilim_grid *grid, const kl_walk *walk)
{
    double half = grid->tile_height / 2.0;
    return kl_lines_within(walk->anchors.top / half - 2, walk->anchors.bottom / half - 2,
                           (int64_t)walk->cells.x + walk->cells.y, (int64_t)walk->cells.width + walk->cells.height - 1);
}

static kl_run run(const kilim_grid *grid, const kl_walk *walk, int64_t line)
{
    kilim_area cells = walk->cells;
    double start = anchor(grid, (kilim_coord){0, (int)line}).x;
    double low = fmax((walk->anchors.left - start) / grid->tile_width, (double)(line - cells.y - cells.height + 1));
    double high = fmin((walk->anchors.right - start) / grid->tile_width, (double)(line - cells.y));
    kl_lines columns = kl_lines_within(low, high, cells.x, cells.width);
    return (kl_run){{(int)columns.first, (int)(line - columns.first)}, {1, -1}, kl_line_count(columns)};
}

const kl_orientation kl_isometric = {anchor, center, cell_at, box, lines, run};

kilim_point kl_isometric_drift(const kilim_grid *grid, kilim_point corner, kilim_coord cell)
{
    double width = grid->tile_width, height = grid->tile_height;
    double half_width = floor(width / 2), half_height = floor(height / 2);
    kilim_coord first = cell_at(grid, corner);
    kilim_point start = anchor(grid, first);
    start.x += width / 2 - half_width;

    /* From the upper half of a cell it starts a line earlier, and each line steps by halves that are rounded down. */
    bool upper = start.y - corner.y > half_height, left = corner.x - start.x < half_width;
    if (upper) {
        first.x -= left;
        first.y -= !left;
        start.x += left ? -half_width : half_width;
        start.y -= half_height;
    }
    int64_t line = (int64_t)cell.x + cell.y - first.x - first.y;
    int shift = line % 2 == 0 ? 0 : upper != left ? -1 : 1;
    int64_t column = (int64_t)cell.x - cell.y - first.x + first.y - shift;
    kilim_point exact = anchor(grid, cell);
    return (kilim_point){trunc(start.x + shift * half_width) + (double)column / 2 * width - exact.x,
                         start.y + (double)line * height / 2 - exact.y};
}
