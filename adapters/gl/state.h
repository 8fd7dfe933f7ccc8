/* Borrowing the caller's OpenGL state for one draw. */
#ifndef KL_GL_STATE_H
#define KL_GL_STATE_H

#include "device.h"

enum {
    KL_GL_MOST_UNPACK_SETTINGS = 8
};

/* All that a draw may change, but for the framebuffer and the viewport, which the device notes. */
typedef struct kl_gl_state {
    int program, vertex_array, array_buffer, unpack_buffer, read_framebuffer;
    int active_texture, textures[KL_GL_UNIT_COUNT], samplers[KL_GL_UNIT_COUNT];
    int polygon_mode[2];
    int blend_factors[4], blend_equations[2];
    int unpack[KL_GL_MOST_UNPACK_SETTINGS];
    uint8_t color_mask[4];
    uint32_t enabled; /* a bit for each capability */
} kl_gl_state;

/* Notes the caller's state, and turns off all that would disturb a draw or an upload. Where the desc has
 * `changes_state`, it notes only where to draw. */
void kl_gl_state_borrow(kl_gl_device *device, kl_gl_state *state);
void kl_gl_state_restore(kl_gl_device *device, const kl_gl_state *state);

#endif
