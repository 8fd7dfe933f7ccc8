/* Laying a picture over a target, so that each row of the target shows a straight line through the picture. */
#ifndef KL_RASTER_WARP_H
#define KL_RASTER_WARP_H

#include "raster/kernels.h"

/* One row of a target, which must read nothing outside the picture. */
typedef struct kl_warp_row {
    int first, end;       /* its columns to write */
    kl_fixed_point start; /* what the middle of the first shows, in the picture's pixels */
    kl_fixed_point step;  /* from one pixel to the next */
    int opacity;          /* from 0 to 255 */
    int sharpness;        /* as kl_sharpness gives it; 0 takes the nearest texel */
} kl_warp_row;

enum {
    KL_WARP_PICTURE_SIDE = 32767 /* the most, so that a position in it fits in 32 bits */
};

typedef struct kl_warp_job {
    kilim_pixels picture, target; /* in the same order. KL_STRIP pixels after each row of the picture can be read. */
    const kl_warp_row *rows;      /* one for each of the target's */
    bool replaces;                /* else it blends */
    kilim_blend blend;
} kl_warp_job;

void kl_warp_draw(const kl_kernels *kernels, const kl_warp_job *job);

/* The same bytes, one pixel at a time. */
void kl_warp_draw_reference(const kl_warp_job *job);

#endif
