#include "raster/sampling.h"

#include "raster/blend.h"

static kl_axis_sampling spread_over(const kl_stamp *stamp, int size, kl_fixed length, double zoom, const kl_lens *lens)
{
    double span = kl_from_fixed(length > 0 ? length : 1), pixels = span * zoom / (1 << lens->coarseness);
    kl_axis_sampling spread = {.ratio = size / span,
                               .reduced_ratio = size / span,
                               .size = size,
                               .reduced_size = size,
                               .sharpness = kl_sharpness(kl_paint_filter(&stamp->paint, lens->filter), pixels / size)};
    if (stamp->is_dynamic) return spread;
    /* A filter mixes only two neighbouring texels, so below half size it would skip some. As with mipmaps, halve the
     * art until it is drawn at more than half its size. */
    for (int level = 1; spread.reduced_size > 1 && pixels * (1 << level) <= size; level++)
        spread.reduced_size = ((size - 1) >> level) + 1;
    if (pixels < 2) spread.reduced_size = 1;
    spread.reduced_ratio = spread.reduced_size / span;
    return spread;
}

kl_sampling kl_sampling_of(const kl_stamp *stamp, const kl_lens *lens)
{
    bool sideways = stamp->flips & KL_FLIP_DIAGONAL, upright = kl_stamp_is_upright(stamp);
    int width = sideways ? stamp->source.height : stamp->source.width;
    int height = sideways ? stamp->source.width : stamp->source.height;
    double least_zoom = lens->x.zoom < lens->y.zoom ? lens->x.zoom : lens->y.zoom;
    kl_sampling sampling = {.box = kl_to_fixed_box(stamp->box)};
    sampling.x =
        spread_over(stamp, width, sampling.box.right - sampling.box.left, upright ? lens->x.zoom : least_zoom, lens);
    sampling.y =
        spread_over(stamp, height, sampling.box.bottom - sampling.box.top, upright ? lens->y.zoom : least_zoom, lens);

    if (lens->ties_follow_image && upright && stamp->flips & KL_FLIP_X) sampling.x.tie_bias = 2 * KL_SAMPLE_BIAS;
    if (lens->ties_follow_image && upright && stamp->flips & KL_FLIP_Y) sampling.y.tie_bias = 2 * KL_SAMPLE_BIAS;

    /* Art that is drawn at its own size snaps to the pixels, as in Tiled. */
    bool own_size =
        upright && !stamp->is_dynamic && sampling.x.ratio == lens->x.zoom && sampling.y.ratio == lens->y.zoom;
    sampling.smooth = kl_paint_filter(&stamp->paint, lens->filter) != KILIM_FILTER_NEAREST && !own_size;
    sampling.closes_gaps = sampling.smooth && stamp->interlocks;
    sampling.keeps_outline = sampling.closes_gaps && stamp->keeps_outline;
    return sampling;
}

kl_art kl_full_art(const kl_stamp *stamp, const kl_sampling *sampling)
{
    return (kl_art){stamp->image, stamp->source, sampling->x.size, sampling->y.size, kl_tint_of(&stamp->paint),
                    stamp->flips};
}

kl_art kl_reduced_art(const kl_stamp *stamp, const kl_sampling *sampling)
{
    kl_art art = kl_full_art(stamp, sampling);
    art.width = sampling->x.reduced_size;
    art.height = sampling->y.reduced_size;
    return art;
}

kl_pixel kl_art_texel(const kl_art *art, int x, int y)
{
    if (art->flips & KL_FLIP_X) x = art->width - 1 - x;
    if (art->flips & KL_FLIP_Y) y = art->height - 1 - y;
    bool sideways = art->flips & KL_FLIP_DIAGONAL;
    int column = sideways ? y : x, columns = sideways ? art->height : art->width;
    int row = sideways ? x : y, rows = sideways ? art->width : art->height;

    kilim_area source = art->source;
    ptrdiff_t stride = art->image->info.width;
    const kl_pixel *pixels = art->image->pixels + source.y * stride + source.x;
    if (columns == source.width && rows == source.height) return kl_tinted(pixels[row * stride + column], art->tint);

    int left = column * source.width / columns, right = (column + 1) * source.width / columns;
    int top = row * source.height / rows, bottom = (row + 1) * source.height / rows;
    uint64_t sums[4] = {0}, count = (uint64_t)kl_max((right - left) * (bottom - top), 1);
    for (int v = top; v < bottom; v++) {
        for (int u = left; u < right; u++) {
            kl_pixel texel = art->tint ? kl_tinted(pixels[v * stride + u], art->tint) : pixels[v * stride + u];
            for (int i = 0; i < 4; i++) sums[i] += kl_channel(texel, i);
        }
    }
    kl_pixel mean = 0;
    for (int i = 0; i < 4; i++) mean |= (kl_pixel)((sums[i] + count / 2) / count) << 8 * i;
    return mean;
}

bool kl_locate(const kl_stamp *stamp, const kl_sampling *sampling, kl_fixed *x, kl_fixed *y)
{
    if (!kl_stamp_is_upright(stamp)) {
        double across = (double)*x, down = (double)*y;
        *x = kl_floor(across * stamp->cosine + down * stamp->sine);
        *y = kl_floor(down * stamp->cosine - across * stamp->sine);
    }
    const kl_fixed_box *box = &sampling->box;
    if (*x < box->left || *x >= box->right || *y < box->top || *y >= box->bottom) return false;
    *x -= box->left;
    *y -= box->top;
    return true;
}

static kl_pixel mix_in_row(const kl_art *art, kl_tap column, int y)
{
    kl_pixel first = kl_art_texel(art, column.index, y);
    return column.weight ? kl_mix(first, kl_art_texel(art, column.index + 1, y), column.weight) : first;
}

kl_pixel kl_sample(const kl_stamp *stamp, const kl_sampling *sampling, kl_fixed x, kl_fixed y)
{
    if (!kl_locate(stamp, sampling, &x, &y)) return 0;
    kl_art art = kl_full_art(stamp, sampling);
    kl_pixel nearest = kl_art_texel(&art, kl_nearest(&sampling->x, x), kl_nearest(&sampling->y, y));
    if (!sampling->smooth) return nearest;

    art = kl_reduced_art(stamp, sampling);
    kl_tap column = kl_tap_at(&sampling->x, x), row = kl_tap_at(&sampling->y, y);
    kl_pixel mixed = mix_in_row(&art, column, row.index);
    if (row.weight) mixed = kl_mix(mixed, mix_in_row(&art, column, row.index + 1), row.weight);
    if (sampling->keeps_outline) return !nearest || kl_alpha(mixed) < kl_alpha(nearest) ? nearest : mixed;
    return sampling->closes_gaps && kl_alpha(nearest) == 255 ? kl_over(mixed, nearest) : mixed;
}
