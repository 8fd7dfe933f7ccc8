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

/* It must not read the image, which may be gone by now if no quad shows it. */
static void prepare_dynamic(kl_brush *brush)
{
    static const kl_texture unknown = {.opacity = KL_TRANSLUCENT};
    *brush = (kl_brush){.piece = {.texture = &unknown},
                        .bounds = brush->sampling.box,
                        .kind = KL_BRUSH_DYNAMIC,
                        .sampling = brush->sampling};
}

bool kl_brush_prepare(kl_brush *brush, const kl_stamp *stamp, const kl_lens *lens, kilim_pixel_order order,
                      const kl_kernels *kernels, kl_textures *textures, const kilim_allocator *allocator)
{
    kl_sampling *sampling = &brush->sampling;
    *sampling = kl_sampling_of(stamp, lens);
    if (stamp->is_dynamic) {
        prepare_dynamic(brush);
        return true;
    }
    kl_art full = kl_full_art(stamp, sampling), reduced = kl_reduced_art(stamp, sampling);
    const kl_texture *texture = kl_textures_get(textures, allocator, sampling->smooth ? &reduced : &full, order);
    if (!texture) return false;
    brush->full = NULL;
    if (sampling->keeps_outline || (sampling->closes_gaps && texture->opacity != KL_OPAQUE)) {
        brush->full = kl_textures_get(textures, allocator, &full, order);
        if (!brush->full) return false;
    }

    bool normal = stamp->paint.blend == KILIM_BLEND_NORMAL;
    bool direct = lens->x.zoom == 1 && lens->y.zoom == 1 && sampling->x.ratio == 1 && sampling->y.ratio == 1;
    brush->kind = !kl_stamp_is_upright(stamp) ? KL_BRUSH_TURNED : direct ? KL_BRUSH_DIRECT : KL_BRUSH_STRETCHED;
    brush->factors = kl_color_factors(&stamp->paint, order);
    bool hides =
        normal && kl_alpha(brush->factors) == 255 && brush->kind != KL_BRUSH_TURNED && !sampling->keeps_outline;
    brush->compose = normal ? kernels->over : NULL;
    if (hides && texture->opacity == KL_OPAQUE) brush->compose = kernels->copy;
    if (hides && texture->opacity == KL_CUTOUT && !sampling->smooth) brush->compose = kernels->cut_out;

    kl_fixed_box *bounds = &brush->bounds;
    *bounds = kl_stamp_fixed_bounds(stamp);
    kilim_area used = texture->used;
    bool was_reduced = brush->full && brush->full != texture; /* its faintest parts may have rounded to nothing */
    if (brush->kind != KL_BRUSH_TURNED && !was_reduced) {
        double margin = sampling->smooth ? 0.51 : 0.01;
        trim(&bounds->left, &bounds->right, used.x, used.x + used.width, texture->art.width, margin);
        trim(&bounds->top, &bounds->bottom, used.y, used.y + used.height, texture->art.height, margin);
    }
    bool is_direct = brush->kind == KL_BRUSH_DIRECT;
    brush->piece = (kl_piece){
        .texture = texture,
        .left = (int16_t)(used.x / KL_STRIP * KL_STRIP), /* a whole strip is quicker than a part */
        .top = (int16_t)used.y,
        .right = (int16_t)kl_min((used.x + used.width + KL_STRIP - 1) / KL_STRIP * KL_STRIP, texture->art.width),
        .bottom = (int16_t)(used.y + used.height),
        .is_direct = is_direct,
        .is_plain = is_direct && brush->factors == KL_WHITE_PIXEL,
        .hides = hides,
        .blend = (uint8_t)stamp->paint.blend};
    if (!brush->factors || (kl_area_is_empty(used) && !was_reduced)) brush->kind = KL_BRUSH_NONE;
    return true;
}

/* Where some columns of a piece go, and where they come from. */
typedef struct span {
    kl_canvas *canvas;
    const kl_brush *brush;
    const kl_quad *quad;
    int x, y, width;
    uint32_t rows;
} span;

static void stretch(const span *s, kl_pixel *to, ptrdiff_t to_stride, const kl_texture *texture, bool smoothly)
{
    const kl_sampling *sampling = &s->brush->sampling;
    int32_t columns[KL_SCRATCH_WIDTH], rows[KL_BAND];
    uint32_t column_weights[KL_SCRATCH_WIDTH], row_weights[KL_BAND];
    kl_fixed left = s->quad->x + sampling->box.left, top = s->quad->y + sampling->box.top;
    const kl_fixed *across = s->canvas->columns + s->x, *down = s->canvas->rows + s->y;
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
    kl_block block = {.from = texture->pixels,
                      .to_stride = to_stride,
                      .from_stride = texture->art.width,
                      .width = s->width,
                      .rows = s->rows};
    block.to = to;
    const kl_kernels *kernels = s->canvas->kernels;
    (smoothly ? kernels->stretch_smoothly : kernels->stretch)(&block, (kl_taps){columns, column_weights},
                                                              (kl_taps){rows, row_weights});
}

static kl_pixel texel_of(const kl_texture *texture, int x, int y)
{
    return texture->pixels[(ptrdiff_t)y * texture->art.width + x];
}

static kl_pixel sample_turned(const kl_brush *brush, const kl_texture *texture, kl_fixed x, kl_fixed y, bool smoothly)
{
    const kl_sampling *sampling = &brush->sampling;
    if (!smoothly) return texel_of(texture, kl_nearest(&sampling->x, x), kl_nearest(&sampling->y, y));
    kl_tap column = kl_tap_at(&sampling->x, x), row = kl_tap_at(&sampling->y, y);
    int next_row = row.index + (row.weight != 0);
    return kl_mix(
        kl_mix(texel_of(texture, column.index, row.index), texel_of(texture, column.index + 1, row.index),
               column.weight),
        kl_mix(texel_of(texture, column.index, next_row), texel_of(texture, column.index + 1, next_row), column.weight),
        row.weight);
}

static void turn(const span *s, kl_pixel *to, ptrdiff_t to_stride, const kl_texture *texture, bool smoothly)
{
    const kl_stamp *stamp = &s->canvas->list->stamps.items[s->quad->stamp];
    for (uint32_t bits = s->rows; bits; bits &= bits - 1) {
        int y = kl_lowest_bit(bits);
        for (int x = 0; x < s->width; x++) {
            kl_fixed u = s->canvas->columns[s->x + x] - s->quad->x, v = s->canvas->rows[s->y + y] - s->quad->y;
            bool inside = kl_locate(stamp, &s->brush->sampling, &u, &v);
            to[y * to_stride + x] = inside ? sample_turned(s->brush, texture, u, v, smoothly) : 0;
        }
    }
}

/* The general way: sample into the scratch rows, colour them, and compose them with the frame. */
static void draw_span(const span *s, const kl_piece *piece)
{
    kl_canvas *canvas = s->canvas;
    const kl_brush *brush = s->brush;
    kl_pixel *target = canvas->pixels + s->y * canvas->stride + s->x, *scratch = canvas->scratch[0];
    kl_block block = {target, scratch, canvas->stride, KL_SCRATCH_WIDTH, s->width, s->rows};
    bool plain = brush->factors == KL_WHITE_PIXEL;
    if (piece->is_direct) {
        block.from_stride = piece->texture->art.width;
        block.from = piece->texture->pixels + (s->y - piece->y) * block.from_stride + (s->x - piece->x);
    } else if (plain && brush->compose == canvas->kernels->copy) {
        stretch(s, target, canvas->stride, piece->texture, brush->sampling.smooth);
        return;
    } else {
        void (*sample)(const span *, kl_pixel *, ptrdiff_t, const kl_texture *, bool) =
            brush->kind == KL_BRUSH_TURNED ? turn : stretch;
        sample(s, scratch, KL_SCRATCH_WIDTH, piece->texture, brush->sampling.smooth);
        if (brush->full) {
            sample(s, canvas->scratch[1], KL_SCRATCH_WIDTH, brush->full, false);
            (brush->sampling.keeps_outline ? canvas->kernels->keep_outline : canvas->kernels->close_gaps)(
                &(kl_block){scratch, canvas->scratch[1], KL_SCRATCH_WIDTH, KL_SCRATCH_WIDTH, s->width, s->rows});
        }
    }
    if (!plain) {
        canvas->kernels->multiply(
            &(kl_block){scratch, block.from, KL_SCRATCH_WIDTH, block.from_stride, s->width, s->rows}, brush->factors);
        block.from = scratch;
        block.from_stride = KL_SCRATCH_WIDTH;
    }
    if (brush->compose)
        brush->compose(&block);
    else
        canvas->kernels->blend(&block, (kilim_blend)piece->blend);
}

void kl_brush_draw(kl_canvas *canvas, const kl_brush *brush, const kl_strip *strip, int top)
{
    int skipped = kl_lowest_bit(strip->rows), end = strip->x + strip->width;
    span s = {canvas,
              brush,
              &canvas->list->quads.items[strip->piece->quad],
              strip->x,
              top + skipped,
              0,
              strip->rows >> skipped};
    for (; s.x < end; s.x += KL_SCRATCH_WIDTH) {
        s.width = kl_min(end - s.x, KL_SCRATCH_WIDTH);
        draw_span(&s, strip->piece);
    }
}
