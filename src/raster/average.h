/* Far out, a pixel is the mean of a square of samples. */
#ifndef KL_RASTER_AVERAGE_H
#define KL_RASTER_AVERAGE_H

#include "image/image.h"

enum {
    KL_MOST_SAMPLES_ACROSS = 256
};

/* Where neighbouring columns or rows of samples are equal, one may stand for them all. */
typedef struct kl_samples {
    kilim_pixels colors;
    const int *column_ends, *row_ends; /* up to which sample each of those reaches; NULL where it is just one */
    int coarseness;                    /* a square has 2 to this power samples a side, from 2 to 8 */
} kl_samples;

/* Writes the mean of each square into a pixel, or lays it over the pixel. */
void kl_average(const kl_samples *samples, const kilim_pixels *to, bool replaces);

#endif
