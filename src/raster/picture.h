/* Art that is prepared for drawing: flipped, tinted, in the frame's pixel order, and with its clear and opaque parts
 * mapped. */
#ifndef KL_RASTER_PICTURE_H
#define KL_RASTER_PICTURE_H

#include "raster/band.h"
#include "raster/sampling.h"

typedef enum kl_opacity {
    KL_OPAQUE,
    KL_CUTOUT, /* each pixel is clear or opaque */
    KL_TRANSLUCENT
} kl_opacity;

/* One strip of a picture in one band's rows, with a bit for each row. */
typedef struct kl_patch {
    uint32_t ink[KL_STRIP], solid[KL_STRIP]; /* for each column: not clear, and opaque */
    uint32_t gappy, mixed;                   /* for any column: not opaque, and neither clear nor opaque */
} kl_patch;

typedef struct kl_picture {
    const kl_pixel *pixels; /* with no gap between rows, and KL_IMAGE_SLACK after the last */
    /* Strip by strip, from the top down. Each strip has an empty one before its first and after its last.
     * A spare one at the end lets vectors read past any column. */
    const kl_patch *patches;
    int patches_a_strip;
    kilim_area used; /* around all that is not clear */
    kl_opacity opacity;

    kl_art art;
    uint64_t version, last_round;
    kilim_pixel_order order;
    size_t bytes;
    struct kl_picture *next;
} kl_picture;

/* Zeroed is empty. */
typedef struct kl_pictures {
    kl_picture **buckets;
    size_t count, capacity, bytes;
    uint64_t round; /* the owner counts it up whenever it lets go of all that it has got */
} kl_pictures;

/* Good until the next kl_pictures_sweep. NULL without memory. */
const kl_picture *kl_pictures_get(kl_pictures *pictures, const kilim_allocator *allocator, const kl_art *art,
                                  kilim_pixel_order order);

/* Drops the pictures that this round has not used. */
void kl_pictures_sweep(kl_pictures *pictures, const kilim_allocator *allocator);

void kl_pictures_clear(kl_pictures *pictures, const kilim_allocator *allocator);

#endif
