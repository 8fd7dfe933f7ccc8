/* Drawing all of a frame's planes: see <kilim/warp.h>. Each list, and each warp of a picture, is a plan of its own. */
#ifndef KL_GL_PLANES_H
#define KL_GL_PLANES_H

#include "frame.h"

/* Zeroed is empty. */
typedef struct kl_gl_planes {
    kl_gl_canvas stage;   /* of a rolled view */
    kl_gl_canvas picture; /* of the warped plane in hand */
} kl_gl_planes;

bool kl_gl_planes_draw(kl_gl_planes *planes, kl_gl_frame *frame, kl_gl_plan *plan, kilim_view *view,
                       kl_gl_output output);

/* Frees all that it holds; it can be used again. */
void kl_gl_planes_clear(kl_gl_planes *planes, const kl_gl_device *device, bool has_context);

size_t kl_gl_planes_texture_bytes(const kl_gl_planes *planes);

#endif
