#include "image/png_band.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "image/png_deflate.h"

#include <string.h>

typedef enum row_filter {
    FILTER_NONE = 0,
    FILTER_SUB = 1,
    FILTER_PAETH = 4
} row_filter;

enum {
    TRIAL_SHARE = 8, /* a filter is tried on an eighth of a band */
    LEAST_TRIAL_ROWS = 4,
    RUN = 64 /* pixels */
};

struct kl_png_packer {
    kl_png_format format;
    size_t pixel_size, row_size, packed_capacity;
    uint8_t *packed;
    kl_png_deflater deflater;
    uint8_t lines[]; /* each a filter's number and a filtered row; after them comes the room for `packed` */
};

kl_png_packer *kl_png_packer_create(const kilim_allocator *allocator, const kl_png_format *format, int rows)
{
    size_t pixel_size = format->kind == KL_PNG_PALETTE ? 1 : format->kind == KL_PNG_RGB ? 3 : 4;
    size_t row_size = pixel_size * (size_t)format->width, lines_size = (1 + row_size) * (size_t)rows;
    size_t packed_capacity = lines_size + lines_size / 1024 + 1024; /* what will not shrink is stored, with headers */
    kl_png_packer *packer = kl_allocate(allocator, 1, sizeof *packer + lines_size + packed_capacity);
    if (!packer) return NULL;
    packer->format = *format;
    packer->pixel_size = pixel_size;
    packer->row_size = row_size;
    packer->packed_capacity = packed_capacity;
    packer->packed = packer->lines + lines_size;
    return packer;
}

void kl_unpremultiply(kl_pixel *pixels, size_t count)
{
    for (kl_pixel *pixel = pixels; pixel < pixels + count; pixel++) {
        uint32_t alpha = kl_alpha(*pixel), straight = alpha << 24;
        if (alpha == 0 || alpha == 255) continue;
        for (int i = 0; i < 3; i++) {
            uint32_t channel = kl_channel(*pixel, i);
            straight |= (channel < alpha ? (channel * 255 + alpha / 2) / alpha : 255) << 8 * i;
        }
        *pixel = straight;
    }
}

/* Most of a map is opaque or clear, and many pixels can be checked for that at once. */
static void straighten_row(kl_pixel *row, int width)
{
    for (int start = 0; start < width; start += RUN) {
        int count = kl_min(RUN, width - start);
        uint32_t partial = 0;
        for (int x = start; x < start + count; x++) partial |= (kl_alpha(row[x]) + 1) & 0xFE;
        if (partial) kl_unpremultiply(row + start, (size_t)count);
    }
}

static void drop_alpha(uint8_t *row, size_t count)
{
    for (size_t x = 1; x < count; x++) memmove(row + 3 * x, row + 4 * x, 4);
}

/* In bytes and without branches, so that the compiler does many at once. */
static uint8_t paeth(uint8_t left, uint8_t up, uint8_t corner)
{
    uint8_t to_left = (uint8_t)(up > corner ? up - corner : corner - up);
    uint8_t to_up = (uint8_t)(left > corner ? left - corner : corner - left);
    uint8_t nearer = to_left <= to_up ? left : up;
    uint8_t least = to_left <= to_up ? to_left : to_up, most = to_left <= to_up ? to_up : to_left;
    bool corner_is_between = (up > corner) != (left > corner);
    bool corner_is_nearest = corner_is_between & ((uint8_t)(most - least) < least);
    return corner_is_nearest ? corner : nearer;
}

static void filter_row(uint8_t *restrict to, const uint8_t *row, const uint8_t *above, size_t size, size_t step)
{
    for (size_t i = 0; i < step; i++) to[i] = (uint8_t)(row[i] - (above ? above[i] : 0));
    if (above)
        for (size_t i = step; i < size; i++)
            to[i] = (uint8_t)(row[i] - paeth(row[i - step], above[i], above[i - step]));
    else
        for (size_t i = step; i < size; i++) to[i] = (uint8_t)(row[i] - row[i - step]);
}

/* Fills the lines from `count` rows, and returns their size. */
static size_t write_lines(kl_png_packer *packer, const kilim_pixels *pixels, int first, int count, bool filters)
{
    uint8_t *line = packer->lines;
    for (int y = first; y < first + count; y++, line += 1 + packer->row_size) {
        const kl_pixel *row = kl_pixels_row(pixels, y);
        const kl_pixel *above = y ? kl_pixels_row(pixels, y - 1) : NULL; /* the band before is not at hand */
        line[0] = !filters ? FILTER_NONE : above ? FILTER_PAETH : FILTER_SUB;
        if (packer->format.kind == KL_PNG_PALETTE)
            kl_palette_index(packer->format.palette, row, packer->row_size, line + 1);
        else if (filters)
            filter_row(line + 1, (const uint8_t *)row, (const uint8_t *)above, packer->row_size, packer->pixel_size);
        else
            memcpy(line + 1, row, packer->row_size);
    }
    return (size_t)(line - packer->lines);
}

/* The packed size, or 0 on failure. */
static size_t deflate_lines(kl_png_packer *packer, size_t size)
{
    return kl_png_deflate(&packer->deflater, packer->lines, size, packer->packed, packer->packed_capacity);
}

/* A filter helps painted art, but breaks up the repeats of pixel art. Only trying tells which this is. */
static bool filtering_pays(kl_png_packer *packer, const kilim_pixels *pixels)
{
    if (packer->format.kind == KL_PNG_PALETTE) return false;
    int count = kl_min(kl_max(pixels->height / TRIAL_SHARE, LEAST_TRIAL_ROWS), pixels->height);
    int first = (pixels->height - count) / 2;
    size_t plain = deflate_lines(packer, write_lines(packer, pixels, first, count, false));
    return deflate_lines(packer, write_lines(packer, pixels, first, count, true)) < plain;
}

kl_png_band kl_png_pack(kl_png_packer *packer, const kilim_pixels *pixels)
{
    for (int y = 0; y < pixels->height; y++) {
        kl_pixel *row = kl_pixels_row(pixels, y);
        if (packer->format.kind == KL_PNG_RGBA) straighten_row(row, pixels->width);
        if (packer->format.kind == KL_PNG_RGB) drop_alpha((uint8_t *)row, (size_t)pixels->width);
    }
    size_t unpacked_size = write_lines(packer, pixels, 0, pixels->height, filtering_pays(packer, pixels));
    size_t size = deflate_lines(packer, unpacked_size);
    return (kl_png_band){size ? packer->packed : NULL, size, unpacked_size, kl_adler32(packer->lines, unpacked_size)};
}
