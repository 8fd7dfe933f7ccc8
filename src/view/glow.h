/* Giving glowing art back what the dark has taken from it.
 *
 * The light map multiplies the whole picture. Drawing the glowing art after that would put it in front of everything.
 * So it is drawn once more on its own, on black, with the art in front of it in black too. That gives G, its share of
 * each pixel. Under a light L the picture has lost G - G * L of it, and small images of that are added in. They are
 * ordinary commands, so a back end need not know what glows. */
#ifndef KL_VIEW_GLOW_H
#define KL_VIEW_GLOW_H

#include "raster/raster.h"
#include "scene/scene.h"
#include "view/frame.h"

/* Zeroed is empty. It keeps its memory from frame to frame. */
typedef struct kl_glow {
    struct kl_glow_work *work; /* NULL until something has glowed */
    size_t images_used;        /* set it to 0 once no list shows them any more */
} kl_glow;

/* For a scene whose list is that of a window, and ends with the light map. False without memory. */
bool kl_glow_add(kl_glow *glow, kl_scene *scene, const kl_frame *frame, kl_window window);

void kl_glow_clear(kl_glow *glow, const kilim_allocator *allocator);

#endif
