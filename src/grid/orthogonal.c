/* Orthogonal grids, and oblique ones: the same, sheared. A line is a row. */
#include "grid/grid.h"

static kilim_point skew_of(const kilim_grid *grid)
{
    return grid->orientation == KILIM_OBLIQUE ? (kilim_point){grid->skew_x, grid->skew_y} : (kilim_point){0};
}

static kilim_point project(const kilim_grid *grid, double x, double y)
{
    kilim_point skew = skew_of(grid);
    return (kilim_point){x * grid->tile_width + y * skew.x, y * grid->tile_height + x * skew.y};
}

static kilim_point unproject(const kilim_grid *grid, double x, double y)
{
    kilim_point skew = skew_of(grid);
    double determinant = (double)grid->tile_width * grid->tile_height - skew.x * skew.y;
    return (kilim_point){(x * grid->tile_height - y * skew.x) / determinant,
                         (y * grid->tile_width - x * skew.y) / determinant};
}

static kilim_point anchor(const kilim_grid *grid, kilim_coord cell)
{
    return project(grid, cell.x, cell.y + 1.0);
}

static kilim_point center(const kilim_grid *grid, kilim_coord cell)
{
    return project(grid, cell.x + 0.5, cell.y + 0.5);
}

static kilim_coord cell_at(const kilim_grid *grid, kilim_point point)
{
    kilim_point cell = unproject(grid, point.x, point.y);
    return (kilim_coord){kl_floor_cell(cell.x), kl_floor_cell(cell.y)};
}

static kl_box box(const kilim_grid *grid, kilim_area cells)
{
    kl_box around = KL_NO_BOX;
    for (int i = 0; i < 4; i++)
        around = kl_box_around(
            around, project(grid, cells.x + (i & 1 ? cells.width : 0), cells.y + (i & 2 ? cells.height : 0)));
    return around;
}

static bool goes_up(const kilim_grid *grid)
{
    return grid->render_order == KILIM_ORDER_RIGHT_UP || grid->render_order == KILIM_ORDER_LEFT_UP;
}

static kl_lines lines(const kilim_grid *grid, const kl_walk *walk)
{
    kl_box in = walk->anchors, cells = KL_NO_BOX;
    for (int i = 0; i < 4; i++)
        cells = kl_box_around(cells, unproject(grid, i & 1 ? in.right : in.left, i & 2 ? in.bottom : in.top));
    kl_lines rows = kl_lines_within(cells.top - 1, cells.bottom - 1, walk->cells.y, walk->cells.height);
    return goes_up(grid) ? (kl_lines){-rows.last, -rows.first} : rows;
}

static kl_run run(const kilim_grid *grid, const kl_walk *walk, int64_t line)
{
    int y = (int)(goes_up(grid) ? -line : line);
    kilim_point start = anchor(grid, (kilim_coord){0, y});
    kl_box in = kl_box_moved(walk->anchors, -start.x, -start.y);
    double low = in.left / grid->tile_width, high = in.right / grid->tile_width, slope = skew_of(grid).y;
    if (slope != 0) {
        low = fmax(low, fmin(in.top / slope, in.bottom / slope));
        high = fmin(high, fmax(in.top / slope, in.bottom / slope));
    }
    kl_lines columns = kl_lines_within(low, high, walk->cells.x, walk->cells.width);
    if (grid->render_order == KILIM_ORDER_LEFT_DOWN || grid->render_order == KILIM_ORDER_LEFT_UP)
        return (kl_run){{(int)columns.last, y}, {-1, 0}, kl_line_count(columns)};
    return (kl_run){{(int)columns.first, y}, {1, 0}, kl_line_count(columns)};
}

const kl_orientation kl_orthogonal = {anchor, center, cell_at, box, lines, run};
