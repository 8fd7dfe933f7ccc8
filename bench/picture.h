/* Frames, and whether two show the same. */
#ifndef BENCH_PICTURE_H
#define BENCH_PICTURE_H

#include <kilim/kilim.h>

/* In B, G, R, A order, which every peer is fastest at. */
kilim_pixels new_frame(int width, int height);
void free_frame(kilim_pixels *frame);

/* Fills a frame with a colour that no map has, so that a pixel which is then not drawn shows. */
void spoil_frame(const kilim_pixels *frame);

bool is_opaque(const kilim_pixels *frame);

/* A pixel is right if its red, green and blue are each within `levels` of the range that the expected picture has up
 * to `reach` pixels away. `share` of the pixels may be wrong. */
typedef struct bench_tolerance {
    int levels, reach;
    double share;
} bench_tolerance;

extern const bench_tolerance EXACTLY;
extern const bench_tolerance BUT_FOR_ROUNDING; /* of blends */
extern const bench_tolerance BUT_FOR_SAMPLING; /* each library has its own idea of where a scaled pixel lies */

bool look_alike(const kilim_pixels *expected, const kilim_pixels *actual, bench_tolerance tolerance);

#endif
