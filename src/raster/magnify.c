#include "raster/magnify.h"

#include <string.h>

/* The texels that some pixels show, with one more at each end for a filter. */
static void find_texels(const kl_axis *axis, int64_t first, int count, int64_t *start, int *size)
{
    *start = (kl_axis_sample(axis, first) >> KL_FIXED_SHIFT) - 1;
    *size = (int)((kl_axis_sample(axis, first + count - 1) >> KL_FIXED_SHIFT) - *start) + 2;
}

bool kl_magnifier_prepare(kl_magnifier *magnifier, const kilim_allocator *allocator, const kl_lens *lens,
                          kl_window window, kilim_pixels *texels)
{
    kl_window *source = &magnifier->source;
    find_texels(&lens->x, window.x, window.width, &source->x, &source->width);
    find_texels(&lens->y, window.y, window.height, &source->y, &source->height);
    size_t size = (size_t)source->width * (size_t)source->height;
    size_t taps = (size_t)window.width + KL_STRIP + (size_t)window.height + KL_STRIP;
    if (!KL_RESERVE(allocator, magnifier->texels, size + KL_IMAGE_SLACK + 1) ||
        !KL_RESERVE(allocator, magnifier->indices, taps) || !KL_RESERVE(allocator, magnifier->weights, taps) ||
        !KL_RESERVE(allocator, magnifier->lines, 2 * (size_t)window.width))
        return false;
    memset(magnifier->texels.items + size, 0, (KL_IMAGE_SLACK + 1) * sizeof(kl_pixel));
    *texels = (kilim_pixels){magnifier->texels.items, source->width, source->height,
                             source->width * (int)sizeof(kl_pixel), texels->order};
    return true;
}

typedef struct tap_row {
    int32_t *index;
    uint32_t *weight;
    int count;
} tap_row;

/* Returns whether any tap mixes two texels. */
static bool find_taps(tap_row taps, const kl_axis *axis, kilim_filter filter, int64_t first, int64_t start)
{
    kl_axis_sampling spread = {1, 1, INT32_MAX, INT32_MAX, .sharpness = kl_sharpness(filter, axis->zoom)};
    uint32_t mixes = 0;
    for (int i = 0; i < kl_max(taps.count, KL_STRIP); i++) {
        kl_fixed distance = kl_axis_sample(axis, first + kl_min(i, taps.count - 1)) - start * KL_FIXED_ONE;
        kl_tap tap = {(int)(distance >> KL_FIXED_SHIFT), 0};
        if (filter != KILIM_FILTER_NEAREST) tap = kl_tap_at(&spread, distance);
        taps.index[i] = tap.index;
        mixes |= taps.weight[i] = tap.weight;
    }
    return mixes != 0;
}

static const kl_pixel *texel_row(const kl_magnifier *magnifier, int y)
{
    return magnifier->texels.items + (ptrdiff_t)y * magnifier->source.width;
}

void kl_magnify(kl_magnifier *magnifier, const kl_kernels *kernels, const kl_lens *lens, kl_window window,
                const kilim_pixels *target)
{
    tap_row columns = {magnifier->indices.items, magnifier->weights.items, window.width};
    tap_row rows = {columns.index + window.width + KL_STRIP, columns.weight + window.width + KL_STRIP, window.height};
    kl_column_taps *known = &magnifier->columns;
    if (known->first != window.x || known->count != window.width || known->zoom != lens->x.zoom ||
        known->filter != lens->filter)
        *known = (kl_column_taps){window.x, lens->x.zoom, window.width, lens->filter,
                                  find_taps(columns, &lens->x, lens->filter, window.x, magnifier->source.x)};
    bool mixes_down = find_taps(rows, &lens->y, lens->filter, window.y, magnifier->source.y);
    kl_taps across = {columns.index, known->mixes ? columns.weight : NULL};
    int width = window.width, stretched = -1; /* the last row of texels that was stretched */
    for (int y = 0; y < window.height; y++) {
        int index = rows.index[y];
        kl_pixel *to = kl_pixels_row(target, y);
        if (!mixes_down) {
            if (index == stretched)
                kernels->copy_row(to, kl_pixels_row(target, y - 1), width);
            else
                kernels->stretch_row(to, texel_row(magnifier, index), across, width);
            stretched = index;
            continue;
        }
        kl_pixel *lines[] = {magnifier->lines.items, magnifier->lines.items + width}; /* for even and odd rows */
        for (int next = kl_max(stretched + 1, index); next <= index + (rows.weight[y] != 0); stretched = next++)
            kernels->stretch_row(lines[next & 1], texel_row(magnifier, next), across, width);
        if (rows.weight[y])
            kernels->mix_rows(to, lines[index & 1], lines[~index & 1], rows.weight[y], width);
        else
            kernels->copy_row(to, lines[index & 1], width);
    }
}

void kl_magnifier_clear(kl_magnifier *magnifier, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, magnifier->texels.items, magnifier->lines.items, magnifier->indices.items,
                magnifier->weights.items);
}
