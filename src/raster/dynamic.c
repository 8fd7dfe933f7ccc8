#include "raster/dynamic.h"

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

void kl_dynamic_draw(const kl_dynamic_taps *taps, const kl_canvas *canvas, const kl_brush *brush, const kl_strip *strip,
                     int top)
{
    const kl_piece *piece = strip->piece;
    const kl_quad *quad = &canvas->list->quads.items[piece->quad];
    const kl_stamp *stamp = &canvas->list->stamps.items[quad->stamp];
    int32_t indices[KL_BAND];
    uint32_t weights[KL_BAND];

    /* To draw a row that something nearer will hide does no harm, so the kernel gets them with no gaps. */
    int first = top + kl_lowest_bit(strip->rows), count = 0;
    for (uint32_t rows = strip->rows >> (first - top); rows; rows >>= 1, count++) {
        kl_tap tap = kl_tap_at(&brush->sampling.y, canvas->rows[first + count] - quad->y - brush->sampling.box.top);
        indices[count] = tap.index;
        weights[count] = tap.weight;
    }
    canvas->kernels->stretch_and_blend(&(kl_stretched_block){
        .block = {canvas->pixels + first * canvas->stride + strip->x, stamp->image->pixels, canvas->stride,
                  stamp->source.width, strip->width, strip->rows >> (first - top)},
        .columns = {taps->indices.items + piece->x, taps->weights.items + piece->x},
        .rows = {indices, weights},
        .last_row = stamp->source.height - 1,
        .mode = stamp->paint.blend,
        .swaps = canvas->order != KILIM_PIXELS_RGBA});
}
