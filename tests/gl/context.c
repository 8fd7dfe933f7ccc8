#include "gl/context.h"

#include <string.h>

static GLuint framebuffer, renderbuffer;

bool context_is_es(void)
{
    const char *api = getenv("KILIM_API");
    return api && strcmp(api, "gles") == 0;
}

#ifndef _WIN32
#include <EGL/egl.h>
#include <EGL/eglext.h>

static EGLDisplay display;
static EGLContext context;

void create_context(void)
{
    /* Mesa would give its latest versions, which take shaders and calls that the oldest do not. */
    setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
    setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    assert_true(eglInitialize(display, NULL, NULL));
    assert_true(eglBindAPI(context_is_es() ? EGL_OPENGL_ES_API : EGL_OPENGL_API));
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, context_is_es() ? 0 : 3,
                              EGL_NONE};
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    assert_non_null(context);
    assert_true(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context));
}

/* The display stays: ending it would unload Mesa, and what that keeps for good would look like leaks. */
void destroy_context(void)
{
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

void *find_gl_function(const char *name)
{
    void (*function)(void) = eglGetProcAddress(name);
    void *address;
    memcpy(&address, &function, sizeof address);
    return address;
}
#endif

int open_context(__attribute__((unused)) void **state)
{
    create_context();
    framebuffer = renderbuffer = 0;
    return 0;
}

int close_context(__attribute__((unused)) void **state)
{
    destroy_context();
    return 0;
}

void bind_framebuffer(int width, int height, GLenum format, int samples)
{
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &renderbuffer);
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    glViewport(0, 0, width, height);
}

void read_framebuffer(int x, int y, const kilim_pixels *pixels)
{
    for (int row = 0; row < pixels->height; row++)
        glReadPixels(x, y + pixels->height - 1 - row, pixels->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     (char *)pixels->data + (ptrdiff_t)row * pixels->stride);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}
