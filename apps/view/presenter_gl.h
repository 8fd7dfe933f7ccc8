/* Shows a view in a window through the OpenGL adapter. */
#ifndef APPS_VIEW_PRESENTER_GL_H
#define APPS_VIEW_PRESENTER_GL_H

#include <SDL.h>
#include <kilim/kilim.h>

typedef struct app_gl app_gl;

/* NULL where the window can have neither OpenGL 3.3 nor OpenGL ES 3.0. */
app_gl *gl_create(SDL_Window *window);

/* NULL is fine for both. */
void gl_destroy(app_gl *gl);
void gl_forget_view(app_gl *gl);

bool gl_draw_view(app_gl *gl, kilim_view *view, kilim_error *error);

/* Lays pixels over the whole window. */
bool gl_draw_overlay(app_gl *gl, const kilim_pixels *pixels, kilim_error *error);

#endif
