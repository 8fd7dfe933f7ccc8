#include "raster/mosaic.h"

#include "raster/raster.h"

#include <string.h>

enum {
    LARGEST_CELL = 128 /* larger art is better drawn band by band */
};

/* The grid of the quad, over the whole window. False if it cannot start a mosaic. */
static bool find_grid(kl_mosaic *mosaic, const kl_brush *brush, const kl_quad *quad, kl_fixed_box field,
                      kl_window window)
{
    int width = brush->tile_size.x, height = brush->tile_size.y;
    if (!width || width > LARGEST_CELL || height > LARGEST_CELL) return false;
    int left = (int)(kl_direct_pixel(quad->x + brush->sampling.box.left, field.left) % width);
    int top = (int)(kl_direct_pixel(quad->y + brush->sampling.box.top, field.top) % height);
    mosaic->left = left > 0 ? left - width : left;
    mosaic->top = top > 0 ? top - height : top;
    mosaic->cell_width = width;
    mosaic->cell_height = height;
    mosaic->columns = (window.width - mosaic->left + width - 1) / width;
    mosaic->rows = (window.height - mosaic->top + height - 1) / height;
    return true;
}

/* Multiplying by it and dropping 32 bits divides any distance within a window. */
static uint64_t reciprocal(int divisor)
{
    return UINT32_MAX / (uint32_t)divisor + (uint64_t)1;
}

/* Returns the first quad that does not fit. */
static const kl_quad *stack_up(const kl_mosaic *shared, const kl_brush *brushes, const kl_quad *quad,
                               const kl_quad *end, kl_fixed_box field)
{
    const kl_mosaic m = *shared; /* a copy cannot change under the stores */
    const uint64_t across = reciprocal(m.cell_width), down = reciprocal(m.cell_height);
    const uint64_t width = (uint64_t)m.columns * (uint64_t)m.cell_width,
                   height = (uint64_t)m.rows * (uint64_t)m.cell_height;
    field = kl_fixed_box_moved(field, (kl_fixed)m.left * KL_FIXED_ONE, (kl_fixed)m.top * KL_FIXED_ONE);
    for (uint32_t added = (uint32_t)(m.columns * m.rows); quad < end; quad++) {
        const kl_brush *brush = &brushes[quad->stamp];
        if (brush->tile_size.x != m.cell_width || brush->tile_size.y != m.cell_height || quad->clip) break;
        uint64_t x = (uint64_t)kl_direct_pixel(quad->x + brush->sampling.box.left, field.left);
        uint64_t y = (uint64_t)kl_direct_pixel(quad->y + brush->sampling.box.top, field.top);
        if (x >= width || y >= height) {
            if (x + (uint64_t)m.cell_width - 1 < width + (uint64_t)m.cell_width - 1 &&
                y + (uint64_t)m.cell_height - 1 < height + (uint64_t)m.cell_height - 1)
                break; /* off the grid, and across the edge */
            continue;
        }
        uint64_t column = x * across >> 32, row = y * down >> 32;
        if (column * (uint64_t)m.cell_width != x || row * (uint64_t)m.cell_height != y) break;

        /* An opaque tile takes the place of the cell's own, and so of the whole stack. */
        uint32_t cell = (uint32_t)(row * (uint64_t)m.columns + column);
        uint32_t sheer = brush->piece.picture->opacity != KL_OPAQUE, place = cell + ((added - cell) & -sheer);
        added += sheer;
        m.stacks.items[m.tops.items[cell]].above = place;
        m.stacks.items[place] = (kl_tessera){brush->piece.picture, 0};
        m.tops.items[cell] = place;
    }
    return quad;
}

bool kl_mosaic_lay(kl_mosaic *mosaic, const kilim_allocator *allocator, kl_raster_job *job, const kl_brush *brushes)
{
    if (!job->list->quads.items) {
        mosaic->rows = 0;
        return true;
    }
    const kl_quad *first = job->list->quads.items + job->first, *end = job->list->quads.items + job->end;
    kl_fixed_box field = kl_lens_field(job->lens, job->window);
    mosaic->next_row = mosaic->rows = 0;
    if (!job->clears || first == end || !find_grid(mosaic, &brushes[first->stamp], first, field, job->window))
        return true;
    size_t cells = (size_t)mosaic->columns * (size_t)mosaic->rows, count = job->end - job->first;
    if (count > cells / 2 && count < UINT32_MAX - cells) {
        if (!KL_RESERVE(allocator, mosaic->stacks, cells + count) || !KL_RESERVE(allocator, mosaic->tops, cells))
            return false;
        memset(mosaic->stacks.items, 0, cells * sizeof(kl_tessera));
        for (uint32_t i = 0; i < cells; i++) mosaic->tops.items[i] = i;
        count = (size_t)(stack_up(mosaic, brushes, first, end, field) - first);
        if (count > cells / 2) {
            job->first += count;
            job->clears = false;
            return true;
        }
    }
    mosaic->rows = 0;
    return true;
}

void kl_mosaic_draw(kl_mosaic *mosaic, const kl_easel *easel, const kl_raster_job *job, int bottom)
{
    for (; mosaic->next_row < mosaic->rows; mosaic->next_row++) {
        int top = mosaic->top + mosaic->next_row * mosaic->cell_height, skipped = kl_max(-top, 0);
        if (top >= bottom) return;
        kl_course course = {.pixels = easel->pixels + (top + skipped) * easel->stride,
                            .stride = easel->stride,
                            .left = mosaic->left,
                            .width = job->window.width,
                            .cell_width = mosaic->cell_width,
                            .first_row = skipped,
                            .end_row = kl_min(mosaic->cell_height, job->window.height - top),
                            .stacks = mosaic->stacks.items,
                            .first_cell = (uint32_t)(mosaic->next_row * mosaic->columns),
                            .background = job->background};
        easel->kernels->draw_course(&course);
    }
}

void kl_mosaic_clear(kl_mosaic *mosaic, const kilim_allocator *allocator)
{
    kl_free(allocator, mosaic->stacks.items);
    kl_free(allocator, mosaic->tops.items);
}
