/* A texture to draw into. Its first row is the top of the picture. */
#ifndef KL_GL_CANVAS_H
#define KL_GL_CANVAS_H

#include "device.h"

/* Zeroed is empty. */
typedef struct kl_gl_canvas {
    unsigned texture, framebuffer;
    int width, height;
    bool is_opaque; /* it has no alpha channel */
} kl_gl_canvas;

/* Makes it at least so large. That may change the bound framebuffer, and the texture of KL_GL_UNIT_PICTURE. */
bool kl_gl_canvas_fit(kl_gl_canvas *canvas, kl_gl_device *device, int width, int height, bool is_opaque);

void kl_gl_canvas_delete(kl_gl_canvas *canvas, const kl_gl_device *device);

#endif
