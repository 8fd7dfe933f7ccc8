/* An OpenGL context without a window, and a framebuffer in it. All fail the test where they cannot work. */
#ifndef KL_TESTS_GL_CONTEXT_H
#define KL_TESTS_GL_CONTEXT_H

#include "support/check.h"

#ifdef _WIN32
#include "gl_calls.h" /* which CMakeLists.txt writes */
#else
#include <GLES3/gl3.h>
#endif
#include <kilim/image.h>

/* OpenGL ES 3.0 if KILIM_API is "gles", and otherwise OpenGL 3.3 core. They suit cmocka_run_group_tests. */
int open_context(void **state);
int close_context(void **state);

/* The system's part of those two. */
void create_context(void);
void destroy_context(void);

bool context_is_es(void);
void *find_gl_function(const char *name);

/* Binds a new framebuffer in place of the last, and sets the viewport to all of it. */
void bind_framebuffer(int width, int height, GLenum format, int samples);

/* Fills `pixels` from the bound framebuffer, top row first. (x, y) is the lower left corner. */
void read_framebuffer(int x, int y, const kilim_pixels *pixels);

#endif
