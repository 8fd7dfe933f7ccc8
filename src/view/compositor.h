/* Drawing a frame in software, with its roll and warps if it has any. The renderer draws each plane upright, and the
 * compositor warps the pictures into place, on the renderer's threads. */
#ifndef KL_VIEW_COMPOSITOR_H
#define KL_VIEW_COMPOSITOR_H

#include "view/dirty.h"
#include "view/planes.h"

typedef KL_ARRAY(kl_pixel) kl_pixel_array;

/* Zeroed is empty. */
typedef struct kl_compositor {
    kl_pixel_array stage;   /* of a rolled view. It keeps the last frame, so the renderer repaints only what changes. */
    kl_pixel_array picture; /* of the warped plane in hand */
    KL_ARRAY(kilim_area) jobs;
    kl_dirty dirty; /* what those changes roll into */
    bool is_in_bands;

    /* Of the last rolled frame: */
    kilim_pixels last_target;
    double last_roll;
    kilim_color last_color;
} kl_compositor;

/* These need a view whose planes are cut, and are false only without memory or past a limit of the map's. */

/* Draws the whole frame, reuses what it can of the last, and fills in the renderer's `written`. */
bool kl_compositor_draw(kilim_view *view, const kilim_pixels *target);

/* Paints an area of the frame anew, without the view's colour. The overlays stay those of the whole frame. */
bool kl_compositor_paint_part(kilim_view *view, kilim_area area, const kilim_pixels *target);

/* Paints an area of a frame that is too large to hold, or to keep the overlays of. */
bool kl_compositor_paint_band(kilim_view *view, kilim_area area, const kilim_pixels *target);

void kl_compositor_clear(kl_compositor *compositor, const kilim_allocator *allocator);

#endif
