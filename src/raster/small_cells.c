#include "raster/average.h"
#include "raster/raster.h"

enum {
    LARGEST_CELL = 32, /* in pixels of the lens; above this area, drawing the tiles is quicker */
    MOST_GRIDS = 64,
    CACHED_TILES = 1024,
    CHUNKS_AHEAD = 16
};

typedef struct cached_tile {
    kilim_cell cell;
    union {
        kl_pixel mean;   /* where pixels are averaged */
        int offset_mask; /* elsewhere; 0 where there is nothing to see, and so only one texel */
    };
    const kl_pixel *texels;
} cached_tile;

/* From a cell straight to its texels, without going through its stamp and its brush. */
typedef struct kl_tile_cache {
    uint64_t style, generation;
    kilim_pixel_order order;
    kl_pixel factors; /* all of a grid's tiles have the same */
    cached_tile tiles[CACHED_TILES];
} kl_tile_cache;

typedef enum outcome {
    DONE,
    MISFIT, /* a tile does not simply fill its cell */
    NO_MEMORY
} outcome;

static int64_t floor_divide(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static kl_fixed_point cell_size(const kl_tile_grid *grid)
{
    return (kl_fixed_point){kl_to_fixed(grid->geometry->tile_width), kl_to_fixed(grid->geometry->tile_height)};
}

/* Whether a command is a grid whose art stays within its cells, and whose cells coincide with those of the first. */
static bool can_look_up(const kl_raster_job *job, const kl_command *command)
{
    const kl_tile_grid *grid = &command->grid, *first = &job->list->commands.items[job->first].grid;
    if (command->kind != KL_COMMAND_GRID || grid->geometry->orientation != KILIM_ORTHOGONAL) return false;
    int width = grid->geometry->tile_width, height = grid->geometry->tile_height;
    kl_fixed_point size = cell_size(first);
    return width * job->lens->x.zoom * height * job->lens->y.zoom <= LARGEST_CELL &&
           width == first->geometry->tile_width && height == first->geometry->tile_height &&
           (grid->origin.x - first->origin.x) % size.x == 0 && (grid->origin.y - first->origin.y) % size.y == 0 &&
           grid->reach.left >= 0 && grid->reach.top >= -height && grid->reach.right <= width &&
           grid->reach.bottom <= 0 &&
           (!grid->clip ||
            kl_fixed_box_holds(job->list->clips.items[grid->clip - 1], kl_lens_region(job->lens, job->window)));
}

/* Where pixels are averaged, a tile has been reduced to one colour, so all the pixels of a cell share a lookup, and
 * `texel_stride` is 0. */
static void list_lookups(kl_lookups *lookups, const kl_axis *axis, int64_t first_pixel, int pixels, kl_fixed origin,
                         kl_fixed cell_size, int texel_stride)
{
    size_t count = 0;
    int64_t cell = 0;
    for (int i = 0; i < pixels; i++) {
        kl_fixed at = kl_axis_sample(axis, first_pixel + i) - origin;
        bool is_new_cell = !i || at >= (cell + 1) * cell_size;
        if (is_new_cell) cell = floor_divide(at, cell_size);
        count += is_new_cell || texel_stride;
        lookups->all.items[count - 1] =
            (kl_lookup){cell, (int)((at - cell * cell_size) >> KL_FIXED_SHIFT) * texel_stride};
        lookups->ends.items[count - 1] = i + 1;
    }
    lookups->all.count = count;
}

static bool reserve_lookups(kl_lookups *lookups, const kilim_allocator *allocator, int count)
{
    return KL_RESERVE(allocator, lookups->all, (size_t)count) && KL_RESERVE(allocator, lookups->ends, (size_t)count);
}

static bool start(kl_raster *raster, const kl_raster_job *job)
{
    kl_small_cells *small = &raster->small_cells;
    const kl_tile_grid *grid = &job->list->commands.items[job->first].grid;
    kl_window window = job->window;
    size_t pixels = (size_t)window.width * (size_t)window.height + KL_IMAGE_SLACK;
    if (!reserve_lookups(&small->columns, raster->allocator, window.width) ||
        !reserve_lookups(&small->rows, raster->allocator, window.height) ||
        !KL_RESERVE(raster->allocator, small->colors, pixels) || !KL_RESERVE(raster->allocator, small->texels, pixels))
        return false;
    int has_texels = !job->lens->coarseness;
    kl_fixed_point size = cell_size(grid);
    list_lookups(&small->columns, &job->lens->x, window.x, window.width, grid->origin.x, size.x, has_texels);
    list_lookups(&small->rows, &job->lens->y, window.y, window.height, grid->origin.y, size.y,
                 has_texels * grid->geometry->tile_width);
    return kl_raster_prepare_brushes(raster, job);
}

/* The end of the lookups from `first` on that fall into one chunk. `shift` is added to their cells. */
static const kl_lookup *end_of_chunk(const kl_lookup *first, const kl_lookup *end, int64_t shift)
{
    int64_t last_cell = (first->cell + shift) | KL_CHUNK_MASK;
    while (first < end && first->cell + shift <= last_cell) first++;
    return first;
}

/* One grid, while it is laid over the colours. */
typedef struct layer {
    kl_raster *raster;
    const kl_raster_job *job;
    const kl_tile_grid *grid;
    kl_tile_cache *cache;
    int64_t shift_x, shift_y;             /* from the first grid's cells to this one's */
    const kl_lookup *first_row, *end_row; /* those in the row of chunks at hand */
} layer;

/* Whether a brush simply fills its cell, with a texel for each map pixel or, where pixels are averaged, with one. */
static bool fills_cell(const kl_brush *brush, const kl_stamp *stamp, const layer *l)
{
    const kl_sampling *sampling = &brush->sampling;
    const kl_art *art = &brush->piece.texture->art;
    kl_fixed_point size = cell_size(l->grid);
    kl_fixed_box box = sampling->box;
    if (stamp->paint.blend != KILIM_BLEND_NORMAL || !kl_stamp_is_upright(stamp) || box.left || box.bottom ||
        box.right != size.x || box.top != -size.y)
        return false;
    if (l->job->lens->coarseness) return sampling->smooth && !brush->full && art->width * art->height == 1;
    return !sampling->smooth && !(sampling->x.tie_bias | sampling->y.tie_bias) &&
           art->width == l->grid->geometry->tile_width && art->height == l->grid->geometry->tile_height;
}

static outcome cache_tile(const layer *l, kilim_cell cell, cached_tile *tile)
{
    static const kl_pixel clear = 0;
    uint32_t stamp = cell ? kl_list_cell_stamp(l->job->list, l->grid, cell) : 0;
    if (stamp == KL_NO_STAMP || !kl_raster_prepare_brushes(l->raster, l->job)) return NO_MEMORY;
    const kl_brush *brush = cell ? &l->raster->brushes.items[stamp] : NULL;
    if (!brush || brush->kind == KL_BRUSH_NONE) {
        *tile = (cached_tile){cell, {0}, &clear};
        return DONE;
    }
    if (!fills_cell(brush, &l->job->list->stamps.items[stamp], l)) return MISFIT;
    const kl_pixel *texels = brush->piece.texture->pixels;
    *tile = (cached_tile){cell, {l->job->lens->coarseness ? *texels : UINT32_MAX}, texels};
    l->cache->factors = brush->factors;
    return DONE;
}

static cached_tile *slot_of(cached_tile *tiles, kilim_cell cell)
{
    return &tiles[(cell ^ cell >> 22) % CACHED_TILES];
}

/* Writes the texels that some columns show of a chunk. */
static outcome read_chunk(const layer *l, const kilim_cell *chunk, const kl_lookup *first, const kl_lookup *end)
{
    const kl_small_cells *small = &l->raster->small_cells;
    cached_tile *tiles = l->cache->tiles;
    unsigned shift = (unsigned)l->shift_x;
    for (const kl_lookup *row = l->first_row; row < l->end_row; row++) {
        const kilim_cell *cells = chunk + ((row->cell + l->shift_y) & KL_CHUNK_MASK) * KL_CHUNK_SIDE;
        kl_pixel *to = small->texels.items + (size_t)(row - l->first_row) * small->columns.all.count +
                       (first - small->columns.all.items);
        const kl_lookup *column = first;
        for (int offset = row->texel; column < end;) {
            /* These loops call nothing, so that all their variables stay in registers. They stop at an unknown tile. */
            kilim_cell cell = 0;
            if (l->job->lens->coarseness) {
                for (; column < end; column++) {
                    cell = cells[((unsigned)column->cell + shift) & KL_CHUNK_MASK];
                    if (slot_of(tiles, cell)->cell != cell) break;
                    *to++ = slot_of(tiles, cell)->mean;
                }
            } else {
                for (; column < end; column++) {
                    cell = cells[((unsigned)column->cell + shift) & KL_CHUNK_MASK];
                    const cached_tile *tile = slot_of(tiles, cell);
                    if (tile->cell != cell) break;
                    *to++ = tile->texels[(offset + column->texel) & tile->offset_mask];
                }
            }
            outcome result = column < end ? cache_tile(l, cell, slot_of(tiles, cell)) : DONE;
            if (result != DONE) return result;
        }
    }
    return DONE;
}

/* A far view reads a large map from memory once, so it asks for each chunk well before it needs it. */
static const kilim_cell *fetch_chunk(const layer *l, const kl_lookup *column)
{
    int64_t x = column->cell + l->shift_x, y = l->first_row->cell + l->shift_y;
    kilim_area used = l->grid->cells->used;
    if (x < used.x || x >= used.x + used.width || y < used.y || y >= used.y + used.height) return NULL;
    const kilim_cell *chunk = kl_cells_find_chunk(l->grid->cells, (int)x >> KL_CHUNK_SHIFT, (int)y >> KL_CHUNK_SHIFT);
    for (const kl_lookup *row = l->first_row; chunk && row < l->end_row; row++)
        KL_PREFETCH(chunk + ((row->cell + l->shift_y) & KL_CHUNK_MASK) * KL_CHUNK_SIDE + KL_CHUNK_SIDE / 2);
    return chunk;
}

static outcome lay_row_of_chunks(const layer *l)
{
    kl_small_cells *small = &l->raster->small_cells;
    const kl_lookup *first = small->columns.all.items, *last = first + small->columns.all.count;
    size_t count = small->columns.all.count * (size_t)(l->end_row - l->first_row);
    memset(small->texels.items, 0, count * sizeof(kl_pixel));
    while (first < last) {
        const kl_lookup *starts[CHUNKS_AHEAD + 1] = {first};
        const kilim_cell *chunks[CHUNKS_AHEAD];
        int fetched = 0;
        for (; fetched < CHUNKS_AHEAD && first < last; fetched++) {
            chunks[fetched] = fetch_chunk(l, first);
            starts[fetched + 1] = first = end_of_chunk(first, last, l->shift_x);
        }
        for (int i = 0; i < fetched; i++) {
            outcome result = chunks[i] ? read_chunk(l, chunks[i], starts[i], starts[i + 1]) : DONE;
            if (result != DONE) return result;
        }
    }
    const kl_kernels *kernels = l->raster->canvas.kernels;
    kl_block block = {small->texels.items, small->texels.items, .width = (int)count, .rows = 1};
    if (l->cache->factors != KL_WHITE_PIXEL) kernels->multiply(&block, l->cache->factors);
    block.to = small->colors.items + (size_t)(l->first_row - small->rows.all.items) * small->columns.all.count;
    kernels->over(&block);
    return DONE;
}

/* Lays the job's grid of that number over the colours. */
static outcome lay_grid(kl_raster *raster, const kl_raster_job *job, size_t number)
{
    kl_small_cells *small = &raster->small_cells;
    const kl_tile_grid *first = &job->list->commands.items[job->first].grid;
    const kl_tile_grid *grid = &job->list->commands.items[job->first + number].grid;
    if (number == small->caches.count) {
        if (!KL_RESERVE(raster->allocator, small->caches, number + 1)) return NO_MEMORY;
        small->caches.items[small->caches.count++].style = 0;
    }
    kl_tile_cache *cache = &small->caches.items[number];
    if (cache->style != grid->style || cache->generation != raster->generation || cache->order != raster->order) {
        *cache = (kl_tile_cache){grid->style, raster->generation, raster->order, .factors = KL_WHITE_PIXEL};
        cache->tiles[0].cell = 1; /* which never lies in that slot, so that an empty cell is not found there yet */
    }
    layer l = {raster,
               job,
               grid,
               cache,
               .shift_x = (first->origin.x - grid->origin.x) / cell_size(grid).x,
               .shift_y = (first->origin.y - grid->origin.y) / cell_size(grid).y};
    const kl_lookup *last = small->rows.all.items + small->rows.all.count;
    outcome result = DONE;
    for (l.first_row = small->rows.all.items; l.first_row < last && result == DONE; l.first_row = l.end_row) {
        l.end_row = end_of_chunk(l.first_row, last, l.shift_y);
        result = lay_row_of_chunks(&l);
    }
    return result;
}

/* The end of the job's first commands that can be looked up. */
static size_t end_of_grids(const kl_raster_job *job)
{
    size_t end = job->first;
    while (job->clears && end < job->end && end - job->first < MOST_GRIDS &&
           can_look_up(job, &job->list->commands.items[end]))
        end++;
    return end;
}

/* Lays the job's grids before `*end` over the background. After a misfit, `*end` is its grid. */
static outcome lay_grids(kl_raster *raster, const kl_raster_job *job, size_t *end)
{
    kl_small_cells *small = &raster->small_cells;
    kl_pixel background = job->background;
    for (size_t i = 0, count = small->columns.all.count * small->rows.all.count; i < count; i++)
        small->colors.items[i] = background;
    outcome result = DONE;
    size_t next = job->first;
    while (next < *end && (result = lay_grid(raster, job, next - job->first)) == DONE) next++;
    *end = next;
    return result;
}

static void write_pixels(const kl_small_cells *small, const kilim_pixels *target)
{
    size_t count = small->columns.all.count, row_size = (size_t)target->width * sizeof(kl_pixel);
    const int *ends = small->columns.ends.items;
    for (int row = 0, y = 0; y < target->height; row++) {
        const kl_pixel *colors = small->colors.items + (size_t)row * count;
        kl_pixel *first = kl_pixels_row(target, y);
        if (count == (size_t)target->width)
            memcpy(first, colors, row_size);
        else
            for (int x = 0, column = 0; x < target->width; column += ++x == ends[column]) first[x] = colors[column];
        while (++y < small->rows.ends.items[row]) memcpy(kl_pixels_row(target, y), first, row_size);
    }
}

bool kl_small_cells_draw(kl_raster *raster, kl_raster_job *job)
{
    size_t end = end_of_grids(job);
    outcome result = end == job->first || start(raster, job) ? MISFIT : NO_MEMORY;
    while (result == MISFIT && end > job->first) result = lay_grids(raster, job, &end);
    if (result != DONE) return result != NO_MEMORY;
    write_pixels(&raster->small_cells, &job->target);
    job->first = end;
    job->clears = false;
    return true;
}

bool kl_small_cells_average(kl_raster *raster, const kl_raster_job *job, const kilim_pixels *means)
{
    size_t end = end_of_grids(job);
    if (end == job->first || end < job->end || !start(raster, job) || lay_grids(raster, job, &end) != DONE)
        return false;
    const kl_small_cells *small = &raster->small_cells;
    int width = (int)small->columns.all.count;
    kl_samples samples = {{small->colors.items, width, (int)small->rows.all.count, width * 4, means->order},
                          small->columns.ends.items,
                          small->rows.ends.items,
                          job->lens->coarseness};
    kl_average(&samples, means, true);
    return true;
}

void kl_small_cells_clear(kl_small_cells *small, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, small->columns.all.items, small->columns.ends.items, small->rows.all.items,
                small->rows.ends.items, small->colors.items, small->texels.items, small->caches.items);
}
