/* The frame is drawn in bands of 32 rows, which stay in the cache. In each, the quads are first gone through from front
 * to back, with a bit for each pixel that is hidden already; then only the rows that still show are drawn. */
#include "raster/raster.h"

#include <string.h>

enum {
    BACKGROUND_STEP = 64 /* columns that are tested for gaps together */
};

static bool prepare_brushes(kl_raster *raster, const kl_raster_job *job)
{
    size_t count = job->list->stamps.count;
    if (!KL_RESERVE(raster->allocator, raster->brushes, count)) return false;
    for (size_t i = raster->brushes.count; i < count; raster->brushes.count = ++i)
        if (!kl_brush_prepare(&raster->brushes.items[i], &job->list->stamps.items[i], job->lens, job->target.order,
                              raster->easel.kernels, &raster->pictures, raster->allocator))
            return false;
    return true;
}

static bool prepare_easel(kl_raster *raster, const kl_raster_job *job)
{
    kl_window window = job->window;
    if (!KL_RESERVE(raster->allocator, raster->samples, (size_t)window.width + (size_t)window.height)) return false;
    kl_fixed *columns = raster->samples.items, *rows = columns + window.width;
    for (int x = 0; x < window.width; x++) columns[x] = kl_axis_sample(&job->lens->x, window.x + x);
    for (int y = 0; y < window.height; y++) rows[y] = kl_axis_sample(&job->lens->y, window.y + y);
    raster->easel.list = job->list;
    raster->easel.pixels = job->target.data;
    raster->easel.stride = job->target.stride / (int)sizeof(kl_pixel);
    raster->easel.columns = columns;
    raster->easel.rows = rows;
    return true;
}

static void cut_pieces(kl_raster *raster, const kl_raster_job *job)
{
    const kl_lens lens = *job->lens;
    const kl_window window = job->window;
    const kl_fixed_box field = kl_lens_field(&lens, window);
    kl_piece *piece = raster->pieces.items;
    for (size_t i = job->first; i < job->end; i++) {
        kl_quad quad = job->list->quads.items[i];
        const kl_brush *brush = &raster->brushes.items[quad.stamp];
        kl_fixed_box box = kl_fixed_box_intersection(kl_fixed_box_moved(brush->bounds, quad.x, quad.y), field);
        if (quad.clip) box = kl_fixed_box_intersection(box, job->list->clips.items[quad.clip - 1]);
        if (brush->kind == KL_BRUSH_NONE || box.left >= box.right || box.top >= box.bottom) continue;
        *piece = (kl_piece){.left = (int)(kl_axis_first(&lens.x, box.left) - window.x),
                            .top = (int)(kl_axis_first(&lens.y, box.top) - window.y),
                            .right = (int)(kl_axis_first(&lens.x, box.right) - window.x),
                            .bottom = (int)(kl_axis_first(&lens.y, box.bottom) - window.y),
                            .quad = (uint32_t)i,
                            .brush = quad.stamp};
        if (brush->kind == KL_BRUSH_DIRECT) {
            const kl_sampling *sampling = &brush->sampling;
            kl_fixed left = quad.x + sampling->box.left, top = quad.y + sampling->box.top;
            int64_t x = kl_axis_first(&lens.x, left), y = kl_axis_first(&lens.y, top);
            piece->x = (int)(x - window.x);
            piece->y = (int)(y - window.y);
            piece->is_direct =
                !(sampling->x.lean | sampling->y.lean) || (x == kl_axis_first(&lens.x, left - sampling->x.lean) &&
                                                           y == kl_axis_first(&lens.y, top - sampling->y.lean));
        }
        piece += piece->left < piece->right && piece->top < piece->bottom;
    }
    raster->pieces.count = (size_t)(piece - raster->pieces.items);
}

/* How far above the window the first band starts: so that bands end where the backmost tiles do, and cut few in two. */
static int band_lead(const kl_raster *raster)
{
    return raster->pieces.count ? -raster->pieces.items[0].bottom & (KL_BAND - 1) : 0;
}

static bool bin_pieces(kl_raster *raster, int lead, size_t band_count)
{
    if (!KL_RESERVE(raster->allocator, raster->band_ends, band_count)) return false;
    uint32_t *ends = memset(raster->band_ends.items, 0, band_count * sizeof *ends);
    const kl_piece *pieces = raster->pieces.items;
    size_t count = raster->pieces.count, total = 0;
    for (size_t i = 0; i < count; i++)
        for (int band = (pieces[i].top + lead) / KL_BAND; band * KL_BAND < pieces[i].bottom + lead; band++)
            ends[band]++;
    for (size_t band = 0; band < band_count; band++) {
        total += ends[band];
        ends[band] = (uint32_t)total - ends[band]; /* its start, until it has been filled */
    }
    if (total > UINT32_MAX || !KL_RESERVE(raster->allocator, raster->binned, total + 1)) return false;
    for (size_t i = 0; i < count; i++)
        for (int band = (pieces[i].top + lead) / KL_BAND; band * KL_BAND < pieces[i].bottom + lead; band++)
            raster->binned.items[ends[band]++].piece = (uint32_t)i;
    return true;
}

/* Which rows of the band show any of a piece; it then hides what is behind it. */
static uint32_t rows_showing(const kl_raster *raster, const kl_piece *piece, int top)
{
    const kl_brush *brush = &raster->brushes.items[piece->brush];
    const kl_picture *picture = brush->picture;
    const kl_kernels *kernels = raster->easel.kernels;
    uint32_t rows = kl_row_bits(kl_max(piece->top - top, 0), kl_min(piece->bottom - top, KL_BAND));
    uint32_t hiding = brush->hides ? rows : 0, *covered = raster->covered.items + piece->left;
    if (picture->opacity == KL_OPAQUE) return kernels->cover_box(covered, piece->right - piece->left, rows, hiding);
    if (!piece->is_direct) return kernels->cover_box(covered, piece->right - piece->left, rows, 0);

    int row = top - piece->y + KL_BAND; /* counted from the empty strip before the first */
    ptrdiff_t start = (ptrdiff_t)(row / KL_BAND) * picture->art.width + (piece->left - piece->x);
    kl_masks masks = {picture->ink + start, picture->solid + start, picture->art.width, row % KL_BAND};
    return kernels->cover_picture(covered, piece->right - piece->left, rows, hiding, &masks);
}

static void fill_gaps(kl_raster *raster, const kl_raster_job *job, int top)
{
    const kl_easel *easel = &raster->easel;
    int first = kl_max(-top, 0);
    uint32_t rows = kl_row_bits(first, kl_min(job->window.height - top, KL_BAND));
    for (int x = 0; x < job->window.width; x += BACKGROUND_STEP) {
        int width = kl_min(job->window.width - x, BACKGROUND_STEP);
        uint32_t gaps = easel->kernels->cover_box(raster->covered.items + x, width, rows, 0);
        if (!gaps) continue;
        kl_block block = {.to = easel->pixels + (top + first) * easel->stride + x,
                          .to_stride = easel->stride,
                          .width = width,
                          .rows = gaps >> first};
        easel->kernels->fill(&block, job->background);
    }
}

static void draw_band(kl_raster *raster, const kl_raster_job *job, int top, kl_showing *showing, size_t count)
{
    const kl_piece *pieces = raster->pieces.items;
    memset(raster->covered.items, 0, (size_t)job->window.width * sizeof *raster->covered.items);
    for (size_t i = count; i-- > 0;) showing[i].rows = rows_showing(raster, &pieces[showing[i].piece], top);
    if (job->clears) fill_gaps(raster, job, top);
    for (size_t i = 0; i < count; i++) {
        const kl_piece *piece = &pieces[showing[i].piece];
        if (showing[i].rows)
            kl_brush_draw(&raster->easel, &raster->brushes.items[piece->brush], piece, top, showing[i].rows);
    }
}

bool kl_raster_draw(kl_raster *raster, const kl_raster_job *job)
{
    if (!prepare_brushes(raster, job) || !prepare_easel(raster, job) ||
        !KL_RESERVE(raster->allocator, raster->pieces, job->end - job->first + 1) ||
        !KL_RESERVE(raster->allocator, raster->covered, (size_t)job->window.width))
        return false;
    cut_pieces(raster, job);
    int lead = band_lead(raster), band_count = (job->window.height + lead + KL_BAND - 1) / KL_BAND;
    if (!bin_pieces(raster, lead, (size_t)band_count)) return false;
    for (int band = 0; band < band_count; band++) {
        uint32_t start = band ? raster->band_ends.items[band - 1] : 0, end = raster->band_ends.items[band];
        if (start < end || job->clears)
            draw_band(raster, job, band * KL_BAND - lead, raster->binned.items + start, end - start);
    }
    return true;
}

void kl_raster_clear(kl_raster *raster)
{
    kl_pictures_clear(&raster->pictures, raster->allocator);
    kl_free(raster->allocator, raster->brushes.items);
    kl_free(raster->allocator, raster->pieces.items);
    kl_free(raster->allocator, raster->binned.items);
    kl_free(raster->allocator, raster->band_ends.items);
    kl_free(raster->allocator, raster->covered.items);
    kl_free(raster->allocator, raster->samples.items);
}
