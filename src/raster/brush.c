#include "raster/brush.h"

/* Narrows a box's edges to the texels from `first` up to `end`, and `margin` more. */
static void trim(kl_fixed *start, kl_fixed *stop, int first, int end, int size, double margin)
{
    double texel = (double)(*stop - *start) / size;
    kl_fixed slack = 2 * (kl_fixed)KL_SAMPLE_BIAS, origin = *start;
    kl_fixed low = origin + kl_floor((first - margin) * texel) - slack;
    kl_fixed high = origin + kl_floor((end + margin) * texel) + slack;
    if (low > *start) *start = low;
    if (high < *stop) *stop = high;
}

bool kl_brush_prepare(kl_brush *brush, const kl_stamp *stamp, const kl_lens *lens, kilim_pixel_order order,
                      const kl_kernels *kernels, kl_pictures *pictures, const kilim_allocator *allocator)
{
    kl_sampling *sampling = &brush->sampling;
    *sampling = kl_sampling_of(stamp, lens);
    kl_art full = kl_full_art(stamp, sampling), reduced = kl_reduced_art(stamp, sampling);
    const kl_picture *picture = kl_pictures_get(pictures, allocator, sampling->smooth ? &reduced : &full, order);
    if (!picture) return false;
    brush->full = NULL;
    if (sampling->closes_gaps && picture->opacity != KL_OPAQUE) {
        brush->full = kl_pictures_get(pictures, allocator, &full, order);
        if (!brush->full) return false;
    }

    bool normal = stamp->paint.blend == KILIM_BLEND_NORMAL;
    bool direct = lens->x.zoom == 1 && lens->y.zoom == 1 && sampling->x.ratio == 1 && sampling->y.ratio == 1;
    brush->kind = !kl_stamp_is_upright(stamp) ? KL_BRUSH_TURNED : direct ? KL_BRUSH_DIRECT : KL_BRUSH_STRETCHED;
    brush->ink = kl_ink_of(&stamp->paint, order);
    bool hides = normal && kl_alpha(brush->ink) == 255 && brush->kind != KL_BRUSH_TURNED;
    brush->compose = normal ? kernels->over : NULL;
    if (hides && picture->opacity == KL_OPAQUE) brush->compose = kernels->copy;
    if (hides && picture->opacity == KL_CUTOUT && !sampling->smooth) brush->compose = kernels->cut_out;

    kl_fixed_box *bounds = &brush->bounds;
    *bounds = kl_stamp_fixed_bounds(stamp);
    kilim_area used = picture->used;
    bool was_reduced = brush->full && brush->full != picture; /* its faintest parts may have rounded to nothing */
    if (brush->kind != KL_BRUSH_TURNED && !was_reduced) {
        double margin = sampling->smooth ? 0.51 : 0.01;
        trim(&bounds->left, &bounds->right, used.x, used.x + used.width, picture->art.width, margin);
        trim(&bounds->top, &bounds->bottom, used.y, used.y + used.height, picture->art.height, margin);
    }
    bool is_direct = brush->kind == KL_BRUSH_DIRECT;
    brush->piece = (kl_piece){
        .picture = picture,
        .left = (int16_t)(used.x / KL_STRIP * KL_STRIP), /* a whole strip is quicker than a part */
        .top = (int16_t)used.y,
        .right = (int16_t)kl_min((used.x + used.width + KL_STRIP - 1) / KL_STRIP * KL_STRIP, picture->art.width),
        .bottom = (int16_t)(used.y + used.height),
        .is_direct = is_direct,
        .is_plain = is_direct && normal && brush->ink == KL_WHITE_PIXEL,
        .hides = hides};
    bool is_tile = brush->piece.is_plain && !(sampling->x.lean | sampling->y.lean);
    brush->tile_size = is_tile ? (kilim_coord){picture->art.width, picture->art.height} : (kilim_coord){0};
    if (!brush->ink || (kl_area_is_empty(used) && !was_reduced)) brush->kind = KL_BRUSH_NONE;
    return true;
}

/* Where some columns of a piece go, and where they come from. */
typedef struct stroke {
    kl_easel *easel;
    const kl_brush *brush;
    const kl_quad *quad;
    int x, y, width;
    uint32_t rows;
} stroke;

static void stretch(const stroke *s, kl_pixel *to, ptrdiff_t to_stride, const kl_picture *picture, bool smoothly)
{
    const kl_sampling *sampling = &s->brush->sampling;
    int32_t columns[KL_SCRATCH_WIDTH], rows[KL_BAND];
    uint32_t column_weights[KL_SCRATCH_WIDTH], row_weights[KL_BAND];
    kl_fixed left = s->quad->x + sampling->box.left, top = s->quad->y + sampling->box.top;
    const kl_fixed *across = s->easel->columns + s->x, *down = s->easel->rows + s->y;
    for (int x = 0; x < s->width || x < KL_STRIP; x++) {
        kl_fixed distance = across[kl_min(x, s->width - 1)] - left;
        kl_tap tap = smoothly ? kl_tap_at(&sampling->x, distance) : (kl_tap){kl_nearest(&sampling->x, distance), 0};
        columns[x] = tap.index;
        column_weights[x] = tap.weight;
    }
    for (uint32_t bits = s->rows; bits; bits &= bits - 1) {
        int y = kl_lowest_bit(bits);
        kl_fixed distance = down[y] - top;
        kl_tap tap = smoothly ? kl_tap_at(&sampling->y, distance) : (kl_tap){kl_nearest(&sampling->y, distance), 0};
        rows[y] = tap.index;
        row_weights[y] = tap.weight;
    }
    kl_block block = {.from = picture->pixels,
                      .to_stride = to_stride,
                      .from_stride = picture->art.width,
                      .width = s->width,
                      .rows = s->rows};
    block.to = to;
    const kl_kernels *kernels = s->easel->kernels;
    (smoothly ? kernels->stretch_smoothly : kernels->stretch)(&block, (kl_taps){columns, column_weights},
                                                              (kl_taps){rows, row_weights});
}

static kl_pixel texel_of(const kl_picture *picture, int x, int y)
{
    return picture->pixels[(ptrdiff_t)y * picture->art.width + x];
}

static kl_pixel sample_turned(const kl_brush *brush, const kl_picture *picture, kl_fixed x, kl_fixed y, bool smoothly)
{
    const kl_sampling *sampling = &brush->sampling;
    if (!smoothly) return texel_of(picture, kl_nearest(&sampling->x, x), kl_nearest(&sampling->y, y));
    kl_tap column = kl_tap_at(&sampling->x, x), row = kl_tap_at(&sampling->y, y);
    int next_row = row.index + (row.weight != 0);
    return kl_mix(
        kl_mix(texel_of(picture, column.index, row.index), texel_of(picture, column.index + 1, row.index),
               column.weight),
        kl_mix(texel_of(picture, column.index, next_row), texel_of(picture, column.index + 1, next_row), column.weight),
        row.weight);
}

static void turn(const stroke *s, kl_pixel *to, ptrdiff_t to_stride, const kl_picture *picture, bool smoothly)
{
    const kl_stamp *stamp = &s->easel->list->stamps.items[s->quad->stamp];
    for (uint32_t bits = s->rows; bits; bits &= bits - 1) {
        int y = kl_lowest_bit(bits);
        for (int x = 0; x < s->width; x++) {
            kl_fixed u = s->easel->columns[s->x + x] - s->quad->x, v = s->easel->rows[s->y + y] - s->quad->y;
            bool inside = kl_locate(stamp, &s->brush->sampling, &u, &v);
            to[y * to_stride + x] = inside ? sample_turned(s->brush, picture, u, v, smoothly) : 0;
        }
    }
}

static void blend(const kl_block *block, kilim_blend mode)
{
    for (uint32_t bits = block->rows; bits; bits &= bits - 1) {
        kl_pixel *to = block->to + kl_lowest_bit(bits) * block->to_stride;
        const kl_pixel *from = block->from + kl_lowest_bit(bits) * block->from_stride;
        for (int x = 0; x < block->width; x++)
            if (from[x]) to[x] = kl_blend(from[x], to[x], mode);
    }
}

/* The long way: sample into the scratch rows, colour them, and compose them with the frame. */
static void draw_stroke(const stroke *s, const kl_piece *piece)
{
    kl_easel *easel = s->easel;
    const kl_brush *brush = s->brush;
    kl_pixel *target = easel->pixels + s->y * easel->stride + s->x, *scratch = easel->scratch[0];
    kl_block block = {target, scratch, easel->stride, KL_SCRATCH_WIDTH, s->width, s->rows};
    bool plain = brush->ink == KL_WHITE_PIXEL;
    if (piece->is_direct) {
        block.from_stride = piece->picture->art.width;
        block.from = piece->picture->pixels + (s->y - piece->y) * block.from_stride + (s->x - piece->x);
    } else if (plain && brush->compose == easel->kernels->copy) {
        stretch(s, target, easel->stride, piece->picture, brush->sampling.smooth);
        return;
    } else {
        void (*sample)(const stroke *, kl_pixel *, ptrdiff_t, const kl_picture *, bool) =
            brush->kind == KL_BRUSH_TURNED ? turn : stretch;
        sample(s, scratch, KL_SCRATCH_WIDTH, piece->picture, brush->sampling.smooth);
        if (brush->full) {
            sample(s, easel->scratch[1], KL_SCRATCH_WIDTH, brush->full, false);
            easel->kernels->close_gaps(
                &(kl_block){scratch, easel->scratch[1], KL_SCRATCH_WIDTH, KL_SCRATCH_WIDTH, s->width, s->rows});
        }
    }
    if (!plain) {
        easel->kernels->ink(&(kl_block){scratch, block.from, KL_SCRATCH_WIDTH, block.from_stride, s->width, s->rows},
                            brush->ink);
        block.from = scratch;
        block.from_stride = KL_SCRATCH_WIDTH;
    }
    if (brush->compose)
        brush->compose(&block);
    else
        blend(&block, easel->list->stamps.items[s->quad->stamp].paint.blend);
}

void kl_brush_draw(kl_easel *easel, const kl_brush *brush, const kl_strip *strip, int top)
{
    int skipped = kl_lowest_bit(strip->rows), end = strip->x + strip->width;
    stroke s = {easel,
                brush,
                &easel->list->quads.items[strip->piece->quad],
                strip->x,
                top + skipped,
                0,
                strip->rows >> skipped};
    for (; s.x < end; s.x += KL_SCRATCH_WIDTH) {
        s.width = kl_min(end - s.x, KL_SCRATCH_WIDTH);
        draw_stroke(&s, strip->piece);
    }
}
