/* All that is fixed for one frame. It is made from the camera and the plan, and the rest of the view only reads it. */
#ifndef KL_VIEW_FRAME_H
#define KL_VIEW_FRAME_H

#include "scene/overlay.h"
#include "scene/plan.h"
#include "view/camera.h"

enum {
    KL_WINDOW_SIDE = 256 /* a window of this size has a short list, however small the cells */
};

typedef struct kl_frame {
    kl_frame_params params;
    kl_window window;
    uint64_t first_order, end_order;        /* the plan's range of layers */
    uint64_t listings;                      /* the plan's: orders can be compared only where this is the same */
    bool clears;                            /* that range starts at the back, so the background comes first */
    kilim_color background, color;          /* clear and white where the range leaves them out */
    bool is_far;                            /* zoomed out so far that a cell is under 2 pixels */
    kl_overlay *overlays[KL_OVERLAY_KINDS]; /* NULL where there is none, or the range leaves them out */
    int widest, tallest;                    /* of the windows that it is drawn in */

    /* Set only for a frame that the software renderer draws, and not for one that is listed for a GPU: */
    bool is_drawn;
    bool is_read_again; /* by a warp, or by the planes in front of it */
    kilim_pixel_order order;
    int coarseness; /* a pixel is the mean of a square of samples, with 2 to this power a side */
    /* If not 0, the plan's aligned passes, which end here, are drawn at zoom 1 and enlarged as a whole. */
    uint64_t magnified_end;
} kl_frame;

/* The frame as the list builder needs it. */
kl_frame kl_frame_of(const kl_camera *camera, const kl_plan *plan);

/* Fills in the fields that only software drawing needs. */
void kl_frame_set_drawn(kl_frame *frame, kilim_pixel_order order);

/* Its params, with a lens whose pixels are the samples. */
kl_frame_params kl_frame_sample_params(const kl_frame *frame);

/* How far beyond its edges a filter spreads art. */
static inline kl_fixed kl_frame_blur(const kl_frame *frame)
{
    return frame->magnified_end && frame->params.lens.filter != KILIM_FILTER_NEAREST ? KL_FIXED_ONE : 0;
}

static inline kilim_area kl_frame_whole(const kl_frame *frame)
{
    return (kilim_area){0, 0, frame->window.width, frame->window.height};
}

/* Where a nearby window lies in the frame. */
static inline kilim_area kl_frame_area_of(const kl_frame *frame, kl_window window)
{
    return (kilim_area){(int)(window.x - frame->window.x), (int)(window.y - frame->window.y), window.width,
                        window.height};
}

#endif
