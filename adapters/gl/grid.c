#include "grid.h"

#include <math.h>

enum {
    MOST_CELLS_IN_A_RANGE = 1 << 19
};

typedef struct range {
    double least, most;
} range;

/* The values that x * direction.x + y * direction.y takes in a rectangle. */
static range project(kilim_rect rect, kilim_point direction)
{
    double corner = rect.x * direction.x + rect.y * direction.y;
    double across = rect.width * direction.x, down = rect.height * direction.y;
    return (range){corner + fmin(across, 0) + fmin(down, 0), corner + fmax(across, 0) + fmax(down, 0)};
}

static kilim_point start_anchor(const kilim_grid_command *command)
{
    kilim_point anchor = command->order.start.anchor;
    return (kilim_point){command->origin.x + anchor.x, command->origin.y + anchor.y};
}

kl_gl_area kl_gl_grid_area(const kilim_grid_command *command, kilim_rect reach, const kl_gl_lens *lens)
{
    /* Apart from staggering, an anchor is a linear function of its cell. Two known steps give that function. */
    const kilim_cell_order *order = &command->order;
    kilim_cell_step a = order->one_cell, b = order->two_lines;
    double determinant = a.cell.x * b.cell.y - a.cell.y * b.cell.x;
    kilim_point to_x = {(a.anchor.x * b.cell.y - b.anchor.x * a.cell.y) / determinant,
                        (b.anchor.x * a.cell.x - a.anchor.x * b.cell.x) / determinant};
    kilim_point to_y = {(a.anchor.y * b.cell.y - b.anchor.y * a.cell.y) / determinant,
                        (b.anchor.y * a.cell.x - a.anchor.y * b.cell.x) / determinant};
    const double side = KILIM_CHUNK_SIDE;
    kilim_area chunks = command->chunks; /* one more cell on each side allows for the staggering */
    kilim_rect cells = {chunks.x * side - order->start.cell.x - 1, chunks.y * side - order->start.cell.y - 1,
                        chunks.width * side + 1, chunks.height * side + 1};
    range x = project(cells, to_x), y = project(cells, to_y);
    kilim_point start = start_anchor(command);
    return kl_gl_lens_area(lens,
                           (kilim_rect){start.x + x.least + reach.x, start.y + y.least + reach.y,
                                        x.most - x.least + reach.width, y.most - y.least + reach.height},
                           1);
}

/* The reach in half pixels, rounded outwards. The shader asks about the middles of half pixels, so its floats may be
 * off by almost half of one. Only a view over a million map pixels wide needs more of a margin. */
static kilim_rect reach_in_halves(kilim_rect reach, const kl_gl_lens *lens)
{
    double margin = floor(fmax(lens->width / lens->scale.zoom.x, lens->height / lens->scale.zoom.y) /
                          lens->scale.samples / (1 << 20));
    double left = floor(2 * reach.x) - margin, top = floor(2 * reach.y) - margin;
    return (kilim_rect){left, top, ceil(2 * (reach.x + reach.width)) + margin - left,
                        ceil(2 * (reach.y + reach.height)) + margin - top};
}

bool kl_gl_grid_describe(const kilim_grid_command *command, const kl_gl_layer *layer, const kl_gl_lens *lens,
                         kl_gl_grid *grid)
{
    const kilim_cell_order *order = &command->order;
    kilim_point along = order->one_cell.anchor, down = order->two_lines.anchor, start = start_anchor(command);
    double cross = along.x * down.y - along.y * down.x;
    if (cross == 0 || along.x == 0) return false;             /* the grid has no area */
    kilim_point normal = {-along.y / cross, along.x / cross}; /* for half pixels, and so that two lines give 2 */
    kilim_rect reach = reach_in_halves(layer->palette.reach, lens);
    range lines = project(reach, normal), cells = project(reach, (kilim_point){0.5 / along.x, 0});

    kilim_area chunks = command->chunks;
    *grid = (kl_gl_grid){.start_cell = {order->start.cell.x, order->start.cell.y},
                         .start_anchor = kl_gl_point_of(start.x - lens->base.x, start.y - lens->base.y),
                         .line_normal = {(float)normal.x, (float)normal.y},
                         .reach = {(float)lines.least, (float)lines.most, (float)cells.least, (float)cells.most},
                         .paint = kl_gl_paint_of(command->tint, command->color),
                         .tables = {layer->palette.address, layer->table_address, (int32_t)layer->table_capacity - 1},
                         .chunks = {chunks.x, chunks.y, chunks.x + chunks.width - 1, chunks.y + chunks.height - 1}};
    const kilim_cell_step steps[] = {order->one_cell, order->one_line, order->two_lines};
    for (int i = 0; i < 3; i++) {
        grid->steps[i][0] = steps[i].cell.x;
        grid->steps[i][1] = steps[i].cell.y;
        grid->steps[i][2] = (int32_t)(2 * steps[i].anchor.x);
        grid->steps[i][3] = (int32_t)(2 * steps[i].anchor.y);
    }
    return true;
}

int kl_gl_grid_cells_for_a_pixel(const kl_gl_grid *grid)
{
    return (int)fminf((grid->reach[1] - grid->reach[0]) * (grid->reach[3] - grid->reach[2]) + 0.5F, 1e6F);
}

bool kl_gl_grid_find_tiles(const kl_gl_grid *grid, kilim_rect reach, const kl_gl_lens *lens, kl_gl_area area,
                           kl_gl_tile_range *tiles)
{
    /* Where their anchors lie, in half pixels from the grid's start. The source's margins allow for all fractions. */
    kl_gl_area source = kl_gl_lens_source(lens, area);
    kilim_rect anchors = {2 * ((double)source.left - grid->start_anchor.x - reach.x - reach.width),
                          2 * ((double)source.top - grid->start_anchor.y - reach.y - reach.height),
                          2 * ((double)source.right - source.left + reach.width),
                          2 * ((double)source.bottom - source.top + reach.height)};
    range lines = project(anchors, (kilim_point){grid->line_normal[0], grid->line_normal[1]});
    double step = grid->steps[0][2], first_line = floor(lines.least);
    double line_count = ceil(lines.most) - first_line + 1, line_length = ceil(anchors.width / fabs(step)) + 2;
    if (line_count * line_length > MOST_CELLS_IN_A_RANGE || fabs(anchors.x) + anchors.width > 1 << 22) return false;
    *tiles = (kl_gl_tile_range){(int32_t)first_line, (int32_t)line_length,
                                (int32_t)(step > 0 ? anchors.x : anchors.x + anchors.width), (int32_t)line_count};
    return true;
}
