#include "state.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* ES lacks the last three. */
static const unsigned CAPABILITIES[] = {GL_BLEND,
                                        GL_SCISSOR_TEST,
                                        GL_CULL_FACE,
                                        GL_DEPTH_TEST,
                                        GL_STENCIL_TEST,
                                        GL_DITHER,
                                        GL_RASTERIZER_DISCARD,
                                        GL_SAMPLE_COVERAGE,
                                        GL_SAMPLE_ALPHA_TO_COVERAGE,
                                        GL_FRAMEBUFFER_SRGB,
                                        GL_COLOR_LOGIC_OP,
                                        GL_POLYGON_SMOOTH};

/* Uploads need the first to be 4 and the others 0. Plain ES lacks those after the first six. */
static const unsigned UNPACK_SETTINGS[] = {GL_UNPACK_ALIGNMENT,
                                           GL_UNPACK_ROW_LENGTH,
                                           GL_UNPACK_IMAGE_HEIGHT,
                                           GL_UNPACK_SKIP_PIXELS,
                                           GL_UNPACK_SKIP_ROWS,
                                           GL_UNPACK_SKIP_IMAGES,
#ifdef __EMSCRIPTEN__
                                           GL_UNPACK_FLIP_Y_WEBGL,
                                           GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL
#else
                                           GL_UNPACK_SWAP_BYTES
#endif
};

static const unsigned BLEND_FACTORS[] = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA};

static size_t capability_count(const kl_gl_device *device)
{
    return COUNT(CAPABILITIES) - (device->is_es ? 3 : 0);
}

static size_t unpack_count(const kl_gl_device *device)
{
#ifdef __EMSCRIPTEN__
    (void)device;
    return COUNT(UNPACK_SETTINGS);
#else
    return COUNT(UNPACK_SETTINGS) - device->is_es;
#endif
}

static int plain_unpack_value(size_t setting)
{
    return setting == 0 ? 4 : 0;
}

static void borrow_bindings(const kl_gl_functions *gl, kl_gl_state *state)
{
    gl->GetIntegerv(GL_CURRENT_PROGRAM, &state->program);
    gl->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &state->vertex_array);
    gl->GetIntegerv(GL_ARRAY_BUFFER_BINDING, &state->array_buffer);
    gl->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &state->read_framebuffer);
    gl->GetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &state->unpack_buffer);
    if (state->unpack_buffer) gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &state->active_texture);
    for (unsigned unit = 0; unit < KL_GL_UNIT_COUNT; unit++) {
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->GetIntegerv(unit >= KL_GL_UNIT_PICTURE ? GL_TEXTURE_BINDING_2D : GL_TEXTURE_BINDING_2D_ARRAY,
                        &state->textures[unit]);
        gl->GetIntegerv(GL_SAMPLER_BINDING, &state->samplers[unit]);
        if (state->samplers[unit]) gl->BindSampler(unit, 0);
    }
}

/* Setting is only queued, while a browser answers many questions by waiting for the GPU's process. */
static void take_over(const kl_gl_device *device)
{
    const kl_gl_functions *gl = &device->gl;
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (unsigned unit = 0; unit < KL_GL_UNIT_COUNT; unit++) gl->BindSampler(unit, 0);
    gl->BlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
    gl->ColorMask(1, 1, 1, 1);
    if (gl->PolygonMode) gl->PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    for (size_t i = 0; i < capability_count(device); i++) gl->Disable(CAPABILITIES[i]);
    for (size_t i = 0; i < unpack_count(device); i++) gl->PixelStorei(UNPACK_SETTINGS[i], plain_unpack_value(i));
}

void kl_gl_state_borrow(kl_gl_device *device, kl_gl_state *state)
{
    const kl_gl_functions *gl = &device->gl;
    device->has_callers_target = true;
    if (device->is_as_left) return;
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &device->callers_framebuffer);
    gl->GetIntegerv(GL_VIEWPORT, device->callers_viewport);
    if (device->desc.changes_state) {
        take_over(device);
        return;
    }
    *state = (kl_gl_state){.polygon_mode = {GL_FILL}};
    borrow_bindings(gl, state);
    for (size_t i = 0; i < COUNT(BLEND_FACTORS); i++) gl->GetIntegerv(BLEND_FACTORS[i], &state->blend_factors[i]);
    gl->GetIntegerv(GL_BLEND_EQUATION_RGB, &state->blend_equations[0]);
    gl->GetIntegerv(GL_BLEND_EQUATION_ALPHA, &state->blend_equations[1]);
    gl->BlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
    gl->GetBooleanv(GL_COLOR_WRITEMASK, state->color_mask);
    gl->ColorMask(1, 1, 1, 1);
    if (gl->PolygonMode) gl->GetIntegerv(GL_POLYGON_MODE, state->polygon_mode);
    if (gl->PolygonMode && state->polygon_mode[0] != GL_FILL) gl->PolygonMode(GL_FRONT_AND_BACK, GL_FILL);

    for (size_t i = 0; i < capability_count(device); i++) {
        if (!gl->IsEnabled(CAPABILITIES[i])) continue;
        state->enabled |= 1U << i;
        gl->Disable(CAPABILITIES[i]);
    }
    for (size_t i = 0; i < unpack_count(device); i++) {
        gl->GetIntegerv(UNPACK_SETTINGS[i], &state->unpack[i]);
        if (state->unpack[i] != plain_unpack_value(i)) gl->PixelStorei(UNPACK_SETTINGS[i], plain_unpack_value(i));
    }
}

static void restore_bindings(const kl_gl_device *device, const kl_gl_state *state)
{
    const kl_gl_functions *gl = &device->gl;
    gl->UseProgram((unsigned)state->program);
    gl->BindVertexArray((unsigned)state->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, (unsigned)state->array_buffer);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (unsigned)state->read_framebuffer);
    if (state->unpack_buffer) gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, (unsigned)state->unpack_buffer);
    for (unsigned unit = 0; unit < KL_GL_UNIT_COUNT; unit++) {
        kl_gl_bind_texture(device, (kl_gl_unit)unit, (unsigned)state->textures[unit]);
        if (state->samplers[unit]) gl->BindSampler(unit, (unsigned)state->samplers[unit]);
    }
    gl->ActiveTexture((unsigned)state->active_texture);
}

void kl_gl_state_restore(kl_gl_device *device, const kl_gl_state *state)
{
    const kl_gl_functions *gl = &device->gl;
    kl_gl_bind_target(device, (unsigned)device->callers_framebuffer, device->callers_viewport);
    if (device->desc.changes_state) return;
    restore_bindings(device, state);
    const int *factors = state->blend_factors;
    gl->BlendFuncSeparate((unsigned)factors[0], (unsigned)factors[1], (unsigned)factors[2], (unsigned)factors[3]);
    gl->BlendEquationSeparate((unsigned)state->blend_equations[0], (unsigned)state->blend_equations[1]);
    gl->ColorMask(state->color_mask[0], state->color_mask[1], state->color_mask[2], state->color_mask[3]);
    if (state->polygon_mode[0] != GL_FILL) gl->PolygonMode(GL_FRONT_AND_BACK, (unsigned)state->polygon_mode[0]);

    gl->Disable(GL_BLEND);
    for (size_t i = 0; i < capability_count(device); i++)
        if (state->enabled >> i & 1) gl->Enable(CAPABILITIES[i]);
    for (size_t i = 0; i < unpack_count(device); i++)
        if (state->unpack[i] != plain_unpack_value(i)) gl->PixelStorei(UNPACK_SETTINGS[i], state->unpack[i]);
}
