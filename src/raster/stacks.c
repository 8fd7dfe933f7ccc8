#include "list/walk.h"
#include "raster/raster.h"

enum {
    LARGEST_CELL = 128 /* larger art is better drawn band by band */
        ,
    MOST_GRIDS = 64 /* each may need a level for all cells */
};

typedef struct stacker {
    kl_raster *raster;
    const kl_raster_job *job;
    const kl_tile_grid *grid;
    kilim_coord first_cell; /* of the grid: the one at the top-left of the stacks */
    size_t stacked;         /* tiles so far */
    bool has_misfit;        /* from that tile on, all become quads */
} stacker;

kl_stacked_tile kl_stacked_tile_of(const kl_brush *brush)
{
    const kl_texture *texture = brush->piece.texture;
    const kl_sampling *sampling = &brush->sampling;
    bool stands_on_anchor =
        !sampling->box.left && !sampling->box.bottom && !(sampling->x.tie_bias | sampling->y.tie_bias);
    if (!brush->piece.is_plain || !stands_on_anchor || kl_max(texture->art.width, texture->art.height) > LARGEST_CELL)
        return (kl_stacked_tile){0};
    return (kl_stacked_tile){.pixels = texture->pixels,
                             .width = (uint8_t)texture->art.width,
                             .height = (uint8_t)texture->art.height,
                             .first_row = (uint8_t)texture->used.y,
                             .end_row = (uint8_t)(texture->used.y + texture->used.height),
                             .blend = brush->piece.blend,
                             .is_cut_out = texture->opacity == KL_CUTOUT && !brush->piece.blend,
                             .lies_over = texture->opacity != KL_OPAQUE || brush->piece.blend};
}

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
    if (!KL_RESERVE(allocator, stacks->stamps, cells) || !KL_RESERVE(allocator, stacks->tops, cells)) return false;
    memset(stacks->stamps.items, 0xFF, cells * sizeof(uint32_t)); /* KL_NO_STAMP */
    memset(stacks->tops.items, 0, cells);
    stacks->tops.count = cells;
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

/* A bit for each cell of a run that has a tile. */
static uint32_t filled_cells(const kl_cell_run *run)
{
    static const uint32_t bits[KL_CHUNK_SIDE] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    uint32_t filled = 0;
    if (run->stride == 1 && run->line.count == KL_CHUNK_SIDE) { /* a loop that the compiler can give vectors */
        for (int i = 0; i < KL_CHUNK_SIDE; i++) filled += bits[i] & -(uint32_t)(run->cells[i] != 0);
        return filled;
    }
    for (int i = 0; i < run->line.count; i++) filled |= (uint32_t)(run->cells[i * run->stride] != 0) << i;
    return filled;
}

/* Gives the index of the first cell that it has not stacked, or -1 without memory. */
static int stack_cells(stacker *s, const kl_cell_run *run)
{
    /* Local copies, which the compiler can keep in registers. */
    const kl_stacks *stacks = &s->raster->stacks;
    const kl_tile_grid *grid = s->grid;
    const kilim_cell *cells = run->cells;
    const ptrdiff_t stride = run->stride;
    const int width = stacks->cell_width, height = stacks->cell_height;
    const size_t level_stride = stacks->tops.count;
    int64_t row = (int64_t)run->line.first.y - s->first_cell.y, first = (int64_t)run->line.first.x - s->first_cell.x;
    uint64_t columns = (uint64_t)row < (uint64_t)stacks->rows ? (uint64_t)stacks->columns : 0;
    uint32_t *stamps = stacks->stamps.items + (columns ? row * stacks->columns : 0);
    uint8_t *tops = stacks->tops.items + (stamps - stacks->stamps.items);
    kl_list *list = s->job->list;
    uint32_t filled = filled_cells(run), stacked = 0;
    for (; filled; filled &= filled - 1) {
        int i = kl_lowest_bit(filled);
        uint32_t stamp = kl_list_cell_stamp(list, grid, cells[i * stride]);
        if (stamp >= s->raster->brushes.count &&
            (stamp == KL_NO_STAMP || !kl_raster_prepare_brushes(s->raster, s->job)))
            return -1;
        const kl_stacked_tile *tile = &stacks->tiles.items[stamp];
        if (tile->width != width || tile->height != height || (grid->clip && is_clipped(s, run, i))) break;
        uint64_t column = (uint64_t)(first + i * stride);
        if (column >= columns) continue; /* it lies outside the window */

        /* A tile that hides all below it takes level 0, and so replaces the whole stack. */
        unsigned level = (tops[column] + 1U) & -(unsigned)tile->lies_over;
        stamps[level * level_stride + column] = stamp;
        tops[column] = (uint8_t)level;
        stacked++;
    }
    s->stacked += stacked;
    return filled ? kl_lowest_bit(filled) : run->line.count;
}

static bool stack_run(void *user, const kl_cell_run *run)
{
    stacker *s = user;
    int done = 0;
    if (!s->has_misfit) {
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
    for (; next < job->end && !s.has_misfit && next - job->first < MOST_GRIDS; next++) {
        const kl_command *command = &list->commands.items[next];
        if (!can_stack(command) || !line_up(&s, &command->grid)) break;
        size_t levels = next - job->first + 2;
        if (!KL_RESERVE(raster->allocator, stacks->stamps, levels * stacks->tops.count) ||
            !kl_list_walk(list, &command->grid, stack_run, &s))
            return false;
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
                           .tiles = stacks->tiles.items,
                           .tops = stacks->tops.items + (ptrdiff_t)stacks->next_row * stacks->columns,
                           .stamps = stacks->stamps.items + (ptrdiff_t)stacks->next_row * stacks->columns,
                           .level_stride = (ptrdiff_t)stacks->tops.count,
                           .background = job->background};
        canvas->kernels->draw_tile_row(&row);
    }
}
