/* The frame is drawn in bands of 32 rows, which stay in the cache. Each band takes two passes. The first goes through
 * the quads from front to back, and keeps a bit for each pixel that is already hidden. The second draws only the rows
 * that still show. */
#include "raster/raster.h"

#include "list/walk.h"

typedef struct kl_bin {
    uint32_t end;  /* in `binned` */
    size_t strips; /* the most that its pieces can make */
} bin;

bool kl_raster_prepare_brushes(kl_raster *raster, const kl_raster_job *job)
{
    if (raster->generation != job->list->generation || raster->order != job->target.order) raster->brushes.count = 0;
    raster->generation = raster->textures->generation = job->list->generation;
    raster->order = job->target.order;
    size_t count = job->list->stamps.count;
    if (!KL_RESERVE(raster->allocator, raster->brushes, count) ||
        !KL_RESERVE(raster->allocator, raster->stacks.tiles, count))
        return false;
    for (size_t i = raster->brushes.count; i < count; raster->brushes.count = ++i) {
        if (!kl_brush_prepare(&raster->brushes.items[i], &job->list->stamps.items[i], job->lens, job->target.order,
                              raster->canvas.kernels, raster->textures, raster->allocator))
            return false;
        raster->stacks.tiles.items[i] = kl_stacked_tile_of(&raster->brushes.items[i]);
    }
    return true;
}

/* Only pieces that are not direct need these, so they are made when the first is met. */
static void sample_window(kl_raster *raster, const kl_raster_job *job)
{
    if (raster->canvas.columns) return;
    kl_window window = job->window;
    kl_fixed *columns = raster->samples.items, *rows = columns + window.width;
    for (int x = 0; x < window.width; x++) columns[x] = kl_axis_sample(&job->lens->x, window.x + x);
    for (int y = 0; y < window.height; y++) rows[y] = kl_axis_sample(&job->lens->y, window.y + y);
    raster->canvas.columns = columns;
    raster->canvas.rows = rows;
}

static int16_t within(int64_t value, int end)
{
    return (int16_t)(value < 0 ? 0 : value > end ? end : value);
}

static inline void cut_direct(kl_piece *piece, const kl_brush *brush, const kl_quad *quad, kl_fixed_box corner,
                              kl_window window)
{
    int64_t x = kl_direct_pixel(quad->x + brush->sampling.box.left, corner.left);
    int64_t y = kl_direct_pixel(quad->y + brush->sampling.box.top, corner.top);
    const kl_piece *used = &brush->piece;
    *piece = *used;
    piece->left = within(x + used->left, window.width);
    piece->top = within(y + used->top, window.height);
    piece->right = within(x + used->right, window.width);
    piece->bottom = within(y + used->bottom, window.height);
    piece->x = (int)x;
    piece->y = (int)y;
}

static bool tie_moves_edge(const kl_axis *axis, kl_fixed edge, const kl_axis_sampling *spread)
{
    return kl_axis_first(axis, edge) != kl_axis_first(axis, edge - spread->tie_bias);
}

static void cut_any(kl_piece *piece, const kl_brush *brush, const kl_quad *quad, const kl_raster_job *job,
                    kl_fixed_box region)
{
    kl_fixed_box box = kl_fixed_box_moved(brush->bounds, quad->x, quad->y);
    if (quad->clip) box = kl_fixed_box_intersection(box, job->list->clips.items[quad->clip - 1]);
    kilim_area area =
        brush->kind == KL_BRUSH_NONE ? (kilim_area){0} : kl_region_part(job->lens, job->window, region, box);
    *piece = brush->piece;
    if (piece->is_direct) cut_direct(piece, brush, quad, region, job->window);
    const kl_sampling *sampling = &brush->sampling;
    if (piece->is_direct && (tie_moves_edge(&job->lens->x, quad->x + sampling->box.left, &sampling->x) ||
                             tie_moves_edge(&job->lens->y, quad->y + sampling->box.top, &sampling->y)))
        piece->is_direct = piece->is_plain = false;
    piece->left = (int16_t)area.x;
    piece->top = (int16_t)area.y;
    piece->right = (int16_t)(area.x + area.width);
    piece->bottom = (int16_t)(area.y + area.height);
}

/* Clips quads to the window, and appends what is left of them to the pieces. */
static bool cut_pieces(kl_raster *raster, const kl_raster_job *job, kl_quad_range range)
{
    if (range.first == range.end) return true;
    if (!kl_raster_prepare_brushes(raster, job) ||
        !KL_RESERVE(raster->allocator, raster->pieces, raster->pieces.count + (range.end - range.first) + 1))
        return false;
    const kl_window window = job->window;
    const kl_fixed_box region = kl_lens_region(job->lens, window);
    const kl_brush *brushes = raster->brushes.items;
    const kl_quad *quads = job->list->quads.items;
    kl_piece *piece = raster->pieces.items + raster->pieces.count;
    for (size_t i = range.first; i < range.end; i++) {
        const kl_brush *brush = &brushes[quads[i].stamp];
        if (brush->kind == KL_BRUSH_DIRECT && !quads[i].clip &&
            !(brush->sampling.x.tie_bias | brush->sampling.y.tie_bias))
            cut_direct(piece, brush, &quads[i], region, window);
        else
            cut_any(piece, brush, &quads[i], job, region);
        piece->quad = (uint32_t)i;
        bool shows = piece->left < piece->right && piece->top < piece->bottom;
        if (brush->kind == KL_BRUSH_DYNAMIC && shows) {
            sample_window(raster, job);
            if (!kl_dynamic_add_taps(&raster->dynamic_taps, &raster->canvas, brush, piece)) return false;
        }
        piece += shows;
    }
    raster->pieces.count = (size_t)(piece - raster->pieces.items);
    return true;
}

/* How far above the window the first band starts. Bands that end where the backmost tiles do cut few of them in two. */
static int band_lead(const kl_raster *raster)
{
    if (raster->stacks.rows) return -raster->stacks.top & (KL_BAND - 1);
    return raster->pieces.count ? -raster->pieces.items[0].bottom & (KL_BAND - 1) : 0;
}

static bool bin_pieces(kl_raster *raster, int lead, size_t band_count)
{
    if (!KL_RESERVE(raster->allocator, raster->bins, band_count)) return false;
    bin *bins = memset(raster->bins.items, 0, band_count * sizeof *bins);
    const kl_piece *pieces = raster->pieces.items;
    size_t count = raster->pieces.count, total = 0, most_strips = 1;
    for (size_t i = 0; i < count; i++) {
        const kl_piece *piece = &pieces[i];
        for (int band = (piece->top + lead) / KL_BAND; band * KL_BAND < piece->bottom + lead; band++) {
            bins[band].end++;
            bins[band].strips += (size_t)(piece->right - piece->left) / KL_STRIP + 2;
        }
    }
    for (bin *b = bins; b < bins + band_count; b++) {
        total += b->end;
        b->end = (uint32_t)total - b->end; /* its start, until it has been filled */
        if (b->strips > most_strips) most_strips = b->strips;
    }
    if (total > UINT32_MAX || !KL_RESERVE(raster->allocator, raster->binned, total + 1) ||
        !KL_RESERVE(raster->allocator, raster->strips, most_strips))
        return false;
    uint32_t *binned = raster->binned.items;
    for (uint32_t i = 0; i < count; i++)
        for (int band = (pieces[i].top + lead) / KL_BAND; band * KL_BAND < pieces[i].bottom + lead; band++)
            binned[bins[band].end++] = i;
    return true;
}

static void fill_gaps(const kl_raster *raster, const kl_raster_job *job, const kl_band *band)
{
    enum {
        STEP = 4 * KL_STRIP
    };
    const kl_kernels *kernels = raster->canvas.kernels;
    int first = kl_max(-band->top, 0);
    uint32_t rows = kl_row_bits(first, kl_min(job->window.height - band->top, KL_BAND));
    for (int x = 0; x < job->window.width; x += STEP) {
        int width = kl_min(job->window.width - x, STEP);
        uint32_t gaps = kernels->cover_box(band->covered + x, width, rows, 0);
        if (!gaps) continue;
        kl_block block = {.to = band->pixels + (band->top + first) * band->stride + x,
                          .to_stride = band->stride,
                          .width = width,
                          .rows = gaps >> first};
        kernels->fill(&block, job->background);
    }
}

static void draw_band(kl_raster *raster, const kl_raster_job *job, int top, const uint32_t *indices, size_t count)
{
    kl_canvas *canvas = &raster->canvas;
    kl_band band = {canvas->pixels,
                    canvas->stride,
                    top,
                    job->window.width,
                    job->clears ? kl_min(top + KL_BAND, job->window.height) - kl_max(top, 0) : 0,
                    raster->covered.items};
    memset(band.covered, 0, ((size_t)job->window.width + KL_STRIP) * sizeof *band.covered);
    const kl_strip *first = raster->strips.items;
    const kl_strip *end = canvas->kernels->cull(&band, raster->pieces.items, indices, count, raster->strips.items);
    if (job->clears) fill_gaps(raster, job, &band);
    while ((end = canvas->kernels->draw_plain(&band, first, end)) > first) {
        const kl_piece *piece = (--end)->piece;
        if (!piece->is_direct) sample_window(raster, job);
        const kl_brush *brush = &raster->brushes.items[job->list->quads.items[piece->quad].stamp];
        if (brush->kind == KL_BRUSH_DYNAMIC)
            kl_dynamic_draw(&raster->dynamic_taps, canvas, brush, end, top);
        else
            kl_brush_draw(canvas, brush, end, top);
    }
}

/* Stacks the first grids where that pays, and makes pieces of all the rest. */
static bool prepare(kl_raster *raster, kl_raster_job *job)
{
    kl_quad_range quads = {0};
    raster->pieces.count = raster->dynamic_taps.indices.count = 0;
    if (!kl_small_cells_draw(raster, job) || !kl_stacks_build(raster, job, &quads) || !cut_pieces(raster, job, quads))
        return false;
    for (size_t i = job->first; i < job->end; i++)
        if (!kl_list_expand(job->list, &job->list->commands.items[i], &quads) || !cut_pieces(raster, job, quads))
            return false;
    return true;
}

bool kl_raster_draw(kl_raster *raster, const kl_raster_job *whole)
{
    kl_raster_job rest = *whole, *job = &rest;
    size_t width = (size_t)job->window.width;
    if (!KL_RESERVE(raster->allocator, raster->samples, width + (size_t)job->window.height) ||
        !KL_RESERVE(raster->allocator, raster->covered, width + KL_STRIP))
        return false;
    raster->canvas.list = job->list;
    raster->canvas.pixels = job->target.data;
    raster->canvas.order = job->target.order;
    raster->canvas.stride = job->target.stride / (int)sizeof(kl_pixel);
    raster->canvas.columns = NULL;
    if (!prepare(raster, job)) return false;
    int lead = band_lead(raster), band_count = (job->window.height + lead + KL_BAND - 1) / KL_BAND;
    if (!bin_pieces(raster, lead, (size_t)band_count)) return false;
    for (int band = 0; band < band_count; band++) {
        uint32_t start = band ? raster->bins.items[band - 1].end : 0, end = raster->bins.items[band].end;
        kl_stacks_draw(&raster->stacks, &raster->canvas, job, (band + 1) * KL_BAND - lead);
        if (start < end || job->clears)
            draw_band(raster, job, band * KL_BAND - lead, raster->binned.items + start, end - start);
    }
    return true;
}

void kl_raster_clear(kl_raster *raster)
{
    kl_small_cells_clear(&raster->small_cells, raster->allocator);
    KL_FREE_ALL(raster->allocator, raster->stacks.tiles.items, raster->stacks.stamps.items, raster->stacks.tops.items,
                raster->strips.items, raster->brushes.items, raster->pieces.items, raster->binned.items,
                raster->bins.items, raster->covered.items, raster->samples.items, raster->dynamic_taps.indices.items,
                raster->dynamic_taps.weights.items);
}
