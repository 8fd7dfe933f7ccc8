/* Which point of the map each pixel shows.
 *
 * At a given zoom the whole map is one endless picture, and a frame is a window on it. What a pixel shows depends on
 * its place in that picture and on nothing else, which is why no seam can open and any part can be redrawn alone. */
#ifndef KL_LIST_LENS_H
#define KL_LIST_LENS_H

#include "list/fixed.h"

enum {
    /* Samples are taken slightly early, so that one on an edge always goes to the lower side, despite rounding. */
    KL_SAMPLE_BIAS = 8
};

typedef struct kl_axis {
    double zoom, step; /* step: from one pixel to the next, in fixed units */
    kl_fixed origin;   /* where pixel 0 begins */
} kl_axis;

typedef struct kl_lens {
    kl_axis x, y;
    kilim_filter filter;
    int coarseness; /* the pixels will be averaged in squares with 2 to this power a side */
    /* As in Qt: a sample on the edge between two texels takes the first in the image's own order, flipped or not. */
    bool ties_follow_image;
} kl_lens;

/* Pixels of the endless picture. */
typedef struct kl_window {
    int64_t x, y;
    int width, height;
} kl_window;

static inline kl_axis kl_axis_of(double zoom, kl_fixed origin)
{
    return (kl_axis){zoom, KL_FIXED_ONE / zoom, origin};
}

/* The lens of zoom 1, where each pixel shows one map pixel. */
static inline kl_lens kl_plain_lens(void)
{
    return (kl_lens){.x = kl_axis_of(1, 0), .y = kl_axis_of(1, 0)};
}

static inline int64_t kl_floor(double value)
{
    int64_t whole = (int64_t)value;
    return whole - (value < (double)whole);
}

/* The point that the middle of a pixel shows. */
static inline kl_fixed kl_axis_sample(const kl_axis *axis, int64_t pixel)
{
    return axis->origin + kl_floor(((double)pixel + 0.5) * axis->step + 0.5) - KL_SAMPLE_BIAS;
}

/* The first pixel that shows `edge` or a point after it. */
static inline int64_t kl_axis_first(const kl_axis *axis, kl_fixed edge)
{
    kl_fixed distance = edge - axis->origin + KL_SAMPLE_BIAS;
    if (axis->zoom == 1) return (distance + KL_FIXED_ONE / 2 - 1) >> KL_FIXED_SHIFT;
    int64_t pixel = kl_floor((double)distance * axis->zoom * (1.0 / KL_FIXED_ONE) + 0.5);
    while (kl_axis_sample(axis, pixel - 1) >= edge) pixel--;
    while (kl_axis_sample(axis, pixel) < edge) pixel++;
    return pixel;
}

/* Whether any pixel shows a point from `start` up to `end`. */
static inline bool kl_axis_meets(const kl_axis *axis, kl_fixed start, kl_fixed end)
{
    return (double)(end - start) > axis->step + 2 || kl_axis_sample(axis, kl_axis_first(axis, start)) < end;
}

/* The pixel whose start is nearest to a point. */
static inline int64_t kl_axis_corner(const kl_axis *axis, kl_fixed point)
{
    return kl_floor((double)(point - axis->origin) / axis->step + 0.5);
}

/* The point at which that pixel starts. */
static inline kl_fixed kl_axis_snap(const kl_axis *axis, kl_fixed point)
{
    if (axis->zoom == 1) return axis->origin + ((point - axis->origin + KL_FIXED_ONE / 2) & -(kl_fixed)KL_FIXED_ONE);
    return axis->origin + kl_floor((double)kl_axis_corner(axis, point) * axis->step + 0.5);
}

/* A window's region: the box around all the points that its pixels show. */
static inline kl_fixed_box kl_lens_region(const kl_lens *lens, kl_window window)
{
    return (kl_fixed_box){kl_axis_sample(&lens->x, window.x), kl_axis_sample(&lens->y, window.y),
                          kl_axis_sample(&lens->x, window.x + window.width - 1) + 1,
                          kl_axis_sample(&lens->y, window.y + window.height - 1) + 1};
}

/* The pixels of a window, whose region is given, that show any of a box. */
static inline kilim_area kl_region_part(const kl_lens *lens, kl_window window, kl_fixed_box region, kl_fixed_box box)
{
    box = kl_fixed_box_intersection(box, region);
    if (box.left >= box.right || box.top >= box.bottom) return (kilim_area){0};
    int64_t left = kl_axis_first(&lens->x, box.left), top = kl_axis_first(&lens->y, box.top);
    return (kilim_area){(int)(left - window.x), (int)(top - window.y), (int)(kl_axis_first(&lens->x, box.right) - left),
                        (int)(kl_axis_first(&lens->y, box.bottom) - top)};
}

static inline kilim_area kl_window_part(const kl_lens *lens, kl_window window, kl_fixed_box box)
{
    return kl_region_part(lens, window, kl_lens_region(lens, window), box);
}

/* An area of a window, as a window. */
static inline kl_window kl_window_within(kl_window window, kilim_area area)
{
    return (kl_window){window.x + area.x, window.y + area.y, area.width, area.height};
}

static inline bool kl_windows_equal(kl_window a, kl_window b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* Whether any pixel that shows the region shows a point of the box. Zoomed out, a small box can fall between pixels. */
static inline bool kl_lens_shows(const kl_lens *lens, kl_fixed_box region, kl_fixed_box box)
{
    return kl_fixed_boxes_overlap(box, region) && kl_axis_meets(&lens->x, box.left, box.right) &&
           kl_axis_meets(&lens->y, box.top, box.bottom);
}

#endif
