/* The geometry of warps. A warp says, for each row of a target, which line of an upright picture that row shows.
 * Ripples, a floor in perspective and the camera's roll differ only in how they find that line.
 *
 * Places are in the pixels of the *plain frame*: the frame as it would be with no roll and no warp. They may lie
 * outside of it. A point of the frame goes through the roll and then through its layer's warp, and the lens does the
 * rest. */
#ifndef KL_VIEW_WARP_H
#define KL_VIEW_WARP_H

#include "raster/warp.h"
#include <kilim/warp.h>

typedef struct kl_camera kl_camera;

typedef enum kl_warp_kind {
    KL_WARP_ROLL,
    KL_WARP_RIPPLE,
    KL_WARP_PERSPECTIVE,
    KL_WARP_TABLE
} kl_warp_kind;

/* A layer's warp as it was set, with the defaults filled in. The layer may be gone, so it is named by its serial. */
typedef struct kl_warp {
    const kilim_map *map; /* only for comparing; NULL with a serial of 0 for the warp of all other layers */
    uint64_t serial;
    kl_warp_kind kind;
    kilim_ripple ripple;
    kilim_perspective perspective;
    KL_ARRAY(kilim_row_transform) table;
    bool only_shifts; /* no row is stretched or slanted */
} kl_warp;

/* A warp as it is for one place of the camera. */
typedef struct kl_warper {
    kl_warp_kind kind;
    const kl_warp *warp; /* NULL for the roll */
    kilim_filter filter;
    kilim_point middle;   /* of the frame; for the roll, the nearest corner of a pixel */
    double reach;         /* no row shows a point further than this from the middle, in the picture's pixels */
    kilim_transform turn; /* from the frame's axes to the picture's, for the roll and the floor */
    kilim_point half;     /* the stage lies within this of the middle */

    /* The picture is a window on the endless one at `zoom`. A point p of the plain frame is at
     * base + offset + p * scale in that. */
    kilim_point zoom, scale, offset;
    int64_t base_x, base_y;

    union {
        struct {
            kilim_point amplitude;
            double phase, cycles_per_row; /* the phase is that of row 0 */
        } ripple;
        struct {
            double horizon, focus; /* rows */
            double eye;            /* how far behind the focus the camera stands */
            double end, fade;      /* how far past it the floor ends, and over what length it fades before that */
        } floor;
    };
} kl_warper;

/* warp.c */

kl_warper kl_roller_of(const kl_camera *camera);
kl_warper kl_warper_of(const kl_camera *camera, const kl_warp *warp);

/* The stage is the part of the plain frame that the rolled frame shows; without a roll, the frame. */
kilim_area kl_camera_stage(const kl_camera *camera);

/* What a point of the target shows. Above a floor's end, that is the end. */
kilim_point kl_warper_to_plain(const kl_warper *warper, kilim_point point);

/* Where a point shows, and at what size across. False where it does not, with the nearest that there is. */
bool kl_warper_from_plain(const kl_warper *warper, kilim_point plain, kilim_point *point, double *scale);

/* The pixels of a row from `first` up to `end`, with `start` counted from the warper's base. None if it is hidden. */
kl_warp_row kl_warper_row(const kl_warper *warper, int y, int first, int end);

/* The picture that an area of the target needs. Empty if all its rows are hidden. */
kl_window kl_warper_window(const kl_warper *warper, kilim_area area);

/* The box around all that an area of the target shows, in the plain frame. */
kl_box kl_warper_box(const kl_warper *warper, kilim_area area);

/* warp_settings.c */

/* The layer's own warp, or else that of the nearest group around it, or else that of all layers. NULL for none. */
const kl_warp *kl_camera_find_warp(const kl_camera *camera, const kilim_layer *layer);

bool kl_warps_alike(const kl_warp *a, const kl_warp *b);
void kl_camera_clear_warps(kl_camera *camera);

#endif
