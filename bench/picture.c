#include "bench/picture.h"

#include <glib.h>
#include <string.h>

const bench_tolerance EXACTLY = {0, 0, 0};
const bench_tolerance BUT_FOR_ROUNDING = {4, 0, 0.001};
const bench_tolerance BUT_FOR_SAMPLING = {12, 2, 0.05};

kilim_pixels new_frame(int width, int height)
{
    kilim_pixels frame = {g_aligned_alloc((size_t)width * 4, (size_t)height, 64), width, height, width * 4,
                          KILIM_PIXELS_BGRA};
    spoil_frame(&frame); /* which also makes the system hand over its pages, before any timing */
    return frame;
}

void free_frame(kilim_pixels *frame)
{
    g_aligned_free(frame->data);
}

static uint8_t *pixel_at(const kilim_pixels *frame, int x, int y)
{
    return (uint8_t *)frame->data + (ptrdiff_t)y * frame->stride + (ptrdiff_t)x * 4;
}

void spoil_frame(const kilim_pixels *frame)
{
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) memcpy(pixel_at(frame, x, y), (uint8_t[]){255, 0, 255, 255}, 4);
}

bool is_opaque(const kilim_pixels *frame)
{
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            if (pixel_at(frame, x, y)[3] != 255) return false;
    return true;
}

static bool is_right(const kilim_pixels *expected, const uint8_t *pixel, int x, int y, bench_tolerance tolerance)
{
    for (int channel = 0; channel < 3; channel++) {
        if (ABS(pixel[channel] - pixel_at(expected, x, y)[channel]) <= tolerance.levels) continue;
        int least = 255, most = 0;
        for (int v = MAX(y - tolerance.reach, 0); v <= MIN(y + tolerance.reach, expected->height - 1); v++) {
            for (int u = MAX(x - tolerance.reach, 0); u <= MIN(x + tolerance.reach, expected->width - 1); u++) {
                least = MIN(least, pixel_at(expected, u, v)[channel]);
                most = MAX(most, pixel_at(expected, u, v)[channel]);
            }
        }
        if (pixel[channel] < least - tolerance.levels || pixel[channel] > most + tolerance.levels) return false;
    }
    return true;
}

bool look_alike(const kilim_pixels *expected, const kilim_pixels *actual, bench_tolerance tolerance)
{
    if (expected->width != actual->width || expected->height != actual->height) return false;
    size_t wrong = 0;
    for (int y = 0; y < actual->height; y++)
        for (int x = 0; x < actual->width; x++) wrong += !is_right(expected, pixel_at(actual, x, y), x, y, tolerance);
    return (double)wrong <= tolerance.share * actual->width * actual->height;
}
