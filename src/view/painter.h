/* Scene and raster together: the pixels of any window. Each thread has a painter of its own. */
#ifndef KL_VIEW_PAINTER_H
#define KL_VIEW_PAINTER_H

#include "raster/magnify.h"
#include "raster/raster.h"
#include "scene/scene.h"
#include <kilim/view.h>

/* What the painters of one draw share. */
typedef struct kl_commission {
    kl_shot shot;
    const kilim_view_desc *desc;
    kilim_pixel_order order;
    kl_pixel background;
    int coarseness; /* a pixel is the mean of a square of samples, with 2 to this power a side */
    int widest;     /* window that keeps the list short */
    bool is_listed; /* for the caller to draw */
    int tallest;
    bool magnifies;  /* the plan's base is drawn at zoom 1, and enlarged as a whole */
    kl_window still; /* if not empty, many small windows in this one are to come */
    bool is_far;     /* cells are too small to make out */
} kl_commission;

typedef struct kl_painter {
    kl_scene scene;
    kl_pictures pictures;
    kl_raster raster, base_raster; /* the second for zoom 1, where the base is magnified */
    kl_magnifier magnifier;
    const kl_commission *commission;
    KL_ARRAY(kl_pixel) samples;
    size_t bytes_after_sweep;
    bool will_sweep;

    /* Stamps and brushes serve from frame to frame, while these and the lens stay the same. */
    uint64_t plan_serial; /* 0 once they are void */
    kilim_pixel_order order;
    double still_until; /* the time at which an animation that it has met next changes */
} kl_painter;

enum {
    KL_WINDOW_SIDE = 256 /* that keeps the list short, however small the cells */
};

/* Fills in what follows from the shot and desc. */
void kl_commission_settle(kl_commission *commission);

/* How far beyond its edges a filter spreads art. */
static inline kl_fixed kl_commission_blur(const kl_commission *commission)
{
    return commission->magnifies && commission->shot.lens.filter != KILIM_FILTER_NEAREST ? KL_FIXED_ONE : 0;
}

/* `commission` must stay as it is until the next call. */
void kl_painter_begin(kl_painter *painter, const kl_commission *commission);

/* Between draws: above `budget` bytes, it drops the art that its present stamps do not use. */
void kl_painter_keep_to(kl_painter *painter, size_t budget);

/* Builds the scene of a window, without drawing it. False without memory. */
bool kl_painter_look(kl_painter *painter, kl_window window, kl_storey storey);

/* The window is within the commission's widest and tallest. What is above the floor goes over the target's pixels,
 * and a far view has no storeys. False without memory. */
bool kl_painter_draw(kl_painter *painter, kl_window window, kl_storey storey, const kilim_pixels *target);

void kl_painter_clear(kl_painter *painter);

static inline kilim_pixels kl_pixels_part(const kilim_pixels *pixels, kilim_area area)
{
    return (kilim_pixels){kl_pixels_row(pixels, area.y) + area.x, area.width, area.height, pixels->stride,
                          pixels->order};
}

static inline kl_window kl_window_within(kl_window window, kilim_area area)
{
    return (kl_window){window.x + area.x, window.y + area.y, area.width, area.height};
}

#endif
