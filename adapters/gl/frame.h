/* Taking a plan through its passes, to the caller's framebuffer.
 *
 * Most frames are drawn straight into that. One goes through a canvas of our own if a blend mode has to read it, or if
 * its pixels are means of several samples. A canvas has a largest size, so a frame may be drawn in several parts. */
#ifndef KL_GL_FRAME_H
#define KL_GL_FRAME_H

#include "painter.h"

/* Where a list goes: the caller's framebuffer, or a canvas that stands in for it. Its rows count upwards. */
typedef struct kl_gl_output {
    unsigned framebuffer;
    int viewport[4];
} kl_gl_output;

/* Set the painter's device in a zeroed one. */
typedef struct kl_gl_frame {
    kl_gl_painter painter;
    kl_gl_canvas samples;  /* the part in hand */
    kl_gl_canvas unzoomed; /* its lowest layers at zoom 1 */
    kl_gl_canvas resolved; /* the caller's picture, where that is multisampled and has to be read */
} kl_gl_frame;

bool kl_gl_frame_draw(kl_gl_frame *frame, const kl_gl_plan *plan, const kl_gl_output *callers);

/* Frees all that it holds; it can be used again. */
void kl_gl_frame_clear(kl_gl_frame *frame, bool has_context);

size_t kl_gl_frame_texture_bytes(const kl_gl_frame *frame);

#endif
