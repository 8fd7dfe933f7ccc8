/* Cutting a frame into planes. A plane is a range of layers that is drawn as one ordinary upright frame: straight onto
 * the stage, or into a picture that a warp then lays there. So the scene, the raster and the lens know of no warp.
 *
 * The first plane brings the background and the last the view's colour, and neither has a warp. Without warps they are
 * one and the same. Where the view is rolled, the stage is itself a picture, and the roll puts it in the frame.
 *
 * The last plane also brings light and fog, which so lie where things are seen. There are two exceptions:
 * - Lamps have to lie on a floor in perspective. It is lit in its own picture, and nothing else is.
 * - What glows has to be lit in the list that draws it (glow.h). If that is not the last, each plane is lit on its own.
 */
#ifndef KL_VIEW_PLANES_H
#define KL_VIEW_PLANES_H

#include "view/frame.h"

typedef struct kl_plane {
    uint64_t first_order, end_order;
    const kl_warp *warp; /* NULL for a straight one */
    kilim_blend blend;   /* by which a warp lays it */
    kilim_area area;     /* of the plain frame: outside this, it shows nothing */
    bool is_first, is_last;
    bool has_passes; /* set only where there are warps */
    bool has_overlay[KL_OVERLAY_KINDS];
} kl_plane;

/* Zeroed is empty. */
typedef struct kl_planes {
    KL_ARRAY(kl_plane) all; /* from back to front */
    kilim_area stage;
    kl_window lit_window; /* if the planes are lit one by one: holds all their windows. Else empty. */
    kl_pass_refs passes;  /* scratch */
} kl_planes;

/* For an updated plan. `is_dark`: the frame has a light map. False without memory. */
bool kl_planes_cut(kl_planes *planes, const kl_camera *camera, const kl_plan *plan, bool is_dark);
void kl_planes_clear(kl_planes *planes, const kilim_allocator *allocator);

/* The window that a plane has to be drawn in, for an area of the stage. */
kl_window kl_plane_window(const kl_plane *plane, const kl_camera *camera, kilim_area area);

/* The frame of a plane's picture. It narrows the plan's range to the plane's, until the plan is next updated. */
kl_frame kl_plane_frame(const kl_plane *plane, const kl_camera *camera, kl_plan *plan, kl_window window);

static inline bool kl_is_warped(const kl_camera *camera)
{
    return camera->info.roll != 0 || camera->warps.count;
}

#endif
