/* Art that is prepared for drawing: flipped, in the frame's pixel order, and with its clear and opaque parts mapped. */
#ifndef KL_RASTER_PICTURE_H
#define KL_RASTER_PICTURE_H

#include "raster/kernels.h"
#include "raster/sampling.h"

typedef enum kl_opacity {
    KL_OPAQUE,
    KL_CUTOUT, /* each pixel is clear or opaque */
    KL_TRANSLUCENT
} kl_opacity;

typedef struct kl_picture {
    const kl_pixel *pixels; /* with no gap between rows, and KL_IMAGE_SLACK after the last */
    /* For each column, a bit for each row that is not clear, or that is opaque: in strips of KL_BAND rows, with an
     * empty strip before the first and after the last. */
    const uint32_t *ink, *solid;
    const kl_span *spans; /* of each row */
    kilim_area used;      /* around all that is not clear */
    kl_opacity opacity;

    kl_art art;
    uint64_t version, last_frame;
    kilim_pixel_order order;
    size_t bytes;
    struct kl_picture *next;
} kl_picture;

/* Zeroed is empty. */
typedef struct kl_pictures {
    kl_picture **buckets;
    size_t count, capacity, bytes;
    uint64_t frame;
} kl_pictures;

/* Good until the next kl_pictures_age. NULL without memory. */
const kl_picture *kl_pictures_get(kl_pictures *pictures, const kilim_allocator *allocator, const kl_art *art,
                                  kilim_pixel_order order);

/* Starts a frame. Above `budget` bytes, it drops the pictures that the last frame did not use. */
void kl_pictures_age(kl_pictures *pictures, const kilim_allocator *allocator, size_t budget);

void kl_pictures_clear(kl_pictures *pictures, const kilim_allocator *allocator);

#endif
