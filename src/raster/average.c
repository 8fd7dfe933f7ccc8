#include "raster/average.h"

#include "base/geometry.h"
#include "raster/blend.h"

#include <string.h>

/* A place among columns or rows that each stand for some samples. */
typedef struct cursor {
    const int *ends;
    int index, sample;
} cursor;

/* Gives how many samples before `limit` the column or row at hand still stands for, and moves past those. */
static int take(cursor *at, int limit)
{
    int end = at->ends ? at->ends[at->index] : at->index + 1, count = kl_min(end, limit) - at->sample;
    at->sample += count;
    at->index += at->sample == end;
    return count;
}

void kl_average(const kl_samples *samples, const kilim_pixels *to, bool replaces)
{
    const int shift = samples->coarseness, channel_count = samples->colors.width * 4;
    const uint64_t half = (uint64_t)0x0001000100010001U << (2 * shift - 1);
    cursor down = {samples->row_ends, 0, 0};
    for (int y = 0; y < to->height; y++) {
        uint16_t columns[KL_MOST_SAMPLES_ACROSS * 4]; /* each channel, summed down the square */
        memset(columns, 0, (size_t)channel_count * sizeof *columns);
        while (down.sample < (y + 1) << shift) {
            const uint8_t *channels = (const uint8_t *)kl_pixels_row(&samples->colors, down.index);
            uint16_t weight = (uint16_t)take(&down, (y + 1) << shift);
            for (int i = 0; i < channel_count; i++) columns[i] = (uint16_t)(columns[i] + channels[i] * weight);
        }
        cursor across = {samples->column_ends, 0, 0};
        kl_pixel *pixels = kl_pixels_row(to, y);
        for (int x = 0; x < to->width; x++) {
            uint64_t sums = half, column; /* four channels at a time */
            while (across.sample < (x + 1) << shift) {
                memcpy(&column, columns + across.index * 4, sizeof column);
                sums += column * (uint64_t)take(&across, (x + 1) << shift);
            }
            kl_pixel mean = 0;
            for (int i = 0; i < 4; i++) mean |= (kl_pixel)(sums >> (16 * i + 2 * shift) & 0xFF) << 8 * i;
            pixels[x] = replaces ? mean : kl_over(mean, pixels[x]);
        }
    }
}
