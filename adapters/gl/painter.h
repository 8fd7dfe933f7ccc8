/* Single draws: each picks its program, sets its uniforms and its blending, and covers an area of a target. */
#ifndef KL_GL_PAINTER_H
#define KL_GL_PAINTER_H

#include "canvas.h"
#include "instances.h"
#include "programs.h"

/* Where a part of a picture is drawn. */
typedef struct kl_gl_target {
    unsigned framebuffer;
    int viewport[4];
    kl_gl_area part;
    float to_clip[4]; /* see shaders/area.glsl */
} kl_gl_target;

/* Set the device of a zeroed one. */
typedef struct kl_gl_painter {
    kl_gl_device *device;
    kl_gl_programs programs;
    kl_gl_instances instances; /* bind those of a plan before drawing it */
    kl_gl_canvas backdrop;
    kl_gl_target target;
} kl_gl_painter;

/* All of the following draw into the last target that was set. */
void kl_gl_painter_set_target(kl_gl_painter *painter, kl_gl_target target);

/* Makes some of a plan's draws, on the background or on what is there. For one that reads the backdrop, the target is a
 * canvas, and `backdrop` is no smaller than its part. */
bool kl_gl_painter_draw(kl_gl_painter *painter, const kl_gl_plan *plan, size_t first, size_t end, bool on_background);

/* Enlarges a canvas of zoom 1, whose first texel is the map pixel `corner`, from the lens's base. */
bool kl_gl_painter_enlarge(kl_gl_painter *painter, const kl_gl_canvas *canvas, kilim_coord corner,
                           const kl_gl_lens *lens, kilim_filter filter);

/* Shows a canvas that has so many samples to a pixel's side, over what is there or in its place. */
bool kl_gl_painter_average(kl_gl_painter *painter, const kl_gl_canvas *canvas, int samples, bool goes_over);

bool kl_gl_painter_multiply(kl_gl_painter *painter, kilim_color color);

/* Frees all that it holds; it can be used again. */
void kl_gl_painter_clear(kl_gl_painter *painter, bool has_context);

#endif
