/* The camera: what a view looks at, and how. It knows nothing of drawing. */
#ifndef KL_VIEW_CAMERA_H
#define KL_VIEW_CAMERA_H

#include "scene/pass.h"
#include "view/warp.h"
#include <kilim/view.h>

typedef struct kl_shake {
    double strength; /* in map pixels, at the start */
    double start, seconds;
} kl_shake;

typedef struct kl_camera {
    const kilim_map *map;
    kilim_view_info info;
    kilim_point pixel_origin;
    bool like_tmxrasterizer;
    bool has_own_background; /* else it takes the map's at each draw */

    kl_window steady; /* the scroll position, on whole frame pixels */
    kl_window window; /* that is shown: the same, moved by the shake */
    kilim_rect limits;
    kilim_point followed; /* the target at the last call */
    bool is_following;
    kl_shake shake;
    KL_ARRAY(kl_warp) warps;
} kl_camera;

/* One axis of the camera. */
typedef struct kl_camera_axis {
    double origin, zoom, size;
    double low, high; /* what the frame's first pixel may be, in the endless picture */
} kl_camera_axis;

static inline int64_t kl_nearest_pixel(double pixel)
{
    return kl_floor(pixel + 0.5);
}

static inline bool kl_camera_axis_allows(kl_camera_axis axis, int64_t first_pixel)
{
    return first_pixel >= kl_nearest_pixel(axis.low) && first_pixel <= kl_nearest_pixel(axis.high);
}

static inline int kl_camera_quarters(const kl_camera *camera)
{
    return camera->info.rotation / 90;
}

/* camera.c */

kl_camera_axis kl_camera_axis_of(const kl_camera *camera, bool vertical);

/* Clamps `scroll` to the limits, and gives the frame's first pixel. */
int64_t kl_camera_axis_clamp(kl_camera_axis axis, double *scroll);

/* Clamps the scroll position, and sets both windows from it. */
void kl_camera_settle(kl_camera *camera);

/* With no plan and no shapes. */
kl_frame_params kl_camera_params(const kl_camera *camera);

/* follow.c: sets `window` from `steady` and the time. */
void kl_camera_apply_shake(kl_camera *camera);

/* conversions.c */

/* The box around the rolled frame, in the plain frame: see warp.h. */
kl_box kl_camera_rolled_box(const kl_camera *camera);

/* The box around all that the view shows, in the picture at zoom 1. */
kl_box kl_camera_seen_box(const kl_camera *camera);

/* From a point of the frame to the plain frame, through the roll and a warp, which may be NULL. */
kilim_point kl_camera_unwarp(const kl_camera *camera, const kl_warp *warp, kilim_point frame_point);

/* Between the plain frame and the picture at zoom 1. */
kilim_point kl_camera_to_picture(const kl_camera *camera, kilim_point frame_point);
kilim_point kl_camera_to_frame(const kl_camera *camera, kilim_point picture_point);

/* Where the surface over a point of a map, the viewed one or a member of it, is in that map's picture. */
kilim_point kl_camera_project(const kl_camera *camera, const kilim_map *map, kilim_point point);

/* Where a layer's (0, 0) is drawn; NULL stands for the map. */
kl_fixed_point kl_camera_layer_shift(const kl_camera *camera, const kilim_layer *layer);

/* Of a point of the picture, where the map wraps: the repeat nearest to `from`, or with NULL to the view's middle. */
kilim_point kl_camera_nearest_repeat(const kl_camera *camera, kilim_point point, const kilim_point *from);

#endif
