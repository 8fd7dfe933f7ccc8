/* Which point of the map each pixel of a picture shows. The picture is the frame, or its samples, or the part of the
 * map that is drawn at zoom 1 to be enlarged. The sums are in 65536ths of a map pixel, as the software renderer's. */
#ifndef KL_GL_LENS_H
#define KL_GL_LENS_H

#include "device.h"

#include <kilim/commands.h>

/* All of a lens that bears on how a stamp is sampled. */
typedef struct kl_gl_scale {
    kilim_point zoom; /* of the frame */
    int samples;
} kl_gl_scale;

typedef struct kl_gl_lens {
    kl_gl_scale scale;
    bool ties_follow_image;
    kilim_point origin, first_pixel; /* as in kilim_command_list */
    int width, height;
    kilim_point base; /* a whole map pixel near the picture. Shaders count from it, so their numbers stay small. */

    /* Instances count from a *home* instead, which stays where it is while the camera scrolls, so that they do too. */
    kilim_point home_pixel, home_base;
    int32_t to_home[4]; /* from `first_pixel` and from `base` to those */
} kl_gl_lens;

/* A rectangle of pixels, without its right and bottom edges. To a shader it is an ivec4. */
typedef struct kl_gl_area {
    int32_t left, top, right, bottom;
} kl_gl_area;

/* The Point of shaders/base.glsl. */
typedef struct kl_gl_point {
    int32_t x, y, x_fraction, y_fraction;
} kl_gl_point;

/* For the shader's sample_point. */
typedef struct kl_gl_samples {
    kl_gl_point first, step;
    float rests[4];
} kl_gl_samples;

/* The lens whose pixels are the list's samples. */
kl_gl_lens kl_gl_lens_of(const kilim_command_list *list);

/* The lens that takes frame pixels for the map, as an image command does. */
kl_gl_lens kl_gl_frame_lens_of(const kilim_command_list *list);

/* A lens of zoom 1 on all that another shows. */
kl_gl_lens kl_gl_lens_unzoomed(const kl_gl_lens *lens);

/* The map pixels, from the lens's base, that a filter needs for an area. */
kl_gl_area kl_gl_lens_source(const kl_gl_lens *lens, kl_gl_area area);

/* For a part of the picture that starts at a pixel. */
kl_gl_samples kl_gl_lens_samples(const kl_gl_lens *lens, int left, int top);

/* The pixels that show a rectangle of the map, grown by `margin` map pixels. */
kl_gl_area kl_gl_lens_area(const kl_gl_lens *lens, kilim_rect rect, double margin);

/* The same from the home, and not cut to the picture. kl_gl_lens_from_home gives what that function would. */
kl_gl_area kl_gl_lens_home_area(const kl_gl_lens *lens, kilim_rect rect, double margin);
kl_gl_area kl_gl_lens_from_home(const kl_gl_lens *lens, kl_gl_area area);

/* Rounds to a 65536th. */
kl_gl_point kl_gl_point_of(double x, double y);

static inline bool kl_gl_scales_equal(kl_gl_scale a, kl_gl_scale b)
{
    return a.zoom.x == b.zoom.x && a.zoom.y == b.zoom.y && a.samples == b.samples;
}

static inline kl_gl_area kl_gl_intersection(kl_gl_area a, kl_gl_area b)
{
    return (kl_gl_area){kl_gl_max(a.left, b.left), kl_gl_max(a.top, b.top), kl_gl_min(a.right, b.right),
                        kl_gl_min(a.bottom, b.bottom)};
}

static inline kl_gl_area kl_gl_union(kl_gl_area a, kl_gl_area b)
{
    return (kl_gl_area){kl_gl_min(a.left, b.left), kl_gl_min(a.top, b.top), kl_gl_max(a.right, b.right),
                        kl_gl_max(a.bottom, b.bottom)};
}

static inline bool kl_gl_areas_equal(kl_gl_area a, kl_gl_area b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline bool kl_gl_is_empty(kl_gl_area area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

#endif
