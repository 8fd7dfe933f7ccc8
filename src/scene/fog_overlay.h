/* A view's picture of a fog: an overlay that covers the frame with square tiles of texels. Those lie on a fixed grid of
 * the picture, so scrolling only shades the tiles that come in, and a change of the fog only those that it touches. */
#ifndef KL_SCENE_FOG_OVERLAY_H
#define KL_SCENE_FOG_OVERLAY_H

#include "scene/fog_shading.h"
#include "scene/overlay.h"

typedef struct kl_fog_overlay {
    kl_overlay overlay;
    const kilim_allocator *allocator;

    /* The view sets these before each frame. */
    const kilim_fog *fog; /* NULL for none */
    kl_pixel unseen, remembered;

    /* What the image shows: */
    kl_fog_look look;
    uint64_t serial, change_count; /* of the fog */
    uint64_t land_version;
    kilim_grid grid;
    kilim_coord lap;
    kilim_image *image;
    kl_window tiles;         /* that it covers, with tile (0, 0) at the picture's (0, 0) */
    KL_ARRAY(uint8_t) stale; /* for each of those, row by row: why it has to be shaded, or 0 */
    uint64_t version;
} kl_fog_overlay;

/* NULL without memory. Its own `destroy` frees it. */
kl_fog_overlay *kl_fog_overlay_create(const kilim_allocator *allocator);

#endif
