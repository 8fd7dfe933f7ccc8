/* The part of OpenGL that the adapter uses, which version 3.3, ES 3.0 and WebGL2 all have. It is declared here, so that
 * building needs no OpenGL headers. */
#ifndef KL_GL_FUNCTIONS_H
#define KL_GL_FUNCTIONS_H

#include <kilim/base.h>

enum {
    GL_ACTIVE_TEXTURE = 0x84E0,
    GL_ALPHA_BITS = 0x0D55,
    GL_ARRAY_BUFFER = 0x8892,
    GL_ARRAY_BUFFER_BINDING = 0x8894,
    GL_BLEND = 0x0BE2,
    GL_BLEND_DST_ALPHA = 0x80CA,
    GL_BLEND_DST_RGB = 0x80C8,
    GL_BLEND_EQUATION_ALPHA = 0x883D,
    GL_BLEND_EQUATION_RGB = 0x8009,
    GL_BLEND_SRC_ALPHA = 0x80CB,
    GL_BLEND_SRC_RGB = 0x80C9,
    GL_COLOR_ATTACHMENT0 = 0x8CE0,
    GL_COLOR_BUFFER_BIT = 0x00004000,
    GL_COLOR_LOGIC_OP = 0x0BF2,
    GL_COLOR_WRITEMASK = 0x0C23,
    GL_COMPILE_STATUS = 0x8B81,
    GL_CONTEXT_LOST = 0x0507,
    GL_CONTEXT_LOST_WEBGL = 0x9242,
    GL_COPY_READ_BUFFER = 0x8F36,
    GL_CULL_FACE = 0x0B44,
    GL_CURRENT_PROGRAM = 0x8B8D,
    GL_DEPTH_TEST = 0x0B71,
    GL_DITHER = 0x0BD0,
    GL_DRAW_FRAMEBUFFER = 0x8CA9,
    GL_DRAW_FRAMEBUFFER_BINDING = 0x8CA6,
    GL_DST_COLOR = 0x0306,
    GL_DYNAMIC_DRAW = 0x88E8,
    GL_FILL = 0x1B02,
    GL_FRAGMENT_SHADER = 0x8B30,
    GL_FRAMEBUFFER = 0x8D40,
    GL_FRAMEBUFFER_COMPLETE = 0x8CD5,
    GL_FRAMEBUFFER_SRGB = 0x8DB9,
    GL_FRONT_AND_BACK = 0x0408,
    GL_FUNC_ADD = 0x8006,
    GL_INT = 0x1404,
    GL_LINK_STATUS = 0x8B82,
    GL_MAX_ARRAY_TEXTURE_LAYERS = 0x88FF,
    GL_MAX_TEXTURE_SIZE = 0x0D33,
    GL_NEAREST = 0x2600,
    GL_ONE = 1,
    GL_ONE_MINUS_SRC_ALPHA = 0x0303,
    GL_ONE_MINUS_SRC_COLOR = 0x0301,
    GL_OUT_OF_MEMORY = 0x0505,
    GL_PIXEL_UNPACK_BUFFER = 0x88EC,
    GL_PIXEL_UNPACK_BUFFER_BINDING = 0x88EF,
    GL_POLYGON_MODE = 0x0B40,
    GL_POLYGON_SMOOTH = 0x0B41,
    GL_RASTERIZER_DISCARD = 0x8C89,
    GL_READ_FRAMEBUFFER = 0x8CA8,
    GL_READ_FRAMEBUFFER_BINDING = 0x8CAA,
    GL_RGB = 0x1907,
    GL_RGB8 = 0x8051,
    GL_RGBA = 0x1908,
    GL_RGBA32I = 0x8D82,
    GL_RGBA8 = 0x8058,
    GL_RGBA_INTEGER = 0x8D99,
    GL_SAMPLER_BINDING = 0x8919,
    GL_SAMPLE_ALPHA_TO_COVERAGE = 0x809E,
    GL_SAMPLE_BUFFERS = 0x80A8,
    GL_SAMPLE_COVERAGE = 0x80A0,
    GL_SCISSOR_TEST = 0x0C11,
    GL_SRC_COLOR = 0x0300,
    GL_STENCIL_TEST = 0x0B90,
    GL_TEXTURE0 = 0x84C0,
    GL_TEXTURE_2D = 0x0DE1,
    GL_TEXTURE_2D_ARRAY = 0x8C1A,
    GL_TEXTURE_BINDING_2D = 0x8069,
    GL_TEXTURE_BINDING_2D_ARRAY = 0x8C1D,
    GL_TEXTURE_MAG_FILTER = 0x2800,
    GL_TEXTURE_MIN_FILTER = 0x2801,
    GL_TEXTURE_MIN_LOD = 0x813A,
    GL_TRIANGLES = 0x0004,
    GL_TRIANGLE_STRIP = 0x0005,
    GL_UNPACK_ALIGNMENT = 0x0CF5,
    GL_UNPACK_FLIP_Y_WEBGL = 0x9240,
    GL_UNPACK_IMAGE_HEIGHT = 0x806E,
    GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL = 0x9241,
    GL_UNPACK_ROW_LENGTH = 0x0CF2,
    GL_UNPACK_SKIP_IMAGES = 0x806D,
    GL_UNPACK_SKIP_PIXELS = 0x0CF4,
    GL_UNPACK_SKIP_ROWS = 0x0CF3,
    GL_UNPACK_SWAP_BYTES = 0x0CF0,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_VERSION = 0x1F02,
    GL_VERTEX_ARRAY_BINDING = 0x85B5,
    GL_VERTEX_SHADER = 0x8B31,
    GL_VIEWPORT = 0x0BA2,
    GL_ZERO = 0
};

#ifdef _WIN32
#define KL_GL_CALL __stdcall
#else
#define KL_GL_CALL
#endif

/* The result, the name without "gl", and the parameters. */
#define KL_GL_FUNCTIONS(X)                                                                                  \
    X(void, ActiveTexture, (unsigned))                                                                      \
    X(void, AttachShader, (unsigned, unsigned))                                                             \
    X(void, BindBuffer, (unsigned, unsigned))                                                               \
    X(void, BindFramebuffer, (unsigned, unsigned))                                                          \
    X(void, BindSampler, (unsigned, unsigned))                                                              \
    X(void, BindTexture, (unsigned, unsigned))                                                              \
    X(void, BindVertexArray, (unsigned))                                                                    \
    X(void, BlendEquationSeparate, (unsigned, unsigned))                                                    \
    X(void, BlendFuncSeparate, (unsigned, unsigned, unsigned, unsigned))                                    \
    X(void, BlitFramebuffer, (int, int, int, int, int, int, int, int, unsigned, unsigned))                  \
    X(void, BufferSubData, (unsigned, ptrdiff_t, ptrdiff_t, const void *))                                  \
    X(void, BufferData, (unsigned, ptrdiff_t, const void *, unsigned))                                      \
    X(unsigned, CheckFramebufferStatus, (unsigned))                                                         \
    X(void, ColorMask, (uint8_t, uint8_t, uint8_t, uint8_t))                                                \
    X(void, CompileShader, (unsigned))                                                                      \
    X(void, CopyBufferSubData, (unsigned, unsigned, ptrdiff_t, ptrdiff_t, ptrdiff_t))                       \
    X(void, CopyTexSubImage2D, (unsigned, int, int, int, int, int, int, int))                               \
    X(unsigned, CreateProgram, (void))                                                                      \
    X(unsigned, CreateShader, (unsigned))                                                                   \
    X(void, DeleteBuffers, (int, const unsigned *))                                                         \
    X(void, DeleteFramebuffers, (int, const unsigned *))                                                    \
    X(void, DeleteProgram, (unsigned))                                                                      \
    X(void, DeleteSamplers, (int, const unsigned *))                                                        \
    X(void, DeleteShader, (unsigned))                                                                       \
    X(void, DeleteTextures, (int, const unsigned *))                                                        \
    X(void, DeleteVertexArrays, (int, const unsigned *))                                                    \
    X(void, Disable, (unsigned))                                                                            \
    X(void, DrawArrays, (unsigned, int, int))                                                               \
    X(void, DrawArraysInstanced, (unsigned, int, int, int))                                                 \
    X(void, Enable, (unsigned))                                                                             \
    X(void, EnableVertexAttribArray, (unsigned))                                                            \
    X(void, FramebufferTexture2D, (unsigned, unsigned, unsigned, unsigned, int))                            \
    X(void, GenBuffers, (int, unsigned *))                                                                  \
    X(void, GenFramebuffers, (int, unsigned *))                                                             \
    X(void, GenSamplers, (int, unsigned *))                                                                 \
    X(void, GenTextures, (int, unsigned *))                                                                 \
    X(void, GenVertexArrays, (int, unsigned *))                                                             \
    X(void, GetBooleanv, (unsigned, uint8_t *))                                                             \
    X(unsigned, GetError, (void))                                                                           \
    X(void, GetIntegerv, (unsigned, int *))                                                                 \
    X(void, GetProgramInfoLog, (unsigned, int, int *, char *))                                              \
    X(void, GetProgramiv, (unsigned, unsigned, int *))                                                      \
    X(void, GetSamplerParameteriv, (unsigned, unsigned, int *))                                             \
    X(void, GetShaderInfoLog, (unsigned, int, int *, char *))                                               \
    X(const char *, GetString, (unsigned))                                                                  \
    X(int, GetUniformLocation, (unsigned, const char *))                                                    \
    X(uint8_t, IsEnabled, (unsigned))                                                                       \
    X(uint8_t, IsSampler, (unsigned))                                                                       \
    X(void, LinkProgram, (unsigned))                                                                        \
    X(void, PixelStorei, (unsigned, int))                                                                   \
    X(void, SamplerParameteri, (unsigned, unsigned, int))                                                   \
    X(void, ShaderSource, (unsigned, int, const char *const *, const int *))                                \
    X(void, TexImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void *))              \
    X(void, TexImage3D, (unsigned, int, int, int, int, int, int, unsigned, unsigned, const void *))         \
    X(void, TexParameteri, (unsigned, unsigned, int))                                                       \
    X(void, TexSubImage3D, (unsigned, int, int, int, int, int, int, int, unsigned, unsigned, const void *)) \
    X(void, Uniform1i, (int, int))                                                                          \
    X(void, Uniform2fv, (int, int, const float *))                                                          \
    X(void, Uniform2iv, (int, int, const int *))                                                            \
    X(void, Uniform3iv, (int, int, const int *))                                                            \
    X(void, Uniform4fv, (int, int, const float *))                                                          \
    X(void, Uniform4iv, (int, int, const int *))                                                            \
    X(void, UseProgram, (unsigned))                                                                         \
    X(void, VertexAttribDivisor, (unsigned, unsigned))                                                      \
    X(void, VertexAttribIPointer, (unsigned, int, unsigned, int, const void *))                             \
    X(void, Viewport, (int, int, int, int))

typedef struct kl_gl_functions {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are parts of a declaration */
#define KL_GL_MEMBER(result, name, parameters) result(KL_GL_CALL *name) parameters;
    KL_GL_FUNCTIONS(KL_GL_MEMBER)
    KL_GL_MEMBER(void, PolygonMode, (unsigned, unsigned)) /* NULL on ES */
#undef KL_GL_MEMBER
} kl_gl_functions;

#endif
