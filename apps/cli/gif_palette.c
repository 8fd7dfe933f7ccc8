#include "cli/gif_palette.h"

#include <glib.h>

enum {
    MOST_SAMPLES = 1 << 15,
    REFINEMENTS = 3,
    RECENT_BITS = 16
};

/* giflib has this function, but only Debian's gif_lib.h declares it. */
/* NOLINTNEXTLINE(readability-redundant-declaration,readability-inconsistent-declaration-parameter-name) */
int GifQuantizeBuffer(unsigned Width, unsigned Height, int *ColorMapSize, GifByteType *RedInput,
                      GifByteType *GreenInput, GifByteType *BlueInput, GifByteType *OutputBuffer,
                      GifColorType *OutputColorMap);

static GifColorType color_of(uint32_t pixel)
{
    return (GifColorType){(GifByteType)pixel, (GifByteType)(pixel >> 8), (GifByteType)(pixel >> 16)};
}

/* How many colours there are; it stops counting past CLEAR_INDEX. */
static int list_colors(const uint32_t *pixels, size_t count, GifColorType palette[256])
{
    uint8_t *seen = g_malloc0(1 << 21); /* a bit for each */
    int listed = 0;
    for (size_t i = 0; i < count && listed <= CLEAR_INDEX; i++) {
        uint32_t rgb = pixels[i] & 0xFFFFFF;
        if (!pixels[i] || seen[rgb / 8] >> rgb % 8 & 1) continue;
        seen[rgb / 8] |= (uint8_t)(1 << rgb % 8);
        palette[listed++] = color_of(rgb);
    }
    g_free(seen);
    return listed;
}

static GifByteType find_nearest(GifColorType color, const GifColorType *palette, int size)
{
    int nearest = 0, least = G_MAXINT;
    for (int i = 0; i < size; i++) {
        int red = color.Red - palette[i].Red, green = color.Green - palette[i].Green,
            blue = color.Blue - palette[i].Blue;
        int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    return (GifByteType)nearest;
}

/* Moves each entry to the mean of the samples that are nearest to it. */
static void refine(const GifColorType *samples, size_t count, GifColorType palette[256], int size)
{
    size_t sums[256][4] = {{0}};
    for (size_t i = 0; i < count; i++) {
        const size_t sample[] = {samples[i].Red, samples[i].Green, samples[i].Blue, 1};
        size_t *sum = sums[find_nearest(samples[i], palette, size)];
        for (int j = 0; j < 4; j++) sum[j] += sample[j];
    }
    for (int i = 0; i < size; i++) {
        size_t n = sums[i][3];
        if (n)
            palette[i] =
                (GifColorType){(GifByteType)((sums[i][0] + n / 2) / n), (GifByteType)((sums[i][1] + n / 2) / n),
                               (GifByteType)((sums[i][2] + n / 2) / n)};
    }
}

/* giflib's choice goes by the top five bits of each channel, which shows as bands until it is refined. */
static int choose_colors(const uint32_t *pixels, size_t count, GifColorType palette[256])
{
    size_t opaque = 0, taken = 0;
    for (size_t i = 0; i < count; i++) opaque += pixels[i] != 0;
    GifColorType *samples = g_new(GifColorType, MOST_SAMPLES);
    GifByteType *red = g_malloc(4 * MOST_SAMPLES);
    GifByteType *green = red + MOST_SAMPLES, *blue = green + MOST_SAMPLES, *unused = blue + MOST_SAMPLES;
    for (size_t i = 0, passed = 0; i < count; i++) {
        if (!pixels[i] || passed++ * MOST_SAMPLES < taken * opaque) continue;
        samples[taken] = color_of(pixels[i]);
        red[taken] = samples[taken].Red;
        green[taken] = samples[taken].Green;
        blue[taken] = samples[taken].Blue;
        taken++;
    }
    int size = CLEAR_INDEX;
    if (GifQuantizeBuffer((unsigned)taken, 1, &size, red, green, blue, unused, palette) != GIF_OK) size = 0;
    for (int i = 0; size && i < REFINEMENTS; i++) refine(samples, taken, palette, size);
    g_free(samples);
    g_free(red);
    return size;
}

bool index_pixels(const uint32_t *pixels, size_t count, GifByteType *indices, GifColorType palette[256])
{
    int size = list_colors(pixels, count, palette);
    if (size > CLEAR_INDEX) {
        size = choose_colors(pixels, count, palette);
        if (!size) return false;
    }
    uint32_t *recent = g_new0(uint32_t, 1 << RECENT_BITS);
    GifByteType *recent_indices = g_malloc0(1 << RECENT_BITS);
    for (size_t i = 0; i < count; i++) {
        uint32_t slot = pixels[i] * 0x9E3779B1U >> (32 - RECENT_BITS);
        if (pixels[i] && recent[slot] != pixels[i]) {
            recent[slot] = pixels[i];
            recent_indices[slot] = find_nearest(color_of(pixels[i]), palette, size);
        }
        indices[i] = pixels[i] ? recent_indices[slot] : CLEAR_INDEX;
    }
    g_free(recent);
    g_free(recent_indices);
    return true;
}
