/* A texture is art that is prepared for drawing: flipped, tinted, reduced, in the frame's pixel order, and with masks
 * of its clear and opaque texels. */
#ifndef KL_RASTER_TEXTURE_H
#define KL_RASTER_TEXTURE_H

#include "base/table.h"
#include "raster/band.h"
#include "raster/sampling.h"

typedef enum kl_opacity {
    KL_OPAQUE,
    KL_CUTOUT, /* each pixel is clear or opaque */
    KL_TRANSLUCENT
} kl_opacity;

/* Describes KL_STRIP columns by KL_BAND rows of a texture. Each word has a bit for each row. */
typedef struct kl_mask {
    uint32_t visible[KL_STRIP],
        opaque[KL_STRIP]; /* for each column: the texels that are not clear, and the opaque ones */
} kl_mask;

typedef struct kl_texture {
    const kl_pixel *pixels; /* with no gap between rows, and KL_IMAGE_SLACK after the last */
    /* Strip by strip, from the top down. Each strip has an empty one before its first and after its last.
     * A spare one at the end lets vectors read past any column. */
    const kl_mask *masks;
    int masks_per_strip;
    kilim_area used; /* around all that is not clear */
    kl_opacity opacity;

    kl_art art;
    uint64_t last_used; /* the cache's generation then */
    size_t bytes;
} kl_texture;

/* A cache. Zeroed is empty. */
typedef struct kl_textures {
    kl_table table;
    size_t bytes;
    uint64_t generation; /* of the stamps that the textures are asked for */
} kl_textures;

/* Good until the next kl_textures_sweep. NULL without memory. */
const kl_texture *kl_textures_get(kl_textures *textures, const kilim_allocator *allocator, const kl_art *art,
                                  kilim_pixel_order order);

/* Frees the textures that were last used before that generation. */
void kl_textures_sweep(kl_textures *textures, const kilim_allocator *allocator, uint64_t generation);

void kl_textures_clear(kl_textures *textures, const kilim_allocator *allocator);

#endif
