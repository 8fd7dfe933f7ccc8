/* One view, drawn both with OpenGL and in software. All fail the test where they cannot work. */
#ifndef KL_TESTS_GL_SHOWING_H
#define KL_TESTS_GL_SHOWING_H

#include "gl/context.h"
#include "support/frames.h"

#include <kilim/gl.h>

typedef struct showing {
    kilim_view *view;
    kilim_gl *gl;
    const kilim_gl_info *info;
    kilim_pixels expected, drawn; /* the last pictures of the software and of OpenGL */
} showing;

/* Binds a framebuffer of the view's size. A desc without get_proc_address gets the real one. */
showing show(const kilim_map *map, kilim_view_desc view, kilim_gl_desc desc);
void stop_showing(showing *s);

void draw_with_gl(const showing *s);

/* Draws both ways, and counts the pixels in which a channel differs by more than `tolerance`. It prints the first. */
size_t count_unlike(const showing *s, int tolerance);

/* The same for the last pictures. */
size_t compare_pictures(const showing *s, int tolerance);

#endif
