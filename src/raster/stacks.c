#include "list/walk.h"
#include "raster/raster.h"

enum {
    LARGEST_CELL = 128 /* larger art is better drawn band by band */
};

typedef struct stacker {
    kl_raster *raster;
    const kl_raster_job *job;
    const kl_tile_grid *grid;
    kilim_coord first_cell; /* of the grid: the one at the top-left of the stacks */
    size_t stacked;         /* tiles so far */
    bool has_misfit;        /* from that tile on, all become quads */
} stacker;

/* Where the top-left corner of a grid's cell (0, 0) falls in the window. */
static kl_fixed_point corner_of(const kl_raster_job *job, const kl_tile_grid *grid)
{
    kl_fixed_box region = kl_lens_region(job->lens, job->window);
    return (kl_fixed_point){kl_direct_pixel(grid->origin.x, region.left), kl_direct_pixel(grid->origin.y, region.top)};
}

static bool can_stack(const kl_command *command)
{
    const kilim_grid *geometry = command->grid.geometry;
    return command->kind == KL_COMMAND_GRID && geometry->orientation == KILIM_ORTHOGONAL &&
           geometry->tile_width <= LARGEST_CELL && geometry->tile_height <= LARGEST_CELL;
}

/* Lays empty stacks over the whole window, on the cells of a grid. */
static bool start(kl_stacks *stacks, const kilim_allocator *allocator, const kl_raster_job *job,
                  const kl_tile_grid *grid)
{
    int width = grid->geometry->tile_width, height = grid->geometry->tile_height;
    kl_fixed_point corner = corner_of(job, grid);
    int left = (int)(corner.x % width), top = (int)(corner.y % height);
    stacks->left = left > 0 ? left - width : left;
    stacks->top = top > 0 ? top - height : top;
    stacks->cell_width = width;
    stacks->cell_height = height;
    stacks->columns = (job->window.width - stacks->left + width - 1) / width;
    stacks->rows = (job->window.height - stacks->top + height - 1) / height;
    size_t cells = (size_t)stacks->columns * (size_t)stacks->rows;
    if (!KL_RESERVE(allocator, stacks->tiles, cells) || !KL_RESERVE(allocator, stacks->tops, cells)) return false;
    memset(stacks->tiles.items, 0, cells * sizeof(kl_stacked_tile));
    stacks->tiles.count = cells;
    for (uint32_t i = 0; i < cells; i++) stacks->tops.items[i] = i;
    return true;
}

/* False unless the grid's cells coincide with the stacks. */
static bool line_up(stacker *s, const kl_tile_grid *grid)
{
    const kl_stacks *stacks = &s->raster->stacks;
    kl_fixed_point corner = corner_of(s->job, grid);
    int64_t x = stacks->left - corner.x, y = stacks->top - corner.y;
    s->grid = grid;
    s->first_cell =
        (kilim_coord){kl_floor_cell((double)x / stacks->cell_width), kl_floor_cell((double)y / stacks->cell_height)};
    return grid->geometry->tile_width == stacks->cell_width && grid->geometry->tile_height == stacks->cell_height &&
           x % stacks->cell_width == 0 && y % stacks->cell_height == 0;
}

static bool is_clipped(const stacker *s, const kl_cell_run *run, int index)
{
    const kl_stacks *stacks = &s->raster->stacks;
    kl_fixed_box cell = kl_to_fixed_box((kl_box){0, -stacks->cell_height, stacks->cell_width, 0});
    return !kl_fixed_box_holds(s->job->list->clips.items[s->grid->clip - 1],
                               kl_fixed_box_moved(cell, run->anchor.x + index * run->step.x, run->anchor.y));
}

/* Gives the index of the first cell that it has not stacked, or -1 without memory. */
static int stack_cells(stacker *s, const kl_cell_run *run)
{
    kl_raster *raster = s->raster;
    const kl_stacks stacks = raster->stacks; /* a local copy, which the compiler can keep in registers */
    const kl_tile_grid grid = *s->grid;
    kl_list *list = s->job->list;
    uint32_t filled = 0, added = (uint32_t)stacks.tiles.count;
    for (int i = 0; i < run->line.count; i++) filled |= (uint32_t)(run->cells[i * run->stride] != 0) << i;
    int64_t row = (int64_t)run->line.first.y - s->first_cell.y, first = (int64_t)run->line.first.x - s->first_cell.x;
    uint64_t columns = (uint64_t)row < (uint64_t)stacks.rows ? (uint64_t)stacks.columns : 0;
    for (; filled; filled &= filled - 1) {
        int i = kl_lowest_bit(filled);
        uint32_t stamp = kl_list_cell_stamp(list, &grid, run->cells[i * run->stride]);
        if (stamp >= raster->brushes.count && (stamp == KL_NO_STAMP || !kl_raster_prepare_brushes(raster, s->job)))
            return -1;
        const kl_brush *brush = &raster->brushes.items[stamp];
        if (brush->tile_size.x != stacks.cell_width || brush->tile_size.y != stacks.cell_height ||
            (grid.clip && is_clipped(s, run, i)))
            break;
        int64_t column = first + i * run->stride;
        if ((uint64_t)column >= columns) continue; /* it lies outside the window */

        /* An opaque tile with no blend mode replaces the cell's lowest, and with it the whole stack. Any other takes a
         * new place. */
        uint32_t cell = (uint32_t)(row * stacks.columns + column);
        uint32_t is_added = (brush->piece.texture->opacity != KL_OPAQUE) | !brush->piece.hides;
        uint32_t place = cell + ((added - cell) & -is_added);
        added += is_added;
        stacks.tiles.items[stacks.tops.items[cell]].above = place;
        stacks.tiles.items[place] = (kl_stacked_tile){brush->piece.texture, 0, (kilim_blend)brush->piece.blend};
        stacks.tops.items[cell] = place;
        s->stacked++;
    }
    raster->stacks.tiles.count = added;
    return filled ? kl_lowest_bit(filled) : run->line.count;
}

static bool stack_run(void *user, const kl_cell_run *run)
{
    stacker *s = user;
    kl_stacks *stacks = &s->raster->stacks;
    int done = 0;
    if (!s->has_misfit) {
        if (!KL_RESERVE(s->raster->allocator, stacks->tiles, stacks->tiles.count + KL_CHUNK_SIDE)) return false;
        done = stack_cells(s, run);
        s->has_misfit = done < run->line.count;
    }
    return done >= 0 && (!s->has_misfit || kl_list_expand_run(s->job->list, s->grid, run, done));
}

bool kl_stacks_build(kl_raster *raster, kl_raster_job *job, kl_quad_range *rest)
{
    kl_list *list = job->list;
    kl_stacks *stacks = &raster->stacks;
    stacks->next_row = stacks->rows = 0;
    size_t next = job->first, quad_count = list->quads.count;
    if (!job->clears || next == job->end || job->lens->x.zoom != 1 || job->lens->y.zoom != 1 ||
        !can_stack(&list->commands.items[next]))
        return true;
    if (!kl_raster_prepare_brushes(raster, job) ||
        !start(stacks, raster->allocator, job, &list->commands.items[next].grid))
        return false;

    stacker s = {.raster = raster, .job = job};
    for (; next < job->end && !s.has_misfit && stacks->tiles.count < UINT32_MAX / 2; next++) {
        const kl_command *command = &list->commands.items[next];
        if (!can_stack(command) || !line_up(&s, &command->grid)) break;
        if (!kl_list_walk(list, &command->grid, stack_run, &s)) return false;
    }
    if (s.stacked > (size_t)stacks->columns * (size_t)stacks->rows / 2) {
        *rest = (kl_quad_range){quad_count, list->quads.count};
        job->first = next;
        job->clears = false;
    } else {
        list->quads.count = quad_count;
        stacks->rows = 0;
    }
    return true;
}

void kl_stacks_draw(kl_stacks *stacks, const kl_canvas *canvas, const kl_raster_job *job, int bottom)
{
    for (; stacks->next_row < stacks->rows; stacks->next_row++) {
        int top = stacks->top + stacks->next_row * stacks->cell_height, skipped = kl_max(-top, 0);
        if (top >= bottom) return;
        kl_tile_row row = {.pixels = canvas->pixels + (top + skipped) * canvas->stride,
                           .stride = canvas->stride,
                           .left = stacks->left,
                           .width = job->window.width,
                           .cell_width = stacks->cell_width,
                           .first_row = skipped,
                           .end_row = kl_min(stacks->cell_height, job->window.height - top),
                           .stacks = stacks->tiles.items,
                           .first_cell = (uint32_t)(stacks->next_row * stacks->columns),
                           .background = job->background};
        canvas->kernels->draw_tile_row(&row);
    }
}
