#include "canvas.h"

enum {
    SIZE_STEP = 64 /* so that a zoom, or a window that is being resized, does not make a new one each frame */
};

static int side_for(const kl_gl_device *device, int wanted, int present)
{
    return kl_gl_max(present, kl_gl_min((wanted + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP, device->largest_side));
}

bool kl_gl_canvas_fit(kl_gl_canvas *canvas, kl_gl_device *device, int width, int height, bool is_opaque)
{
    if (width <= canvas->width && height <= canvas->height && is_opaque == canvas->is_opaque) return true;
    if (width > device->largest_side || height > device->largest_side)
        return kl_gl_fail(device, KILIM_ERROR_LIMIT,
                          "drawing needs a texture of %dx%d, and OpenGL's largest has a side of %d", width, height,
                          device->largest_side);
    const kl_gl_functions *gl = &device->gl;
    width = side_for(device, width, canvas->width);
    height = side_for(device, height, canvas->height);
    kl_gl_canvas_delete(canvas, device);
    *canvas = (kl_gl_canvas){kl_gl_create_texture(device, KL_GL_UNIT_PICTURE), 0, width, height, is_opaque};
    gl->TexImage2D(GL_TEXTURE_2D, 0, is_opaque ? GL_RGB8 : GL_RGBA8, width, height, 0, is_opaque ? GL_RGB : GL_RGBA,
                   GL_UNSIGNED_BYTE, NULL);
    gl->GenFramebuffers(1, &canvas->framebuffer);
    kl_gl_bind_target(device, canvas->framebuffer, (const int[]){0, 0, width, height});
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, canvas->texture, 0);
    return kl_gl_check(device) &&
           (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
            kl_gl_fail(device, KILIM_ERROR_DEVICE, "OpenGL cannot draw into a texture of %dx%d", width, height));
}

void kl_gl_canvas_delete(kl_gl_canvas *canvas, const kl_gl_device *device)
{
    if (canvas->framebuffer) device->gl.DeleteFramebuffers(1, &canvas->framebuffer);
    if (canvas->texture) device->gl.DeleteTextures(1, &canvas->texture);
    *canvas = (kl_gl_canvas){0};
}
