/* Hexagonal grids, and staggered ones: hexagons whose sides have no length.
 * A line is a row; where the columns are staggered, it is a row's upper cells or its lower ones. */
#include "grid/grid.h"

/* A cell's measures along the stagger axis, and across it. Tiled drops odd pixels. */
typedef struct measures {
    double tip;   /* the pointed part at each end */
    double pitch; /* from one staggered line to the next */
    double half;  /* half a cell, across */
} measures;

static measures measure(const kilim_grid *grid)
{
    double side = grid->orientation == KILIM_HEXAGONAL ? grid->hex_side : 0;
    double along = grid->stagger_x ? grid->tile_width : grid->tile_height;
    double across = grid->stagger_x ? grid->tile_height : grid->tile_width;
    double tip = trunc((along - side) / 2);
    return (measures){tip, tip + side, trunc(across / 2)};
}

static int is_shifted(const kilim_grid *grid, int64_t index)
{
    return (int)(index & 1) ^ grid->stagger_even;
}

static kilim_point point_from(const kilim_grid *grid, double along, double across)
{
    return grid->stagger_x ? (kilim_point){along, across} : (kilim_point){across, along};
}

static kilim_point top_left(const kilim_grid *grid, kilim_coord cell)
{
    measures m = measure(grid);
    int along = grid->stagger_x ? cell.x : cell.y, across = grid->stagger_x ? cell.y : cell.x;
    return point_from(grid, m.pitch * along, m.half * (2.0 * across + is_shifted(grid, along)));
}

static kilim_point size_of_cell(const kilim_grid *grid)
{
    measures m = measure(grid);
    return point_from(grid, m.pitch + m.tip, 2 * m.half);
}

static kilim_point anchor(const kilim_grid *grid, kilim_coord cell)
{
    kilim_point corner = top_left(grid, cell);
    return (kilim_point){corner.x, corner.y + size_of_cell(grid).y};
}

static kilim_point center(const kilim_grid *grid, kilim_coord cell)
{
    kilim_point corner = top_left(grid, cell), size = size_of_cell(grid);
    return (kilim_point){corner.x + size.x / 2, corner.y + size.y / 2};
}

static kilim_coord cell_at(const kilim_grid *grid, kilim_point point)
{
    measures m = measure(grid);
    double along = grid->stagger_x ? point.x : point.y, across = grid->stagger_x ? point.y : point.x;
    int line = kl_floor_cell(along / m.pitch);
    double start = across - m.half * is_shifted(grid, line);
    double from_middle = fabs(start - 2 * m.half * floor(start / (2 * m.half)) - m.half);
    if ((along - m.pitch * line) * m.half < m.tip * from_middle) line--; /* beside the tip lies the line before */
    int place = kl_floor_cell((across - m.half * is_shifted(grid, line)) / (2 * m.half));
    return grid->stagger_x ? (kilim_coord){line, place} : (kilim_coord){place, line};
}

static kl_box box(const kilim_grid *grid, kilim_area cells)
{
    measures m = measure(grid);
    int line_count = grid->stagger_x ? cells.width : cells.height;
    int line_length = grid->stagger_x ? cells.height : cells.width;
    bool staggers = line_count > 1;
    kilim_point corner = top_left(grid, (kilim_coord){cells.x, cells.y});
    kilim_point shift = point_from(grid, 0, m.half * staggers * is_shifted(grid, grid->stagger_x ? cells.x : cells.y));
    kilim_point size = point_from(grid, m.pitch * line_count + m.tip, m.half * (2.0 * line_length + staggers));
    return kl_box_moved((kl_box){0, 0, size.x, size.y}, corner.x - shift.x, corner.y - shift.y);
}

static kl_lines lines(const kilim_grid *grid, const kl_walk *walk)
{
    measures m = measure(grid);
    int64_t per_row = grid->stagger_x ? 2 : 1;
    double pitch = grid->stagger_x ? m.half : m.pitch, height = size_of_cell(grid).y;
    return kl_lines_within((walk->anchors.top - height) / pitch, (walk->anchors.bottom - height) / pitch,
                           per_row * walk->cells.y, per_row * walk->cells.height);
}

static kl_run run(const kilim_grid *grid, const kl_walk *walk, int64_t line)
{
    measures m = measure(grid);
    double start = grid->stagger_x ? 0 : m.half * is_shifted(grid, line);
    double pitch = grid->stagger_x ? m.pitch : 2 * m.half;
    kl_lines columns = kl_lines_within((walk->anchors.left - start) / pitch, (walk->anchors.right - start) / pitch,
                                       walk->cells.x, walk->cells.width);
    if (!grid->stagger_x) return (kl_run){{(int)columns.first, (int)line}, {1, 0}, kl_line_count(columns)};
    columns.first += is_shifted(grid, columns.first) != (line & 1);
    return (kl_run){{(int)columns.first, (int)(line >> 1)}, {2, 0}, (kl_line_count(columns) + 1) / 2};
}

const kl_orientation kl_hexagonal = {anchor, center, cell_at, box, lines, run};
