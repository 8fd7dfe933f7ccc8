#include "raster/dynamic.h"

enum {
    LINE_WIDTH = KL_BAND * KL_SCRATCH_WIDTH / 2 /* two lines share one of the canvas's scratch blocks */
};

bool kl_dynamic_add_taps(kl_dynamic_taps *taps, const kl_canvas *canvas, const kl_brush *brush, kl_piece *piece)
{
    const kl_list *list = canvas->list;
    size_t first = taps->indices.count, end = first + (size_t)(piece->right - piece->left) + KL_STRIP;
    if (end > INT32_MAX || !KL_RESERVE(list->allocator, taps->indices, end) ||
        !KL_RESERVE(list->allocator, taps->weights, end))
        return false;
    kl_fixed left = list->quads.items[piece->quad].x + brush->sampling.box.left;
    for (size_t i = first; i < end; i++) {
        int x = kl_min(piece->left + (int)(i - first), piece->right - 1);
        kl_tap tap = kl_tap_at(&brush->sampling.x, canvas->columns[x] - left);
        taps->indices.items[i] = tap.index;
        taps->weights.items[i] = tap.weight;
    }
    piece->x = (int)first;
    taps->indices.count = taps->weights.count = end;
    return true;
}

/* Up to LINE_WIDTH columns of a strip. */
typedef struct part {
    kl_canvas *canvas;
    const kl_stamp *stamp;
    kl_taps columns;
    int x, width;
    int line_rows[2]; /* the even and the odd row of the image that the lines hold */
} part;

/* A row of the image, stretched across the part. */
static const kl_pixel *line_of(part *p, int row)
{
    kl_pixel *line = p->canvas->scratch[0] + (row & 1) * LINE_WIDTH;
    if (p->line_rows[row & 1] != row)
        p->canvas->kernels->stretch_line(line, p->stamp->image->pixels + (ptrdiff_t)row * p->stamp->source.width,
                                         p->columns, p->width, p->canvas->order);
    p->line_rows[row & 1] = row;
    return line;
}

/* Draws the rows from `y` on that all lie between the same two rows of the image. */
static void draw_rows(part *p, int y, const kl_tap *taps, int count)
{
    kl_canvas *canvas = p->canvas;
    uint32_t weights[KL_BAND], mixes = 0;
    for (int i = 0; i < count; i++) mixes |= weights[i] = taps[i].weight * 0x00010001U;
    kl_mixed_rows rows = {canvas->pixels + y * canvas->stride + p->x,
                          canvas->stride,
                          p->width,
                          count,
                          .upper = line_of(p, taps->index),
                          .weights = weights,
                          .mode = p->stamp->paint.blend};
    rows.lower = line_of(p, taps->index + (mixes != 0));
    if (rows.mode == KILIM_BLEND_NORMAL || rows.mode == KILIM_BLEND_MODULATE) {
        canvas->kernels->blend_mixed_rows(&rows);
        return;
    }
    for (int i = 0; i < count; i++) {
        canvas->kernels->mix_rows(canvas->scratch[1], rows.upper, rows.lower, taps[i].weight, p->width);
        canvas->kernels->blend(&(kl_block){rows.to + i * rows.stride, canvas->scratch[1], 0, 0, p->width, 1},
                               rows.mode);
    }
}

void kl_dynamic_draw(const kl_dynamic_taps *taps, kl_canvas *canvas, const kl_brush *brush, const kl_strip *strip,
                     int top)
{
    const kl_quad *quad = &canvas->list->quads.items[strip->piece->quad];

    /* To draw a row that something nearer will hide does no harm, so they are taken with no gaps. */
    kl_tap rows[KL_BAND];
    int first = top + kl_lowest_bit(strip->rows), height = 0;
    for (uint32_t bits = strip->rows >> (first - top); bits; bits >>= 1, height++)
        rows[height] = kl_tap_at(&brush->sampling.y, canvas->rows[first + height] - quad->y - brush->sampling.box.top);

    for (int x = 0; x < strip->width; x += LINE_WIDTH) {
        int tap = strip->piece->x + x;
        part p = {canvas,
                  &canvas->list->stamps.items[quad->stamp],
                  {taps->indices.items + tap, taps->weights.items + tap},
                  strip->x + x,
                  kl_min(strip->width - x, LINE_WIDTH),
                  {-1, -1}};
        for (int y = 0, end = 0; y < height; y = end) {
            while (end < height && rows[end].index == rows[y].index) end++;
            draw_rows(&p, first + y, rows + y, end - y);
        }
    }
}
